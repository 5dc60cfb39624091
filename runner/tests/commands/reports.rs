//! The JUnit and JSON reports.

use std::fs;

use serde_json::{Value, json};

use crate::{
    small_suite::{AWKWARD, mixed, storm},
    support::Folder,
};

#[test]
fn junit_has_every_case_and_keeps_text_as_text() {
    let folder = mixed();
    folder.run(&["run", "--junit", "out/junit.xml"]).assert(2, &["1 passed, 1 failed"]);
    let xml = fs::read_to_string(folder.path().join("out/junit.xml")).unwrap();
    for text in [
        "tests=\"4\"",
        "<testcase name=\"Right\" classname=\"scenarios.a\"",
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
    let summary =
        json!({"passed": 1, "failed": 1, "known-failures": 1, "differs": 0, "skipped": 0, "invalid-files": 1});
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
fn jenkins_finds_one_value_for_each_property_and_a_class_for_each_file() {
    let folder = Folder::new();
    let cites = storm("Two rules", 8).replace("cites: [", "cites: [storm.direction, ");
    folder.write("scenarios/03-storm/v1.2.yaml", cites);
    folder.run(&["run", "./scenarios", "--junit", "junit.xml"]).assert(0, &[]);
    let xml = fs::read_to_string(folder.path().join("junit.xml")).unwrap();
    assert!(xml.contains(" classname=\"scenarios.03-storm.v1_2\""), "{xml}");
    assert!(xml.contains(" file=\"./scenarios/03-storm/v1.2.yaml\""), "{xml}");
    let cites: Vec<&str> = xml.lines().filter(|line| line.contains("<property name=\"cites\"")).collect();
    assert!(
        matches!(cites[..], [only] if only.contains("\"storm.direction: ") && only.contains("; storm.first-dial: "))
    );
}
