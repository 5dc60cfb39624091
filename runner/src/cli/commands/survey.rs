//! Plays a whole suite for what it shows, on behalf of `coverage` and `trace`.

use crate::{
    report::{style::complain, terminal::progress_bar},
    run::{
        coverage::Coverage,
        outcome::FileOutcome,
        player::Settings,
        suite::{Selection, Suite},
    },
};

/// The standing checks are left to `run`: they apply no rule.
pub fn settings() -> Settings<'static> {
    Settings { check: None, ..Settings::default() }
}

/// An invalid file shows nothing, and its first mistake goes to standard error.
pub fn survey(suite: &Suite) -> Coverage {
    let mut coverage = Coverage::default();
    let progress = progress_bar(suite.size(), "files");
    suite.play(settings(), &Selection::default(), |outcome| {
        if let FileOutcome::Invalid { diagnostics, .. } = &outcome {
            progress.suspend(|| diagnostics.iter().take(1).for_each(complain));
        }
        coverage.add(&outcome);
        progress.inc(1);
    });
    progress.finish_and_clear();
    coverage
}
