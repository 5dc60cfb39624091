//! Which of the rules that a case applied bear on something that it checks.
//!
//! A case is read from its last step back to its first. A rule bears if it decides something that is checked at that
//! point or later. The values that it reads then count as checked too, so the rules that decided those bear as well.
//! So do the values read by a rule that had its occasion and did not apply: what kept it from applying bears too.
//!
//! Each check leads back to its own rules, whatever else is checked. So the steps that branches share are read once, for
//! all that any of the branches checks.

mod battles;
mod checked;
pub mod paths;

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
/// they check could depend. The cases must have been [digested](super::digest).
pub fn decorative<'a, 'h>(
    scenario: &'a Scenario,
    cases: impl IntoIterator<Item = &'h CaseHistory>,
) -> Vec<&'a Citation> {
    let (mut applied, mut bearing) = (BTreeSet::<Rule>::new(), BTreeSet::<Rule>::new());
    for history in cases {
        applied.extend(&history.applied);
        bearing.extend(history.bearing.iter());
    }
    let is_decorative = |rule| applied.contains(&rule) && !bearing.contains(&rule);
    scenario.cites.iter().filter(|cite| cite.rule.rule().is_some_and(is_decorative)).collect()
}

/// Finds the rules that bear in any of some cases of one game.
pub struct Bearing<'a> {
    shared: Arc<[StepRecord]>,
    /// How many of the shared records `from` brings. Their rules do not count.
    inherited: usize,
    /// What leads up to the file's own steps, and to the branches.
    before_own: Lead,
    before_branches: Lead,
    shared_battles: Battles,
    /// The reading of the shared steps, which begins with all that the branches check.
    reading: Reading<'a>,
}

impl<'a> Bearing<'a> {
    pub fn new(scenario: &Scenario, shared: Arc<[StepRecord]>, sources: &'a Sources) -> Self {
        let inherited = if scenario.is_continuation() { shared.len().min(1 + scenario.inherited.len()) } else { 0 };
        let (earlier, own) = shared.split_at(inherited);
        let before_own = Lead { action: None, ..exchanges(earlier).fold(Lead::default(), Lead::after) };
        let before_branches = exchanges(own).fold(before_own, Lead::after);
        let mut shared_battles = Battles::default();
        exchanges(&shared).for_each(|exchange| shared_battles.add(exchange));
        let reading = Reading::new(sources, shared_battles.clone());
        Bearing { shared, inherited, before_own, before_branches, shared_battles, reading }
    }

    /// Adds a case, by the record of its steps after the shared ones.
    pub fn add_case(&mut self, own: &[StepRecord]) {
        let mut branch = Reading::new(self.reading.sources, self.shared_battles.clone());
        exchanges(own).for_each(|exchange| branch.battles.add(exchange));
        branch.steps(own, self.before_branches);
        self.reading.battles.add_all(branch.battles);
        self.reading.checked.add_all(branch.checked);
        self.reading.bearing.extend(branch.bearing);
    }

    /// The rules applied in a case's own file on which one of its checks there could depend.
    pub fn rules(mut self) -> BTreeSet<Rule> {
        self.reading.steps(&self.shared[self.inherited..], self.before_own);
        self.reading.bearing
    }
}

fn exchanges(records: &[StepRecord]) -> impl Iterator<Item = &Exchange> {
    records.iter().flat_map(|record| &record.exchanges)
}

/// What has led up to a point of a case.
#[derive(Clone, Copy, Default)]
struct Lead {
    /// The scripted action in hand. The windows that go by after an action belong to it, since the rules that allow it
    /// are recorded only when it takes effect.
    action: Option<(Faction, Verb)>,
    /// Whether the script has played an action, in inherited steps too.
    has_acted: bool,
}

impl Lead {
    /// The lead within an exchange.
    fn during(self, exchange: &Exchange) -> Lead {
        let action = match &exchange.what {
            ExchangeKind::WentBy => self.action,
            ExchangeKind::Acted(faction, action) | ExchangeKind::Refused(faction, action, _) => {
                Some((*faction, action.verb()))
            }
            ExchangeKind::Started | ExchangeKind::Idled(..) => None,
        };
        Lead { action, has_acted: self.has_acted || matches!(exchange.what, ExchangeKind::Acted(..)) }
    }

    /// The lead once an exchange is over. An action on a copy is then no longer in hand.
    fn after(self, exchange: &Exchange) -> Lead {
        let during = self.during(exchange);
        if exchange.on_copy { Lead { action: self.action, ..during } } else { during }
    }
}

/// Steps that are being read backwards.
struct Reading<'a> {
    sources: &'a Sources,
    battles: Battles,
    /// The lead within each exchange that has yet to be read.
    leads: Vec<Lead>,
    checked: Checked,
    bearing: BTreeSet<Rule>,
}

impl<'a> Reading<'a> {
    fn new(sources: &'a Sources, battles: Battles) -> Self {
        Reading { sources, battles, leads: Vec::new(), checked: Checked::default(), bearing: BTreeSet::new() }
    }

    fn steps(&mut self, records: &[StepRecord], mut lead: Lead) {
        for exchange in exchanges(records) {
            self.leads.push(lead.during(exchange));
            lead = lead.after(exchange);
        }
        records.iter().rev().for_each(|record| self.step(record));
    }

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
            Some(StepKind::Act { .. } | StepKind::Refused { .. } | StepKind::Fight { .. }) | None => {}
        }
        self.exchanges(&record.exchanges);
    }

    fn exchanges(&mut self, exchanges: &[Exchange]) {
        for exchange in exchanges.iter().rev() {
            let lead = self.leads.pop().unwrap_or_default();
            if let Some((faction, verb)) = lead.action {
                self.checked.add_action(faction, verb);
            }
            self.rules_of(exchange, lead);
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

    /// Judges the rules of one exchange. They need not be recorded in the order in which they feed each other, so they
    /// are gone through until none adds a value.
    fn rules_of(&mut self, exchange: &Exchange, lead: Lead) {
        let sources = self.sources;
        let occasions = sources.occasions().filter(|occasion| Self::comes_in(occasion, exchange, lead));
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

    fn comes_in(occasion: &Occasion, exchange: &Exchange, lead: Lead) -> bool {
        let is_applied = |&rule: &Rule| exchange.events.iter().any(|event| event.what == Happening::Applied(rule));
        occasion.phase.is_none_or(|phase| phase == exchange.at.phase)
            && (!occasion.after_action || lead.has_acted)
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
