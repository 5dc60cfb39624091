//! Shows how two texts differ: word by word for a value, and as a unified diff for a file.

use anstyle::Style;
use similar::{
    ChangeTag, DiffOp, DiffableStr,
    algorithms::{Capture, Compact, Replace, myers},
    group_diff_ops,
    udiff::UnifiedHunkHeader,
};

use super::style::{BAD, GOOD, PLACE, STRONG, paint};
use crate::input::text::{TextFile, printable};

/// How many unchanged lines are shown on each side of a change.
const CONTEXT_LINES: usize = 2;

/// The edits that turn `old` into `new`.
///
/// `similar::TextDiff` gives the same, but it chooses its algorithm at run time. Using it would compile all of them
/// into this crate, several times over.
fn edits(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut edits = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut edits, old, 0..old.len(), new, 0..new.len());
    edits.into_inner().into_inner().into_ops()
}

/// The old text in red and the new one in green, each with the words that the other lacks in bold.
pub fn by_words(old: &str, new: &str) -> [String; 2] {
    let [old, new] = [old, new].map(|text| text.split_inclusive([' ', ',', '[', '{']).collect::<Vec<_>>());
    let edits = edits(&old, &new);
    let side = |style: Style, other: ChangeTag| {
        let words = edits.iter().flat_map(|edit| edit.iter_changes(&old, &new)).filter(|word| word.tag() != other);
        words
            .map(|word| paint(if word.tag() == ChangeTag::Equal { style } else { style.bold() }, word.value()))
            .collect()
    };
    [side(BAD, ChangeTag::Insert), side(GOOD, ChangeTag::Delete)]
}

/// A unified diff of two versions of a file, in colour and safe to show.
pub fn unified(old: &TextFile, new: &TextFile) -> String {
    let path = old.path.to_string_lossy();
    let mut shown = paint(STRONG, format!("--- {0}\n+++ {0}", printable(&path))) + "\n";
    let [old, new] = [old, new].map(|file| file.text.tokenize_lines());
    for hunk in group_diff_ops(edits(&old, &new), CONTEXT_LINES) {
        shown += &(paint(PLACE, UnifiedHunkHeader::new(&hunk)) + "\n");
        for change in hunk.iter().flat_map(|edit| edit.iter_changes(&old, &new)) {
            let line = printable(change.value().trim_end_matches(['\r', '\n']));
            shown += &match change.tag() {
                ChangeTag::Delete => paint(BAD, format!("-{line}")),
                ChangeTag::Insert => paint(GOOD, format!("+{line}")),
                ChangeTag::Equal => format!(" {line}"),
            };
            shown.push('\n');
        }
    }
    shown
}
