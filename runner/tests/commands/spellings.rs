//! Files as people type and save them read the same as clean ones.

use dune_rules::{
    input::text::TextFile,
    scenario::{self, write},
    sources::Sources,
};

use crate::support::run_text;

pub const CLEAN: &str = "\
title: Spellings
cites:
  - storm.first-dial: rulebook p7
start:
  game: advanced
  factions: {atreides: 2, bene-gesserit: 5, guild: 8}
  deal: {hands: {guild: [la-la-la]}, spice: [the-great-flat, any], traitors: {guild: [dr-wellington-yueh]}}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: tueks-sietch}
  - bene-gesserit accompany: polar-sink
  - atreides plan: {dial: 1.5, kwisatz-haderach: true}
    refused: [game.out-of-turn, battle.tie]
    known-failure: No battle yet
  - bene-gesserit claim-charity
  - guild answer: yes
  - expect:
      public: {board.tueks-sietch@5.guild: 7, factions.atreides.ally: none}
      atreides: {kwisatz-haderach: inactive, spice: 10}
";

/// All that a scenario means, with nothing of how it was written.
fn meaning(text: &str) -> String {
    let scenario = scenario::parse(&TextFile::new("a.yaml", text), &Sources::built_in()).valid();
    let scenario = scenario.unwrap_or_else(|diagnostics| panic!("{}\nin:\n{text}", diagnostics[0]));
    let cites: Vec<_> =
        scenario.cites.iter().map(|cite| (&cite.rule, cite.page.as_ref().map(|page| &page.0))).collect();
    let steps: Vec<_> = scenario.steps.iter().map(|step| (write::step(&step.kind), &step.known_failure)).collect();
    format!("{:?}", (&scenario.title, cites, &scenario.opening.start, steps))
}

#[test]
fn each_way_of_typing_means_the_same() {
    let clean = meaning(CLEAN);
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "  # a comment\n\n"),
        ("title:", "\u{feff}title:"),
        ("title:", "\u{feff}---\n# heading\ntitle:"),
        ("spice: 10}\n", "spice: 10}\n---\n"),
        ("spice: 10}\n", "spice: 10}\n...\n"),
        ("steps:", "Steps:"),
        ("advanced", "[Advanced]"),
        ("forces: 2", "forces: \"2\""),
        ("forces: 2", "forces: {regular: 2}"),
        ("1.5", "'1.50'"),
        ("spice: 10", "spice: 10.0"),
        ("bene-gesserit", "Bene Gesserit"),
        ("bene-gesserit", "BENE_GESSERIT"),
        ("guild", "Spacing Guild"),
        ("guild ship", "the Spacing Guild Ship"),
        ("claim-charity", "claim charity:"),
        ("tueks-sietch", "Tuek's Sietch"),
        ("tueks-sietch", "Tuek’s Sietch"),
        ("the-great-flat", "Great Flat"),
        ("la-la-la", "\"La, La, La\""),
        ("dr-wellington-yueh", "Dr. Wellington Yueh"),
        ("kwisatz-haderach", "kwisatz_haderach"),
        ("known-failure", "known_failure"),
        ("true", "Yes"),
        ("answer: yes", "answer: true"),
        ("none", "null"),
        ("none", "None"),
        ("rulebook p7", "Rulebook, p. 7"),
        ("storm.first-dial", "Storm.First_Dial"),
        ("board.tueks-sietch@5.guild: 7", "board: {tueks-sietch@5: {guild: 7}}"),
        ("spice: 10", "factions.atreides.spice: 10"),
        ("{forces: 2, to", "{<<: {forces: 2, to: carthag}, to"),
    ] {
        assert!(CLEAN.contains(from), "{from}");
        assert_eq!(meaning(&CLEAN.replace(from, to)), clean, "{from} as {to}");
    }
    assert_eq!(meaning(&CLEAN.replace("atreides: 2", "atreides: &two 2").replace("forces: 2", "forces: *two")), clean);
    assert_ne!(meaning(&CLEAN.replace("forces: 2", "forces: 3")), clean);
}

#[test]
fn a_bare_argument_of_a_karama_takes_the_key_of_its_purpose() {
    let script = |step: String| {
        let factions = "[atreides, choam, emperor, fremen, guild, richese]";
        meaning(&format!(
            "title: T\nstart: {{game: advanced, factions: {factions}}}\nsteps:\n  - {step}\n    refused: karama.cancel"
        ))
    };
    for (verb, key, bare) in [
        ("guild karama", "cancel", "voice"),
        ("guild karama", "ship", "fremen"),
        ("guild special-karama", "stop", "fremen"),
        ("atreides special-karama", "see", "fremen"),
        ("emperor special-karama", "forces", "2"),
        ("emperor special-karama", "forces", "{elite: 1}"),
        ("fremen special-karama", "worm", "old-gap"),
        ("choam special-karama", "sell", "kulon"),
        ("choam special-karama", "sell", "[kulon, shield]"),
        ("richese special-karama", "buy", "distrans"),
    ] {
        assert_eq!(script(format!("{verb}: {bare}")), script(format!("{verb}: {{{key}: {bare}}}")));
    }
}

#[test]
fn a_folded_id_names_the_rule_that_took_it_in() {
    let sources = Sources::built_in();
    let clause = sources.clauses().find(|clause| !clause.also.is_empty()).unwrap();
    let naming = |id: &str| meaning(&CLEAN.replace("storm.first-dial: rulebook p7", id).replace("battle.tie", id));
    assert_eq!(naming(&clause.also[0]), naming(&clause.id));
}

#[test]
fn places_are_right_after_a_bom_crlf_and_wide_characters() {
    let text = format!("\u{feff}{}", CLEAN.replace("Spellings", "Épice ☀").replace("forces: 2", "forces: two"));
    run_text(text.replace('\n', "\r\n")).assert(2, &["a.yaml:10:26", "{forces: two, to"]);
}
