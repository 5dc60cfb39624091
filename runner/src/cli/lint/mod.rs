//! All that is wrong or doubtful in a file, beyond whether its cases pass.

mod chance;
mod citations;
mod deal;
mod prose;
mod refusals;
mod rulings;

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    input::{
        diagnostic::Diagnostic,
        file::read_text,
        text::TextFile,
        yaml::{self, Node},
    },
    report::failure,
    run::{
        digest,
        outcome::{CaseOutcome, CaseVerdict, Fault},
        player::Settings,
    },
    scenario::{
        self, ParsedFile, Scenario,
        rewrite::{self, pages},
    },
    sources::Sources,
};

/// The name of the folder that holds openings: scenarios that exist for other files to continue with `from`.
const OPENINGS: &str = "openings";

/// How serious a finding is, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// `run` would not play the file.
    Invalid,
    Error,
    Warning,
    /// A warning that the deal names a card that is never drawn. It is dropped for a file that others continue with
    /// `from`, since they may draw the card.
    Undrawn,
}

#[derive(Clone, Debug)]
pub struct LintFinding {
    pub severity: Severity,
    pub diagnostic: Diagnostic,
}

/// What came of linting one file.
#[derive(Debug, Default)]
pub struct LintedFile {
    pub path: PathBuf,
    /// In the order of the file.
    pub findings: Vec<LintFinding>,
    /// How many citations were corrected.
    pub fixed: usize,
    /// How many citations `--fix` would correct.
    pub fixable: usize,
    /// The citations that `--fix` was asked to correct and left, each with the reason.
    pub unfixed: Vec<Diagnostic>,
    /// The canonical paths of the files that this one continues through `from`.
    goes_on_from: BTreeSet<PathBuf>,
}

/// How far `--fix` has come with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fixing {
    Unwanted,
    Wanted,
    Done,
}

/// Lints one file. With `fix`, it first corrects the file's pages on disk.
pub fn lint(path: &Path, sources: &Sources, fix: bool) -> LintedFile {
    let mut linted = LintedFile { path: path.to_owned(), ..LintedFile::default() };
    match read_text(path) {
        Ok(file) => linted.read(&file, sources, if fix { Fixing::Wanted } else { Fixing::Unwanted }),
        Err(diagnostic) => linted.add(Severity::Invalid, [diagnostic]),
    }
    linted.findings.sort_by_key(|finding| {
        finding.diagnostic.place.as_ref().filter(|(file, _)| file.path == path).map(|(_, span)| span.range().start)
    });
    linted
}

/// Drops the warnings about undrawn cards from the files that others may continue: those in an `openings` folder, and
/// those that a linted file names in `from`.
pub fn excuse_shared_starts(all: &mut [LintedFile]) {
    let shared: BTreeSet<PathBuf> = all.iter_mut().flat_map(|it| std::mem::take(&mut it.goes_on_from)).collect();
    for linted in all.iter_mut().filter(|linted| !linted.findings.is_empty()) {
        let Ok(path) = linted.path.canonicalize() else { continue };
        if shared.contains(&path) || path.parent().is_some_and(|folder| folder.ends_with(OPENINGS)) {
            linted.findings.retain(|finding| finding.severity != Severity::Undrawn);
        }
    }
}

impl LintedFile {
    pub fn unreadable(path: &Path, diagnostic: Diagnostic) -> LintedFile {
        LintedFile {
            path: path.to_owned(),
            findings: vec![LintFinding { severity: Severity::Invalid, diagnostic }],
            ..LintedFile::default()
        }
    }

    fn add(&mut self, severity: Severity, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.findings.extend(diagnostics.into_iter().map(|diagnostic| LintFinding { severity, diagnostic }));
    }

    fn read(&mut self, file: &Arc<TextFile>, sources: &Sources, fixing: Fixing) {
        let parsed = scenario::parse(file, sources);
        let Ok(root) = yaml::parse(file) else { return self.add(Severity::Invalid, parsed.diagnostics) };
        if scenario::is_rulings_file(&root) {
            self.add(Severity::Invalid, scenario::parse_rulings(file, sources).err().unwrap_or_default());
            self.add(Severity::Warning, prose::cut_short(file, &root));
            return self.add(Severity::Warning, rulings::without_effect(file, &root));
        }
        let corrected = pages::fix(file, &root, &parsed, sources);
        self.fixable = corrected.made.len();
        if fixing == Fixing::Wanted && self.fixable > 0 {
            match rewrite::replace(file, &corrected.file) {
                Ok(()) => {
                    self.fixed = self.fixable;
                    return self.read(&corrected.file, sources, Fixing::Done);
                }
                Err(diagnostic) => self.add(Severity::Invalid, [diagnostic]),
            }
        } else if fixing != Fixing::Unwanted {
            self.unfixed = citations::unfixed(file, &root, &parsed, sources);
        }
        self.check(file, &root, parsed, sources);
    }

    fn check(&mut self, file: &Arc<TextFile>, root: &Node, parsed: ParsedFile, sources: &Sources) {
        self.add(Severity::Invalid, parsed.diagnostics);
        self.add(Severity::Warning, citations::without_pages(file, &parsed.cites, sources));
        self.add(Severity::Warning, citations::repeated(file, &parsed.cites));
        self.add(Severity::Warning, prose::cut_short(file, root));
        let mut outcomes = Vec::new();
        if let Some(scenario) = &parsed.scenario {
            let earlier = scenario.inherited.chunk_by(|a, b| Arc::ptr_eq(&a.file, &b.file)).map(|steps| &steps[0].file);
            let earlier = earlier.chain(scenario.is_continuation().then_some(&scenario.opening.file));
            self.goes_on_from = earlier.filter_map(|file| file.path.canonicalize().ok()).collect();
            match digest::play(scenario, Settings::with_events(), sources, |_| true) {
                Ok(played) => outcomes = played,
                Err(diagnostic) => self.add(Severity::Invalid, [diagnostic]),
            }
            self.add(Severity::Warning, refusals::unchecked_rules(scenario));
            self.check_play(scenario, root, &outcomes, sources);
        }
        self.add(Severity::Error, citations::missing(file, root, &outcomes));
    }

    fn check_play(&mut self, scenario: &Scenario, root: &Node, outcomes: &[CaseOutcome], sources: &Sources) {
        let mut reported = BTreeSet::new();
        for outcome in outcomes {
            let CaseVerdict::Failed(failure) = &outcome.verdict else { continue };
            let (file, span) = match (&failure.fault, &failure.step) {
                (Fault::NotApplied(cites), _) => {
                    self.add(Severity::Error, citations::unapplied(&scenario.file, cites, outcomes));
                    continue;
                }
                (_, Some(step)) => (&step.file, failure::place(scenario, failure).1),
                (_, None) => (&scenario.opening.file, failure::place(scenario, failure).1),
            };
            if reported.insert((&file.path, span.range().start)) {
                let message = format!("a case fails here: {}", failure::headline(&failure.fault));
                let help = format!("`dune-rules run {}` says more", scenario.file.path.display());
                self.add(Severity::Warning, [Diagnostic::at(file, span, message).help(help)]);
            }
        }
        if !outcomes.is_empty() && outcomes.iter().all(CaseOutcome::is_played_through) {
            self.add(Severity::Undrawn, deal::undrawn(scenario, root, outcomes));
            self.add(Severity::Warning, citations::decorative(scenario, outcomes, sources));
        }
        self.add(Severity::Warning, chance::reliances(scenario, outcomes));
    }
}
