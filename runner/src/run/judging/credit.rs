//! What a case earns another engine: the counts of its checks, and the rules that those which were made bear out.

use dune_engine::{Rule, Set};

use super::evidence::Evidence;
use crate::{
    run::{
        bearing::{Bearing, paths},
        guided::{CheckId, CheckResult, PROMISE_RULES},
        outcome::{Aspect, Assessment, CaseOutcome, CaseSteps, CaseVerdict, Fault, StepRecord, Unchecked},
        protocol::Support,
    },
    scenario::{Expected, Scenario, ScriptStep, StepKind},
    sources::Sources,
};

/// Counts the case's checks. A case that would pass with nothing checked that is its own is made a skipped one.
/// `record` is of our engine's play.
pub fn assess(
    scenario: &Scenario,
    outcome: &mut CaseOutcome,
    evidence: &Evidence,
    record: &CaseSteps<StepRecord>,
    support: &Support,
    sources: &Sources,
) -> Assessment {
    let mut assessment = Assessment::default();
    if matches!(outcome.verdict, CaseVerdict::Passed) {
        let reading = Reading { scenario, evidence, record, support, sources };
        assessment.borne_out = reading.rules_borne_out();
        assessment.shown = reading.cited(assessment.borne_out);
        let first_own = scenario.inherited.len() + outcome.case.branch.map_or(0, |_| scenario.steps.len());
        if let Some(reason) = reading.why_nothing_is_checked(first_own, assessment.shown) {
            outcome.verdict =
                CaseVerdict::Skipped(format!("nothing that it is about can be checked: {}", reason.words()));
            assessment.earn_nothing();
        }
    }
    let unreached = match outcome.verdict {
        CaseVerdict::Differs { .. } => Unchecked::Ruling,
        CaseVerdict::Passed | CaseVerdict::Skipped(_) => Unchecked::CaseSkipped,
        CaseVerdict::Failed(_) | CaseVerdict::KnownFailure { .. } => Unchecked::AfterAFailure,
    };
    for (index, step) in scenario.script(outcome.case).enumerate().skip(scenario.inherited.len()) {
        for (value, aspect) in aspects(step, evidence).into_iter().enumerate() {
            let counts = assessment.checks.entry(aspect).or_default();
            match (evidence.checks.get(&CheckId { step: index, value }), &outcome.verdict) {
                (Some(&CheckResult::Unchecked(reason)), _) => assessment.count_unchecked(aspect, reason),
                (None, _) | (_, CaseVerdict::Skipped(_)) => assessment.count_unchecked(aspect, unreached),
                // A ruling may open what the script has hidden, which such an engine shows under any ruling.
                (Some(_), _) if aspect == Aspect::Secrecy && !support.habits.secrets => {
                    assessment.count_unchecked(aspect, Unchecked::Secret);
                }
                (Some(CheckResult::Agrees), _) => counts.agree += 1,
                (Some(CheckResult::Differs), _) => counts.differ += 1,
            }
        }
    }
    // No check stands for a legal action, so one that is refused is counted here.
    let refused = evidence
        .failures
        .iter()
        .filter(|it| matches!(it.fault, Fault::Refused { .. } | Fault::NotStopped { .. }))
        .count();
    assessment.checks.entry(Aspect::Legality).or_default().differ += refused;
    assessment
}

/// What each check of the step is about. A value that was hidden where it should be seen is a matter of secrecy too.
fn aspects(step: &ScriptStep, evidence: &Evidence) -> Vec<Aspect> {
    let faults = evidence.failures.iter().filter(|failure| failure.is_at(step)).map(|failure| &failure.fault);
    let differences =
        faults.flat_map(|fault| if let Fault::Differs { differences, .. } = fault { &differences[..] } else { &[] });
    let of_secrecy =
        Vec::from_iter(differences.filter(|it| it.is_of_secrecy()).map(|it| (it.expected.viewer, &it.expected.path)));
    let of_value = |it: &Expected| match it.value.has_hidden() || of_secrecy.contains(&(it.viewer, &it.path)) {
        true => Aspect::Secrecy,
        false => Aspect::Outcomes,
    };
    match &step.kind {
        StepKind::Expect(values) => values.iter().map(of_value).collect(),
        kind if kind.refused_under().is_some() => vec![Aspect::Legality],
        _ => Vec::new(),
    }
}

/// A case in which no check failed.
struct Reading<'a> {
    scenario: &'a Scenario,
    evidence: &'a Evidence,
    record: &'a CaseSteps<StepRecord>,
    support: &'a Support,
    sources: &'a Sources,
}

impl Reading<'_> {
    /// The first reason for which a check from step `first_own` on was not made, if none of them was made, or if those that
    /// were made bear out none of the rules that the whole case would.
    fn why_nothing_is_checked(&self, first_own: usize, shown: Set<Rule>) -> Option<Unchecked> {
        let own = || self.evidence.checks.range(CheckId { step: first_own, value: 0 }..).map(|(_, result)| *result);
        let reason =
            own().find_map(|result| if let CheckResult::Unchecked(reason) = result { Some(reason) } else { None })?;
        let misses_its_point =
            || shown.is_empty() && !self.cited(self.that_bear(self.record.iter().cloned())).is_empty();
        (!own().any(|result| result == CheckResult::Agrees) || misses_its_point()).then_some(reason)
    }

    /// The rules that bear on a check that was made, and that the engine does not leave to its players.
    fn rules_borne_out(&self) -> Set<Rule> {
        let habits = &self.support.habits;
        let as_checked = self.record.iter().enumerate().map(|(index, record)| self.as_checked(index, record));
        let is_of_secrecy = |rule: &Rule| {
            self.sources.decides(rule.id()).is_some_and(|it| !it.sight.is_empty() && it.values.is_empty())
        };
        let is_its_own = |rule: &Rule| {
            (habits.secrets || !is_of_secrecy(rule)) && (habits.promises || !PROMISE_RULES.contains(rule))
        };
        self.that_bear(as_checked).iter().filter(is_its_own).collect()
    }

    fn that_bear(&self, records: impl Iterator<Item = StepRecord>) -> Set<Rule> {
        Bearing::new(self.scenario, records.collect(), self.sources).rules().into_iter().collect()
    }

    fn cited(&self, rules: Set<Rule>) -> Set<Rule> {
        self.scenario.cited_rules().filter(|&rule| rules.contains(rule)).collect()
    }

    /// A record without the checks that were not made. The first is of the start, and the others of the steps.
    fn as_checked(&self, index: usize, record: &StepRecord) -> StepRecord {
        let was_made = |value| {
            self.evidence.checks.get(&CheckId { step: index.wrapping_sub(1), value }) == Some(&CheckResult::Agrees)
        };
        let mut record = record.clone();
        match record.step.as_mut().map(|step| &mut step.kind) {
            Some(kind) if kind.refused_under().is_some() && !was_made(0) => record.exchanges.clear(),
            Some(StepKind::Expect(values)) if !(0..values.len()).all(was_made) => {
                *values =
                    values.iter().enumerate().filter(|&(value, _)| was_made(value)).map(|(_, it)| it.clone()).collect();
                let subjects = Vec::from_iter(values.iter().flat_map(|it| paths::subjects(&it.path)));
                let decides = |rule: &Rule| {
                    self.sources.decides(rule.id()).into_iter().flat_map(|it| it.sight.iter().chain(&it.values))
                };
                record.applied_by_views.retain(|rule| decides(rule).any(|subject| subjects.contains(subject)));
            }
            _ => {}
        }
        record
    }
}
