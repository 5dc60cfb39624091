//! What is wrong with a file or a call, as opposed to a rule that failed.

use std::{fmt, path::Path, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::text::{Span, TextFile, printable};

/// For a line longer than this many bytes, a diagnostic gives the position but does not quote the line.
const LONGEST_QUOTED_LINE: usize = 4000;

/// One mistake: what is wrong, where, and what to try.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub message: String,
    pub place: Option<(Arc<TextFile>, Span)>,
    pub help: Option<String>,
}

impl Diagnostic {
    /// A mistake that has no place in a file, such as a missing path.
    pub fn new(message: impl Into<String>) -> Diagnostic {
        Diagnostic { message: message.into(), place: None, help: None }
    }

    pub fn at(file: &Arc<TextFile>, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { place: Some((file.clone(), span)), ..Diagnostic::new(message) }
    }

    pub fn unreadable(path: &Path, cause: &std::io::Error) -> Diagnostic {
        Diagnostic::new(format!("cannot read {}: {cause}", path.display()))
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Diagnostic {
        Diagnostic { help: help.into(), ..self }
    }

    /// The diagnostic in colour, with the line at fault quoted. `anstream` strips the colour where it is not wanted.
    pub fn render(&self, level: Level<'static>) -> String {
        let mut group = Group::with_title(level.primary_title(printable(&self.message)));
        if let Some((file, span)) = &self.place {
            let path = printable(&file.path.to_string_lossy()).into_owned();
            let line = file.line_around(*span);
            let text = file.slice(line);
            let within = |offset: usize| text.floor_char_boundary(offset.saturating_sub(line.range().start));
            group = if text.len() > LONGEST_QUOTED_LINE || text.contains(|c: char| c.is_control() && c != '\t') {
                group.element(Origin::path(path).line(file.line(*span)).char_column(file.column(*span)))
            } else {
                let word = AnnotationKind::Primary.span(within(span.range().start)..within(span.range().end));
                group.element(Snippet::source(text).path(path).line_start(file.line(*span)).annotation(word))
            };
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        Renderer::styled().render(&[group])
    }
}

/// `path:line: message (help)`, on one line.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((file, span)) = &self.place {
            write!(f, "{}: ", file.place(*span))?;
        }
        f.write_str(&printable(&self.message))?;
        self.help.iter().try_for_each(|help| write!(f, " ({})", printable(help)))
    }
}

impl std::error::Error for Diagnostic {}
