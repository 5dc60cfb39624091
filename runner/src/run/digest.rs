//! Plays a file and keeps of each case only what coverage, the lints and the HTML report read. A case's exchanges are
//! dropped as soon as it ends, so a file of many long branches takes little more memory than one of them.

use std::{collections::BTreeMap, sync::Arc};

use dune_engine::{Happening, Mode};

use super::{
    bearing::Bearing,
    outcome::{CaseOutcome, CaseSteps, CaseVerdict, ExchangeKind, StepRecord, StepSummary},
    player::{self, Recording, Settings},
};
use crate::{
    input::diagnostic::Diagnostic,
    scenario::{Case, Scenario},
    sources::Sources,
};

/// Like [`player::play`], but a history has its `summary` and `bearing` in place of its `record`.
///
/// # Errors
/// The engine finds the start invalid.
pub fn play(
    scenario: &Scenario,
    settings: Settings,
    sources: &Sources,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<CaseOutcome>, Diagnostic> {
    if settings.recording == Recording::Off {
        return player::play(scenario, settings, wanted);
    }
    let mut shared = BTreeMap::<Mode, Arc<[StepSummary]>>::new();
    // The cases that pass are read apart from the others, since only they count towards coverage.
    let mut readings = BTreeMap::<(Mode, bool), Bearing>::new();
    let mut groups = Vec::new();
    let mut outcomes =
        player::play_each(scenario, settings, wanted, |CaseOutcome { case, verdict, history, .. }| {
            let record = std::mem::take(&mut history.record);
            let group = (case.game, matches!(verdict, CaseVerdict::Passed));
            groups.push(group);
            if record.shared.is_empty() {
                return;
            }
            let shared = shared.entry(case.game).or_insert_with(|| record.shared.iter().map(summary).collect()).clone();
            history.summary = CaseSteps { shared, own: record.own.iter().map(summary).collect() };
            let reading = readings.entry(group).or_insert_with(|| Bearing::new(scenario, record.shared, sources));
            reading.add_case(&record.own);
        })?;
    let bearing: BTreeMap<_, _> = readings.into_iter().map(|(group, it)| (group, Arc::new(it.rules()))).collect();
    for (outcome, group) in outcomes.iter_mut().zip(groups) {
        outcome.history.bearing = bearing.get(&group).cloned().unwrap_or_default();
    }
    Ok(outcomes)
}

fn summary(record: &StepRecord) -> StepSummary {
    let (mut rules, mut left) = (Vec::new(), record.applied.clone());
    let (mut events, mut refusals) = (Vec::new(), Vec::new());
    for exchange in &record.exchanges {
        if let ExchangeKind::Refused(_, _, refusal) = &exchange.what {
            refusals.push(refusal.reason.clone());
        }
        for event in &exchange.events {
            match event.what {
                Happening::Applied(rule) => rules.extend(left.take(&rule)),
                Happening::Drew { .. } | Happening::Foresaw { .. } => events.push(*event),
                Happening::Assumed(_) if !events.contains(event) => events.push(*event),
                _ => {}
            }
        }
    }
    rules.extend(left);
    let place = record.step.as_ref().map(|step| (step.file.clone(), step.span));
    StepSummary { place, rules, events, refusals, changes: record.changes.clone() }
}
