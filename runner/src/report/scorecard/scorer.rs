//! Adds up a run's outcomes into a scorecard.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    card::{CaseCounts, Reason, RuleScore, Scorecard, Standing, TopicScore},
    entries::{self, Noted, Passes},
};
use crate::{
    input::text::printable,
    run::outcome::{Aspect, Assessment, CaseOutcome, CaseVerdict, CheckCounts, FileOutcome},
    scenario::{Scenario, write},
    sources::{Clause, Sources},
};

pub struct Scorer<'a> {
    sources: &'a Sources,
    cases: CaseCounts,
    checks: BTreeMap<Aspect, CheckCounts>,
    not_checked: BTreeMap<String, usize>,
    skipped: BTreeMap<String, usize>,
    failures: Vec<Noted>,
    rules: BTreeMap<String, RuleScore>,
    passes: Passes,
}

impl<'a> Scorer<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Scorer {
            sources,
            cases: CaseCounts::default(),
            checks: Aspect::ALL.into_iter().map(|aspect| (aspect, CheckCounts::default())).collect(),
            not_checked: BTreeMap::new(),
            skipped: BTreeMap::new(),
            failures: Vec::new(),
            rules: BTreeMap::new(),
            passes: Passes::default(),
        }
    }

    pub fn add(&mut self, outcome: &FileOutcome) {
        let FileOutcome::Played { scenario, cases } = outcome else { return };
        for case in cases {
            case.assessment.iter().for_each(|assessment| self.add_case(scenario, case, assessment));
        }
    }

    fn add_case(&mut self, scenario: &Scenario, outcome: &CaseOutcome, assessment: &Assessment) {
        assessment.checks.iter().for_each(|(&aspect, &counts)| *self.checks.entry(aspect).or_default() += counts);
        for (reason, count) in &assessment.unchecked {
            *self.not_checked.entry(reason.words().into()).or_default() += count;
        }
        assessment.shown.iter().for_each(|rule| self.rules.entry(rule.to_string()).or_default().agree += 1);
        assessment.borne_out.iter().for_each(|rule| *self.passes.of_rule.entry(rule).or_default() += 1);
        let is_known = matches!(outcome.verdict, CaseVerdict::KnownFailure { .. });
        self.failures.extend(assessment.findings.iter().map(|it| Noted::of(scenario, outcome.case, it, is_known)));
        match &outcome.verdict {
            _ if !assessment.findings.is_empty() => self.cases.failed += 1,
            CaseVerdict::Skipped(why) => {
                self.cases.skipped += 1;
                *self.skipped.entry(printable(why).into_owned()).or_default() += 1;
            }
            CaseVerdict::Differs { causes, .. } => {
                self.cases.differs += 1;
                // Where a case chooses another option and the engine plays our default, the engine does not differ from us.
                let own = || causes.keys().filter(|it| it.question().default_in(outcome.case.game) != Some(**it));
                let is_ruled_on = |rule: &&String| own().any(|it| self.sources.bears_on(it.question(), rule));
                for rule in scenario.cites.iter().map(|cite| &cite.rule.0).filter(is_ruled_on) {
                    self.rules.entry(rule.clone()).or_default().differ_by_a_ruling += 1;
                }
            }
            // A case that fails without a finding has passed, though it is listed as a known failure.
            CaseVerdict::Passed | CaseVerdict::Failed(_) | CaseVerdict::KnownFailure { .. } => {
                self.cases.passed += 1;
                let played = scenario.script(outcome.case).filter(|step| step.kind.acts());
                let played = played.filter_map(|step| Some(write::action(&step.kind.action()?.1)));
                BTreeSet::from_iter(played)
                    .into_iter()
                    .for_each(|it| *self.passes.of_action.entry(it).or_default() += 1);
                self.cases.passed_in_part += usize::from(!assessment.unchecked.is_empty());
            }
        }
    }

    pub fn finish(mut self, engine: &str, rulings: Option<&str>) -> Scorecard {
        let entries = entries::ranked(self.failures, &self.passes, self.sources);
        for (rule, cases) in entries.iter().filter_map(|entry| Some((entry.rule.clone()?, entry.cases.len()))) {
            self.rules.entry(rule).or_default().differ += cases;
        }
        let (mut rules, mut topics) = (BTreeMap::new(), Vec::new());
        for (_, topic) in self.sources.topics() {
            let mut standings: BTreeMap<_, _> = Standing::ALL.into_iter().map(|standing| (standing, 0)).collect();
            for Clause { id, .. } in topic.rules.iter().filter(|it| it.is_enforced() && it.needs.is_none()) {
                let score = self.rules.get(id).copied().unwrap_or_default().settled();
                *standings.entry(score.standing).or_default() += 1;
                rules.insert(id.clone(), score);
            }
            topics.push(TopicScore { topic: printable(&topic.title).into_owned(), rules: standings });
        }
        Scorecard {
            engine: printable(engine).into_owned(),
            rulings: rulings.map(str::to_owned),
            cases: self.cases,
            checks: self.checks,
            not_checked: commonest_first(self.not_checked),
            skipped: commonest_first(self.skipped),
            entries,
            topics,
            rules,
        }
    }
}

fn commonest_first(counts: BTreeMap<String, usize>) -> Vec<Reason> {
    let mut reasons = Vec::from_iter(counts.into_iter().map(|(why, count)| Reason { why, count }));
    reasons.sort_by_key(|reason| Reverse(reason.count));
    reasons
}
