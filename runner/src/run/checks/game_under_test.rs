//! The game as the checks, the bots and the soak reach it.

use std::fmt::Debug;

use dune_engine::{Action, Choice, Event, Faction, Game, Prompt, PromptId, Refusal, RestoreError, Verb, View, Viewer};

/// A game under test. `Game` implements this directly. A test wraps a `Game` and overrides a method to plant a fault.
pub trait GameUnderTest: Clone + PartialEq + Debug {
    fn wrap(game: Game) -> Self;
    fn game(&self) -> &Game;
    fn game_mut(&mut self) -> &mut Game;

    fn prompt(&self) -> Option<Prompt> {
        self.game().prompt()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.game().view(viewer)
    }

    fn options(&self, faction: Faction) -> Vec<Choice> {
        self.game().options(faction)
    }

    fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
        self.game().options_for(faction, verb)
    }

    fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
        self.game_mut().answer(prompt, faction, action)
    }

    fn let_pass(&mut self) -> Result<(), Refusal> {
        self.game_mut().let_pass()
    }

    fn take_events(&mut self) -> Vec<Event> {
        self.game_mut().take_events()
    }

    fn restore(save: &str) -> Result<Self, RestoreError> {
        Game::restore(save).map(Self::wrap)
    }

    fn commitments_bind(&self) -> bool {
        self.game().commitments_bind()
    }

    /// Counts the pieces. An error is the name of the count that is wrong, and what was found.
    fn audit(&self) -> Result<(), (String, String)> {
        self.game().audit().map_err(|violation| (violation.field, violation.detail))
    }
}

impl GameUnderTest for Game {
    fn wrap(game: Game) -> Self {
        game
    }

    fn game(&self) -> &Game {
        self
    }

    fn game_mut(&mut self) -> &mut Game {
        self
    }
}

/// Plays an action at the present prompt.
pub fn act(game: &mut impl GameUnderTest, faction: Faction, action: &Action) -> Result<(), Refusal> {
    game.answer(game.game().prompt_id(), faction, action)
}

/// The least that a faction can do at a decision: `done`, `pass`, or else the first answer that it is offered. A faction
/// that has promised something may be offered no answer until it has played a card, and then plays one.
pub fn least_answer(game: &impl GameUnderTest, prompt: Prompt, faction: Faction) -> Option<Action> {
    let offered = |verb: &Verb| game.options_for(faction, *verb).into_iter().map(|choice| choice.action);
    let verbs = prompt.name.verbs();
    let idle = verbs.iter().filter(|verb| matches!(verb, Verb::Done | Verb::Pass));
    idle.chain(verbs).flat_map(offered).find(|action| prompt.name.lists(action)).or_else(|| {
        let plays_a_card = |verb: &&Verb| !matches!(verb, Verb::Bribe | Verb::Permit | Verb::Give);
        let is_committed = game.game().is_committed(faction);
        Verb::ANY_TIME.iter().filter(|verb| is_committed && plays_a_card(verb)).flat_map(offered).next()
    })
}
