//! `--transcript DIR`: a file for each case that another engine failed, with its lines beside our engine's answers.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Reporter, failure,
    output::{unwritable, write_new},
    seal::Sealed,
    style::unpainted,
};
use crate::{
    input::{diagnostic::Diagnostic, hash::short_hash},
    run::outcome::{CaseOutcome, FileOutcome, Tally},
    scenario::Scenario,
    sources::Sources,
};

const EXTENSION: &str = "txt";
const LEGEND: &str = "→ is a request, ← that engine's answer, and = our engine's.";
/// The characters of a case's name that its file's name keeps.
const MOST_NAMED: usize = 120;

pub struct Transcripts<'a> {
    folder: PathBuf,
    sources: &'a Sources,
    /// The error from the first file that could not be written.
    problem: Option<Diagnostic>,
}

impl<'a> Transcripts<'a> {
    /// Makes the folder, and removes the transcripts of an earlier run unless they have been edited.
    ///
    /// # Errors
    /// The folder cannot be written.
    pub fn new(folder: &Path, sources: &'a Sources) -> Result<Self, Diagnostic> {
        let clear = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            for entry in fs::read_dir(folder)? {
                let path = entry?.path();
                if path.extension().is_some_and(|it| it == EXTENSION) && Sealed::Transcript.is_at(&path) {
                    fs::remove_file(path)?;
                }
            }
            Ok(())
        };
        clear().map_err(|cause| unwritable(folder, &cause))?;
        Ok(Transcripts { folder: folder.to_owned(), sources, problem: None })
    }

    fn write(&self, scenario: &Scenario, outcome: &CaseOutcome) -> Result<(), Diagnostic> {
        let Some(assessment) = &outcome.assessment else { return Ok(()) };
        let Some(lines) = &assessment.transcript else { return Ok(()) };
        let name = scenario.case_name(outcome.case);
        let accounts =
            assessment.findings.iter().map(|it| failure::describe(scenario, outcome, &it.failure, self.sources));
        let head = unpainted(&format!("{name}\n{}\n\n{LEGEND}", Vec::from_iter(accounts).join("\n\n")));
        let head = String::from_iter(head.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n"));

        let stem = scenario.file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
            + &scenario.case_suffix(outcome.case);
        let words = stem.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let plain = String::from_iter(Vec::from_iter(words).join("-").chars().take(MOST_NAMED));
        let unique = format!("{plain}-{}", short_hash(&[name.as_bytes()], 8));
        let written = write_new(&self.folder, &unique, EXTENSION, &Sealed::Transcript.text(&(head + lines)));
        written.map(drop).map_err(|cause| unwritable(&self.folder, &cause))
    }
}

impl Reporter for Transcripts<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        let FileOutcome::Played { scenario, cases } = outcome else { return };
        for case in cases {
            let problem = self.write(scenario, case).err();
            self.problem = self.problem.take().or(problem);
        }
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.problem.take().map_or(Ok(()), Err)
    }
}
