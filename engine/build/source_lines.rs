//! The lines of the engine that name each rule, which `dune-rules trace` shows. They have no effect on play.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::{Result, files, variant};

/// For each of these rules, in order, a slice of its files and line numbers.
pub fn of(rules: &[String]) -> Result<String> {
    let mut named: BTreeMap<String, Vec<(String, usize)>> = BTreeMap::new();
    for file in files(Path::new("src"), "rs")? {
        let text = fs::read_to_string(&file)?;
        let file = file.to_string_lossy().replace('\\', "/");
        let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
        for (line, number) in code.zip(1..).filter(|(line, _)| !line.trim_start().starts_with("//")) {
            let paths = line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != ':');
            for rule in paths.filter_map(|path| path.strip_prefix("Rule::")) {
                named.entry(rule.to_owned()).or_default().push((file.clone(), number));
            }
        }
    }
    let mut code = String::from("[\n");
    for rule in rules {
        writeln!(code, "&{:?},", named.remove(&variant(rule)).unwrap_or_default())?;
    }
    Ok(code + "]")
}
