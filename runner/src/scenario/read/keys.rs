//! Reads one key of a file on its own, as it is typed at a prompt.

use std::sync::Arc;

use dune_engine::{Deal, Faction, Set, Start};

use super::reader::Reader;
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::TextFile,
        yaml::{self, Content, MapEntry},
    },
    scenario::format::{Shape, file::DEAL},
    sources::Sources,
};

/// Reads `start: {...}`, which must name one game.
///
/// # Errors
/// Every mistake in it.
pub fn parse_start(file: &Arc<TextFile>, sources: &Sources) -> Result<Start, Vec<Diagnostic>> {
    read_key(Reader::new(file, sources), |reader, entry| match reader.opening(entry)? {
        opening if opening.games.len() == 1 => Some(opening.start),
        _ => reader.fail(entry.key_span, "one game is played at a time", "name `basic` or `advanced`".to_owned()),
    })
}

/// Reads `deal: {...}`.
///
/// # Errors
/// Every mistake in it.
pub fn parse_deal(file: &Arc<TextFile>, seated: Set<Faction>, sources: &Sources) -> Result<Deal, Vec<Diagnostic>> {
    let reader = Reader { seated: Some(seated), ..Reader::new(file, sources) };
    read_key(reader, |reader, entry| reader.typed(&entry.value, &Shape::Map(&DEAL)))
}

pub(super) fn read_key<T>(
    mut reader: Reader,
    read: impl FnOnce(&mut Reader, &MapEntry) -> Option<T>,
) -> Result<T, Vec<Diagnostic>> {
    let root = yaml::parse(reader.file).map_err(|diagnostic| vec![diagnostic])?;
    let value = match &root.content {
        Content::Map(entries) if let [entry] = &entries[..] => read(&mut reader, entry),
        _ => reader.fail(root.span, "expected one key, then a colon, a space and its value", None),
    };
    value.filter(|_| reader.diagnostics.is_empty()).ok_or(reader.diagnostics)
}
