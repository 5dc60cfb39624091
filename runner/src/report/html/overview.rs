//! The first page of the report.

use askama::Template;

use super::{
    address,
    bar::Bar,
    key::{Key, class},
    not_passing::NotPassing,
    printed_pages::PrintedPage,
    scorecards::Scorecards,
};
use crate::{
    input::text::counted,
    report::reviews::ReviewLists,
    run::coverage::{Coverage, Grade},
    sources::{Document, Sources},
};

#[derive(Template)]
#[template(path = "index.html")]
pub struct IndexPage<'a> {
    pub sources: &'a Sources,
    /// The title of the table's rulings.
    pub rulings: Option<&'a str>,
    pub coverage: &'a Coverage,
    pub reviews: &'a ReviewLists<'a>,
    pub pages: &'a [PrintedPage<'a>],
    pub not_passing: &'a NotPassing,
    pub scorecards: Scorecards<'a>,
    /// Whether the games shown are those of our engine, as the guide of another.
    pub is_guided: bool,
}

impl IndexPage<'_> {
    fn pages_of(&self, document: &Document) -> Vec<&PrintedPage<'_>> {
        self.pages.iter().filter(|printed| printed.page.doc == document.id).collect()
    }

    /// How many rules have each grade as their best. A disputed source is never a rule's best.
    fn best_grades(&self) -> impl Iterator<Item = (Grade, usize)> {
        let count = |grade| self.sources.clauses().filter(|clause| Grade::best(clause) == grade).count();
        Grade::ALL.into_iter().filter(|&grade| grade != Grade::Disputed).map(move |grade| (grade, count(grade)))
    }
}
