//! The address of each page from the report's root. Each stays the same from run to run, and needs no escaping in a URL.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    input::hash::short_hash,
    sources::{Document, Page},
};

// No other page can have these addresses: that of a printed page ends in its number or in `no-page`, and that of an open
// question begins with `question.`.
pub const REVIEWS: &str = "pages/reviews.html";
pub const QUESTIONS: &str = "pages/questions.html";
pub const RULINGS: &str = "pages/rulings.html";

/// What is escaped of a value in a fragment.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

const LONGEST_NAME: usize = 100;
const HASH_DIGITS: usize = 10;

/// The address of a page in `folder`, with `name` reduced to characters that are safe in a URL. Unless the result
/// equals `identity`, a hash of `identity` is added so that pages with similar names do not collide.
fn page_in(folder: &str, name: &str, identity: &[u8]) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() || c == '.' { c.to_ascii_lowercase() } else { '-' };
    let name: String = name.trim_start_matches('.').chars().take(LONGEST_NAME).map(plain).collect();
    if name.as_bytes() == identity {
        return format!("{folder}/{name}.html");
    }
    format!("{folder}/{name}_{}.html", short_hash(&[identity], HASH_DIGITS))
}

/// Whether an address ends with a hash, as that of a scenario's page does.
pub fn has_hash(address: &str) -> bool {
    let hash = address.strip_suffix(".html").and_then(|name| name.rsplit_once('_')).map(|(_, hash)| hash);
    hash.is_some_and(|hash| hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

pub fn scenario(path: &Path) -> String {
    page_in("cases", &path.file_stem().unwrap_or_default().to_string_lossy(), path.as_os_str().as_encoded_bytes())
}

/// A scenario's page, opened at the case and step that show a rule. A user's own rule may have any id.
pub fn scenario_at_rule(path: &Path, rule: &str) -> String {
    format!("{}#rule={}", scenario(path), utf8_percent_encode(rule, ESCAPED))
}

pub fn rule(id: &str) -> String {
    page_in("rules", id, id.as_bytes())
}

pub fn question(id: &str) -> String {
    let name = format!("question.{id}");
    page_in("pages", &name, name.as_bytes())
}

pub fn topic(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_end_matches(".yaml");
    page_in("topics", name, name.as_bytes())
}

pub fn page(page: &Page) -> String {
    let name = page.number.map_or(format!("{}-no-page", page.doc), |number| format!("{}-p{number}", page.doc));
    page_in("pages", &name, name.as_bytes())
}

/// Where the document is published, and the words for that link. A PDF opens at the printed page.
pub fn published(document: &Document, page: Option<u16>) -> Option<(String, String)> {
    let url = document.url.as_ref().filter(|url| url.starts_with("https://") || url.starts_with("http://"))?;
    Some(match (url.ends_with(".pdf"), page.and_then(|page| document.pdf_page(page))) {
        (true, Some(page)) => (format!("{url}#page={page}"), "Open the PDF at this page".into()),
        (true, None) => (url.clone(), "Open the PDF".into()),
        (false, Some(page)) => (url.clone(), format!("Get the PDF, and see its page {page}")),
        (false, None) => (url.clone(), "Get the PDF".into()),
    })
}
