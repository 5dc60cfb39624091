//! A user's own `sources/`: what the engine has compiled in cannot be changed there, and all else can.

use std::fs;

use crate::support::{Folder, Ran, passing, workspace};

const STORM: &str = "rules/03-storm.yaml";

/// A suite of one scenario, with a copy of `sources/` in which the first `old` of a file has become `new`. Also gives the
/// place of the edit, as a message has it.
fn edited(name: &str, old: &str, new: &str) -> (Folder, String) {
    let (folder, sources) = (Folder::new(), workspace().join("sources"));
    for file in walkdir::WalkDir::new(&sources).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let name = file.path().strip_prefix(&sources).unwrap().to_str().unwrap();
        folder.write(&format!("sources/{name}"), fs::read(file.path()).unwrap());
    }
    let text = fs::read_to_string(sources.join(name)).unwrap();
    let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
    folder.write(&format!("sources/{name}"), text.replacen(old, new, 1));
    folder.write("scenarios/a.yaml", passing());
    (folder, format!("{}:{line}:", name.rsplit('/').next().unwrap()))
}

#[track_caller]
fn assert_refused(name: &str, old: &str, new: &str, texts: &[&str]) {
    let (folder, place) = edited(name, old, new);
    folder.run(&["run"]).assert(2, texts).assert(2, &[&place]);
}

#[test]
fn a_changed_default_is_refused() {
    let (file, old) = ("rules/01-game.yaml", "{basic: refused, advanced: refused}");
    let advice = "`rulings` under `start`: `rulings: {breaking-a-commitment: lapses}`";
    assert_refused(
        file,
        old,
        "{basic: lapses, advanced: refused}",
        &["basic default", "still plays `refused`", advice],
    );
    assert_refused(file, old, "{basic: refused, advanced: null}", &["advanced default", "put back `refused`"]);
    let (folder, place) = edited(file, old, "{basic: refused, advanced: ours}");
    folder
        .run(&["trace", "breaking-a-commitment"])
        .assert(2, &["changed to `ours`", "if that option is built", &place]);
}

#[test]
fn a_changed_applies_is_refused() {
    assert_refused(STORM, "applies: both", "applies: basic", &["still plays it as `both`"]);
}

#[test]
fn an_applies_that_an_earlier_release_wrote_opens_and_is_shown_as_it_is_played() {
    let says = "its forces are lost with the rest.\n    applies:";
    let (folder, _) = edited("rules/25-richese.yaml", &format!("{says} both"), &format!("{says} advanced"));
    folder.run(&["trace", "richese.no-field.explosion"]).assert(0, &["explosion  (Basic and Advanced"]);
}

#[test]
fn a_question_to_which_an_earlier_release_gave_no_basic_default_opens() {
    let (folder, _) = edited("rules/27-choam-richese-cards.yaml", "{basic: secret-count,", "{basic: null,");
    folder.run(&["run"]).assert(0, &["1 passed"]);
}

#[test]
fn changed_data_opens_with_a_warning() {
    for (file, old, new, change) in [
        ("factions", "starting_spice: 10", "starting_spice: 12", "is changed to `12`, but the engine still plays `10`"),
        ("factions", "Hawat\", strength: 5", "Hawat\", strength: 6", "`strength` is changed to `6`"),
        ("cards", "{id: crysknife,", "{id: dagger,", "`dagger` is added to `base`"),
        ("cards", "{id: hunter-seeker,", "{id: seeker,", "`seeker` is added to `ixians_tleilaxu`"),
        ("cards", "storm: [1, 2, 3, 4, 5, 6]", "storm: [1, 2, 3, 4, 5]", "`6` is taken out of `storm`"),
        ("board", "sheltered: true", "sheltered: false", "`sheltered` is changed to `false`"),
    ] {
        let (folder, place) = edited(&format!("data/{file}.yaml"), old, new);
        folder.run(&["run"]).assert(0, &["warning", &place, change, "compiled into the engine", "1 passed"]);
        folder.run(&["board"]).assert(0, &[change]);
    }
}

#[test]
fn what_is_not_played_may_be_changed() {
    for (file, old, new) in [
        ("data/board.yaml", "[2, 5, 8, 11, 14, 17]", "[17, 2, 5, 8, 11, 14] # checked\nchecked_by: me"),
        ("data/cards.yaml", "\"Crysknife\"", "Krysmesser"),
        ("data/cards.yaml", "{id: recruits,", "{id: conscripts,"),
        ("data/factions.yaml", "- id: moritani", "- id: house-moritani"),
        (STORM, "says: >-\n", "says: >-\n      In our words:\n"),
        (
            STORM,
            "rules:\n",
            "rules:\n  - {id: house.calm, says: No storm, applies: basic, sources: [doc: community]}\n",
        ),
    ] {
        edited(file, old, new).0.run(&["run"]).assert(0, &["1 passed"]).assert_lacks("warning");
    }
}

#[test]
fn an_added_question_or_option_opens_and_is_not_built() {
    let ruled = |folder: &Folder, ruling: &str| -> Ran {
        folder.run(&["run"]).assert(0, &["1 passed"]);
        folder.write("scenarios/a.yaml", passing().replace("guild]", &format!("guild], rulings: {{{ruling}}}")));
        folder.run(&["run"])
    };
    let question = "{id: calm, question: Q, options: [{name: a, says: A}], default: {basic: a, advanced: a}, why: W}";
    let (folder, _) = edited(STORM, "\nquestions:\n", &format!("\nquestions:\n  - {question}\n"));
    ruled(&folder, "calm: a").assert(2, &["the open question `calm` is not built"]);
    let (folder, _) = edited("rules/01-game.yaml", "- name: lapses", "- {name: fined, says: F}\n      - name: lapses");
    ruled(&folder, "breaking-a-commitment: fined").assert(2, &["`fined` of `breaking-a-commitment` is not built"]);
}

#[test]
fn a_tag_or_a_slip_is_named_in_each_kind_of_file() {
    assert_refused(STORM, "applies: both", "applies: ! both", &["for a tag"]);
    assert_refused(STORM, "page: 7", "page: != 7", &["for a tag"]);
    assert_refused("documents.yaml", "official: true", "official: ! true", &["for a tag"]);
    assert_refused("decides.yaml", "values: [spice]", "values: [! spice]", &["for a tag"]);
    assert_refused(STORM, "page: 7", "page: p7", &["write a whole number"]);
    assert_refused(STORM, "- id:", "– id:", &["the dash of a list"]);
}
