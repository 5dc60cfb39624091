//! Writes a new expected value in the layout of the old one.

use serde_json::{Value, json};

use super::{Change, TextEdit};
use crate::{
    input::{
        text::{LINE_ENDS, Span, TextFile, lines, same_name},
        yaml::{Content, MapEntry, Node, comment},
    },
    scenario::{
        format::{FORCE_KINDS, Shape},
        model::Expected,
        view::ViewValue,
        write,
    },
};

/// An item of a list or an entry of a map, as it is written.
struct WrittenPart {
    span: Span,
    text: String,
}

/// The change that makes the entry of `map` at `position` expect `actual`.
pub fn respell(
    file: &TextFile,
    map: &[MapEntry],
    position: usize,
    old: &Expected,
    actual: &ViewValue,
) -> Option<Change> {
    let entry = &map[position];
    if old.by_kind {
        return by_kind(file, map, entry, old, actual);
    }
    let whole = || vec![whole_value(file, entry, write::view_value(&old.path, actual))];
    let edits = parts(file, &entry.value, old, actual).unwrap_or_else(whole);
    Some(Change { targets: vec![entry.value.span], edits })
}

/// The change for forces that are written with a key for each kind, as `tanks.regular: 2` and `tanks.elite: 1`.
fn by_kind(file: &TextFile, map: &[MapEntry], first: &MapEntry, old: &Expected, actual: &ViewValue) -> Option<Change> {
    let (path, _) = first.key.rsplit_once('.')?;
    let kinds = map.iter().filter_map(|entry| {
        let (_, kind) = entry.key.rsplit_once('.').filter(|(own, _)| same_name(own, path))?;
        Some((entry, FORCE_KINDS.field(kind)?.key))
    });
    let kinds: Vec<(&MapEntry, &str)> = kinds.collect();
    let is_given = |kind: &String| kinds.iter().any(|(_, given)| given == kind);
    let counts = counts(&actual.0);
    if let Some(counts) = counts.as_ref().filter(|counts| counts.keys().all(is_given)) {
        let count = |kind: &str| counts.get(kind).map_or("0".into(), Value::to_string);
        let edits = kinds.iter().map(|(entry, kind)| TextEdit { span: entry.value.span, text: count(kind) }).collect();
        return Some(Change { targets: kinds.iter().map(|(entry, _)| entry.value.span).collect(), edits });
    }
    let key = TextEdit { span: first.key_span, text: path.to_owned() };
    let edits = vec![key, whole_value(file, first, write::view_value(&old.path, actual))];
    (kinds.len() == 1).then(|| Change { targets: vec![first.key_span], edits })
}

/// Forces as a map of the kinds that are there.
fn counts(forces: &Value) -> Option<serde_json::Map<String, Value>> {
    let forces = if forces.is_number() { json!({ "regular": forces }) } else { forces.clone() };
    Some(forces.as_object()?.clone().into_iter().filter(|(_, count)| *count != 0).collect())
}

/// Edits a list, or a map of forces, part by part. None if it is better written anew.
fn parts(file: &TextFile, node: &Node, old: &Expected, actual: &ViewValue) -> Option<Vec<TextEdit>> {
    let written = file.slice(node.span);
    let (old_parts, new_texts): (Vec<WrittenPart>, Vec<String>) = match (&node.content, &actual.0, old.path.shape()?) {
        _ if written.starts_with('*') => return None,
        (Content::List(items), Value::Array(new), shape) => {
            let part = |item: &Node| WrittenPart { span: item.span, text: item.text().unwrap_or_default().to_owned() };
            let item = shape.item()?;
            (items.iter().map(part).collect(), new.iter().map(|it| write::flow(it, item)).collect())
        }
        (Content::Map(entries), Value::Object(new), Shape::Forces) => {
            let text = |entry: &MapEntry| format!("{}: {}", entry.key, entry.value.text().unwrap_or_default());
            let part = |entry: &MapEntry| WrittenPart { span: entry.key_span.to(entry.value.span), text: text(entry) };
            let kinds = FORCE_KINDS.keys().filter_map(|kind| Some(format!("{kind}: {}", new.get(kind)?)));
            (entries.iter().map(part).collect(), kinds.collect())
        }
        _ => return None,
    };
    // Each part must be written here, not at an anchor, and on one line, not as a block of text.
    let within = |part: &WrittenPart| {
        node.span.range().contains(&part.span.range().start) && !file.slice(part.span).contains(LINE_ENDS)
    };
    let last = old_parts.last().filter(|_| !new_texts.is_empty() && old_parts.iter().all(within))?.span;
    let (texts, added) = assign(&old_parts, new_texts, old.path.is_ordered());
    let is_flow = written.starts_with(['[', '{']);
    if is_flow && texts.contains(&None) {
        let kept = old_parts.iter().zip(texts).filter_map(|(part, text)| Some(spelt(file, part, text?)));
        let inner = kept.collect::<Vec<_>>().join(", ");
        let text = if written.starts_with('[') { format!("[{inner}]") } else { format!("{{{inner}}}") };
        return (!written.contains(LINE_ENDS)).then(|| vec![TextEdit { span: node.span, text }]);
    }
    let edit = |(part, text): (&WrittenPart, Option<String>)| match text {
        Some(text) => TextEdit { span: part.span, text: spelt(file, part, text) },
        None => without_line(file, part.span),
    };
    let mut edits: Vec<TextEdit> = old_parts.iter().zip(texts).map(edit).collect();
    let line = file.line_around(last).range();
    let (end, lead) = match is_flow {
        true => (last.range().end, ", ".to_owned()),
        false => (line.end, format!("{}{}", file.line_break(), file.slice(Span::new(line.start..last.range().start)))),
    };
    edits
        .push(TextEdit { span: Span::new(end..end), text: added.iter().map(|text| format!("{lead}{text}")).collect() });
    Some(edits)
}

/// Matches the new texts to the old parts. Returns the text for each old part (None to remove it), and the texts left
/// over. Where order does not count, an item that is still there, or a kind of forces, keeps its position.
fn assign(parts: &[WrittenPart], mut texts: Vec<String>, is_ordered: bool) -> (Vec<Option<String>>, Vec<String>) {
    fn name(text: &str) -> &str {
        text.split_once(':').map_or(text, |(key, _)| key)
    }
    let stays = |part: &WrittenPart| {
        let position = texts.iter().position(|text| !is_ordered && same_name(name(text), name(&part.text)))?;
        Some(texts.remove(position))
    };
    let staying: Vec<Option<String>> = parts.iter().map(stays).collect();
    let mut rest = texts.into_iter();
    (staying.into_iter().map(|stays| stays.or_else(|| rest.next())).collect(), rest.collect())
}

/// The part as the file spells it, if `text` names the same thing. Otherwise `text`.
fn spelt(file: &TextFile, part: &WrittenPart, text: String) -> String {
    if text == part.text || (!text.contains(':') && same_name(&text, &part.text)) {
        file.slice(part.span).to_owned()
    } else {
        text
    }
}

/// Takes out the line of a part, all but its comment.
fn without_line(file: &TextFile, part: Span) -> TextEdit {
    let line = file.line_around(part);
    let text = file.slice(line);
    match comment(text) {
        Some(comment) => {
            TextEdit { span: line, text: format!("{}{comment}", &text[..text.len() - text.trim_start().len()]) }
        }
        None => {
            let before = &file.text[..line.range().start];
            let start = before.strip_suffix("\r\n").or(before.strip_suffix(LINE_ENDS)).unwrap_or(before).len();
            TextEdit { span: Span::new(start..line.range().end), text: String::new() }
        }
    }
}

/// Puts one line of text in place of a value and its tag. The comments inside the old value stay, above the new one.
fn whole_value(file: &TextFile, entry: &MapEntry, text: String) -> TextEdit {
    let (key, mut value) = (entry.key_span.range(), entry.value.span.range());
    if let Some(tag) = tag_offset(file.slice(Span::new(key.end..value.start))) {
        value.start = key.end + tag;
    }
    let gap = file.slice(Span::new(key.end..value.start));
    let old = file.slice(Span::new(value.clone()));
    if !gap.contains(LINE_ENDS) && !old.contains(LINE_ENDS) {
        return TextEdit { span: Span::new(value), text };
    }
    // The span of a list that is not indented starts after its first dash, so that dash is in `gap` and must go too.
    let above_dash = gap.rsplit_once(LINE_ENDS).filter(|(_, last)| last.trim() == "-");
    let head = above_dash.map_or(gap, |(above, _)| above).trim_end();
    let comments: Vec<&str> = lines(old).filter_map(|(_, line)| comment(line)).collect();
    let lead = match comments.is_empty() && !head.contains('#') {
        true => " ".to_owned(),
        false => format!("{}{}", file.line_break(), " ".repeat(file.column(entry.key_span) + 1)),
    };
    let text = comments.into_iter().chain([text.as_str()]).map(|line| format!("{lead}{line}")).collect();
    TextEdit { span: Span::new(key.end + head.len()..value.end), text }
}

/// Where the text between a key and its value has a tag, such as `!!int`, which a new value might not fit.
fn tag_offset(gap: &str) -> Option<usize> {
    lines(gap).find_map(|(start, line)| line.split('#').next()?.find('!').map(|column| start + column))
}
