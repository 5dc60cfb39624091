//! The options of `run` that ask for reports.

use std::path::PathBuf;

use crate::{
    input::diagnostic::Diagnostic,
    report::{Reporter, annotations::Annotations, html::Html, json::Json, junit::Junit, output::ReportFile},
    run::player::{Recording, Settings},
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
}

impl ReportArgs {
    /// Creates the reporters that were asked for, and changes `settings` to record what they need.
    ///
    /// # Errors
    /// A report cannot be written where it was asked for.
    pub fn open<'a>(
        &self,
        sources: &'a Sources,
        settings: &mut Settings,
    ) -> Result<Vec<Box<dyn Reporter + 'a>>, Diagnostic> {
        if self.junit.is_some() && self.junit == self.json {
            return Err(Diagnostic::new("--junit and --json name the same file"));
        }
        let mut reporters: Vec<Box<dyn Reporter>> = Vec::new();
        if let Some(path) = &self.junit {
            reporters.push(Box::new(Junit::new(ReportFile::create(path)?, sources)));
        }
        if let Some(path) = &self.json {
            reporters.push(Box::new(Json::new(ReportFile::create(path)?, sources)));
        }
        if let Some(folder) = &self.html {
            settings.recording = Recording::StepViews;
            reporters.push(Box::new(Html::new(folder, sources, settings.engine.names_rules())?));
        }
        if let Some(annotations) = Annotations::if_wanted(sources) {
            reporters.push(Box::new(annotations));
        }
        Ok(reporters)
    }
}
