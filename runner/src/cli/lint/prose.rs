//! Free text of which YAML takes the end for a comment.

use std::sync::Arc;

use crate::input::{
    diagnostic::Diagnostic,
    text::{Span, TextFile, quoted, same_name},
    yaml::{Content, Node},
};

/// The keys whose values are free text.
const PROSE: [&str; 4] = ["title", "notes", "known-failure", "text"];

/// A warning for each text without quotes that goes on with a number such as `#12`, as in `known-failure: bug #12`.
pub fn cut_short(file: &Arc<TextFile>, node: &Node) -> Vec<Diagnostic> {
    if let Content::List(items) = &node.content {
        return items.iter().flat_map(|item| cut_short(file, item)).collect();
    }
    let warnings = node.entries().iter().flat_map(|entry| match entry.value.text() {
        Some(_) => Vec::from_iter(number_after(file, entry.value.span).and_then(|comment| {
            let key = PROSE.iter().find(|key| same_name(key, &entry.key))?;
            let message =
                format!("YAML takes {} for a comment, so `{key}` ends before it", quoted(file.slice(comment)));
            Some(
                Diagnostic::at(file, comment, message)
                    .help("put the text in quotes, or a space after the `#`".to_owned()),
            )
        })),
        None => cut_short(file, &entry.value),
    });
    warnings.collect()
}

/// The rest of the line, if it starts with `#` and a digit, one space after a value without quotes.
fn number_after(file: &TextFile, value: Span) -> Option<Span> {
    let end = value.range().end;
    let is_number = file.text.get(end..)?.strip_prefix(" #")?.starts_with(|c: char| c.is_ascii_digit());
    (is_number && !file.slice(value).starts_with(['"', '\'']))
        .then(|| Span::new(end + 1..file.line_around(Span::new(end..end)).range().end))
}
