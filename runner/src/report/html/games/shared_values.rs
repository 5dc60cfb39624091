//! The data of all the report's games, each value kept once.
//!
//! Games are much alike, so a list or a map is stored as the numbers of its parts, and equal parts have one number.
//! `replay.js` reads them back. An entry is a JSON number, boolean or null, or a string whose first character says what it is:
//!
//! | first | then |
//! | --- | --- |
//! | `'` | A text. |
//! | a digit | A list. Each number has that many of the [`DIGITS`], the lowest first. |
//! | `{` | A map, written as a list: first the list of its keys, then its values. |

use std::collections::HashMap;

use serde_json::Value;

use crate::input::text::joined;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The whole numbers up to this come first, so that a list of line numbers needs few digits.
const SMALL_NUMBERS: usize = 500;

/// The number of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shared(pub usize);

#[derive(Default)]
pub struct SharedValues {
    /// Each entry as JSON, with its number.
    entries: HashMap<String, usize>,
}

impl SharedValues {
    pub fn new() -> SharedValues {
        let mut values = SharedValues::default();
        (0..=SMALL_NUMBERS).for_each(|number| _ = values.number(number));
        values
    }

    fn entry(&mut self, json: String) -> Shared {
        let next = self.entries.len();
        Shared(*self.entries.entry(json).or_insert(next))
    }

    pub fn number(&mut self, number: usize) -> Shared {
        self.entry(number.to_string())
    }

    pub fn text(&mut self, text: &str) -> Shared {
        self.entry(Value::from(format!("'{text}")).to_string())
    }

    pub fn texts(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Shared {
        let items: Vec<_> = texts.into_iter().map(|text| self.text(text.as_ref())).collect();
        self.list(&items)
    }

    pub fn list(&mut self, items: &[Shared]) -> Shared {
        self.entry(format!("\"{}\"", digits(items)))
    }

    pub fn map(&mut self, fields: &[(&str, Shared)]) -> Shared {
        let keys = self.texts(fields.iter().map(|(key, _)| key));
        let items: Vec<_> = [keys].into_iter().chain(fields.iter().map(|(_, value)| *value)).collect();
        self.entry(format!("\"{{{}\"", digits(&items)))
    }

    pub fn value(&mut self, value: &Value) -> Shared {
        match value {
            Value::String(text) => self.text(text),
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.value(item)).collect();
                self.list(&items)
            }
            Value::Object(fields) => {
                let fields: Vec<_> = fields.iter().map(|(key, value)| (key.as_str(), self.value(value))).collect();
                self.map(&fields)
            }
            _ => self.entry(value.to_string()),
        }
    }

    /// The entries in order, as a JSON list.
    pub fn written(&self) -> String {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|&(_, number)| number);
        format!("[{}]", joined(entries.chunks(100).map(|line| joined(line.iter().map(|it| it.0), ",")), ",\n"))
    }
}

fn digits(items: &[Shared]) -> String {
    let width = items.iter().map(|item| item.0.checked_ilog(64).unwrap_or_default() + 1).max().unwrap_or(1);
    let mut digits = width.to_string();
    for item in items {
        digits.extend((0..width).map(|place| char::from(DIGITS[(item.0 >> (6 * place)) % 64])));
    }
    digits
}
