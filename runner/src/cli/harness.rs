//! The suite as a test binary for `cargo test` and `cargo nextest run`: one test a case, read from disk at each run.

use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use annotate_snippets::Level;
use clap::Parser;
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{joined, printable},
    },
    report::{
        failure,
        style::{complain, unpainted},
        workflow::escaped,
    },
    run::{
        outcome::{CaseVerdict, FileOutcome},
        player::Settings,
        suite::{discover, holds_rulings, in_order, play_file},
    },
    scenario,
    sources::Sources,
};

/// The environment variable that names a folder of scenarios to run in place of the usual one.
const FOLDER_VARIABLE: &str = "DUNE_RULES_SCENARIOS";
/// The environment variable that, set to anything but `0`, skips the cases after the first failure.
const FAIL_FAST_VARIABLE: &str = "DUNE_RULES_FAIL_FAST";

/// The options of a test binary. `libtest_mimic` takes one filter, where Rust's own test binaries take any number.
#[derive(Parser)]
struct HarnessArgs {
    #[command(flatten)]
    arguments: Arguments,
    /// More filters. A test that matches any filter is run
    #[arg(value_name = "FILTER")]
    more_filters: Vec<String>,
}

struct Harness {
    folder: PathBuf,
    sources: Sources,
    fail_fast: bool,
    has_failed: AtomicBool,
}

/// Runs the scenarios of `folder` as the tests that the process's arguments select.
pub fn main(folder: &Path) -> ExitCode {
    let folder = env::var_os(FOLDER_VARIABLE).map_or_else(|| folder.to_owned(), PathBuf::from);
    match select(folder, HarnessArgs::parse()) {
        Ok((arguments, trials)) => libtest_mimic::run(&arguments, trials).exit_code(),
        Err(diagnostic) => {
            complain(&diagnostic);
            ExitCode::FAILURE
        }
    }
}

/// The tests, with the arguments by which `libtest_mimic` is to run them. Several filters are applied here.
fn select(folder: PathBuf, call: HarnessArgs) -> Result<(Arguments, Vec<Trial>), Diagnostic> {
    let HarnessArgs { mut arguments, more_filters } = call;
    let filters: Vec<String> = arguments.filter.iter().cloned().chain(more_filters).collect();
    let mut trials = trials(folder, &arguments, &filters)?;
    if filters.len() > 1 {
        let with = |filter: String| Arguments { filter: Some(filter), ..arguments.clone() };
        let selections: Vec<Arguments> = filters.into_iter().map(with).collect();
        trials.retain(|trial| selections.iter().any(|selection| !selection.is_filtered_out(trial)));
        arguments.filter = None;
    }
    Ok((arguments, trials))
}

fn trials(folder: PathBuf, arguments: &Arguments, filters: &[String]) -> Result<Vec<Trial>, Diagnostic> {
    // nextest asks for a separate listing of the ignored tests. It is empty, because a case is only found to be ignored
    // (a known failure, or skipped) by playing it.
    if arguments.ignored {
        return Ok(Vec::new());
    }
    let fail_fast = env::var_os(FAIL_FAST_VARIABLE).is_some_and(|value| value != "0");
    let sources = Sources::beside(&[&folder])?;
    let harness = Arc::new(Harness { folder, sources, fail_fast, has_failed: AtomicBool::new(false) });
    let named: Option<BTreeSet<PathBuf>> = filters.iter().map(|name| harness.file_of(name)).collect();
    let files = match named.filter(|files| arguments.exact && !files.is_empty()) {
        Some(files) => Vec::from_iter(files),
        None => harness.every_file()?,
    };
    let mut trials = Vec::new();
    in_order(&files, |path| harness.trials_of(path), |more| trials.extend(more));
    Ok(trials)
}

fn failed(account: &str) -> Failed {
    escaped(&unpainted(account)).into()
}

impl Harness {
    /// The scenario file that a test belongs to. A test's name is that file's path, followed by any `::` suffixes.
    fn file_of(&self, name: &str) -> Option<PathBuf> {
        let ends = name.match_indices("::").map(|(end, _)| end).chain([name.len()]);
        ends.map(|end| self.folder.join(&name[..end])).find(|path| path.is_file())
    }

    /// Every scenario file in the folder. Unreadable paths are included, so that each fails as a test of its own.
    fn every_file(&self) -> Result<Vec<PathBuf>, Diagnostic> {
        let found = discover(&[&self.folder]);
        let files: Vec<PathBuf> = found.unreadable.into_iter().map(|(path, _)| path).chain(found.files).collect();
        if files.is_empty() {
            return Err(Diagnostic::new(format!("nothing to run in {}", self.folder.display())));
        }
        Ok(files)
    }

    /// A test for each case, or one for an invalid file. A test reads its file again, so no scenario stays in memory.
    fn trials_of(self: &Arc<Self>, path: &Path) -> Vec<Trial> {
        let relative = path.strip_prefix(&self.folder).unwrap_or(path);
        let file = joined(relative.iter().map(|part| printable(&part.to_string_lossy()).into_owned()), "/");
        let suffixes = match scenario::load(path, &self.sources).valid() {
            Ok(scenario) => scenario.cases().map(|case| scenario.case_suffix(case)).collect(),
            Err(_) if holds_rulings(path) => Vec::new(),
            Err(_) => vec![String::new()],
        };
        let trial = |suffix: String| {
            let (harness, path) = (self.clone(), path.to_owned());
            Trial::ignorable_test(escaped(&format!("{file}{suffix}")), move || {
                if harness.fail_fast && harness.has_failed.load(Ordering::Relaxed) {
                    return Ok(Completion::ignored_with("an earlier case failed"));
                }
                harness.play(&path, &suffix).inspect_err(|_| harness.has_failed.store(true, Ordering::Relaxed))
            })
        };
        suffixes.into_iter().map(trial).collect()
    }

    fn play(&self, path: &Path, suffix: &str) -> Result<Completion, Failed> {
        match play_file(path, &self.sources, Settings::default(), |scenario, case| scenario.case_suffix(case) == suffix)
        {
            FileOutcome::Invalid { diagnostics, .. } => {
                Err(failed(&joined(diagnostics.iter().map(|diagnostic| diagnostic.render(Level::ERROR)), "\n")))
            }
            FileOutcome::Played { scenario, cases } => {
                let outcome = cases.first().ok_or("the file no longer has this case")?;
                match &outcome.verdict {
                    CaseVerdict::Passed => Ok(Completion::Completed),
                    CaseVerdict::Failed(failure) => {
                        Err(failed(&failure::describe(&scenario, outcome, failure, &self.sources)))
                    }
                    verdict => Ok(Completion::ignored_with(escaped(&printable(&verdict.why().unwrap_or_default())))),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_that_matches_any_filter_is_run() {
        let folder = tempfile::tempdir().unwrap();
        let scenario = "title: T\nstart: {game: [basic, advanced], factions: [atreides, guild]}\n\
            steps: [expect: {public: {turn: 0}}]";
        for name in ["storm.yaml", "worm.yaml", "duel.yaml"] {
            std::fs::write(folder.path().join(name), scenario).unwrap();
        }
        let selected = |line: &str| {
            let call = HarnessArgs::parse_from(["scenarios"].into_iter().chain(line.split(' ')));
            let (arguments, trials) = select(folder.path().to_owned(), call).unwrap();
            joined(trials.iter().filter(|trial| !arguments.is_filtered_out(trial)).map(Trial::name), " ")
        };
        assert_eq!(selected("worm"), "worm.yaml::basic worm.yaml::advanced");
        assert_eq!(selected("worm storm absent --skip advanced"), "storm.yaml::basic worm.yaml::basic");
        assert_eq!(selected("worm.yaml::basic --exact duel.yaml::advanced"), "duel.yaml::advanced worm.yaml::basic");
        assert_eq!(selected("--exact worm.yaml::basic storm"), "worm.yaml::basic");
    }
}
