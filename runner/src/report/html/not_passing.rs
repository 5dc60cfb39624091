//! The overview's lists of all that does not pass: each case that failed, is a known failure or differs, and each invalid file.

use std::{collections::BTreeMap, path::Path};

use askama::Template;
use dune_engine::Ruling;

use super::{
    address,
    case_links::{CaseLink, CaseLinks, MOST_UNFOLDED},
    key::CaseStanding,
};
use crate::{
    input::text::{counted, printable},
    report::cause,
    run::outcome::{CaseOutcome, CaseVerdict, Change, Failure, FileOutcome},
    scenario::{Scenario, rulings::written},
};

/// A cause is cut after this many characters. The case's own page has all of it.
const LONGEST_CAUSE: usize = 300;

#[derive(Default, Template)]
#[template(path = "not_passing.html")]
pub struct NotPassing {
    /// The rows of each list, by the folder of their file.
    lists: BTreeMap<Kind, BTreeMap<String, Vec<Row>>>,
    /// Each invalid file's path, with its mistakes.
    invalid: Vec<(String, Vec<String>)>,
    /// The address of each case that a scorecard may name, by that name.
    with_findings: BTreeMap<String, String>,
}

/// The lists of cases, in their order on the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Failed,
    KnownFailure,
    Differs,
}

/// The cases of one file that have the same trouble.
struct Row {
    trouble: Trouble,
    cases: Vec<CaseLink>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Trouble {
    kind: Kind,
    cause: String,
    /// Why it is a known failure.
    known_because: Option<String>,
    /// The table's rulings that make it differ.
    rulings: Vec<(Ruling, Change)>,
}

impl NotPassing {
    pub fn add(&mut self, outcome: &FileOutcome) {
        match outcome {
            FileOutcome::Played { scenario, cases } => self.add_played(scenario, cases),
            FileOutcome::Invalid { path, diagnostics } => {
                self.invalid.push((shown(path), diagnostics.iter().map(ToString::to_string).collect()));
            }
        }
    }

    fn add_played(&mut self, scenario: &Scenario, cases: &[CaseOutcome]) {
        // The branches that fail in a shared step have one failure, which may be long, so it is put into words once.
        let mut causes = BTreeMap::<*const Failure, String>::new();
        let mut by_trouble = BTreeMap::<Trouble, Vec<CaseLink>>::new();
        let mut troubles = Vec::new();
        for (outcome, link) in CaseLink::each(scenario, cases) {
            if outcome.assessment.as_ref().is_some_and(|assessment| !assessment.findings.is_empty()) {
                self.with_findings.insert(scenario.case_name(outcome.case), link.address());
            }
            let Some(failure) = outcome.verdict.failure() else { continue };
            let cause = causes.entry(failure).or_insert_with(|| cut_short(cause::in_one_line(failure)));
            let trouble = Trouble::of(&outcome.verdict, cause.clone());
            by_trouble.entry(trouble.clone()).or_default().push(link);
            troubles.push(trouble);
        }
        let folder = shown(scenario.file.path.parent().unwrap_or(Path::new("")));
        // Each row stands where its first case does.
        for (trouble, cases) in troubles.iter().filter_map(|trouble| by_trouble.remove_entry(trouble)) {
            self.lists.entry(trouble.kind).or_default().entry(folder.clone()).or_default().push(Row { trouble, cases });
        }
    }

    /// The address of the case with this name, if another engine went wrong in it.
    pub fn address_of(&self, case: &str) -> Option<&str> {
        self.with_findings.get(case).map(String::as_str)
    }

    /// Whether there are too many cases to read through, so that the folders are folded and a filter is offered.
    fn is_long(&self) -> bool {
        self.lists.values().map(cases_in_list).sum::<usize>() > MOST_UNFOLDED
    }
}

impl askama::filters::HtmlSafe for NotPassing {}

impl Trouble {
    fn of(verdict: &CaseVerdict, cause: String) -> Trouble {
        let failed = Trouble { kind: Kind::Failed, cause, known_because: None, rulings: Vec::new() };
        match verdict {
            CaseVerdict::KnownFailure { why, .. } => {
                Trouble { kind: Kind::KnownFailure, known_because: Some(printable(why).into_owned()), ..failed }
            }
            CaseVerdict::Differs { causes, .. } => {
                Trouble { kind: Kind::Differs, rulings: causes.clone().into_iter().collect(), ..failed }
            }
            CaseVerdict::Failed(_) | CaseVerdict::Passed | CaseVerdict::Skipped(_) => failed,
        }
    }
}

impl Kind {
    /// The id of its list.
    fn id(self) -> &'static str {
        match self {
            Kind::Failed => "failed",
            Kind::KnownFailure => "known-failures",
            Kind::Differs => "differs",
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Kind::Failed => "Failed",
            Kind::KnownFailure => "Known failures",
            Kind::Differs => "Changed by the table’s rulings",
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Kind::Failed => CaseStanding::Failed.meaning(),
            Kind::KnownFailure => CaseStanding::KnownFailure.meaning(),
            Kind::Differs => CaseStanding::Differs.meaning(),
        }
    }
}

fn cases_in(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cases.len()).sum()
}

fn cases_in_list(folders: &BTreeMap<String, Vec<Row>>) -> usize {
    folders.values().map(|rows| cases_in(rows)).sum()
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

fn cut_short(line: String) -> String {
    line.char_indices().nth(LONGEST_CAUSE).map(|(end, _)| format!("{}…", &line[..end])).unwrap_or(line)
}
