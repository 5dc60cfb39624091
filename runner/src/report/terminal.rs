//! The report on the terminal: each failure as it comes, a progress bar, and the counts.

use std::collections::BTreeMap;

use dune_engine::Question;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Reporter, failure,
    style::{BAD, DOUBTFUL, GOOD, complain, paint, say, warn},
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::{counted, joined, printable},
    },
    run::outcome::{CaseOutcome, CaseVerdict, FileOutcome, Tally},
    scenario::Scenario,
    sources::Sources,
};

/// Up to this many provisional passes are named one by one; more are counted by question.
const MOST_NAMED: usize = 20;

pub struct Terminal<'a> {
    sources: &'a Sources,
    verbose: bool,
    progress: ProgressBar,
    provisional: usize,
    first_provisional: Vec<String>,
    by_question: BTreeMap<Question, usize>,
}

/// A bar on standard error, which shows only on a terminal.
pub fn progress_bar(length: usize, things: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {things} {{msg}}"));
    ProgressBar::new(length as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

impl<'a> Terminal<'a> {
    pub fn new(sources: &'a Sources, files: usize, verbose: bool) -> Self {
        let progress = progress_bar(files, "files");
        Terminal {
            sources,
            verbose,
            progress,
            provisional: 0,
            first_provisional: Vec::new(),
            by_question: BTreeMap::new(),
        }
    }

    fn case(&mut self, scenario: &Scenario, outcome: &CaseOutcome) {
        let name = || scenario.case_name(outcome.case);
        let questions = &outcome.history.questions;
        let mark = || match questions.len() {
            0 => String::new(),
            _ => format!("  {} {}", paint(DOUBTFUL, "provisional:"), joined(questions, ", ")),
        };
        let passed = || format!("{} {}{}", paint(GOOD, "pass"), name(), mark());
        let report = match &outcome.verdict {
            CaseVerdict::Passed if self.verbose => passed(),
            CaseVerdict::Passed if questions.is_empty() => return,
            CaseVerdict::Passed => {
                self.provisional += 1;
                self.first_provisional.extend((self.provisional <= MOST_NAMED).then(passed));
                return questions.iter().for_each(|&question| *self.by_question.entry(question).or_default() += 1);
            }
            CaseVerdict::Failed(failure) => {
                let account = failure::describe(scenario, outcome, failure, self.sources);
                format!("{} {}\n{account}\n", paint(BAD.bold(), "FAIL"), name())
            }
            CaseVerdict::KnownFailure { why, .. } => {
                format!("{} {}: {}{}", paint(DOUBTFUL, "known failure"), name(), printable(why), mark())
            }
            CaseVerdict::Skipped(lack) => format!("{} {}: {}", paint(DOUBTFUL, "skipped"), name(), printable(lack)),
        };
        self.progress.suspend(|| say(report));
    }

    fn say_provisional(&self) {
        if self.provisional <= MOST_NAMED {
            return self.first_provisional.iter().for_each(say);
        }
        let mark = paint(DOUBTFUL, "provisional:");
        say(format!("{mark} {} passes rest on these open questions (--verbose names each case)", self.provisional));
        let counts: Vec<_> = self.by_question.iter().map(|(question, cases)| format!("{question} ({cases})")).collect();
        counts.chunks(3).for_each(|line| say(format!("  {}", line.join(", "))));
    }
}

impl Reporter for Terminal<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        match outcome {
            FileOutcome::Played { scenario, cases } => cases.iter().for_each(|case| self.case(scenario, case)),
            FileOutcome::Invalid { path, diagnostics } => self.progress.suspend(|| {
                warn(format!("{} {}", paint(BAD.bold(), "INVALID"), printable(&path.to_string_lossy())));
                diagnostics.iter().for_each(complain);
                if diagnostics.len() >= limits::MISTAKES {
                    warn(format!("reading stopped after {} mistakes", limits::MISTAKES));
                }
                warn("");
            }),
        }
        self.progress.inc(1);
    }

    fn finish(&mut self, tally: &Tally) -> Result<(), Diagnostic> {
        self.progress.finish_and_clear();
        self.say_provisional();
        let apart = [
            (tally.known_failures, "known failure"),
            (tally.skipped, "skipped case"),
            (tally.invalid_files, "invalid file"),
        ];
        let apart =
            joined(apart.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun)), ", ");
        if !apart.is_empty() {
            say(paint(DOUBTFUL, apart));
        }
        let style = if tally.failed + tally.invalid_files == 0 && tally.passed > 0 { GOOD } else { BAD };
        say(paint(style.bold(), format!("{} passed, {} failed", tally.passed, tally.failed)));
        Ok(())
    }
}
