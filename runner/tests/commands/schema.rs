//! `schema`: it takes every scenario of the suite, and rejects misspelt ones.

use std::{fs, sync::LazyLock};

use dune_rules::{run::suite::discover, scenario, sources::Sources};
use jsonschema::Validator;
use serde_json::Value;

use crate::{
    spellings::CLEAN,
    support::{Folder, START, workspace},
};

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&Folder::new().run(&["schema"]).assert(0, &[]).out).unwrap());
static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| jsonschema::draft7::new(&SCHEMA).unwrap());

/// A part of [`CLEAN`], a mistake to put in its place, and the path at which it is then found.
pub const MISSPELLINGS: &[(&str, &str, &str)] = &[
    ("title:", "titel:", ""),
    ("start:", "from: a.yaml\nstart:", ""),
    ("storm.first-dial:", "storm.frist-dial:", "/cites"),
    ("rulebook p7", "rulebook p8", "/cites"),
    ("game: advanced", "game: advnced", "/start/game"),
    ("game: advanced", "game: advanced\n  rulings: {storm-on-player-circle: first}", "/start/rulings"),
    ("atreides: 2", "atriedes: 2", "/start/factions"),
    ("la-la-la", "la-la", "/start/deal/hands/guild"),
    ("the-great-flat", "arrakeen", "/start/deal/spice"),
    ("dr-wellington-yueh", "yeuh", "/start/deal/traitors/guild"),
    ("phase: shipment", "phase: shipping", "/steps"),
    ("guild ship", "guild shipp", "/steps"),
    ("guild ship", "giuld ship", "/steps"),
    ("forces: 2", "force: 2", "/steps"),
    ("forces: 2", "forces: -2", "/steps"),
    (", to: tueks-sietch", "", "/steps"),
    ("accompany: polar-sink", "accompany: arrakeen@3", "/steps"),
    ("accompany: polar-sink", "accompany", "/steps"),
    ("dial: 1.5", "dial: 1.25", "/steps"),
    ("battle.tie", "battle.ties", "/steps"),
    ("claim-charity", "claim-charty", "/steps"),
    ("public:", "pubilc:", "/steps"),
    ("sietch@5.guild", "sietch@6.guild", "/steps"),
    ("sietch@5.guild", "sietch@5.guild.elites", "/steps"),
    ("factions.atreides.ally", "factions.atreides.allie", "/steps"),
    ("factions.atreides.ally", "ally", "/steps"),
    ("inactive", "asleep", "/steps"),
];

/// What an editor would underline.
fn faults(text: &str) -> Vec<String> {
    let mut yaml: serde_yaml::Value = serde_yaml::from_str(text).unwrap();
    yaml.apply_merge().unwrap();
    let document = serde_json::to_value(yaml).unwrap();
    if VALIDATOR.is_valid(&document) {
        return Vec::new();
    }
    VALIDATOR.iter_errors(&document).map(|fault| fault.instance_path().to_string()).collect()
}

/// An invalid file is the business of `run`.
#[test]
fn it_takes_every_valid_scenario_of_the_suite() {
    let (files, sources) = (discover(&[workspace().join("scenarios")]).files, Sources::built_in());
    assert!(!files.is_empty());
    let judged = files.iter().map(|path| (path, faults(&fs::read_to_string(path).unwrap())));
    let rejected = judged.filter(|(path, faults)| !faults.is_empty() && scenario::load(path, &sources).valid().is_ok());
    assert_eq!(rejected.collect::<Vec<_>>(), []);
}

#[test]
fn it_rejects_each_kind_of_misspelling() {
    assert_eq!(faults(CLEAN), [""; 0]);
    for (right, wrong, at) in MISSPELLINGS {
        assert!(CLEAN.contains(right), "{right}");
        let faults = faults(&CLEAN.replacen(right, wrong, 1));
        assert!(faults.iter().any(|path| path.starts_with(at)), "`{wrong}` gave {faults:?}");
    }
}

#[test]
fn a_fight_without_a_faction_needs_two_that_differ() {
    let with =
        |keys: &str| faults(&format!("{START}  - fight: {{in: arrakeen, {keys}}}\n    refused: battle.required\n"));
    assert_eq!(with("between: [atreides, guild]"), [""; 0]);
    for sides in
        ["guild", "[guild]", "[guild, guild]", "[atreides, guild, emperor]", "[atreides, guild], against: guild"]
    {
        assert_ne!(with(&format!("between: {sides}")), [""; 0], "{sides}");
    }
}

#[test]
fn it_describes_verbs_paths_and_rules() {
    let definitions = &SCHEMA["definitions"];
    assert_eq!(definitions["verb-bid"]["description"], "Bid on the card up for auction.");
    assert_eq!(definitions["view.storm"]["description"], "The storm's sector.");
    assert!(definitions["public-view"]["properties"]["battle.plans.guild.dial"].is_object());
    let cited = &definitions["citation"]["anyOf"][1]["properties"]["storm.order"];
    assert!(cited["description"].as_str().unwrap().ends_with("rulebook p7 (inferred)"), "{cited}");
}
