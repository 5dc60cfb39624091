//! Reads `reach`: a position that is named, and not played to.

use std::sync::Arc;

use dune_engine::{Faction, Set};

use super::{
    keys::read_key,
    reader::{Fields, Reader},
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::TextFile,
        yaml::{MapEntry, Node},
    },
    scenario::{
        format::file::REACH,
        model::{NamedPosition, StepKind},
    },
    sources::Sources,
};

/// Reads `reach: {...}`, as it is typed at a prompt.
///
/// # Errors
/// Every mistake in it.
pub fn parse_reach(
    file: &Arc<TextFile>,
    seated: Set<Faction>,
    sources: &Sources,
) -> Result<NamedPosition, Vec<Diagnostic>> {
    read_key(Reader { seated: Some(seated), ..Reader::new(file, sources) }, |reader, entry| reader.position(entry))
}

impl Reader<'_> {
    /// The position of a file that is given to `dune-rules reach`.
    pub(super) fn position_in(&mut self, root: &Node, fields: &Fields) -> Option<NamedPosition> {
        if let Some(branches) = fields.entry("branches") {
            let help = "write the branches in a file that goes on `from` the opening".to_owned();
            self.note(branches.key_span, "a file with `reach` has no branches", help);
        }
        let outdented = root.entries().iter().filter(|entry| REACH.field(&entry.key).is_some());
        for MapEntry { key_span, .. } in outdented {
            let unknown =
                self.diagnostics.iter_mut().find(|it| it.place.as_ref().is_some_and(|(_, span)| span == key_span));
            unknown.into_iter().for_each(|it| it.help = Some("indent it under `reach`".into()));
        }
        match fields.entry("reach") {
            Some(entry) => self.position(entry),
            // A misspelt or misplaced `reach` has been reported as an unknown key.
            None if !self.diagnostics.is_empty() => None,
            None => {
                let help = "add `reach: {until: revival, expect: {emperor: {leaders: []}}}`".to_owned();
                self.fail(root.span, "this file names no position to reach", help)
            }
        }
    }

    /// Notes `reach` as a mistake in a file that is read as a scenario.
    pub(super) fn refuse_position(&mut self, fields: &Fields) {
        if let Some(entry) = fields.entry("reach") {
            let help = "`dune-rules reach FILE --out OPENING` writes the scenario that plays to it".to_owned();
            self.note(entry.key_span, "this file names a position, and has no way there yet", help);
        }
    }

    fn position(&mut self, entry: &MapEntry) -> Option<NamedPosition> {
        let before = self.diagnostics.len();
        let mut position = NamedPosition::default();
        for (field, part) in self.fields(&entry.value, &REACH)?.0 {
            match self.direction(field, &part.value) {
                Some(StepKind::Until(until)) => position.until = Some(until),
                Some(StepKind::Expect(expected)) => position.expected = expected,
                _ => {}
            }
        }
        let (count, limit) = (position.expected.len(), limits::POSITION_VALUES);
        if self.diagnostics.len() > before {
            None
        } else if count > limit {
            self.fail(entry.key_span, format!("`reach` names {count} values, more than the limit of {limit}"), None)
        } else if count == 0 && position.until.is_none() {
            self.fail(entry.key_span, "`reach` needs `until`, `expect` or both", None)
        } else {
            Some(position)
        }
    }
}
