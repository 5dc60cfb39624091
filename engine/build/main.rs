//! Turns `sources/` into types, so that a rule, place or leader that is not in those files does not compile.

mod board;
mod rules;
mod source_lines;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::de::DeserializeOwned;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // A packaged crate holds its own copy of `sources/`. A checkout links to the workspace's, but some platforms do not
    // check links out as links.
    let sources = Path::new(if Path::new("sources").is_dir() { "sources" } else { "../sources" });
    println!("cargo::rerun-if-changed={}", sources.display());
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (code, rules) = rules::generate(sources)?;
    fs::write(out.join("rules.rs"), code)?;
    fs::write(out.join("source_lines.rs"), source_lines::of(&rules)?)?;
    fs::write(out.join("map.rs"), board::map(sources)?)?;
    fs::write(out.join("leaders.rs"), board::leaders(sources)?)?;
    Ok(())
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(serde_yaml::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("{}: {error}", path.display()))?)
}

/// Every file with this extension under `folder`, in order of path.
fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path, extension)?);
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// `battle.loser-forces` becomes `BattleLoserForces`.
fn variant(id: &str) -> String {
    id.split(|letter: char| !letter.is_ascii_alphanumeric())
        .flat_map(|word| word.chars().take(1).map(|first| first.to_ascii_uppercase()).chain(word.chars().skip(1)))
        .collect()
}

/// The source of a slice of the variants of `kind` that these ids name.
fn slice<'a>(kind: &str, ids: impl IntoIterator<Item = &'a String>) -> String {
    let variants: Vec<_> = ids.into_iter().map(|id| format!("{kind}::{}", variant(id))).collect();
    format!("&[{}]", variants.join(", "))
}
