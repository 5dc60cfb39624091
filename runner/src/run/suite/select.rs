//! Picks cases by name, by rule and by page.

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{quoted, suggestion},
    },
    scenario::{Case, Scenario},
    sources::{Clause, PageRange, Sources},
};

/// A case is selected if it meets each kind of option that is given, in any one of its values.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Selecting cases")]
pub struct Selection {
    /// Only cases with this text in their path, branch or title
    #[arg(short, long = "name", value_name = "TEXT")]
    pub names: Vec<String>,
    /// Only files that cite this rule, or a rule whose id starts with this and a dot
    #[arg(short, long = "rule", value_name = "ID")]
    pub rules: Vec<String>,
    /// Only files that cite a rule that may be printed there, such as "rulebook p8" or "rulebook pp10-11"
    #[arg(short, long = "page", value_name = "DOC pN")]
    pub pages: Vec<PageRange>,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        self.names.is_empty() && self.rules.is_empty() && self.pages.is_empty()
    }

    /// # Errors
    /// It names a rule or a document that `sources/` does not have.
    pub fn check(&self, sources: &Sources) -> Result<(), Diagnostic> {
        if let Some(rule) = self.rules.iter().find(|rule| !sources.clauses().any(|clause| clause.is_under(rule))) {
            return Err(
                Diagnostic::new(format!("unknown rule {}", quoted(rule))).help(suggestion(rule, sources.rule_ids()))
            );
        }
        self.pages.iter().try_for_each(|page| sources.document(&page.doc).map(drop))
    }

    pub fn takes(&self, scenario: &Scenario, case: Case, sources: &Sources) -> bool {
        let cites = |test: &dyn Fn(&Clause) -> bool| {
            scenario.cites.iter().filter_map(|cite| sources.clause(&cite.rule.0)).any(test)
        };
        let is_named = |name: &String| {
            [&scenario.case_name(case), &scenario.title].iter().any(|text| loose(text).contains(&loose(name)))
        };
        (self.names.is_empty() || self.names.iter().any(is_named))
            && (self.rules.is_empty() || self.rules.iter().any(|rule| cites(&|clause| clause.is_under(rule))))
            && (self.pages.is_empty() || self.pages.iter().any(|page| cites(&|clause| clause.may_be_on(page))))
    }
}

/// Normalises text for `--name`, so that words typed with spaces match a file named with hyphens.
fn loose(text: &str) -> String {
    text.to_lowercase().replace(['-', '_'], " ")
}
