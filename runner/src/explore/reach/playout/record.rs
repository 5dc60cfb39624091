//! What came of playing a sketch.

use dune_engine::{Action, Choice, Draw, Faction, Game, Phase, Question, Set, Verb};

use super::super::{
    goal::{Reading, STEP_COST, WRONG_VALUE},
    sketch::{Sketch, Task},
};
use crate::{
    explore::bots::least_input,
    run::{draws::DealSlot, engine::GameInput},
};

/// What it costs that the game never comes to the goal's point.
const POINT_MISSED: u32 = 3 * WRONG_VALUE;

#[derive(Clone)]
pub struct Playout {
    /// The sketch, with each errand at the turn in which it began, and each card at the position from which it was drawn.
    pub sketch: Sketch,
    /// The errands that were not finished, by their index. With each is whether it was begun.
    pub unfinished: Vec<(usize, bool)>,
    /// Whether the game came to the goal's point.
    pub has_arrived: bool,
    /// The game at that point, or else where the playout ended.
    pub game: Game,
    pub readings: Vec<Reading>,
    /// All that was played after the given steps.
    pub inputs: Vec<GameInput>,
    /// About how many steps a script of it has.
    pub length: u32,
    pub drawn: Vec<Drawn>,
    /// The open questions on which something rested.
    pub assumed: Set<Question>,
    /// The game as each phase began, and at each decision of set-up.
    pub phases: Vec<Game>,
}

/// One outcome of chance.
#[derive(Clone, Copy)]
pub struct Drawn {
    pub slot: DealSlot,
    pub draw: Draw,
    /// None if it was drawn in set-up or during the given steps.
    pub turn: Option<u8>,
}

impl Playout {
    /// 0 if it stands in the position.
    pub fn miss(&self) -> u32 {
        self.readings.iter().map(|reading| reading.miss).sum::<u32>() + if self.has_arrived { 0 } else { POINT_MISSED }
    }

    /// What the search makes least. The miss weighs most, and the turns least.
    pub fn cost(&self) -> u32 {
        self.miss()
            + WRONG_VALUE * u32::from(self.bribes_in_the_pause())
            + STEP_COST * self.length
            + u32::from(self.sketch.last_turn)
    }

    /// Whether it has a bribe in a Mentat Pause. The first release refused those, so a way does without them if it can.
    pub fn bribes_in_the_pause(&self) -> bool {
        let is_one =
            |task: &Task| matches!(task, Task::Act { action: Action::Bribe { .. }, during: Some(Phase::Mentat), .. });
        let mut errands = self.sketch.errands.iter().enumerate();
        errands.any(|(index, errand)| is_one(&errand.task) && !self.unfinished.contains(&(index, false)))
    }

    /// The game as this phase began, or the nearest to that which there is.
    pub fn game_at(&self, turn: u8, phase: Phase) -> &Game {
        self.phases.iter().find(|game| (game.turn(), game.phase()) >= (turn, phase)).unwrap_or(&self.game)
    }

    /// A faction's options for a verb where it first has any, if it is idle from the start of some phase.
    pub fn first_options(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
        for mut game in self.phases.iter().cloned() {
            let phase = game.phase();
            while let Some(prompt) = game.prompt().filter(|_| game.phase() == phase) {
                let options = game.options_for(faction, verb);
                if !options.is_empty() {
                    return options;
                }
                if least_input(&game, prompt).is_none_or(|input| input.on(&mut game).is_err()) {
                    break;
                }
            }
            if game.turn() > self.phases[0].turn() + 1 {
                break;
            }
        }
        Vec::new()
    }

    /// The sketch without the errands that were never begun.
    pub fn played_sketch(&self) -> Sketch {
        let is_played = |index: &usize| !self.unfinished.contains(&(*index, false));
        let errands = (0..).zip(&self.sketch.errands).filter(|(index, _)| is_played(index));
        Sketch { last_turn: self.sketch.last_turn, errands: errands.map(|(_, errand)| errand.clone()).collect() }
    }
}
