//! Pages of the printed documents, and the ways in which people write them.

use std::{fmt, str::FromStr};

use crate::input::text::quoted;

/// The document that a page belongs to where none is named.
pub const RULEBOOK: &str = "rulebook";

/// The words for "page", each before those that it starts with.
const PAGE_WORDS: [&str; 6] = ["pages", "page", "pgs", "pg", "pp", "p"];

/// A document with one of its printed pages (`rulebook p8`), or a whole document (`components`).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Page {
    pub doc: String,
    pub number: Option<u16>,
}

/// What a query names: a page (`rulebook p8`), a run of pages (`rulebook pp10-11`) or a whole document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageRange {
    pub doc: String,
    /// The first and the last.
    pub range: Option<[u16; 2]>,
}

/// A document, pages or both, as someone wrote them.
pub struct WrittenPages {
    pub doc: Option<String>,
    /// The first and the last.
    pub range: Option<[u16; 2]>,
}

impl WrittenPages {
    /// Reads `rulebook p8` and `rulebook pp10-11`, and also `Rulebook, p. 8`, `rulebook (pages 10–11)`, `rulebook:8`,
    /// `pg 8` and `8`.
    pub fn read(text: &str) -> Option<WrittenPages> {
        let is_gap = |c: char| c.is_whitespace() || ",:()“”‘’".contains(c);
        let is_edge = |c: char| is_gap(c) || c == '.';
        let lower = text.to_lowercase();
        let whole = lower.trim_matches(is_edge);
        if let Some(range) = numbers(whole) {
            return Some(WrittenPages { doc: None, range: Some(range) });
        }
        let (doc, rest) = whole.split_once(is_gap).unwrap_or((whole, ""));
        let range = if rest.is_empty() { None } else { Some(numbers(rest.trim_start_matches(is_edge))?) };
        (!doc.is_empty()).then(|| WrittenPages { doc: Some(doc.into()), range })
    }
}

/// Reads `8`, `p. 8` or `pages 10 to 11`, in lower case, as the first page and the last.
fn numbers(text: &str) -> Option<[u16; 2]> {
    let number = |text: &str| {
        let text = text.trim();
        let digits = PAGE_WORDS.iter().find_map(|word| Some(text.strip_prefix(word)?.trim_start_matches('.')));
        digits.unwrap_or(text).trim().parse::<u16>().ok()
    };
    let ends = text.split_once(['-', '‐', '‑', '–', '—', '−']).or_else(|| text.split_once(" to "));
    let (first, last) = ends.unwrap_or((text, text));
    Some([number(first)?, number(last)?]).filter(|[first, last]| first <= last)
}

impl PageRange {
    /// Whether this page of its document is among them.
    pub fn has(&self, page: u16) -> bool {
        self.range.is_none_or(|[first, last]| (first..=last).contains(&page))
    }

    /// Whether the other is known to have one of these pages, or lies in this whole document.
    pub fn overlaps(&self, other: &PageRange) -> bool {
        self.doc == other.doc && (self.range.is_none() || self.shared(other).is_some())
    }

    /// The page that the two share, if they share just one.
    pub fn only_page_in(&self, other: &PageRange) -> Option<u16> {
        self.shared(other).filter(|[first, last]| first == last).map(|[page, _]| page)
    }

    fn shared(&self, other: &PageRange) -> Option<[u16; 2]> {
        let ([first, last], [from, to]) = self.range.zip(other.range)?;
        Some([first.max(from), last.min(to)]).filter(|[first, last]| first <= last)
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.doc)?;
        self.number.iter().try_for_each(|number| write!(f, " p{number}"))
    }
}

impl fmt::Display for PageRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.range {
            None => f.write_str(&self.doc),
            Some([first, last]) if first == last => write!(f, "{} p{first}", self.doc),
            Some([first, last]) => write!(f, "{} pp{first}-{last}", self.doc),
        }
    }
}

/// Reads what [`WrittenPages::read`] does. Pages without a document are the rulebook's, and need a word such as `p`, since a
/// query may be any text.
impl FromStr for PageRange {
    type Err = String;

    fn from_str(text: &str) -> Result<PageRange, String> {
        match WrittenPages::read(text) {
            Some(WrittenPages { doc, range }) if doc.is_some() || text.contains(char::is_alphabetic) => {
                Ok(PageRange { doc: doc.unwrap_or(RULEBOOK.into()), range })
            }
            _ => Err(format!(
                "{} is not a document and a page, such as `rulebook p8` or `rulebook pp10-11`",
                quoted(text)
            )),
        }
    }
}
