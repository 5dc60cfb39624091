//! Tells the cases of a file from start to verdict. The steps that branches share are told once.

use std::sync::Arc;

use super::{narrator::Narrator, perspective::Perspective, view_text::whole_view};
use crate::{
    input::text::{joined, printable, quoted},
    report::{
        failure::describe_step,
        style::{BAD, DOUBTFUL, GOOD, STRONG, paint},
    },
    run::{
        outcome::{CaseOutcome, CaseVerdict},
        view::ViewTree,
    },
    scenario::Scenario,
    sources::Sources,
};

/// The whole story, in paragraphs of lines.
pub fn tell(
    scenario: &Scenario,
    outcomes: &[CaseOutcome],
    perspective: Perspective,
    sources: &Sources,
) -> Vec<Vec<String>> {
    let mut story = vec![vec![paint(STRONG, printable(&scenario.title))]];
    let shared = 1 + scenario.inherited.len() + scenario.steps.len();
    for of_game in outcomes.chunk_by(|a, b| a.case.game == b.case.game) {
        let seats = scenario.opening.start.factions.iter().map(|(faction, circle)| format!("{faction} ({circle})"));
        let whose = perspective.0.map(|viewer| format!("Told as {viewer} knows it."));
        let game = format!("The {} game, with their circles: {}.", of_game[0].case.game, joined(seats, ", "));
        story.push([game].into_iter().chain(whose).collect());

        let mut trunk = Narrator::new(sources, perspective);
        story.extend(of_game[0].history.record.iter().take(shared).map(|record| trunk.tell(record)));
        for outcome in of_game {
            let own = outcome.history.record.get(shared..).unwrap_or_default();
            if let Some(branch) = scenario.branch(outcome.case).filter(|_| !own.is_empty()) {
                story.push(vec![paint(STRONG.underline(), format!("Branch {}", quoted(&branch.name)))]);
            }
            let mut narrator = trunk.clone();
            story.extend(own.iter().map(|record| narrator.tell(record)));
            story.push(verdict(scenario, outcome, perspective, sources));
            // The case has no steps of its own, so it ended in the shared steps, and every other branch ends the same
            // way.
            if own.is_empty() {
                break;
            }
        }
    }
    story
}

fn verdict(scenario: &Scenario, outcome: &CaseOutcome, perspective: Perspective, sources: &Sources) -> Vec<String> {
    let name = scenario.case_name(outcome.case);
    let (heading, failure) = match &outcome.verdict {
        CaseVerdict::Failed(failure) => (format!("{} {name}", paint(BAD.bold(), "FAIL")), failure),
        CaseVerdict::KnownFailure { why, failure } => {
            (format!("{} {name}: {}", paint(DOUBTFUL, "known failure"), printable(why)), failure)
        }
        CaseVerdict::Passed => return vec![format!("{} {name}", paint(GOOD, "pass"))],
        CaseVerdict::Skipped(lack) => {
            return vec![format!("{} {name}: {}", paint(DOUBTFUL, "skipped"), printable(lack))];
        }
    };
    let account = match perspective.failure(failure) {
        Some(failure) => describe_step(&failure, &outcome.history, sources),
        None => "the cause is not for this viewer to know: leave out `--as` to see it".into(),
    };
    let mut lines = vec![heading];
    lines.extend(account.lines().map(|line| format!("  {line}")));
    if let Some(record) = outcome.history.record.last().map(Arc::as_ref) {
        lines.push(String::new());
        lines.push(match perspective.0 {
            Some(viewer) => format!("The whole view of {viewer} there:"),
            None => "The whole view there, with all that any faction knows:".into(),
        });
        lines.extend(
            whole_view(&ViewTree::known_to(perspective.0, &record.views)).iter().map(|line| format!("  {line}")),
        );
    }
    lines
}
