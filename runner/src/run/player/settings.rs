//! How a script is played: on which engine, under which checks, and how much is recorded.

use dune_engine::{Action, Faction, Game};

use crate::run::{
    checks::{self, Violation},
    engine::{Engine, OwnEngine},
};

/// A scripted action, just after our own engine accepted or refused it.
pub struct TriedAction<'a> {
    pub before: &'a Game,
    pub after: &'a Game,
    pub faction: Faction,
    pub action: &'a Action,
    pub accepted: bool,
}

/// A check made after every scripted action.
pub type StandingCheck = fn(&TriedAction) -> Result<(), Violation>;

/// How much of a case is kept in [`CaseHistory::record`](crate::run::outcome::CaseHistory::record).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recording {
    Off,
    /// Every exchange with its events, and no views.
    Events,
    /// Also the views after each step.
    StepViews,
    /// Also the views after each exchange.
    ExchangeViews,
}

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub engine: &'a dyn Engine,
    pub check: Option<StandingCheck>,
    pub recording: Recording,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Settings { engine: &OwnEngine, check: Some(standing_checks), recording: Recording::Off }
    }
}

fn standing_checks(&TriedAction { before, after, faction, action, accepted }: &TriedAction) -> Result<(), Violation> {
    let verdict = if accepted { Ok(()) } else { before.check(faction, action) };
    checks::all(before, after, faction, action, &verdict)
}
