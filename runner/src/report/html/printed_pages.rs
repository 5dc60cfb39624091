//! The rules that may be on each printed page: the same that `trace` finds there.

use std::collections::{BTreeMap, BTreeSet};

use super::key::Term;
use crate::{
    input::text::joined,
    run::coverage::{Grade, by_page},
    sources::{Clause, Page, PageRange, Source, Sources},
};

/// A range of more pages than this is taken for a slip, and gets no list for each. Its rule is still on the lists that
/// those pages have otherwise.
const WIDEST_RANGE: u16 = 100;

/// A page of a document or, without a number, the document's rules that have no known page.
pub struct PrintedPage<'a> {
    pub page: Page,
    /// The rules that a source places on this very page.
    pub known: Vec<&'a Clause>,
    /// The others that a source places in a range that has this page.
    pub in_range: Vec<&'a Clause>,
}

/// The pages that get a list because of this source: its page, or each of its range.
pub fn numbers_of(source: &Source) -> impl Iterator<Item = u16> + use<> {
    let range = source.range().filter(|&[first, last]| last.saturating_sub(first) < WIDEST_RANGE);
    range.into_iter().flat_map(|[first, last]| first..=last)
}

/// Every page on which a rule may be, in the order of the documents. After a document's pages come its rules without one.
pub fn printed_pages(sources: &Sources) -> Vec<PrintedPage<'_>> {
    let mut known = BTreeMap::from_iter(by_page(sources));
    let mut pages = Vec::new();
    for document in sources.documents() {
        let cited = sources.clauses().flat_map(Clause::citable).filter(|source| source.doc == document.id);
        let numbers: BTreeSet<u16> = cited.flat_map(numbers_of).collect();
        for number in numbers.into_iter().map(Some).chain([None]) {
            let page = Page { doc: document.id.clone(), number };
            let in_range = number.map(|number| only_in_range(sources, &page, number)).unwrap_or_default();
            pages.push(PrintedPage { known: known.remove(&page).unwrap_or_default(), in_range, page });
        }
    }
    pages.retain(|printed| !printed.known.is_empty() || !printed.in_range.is_empty());
    pages
}

fn only_in_range<'a>(sources: &'a Sources, page: &Page, number: u16) -> Vec<&'a Clause> {
    let asked = PageRange { doc: page.doc.clone(), range: Some([number; 2]) };
    sources.clauses().filter(|clause| clause.may_be_on(&asked) && grade_on(page, clause).is_none()).collect()
}

/// The grade with which a rule is placed on a numbered page.
fn grade_on(page: &Page, clause: &Clause) -> Option<Grade> {
    page.number?;
    clause.citable().filter(|source| source.doc == page.doc && source.page == page.number).map(Grade::of).min()
}

impl PrintedPage<'_> {
    /// How well it is known that its rules are there: `3 reported, 5 inferred, 2 range only`.
    pub fn evidence(&self) -> String {
        let graded = |grade| self.known.iter().filter(|clause| grade_on(&self.page, clause) == Some(grade)).count();
        let grades = Grade::ALL.into_iter().map(|grade| (Term::Grade(grade), graded(grade)));
        let counts = grades.chain([(Term::RangeOnly, self.in_range.len())]).filter(|&(_, count)| count > 0);
        joined(counts.map(|(term, count)| format!("{count} {}", term.words()).replace(' ', "\u{a0}")), ", ")
    }
}
