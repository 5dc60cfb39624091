//! A reviewer's own rules: a `sources/` that is laid over the built-in one, and rules that the engine does not name.

use std::fs;

use dune_rules::{
    run::suite::discover,
    scenario,
    sources::{BUILT_IN_TOPICS, Sources},
};
use serde_json::{Value, json};

use crate::{
    small_suite::{add_topic, enforcing, known_failure, storm},
    support::{Folder, passing, workspace},
};

const CHECK: &[&str] = &["coverage", "--check"];
const CALM: &str = "- {id: club.calm, says: The first storm is calm., applies: both, sources: [doc: community]}\n";
const REWORDED: &str = "format: 1\ntopic: Storm\nrules:\n- {id: storm.first-dial, says: In our words., applies: both,
    sources: [{doc: rulebook, page: 9, evidence: read}]}\n";

fn citing_calm(scenario: String) -> String {
    scenario.replace("storm.first-dial: rulebook p7", "club.calm")
}

/// A folder whose `sources/` has one new rule, and whose one scenario cites it.
fn club() -> Folder {
    let folder = Folder::new();
    add_topic(&folder, CALM);
    folder.write("scenarios/a.yaml", citing_calm(storm("Calm", 8)));
    folder
}

fn ids(sources: &Sources) -> Vec<&str> {
    sources.clauses().map(|clause| clause.id.as_str()).collect()
}

fn read(folder: &Folder) -> Sources {
    Sources::beside(&[folder.path()]).unwrap()
}

#[test]
fn one_new_file_serves_every_command() {
    let folder = club();
    folder.run(&["run", "--rule", "club"]).assert(0, &["1 passed, 0 failed"]);
    folder.run(&["run", "."]).assert(0, &["1 passed, 0 failed"]);
    folder.run(&["lint", "--strict"]).assert(0, &["0 errors, 0 warnings"]);
    folder.run(&["explain", "scenarios/a.yaml"]).assert(0, &["untraced rules", "The first storm is calm."]);
    folder.run(&["trace", "club.calm"]).assert(0, &["(Basic and Advanced, untraced)", "scenarios/a.yaml"]);
    folder.run(&["trace", "storm.shelter"]).assert(0, &["rulebook p7"]);
    let traced = folder.run(&["trace", "scenarios/a.yaml"]);
    traced.assert(0, &["untraced, since the engine does not name it:\n    club.calm"]).assert_lacks("not applied");
    folder.run(&["schema"]).assert(0, &["\"club.calm\"", "\"storm.shelter\""]);
    folder.run(&["rulings", "landsraad"]).assert(0, &[]);
    folder.run(&["board", "arrakeen", "carthag"]).assert(0, &["movement."]);

    let typed = "until: bidding\ncite club.calm\nsave scenarios/b.yaml\n";
    folder.pipe(&["play", "--factions", "atreides,guild"], typed).assert(0, &[]);
    assert!(folder.read("scenarios/b.yaml").contains("cites:\n  - club.calm\n"));
}

#[test]
fn the_manuals_own_rule_can_be_cited() {
    let page = fs::read_to_string(workspace().join("docs/reviewing.md")).unwrap();
    let (name, rest) = page.split_once("```yaml ").unwrap().1.split_once('\n').unwrap();
    let folder = Folder::new();
    folder.write(name, rest.split_once("```").unwrap().0);
    folder.write("scenarios/a.yaml", passing() + "cites: [club.gentle-first-storm]\n");
    folder.run(&["lint", "--strict"]).assert(0, &[]);
}

#[test]
fn the_reports_show_an_untraced_rule_apart() {
    let folder = club();
    folder.run(&["run", "--json", "run.json", "--html", "report"]).assert(0, &[]);
    let report: Value = serde_json::from_str(&folder.read("run.json")).unwrap();
    assert_eq!(report["cases"][0]["untraced"], json!(["club.calm"]));
    assert_eq!(report["rules"]["club.calm"]["untraced"], true);
    assert_eq!(report["rules"]["storm.first-dial"]["untraced"], false);
    assert!(folder.read("report/index.html").contains("enforceable rules shown; 1 untraced"));
    assert!(folder.read("report/rules/club.calm.html").contains("<span class=\"tag untraced\">untraced</span>"));
}

#[test]
fn a_passing_or_known_failure_case_keeps_the_check_green_and_nothing_else_does() {
    let folder = enforcing(&[]);
    add_topic(&folder, CALM);
    let apart = ["Untraced, since the engine does not name it: 1 rule\n  club.calm", "1 untraced rule cited", "0 of 0"];
    for green in [storm("Calm", 8), known_failure()] {
        folder.write("scenarios/a.yaml", citing_calm(green));
        folder.run(&["run"]).assert(0, &[]);
        folder.run(CHECK).assert(0, &apart);
    }
    folder.run(&["coverage"]).assert(0, &["shown  untraced  passing"]);
    folder.write("scenarios/b.yaml", citing_calm(storm("Wrong", 9)));
    folder.run(CHECK).assert(1, &["Cited by a scenario that fails: 1 rule\n  club.calm"]);

    fs::remove_file(folder.path().join("scenarios/b.yaml")).unwrap();
    folder.write("scenarios/a.yaml", passing());
    folder.run(CHECK).assert(1, &["Never applied: 1 rule\n  club.calm", "needs a case that cites it", "0 of 1"]);
}

#[test]
fn a_misspelt_rule_and_a_named_rule_that_is_not_applied_still_fail() {
    let folder = club();
    let citing = |ids: &str| folder.write("scenarios/a.yaml", format!("{}cites: [{ids}]\n", passing()));
    citing("club.clam");
    folder.run(&["run"]).assert(2, &["unknown rule `club.clam`", "did you mean `club.calm`?"]);
    citing("club.calm, battle.tie");
    folder.run(&["run"]).assert(1, &["applied in no case of this file: battle.tie\n"]);
}

#[test]
fn a_step_may_name_an_untraced_rule_and_all_else_about_it_is_checked() {
    let folder = club();
    let with = |step: &str| {
        let text = citing_calm(storm("Calm", 8))
            .replace("  - atreides dial: 7\n", &format!("  - {step}\n  - atreides dial: 7\n"));
        folder.write("scenarios/a.yaml", text);
        folder.run(&["run"])
    };
    with("{atreides dial: 21, refused: club.calm}").assert(0, &["1 passed"]);
    folder.run(&["lint", "--strict"]).assert(0, &[]);
    with("{atreides dial: 20, refused: club.calm}").assert(1, &["accepted, but it must be refused under club.calm"]);
    with("{atreides dial: 20, refused: club.calm, known-failure: Not built}").assert(0, &["1 known failure"]);
    with("{atreides dial: 21, refused: [battle.tie, club.calm]}").assert(0, &["1 passed"]);
    folder.run(&["lint", "--strict"]).assert(1, &["beside `battle.tie`, which then goes unchecked"]);
    with("{until: storm, applies: club.calm}").assert(0, &["1 passed"]);
    with("{until: storm, without: club.calm}").assert(0, &["1 passed"]);
    with("{until: storm, applies: [club.calm, battle.tie]}")
        .assert(1, &["step must rest on battle.tie, but does not\n"]);
}

#[test]
fn a_changed_file_keeps_the_built_in_rules_that_it_leaves_out() {
    let (folder, built_in) = (Folder::new(), Sources::built_in());
    folder.write("sources/rules/03-storm.yaml", REWORDED);
    let sources = read(&folder);
    assert_eq!(ids(&sources), ids(&built_in));
    assert_eq!(sources.topics().count(), BUILT_IN_TOPICS.len());
    assert!(sources.question_ids().eq(built_in.question_ids()));
    assert_eq!(sources.clause("storm.first-dial").unwrap().says, "In our words.");
    assert_eq!(sources.audit().len(), 0);
}

#[test]
fn a_rule_in_a_file_of_another_name_takes_the_place_of_the_built_in_one() {
    let (folder, built_in) = (Folder::new(), Sources::built_in());
    let folded = built_in.clauses().find(|clause| !clause.also.is_empty()).unwrap();
    let (id, applies) = (&folded.id, folded.applies.id());
    add_topic(&folder, &format!("- {{id: {id}, says: Ours., applies: {applies}, sources: [doc: community]}}\n"));
    let sources = read(&folder);
    assert_eq!(sources.clauses().count(), built_in.clauses().count());
    assert!(sources.rule_ids().eq(built_in.rule_ids()));
    assert_eq!(sources.clause(&folded.also[0]).unwrap().says, "Ours.");
}

#[test]
fn an_own_rule_cannot_take_in_one_that_the_engine_names() {
    let folder = Folder::new();
    add_topic(&folder, &CALM.replace("says:", "also: [battle.tie], says:"));
    folder.write("scenarios/a.yaml", passing() + "cites: [battle.tie]\n");
    folder.run(&["run"]).assert(1, &["applied in no case of this file: battle.tie"]);
}

#[test]
fn documents_alone_are_added_to_the_built_in_ones() {
    let folder = Folder::new();
    folder.write("sources/documents.yaml", "- {id: club, title: Ours, publisher: Us, official: false, pages: 2}\n");
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder.run(&["lint", "--strict"]).assert(0, &[]);
    let (sources, built_in) = (read(&folder), Sources::built_in());
    let ids = |sources: &Sources| Vec::from_iter(sources.documents().iter().map(|document| document.id.clone()));
    assert_eq!(ids(&sources), [ids(&built_in), vec!["club".into()]].concat());
    assert_eq!(sources.audit().len(), 0);
}

#[test]
fn the_built_in_suite_plays_under_a_page_that_it_cannot_be_corrected_to() {
    let folder = Folder::new();
    folder.write("sources/rules/03-storm.yaml", REWORDED);
    let ran = folder.run(&["run", "@built-in/scenarios/03-storm", "--rule", "storm.first-dial", "--json", "run.json"]);
    ran.assert(0, &[" 0 failed"]);
    assert!(folder.read("run.json").contains("In our words."));
}

#[test]
fn another_folder_called_sources_is_passed_over_and_a_slip_in_ours_is_not() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder.write("sources/main.c", "int main() {}\n");
    folder.write("sources/rules/alerts.yaml", "groups:\n- name: disk\n  rules:\n  - alert: Full\n");
    folder.write("sources/documents.yaml", "- {id: a, title: A book, publisher: A press}\n");
    folder.run(&["run"]).assert(0, &["1 passed"]).assert_lacks("warning");

    let folder = club();
    add_topic(&folder, &CALM.replace('}', ""));
    folder.run(&["run"]).assert(2, &["99-house.yaml:"]);
}

/// `coverage --check` accepts an untraced rule, so this is what stops a rule that the engine never applies.
#[test]
fn the_projects_own_suite_has_no_untraced_rule() {
    let sources = Sources::read(&workspace().join("sources")).unwrap();
    let enforceable = sources.clauses().filter(|clause| clause.is_enforced() && clause.needs.is_none());
    assert_eq!(Vec::from_iter(enforceable.filter(|it| it.is_untraced()).map(|it| &it.id)), [""; 0]);
    for path in discover(&[workspace().join("scenarios")]).files {
        let scenario = scenario::load(&path, &sources).valid().unwrap();
        assert!(scenario.untraced_rules().is_empty(), "{} names {:?}", path.display(), scenario.untraced_rules());
    }
}
