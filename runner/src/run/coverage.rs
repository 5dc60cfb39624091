//! Which scenarios show which rules. It is gathered from outcomes, so a citation counts only if a passing case really
//! applied the rule and checks something that could depend on it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use super::{
    bearing,
    outcome::{CaseOutcome, CaseVerdict, FileOutcome, Tally},
};
use crate::{
    scenario::Scenario,
    sources::{Clause, Evidence, Page, Source, Sources, review::CheckedReview},
};

/// How a rule stands in a suite, or in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleStatus {
    /// A file cites it, and a case of that file applied it, checks something that could depend on it, and passed.
    Shown,
    /// The engine does not name it, and a file that cites it has a case that passed or is a known failure.
    Untraced,
    /// A passing case applied it, but no file shows it.
    InPassing,
    /// A file that cites it has a known failure.
    KnownFailure,
    /// A file that cites it has a case that failed.
    Failing,
    NeverApplied,
    NotEnforceable,
    OtherExpansion,
}

/// A scenario file that was played.
#[derive(Debug)]
pub struct PlayedFile {
    pub path: PathBuf,
    pub title: String,
    pub reviews: Vec<CheckedReview>,
}

/// One file's citation of one rule.
#[derive(Debug)]
struct FileCitation {
    /// An index into [`Coverage::files`].
    file: usize,
    status: RuleStatus,
    /// Whether a passing case shows the rule, whatever became of the file's other cases.
    borne_out: bool,
}

#[derive(Debug, Default)]
pub struct Coverage {
    pub tally: Tally,
    /// The cases that rested on an open question.
    pub provisional: usize,
    /// Set for an engine that names no rules: a passing case then shows all that its file cites, but for the citations
    /// that are decorative on our own engine.
    takes_citations_on_trust: bool,
    files: Vec<PlayedFile>,
    cited: BTreeMap<String, Vec<FileCitation>>,
    in_passing: BTreeMap<&'static str, Vec<usize>>,
}

/// How well the place of a source is known, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Page(Evidence),
    NoPage,
    Disputed,
}

impl RuleStatus {
    pub const ALL: [RuleStatus; 8] = [
        RuleStatus::Shown,
        RuleStatus::Untraced,
        RuleStatus::InPassing,
        RuleStatus::KnownFailure,
        RuleStatus::Failing,
        RuleStatus::NeverApplied,
        RuleStatus::NotEnforceable,
        RuleStatus::OtherExpansion,
    ];

    pub fn words(self) -> &'static str {
        match self {
            RuleStatus::Shown => "shown",
            RuleStatus::Untraced => "untraced",
            RuleStatus::InPassing => "in passing",
            RuleStatus::KnownFailure => "known failure",
            RuleStatus::Failing => "failing",
            RuleStatus::NeverApplied => "never applied",
            RuleStatus::NotEnforceable => "not enforceable",
            RuleStatus::OtherExpansion => "other expansion",
        }
    }

    /// What it means, for a reader who has only the report.
    pub fn meaning(self) -> &'static str {
        match self {
            RuleStatus::Shown => {
                "A scenario cites the rule, and a case of it applied the rule, checked the result and passed."
            }
            RuleStatus::Untraced => {
                "The engine does not name the rule. Scenarios that cite it are played, but nothing checks that they rest on it."
            }
            RuleStatus::InPassing => {
                "The rule was applied in a case that passed, but not cited there and put to the test."
            }
            RuleStatus::KnownFailure => "A scenario that cites the rule has a case that is known to fail.",
            RuleStatus::Failing => "A scenario that cites the rule has a case that failed.",
            RuleStatus::NeverApplied => "The rule was applied in no case that passed.",
            RuleStatus::NotEnforceable => "No program can check the rule.",
            RuleStatus::OtherExpansion => "The rule cannot arise without an expansion that the engine lacks.",
        }
    }

    /// Whether a scenario could show the rule. None can show an untraced one, which is counted apart.
    pub fn is_enforceable(self) -> bool {
        !matches!(self, RuleStatus::Untraced | RuleStatus::NotEnforceable | RuleStatus::OtherExpansion)
    }
}

impl Grade {
    pub const ALL: [Grade; 5] = [
        Grade::Page(Evidence::Read),
        Grade::Page(Evidence::Reported),
        Grade::Page(Evidence::Inferred),
        Grade::NoPage,
        Grade::Disputed,
    ];

    pub fn of(source: &Source) -> Grade {
        match source.page.and(source.evidence) {
            _ if source.disputed => Grade::Disputed,
            Some(evidence) => Grade::Page(evidence),
            None => Grade::NoPage,
        }
    }

    /// The grade of a rule's best source.
    pub fn best(clause: &Clause) -> Grade {
        clause.citable().map(Grade::of).min().unwrap_or(Grade::NoPage)
    }

    pub fn words(self) -> String {
        match self {
            Grade::Page(evidence) => evidence.to_string(),
            Grade::NoPage => "no page".into(),
            Grade::Disputed => "disputed".into(),
        }
    }

    /// What it means, for a reader who has only the report or a sheet of rulings.
    pub fn meaning(self) -> &'static str {
        match self {
            Grade::Page(Evidence::Read) => "The text was seen on that page.",
            Grade::Page(Evidence::Reported) => "A public document gives that page for this very point.",
            Grade::Page(Evidence::Inferred) => "A public document gives that page for the section that has the point.",
            Grade::NoPage => "On a component, not in print, or on a page that is not known or known only to a range.",
            Grade::Disputed => "Other reports contradict that page, so it may not be cited.",
        }
    }
}

impl Coverage {
    /// An empty coverage. `names_rules` says whether the engine reports the rules that it applies.
    pub fn new(names_rules: bool) -> Coverage {
        Coverage { takes_citations_on_trust: !names_rules, ..Coverage::default() }
    }

    /// Counts a file, whose cases must have been [digested](super::digest).
    pub fn add(&mut self, outcome: &FileOutcome, sources: &Sources) {
        self.tally.add(outcome);
        if let FileOutcome::Played { scenario, cases } = outcome
            && !cases.is_empty()
        {
            self.add_played(scenario, cases, sources);
        }
    }

    fn add_played(&mut self, scenario: &Scenario, cases: &[CaseOutcome], sources: &Sources) {
        let file = self.files.len();
        let reviews = scenario.checked_reviews(sources);
        self.files.push(PlayedFile { path: scenario.file.path.clone(), title: scenario.title.clone(), reviews });
        self.provisional += cases.iter().filter(|case| !case.provisional.is_empty()).count();

        let passed = || cases.iter().filter(|case| matches!(case.verdict, CaseVerdict::Passed));
        let mut applied: BTreeSet<&str> =
            passed().flat_map(|case| &case.history.applied).map(|rule| rule.id()).collect();
        let failed = cases.iter().any(|case| case.verdict.is_failed());
        let known = cases.iter().any(|case| matches!(case.verdict, CaseVerdict::KnownFailure { .. }));
        let trusted = self.takes_citations_on_trust && passed().next().is_some();
        let decorative = match self.takes_citations_on_trust {
            true => {
                let shown: BTreeSet<_> = passed().flat_map(|case| &case.assessment).flat_map(|it| it.shown).collect();
                scenario
                    .cites
                    .iter()
                    .filter(|cite| cite.rule.rule().is_some_and(|rule| !shown.contains(&rule)))
                    .collect()
            }
            false => bearing::decorative(scenario, passed().map(|case| &case.history)),
        };
        for rule in scenario.cites.iter().map(|cite| &cite.rule).collect::<BTreeSet<_>>() {
            let id = rule.0.as_str();
            let is_applied = applied.remove(id) || trusted;
            let borne_out = is_applied && !decorative.iter().any(|cite| cite.rule.0 == id);
            let status = match (failed, known, borne_out) {
                (true, _, _) => RuleStatus::Failing,
                _ if rule.is_untraced() && (known || passed().next().is_some()) => RuleStatus::Untraced,
                (_, true, _) => RuleStatus::KnownFailure,
                (_, _, true) => RuleStatus::Shown,
                _ if is_applied => RuleStatus::InPassing,
                _ => RuleStatus::NeverApplied,
            };
            self.cited.entry(id.to_owned()).or_default().push(FileCitation { file, status, borne_out });
        }
        for id in applied {
            self.in_passing.entry(id).or_default().push(file);
        }
    }

    /// The files that were played.
    pub fn files(&self) -> &[PlayedFile] {
        &self.files
    }

    fn citations(&self, clause: &Clause) -> &[FileCitation] {
        self.cited.get(&clause.id).map_or(&[], Vec::as_slice)
    }

    /// The files that cite the rule, each with how the rule stands in it.
    pub fn citing(&self, clause: &Clause) -> impl Iterator<Item = (&PlayedFile, RuleStatus)> {
        self.citations(clause).iter().map(|cited| (&self.files[cited.file], cited.status))
    }

    /// The files in which a passing case applied the rule, though they do not cite it.
    pub fn in_passing(&self, clause: &Clause) -> impl ExactSizeIterator<Item = &PlayedFile> {
        let files = self.in_passing.get(clause.id.as_str()).map_or(&[][..], Vec::as_slice);
        files.iter().map(|&file| &self.files[file])
    }

    /// The rule's status in the whole suite. The worst status among the files that cite it wins, so that a failing file
    /// is not hidden by another that shows the rule.
    pub fn status(&self, clause: &Clause) -> RuleStatus {
        if clause.needs.is_some() {
            return RuleStatus::OtherExpansion;
        }
        if !clause.is_enforced() {
            return RuleStatus::NotEnforceable;
        }
        let cited = [
            RuleStatus::Failing,
            RuleStatus::Untraced,
            RuleStatus::KnownFailure,
            RuleStatus::Shown,
            RuleStatus::InPassing,
        ]
        .into_iter()
        .find(|&status| self.citations(clause).iter().any(|cited| cited.status == status));
        cited.unwrap_or(if self.in_passing(clause).len() > 0 {
            RuleStatus::InPassing
        } else {
            RuleStatus::NeverApplied
        })
    }

    /// Whether the rule is enforceable and not shown. A known failure is no gap if a passing case shows the rule.
    pub fn is_gap(&self, clause: &Clause) -> bool {
        match self.status(clause) {
            RuleStatus::KnownFailure => !self.citations(clause).iter().any(|cited| cited.borne_out),
            status => status.is_enforceable() && status != RuleStatus::Shown,
        }
    }

    /// How many of the rules have each status, in the order of [`RuleStatus::ALL`].
    pub fn count<'a>(&self, clauses: impl IntoIterator<Item = &'a Clause>) -> [usize; RuleStatus::ALL.len()] {
        let mut counts = [0; RuleStatus::ALL.len()];
        clauses.into_iter().for_each(|clause| counts[self.status(clause) as usize] += 1);
        counts
    }
}

/// The rules on each page, in the order of the documents. After a document's pages come its rules without a page.
pub fn by_page(sources: &Sources) -> Vec<(Page, Vec<&Clause>)> {
    let mut pages = Vec::new();
    for document in sources.documents() {
        let mut numbered = BTreeMap::<u16, Vec<&Clause>>::new();
        let mut unnumbered = Vec::new();
        for clause in sources.clauses() {
            let here = || clause.citable().filter(|source| source.doc == document.id);
            let numbers: BTreeSet<u16> = here().filter_map(|source| source.page).collect();
            if numbers.is_empty() && here().next().is_some() {
                unnumbered.push(clause);
            }
            numbers.into_iter().for_each(|number| numbered.entry(number).or_default().push(clause));
        }
        let all = numbered.into_iter().map(|(number, clauses)| (Some(number), clauses)).chain([(None, unnumbered)]);
        let page = |(number, clauses)| (Page { doc: document.id.clone(), number }, clauses);
        pages.extend(all.filter(|(_, clauses)| !clauses.is_empty()).map(page));
    }
    pages
}
