//! `--rulings`, on each command that takes it.

use serde_json::{Value, json};

use super::examples::{BY_TWO_RULINGS, ON_A_CIRCLE, club};
use crate::support::{Folder, Ran};

fn under_club(folder: &Folder, call: &[&str]) -> Ran {
    folder.run(&[call, &["--rulings", "club.yaml"]].concat())
}

#[test]
fn a_case_that_fails_only_under_the_rulings_differs() {
    let ran = under_club(&club(), &["run"]);
    let outcome = "storm-on-player-circle: counts-as-first changes this case
  the outcome changes in 1:
    scenarios/circle.yaml\n";
    let script = "bribes-in-basic: advanced-only changes this case
  the script no longer gets to its point in 1:
    scenarios/bribe.yaml\n";
    ran.assert(0, &[outcome, script, "2 cases differ under these rulings\n1 passed, 0 failed\n"]);
    ran.assert_lacks("FAIL").assert_lacks("battle-under-storm");
    under_club(&club(), &["run", "--verbose"]).assert(0, &["- order: [guild, atreides]", "+ order: [atreides, guild]"]);
}

#[test]
fn a_case_that_fails_under_our_defaults_too_fails() {
    let folder = club();
    folder.write("scenarios/circle.yaml", ON_A_CIRCLE.replace("order:", "storm: 3, order:"));
    under_club(&folder, &["run"]).assert(1, &["FAIL scenarios/circle.yaml", "1 case differs", "1 passed, 1 failed"]);
    folder.write("scenarios/circle.yaml", format!("cites: [battle.tie]\n{ON_A_CIRCLE}"));
    under_club(&folder, &["run"]).assert(1, &["FAIL scenarios/circle.yaml", "battle.tie"]);
}

#[test]
fn a_case_written_for_the_tables_rulings_passes_under_them() {
    let folder = club();
    folder.write("a.yaml", ON_A_CIRCLE.replace("[guild, atreides]", "[atreides, guild]"));
    folder.run(&["run", "a.yaml"]).assert(1, &[]);
    under_club(&folder, &["run", "a.yaml"]).assert(0, &["1 passed, 0 failed"]);
}

#[test]
fn rulings_that_only_together_change_a_case_are_each_named() {
    let folder = club();
    folder.write("a.yaml", BY_TWO_RULINGS);
    assert_eq!(folder.run(&["run", "a.yaml"]).out, "1 passed, 0 failed\n");
    let ran = under_club(&folder, &["run", "a.yaml"]);
    ran.assert(0, &["storm-deck-without-fremen: dials changes", "counts-as-first changes", "1 case differs"]);
    ran.assert_lacks("bribes-in-basic");
}

#[test]
fn a_scenarios_own_rulings_win_also_beside_from() {
    let folder = club();
    let going_on = |from: &str, option: &str, order: &str| {
        format!(
            "title: On\nfrom: {from}\nrulings: {{storm-on-player-circle: {option}}}\n\
             steps: [expect: {{public: {{order: [{order}]}}}}]\n"
        )
    };
    folder.write("own/a.yaml", ON_A_CIRCLE.replace("order: [guild, atreides]", "storm: 2"));
    folder.write("own/b.yaml", going_on("a.yaml", "counts-as-passed", "guild, atreides"));
    folder.write("own/c.yaml", going_on("a.yaml", "counts-as-first", "atreides, guild"));
    folder
        .write("own/d.yaml", "title: Inherited\nfrom: b.yaml\nsteps: [expect: {public: {order: [guild, atreides]}}]\n");
    for ran in [folder.run(&["run", "own"]), under_club(&folder, &["run", "own"])] {
        assert_eq!(ran.assert(0, &[]).out, "4 passed, 0 failed\n");
    }
}

#[test]
fn a_ruling_for_one_game_leaves_the_other_alone() {
    let folder = Folder::new();
    folder.write("a.yaml", ON_A_CIRCLE.replace("basic", "[basic, advanced]"));
    folder.write("club.yaml", "rulings: {storm-on-player-circle: {advanced: counts-as-first}}");
    under_club(&folder, &["run", "a.yaml"]).assert(0, &["in 1:\n    a.yaml::advanced\n", "1 passed, 0 failed"]);
}

#[test]
fn every_report_has_the_verdict_and_its_cause() {
    let folder = club();
    under_club(&folder, &["run", "--json", "run.json", "--junit", "run.xml", "--html", "report"]).assert(0, &[]);
    let report: Value = serde_json::from_str(&folder.read("run.json")).unwrap();
    assert_eq!([&report["rulings"], &report["summary"]["differs"]], [&json!("Club night"), &json!(2)]);
    let case = &report["cases"][0];
    assert_eq!(case["verdict"], "differs");
    assert_eq!(
        case["differs"],
        json!([{"question": "bribes-in-basic", "option": "advanced-only", "change": "script"}])
    );
    let junit = folder.read("run.xml");
    assert!(junit.contains("differs under bribes-in-basic: advanced-only") && !junit.contains("<failure"), "{junit}");
    let overview = folder.read("report/index.html");
    assert!(overview.contains("Club night") && overview.contains("differ"), "{overview}");
}

#[test]
fn an_update_never_takes_a_tables_values() {
    let folder = club();
    under_club(&folder, &["run", "--update"]).assert(2, &["cannot be used with"]);
    assert_eq!(folder.read("scenarios/circle.yaml"), ON_A_CIRCLE);
}

#[test]
fn explain_tells_the_game_under_the_rulings() {
    let told = under_club(&club(), &["explain", "scenarios/circle.yaml"]);
    told.assert(
        0,
        &["under the rulings `Club night`", "+ order: [atreides, guild]", "storm-on-player-circle: counts-as-first"],
    )
    .assert_lacks("FAIL");
}

#[test]
fn play_saves_the_rulings_that_its_game_came_to() {
    let folder = club();
    let lines = "until: storm\natreides dial: 1\nguild dial: 0\nexpect public order\nsave a.yaml\n";
    folder.pipe(&["play", "--factions", "atreides,guild", "--rulings", "club.yaml"], lines).assert(0, &[]);
    let saved = folder.read("a.yaml");
    assert!(
        saved.contains("storm-on-player-circle: counts-as-first") && saved.contains("[atreides, guild]"),
        "{saved}"
    );
    assert!(!saved.contains("battle-under-storm"), "{saved}");
    folder.run(&["run", "a.yaml"]).assert(0, &["1 passed"]);
}

#[test]
fn the_soak_plays_the_rulings_in_every_game() {
    let folder = club();
    let soak = ["soak", "--games", "12", "--game", "advanced", "--players", "3"];
    folder.write("deck.yaml", "rulings: {ally-separation: each-mover}");
    let (dialed, dealt) = (under_club(&folder, &soak), folder.run(&[&soak[..], &["--rulings", "deck.yaml"]].concat()));
    assert_ne!(dialed.assert(0, &["0 failures"]).out, dealt.assert(0, &["0 failures"]).out);
    let as_default = folder.run(&[&soak[..], &["--rulings", "default"]].concat());
    assert_eq!(as_default.out, dealt.out);
}

#[cfg(unix)]
mod on_another_engine {
    use super::*;

    /// Our own engine, behind a filter that edits each request.
    fn filtered(edit: &str) -> String {
        format!("sed -u '{edit}' | '{}' serve", env!("CARGO_BIN_EXE_dune-rules"))
    }

    #[test]
    fn a_case_differs_as_on_ours() {
        let (own, other) = (under_club(&club(), &["run"]), under_club(&club(), &["run", "--engine", &filtered("")]));
        assert_eq!(other.assert(0, &[]).out.split_once('\n').unwrap().1, own.out);
    }

    #[test]
    fn a_failure_before_the_point_of_difference_is_a_failure() {
        let ran = under_club(&club(), &["run", "--engine", &filtered(r#"s/"dial":1/"dial":21/"#)]);
        ran.assert(1, &["FAIL scenarios/circle.yaml", "1 case differs"]);
    }

    #[test]
    fn an_engine_that_ignores_a_ruling_fails() {
        let ran = under_club(&club(), &["run", "--engine", &filtered("s/counts-as-first/counts-as-passed/")]);
        ran.assert(1, &["FAIL scenarios/circle.yaml", "must not under `storm-on-player-circle: counts-as-first`"]);
    }

    #[test]
    fn other_values_than_ours_at_the_point_of_difference_are_a_failure() {
        let folder = club();
        folder.write("scenarios/circle.yaml", ON_A_CIRCLE.replace("order:", "storm: 2, order:"));
        let ran = under_club(&folder, &["run", "--engine", &filtered(r#"s/"dial":1/"dial":7/"#)]);
        ran.assert(1, &["FAIL scenarios/circle.yaml", "+ storm: 8"]);
    }

    /// Our own engine, with these words left out of the lists in its answer to `hello`.
    fn without(words: &[&str]) -> String {
        let edits: String = words.iter().map(|word| format!(r#"1s|"{word}",||;"#)).collect();
        format!("{} | sed -u '{edits}'", filtered(""))
    }

    #[test]
    fn a_case_that_two_rulings_each_change_is_skipped_where_both_are_lacking() {
        let folder = club();
        folder.write("scenarios/both.yaml", format!("{ON_A_CIRCLE}  - guild bribe: {{to: atreides, spice: 1}}\n"));
        let engine = without(&["storm-on-player-circle/counts-as-first", "bribes-in-basic/advanced-only"]);
        let ran = under_club(&folder, &["run", "--engine", &engine]);
        ran.assert(0, &["skipped scenarios/both.yaml: the engine lacks the ruling", "1 passed, 0 failed"]);
    }

    #[test]
    fn an_earlier_engine_is_held_to_no_word_or_view_path_that_came_with_a_ruling() {
        let folder = club();
        let going_on = |step: &str| format!("title: On\nfrom: plain.yaml\nsteps: [{step}]\n");
        folder.write("scenarios/pile.yaml", going_on("expect: {public: {discards.treachery-cards: []}}"));
        folder.write("scenarios/ride.yaml", going_on("{guild karama: worm-ride, refused: karama.cancel}"));
        let engine = without(&["discards.treachery-cards", "karama-unlisted-advantages/cancellable"]);
        let ran = folder.run(&["run", "--engine", &engine]);
        ran.assert(0, &["skipped scenarios/pile.yaml", "skipped scenarios/ride.yaml", "3 passed, 0 failed"]);
    }

    #[test]
    fn compare_gives_both_engines_the_rulings() {
        let compare = |edit| under_club(&club(), &["compare", "--games", "2", "--engine", &filtered(edit)]);
        compare("").assert(0, &[]);
        compare("s/counts-as-first/counts-as-passed/").assert(1, &["DIFFER", "scenarios/circle.yaml"]);
    }
}
