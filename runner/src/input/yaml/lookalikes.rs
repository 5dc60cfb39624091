//! Characters that a word processor, a web page or another keyboard puts in place of YAML's own. To YAML they are
//! ordinary text, so its complaint, if it makes one, is about something else.

use std::sync::Arc;

use crate::input::{
    diagnostic::Diagnostic,
    text::{Span, TextFile, unmarked},
};

#[derive(Clone, Copy)]
pub(super) enum Lookalike {
    /// A false space, such as a no-break space, where YAML needs a real one.
    Space,
    /// Some other dash or a bullet at the start of a line, or a dash without its space.
    Dash,
    /// A full-width colon, comma or bracket.
    FullWidth,
    /// Curly quotes around a whole value.
    Quotes,
}

const BULLETS: &str = "‐‑‒–—―−－•◦▪■●○·∙‣⁃\u{f0b7}";
const OPENING_QUOTES: [char; 5] = ['“', '„', '«', '‘', '‚'];
const CLOSING_QUOTES: [char; 5] = ['”', '“', '»', '’', '‘'];
const USE_STRAIGHT_QUOTES: &str = "YAML does not take curly quotes for quotes: use straight ones, `\"`";

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{2060}')
}

fn is_false_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || is_invisible(c)
}

/// The ASCII character of which `c` is the full-width form.
fn narrow(c: char) -> Option<char> {
    match c {
        '、' => Some(','),
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')),
        _ => None,
    }
}

fn indentation(line: &str) -> usize {
    line.len() - unmarked(line).trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c)).len()
}

/// The offsets of the curly quotes that open and close a value, with each quote.
fn curly_quotes(line: &str) -> Option<[(usize, char); 2]> {
    let starts_value = |at: usize| line[..at].ends_with(": ") || at == indentation(line);
    let open = line.char_indices().find(|(_, c)| OPENING_QUOTES.contains(c)).filter(|&(at, _)| starts_value(at))?;
    let close = line.char_indices().rfind(|(_, c)| CLOSING_QUOTES.contains(c)).filter(|&(at, _)| at > open.0)?;
    let next = line[close.0 + close.1.len_utf8()..].trim_start().chars().next();
    next.is_none_or(|next| ",:]}#".contains(next)).then_some([open, close])
}

impl Lookalike {
    pub(super) const ALL: [Lookalike; 4] = [Lookalike::Space, Lookalike::Dash, Lookalike::FullWidth, Lookalike::Quotes];

    /// The first of this kind in a line, with its offset.
    fn find(self, line: &str) -> Option<(usize, char)> {
        let indentation = indentation(line);
        match self {
            Lookalike::Space => line.char_indices().filter(|&(_, c)| is_false_space(c)).find(|&(at, space)| {
                at < indentation
                    || line[..at].ends_with([':', '-', ']', '}', '"'])
                    || line[at + space.len_utf8()..].starts_with('#')
            }),
            Lookalike::Dash => {
                let mut chars = line[indentation..].chars();
                let (first, next) = (chars.next()?, chars.next()?);
                let is_it = match first {
                    '*' | '+' => next.is_whitespace(),
                    '-' => next.is_alphabetic(),
                    _ => BULLETS.contains(first),
                };
                is_it.then_some((indentation, first))
            }
            Lookalike::FullWidth => {
                let is_mark = |c: char| narrow(c).is_some_and(|c| ":,[]{}#".contains(c));
                let (at, mark) = line.char_indices().find(|&(_, c)| is_mark(c))?;
                let is_prose =
                    line[..at].contains(": ") && !line[..at].contains(['[', '{']) && !line[..at].ends_with(' ');
                (!is_prose).then_some((at, mark))
            }
            Lookalike::Quotes => curly_quotes(line).map(|[open, _]| open),
        }
    }

    pub(super) fn is_in(self, line: &str) -> bool {
        self.find(line).is_some()
    }

    /// The line with YAML's own characters in place of this kind, and of the false spaces that often come with it.
    pub(super) fn mended(self, line: &str) -> String {
        let around = |(at, c): (usize, char)| (&line[..at], &line[at + c.len_utf8()..]);
        let mended = match (self, self.find(line)) {
            (Lookalike::Dash, Some(dash)) => format!("{}- {}", around(dash).0, around(dash).1.trim_start()),
            (Lookalike::FullWidth, Some(_)) => {
                line.replace('：', ": ").chars().map(|c| narrow(c).unwrap_or(c)).collect()
            }
            (Lookalike::Quotes, _) if let Some([open, close]) = curly_quotes(line) => {
                format!("{}\"\"{}", around(open).0, around(close).1)
            }
            _ => line.to_owned(),
        };
        mended.replace(is_false_space, " ")
    }

    /// Reports the first of this kind in a line.
    pub(super) fn diagnostic(self, file: &Arc<TextFile>, line: Span) -> Option<Diagnostic> {
        let (at, c) = self.find(file.slice(line))?;
        Some(self.at(file, line.range().start + at, c))
    }

    fn at(self, file: &Arc<TextFile>, offset: usize, c: char) -> Diagnostic {
        let code = format!("U+{:04X}", u32::from(c));
        let (message, help) = match self {
            Lookalike::Space => {
                let name = match c {
                    '\u{a0}' | '\u{2007}' | '\u{202f}' => "no-break",
                    _ if is_invisible(c) => "zero-width",
                    _ => "typographic",
                };
                (
                    format!("this is a {name} space ({code}), which YAML does not take for a space"),
                    "text that is copied from a web page often has them: replace each with a plain space",
                )
            }
            Lookalike::Dash if c == '-' => ("the dash of a list needs a space after it".into(), "write `- `"),
            Lookalike::Dash => (
                format!("this is `{c}` ({code}), which YAML does not take for the dash of a list"),
                "start each item with a plain hyphen and a space, `- `",
            ),
            Lookalike::FullWidth => (full_width(c), "type the plain character, and a space after a colon"),
            Lookalike::Quotes => (format!("this is a curly quote ({code})"), USE_STRAIGHT_QUOTES),
        };
        Diagnostic::at(file, Span::new(offset..offset + c.len_utf8()), message).help(help.to_owned())
    }
}

fn full_width(c: char) -> String {
    format!("`{c}` is a full-width character (U+{:04X}), not `{}`", u32::from(c), narrow(c).unwrap_or(c))
}

/// Refuses unquoted text that has taken in a comment, because the space before the `#` is a false one. A no-break space
/// before `#1` is good typography, and no comment.
pub(super) fn check_comment(file: &Arc<TextFile>, unquoted: Span) -> Result<(), Diagnostic> {
    let text = file.slice(unquoted);
    let hashes = text.match_indices('#').filter(|&(at, _)| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
    match hashes.filter_map(|(at, _)| text[..at].char_indices().next_back()).find(|&(_, c)| is_false_space(c)) {
        Some((at, space)) => Err(Lookalike::Space.at(file, unquoted.range().start + at, space)),
        None => Ok(()),
    }
}

/// The false space or dash that has become part of the word at `span`, or has moved it to another map.
pub(super) fn cause_on_line(file: &Arc<TextFile>, span: Span) -> Option<Diagnostic> {
    let line = file.line_around(span);
    let (text, start) = (file.slice(line), line.range().start);
    let before_comment = Span::new(start..start + text.find(" #").unwrap_or(text.len()));
    // A dash can also begin the name of a branch, and then explains nothing later on its line.
    let is_first_word = span.range().start <= start + indentation(text);
    let dash = || Lookalike::Dash.diagnostic(file, line).filter(|_| is_first_word);
    Lookalike::Space.diagnostic(file, before_comment).or_else(dash)
}

/// A mistake in valid YAML, with any lookalike that explains it. A false space or dash is reported in its place. Any other
/// is named in the help, if it is in the word that the mistake quotes.
pub fn with_cause(mistake: Diagnostic) -> Diagnostic {
    if let Some(cause) = mistake.place.as_ref().and_then(|(file, span)| cause_on_line(file, *span)) {
        return cause;
    }
    let cause = mistake.message.chars().find_map(|c| match c {
        '“' | '”' | '„' | '‘' => Some(USE_STRAIGHT_QUOTES.to_owned()),
        _ if is_invisible(c) => Some(format!("it holds a zero-width space (U+{:04X}): type it again", u32::from(c))),
        _ => narrow(c).map(|_| full_width(c)),
    });
    let help = match (cause, mistake.help.clone()) {
        (Some(cause), Some(help)) => Some(format!("{cause}; {help}")),
        (cause, help) => cause.or(help),
    };
    mistake.help(help)
}
