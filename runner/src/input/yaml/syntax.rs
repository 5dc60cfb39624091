//! The parser, and its errors put in the words of their likely cause.

use std::sync::Arc;

use serde_saphyr::granit_parser::{ErrorKind, Options, Parser, ScanError, StrInput};

use super::{lookalikes::Lookalike, marks};
use crate::input::{
    diagnostic::Diagnostic,
    limits,
    text::{Span, TextFile, unmarked},
};

pub(super) fn events(text: &str) -> Parser<'_, StrInput<'_>> {
    let mut options = Options::default();
    options.set_emit_comments(false);
    options.emit_anchor_events = true;
    (options.flow_nesting_limit, options.block_nesting_limit) = (limits::NESTING, limits::NESTING);
    Parser::new_from_str_with_options(text, options)
}

pub(super) fn too_deep(file: &Arc<TextFile>, span: Span) -> Diagnostic {
    Diagnostic::at(file, span, format!("lists and maps are nested deeper than the limit of {}", limits::NESTING))
}

pub(super) fn diagnostic(file: &Arc<TextFile>, error: &ScanError) -> Diagnostic {
    let offset = error.marker().byte_offset().unwrap_or_default().min(file.text.len());
    let span = Span::new(offset..offset);
    let line = file.line_around(span);
    let cause = tab(file, line).or_else(|| fence(file, line)).or_else(|| lookalike_behind(file, file.line(line)));
    if let Some(cause) = cause.or_else(|| marks::leading_mark(file, span)) {
        return cause;
    }
    let help = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep(file, span),
        ErrorKind::MappingValueNotAllowed => Some(
            "put text that holds `: ` in quotes; a verb with `refused` under it needs its colon, as in `guild done:`",
        ),
        ErrorKind::FlowMappingValueAdjacentCollection => Some("put a space after the colon"),
        ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry => {
            let before = file.slice(Span::new(line.range().start..offset)).trim_end();
            Some(match before.ends_with([']', '}', '"', '\'']) {
                true => "text that starts with a bracket or a quotation mark needs quotes around all of it",
                false => "check that this line is indented like its neighbours",
            })
        }
        _ => None,
    };
    Diagnostic::at(file, span, format!("this is not valid YAML: {}", error.info())).help(help.map(str::to_owned))
}

fn tab(file: &Arc<TextFile>, line: Span) -> Option<Diagnostic> {
    let indentation = file.slice(line).split(|c: char| !c.is_whitespace()).next()?;
    let tab = line.range().start + indentation.find('\t')?;
    let help = "YAML is indented with spaces only".to_owned();
    Some(Diagnostic::at(file, Span::new(tab..tab + 1), "a tab indents this line").help(help))
}

/// A Markdown fence at the top of the file, or on this line.
fn fence(file: &Arc<TextFile>, line: Span) -> Option<Diagnostic> {
    let is_fence =
        |line: &Span| ["```", "~~~"].iter().any(|it| unmarked(file.slice(*line)).trim_start().starts_with(it));
    let top = file.text.len() - unmarked(&file.text).trim_start().len();
    let fence = [file.line_around(Span::new(top..top)), line].into_iter().find(is_fence)?;
    let help = "remove the fences above and below the text".to_owned();
    Some(Diagnostic::at(file, fence, "this line is a Markdown fence, not YAML").help(help))
}

/// The lookalike that caused a syntax error on the line with this number. It must be on or above that line, and
/// replacing those of its kind must get the parser past the line.
fn lookalike_behind(file: &Arc<TextFile>, number: usize) -> Option<Diagnostic> {
    Lookalike::ALL.into_iter().find_map(|kind| {
        let line = file.lines().take(number).filter(|&line| kind.is_in(file.slice(line))).last()?;
        let mended: String = file.lines().map(|line| kind.mended(file.slice(line)) + "\n").collect();
        let error = events(&mended).find_map(Result::err);
        error.is_none_or(|error| error.marker().line() > number).then(|| kind.diagnostic(file, line))?
    })
}
