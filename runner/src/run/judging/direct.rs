//! The evidence from an engine without habits, which has played the script itself.

use super::evidence::Evidence;
use crate::{
    run::{
        guided::{CheckId, CheckResult},
        outcome::{CaseOutcome, CaseVerdict},
    },
    scenario::{Scenario, StepKind},
};

/// Every check up to the step at which the case ended was made, and agreed unless a failure says otherwise.
pub fn evidence(scenario: &Scenario, outcome: &CaseOutcome) -> Evidence {
    let mut evidence = Evidence::default();
    let (verdict, listed) = (&outcome.verdict, &outcome.history.failures);
    evidence.failures = match verdict {
        CaseVerdict::Skipped(_) => return evidence,
        CaseVerdict::Failed(_) if !listed.is_empty() => listed.clone(),
        CaseVerdict::Failed(failure) | CaseVerdict::KnownFailure { failure, .. } => vec![failure.clone()],
        CaseVerdict::Passed | CaseVerdict::Differs { .. } => Vec::new(),
    };
    if evidence.failures.iter().any(|it| it.step.is_none() && it.fault.is_a_defect()) {
        return evidence;
    }
    let ends_at = outcome.history.departure.as_deref().or(verdict.failure().filter(|_| evidence.failures.is_empty()));
    for (index, step) in scenario.script(outcome.case).enumerate() {
        let failure = evidence.failures.iter().find(|failure| failure.is_at(step));
        if ends_at.is_some_and(|it| it.is_at(step)) || failure.is_some_and(|it| it.fault.is_a_defect()) {
            break;
        }
        let differing = match &step.kind {
            StepKind::Expect(values) => {
                values.iter().map(|value| failure.is_some_and(|it| it.differs_on(value))).collect()
            }
            kind if kind.refused_under().is_some() => vec![failure.is_some()],
            _ => Vec::new(),
        };
        let results =
            differing.into_iter().map(|differs| if differs { CheckResult::Differs } else { CheckResult::Agrees });
        evidence.checks.extend(results.enumerate().map(|(value, result)| (CheckId { step: index, value }, result)));
        if failure.is_some_and(|it| !it.fault.is_a_lapse()) {
            break;
        }
    }
    evidence
}
