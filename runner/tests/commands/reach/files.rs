//! What comes before `reach` in a file, and where the opening may be written.

use super::support::{near, reach};
use crate::support::{Folder, passing};

const START: &str = "start: {game: basic, factions: [atreides, guild]}\n";

#[test]
fn the_steps_of_from_and_of_the_file_come_first_and_the_opening_stands_alone() {
    let folder = Folder::new();
    let earlier = "title: Earlier\nstart:\n  game: basic\n  factions: [atreides, guild]\n  deal: {treachery: [any, lasgun]}\n\
                   steps:\n  - until: bidding\n  - expect: {guild: {spice: 5}}\n";
    folder.write("earlier.yaml", earlier);
    let text = "title: \"A title: with a colon\"\nnotes: Some notes\nfrom: earlier.yaml\nsteps:\n  - atreides bid: 2\n\
                reach: {until: mentat, expect: {guild: {hand: [hajr, lasgun]}, atreides: {hand: [shield, snooper]}}}\n";
    reach(&folder, text).assert(0, &[]);
    std::fs::remove_file(folder.path().join("earlier.yaml")).unwrap();
    folder.run(&["run", "opening.yaml"]).assert(0, &["1 passed"]);
    let opening = folder.read("opening.yaml");
    assert!(opening.starts_with("title: \"A title: with a colon\"\nnotes: Some notes\n"), "{opening}");
    let given = "steps:\n  - until: bidding\n  - expect:\n      guild: {spice: 5}\n  - atreides bid: 2\n";
    assert!(opening.contains(given) && opening.contains(", lasgun]\nsteps:"), "{opening}");
}

#[test]
fn with_a_seed_all_that_is_drawn_is_named() {
    let folder = Folder::new();
    reach(&folder, &near().replace("game: basic,", "game: basic, seed: 7,")).assert(0, &[]);
    let opening = folder.read("opening.yaml");
    assert!(
        ["seed: 7", "traitors:", "hands:", "treachery:", "spice:"].iter().all(|key| opening.contains(key)),
        "{opening}"
    );
    folder.write("other.yaml", opening.replace("seed: 7", "seed: 8"));
    let told = |name| {
        folder.run(&["explain", name]).out.replace(name, "").replace("seed 8", "seed 7").replace("seed: 8", "seed: 7")
    };
    assert_eq!(told("other.yaml"), told("opening.yaml"));
}

#[test]
fn one_script_serves_both_games_unless_one_is_chosen() {
    let folder = Folder::new();
    reach(&folder, &near().replace("basic", "[basic, advanced]")).assert(0, &[]);
    folder.run(&["run", "opening.yaml"]).assert(0, &["2 passed"]);
    folder.run(&["reach", "position.yaml", "--case", "advanced"]).assert(0, &["  game: advanced\n"]);
}

#[test]
fn a_citation_is_kept_only_if_the_way_applies_it() {
    let folder = Folder::new();
    let text = format!("cites: [storm.first-dial, battle.tie]\n{}", near());
    reach(&folder, &text).assert(0, &["`battle.tie` is not cited"]);
    let opening = folder.read("opening.yaml");
    assert!(opening.contains("- storm.first-dial") && !opening.contains("battle.tie"), "{opening}");
}

#[test]
fn either_key_of_reach_may_be_left_out() {
    for (position, last) in [
        ("{until: {prompt: nexus}}", "phase: spice-blow"),
        ("{expect: {guild: {tanks: 1}}}", "guild: {tanks: 1}"),
        ("{expect: {public: {phase: charity}}}", "until: charity"),
        ("{expect: {public: {winners: [guild]}}}", "until: game-over"),
        ("{expect: {public: {turn: 0}}}", "until: traitors"),
        ("{expect: {atreides: {auction.card: lasgun}}}", "until: {prompt: bid}"),
    ] {
        let folder = Folder::new();
        reach(&folder, &format!("{START}reach: {position}\n")).assert(0, &[]);
        folder.run(&["run", "opening.yaml"]).assert(0, &["1 passed"]);
        assert!(folder.read("opening.yaml").contains(last));
    }
}

#[test]
fn a_file_saved_on_windows_gives_the_same_opening() {
    let (clean, saved) = (Folder::new(), Folder::new());
    reach(&clean, &near()).assert(0, &[]);
    reach(&saved, &format!("\u{feff}{}", near().replace('\n', "\r\n"))).assert(0, &[]);
    assert_eq!(saved.read("opening.yaml"), clean.read("opening.yaml"));
}

#[test]
fn a_mistake_in_the_file_is_named() {
    let too_many =
        Vec::from_iter(dune_engine::Place::ALL.iter().map(|place| format!("board.{place}: {{spice: 0, guild: 0}}")));
    let too_many =
        format!("reach: {{expect: {{public: &all {{{}}}, guild: *all, atreides: *all}}}}\n", too_many.join(", "));
    let cases = [
        ("", "names no position"),
        ("reach: {}\n", "needs `until`, `expect` or both"),
        ("raech: {until: battle}\n", "did you mean `reach`?"),
        ("reach: {until: plan}\n", "write `until: {prompt: plan}`"),
        ("reach:\n  until: battle\nexpect: {guild: {spice: 1}}\n", "indent it under `reach`"),
        ("reach: {untill: battle}\n", "did you mean `until`?"),
        ("reach: {expect: {emperor: {spice: 1}}}\n", "emperor"),
        ("reach: {until: battle}\nbranches: {a: [{until: battle}]}\n", "has no branches"),
        (
            "steps: [{until: battle, known-failure: not yet}]\nreach: {until: mentat}\n",
            "nothing can be reached after it",
        ),
        (&too_many, "more than the limit of 500"),
    ];
    for (rest, said) in cases {
        reach(&Folder::new(), &format!("{START}{rest}")).assert(2, &[said]);
    }
}

#[test]
fn a_step_that_fails_is_told_as_in_a_run() {
    let text = format!("{START}steps:\n  - until: bidding\n  - atreides bid: 11\nreach: {{until: mentat}}\n");
    reach(&Folder::new(), &text).assert(1, &["position.yaml:4", "the steps before `reach` do not pass"]);
}

#[test]
fn a_position_is_no_scenario() {
    let folder = Folder::new();
    folder.write("position.yaml", format!("title: A position\n{}", near()));
    folder.write("after.yaml", "title: After\nfrom: position.yaml\nsteps: [{expect: {guild: {spice: 5}}}]\n");
    for name in ["position.yaml", "after.yaml"] {
        folder.run(&["run", name]).assert(2, &["`dune-rules reach FILE --out OPENING`"]).assert_lacks("checks nothing");
    }
}

#[test]
fn only_an_unedited_opening_is_replaced_unasked() {
    let folder = Folder::new();
    reach(&folder, &near()).assert(0, &[]);
    reach(&folder, &near().replace(": 3", ": 4")).assert(0, &[]);
    for kept in [folder.read("opening.yaml").replace("title:", "# Mine\ntitle:"), passing()] {
        folder.write("opening.yaml", &kept);
        reach(&folder, &near()).assert(2, &["`--force` replaces it"]);
        assert_eq!(folder.read("opening.yaml"), kept);
    }
    folder.run(&["reach", "position.yaml", "--out", "opening.yaml", "--force"]).assert(0, &[]);
    folder.run(&["reach", "position.yaml", "--out", "./position.yaml", "--force"]).assert(2, &["the position is read"]);
    assert_eq!(folder.read("position.yaml"), near());
}

#[test]
fn a_card_that_a_given_step_expects_stays_where_it_was_drawn() {
    let folder = Folder::new();
    let text = "steps:\n  - until: bidding\n  - expect: {guild: {hand: [chaumas]}}\nreach: {until: storm, expect: {guild: {hand: [lasgun]}}}\n";
    reach(&folder, &format!("{START}{text}")).assert(0, &[]);
    assert!(folder.read("opening.yaml").contains("guild: [chaumas]"));
}

#[test]
fn a_turn_alone_holds_at_once_if_the_steps_are_in_it() {
    let text =
        format!("{START}steps: [{{until: battle}}]\nreach: {{until: {{turn: 1}}, expect: {{guild: {{spice: 5}}}}}}\n");
    reach(&Folder::new(), &text).assert(0, &["3 steps"]);
}

#[test]
fn an_opening_is_not_written_where_its_rules_would_be_unknown() {
    let folder = Folder::new();
    let rule = "{id: club.own, says: Ours., applies: both, sources: [{doc: community}]}";
    folder.write("club/sources/rules/99-club.yaml", format!("format: 1\ntopic: Our club\nrules: [{rule}]\n"));
    folder.write("club/position.yaml", format!("cites: [club.own]\n{}", near()));
    folder.run(&["reach", "club/position.yaml", "--out", "outside.yaml"]).assert(2, &["club.own", "is not written"]);
    assert!(!folder.path().join("outside.yaml").exists());
    folder.run(&["reach", "club/position.yaml", "--out", "club/new/opening.yaml"]).assert(0, &[]);
    folder.run(&["run", "club/new/opening.yaml"]).assert(0, &["1 passed"]);
}
