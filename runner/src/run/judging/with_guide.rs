//! The verdict on an engine with habits, from our own engine's verdict and a walk along its route.

use std::sync::Arc;

use super::evidence::Evidence;
use crate::{
    run::{
        guided::{Route, Walk},
        outcome::{CaseOutcome, CaseVerdict, Failure, Fault},
        protocol::RemoteEngine,
    },
    scenario::{Scenario, ScriptStep, StepKind},
};

/// What our own verdict leaves of a case: it is skipped, or it will pass or differ unless the walk finds otherwise.
pub fn before_the_walk(ours: &CaseVerdict, lack: Option<String>) -> CaseVerdict {
    match (lack, ours) {
        (Some(lack), _) => CaseVerdict::Skipped(lack),
        (None, CaseVerdict::Failed(failure)) if matches!(failure.fault, Fault::NotApplied(_)) => CaseVerdict::Passed,
        (None, CaseVerdict::Failed(_) | CaseVerdict::KnownFailure { .. }) => {
            CaseVerdict::Skipped("the case does not pass on our engine, which is the guide".into())
        }
        (None, verdict) => verdict.clone(),
    }
}

/// Takes the engine along the route, and corrects the outcome's verdict.
pub fn walk(engine: &RemoteEngine, scenario: &Scenario, route: &Route, outcome: &mut CaseOutcome) -> Evidence {
    // These are of our engine's play, and the other has earned none of them.
    outcome.history.applied.clear();
    outcome.fails_with = None;
    if matches!(outcome.verdict, CaseVerdict::Skipped(_)) {
        return Evidence::default();
    }
    let walked = Walk { first_tried: scenario.inherited.len(), ..Walk::new(engine, route) }.go();
    let failure = |(leg, fault): (Option<usize>, Fault)| {
        let step = leg.and_then(|leg| route.steps.get(route.legs.get(leg)?.step));
        let fault = match (&outcome.verdict, step) {
            (CaseVerdict::Differs { causes, failure }, Some(step))
                if failure.is_at(step) && is_as_scripted(&fault, step) =>
            {
                Fault::Unchanged(causes.keys().copied().collect())
            }
            _ => fault,
        };
        Arc::new(Failure { step: step.cloned(), fault })
    };
    let failures = Vec::from_iter(walked.faults.into_iter().map(failure));
    match (failures.first(), walked.lack) {
        (Some(first), _) => outcome.verdict = CaseVerdict::Failed(first.clone()),
        (None, Some(lack)) => outcome.verdict = CaseVerdict::Skipped(lack),
        (None, None) => {}
    }
    Evidence { checks: walked.checks, failures }
}

/// Whether the engine did just what the step says, where a ruling has ours do otherwise.
fn is_as_scripted(fault: &Fault, step: &ScriptStep) -> bool {
    match (fault, &step.kind) {
        (Fault::Accepted { .. }, kind) => kind.acts(),
        (Fault::Refused { .. }, kind) => kind.refused_under().is_some(),
        (Fault::OutOfStep { ours, theirs }, StepKind::Until(_)) => ours.is_before(theirs),
        (Fault::Differs { differences, .. }, StepKind::Expect(scripted)) => differences.iter().all(|found| {
            let mut own =
                scripted.iter().filter(|it| it.viewer == found.expected.viewer && it.path == found.expected.path);
            own.any(|it| it.value.is_met_by(&found.actual, &it.path))
        }),
        _ => false,
    }
}
