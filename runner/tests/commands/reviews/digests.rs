//! What a review's digest depends on, and what it does not.

use dune_rules::{
    scenario,
    sources::{Sources, review::Staleness},
};

use crate::{
    small_suite::add_topic,
    support::{Folder, passing},
};

const KEPT: &str = include_str!("kept.yaml");
/// The first rule has a kept review of its page.
const RULES: &str = "\
- id: club.calm
  says: The first storm is calm.
  applies: both
  sources:
  - {doc: rulebook, page: 7, evidence: read, reviews: [{by: A Reviewer, date: 2025-01-31, digest: 51cc2f3612f57acb-5130e6b2}]}
- {id: club.dial, also: [club.wheel], says: A dial shows 0 to 20., applies: both, sources: [doc: community]}
";

fn sources(rules: &str) -> (Folder, Sources) {
    let folder = Folder::new();
    add_topic(&folder, rules);
    let sources = Sources::beside(&[folder.path()]).unwrap();
    (folder, sources)
}

fn staleness(text: &str, rules: &str) -> Option<Staleness> {
    let (folder, sources) = sources(rules);
    let scenario = scenario::load(&folder.write("a.yaml", text), &sources).valid();
    scenario.unwrap_or_else(|mistakes| panic!("{}", mistakes[0])).checked_reviews(&sources)[0].stale
}

#[track_caller]
fn edited(old: &str, new: &str) -> Option<Staleness> {
    assert!(KEPT.contains(old), "{old}");
    staleness(&KEPT.replace(old, new), RULES)
}

#[test]
fn a_kept_review_of_a_scenario_or_a_page_still_holds() {
    assert_eq!(staleness(KEPT, RULES), None);
    let (_folder, sources) = sources(RULES);
    let clause = sources.clause("club.calm").unwrap();
    assert_eq!(clause.reviews_of(&clause.sources[0])[0].stale, None);
}

#[test]
fn another_way_of_writing_the_same_keeps_a_review() {
    for (old, new) in [
        ("\n", "\r\n"),
        ("\n", "  # a comment\n\n"),
        ("title: A kept review", "notes: More words.\nformat: 1\ntitle: |\n  A kept\n  review"),
        ("cites: [club.calm, club.dial]", "cites: [club.wheel, club.calm: rulebook p7]"),
        ("[club.calm, club.dial]", "[club.dial, Club.Calm]"),
        ("[basic, advanced]", "[Advanced, Basic]"),
        ("[atreides, bene-gesserit, guild]", "{Bene Gesserit: 5, atreides: 2, Spacing Guild: 8}"),
        ("{members: 3}", "{strongholds: 4, members: 3}"),
        ("{forces: 3, from: arrakeen,", "{from: Arrakeen, forces: {regular: 3},"),
        ("bid: 3", "bid: {spice: 3}"),
        ("{cancel: voice}", "voice"),
        ("weapon: lasgun", "weapon: lasgun, defense: none"),
        ("storm: 8, board.arrakeen.atreides: 7", "board: {arrakeen: {atreides: 7}}, storm: 8"),
        ("hand: [karama, shield]", "factions.atreides.hand: [shield, karama]"),
    ] {
        assert_eq!(edited(old, new), None, "{old} as {new}");
    }
}

#[test]
fn each_change_of_meaning_makes_a_review_stale() {
    for (old, new) in [
        ("A kept review", "Another claim"),
        ("cites: [club.calm, club.dial]", "cites: [club.calm]"),
        ("[basic, advanced]", "basic"),
        ("[atreides, bene-gesserit, guild]", "[guild, bene-gesserit, atreides]"),
        ("[atreides, bene-gesserit, guild]", "{guild: 8, bene-gesserit: 5, atreides: 2}"),
        ("turns: 5", "turns: 6"),
        ("members: 3", "members: any"),
        ("lapses", "refused"),
        ("[any, red-chasm]", "[red-chasm, any]"),
        ("seed: 7", "seed: 8"),
        ("turn: 1", "turn: 2"),
        ("refused: [club.calm, club.dial]", "refused: club.calm"),
        ("    refused: [club.calm, club.dial]\n", ""),
        ("cancel-voice", "cancel-prescience"),
        ("applies: [club.calm, club.dial]", "applies: club.calm"),
        ("    without: breaking-a-commitment\n", ""),
        ("guild bid", "atreides bid"),
        ("dial: 1.5", "dial: 2"),
        ("  - guild done\n", ""),
        ("storm: 8", "storm: 9"),
        ("{public:", "{guild:"),
        ("  two:", "  three:"),
        ("      known-failure: Not built\n", ""),
    ] {
        assert_eq!(edited(old, new), Some(Staleness::Changed), "{old} as {new}");
    }
}

#[test]
fn new_words_for_a_cited_rule_make_a_review_stale_and_new_line_breaks_do_not() {
    assert_eq!(staleness(KEPT, &RULES.replace("is calm", "is wild")), Some(Staleness::Reworded));
    assert_eq!(staleness(KEPT, &RULES.replace("The first storm is", "|\n    The first\n    storm is")), None);
}

#[test]
fn what_from_brings_counts_and_its_title_and_name_do_not() {
    let (folder, sources) = (Folder::new(), Sources::built_in());
    let digest = |name: &str, opening: &str| {
        folder.write(name, opening);
        let path = folder.write("a.yaml", format!("title: T\nfrom: {name}\nsteps: [expect: {{public: {{turn: 1}}}}]"));
        scenario::load(&path, &sources).valid().unwrap().digest(&sources)
    };
    let first = digest("one.yaml", &passing());
    assert_eq!(digest("two.yaml", &passing().replace("A test", "Renamed")), first);
    assert_ne!(digest("one.yaml", &passing().replace("bidding", "revival")), first);
    assert_ne!(digest("one.yaml", &passing().replace("basic", "advanced")), first);
}
