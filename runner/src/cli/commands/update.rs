//! `dune-rules run --update`.

use std::path::PathBuf;

use annotate_snippets::Level;

use super::exit::Exit;
use crate::{
    input::text::counted,
    report::{
        diff,
        style::{complain, say, warn},
    },
    run::{
        player::Settings,
        suite::{Selection, Suite, in_order},
        update::update,
    },
    scenario::{self, rewrite::replace},
};

#[derive(clap::Args)]
pub struct UpdateArgs {
    /// First show a diff of the expected values that differ, and rewrite them. Check each against the rule
    #[arg(long, conflicts_with = "rulings")]
    update: bool,
}

impl UpdateArgs {
    /// Rewrites the files, if that was asked for. The run that follows reports all else that is wrong with them.
    pub fn apply(&self, suite: &Suite, settings: Settings, selection: &Selection) -> Exit {
        let mut exit = Exit::Passed;
        if !self.update {
            return exit;
        }
        let work = |path: &PathBuf| {
            let scenario = scenario::load(path, &suite.sources).valid().ok()?;
            let wanted = |case| selection.takes(&scenario, case, &suite.sources);
            let updated = scenario.cases().any(wanted).then(|| update(&scenario, &suite.sources, settings, wanted))?;
            Some((scenario.file, updated))
        };
        let (mut values, mut files) = (0, 0);
        in_order(&suite.found.files, work, |updated| {
            let Some((old, updated)) = updated else { return };
            if updated.values > 0 {
                say(diff::unified(&old, &updated.file));
                match replace(&old, &updated.file).inspect_err(complain) {
                    Ok(()) => (values, files) = (values + updated.values, files + 1),
                    Err(_) => exit = Exit::Invalid,
                }
            }
            updated.left.iter().for_each(|diagnostic| warn(diagnostic.render(Level::WARNING) + "\n"));
        });
        say(format!("updated {} in {}", counted(values, "value"), counted(files, "file")));
        exit
    }
}
