//! The overview's section on other engines, whose scorecards stand side by side.

use askama::Template;

use super::{
    address,
    key::{Key, Term},
    not_passing::NotPassing,
};
use crate::{
    input::text::counted,
    report::scorecard::{Entry, RuleScore, Scorecard, Standing},
    run::outcome::Aspect,
    sources::{Clause, Sources, Topic},
};

#[derive(Template)]
#[template(path = "scorecards.html")]
pub struct Scorecards<'a> {
    pub sources: &'a Sources,
    pub cards: &'a [Scorecard],
    /// Whether the first is of this run, so that its cases have pages.
    pub has_own: bool,
    pub not_passing: &'a NotPassing,
}

impl askama::filters::HtmlSafe for Scorecards<'_> {}

impl Scorecards<'_> {
    /// The rules of a topic that any scorecard has.
    fn scored<'t>(&self, topic: &'t Topic) -> Vec<&'t Clause> {
        topic.rules.iter().filter(|clause| self.cards.iter().any(|card| card.rules.contains_key(&clause.id))).collect()
    }

    /// A scorecard of another release may lack a rule, which it then has not checked.
    fn score(&self, card: &Scorecard, clause: &Clause) -> RuleScore {
        card.rules.get(&clause.id).copied().unwrap_or_default()
    }

    /// Each standing that some of these rules have, with how many.
    fn standings(&self, card: &Scorecard, clauses: &[&Clause]) -> Vec<(Standing, usize)> {
        let count = |standing| clauses.iter().filter(|clause| self.score(card, clause).standing == standing).count();
        Standing::ALL.into_iter().map(|standing| (standing, count(standing))).filter(|&(_, count)| count > 0).collect()
    }

    /// The class that colours a standing.
    fn tone(&self, standing: &Standing) -> String {
        Term::Score(*standing).class()
    }

    /// The standings, and the grades of the pages that the entries give.
    fn key(&self) -> Key {
        let entries = self.cards.iter().flat_map(|card| &card.entries);
        let clauses = entries.filter_map(|entry| self.sources.clause(entry.rule.as_deref()?));
        Standing::ALL.into_iter().map(Term::Score).chain(clauses.flat_map(Term::grades_of)).collect()
    }

    fn rule_page(&self, entry: &Entry) -> Option<String> {
        entry.rule.as_deref().and_then(|rule| self.sources.clause(rule)).map(|clause| address::rule(&clause.id))
    }

    /// The address of the entry's shortest case, which opens at its failure.
    fn case_page(&self, entry: &Entry) -> Option<&str> {
        self.not_passing.address_of(&entry.shortest.case)
    }
}
