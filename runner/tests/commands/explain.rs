//! `dune-rules explain`.

use crate::support::{Folder, Ran};

/// The Atreides ship 4 forces for 4 spice, and fight the Guild with a Lasgun that they never play.
const BATTLE: &str = "\
title: A battle
start:
  game: basic
  factions: [atreides, guild, emperor]
  deal:
    hands: {atreides: [lasgun]}
    traitors: {atreides: [bashar]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, dial: 3, weapon: lasgun}
";

fn explain(ending: &str, options: &[&str]) -> Ran {
    let folder = Folder::new();
    folder.write("a.yaml", format!("{BATTLE}{ending}"));
    folder.run(&[&["explain", "a.yaml"], options].concat())
}

const HOLDS: &str = "  - expect: {atreides: {spice: 6, traitors: [bashar]}, public: {turn: 1}}\n";

#[test]
fn it_tells_prompts_idle_play_windows_changes_and_pages() {
    explain(HOLDS, &[]).assert(
        0,
        &[
            "a.yaml:10, step 2\natreides ship: {forces: 4, to: tueks-sietch}",
            "turn 1, shipment: waiting for atreides at `shipment`",
            "idle play  at `keep-traitor`: atreides keep-traitor: bashar",
            "prescience (atreides)",
            "starting hand of atreides: lasgun",
            "factions.atreides.spice: 10 -> 6",
            "board.tueks-sietch.atreides: 0 -> 4",
            "shipment.cost  rulebook p9 (inferred)",
            "Shipping costs 1 spice per token",
            "pass a.yaml",
        ],
    );
}

#[test]
fn a_faction_is_told_its_own_secrets_and_no_others() {
    explain(HOLDS, &["--as", "Atreides"]).assert(0, &["lasgun", "bashar", "factions.atreides.spice: 10 -> 6"]);
    for viewer in ["guild", "public"] {
        let told = explain(HOLDS, &["--as", viewer]);
        told.assert(0, &["atreides plan, in secret", "board.tueks-sietch.atreides: 0 -> 4", "public: {turn: 1}"]);
        for secret in ["lasgun", "keep-traitor: bashar", "[bashar]", "dial: 3", "atreides.spice", "spice: 6"] {
            told.assert_lacks(secret);
        }
    }
}

#[test]
fn a_failure_ends_the_story_and_shows_the_whole_view() {
    let ending = "  - expect: {atreides: {spice: 99}}\n  - guild plan: {leader: guild-rep}\n";
    let told = explain(ending, &[]);
    told.assert(1, &["FAIL a.yaml", "- spice: 99", "+ spice: 6", "The whole view", "shield-wall: standing"]);
    told.assert_lacks("guild plan");
    let as_guild = explain(ending, &["--as", "guild"]);
    as_guild.assert(1, &["not for this viewer to know", "spice: hidden"]).assert_lacks("spice: 6");
}

#[test]
fn shared_steps_are_told_once_and_a_case_can_be_chosen() {
    let branches = "branches:\n  one: [expect: {public: {turn: 1}}]\n  other: [expect: {public: {phase: battle}}]\n";
    let told = explain(branches, &[]);
    told.assert(0, &["Branch `one`", "pass a.yaml::one", "pass a.yaml::other"]);
    assert_eq!(told.out.matches("atreides ship: {").count(), 1);
    explain(branches, &["--case", "other"]).assert(0, &["pass a.yaml::other"]).assert_lacks("::one");
    explain(branches, &["--case", "third"]).assert(2, &["no case `third`", "`one`, `other`"]);
}

#[test]
fn a_wrong_call_or_file_is_invalid() {
    explain(HOLDS, &["--as", "fremen"]).assert(2, &["`fremen` is not seated"]);
    explain(HOLDS, &["--as", "gild"]).assert(2, &["did you mean `guild`?"]);
    explain("  - guild bd: 1\n  - guild pas\n", &[]).assert(2, &["`bid`", "`pass`"]);
    Folder::new().run(&["explain", "gone.yaml"]).assert(2, &["cannot read gone.yaml"]);
}
