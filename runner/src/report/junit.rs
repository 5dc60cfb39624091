//! JUnit XML: a test suite for each file, and a test case for each case.

use std::{
    io,
    path::{Component, Path},
};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Reporter, failure, output::ReportFile, style::unpainted};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{joined, printable},
    },
    run::outcome::{CaseOutcome, CaseVerdict, FileOutcome, Tally},
    scenario::Scenario,
    sources::Sources,
};

pub struct Junit<'a> {
    sources: &'a Sources,
    output: ReportFile,
    report: Report,
}

/// Replaces U+FFFE and U+FFFF, which XML has no way to write.
fn legal(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn line(text: &str) -> String {
    legal(&printable(text))
}

/// A case of the file at `path`. Jenkins reads a class name as Java's, so there the folders are parted by dots, and the
/// file's name has none.
fn test_case(name: &str, path: &Path, status: TestCaseStatus) -> TestCase {
    let stem = path.with_extension("");
    let names = stem.components().filter(|part| matches!(part, Component::Normal(_)));
    let class = joined(names.map(|name| name.as_os_str().to_string_lossy().replace('.', "_")), ".");
    let mut case = TestCase::new(line(name), status);
    case.set_classname(line(&class)).extra.insert("file".into(), line(&path.to_string_lossy()).into());
    case
}

impl<'a> Junit<'a> {
    pub fn new(output: ReportFile, sources: &'a Sources) -> Self {
        Junit { sources, output, report: Report::new("dune-rules") }
    }

    fn case(&self, scenario: &Scenario, outcome: &CaseOutcome) -> TestCase {
        let (mut status, message, failure) = match &outcome.verdict {
            CaseVerdict::Passed => (TestCaseStatus::success(), String::new(), None),
            CaseVerdict::Failed(it) => {
                (TestCaseStatus::non_success(NonSuccessKind::Failure), failure::headline(&it.fault), Some(it))
            }
            CaseVerdict::KnownFailure { why, failure } => {
                (TestCaseStatus::skipped(), format!("known failure: {why}"), Some(failure))
            }
            CaseVerdict::Differs { failure, .. } => {
                let why = outcome.verdict.why().unwrap_or_default();
                (TestCaseStatus::skipped(), format!("differs under {why}"), Some(failure))
            }
            CaseVerdict::Skipped(lack) => (TestCaseStatus::skipped(), lack.clone(), None),
        };
        status.set_message(line(&message));
        if let Some(failure) = failure {
            status.set_description(legal(&unpainted(&failure::describe(scenario, outcome, failure, self.sources))));
        }
        let name = scenario.title.clone() + &scenario.case_suffix(outcome.case);
        let mut case = test_case(&name, &scenario.file.path, status);
        case.set_time(outcome.duration);
        // Jenkins keeps one value for each name of a property, so a list is one value.
        let clauses = scenario.cites.iter().filter_map(|cite| self.sources.clause(&cite.rule.0));
        let cites = line(&joined(clauses.map(|clause| format!("{}: {}", clause.id, clause.pages())), "; "));
        let provisional = joined(&outcome.provisional, "; ");
        let properties = [("cites", &*cites), ("provisional", &provisional)];
        case.add_properties(properties.into_iter().filter(|(_, value)| !value.is_empty()));
        case
    }
}

impl Reporter for Junit<'_> {
    fn file(&mut self, outcome: &FileOutcome) {
        let suite = match outcome {
            FileOutcome::Played { cases, .. } if cases.is_empty() => return,
            FileOutcome::Played { scenario, cases } => {
                let mut suite = TestSuite::new(line(&scenario.file.path.to_string_lossy()));
                suite.set_time(cases.iter().map(|case| case.duration).sum());
                suite.add_test_cases(cases.iter().map(|case| self.case(scenario, case)));
                suite
            }
            FileOutcome::Invalid { path, diagnostics } => {
                let name = path.to_string_lossy();
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
                status.set_message("the file is invalid").set_description(legal(&joined(diagnostics, "\n")));
                let mut suite = TestSuite::new(line(&name));
                suite.add_test_case(test_case(&name, path, status));
                suite
            }
        };
        self.report.add_test_suite(suite);
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.output.write(|file| self.report.serialize(file).map_err(io::Error::other))
    }
}
