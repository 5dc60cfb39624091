//! Workflow commands, by which GitHub Actions shows each failure on its line of the pull request.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use super::{
    Reporter, failure,
    style::{say, unpainted},
};
use crate::{
    input::{diagnostic::Diagnostic, text::printable},
    run::outcome::{CaseVerdict, FileOutcome, Tally},
    sources::Sources,
};

pub struct Annotations<'a> {
    sources: &'a Sources,
    /// The root of the checkout, to which the paths in annotations must be relative.
    workspace: Option<PathBuf>,
    commands: Vec<String>,
    /// The token of `::stop-commands::`, once that has been printed. Until the token is printed again GitHub obeys no
    /// workflow command, so a scenario title such as `::error::` stays text.
    pause: Option<String>,
}

fn message(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    message(&printable(text)).replace(':', "%3A").replace(',', "%2C")
}

impl<'a> Annotations<'a> {
    /// The reporter, or None outside GitHub Actions. It must be given each file before the terminal reporter is, so
    /// that it can pause workflow commands before a failure is printed.
    pub fn if_wanted(sources: &'a Sources) -> Option<Self> {
        env::var_os("GITHUB_ACTIONS").filter(|value| value == "true")?;
        let workspace = Path::new(&env::var_os("GITHUB_WORKSPACE").unwrap_or(".".into())).canonicalize().ok();
        Some(Annotations { sources, workspace, commands: Vec::new(), pause: None })
    }

    fn error(&mut self, path: &Path, line: usize, title: &str, text: &str) {
        let whole = path.canonicalize().ok();
        let within = whole.as_ref().zip(self.workspace.as_ref()).and_then(|(it, root)| it.strip_prefix(root).ok());
        let file = property(&within.unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
        self.commands.push(format!("::error file={file},line={line},title={}::{}", property(title), message(text)));
    }
}

impl Reporter for Annotations<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        match outcome {
            FileOutcome::Played { scenario, cases } => {
                for case in cases {
                    let CaseVerdict::Failed(failure) = &case.verdict else { continue };
                    let (file, span) = failure::place(scenario, failure);
                    let text = unpainted(&failure::describe(scenario, case, failure, self.sources));
                    self.error(&file.path, file.line(span), &scenario.case_name(case.case), &text);
                }
            }
            FileOutcome::Invalid { path, diagnostics } => {
                for diagnostic in diagnostics {
                    let place = diagnostic.place.as_ref().map(|(file, span)| (&file.path, file.line(*span)));
                    let (path, line) = place.unwrap_or((path, 1));
                    self.error(path, line, "invalid scenario", &diagnostic.to_string());
                }
            }
        }
        if self.pause.is_none() && !self.commands.is_empty() {
            let word = format!("dune-rules-{:016x}", RandomState::new().hash_one(()));
            say(format!("::stop-commands::{word}"));
            self.pause = Some(word);
        }
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.pause.iter().for_each(|word| say(format!("::{word}::")));
        self.commands.iter().for_each(say);
        Ok(())
    }
}
