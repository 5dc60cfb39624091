//! The first page of the report, and the lists of rules by topic and by printed page.

use askama::Template;
use serde_json::json;

use super::{address, scorecards::Scorecards};
use crate::{
    input::text::{counted, joined, printable},
    report::{failure::headline, reviews::ReviewLists},
    run::{
        coverage::{Coverage, Grade, RuleStatus},
        outcome::{CaseVerdict, FileOutcome},
    },
    sources::{Clause, Document, Page, Sources, Topic, search::Index},
};

/// What each of [`Grade::ALL`] means. `Disputed`, the last, is left out because it is never a rule's best grade.
const MEANINGS: [&str; 4] = [
    "The text was seen on that page.",
    "A public document gives that page for this very point.",
    "A public document gives that page for the section.",
    "On a component, not in print, or on a page not known.",
];

/// A file of the run.
pub struct ListedFile {
    /// None for an invalid file, which has no page.
    address: Option<String>,
    title: String,
    path: String,
    /// The verdict of its worst case, and what went wrong there.
    verdict: &'static str,
    problem: Vec<String>,
    /// More text for the search to match: the names of its branches and the rules that it cites.
    words: String,
}

#[derive(Template)]
#[template(path = "index.html")]
pub struct IndexPage<'a> {
    pub sources: &'a Sources,
    /// The title of the table's rulings.
    pub rulings: Option<&'a str>,
    pub coverage: &'a Coverage,
    pub reviews: &'a ReviewLists<'a>,
    pub pages: &'a [(Page, Vec<&'a Clause>)],
    pub listed: &'a [ListedFile],
    pub scorecards: Scorecards<'a>,
    /// Whether the games shown are those of our engine, as the guide of another.
    pub is_guided: bool,
}

#[derive(Template)]
#[template(path = "listing.html")]
pub struct ListingPage<'a> {
    kicker: &'a str,
    title: String,
    published: Option<(String, String)>,
    clauses: Vec<&'a Clause>,
    coverage: &'a Coverage,
}

/// A bar that shows how many of some rules have each [`RuleStatus`].
#[derive(Template)]
#[template(path = "bar.html")]
struct Bar([usize; RuleStatus::ALL.len()]);

/// The CSS class for a status tag with this text.
pub fn class(words: &str) -> String {
    words.replace(' ', "-")
}

impl ListedFile {
    /// The entry for a file's outcome. None if no case of the file was selected.
    pub fn of(outcome: &FileOutcome) -> Option<ListedFile> {
        let (scenario, cases) = match outcome {
            FileOutcome::Played { scenario, cases } => (scenario, cases),
            FileOutcome::Invalid { path, diagnostics } => {
                let path = printable(&path.to_string_lossy()).into_owned();
                let (title, problem) = (path.clone(), diagnostics.iter().map(ToString::to_string).collect());
                return Some(ListedFile {
                    address: None,
                    title,
                    path,
                    verdict: "invalid",
                    problem,
                    words: String::new(),
                });
            }
        };
        let (index, worst) = cases.iter().enumerate().min_by_key(|(_, case)| match case.verdict {
            CaseVerdict::Failed(_) => 0,
            CaseVerdict::KnownFailure { .. } | CaseVerdict::Differs { .. } => 1,
            CaseVerdict::Passed => 2,
            CaseVerdict::Skipped(_) => 3,
        })?;
        let problem = match &worst.verdict {
            CaseVerdict::Failed(failure) => vec![headline(&failure.fault)],
            CaseVerdict::KnownFailure { why, .. } => vec![printable(why).into_owned()],
            CaseVerdict::Differs { .. } => worst.verdict.why().into_iter().collect(),
            CaseVerdict::Passed | CaseVerdict::Skipped(_) => Vec::new(),
        };
        let branches = scenario.branches.iter().map(|branch| &branch.name);
        Some(ListedFile {
            address: Some(format!("{}#case={}", address::scenario(&scenario.file.path), index + 1)),
            title: printable(&scenario.title).into_owned(),
            path: printable(&scenario.file.path.to_string_lossy()).into_owned(),
            verdict: worst.verdict.id(),
            problem,
            words: joined(branches.chain(scenario.cites.iter().map(|cite| &cite.rule.0)), " "),
        })
    }
}

impl Bar {
    fn parts(&self) -> impl Iterator<Item = (RuleStatus, usize)> {
        RuleStatus::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    fn shown(&self) -> usize {
        self.0[RuleStatus::Shown as usize]
    }

    fn untraced(&self) -> usize {
        self.0[RuleStatus::Untraced as usize]
    }

    /// How many rules are shown, of how many: `5/6`, or `5/6, 1 untraced`.
    fn score(&self) -> String {
        match (self.enforceable(), self.untraced()) {
            (enforceable, 0) => format!("{}/{enforceable}", self.shown()),
            (0, untraced) => format!("{untraced} untraced"),
            (enforceable, untraced) => format!("{}/{enforceable}, {untraced} untraced", self.shown()),
        }
    }

    fn enforceable(&self) -> usize {
        self.parts().filter(|(status, _)| status.is_enforceable()).map(|(_, count)| count).sum()
    }

    fn words(&self) -> String {
        joined(self.parts().map(|(status, count)| format!("{count} {}", status.words())), ", ")
    }
}

impl askama::filters::HtmlSafe for Bar {}

impl IndexPage<'_> {
    fn bar<'c>(&self, clauses: impl IntoIterator<Item = &'c Clause>) -> Bar {
        Bar(self.coverage.count(clauses))
    }

    fn not_passing(&self) -> Vec<&ListedFile> {
        let mut not_passing: Vec<_> = self.listed.iter().filter(|file| !file.problem.is_empty()).collect();
        not_passing.sort_by_key(|file| file.verdict);
        not_passing
    }

    fn pages_of(&self, document: &Document) -> Vec<&(Page, Vec<&Clause>)> {
        self.pages.iter().filter(|(page, _)| page.doc == document.id).collect()
    }

    /// How well it is known that these rules are on that page: `3 reported, 5 inferred`.
    fn grades(&self, page: &Page, clauses: &[&Clause]) -> String {
        let count = |grade| clauses.iter().filter(|clause| grade_on(page, clause) == Some(grade)).count();
        let counts = Grade::ALL.into_iter().map(|grade| (grade, count(grade))).filter(|&(_, count)| count > 0);
        joined(counts.map(|(grade, count)| format!("{count}\u{a0}{}", grade.words())), ", ")
    }

    fn best_graded(&self, grade: &Grade) -> usize {
        self.sources.clauses().filter(|clause| Grade::best(clause) == *grade).count()
    }

    /// The text of `entries.js`: all that the search can find, the rules first, and the index that ranks them.
    pub fn entries(&self) -> String {
        let rules = self.sources.clauses().map(|clause| {
            json!({
                "kind": "rule", "href": address::rule(&clause.id), "title": clause.id, "text": clause.says,
                "place": clause.pages(), "tag": class(self.coverage.status(clause).words()),
            })
        });
        let files = self.listed.iter().filter(|file| file.address.is_some()).map(|file| {
            json!({
                "kind": "scenario", "href": file.address, "title": file.title, "text": "",
                "place": file.path, "tag": file.verdict, "words": file.words,
            })
        });
        let index = json!(Index::new(self.sources).to_json());
        format!("const ENTRIES = [\n{}\n];\nconst INDEX = JSON.parse({index});\n", joined(rules.chain(files), ",\n"))
    }
}

/// The grade with which a rule is placed on a numbered page.
fn grade_on(page: &Page, clause: &Clause) -> Option<Grade> {
    page.number?;
    clause.citable().filter(|source| source.doc == page.doc && source.page == page.number).map(Grade::of).min()
}

impl<'a> ListingPage<'a> {
    pub fn of_topic(topic: &'a Topic, coverage: &'a Coverage) -> Self {
        let (title, clauses) = (topic.title.clone(), topic.rules.iter().collect());
        ListingPage { kicker: "Topic", title, published: None, clauses, coverage }
    }

    pub fn of_page(page: &'a Page, clauses: &[&'a Clause], sources: &'a Sources, coverage: &'a Coverage) -> Self {
        let document = sources.document(&page.doc).ok();
        ListingPage {
            kicker: document.map_or("", |document| &document.title),
            title: if page.number.is_some() { page.to_string() } else { format!("{page}, no page known") },
            published: document.and_then(|document| address::published(document, page.number)),
            clauses: clauses.to_vec(),
            coverage,
        }
    }

    fn bar(&self) -> Bar {
        Bar(self.coverage.count(self.clauses.iter().copied()))
    }
}
