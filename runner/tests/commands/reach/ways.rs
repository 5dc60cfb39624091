//! Each kind of value is reached, by an opening that passes, lints clean and ends with the position.

use super::support::{assert_reached, near, position, reach};
use crate::support::Folder;

fn steps(opening: &str) -> Vec<&str> {
    opening.split_once("steps:\n").unwrap().1.lines().filter_map(|line| line.strip_prefix("  - ")).collect()
}

#[test]
fn a_position_that_one_shipment_reaches_takes_that_one_action() {
    let folder = Folder::new();
    reach(&folder, &near()).assert(0, &["4 steps"]);
    let opening = folder.read("opening.yaml");
    assert!(opening.contains("  # Turn 1: Carthag holds 3 Atreides forces"), "{opening}");
    assert!(!opening.contains("deal:"), "no card matters here:\n{opening}");
}

#[test]
fn a_position_that_idle_play_reaches_takes_no_action() {
    let opening = assert_reached("basic: atreides, guild", "{turn: 3, phase: revival}", "guild: {spice: 5}");
    assert_eq!(steps(&opening).len(), 2, "{opening}");
}

#[test]
fn dealt_cards_are_named_and_nothing_else_is() {
    let expect = "guild: {hand: [lasgun], traitors: [duncan-idaho]}, public: {discards.spice-a: red-chasm}";
    let opening = assert_reached("basic: atreides, guild", "charity", expect);
    let deal = "  deal:\n    traitors:\n      guild: [duncan-idaho]\n    hands:\n      guild: [lasgun]\n    spice: [red-chasm]\nsteps:";
    assert!(opening.contains(deal), "{opening}");
}

#[test]
fn a_card_that_open_chance_would_give_is_named_too() {
    let opening = assert_reached("basic: atreides, guild", "storm", "atreides: {hand: [baliset]}");
    assert!(opening.contains("atreides: [baliset]"), "{opening}");
}

#[test]
fn dead_leaders_and_tanks() {
    let expect = "guild: {dead-leaders: [staban-tuek, guild-rep], tanks: 4}";
    let opening = assert_reached("basic: atreides, guild", "revival", expect);
    assert!(opening.contains("Staban Tuek") && opening.contains(" killed"), "{opening}");
}

#[test]
fn a_captive() {
    assert_reached("advanced: fremen, harkonnen", "mentat", "harkonnen: {captives: [chani]}");
}

#[test]
fn hands_that_are_bought_and_emptied() {
    let expect = "harkonnen: {hand: [shield, shield, snooper, stunner]}, emperor: {hand: []}";
    assert_reached("basic: emperor, harkonnen", "collection", expect);
}

#[test]
fn a_card_from_the_cache() {
    assert_reached("basic: guild, richese", "revival", "guild: {hand: [distrans, shield]}");
}

#[test]
fn purses_are_met_without_a_bribe_where_that_is_an_open_question() {
    let opening = assert_reached("basic: atreides, guild", "storm", "atreides: {spice: 19}, guild: {spice: 1}");
    assert!(!opening.contains("bribe"), "{opening}");
}

#[test]
fn allies_in_a_given_turn() {
    assert_reached("basic: atreides, emperor, guild", "{turn: 3, phase: bidding}", "guild: {ally: emperor}");
}

#[test]
fn forces_far_from_home_and_the_storm() {
    let expect = "public: {board.red-chasm.fremen: {regular: 2, elite: 1}, storm: 13}";
    assert_reached("advanced: fremen, guild", "battle", expect);
}

#[test]
fn the_battle_at_hand() {
    let expect = "public: {battle: {in: carthag, aggressor: guild}}, atreides: {battle.plans.guild.leader: esmar-tuek}";
    assert_reached("basic: atreides, guild", "{prompt: plan}", expect);
}

#[test]
fn a_value_without_a_gadget_is_reached_by_the_verb_of_its_name() {
    assert_reached("advanced: choam, guild", "storm", "public: {inflation: cancel}");
}

#[test]
fn the_end_of_the_game() {
    assert_reached(
        "basic: atreides, emperor, guild",
        "game-over",
        "public: {winners: [emperor], victory: strongholds}",
    );
}

#[test]
fn a_phase_is_reached_as_it_opens_though_a_later_point_would_take_fewer_steps() {
    let opening = assert_reached("basic: atreides, guild", "bidding", "atreides: {hand-size: 2}");
    let folder = Folder::new();
    folder.write("opening.yaml", &opening);
    folder.write(
        "after.yaml",
        "title: After\nfrom: opening.yaml\nsteps:\n  - expect: {public: {prompt.name: phase-start}}\n",
    );
    folder.run(&["run", "after.yaml"]).assert(0, &[]);
}

#[test]
fn a_question_that_the_position_itself_rests_on_is_named() {
    let text = position("basic: choam, guild", "storm", "public: {inflation: double}");
    reach(&Folder::new(), &text).assert(0, &["note: it is provisional on inflation-in-basic"]);
}

#[test]
fn the_same_file_gives_the_same_opening_whatever_the_timeout() {
    let (folder, text) =
        (Folder::new(), position("basic: atreides, guild", "mentat", "guild: {tanks: 2, reserves: 11}"));
    reach(&folder, &text).assert(0, &[]);
    let printed = folder.run(&["reach", "position.yaml", "--timeout", "500"]);
    assert_eq!(printed.assert(0, &[]).out, folder.read("opening.yaml"));
}

#[test]
fn bribes_are_paid_before_the_mentat_pause() {
    let opening = assert_reached("advanced: atreides, emperor, guild", "{turn: 2, phase: storm}", "guild: {spice: 24}");
    assert!(opening.contains(" bribe: ") && !steps(&opening).iter().any(|step| step.contains("mentat")), "{opening}");
}

#[test]
fn a_value_of_an_auction_is_sought_at_the_later_points_of_a_phase_or_a_turn() {
    for until in ["bidding", "{turn: 1}"] {
        assert_reached("basic: atreides, guild", until, "atreides: {auction.card: lasgun}");
    }
}
