//! Why an action was not accepted.

use std::borrow::Cow;
use std::fmt;

use crate::rule::{Question, Rule};

/// An action that the rules forbid. The game is unchanged, and the text tells the actor nothing secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    rule: Rule,
    also: Vec<Rule>,
    given: Option<Question>,
    reason: Cow<'static, str>,
}

impl Refusal {
    /// The most particular rule that forbids the action.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// That rule, then any other clauses that forbid the action for the same fault.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + '_ {
        std::iter::once(self.rule).chain(self.also.iter().copied())
    }

    /// Whether the action was refused under this rule.
    pub fn names(&self, rule: Rule) -> bool {
        self.rules().any(|named| named == rule)
    }

    /// The open questions on which the refusal rests.
    pub fn questions(&self) -> impl Iterator<Item = Question> + '_ {
        self.rule.rests_on().chain(self.given)
    }

    pub(crate) fn also(mut self, rule: Rule) -> Self {
        self.also.push(rule);
        self
    }

    pub(crate) fn also_if(self, bears: bool, rule: Rule) -> Self {
        if bears { self.also(rule) } else { self }
    }

    pub(crate) fn given(self, question: Question) -> Self {
        Self { given: Some(question), ..self }
    }
}

impl fmt::Display for Refusal {
    /// The fault in a player's words, without the rule's id.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Refusal {}

impl Rule {
    pub(crate) fn refuses(self, reason: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { rule: self, also: Vec::new(), given: None, reason: reason.into() }
    }
}

/// Refuses unless the condition holds: under the first rule, and under any listed after it.
macro_rules! require {
    ($condition:expr, $rule:expr $(=> $also:expr)*, $reason:literal $(, $fact:expr)* $(,)?) => {
        if !$condition {
            return Err($crate::face::refuse($rule, format_args!($reason $(, $fact)*))$(.also($also))*);
        }
    };
}
pub(crate) use require;

#[cold]
pub(crate) fn refuse(rule: Rule, reason: fmt::Arguments<'_>) -> Refusal {
    match reason.as_str() {
        Some(fixed) => rule.refuses(fixed),
        None => rule.refuses(reason.to_string()),
    }
}
