//! The data of all the report's games, each value kept once.
//!
//! Games are much alike, so equal values are stored as one *entry*, which others name by its number. The entries that are
//! named most often get the shortest numbers, and a list or a map that is needed only once is written where it is needed.
//! `replay.js` reads them back. An entry is a JSON number, boolean or null, or a string of one of these forms:
//!
//! | form | meaning |
//! | --- | --- |
//! | `'text` | A text. |
//! | `[items]` | A list. |
//! | `{items}` | A map: first the list of its keys, then its values. |
//!
//! An item is a list, a map, or an entry's number. A number is in base 44, with its last digit from the first half of
//! [`DIGITS`] and any others from the second.

use std::{cmp::Reverse, collections::HashMap};

use serde_json::Value;

use crate::input::text::joined;

const DIGITS: &[u8; 88] = b"!#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ^_`abcdefghijklmnopqrstuvwxyz|~ ";
const BASE: usize = DIGITS.len() / 2;

/// A value that has been added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shared(pub usize);

#[derive(PartialEq, Eq, Hash)]
enum Entry {
    /// Anything but a list or a map, as the entry's JSON.
    Plain(Box<str>),
    List(Box<[Shared]>),
    /// The list of the keys, then the values.
    Map(Box<[Shared]>),
}

#[derive(Default)]
pub struct SharedValues {
    entries: HashMap<Entry, Shared>,
}

/// The entries as they are written. Each list has an item for each [`Shared`].
struct Numbering<'a> {
    entries: Vec<&'a Entry>,
    /// None for one that is written where it is needed.
    numbers: Vec<Option<usize>>,
}

impl Entry {
    fn items(&self) -> &[Shared] {
        match self {
            Entry::Plain(_) => &[],
            Entry::List(items) | Entry::Map(items) => items,
        }
    }
}

impl SharedValues {
    fn add(&mut self, entry: Entry) -> Shared {
        let next = Shared(self.entries.len());
        *self.entries.entry(entry).or_insert(next)
    }

    pub fn number(&mut self, number: usize) -> Shared {
        self.add(Entry::Plain(number.to_string().into()))
    }

    pub fn text(&mut self, text: &str) -> Shared {
        self.add(Entry::Plain(Value::from(format!("'{text}")).to_string().into()))
    }

    pub fn texts(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Shared {
        let items = texts.into_iter().map(|text| self.text(text.as_ref())).collect();
        self.add(Entry::List(items))
    }

    pub fn list(&mut self, items: &[Shared]) -> Shared {
        self.add(Entry::List(items.into()))
    }

    pub fn map(&mut self, fields: &[(&str, Shared)]) -> Shared {
        let keys = self.texts(fields.iter().map(|(key, _)| key));
        self.add(Entry::Map([keys].into_iter().chain(fields.iter().map(|(_, value)| *value)).collect()))
    }

    pub fn value(&mut self, value: &Value) -> Shared {
        match value {
            Value::String(text) => self.text(text),
            Value::Array(items) => {
                let items = items.iter().map(|item| self.value(item)).collect();
                self.add(Entry::List(items))
            }
            Value::Object(fields) => {
                let fields: Vec<_> = fields.iter().map(|(key, value)| (key.as_str(), self.value(value))).collect();
                self.map(&fields)
            }
            _ => self.add(Entry::Plain(value.to_string().into())),
        }
    }

    /// The entries as a JSON list, and the number there of each of the `roots`.
    pub fn written(&self, roots: &[Shared]) -> (String, Vec<usize>) {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(_, shared)| shared.0);
        let entries: Vec<&Entry> = entries.into_iter().map(|(entry, _)| entry).collect();
        // Values were added in no fixed order. That in which they are met from the roots is the same in every run.
        let (mut uses, mut met) = (vec![0_usize; entries.len()], Vec::new());
        // A root counts twice, so that it keeps an entry of its own.
        let mut waiting = [roots, roots].concat();
        while let Some(Shared(index)) = waiting.pop() {
            uses[index] += 1;
            if uses[index] == 1 {
                met.push(index);
                waiting.extend(entries[index].items());
            }
        }
        let needs_a_number = |&index: &usize| uses[index] > 1 || matches!(entries[index], Entry::Plain(_));
        let mut kept: Vec<_> = met.into_iter().filter(needs_a_number).collect();
        kept.sort_by_key(|&index| Reverse(uses[index]));
        let mut numbers = vec![None; entries.len()];
        kept.iter().enumerate().for_each(|(number, &index)| numbers[index] = Some(number));

        let numbering = Numbering { entries, numbers };
        let lines = kept.chunks(100).map(|line| joined(line.iter().map(|&index| numbering.json(index)), ","));
        (format!("[{}]", joined(lines, ",\n")), roots.iter().filter_map(|root| numbering.numbers[root.0]).collect())
    }
}

impl Numbering<'_> {
    fn json(&self, index: usize) -> String {
        if let Entry::Plain(json) = self.entries[index] {
            return json.to_string();
        }
        let mut json = String::from('"');
        self.write_items(index, &mut json);
        json + "\""
    }

    fn write_items(&self, index: usize, out: &mut String) {
        let entry = self.entries[index];
        let [open, close] = if matches!(entry, Entry::Map(_)) { ['{', '}'] } else { ['[', ']'] };
        out.push(open);
        for item in entry.items() {
            match self.numbers[item.0] {
                Some(number) => write_number(number, out),
                None => self.write_items(item.0, out),
            }
        }
        out.push(close);
    }
}

fn write_number(number: usize, out: &mut String) {
    for place in (0..=number.checked_ilog(BASE).unwrap_or_default()).rev() {
        let digit = number / BASE.pow(place) % BASE;
        out.push(char::from(DIGITS[if place == 0 { digit } else { BASE + digit }]));
    }
}
