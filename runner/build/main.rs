//! Embeds `sources/` and the suite in the command.

mod suite;
mod topics;

use std::{env, error::Error, fs, path::PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The path of `folder`: inside this crate, or else in the workspace above it. A packaged crate holds its own copy. A
/// checkout links to the workspace's folder, but some platforms do not check links out as links.
fn carried(folder: &str) -> PathBuf {
    let own = PathBuf::from(folder);
    if own.is_dir() { own } else { PathBuf::from("..").join(folder) }
}

fn main() -> Result<()> {
    let (sources, out) = (carried("sources"), PathBuf::from(env::var("OUT_DIR")?));
    // The scenarios are not watched, so that editing one never costs a rebuild. They are copied when the code changes.
    println!("cargo::rerun-if-changed={}", sources.display());
    println!("cargo::rerun-if-changed=src");
    fs::copy(sources.join("documents.yaml"), out.join("documents.yaml"))?;
    fs::copy(sources.join("decides.yaml"), out.join("decides.yaml"))?;
    for name in ["board.yaml", "cards.yaml", "factions.yaml"] {
        fs::copy(sources.join("data").join(name), out.join(name))?;
    }
    fs::write(out.join("topics.rs"), topics::generate(&sources.join("rules"))?)?;
    fs::write(out.join("suite.rs"), suite::generate(&carried("scenarios"))?)?;
    Ok(())
}
