//! Changing a file that a person wrote. Only the bytes that must change do, so comments and layout stay.

mod disk;
mod entries;
pub mod expected;
pub mod grades;
pub mod pages;
pub mod reviews;
pub mod shared_values;

use std::sync::Arc;

pub use disk::{create, replace, replace_or_create};

use crate::input::{
    text::{Span, TextFile},
    yaml::{self, Content, Node},
};

/// Each attempt at a rewrite reads the whole file again. So that the time grows no faster than the file, there are only
/// so many: this number, or as many as read [`BYTES_TO_REREAD`] if that is more.
const LEAST_ATTEMPTS: usize = 40;
const BYTES_TO_REREAD: usize = 4 << 20;

/// New text for a range of bytes.
#[derive(Clone, Debug)]
pub struct TextEdit {
    pub span: Span,
    pub text: String,
}

/// Edits that belong together, with the keys and values whose meaning they are meant to change.
#[derive(Clone, Debug)]
pub struct Change {
    pub targets: Vec<Span>,
    pub edits: Vec<TextEdit>,
}

/// A file after those of the requested changes that were safe to make.
pub struct Rewritten {
    pub file: Arc<TextFile>,
    /// The indices of the changes that were made.
    pub made: Vec<usize>,
}

/// Makes the changes that leave every other value of the file as it was, and whose result `sound` accepts.
///
/// All are tried at once, and then by halves, which is quick only if few must be left out. Those that remain untried
/// after the last attempt are left out too.
pub fn rewrite(
    file: &Arc<TextFile>,
    root: &Node,
    changes: &[Change],
    sound: impl Fn(&Arc<TextFile>, &[usize]) -> bool,
) -> Rewritten {
    let mut rewritten = Rewritten { file: file.clone(), made: Vec::new() };
    let mut batches = Vec::from_iter((!changes.is_empty()).then_some(0..changes.len()));
    for _ in 0..LEAST_ATTEMPTS.max(BYTES_TO_REREAD / file.text.len().max(1)) {
        let Some(batch) = batches.pop() else { break };
        let made: Vec<usize> = rewritten.made.iter().copied().chain(batch.clone()).collect();
        let chosen = || made.iter().map(|&index| &changes[index]);
        let mut targets: Vec<Span> = chosen().flat_map(|change| change.targets.iter().copied()).collect();
        targets.sort_by_key(bounds);
        let is_safe = |new: &Arc<TextFile>| {
            yaml::parse(new).is_ok_and(|new_root| alike(root, &new_root, &targets)) && sound(new, &made)
        };
        match edited(file, chosen().flat_map(|change| &change.edits).collect()).filter(is_safe) {
            Some(file) => rewritten = Rewritten { file, made },
            None if batch.len() > 1 => {
                let middle = batch.start.midpoint(batch.end);
                batches.extend([middle..batch.end, batch.start..middle]);
            }
            None => {}
        }
    }
    rewritten
}

fn bounds(span: &Span) -> (usize, usize) {
    (span.range().start, span.range().end)
}

/// The file with the edits made. None if two edits overlap.
fn edited(file: &TextFile, mut edits: Vec<&TextEdit>) -> Option<Arc<TextFile>> {
    edits.sort_by_key(|edit| bounds(&edit.span));
    let (mut text, mut copied) = (String::new(), 0);
    for edit in edits {
        text += file.text.get(copied..edit.span.range().start)?;
        text += &edit.text;
        copied = edit.span.range().end;
    }
    Some(TextFile::new(&file.path, text + file.text.get(copied..)?))
}

/// Whether two trees hold the same, apart from what the old one has at the sorted `targets`.
fn alike(old: &Node, new: &Node, targets: &[Span]) -> bool {
    let is_target = |span: Span| targets.binary_search_by_key(&bounds(&span), bounds).is_ok();
    match (&old.content, &new.content) {
        _ if is_target(old.span) => true,
        (Content::Empty, Content::Empty) => true,
        (Content::Text(old), Content::Text(new)) => old == new,
        (Content::List(old), Content::List(new)) => {
            old.len() == new.len() && old.iter().zip(new.iter()).all(|(old, new)| alike(old, new, targets))
        }
        (Content::Map(old), Content::Map(new)) => {
            old.len() == new.len()
                && old.iter().zip(new.iter()).all(|(old, new)| {
                    is_target(old.key_span) || (old.key == new.key && alike(&old.value, &new.value, targets))
                })
        }
        _ => false,
    }
}
