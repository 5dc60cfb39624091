//! The suite that the command carries. Its files are read like any others, by paths under [`FOLDER`].

use std::path::{Component, Path, PathBuf};

use super::text::joined;

/// The path prefix of built-in files. It stands for the `scenarios/` folder from which the command was built.
pub const FOLDER: &str = "@built-in/scenarios";

/// Each file's path within the suite, with `/` between folders, and its text. In order of path.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/suite.rs"));

/// Converts a path under [`FOLDER`] to its form in [`FILES`]. None for any other path.
fn key(path: &Path) -> Option<String> {
    let mut names = Vec::new();
    for part in path.strip_prefix(FOLDER).ok()?.components() {
        match part {
            Component::ParentDir => drop(names.pop()?),
            name => names.push(name.as_os_str().to_str()?),
        }
    }
    Some(joined(names, "/"))
}

/// Whether the path is of the built-in suite, or of a part of it.
pub fn holds(path: &Path) -> bool {
    path.starts_with(FOLDER)
}

/// The text of a built-in file.
pub fn text(path: &Path) -> Option<&'static str> {
    let key = key(path)?;
    FILES.binary_search_by_key(&key.as_str(), |&(name, _)| name).ok().map(|index| FILES[index].1)
}

/// The built-in file that a checkout would have at this path, as a sheet of rulings names it.
pub fn counterpart(path: &Path) -> Option<PathBuf> {
    let carried = PathBuf::from(format!("{FOLDER}/{}", path.strip_prefix("scenarios").ok()?.display()));
    text(&carried).map(|_| carried)
}

/// The built-in files at or under `path`: none, unless it is a built-in path.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let Some(key) = key(path) else { return Vec::new() };
    let under = FILES.iter().filter(|(name, _)| Path::new(name).starts_with(&key));
    under.map(|(name, _)| format!("{FOLDER}/{name}").into()).collect()
}
