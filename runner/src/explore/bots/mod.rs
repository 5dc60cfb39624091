//! Bots that play whole games from real set-up, each seeing only its own view and options.

mod dice;
mod fighter;
mod lineup;
mod policy;
mod seat;

#[cfg(test)]
mod tests;

pub use dice::Dice;
use dune_engine::{Faction, Game, Prompt, PromptKind, Start};
pub use lineup::{BotRulings, Lineup};
use policy::Policy;
use seat::BotSeat;

pub use crate::run::engine::GameInput;
use crate::run::{
    checks::{GameUnderTest, least_answer},
    guided,
    protocol::Support,
};

/// Far more steps than any game takes.
const MOST_STEPS: usize = 100_000;
/// How often the bots choose again when another engine cannot be told what they chose.
const MOST_CHOICES: usize = 8;

/// The bots of one game.
pub struct Bots {
    pub start: Start,
    policies: Vec<(Faction, Policy)>,
    pub dice: Dice,
}

impl Bots {
    /// The bots for game `number` of `seed`. Nothing else in a run affects a game, so games can be played in any order
    /// and on any machine.
    pub fn new(lineup: &Lineup, seed: u64, number: u64) -> Self {
        let mut dice = Dice::new(seed, number);
        let start = lineup.start(number, &mut dice);
        let policies = start.factions.iter().map(|(faction, _)| (*faction, Policy::any(&mut dice))).collect();
        Self { start, policies, dice }
    }

    /// Chooses the next step. One bot first gets a chance to play an any-time action. Otherwise the factions that the
    /// prompt names are asked in turn. If none answers, the result is `LetPass`, which the game refuses at a decision.
    pub fn next(&mut self, game: &impl GameUnderTest, prompt: Prompt) -> GameInput {
        let Self { policies, dice, .. } = self;
        let first = dice.below(policies.len());
        let (faction, policy) = policies[first];
        if dice.one_in(2)
            && let Some(action) = policy.aside(&BotSeat::new(game, faction, prompt), dice)
        {
            return GameInput::Act(faction, action);
        }
        if prompt.kind() == PromptKind::PhaseStart {
            return GameInput::LetPass;
        }
        (policies[first..].iter().chain(&policies[..first]))
            .filter(|(faction, _)| prompt.factions.contains(*faction))
            .find_map(|&(faction, policy)| {
                Some(GameInput::Act(faction, policy.answer(&BotSeat::new(game, faction, prompt), dice)?))
            })
            .unwrap_or(GameInput::LetPass)
    }
}

/// The least that takes a game past this prompt: it goes by, or the first who can gives the least answer.
pub fn least_input(game: &Game, prompt: Prompt) -> Option<GameInput> {
    match prompt.kind() {
        PromptKind::Decision => {
            prompt.factions.iter().find_map(|it| Some(GameInput::Act(it, least_answer(game, prompt, it)?)))
        }
        _ => Some(GameInput::LetPass),
    }
}

/// A whole game that the bots played.
#[derive(Clone, Debug)]
pub struct BotGame {
    pub start: Start,
    pub inputs: Vec<GameInput>,
}

impl Bots {
    /// Like [`Bots::next`], but keeps to what an engine can be told. None at a decision that it cannot be.
    fn next_within(&mut self, support: &Support, game: &Game, prompt: Prompt) -> Option<GameInput> {
        let can_be_told = |input: &GameInput| match input {
            GameInput::Act(faction, action) => guided::can_be_told(support, game, *faction, action),
            GameInput::LetPass => true,
        };
        (0..MOST_CHOICES)
            .map(|_| self.next(game, prompt))
            .find(can_be_told)
            .or_else(|| least_input(game, prompt).filter(can_be_told))
    }
}

impl BotGame {
    /// Plays one game on our engine, without checks. If the lineup is for another engine, the game ends early at a decision
    /// that that engine cannot be told.
    ///
    /// # Errors
    /// Says why the game could not be finished, which is an engine fault that `soak` looks into.
    pub fn play(lineup: &Lineup, seed: u64, number: u64) -> Result<Self, String> {
        let mut bots = Bots::new(lineup, seed, number);
        let fault = |error: &dyn std::fmt::Display| format!("bot game {number} of seed {seed}: {error}");
        let mut game = Game::new(&bots.start).map_err(|error| fault(&error))?;
        let mut inputs = Vec::new();
        while let Some(prompt) = game.prompt() {
            if inputs.len() == MOST_STEPS {
                return Err(fault(&"it does not end"));
            }
            let input = match lineup.support() {
                Some(support) => bots.next_within(support, &game, prompt),
                None => Some(bots.next(&game, prompt)),
            };
            let Some(input) = input else { break };
            input.on(&mut game).map_err(|refusal| fault(&refusal))?;
            game.take_events();
            inputs.push(input);
        }
        Ok(Self { start: bots.start, inputs })
    }
}
