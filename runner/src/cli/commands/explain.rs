//! `dune-rules explain`.

use std::path::PathBuf;

use dune_engine::Viewer;

use super::{exit::Exit, inputs, one_file, table_rulings::TableRulingsArgs};
use crate::{
    input::diagnostic::Diagnostic,
    report::{
        story::{
            Perspective,
            case::{Foresight, Story},
        },
        style::fit_to_terminal,
    },
    run::{
        differs,
        outcome::CaseSteps,
        player::{self, Recording, Settings},
    },
    scenario::rulings::RulingSet,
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
    #[command(flatten)]
    rulings: TableRulingsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules explain a.yaml                   Tell every case, with all secrets
  dune-rules explain a.yaml --as guild        Tell what the Guild knows
  dune-rules explain a.yaml --case advanced   Tell the Advanced game only
  dune-rules explain a.yaml --rulings wbc     Tell it under another table's rulings

A failing case is told up to the failure, and ends with the whole view there.
Exit code: 0 if no case failed, 1 if one did, 2 if the file or the call was invalid.";

impl ExplainArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        fit_to_terminal();
        let sources = inputs::sources_beside(&self.file)?;
        let scenario = one_file::open(&self.file, &sources)?;
        let perspective = Perspective(self.viewer).seated_in(&scenario.opening.start)?;
        let cases = one_file::cases(&scenario, self.case.as_deref())?;
        let wanted = |case| cases.contains(&case);
        let table = self.rulings.open(&sources)?;
        let rulings = &table.as_ref().map(RulingSet::departures).unwrap_or_default();
        let settings = Settings { rulings, ..Settings::default() };
        // The first case's verdict may rest on what the last one applies, so all are judged before any is told.
        let mut foresight = Foresight::default();
        let mut outcomes =
            player::play_each(&scenario, Settings { recording: Recording::Events, ..settings }, wanted, |outcome| {
                foresight.add(&scenario, outcome, rulings);
                outcome.history.record = CaseSteps::default();
            })?;
        differs::judge(&scenario, settings, &mut outcomes);
        let mut story = Story::begin(&scenario, table.as_ref(), perspective, foresight, &sources);
        let mut judged = outcomes.iter();
        let recorded = Settings { recording: Recording::Views, replays: false, ..settings };
        player::play_each(&scenario, recorded, wanted, |outcome| {
            if let Some(judged) = judged.next() {
                (outcome.verdict, outcome.provisional) = (judged.verdict.clone(), judged.provisional.clone());
            }
            story.tell(outcome);
            (outcome.history.record, outcome.history.left_open) = Default::default();
        })?;
        Ok(if outcomes.iter().any(|it| it.verdict.is_failed()) { Exit::Failed } else { Exit::Passed })
    }
}
