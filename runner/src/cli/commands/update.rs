//! `dune-rules run --update`.

use std::path::PathBuf;

use annotate_snippets::Level;
use similar::{ChangeTag, TextDiff};

use super::exit::Exit;
use crate::{
    input::text::{TextFile, counted, printable},
    report::style::{BAD, GOOD, PLACE, STRONG, complain, paint, say, warn},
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
    #[arg(long)]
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
                say(diff(&old, &updated.file));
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

/// A unified diff, in colour and safe to show.
fn diff(old: &TextFile, new: &TextFile) -> String {
    let path = old.path.to_string_lossy();
    let mut shown = paint(STRONG, format!("--- {0}\n+++ {0}", printable(&path))) + "\n";
    for hunk in TextDiff::from_lines(&old.text, &new.text).unified_diff().context_radius(2).iter_hunks() {
        shown += &(paint(PLACE, hunk.header()) + "\n");
        for change in hunk.iter_changes() {
            let line = printable(change.value().trim_end_matches(['\r', '\n']));
            shown += &match change.tag() {
                ChangeTag::Delete => paint(BAD, format!("-{line}")),
                ChangeTag::Insert => paint(GOOD, format!("+{line}")),
                ChangeTag::Equal => format!(" {line}"),
            };
            shown.push('\n');
        }
    }
    shown
}
