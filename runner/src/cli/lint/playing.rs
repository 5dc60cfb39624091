//! How the lints play a case.

use crate::run::{
    outcome::{CaseOutcome, CaseVerdict, Fault},
    player::{Recording, Settings},
};

/// Lint needs the events of a game, and leaves the standing checks to `run`.
pub fn settings() -> Settings<'static> {
    Settings { recording: Recording::Events, ..Settings::quiet() }
}

/// Whether every step of the case passed.
pub fn played_through(outcome: &CaseOutcome) -> bool {
    match &outcome.verdict {
        CaseVerdict::Failed(failure) => matches!(failure.fault, Fault::NotApplied(_)),
        verdict => matches!(verdict, CaseVerdict::Passed),
    }
}
