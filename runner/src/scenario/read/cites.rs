//! Reads citations and the ids of rules and open questions, against `sources/`.

use dune_engine::Question;

use super::reader::{Reader, items};
use crate::{
    input::{
        text::{Span, quoted, same_name, suggestion},
        yaml::{Content, MapEntry, Node},
    },
    scenario::{
        format::Shape,
        model::{Citation, Ground, RuleId},
    },
    sources::{Clause, Page},
};

impl<'a> Reader<'a> {
    fn known_clause(&self, word: &str) -> Option<&'a Clause> {
        let sources = self.sources;
        sources.clause(word).or_else(|| sources.clause(sources.rule_ids().find(|id| same_name(id, word))?))
    }

    fn clause(&mut self, word: &str, span: Span) -> Option<&'a Clause> {
        let sources = self.sources;
        self.known_clause(word)
            .or_else(|| self.fail(span, format!("unknown rule {}", quoted(word)), suggestion(word, sources.rule_ids())))
    }

    pub(super) fn rule_ids(&mut self, node: &Node) -> Option<Vec<RuleId>> {
        if items(node).is_empty() {
            return self.misfit(node, &Shape::Rule);
        }
        self.each(items(node), |reader, node| match node.text() {
            Some(word) => reader.clause(word, node.span).map(|clause| RuleId(clause.id.clone())),
            None => reader.misfit(node, &Shape::Rule),
        })
    }

    pub(super) fn grounds(&mut self, node: &Node) -> Option<Vec<Ground>> {
        if items(node).is_empty() {
            return self.misfit(node, &Shape::Ground);
        }
        self.each(items(node), |reader, node| match node.text() {
            Some(word) => reader.ground(word, node.span),
            None => reader.misfit(node, &Shape::Ground),
        })
    }

    /// Reads the id of a rule or of an open question. An exact id is preferred to a loose spelling, which might match
    /// both a rule and a question.
    fn ground(&mut self, word: &str, span: Span) -> Option<Ground> {
        let sources = self.sources;
        let question = word.parse().ok().map(Ground::Question);
        let rule = || self.known_clause(word).map(|clause| Ground::Rule(RuleId(clause.id.clone())));
        let respelt = || Question::ALL.iter().copied().find(|it| same_name(it.id(), word)).map(Ground::Question);
        question.or_else(rule).or_else(respelt).or_else(|| {
            let help = suggestion(word, sources.rule_ids().chain(sources.question_ids()));
            self.fail(span, format!("unknown rule or open question {}", quoted(word)), help)
        })
    }

    /// Reads the citations whose rules exist. One with a wrong page is reported as a mistake, but is still returned.
    pub(super) fn cites(&mut self, node: &Node) -> Vec<Citation> {
        let mut cites = Vec::new();
        self.each(items(node), |reader, item| {
            match &item.content {
                Content::Text(word) => cites.push(reader.bare_citation(word, item.span)?.1),
                Content::Map(entries) => {
                    reader.each(entries.iter(), |reader, entry| reader.citation(entry).map(|cite| cites.push(cite)))?;
                }
                _ => return reader.misfit(item, &Shape::Citation),
            }
            Some(())
        });
        cites
    }

    fn bare_citation(&mut self, word: &str, span: Span) -> Option<(&'a Clause, Citation)> {
        let clause = self.clause(word, span)?;
        Some((clause, Citation { rule: RuleId(clause.id.clone()), span, page: None, stale: false }))
    }

    fn citation(&mut self, entry: &MapEntry) -> Option<Citation> {
        let (clause, bare) = self.bare_citation(&entry.key, entry.key_span)?;
        if entry.value.is_empty() {
            return Some(bare);
        }
        let span = entry.value.span;
        let printed = || format!("sources/ has it at {}", clause.pages());
        let page: Page = match self.text(&entry.value)?.parse() {
            Ok(page) => page,
            Err(message) => return self.fail(span, message, printed()),
        };
        let stale = !clause.is_printed_on(&page);
        if stale {
            self.note(span, format!("`{}` is not known to be at {}", clause.id, quoted(&page.to_string())), printed());
        }
        Some(Citation { page: Some((page, span)), stale, ..bare })
    }
}
