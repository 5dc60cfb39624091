//! `dune-rules review`.

mod pages;
mod scenarios;

use std::path::PathBuf;

use super::{exit::Exit, inputs, jobs::JobsArgs};
use crate::{
    input::{built_in, diagnostic::Diagnostic, text::joined, yaml::is_yaml},
    sources::{PageRange, review::Reviewer},
};

/// Record that you approve scenarios, or confirm the rules of a printed page with the book open
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewArgs {
    /// Scenario files or folders of them, or else a page such as "rulebook p8"
    #[arg(value_name = "PATH|PAGE", required = true)]
    subjects: Vec<PathBuf>,
    /// Who reviews
    #[arg(long, value_name = "NAME")]
    by: Reviewer,
    #[command(flatten)]
    jobs: JobsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules review my-question.yaml --by NAME     Approve a scenario as it stands
  dune-rules review scenarios/03-storm --by NAME   Approve each scenario in a folder
  dune-rules review \"rulebook p8\" --by NAME        Be asked about each rule on that page

A review goes stale when what it approved changes; `dune-rules coverage` lists those.
Exit code: 0, or 1 if a scenario fails, or 2 if a file or the call was invalid or something could not be written.";

impl ReviewArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        if let Some(pages) = self.pages() {
            let sources = inputs::sources_beside(".".as_ref())?;
            // One word that is no document is more likely a mistyped path.
            if pages.range.is_some() || sources.document(&pages.doc).is_ok() {
                return pages::review(&pages, &self.by, sources);
            }
        }
        scenarios::review(&self.subjects, &self.by)
    }

    /// The pages that the arguments name together, unless one of them is a path.
    fn pages(&self) -> Option<PageRange> {
        let is_path = |path: &PathBuf| path.symlink_metadata().is_ok() || is_yaml(path) || built_in::holds(path);
        let words = joined(self.subjects.iter().map(|word| word.display()), " ");
        words.parse().ok().filter(|_| !self.subjects.iter().any(is_path))
    }
}
