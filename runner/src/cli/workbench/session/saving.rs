//! Saving, and leaving without losing what was not saved.

use std::path::{Path, PathBuf};

use super::{LineResult, Session};
use crate::{
    cli::workbench::{
        draft::DraftEdit,
        save::{self, ComposedFile},
    },
    input::{
        diagnostic::Diagnostic,
        file::read_text,
        paths::is_same_file,
        text::{TextFile, counted, printable},
        yaml::is_yaml,
    },
    report::style::{DOUBTFUL, GOOD, paint, say, say_verbatim, warn},
    scenario::{self, RuleId, ScriptStep, rewrite},
};

impl Session<'_> {
    /// The draft as a file at `path`, and whether a check had to be added because no typed step makes one.
    fn compose(&self, path: &Path) -> LineResult<(ComposedFile, bool)> {
        let (mut draft, mut player) = (self.draft.clone(), self.player.fork()?);
        let replaces_opened = draft.opened.as_ref().is_some_and(|it| is_same_file(&it.file.path, path));
        let own = &draft.steps[if replaces_opened { 0 } else { self.first.steps.len() }..];
        let checks_nothing = !own.iter().any(ScriptStep::asserts);
        // A cited rule that is waiting on an open window is applied only if an `expect` lets that window go by.
        let is_pending = |id: &RuleId| id.rule().is_some_and(|rule| !player.history().applied.contains(&rule));
        if checks_nothing || draft.cites.iter().any(is_pending) {
            let at = player.settled()?.point();
            let line = format!("expect: {{public: {{turn: {}, phase: {}}}}}", at.turn, at.phase);
            let step = scenario::parse_step(&TextFile::new(path, line), draft.seated(), self.sources)?;
            // A failure can be ignored here: `save::compose` plays the same step again, and reports it.
            let _ = player.step(&step);
            draft.edit(DraftEdit::Step(step));
        }
        Ok((save::compose(&draft, player.history(), path, self.sources)?, checks_nothing))
    }

    pub(super) fn script(&self) -> LineResult<String> {
        Ok(self.compose(self.file.as_deref().unwrap_or(Path::new("untitled.yaml")))?.0.text)
    }

    pub(super) fn save(&mut self, name: &str) -> LineResult {
        let path = self.target(name)?;
        let shown = printable(&path.to_string_lossy()).into_owned();
        let (saved, checks_nothing) = self.compose(&path)?;
        let old = path.is_file().then(|| read_text(&path)).transpose()?;
        if old.is_some() {
            let is_opened = self.draft.opened.as_ref().is_some_and(|it| is_same_file(&it.file.path, &path));
            let loss = if is_opened { " Its comments, and what was not played here, will be lost." } else { "" };
            if self.console.confirm(&format!("{shown} exists.{loss} Replace it?")) != Some(true) {
                return Err(Diagnostic::new(format!("not saved: {} is left as it was", path.display())).into());
            }
        }
        rewrite::replace_or_create(old.as_deref(), &TextFile::new(&path, &saved.text))?;
        let games = if saved.cases > 1 { " in both games" } else { "" };
        say(format!("{} {shown}, and it passes{games}", paint(GOOD, "saved")));
        let advice = [
            (checks_nothing, "it checks only the turn and phase: add `expect PATH` or `refused`, and save again"),
            (saved.cites_nothing, "it cites no rule, which `dune-rules lint` demands: `cite RULE`, and save again"),
        ];
        for (_, advice) in advice.iter().filter(|(applies, _)| *applies) {
            say(format!("{} {advice}", paint(DOUBTFUL, "note:")));
        }
        (self.file, self.saved) = (Some(path), Some(self.edits.len()));
        Ok(())
    }

    /// The path to save to: `name`, with `.yaml` added if it lacks a YAML extension. With no name, the last path saved
    /// to.
    fn target(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let name = name.trim_matches(['"', '\'']).replace("\\ ", " ");
        let path = match (name.strip_prefix("~/").zip(std::env::home_dir()), &self.file) {
            (Some((rest, home)), _) => home.join(rest),
            (None, Some(last)) if name.is_empty() => return Ok(last.clone()),
            _ => PathBuf::from(&name),
        };
        if name.is_empty() || path.is_dir() || name.ends_with('/') {
            return Err(
                Diagnostic::new("`save` needs the name of a file").help("as in `save my-question.yaml`".to_owned())
            );
        }
        Ok(if is_yaml(&path) { path } else { path.with_added_extension("yaml") })
    }

    /// Whether the session may end, asking first if there are unsaved lines. If the input ends without an answer, the
    /// scenario is printed so that it is not lost.
    pub(super) fn may_leave(&mut self) -> bool {
        if self.edits.is_empty() || self.saved == Some(self.edits.len()) {
            return true;
        }
        let unsaved = counted(self.edits.len() - self.saved.unwrap_or(0), "unsaved line");
        self.console.confirm(&format!("Leave, and drop {unsaved}?")).unwrap_or_else(|| {
            warn(format!("{} the input ended with {unsaved}, so here is all of it", paint(DOUBTFUL, "note:")));
            let lines = || self.edits.iter().map(|(_, line)| format!("{}\n", printable(line))).collect();
            say_verbatim(self.script().unwrap_or_else(|_| lines()).trim_end());
            true
        })
    }
}
