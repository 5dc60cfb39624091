//! Colour, and printing that a closed pipe cannot break. `anstream` drops the colour off a terminal and under NO_COLOR.

use std::{fmt::Display, io::Write};

use annotate_snippets::Level;
use anstyle::{AnsiColor, Style};

use crate::mistake::Mistake;

pub const BAD: Style = AnsiColor::Red.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const PLACE: Style = AnsiColor::Cyan.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text without its colours.
pub fn unpainted(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Prints a line on standard output. If nobody reads it any more, the command still ends with its exit code.
pub fn say(line: impl Display) {
    let _ = writeln!(anstream::stdout().lock(), "{line}");
}

/// Prints a line on standard error.
pub fn warn(line: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

/// Prints a mistake on standard error.
pub fn complain(mistake: &Mistake) {
    warn(mistake.render(Level::ERROR));
}

/// Breaks text into lines of at most `width` characters, where its words allow.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(crate::text::printable) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            _ => lines.push(word.into_owned()),
        }
    }
    lines
}
