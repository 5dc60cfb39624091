//! The suite as a test binary for `cargo test` and `cargo nextest run`: one test a case, read from disk at each run.

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use annotate_snippets::Level;
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{joined, printable},
    },
    report::{
        failure,
        style::{complain, unpainted},
    },
    run::{
        outcome::{CaseVerdict, FileOutcome},
        player::Settings,
        suite::{discover, in_order, play_file},
    },
    scenario,
    sources::Sources,
};

/// The environment variable that names a folder of scenarios to run in place of the usual one.
const FOLDER_VARIABLE: &str = "DUNE_RULES_SCENARIOS";
/// The environment variable that, set to anything but `0`, skips the cases after the first failure.
const FAIL_FAST_VARIABLE: &str = "DUNE_RULES_FAIL_FAST";

struct Harness {
    folder: PathBuf,
    sources: Sources,
    fail_fast: bool,
    has_failed: AtomicBool,
}

/// Runs the scenarios of `folder` as the tests that the process's arguments select.
pub fn main(folder: &Path) -> ExitCode {
    let arguments = Arguments::from_args();
    let folder = env::var_os(FOLDER_VARIABLE).map_or_else(|| folder.to_owned(), PathBuf::from);
    match trials(folder, &arguments) {
        Ok(trials) => libtest_mimic::run(&arguments, trials).exit_code(),
        Err(diagnostic) => {
            complain(&diagnostic);
            ExitCode::FAILURE
        }
    }
}

fn trials(folder: PathBuf, arguments: &Arguments) -> Result<Vec<Trial>, Diagnostic> {
    // nextest asks for a separate listing of the ignored tests. It is empty, because a case is only found to be ignored
    // (a known failure, or skipped) by playing it.
    if arguments.ignored {
        return Ok(Vec::new());
    }
    let fail_fast = env::var_os(FAIL_FAST_VARIABLE).is_some_and(|value| value != "0");
    let sources = Sources::beside(&[&folder])?;
    let harness = Arc::new(Harness { folder, sources, fail_fast, has_failed: AtomicBool::new(false) });
    let files = match arguments.filter.as_deref().filter(|_| arguments.exact).and_then(|name| harness.file_of(name)) {
        Some(file) => vec![file],
        None => harness.every_file()?,
    };
    let mut trials = Vec::new();
    in_order(&files, |path| harness.trials_of(path), |more| trials.extend(more));
    Ok(trials)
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
            Err(_) => vec![String::new()],
        };
        let trial = |suffix: String| {
            let (harness, path) = (self.clone(), path.to_owned());
            Trial::ignorable_test(format!("{file}{suffix}"), move || {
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
                Err(unpainted(&joined(diagnostics.iter().map(|diagnostic| diagnostic.render(Level::ERROR)), "\n"))
                    .into())
            }
            FileOutcome::Played { scenario, cases } => {
                let outcome = cases.first().ok_or("the file no longer has this case")?;
                match &outcome.verdict {
                    CaseVerdict::Passed => Ok(Completion::Completed),
                    CaseVerdict::Failed(failure) => {
                        Err(unpainted(&failure::describe(&scenario, outcome, failure, &self.sources)).into())
                    }
                    CaseVerdict::KnownFailure { why, .. } | CaseVerdict::Skipped(why) => {
                        Ok(Completion::ignored_with(printable(why)))
                    }
                }
            }
        }
    }
}
