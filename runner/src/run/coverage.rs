//! Which scenarios show which rules. It is gathered from outcomes, so a citation counts only if play bore it out.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use super::outcome::{CaseOutcome, FileOutcome, Tally, Verdict};
use crate::{
    scenario::Scenario,
    sources::{Clause, Evidence, Page, Source, Sources},
};

/// How a rule stands in a suite, or in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A file cites it, and a case of that file applied it and passed.
    Shown,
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
pub struct Witness {
    pub path: PathBuf,
    pub title: String,
}

/// One file's citation of one rule.
#[derive(Debug)]
struct Cited {
    /// An index into [`Coverage::files`].
    file: usize,
    standing: Standing,
    /// Whether a passing case applied the rule, whatever became of the file's other cases.
    borne_out: bool,
}

#[derive(Debug, Default)]
pub struct Coverage {
    pub tally: Tally,
    /// The cases that rested on an open question.
    pub provisional: usize,
    /// Set for an engine that names no rules: a passing case then shows all that its file cites.
    takes_citations_on_trust: bool,
    files: Vec<Witness>,
    cited: BTreeMap<String, Vec<Cited>>,
    in_passing: BTreeMap<&'static str, Vec<usize>>,
}

/// How well the place of a source is known, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Page(Evidence),
    NoPage,
    Disputed,
}

impl Standing {
    pub const ALL: [Standing; 7] = [
        Standing::Shown,
        Standing::InPassing,
        Standing::KnownFailure,
        Standing::Failing,
        Standing::NeverApplied,
        Standing::NotEnforceable,
        Standing::OtherExpansion,
    ];

    pub fn words(self) -> &'static str {
        match self {
            Standing::Shown => "shown",
            Standing::InPassing => "in passing",
            Standing::KnownFailure => "known failure",
            Standing::Failing => "failing",
            Standing::NeverApplied => "never applied",
            Standing::NotEnforceable => "not enforceable",
            Standing::OtherExpansion => "other expansion",
        }
    }

    /// Whether a scenario could show the rule.
    pub fn is_enforceable(self) -> bool {
        !matches!(self, Standing::NotEnforceable | Standing::OtherExpansion)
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
}

impl Coverage {
    /// For the outcomes of an engine that does, or does not, name the rules that it applies.
    pub fn new(names_rules: bool) -> Coverage {
        Coverage { takes_citations_on_trust: !names_rules, ..Coverage::default() }
    }

    pub fn add(&mut self, outcome: &FileOutcome) {
        self.tally.add(outcome);
        if let FileOutcome::Played { scenario, cases } = outcome
            && !cases.is_empty()
        {
            self.add_played(scenario, cases);
        }
    }

    fn add_played(&mut self, scenario: &Scenario, cases: &[CaseOutcome]) {
        let file = self.files.len();
        self.files.push(Witness { path: scenario.file.path.clone(), title: scenario.title.clone() });
        self.provisional += cases.iter().filter(|case| !case.trail.questions.is_empty()).count();

        let passed = || cases.iter().filter(|case| matches!(case.verdict, Verdict::Passed));
        let mut applied: BTreeSet<&str> = passed().flat_map(|case| &case.trail.applied).map(|rule| rule.id()).collect();
        let failed = cases.iter().any(|case| case.verdict.is_failed());
        let known = cases.iter().any(|case| matches!(case.verdict, Verdict::KnownFailure { .. }));
        let trusted = self.takes_citations_on_trust && passed().next().is_some();
        for id in scenario.cites.iter().map(|cite| cite.rule.0.as_str()).collect::<BTreeSet<_>>() {
            let borne_out = applied.remove(id) || trusted;
            let standing = match (failed, known, borne_out) {
                (true, _, _) => Standing::Failing,
                (_, true, _) => Standing::KnownFailure,
                (_, _, true) => Standing::Shown,
                _ => Standing::NeverApplied,
            };
            self.cited.entry(id.to_owned()).or_default().push(Cited { file, standing, borne_out });
        }
        for id in applied {
            self.in_passing.entry(id).or_default().push(file);
        }
    }

    fn citations(&self, clause: &Clause) -> &[Cited] {
        self.cited.get(&clause.id).map_or(&[], Vec::as_slice)
    }

    /// The files that cite the rule, each with how the rule stands in it.
    pub fn citing(&self, clause: &Clause) -> impl Iterator<Item = (&Witness, Standing)> {
        self.citations(clause).iter().map(|cited| (&self.files[cited.file], cited.standing))
    }

    /// The files in which a passing case applied the rule, though they do not cite it.
    pub fn in_passing(&self, clause: &Clause) -> impl ExactSizeIterator<Item = &Witness> {
        let files = self.in_passing.get(clause.id.as_str()).map_or(&[][..], Vec::as_slice);
        files.iter().map(|&file| &self.files[file])
    }

    /// Bad news comes first: one failing file is not hidden by another that shows the rule.
    pub fn standing(&self, clause: &Clause) -> Standing {
        if clause.needs.is_some() {
            return Standing::OtherExpansion;
        }
        if !clause.is_enforced() {
            return Standing::NotEnforceable;
        }
        let cited = [Standing::Failing, Standing::KnownFailure, Standing::Shown]
            .into_iter()
            .find(|&standing| self.citations(clause).iter().any(|cited| cited.standing == standing));
        cited.unwrap_or(if self.in_passing(clause).len() > 0 { Standing::InPassing } else { Standing::NeverApplied })
    }

    /// Whether the rule is enforceable and not shown. A known failure is no gap if a passing case shows the rule.
    pub fn is_gap(&self, clause: &Clause) -> bool {
        match self.standing(clause) {
            Standing::KnownFailure => !self.citations(clause).iter().any(|cited| cited.borne_out),
            standing => standing.is_enforceable() && standing != Standing::Shown,
        }
    }

    /// How many of the rules have each standing, in the order of [`Standing::ALL`].
    pub fn count<'a>(&self, clauses: impl IntoIterator<Item = &'a Clause>) -> [usize; Standing::ALL.len()] {
        let mut counts = [0; Standing::ALL.len()];
        clauses.into_iter().for_each(|clause| counts[self.standing(clause) as usize] += 1);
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
