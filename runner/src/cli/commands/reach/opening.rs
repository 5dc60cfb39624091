//! Writes a way as a whole scenario, which needs no other file.

use std::path::Path;

use crate::{
    cli::composing::{check, citation},
    explore::reach::Way,
    input::{
        diagnostic::Diagnostic,
        text::{TextFile, joined},
    },
    report::reached::way_lines,
    run::{digest, player::Settings},
    scenario::{
        self, RuleId, Scenario,
        write::{self, item, prose},
        write_start::{self, under},
    },
    sources::Sources,
};

/// A scenario that has been played, and passes.
pub struct WrittenOpening {
    pub text: String,
    pub steps: usize,
    /// The rules that the given file cites, and the way does not apply.
    pub uncited: Vec<RuleId>,
}

/// The given file's start and steps, then the way's, for a file at `path`. It keeps those of the given citations that
/// it applies. With none, it cites the last rule that bears on the position.
///
/// # Errors
/// The text is invalid or fails, as when it names a rule that `sources` lack.
pub fn compose(given: &Scenario, way: &Way, path: &Path, sources: &Sources) -> Result<WrittenOpening, Diagnostic> {
    let mut head = vec![format!("title: {}", prose(&given.title))];
    head.extend(given.notes.as_ref().map(|notes| format!("notes: {}", prose(notes))));
    let mut start = given.opening.start.clone();
    start.deal = way.deal.clone();
    let given_steps = Vec::from_iter(given.inherited.iter().chain(&given.steps));
    let steps = given_steps.iter().flat_map(|step| item(write::with_grounds(step)));
    let steps = steps.chain(way_lines(way));
    let body = [write_start::start_of(&given.opening.games, &start), under("steps", steps)].concat();
    let text = |cites: &[RuleId]| {
        let cites = under("cites", cites.iter().map(|rule| citation(rule, sources)));
        [&head[..], &cites, &body].concat().join("\n") + "\n"
    };

    let parsed = scenario::parse(&TextFile::new(path, text(&[])), sources).valid();
    let scenario = parsed.map_err(|mistakes| Diagnostic::new(joined(mistakes, "; ")))?;
    let outcomes = digest::play(&scenario, Settings::with_events(), sources, |_| true)?;
    let histories = || outcomes.iter().map(|outcome| &outcome.history);
    let is_applied = |id: &RuleId| id.rule().is_none_or(|rule| histories().any(|it| it.applied.contains(&rule)));
    let (mut cites, uncited): (Vec<_>, Vec<_>) = given.cites.iter().map(|cite| cite.rule.clone()).partition(is_applied);
    cites.dedup();
    if cites.is_empty() {
        // The last step is the `expect`, whose rules say only who sees a value. They go first, and so are the last choice.
        let bearing = histories().flat_map(|history| {
            let steps = Vec::from_iter(history.rules_by_step.iter());
            let (last, earlier) = steps.split_last().map_or((None, &[][..]), |(last, earlier)| (Some(*last), earlier));
            let applied = last.into_iter().chain(earlier.iter().copied()).flatten().copied();
            Vec::from_iter(applied.filter(|rule| history.bearing.contains(rule)))
        });
        cites.extend(bearing.last().map(|rule| RuleId(rule.to_string())));
    }
    let text = text(&cites);
    check(&text, path, sources)?;
    Ok(WrittenOpening { text, steps: scenario.steps.len(), uncited })
}
