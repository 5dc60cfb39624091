//! What `lint` reports, and what it lets be.

use crate::support::{Folder, Ran};

/// A rule that any `until` which names a phase bears out.
const CITES: &str = "cites: [setup.turn-marker: rulebook p6]\n";
const CLEAN: &str = "0 errors, 0 warnings";

/// An Advanced game in which the storm stays far from both circles.
fn scenario(deal: &str, steps: &str) -> String {
    format!(
        "title: A test\n{CITES}start:\n  game: advanced\n  factions: {{atreides: 11, guild: 14}}\n  deal: {{{deal}}}\nsteps: [{steps}]\n"
    )
}

fn sound() -> String {
    scenario("", "until: bidding, expect: {guild: {spice: 5}}")
}

fn lint(text: &str) -> Ran {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", text);
    folder.run(&["lint", "--strict"])
}

#[test]
fn a_sound_file_gets_one_line() {
    assert_eq!(lint(&sound()).assert(0, &[]).out, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn every_mistake_comes_at_once_with_its_place() {
    let cites =
        "cites:\n  - setup.spise\n  - setup.forces: rulebook p1\n  - bidding.end: rulebook p8\n  - setup.order\n";
    let text = scenario("storm: [3, 4]", "until: storm, expect: {guild: {spice: 5}}").replace(CITES, cites);
    lint(&text).assert(
        2,
        &[
            "did you mean `setup.spice`?",
            "`setup.forces` is not known to be at `rulebook p1`",
            "`bidding.end` is cited, but applied in no case of this file\n --> scenarios/a.yaml:5:5",
            "`setup.order` is cited without its page",
            "never drawn",
            "`setup.forces` is cited, but nothing that this file checks could depend on it",
            "3 errors, 4 warnings",
        ],
    );
}

#[test]
fn an_error_fails_and_a_warning_fails_only_when_strict() {
    let folder = Folder::new();
    folder.write("uncited.yaml", sound().replace(CITES, ""));
    folder.run(&["lint", "uncited.yaml"]).assert(1, &["this scenario cites no rule", "it last applies"]);
    folder.write("twice.yaml", sound().replace("p6]", "p6, setup.turn-marker: rulebook p6]"));
    folder.run(&["lint", "twice.yaml"]).assert(0, &["`setup.turn-marker` is cited twice"]);
    folder.run(&["lint", "twice.yaml", "--strict"]).assert(1, &["0 errors, 1 warning"]);
    lint(&sound().replace("spice: 5", "spice: 6")).assert(1, &["a case fails here"]);
}

#[test]
fn nothing_to_lint_is_no_success() {
    let folder = Folder::new();
    folder.run(&["lint"]).assert(2, &["there is no scenarios/ here", "dune-rules init"]).assert_lacks("checked");
    folder.run(&["lint", "lost"]).assert(2, &["cannot read lost", "0 files checked"]);
    folder.run(&["lint", "."]).assert(2, &["nothing to lint"]);
}

#[test]
fn a_dealt_card_must_be_drawn_or_foreseen_in_some_case() {
    let deal = "spice: [red-chasm, old-gap, hagga-basin]";
    let never = ["the spice card `hagga-basin` is never drawn", "a.yaml:6:38"];
    lint(&scenario(deal, "until: bidding, expect: {guild: {spice: 5}}")).assert(1, &never);
    let foreseen = "until: {phase: shipment, faction: atreides}, expect: {atreides: {next-spice: hagga-basin}}";
    lint(&scenario(deal, foreseen)).assert(0, &[CLEAN]);
    let branches = "branches:\n  short: [expect: {public: {turn: 1}}]\n  long: [until: {turn: 2, phase: charity}, expect: {public: {turn: 2}}]\n";
    lint(&(scenario(deal, "until: bidding") + branches)).assert(0, &[CLEAN]);
}

#[test]
fn a_shared_start_may_deal_for_the_files_that_go_on_from_it() {
    let folder = Folder::new();
    let start = scenario("treachery: [lasgun]", "until: storm, expect: {guild: {spice: 5}}");
    folder.write("openings/start.yaml", &start);
    folder.run(&["lint", "--strict", "openings"]).assert(0, &[CLEAN]);
    folder.write("start.yaml", &start);
    folder.run(&["lint", "start.yaml"]).assert(0, &["`lasgun` is never drawn"]);
    let more = "title: More\ncites: [storm.order: rulebook p7]\nfrom: start.yaml\ndeal: {treachery: [hajr, kulon]}\n\
                steps: [until: revival, expect: {public: {order: [atreides, guild]}}]\n";
    folder.write("more.yaml", more);
    folder.run(&["lint", "."]).assert(0, &["`kulon` is never drawn", "more.yaml:4:26", "0 errors, 1 warning"]);
}

#[test]
fn a_case_that_needs_an_open_draw_must_name_it() {
    for (steps, gave, deal) in [
        (
            "until: storm, expect: {atreides: {hand: [baliset]}}",
            "card `baliset` for atreides",
            "hands: {atreides: [baliset]}",
        ),
        (
            "until: charity, expect: {public: {board.broken-land.spice: 8}}",
            "spice card `broken-land`",
            "spice: [broken-land]",
        ),
        ("until: {turn: 2, phase: spice-blow}, expect: {public: {storm: 2}}", "the storm card 1", "storm: [1]"),
        (
            "atreides keep-traitor: dr-wellington-yueh, until: storm, expect: {guild: {spice: 5}}",
            "the traitor card `dr-wellington-yueh`",
            "traitors: {atreides: [dr-wellington-yueh]}",
        ),
    ] {
        lint(&scenario("", steps)).assert(1, &["passes only because open chance gave", gave, "0 errors, 1 warning"]);
        lint(&scenario(deal, steps)).assert(0, &[CLEAN]);
    }
}

#[test]
fn a_last_any_leaves_a_draw_open_on_purpose() {
    let steps = "until: charity, expect: {public: {board.broken-land.spice: 8}}";
    lint(&scenario("spice: [any]", steps)).assert(0, &[CLEAN]);
    lint(&scenario("spice: [any, old-gap]", steps)).assert(1, &["name it as item 1 of `deal.spice`"]);
}

#[test]
fn open_chance_that_decides_nothing_is_no_finding() {
    lint(&scenario("", "until: {turn: 6, phase: storm}, expect: {public: {turn: 6}}")).assert(0, &[CLEAN]);
}
