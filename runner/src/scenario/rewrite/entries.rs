//! Edits that set a key of a map or add an item to a list, in the style in which that map or list is written.
//!
//! New values are given in flow style, which is valid anywhere. An alias can defeat these edits, so their result must be
//! read back.

use std::sync::Arc;

use super::{Change, TextEdit, rewrite};
use crate::{
    input::{
        text::{Span, TextFile, joined, lines, same_name},
        yaml::{Content, MapEntry, Node},
    },
    scenario::write,
};

/// The file with all the edits made, if `sound` accepts it. It is for `sound` to see that nothing else has changed.
pub fn with_edits(
    file: &Arc<TextFile>,
    root: &Node,
    edits: Vec<TextEdit>,
    sound: impl Fn(&Arc<TextFile>) -> bool,
) -> Option<Arc<TextFile>> {
    let rewritten = rewrite(file, root, &[Change { targets: vec![root.span], edits }], |new, _| sound(new));
    (!rewritten.made.is_empty()).then_some(rewritten.file)
}

pub fn entry<'n, 'a>(map: &'n Node<'a>, key: &str) -> Option<&'n MapEntry<'a>> {
    map.entries().iter().find(|entry| same_name(&entry.key, key))
}

/// Gives a key of the map this value.
pub fn set(file: &TextFile, map: &Node, key: &str, value: &str) -> Option<TextEdit> {
    let Some(entry) = entry(map, key) else { return add_entry(file, map, &[format!("{key}: {value}")]) };
    if entry.value.span != entry.key_span {
        return Some(TextEdit { span: entry.value.span, text: value.into() });
    }
    let key_end = entry.key_span.range().end;
    Some(insertion(key_end + file.text.get(key_end..)?.find(':')? + 1, format!(" {value}")))
}

/// Adds an item to the list at a key of the map, which may be missing, empty, or one item without brackets.
pub fn push(file: &TextFile, map: &Node, key: &str, item: &str) -> Option<TextEdit> {
    match map.get(key) {
        Some(list) if list.is_list() => add_item(file, list, item, &[item]),
        None if !is_flow(file, map) => add_entry(file, map, &[format!("{key}:"), format!("  - {item}")]),
        Some(only) if !only.is_empty() => {
            let has_comment = !is_flow(file, only) && file.slice(only.span).contains(" #");
            let kept = if is_flow(file, only) { file.slice(only.span).to_owned() } else { flow(only) };
            set(file, map, key, &format!("[{kept}, {item}]")).filter(|_| !has_comment)
        }
        _ => set(file, map, key, &format!("[{item}]")),
    }
}

/// Adds a last item to a list: as `flow` inside brackets, and otherwise as the lines of `block` after a dash.
pub fn add_item(file: &TextFile, list: &Node, flow: &str, block: &[&str]) -> Option<TextEdit> {
    let Content::List(items) = &list.content else { return None };
    if is_flow(file, list) {
        return Some(within_brackets(list, items.last().map(|item| item.span), flow));
    }
    let dash = file.text.get(..items.first()?.span.range().start)?.rfind('-')?;
    let marks = ["- "].into_iter().chain(std::iter::repeat("  "));
    let lines: Vec<String> = marks.zip(block).map(|(mark, line)| format!("{mark}{line}")).collect();
    Some(below(file, list, file.column(Span::new(dash..dash)), &lines))
}

/// A value in flow style, with all its text in quotes but for plain words and numbers.
pub fn flow(node: &Node) -> String {
    match &node.content {
        Content::Empty => "null".into(),
        Content::Text(text) if text.contains([',', ' ']) => write::text(text),
        Content::Text(text) if text.parse::<u16>().is_ok() || text.parse::<bool>().is_ok() => text.to_string(),
        Content::Text(text) => write::prose(text),
        Content::List(items) => format!("[{}]", joined(items.iter().map(flow), ", ")),
        Content::Map(entries) => {
            format!("{{{}}}", joined(entries.iter().map(|it| format!("{}: {}", it.key, flow(&it.value))), ", "))
        }
    }
}

fn add_entry(file: &TextFile, map: &Node, lines: &[String]) -> Option<TextEdit> {
    let written = || map.entries().iter().filter(|entry| map.span.range().contains(&entry.key_span.range().start));
    if is_flow(file, map) {
        return Some(within_brackets(map, written().next_back().map(|entry| entry.value.span), &lines.concat()));
    }
    Some(below(file, map, file.column(written().next()?.key_span), lines))
}

fn is_flow(file: &TextFile, node: &Node) -> bool {
    file.slice(node.span).starts_with(['{', '['])
}

fn within_brackets(collection: &Node, last: Option<Span>, text: &str) -> TextEdit {
    match last {
        Some(last) => insertion(last.range().end, format!(", {text}")),
        None => insertion(collection.span.range().start + 1, text.into()),
    }
}

/// Puts lines at `column` below a block, and below any comments that are indented as a part of its last value.
fn below(file: &TextFile, block: &Node, column: usize, new: &[String]) -> TextEdit {
    let last = block.span.range().end.saturating_sub(1);
    let line_end = file.line_around(Span::new(last..last)).range().end;
    let is_inner_comment =
        |line: &str| line.trim_start().starts_with('#') && line.len() - line.trim_start().len() >= column;
    let comments = lines(&file.text[line_end..]).skip(1).take_while(|(_, line)| is_inner_comment(line));
    let end = line_end + comments.last().map_or(0, |(start, line)| start + line.len());
    let (line_break, indentation) = (file.line_break(), " ".repeat(column - 1));
    insertion(end, joined(new.iter().map(|line| format!("{line_break}{indentation}{line}")), ""))
}

fn insertion(at: usize, text: String) -> TextEdit {
    TextEdit { span: Span::new(at..at), text }
}
