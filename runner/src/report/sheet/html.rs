//! A sheet as one HTML file, laid out for paper.

use std::io;

use askama::Template;

use super::Sheet;
use crate::{input::diagnostic::Diagnostic, report::output::ReportFile};

#[derive(Template)]
#[template(path = "sheet.html")]
struct SheetPage<'a> {
    sheet: &'a Sheet,
}

impl Sheet {
    /// # Errors
    /// The write failed.
    pub fn write_html(&self, output: &mut ReportFile) -> Result<(), Diagnostic> {
        let page = SheetPage { sheet: self }.render().map_err(io::Error::other);
        output.write(|file| writeln!(file, "{}", page?))
    }
}
