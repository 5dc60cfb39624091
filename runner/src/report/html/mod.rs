//! The HTML report: static pages that work from disk. A scenario's page is written as its outcome comes, and the
//! pages of rules, topics and printed pages at the end, once the coverage is known.

mod board;
mod case_page;
mod overview;
mod replay;
mod rule_page;
mod site;

use std::path::Path;

use case_page::CasePage;
use overview::{Index, Listed, Listing};
use replay::Shared;
use rule_page::RulePage;
use site::{Site, address};

use super::Reporter;
use crate::{
    input::diagnostic::Mistake,
    run::{
        coverage::{Coverage, by_page},
        outcome::{FileOutcome, Tally},
    },
    sources::Sources,
};

pub struct Html<'a> {
    sources: &'a Sources,
    site: Site,
    coverage: Coverage,
    shared: Shared,
    listed: Vec<Listed>,
    /// The first page that could not be written.
    trouble: Option<Mistake>,
}

impl<'a> Html<'a> {
    /// The outcomes must be recorded with each step's views.
    ///
    /// # Errors
    /// The folder cannot be written, or the report would replace files that are not an earlier report's.
    pub fn new(folder: &Path, sources: &'a Sources, engine_names_rules: bool) -> Result<Self, Mistake> {
        let (site, coverage) = (Site::create(folder)?, Coverage::new(engine_names_rules));
        Ok(Html { sources, site, coverage, shared: Shared::default(), listed: Vec::new(), trouble: None })
    }
}

impl Reporter for Html<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        self.coverage.add(outcome);
        self.listed.extend(Listed::of(outcome));
        if let FileOutcome::Played { scenario, cases } = outcome
            && !cases.is_empty()
            && self.trouble.is_none()
        {
            let page = CasePage::new(scenario, cases, self.sources, &mut self.shared);
            self.trouble = self.site.write(&address::scenario(&scenario.file.path), page).err();
        }
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Mistake> {
        self.trouble.take().map_or(Ok(()), Err)?;
        let (sources, coverage, site) = (self.sources, &self.coverage, &self.site);
        for (file, topic) in sources.topics() {
            let home = address::topic(&file.path);
            site.write(&home, Listing::of_topic(topic, coverage))?;
            for clause in &topic.rules {
                site.write(&address::rule(&clause.id), RulePage { clause, topic, home: &home, sources, coverage })?;
            }
        }
        let pages = by_page(sources);
        for (page, clauses) in &pages {
            site.write(&address::page(page), Listing::of_page(page, clauses, sources, coverage))?;
        }
        let index = Index { sources, coverage, pages: &pages, listed: &self.listed };
        site.write("games.js", self.shared.script(sources)?)?;
        site.write("entries.js", index.entries())?;
        site.write("index.html", index)
    }
}
