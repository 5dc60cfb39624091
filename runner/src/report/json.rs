//! The JSON report, whose fields `docs/reports.md` lists. A release may add fields; any other change raises `format`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::Read,
    path::Path,
};

use dune_engine::{Mode, Question, Rule};
use serde::{Deserialize, Serialize};

use super::{Reporter, failure, output::ReportFile, scorecard::Scorecard, style::unpainted};
use crate::{
    input::{diagnostic::Diagnostic, limits, text::unmarked},
    run::outcome::{Aspect, CaseOutcome, CaseVerdict, CheckCounts, Failure, FileOutcome, Tally},
    scenario::{Scenario, rulings::RulingSet, view::ViewValue},
    sources::{Clause, Evidence, Sources, review::CheckedReview},
};

const FORMAT: u32 = 1;

pub struct Json<'a> {
    sources: &'a Sources,
    output: ReportFile,
    /// The title of the table's rulings.
    rulings: Option<String>,
    cases: Vec<CaseEntry>,
    invalid: Vec<InvalidFile>,
    reviews: BTreeMap<String, Vec<ReviewEntry>>,
    scorecard: Option<Scorecard>,
}

#[derive(Serialize)]
struct JsonReport<'a> {
    format: u32,
    release: &'static str,
    rulings: Option<&'a str>,
    summary: Summary,
    scorecard: Option<&'a Scorecard>,
    cases: &'a [CaseEntry],
    invalid: &'a [InvalidFile],
    reviews: &'a BTreeMap<String, Vec<ReviewEntry>>,
    rules: BTreeMap<&'a str, RuleEntry<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Summary {
    passed: usize,
    failed: usize,
    known_failures: usize,
    differs: usize,
    skipped: usize,
    invalid_files: usize,
}

#[derive(Serialize)]
struct CaseEntry {
    name: String,
    file: String,
    title: String,
    notes: Option<String>,
    branch: Option<String>,
    game: Mode,
    verdict: &'static str,
    why: Option<String>,
    seconds: f64,
    cites: Vec<String>,
    applied: BTreeSet<Rule>,
    untraced: Vec<String>,
    provisional: BTreeSet<Question>,
    differs: Vec<CauseEntry>,
    failure: Option<FailureEntry>,
    checks: Option<BTreeMap<Aspect, CheckCounts>>,
}

#[derive(Serialize)]
struct CauseEntry {
    question: Question,
    option: &'static str,
    change: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct FailureEntry {
    file: String,
    line: usize,
    message: String,
    text: String,
    differences: Vec<DifferenceEntry>,
    /// The case that lists all the differences, if this one lists only the first.
    more_in: Option<String>,
}

#[derive(Serialize)]
struct DifferenceEntry {
    viewer: &'static str,
    path: String,
    expected: ViewValue,
    actual: ViewValue,
    rules: Vec<Rule>,
}

#[derive(Serialize)]
struct InvalidFile {
    file: String,
    #[serde(rename = "mistakes")]
    diagnostics: Vec<DiagnosticEntry>,
}

#[derive(Serialize)]
struct DiagnosticEntry {
    file: Option<String>,
    line: Option<usize>,
    message: String,
    help: Option<String>,
}

#[derive(Serialize)]
struct RuleEntry<'a> {
    says: &'a str,
    untraced: bool,
    sources: Vec<SourceEntry<'a>>,
}

#[derive(Serialize)]
struct SourceEntry<'a> {
    doc: &'a str,
    page: Option<u16>,
    evidence: Option<Evidence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<ReviewEntry>,
}

#[derive(Serialize)]
struct ReviewEntry {
    by: String,
    date: String,
    stale: bool,
}

fn review_entries(reviews: Vec<CheckedReview>) -> Vec<ReviewEntry> {
    let entry = |CheckedReview { review, stale }| ReviewEntry {
        by: review.by.to_string(),
        date: review.date.to_string(),
        stale: stale.is_some(),
    };
    reviews.into_iter().map(entry).collect()
}

impl<'a> From<&'a Clause> for RuleEntry<'a> {
    fn from(clause: &'a Clause) -> Self {
        let sources = clause.citable().map(|it| SourceEntry {
            doc: &it.doc,
            page: it.page,
            evidence: it.evidence,
            reviews: review_entries(clause.reviews_of(it)),
        });
        RuleEntry { says: &clause.says, untraced: clause.is_untraced(), sources: sources.collect() }
    }
}

impl From<&Diagnostic> for DiagnosticEntry {
    fn from(diagnostic: &Diagnostic) -> Self {
        let place = diagnostic.place.as_ref();
        let (file, line) = place.map(|(file, span)| (file.path.display().to_string(), file.line(*span))).unzip();
        DiagnosticEntry { file, line, message: diagnostic.message.clone(), help: diagnostic.help.clone() }
    }
}

impl<'a> Json<'a> {
    pub fn new(output: ReportFile, table: Option<&RulingSet>, sources: &'a Sources) -> Self {
        Json {
            sources,
            output,
            rulings: table.map(|table| table.title.clone()),
            cases: Vec::new(),
            invalid: Vec::new(),
            reviews: BTreeMap::new(),
            scorecard: None,
        }
    }
}

fn case(scenario: &Scenario, outcome: &CaseOutcome, sources: &Sources) -> CaseEntry {
    CaseEntry {
        name: scenario.case_name(outcome.case),
        file: scenario.file.path.display().to_string(),
        title: scenario.title.clone(),
        notes: scenario.notes.clone(),
        branch: scenario.branch(outcome.case).map(|branch| branch.name.clone()),
        game: outcome.case.game,
        verdict: outcome.verdict.id(),
        why: outcome.verdict.why(),
        seconds: outcome.duration.as_secs_f64(),
        cites: scenario.cites.iter().map(|cite| cite.rule.0.clone()).collect(),
        applied: outcome.history.applied.clone(),
        untraced: scenario.untraced_rules().into_iter().map(|id| id.0.clone()).collect(),
        provisional: outcome.provisional.clone(),
        differs: causes(&outcome.verdict),
        failure: outcome.verdict.failure().map(|failure| failed(scenario, outcome, failure, sources)),
        checks: outcome.assessment.as_ref().map(|assessment| assessment.checks.clone()),
    }
}

fn causes(verdict: &CaseVerdict) -> Vec<CauseEntry> {
    let CaseVerdict::Differs { causes, .. } = verdict else { return Vec::new() };
    causes
        .iter()
        .map(|(it, change)| CauseEntry { question: it.question(), option: it.name(), change: change.id() })
        .collect()
}

fn failed(scenario: &Scenario, outcome: &CaseOutcome, failure: &Failure, sources: &Sources) -> FailureEntry {
    let (file, span) = failure::place(scenario, failure);
    let (differences, more_in) = failure::differences_shown(outcome, failure);
    let differences = differences.iter().map(|it| DifferenceEntry {
        viewer: it.expected.viewer.id(),
        path: it.expected.path.to_string(),
        expected: it.expected.value.clone(),
        actual: it.actual.clone(),
        rules: it.rules.clone(),
    });
    FailureEntry {
        file: file.path.display().to_string(),
        line: file.line(span),
        message: failure::headline(&failure.fault),
        text: unpainted(&failure::describe(scenario, outcome, failure, sources)),
        differences: differences.collect(),
        more_in: more_in.map(|case| scenario.case_name(case)),
    }
}

impl Reporter for Json<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        match outcome {
            FileOutcome::Played { scenario, cases } => {
                self.cases.extend(cases.iter().map(|outcome| case(scenario, outcome, self.sources)));
                if !cases.is_empty() && !scenario.reviews.is_empty() {
                    let reviews = review_entries(scenario.checked_reviews(self.sources));
                    self.reviews.insert(scenario.file.path.display().to_string(), reviews);
                }
            }
            FileOutcome::Invalid { path, diagnostics } => {
                let diagnostics = diagnostics.iter().map(DiagnosticEntry::from).collect();
                self.invalid.push(InvalidFile { file: path.display().to_string(), diagnostics });
            }
        }
    }

    fn scorecard(&mut self, scorecard: &Scorecard) {
        self.scorecard = Some(scorecard.clone());
    }

    fn finish(&mut self, tally: &Tally) -> Result<(), Diagnostic> {
        let &Tally { passed, failed, known_failures, differs, skipped, invalid_files } = tally;
        let cited = self.cases.iter().flat_map(|case| case.cites.iter().chain(&case.untraced)).map(String::as_str);
        let applied = self.cases.iter().flat_map(|case| &case.applied).map(|rule| rule.id());
        let named: BTreeSet<&str> = cited.chain(applied.map(|id| -> &str { id })).collect();
        let report = JsonReport {
            format: FORMAT,
            release: env!("CARGO_PKG_VERSION"),
            rulings: self.rulings.as_deref(),
            summary: Summary { passed, failed, known_failures, differs, skipped, invalid_files },
            scorecard: self.scorecard.as_ref(),
            cases: &self.cases,
            invalid: &self.invalid,
            reviews: &self.reviews,
            rules: named.into_iter().filter_map(|id| Some((id, self.sources.clause(id)?.into()))).collect(),
        };
        self.output.write(|file| {
            serde_json::to_writer_pretty(&mut *file, &report)?;
            writeln!(file)
        })
    }
}

/// The scorecard of an earlier report.
///
/// # Errors
/// The file is unreadable, is no JSON report, or is of a run on our own engine.
pub fn read_scorecard(path: &Path) -> Result<Scorecard, Diagnostic> {
    #[derive(Deserialize)]
    struct Earlier {
        format: u32,
        scorecard: Option<Scorecard>,
    }
    let refuse = |why: String| {
        Diagnostic::new(format!("{} {why}", path.display()))
            .help("`run --engine COMMAND --json FILE` writes one".to_owned())
    };
    let mut text = String::new();
    let read = File::open(path).and_then(|file| file.take(limits::REPORT_BYTES + 1).read_to_string(&mut text));
    if read.map_err(|cause| Diagnostic::unreadable(path, &cause))? as u64 > limits::REPORT_BYTES {
        return Err(refuse(format!("is larger than the limit of {} MiB", limits::REPORT_BYTES >> 20)));
    }
    match serde_json::from_str(unmarked(&text)).map_err(|misfit| refuse(format!("is no JSON report: {misfit}")))? {
        Earlier { format: FORMAT, scorecard: Some(scorecard) } => Ok(scorecard),
        Earlier { format: FORMAT, .. } => Err(refuse("has no scorecard".into())),
        Earlier { format, .. } => Err(refuse(format!("is in format {format}, and this release reads {FORMAT}"))),
    }
}
