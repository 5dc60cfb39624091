//! The scenarios' pages, on which a reader steps through the games. A page holds little more than its file's text. Its
//! games are in one script with those of every other page, and the scripts beside this file show them.

mod board;
mod failures;
mod files;
mod frames;
mod page;
mod replay;
mod script;
mod shared_values;
mod store;

use std::fmt::Display;

use page::CasePage;
use shared_values::Shared;
pub use store::GameStore;

use crate::{
    input::diagnostic::Diagnostic,
    run::outcome::CaseOutcome,
    scenario::{
        Scenario,
        rulings::{Departure, RulingSet},
    },
    sources::Sources,
};

/// The games of a report, as they are added.
pub struct Games<'a> {
    sources: &'a Sources,
    /// Where the table's rulings depart from our defaults.
    departures: Vec<Departure>,
    store: &'a GameStore,
    /// The games of each page so far.
    replays: Vec<Shared>,
}

impl<'a> Games<'a> {
    pub fn new(sources: &'a Sources, table: Option<&RulingSet>, store: &'a GameStore) -> Games<'a> {
        let departures = table.map(RulingSet::departures).unwrap_or_default();
        Games { sources, departures, store, replays: Vec::new() }
    }

    /// Adds a scenario's games, and gives its page.
    pub fn add<'s>(&mut self, scenario: &'s Scenario, cases: &'s [CaseOutcome]) -> impl Display + use<'s, 'a>
    where
        'a: 's,
    {
        let number = self.replays.len();
        self.replays.push(replay::add(scenario, cases, &self.departures, &mut self.store.values()));
        CasePage { scenario, cases, sources: self.sources, number }
    }

    /// The text of `games.js`. `is_guided` says that the games are our engine's, though the verdicts are another's.
    ///
    /// # Errors
    /// The board cannot be drawn.
    pub fn script(&self, is_guided: bool) -> Result<String, Diagnostic> {
        script::text(&self.store.values(), &self.replays, self.sources, is_guided)
    }
}
