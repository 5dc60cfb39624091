//! Tells a `sources/` of this project from some other folder of that name, and lists its files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::data;
use crate::input::{file::read_text, yaml};

pub const FOLDER: &str = "sources";
pub const DOCUMENTS: &str = "documents.yaml";
pub const DECIDES: &str = "decides.yaml";
pub const RULES: &str = "rules";

/// A topic has all of these keys. A file needs only some, so that one with a slip is reported and not passed over.
const TOPIC_KEYS: [&str; 5] = ["format", "topic", "rules", "says", "applies"];
const ENOUGH_TOPIC_KEYS: usize = 3;
/// The keys of a document that another list of books would not have.
const DOCUMENT_KEYS: [&str; 2] = ["official", "page_offset"];

/// Whether `folder` is a `sources/` of this project: one with at least one file of the kinds that it may hold.
pub fn is_sources_folder(folder: &Path) -> bool {
    let documents = folder.join(DOCUMENTS);
    let is_topic = |path: &PathBuf| may_have_keys(path, &TOPIC_KEYS, ENOUGH_TOPIC_KEYS);
    folder.ends_with(FOLDER)
        && (folder.join(DECIDES).is_file()
            || data::is_any_in(&folder.join("data"))
            || may_have_keys(&documents, &DOCUMENT_KEYS, 1)
            || topic_files(folder).is_ok_and(|paths| paths.iter().any(is_topic)))
}

/// Whether `folder` has a file that would be read, were it a `sources/` of this project.
pub fn has_files_to_read(folder: &Path) -> bool {
    folder.join(DOCUMENTS).exists() || topic_files(folder).is_ok_and(|paths| !paths.is_empty())
}

/// The YAML files of the folder's `rules/`, in order of name. There are none if it has no `rules/`.
pub(super) fn topic_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let rules = folder.join(RULES);
    if !rules.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths: Vec<PathBuf> = fs::read_dir(rules)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| yaml::is_yaml(path));
    paths.sort();
    Ok(paths)
}

/// Whether the file has at least so many of the keys. It is searched as text, since it may be malformed. One that cannot
/// be read may have them.
fn may_have_keys(path: &Path, keys: &[&str], least: usize) -> bool {
    let is_key = |text: &str, key: &str| {
        text.match_indices(key).any(|(start, _)| {
            !text[..start].ends_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '-'))
                && text[start + key.len()..].trim_start_matches(['"', '\'', ' ']).starts_with(':')
        })
    };
    path.is_file()
        && read_text(path).map_or(true, |file| keys.iter().filter(|key| is_key(&file.text, key)).count() >= least)
}
