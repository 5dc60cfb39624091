//! The record of which rules decided what.

use super::Table;
use crate::api::{Audience, Event, Happening};
use crate::rule::{Question, Rule};

/// The events that nobody has taken yet. They are no part of the game's state.
#[derive(Clone, Default, Eq)]
pub(crate) struct Trail(pub Vec<Event>);

/// Room for the events of most actions, so that the list seldom has to grow.
const USUAL_EVENTS: usize = 16;

impl PartialEq for Trail {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Trail {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Trail").finish_non_exhaustive()
    }
}

impl Table {
    pub fn report(&mut self, audience: impl Into<Audience>, what: Happening) {
        if self.trail.0.capacity() == 0 {
            self.trail.0.reserve(USUAL_EVENTS);
        }
        self.trail.0.push(Event { what, audience: audience.into() });
    }

    /// Records that a rule changed or settled the outcome, for all to know.
    pub fn apply(&mut self, rule: Rule) {
        self.apply_for(Audience::Public, rule);
    }

    pub fn apply_all(&mut self, rules: impl IntoIterator<Item = Rule>) {
        for rule in rules {
            self.apply(rule);
        }
    }

    pub fn apply_if(&mut self, decided: bool, rule: Rule) {
        if decided {
            self.apply(rule);
        }
    }

    /// Records a rule for `audience` alone, where its use would tell others a secret. A rule of the other game is left
    /// out, though the open questions that it shares with this one are not.
    pub fn apply_for(&mut self, audience: impl Into<Audience>, rule: Rule) {
        let audience = audience.into();
        if rule.is_recorded_in(self.agreed.mode) {
            self.report(audience, Happening::Applied(rule));
        }
        for question in rule.rests_on() {
            self.report(audience, Happening::Assumed(question));
        }
    }

    /// Records that the outcome rests on the answer to an open question.
    pub fn assume(&mut self, question: Question) {
        self.assume_for(Audience::Public, question);
    }

    pub fn assume_for(&mut self, audience: impl Into<Audience>, question: Question) {
        self.report(audience, Happening::Assumed(question));
    }

    /// Does something, and keeps only the first record of each rule and question that it records.
    pub fn without_repeated_rules(&mut self, act: impl FnOnce(&mut Self)) {
        let start = self.trail.0.len();
        act(self);
        for event in self.trail.0.split_off(start) {
            let is_rule = matches!(event.what, Happening::Applied(_) | Happening::Assumed(_));
            if !(is_rule && self.trail.0[start..].contains(&event)) {
                self.trail.0.push(event);
            }
        }
    }

    pub fn assume_if(&mut self, rests: bool, question: Question) {
        if rests {
            self.assume(question);
        }
    }
}
