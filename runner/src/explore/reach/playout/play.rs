//! The loop of a playout: at each prompt an errand acts, or else idle play does.

use dune_engine::{Faction, Game, Phase, Plan, Prompt, PromptKind, PromptName, Verb};

use super::{
    super::{
        beginning::Beginning,
        goal::{Goal, Reading},
        sketch::{Sketch, Task},
    },
    auction::OpenPurchase,
    chance::DrawnSoFar,
    record::Playout,
    underway::{ErrandStage, GameUnderway},
};
use crate::{
    explore::bots::Dice,
    run::{
        checks::least_answer,
        engine::{GameInput, GamePoint},
        player::idle_answer,
    },
};

/// How often a sketch is played again because its cards lay elsewhere in a deck than it thought.
const MOST_REPLAYS: usize = 3;
/// A playout is abandoned after this many inputs for each of its turns.
const MOST_INPUTS_A_TURN: usize = 2000;
/// What starting a game costs, counted in inputs.
const WORK_OF_A_START: u64 = 40;

/// Plays the sketch up to the goal's point in its last turn, and adds the inputs that this took to `work`. None if a
/// given step fails, or its cards find no settled place in the decks.
pub fn play(beginning: &Beginning, goal: &Goal, mut sketch: Sketch, work: &mut u64) -> Option<Playout> {
    let mut naming = beginning.naming(&sketch);
    for _ in 0..=MOST_REPLAYS {
        let player = beginning.play(&naming);
        let given = player.iter().flat_map(|player| &player.history().record.own).map(|step| step.exchanges.len());
        *work += WORK_OF_A_START + 2 * given.sum::<usize>() as u64;
        let player = player?;
        let chance = DrawnSoFar::after(&player.history().draws, beginning.game.factions());
        let playout =
            Playing::new(beginning, goal, GameUnderway::new(player.game().own_game()?.clone(), sketch, chance))
                .finish(work);
        let placed = beginning.naming(&playout.sketch);
        if placed == naming {
            return Some(playout);
        }
        (naming, sketch) = (placed, playout.sketch);
    }
    None
}

/// The best of the points so far at which the goal's `until` held.
struct Arrival {
    game: Game,
    readings: Vec<Reading>,
    inputs: usize,
    length: u32,
}

struct Playing<'a> {
    beginning: &'a Beginning<'a>,
    goal: &'a Goal<'a>,
    underway: GameUnderway,
    phases: Vec<Game>,
    arrival: Option<Arrival>,
    /// The prompt to which the game will come back, once it has dealt with an any-time action.
    interrupted: Option<(Phase, PromptName)>,
    purchase: Option<OpenPurchase>,
    plans: Vec<(Faction, Plan)>,
}

impl<'a> Playing<'a> {
    fn new(beginning: &'a Beginning, goal: &'a Goal, underway: GameUnderway) -> Self {
        Playing {
            beginning,
            goal,
            underway,
            phases: Vec::new(),
            arrival: None,
            interrupted: None,
            purchase: None,
            plans: Vec::new(),
        }
    }

    fn finish(mut self, work: &mut u64) -> Playout {
        self.play();
        self.underway.close_purchase(&mut self.purchase);
        let GameUnderway { game, mut sketch, stages, mut inputs, length, chance, assumed, .. } = self.underway;
        *work += inputs.len() as u64 + 4 * u64::from(length) + self.goal.expected.len() as u64;
        chance.place_cards(&mut sketch, self.beginning);
        for (errand, _) in sketch.errands.iter_mut().zip(&stages).filter(|(_, stage)| **stage == ErrandStage::Waiting) {
            if let Task::Buy(purchase) = &mut errand.task {
                purchase.positions.clear();
            }
        }
        let unfinished = stages.into_iter().enumerate().filter(|(_, stage)| *stage != ErrandStage::Done);
        let unfinished = unfinished.map(|(errand, stage)| (errand, stage == ErrandStage::Begun)).collect();
        let has_arrived = self.arrival.is_some();
        let end = self.arrival.unwrap_or_else(|| Arrival {
            readings: self.goal.read(&game),
            game,
            inputs: inputs.len(),
            length,
        });
        inputs.truncate(end.inputs);
        let Arrival { game, readings, length, .. } = end;
        Playout {
            sketch,
            unfinished,
            has_arrived,
            game,
            readings,
            inputs,
            length,
            drawn: chance.drawn,
            assumed,
            phases: self.phases,
        }
    }

    fn play(&mut self) {
        let last_turn = self.underway.sketch.last_turn;
        let horizon = (last_turn, self.goal.named_phase().unwrap_or(Phase::GameOver));
        while self.underway.inputs.len() < MOST_INPUTS_A_TURN * (usize::from(last_turn) + 1) {
            let at = GamePoint::of(&self.underway.game);
            let Some(prompt) = at.prompt else {
                self.arrives(at);
                return;
            };
            if (at.turn, at.phase) > horizon {
                return;
            }
            self.note_phase(at);
            if self.interrupt(prompt) {
                self.interrupted.get_or_insert((at.phase, prompt.name));
                continue;
            }
            self.interrupted.take_if(|(phase, name)| *phase != at.phase || *name == prompt.name);
            let is_at_rest = self.interrupted.is_none() || self.goal.until.prompt.is_some();
            if (at.turn == last_turn && is_at_rest && self.arrives(at))
                || !(self.answer(prompt) || self.idle(at, prompt))
            {
                return;
            }
        }
    }

    fn note_phase(&mut self, at: GamePoint) {
        let is_new = self.phases.last().is_none_or(|last| (last.turn(), last.phase()) != (at.turn, at.phase));
        if is_new || at.phase.is_setup() {
            self.underway.close_purchase(&mut self.purchase);
            self.phases.push(self.underway.game.clone());
        }
    }

    /// Reads the goal's values if its `until` holds here. True if there is no need to play on.
    fn arrives(&mut self, at: GamePoint) -> bool {
        if !self.goal.until.holds(&at) {
            return false;
        }
        let GameUnderway { game, inputs, length, .. } = &self.underway;
        let readings = self.goal.read(game);
        let miss = |readings: &[Reading]| readings.iter().map(|reading| reading.miss).sum::<u32>();
        let is_met = miss(&readings) == 0;
        if self.arrival.as_ref().is_none_or(|best| miss(&readings) < miss(&best.readings)) {
            self.arrival = Some(Arrival { game: game.clone(), readings, inputs: inputs.len(), length: *length });
        }
        is_met || !self.goal.takes_any_point
    }

    /// Plays an any-time action that is due in this phase.
    fn interrupt(&mut self, prompt: Prompt) -> bool {
        let phase = self.underway.game.phase();
        prompt.kind() != PromptKind::Window && self.act_where(|during, _, _| during == Some(phase))
    }

    /// Plays the first `Act` or `Use` that is due, `fits` here and is legal.
    fn act_where(&mut self, fits: impl Fn(Option<Phase>, Faction, Verb) -> bool) -> bool {
        let (game, mut let_go) = (&self.underway.game, Vec::new());
        let legal = self.underway.due().find_map(|(errand, task)| match *task {
            Task::Act { faction, ref action, during } if fits(during, faction, action.verb()) => {
                game.check(faction, action).is_ok().then(|| (errand, faction, action.clone()))
            }
            Task::Use { faction, verb, during, pick, chances_let_go } if fits(during, faction, verb) => {
                let choices = Some(game.options_for(faction, verb)).filter(|choices| !choices.is_empty())?;
                if chances_let_go > 0 {
                    let_go.push(errand);
                    return None;
                }
                Some((errand, faction, Dice::new(pick, 0).pick(&choices)?))
            }
            _ => None,
        });
        for errand in let_go {
            if let Task::Use { chances_let_go, .. } = &mut self.underway.left[errand] {
                *chances_let_go -= 1;
            }
        }
        legal.is_some_and(|(errand, faction, action)| self.underway.act_for(errand, ErrandStage::Done, faction, action))
    }

    /// Answers the prompt for an errand. False if none has anything to say.
    fn answer(&mut self, prompt: Prompt) -> bool {
        let takes = |during: Option<Phase>, faction, verb| {
            during.is_none() && prompt.factions.contains(faction) && prompt.name.verbs().contains(&verb)
        };
        let Some(faction) = prompt.factions.iter().next() else { return false };
        if prompt.name == PromptName::Shipment {
            // A shipment must come before a move.
            return self.underway.steer(faction, Verb::SpecialKarama)
                || self.act_where(|during, faction, verb| verb == Verb::Ship && takes(during, faction, verb))
                || self.underway.ship(faction)
                || self.act_where(takes)
                || self.underway.move_on(faction);
        }
        self.act_where(takes)
            || match prompt.name {
                PromptName::Dial => self.underway.dial(prompt, faction),
                PromptName::PlaceStronghold => self.underway.place_stronghold(faction),
                PromptName::MoveStronghold => self.underway.steer(faction, Verb::MoveStronghold),
                PromptName::Bid => self.underway.bid(prompt, &mut self.purchase),
                PromptName::Revival => prompt.factions.iter().any(|faction| self.underway.revive(faction)),
                PromptName::Fight => self.underway.choose_battle(faction),
                PromptName::Plan => self.underway.plan(prompt, &mut self.plans),
                _ => false,
            }
    }

    /// Plays idly, or gives the least answer to a decision that idle play leaves to the script. False if it is stuck.
    fn idle(&mut self, at: GamePoint, prompt: Prompt) -> bool {
        let Some(faction) = prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) else {
            return self.underway.idle(GameInput::LetPass);
        };
        let answer = idle_answer(&self.underway.game, &self.beginning.start, at, faction).ok().flatten();
        answer.is_some_and(|action| self.underway.idle(GameInput::Act(faction, action)))
            || least_answer(&self.underway.game, prompt, faction)
                .is_some_and(|action| self.underway.act(faction, action))
    }
}
