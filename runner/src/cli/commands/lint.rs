//! `dune-rules lint`.

use std::path::PathBuf;

use annotate_snippets::Level;

use super::{exit::Exit, inputs, jobs::JobsArgs};
use crate::{
    cli::lint::{LintedFile, Severity, excuse_shared_starts, lint},
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined, printable},
    },
    report::{
        style::{BAD, DOUBTFUL, GOOD, paint, say},
        terminal::progress_bar,
    },
    run::suite::{DEFAULT_FOLDER, in_order},
};

/// Report every mistake in scenarios and rulings files: bad words, citations, unused cards and reliance on chance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct LintArgs {
    /// Scenario files, rulings files, or folders to search for them [default: scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fill in and correct the pages of citations, keeping comments and layout
    #[arg(long)]
    fix: bool,
    /// Exit with 1 on a warning too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    jobs: JobsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules lint                          Check every scenario in scenarios/
  dune-rules lint my-question.yaml --fix   Fill in its pages, and report the rest
  dune-rules lint --strict                 Let no warning through, as in CI

Exit code: 0 if there is no error, 1 if there is one, 2 if a file or the call was invalid or nothing was found.";

impl LintArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        let suite = inputs::suite(&self.paths)?;
        if suite.is_built_in {
            return Err(Diagnostic::new(format!("nothing to lint: there is no {DEFAULT_FOLDER}/ here"))
                .help("name a file or folder, or begin a suite with `dune-rules init`".to_owned()));
        }
        if suite.size() == 0 {
            let paths = joined(suite.paths.iter().map(|path| path.display()), ", ");
            return Err(Diagnostic::new(format!("nothing to lint: no .yaml or .yml file in {paths}")));
        }
        let unreadable = suite.found.unreadable.iter();
        let mut all: Vec<LintedFile> =
            unreadable.map(|(path, cause)| LintedFile::unreadable(path, cause.clone())).collect();
        let progress = progress_bar(suite.found.files.len(), "files");
        let work = |path: &PathBuf| lint(path, &suite.sources, self.fix);
        in_order(&suite.found.files, work, |linted| {
            all.push(linted);
            progress.inc(1);
        });
        progress.finish_and_clear();
        excuse_shared_starts(&mut all);
        all.iter().for_each(report);
        self.sum_up(&all, suite.found.files.len());
        Ok(match all.iter().flat_map(|linted| &linted.findings).map(|finding| finding.severity).min() {
            Some(Severity::Invalid) => Exit::Invalid,
            Some(severity) if severity == Severity::Error || self.strict => Exit::Failed,
            _ => Exit::Passed,
        })
    }

    fn sum_up(&self, all: &[LintedFile], files: usize) {
        let fixable: usize = all.iter().map(|linted| linted.fixable).sum();
        if fixable > 0 && !self.fix {
            say(format!("`--fix` would correct {}", counted(fixable, "citation")));
        }
        let (errors, warnings): (Vec<_>, Vec<_>) =
            all.iter().flat_map(|linted| &linted.findings).partition(|finding| finding.severity <= Severity::Error);
        let style = match (errors.len(), warnings.len()) {
            (0, 0) => GOOD,
            (0, _) => DOUBTFUL,
            _ => BAD,
        };
        let counts = [counted(errors.len(), "error"), counted(warnings.len(), "warning")];
        say(paint(style.bold(), format!("{} checked: {}", counted(files, "file"), counts.join(", "))));
    }
}

fn report(linted: &LintedFile) {
    if linted.fixed > 0 {
        let path = linted.path.to_string_lossy();
        say(format!("{} {}: {}", paint(GOOD, "fixed"), printable(&path), counted(linted.fixed, "citation")));
    }
    linted.unfixed.iter().for_each(|left| say(format!("{} {left}", paint(DOUBTFUL, "left"))));
    for finding in &linted.findings {
        say(finding.diagnostic.render(if finding.severity <= Severity::Error { Level::ERROR } else { Level::WARNING })
            + "\n");
    }
}
