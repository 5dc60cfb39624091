//! The ranked search, in `trace`, in `play` and in the HTML report.

use std::{env, fs};

use serde::Deserialize;
use serde_json::json;

use crate::{
    html::browse,
    small_suite::{AWKWARD, add_document, add_topic, enforcing, storm},
    support::{Folder, Ran},
};

#[derive(Deserialize)]
struct Question {
    ask: String,
    /// Any one of these rules answers it.
    answers: Vec<String>,
}

/// Those of `questions.yaml`, or of the file that `QUESTIONS` names.
fn questions() -> Vec<Question> {
    let named = env::var_os("QUESTIONS").map(|path| fs::read_to_string(path).unwrap());
    serde_yaml::from_str(named.as_deref().unwrap_or(include_str!("questions.yaml"))).unwrap()
}

/// A folder with one scenario, so that `trace` does not play the built-in suite.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("The dials are added", 8));
    folder
}

/// The ids of the rules that were printed, in order.
fn listed(ran: &Ran) -> Vec<String> {
    // The table that `play` shows has lines of the same shape.
    let is_id = |word: &str| word.contains('.') && !word.contains(' ') && !word.starts_with("factions.");
    let starts = ran.out.lines().filter_map(|line| Some(line.split_once("  ")?.0));
    starts.filter(|start| is_id(start)).map(str::to_owned).collect()
}

fn traced(folder: &Folder, query: &str) -> Vec<String> {
    listed(&folder.run(&["trace", query]))
}

#[test]
fn the_right_rule_is_in_the_first_five_for_nine_questions_in_ten() {
    let (folder, questions) = (folder(), questions());
    let mut answered = 0;
    for Question { ask, answers } in &questions {
        let found = traced(&folder, ask);
        if found.iter().take(5).any(|rule| answers.contains(rule)) {
            answered += 1;
        } else {
            println!("missed: {ask}\n  wanted: {answers:?}\n  found: {found:?}");
        }
    }
    println!("{answered} of {} answered in the first five", questions.len());
    assert!(answered > 0 && answered * 10 >= questions.len() * 9);
}

#[test]
fn a_rule_is_found_by_its_faction_and_its_heading() {
    let folder = folder();
    // The paraphrase of `special-shipment` does not name the Guild, and that of `kills-forces` does not say "damage".
    let found = traced(&folder, "what does Karama cancel for the Guild?");
    for ability in ["shipment-payment", "half-price", "special-shipment", "any-order"] {
        assert!(found.contains(&format!("karama.cancel.{ability}")), "{found:?}");
    }
    assert!(traced(&folder, "storm damage").contains(&"storm.kills-forces".into()));
}

#[test]
fn the_rules_of_ixians_and_tleilaxu_are_found_by_their_own_words() {
    let folder = folder();
    for (question, rule) in [
        ("how far does the HMS move?", "mobile-stronghold.move"),
        ("how strong are suboids?", "ixians.suboids.strength"),
        ("when can I swap a face dancer?", "face-dancers.exchange"),
        ("who gets the tech token after a battle?", "tech-tokens.take"),
        ("can the Tleilaxu revive my leader as a ghola?", "tleilaxu.gholas.revive"),
        ("what does the Tleilaxu Ghola card do?", "card.tleilaxu-ghola"),
    ] {
        let found = traced(&folder, question);
        assert!(found.contains(&rule.into()), "{question}: {found:?}");
    }
}

/// In each row, every way of asking must find what the first does.
const ALIKE: [&[&str]; 13] = [
    &["worm devours", "Sandworms devoured!", "Shai-Hulud devouring"],
    &["ornithopter range", "’thopter range", "ornith range"],
    &["poison defense", "poison defence"],
    &["cancel voice", "cancelling voices", "canceled Voice"],
    &["Guild payment", "the Guild's payments", "“THE GUILD’S PAYMENTS?”"],
    &["Atreides Harkonnen", "atriedes harkonen"],
    &["stone burner losses", "stoneburner losses"],
    &["move the Hidden Mobile Stronghold", "move the HMS", "moving the mobile stronghold"],
    &["reveal a Face Dancer", "revealing facedancers"],
    &["Sandtrout doubles", "sand trout doubled"],
    &["Tleilaxu Axlotl Tanks", "Bene Tleilax axolotl tanks"],
    &["what is on rulebook page 11?", "What’s on p.11", "page eleven of the rule book", "the 11th page"],
    &["faq-2020 pp3-4", "FAQ pages 3–4", "faq, pg. 3-4", "pp 3-4 (FAQ)"],
];

#[test]
fn a_question_is_read_in_any_usual_spelling() {
    let folder = folder();
    for row in ALIKE {
        let first = traced(&folder, row[0]);
        assert!(!first.is_empty(), "{}", row[0]);
        row[1..].iter().for_each(|other| assert_eq!(traced(&folder, other), first, "{other}"));
    }
    assert_eq!(listed(&folder.run(&["trace", "who", "wins", "a", "tie?"])), traced(&folder, "who wins a tie?"));
}

#[test]
fn a_page_in_a_question_limits_the_rules_and_its_other_words_rank_them() {
    let folder = folder();
    for (question, page) in [
        ("what is on rulebook page 11?", "rulebook p11"),
        ("what does page 8 say about CHOAM charity?", "rulebook p8"),
        ("what is on page 5 of the CHOAM & Richese rulebook?", "choam-richese p5"),
        ("what is on p. 17 of the revised rulebook", "revised-2.3 p17"),
        ("pages 7 to 8", "rulebook pp7-8"),
    ] {
        let (mut found, mut there) = (listed(&folder.run(&["trace", question, "--all"])), traced(&folder, page));
        found.sort();
        there.sort();
        assert!(!there.is_empty() && found == there, "{question}: {found:?}");
    }
    assert!(traced(&folder, "traitors on page 11").iter().all(|rule| rule.starts_with("battle.traitor.")));
    // Some rules are known only to be on page 10 or 11, and those come last.
    folder.run(&["trace", "what is on page 11?"]).assert(0, &[]).assert_lacks("only a range");
    folder.run(&["trace", "what is on page 11?", "--all"]).assert(0, &["only a range is known"]);
    folder.run(&["trace", "what is on page 99?"]).assert(2, &["no rule is known to be at `rulebook p99`"]);
}

#[test]
fn trace_and_play_show_the_best_five_and_all_shows_the_rest() {
    let folder = folder();
    let (few, all) = (folder.run(&["trace", "storm damage"]), listed(&folder.run(&["trace", "--all", "storm damage"])));
    few.assert(0, &[&format!("the best 5 of {} rules: add `--all`", all.len())]).assert_lacks("engine/");
    assert_eq!(listed(&few), all[..5]);

    let play = |line: &str| folder.pipe(&["play", "--factions", "atreides,guild"], line);
    assert_eq!(listed(&play("rules Storm damage?\n")), all[..5]);
    assert_eq!(listed(&play("rules storm damage --all\n")), all);
    assert_eq!(listed(&play("rules --all \"storm damage\"\n")), all);
    assert_eq!(listed(&play("rules karama.cancel\n")), ["karama.cancel"]);
    assert_eq!(listed(&play("rules rulebook p11 --all\n")), traced(&folder, "rulebook p11"));
    play("rules rulebook p11\n").assert(0, &["battle.tie", "add a word or `--all`"]);
    play("rules zebra\nrules --all\n").assert(2, &["no rule matches `zebra`", "needs words"]);
}

const MEANINGLESS: [&str; 8] = [
    "what is it?",
    "???",
    "how do I bake a chocolate cake?",
    "best pizza place in town",
    "__proto__",
    "page 70000",
    "rulebok 7",
    "沙丘",
];

#[test]
fn a_question_about_something_else_finds_nothing_and_an_unknown_word_is_named() {
    let folder = folder();
    for query in MEANINGLESS {
        folder.run(&["trace", query]).assert(2, &[]).assert_lacks("the best 5");
    }
    folder.run(&["trace", "can a zebra ride a worm?"]).assert(0, &["fremen.worm-ride  ", "no rule has `zebra`"]);
}

#[test]
fn a_users_own_rules_and_documents_are_searched_and_stay_text() {
    let folder = enforcing(&[]);
    add_document(&folder, "id: club-2024, pages: 4");
    let says = json!(format!("Whoever spills the coffee forfeits a constructor. {AWKWARD}\u{1b}[2J"));
    let source = "{doc: club-2024, page: 2, evidence: read}";
    add_topic(&folder, &format!("  - {{id: house.mishap, says: {says}, applies: both, sources: [{source}]}}\n"));
    folder.write("scenarios/a.yaml", storm("The dials are added", 8));
    let queries = ["who is spilling coffees?", "constructors", "what is on page 2 of the club rules?", "Muad'Dib"];
    for query in queries {
        let ran = folder.run(&["trace", query]);
        assert_eq!(listed(ran.assert_lacks("\u{1b}")), ["house.mishap"], "{query}");
    }
    assert_the_report_agrees_with_trace(&folder, &queries);
}

#[test]
fn in_chromium_the_report_finds_what_trace_does() {
    let questions = questions();
    let asked = questions.iter().map(|question| question.ask.as_str());
    let exact =
        ["storm", "Storm.First", "first-storm-damage", "faq-2020", "rulebook p11", "rulebook 7", "storm.sheltr"];
    let others = [
        "traitors on page 11",
        "rulebok p7",
        "page 99",
        "lasgun.explosion",
        "p.11",
        "shipped, bribing and allying",
        "revivals cheaply",
    ];
    let queries: Vec<&str> = asked.chain(ALIKE.concat()).chain(MEANINGLESS).chain(exact).chain(others).collect();
    assert_the_report_agrees_with_trace(&folder(), &queries);
}

/// Types each query into the overview. It must list the rules that `trace` does, and by its button those of `--all`.
fn assert_the_report_agrees_with_trace(folder: &Folder, queries: &[&str]) {
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let script = format!(
        "const rules = () => [...document.querySelectorAll('#found a.rule')].map((link) => link.textContent);
        for (const query of {}) {{
            one('#search').value = query; one('#search').dispatchEvent(new Event('input'));
            const first = rules();
            one('#found button')?.click();
            see([query, first.slice(0, 5), rules(), document.images.length]);
        }}",
        json!(queries)
    );
    let Some(seen) = browse(&folder.path().join("report/index.html"), "", &script) else { return };
    for (index, query) in queries.iter().enumerate() {
        let all = listed(&folder.run(&["trace", query, "--all"]));
        assert_eq!(seen[index], json!([query, all[..all.len().min(5)], all, 0]));
    }
}
