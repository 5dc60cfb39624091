//! `dune-rules coverage`.

use crate::{
    small_suite::{add_document, add_topic, enforcing, known_failure, storm},
    support::{Folder, Ran},
};

const CHECK: &[&str] = &["coverage", "--check"];

/// The cells of the table row that has this name.
fn row(ran: &Ran, name: &str) -> String {
    let line = ran.out.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix("  "));
    line.unwrap_or_else(|| panic!("no row `{name}` in:\n{}", ran.out)).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_check_passes_while_a_rule_is_shown_and_names_rule_and_page_once_it_fails() {
    let folder = enforcing(&["storm.first-dial"]);
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder.run(CHECK).assert(0, &["1 of 1 enforceable rules shown"]).assert_lacks("Rules by topic");

    folder.write("scenarios/b.yaml", storm("Wrong", 9));
    let named = "Cited by a scenario that fails: 1 rule\n  storm.first-dial  rulebook p7 (inferred)";
    folder.run(CHECK).assert(1, &[named, "cited by scenarios/b.yaml", "0 of 1"]).assert_lacks("a.yaml");
    folder.run(&["coverage"]).assert(0, &[named]);
}

#[test]
fn a_rule_that_is_only_applied_or_never_applied_is_not_shown() {
    let folder = enforcing(&["storm.first-dial", "storm.first-dialers", "storm.deck"]);
    folder.write("scenarios/a.yaml", storm("Right", 8));
    let passing = "Only applied in passing: 1 rule\n  storm.first-dialers  ";
    folder.run(CHECK).assert(1, &[passing, "Never applied: 1 rule\n  storm.deck  ", "1 of 3 enforceable"]);
}

#[test]
fn a_known_failure_shows_nothing_and_takes_nothing_away() {
    let folder = enforcing(&["storm.first-dial"]);
    folder.write("scenarios/a.yaml", known_failure());
    folder.run(CHECK).assert(1, &["Cited by a known failure: 1 rule", "0 passed, 0 failed, 1 known failure"]);
    folder.write("scenarios/b.yaml", storm("Right", 8));
    folder.run(CHECK).assert(0, &["1 of 1"]);
    folder.run(&["coverage"]).assert(0, &["Cited by a known failure: 1 rule"]);
}

#[test]
fn the_tables_count_by_topic_page_and_grade() {
    let folder = enforcing(&[]);
    add_document(&folder, "id: house, pages: 4");
    add_topic(
        &folder,
        "- {id: house.a, says: A, applies: both, sources: [{doc: house, page: 2, evidence: read}]}
- {id: house.b, says: B, applies: both, enforced: false, why: Manners., sources: [{doc: house, page: 2, evidence: inferred}]}
- {id: house.c, says: C, applies: both, needs: ix-tleilaxu, sources: [{doc: house}]}",
    );
    folder.write("scenarios/a.yaml", storm("Right", 8));
    let ran = folder.run(&["coverage"]);
    ran.assert(0, &["why: Manners.", "Needing another expansion", "needs ix-tleilaxu", "0 of 1 enforceable"]);
    assert_eq!(row(&ran, "House rules"), "3 - - - - 1 1 1");
    assert_eq!(row(&ran, "house p2"), "2 - - - - 1 1 -");
    assert_eq!(row(&ran, "house (no page)"), "1 - - - - - - 1");
    assert_eq!(row(&ran, "house"), "3 1 - 1 1 -");
}

#[test]
fn inconsistent_sources_fail_the_check_at_their_line() {
    let folder = enforcing(&[]);
    folder.write("scenarios/a.yaml", storm("Right", 8));
    let rule = |id: &str, rest: &str| format!("- {{id: {id}, says: A, applies: both, enforced: false, {rest}}}\n");
    let topic = [
        rule("a", "why: B, sources: [{doc: rulebok}]"),
        rule("b", "why: B, sources: [{doc: rulebook, page: 25, evidence: read}]"),
        rule("c", "why: B, sources: [{doc: revised-2.3, page: 43, evidence: read}]"),
        rule("d", "why: B, sources: [{doc: rulebook, page: 2}], open: [nothing]"),
        rule("e", "sources: []"),
        "questions:\n- {id: q, question: Q, why: W, options: [], default: {basic: yes-please}, clauses: [f]}".into(),
    ];
    add_topic(&folder, &topic.concat());
    let said = [
        "`a` names an unknown document `rulebok`",
        "did you mean `rulebook`?",
        "99-house.yaml:5:",
        "`b` names rulebook p25, but its printed pages are 1 to 24",
        "`c` names revised-2.3 p43, but its printed pages are 1 to 42",
        "`d` gives rulebook p2 without its `evidence`",
        "`d` names an unknown open question `nothing`",
        "`e` has no source",
        "`e` is not enforced, and does not say `why`",
        "`q` names an unknown rule `f`",
        "`q` has the default `yes-please`, which is no option",
        "sources/ is inconsistent: 9 mistakes",
    ];
    folder.run(CHECK).assert(1, &said);
}

#[test]
fn an_invalid_file_or_no_suite_is_a_bad_call() {
    let folder = Folder::new();
    folder.run(&["coverage", "lost"]).assert(2, &["cannot read lost"]);
    folder.write("scenarios/a.yaml", "titel: A\n");
    folder.run(CHECK).assert(2, &["a.yaml:1", "1 invalid file left out"]);
}
