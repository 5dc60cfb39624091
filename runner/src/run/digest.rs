//! Plays a file and keeps of each case only what coverage, the lints and the HTML report read. A case's exchanges are
//! dropped as soon as it ends, so a file of many long branches takes little more memory than one of them.

use std::{collections::BTreeMap, sync::Arc};

use dune_engine::{Happening, Mode, Rule};

use super::{
    bearing::Bearing,
    outcome::{CaseOutcome, CaseSteps, CaseVerdict, StepRecord},
    player::{self, Recording, Settings},
    scenes::{CaseToCut, SharedScenes},
};
use crate::{
    input::diagnostic::Diagnostic,
    scenario::{Case, Scenario},
    sources::Sources,
};

/// Like [`player::play`], but a history has its `rules_by_step`, `scenes` and `bearing` in place of its `record`.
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
    let mut shared = BTreeMap::<Mode, Arc<[Vec<Rule>]>>::new();
    let mut scenes = BTreeMap::<Mode, SharedScenes>::new();
    // The cases that pass are read apart from the others, since only they count towards coverage.
    let mut readings = BTreeMap::<(Mode, bool), Bearing>::new();
    let mut groups = Vec::new();
    let mut outcomes = player::play_each(scenario, settings, wanted, |outcome| {
        let record = std::mem::take(&mut outcome.history.record);
        let left_open = &std::mem::take(&mut outcome.history.left_open);
        let game = outcome.case.game;
        let group = (game, matches!(outcome.verdict, CaseVerdict::Passed));
        groups.push(group);
        if record.shared.is_empty() {
            return;
        }
        let shared = shared.entry(game).or_insert_with(|| record.shared.iter().map(rules_of).collect()).clone();
        outcome.history.rules_by_step = CaseSteps { shared, own: record.own.iter().map(rules_of).collect() };
        if let Some(keeper) = settings.keeper.filter(|_| settings.recording == Recording::Views) {
            let failures = &Vec::from_iter(outcome.failures());
            let case = &CaseToCut { scenario, record: &record, left_open, failures, keeper };
            outcome.history.scenes = scenes.entry(game).or_insert_with(|| SharedScenes::new(case)).of_case(case);
        }
        let reading = readings.entry(group).or_insert_with(|| Bearing::new(scenario, record.shared, sources));
        reading.add_case(&record.own);
    })?;
    let bearing: BTreeMap<_, _> = readings.into_iter().map(|(group, it)| (group, Arc::new(it.rules()))).collect();
    for (outcome, group) in outcomes.iter_mut().zip(groups) {
        outcome.history.bearing = bearing.get(&group).cloned().unwrap_or_default();
    }
    Ok(outcomes)
}

/// The rules that a step applied, in the order in which they came.
fn rules_of(record: &StepRecord) -> Vec<Rule> {
    let mut left = record.applied.clone();
    let events = record.exchanges.iter().flat_map(|exchange| &exchange.events);
    let mut rules: Vec<Rule> = events
        .filter_map(|event| if let Happening::Applied(rule) = event.what { left.take(&rule) } else { None })
        .collect();
    rules.extend(left);
    rules
}
