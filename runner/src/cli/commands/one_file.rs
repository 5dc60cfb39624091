//! What `explain` and `play` share: opening one file, choosing among its cases, and parsing `--as`.

use std::path::Path;

use dune_engine::Viewer;

use super::inputs;
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{joined, quoted, same_name, suggestion},
    },
    scenario::{
        self, Case, Scenario,
        format::views::{VIEWER, viewer_named},
    },
    sources::Sources,
};

/// # Errors
/// The scenario has mistakes.
pub fn open(path: &Path, sources: &Sources) -> Result<Scenario, Diagnostic> {
    scenario::load(path, sources).valid().map_err(inputs::last_mistake)
}

/// The cases whose branch or game has `text` in its name, or all cases if there is no `text`. If a name matches `text`
/// exactly, partial matches are left out.
pub fn cases(scenario: &Scenario, text: Option<&str>) -> Result<Vec<Case>, Diagnostic> {
    let Some(text) = text else { return Ok(scenario.cases().collect()) };
    let name = |case| scenario.case_suffix(case).trim_start_matches(':').to_owned();
    let exact: Vec<Case> = scenario.cases().filter(|&case| same_name(&name(case), text)).collect();
    let partly = scenario.cases().filter(|&case| name(case).to_lowercase().contains(&text.to_lowercase()));
    let found = if exact.is_empty() { partly.collect() } else { exact };
    if found.is_empty() {
        let help = match scenario.cases().count() {
            1 => "it has one case, so leave out `--case`".into(),
            _ => format!("its cases are {}", case_names(scenario)),
        };
        return Err(Diagnostic::new(format!("the file has no case {}", quoted(text))).help(help));
    }
    Ok(found)
}

pub fn case_names(scenario: &Scenario) -> String {
    joined(scenario.cases().map(|case| quoted(scenario.case_suffix(case).trim_start_matches(':'))), ", ")
}

/// Reads the value of `--as`.
pub fn viewer(word: &str) -> Result<Viewer, String> {
    viewer_named(word).ok_or_else(|| suggestion(word, VIEWER.words()).unwrap_or_default())
}
