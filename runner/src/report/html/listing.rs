//! The lists of rules: a topic's, and a printed page's.

use askama::Template;

use super::{
    address,
    bar::Bar,
    key::{Key, Term, class},
    printed_pages::PrintedPage,
};
use crate::{
    input::text::counted,
    run::coverage::Coverage,
    sources::{Clause, Sources, Topic},
};

#[derive(Template)]
#[template(path = "listing.html")]
pub struct ListingPage<'a> {
    kicker: &'a str,
    title: String,
    published: Option<(String, String)>,
    clauses: Vec<&'a Clause>,
    /// The rules that are known only to a range that has this printed page.
    in_range: &'a [&'a Clause],
    coverage: &'a Coverage,
}

/// Rules in rows, each with its standing, its words and its pages. The page must give their [`Key::of_rules`].
#[derive(Template)]
#[template(path = "rule_rows.html")]
pub struct RuleRows<'a> {
    clauses: &'a [&'a Clause],
    coverage: &'a Coverage,
    /// A tag that each row has beside its pages.
    mark: Option<Term>,
}

impl<'a> RuleRows<'a> {
    pub fn new(clauses: &'a [&'a Clause], coverage: &'a Coverage) -> Self {
        RuleRows { clauses, coverage, mark: None }
    }
}

impl askama::filters::HtmlSafe for RuleRows<'_> {}

impl<'a> ListingPage<'a> {
    pub fn of_topic(topic: &'a Topic, coverage: &'a Coverage) -> Self {
        let (title, clauses) = (topic.title.clone(), topic.rules.iter().collect());
        ListingPage { kicker: "Topic", title, published: None, clauses, in_range: &[], coverage }
    }

    pub fn of_page(printed: &'a PrintedPage, sources: &'a Sources, coverage: &'a Coverage) -> Self {
        let PrintedPage { page, known, in_range } = printed;
        let document = sources.document(&page.doc).ok();
        ListingPage {
            kicker: document.map_or("", |document| &document.title),
            title: if page.number.is_some() { page.to_string() } else { format!("{page}, no page known") },
            published: document.and_then(|document| address::published(document, page.number)),
            clauses: known.clone(),
            in_range,
            coverage,
        }
    }

    fn key(&self) -> Key {
        Key::of_rules(self.coverage, self.clauses.iter().chain(self.in_range).copied())
    }

    fn rows_in_range(&self) -> RuleRows<'_> {
        RuleRows { mark: Some(Term::RangeOnly), ..RuleRows::new(self.in_range, self.coverage) }
    }
}
