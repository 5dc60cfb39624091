//! A game that is being played from a sketch, and the small operations of which every errand is made.

use dune_engine::{Action, Faction, Game, Happening, PromptKind, Question, Set};

use super::{
    super::sketch::{Sketch, Task},
    chance::DrawnSoFar,
};
use crate::run::engine::GameInput;

/// How far an errand has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ErrandStage {
    Waiting,
    Begun,
    Done,
}

pub struct GameUnderway {
    pub game: Game,
    pub sketch: Sketch,
    /// What is left of each errand's task: a march goes on from where it stands.
    pub left: Vec<Task>,
    pub stages: Vec<ErrandStage>,
    pub inputs: Vec<GameInput>,
    pub length: u32,
    pub chance: DrawnSoFar,
    /// The open questions on which something has rested.
    pub assumed: Set<Question>,
    /// Whether idle play has answered a decision since the last step, so that the next needs an `until`.
    has_idled: bool,
}

impl GameUnderway {
    pub fn new(game: Game, sketch: Sketch, chance: DrawnSoFar) -> GameUnderway {
        let left = sketch.errands.iter().map(|errand| errand.task.clone()).collect();
        let stage = |task: &Task| if task.is_chance() { ErrandStage::Done } else { ErrandStage::Waiting };
        let stages = sketch.errands.iter().map(|errand| stage(&errand.task)).collect();
        GameUnderway {
            game,
            sketch,
            left,
            stages,
            inputs: Vec::new(),
            length: 0,
            chance,
            assumed: Set::default(),
            has_idled: true,
        }
    }

    /// The errands whose turn has come and that are not done, each with its index and what is left of it.
    pub fn due(&self) -> impl Iterator<Item = (usize, &Task)> {
        let turn = self.game.turn();
        let is_due =
            move |index: usize| self.stages[index] != ErrandStage::Done && self.sketch.errands[index].turn <= turn;
        self.left.iter().enumerate().filter(move |(index, _)| is_due(*index))
    }

    /// Notes that an errand has come this far in this turn.
    pub fn advance(&mut self, errand: usize, stage: ErrandStage, turn: u8) {
        if self.stages[errand] == ErrandStage::Waiting {
            self.sketch.errands[errand].turn = turn;
        }
        self.stages[errand] = stage;
    }

    /// Plays an action that takes an errand to this stage. False if it is refused.
    pub fn act_for(&mut self, errand: usize, stage: ErrandStage, faction: Faction, action: Action) -> bool {
        let turn = self.game.turn();
        let is_accepted = self.act(faction, action);
        if is_accepted {
            self.advance(errand, stage, turn);
        }
        is_accepted
    }

    /// Plays an action that a script must write. False if it is refused.
    pub fn act(&mut self, faction: Faction, action: Action) -> bool {
        let is_accepted = self.input(GameInput::Act(faction, action));
        if is_accepted {
            self.length += 1 + u32::from(std::mem::take(&mut self.has_idled));
        }
        is_accepted
    }

    /// Plays what idle play would. False if it is refused.
    pub fn idle(&mut self, input: GameInput) -> bool {
        self.has_idled |= self.game.prompt().is_some_and(|prompt| prompt.kind() == PromptKind::Decision);
        self.input(input)
    }

    fn input(&mut self, input: GameInput) -> bool {
        let turn = self.game.turn();
        if input.on(&mut self.game).is_err() {
            return false;
        }
        self.inputs.push(input);
        for event in self.game.take_events() {
            match event.what {
                Happening::Drew { draw, .. } => self.chance.note_drawn(draw, turn),
                Happening::Foresaw { draw, .. } => self.chance.note_foreseen(draw, turn),
                Happening::Assumed(question) => self.assumed |= [question].into_iter().collect(),
                _ => {}
            }
        }
        true
    }
}
