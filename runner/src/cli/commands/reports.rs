//! The options of `run` that ask for reports.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    input::{diagnostic::Diagnostic, paths::is_same_file},
    report::{
        Reporter,
        annotations::Annotations,
        html::{GameStore, Html},
        json::{self, Json},
        junit::Junit,
        output::ReportFile,
    },
    run::{
        player::{Recording, Settings},
        protocol::RemoteEngine,
    },
    scenario::rulings::RulingSet,
    sources::Sources,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub struct ReportArgs {
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the results as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a report to read in a browser: coverage, each rule, and each game step by step
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    /// Put another engine's scorecard into the HTML report, from the JSON report of its run. May be repeated
    #[arg(long, value_name = "FILE", requires = "html")]
    beside: Vec<PathBuf>,
}

impl ReportArgs {
    /// Checks the reports' files before anything is written. `inputs` are the files that the run reads.
    ///
    /// # Errors
    /// A report would take the place of something other than an earlier report.
    pub fn check(&self, inputs: &[&Path]) -> Result<(), Diagnostic> {
        self.require_two_files()?;
        let inputs = Vec::from_iter(inputs.iter().copied().chain(self.beside.iter().map(PathBuf::as_path)));
        self.junit.iter().chain(&self.json).try_for_each(|path| ReportFile::check(path, &inputs))
    }

    fn require_two_files(&self) -> Result<(), Diagnostic> {
        match (&self.junit, &self.json) {
            (Some(junit), Some(json)) if junit == json || is_same_file(junit, json) => {
                Err(Diagnostic::new("--junit and --json name the same file"))
            }
            _ => Ok(()),
        }
    }

    /// Creates the reporters that were asked for, and changes `settings` to record what they need.
    ///
    /// # Errors
    /// A report cannot be written where it was asked for, or one that is to stand beside it cannot be read.
    pub fn open<'a>(
        &self,
        sources: &'a Sources,
        table: Option<&RulingSet>,
        remote: Option<&RemoteEngine>,
        store: &'a GameStore,
        settings: &mut Settings<'a>,
    ) -> Result<Vec<Box<dyn Reporter + 'a>>, Diagnostic> {
        let beside = self.beside.iter().map(|path| json::read_scorecard(path)).collect::<Result<_, _>>()?;
        let html = self.html.as_ref().map(|folder| Html::new(folder, table, sources, remote, beside, store));
        let html = html.transpose()?;
        let mut reporters: Vec<Box<dyn Reporter>> = Vec::new();
        if let Some(path) = &self.junit {
            let file = ReportFile::create(path)?;
            // Two names of a file that was not there can only now be seen to be one.
            self.require_two_files().inspect_err(|_| drop(path.canonicalize().and_then(fs::remove_file)))?;
            reporters.push(Box::new(Junit::new(file, sources)));
        }
        if let Some(path) = &self.json {
            reporters.push(Box::new(Json::new(ReportFile::create(path)?, table, sources)));
        }
        if let Some(html) = html {
            settings.recording = Recording::Views;
            settings.keeper = Some(store);
            reporters.push(Box::new(html));
        }
        if let Some(annotations) = Annotations::if_wanted(sources) {
            reporters.push(Box::new(annotations));
        }
        Ok(reporters)
    }
}
