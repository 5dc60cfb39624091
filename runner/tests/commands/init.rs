//! `dune-rules init`.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, workspace};

#[test]
fn a_new_folder_passes_lints_clean_and_has_every_opening() {
    let folder = Folder::new();
    folder.run(&["init", "a/my rules"]).assert(0, &["scenarios/example.yaml", "dune-rules run"]);
    folder.run(&["run", "a/my rules"]).assert(0, &[" passed, 0 failed"]);
    folder.run(&["lint", "a/my rules/scenarios/example.yaml"]).assert(0, &[]).assert_lacks("example.yaml:");
    let count = |root: &std::path::Path| fs::read_dir(root.join("scenarios/openings")).unwrap().count();
    assert_eq!(count(&folder.path().join("a/my rules")), count(workspace()));
}

#[test]
fn the_example_and_the_editor_settings_point_at_the_schema() {
    let folder = Folder::new();
    folder.run(&["init", "."]).assert(0, &[]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let example = read("scenarios/example.yaml");
    let named = example.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
    let settings: Value = serde_json::from_str(&read(".vscode/settings.json")).unwrap();
    let set = Vec::from_iter(settings["yaml.schemas"].as_object().unwrap().keys().map(|name| read(name)));
    let [of_scenarios, of_rulings] = [&["schema"][..], &["schema", "--rulings"]].map(|call| folder.run(call).out);
    assert!(read(&format!("scenarios/{named}")) == of_scenarios);
    assert!(set.len() == 2 && set.contains(&of_scenarios) && set.contains(&of_rulings));
}

#[test]
fn no_file_is_ever_changed() {
    let folder = Folder::new();
    let own = folder.write("scenarios/example.yaml", "my work");
    folder.run(&["init", "."]).assert(0, &["kept ./scenarios/example.yaml"]);
    folder.run(&["init", "."]).assert(0, &["Wrote 0 files"]);
    folder.run(&["init", "scenarios/example.yaml"]).assert(2, &["cannot write"]);
    assert_eq!(fs::read_to_string(own).unwrap(), "my work");
}
