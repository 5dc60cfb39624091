//! `dune-rules explain`.

use std::path::PathBuf;

use dune_engine::Viewer;

use super::{exit::Exit, inputs, one_file};
use crate::{
    input::diagnostic::Diagnostic,
    report::{
        story::{Perspective, case::Story},
        style::fit_to_terminal,
    },
    run::{
        outcome::CaseSteps,
        player::{self, Recording, Settings},
    },
};

/// Tell a scenario step by step: each prompt, what changed, and the rules applied with their pages
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ExplainArgs {
    /// The scenario
    file: PathBuf,
    /// Tell only what this faction knows, or `public` for what all know
    #[arg(long = "as", value_name = "FACTION", value_parser = one_file::viewer)]
    viewer: Option<Viewer>,
    /// Tell only the cases with this text in the name of their branch or game
    #[arg(long, value_name = "TEXT")]
    case: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules explain a.yaml                   Tell every case, with all secrets
  dune-rules explain a.yaml --as guild        Tell what the Guild knows
  dune-rules explain a.yaml --case advanced   Tell the Advanced game only

A failing case is told up to the failure, and ends with the whole view there.
Exit code: 0 if all passed, 1 if a case failed, 2 if the file or the call was invalid.";

impl ExplainArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        fit_to_terminal();
        let sources = inputs::sources_beside(&self.file)?;
        let scenario = one_file::open(&self.file, &sources)?;
        let perspective = Perspective(self.viewer).seated_in(&scenario.opening.start)?;
        let cases = one_file::cases(&scenario, self.case.as_deref())?;
        let wanted = |case| cases.contains(&case);
        // The first case's verdict may rest on what the last one applies, so all are judged before any is told.
        let outcomes = player::play(&scenario, Settings::default(), wanted)?;
        let mut first_verdict = outcomes.first().map(|first| first.verdict.clone());
        let mut story = Story::begin(&scenario, perspective, &sources);
        let settings = Settings { recording: Recording::ExchangeViews, ..Settings::default() };
        player::play_each(&scenario, settings, wanted, |outcome| {
            if let Some(verdict) = first_verdict.take().filter(|_| outcome.verdict.failure().is_none()) {
                outcome.verdict = verdict;
            }
            story.tell(outcome);
            outcome.history.record = CaseSteps::default();
        })?;
        Ok(if outcomes.iter().any(|it| it.verdict.is_failed()) { Exit::Failed } else { Exit::Passed })
    }
}
