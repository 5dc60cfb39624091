//! `run --update`. The values that it must write are those of set-up, as the faction sheets give them.

use std::fs;

use crate::support::{Folder, Ran};

const HEAD: &str = "\
title: Tuek’s test  # “kept”
start:
  game: advanced
  factions: [emperor, harkonnen, guild]
  deal: {hands: {harkonnen: [shield, kulon], guild: [hajr]}}
steps:
  - until: storm
";

/// Updates a file, and gives what it then holds.
fn update(text: &str) -> (Ran, String) {
    let folder = Folder::new();
    let path = folder.write("a.yaml", text);
    (folder.run(&["run", "--update", "a.yaml"]), fs::read_to_string(path).unwrap())
}

/// Each pair is a viewer's block before and after, tried as saved on Linux and on Windows.
#[track_caller]
fn assert_updates(pairs: &[(&str, &str)]) {
    let saved_as: [fn(String) -> String; 2] =
        [|text| text + "\n", |text| format!("\u{feff}{text}").replace('\n', "\r\n")];
    for ((before, after), saved) in pairs.iter().flat_map(|pair| saved_as.map(|saved| (pair, saved))) {
        let file = |block: &str| saved(format!("{HEAD}  - expect:\n      {}", block.replace('\n', "\n      ")));
        let (ran, text) = update(&file(before));
        assert_eq!(text, file(after), "{ran:?}");
        ran.assert(0, &["in 1 file", "1 passed, 0 failed"]);
    }
}

#[test]
fn it_shows_the_diff_and_mends_every_expect_in_one_go() {
    let steps = |first, second| {
        format!(
            "{HEAD}  - expect: {{guild: {{spice: {first}}}}}\n  - until: bidding\n  - expect: {{emperor: {{spice: {second}}}}}\n"
        )
    };
    let (ran, text) = update(&steps(6, 1));
    assert_eq!(text, steps(5, 10));
    let diff = "-  - expect: {guild: {spice: 6}}\n+  - expect: {guild: {spice: 5}}\n";
    ran.assert(0, &["--- a.yaml", diff, "updated 2 values in 1 file", "1 passed, 0 failed"]);
    update(&text).0.assert(0, &["updated 0 values in 0 files"]).assert_lacks("---");
}

#[test]
fn a_single_value_changes_and_nothing_around_it() {
    assert_updates(&[
        ("guild: {Spice:   '7' , reserves: \"15\"}  # 5", "guild: {Spice:   5 , reserves: \"15\"}  # 5"),
        ("public:\n  factions.guild.spice: 5 # secret", "public:\n  factions.guild.spice: hidden # secret"),
        ("guild:\n  ally: emperor\n  spice: ~", "guild:\n  ally: none\n  spice: 5"),
        ("guild:\n  spice:  # why\n    7", "guild:\n  spice:  # why\n    5"),
        ("public: {prompt: none}", "public: {prompt: {name: phase-start, factions: []}}"),
    ]);
}

#[test]
fn a_block_of_text_or_a_tagged_value_is_replaced_whole() {
    assert_updates(&[
        ("public:\n  phase: >-\n    bidding\n  # a\n  turn: |\n    3", "public:\n  phase: storm\n  # a\n  turn: 1"),
        ("public:\n  turn: | # a\n    3\n  winners: []", "public:\n  turn:\n    # a\n    1\n  winners: []"),
        ("harkonnen:\n  hand:\n    - >-\n      shield", "harkonnen:\n  hand: [kulon, shield]"),
        ("public: {factions.guild.spice: !!int '5'}", "public: {factions.guild.spice: hidden}"),
    ]);
}

#[test]
fn a_list_keeps_its_style_its_comments_and_the_items_that_hold() {
    assert_updates(&[
        ("harkonnen: {hand: [ Shield, lasgun ]}", "harkonnen: {hand: [ Shield, kulon ]}"),
        ("harkonnen: {hand: [shield]}", "harkonnen: {hand: [shield, kulon]}"),
        ("harkonnen: {hand: [shield, hajr, Kulon]}", "harkonnen: {hand: [shield, Kulon]}"),
        ("harkonnen: {hand: shield}", "harkonnen: {hand: [kulon, shield]}"),
        ("harkonnen:\n  hand:\n    - shield # a", "harkonnen:\n  hand:\n    - shield # a\n    - kulon"),
        ("guild:\n  hand:\n  - kulon\n  - hajr # a\n  - shield # b", "guild:\n  hand:\n  - hajr # a\n  # b"),
        ("guild:\n  hand: [\n    kulon, # a\n    hajr,\n  ]", "guild:\n  hand:\n    # a\n    [hajr]"),
        ("public:\n  winners:\n  - guild\n  turn: 1", "public:\n  winners: []\n  turn: 1"),
        ("public:\n  winners: # a\n    - guild # b\n    - emperor", "public:\n  winners: # a\n    # b\n    []"),
        ("public: {order: [guild, harkonnen, emperor]}", "public: {order: [emperor, harkonnen, guild]}"),
    ]);
}

#[test]
fn forces_keep_the_form_in_which_they_are_given() {
    assert_updates(&[
        ("emperor: {reserves: 20}", "emperor: {reserves: {regular: 15, elite: 5}}"),
        ("emperor: {reserves: {elite: 4, regular: 16}}", "emperor: {reserves: {elite: 5, regular: 15}}"),
        ("emperor:\n  reserves:\n    elite: 4 # a", "emperor:\n  reserves:\n    elite: 5 # a\n    regular: 15"),
        ("emperor: {reserves.elite: 4, reserves.regular: 1}", "emperor: {reserves.elite: 5, reserves.regular: 15}"),
        ("emperor: {reserves.elite: 5}", "emperor: {reserves: {regular: 15, elite: 5}}"),
        ("guild:\n  reserves:\n    regular: 1\n  spice: 5", "guild:\n  reserves: 15\n  spice: 5"),
    ]);
}

#[test]
fn an_alias_is_written_out_and_a_shared_anchor_is_left() {
    assert_updates(&[
        ("guild: {spice: &n 5}\nemperor: {spice: *n}", "guild: {spice: &n 5}\nemperor: {spice: 10}"),
        ("emperor: &both {spice: 1}\nharkonnen: *both", "emperor: &both {spice: 10}\nharkonnen: *both"),
    ]);
    for shared in ["{emperor: {spice: &n 5}, guild: {spice: *n}}", "{emperor: &all {spice: 5}, guild: {<<: *all}}"] {
        let before = format!("{HEAD}  - expect: {shared}\n");
        let (ran, after) = update(&before);
        assert_eq!(after, before);
        ran.assert(1, &["`factions.emperor.spice` was not updated"]);
    }
}

#[test]
fn a_value_on_which_the_games_disagree_is_left() {
    let head = HEAD.replace("advanced", "[basic, advanced]");
    let file = |spice| format!("{head}  - expect: {{emperor: {{reserves: 20, spice: {spice}}}}}\n");
    let (ran, text) = update(&file(9));
    assert_eq!(text, file(10));
    ran.assert(1, &["20 in basic, {regular: 15, elite: 5} in advanced", "1 passed, 1 failed"]);
}

#[test]
fn refusals_known_failures_and_what_follows_them_are_left() {
    let wrong = "  - expect: {guild: {spice: 6}}\n";
    for (steps, code) in [
        (format!("  - guild bid: 1\n    refused: battle.tie\n{wrong}"), 1),
        (format!("{wrong}    known-failure: Not yet\n{wrong}"), 0),
        (format!("  - giuld done\n{wrong}"), 2),
    ] {
        let (ran, text) = update(&format!("{HEAD}{steps}"));
        assert_eq!(text, format!("{HEAD}{steps}"));
        ran.assert(code, &["updated 0 values"]);
    }
}

#[test]
fn only_the_selected_cases_of_the_named_files_change() {
    let folder = Folder::new();
    let wrong = "[expect: {guild: {spice: 6}}]";
    let opening = format!("{HEAD}  - expect: {{guild: {{spice: 7}}}}\n");
    let own = format!("title: More\nfrom: opening.yaml\nbranches:\n  first: {wrong}\n  second: {wrong}\n");
    let paths = [folder.write("opening.yaml", &opening), folder.write("a.yaml", &own)];
    folder.run(&["run", "a.yaml", "--update", "--name", "first"]).assert(1, &["updated 1 value in 1 file"]);
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), [opening, own.replacen('6', "5", 1)]);
    folder.run(&["run", ".", "--update"]).assert(0, &["updated 2 values in 2 files", "3 passed, 0 failed"]);
}
