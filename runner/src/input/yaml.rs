//! YAML as a tree that remembers where each value was written. Scenarios and `sources/` are parsed only through this
//! module.
//!
//! Scalars stay text, since only the format knows whether `3` or `no` is a number, a flag or a name.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    path::Path,
    rc::Rc,
    sync::Arc,
};

use serde::de::DeserializeOwned;
use serde_saphyr::granit_parser::{self as granit, ErrorKind, Event, Parser, ScalarStyle, ScanError, StructureStyle};

use super::{
    diagnostic::Diagnostic,
    limits,
    text::{Span, TextFile, quoted, same_name},
};

/// A value and its place in the file. The values inside an alias keep the places at which its anchor wrote them.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub span: Span,
    pub content: Content<'a>,
}

#[derive(Clone, Debug)]
pub enum Content<'a> {
    /// Nothing was written, or `null` or `~`.
    Empty,
    Text(Cow<'a, str>),
    List(Rc<[Node<'a>]>),
    Map(Rc<[MapEntry<'a>]>),
}

/// A key of a map with its value.
#[derive(Clone, Debug)]
pub struct MapEntry<'a> {
    pub key: Cow<'a, str>,
    pub key_span: Span,
    pub value: Node<'a>,
}

impl<'a> Node<'a> {
    /// The entries of a map. Anything else has none.
    pub fn entries(&self) -> &[MapEntry<'a>] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    /// The value of a map at this key, however it is spelt.
    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.entries().iter().find(|entry| same_name(&entry.key, key)).map(|entry| &entry.value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.content, Content::Empty)
    }

    /// A short description of the value, for the "found ..." part of an error message.
    pub fn described(&self) -> String {
        match &self.content {
            Content::Empty => "nothing".into(),
            Content::Text(text) => quoted(text),
            Content::List(_) => "a list".into(),
            Content::Map(_) => "a map".into(),
        }
    }
}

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
    aliased_bytes: usize,
    values: usize,
    root: Option<Node<'a>>,
}

/// Whether the path ends in `.yaml` or `.yml`, in any case, and is not a hidden file.
pub fn is_yaml(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

/// Reads the one document of `file`.
///
/// # Errors
/// The text is not YAML, is empty, repeats a key, holds a second document or passes a limit.
pub fn parse(file: &Arc<TextFile>) -> Result<Node<'_>, Diagnostic> {
    let mut builder =
        TreeBuilder { file, open: Vec::new(), anchors: HashMap::new(), aliased_bytes: 0, values: 0, root: None };
    for event in Parser::new_from_str_with_options(&file.text, options()) {
        let (event, span) = event.map_err(|error| syntax_diagnostic(file, &error))?;
        builder.take(event, Span::new(span.byte_range().unwrap_or_default()))?;
    }
    builder.root.ok_or_else(|| Diagnostic::at(file, Span::default(), "the file is empty"))
}

/// Reads a file whose model is a plain struct.
///
/// # Errors
/// As [`parse`], or the document does not fit the model.
pub fn deserialize<T: DeserializeOwned>(file: &Arc<TextFile>) -> Result<T, Diagnostic> {
    serde_saphyr::from_str(&file.text).map_err(|error| {
        let line = error.location().map_or(0, |at| at.line().saturating_sub(1) as usize);
        let start = file.text.split_inclusive('\n').take(line).map(str::len).sum();
        let misfit =
            Diagnostic::at(file, file.line_around(Span::new(start..start)), error.without_snippet().to_string());
        parse(file).err().unwrap_or(misfit)
    })
}

fn options() -> granit::Options {
    let mut options = granit::Options::default();
    options.set_emit_comments(false);
    (options.flow_nesting_limit, options.block_nesting_limit) = (limits::NESTING, limits::NESTING);
    options
}

fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Whether `c` is a false space: one that looks like a space, such as a no-break space, but is ordinary text to YAML.
fn is_false_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

/// A diagnostic for the first false space of this line that stands where YAML needs a real one: in the indentation, or
/// after `:` or `-`.
pub fn false_space(file: &Arc<TextFile>, line: Span) -> Option<Diagnostic> {
    let text = file.slice(line);
    let indentation = text.len() - unmarked(text).trim_start().len();
    let is_needed = |at: usize| at < indentation || text[..at].ends_with([':', '-']);
    let (at, space) = text.char_indices().find(|&(at, c)| is_false_space(c) && is_needed(at))?;
    let name = if matches!(space, '\u{a0}' | '\u{2007}' | '\u{202f}') { "no-break" } else { "typographic" };
    let start = line.range().start + at;
    let message = format!("this is a {name} space (U+{:04X}), which YAML does not take for a space", u32::from(space));
    let help = "text that is copied from a web page often has them: replace each with a plain space".to_owned();
    Some(Diagnostic::at(file, Span::new(start..start + space.len_utf8()), message).help(help))
}

/// A diagnostic for a false space that caused the syntax error on `line`. It must be on or above that line, and
/// replacing false spaces with plain ones must get the parser past the line.
fn false_space_behind(file: &Arc<TextFile>, line: Span) -> Option<Diagnostic> {
    let above = |line: &Span| line.range().start.checked_sub(1).map(|end| file.line_around(Span::new(end..end)));
    let diagnostic = std::iter::successors(Some(line), above).find_map(|line| false_space(file, line))?;
    let plain = file.text.replace(is_false_space, " ");
    let error = Parser::new_from_str_with_options(&plain, options()).find_map(Result::err);
    error.is_none_or(|error| error.marker().line() > file.line(line)).then_some(diagnostic)
}

fn too_deep(file: &Arc<TextFile>, span: Span) -> Diagnostic {
    Diagnostic::at(file, span, format!("lists and maps are nested deeper than the limit of {}", limits::NESTING))
}

fn syntax_diagnostic(file: &Arc<TextFile>, error: &ScanError) -> Diagnostic {
    let offset = error.marker().byte_offset().unwrap_or_default().min(file.text.len());
    let span = Span::new(offset..offset);
    let line = file.line_around(span);
    let indentation = file.slice(line).split(|c: char| !c.is_whitespace()).next().unwrap_or_default();
    if let Some(tab) = indentation.find('\t').map(|column| line.range().start + column) {
        return Diagnostic::at(file, Span::new(tab..tab + 1), "a tab indents this line")
            .help("YAML is indented with spaces only".to_owned());
    }
    let is_fence =
        |line: &Span| ["```", "~~~"].iter().any(|it| unmarked(file.slice(*line)).trim_start().starts_with(it));
    let top = file.text.len() - unmarked(&file.text).trim_start().len();
    if let Some(fence) = [file.line_around(Span::new(top..top)), line].into_iter().find(is_fence) {
        return Diagnostic::at(file, fence, "this line is a Markdown fence, not YAML")
            .help("remove the fences above and below the text".to_owned());
    }
    if let Some(diagnostic) = false_space_behind(file, line) {
        return diagnostic;
    }
    let help = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep(file, span),
        ErrorKind::MappingValueNotAllowed => Some(
            "put text that holds `: ` in quotes; a verb with `refused` under it needs its colon, as in `guild done:`",
        ),
        ErrorKind::FlowMappingValueAdjacentCollection => Some("put a space after the colon"),
        ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry => {
            Some("check that this line is indented like its neighbours")
        }
        _ => None,
    };
    Diagnostic::at(file, span, format!("this is not valid YAML: {}", error.info())).help(help.map(str::to_owned))
}

impl<'a> TreeBuilder<'a> {
    fn take(&mut self, event: Event<'a>, span: Span) -> Result<(), Diagnostic> {
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let empty = matches!(style, ScalarStyle::Plain { .. })
                    && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                let node = Node { span, content: if empty { Content::Empty } else { Content::Text(value) } };
                self.add(MeasuredNode { node, bytes: span.range().len() + 1, height: 0 }, anchor_id)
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
        self.aliased_bytes += target.bytes;
        if self.file.text.len() + self.aliased_bytes > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES >> 20;
            let message = format!("with its aliases written out, the file is larger than the limit of {limit} MiB");
            return Err(Diagnostic::at(self.file, span, message));
        }
        if self.open.len() + target.height > limits::NESTING {
            return Err(too_deep(self.file, span));
        }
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
            let mut sorted: Vec<&MapEntry> = entries.iter().collect();
            sorted.sort_by_key(|entry| &entry.key);
            if let Some([first, second]) = sorted.array_windows().find(|[a, b]| a.key == b.key) {
                return Err(Diagnostic::at(
                    self.file,
                    second.key_span,
                    format!("duplicate key {}", quoted(&second.key)),
                )
                .help(format!("it is first given on line {}", self.file.line(first.key_span))));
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
