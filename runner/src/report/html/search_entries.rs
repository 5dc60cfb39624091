//! All that the overview's search can find. An entry is a list of its fields, in the order in which `entries.js` names them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{address, key::class};
use crate::{
    input::text::{joined, printable},
    run::{
        coverage::Coverage,
        outcome::{CaseVerdict, FileOutcome},
    },
    sources::{Sources, search::Index},
};

#[derive(Default)]
pub struct SearchEntries {
    scenarios: Vec<Value>,
}

impl SearchEntries {
    /// Adds a file that has a page. Its entry has the verdict of its worst case, and leads to that case.
    pub fn add(&mut self, outcome: &FileOutcome) {
        let FileOutcome::Played { scenario, cases } = outcome else { return };
        let worst = cases.iter().enumerate().min_by_key(|(_, case)| match case.verdict {
            CaseVerdict::Failed(_) => 0,
            CaseVerdict::KnownFailure { .. } | CaseVerdict::Differs { .. } => 1,
            CaseVerdict::Passed => 2,
            CaseVerdict::Skipped(_) => 3,
        });
        let Some((index, worst)) = worst else { return };
        let (title, path) = (printable(&scenario.title), scenario.file.path.to_string_lossy());
        let branches = scenario.branches.iter().map(|branch| branch.name.as_str());
        let cited = scenario.cites.iter().map(|cite| cite.rule.0.as_str());
        let shown: BTreeSet<&str> = words([&*title, &*path]).collect();
        let more: BTreeSet<&str> = words(branches.chain(cited)).filter(|word| !shown.contains(word)).collect();
        let address = format!("{}#case={}", address::scenario(&scenario.file.path), index + 1);
        // The path has the stem already, and `entries.js` puts it back.
        let stem = scenario.file.path.file_stem().unwrap_or_default().to_string_lossy();
        let address = address.replacen(&format!("/{stem}_"), "/*_", 1);
        self.scenarios.push(json!([address, title, worst.verdict.id(), printable(&path), joined(more, " ")]));
    }

    /// The text of `entries.js`: the entries, and the index that ranks the rules.
    pub fn script(&self, sources: &Sources, coverage: &Coverage) -> String {
        let rules = sources.clauses().map(|clause| {
            let standing = class(coverage.status(clause).words());
            json!([address::rule(&clause.id), clause.id, standing, clause.pages(), clause.says])
        });
        let questions = sources.topics().flat_map(|(_, topic)| &topic.questions).map(|question| {
            let options = joined(question.options.iter().map(|option| &option.name), " ");
            json!([address::question(&question.id), question.question, question.id, options])
        });
        let entries = json!({
            "rules": Vec::from_iter(rules), "questions": Vec::from_iter(questions), "scenarios": self.scenarios,
        });
        // Between single quotes, the index's many double quotes need no escape.
        let index = Index::new(sources).to_json().replace('\\', "\\\\").replace('\'', "\\'");
        format!("const ENTRIES = {entries};\nconst INDEX = JSON.parse('{index}');\n\n{}", include_str!("entries.js"))
    }
}

/// The words of these texts. The search matches single words, so an entry needs each only once.
fn words<'a>(texts: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    texts.into_iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).filter(|word| !word.is_empty())
}
