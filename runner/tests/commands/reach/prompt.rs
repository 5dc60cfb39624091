//! `reach` at the prompt of `play`.

use crate::support::{Folder, Ran};

fn play(folder: &Folder, lines: &str) -> Ran {
    folder.pipe(&["play", "--factions", "atreides,guild"], lines)
}

#[test]
fn it_goes_on_from_the_present_point_and_is_saved_with_its_comments() {
    let folder = Folder::new();
    let lines = "deal: {hands: {guild: [hajr]}}\nuntil: shipment\natreides ship: {forces: 2, to: carthag}\n\
                 reach {until: mentat, expect: {guild: {hand: [hajr, lasgun], board.carthag.atreides: 2}}}\nsave a.yaml\n";
    play(&folder, lines).assert(0, &["saved a.yaml, and it passes"]);
    let saved = folder.read("a.yaml");
    assert!(
        saved.contains("  - atreides ship: {forces: 2, to: carthag}\n  # Turn 2: the Spacing Guild hand gains Lasgun"),
        "{saved}"
    );
}

#[test]
fn a_block_is_taken_as_in_a_file() {
    let lines = "reach:\n  until: storm\n  expect:\n    guild: {hand: [lasgun]}\n\nexpect: {guild: {hand: [lasgun]}}\nsave a.yaml\n";
    play(&Folder::new(), lines).assert(0, &["That holds"]);
}

#[test]
fn one_undo_takes_back_its_steps_and_its_deal() {
    let lines = "reach: {until: battle, expect: {guild: {hand: [lasgun]}}}\nundo\nuntil: storm\n\
                 expect: {guild: {hand: [chaumas]}}\nsave a.yaml\n";
    play(&Folder::new(), lines).assert(0, &["That holds"]);
}

#[test]
fn with_no_way_nothing_changes() {
    let lines = "reach {expect: {guild: {reserves: 21}}}\nexpect: {public: {turn: 0}}\nsave a.yaml\n";
    play(&Folder::new(), lines).assert(1, &["impossible:", "Nothing has changed.", "That holds"]);
}

#[test]
fn a_viewer_is_not_shown_the_secrets_of_the_way() {
    let lines = "as guild\nreach {until: mentat, expect: {guild: {dead-leaders: [guild-rep]}}}\nquit\ny\n";
    play(&Folder::new(), lines).assert(0, &["A way was found"]).assert_lacks("deal:").assert_lacks("atreides plan:");
}

#[test]
fn a_change_to_what_was_drawn_earlier_is_noted() {
    let lines = "until: shipment\nreach until: battle, expect: {guild: {hand: [lasgun]}}\nsave a.yaml\n";
    play(&Folder::new(), lines).assert(0, &["note: the deal changes"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_search_and_not_the_sitting() {
    use std::{
        io::{BufRead, BufReader},
        process::Stdio,
    };

    use nix::{sys::signal, unistd::Pid};

    let folder = Folder::new();
    let lines =
        folder.write("lines", "reach {until: {turn: 1, phase: storm}, expect: {guild: {spice: 50}}}\nsave a.yaml\n");
    let mut command = folder.command(&["play", "--factions", "atreides,guild", "--timeout", "600"]);
    let piped = command.stdin(std::fs::File::open(lines).unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().contains("looking for a way"));
    signal::kill(Pid::from_raw(child.id() as i32), signal::SIGINT).unwrap();
    Ran::from(child.wait_with_output().unwrap()).assert(1, &["the search gave up", "saved a.yaml"]);
}
