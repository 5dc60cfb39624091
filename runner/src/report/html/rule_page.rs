//! A rule's page.

use askama::Template;
use dune_engine::Rule;

use super::{address, overview::class};
use crate::{
    input::text::{counted, printable},
    run::coverage::{Coverage, Grade},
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
}

impl RulePage<'_> {
    fn document_title<'s>(&'s self, id: &'s str) -> &'s str {
        self.sources.document(id).map_or(id, |document| &document.title)
    }

    fn published(&self, source: &Source) -> Option<(String, String)> {
        address::published(self.sources.document(&source.doc).ok()?, source.page.filter(|_| !source.disputed))
    }

    /// The address of the list of all rules on this source's printed page.
    fn neighbours(&self, source: &Source) -> Option<String> {
        let number = source.page.filter(|_| !source.disputed && self.sources.document(&source.doc).is_ok())?;
        Some(address::page(&Page { doc: source.doc.clone(), number: Some(number) }))
    }

    fn engine_lines(&self) -> &'static [(&'static str, u32)] {
        self.clause.id.parse().map(Rule::source_lines).unwrap_or_default()
    }
}
