//! The sentences that `explain` and the HTML report share, where a plain reading of the views would mislead.

use crate::support::{Folder, workspace};

const AT_SHIPMENT: &str = "title: A test
start:
  game: advanced
  factions: [emperor, harkonnen]
  deal: {hands: {emperor: [karama]}, blind: [chani]}
steps:
  - until: {phase: shipment, faction: emperor}
";

/// The sentences that `explain` gives, on one line.
fn told(folder: &Folder, arguments: &[&str]) -> String {
    let out = folder.run(&[&["explain"], arguments].concat()).out;
    Vec::from_iter(out.lines().filter_map(|line| line.strip_prefix("  > "))).join(" ")
}

fn told_after_shipment(steps: &str, viewer: &str) -> String {
    let folder = Folder::new();
    folder.write("a.yaml", format!("{AT_SHIPMENT}{steps}"));
    told(&folder, &["a.yaml", "--as", viewer])
}

fn told_in_public(path: &str) -> String {
    told(&Folder::new(), &[&workspace().join("scenarios").join(path).to_string_lossy(), "--as", "public"])
}

#[track_caller]
fn assert_tells(told: &str, wanted: &str, unwanted: &str) {
    assert!(told.contains(wanted) && !told.contains(unwanted), "{told}");
}

#[test]
fn a_step_that_fails_is_not_told_as_if_it_held() {
    let skipped = told_after_shipment("  - skip: voice\n  - expect: {public: {turn: 1}}\n", "public");
    assert_tells(&skipped, "The chance to use the Voice does not come.", "Nobody takes");

    let secret = told_after_shipment("  - expect: {public: {factions.emperor.spice: 10}}\n", "public");
    let contrast = "expects that the Emperor has 10 spice, but the public cannot see the Emperor’s spice.";
    assert_tells(&secret, contrast, "The Emperor has 10 spice.");

    // Chani is not the Emperor's, so she cannot be drawn as the captive.
    let misdeal = "  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - fight: {in: carthag, between: [emperor, harkonnen]}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - expect: {public: {turn: 7}}\n";
    assert_tells(&told_after_shipment(misdeal, "public"), "The scenario expects that it is turn 7.", "It is turn 7.");
}

#[test]
fn an_action_that_is_wrongly_allowed_stays_its_factions_secret() {
    let steps = "  - emperor karama: {ship: emperor}\n    refused: game.out-of-turn\n";
    assert_tells(&told_after_shipment(steps, "harkonnen"), "The Emperor tries something, in secret.", "Karama");
    assert_tells(&told_after_shipment(steps, "emperor"), "but the engine lets the Emperor play a Karama", "tries");
}

#[test]
fn a_first_storm_that_stays_where_it_starts_is_told() {
    let told = told_after_shipment("  - expect: {public: {storm: 1}}\n", "public");
    assert_tells(&told, "The storm is placed in sector 1.", "The storm moves");
}

#[test]
fn forces_that_die_beside_a_no_field_token_do_not_go_home() {
    let told = told_in_public("25-richese/disaster-takes-a-token-and-the-forces-beside-it.yaml");
    assert_tells(&told, "it shows 5. Richese lose 6 forces to Shai-Hulud.", "back to reserves");
}

#[test]
fn what_a_lent_no_field_token_brings_is_told_to_all() {
    let told = told_in_public("25-richese/ally-names-the-forces-behind-a-lent-token.yaml");
    assert_tells(&told, "Richese turn up a No-Field token: it shows 3. The Emperor lands", "face-down");
}

#[test]
fn advisors_that_move_are_called_advisors() {
    let told = told_in_public("17-bene-gesserit/advisors-moving-to-a-rival-choose-their-kind.yaml");
    assert_tells(
        &told,
        "The Bene Gesserit move 1 advisor from Arrakeen to Rim Wall West.",
        "move 1 force from Arrakeen",
    );
}

const IX_AND_TLEILAXU: &str = "title: A test
start:
  game: advanced
  factions: [ixians, tleilaxu, guild]
  deal:
    hands: {ixians: [lasgun], tleilaxu: [shield], guild: [karama]}
    treachery: [hajr, snooper, kulon, baliset]
    row: [baliset, snooper, kulon]
    face-dancers: [blin, wykk, cheap-hero, zoal]
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: hajr, end: bottom}
  - ixians technology: lasgun
  - until: {phase: mentat}
  - tleilaxu exchange-face-dancer: wykk
  - expect: {public: {turn: 1}}
";

#[test]
fn the_cards_of_the_ixians_and_the_face_dancers_are_told_only_to_those_who_see_them() {
    let folder = Folder::new();
    folder.write("a.yaml", IX_AND_TLEILAXU);
    let [public, ixians, tleilaxu] = ["public", "ixians", "tleilaxu"].map(|it| told(&folder, &["a.yaml", "--as", it]));
    for secret in ["Lasgun", "Shield", "Hajr", "Snooper", "Baliset", "Blin", "Wykk", "Cheap Hero", "Zoal"] {
        assert!(!public.contains(secret), "{secret}: {public}");
    }
    assert_tells(&public, "The Ixians put one of the cards back at the bottom of the deck", "`");
    assert_tells(&public, "The Tleilaxu exchange a Face Dancer, in secret.", "nothing for this view");
    assert_tells(&ixians, "The Ixians look at the starting cards: Lasgun, ", "Zoal");
    assert_tells(
        &ixians,
        "to swap Lasgun for the next card to be auctioned. The Ixians receive Baliset.",
        "this order",
    );
    assert_tells(&tleilaxu, "exchange Wykk for another Face Dancer. The Tleilaxu draw Zoal as a Face Dancer.", "Hajr");
    assert!(told(&folder, &["a.yaml"]).contains("will come up in this order: Baliset, Snooper, Kulon."));
}

#[test]
fn suboids_that_are_given_up_for_cyborgs_do_not_travel() {
    let told = told_in_public("acceptance/ix-tleilaxu/surviving-suboids-take-the-place-of-lost-cyborgs.yaml");
    assert_tells(&told, "The Ixians give up ", "back from the tanks");
}

#[test]
fn a_price_for_a_leader_is_secret_until_it_is_accepted() {
    let told = told_in_public("acceptance/ix-tleilaxu/a-leader-returns-early-at-the-tleilaxu-price.yaml");
    assert_tells(&told, "The Tleilaxu name a price for a dead leader, in secret.", "offer the early revival");
    assert!(told.contains("The Atreides accept the Tleilaxu’s price of "), "{told}");
}

#[test]
fn a_face_dancer_is_named_and_its_forces_are_told_once() {
    let told = told_in_public("acceptance/ix-tleilaxu/face-dancer-replaces-the-survivors-of-a-win.yaml");
    assert_tells(&told, "The Tleilaxu reveal Thufir Hawat as a Face Dancer, with ", "The Tleilaxu land");
}

#[test]
fn the_spice_of_a_tech_token_is_told_as_it_is_put_on_and_as_it_is_taken() {
    let told = told_in_public("acceptance/ix-tleilaxu/heighliners-pays-once-at-the-end-of-the-phase.yaml");
    for wanted in ["spice is put on the Heighliners token.", "spice from the Heighliners token."] {
        assert!(told.contains(wanted), "{told}");
    }
}
