//! The HTML report: static pages that work from disk. A scenario's page is written as its outcome comes, and the
//! pages of rules, topics and printed pages at the end, once the coverage is known.

mod address;
mod board;
mod case_page;
mod failures;
mod frames;
mod games_script;
mod overview;
mod replay;
mod reviews_page;
mod rule_page;
mod scorecards;
mod shared_values;
mod site;

use std::path::Path;

use case_page::CasePage;
use overview::{IndexPage, ListedFile, ListingPage};
use reviews_page::ReviewsPage;
use rule_page::RulePage;
use scorecards::Scorecards;
use shared_values::SharedValues;
use site::Site;

use super::{Reporter, reviews::ReviewLists, scorecard::Scorecard};
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        coverage::{Coverage, by_page},
        engine::Engine,
        outcome::{FileOutcome, Tally},
        protocol::RemoteEngine,
    },
    scenario::rulings::{Departure, RulingSet},
    sources::Sources,
};

pub struct Html<'a> {
    sources: &'a Sources,
    site: Site,
    /// The title of the table's rulings.
    rulings: Option<String>,
    departures: Vec<Departure>,
    coverage: Coverage,
    shared: SharedValues,
    listed: Vec<ListedFile>,
    /// This run's, if it is of another engine, then those that stand beside it.
    scorecards: Vec<Scorecard>,
    has_own_scorecard: bool,
    is_guided: bool,
    /// The error from the first page that could not be written.
    problem: Option<Diagnostic>,
}

impl<'a> Html<'a> {
    /// Prepares the report's folder. The outcomes given to this reporter must be recorded with `Recording::Views`.
    ///
    /// # Errors
    /// The folder cannot be written, or the report would replace files that are not an earlier report's.
    pub fn new(
        folder: &Path,
        table: Option<&RulingSet>,
        sources: &'a Sources,
        engine: Option<&RemoteEngine>,
        beside: Vec<Scorecard>,
    ) -> Result<Self, Diagnostic> {
        let (site, coverage) = (Site::create(folder)?, Coverage::new(engine.is_none_or(Engine::names_rules)));
        let rulings = table.map(|table| table.title.clone());
        Ok(Html {
            sources,
            rulings,
            site,
            coverage,
            departures: table.map(RulingSet::departures).unwrap_or_default(),
            shared: SharedValues::new(),
            listed: Vec::new(),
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
        self.listed.extend(ListedFile::of(outcome));
        if let FileOutcome::Played { scenario, cases } = outcome
            && !cases.is_empty()
            && self.problem.is_none()
        {
            let replay = replay::add(scenario, cases, &self.departures, &mut self.shared);
            let page = CasePage { scenario, cases, sources: self.sources, replay };
            self.problem = self.site.write(&address::scenario(&scenario.file.path), page).err();
        }
    }

    fn scorecard(&mut self, scorecard: &Scorecard) {
        self.scorecards.insert(0, scorecard.clone());
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.problem.take().map_or(Ok(()), Err)?;
        let (sources, coverage, site) = (self.sources, &self.coverage, &mut self.site);
        for (file, topic) in sources.topics() {
            let home = address::topic(&file.path);
            site.write(&home, ListingPage::of_topic(topic, coverage))?;
            for clause in &topic.rules {
                site.write(&address::rule(&clause.id), RulePage { clause, topic, home: &home, sources, coverage })?;
            }
        }
        let pages = by_page(sources);
        for (page, clauses) in &pages {
            site.write(&address::page(page), ListingPage::of_page(page, clauses, sources, coverage))?;
        }
        let reviews = &ReviewLists::new(coverage, sources);
        site.write(address::REVIEWS, ReviewsPage { lists: reviews })?;
        let index = IndexPage {
            sources,
            rulings: self.rulings.as_deref(),
            coverage,
            reviews,
            pages: &pages,
            listed: &self.listed,
            scorecards: Scorecards { sources, cards: &self.scorecards, has_own: self.has_own_scorecard },
            is_guided: self.is_guided,
        };
        site.write("games.js", games_script::text(&self.shared, sources, self.is_guided)?)?;
        site.write("entries.js", index.entries())?;
        site.write("index.html", index)?;
        site.require_whole()
    }
}
