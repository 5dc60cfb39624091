//! What YAML, or a loose spelling, could drop from a value without a word. Each is refused with its cause.

use crate::support::{Folder, Ran, START, passing, run_text};

const NO_NOT: &str = "the format has no \"not\"";

/// Runs a scenario whose last step, on line 5, is this.
fn with_step(step: &str) -> Ran {
    run_text(format!("{START}  - until: bidding\n  - {step}\n"))
}

#[test]
fn a_tag_is_refused_wherever_it_stands() {
    for (step, tag) in [
        ("expect: {guild: {spice: != 5}}", "`!=`"),
        ("expect: {guild: {spice: ! 5}}", "`!`"),
        ("expect: {guild: {spice: !5}}", "`!5`"),
        ("expect: {public: {factions.guild.spice: !hidden}}", "`!hidden`"),
        ("expect: {guild: {! spice: 5}}", "`!`"),
        ("expect: {guild: !not {spice: 5}}", "`!not`"),
        ("expect: {public: {winners: ! []}}", "`!`"),
        ("expect: {public: {winners: ![guild]}}", "`![guild`"),
        ("! expect: {guild: {spice: 5}}", "`!`"),
        ("guild plan: {weapon: !lasgun}\n    refused: game.out-of-turn", "`!lasgun`"),
    ] {
        with_step(step).assert(2, &[&format!("YAML takes {tag} for a tag"), NO_NOT, "a.yaml:5:"]);
    }
    run_text(passing().replace("A test", "!urgent test")).assert(2, &["starts with `!` needs quotes", "a.yaml:1:8"]);
    run_text(passing().replace("A test", "'!urgent test'")).assert(0, &[]);
}

#[test]
fn a_tag_is_refused_at_the_prompt() {
    let lines = "until: bidding\nexpect: {guild: {spice: != 5}}\n";
    let ran = Folder::new().pipe(&["play", "--factions", "atreides,guild"], lines);
    ran.assert(2, &["YAML takes `!=` for a tag"]).assert_lacks("That holds");
}

#[test]
fn a_standard_tag_opens_unless_it_changes_the_meaning() {
    let values = r#"!!str "spice": !!int "5", ally: !!null "", hand-size: !!float 1.0, allies: !!seq []"#;
    with_step(&format!("!!map {{expect: {{guild: {{{values}}}}}}}")).assert(0, &["1 passed"]);
    with_step("expect: {guild: {!!merge <<: {spice: !<tag:yaml.org,2002:int> 5}}}").assert(0, &["1 passed"]);
    for value in ["!!binary 5", "!!null 5", "!!bool 5", "!!int five", "!!seq 5", "!!set {regular}", "!!str [5]"] {
        with_step(&format!("expect: {{guild: {{spice: {value}}}}}")).assert(2, &["would change what this value means"]);
    }
}

#[test]
fn the_other_marks_of_yaml_are_named() {
    for (value, mark) in [
        ("> 3", "`>` for the start of a block of text"),
        (">= 3", "`>=` for the start of a block of text"),
        (">3", "`>3` for the start of a block of text"),
        ("| 3", "`|` for the start of a block of text"),
        ("&3", "`&3` for an anchor"),
        ("*3", "`*3` for an alias"),
        ("? 3", "`?` for the start of a key"),
        ("@3", "`@3` for a mark"),
    ] {
        with_step(&format!("expect:\n      guild:\n        spice: {value}")).assert(2, &[mark, "a.yaml:7:16"]);
    }
    with_step("guild plan: {weapon: &lasgun}\n    refused: game.out-of-turn").assert(2, &["`&lasgun` for an anchor"]);
    with_step("expect: {guild: {spice: &unused 5}}").assert(0, &[]);
    with_step("guild plan: {weapon: &no , defense: *no}\n    refused: game.out-of-turn").assert(0, &[]);
}

#[test]
fn a_sign_is_no_part_of_a_loose_spelling() {
    for values in
        ["ally: '!none'", "ally: '!= none'", "ally: ≠ none", "ally: <>none", "ally: ~none", "spice >: 5", "spice !=: 5"]
    {
        with_step(&format!("expect: {{guild: {{{values}}}}}")).assert(2, &[NO_NOT]);
    }
    for sign in ["！= ", "≢ ", "✗ ", "❌", "-"] {
        with_step(&format!("expect: {{guild: {{ally: {sign}none}}}}")).assert(2, &[NO_NOT]);
    }
    with_step("expect: {public: {phase: Bidding!}, guild: {ally: <none>}}").assert(0, &[]);
}

#[test]
fn a_branch_with_a_sign_in_its_name_is_chosen_by_that_name() {
    let folder = Folder::new();
    let branch = |name: &str| format!("  {name}: [expect: {{public: {{turn: 1}}}}]\n");
    folder.write("a.yaml", passing() + "branches:\n" + &["bid > 30", "bid < 3", "bid > 3"].map(branch).concat());
    let ran = folder.run(&["explain", "a.yaml", "--case", "bid > 3"]);
    ran.assert(0, &["pass a.yaml::bid > 3\n"]).assert_lacks("bid > 30").assert_lacks("bid < 3");
}

#[test]
fn a_key_of_a_step_is_not_given_twice_in_two_spellings() {
    for (first, second) in [
        ("applies: battle.tie", "Applies: setup.spice"),
        ("without: setup.spice", "WITHOUT: battle.tie"),
        ("refused: battle.tie", "Refused: game.out-of-turn"),
        ("known-failure: One", "known_failure: Two"),
    ] {
        with_step(&format!("guild done:\n    {first}\n    {second}")).assert(2, &["duplicate key", "a.yaml:7:5"]);
    }
}

#[test]
fn a_path_that_an_expect_gives_twice_is_compared_both_times() {
    for values in ["spice: 5, Spice: 6", "spice: 6, factions.guild.spice: 5"] {
        with_step(&format!("expect: {{guild: {{{values}}}}}")).assert(1, &["1 failed"]);
    }
}

#[test]
fn known_failure_cannot_be_turned_off_by_a_word() {
    let marked = |why: &str| with_step(&format!("expect: {{guild: {{spice: 6}}}}\n    known-failure: {why}"));
    for denial in ["false", "False", "'false'", "no", "\"NO\"", "off", "none", "0", "n", "N/A", "null", "disabled"] {
        marked(denial).assert(2, &["does not turn it off", "remove the key", "a.yaml:6:20"]);
    }
    for reason in ["true", "yes", "No spice is paid yet"] {
        marked(reason).assert(0, &["1 known failure"]);
    }
}

#[test]
fn lint_warns_of_text_that_ends_at_a_number_sign() {
    let lint = |title: &str| {
        let folder = Folder::new();
        folder.write("a.yaml", passing().replace("A test", title) + "cites: [setup.spice: rulebook p6]\n");
        folder.run(&["lint", "--strict", "a.yaml"])
    };
    lint("Bid #1 wins").assert(1, &["YAML takes `#1 wins` for a comment, so `title` ends before it"]);
    lint("'Bid #1 wins'").assert(0, &[]);
    lint("A bid # 1 spice").assert(0, &[]);
    with_step("guild done:\n    known-failure: #12").assert(2, &["text that starts with `#` needs quotes"]);
}
