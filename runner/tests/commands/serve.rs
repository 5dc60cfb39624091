//! `serve`, line by line, and the exchanges that `docs/protocol.md` prints.

use std::fs::{self, File};

use serde_json::Value;

use crate::support::{Folder, Ran, workspace};

fn answers(requests: impl AsRef<[u8]>) -> Vec<Value> {
    let folder = Folder::new();
    let input = File::open(folder.write("requests", requests)).unwrap();
    let ran = Ran::from(folder.command(&["serve"]).stdin(input).output().unwrap());
    ran.assert(0, &[]).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn reference_page() -> String {
    fs::read_to_string(workspace().join("docs/protocol.md")).unwrap()
}

/// The page leaves keys out of long answers.
fn is_part_of(printed: &Value, whole: &Value) -> bool {
    match printed.as_object() {
        Some(keys) => keys.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| is_part_of(part, whole))),
        None => printed == whole,
    }
}

#[test]
fn the_session_on_the_reference_page_is_what_serve_answers() {
    let page = reference_page();
    let marked = |mark| page.lines().filter_map(|line| line.strip_prefix(mark)).collect::<Vec<_>>();
    let (answers, printed) = (answers(marked("→ ").join("\n")), marked("← "));
    assert!(answers.len() == printed.len() && answers.len() > 5);
    for (answer, printed) in answers.iter().zip(printed) {
        assert!(is_part_of(&serde_json::from_str(printed).unwrap(), answer), "{printed}\nis not in\n{answer}");
    }
}

#[test]
fn the_actions_on_the_reference_page_are_written_as_they_are_sent() {
    let page = reference_page();
    let table = page.split("## Actions").nth(1).unwrap().split("\n## ").next().unwrap();
    let sent: Vec<_> =
        table.lines().filter(|line| line.starts_with("| `")).map(|row| row.split('`').collect::<Vec<_>>()).collect();
    assert!(sent.len() > 10);
    let sources = dune_rules::sources::Sources::built_in();
    for row in sent {
        let step = dune_rules::input::text::TextFile::new("step", format!("guild {}", row[1]));
        let seated = dune_engine::Faction::ALL.iter().copied().collect();
        let step = dune_rules::scenario::parse_step(&step, seated, &sources).unwrap();
        let dune_rules::scenario::StepKind::Act { action, .. } = step.kind else { panic!("{} is no action", row[1]) };
        assert_eq!(serde_json::json!(action), serde_json::from_str::<Value>(row[3]).unwrap());
    }
}

#[test]
fn a_bad_request_gets_an_error_and_the_game_goes_on() {
    let start = r#"{"op":"start","start":{"game":"basic","factions":[["atreides",2],["guild",5]],"turns":10}}"#;
    let (long, deep) = ("x".repeat(3 << 20), "[".repeat(100_000));
    let bad = [
        ("", "not a request"),
        (r#"{"op":"dance"}"#, "unknown variant `dance`"),
        (r#"{"op":"view","viewer":"ix"}"#, "unknown faction `ix`"),
        (r#"{"op":"let-pass"}"#, ""),
        (r#"{"op":"restore","save":"{"}"#, ""),
        (&start.replace("guild", "atreides"), "factions: "),
        (&long, "at most 1 MiB"),
        (&deep, "not a request"),
    ];
    let view = r#"{"op":"view","viewer":"guild"}"#;
    let lines = [view, start].into_iter().chain(bad.iter().map(|(line, _)| *line)).chain([view]);
    let answers = answers(format!("\u{feff}{}", lines.collect::<Vec<_>>().join("\r\n")));
    assert_eq!(answers[0]["error"], "there is no game: send `start` first");
    for (answer, (_, cause)) in answers[2..].iter().zip(bad) {
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{answer}");
    }
    assert_eq!(answers[bad.len() + 2]["view"]["prompt"]["name"], "keep-traitor");
}
