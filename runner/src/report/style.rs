//! Colour, and the one way to standard output and standard error.
//! `anstream` drops the colour off a terminal and under NO_COLOR.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use annotate_snippets::Level;
use anstyle::{AnsiColor, Style};

use super::workflow;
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

/// Why standard output first could not be written.
static OUTPUT_ERROR: OnceLock<io::Error> = OnceLock::new();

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

/// Prints lines on standard output as they are, whatever the terminal's width.
pub fn say_verbatim(text: impl Display) {
    say_unguarded(&workflow::paused(&text.to_string()));
}

/// Prints lines that GitHub Actions is meant to obey. If printing fails the command goes on, so that it still ends with
/// its exit code and its reports.
pub(super) fn say_unguarded(text: &str) {
    if let Err(cause) = writeln!(anstream::stdout().lock(), "{text}") {
        OUTPUT_ERROR.get_or_init(|| cause);
    }
}

/// Checks that all that was said has been written, or that its reader had stopped reading, as `head` does.
///
/// # Errors
/// Some of it was lost, as on a full disk.
pub fn check_output() -> Result<(), Diagnostic> {
    match OUTPUT_ERROR.get().filter(|cause| cause.kind() != ErrorKind::BrokenPipe) {
        Some(cause) => Err(Diagnostic::new(format!("cannot write to standard output: {cause}"))),
        None => Ok(()),
    }
}

/// Prints lines on standard error.
pub fn warn(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{}", workflow::escaped(&text.to_string()));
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
