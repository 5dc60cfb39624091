//! Lays out lists and labels in columns.

use crate::report::style::{FAINT, paint};

/// The items with commas between them, on as few lines of `width` as hold them unbroken.
pub fn filled(items: impl IntoIterator<Item = impl ToString>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items.into_iter().map(|item| item.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() + 3 <= width => *line += &format!(", {item}"),
            Some(line) => {
                line.push(',');
                lines.push(item);
            }
            None => lines.push(item),
        }
    }
    lines
}

/// The lines in a column, with the label beside the first.
pub fn labelled(label: &str, lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("  {}{line}", paint(FAINT, format!("{label:11}"))))
}
