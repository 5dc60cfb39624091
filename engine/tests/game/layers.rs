//! The layers of `docs/architecture.md`, checked against the source.

use std::fs;
use std::path::{Path, PathBuf};

use dune_engine::{Faction, Module};

/// From the ground up.
const LAYERS: [&str; 14] = [
    "set",
    "ids",
    "pieces",
    "rule",
    "api",
    "table",
    "hooks",
    "declare",
    "common",
    "prelude",
    "phases",
    "rule_sets",
    "verbs",
    "game",
];

/// What any layer may take from the two lists above it. The rules take the lower layers through `prelude`.
const FROM_THE_LISTS: [&str; 4] =
    ["verbs::", "rule_sets::every_rule_set", "rule_sets::RULE_SETS", "rule_sets::$folder::types"];

/// Each line of code in a module, as its place and its text. Unit tests are left out.
fn lines_of(module: &str) -> Vec<(String, String)> {
    fn files(path: &Path) -> Vec<PathBuf> {
        match fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
            Err(_) => vec![path.with_extension("rs")],
        }
    }
    let mut lines = Vec::new();
    for file in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)) {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().take_while(|line| *line != "#[cfg(test)]").zip(1..);
        lines.extend(code.map(|(line, number)| (format!("{}:{number}", file.display()), line.to_owned())));
    }
    lines
}

/// What follows each `crate::` in a line that is no comment.
fn imports(line: &str) -> impl Iterator<Item = &str> {
    line.split("crate::").skip(1).filter(|_| !line.trim_start().starts_with("//"))
}

fn first_word(path: &str) -> &str {
    path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

#[test]
fn a_layer_imports_only_from_those_beneath_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for (place, line) in lines_of(layer) {
            for path in imports(&line) {
                let is_beneath = LAYERS[..=height].contains(&first_word(path));
                let is_allowed = FROM_THE_LISTS.iter().any(|list| path.starts_with(list))
                    || (*layer == "common" && path.starts_with("prelude"));
                assert!(is_beneath || is_allowed, "{place}: {line}");
            }
        }
    }
}

#[test]
fn a_rule_set_imports_only_from_those_listed_before_it() {
    let list = lines_of("rule_sets/mod");
    let rows = list.iter().filter(|(_, line)| line.starts_with("            ") && line.contains(" {"));
    let folders: Vec<&str> = rows.map(|(_, line)| first_word(line.trim())).collect();
    assert!(folders.len() >= Faction::ALL.len());
    for (index, folder) in folders.iter().enumerate() {
        for (place, line) in lines_of(&format!("rule_sets/{folder}")) {
            for other in imports(&line).filter_map(|path| path.strip_prefix("rule_sets::")) {
                assert!(folders[..index].contains(&first_word(other)), "{place}: {line}");
            }
        }
    }
}

#[test]
fn the_common_rules_name_no_faction_and_no_module() {
    let letters = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let names = Faction::ALL.iter().map(|faction| faction.id()).chain(Module::ALL.iter().map(|module| module.id()));
    let names: Vec<String> = names.map(letters).collect();
    for (place, line) in ["table", "common", "phases"].into_iter().flat_map(lines_of) {
        assert!(!names.iter().any(|name| letters(&line).contains(name)), "{place}: {line}");
    }
}

#[test]
fn the_table_cites_no_rule() {
    for (place, line) in lines_of("table") {
        assert!(!line.contains("Rule::") && !line.contains(".ruling("), "{place}: {line}");
    }
}
