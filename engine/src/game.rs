//! The public face of a game in progress.
#![allow(missing_docs)]

use crate::*;

/// A game of Dune. Two games are equal if they would play on alike; their untaken events do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game;

/// A save that cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    Damaged(String),
    Newer { format: u32 },
    Impossible(String),
}
impl std::fmt::Display for RestoreError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        unimplemented!()
    }
}
impl std::error::Error for RestoreError {}

/// Pieces that do not add up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    pub field: String,
    pub detail: String,
}

impl Game {
    pub fn new(start: &Start) -> Result<Game, StartError> {
        unimplemented!()
    }
    pub fn turn(&self) -> u8 {
        unimplemented!()
    }
    pub fn phase(&self) -> Phase {
        unimplemented!()
    }
    /// The factions in the game.
    pub fn factions(&self) -> Set<Faction> {
        unimplemented!()
    }
    /// `None` once the game is over.
    pub fn prompt(&self) -> Option<Prompt> {
        unimplemented!()
    }
    pub fn prompt_id(&self) -> PromptId {
        unimplemented!()
    }
    /// All that the faction could do now, any-time verbs included.
    pub fn options(&self, faction: Faction) -> Vec<Choice> {
        unimplemented!()
    }
    /// The same for one verb, which is much cheaper.
    pub fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
        unimplemented!()
    }
    /// Whether `apply` would accept the action.
    pub fn check(&self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        unimplemented!()
    }
    /// Plays the action at the present prompt, and goes on to the next prompt. It lets no window go by.
    pub fn apply(&mut self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        unimplemented!()
    }
    /// `apply`, refused unless `prompt` is the present prompt's id.
    pub fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
        unimplemented!()
    }
    /// Lets the open window or phase start go by. Refused at a decision and after the end.
    pub fn let_pass(&mut self) -> Result<(), Refusal> {
        unimplemented!()
    }
    pub fn view(&self, viewer: Viewer) -> View {
        unimplemented!()
    }
    /// The rules that decide what this viewer sees now, each with the full dotted path that it decides.
    pub fn view_rules(&self, viewer: Viewer) -> Vec<(String, Rule)> {
        unimplemented!()
    }
    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        unimplemented!()
    }
    /// The first outcome that the deal named and that was not there to be drawn. Open chance took its place.
    pub fn misdeal(&self) -> Option<Draw> {
        unimplemented!()
    }
    pub fn save(&self) -> String {
        unimplemented!()
    }
    pub fn restore(save: &str) -> Result<Game, RestoreError> {
        unimplemented!()
    }
    /// Counts forces, elites, cards, traitor cards and leaders.
    #[cfg(feature = "checks")]
    pub fn audit(&self) -> Result<(), Breach> {
        unimplemented!()
    }
    /// A game that differs only in what is secret from `viewer`.
    #[cfg(feature = "checks")]
    pub fn twin(&self, viewer: Viewer, secrets: Secrets, seed: u64) -> Game {
        unimplemented!()
    }
}

/// Which secrets a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// All of them. The viewer's view and options must be the same now, but play may soon reveal a difference.
    All,
    /// Only hands against the deck, spice and traitors. Any action that both games accept, and any window that
    /// goes by, must also open the same prompt in both.
    Holdings,
}
