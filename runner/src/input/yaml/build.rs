//! Builds the tree from the parser's events, within the limits.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
};

use serde::de::DeserializeOwned;
use serde_saphyr::granit_parser::{self as granit, Event, ScalarStyle, StructureStyle};

use super::{
    lookalikes::{self, with_cause},
    marks,
    node::{Alias, Content, MapEntry, Node},
    syntax::{self, too_deep},
};
use crate::input::{
    diagnostic::Diagnostic,
    limits,
    text::{Span, TextFile, quoted},
};

/// A finished node with its size in bytes and its depth of nesting, which an alias to it adds towards the limits.
#[derive(Clone)]
struct MeasuredNode<'a> {
    node: Node<'a>,
    bytes: usize,
    height: usize,
}

/// A list or map whose end has not come yet. A map's items are its keys and values in turn.
struct OpenCollection<'a> {
    start: Span,
    style: StructureStyle,
    anchor: usize,
    items: Vec<Node<'a>>,
    aliased_bytes: usize,
    height: usize,
}

struct TreeBuilder<'a> {
    file: &'a Arc<TextFile>,
    open: Vec<OpenCollection<'a>>,
    anchors: HashMap<usize, MeasuredNode<'a>>,
    /// The anchors that have neither a value nor, so far, an alias. Each is most likely text that starts with `&`.
    idle_anchors: BTreeMap<usize, Span>,
    aliases: Vec<Alias>,
    aliased_bytes: usize,
    values: usize,
    /// Where the last scalar or alias ended.
    read_to: usize,
    root: Option<Node<'a>>,
}

/// Reads the one document of `file`.
///
/// # Errors
/// The text is not YAML, is empty, repeats a key, holds a second document or passes a limit. Or YAML would take part of
/// a value for a mark of its own, as it does the `!=` of `!= 3`.
pub fn parse(file: &Arc<TextFile>) -> Result<Node<'_>, Diagnostic> {
    parse_with_aliases(file).map(|(root, _)| root)
}

/// Like [`parse`], and lists the file's aliases too.
///
/// # Errors
/// As [`parse`].
pub fn parse_with_aliases(file: &Arc<TextFile>) -> Result<(Node<'_>, Vec<Alias>), Diagnostic> {
    let mut builder = TreeBuilder {
        file,
        open: Vec::new(),
        anchors: HashMap::new(),
        idle_anchors: BTreeMap::new(),
        aliases: Vec::new(),
        aliased_bytes: 0,
        values: 0,
        read_to: 0,
        root: None,
    };
    for event in syntax::events(&file.text) {
        let (event, span) = event.map_err(|error| syntax::diagnostic(file, &error))?;
        marks::check_tag(file, &event, bytes(span.tag_span().unwrap_or(span)))?;
        builder.take(event, bytes(span))?;
    }
    if let Some(&anchor) = builder.idle_anchors.values().next() {
        return Err(marks::taken_for(file, anchor, "an anchor"));
    }
    let root = builder.root.ok_or_else(|| Diagnostic::at(file, Span::default(), "the file is empty"))?;
    Ok((root, builder.aliases))
}

/// Reads a file whose model is a plain struct. It does not make the checks of [`parse`], so a user's file needs both.
///
/// # Errors
/// The document does not fit the model.
pub fn deserialize<T: DeserializeOwned>(file: &Arc<TextFile>) -> Result<T, Diagnostic> {
    serde_saphyr::from_str(&file.text).map_err(|error| {
        let above = error.location().map_or(0, |at| at.line().saturating_sub(1) as usize);
        let line = file.lines().nth(above).unwrap_or_default();
        let message = error.without_snippet().to_string();
        let help = "write a whole number here, in digits alone and without quotes";
        let wants_number = ["invalid u16", "invalid u32", "invalid i16"].iter().any(|it| message.starts_with(it));
        with_cause(Diagnostic::at(file, line, message).help(wants_number.then(|| help.to_owned())))
    })
}

fn bytes(span: granit::Span) -> Span {
    Span::new(span.byte_range().unwrap_or_default())
}

impl<'a> TreeBuilder<'a> {
    fn take(&mut self, event: Event<'a>, span: Span) -> Result<(), Diagnostic> {
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let span = match style {
                    ScalarStyle::Plain { .. } => lookalikes::check_comment(self.file, span).map(|()| span)?,
                    ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. } => {
                        marks::block_of_text(self.file, self.read_to, span, &value)?
                    }
                    _ => span,
                };
                self.read_to = self.read_to.max(span.range().end);
                let is_null = marks::is_null(&value, style, tag.as_deref());
                let node = Node { span, content: if is_null { Content::Empty } else { Content::Text(value) } };
                self.add(MeasuredNode { node, bytes: span.range().len() + 1, height: 0 }, anchor_id)
            }
            Event::Anchor { anchor_id, .. } => {
                if self.anchors.get(&anchor_id).is_some_and(|value| value.node.span.range().is_empty()) {
                    self.idle_anchors.insert(anchor_id, span);
                }
                Ok(())
            }
            Event::SequenceStart { style, anchor_id: anchor, .. }
            | Event::MappingStart { style, anchor_id: anchor, .. } => {
                if self.open.len() == limits::NESTING {
                    return Err(too_deep(self.file, span));
                }
                let aliased_bytes = self.aliased_bytes;
                self.open.push(OpenCollection {
                    start: span,
                    style,
                    anchor,
                    items: Vec::new(),
                    aliased_bytes,
                    height: 0,
                });
                Ok(())
            }
            Event::SequenceEnd { .. } => self.close(span, |_, items| Ok(Content::List(items.into()))),
            Event::MappingEnd { .. } => self.close(span, Self::map),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, span),
            _ => Ok(()),
        }
    }

    fn close(
        &mut self,
        end: Span,
        content: impl FnOnce(&Self, Vec<Node<'a>>) -> Result<Content<'a>, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let Some(open) = self.open.pop() else { return Ok(()) };
        let last_written = open.items.iter().rfind(|item| !item.span.range().is_empty());
        let span = match last_written {
            Some(last) if open.style != StructureStyle::Flow => open.start.to(last.span),
            _ => open.start.to(end),
        };
        let bytes = span.range().len() + self.aliased_bytes - open.aliased_bytes;
        let node = Node { span, content: content(self, open.items)? };
        self.add(MeasuredNode { node, bytes, height: open.height + 1 }, open.anchor)
    }

    fn alias(&mut self, anchor: usize, span: Span) -> Result<(), Diagnostic> {
        let Some(mut target) = self.anchors.get(&anchor).cloned() else {
            return Err(Diagnostic::at(self.file, span, "this alias is inside the value that it stands for"));
        };
        self.idle_anchors.remove(&anchor);
        self.read_to = span.range().end;
        self.aliased_bytes += target.bytes;
        if self.file.text.len() + self.aliased_bytes > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES >> 20;
            let message = format!("with its aliases written out, the file is larger than the limit of {limit} MiB");
            return Err(Diagnostic::at(self.file, span, message));
        }
        if self.open.len() + target.height > limits::NESTING {
            return Err(too_deep(self.file, span));
        }
        self.aliases.push(Alias { span, anchored: target.node.span });
        target.node.span = span;
        self.add(target, 0)
    }

    fn add(&mut self, value: MeasuredNode<'a>, anchor: usize) -> Result<(), Diagnostic> {
        self.values += 1;
        if self.values > limits::VALUES {
            let message = format!("the file has more keys and values than the limit of {}", limits::VALUES);
            return Err(Diagnostic::at(self.file, value.node.span, message));
        }
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        if let Some(parent) = self.open.last_mut() {
            parent.height = parent.height.max(value.height);
            parent.items.push(value.node);
        } else if !value.node.is_empty() {
            if self.root.is_some() {
                return Err(Diagnostic::at(self.file, value.node.span, "a second YAML document starts here")
                    .help("a file holds one document: move what follows `---` to a file of its own".to_owned()));
            }
            self.root = Some(value.node);
        }
        Ok(())
    }

    fn map(&self, items: Vec<Node<'a>>) -> Result<Content<'a>, Diagnostic> {
        let mut entries = Vec::with_capacity(items.len() / 2);
        let mut items = items.into_iter();
        while let (Some(key), Some(mut value)) = (items.next(), items.next()) {
            let Content::Text(text) = key.content else {
                return Err(Diagnostic::at(
                    self.file,
                    key.span,
                    format!("a key must be text, not {}", key.described()),
                ));
            };
            if value.span.range().is_empty() {
                value.span = key.span;
            }
            entries.push(MapEntry { key: text, key_span: key.span, value });
        }
        if entries.len() > 1 {
            entries.array_windows().try_for_each(|[first, next]| marks::check_comma(self.file, first, next))?;
            let mut sorted: Vec<&MapEntry> = entries.iter().collect();
            sorted.sort_by_key(|entry| &entry.key);
            if let Some([first, second]) = sorted.array_windows().find(|[a, b]| a.key == b.key) {
                let twice =
                    Diagnostic::at(self.file, second.key_span, format!("duplicate key {}", quoted(&second.key)));
                let help = format!("it is first given on line {}", self.file.line(first.key_span));
                return Err(lookalikes::cause_on_line(self.file, second.key_span).unwrap_or(twice.help(help)));
            }
        }
        if let Some(position) = entries.iter().position(|entry| entry.key == "<<") {
            let merged = entries.remove(position).value;
            self.merge(&merged, &mut entries)?;
        }
        Ok(Content::Map(entries.into()))
    }

    /// Adds the entries that `<<: *anchor` brings, where the map does not give their keys itself.
    fn merge(&self, merged: &Node<'a>, entries: &mut Vec<MapEntry<'a>>) -> Result<(), Diagnostic> {
        let maps = if let Content::List(maps) = &merged.content { maps } else { std::slice::from_ref(merged) };
        let mut given: HashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
        for map in maps {
            let Content::Map(more) = &map.content else {
                return Err(Diagnostic::at(self.file, map.span, format!("`<<` merges a map, not {}", map.described())));
            };
            entries.extend(more.iter().filter(|entry| given.insert(entry.key.clone())).cloned());
        }
        Ok(())
    }
}
