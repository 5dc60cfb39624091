//! The step `fight: {in, between}`, in each command that reads a script.

use crate::support::{Folder, run_text};

/// The Emperor and the Harkonnen meet in Carthag, and the Atreides and the Guild in Arrakeen. The Emperor chooses first.
const TWO_BATTLES: &str = "\
title: A test
start: {game: basic, factions: {emperor: 2, atreides: 8, harkonnen: 11, guild: 14}}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - until: battle
";
const CARTHAG: &str = "  - fight: {in: carthag, between: [harkonnen, emperor]}\n";
const ARRAKEEN: &str = "  - fight: {in: arrakeen, between: [atreides, guild]}\n";
const CHECK: &str = "  - expect: {public: {battle.aggressor: emperor}}\n";

fn script(steps: &str) -> String {
    [TWO_BATTLES, steps, CHECK].concat()
}

#[test]
fn a_third_faction_that_must_choose_first_is_named_with_its_battles() {
    let headline = "atreides and guild cannot fight in arrakeen yet: emperor must choose a battle first";
    run_text(script(ARRAKEEN)).assert(1, &[headline, "emperor fight: {in: carthag, against: harkonnen}"]);
}

#[test]
fn a_battle_that_is_not_there_is_refused_whoever_is_asked() {
    for (sides, named) in [("emperor, guild", "emperor and guild"), ("guild, atreides", "guild and atreides")] {
        let ran = run_text(script(&format!("  - fight: {{in: carthag, between: [{sides}]}}\n")));
        ran.assert(1, &[&format!("{named} cannot fight in carthag: you do not both have forces there")]);
    }
    run_text(script(&[CARTHAG, ARRAKEEN].concat())).assert(1, &["in arrakeen: a battle is being fought already"]);
    let early = script(CARTHAG).replace("  - until: battle\n", "");
    run_text(early).assert(1, &["battles are chosen in the Battle phase", "waiting for guild at `shipment`"]);
}

#[test]
fn the_keys_that_stand_beside_an_action_stand_beside_it() {
    let beside = |step: &str, key: &str| run_text(script(&format!("{step}    {key}\n")));
    beside(CARTHAG, "applies: battle.aggressor").assert(0, &["1 passed"]);
    beside(CARTHAG, "without: battle.aggressor").assert(1, &["rests on battle.aggressor, but must not"]);
    beside(ARRAKEEN, "known-failure: out of order").assert(0, &["known failure"]);
    beside(CARTHAG, "refused: battle.aggressor").assert(1, &["accepted, but it must be refused"]);
    beside(ARRAKEEN, "refused: battle.tie").assert(1, &["refused, but not under battle.tie"]);
    run_text([TWO_BATTLES, ARRAKEEN, "    refused: battle.aggressor\n"].concat()).assert(0, &["1 passed"]);
}

#[test]
fn each_bad_form_is_named() {
    for (step, error) in [
        ("fight: {in: carthag, between: [emperor]}", "a battle has two sides, but `between` names 1 faction"),
        ("fight: {in: carthag, between: emperor}", "`between` names 1 faction"),
        ("fight: {in: carthag, between: }", "`between` names 0 factions"),
        ("fight: {in: carthag, between: [emperor, guild, atreides]}", "`between` names 3 factions"),
        ("fight: {in: carthag, between: [guild, Spacing Guild]}", "`guild` is named twice"),
        ("fight: {in: carthag, between: [emperor, fremen]}", "`fremen` is not seated"),
        ("fight: {in: carthag, against: emperor}", "`against` needs a faction before `fight`"),
        ("fight: {in: carthag, between: [emperor, guild], against: guild}", "`against` needs a faction"),
        ("emperor fight: {in: carthag, between: [emperor, guild]}", "a `fight` that names no faction"),
        ("fight: {between: [emperor, guild]}", "the key `in` is missing"),
        ("fight: {in: carthag}", "the key `between` is missing"),
        ("fight: carthag", "expected a map of {in, between}"),
    ] {
        run_text(script(&format!("  - {step}\n"))).assert(2, &[error, "a.yaml:9"]);
    }
}

#[test]
fn it_is_read_in_block_style_with_printed_names_and_a_sector() {
    let step = "  - Fight:\n      In: Carthag@11\n      Between:\n        - Harkonnen\n        - Emperor\n";
    run_text(script(step).replace('\n', "\r\n")).assert(0, &["1 passed"]);
}

#[test]
fn explain_lint_update_and_the_report_take_it() {
    let folder = Folder::new();
    folder.write("a.yaml", script(CARTHAG).replace("aggressor: emperor", "aggressor: guild"));
    folder.run(&["run", "--update", "a.yaml"]);
    assert_eq!(folder.read("a.yaml"), script(CARTHAG));

    folder.write("a.yaml", format!("cites: [battle.aggressor: rulebook p10]\n{}", script(CARTHAG)));
    folder.run(&["lint", "a.yaml"]).assert(0, &["0 errors, 0 warnings"]);
    let told = ["fight: {in: carthag, between: [harkonnen, emperor]}", "waiting for emperor at `fight`"];
    folder.run(&["explain", "a.yaml", "--as", "guild"]).assert(0, &told);
    folder.run(&["run", "a.yaml", "--html", "report"]).assert(0, &[]);
    let files = walkdir::WalkDir::new(folder.path().join("report")).into_iter();
    let mut texts = files.filter_map(|entry| std::fs::read_to_string(entry.ok()?.path()).ok());
    assert!(texts.any(|text| text.contains("between: [harkonnen, emperor]")));
}

#[test]
fn play_takes_it_records_its_refusal_and_saves_it_as_typed() {
    let folder = Folder::new();
    folder.write("a.yaml", [TWO_BATTLES, "  - expect: {public: {turn: 1}}\n"].concat());
    let typed = [ARRAKEEN, "refused\n", CARTHAG, "help fight\nsave b\n"].concat();
    folder.pipe(&["play", "a.yaml"], &typed).assert(0, &["emperor must choose", "between: [A, B]", "saved b.yaml"]);
    let saved = folder.read("b.yaml");
    assert!(saved.ends_with(&[ARRAKEEN, "    refused: battle.aggressor\n", CARTHAG].concat()), "{saved}");
    folder.run(&["run", "b.yaml"]).assert(0, &["1 passed"]);
}

#[cfg(unix)]
#[test]
fn another_engine_is_sent_an_ordinary_fight_with_or_without_habits() {
    let folder = Folder::new();
    folder.write("a.yaml", script(&[ARRAKEEN, "    refused: battle.aggressor\n", CARTHAG].concat()));
    for habits in ["", "no-phase-starts"] {
        let engine = format!("tee -a sent | {}", crate::habits::stand_in(habits));
        folder.write("sent", "");
        folder.run(&["run", "a.yaml", "--engine", &engine]).assert(0, &["1 passed, 0 failed"]);
        let sent = folder.read("sent");
        let is_chosen = |line: &str| line.contains(r#""emperor""#) && line.contains(r#""against":"harkonnen""#);
        assert!(sent.lines().any(is_chosen) && !sent.contains("between"), "{sent}");
        folder.run(&["compare", "a.yaml", "--games", "0", "--engine", &engine]).assert(0, &[]);
    }
}
