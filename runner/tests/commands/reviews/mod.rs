//! `dune-rules review`, and what the reports say of reviews.

mod digests;
mod pages;
mod scenarios;

const REVIEWER: &str = "A Reviewer";

/// The text with the date and digest of each review replaced by `DATE` and `DIGEST`.
fn masked(text: &str) -> String {
    let mask = |text: &str, key: &str, length: usize, word: &str| {
        let mut parts = text.split(key);
        let first = parts.next().unwrap().to_owned();
        parts.fold(first, |text, part| format!("{text}{key}{word}{}", &part[length..]))
    };
    mask(&mask(text, "date: ", 10, "DATE"), "digest: ", 27, "DIGEST")
}

/// A review as it is written, once [`masked`].
fn entry(name: &str) -> String {
    format!("{{by: \"{name}\", date: DATE, digest: DIGEST}}")
}
