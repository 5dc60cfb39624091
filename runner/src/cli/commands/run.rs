//! `dune-rules run`.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{
    exit::Exit, inputs, jobs::JobsArgs, other_engine::OtherEngineArgs, reports::ReportArgs,
    table_rulings::TableRulingsArgs, update::UpdateArgs,
};
use crate::{
    input::{diagnostic::Diagnostic, text::joined},
    report::{
        html::GameStore,
        scorecard::Scorer,
        style::{complain, say},
        terminal::Terminal,
        transcripts::Transcripts,
    },
    run::{
        engine::{Engine, OwnEngine},
        judging::Judge,
        outcome::Tally,
        player::Settings,
        suite::Selection,
    },
    scenario::rulings::RulingSet,
};

/// Play scenarios, and show each failure with the rules and pages at stake
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RunArgs {
    /// Scenario files, or folders to search for them [default: scenarios, or else the built-in suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Name every case that passes too, and show in full each that differs
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    rulings: TableRulingsArgs,
    #[command(flatten)]
    jobs: JobsArgs,
    #[command(flatten)]
    update: UpdateArgs,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    other_engine: OtherEngineArgs,
    #[command(flatten)]
    reports: ReportArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules run                          Run every scenario in scenarios/
  dune-rules run scenarios/03-storm       Run one folder
  dune-rules run --name \"lasgun\"          Run the cases with that in their name or title
  dune-rules run --rule battle.traitor    Run the files that cite a rule
  dune-rules run --page \"rulebook p8\"     Run the files that cite a rule of that page
  dune-rules run a.yaml --update          Rewrite the expected values that differ, showing the diff
  dune-rules run --rulings club.yaml      Show which cases a table's rulings change
  dune-rules run --html report            Also write report/index.html
  dune-rules run --engine ./my-engine     Run the suite on another engine

Exit code: 0 if no case failed, 1 if one did, 2 if a file or the call was invalid or nothing was found.";

impl RunArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        let suite = inputs::suite(&self.paths)?;
        suite.notice().into_iter().for_each(say);
        self.selection.check(&suite.sources)?;
        let table = self.rulings.open(&suite.sources)?;
        let departures = table.as_ref().map(RulingSet::departures).unwrap_or_default();
        let scenarios = suite.found.files.iter().map(PathBuf::as_path);
        self.reports.check(&Vec::from_iter(scenarios.chain(self.other_engine.expected_failures_file())))?;
        let (remote, mut amender) = self.other_engine.open()?;
        let remote = remote.map(|remote| remote.at_table(table.as_ref()));
        let engine = remote.as_ref().map_or(&OwnEngine as &dyn Engine, |remote| remote);
        let mut settings = Settings { engine, rulings: &departures, ..Settings::default() };
        let store = GameStore::default();
        let mut reporters =
            self.reports.open(&suite.sources, table.as_ref(), remote.as_ref(), &store, &mut settings)?;
        let updated = self.update.apply(&suite, Settings::default(), &self.selection);

        if let Some(folder) = &self.other_engine.transcript {
            reporters.push(Box::new(Transcripts::new(folder, &suite.sources)?));
        }
        // The terminal reporter is added last, so that its counts are the last line of the output.
        let terminal = Terminal::new(&suite.sources, suite.size(), self.verbose);
        reporters.push(Box::new(match &remote {
            // A list of known failures may be made from the `FAIL` lines of an engine without habits.
            Some(remote) => {
                terminal.with_scorecard(!remote.support().habits.are_declared() && !io::stdout().is_terminal())
            }
            None => terminal,
        }));

        let (mut tally, mut scorer) = (Tally::default(), Scorer::new(&suite.sources));
        let deliver = |mut outcome| {
            amender.amend(&mut outcome);
            tally.add(&outcome);
            scorer.add(&outcome);
            reporters.iter_mut().for_each(|reporter| reporter.file(&outcome));
        };
        if let Some(engine) = &remote {
            let unmatched = table.as_ref().map(|table| table.unmatched).unwrap_or_default();
            let keeps_transcripts = self.other_engine.transcript.is_some();
            suite.judge(
                Judge { engine, settings, sources: &suite.sources, unmatched, keeps_transcripts },
                &self.selection,
                deliver,
            );
            let scorecard = scorer.finish(&engine.support().name, table.as_ref().map(|table| table.title.as_str()));
            reporters.iter_mut().for_each(|reporter| reporter.scorecard(&scorecard));
        } else {
            suite.play(settings, &self.selection, deliver);
        }
        amender.finish();
        let mut exit = match tally {
            Tally { invalid_files: 1.., .. } => Exit::Invalid,
            Tally { failed: 1.., .. } => Exit::Failed,
            _ => Exit::Passed,
        };
        for reporter in &mut reporters {
            if reporter.finish(&tally).inspect_err(complain).is_err() {
                exit = Exit::Invalid;
            }
        }
        if tally == Tally::default() {
            let paths = joined(suite.paths.iter().map(|path| path.display()), ", ");
            let what = if suite.size() == 0 { "no .yaml or .yml file" } else { "no case that meets the selection" };
            return Err(Diagnostic::new(format!("nothing to run: {what} in {paths}")));
        }
        if tally == (Tally { skipped: tally.skipped, ..Tally::default() }) {
            return Err(Diagnostic::new("nothing was run: every case needs something that the engine lacks"));
        }
        Ok(exit.max(updated))
    }
}
