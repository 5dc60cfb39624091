//! Links to single cases, for the pages that list them.

use std::sync::Arc;

use askama::Template;
use dune_engine::Question;

use super::address;
use crate::{
    input::text::printable,
    run::outcome::CaseOutcome,
    scenario::{Case, Scenario},
};

/// A list of more cases than this is folded.
pub const MOST_UNFOLDED: usize = 30;

/// One case on a scenario's page.
#[derive(Clone)]
pub struct CaseLink {
    page: Arc<ScenarioPage>,
    /// Its place among the cases of that page, from 1.
    number: usize,
    /// What tells it from the other cases of its file. None if there are no others.
    name: Option<String>,
}

struct ScenarioPage {
    address: String,
    title: String,
}

/// A scenario's title, with a link to each of some of its cases.
#[derive(Template)]
#[template(path = "case_links.html")]
pub struct CaseLinks<'a> {
    /// At least one, and all of one file.
    cases: &'a [CaseLink],
    /// The way from the page that has the links to the report's root.
    root: &'static str,
    /// The open question at which each case is to open.
    question: Option<Question>,
}

impl CaseLink {
    /// Each case of a file, with the link to it.
    pub fn each<'a>(
        scenario: &'a Scenario,
        cases: &'a [CaseOutcome],
    ) -> impl Iterator<Item = (&'a CaseOutcome, CaseLink)> {
        let (address, title) = (address::scenario(&scenario.file.path), printable(&scenario.title).into_owned());
        let page = Arc::new(ScenarioPage { address, title });
        let link = move |(outcome, number): (&'a CaseOutcome, usize)| {
            (outcome, CaseLink { page: page.clone(), number, name: name(scenario, outcome.case) })
        };
        cases.iter().zip(1..).map(link)
    }

    /// Its address from the report's root.
    pub fn address(&self) -> String {
        format!("{}#case={}", self.page.address, self.number)
    }

    /// The same, opened at the step that rests on this question if one is given.
    pub fn address_at(&self, question: Option<Question>) -> String {
        self.address() + &question.map(|question| format!("&question={question}")).unwrap_or_default()
    }
}

fn name(scenario: &Scenario, case: Case) -> Option<String> {
    let game = (scenario.opening.games.len() > 1).then(|| case.game.name());
    match (scenario.branch(case).map(|branch| printable(&branch.name)), game) {
        (Some(branch), Some(game)) => Some(format!("{branch} ({game})")),
        (Some(branch), None) => Some(branch.into_owned()),
        (None, game) => game.map(|game| format!("{game} game")),
    }
}

impl<'a> CaseLinks<'a> {
    /// Links from the overview to cases of one file.
    pub fn from_overview(cases: &'a [CaseLink]) -> Self {
        CaseLinks { cases, root: "", question: None }
    }

    /// Links from a question's page, file by file. A user's own question has no step to open at.
    pub fn from_question(cases: &'a [CaseLink], question: Option<Question>) -> impl Iterator<Item = Self> {
        let files = cases.chunk_by(|one, other| Arc::ptr_eq(&one.page, &other.page));
        files.map(move |cases| CaseLinks { cases, root: "../", question })
    }

    fn title(&self) -> &str {
        self.cases.first().map_or("", |case| &case.page.title)
    }

    fn only_case(&self) -> Option<&CaseLink> {
        self.cases.first().filter(|_| self.cases.len() == 1)
    }

    fn href(&self, case: &CaseLink) -> String {
        format!("{}{}", self.root, case.address_at(self.question))
    }
}

impl askama::filters::HtmlSafe for CaseLinks<'_> {}
