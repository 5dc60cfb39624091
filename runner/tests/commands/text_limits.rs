//! The limits on what a report repeats for every case, each from both sides.

use crate::support::{Folder, passing, run_text};

#[test]
fn each_kind_of_free_text_has_its_limit() {
    let question = "  - guild truthtrance: {ask: atreides, text: TEXT}\n    known-failure: Not held\n";
    for (template, most, what) in [
        (passing().replace("A test", "TEXT"), 1000, "the title"),
        (passing() + "notes: TEXT\n", 10_000, "`notes`"),
        (passing() + "  - guild done:\n    known-failure: TEXT\n", 1000, "the reason"),
        (passing() + "branches:\n  ? TEXT\n  : [expect: {public: {turn: 1}}]\n", 1000, "the branch's name"),
        (passing() + question, 1000, "this text"),
    ] {
        run_text(template.replace("TEXT", &"é".repeat(most))).assert(0, &[]);
        let message = format!("{what} has {} characters, more than the limit of {most}", most + 1);
        run_text(template.replace("TEXT", &"é".repeat(most + 1))).assert(2, &[&message]);
    }
}

#[test]
fn a_list_of_rules_has_its_limit() {
    for (template, rule) in [
        ("cites: [LIST]\n", "setup.spice,"),
        ("  - guild done:\n    refused: [LIST]\n", "game.out-of-turn,"),
        ("    without: [LIST]\n", "battle.tie,"),
    ] {
        let with = |count: usize| run_text(passing() + &template.replace("LIST", &rule.repeat(count)));
        with(1000).assert(0, &["1 passed"]);
        with(1001).assert(2, &["names 1001 rules, more than the limit of 1000"]);
    }
}

#[test]
fn a_reason_in_a_list_of_failures_has_its_limit() {
    let folder = Folder::new();
    folder.write("a.yaml", passing().replace("spice: 5", "spice: 6"));
    let with = |length: usize| {
        folder.write("known.txt", format!("a.yaml # {}\n", "é".repeat(length)));
        folder.run(&["run", "a.yaml", "--expect-failures", "known.txt"])
    };
    with(1000).assert(0, &["1 known failure"]);
    with(1001).assert(2, &["the reason has 1001 characters, more than the limit of 1000", "known.txt:1"]);
}
