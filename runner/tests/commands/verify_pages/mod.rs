//! `dune-rules verify-pages`, on PDFs that are made here.

mod books;
mod drawing;
mod files;
mod layout;

use books::{book, saved, text};
use lopdf::Document;
use sha2::{Digest, Sha256};

use crate::{
    small_suite::{add_document, add_topic, enforcing},
    support::Ran,
};

/// A PDF with these lines on each page.
fn pdf(pages: &[&[&str]]) -> Document {
    let page = |lines: &&[&str]| (0..).zip(*lines).map(|(row, line)| text(50, 700 - 30 * row, 12, line)).collect();
    book(&pages.iter().map(page).collect::<Vec<String>>())
}

/// Checks `book` as the document with these `fields`, with one rule for each of these citations of it.
fn verify(book: &[u8], fields: &str, citations: &[impl AsRef<str>]) -> Ran {
    let folder = enforcing(&[]);
    add_document(&folder, &format!("id: house, {fields}"));
    let rule =
        |(n, source)| format!("- {{id: house.r{n}, says: A, applies: both, sources: [{{doc: house, {source}}}]}}\n");
    add_topic(&folder, &citations.iter().map(AsRef::as_ref).enumerate().map(rule).collect::<String>());
    folder.write("book.pdf", book);
    folder.run(&["verify-pages", "house", "book.pdf"])
}

const THERE: &str = "the heading is there";
const IN_TEXT: &str = "the words are in that page's text, but not as a heading";
const NOWHERE: &str = "no page has this heading";

/// Cites each heading on its page, and asserts what is said of it.
#[track_caller]
fn assert_verdicts(book: &[u8], verdicts: &[(usize, &str, &str)]) {
    let cite = |(page, heading, _): &(_, _, _)| format!("page: {page}, evidence: inferred, section: \"{heading}\"");
    let ran = verify(book, "pages: 99", &verdicts.iter().map(cite).collect::<Vec<_>>());
    let fails = verdicts.iter().any(|(.., verdict)| *verdict == NOWHERE || verdict.starts_with("the heading is on"));
    for (page, heading, verdict) in verdicts {
        ran.assert(fails.into(), &[&format!("house p{page} (inferred) \"{heading}\": {verdict}\n")]);
    }
}

/// Asserts the same of each of the first `pages` pages.
#[track_caller]
fn assert_on_each_page(book: &[u8], pages: usize, verdicts: &[(&str, &str)]) {
    let on = |page| verdicts.iter().map(move |&(heading, verdict)| (page, heading, verdict));
    assert_verdicts(book, &(1..=pages).flat_map(on).collect::<Vec<_>>());
}

/// Checks a book of a cover and four printed pages, with one rule for each of these citations of it.
fn check(citations: &[&str], known: bool) -> Ran {
    let book = saved(pdf(&[
        &["Cover"],
        &["PHASE 1: STORM", "It does damage to forces."],
        &["Spice Blow", "and Nexus"],
        &[],
        &["B I D D I N G"],
    ]));
    let hash: String =
        Sha256::digest(if known { &book[..] } else { b"" }).iter().map(|it| format!("{it:02x}")).collect();
    verify(&book, &format!("pages: 5, page_offset: 1, other_sha256: [\"{hash}\"]"), citations)
}

#[test]
fn headings_are_found_on_their_printed_pages() {
    let citations = [
        "page: 1, evidence: inferred, section: Storm",
        "page: 2, evidence: reported, section: Spice Blow & Nexus",
        "page_range: [2, 4], section: \"Richese: Bidding (within pp. 2-4)\"",
    ];
    let said = [
        "This is a known file of house.",
        "the PDF's number is that +1",
        "house p1 (inferred) \"Storm\": the heading is there\n              house.r0",
        "3 citations: 3 found on their page, 0 elsewhere, 0 not found, 0 not checked",
    ];
    check(&citations, true).assert(0, &said);
}

#[test]
fn a_heading_on_another_page_or_on_none_fails() {
    let citations = ["page: 1, evidence: inferred, section: Bidding", "page: 2, evidence: inferred, section: Revival"];
    let said = ["not a known file", "\"Bidding\": the heading is on p4\n", "\"Revival\": no page has this heading"];
    check(&citations, false).assert(1, &said);
}

#[test]
fn a_shifted_copy_is_told_by_its_one_offset() {
    check(&["page: 2, evidence: inferred, section: Storm"], false)
        .assert(1, &["1 elsewhere"])
        .assert_lacks("one offset");
    let citations =
        ["page: 1, evidence: inferred, section: Spice Blow and Nexus", "page: 1, evidence: inferred, section: Bidding"];
    check(&citations, false).assert(1, &["2 elsewhere"]).assert_lacks("one offset");
    let citations = ["page: 2, evidence: inferred, section: Storm", "page: 2, evidence: inferred, section: Phase 1"];
    check(&citations, false).assert(1, &["2 of those elsewhere share one offset: 1 page earlier", "`page_offset: 0`"]);
}

#[test]
fn what_cannot_be_checked_is_said_and_does_not_fail() {
    let citations = [
        "page: 1, evidence: inferred",
        "page: 1, evidence: inferred, section: Damage",
        "page: 3, evidence: inferred, section: Charity",
        "section: Storm",
    ];
    let said = [
        "PDF pages without text that can be read: 4.",
        "no heading is on record",
        "\"Damage\": the words are in that page's text, but not as a heading",
        "\"Charity\": the file has no text for that page",
        "house (no page) \"Storm\": the heading is on p1",
        "0 found on their page, 1 elsewhere, 0 not found, 3 not checked",
    ];
    check(&citations, true).assert(0, &said);
}
