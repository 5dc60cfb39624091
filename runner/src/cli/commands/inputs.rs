//! Opens what a command plays, and warns of an edit to `sources/` that will not be played.

use std::path::{Path, PathBuf};

use annotate_snippets::Level;

use crate::{
    input::diagnostic::Diagnostic,
    report::style::{complain, warn},
    run::suite::Suite,
    sources::Sources,
};

/// # Errors
/// As [`Suite::open`].
pub fn suite(paths: &[PathBuf]) -> Result<Suite, Diagnostic> {
    Suite::open(paths).inspect(|suite| warn_of_unplayed_data(&suite.sources))
}

/// # Errors
/// As [`Sources::beside`].
pub fn sources_beside(path: &Path) -> Result<Sources, Diagnostic> {
    Sources::beside(&[path]).inspect(warn_of_unplayed_data)
}

/// Prints all of a file's mistakes but the last, which is returned to be the command's error.
pub fn last_mistake(mut mistakes: Vec<Diagnostic>) -> Diagnostic {
    let last = mistakes.pop().unwrap_or_else(|| Diagnostic::new("the file cannot be read"));
    mistakes.iter().for_each(complain);
    last
}

fn warn_of_unplayed_data(sources: &Sources) {
    sources.unplayed_data().iter().for_each(|change| warn(change.render(Level::WARNING)));
}
