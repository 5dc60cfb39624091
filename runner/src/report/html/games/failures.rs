//! A case's failure as its page shows it: where the page opens, and the account that each view may read.

use std::iter;

use super::frames::{perspectives, view_id};
use crate::{
    report::{failure, story::Perspective, style::unpainted},
    run::outcome::{CaseOutcome, Failure, Fault},
    scenario::Scenario,
    sources::Sources,
};

pub struct FailurePlace {
    /// The step's position in the case, as the page counts it. None if the start or a citation is at fault.
    pub step: Option<usize>,
    /// The view that failed.
    pub view: Perspective,
}

/// What some views are told of a failure.
pub struct Account {
    /// Their ids.
    pub views: Vec<&'static str>,
    /// Each line with its HTML element: `del` or `ins` for the two sides of a diff, and otherwise `span`.
    pub lines: Vec<(&'static str, String)>,
}

impl FailurePlace {
    pub fn of(scenario: &Scenario, outcome: &CaseOutcome) -> Option<FailurePlace> {
        let failure = outcome.verdict.failure()?;
        let step = scenario.script(outcome.case).position(|step| failure.is_at(step)).map(|index| index + 1);
        let knows_all_of_it = |perspective: &Perspective| match &failure.fault {
            Fault::Differs { differences, .. } => {
                differences.iter().all(|it| perspective.knows_all_of(it.expected.viewer))
            }
            Fault::Stopped { options, .. } if !options.iter().all(|(asked, _)| perspective.knows_all_of(*asked)) => {
                false
            }
            _ => perspective.failure(failure).is_some(),
        };
        let view = match &failure.fault {
            // With every secret shown, the reader would not see what was wrongly hidden or known.
            Fault::Differs { differences, .. }
                if let Some(first) = differences.iter().find(|it| it.is_of_secrecy()) =>
            {
                Perspective(Some(first.expected.viewer))
            }
            _ => perspectives(scenario).find(knows_all_of_it).unwrap_or_default(),
        };
        Some(FailurePlace { step, view })
    }
}

/// The accounts of a case's failure. A view that may know nothing of it has none.
pub fn accounts(scenario: &Scenario, outcome: &CaseOutcome, sources: &Sources) -> Vec<Account> {
    let (Some(failure), Some(place)) = (outcome.verdict.failure(), FailurePlace::of(scenario, outcome)) else {
        return Vec::new();
    };
    let mut accounts: Vec<Account> = Vec::new();
    for perspective in perspectives(scenario) {
        let Some(known) = perspective.failure(failure) else { continue };
        let lines = lines(scenario, outcome, &known, place.step, sources);
        match accounts.iter_mut().find(|account| account.lines == lines) {
            Some(account) => account.views.push(view_id(perspective)),
            None => accounts.push(Account { views: vec![view_id(perspective)], lines }),
        }
    }
    accounts
}

fn lines(
    scenario: &Scenario,
    outcome: &CaseOutcome,
    failure: &Failure,
    step: Option<usize>,
    sources: &Sources,
) -> Vec<(&'static str, String)> {
    let (file, span) = failure::place(scenario, failure);
    let heading = step.map_or("It fails at ".into(), |step| format!("Step {step} fails, at ")) + &file.place(span);
    let text = unpainted(&failure::particulars(scenario, outcome, failure, sources).join("\n"));
    let is_a_diff = matches!(failure.fault, Fault::Differs { .. });
    let mut lines = vec![("span", heading)];
    let mut rest = text.lines().peekable();
    while let Some(line) = rest.next() {
        let element = match line.get(..4) {
            Some("  - ") if is_a_diff => "del",
            Some("  + ") if is_a_diff => "ins",
            _ => "span",
        };
        lines.push((element, line.to_owned()));
        // The words under a rule's id were filled to a terminal's width. The page fills them to its own.
        if line.split_whitespace().next().is_some_and(|id| sources.clause(id).is_some()) {
            let indent = " ".repeat(line.len() - line.trim_start().len() + 2);
            let words = Vec::from_iter(iter::from_fn(|| rest.next_if(|it| it.starts_with(&indent))).map(str::trim));
            lines.extend((!words.is_empty()).then(|| ("span", indent + &words.join(" "))));
        }
    }
    lines
}
