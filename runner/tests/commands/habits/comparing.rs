//! `compare` on an engine that shuffles otherwise or has habits, and the scenarios that it writes.

use super::stand_in;
use crate::support::{Folder, Ran, passing};

fn compare(folder: &Folder, options: &str, games: &str) -> Ran {
    compare_from_seed(folder, options, games, "1")
}

fn compare_from_seed(folder: &Folder, options: &str, games: &str, seed: &str) -> Ran {
    folder.write("a.yaml", passing());
    folder.run(&["compare", "a.yaml", "--games", games, "--seed", seed, "--engine", &stand_in(options)])
}

fn written(folder: &Folder) -> Vec<String> {
    let names = std::fs::read_dir(folder.path().join("differences")).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| format!("differences/{}", name.display())).collect()
}

#[test]
fn bot_games_name_their_chance_and_keep_to_what_the_engine_declares() {
    let folder = Folder::new();
    compare(&folder, "basic-only named-chance", "3").assert(0, &["4 same, 0 different"]);
    compare(&folder, "no-phase-starts few-prompts no-secrets named-chance", "3").assert(0, &["4 same, 0 different"]);
    assert!(!folder.path().join("differences").exists());
}

#[test]
fn a_game_is_compared_up_to_what_the_engine_cannot_be_told() {
    compare(&Folder::new(), "no-bribes", "2")
        .assert(0, &["compared only the start of", "unsupported: there are no bribes"]);
}

#[test]
fn a_game_of_which_nothing_is_seen_is_not_the_same() {
    for habits in ["", "no-phase-starts"] {
        let ran = compare(&Folder::new(), &format!("{habits} no-views"), "1");
        ran.assert(2, &["skipped 2 games: unsupported: nothing can be seen now", "nothing was compared"]);
    }
}

#[test]
fn a_difference_is_shrunk_to_a_scenario_that_passes_on_ours_and_fails_on_theirs() {
    for habits in ["basic-only", "basic-only no-phase-starts named-chance"] {
        let (folder, options) = (Folder::new(), format!("{habits} fault=cheap-bid"));
        // In these games a bid of 3 comes early, and needs no ally's help, so the shortest way to it is short.
        compare_from_seed(&folder, &options, "6", "2").assert(1, &["as a scenario: differences/"]);
        for file in written(&folder) {
            let text = folder.read(&file);
            assert!(text.contains("cites:\n  - bidding.") && !text.contains("seed:"), "{text}");
            assert!(text.lines().filter(|line| line.starts_with("  - ")).count() < 16, "{text}");
            folder.run(&["run", &file]).assert(0, &["1 passed"]);
            folder.run(&["run", &file, "--engine", &stand_in(&options)]).assert(1, &["1 failed"]);
        }
    }
}

#[test]
fn a_leak_or_a_difference_that_heals_hides_no_later_one() {
    for (fault, told) in [("open-guild", "+ this engine: hidden"), ("early-guild", "+ this engine: 0")] {
        let options = format!("basic-only no-phase-starts fault={fault} fault=cheap-bid");
        compare(&Folder::new(), &options, "4").assert(1, &[told, "auction.bid, in the public view"]);
    }
}
