//! `dune-rules trace`.

use std::fs;

use crate::{
    small_suite::storm,
    support::{Folder, workspace},
};

#[test]
fn a_rule_leads_to_its_pages_questions_scenarios_and_engine_lines() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("The dials are added", 8));
    folder.write("scenarios/b.yaml", storm("A wrong sum", 9));
    let ran = folder.run(&["trace", "storm.first-dial"]);
    let said = [
        "rulebook p7 (inferred)  \"First Storm\"",
        "open question: first-storm-damage",
        "our provisional default",
        "scenarios/a.yaml\n      The dials are added",
        "scenarios/b.yaml  (failing)",
        "\n1 rule\n",
    ];
    ran.assert(0, &said);

    let places: Vec<_> = ran.out.lines().map(str::trim).filter(|line| line.starts_with("engine/")).collect();
    assert!(!places.is_empty(), "{}", ran.out);
    for (file, line) in places.iter().map(|place| place.split_once(':').unwrap()) {
        let code = fs::read_to_string(workspace().join(file)).unwrap();
        assert!(code.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap().contains("Rule::StormFirstDial"));
    }
}

#[test]
fn prefixes_pages_questions_and_words_find_rules() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("The dials are added", 8));
    for query in [&["storm"][..], &["storm.first"], &["rulebook", "p7"], &["Rulebook, p. 7"], &["first-storm-damage"]] {
        let ran = folder.run(&[&["trace"], query].concat());
        ran.assert(0, &["storm.first-dial  ("]).assert_lacks("setup.decks  (");
    }
    folder
        .run(&["trace", "Dialers", "wrapping"])
        .assert(0, &["storm.first-dial  rulebook p7"])
        .assert_lacks("setup.decks");
    folder.run(&["trace", "lasgun.explosion"]).assert(0, &["card.lasgun.explosion  "]);
}

#[test]
fn a_query_that_finds_nothing_says_what_to_try() {
    let folder = Folder::new();
    folder.run(&["trace", "storm.sheltr"]).assert(2, &["did you mean `storm.shelter`?"]);
    folder.run(&["trace", "rulebok p7"]).assert(2, &["unknown document `rulebok`", "`rulebook`"]);
    folder.run(&["trace", "rulebook p99"]).assert(2, &["no rule is known to be at `rulebook p99`", "7, 8"]);
    folder.run(&["trace", "zebra"]).assert(2, &["no rule matches `zebra`"]);
    folder.run(&["trace", " "]).assert(2, &["no rule matches"]);
    folder.run(&["trace", "lost.yaml"]).assert(2, &["cannot read lost.yaml"]);
    folder.run(&["trace", "storm", "--in", "lost"]).assert(2, &["cannot read lost"]);
}

#[test]
fn a_file_leads_to_the_rules_that_it_cites_and_applied() {
    let folder = Folder::new();
    folder.write("a.yaml", storm("The dials are added", 8).replace("cites: [", "cites: [storm.deck, "));
    let said = [
        "cited and applied:\n    storm.first-dial  rulebook p7 (inferred)",
        "cited, but not applied:\n    storm.deck  ",
        "applied in passing:",
        "    storm.first-dialers  rulebook p7 (inferred)",
    ];
    folder.run(&["trace", "a.yaml"]).assert(0, &said);
}

#[test]
fn a_page_finds_the_rules_of_a_range_and_shows_them_as_a_range() {
    let folder = Folder::new();
    let tie = |cite: &str| storm("A tie", 8).replace("cites: [", &format!("cites: [{cite}, "));
    folder.write("scenarios/a.yaml", tie("battle.tie"));
    let said = ["battle.tie  (", "rulebook (somewhere in pp10-11)"];
    for page in ["rulebook p10", "rulebook p11", "rulebook pp10-11", "Rulebook, pages 11–12"] {
        folder.run(&["trace", page]).assert(0, &said);
        folder.run(&["run", "--page", page]).assert_lacks("nothing to run").assert(1, &["a.yaml"]);
    }
    folder.run(&["trace", "rulebook p10"]).assert(0, &["may be on another page: only a range is known"]);
    folder.run(&["trace", "rulebook p8"]).assert_lacks("battle.tie  (").assert_lacks("only a range");
    folder.run(&["run", "--page", "rulebook pp11-10"]).assert(2, &["`rulebook pp10-11`"]);
    for page in ["p10", "pp9-10"] {
        folder.write("b.yaml", tie(&format!("battle.tie: rulebook {page}")));
        folder.run(&["run", "b.yaml"]).assert(2, &["not known to be at"]);
    }
}

#[test]
fn a_rule_that_no_file_cites_names_what_was_played() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("The dials are added", 8));
    let said = ["none in `scenarios` cites it", "`--in \"@built-in/scenarios\"`"];
    folder.run(&["trace", "storm.shelter"]).assert(0, &said);
    folder.run(&["trace", "storm.first-dial"]).assert(0, &[]).assert_lacks("built-in");
    let built_in = folder.run(&["trace", "storm.shelter", "--in", "@built-in/scenarios/03-storm"]);
    built_in.assert(0, &["@built-in/scenarios/03-storm/"]).assert_lacks("played only");
}
