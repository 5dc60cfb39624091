//! A scenario's page. Each of its cases has an address of its own on it: `#case=2`.

use askama::Template;

use super::{
    address,
    replay::{Replay, SharedValues, shown},
};
use crate::{
    input::text::printable,
    report::{failure, style::unpainted},
    run::outcome::CaseOutcome,
    scenario::Scenario,
    sources::{Clause, Sources},
};

#[derive(Template)]
#[template(path = "case.html")]
pub struct CasePage<'a> {
    scenario: &'a Scenario,
    cases: &'a [CaseOutcome],
    sources: &'a Sources,
    /// The [`Replay`] as JSON. It holds only numbers, so the page may embed it unescaped.
    replay: String,
}

impl<'a> CasePage<'a> {
    pub fn new(
        scenario: &'a Scenario,
        cases: &'a [CaseOutcome],
        sources: &'a Sources,
        shared: &mut SharedValues,
    ) -> Self {
        let replay = serde_json::to_string(&Replay::new(scenario, cases, shared)).unwrap_or_default();
        CasePage { scenario, cases, sources, replay }
    }

    fn cited(&self) -> impl Iterator<Item = &Clause> {
        self.scenario.cites.iter().filter_map(|cite| self.sources.clause(&cite.rule.0))
    }

    fn name(&self, outcome: &CaseOutcome) -> String {
        let game = outcome.case.game.name();
        match self.scenario.branch(outcome.case).map(|branch| printable(&branch.name)) {
            None => format!("{game} game"),
            Some(branch) if self.scenario.opening.games.len() > 1 => format!("{branch} ({game})"),
            Some(branch) => branch.into_owned(),
        }
    }

    /// Whether the last step that was played is the one that failed.
    fn broke_at_last_step(&self, outcome: &CaseOutcome) -> bool {
        let failed = outcome.verdict.failure().and_then(|failure| failure.step.as_ref());
        let last = outcome.history.summary.last().and_then(|step| step.place.as_ref());
        failed.zip(last).is_some_and(|(failed, &(_, last))| failed.span == last)
    }

    /// The lines that describe a failure, without the title. Each comes with its HTML element: `del` or `ins` for the
    /// two sides of a diff, and otherwise `span`.
    fn account(&self, outcome: &CaseOutcome) -> Vec<(&'static str, String)> {
        let Some(failure) = outcome.verdict.failure() else { return Vec::new() };
        let text = unpainted(&failure::describe(self.scenario, outcome, failure, self.sources));
        let marked = |line: &str| match line.get(..4) {
            Some("  - ") => ("del", line.to_owned()),
            Some("  + ") => ("ins", line.to_owned()),
            _ => ("span", line.to_owned()),
        };
        // The page lists the cited rules already.
        text.lines()
            .skip(1)
            .map(|line| line.get(2..).unwrap_or(line))
            .take_while(|&it| it != "cited:")
            .map(marked)
            .collect()
    }
}
