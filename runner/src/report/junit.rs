//! JUnit XML: a test suite for each file, and a test case for each case.

use std::io;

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
            CaseVerdict::Skipped(lack) => (TestCaseStatus::skipped(), lack.clone(), None),
        };
        status.set_message(line(&message));
        if let Some(failure) = failure {
            status.set_description(legal(&unpainted(&failure::describe(scenario, outcome, failure, self.sources))));
        }
        let mut case = TestCase::new(line(&(scenario.title.clone() + &scenario.case_suffix(outcome.case))), status);
        case.set_classname(line(&scenario.file.path.to_string_lossy())).set_time(outcome.duration);
        for clause in scenario.cites.iter().filter_map(|cite| self.sources.clause(&cite.rule.0)) {
            case.add_property(("cites", line(&format!("{}: {}", clause.id, clause.pages())).as_str()));
        }
        case.add_properties(outcome.history.questions.iter().map(|question| ("provisional", question.id())));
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
                let path = line(&path.to_string_lossy());
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
                status.set_message("the file is invalid").set_description(legal(&joined(diagnostics, "\n")));
                let mut case = TestCase::new(&path, status);
                case.set_classname(&path);
                let mut suite = TestSuite::new(path);
                suite.add_test_case(case);
                suite
            }
        };
        self.report.add_test_suite(suite);
    }

    fn finish(&mut self, _: &Tally) -> Result<(), Diagnostic> {
        self.output.write(|file| self.report.serialize(file).map_err(io::Error::other))
    }
}
