//! Reads YAML against the shapes of the format, into the canonical form that the engine's types deserialise from.
//!
//! A mistake is noted and reading goes on, so that a file's mistakes are reported together.

use std::sync::Arc;

use dune_engine::{Faction, Place, Set, Territory};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::{Span, TextFile, joined, quoted, same_name, suggestion},
        yaml::{Content, MapEntry, Node, comma_in_number, with_cause},
    },
    scenario::format::{FORCE_KINDS, Field, Map, Shape, names},
    sources::Sources,
};

pub(super) struct Reader<'a> {
    pub file: &'a Arc<TextFile>,
    pub sources: &'a Sources,
    /// The factions in the game. None until they are known, and any faction is accepted until then.
    pub seated: Option<Set<Faction>>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The entries of a map, by the format's spelling of their keys.
pub(super) struct Fields<'n, 'a>(pub Vec<(&'static Field, &'n MapEntry<'a>)>);

impl<'n, 'a> Fields<'n, 'a> {
    pub fn entry(&self, key: &str) -> Option<&'n MapEntry<'a>> {
        self.0.iter().find(|(field, _)| field.key == key).map(|(_, entry)| *entry)
    }

    pub fn node(&self, key: &str) -> Option<&'n Node<'a>> {
        self.entry(key).map(|entry| &entry.value)
    }
}

/// The items of a list. One item alone is a list of one, and nothing is a list of none.
pub fn items<'n, 'a>(node: &'n Node<'a>) -> &'n [Node<'a>] {
    match &node.content {
        Content::List(items) => items,
        Content::Empty => &[],
        _ => std::slice::from_ref(node),
    }
}

/// The id that `word` stands for, where the shape is one of names.
pub(super) fn id_in(shape: &Shape, word: &str) -> Option<&'static str> {
    match *shape {
        Shape::Name(names) => names.id_of(word),
        Shape::Faction => names::FACTIONS.id_of(word),
        Shape::Place => match word.split_once('@') {
            None => names::TERRITORIES.id_of(word),
            Some((territory, sector)) => {
                let territory: Territory = names::TERRITORIES.id_of(territory)?.parse().ok()?;
                let sector: u8 = sector.trim().parse().ok()?;
                (territory.places() & Place::ALL)
                    .iter()
                    .find(|place| place.sector().number() == sector)
                    .map(|place| place.id())
            }
        },
        Shape::Either(shapes) => shapes.iter().find_map(|shape| id_in(shape, word)),
        _ => None,
    }
}

fn halves(text: &str) -> Option<u16> {
    let halves = text.parse::<f64>().ok()? * 2.0;
    (f64::from(halves as u16) == halves).then_some(halves as u16)
}

/// The canonical form of one word, if it fits the shape.
pub(super) fn scalar(shape: &Shape, text: &str) -> Option<Value> {
    let word = text.trim();
    let is_any_of = |words: [&str; 2]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    match *shape {
        Shape::Text => Some(text.into()),
        Shape::Flag if is_any_of(["true", "yes"]) => Some(true.into()),
        Shape::Flag if is_any_of(["false", "no"]) => Some(false.into()),
        Shape::Number(least, most) => {
            let number = word.parse().ok().or_else(|| word.strip_suffix(".0")?.parse().ok())?;
            (least..=most).contains(&number).then(|| number.into())
        }
        Shape::Strength => halves(word).map(|halves| json!(dune_engine::Strength::from_halves(halves))),
        Shape::Forces => scalar(&FORCE_KINDS.fields[0].shape, word),
        Shape::Absent(absent) => same_name(absent, word).then_some(Value::Null),
        Shape::Either(shapes) => shapes.iter().find_map(|shape| scalar(shape, text)),
        _ => id_in(shape, word).map(Value::from),
    }
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a Arc<TextFile>, sources: &'a Sources) -> Self {
        Reader { file, sources, seated: None, diagnostics: Vec::new() }
    }

    /// Whether so many mistakes are noted that reading on would tell the user nothing.
    pub fn has_given_up(&self) -> bool {
        self.diagnostics.len() >= limits::MISTAKES
    }

    /// Notes a mistake. The result is always none, for the caller to return.
    pub fn fail<T>(&mut self, span: Span, message: impl Into<String>, help: impl Into<Option<String>>) -> Option<T> {
        self.note(span, message, help);
        None
    }

    pub fn note(&mut self, span: Span, message: impl Into<String>, help: impl Into<Option<String>>) {
        if !self.has_given_up() {
            self.diagnostics.push(with_cause(Diagnostic::at(self.file, span, message).help(help)));
        }
    }

    /// Notes a mistake whose cause is certain. The result is always none, for the caller to return.
    pub fn refuse<T>(&mut self, mistake: Diagnostic) -> Option<T> {
        if !self.has_given_up() {
            self.diagnostics.push(mistake);
        }
        None
    }

    /// Refuses a text of more than `most` characters. `what` names it, as in "the title".
    pub fn check_length(&mut self, what: &str, text: &str, span: Span, most: usize) -> Option<()> {
        let Some(message) = limits::too_long(what, text, most) else { return Some(()) };
        let help = "shorten it, and put the rest in a `#` comment".to_owned();
        self.refuse(Diagnostic::at(self.file, span, message).help(help))
    }

    /// Reads every item, even after one has failed.
    pub fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut read: impl FnMut(&mut Self, I) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (mut all, mut sound) = (Vec::new(), true);
        for item in items {
            if self.has_given_up() {
                return None;
            }
            match read(self, item) {
                Some(value) => all.push(value),
                None => sound = false,
            }
        }
        sound.then_some(all)
    }

    pub fn misfit<T>(&mut self, node: &Node, shape: &Shape) -> Option<T> {
        match node.text() {
            Some(word) => self.unknown_word(word, node.span, shape),
            None => self.fail(node.span, format!("expected {}, found {}", shape.wanted(), node.described()), None),
        }
    }

    fn unknown_word<T>(&mut self, word: &str, span: Span, shape: &Shape) -> Option<T> {
        if let Some(mistake) = comma_in_number(self.file, span) {
            return self.refuse(mistake);
        }
        let takes_place = shape.alternatives().iter().any(|shape| matches!(shape, Shape::Place));
        let territory = word.split_once('@').and_then(|(name, _)| names::TERRITORIES.id_of(name)?.parse().ok());
        let help = match territory.map(Territory::places) {
            Some(places) if takes_place => Some(format!("that territory's places are {}", joined(places, ", "))),
            _ if word.parse::<f64>().is_ok() => None,
            _ if word.split_once('#').is_some_and(|(value, _)| scalar(shape, value).is_some()) => {
                Some("a comment needs a space before its `#`".into())
            }
            _ => suggestion(word, shape.words()),
        };
        self.fail(span, format!("expected {}, found {}", shape.wanted(), quoted(word)), help)
    }

    /// The id for a word that must be one of the shape's names.
    pub fn id(&mut self, word: &str, span: Span, shape: &Shape) -> Option<&'static str> {
        let Some(id) = id_in(shape, word) else { return self.unknown_word(word, span, shape) };
        self.check_seated(id, span, shape).map(|()| id)
    }

    fn check_seated(&mut self, id: &str, span: Span, shape: &Shape) -> Option<()> {
        let must_sit = shape.alternatives().iter().any(|shape| matches!(shape, Shape::Faction));
        match self.seated {
            Some(seated) if must_sit && id.parse().is_ok_and(|faction| !seated.contains(faction)) => {
                let help = format!("the factions in this game are {}", joined(seated, ", "));
                self.fail(span, format!("`{id}` is not seated"), help)
            }
            _ => Some(()),
        }
    }

    pub fn text(&mut self, node: &Node) -> Option<String> {
        match node.text() {
            Some(text) if !text.trim().is_empty() => Some(text.trim().to_owned()),
            _ if node.is_empty() && self.file.slice(self.file.line_around(node.span)).contains(": #") => {
                let help = "text that starts with `#` needs quotes".to_owned();
                self.fail(node.span, "expected text, found only a comment", help)
            }
            _ => self.misfit(node, &Shape::Text),
        }
    }

    /// Text of at most `most` characters. `what` names it, as in "the title".
    pub fn limited_text(&mut self, node: &Node, what: &str, most: usize) -> Option<String> {
        let text = self.text(node)?;
        self.check_length(what, &text, node.span, most).map(|()| text)
    }

    /// The entries of what must be a map.
    pub fn entries<'n, 'y>(&mut self, node: &'n Node<'y>, shape: &Shape) -> Option<&'n [MapEntry<'y>]> {
        match &node.content {
            Content::Map(entries) => Some(entries),
            Content::Empty => Some(&[]),
            _ => self.fail(node.span, format!("expected {}, found {}", shape.wanted(), node.described()), None),
        }
    }

    pub fn duplicate<T>(&mut self, span: Span, key: &str) -> Option<T> {
        self.fail(span, format!("duplicate key {}", quoted(key)), "it is also given in another spelling".to_owned())
    }

    /// Matches the keys of a map to its fields, noting those that are unknown, repeated or missing.
    pub fn fields<'n, 'y>(&mut self, node: &'n Node<'y>, map: &'static Map) -> Option<Fields<'n, 'y>> {
        self.fields_excusing(None, node, map)
    }

    /// Like [`Reader::fields`], but the `excused` key may be missing.
    pub fn fields_excusing<'n, 'y>(
        &mut self,
        excused: Option<&str>,
        node: &'n Node<'y>,
        map: &'static Map,
    ) -> Option<Fields<'n, 'y>> {
        let entries = self.entries(node, &Shape::Map(map))?;
        let mut fields = Fields(Vec::with_capacity(entries.len()));
        let all_known = self.each(entries, |reader, entry| match map.field(&entry.key) {
            Some(field) if fields.entry(field.key).is_some() => reader.duplicate(entry.key_span, field.key),
            Some(field) => {
                fields.0.push((field, entry));
                Some(())
            }
            None => {
                let help = reader.comma_help(entry).or_else(|| suggestion(&entry.key, map.keys()));
                reader.fail(entry.key_span, format!("unknown key {}", quoted(&entry.key)), help)
            }
        });
        // A misspelt key is most likely the missing one, and is reported already.
        if all_known.is_some() {
            self.require(node.span, map, |key| excused == Some(key) || fields.entry(key).is_some());
        }
        Some(fields)
    }

    /// Advice for an unknown key that comes after a comma and has no colon, so that it is the rest of the value before.
    pub fn comma_help(&self, entry: &MapEntry) -> Option<String> {
        let (before, key) = self.file.text.split_at_checked(entry.key_span.range().start)?;
        let is_rest = before.trim_end().ends_with(',') && entry.value.is_empty() && !entry.key.contains([':', '：']);
        let has_colon = key.get(entry.key_span.range().len()..)?.starts_with(':');
        (is_rest && !has_colon)
            .then(|| "inside `{ }` a comma ends a value: put text that has one in quotes, and a list in `[ ]`".into())
    }

    fn require(&mut self, span: Span, map: &Map, given: impl Fn(&str) -> bool) {
        for field in map.fields.iter().filter(|field| field.required && !given(field.key)) {
            self.note(span, format!("the key `{}` is missing", field.key), format!("{}: {}", field.key, field.about));
        }
    }

    /// The canonical form of a value.
    pub fn value(&mut self, node: &Node, shape: &Shape) -> Option<Value> {
        if let Some(value) = node.text().and_then(|text| scalar(shape, text)) {
            let word = value.as_str().unwrap_or_default();
            self.check_length("this text", word, node.span, limits::SENTENCE_CHARS)?;
            return self.check_seated(word, node.span, shape).map(|()| value);
        }
        match (&node.content, shape.map(), shape.item()) {
            (Content::Map(_), Some(map), _) => self.map(node, map),
            (Content::Empty, _, _) if scalar(shape, "none") == Some(Value::Null) => Some(Value::Null),
            (_, _, Some(item)) => self.each(items(node), |reader, node| reader.value(node, item)).map(Value::from),
            (Content::Empty, Some(map), _) if shape.is_map() => self.map(node, map),
            (Content::Text(_), Some(map), _) if map.bare => self.bare(node, map),
            _ => self.misfit(node, shape),
        }
    }

    fn bare(&mut self, node: &Node, map: &'static Map) -> Option<Value> {
        let first = map.fields.first()?;
        if map.fields.iter().any(|field| field.required && field.key != first.key) {
            return self.misfit(node, &Shape::Map(map));
        }
        Some(json!({ first.key: self.value(node, &first.shape)? }))
    }

    fn map(&mut self, node: &Node, map: &'static Map) -> Option<Value> {
        let entries = self.entries(node, &Shape::Map(map))?;
        let takes_bare_forces = map.bare && matches!(map.fields, [Field { shape: Shape::Forces, .. }, ..]);
        if takes_bare_forces && !entries.is_empty() && entries.iter().all(|it| FORCE_KINDS.field(&it.key).is_some()) {
            return self.bare(node, map);
        }
        let before = self.diagnostics.len();
        let mut read = serde_json::Map::new();
        if let Some((key_shape, value_shape)) = &map.others {
            self.each(entries, |reader, entry| {
                let (key, value) =
                    (reader.id(&entry.key, entry.key_span, key_shape), reader.value(&entry.value, value_shape));
                let key = key?;
                read.insert(key.into(), value?).map_or(Some(()), |_| reader.duplicate(entry.key_span, key))
            })?;
        } else {
            let fields = self.fields(node, map)?;
            read.extend(self.each(fields.0, |reader, (field, entry)| {
                Some((field.key.to_owned(), reader.value(&entry.value, &field.shape)?))
            })?);
        }
        (self.diagnostics.len() == before).then(|| read.into())
    }

    /// A value as one of the engine's types.
    pub fn typed<T: DeserializeOwned>(&mut self, node: &Node, shape: &Shape) -> Option<T> {
        let value = self.value(node, shape)?;
        self.convert(value, node.span)
    }

    pub fn convert<T: DeserializeOwned>(&mut self, value: Value, span: Span) -> Option<T> {
        serde_json::from_value(value).map_or_else(|error| self.fail(span, error.to_string(), None), Some)
    }
}
