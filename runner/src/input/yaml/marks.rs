//! The characters that YAML takes for marks of its own, where a person may mean them as part of a value: the `!=` of
//! `!= 3` is a tag, and the comma of `{dial: 0,5}` starts a key. None of them may be dropped silently.

use std::sync::Arc;

use serde_saphyr::granit_parser::{Event, ScalarStyle, Tag};

use super::node::MapEntry;
use crate::input::{
    diagnostic::Diagnostic,
    text::{ONLY_EQUALITY, Span, TextFile, lines, quoted},
};

/// What `!!` stands for at the start of a tag.
const STANDARD_TAGS: &str = "tag:yaml.org,2002:";
const NULLS: [&str; 5] = ["", "~", "null", "Null", "NULL"];

/// The comment of a line that has no quoted text.
pub fn comment(line: &str) -> Option<&str> {
    let starts_one = |&(offset, _): &(usize, &str)| offset == 0 || line[..offset].ends_with([' ', '\t']);
    line.match_indices('#').find(starts_one).map(|(offset, _)| line[offset..].trim_end())
}

/// Reports that YAML takes the word at `span` for one of its marks, such as "a tag".
pub(super) fn taken_for(file: &Arc<TextFile>, span: Span, mark: &str) -> Diagnostic {
    let word = file.slice(span);
    let first = word.chars().next().unwrap_or_default();
    let help = match first {
        '!' | '>' => format!("{ONLY_EQUALITY}; text that starts with `{first}` needs quotes"),
        '*' => "an alias needs an anchor of its name above it; text that starts with `*` needs quotes".to_owned(),
        _ => format!("text that starts with `{first}` needs quotes"),
    };
    Diagnostic::at(file, span, format!("YAML takes {} for {mark}, not for part of a value", quoted(word))).help(help)
}

/// The cause of a syntax error at a word that starts with one of YAML's marks, or on a line that starts with a tag.
pub(super) fn leading_mark(file: &Arc<TextFile>, error: Span) -> Option<Diagnostic> {
    let line = file.line_around(error).range();
    let item = file.text[line.clone()].trim_start_matches([' ', '-']);
    let start =
        if item.starts_with('!') && !item.starts_with("!!") { line.end - item.len() } else { error.range().start };
    let word = file.text.get(start..line.end)?.split([' ', '\t', ',', ']', '}']).next()?;
    let mark = match word.chars().next()? {
        '!' => "a tag",
        '&' => "an anchor",
        '*' => "an alias",
        '>' | '|' => "the start of a block of text",
        '?' => "the start of a key",
        '@' | '`' | '%' => "a mark of its own",
        _ => return None,
    };
    let begins_value = file.text[line.start..start].trim_end().chars().next_back().is_none_or(|c| ":-,[{".contains(c));
    begins_value.then(|| taken_for(file, Span::new(start..start + word.len()), mark))
}

/// Refuses a tag, unless it is a standard one that says what the value is read as anyway. YAML libraries write those.
pub(super) fn check_tag(file: &Arc<TextFile>, event: &Event, span: Span) -> Result<(), Diagnostic> {
    let Some(tag) = event.tag() else { return Ok(()) };
    let Some(name) = tag.suffix_in_namespace(STANDARD_TAGS) else { return Err(taken_for(file, span, "a tag")) };
    let changes_nothing = match (event, &*name) {
        (Event::MappingStart { .. }, "map") => true,
        (Event::SequenceStart { .. }, "seq" | "omap" | "pairs" | "python/tuple") => true,
        (Event::Scalar { value, .. }, name) => match name {
            "str" | "python/str" | "python/unicode" | "timestamp" => true,
            "int" | "python/long" => value.parse::<i128>().is_ok(),
            "float" => value.parse::<f64>().is_ok(),
            "bool" => ["true", "false", "yes", "no", "on", "off"].iter().any(|it| it.eq_ignore_ascii_case(value)),
            "null" => NULLS.contains(&&**value),
            "merge" => value == "<<",
            _ => false,
        },
        _ => false,
    };
    let message = || format!("the YAML tag {} would change what this value means", quoted(file.slice(span)));
    let help = "remove the tag, and write the value as it is meant";
    if changes_nothing { Ok(()) } else { Err(Diagnostic::at(file, span, message()).help(help.to_owned())) }
}

/// Whether a scalar, whose tag has been checked, stands for no value.
pub(super) fn is_null(value: &str, style: ScalarStyle, tag: Option<&Tag>) -> bool {
    match tag {
        Some(tag) => tag.is_yaml_core_schema_tag("null"),
        None => matches!(style, ScalarStyle::Plain { .. }) && NULLS.contains(&value),
    }
}

/// The place of a block of text, from its `|` or `>` to its last word. The parser gives only the place of its `content`.
/// No other value lies between `from` and the block.
///
/// # Errors
/// It is empty and starts like `>3`, which is a comparison to anyone but YAML.
pub(super) fn block_of_text(file: &Arc<TextFile>, from: usize, content: Span, text: &str) -> Result<Span, Diagnostic> {
    let rest = file.text.get(from..).unwrap_or_default();
    let header = lines(rest).find_map(|(mut offset, line)| {
        for word in line.split([' ', '\t']).take_while(|word| !word.starts_with('#')) {
            if word.starts_with(['|', '>']) {
                return Some(Span::new(from + offset..from + offset + word.len()));
            }
            offset += word.len() + 1;
        }
        None
    });
    let Some(header) = header else { return Ok(content) };
    if !text.trim().is_empty() {
        let start = content.range().start;
        return Ok(header.to(Span::new(start..start + file.slice(content).trim_end().len())));
    }
    match file.slice(header).contains(|c: char| c.is_ascii_digit()) {
        true => Err(taken_for(file, header, "the start of a block of text")),
        false => Ok(header),
    }
}

/// The mistake in a number that is written with a comma, as `0,5` or `1,000`. None for any other text.
pub fn comma_in_number(file: &Arc<TextFile>, span: Span) -> Option<Diagnostic> {
    let text = file.slice(span).trim_matches(['"', '\'']);
    let groups: Vec<&str> = text.split(',').map(str::trim).collect();
    let help = match groups[..] {
        _ if !groups.iter().all(|group| is_digits(group)) => return None,
        [] | [_] => return None,
        [_, ref rest @ ..] if rest.iter().all(|group| group.len() == 3) => {
            format!("write {}", quoted(&groups.concat()))
        }
        [whole, part @ ("0" | "5" | "50")] => {
            format!("write {}; a list of numbers goes in `[ ]`", quoted(&format!("{whole}.{part}")))
        }
        _ => "a fraction has a point, as in `0.5`; a list of numbers goes in `[ ]`".to_owned(),
    };
    Some(Diagnostic::at(file, span, format!("the number {} is written with a comma", quoted(text))).help(help))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Refuses two entries of a map that are one number, cut in two at its comma.
pub(super) fn check_comma(file: &Arc<TextFile>, first: &MapEntry, next: &MapEntry) -> Result<(), Diagnostic> {
    let is_rest = next.value.is_empty() && is_digits(&next.key);
    is_rest.then(|| comma_in_number(file, first.value.span.to(next.key_span))).flatten().map_or(Ok(()), Err)
}
