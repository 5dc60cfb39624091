//! Reading rulings files and presets.

use std::path::Path;

use dune_engine::{Mode, Question, Ruling};
use dune_rules::{
    scenario::{
        load_rulings,
        rulings::{Authority, Preset, RulingSet, written},
    },
    sources::Sources,
};
use serde_json::{Value, json};

use super::examples::{CLUB, club};
use crate::support::{Folder, workspace};

/// Where the preset or file departs from our defaults, as `GAME QUESTION: OPTION` in alphabetical order.
fn departures(name: impl AsRef<Path>) -> Vec<String> {
    let set = load_rulings(name.as_ref(), &Sources::built_in()).unwrap_or_else(|found| panic!("{}", found[0].message));
    let mut all = Vec::from_iter(set.departures().iter().map(|it| format!("{} {}", it.game, written(it.ruling))));
    all.sort();
    all
}

fn departures_of(text: &str) -> Vec<String> {
    departures(Folder::new().write("a.yaml", text))
}

#[test]
fn the_kept_file_of_format_1_opens_whole() {
    let path = workspace().join("runner/tests/commands/rulings/format-1.yaml");
    let expected = [
        "advanced ally-separation: later-mover",
        "advanced battle-under-storm: battle",
        "advanced storm-deck-without-fremen: dials",
        "basic ally-separation: each-mover",
        "basic battle-under-storm: battle",
    ];
    assert_eq!(departures(&path), expected);
    let sheet = Folder::new().run(&["rulings", path.to_str().unwrap()]);
    sheet.assert(0, &["Club night\nDoors open at seven.\nThe host settles what this sheet does not.\n"]);
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    for retyped in [
        format!("\u{feff}---\n{CLUB}").replace('\n', "\r\n"),
        CLUB.replace("format: 1", "Format: '1'  # the version"),
        CLUB.replace("battle-under-storm: battle", "Battle under storm: Battle"),
        CLUB.replace("counts-as-first", "{Basic: counts_as_first, Advanced: \"Counts as first\"}"),
    ] {
        assert_eq!(departures_of(&retyped), departures_of(CLUB), "{retyped}");
    }
}

#[test]
fn a_file_wins_over_what_it_extends_game_by_game() {
    let folder = Folder::new();
    folder.write("league/base.yaml", "rulings: {battle-under-storm: battle, karama-duration: whole-phase}");
    let own = "extends: ../league/base.yaml\nrulings: {battle-under-storm: {basic: no-battle}}";
    let expected = [
        "advanced battle-under-storm: battle",
        "advanced karama-duration: whole-phase",
        "basic karama-duration: whole-phase",
    ];
    assert_eq!(departures(folder.write("club/own.yaml", own)), expected);
    assert_eq!(departures_of("extends: Landsraad"), departures("landsraad"));
}

#[test]
fn each_mistake_is_named_at_its_line_by_every_command() {
    let mistakes = [
        ("rulings: {batle-under-storm: battle}", "did you mean `battle-under-storm`?"),
        ("rulings: {battle-under-storm: batle}", "did you mean `battle`?"),
        ("rulings: {battle-under-storm: }", "use one of: no-battle, battle"),
        ("rulings: {battle-under-storm: {basic: battle, advnced: battle}}", "did you mean `advanced`?"),
        ("rulings: {battle-under-storm: battle, Battle Under Storm: no-battle}", "battle-under-storm"),
        ("{extends: wbc, battle-under-storm: battle}", "stands outside `rulings`"),
        ("{extends: wbc, titel: Club}", "did you mean `title`?"),
        ("extend: wbc", "did you mean `extends`?"),
        ("Battle under storm: battle", "stands outside `rulings`"),
        ("extends: landsrad", "did you mean `landsraad`?"),
        ("extends: gone.yaml", "cannot read"),
        ("extends: club.yaml", "cycle"),
        ("{format: 2, extends: wbc}", "reads format 1"),
    ];
    let folder = club();
    for (text, told) in mistakes {
        folder.write("club.yaml", format!("# Ours\n{text}\n"));
        for call in [&["lint", "club.yaml"][..], &["rulings", "club.yaml"], &["run", "--rulings", "club.yaml"]] {
            folder.run(call).assert(2, &["club.yaml:2:", told]).assert_lacks("passed");
        }
    }
}

#[test]
fn a_name_that_leads_nowhere_is_an_error() {
    let folder = club();
    folder.run(&["rulings", "landsrad"]).assert(2, &["neither a preset nor a file", "did you mean `landsraad`?"]);
    folder.run(&["rulings", "club"]).assert(2, &["did you mean `club.yaml`?"]);
    folder.run(&["rulings", "scenarios/plain.yaml"]).assert(2, &["this is a scenario, not a rulings file"]);
    folder.run(&["run", "club.yaml"]).assert(2, &["this is a rulings file, not a scenario"]);
}

#[test]
fn among_scenarios_a_rulings_file_is_linted_and_not_run() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", crate::small_suite::storm("Right", 8));
    folder.write("scenarios/club.yaml", "rulings:\n  captive-secrecy: {basic: public}\n");
    folder.run(&["run"]).assert(0, &["1 passed, 0 failed"]);
    folder.run(&["lint", "--strict"]).assert(1, &["club.yaml:2:", "cannot arise in the Basic game"]);
}

#[test]
fn the_schema_takes_a_good_file_and_rejects_each_misspelling() {
    let schema: Value = serde_json::from_str(&Folder::new().run(&["schema", "--rulings"]).out).unwrap();
    let validator = jsonschema::draft7::new(&schema).unwrap();
    let kept = include_str!("format-1.yaml");
    let is_valid = |text: &str| validator.is_valid(&serde_yaml::from_str(text).unwrap());
    assert!(is_valid(kept));
    for (right, wrong) in [
        ("title", "titel"),
        ("format: 1", "format: 2"),
        ("battle-", "batle-"),
        (": battle", ": war"),
        ("{basic", "{base"),
    ] {
        assert!(!is_valid(&kept.replace(right, wrong)), "{wrong}");
    }
    assert!(!validator.is_valid(&json!({"rulings": {"ally-separation": {"basic": "battle"}}})));
}

#[test]
fn a_new_file_plays_as_its_base_with_any_of_its_lines_taken_in() {
    for name in RulingSet::names() {
        let folder = Folder::new();
        folder.run(&["rulings", name, "--new", "new.yaml"]).assert(0, &["Wrote new.yaml"]);
        folder.run(&["lint", "--strict", "new.yaml"]).assert(0, &[]);
        let text = folder.read("new.yaml");
        let take_in =
            |text: String, question: &Question| text.replace(&format!("#{question}:"), &format!("{question}:"));
        let all_taken_in = Question::ALL.iter().fold(text.replace("\nextends:", "\n#extends:"), take_in);
        assert_eq!(
            all_taken_in.lines().filter(|it| it.starts_with("  ") && !it.contains('#')).count(),
            Question::ALL.len()
        );
        assert_eq!([departures_of(&text), departures_of(&all_taken_in)], [departures(name), departures(name)]);
        assert!(Ruling::ALL.iter().all(|ruling| text.contains(&format!("- {}: ", ruling.name()))));
    }
}

#[test]
fn a_new_file_may_extend_a_file_and_replaces_none() {
    let folder = club();
    folder.run(&["rulings", "club.yaml", "--new", "scenarios/final.yaml"]).assert(0, &[]);
    assert_eq!(departures(folder.path().join("scenarios/final.yaml")), departures_of(CLUB));
    folder.run(&["rulings", "--new", "club.yaml"]).assert(2, &["exists"]);
    folder.run(&["rulings", "--new", "landsraad"]).assert(2, &["goes before `--new`"]);
    assert_eq!(folder.read("club.yaml"), CLUB);
}

#[test]
fn a_preset_takes_each_position_that_its_source_is_listed_for_and_no_other() {
    let sources = Sources::built_in();
    for preset in Preset::ALL {
        let set = RulingSet::of_preset(preset, &sources);
        let mut known = 0;
        for &question in Question::ALL {
            for (game, answer) in set.answers(question) {
                let is_listed = |ruling: &Ruling| {
                    let mut followers = sources.option(*ruling).unwrap().followers();
                    followers.any(|it| it.source == preset.id() && it.plays_it_in(game))
                };
                let expected = match Vec::from_iter(question.rulings().filter(is_listed))[..] {
                    [ruling] if !ruling.is_built_for(game) => {
                        (question.default_in(game).unwrap(), Authority::DefaultForUnbuilt(preset, ruling))
                    }
                    [ruling] => (ruling, Authority::Preset(preset)),
                    [] => (question.default_in(game).unwrap(), Authority::DefaultForUnknown(preset)),
                    _ => panic!("{} is listed for several options of {question} in {game}", preset.id()),
                };
                assert_eq!((answer.ruling, answer.authority), expected);
                known += usize::from(game == Mode::Advanced && answer.authority == Authority::Preset(preset));
            }
        }
        assert!(known > 0, "{}", preset.id());
    }
}
