//! Reviews of scenarios.

use std::fs;

use serde_json::{Value, json};

use super::{REVIEWER, entry, masked};
use crate::{
    small_suite::{AWKWARD, known_failure, mixed, storm},
    support::{Folder, Ran, passing},
};

const FILE: &str = "scenarios/a.yaml";

fn review(folder: &Folder, name: &str) -> Ran {
    folder.run(&["review", FILE, "--by", name])
}

fn reviewed(text: &str, name: &str) -> Folder {
    let folder = Folder::new();
    folder.write(FILE, text);
    review(&folder, name).assert(0, &["1 scenario reviewed by"]);
    folder
}

#[test]
fn a_review_is_dated_today_survives_a_rename_and_goes_stale_with_a_change() {
    let today = || chrono::DateTime::<chrono::Utc>::from(std::time::SystemTime::now()).date_naive().to_string();
    let (before, folder, after) = (today(), reviewed(&storm("Right", 8), REVIEWER), today());
    let text = folder.read(FILE);
    assert!(text.contains(&before) || text.contains(&after), "{text}");
    folder.run(&["lint", "--strict"]).assert(0, &[]);

    fs::remove_file(folder.path().join(FILE)).unwrap();
    folder.write("scenarios/b.yaml", &text);
    let listed = "Scenarios that are reviewed: 1\n  scenarios/b.yaml  by A Reviewer on 2";
    folder.run(&["coverage"]).assert(0, &[listed, "scenarios: 1 reviewed, 0 stale, 0 unreviewed"]);
    folder.write("scenarios/b.yaml", text.replace("dial: 7", "dial: 6").replace("storm: 8", "storm: 7"));
    let stale = ["Scenarios that are stale: 1", "(stale: it has changed since)", "0 reviewed, 1 stale, 0 unreviewed"];
    folder.run(&["coverage"]).assert(0, &stale);
    folder.run(&["run"]).assert(0, &["1 passed"]);
}

#[test]
fn each_layout_gains_the_review_and_nothing_else() {
    let (plain, new) = (passing(), entry(REVIEWER));
    let block = format!("reviews:\n  - {new}");
    let other = "{by: Another, date: 2025-01-31, digest: \"0000000000000000-00000000\"}";
    let in_lines = "by: Another\n  date: 2025-01-31\n  digest: \"0000000000000000-00000000\"";
    let json = r#"{"title": "T", "start": {"game": "basic", "factions": ["atreides", "guild"]},
 "steps": [{"expect": {"public": {"turn": 0}}}]"#;
    let indented = |text: &str| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    for (before, after) in [
        (plain.clone(), format!("{plain}{block}\n")),
        (plain.trim_end().into(), format!("{plain}{block}")),
        (plain.replace('\n', "\r\n"), format!("{plain}{block}\n").replace('\n', "\r\n")),
        (plain.replace('\n', "\r"), format!("{plain}{block}\n").replace('\n', "\r")),
        (format!("\u{feff}{plain}"), format!("\u{feff}{plain}{block}\n")),
        (format!("---\n{plain}...\n"), format!("---\n{plain}{block}\n...\n")),
        (format!("{plain}  # why\n\n# end\n"), format!("{plain}  # why\n{block}\n\n# end\n")),
        (format!("{plain}notes: |\n  Words.\n  # More\n"), format!("{plain}notes: |\n  Words.\n  # More\n{block}\n")),
        (format!("{plain}notes:\n"), format!("{plain}notes:\n{block}\n")),
        (indented(&plain), indented(&format!("{plain}{block}"))),
        (format!("{json}}}"), format!("{json}, reviews: [{new}]}}")),
        (format!("reviews:  # none\n{plain}"), format!("reviews: [{new}]  # none\n{plain}")),
        (format!("Reviews: []\n{plain}"), format!("Reviews: [{new}]\n{plain}")),
        (format!("reviews: {other}\n{plain}"), format!("reviews: [{other}, {new}]\n{plain}")),
        (format!("reviews: [{other},]\n{plain}"), format!("reviews: [{other}, {new},]\n{plain}")),
        (format!("reviews:\n- {in_lines} # a\n{plain}"), format!("reviews:\n- {in_lines} # a\n- {new}\n{plain}")),
    ] {
        assert_eq!(
            masked(&reviewed(&before, REVIEWER).read(FILE)),
            masked(&after.replace(&new, "NEW")).replace("NEW", &new)
        );
    }
}

#[test]
fn a_reviewer_replaces_their_own_review_and_no_other() {
    let folder = reviewed(&passing(), REVIEWER);
    review(&folder, "Another").assert(0, &[]);
    folder.write(FILE, folder.read(FILE).replace("A test", "Changed").replacen("\"}\n", "\"}  # first\n", 1));
    review(&folder, " a  reviewer ").assert(0, &[]);
    let end = format!("reviews:\n  - {}  # first\n  - {}\n", entry("a reviewer"), entry("Another"));
    assert!(masked(&folder.read(FILE)).ends_with(&end), "{}", folder.read(FILE));

    let ran = folder.run(&["coverage"]);
    ran.assert(0, &["scenarios: 1 reviewed, 0 stale", "; by Another on "]);
    assert_eq!(ran.out.matches("(stale").count(), 1);
}

#[test]
fn in_a_folder_the_failing_and_the_invalid_are_refused_and_the_rest_recorded() {
    let folder = mixed();
    folder.write("scenarios/table.yaml", "title: Ours\nextends: landsraad\n");
    let said = ["not reviewed scenarios/b, c.yaml: a case fails", "1 value differs", "`dail`", "by NAME, 2 refused"];
    folder.run(&["review", "scenarios", "--by", "NAME"]).assert(2, &said).assert_lacks("table.yaml");
    let has_review = |name: &str| folder.read(&format!("scenarios/{name}.yaml")).contains("reviews:");
    assert_eq!(["a", "b, c", "d", "e"].map(has_review), [true, false, true, false]);
    folder.run(&["review", FILE, "scenarios/b, c.yaml", "--by", "NAME"]).assert(1, &["1 scenario reviewed"]);
}

#[test]
fn what_cannot_be_written_is_refused() {
    let folder = Folder::new();
    let path = folder.write(FILE, known_failure());
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    review(&folder, REVIEWER).assert(2, &["it is read-only", "0 scenarios reviewed"]);
    assert_eq!(folder.read(FILE), known_failure());
    folder.run(&["review", "@built-in/scenarios/03-storm", "--by", "NAME"]).assert(2, &["built into the command"]);
    folder.run(&["review", "scenaros", "--by", "NAME"]).assert(2, &["cannot read scenaros"]);
    folder.run(&["review", FILE]).assert(2, &["--by"]);
}

#[test]
fn an_odd_name_stays_text_or_is_refused() {
    for name in [AWKWARD, "null", "a: \"b\", #c \\ }", "123"] {
        let folder = reviewed(&passing(), name);
        folder.run(&["run", "--json", "run.json", "--html", "report"]).assert(0, &[]);
        let report: Value = serde_json::from_str(&folder.read("run.json")).unwrap();
        let review = &report["reviews"][FILE][0];
        assert_eq!([&review["by"], &review["stale"]], [&json!(name), &json!(false)]);
        assert!(!folder.read("report/pages/reviews.html").contains("<img"));
    }
    let folder = Folder::new();
    folder.write(FILE, passing());
    for (name, why) in
        [("", "a letter"), (" \u{200b}", "a letter"), ("a\nb", "one line"), (&"a".repeat(101), "limit of 100")]
    {
        review(&folder, name).assert(2, &[why]);
    }
    assert_eq!(folder.read(FILE), passing());
}

#[test]
fn a_malformed_review_is_named_at_its_place() {
    let folder = Folder::new();
    folder.write(FILE, passing() + "reviews:\n  - {by: NAME, date: 31/01/2025, digest: abc}\n  - {by: NAME}\n");
    folder.run(&["run"]).assert(2, &["a.yaml:7:", "is not a date", "`abc` is not a digest", "`date` is missing"]);
}

#[test]
fn the_terminal_lists_a_few_and_the_report_all() {
    let folder = reviewed(&passing(), REVIEWER);
    folder.write("scenarios/b.yaml", folder.read(FILE).replace("A test", "Changed"));
    (1..=7).for_each(|number| drop(folder.write(&format!("scenarios/new-{number}.yaml"), passing())));
    let counts = "1 reviewed, 1 stale, 7 unreviewed";
    folder.run(&["coverage"]).assert(0, &[counts, "new-5.yaml\n  and 2 more"]).assert_lacks("new-7");
    folder.run(&["coverage", "--reviews"]).assert(0, &["new-7.yaml"]).assert_lacks("which `--reviews` lists");

    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    assert!(folder.read("report/index.html").contains(counts));
    let page = folder.read("report/pages/reviews.html");
    assert!(["new-7.yaml", "by A Reviewer on ", "(stale: it has changed since)"].iter().all(|it| page.contains(it)));
}

#[test]
fn the_check_lists_a_stale_review_and_passes() {
    let folder = crate::small_suite::enforcing(&[]);
    folder.write(FILE, passing());
    review(&folder, REVIEWER).assert(0, &[]);
    folder.write(FILE, folder.read(FILE).replace("A test", "Changed"));
    folder.run(&["coverage", "--check"]).assert(0, &["Scenarios that are stale: 1"]).assert_lacks("are unreviewed");
}

#[test]
fn saving_over_a_file_in_play_keeps_its_reviews() {
    let folder = reviewed(&passing(), REVIEWER);
    folder.pipe(&["play", FILE], "expect: {atreides: {spice: 10}}\nsave scenarios/a.yaml\ny\n").assert(0, &[]);
    folder.run(&["coverage"]).assert(0, &["scenarios: 0 reviewed, 1 stale"]);
}
