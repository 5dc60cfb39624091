//! The key that explains the grades and standings on a page. It is written out, since a phone shows no tooltip.

use std::collections::BTreeSet;

use askama::Template;

use crate::{
    report::scorecard::Standing,
    run::coverage::{Coverage, Grade, RuleStatus},
    sources::Clause,
};

/// A word that a reader must be told the meaning of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Case(CaseStanding),
    Status(RuleStatus),
    /// How another engine stands to a rule.
    Score(Standing),
    Grade(Grade),
    /// The mark of a rule that is listed under a printed page because a range has that page.
    RangeOnly,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CaseStanding {
    Passed,
    Failed,
    KnownFailure,
    Differs,
    Skipped,
    Provisional,
}

/// Some terms with their meanings, each once. An empty key shows nothing.
#[derive(Template)]
#[template(path = "key.html")]
pub struct Key(BTreeSet<Term>);

/// The CSS class for a tag with this text.
pub fn class(words: &str) -> String {
    words.replace(' ', "-")
}

impl CaseStanding {
    fn words(self) -> &'static str {
        match self {
            CaseStanding::Passed => "passed",
            CaseStanding::Failed => "failed",
            CaseStanding::KnownFailure => "known failure",
            CaseStanding::Differs => "differs",
            CaseStanding::Skipped => "skipped",
            CaseStanding::Provisional => "provisional",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            CaseStanding::Passed => "The game went as the scenario says.",
            CaseStanding::Failed => "The game did not go as the scenario says.",
            CaseStanding::KnownFailure => "Such a case fails and is on record as failing, so it does not fail the run.",
            CaseStanding::Differs => {
                "Such a case goes another way only because an open question is played otherwise, which is no failure."
            }
            CaseStanding::Skipped => "The engine lacks something that the case needs.",
            CaseStanding::Provisional => {
                "A case is provisional on a question if another option would change its verdict."
            }
        }
    }
}

impl Term {
    /// The grades that [`Clause::pages`] gives.
    pub fn grades_of(clause: &Clause) -> impl Iterator<Item = Term> {
        clause.citable().map(Grade::of).map(Term::Grade)
    }

    pub fn words(self) -> String {
        match self {
            Term::Case(standing) => standing.words().into(),
            Term::Status(status) => status.words().into(),
            Term::Score(standing) => standing.words().into(),
            Term::Grade(grade) => grade.words(),
            Term::RangeOnly => "range only".into(),
        }
    }

    /// The CSS class of its tag.
    pub fn class(self) -> String {
        let prefix = if matches!(self, Term::Score(_)) { "rule-" } else { "" };
        format!("{prefix}{}", class(&self.words()))
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Term::Case(standing) => standing.meaning(),
            Term::Status(status) => status.meaning(),
            Term::Score(standing) => standing.meaning(),
            Term::Grade(grade) => grade.meaning(),
            Term::RangeOnly => {
                "The rule is somewhere in a range of pages that has this one. It may be on another of them."
            }
        }
    }
}

impl Key {
    pub fn of_status(status: RuleStatus) -> Key {
        Key::from_iter([Term::Status(status)])
    }

    pub fn of_range_only() -> Key {
        Key::from_iter([Term::RangeOnly])
    }

    /// The key to a list of rules, each with its standing and its pages.
    pub fn of_rules<'a>(coverage: &Coverage, clauses: impl IntoIterator<Item = &'a Clause>) -> Key {
        let terms = |clause| Term::grades_of(clause).chain([Term::Status(coverage.status(clause))]);
        clauses.into_iter().flat_map(terms).collect()
    }
}

impl FromIterator<Term> for Key {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Key {
        Key(terms.into_iter().collect())
    }
}

impl askama::filters::HtmlSafe for Key {}
