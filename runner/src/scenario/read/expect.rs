//! Reads an `expect` into one expected value for each path that it names.

use dune_engine::Viewer;
use serde_json::json;

use super::reader::{Reader, id_in, scalar};
use crate::{
    input::{
        text::{Span, quoted, suggestion},
        yaml::{Content, MapEntry, Node},
    },
    scenario::{
        format::{
            Map, Shape,
            views::{FACTION, NO_VALUE, VIEW, VIEWER},
        },
        model::Expected,
        view::{ViewPath, ViewValue},
    },
};

/// A path that has been followed so far, and the shape that it leads to.
#[derive(Clone)]
pub(super) struct PathCursor {
    viewer: Viewer,
    pub path: ViewPath,
    shape: Shape,
    /// The kind of forces that the path ends with, as in `tanks.elite`.
    kind: Option<&'static str>,
}

impl PathCursor {
    pub fn top(viewer: Viewer) -> PathCursor {
        PathCursor { viewer, path: ViewPath::default(), shape: Shape::Map(&VIEW), kind: None }
    }
}

impl Reader<'_> {
    pub(super) fn expect(&mut self, node: &Node) -> Option<Vec<Expected>> {
        let mut expected = Vec::new();
        let blocks = self.some_entries(node, &Shape::Views)?;
        self.each(blocks, |reader, block| {
            if id_in(&VIEWER, &block.key).is_none() && VIEW.field(block.key.split('.').next()?).is_some() {
                let help = format!("say whose view it is in: {}", quoted(&format!("public: {{{}: ...}}", block.key)));
                return reader.fail(block.key_span, format!("{} is not a viewer", quoted(&block.key)), help);
            }
            let viewer = reader.id(&block.key, block.key_span, &VIEWER)?.parse().ok()?;
            reader.paths(&block.value, &PathCursor::top(viewer), &mut expected)
        })?;
        Some(expected.into_iter().map(|it| Expected { value: it.value.canonical(&it.path), ..it }).collect())
    }

    /// The entries of a map within an `expect`. An empty map is a mistake, since it would compare nothing.
    fn some_entries<'n, 'y>(&mut self, node: &'n Node<'y>, shape: &Shape) -> Option<&'n [MapEntry<'y>]> {
        let help = || "name a value to compare, indented further than this key".to_owned();
        match self.entries(node, shape)? {
            [] => self.fail(node.span, "an empty map compares nothing", help()),
            entries => Some(entries),
        }
    }

    fn paths(&mut self, node: &Node, above: &PathCursor, expected: &mut Vec<Expected>) -> Option<()> {
        let entries = self.some_entries(node, &above.shape)?;
        self.each(entries, |reader, entry| {
            if let Some(help) = reader.comma_help(entry) {
                return reader.fail(entry.key_span, format!("{} has no value", quoted(&entry.key)), help);
            }
            let reached = reader.follow(&entry.key, entry.key_span, above.clone())?;
            if entry.value.span == entry.key_span {
                return reader.fail(entry.key_span, "this path has no value", "`none` is an absent value".to_owned());
            }
            reader.expected(&entry.value, reached, expected)
        })?;
        Some(())
    }

    /// Follows a dotted key.
    pub(super) fn follow(&mut self, dotted: &str, span: Span, mut at: PathCursor) -> Option<PathCursor> {
        for key in dotted.split('.') {
            let Some(map) = at.shape.map() else {
                return self.fail(self.part(span, key), format!("`{}` has no part {}", at.path, quoted(key)), None);
            };
            let own_field = || FACTION.field(key).filter(|_| at.path.0.is_empty());
            match (map.field(key), at.viewer, map.others) {
                (Some(kind), ..) if matches!(at.shape, Shape::Forces) => {
                    (at.kind, at.shape) = (Some(kind.key), kind.shape)
                }
                (Some(field), ..) => {
                    at.path.0.push(field.key);
                    at.shape = field.shape;
                }
                (None, Viewer::Faction(faction), _) if let Some(field) = own_field() => {
                    at.path.0.extend(["factions", faction.id(), field.key]);
                    at.shape = field.shape;
                }
                (None, _, Some((key_shape, shape))) if map.fields.is_empty() || id_in(&key_shape, key).is_some() => {
                    at.path.0.push(self.id(key, self.part(span, key), &key_shape)?);
                    at.shape = shape;
                }
                _ => {
                    let message = format!("unknown view path {}", quoted(key));
                    return self.fail(self.part(span, key), message, path_help(key, map, &at));
                }
            }
        }
        Some(at)
    }

    fn expected(&mut self, node: &Node, at: PathCursor, expected: &mut Vec<Expected>) -> Option<()> {
        let no_value = node.text().or(node.is_empty().then_some("none")).and_then(|word| scalar(&NO_VALUE, word));
        let value = match (no_value, at.shape, &node.content) {
            (Some(value), ..) if at.kind.is_none() => value,
            (_, Shape::Map(_), _) => return self.paths(node, &at, expected),
            (_, Shape::Forces, Content::Map(_)) => {
                self.some_entries(node, &at.shape)?;
                self.value(node, &at.shape)?
            }
            _ => self.value(node, &at.shape)?,
        };
        let PathCursor { viewer, path, kind, .. } = at;
        let value = match kind {
            None => value,
            Some(kind) => {
                let mut block = expected.iter_mut().rev().take_while(|it| it.viewer == viewer);
                if let Some(other_kinds) = block.find(|it| it.by_kind && it.path == path) {
                    let repeated = other_kinds.value.0.as_object_mut()?.insert(kind.into(), value);
                    return repeated.map_or(Some(()), |_| self.duplicate(node.span, kind));
                }
                json!({ kind: value })
            }
        };
        expected.push(Expected { viewer, path, value: ViewValue(value), span: node.span, by_kind: kind.is_some() });
        Some(())
    }
}

fn path_help(key: &str, map: &Map, at: &PathCursor) -> Option<String> {
    let mut valid: Vec<&str> = map.keys().collect();
    valid.extend(map.others.iter().flat_map(|(key, _)| key.words()));
    if at.path.0.is_empty() {
        if let Some(field) = FACTION.field(key) {
            return Some(format!("say whose it is: `factions.FACTION.{}`", field.key));
        }
        if let Some(faction) = id_in(&Shape::Faction, key) {
            return Some(format!("write `factions.{faction}`"));
        }
        if let Some(place) = id_in(&Shape::Place, key) {
            return Some(format!("write `board.{place}`"));
        }
        valid.extend(FACTION.keys());
    }
    suggestion(key, valid)
}
