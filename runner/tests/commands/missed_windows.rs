//! The advice that follows a refused any-time verb, tested by pasting it.

use crate::support::{Folder, Ran, run_text};

/// A tied battle, up to the reveal of its plans. Richese hold Juice of Sapho, and the Atreides are the aggressor.
const REVEALED: &str = "\
title: A test
start: {game: basic, factions: [atreides, richese]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: battle
  - fight: {in: arrakeen, between: [atreides, richese]}
  - atreides plan: {leader: duncan-idaho}
  - richese plan: {leader: talis-balt}
";
const SAPHO: &str = "  - richese juice-of-sapho: {mode: aggressor, scope: battle}\n";
const BRIBE: &str = "  - atreides bribe: {to: richese, spice: 1}\n";
const RICHESE_WIN: &str = "  - expect: {public: {battle.winner: richese}}\n";
const ADVICE: &str = "would have taken this";

/// The steps that a failure offers, each ready to be pasted.
#[track_caller]
fn offered<const N: usize>(ran: &Ran) -> [String; N] {
    let advice = ran.out.lines().skip_while(|line| !line.contains(ADVICE)).map(str::trim);
    let advice = advice.take_while(|line| *line != "refused under:");
    let steps = advice.filter(|line| line.starts_with("- until")).map(|step| format!("  {step}\n"));
    Vec::from_iter(steps).try_into().unwrap_or_else(|steps| panic!("{steps:?} are offered in:\n{}", ran.out))
}

#[test]
fn the_until_that_is_offered_makes_the_script_pass() {
    let ran = run_text([REVEALED, SAPHO, RICHESE_WIN].concat());
    ran.assert(1, &["refused: no battle is being fought", "the window `aggressor` went by, and would have taken this"]);
    let [stop, release] = offered(&ran);
    run_text([REVEALED, &stop, SAPHO, &release, RICHESE_WIN].concat()).assert(0, &["1 passed"]);
}

#[test]
fn a_window_before_the_next_turns_phase_start_is_found() {
    let mentat = "\
title: A test
start: {game: advanced, factions: [atreides, choam], deal: {hands: {choam: [trip-to-gamont]}}}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
";
    let trip = "  - choam trip-to-gamont: {faction: atreides, from: arrakeen}\n";
    let check = "  - expect: {public: {board.arrakeen.atreides: 9}}\n";
    let ran = run_text([mentat, trip, check].concat());
    ran.assert(1, &["turn 2, storm: the phase is about to start", "the window `phase-end` went by"]);
    let [stop, release] = offered(&ran);
    run_text([mentat, &stop, trip, &release, check].concat()).assert(0, &["1 passed"]);
}

#[test]
fn a_window_that_an_earlier_any_time_step_let_go_by_is_found() {
    let ran = run_text([REVEALED, BRIBE, SAPHO, RICHESE_WIN].concat());
    ran.assert(1, &["the window `aggressor` went by 1 step earlier", "Before that step, put:"]);
    let [stop, release] = offered(&ran);
    run_text([REVEALED, &stop, BRIBE, SAPHO, &release, RICHESE_WIN].concat()).assert(0, &["1 passed"]);
}

#[test]
fn the_action_is_to_move_up_if_a_step_between_would_fail_in_the_window() {
    let over = "  - expect: {public: {phase: collection}}\n";
    let ran = run_text([REVEALED, BRIBE, over, SAPHO].concat());
    ran.assert(1, &["went by 2 steps earlier", "Move this step up"]);
    let [stop] = offered(&ran);
    run_text([REVEALED, &stop, SAPHO, "  - until: collection\n", BRIBE, over, RICHESE_WIN].concat()).assert(0, &[]);
}

#[test]
fn a_branch_looks_back_into_the_steps_that_it_shares() {
    let checks = "  - expect: {public: {turn: 1}}\n".repeat(15);
    let branches = format!("branches:\n  one:\n{SAPHO}{RICHESE_WIN}  two:\n{BRIBE}{SAPHO}{RICHESE_WIN}");
    let ran = run_text([REVEALED, &checks, BRIBE, &branches].concat());
    ran.assert(1, &["went by 1 step earlier", "went by 2 steps earlier"]);
}

#[test]
fn nothing_is_offered_where_no_window_would_have_taken_it() {
    let without_the_card = "  - atreides juice-of-sapho: {mode: aggressor, scope: battle}\n";
    let beyond_its_means = "  - richese bribe: {to: atreides, spice: 50}\n";
    let on_purpose = format!("  - until: collection\n{SAPHO}");
    for steps in [without_the_card, beyond_its_means, &on_purpose] {
        run_text([REVEALED, steps, RICHESE_WIN].concat()).assert(1, &["refused: "]).assert_lacks(ADVICE);
    }
}

#[test]
fn explain_and_play_offer_it_too() {
    let folder = Folder::new();
    folder.write("a.yaml", [REVEALED, SAPHO, RICHESE_WIN].concat());
    let [stop, release] = offered(folder.run(&["explain", "a.yaml"]).assert(1, &[]));
    folder.run(&["explain", "a.yaml", "--as", "atreides"]).assert(1, &[]).assert_lacks(ADVICE);

    folder.write("b.yaml", [REVEALED, "  - expect: {public: {turn: 1}}\n"].concat());
    let typed = folder.pipe(&["play", "b.yaml"], &[SAPHO, &stop, SAPHO, &release, RICHESE_WIN].concat());
    assert_eq!(offered(&typed), [stop, release]);
    assert!(typed.out.contains("That holds, and is recorded."), "{}", typed.out);
    folder.pipe(&["play", "b.yaml"], &[BRIBE, SAPHO].concat()).assert(1, &["1 step earlier", "`undo` takes back"]);
}
