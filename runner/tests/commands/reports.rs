//! JUnit, JSON and the annotations for GitHub Actions.

use std::fs;

use serde_json::{Value, json};

use crate::{
    small_suite::{AWKWARD, known_failure, storm},
    support::{Folder, Ran},
};

/// A pass, a failure, a known failure and an invalid file.
fn mixed() -> Folder {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder.write("scenarios/b, c.yaml", storm(AWKWARD, 9));
    folder.write("scenarios/d.yaml", known_failure());
    folder.write("scenarios/e.yaml", storm("Misspelt", 8).replace("guild dial", "guild dail"));
    folder
}

#[test]
fn junit_has_every_case_and_keeps_text_as_text() {
    let folder = mixed();
    folder.run(&["run", "--junit", "out/junit.xml"]).assert(2, &["1 passed, 1 failed"]);
    let xml = fs::read_to_string(folder.path().join("out/junit.xml")).unwrap();
    for text in [
        "tests=\"4\"",
        "<testcase name=\"Right\" classname=\"scenarios/a.yaml\"",
        "<property name=\"cites\" value=\"storm.first-dial: rulebook p7 (inferred)",
        "<failure message=\"1 value differs\">",
        "- storm: 9",
        "<skipped message=\"known failure: The engine counts from sector 1\">",
        "<error message=\"the file is invalid\">scenarios/e.yaml:7: ",
        "&lt;/script&gt;&lt;img",
    ] {
        assert!(xml.contains(text), "`{text}` is not in:\n{xml}");
    }
    assert!(!xml.contains("<img") && !xml.contains('\u{1b}'), "{xml}");
}

#[test]
fn json_has_its_version_each_verdict_and_the_graded_pages() {
    let folder = mixed();
    folder.run(&["run", "--json", "report.json"]).assert(2, &["1 passed, 1 failed"]);
    let report: Value = serde_json::from_slice(&fs::read(folder.path().join("report.json")).unwrap()).unwrap();
    let summary = json!({"passed": 1, "failed": 1, "known-failures": 1, "skipped": 0, "invalid-files": 1});
    let difference = &report["cases"][1]["failure"]["differences"][0];
    assert_eq!(
        [&difference["path"], &difference["expected"], &difference["actual"]],
        [&json!("storm"), &json!(9), &json!(8)]
    );
    for (pointer, value) in [
        ("/format", json!(1)),
        ("/summary", summary),
        ("/cases/0/verdict", json!("passed")),
        ("/cases/0/cites", json!(["storm.first-dial"])),
        ("/cases/1/title", json!(AWKWARD)),
        ("/cases/1/failure/line", json!(8)),
        ("/cases/2/verdict", json!("known-failure")),
        ("/cases/2/why", json!("The engine counts from sector 1")),
        ("/invalid/0/mistakes/0/line", json!(7)),
        ("/rules/storm.first-dial/sources/0", json!({"doc": "rulebook", "page": 7, "evidence": "inferred"})),
    ] {
        assert_eq!(report.pointer(pointer), Some(&value), "{pointer}");
    }
}

#[test]
fn github_gets_each_failure_on_its_line_and_obeys_no_title() {
    let folder = mixed();
    folder.run(&["run"]).assert_lacks("::error file");

    let mut command = folder.command(&["run", "."]);
    command.current_dir(folder.path().join("scenarios"));
    let ran = Ran::from(command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", folder.path()).output().unwrap());
    let (word, rest) = ran.out.strip_prefix("::stop-commands::").unwrap().split_once('\n').unwrap();
    let (paused, obeyed) = rest.split_once(&format!("\n::{word}::\n")).unwrap();
    assert!(paused.contains(AWKWARD), "{paused}");
    let commands: Vec<&str> = obeyed.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    let [failed, invalid] = commands[..] else { panic!("{obeyed}") };
    assert!(failed.starts_with("::error file=scenarios/b%2C c.yaml,line=8,title="), "{failed}");
    assert!(failed.contains("100%25") && failed.contains("storm.first-dial  rulebook p7 (inferred)"), "{failed}");
    assert!(invalid.starts_with("::error file=scenarios/e.yaml,line=7,"), "{invalid}");
    assert!(ran.out.ends_with("1 passed, 1 failed\n"));
}

#[test]
fn a_report_never_takes_the_place_of_a_scenario() {
    let folder = mixed();
    folder.run(&["run", "--json", "scenarios/a.yaml"]).assert(2, &["a scenario's name"]);
    assert_eq!(fs::read_to_string(folder.path().join("scenarios/a.yaml")).unwrap(), storm("Right", 8));
    folder.run(&["run", "--junit", "scenarios"]).assert(2, &["cannot write scenarios"]).assert_lacks("passed");
    folder.run(&["run", "--junit", "x", "--json", "x"]).assert(2, &["the same file"]);
}
