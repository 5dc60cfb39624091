//! A scenario's page. It holds the file's text and the accounts of failures, and `case.js` builds the rest.

use askama::Template;

use super::{
    failures::{Account, accounts},
    files::{file_name, shown},
};
use crate::{input::text::printable, run::outcome::CaseOutcome, scenario::Scenario, sources::Sources};

#[derive(Template)]
#[template(path = "case.html")]
pub struct CasePage<'a> {
    pub scenario: &'a Scenario,
    pub cases: &'a [CaseOutcome],
    pub sources: &'a Sources,
    /// By which it finds its games among the report's.
    pub number: usize,
}

impl CasePage<'_> {
    fn accounts(&self, outcome: &CaseOutcome) -> Vec<Account> {
        accounts(self.scenario, outcome, self.sources)
    }
}
