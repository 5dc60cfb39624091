//! A small suite with its own `sources/`, for the tests of coverage and of the reports.

use std::fs;

use serde_yaml::Value;

use crate::support::{Folder, workspace};

/// Text that would do harm in a page, a terminal, XML or a workflow command, were it not kept as text.
pub const AWKWARD: &str = "::error::</script><img src=x onerror=\"document.title='obeyed'\"> & 100% ]]> Muad’Dib";

/// A scenario in which the first storm, dialed 7 and 0 from sector 1, is expected in `sector`, on line 8.
/// The storm is in sector 8.
pub fn storm(title: &str, sector: u8) -> String {
    format!(
        "title: {}
cites: [storm.first-dial: rulebook p7]
start: {{game: basic, factions: [atreides, guild]}}
steps:
  - until: storm
  - atreides dial: 7
  - guild dial: 0
  - expect: {{public: {{storm: {sector}}}}}
",
        serde_json::json!(title)
    )
}

/// The same, with the wrong sector marked as a known failure.
pub fn known_failure() -> String {
    storm("The storm goes further", 9) + "    known-failure: The engine counts from sector 1\n"
}

/// A pass, a failure, a known failure and an invalid file.
pub fn mixed() -> Folder {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder.write("scenarios/b, c.yaml", storm(AWKWARD, 9));
    folder.write("scenarios/d.yaml", known_failure());
    folder.write("scenarios/e.yaml", storm("Misspelt", 8).replace("guild dial", "guild dail"));
    folder
}

/// A folder with a copy of `sources/` in which only these rules are enforceable.
pub fn enforcing(ids: &[&str]) -> Folder {
    let folder = Folder::new();
    let sources = workspace().join("sources");
    folder.write("sources/documents.yaml", fs::read(sources.join("documents.yaml")).unwrap());
    for entry in fs::read_dir(sources.join("rules")).unwrap().map(Result::unwrap) {
        let mut topic: Value = serde_yaml::from_slice(&fs::read(entry.path()).unwrap()).unwrap();
        for rule in topic["rules"].as_sequence_mut().unwrap() {
            if !ids.contains(&rule["id"].as_str().unwrap()) {
                (rule["enforced"], rule["why"]) = (false.into(), "Left out of this test.".into());
            }
        }
        folder.write(&format!("sources/rules/{}", entry.file_name().display()), serde_yaml::to_string(&topic).unwrap());
    }
    folder
}

/// Adds a topic to the folder's `sources/`. Its rules start on line 4.
pub fn add_topic(folder: &Folder, rules: &str) {
    folder.write("sources/rules/99-house.yaml", format!("format: 1\ntopic: House rules\nrules:\n{rules}"));
}

/// Adds a document to the folder's `sources/`.
pub fn add_document(folder: &Folder, fields: &str) {
    let known = fs::read_to_string(workspace().join("sources/documents.yaml")).unwrap();
    folder.write("sources/documents.yaml", format!("{known}- {{title: A, publisher: B, official: false, {fields}}}\n"));
}
