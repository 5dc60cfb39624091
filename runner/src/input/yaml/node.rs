//! The tree: text, lists and maps, each with its place in the file.

use std::{borrow::Cow, rc::Rc};

use crate::input::text::{Span, quoted, same_name};

/// A value and its place in the file. The place takes in its quotes, or the `|` or `>` that starts it.
///
/// The values inside an alias keep the places at which its anchor wrote them.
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

/// Where an alias is written, and where the value is that it stands for.
#[derive(Clone, Copy, Debug)]
pub struct Alias {
    pub span: Span,
    pub anchored: Span,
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

    pub fn is_list(&self) -> bool {
        matches!(self.content, Content::List(_))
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
