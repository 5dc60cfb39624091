//! A page is read in the same spellings in `cites`, `--page` and `trace`. `setup.spice` is on page 6 of the rulebook.

use dune_rules::{
    input::text::TextFile,
    scenario,
    sources::{PageRange, Sources},
};

use crate::support::{Folder, passing, run_text};

const SPELLINGS: [&str; 12] = [
    "rulebook page 6",
    "rulebook p. 6",
    "Rulebook, p. 6",
    "rulebook pg 6",
    "rulebook (pg. 6)",
    "rulebook p6.",
    "rulebook pp. 6-7",
    "rulebook pages 5–6",
    "rulebook pages 5 to 7",
    "p. 6",
    "page 6",
    "pp. 6-7",
];

/// The pages that `cites` is read as, or its first mistake.
fn cited(cites: &str) -> String {
    let parsed = scenario::parse(&TextFile::new("a.yaml", passing() + "cites:" + cites), &Sources::built_in());
    let pages = parsed.cites.iter().filter_map(|cite| Some(cite.page.as_ref()?.0.to_string()));
    parsed.diagnostics.first().map_or(pages.collect::<Vec<_>>().join("; "), |mistake| mistake.message.clone())
}

#[test]
fn a_citation_is_read_in_every_spelling() {
    for page in SPELLINGS.into_iter().chain(["6"]) {
        assert_eq!(cited(&format!("\n  - setup.spice: {page}")), "rulebook p6", "{page}");
        assert_eq!(cited(&format!(" [setup.spice: {page}, storm.order: p7]")), "rulebook p6; rulebook p7", "{page}");
        assert_eq!(cited(&format!(" {{setup.spice: {page}}}")), "rulebook p6", "{page}");
    }
}

/// `sources/` places this rule somewhere in pages 10 and 11.
#[test]
fn a_range_of_pages_makes_no_page_known() {
    assert_eq!(cited(" [battle.tie: rulebook pp. 10-11]"), "rulebook");
    assert!(cited(" [battle.tie: rulebook pp. 8-12]").starts_with("a citation names at most 4 pages"));
}

#[test]
fn a_wrong_page_is_wrong_in_every_spelling() {
    for (page, read) in [("p. 9", "rulebook p9"), ("rulebook, pg 9", "rulebook p9"), ("pp. 7–8", "rulebook pp7-8")] {
        assert_eq!(cited(&format!(" [setup.spice: {page}]")), format!("`setup.spice` is not known to be at `{read}`"));
    }
    run_text(passing() + "cites: [setup.spice rulebook p6]").assert(2, &["write `setup.spice: rulebook p6`"]);
}

#[test]
fn a_page_without_a_document_is_that_of_the_one_document_that_has_the_rule_there() {
    assert_eq!(cited(" [storm.first-dial: p. 4]"), "revised-2.3 p4");
    assert_eq!(cited(" [storm.first-dial: pp. 4-7]"), "rulebook p7");
    let sources = Sources::built_in();
    let is_anywhere_in = |doc: &str| PageRange { doc: doc.into(), range: Some([1, 99]) };
    let in_two = sources.clauses().find(|clause| {
        ["faq-2020", "revised-2.3", "rulebook"].map(|doc| clause.is_within(&is_anywhere_in(doc))) == [true, true, false]
    });
    assert!(cited(&format!(" [{}: pp. 1-99]", in_two.unwrap().id)).starts_with("name the document"));
}

#[test]
fn a_query_is_read_in_every_spelling() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", passing() + "cites: [setup.spice]\n");
    folder.write("scenarios/b.yaml", passing());
    for page in SPELLINGS {
        folder.run(&["run", "--page", page]).assert(0, &["1 passed"]);
    }
    for page in ["rulebook pg 6", "p. 6", "pages 5–6"] {
        folder.run(&["trace", page]).assert(0, &["setup.spice"]);
    }
}
