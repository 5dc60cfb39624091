//! Workflow commands, by which GitHub Actions shows each failure on its line of the pull request.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{
    Reporter, failure,
    style::{say_unguarded, unpainted},
    workflow,
};
use crate::{
    input::{
        built_in,
        diagnostic::Diagnostic,
        paths::with_slashes,
        text::{counted, printable},
    },
    run::outcome::{CaseVerdict, FileOutcome, Tally},
    sources::Sources,
};

/// GitHub keeps this many errors of a step, and drops the rest without a word.
const MOST_KEPT: usize = 10;
/// GitHub cuts a message after this many characters.
const LONGEST_MESSAGE: usize = 4096;
const CUT_SHORT: &str = "%0A… the log has the rest";

pub struct Annotations<'a> {
    sources: &'a Sources,
    /// The root of the checkout, to which the paths in annotations must be relative.
    workspace: Option<PathBuf>,
    /// The commands for the first failures and mistakes.
    commands: Vec<String>,
    /// How many failures and mistakes there were in all.
    count: usize,
}

fn encoded(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn message(text: &str) -> String {
    let whole = encoded(text);
    if whole.len() <= LONGEST_MESSAGE {
        return whole;
    }
    let kept = &whole[..whole.floor_char_boundary(LONGEST_MESSAGE - CUT_SHORT.len())];
    // The cut must not fall inside an escape such as `%0A`.
    let end = kept.rfind('%').filter(|start| start + "%0A".len() > kept.len()).unwrap_or(kept.len());
    format!("{}{CUT_SHORT}", &kept[..end])
}

fn property(text: &str) -> String {
    encoded(&printable(text)).replace(':', "%3A").replace(',', "%2C")
}

impl<'a> Annotations<'a> {
    /// The reporter, or None outside GitHub Actions.
    pub fn if_wanted(sources: &'a Sources) -> Option<Self> {
        workflow::is_running().then(|| {
            let workspace = Path::new(&env::var_os("GITHUB_WORKSPACE").unwrap_or(".".into())).canonicalize().ok();
            Annotations { sources, workspace, commands: Vec::new(), count: 0 }
        })
    }

    fn error(&mut self, path: &Path, line: usize, title: &str, text: impl FnOnce() -> String) {
        self.count += 1;
        if self.count <= MOST_KEPT {
            let place = self.in_checkout(path).map(|file| format!("file={},line={line},", property(&file)));
            let (place, title) = (place.unwrap_or_default(), property(title));
            self.commands.push(format!("::error {place}title={title}::{}", message(&text())));
        }
    }

    /// The file's path from the root of the checkout. None for a file that the pull request cannot show.
    fn in_checkout(&self, path: &Path) -> Option<String> {
        let whole = path.canonicalize().ok().filter(|_| built_in::text(path).is_none())?;
        let within = whole.strip_prefix(self.workspace.as_ref()?).ok()?;
        Some(with_slashes(within.to_owned()).to_string_lossy().into_owned())
    }
}

impl Reporter for Annotations<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        let sources = self.sources;
        match outcome {
            FileOutcome::Played { scenario, cases } => {
                for case in cases {
                    let CaseVerdict::Failed(failure) = &case.verdict else { continue };
                    let (file, span) = failure::place(scenario, failure);
                    let text = || unpainted(&failure::describe(scenario, case, failure, sources));
                    self.error(&file.path, file.line(span), &scenario.case_name(case.case), text);
                }
            }
            FileOutcome::Invalid { path, diagnostics } => {
                for diagnostic in diagnostics {
                    let place = diagnostic.place.as_ref().map(|(file, span)| (&file.path, file.line(*span)));
                    let (path, line) = place.unwrap_or((path, 1));
                    self.error(path, line, "invalid scenario", || diagnostic.to_string());
                }
            }
        }
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        if self.count > MOST_KEPT {
            self.commands.pop();
            let more = counted(self.count - self.commands.len(), "more error");
            self.commands.push(format!("::error title=dune-rules::{more}: the log has them all"));
        }
        self.commands.iter().for_each(|command| say_unguarded(command));
        Ok(())
    }
}
