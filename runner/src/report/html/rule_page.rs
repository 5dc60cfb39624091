//! A rule's page.

use askama::Template;
use dune_engine::Rule;

use super::{
    address,
    key::{Key, Term, class},
    printed_pages::numbers_of,
    questions::Questions,
};
use crate::{
    input::text::{counted, printable},
    run::coverage::{Coverage, Grade, RuleStatus},
    sources::{Clause, Page, Source, Sources, Topic},
};

/// At most this many files are listed as applying the rule in passing, since some rules apply in every game.
const MOST_IN_PASSING: usize = 3;

#[derive(Template)]
#[template(path = "rule.html")]
pub struct RulePage<'a> {
    pub clause: &'a Clause,
    pub topic: &'a Topic,
    /// The topic's address.
    pub home: &'a str,
    pub sources: &'a Sources,
    pub coverage: &'a Coverage,
    pub questions: &'a Questions<'a>,
}

impl RulePage<'_> {
    fn document_title<'s>(&'s self, id: &'s str) -> &'s str {
        self.sources.document(id).map_or(id, |document| &document.title)
    }

    fn published(&self, source: &Source) -> Option<(String, String)> {
        address::published(self.sources.document(&source.doc).ok()?, source.page.filter(|_| !source.disputed))
    }

    /// Each printed page on which this source may be, with the address of the list of its rules.
    fn neighbours(&self, source: &Source) -> Vec<(u16, String)> {
        let has_lists = !source.disputed && self.sources.document(&source.doc).is_ok();
        let list = |number| (number, address::page(&Page { doc: source.doc.clone(), number: Some(number) }));
        numbers_of(source).filter(|_| has_lists).map(list).collect()
    }

    fn grades(&self) -> Key {
        self.clause.sources.iter().map(|source| Term::Grade(Grade::of(source))).collect()
    }

    fn stands_otherwise_somewhere(&self) -> bool {
        let overall = self.coverage.status(self.clause);
        self.coverage.citing(self.clause).any(|(_, status)| status != overall)
    }

    /// How the rule stands in the files that cite it, where that is not the standing that heads the page.
    fn other_standings(&self) -> Key {
        let in_passing = self.coverage.in_passing(self.clause).next().map(|_| RuleStatus::InPassing);
        let standings = self.coverage.citing(self.clause).map(|(_, status)| status).chain(in_passing);
        let overall = self.coverage.status(self.clause);
        standings.filter(|&status| status != overall).map(Term::Status).collect()
    }

    fn engine_lines(&self) -> &'static [(&'static str, u32)] {
        self.clause.id.parse().map(Rule::source_lines).unwrap_or_default()
    }
}
