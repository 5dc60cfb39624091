//! The HTML report: static pages that work from disk. A scenario's page is written as its outcome comes, and the
//! pages of rules, topics, printed pages and open questions at the end, once the coverage is known.

mod address;
mod bar;
mod case_links;
mod games;
mod key;
mod listing;
mod not_passing;
mod overview;
mod printed_pages;
mod questions;
mod reviews_page;
mod rule_page;
mod scorecards;
mod search_entries;
mod site;

use std::path::Path;

pub use games::GameStore;
use games::Games;
use listing::ListingPage;
use not_passing::NotPassing;
use overview::IndexPage;
use printed_pages::printed_pages;
use questions::Questions;
use reviews_page::ReviewsPage;
use rule_page::RulePage;
use scorecards::Scorecards;
use search_entries::SearchEntries;
use site::Site;

use super::{Reporter, reviews::ReviewLists, scorecard::Scorecard};
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        coverage::Coverage,
        engine::Engine,
        outcome::{FileOutcome, Tally},
        protocol::RemoteEngine,
    },
    scenario::rulings::RulingSet,
    sources::Sources,
};

pub struct Html<'a> {
    sources: &'a Sources,
    site: Site,
    questions: Questions<'a>,
    coverage: Coverage,
    games: Games<'a>,
    entries: SearchEntries,
    not_passing: NotPassing,
    /// This run's, if it is of another engine, then those that stand beside it.
    scorecards: Vec<Scorecard>,
    has_own_scorecard: bool,
    is_guided: bool,
    /// The error from the first page that could not be written.
    problem: Option<Diagnostic>,
}

impl<'a> Html<'a> {
    /// Prepares the report's folder. The outcomes given to this reporter must have their scenes kept in `store`.
    ///
    /// # Errors
    /// The folder cannot be written, or the report would replace files that are not an earlier report's.
    pub fn new(
        folder: &Path,
        table: Option<&RulingSet>,
        sources: &'a Sources,
        engine: Option<&RemoteEngine>,
        beside: Vec<Scorecard>,
        store: &'a GameStore,
    ) -> Result<Self, Diagnostic> {
        let (site, coverage) = (Site::create(folder)?, Coverage::new(engine.is_none_or(Engine::names_rules)));
        Ok(Html {
            sources,
            questions: Questions::new(sources, table),
            site,
            coverage,
            games: Games::new(sources, table, store),
            entries: SearchEntries::default(),
            not_passing: NotPassing::default(),
            scorecards: beside,
            has_own_scorecard: engine.is_some(),
            is_guided: engine.is_some_and(|engine| engine.support().habits.are_declared()),
            problem: None,
        })
    }
}

impl Reporter for Html<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        self.coverage.add(outcome, self.sources);
        self.entries.add(outcome);
        self.not_passing.add(outcome);
        self.questions.add(outcome);
        if let FileOutcome::Played { scenario, cases } = outcome
            && !cases.is_empty()
            && self.problem.is_none()
        {
            let page = self.games.add(scenario, cases);
            self.problem = self.site.write(&address::scenario(&scenario.file.path), page).err();
        }
    }

    fn scorecard(&mut self, scorecard: &Scorecard) {
        self.scorecards.insert(0, scorecard.clone());
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.problem.take().map_or(Ok(()), Err)?;
        let (sources, coverage, site) = (self.sources, &self.coverage, &mut self.site);
        let (questions, not_passing, pages) = (&self.questions, &self.not_passing, &printed_pages(sources));
        for (file, topic) in sources.topics() {
            let home = &address::topic(&file.path);
            site.write(home, ListingPage::of_topic(topic, coverage))?;
            for clause in &topic.rules {
                site.write(&address::rule(&clause.id), RulePage { clause, topic, home, sources, coverage, questions })?;
            }
        }
        for printed in pages {
            site.write(&address::page(&printed.page), ListingPage::of_page(printed, sources, coverage))?;
        }
        questions.write(site, coverage)?;
        let reviews = &ReviewLists::new(coverage, sources);
        site.write(address::REVIEWS, ReviewsPage { lists: reviews })?;
        let index = IndexPage {
            sources,
            rulings: questions.table_title(),
            coverage,
            reviews,
            pages,
            not_passing,
            scorecards: Scorecards { sources, cards: &self.scorecards, has_own: self.has_own_scorecard, not_passing },
            is_guided: self.is_guided,
        };
        site.write("games.js", self.games.script(self.is_guided)?)?;
        site.write("entries.js", self.entries.script(sources, coverage))?;
        site.write("index.html", index)?;
        site.require_whole()
    }
}
