//! A bar that shows how many of some rules have each [`RuleStatus`].

use askama::Template;

use super::key::class;
use crate::{
    input::text::joined,
    run::coverage::{Coverage, RuleStatus},
    sources::Clause,
};

#[derive(Template)]
#[template(path = "bar.html")]
pub struct Bar([usize; RuleStatus::ALL.len()]);

impl Bar {
    pub fn of<'a>(coverage: &Coverage, clauses: impl IntoIterator<Item = &'a Clause>) -> Bar {
        Bar(coverage.count(clauses))
    }

    pub fn parts(&self) -> impl Iterator<Item = (RuleStatus, usize)> {
        RuleStatus::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn shown(&self) -> usize {
        self.0[RuleStatus::Shown as usize]
    }

    pub fn untraced(&self) -> usize {
        self.0[RuleStatus::Untraced as usize]
    }

    /// How many rules are shown, of how many: `5/6`, or `5/6, 1 untraced`.
    pub fn score(&self) -> String {
        match (self.enforceable(), self.untraced()) {
            (enforceable, 0) => format!("{}/{enforceable}", self.shown()),
            (0, untraced) => format!("{untraced} untraced"),
            (enforceable, untraced) => format!("{}/{enforceable}, {untraced} untraced", self.shown()),
        }
    }

    pub fn enforceable(&self) -> usize {
        self.parts().filter(|(status, _)| status.is_enforceable()).map(|(_, count)| count).sum()
    }

    pub fn words(&self) -> String {
        joined(self.parts().map(|(status, count)| format!("{count} {}", status.words())), ", ")
    }
}

impl askama::filters::HtmlSafe for Bar {}
