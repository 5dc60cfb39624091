//! The values and prompts that come with the Ixians, the Tleilaxu, their deck and the Tech Tokens are reached.

use super::support::{assert_reached, position, reach};
use crate::support::Folder;

const IXIANS: &str = "basic: ixians, guild";
const TLEILAXU: &str = "basic: tleilaxu, guild";
const TOKENS: &str = "basic: atreides, guild, emperor; modules: [tech-tokens]";

/// For a position that may rest on an open question, or that has steps of its own. Returns the opening.
#[track_caller]
fn assert_written(text: &str) -> String {
    let folder = Folder::new();
    reach(&folder, text).assert(0, &["wrote opening.yaml"]);
    folder.run(&["lint", "--strict", "opening.yaml"]).assert(0, &["0 errors, 0 warnings"]);
    folder.read("opening.yaml")
}

#[track_caller]
fn assert_has(opening: &str, parts: &[&str]) {
    for part in parts {
        assert!(opening.contains(part), "no `{part}` in:\n{opening}");
    }
}

#[test]
fn cards_of_the_draft_and_of_the_row_are_named_though_open_chance_would_give_them() {
    let opening = assert_reached(IXIANS, "{turn: 1, phase: revival}", "guild: {hand: [baliset, basilia-weapon]}");
    assert_has(&opening, &["hands:", "treachery:"]);
    assert!(!opening.contains("row:"), "{opening}");
}

#[test]
fn the_ixians_keep_and_put_back_other_cards_where_the_deal_is_given() {
    let seats =
        "basic: ixians, guild; deal: {hands: {ixians: [shield], guild: [hajr]}, treachery: [snooper, stunner, lasgun]}";
    let opening = assert_reached(seats, "{turn: 1, phase: revival}", "guild: {hand: [lasgun, shield]}");
    assert_has(&opening, &["ixians keep-card: hajr", "ixians put-back:"]);
}

#[test]
fn a_card_that_the_steps_have_drawn_for_a_row_is_named_afresh() {
    let expect = "guild: {hand: [lasgun, shield]}";
    for seats in [IXIANS, "basic: ixians, guild; seed: 7"] {
        assert_written(
            &position(seats, "revival", expect).replace("reach:", "steps: [{until: {prompt: bid}}]\nreach:"),
        );
    }
}

#[test]
fn the_cards_from_which_the_ixians_choose() {
    assert_reached(IXIANS, "{prompt: keep-card}", "ixians: {card-choices: [lasgun, thumper]}");
    assert_reached(IXIANS, "bidding", "ixians: {card-choices: [lasgun, shield, shield]}");
}

#[test]
fn cyborgs_and_suboids_in_the_tanks() {
    assert_reached(IXIANS, "mentat", "ixians: {tanks: {regular: 2, elite: 2}}");
}

#[test]
fn the_stronghold_is_placed_and_a_rival_walks_in() {
    let expect = "public: {mobile-stronghold: red-chasm, board.hidden-mobile-stronghold.guild: 2}";
    assert_has(&assert_reached(IXIANS, "battle", expect), &["place-stronghold: red-chasm", "points at Red Chasm"]);
}

#[test]
fn a_stronghold_that_has_been_placed_is_moved() {
    let text = position(IXIANS, "bidding", "public: {mobile-stronghold: funeral-plain}");
    let opening = assert_written(&text.replace("reach:", "steps: [{until: charity}]\nreach:"));
    assert_has(&opening, &["move-stronghold:"]);
}

#[test]
fn sandtrout_waits_beside_an_alliance() {
    let seats = "basic: ixians, guild, emperor";
    assert_reached(seats, "{turn: 2, phase: charity}", "public: {sandtrout: waiting}, guild: {ally: emperor}");
}

#[test]
fn an_alliance_takes_a_second_worm_while_sandtrout_waits() {
    let seats = "basic: ixians, guild, emperor; deal: {spice: [old-gap, sandtrout, red-chasm]}";
    assert_has(
        &assert_reached(seats, "{turn: 3, phase: charity}", "guild: {ally: emperor}"),
        &["shai-hulud, shai-hulud"],
    );
}

#[test]
fn a_blow_is_doubled() {
    assert_reached(IXIANS, "{turn: 1, phase: charity}", "public: {board.red-chasm.spice: 16}");
}

#[test]
fn the_cheap_hero_is_a_traitor() {
    assert_reached(IXIANS, "collection", "public: {battle.traitors: [cheap-hero]}, guild: {traitors: [cheap-hero]}");
}

#[test]
fn face_dancers_are_drawn_and_revealed() {
    let expect = "tleilaxu: {face-dancers: [cheap-hero, zoal], revealed-face-dancers: [staban-tuek]}";
    assert_has(&assert_reached(TLEILAXU, "mentat", expect), &["    face-dancers: [", "tleilaxu face-dance"]);
}

#[test]
fn a_face_dancer_that_the_deal_gives_is_exchanged() {
    let seats = "basic: tleilaxu, guild; deal: {face-dancers: [zoal, blin, wykk]}";
    let opening = assert_reached(seats, "storm", "tleilaxu: {face-dancers: [blin, guild-rep, zoal]}");
    assert_has(&opening, &["exchange-face-dancer: wykk"]);
}

#[test]
fn a_ghola() {
    let opening = assert_reached("advanced: tleilaxu, atreides", "shipment", "tleilaxu: {gholas: [duncan-idaho]}");
    assert_has(&opening, &["Duncan Idaho is revived by the Tleilaxu"]);
}

#[test]
fn a_raised_limit_and_an_offer() {
    let expect = "guild: {revival-limit: 5, revival-offer: {leader: esmar-tuek, spice: 4}}";
    assert_written(&position(TLEILAXU, "{prompt: revival}", expect));
}

#[test]
fn tech_tokens_are_named_only_where_their_order_matters() {
    assert_has(&assert_reached(TOKENS, "charity", "guild: {tech-tokens: [heighliners]}"), &["    tech-tokens: ["]);
    assert!(!assert_reached(TOKENS, "charity", "guild: {spice: 5}").contains("tech-tokens: ["));
}

#[test]
fn a_tech_token_is_won_and_brings_income() {
    assert_has(&assert_reached(TOKENS, "shipment", "public: {tech-income: 2}"), &["    tech-tokens: ["]);
}

#[track_caller]
fn assert_each_opens(seats: &str, prompts: &[&str]) {
    for prompt in prompts {
        let text = position(seats, &format!("{{prompt: {prompt}}}"), "").replace("  expect: {}\n", "");
        assert_has(&assert_written(&text), &[&format!("until: {{prompt: {prompt}}}")]);
    }
}

#[test]
fn the_prompts_of_the_ixians() {
    let prompts = ["place-stronghold", "cancel-ixian-stronghold", "cancel-ixian-technology", "cancel-ixian-movement"];
    assert_each_opens("advanced: ixians, guild", &prompts);
    assert_each_opens("basic: ixians, guild, emperor", &["cancel-ixian-ally-card", "cancel-ixian-suboids"]);
}

#[test]
fn the_prompts_of_the_tleilaxu() {
    assert_each_opens("advanced: tleilaxu, guild", &["stop-revival", "cancel-ghola"]);
    let prompts =
        ["cancel-tleilaxu-limit", "cancel-tleilaxu-early-revival", "cancel-tleilaxu-face-dancer", "face-dance"];
    assert_each_opens(TLEILAXU, &prompts);
}

#[test]
fn the_prompts_of_the_deck_and_the_tech_tokens() {
    assert_each_opens("basic: choam, guild; decks: [base, ix-tleilaxu]", &["thumper", "harvester", "kull-wahad"]);
    assert_each_opens(TOKENS, &["take-token"]);
}
