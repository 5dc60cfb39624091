//! All that is wrong or doubtful in a file, beyond whether its cases pass.

mod chance;
mod citations;
mod deal;
mod playing;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    input::{
        diagnostic::Mistake,
        file::read_text,
        text::TextFile,
        yaml::{self, Node},
    },
    report::failure,
    run::{
        outcome::{CaseOutcome, Fault, Verdict},
        player,
    },
    scenario::{
        self, Reading, Scenario,
        rewrite::{self, pages},
    },
    sources::Sources,
};
use playing::{played_through, settings};

/// The name of a folder of shared starts.
const OPENINGS: &str = "openings";

/// What a finding is, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// `run` would not play the file.
    Invalid,
    Error,
    Warning,
    /// A warning that does not hold for a shared start, since the files that go on from it may draw the card.
    Undrawn,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    pub mistake: Mistake,
}

/// What came of linting one file.
#[derive(Debug, Default)]
pub struct Linted {
    pub path: PathBuf,
    /// In the order of the file.
    pub findings: Vec<Finding>,
    /// The citations that were corrected.
    pub fixed: usize,
    /// The citations that fixing would correct.
    pub fixable: usize,
    /// The real paths of the files that this one goes on from.
    goes_on_from: BTreeSet<PathBuf>,
}

/// Lints one file. With `fix`, it first corrects the file's pages on disk.
pub fn lint(path: &Path, sources: &Sources, fix: bool) -> Linted {
    let mut linted = Linted { path: path.to_owned(), ..Linted::default() };
    match read_text(path) {
        Ok(file) => linted.read(&file, sources, fix),
        Err(mistake) => linted.add(Kind::Invalid, [mistake]),
    }
    linted.findings.sort_by_key(|finding| {
        finding.mistake.place.as_ref().filter(|(file, _)| file.path == path).map(|(_, span)| span.range().start)
    });
    linted
}

/// Drops the undrawn cards of shared starts: the files in an `openings` folder, and those that another goes on from.
pub fn excuse_shared_starts(all: &mut [Linted]) {
    let shared: BTreeSet<PathBuf> = all.iter_mut().flat_map(|it| std::mem::take(&mut it.goes_on_from)).collect();
    for linted in all.iter_mut().filter(|linted| !linted.findings.is_empty()) {
        let Ok(path) = linted.path.canonicalize() else { continue };
        if shared.contains(&path) || path.parent().is_some_and(|folder| folder.ends_with(OPENINGS)) {
            linted.findings.retain(|finding| finding.kind != Kind::Undrawn);
        }
    }
}

impl Linted {
    pub fn unreadable(path: &Path, mistake: Mistake) -> Linted {
        Linted { path: path.to_owned(), findings: vec![Finding { kind: Kind::Invalid, mistake }], ..Linted::default() }
    }

    fn add(&mut self, kind: Kind, mistakes: impl IntoIterator<Item = Mistake>) {
        self.findings.extend(mistakes.into_iter().map(|mistake| Finding { kind, mistake }));
    }

    fn read(&mut self, file: &Arc<TextFile>, sources: &Sources, fix: bool) {
        let reading = scenario::parse(file, sources);
        let Ok(root) = yaml::parse(file) else { return self.add(Kind::Invalid, reading.mistakes) };
        let corrected = pages::fix(file, &root, &reading, sources);
        self.fixable = corrected.made.len();
        if fix && self.fixable > 0 {
            match rewrite::replace(file, &corrected.file) {
                Ok(()) => {
                    self.fixed = self.fixable;
                    return self.read(&corrected.file, sources, false);
                }
                Err(mistake) => self.add(Kind::Invalid, [mistake]),
            }
        }
        self.check(file, &root, reading, sources);
    }

    fn check(&mut self, file: &Arc<TextFile>, root: &Node, reading: Reading, sources: &Sources) {
        self.add(Kind::Invalid, reading.mistakes);
        self.add(Kind::Warning, citations::without_pages(file, &reading.cites, sources));
        self.add(Kind::Warning, citations::repeated(file, &reading.cites));
        let mut outcomes = Vec::new();
        if let Some(scenario) = &reading.scenario {
            let earlier = scenario.inherited.chunk_by(|a, b| Arc::ptr_eq(&a.file, &b.file)).map(|steps| &steps[0].file);
            let earlier = earlier.chain(scenario.is_continuation().then_some(&scenario.opening.file));
            self.goes_on_from = earlier.filter_map(|file| file.path.canonicalize().ok()).collect();
            match player::play(scenario, settings(), |_| true) {
                Ok(played) => outcomes = played,
                Err(mistake) => self.add(Kind::Invalid, [mistake]),
            }
            self.check_play(scenario, root, &outcomes);
        }
        self.add(Kind::Error, citations::missing(file, root, &outcomes));
    }

    fn check_play(&mut self, scenario: &Scenario, root: &Node, outcomes: &[CaseOutcome]) {
        let mut reported = BTreeSet::new();
        for outcome in outcomes {
            let Verdict::Failed(failure) = &outcome.verdict else { continue };
            let (file, span) = match (&failure.fault, &failure.step) {
                (Fault::NotApplied(cites), _) => {
                    self.add(Kind::Error, citations::unapplied(&scenario.file, cites, outcomes));
                    continue;
                }
                (_, Some(step)) => (&step.file, failure::place(scenario, failure).1),
                (_, None) => (&scenario.opening.file, failure::place(scenario, failure).1),
            };
            if reported.insert((&file.path, span.range().start)) {
                let message = format!("a case fails here: {}", failure::headline(&failure.fault));
                let help = format!("`dune-rules run {}` says more", scenario.file.path.display());
                self.add(Kind::Warning, [Mistake::at(file, span, message).help(help)]);
            }
        }
        if !outcomes.is_empty() && outcomes.iter().all(played_through) {
            self.add(Kind::Undrawn, deal::undrawn(scenario, root, outcomes));
        }
        self.add(Kind::Warning, chance::reliances(scenario, outcomes));
    }
}
