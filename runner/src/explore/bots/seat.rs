//! All that a bot can see.

use dune_engine::{Action, Choice, Faction, Prompt, Verb, View, Viewer};

use crate::run::checks::{GameUnderTest, least_answer};

/// One faction's access to the game. The `game` field is private, so a policy can read only the public view and that
/// faction's own options.
pub struct BotSeat<'a, G> {
    game: &'a G,
    pub faction: Faction,
    pub prompt: Prompt,
}

impl<'a, G: GameUnderTest> BotSeat<'a, G> {
    pub fn new(game: &'a G, faction: Faction, prompt: Prompt) -> Self {
        Self { game, faction, prompt }
    }

    /// The public view. It shows the whole board, and costs half as much to build as the faction's own view.
    pub fn public_view(&self) -> View {
        self.game.view(Viewer::Public)
    }

    /// The uses of a verb that answer the prompt.
    pub fn answers(&self, verb: Verb) -> Vec<Choice> {
        let mut choices = self.game.options_for(self.faction, verb);
        choices.retain(|choice| self.prompt.name.lists(&choice.action));
        choices
    }

    /// The uses of a verb that need no prompt.
    pub fn asides(&self, verb: Verb) -> Vec<Choice> {
        let mut choices = self.game.options_for(self.faction, verb);
        choices.retain(|choice| choice.action.is_any_time());
        choices
    }

    pub fn least_answer(&self) -> Option<Action> {
        least_answer(self.game, self.prompt, self.faction)
    }
}
