//! Plays a whole suite to find which rules it covers, for `coverage` and `trace`.

use crate::{
    report::{style::complain, terminal::progress_bar},
    run::{
        coverage::Coverage,
        outcome::FileOutcome,
        player::{Recording, Settings},
        suite::{Selection, Suite},
    },
};

/// The settings for a survey. The standing checks are off, since they apply no rule and so add nothing to coverage.
/// The events are kept, since citations are judged by them.
pub fn settings() -> Settings<'static> {
    Settings { check: None, recording: Recording::Events, ..Settings::default() }
}

/// Plays every file and gathers the coverage. An invalid file covers no rule, and its first mistake is printed on
/// standard error.
pub fn survey(suite: &Suite) -> Coverage {
    let mut coverage = Coverage::default();
    let progress = progress_bar(suite.size(), "files");
    suite.play(settings(), &Selection::default(), |outcome| {
        if let FileOutcome::Invalid { diagnostics, .. } = &outcome {
            progress.suspend(|| diagnostics.iter().take(1).for_each(complain));
        }
        coverage.add(&outcome, &suite.sources);
        progress.inc(1);
    });
    progress.finish_and_clear();
    coverage
}
