//! Which of the rules that a case applied bear on something that it checks.
//!
//! A case is read from its last step back to its first. A rule bears if it decides something that is checked at that
//! point or later. The values that it reads then count as checked too, so the rules that decided those bear as well.
//! So do the values read by a rule that had its occasion and did not apply: what kept it from applying bears too.

mod battles;
mod checked;
mod paths;

use std::{collections::BTreeSet, sync::Arc};

use battles::Battles;
use checked::Checked;
use dune_engine::{Faction, Happening, Rule, Verb};

use super::outcome::{CaseHistory, Exchange, ExchangeKind, StepRecord};
use crate::{
    scenario::{Citation, Scenario, StepKind},
    sources::{Occasion, Sources},
};

/// The decorative citations of a file: those of a rule that some of these cases applied, and on which nothing that
/// they check could depend. The cases must have been recorded with their events.
pub fn decorative<'a, 'h>(
    scenario: &'a Scenario,
    cases: impl IntoIterator<Item = &'h CaseHistory>,
    sources: &Sources,
) -> Vec<&'a Citation> {
    let (mut applied, mut bearing) = (BTreeSet::<Rule>::new(), BTreeSet::new());
    for history in cases {
        applied.extend(&history.applied);
        bearing.append(&mut bearing_rules(scenario, history, sources));
    }
    let is_decorative = |rule| applied.contains(&rule) && !bearing.contains(&rule);
    scenario.cites.iter().filter(|cite| cite.rule.rule().is_some_and(is_decorative)).collect()
}

/// The rules applied in a case's own steps on which one of its own checks could depend.
fn bearing_rules(scenario: &Scenario, history: &CaseHistory, sources: &Sources) -> BTreeSet<Rule> {
    let is_own = |record: &&Arc<StepRecord>| match &record.step {
        Some(step) => Arc::ptr_eq(&step.file, &scenario.file),
        None => !scenario.is_continuation(),
    };
    let own = || history.record.iter().filter(is_own);
    let all = || history.record.iter().flat_map(|record| &record.exchanges);
    let mut reading = Reading {
        sources,
        battles: Battles::among(all()),
        actions_played: all().filter(|exchange| is_scripted(exchange)).count(),
        earlier: own().flat_map(|record| &record.exchanges).collect(),
        checked: Checked::default(),
        bearing: BTreeSet::new(),
    };
    own().rev().for_each(|record| reading.step(record));
    reading.bearing
}

fn is_scripted(exchange: &Exchange) -> bool {
    matches!(exchange.what, ExchangeKind::Acted(..))
}

/// A case that is being read backwards.
struct Reading<'a> {
    sources: &'a Sources,
    battles: Battles,
    /// How many actions the script had played at the point being read, in inherited steps too.
    actions_played: usize,
    /// The exchanges that have yet to be read.
    earlier: Vec<&'a Exchange>,
    checked: Checked,
    bearing: BTreeSet<Rule>,
}

impl Reading<'_> {
    fn step(&mut self, record: &StepRecord) {
        match record.step.as_ref().map(|step| &step.kind) {
            Some(StepKind::Expect(expected)) => {
                // What went by in the copy that it read can bear on no later step.
                let later = std::mem::take(&mut self.checked);
                for expected in expected.iter() {
                    self.checked.add_expected(expected, record.after, &self.battles, self.sources);
                }
                self.bearing.extend(&record.applied_by_views);
                self.exchanges(&record.exchanges);
                return self.checked.add_all(later);
            }
            Some(StepKind::Until(until)) => self.checked.add_until(until, record.after),
            Some(StepKind::Skip(window)) => self.checked.add_window(*window),
            Some(StepKind::Act { .. } | StepKind::Refused { .. }) | None => {}
        }
        self.exchanges(&record.exchanges);
    }

    fn exchanges(&mut self, exchanges: &[Exchange]) {
        for exchange in exchanges.iter().rev() {
            if let Some((faction, verb)) = self.action_in_hand() {
                self.checked.add_action(faction, verb);
            }
            self.earlier.pop();
            self.rules_of(exchange);
            self.actions_played -= usize::from(is_scripted(exchange));
            if let ExchangeKind::Refused(faction, _, refusal) = &exchange.what {
                self.bearing.extend(&refusal.rules);
                for rule in refusal.rules.iter().filter_map(|rule| self.sources.decides(rule.id())) {
                    self.checked.add_grounds(rule, Some(*faction));
                }
            }
            if let ExchangeKind::Acted(faction, action) | ExchangeKind::Refused(faction, action, _) = &exchange.what {
                self.checked.add_needs(*faction, action.verb(), self.sources);
                if !action.is_any_time() {
                    self.checked.add_arrival(exchange.at);
                }
            }
        }
    }

    /// The scripted action to which the next exchange to be read belongs. The windows that go by after an action belong
    /// to it, since the rules that allow it are recorded only when it takes effect.
    fn action_in_hand(&self) -> Option<(Faction, Verb)> {
        let (present, before) = self.earlier.split_last()?;
        let mut played = std::iter::once(present).chain(before.iter().rev().filter(|exchange| !exchange.on_copy));
        match &played.find(|exchange| !matches!(exchange.what, ExchangeKind::WentBy))?.what {
            ExchangeKind::Acted(faction, action) | ExchangeKind::Refused(faction, action, _) => {
                Some((*faction, action.verb()))
            }
            _ => None,
        }
    }

    /// Judges the rules of one exchange. They need not be recorded in the order in which they feed each other, so they
    /// are gone through until none adds a value.
    fn rules_of(&mut self, exchange: &Exchange) {
        let sources = self.sources;
        let occasions = sources.occasions().filter(|occasion| self.comes_in(occasion, exchange));
        let possible: Vec<_> =
            occasions.flat_map(|it| &it.rules).filter_map(|rule| sources.decides(rule.id())).collect();
        loop {
            let known = self.checked.value_count();
            for event in &exchange.events {
                if let Happening::Applied(rule) = event.what {
                    self.rule(rule);
                }
            }
            for rule in &possible {
                for concerned in self.checked.decided_by(rule) {
                    self.checked.add_grounds(rule, concerned);
                }
            }
            if self.checked.value_count() == known {
                return;
            }
        }
    }

    fn comes_in(&self, occasion: &Occasion, exchange: &Exchange) -> bool {
        let is_applied = |&rule: &Rule| exchange.events.iter().any(|event| event.what == Happening::Applied(rule));
        occasion.phase.is_none_or(|phase| phase == exchange.at.phase)
            && (!occasion.after_action || self.actions_played > 0)
            && (occasion.with.is_empty() || occasion.with.iter().any(is_applied))
    }

    /// A rule of which the sources do not say what it decides is given the benefit of the doubt.
    fn rule(&mut self, rule: Rule) {
        let Some(decides) = self.sources.decides(rule.id()) else {
            self.bearing.insert(rule);
            return;
        };
        for concerned in self.checked.decided_by(decides) {
            self.bearing.insert(rule);
            self.checked.add_grounds(decides, concerned);
        }
    }
}
