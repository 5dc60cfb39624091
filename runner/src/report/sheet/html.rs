//! A sheet in HTML, laid out for paper: as one file, or within a page of the report.

use std::{collections::BTreeSet, io};

use askama::Template;
use dune_engine::{Question, Ruling};

use super::{Choice, Entry, Sheet};
use crate::{input::diagnostic::Diagnostic, report::output::ReportFile, run::coverage::Grade};

#[derive(Template)]
#[template(path = "sheet.html")]
struct SheetFile<'a> {
    body: SheetBody<'a>,
}

/// All that a sheet shows. Its page must include `sheet.css`.
#[derive(Template)]
#[template(path = "sheet_body.html")]
pub struct SheetBody<'a> {
    pub sheet: &'a Sheet,
    pub links: Option<&'a dyn SheetLinks>,
}

/// Where a sheet leads, if it is a part of the report.
pub trait SheetLinks {
    fn question(&self, question: Question) -> String;

    /// The address of the case that shows this option, if the report has it.
    fn scenario(&self, ruling: Ruling) -> Option<String>;
}

impl SheetBody<'_> {
    /// The grades that its pages have.
    fn grades(&self) -> BTreeSet<Grade> {
        self.sheet.topics.iter().flat_map(|topic| &topic.entries).flat_map(|entry| &entry.grades).copied().collect()
    }

    fn question_link(&self, entry: &Entry) -> Option<String> {
        Some(self.links?.question(entry.id))
    }

    fn scenario_link(&self, choice: &Choice) -> Option<String> {
        self.links?.scenario(choice.ruling)
    }
}

impl askama::filters::HtmlSafe for SheetBody<'_> {}

impl Sheet {
    pub fn title(&self) -> &str {
        &self.title
    }

    /// # Errors
    /// The write failed.
    pub fn write_html(&self, output: &mut ReportFile) -> Result<(), Diagnostic> {
        let page = SheetFile { body: SheetBody { sheet: self, links: None } }.render().map_err(io::Error::other);
        output.write(|file| writeln!(file, "{}", page?))
    }
}
