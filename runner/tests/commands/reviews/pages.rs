//! Reviews of printed pages.

use dune_rules::sources::{Clause, Evidence, Sources};

use super::{REVIEWER, entry, masked};
use crate::{
    small_suite::{add_topic, storm},
    support::{Folder, Ran, passing},
};

const TOPIC: &str = "sources/rules/99-house.yaml";
const RULES: &str = "  \
  - id: club.a  # the first
    says: A.
    applies: both
    sources:
      - {doc: club, page: 2, evidence: inferred, via: notes}  # from memory
  - id: club.b
    says: B.
    applies: both
    sources:
      - doc: club
        page: 2
        section: Calm, and after
        evidence: reported  # by a friend

  - {id: club.c, says: C., applies: both, sources: [{doc: club, page_range: [2, 3]}]}
  - {id: club.d, says: D., applies: both, sources: [{doc: club, page: 4, evidence: read}]}
  - {id: club.e, says: E., applies: both, sources: [{doc: club}]}
";

fn club() -> Folder {
    let folder = Folder::new();
    folder.write("sources/documents.yaml", "- {id: club, title: Ours, publisher: Us, official: false, pages: 4}\n");
    add_topic(&folder, RULES);
    folder.write("scenarios/a.yaml", passing());
    folder
}

fn answer(folder: &Folder, pages: &str, answers: &str) -> Ran {
    folder.pipe(&["review", pages, "--by", REVIEWER], answers)
}

fn sources(folder: &Folder) -> Sources {
    let sources = Sources::beside(&[folder.path()]).unwrap();
    assert_eq!(Vec::from_iter(sources.audit().iter().map(ToString::to_string)), [""; 0]);
    sources
}

fn pages(folder: &Folder) -> [String; 3] {
    let sources = sources(folder);
    ["club.a", "club.b", "club.c"].map(|id| sources.clause(id).unwrap().pages())
}

fn is_read(clause: &Clause) -> bool {
    clause.sources.iter().any(|source| source.evidence == Some(Evidence::Read))
}

#[test]
fn a_yes_raises_the_grade_in_place_and_keeps_the_comments() {
    for line_end in ["\n", "\r\n"] {
        let folder = club();
        let before = folder.read(TOPIC);
        folder.write(TOPIC, before.replace('\n', line_end));
        answer(&folder, "club p2", &"y\nYES\n y \n".replace('\n', line_end)).assert(0, &["3 confirmed by A Reviewer"]);
        let review = entry(REVIEWER);
        let after = before
            .replace("inferred, via: notes", &format!("read, via: notes, reviews: [{review}]"))
            .replace("reported  # by a friend", &format!("read  # by a friend\n        reviews:\n          - {review}"))
            .replace("page_range: [2, 3]", &format!("page: 2, evidence: read, reviews: [{review}]"));
        assert_eq!(masked(&folder.read(TOPIC)), after.replace('\n', line_end));
        assert_eq!(pages(&folder), ["club p2 (read)"; 3]);
    }
}

#[test]
fn only_a_yes_confirms() {
    for (answers, summary) in [
        ("", "0 not confirmed, 3 left"),
        ("no\nskip\n\n", "1 not confirmed, 2 left"),
        ("quit\nyes\nyes\n", "0 not confirmed, 3 left"),
    ] {
        let folder = club();
        let before = folder.read(TOPIC);
        answer(&folder, "club p2", answers).assert(0, &["0 confirmed", summary]);
        assert_eq!(folder.read(TOPIC), before);
    }
}

#[test]
fn the_end_of_input_or_a_stray_line_keeps_what_was_confirmed_and_the_next_walk_goes_on() {
    for (answers, code, said) in
        [("y", 0, "2 left"), ("y\nmaybe\ny\n", 2, "`maybe` is no answer"), ("y\n5\n", 2, "1 to 4")]
    {
        let folder = club();
        answer(&folder, "club p2", answers).assert(code, &["1 confirmed", said]);
        assert_eq!(pages(&folder), ["club p2 (read)", "club p2 (reported)", "club (somewhere in pp2-3)"]);
        answer(&folder, "club p2", "").assert(0, &["2 rules to ask about, and 1 that", "[1/2] club.b"]);
    }
}

#[test]
fn another_page_disputes_the_old_one_unless_it_is_in_the_range() {
    let folder = club();
    answer(&folder, "club p2", "1\npage 4\np3\n").assert(0, &["3 confirmed", "lint --fix"]);
    assert_eq!(pages(&folder), ["club p1 (read)", "club p4 (read)", "club p3 (read)"]);
    let text = folder.read(TOPIC);
    assert!(text.contains("{doc: club, page: 2, evidence: inferred, via: notes, disputed: true}  # from memory"));
    assert!(text.contains("{doc: club, page: 4, section: \"Calm, and after\", evidence: read,"), "{text}");
    assert_eq!(text.matches("disputed").count(), 2);
}

#[test]
fn a_whole_document_asks_for_the_pages_that_are_not_known() {
    let folder = club();
    answer(&folder, "club", "s\ns\ns\ny\n").assert(2, &["[4/5] club.c", "give its number"]);
    answer(&folder, "club", "s\ns\ns\n3\n1\n").assert(0, &["2 confirmed"]);
    assert_eq!(sources(&folder).clause("club.e").unwrap().pages(), "club p1 (read)");
}

#[test]
fn new_words_make_a_pages_review_stale_until_it_is_given_again() {
    let folder = club();
    answer(&folder, "club p2", "y\ny\n").assert(0, &[]);
    // `club.d` was graded by hand.
    folder.run(&["coverage"]).assert(0, &["pages of rules: 3 reviewed, 0 stale", "club p2  club.a  by A Reviewer on"]);
    folder.run(&["trace", "club.a"]).assert(0, &["club p2 (read) by A Reviewer on"]);

    folder.write(TOPIC, folder.read(TOPIC).replace("says: B.", "says: Not B."));
    let stale = "(stale: a rule has been reworded since)";
    folder.run(&["coverage"]).assert(0, &["2 reviewed, 1 stale", "are stale: 1\n  club p2  club.b", stale]);
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    assert!(
        ["pages/reviews", "rules/club.b"].iter().all(|it| folder.read(&format!("report/{it}.html")).contains(stale))
    );

    answer(&folder, "club p2", "y\n").assert(0, &["[1/2] club.b", stale]);
    folder.pipe(&["review", "club", "p2", "--by", "Another"], "s\ny\n").assert(0, &["3 rules to ask about"]);
    folder.run(&["coverage"]).assert(0, &["3 reviewed, 0 stale"]);
    assert_eq!(sources(&folder).clause("club.b").unwrap().sources[0].reviews.len(), 2);
}

#[test]
fn without_a_sources_folder_the_confirmed_rules_become_one() {
    let (folder, built_in) = (Folder::new(), Sources::built_in());
    answer(&folder, "rulebook p10", "n\nq\n").assert(0, &[]);
    assert!(!folder.path().join("sources").exists());

    let page = "rulebook p10".parse().unwrap();
    let on_the_page = Vec::from_iter(built_in.clauses().filter(|it| it.may_be_on(&page)).map(|it| &it.id));
    answer(&folder, "rulebook p10", &"y\n".repeat(on_the_page.len())).assert(0, &["wrote sources/rules/", ", 0 left"]);
    let sources = sources(&folder);
    assert_eq!(Vec::from_iter(sources.clauses().filter(|it| is_read(it)).map(|it| &it.id)), on_the_page);
    let but_for_sources = |it: &Clause| format!("{:?}", (&it.id, &it.also, &it.says, it.enforced, &it.why, &it.open));
    assert!(sources.clauses().map(but_for_sources).eq(built_in.clauses().map(but_for_sources)));
    assert!(!folder.read("sources/rules/10-battle.yaml").contains("questions:"));
}

#[test]
fn a_built_in_rule_joins_a_file_that_lacks_it() {
    let folder = Folder::new();
    folder.write("sources/rules/03-storm.yaml", "{format: 1, topic: Storm, rules: []}  # ours\n");
    folder.write("scenarios/a.yaml", storm("Right", 8));
    answer(&folder, "rulebook p7", &"y\n".repeat(100)).assert(0, &[", 0 left"]);
    assert!(is_read(sources(&folder).clause("storm.first-dial").unwrap()));
    assert!(folder.read("sources/rules/03-storm.yaml").ends_with("]}  # ours\n"));
    folder.run(&["lint", "--strict"]).assert(0, &[]);
}

#[test]
fn sources_that_an_alias_shares_are_left_alone() {
    let folder = club();
    let rule = |id: &str, sources: &str| format!("- {{id: {id}, says: A., applies: both, sources: {sources}}}\n");
    add_topic(
        &folder,
        &(rule("club.a", "&both [{doc: club, page: 2, evidence: inferred}]") + &rule("club.b", "*both")),
    );
    let before = folder.read(TOPIC);
    answer(&folder, "club p2", "y\ny\n").assert(2, &["`club.a` cannot be edited", "`club.b` cannot", "0 confirmed"]);
    assert_eq!(folder.read(TOPIC), before);
}

#[test]
fn a_page_that_cannot_be_reviewed_is_a_bad_call() {
    let folder = club();
    answer(&folder, "club p1", "").assert(2, &["no rule is known to be at `club p1`"]);
    answer(&folder, "club p5", "").assert(2, &["has no page 5"]);
    answer(&folder, "rulebok p8", "").assert(2, &["did you mean `rulebook`?"]);
    answer(&folder, "components", "").assert(2, &["not a document with pages"]);

    let folder = Folder::new();
    folder.write("sources/rules/alerts.yaml", "groups: []\n");
    answer(&folder, "rulebook p8", "y\n").assert(2, &["holds something else"]);
}
