//! Records a reviewer's approval in scenario files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    cli::commands::{exit::Exit, inputs},
    input::{
        built_in,
        diagnostic::Diagnostic,
        text::{TextFile, counted, joined, printable},
    },
    report::{
        failure,
        style::{BAD, GOOD, complain, paint, say},
        terminal::progress_bar,
    },
    run::{
        outcome::{CaseVerdict, FileOutcome},
        player::Settings,
        suite::Selection,
    },
    scenario::rewrite::{self, reviews},
    sources::{
        Sources,
        review::{Review, Reviewer},
    },
};

/// What is to be done with one file.
enum Approval {
    Ready {
        old: Arc<TextFile>,
        new: Arc<TextFile>,
    },
    /// A case fails. It holds the account of the first that does.
    Failing(PathBuf, String),
    Invalid(PathBuf, Vec<Diagnostic>),
}

/// Plays each file, and enters the review in those that do not fail.
///
/// # Errors
/// A path is of the built-in suite, or the paths hold no file.
pub fn review(paths: &[PathBuf], by: &Reviewer) -> Result<Exit, Diagnostic> {
    if let Some(path) = paths.iter().find(|path| built_in::holds(path)) {
        return Err(Diagnostic::new(format!("{} is built into the command, and cannot be written", path.display()))
            .help("a review is kept in the scenario's file: review that in a checkout".to_owned()));
    }
    let suite = inputs::suite(paths)?;
    // Nothing is written until all are played, since one file may go on from another.
    let mut approvals = Vec::new();
    let progress = progress_bar(suite.size(), "files");
    suite.play(Settings { replays: false, ..Settings::default() }, &Selection::default(), |outcome| {
        approvals.push(approval(outcome, by, &suite.sources));
        progress.inc(1);
    });
    progress.finish_and_clear();
    if approvals.is_empty() {
        let paths = joined(paths.iter().map(|path| path.display()), ", ");
        return Err(Diagnostic::new(format!("nothing to review: no scenario in {paths}")));
    }

    let exits: Vec<Exit> = approvals.into_iter().map(record).collect();
    let recorded = exits.iter().filter(|&&exit| exit == Exit::Passed).count();
    let summary = format!("{} reviewed by {by}", counted(recorded, "scenario"));
    say(match exits.len() - recorded {
        0 => paint(GOOD.bold(), summary),
        refused => paint(BAD.bold(), format!("{summary}, {refused} refused")),
    });
    Ok(exits.into_iter().max().unwrap_or(Exit::Passed))
}

fn approval(outcome: FileOutcome, by: &Reviewer, sources: &Sources) -> Approval {
    let (scenario, cases) = match outcome {
        FileOutcome::Played { scenario, cases } => (scenario, cases),
        FileOutcome::Invalid { path, diagnostics } => return Approval::Invalid(path, diagnostics),
    };
    let path = scenario.file.path.clone();
    for case in &cases {
        if let CaseVerdict::Failed(failure) = &case.verdict {
            return Approval::Failing(path, failure::describe(&scenario, case, failure, sources));
        }
    }
    match reviews::reviewed(&scenario, &Review::today(by.clone(), scenario.digest(sources)), sources) {
        Ok(new) => Approval::Ready { old: scenario.file, new },
        Err(diagnostic) => Approval::Invalid(path, vec![diagnostic]),
    }
}

fn record(approval: Approval) -> Exit {
    let shown = |path: &Path| printable(&path.to_string_lossy()).into_owned();
    let refused = |path: &Path| format!("{} {}", paint(BAD.bold(), "not reviewed"), shown(path));
    match approval {
        Approval::Ready { old, new } => match rewrite::replace(&old, &new) {
            Ok(()) => {
                say(format!("{} {}", paint(GOOD, "reviewed"), shown(&old.path)));
                Exit::Passed
            }
            Err(diagnostic) => record(Approval::Invalid(old.path.clone(), vec![diagnostic])),
        },
        Approval::Failing(path, account) => {
            say(format!("{}: a case fails. If the engine is at fault, mark the step `known-failure`.", refused(&path)));
            say(format!("{account}\n"));
            Exit::Failed
        }
        Approval::Invalid(path, diagnostics) => {
            say(refused(&path));
            diagnostics.iter().for_each(complain);
            Exit::Invalid
        }
    }
}
