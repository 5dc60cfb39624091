//! What `play` and `reach` share in writing a scenario: its title and citations, and the play that shows
//! that the written text passes.

use std::path::Path;

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{Span, TextFile, joined},
    },
    report::failure::headline,
    run::{
        outcome::CaseVerdict,
        player::{self, Settings},
    },
    scenario::{
        self, Citation, RuleId,
        rewrite::pages::{Correction, correction},
    },
    sources::Sources,
};

/// The title of a scenario that is given none: the words of its file's name.
pub fn title_from_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ")
}

/// The line of `cites` for a rule, with its page if one is known.
pub fn citation(id: &RuleId, sources: &Sources) -> String {
    match correction(&Citation { rule: id.clone(), span: Span::default(), page: None, stale: false }, sources) {
        Some(Correction::Page(page)) => format!("- {id}: {page}"),
        _ => format!("- {id}"),
    }
}

/// Plays the text as a file at `path`, with the standing checks, and counts its cases.
///
/// # Errors
/// It is invalid, or a case fails.
pub fn check(text: &str, path: &Path, sources: &Sources) -> Result<usize, Diagnostic> {
    let parsed = scenario::parse(&TextFile::new(path, text), sources);
    let scenario = parsed.valid().map_err(|diagnostics| Diagnostic::new(joined(diagnostics, "; ")))?;
    let outcomes = player::play(&scenario, Settings { replays: false, ..Settings::default() }, |_| true)?;
    outcomes.iter().try_for_each(|outcome| match &outcome.verdict {
        CaseVerdict::Failed(it) => Err(Diagnostic::new(format!("the scenario would fail: {}", headline(&it.fault)))),
        _ => Ok(()),
    })?;
    Ok(outcomes.len())
}
