//! `dune-rules init`.

use std::{fs, path::PathBuf};

use super::exit::Exit;
use crate::{
    input::{
        built_in,
        diagnostic::Diagnostic,
        paths::with_slashes,
        text::{counted, printable},
    },
    report::style::{DOUBTFUL, paint, say},
    run::suite::DEFAULT_FOLDER,
    scenario::{
        rewrite,
        schema::{rulings_schema, schema},
    },
    sources::Sources,
};

/// Make a working folder: an example that passes, the openings, and the schema for editors
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct InitArgs {
    /// The folder, which is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules init my-rules   Make the folder my-rules
  dune-rules init .          Add the files to this folder

A file that is there already is never changed.";

const CONTENTS: &str = "  \
  scenarios/example.yaml   a commented scenario that passes
  scenarios/openings/      positions to go on from
  scenario.schema.json     completion and checks in an editor, set up for VS Code in .vscode/
  rulings.schema.json      the same for rulings files, in a folder rulings/

In that folder, try:
  dune-rules run
  dune-rules explain scenarios/example.yaml
  dune-rules play --factions atreides,guild";

impl InitArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        let sources = Sources::beside(&[&self.folder])?;
        let [of_scenarios, of_rulings] = [schema, rulings_schema].map(|schema| format!("{:#}\n", schema(&sources)));
        let openings = built_in::FILES.iter().copied().filter(|(name, _)| name.starts_with("openings/"));
        let scenarios = [("example.yaml", include_str!("example.yaml"))].into_iter().chain(openings);
        let scenarios = scenarios.map(|(name, text)| (self.folder.join(DEFAULT_FOLDER).join(name), text));
        let editor = [
            ("scenario.schema.json", &*of_scenarios),
            ("rulings.schema.json", &*of_rulings),
            (".vscode/settings.json", include_str!("settings.json")),
        ];

        let mut written = 0;
        for (path, text) in scenarios.chain(editor.map(|(name, text)| (self.folder.join(name), text))) {
            if path.symlink_metadata().is_err() {
                rewrite::create(&path, text)?;
                written += 1;
            } else if !fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
                let path = with_slashes(path).to_string_lossy().into_owned();
                say(format!("{} {}, which differs from this release's", paint(DOUBTFUL, "kept"), printable(&path)));
            }
        }
        let folder = self.folder.to_string_lossy();
        say(format!("Wrote {} in {}, which now has:\n{CONTENTS}", counted(written, "file"), printable(&folder)));
        Ok(Exit::Passed)
    }
}
