//! The topics of `sources/`, with the ids in each so that a run parses only the topics that it needs.

use std::{fmt::Write, fs, path::Path};

use serde::Deserialize;

use crate::Result;

#[derive(Deserialize)]
struct TopicIds {
    rules: Vec<EntryIds>,
    #[serde(default)]
    questions: Vec<EntryIds>,
}

#[derive(Deserialize)]
struct EntryIds {
    id: String,
    #[serde(default)]
    also: Vec<String>,
}

fn ids(entries: &[EntryIds]) -> Vec<&String> {
    entries.iter().flat_map(|entry| [&entry.id].into_iter().chain(&entry.also)).collect()
}

pub fn generate(folder: &Path) -> Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();

    let mut code = String::from("&[\n");
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let topic: TopicIds = serde_yaml::from_str(&text).map_err(|error| format!("{}: {error}", path.display()))?;
        let json = serde_json::to_string(&serde_yaml::from_str::<serde_yaml::Value>(&text)?)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (rules, questions) = (ids(&topic.rules), ids(&topic.questions));
        writeln!(
            code,
            "BuiltInTopic {{ name: {name:?}, text: {text:?}, json: {json:?}, rules: &{rules:?}, questions: &{questions:?} }},"
        )?;
    }
    Ok(code + "]\n")
}
