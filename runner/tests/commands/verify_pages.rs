//! `dune-rules verify-pages`, on PDFs that are made here.

use pdf_extract::{Document, EncryptionState, EncryptionVersion, Object, Permissions, Stream, dictionary};
use sha2::{Digest, Sha256};

use crate::{
    small_suite::{add_document, add_topic, enforcing},
    support::Folder,
};

/// A PDF with these lines on each page.
fn pdf(pages: &[&[&str]]) -> Document {
    let mut pdf = Document::with_version("1.5");
    let tree = pdf.new_object_id();
    let font = pdf.add_object(dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica"});
    let mut kids: Vec<Object> = Vec::new();
    for lines in pages {
        let shown: String = lines.iter().map(|line| format!("({line}) Tj 0 -30 Td ")).collect();
        let content = pdf.add_object(Stream::new(dictionary! {}, format!("BT /F 12 Tf 50 700 Td {shown}ET").into()));
        kids.push(pdf.add_object(dictionary! {"Type" => "Page", "Parent" => tree, "Contents" => content}).into());
    }
    let pages = dictionary! {
        "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids,
        "Resources" => dictionary! {"Font" => dictionary! {"F" => font}},
        "MediaBox" => [0, 0, 600, 800].map(Object::from).to_vec(),
    };
    pdf.objects.insert(tree, pages.into());
    let root = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    pdf.trailer.set("Root", root);
    pdf.trailer.set("ID", vec![Object::string_literal("test"); 2]);
    pdf
}

fn saved(mut pdf: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

fn locked(mut pdf: Document, user_password: &str) -> Vec<u8> {
    let (owner_password, permissions) = ("owner", Permissions::all());
    let version = EncryptionVersion::V2 { document: &pdf, owner_password, user_password, key_length: 128, permissions };
    pdf.encrypt(&EncryptionState::try_from(version).unwrap()).unwrap();
    saved(pdf)
}

/// Checks a book of a cover and four printed pages, with one rule for each of these citations of it.
fn check(citations: &[&str], known: bool) -> crate::support::Ran {
    let book = saved(pdf(&[
        &["Cover"],
        &["PHASE 1: STORM", "It does damage to forces."],
        &["Spice Blow", "and Nexus"],
        &[],
        &["B I D D I N G"],
    ]));
    let hash: String =
        Sha256::digest(if known { &book[..] } else { b"" }).iter().map(|it| format!("{it:02x}")).collect();
    let folder = enforcing(&[]);
    add_document(&folder, &format!("id: house, pages: 5, page_offset: 1, other_sha256: [\"{hash}\"]"));
    let rule =
        |(n, source)| format!("- {{id: house.r{n}, says: A, applies: both, sources: [{{doc: house, {source}}}]}}\n");
    add_topic(&folder, &citations.iter().enumerate().map(rule).collect::<String>());
    folder.write("book.pdf", book);
    folder.run(&["verify-pages", "house", "book.pdf"])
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

#[test]
fn a_scanned_encrypted_or_broken_file_gets_its_cause() {
    let folder = Folder::new();
    let text = || pdf(&[&["Storm"]]);
    let mut sizeless = text();
    sizeless.get_dictionary_mut((1, 0)).unwrap().remove(b"MediaBox");
    let mut looped = sizeless.clone();
    looped.get_dictionary_mut((1, 0)).unwrap().set("Parent", (1, 0));
    for (content, cause) in [
        (saved(pdf(&[&[], &[]])), "it may be a scan"),
        (locked(text(), "secret"), "is encrypted"),
        (saved(text())[..200].to_vec(), "is a damaged PDF"),
        (saved(sizeless), "no text that can be read"),
        (saved(looped), "no text that can be read"),
        (b"<html>Not found</html>".to_vec(), "is not a PDF"),
        (Vec::new(), "is not a PDF"),
    ] {
        folder.write("book.pdf", content);
        folder.run(&["verify-pages", "rulebook", "book.pdf"]).assert(2, &[cause]).assert_lacks("panicked");
    }
    folder.write("book.pdf", locked(text(), ""));
    folder.run(&["verify-pages", "rulebook", "book.pdf"]).assert(0, &["The known file has 24 pages.", "not checked"]);
    folder.run(&["verify-pages", "rulebook", "lost.pdf"]).assert(2, &["cannot read lost.pdf"]);
    folder.run(&["verify-pages", "rulebok", "book.pdf"]).assert(2, &["did you mean `rulebook`?"]);
    folder.run(&["verify-pages", "components", "book.pdf"]).assert(2, &["not a document with pages"]);
}
