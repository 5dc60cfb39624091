//! Colour, and printing that a closed pipe cannot break. `anstream` drops the colour off a terminal and under NO_COLOR.

use std::{
    fmt::Display,
    io::Write,
    sync::atomic::{AtomicUsize, Ordering},
};

use annotate_snippets::Level;
use anstyle::{AnsiColor, Style};

use crate::input::{
    diagnostic::Diagnostic,
    text::{joined, printable},
};

pub const BAD: Style = AnsiColor::Red.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const PLACE: Style = AnsiColor::Cyan.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// The width of text in a pipe or a report, and the greatest width on a terminal.
const WIDEST: usize = 100;
/// The least width that is assumed of a terminal. With less, the labels would leave no room for the text beside them.
const NARROWEST: usize = 50;

/// The columns of the terminal to which the output is fitted, or 0.
static COLUMNS: AtomicUsize = AtomicUsize::new(0);

/// Fits all later text to the terminal as it is now, if standard output is one. A command that writes report files must
/// not call this, since the width would affect their text too.
pub fn fit_to_terminal() {
    let columns = console::Term::stdout().size_checked().map(|(_, columns)| usize::from(columns).max(NARROWEST));
    COLUMNS.store(columns.unwrap_or(0), Ordering::Relaxed);
}

/// The width to which text is filled.
pub fn width() -> usize {
    match COLUMNS.load(Ordering::Relaxed) {
        0 => WIDEST,
        columns => columns.min(WIDEST),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text without its colours.
pub fn unpainted(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Prints lines on standard output. Once fitted to a terminal, it breaks those that are too long between words.
pub fn say(text: impl Display) {
    match COLUMNS.load(Ordering::Relaxed) {
        0 => say_verbatim(text),
        columns => say_verbatim(joined(text.to_string().split('\n').map(|line| folded(line, columns)), "\n")),
    }
}

/// Wraps a line that may hold colour codes at `columns`, with the continuation lines indented.
fn folded(line: &str, columns: usize) -> String {
    let indentation = unpainted(line).chars().take_while(|&c| c == ' ').count() + 2;
    let (mut text, mut used) = (String::new(), 0);
    for word in line.split_inclusive(' ') {
        let length = unpainted(word).chars().count();
        if used > indentation && used + length - usize::from(word.ends_with(' ')) > columns {
            text = format!("{}\n{:indentation$}", text.trim_end(), "");
            used = indentation;
        }
        text += word;
        used += length;
    }
    text
}

/// Prints a line on standard output. If nobody reads it any more, the command still ends with its exit code.
pub fn say_verbatim(line: impl Display) {
    let _ = writeln!(anstream::stdout().lock(), "{line}");
}

/// Prints a line on standard error.
pub fn warn(line: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{line}");
}

/// Prints a mistake on standard error.
pub fn complain(diagnostic: &Diagnostic) {
    warn(diagnostic.render(Level::ERROR));
}

/// Breaks text into lines of at most `width` characters, where its words allow.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(printable) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            _ => lines.push(word.into_owned()),
        }
    }
    lines
}
