//! How a script is played: on which engine, under which rulings and checks, and how much is recorded.

use dune_engine::{Action, Faction, Game};

use crate::run::{
    checks::{self, Violation},
    engine::{Engine, OwnEngine},
    scenes::SceneKeeper,
};
use crate::scenario::rulings::Departure;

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
    /// Also the views after each exchange.
    Views,
}

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub engine: &'a dyn Engine,
    pub check: Option<StandingCheck>,
    pub recording: Recording,
    /// Where the scenes of a [digested](crate::run::digest) case go, if views are recorded.
    pub keeper: Option<&'a dyn SceneKeeper>,
    /// Where the table departs from our defaults. A scenario's own rulings win.
    pub rulings: &'a [Departure],
    /// Whether each case is replayed under other options, to find the questions on which it is provisional.
    pub replays: bool,
    /// Whether a case goes on after any check that fails, so long as the script can be played.
    pub goes_on: bool,
}

impl Settings<'_> {
    /// Our engine and our defaults, with nothing checked, recorded or replayed.
    pub fn quiet() -> Self {
        Settings {
            engine: &OwnEngine,
            check: None,
            recording: Recording::Off,
            keeper: None,
            rulings: &[],
            replays: false,
            goes_on: false,
        }
    }

    /// Like [`Settings::quiet`], but the events are recorded, and with them what chance gave.
    pub fn with_events() -> Self {
        Settings { recording: Recording::Events, ..Settings::quiet() }
    }
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Settings { check: Some(standing_checks), replays: true, ..Settings::quiet() }
    }
}

fn standing_checks(&TriedAction { before, after, faction, action, accepted }: &TriedAction) -> Result<(), Violation> {
    let verdict = if accepted { Ok(()) } else { before.check(faction, action) };
    checks::all(before, after, faction, action, &verdict)
}
