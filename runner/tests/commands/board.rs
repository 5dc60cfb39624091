//! `board`. The expected values are read from `sources/data/board.yaml`.

use crate::support::{Folder, Ran};

fn board(arguments: &[&str]) -> Ran {
    Folder::new().run(&[&["board"], arguments].concat())
}

#[test]
fn it_lists_the_map_and_the_storms_sector() {
    assert_eq!(board(&[]).assert(0, &["18, 1", "12 in sector 2"]).out.lines().count(), 1 + 42 + 1);
    board(&["--storm", "10"]).assert(0, &["arrakeen@10", "imperial-basin@10", "old-gap@10"]).assert_lacks("carthag");
}

#[test]
fn a_territory_shows_its_sectors_and_neighbours_in_any_spelling() {
    let facts = ["Imperial Basin: sand, sheltered while the Shield Wall stands", "sectors: 9, 10, 11"];
    board(&["Imperial Basin", "--storm", "11"]).assert(0, &facts).assert(0, &["carthag (in the storm)"]);
    board(&["imperial-basin@10"]).assert(0, &["imperial-basin@10 borders arrakeen"]).assert_lacks("carthag");
}

#[test]
fn a_route_counts_borders_and_avoids_the_storm() {
    let route = "arrakeen -> imperial-basin@10 -> imperial-basin@11 -> carthag\ndistance 2: in range of ornithopters";
    board(&["arrakeen", "carthag"]).assert(0, &[route, "movement.ornithopters  rulebook p"]);
    board(&["arrakeen", "old-gap"]).assert(0, &["distance 1: in range on foot"]);
    board(&["arrakeen", "carthag", "--storm", "11"]).assert(0, &["no route: carthag is in the storm"]);
    let round = ["polar-sink", "without the storm it crosses 0 borders", "movement.storm"];
    board(&["imperial-basin@9", "imperial-basin@11", "--storm", "10"]).assert(0, &round);
}

const MOBILE: &str = "hidden-mobile-stronghold";

#[test]
fn the_mobile_stronghold_has_no_sector_and_no_border_until_it_points_somewhere() {
    board(&[]).assert(0, &["hidden-mobile-stronghold  stronghold  not printed"]);
    board(&[MOBILE]).assert(0, &["not printed on the map", "--stronghold PLACE"]).assert_lacks("sectors:");
    board(&["arrakeen", MOBILE]).assert(0, &["no route: say where"]).assert_lacks("the storm cuts");
    board(&["--storm", "11"]).assert_lacks(MOBILE);
}

#[test]
fn the_mobile_stronghold_has_the_border_and_the_storm_of_the_place_at_which_it_points() {
    let pointing = |arguments: &[&str]| board(&[arguments, &["--stronghold", "arsunt@11"]].concat());
    pointing(&[MOBILE]).assert(0, &["hidden-mobile-stronghold borders arsunt@11\n"]);
    pointing(&["arsunt@11"]).assert(0, &[MOBILE]);
    pointing(&["arsunt@12"]).assert_lacks(MOBILE);
    pointing(&[MOBILE, "carthag"]).assert(0, &["hidden-mobile-stronghold -> arsunt@11 -> carthag\ndistance 2"]);
    pointing(&["arsunt@12", MOBILE]).assert(0, &["distance 1", "mobile-stronghold.enter"]);
    let shut = ["no route: hidden-mobile-stronghold is in the storm", "mobile-stronghold.under-storm"];
    pointing(&["arsunt@12", MOBILE, "--storm", "11"]).assert(0, &shut);
    pointing(&["--storm", "11"]).assert(0, &[MOBILE]);
    board(&["--stronghold", "arsunt"]).assert(2, &["name one of arsunt@11, arsunt@12"]);
    board(&["--stronghold", "carthag"]).assert(2, &["cannot point at a stronghold"]);
}

#[test]
fn storm_order_starts_with_the_next_circle() {
    let order = "1. guild (sector 8)\n2. atreides (sector 2)\n3. fremen (sector 5)\n";
    board(&["--storm", "6", "--factions", "atreides,fremen,guild"]).assert(0, &[order]).assert_lacks("provisional");
    let on_a_circle = [order, "provisional:", "storm-on-player-circle"];
    board(&["--storm", "5", "--factions", "{guild: 8, fremen: 5, Atreides: 2}"]).assert(0, &on_a_circle);
}

#[test]
fn a_wrong_question_gets_its_cause() {
    board(&["arakeen"]).assert(2, &["did you mean `arrakeen`?"]);
    board(&["old-gap@12"]).assert(2, &["old-gap@9, old-gap@10, old-gap@11"]);
    board(&["--storm", "19"]).assert(2, &["a sector is from 1 to 18"]);
    board(&["--factions", "atreides,guild"]).assert(2, &["--storm"]);
    board(&["--storm", "1", "--factions", "atreides:2,guild:3"]).assert(2, &["sector 3 has no player circle"]);
    board(&["--storm", "3", "--factions", "atreides:5,guild"]).assert(2, &["give every faction a sector, or none"]);
    board(&["--storm", "1", "--factions", "guild,guild"]).assert(2, &["`guild` is seated twice"]);
}
