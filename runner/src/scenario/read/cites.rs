//! Reads citations and the ids of rules and open questions, against `sources/`.

use dune_engine::Question;

use super::reader::{Reader, items};
use crate::{
    input::{
        built_in, limits,
        text::{Span, quoted, same_name, suggestion},
        yaml::{Content, Node},
    },
    scenario::{
        format::Shape,
        model::{Citation, Ground, RuleId},
    },
    sources::{Clause, Page, WrittenPages},
};

/// The most pages that one citation may name. A wider range would agree with almost any rule.
const MOST_PAGES: u16 = 4;

/// A citation as it is written: the rule's id and any page, each with its place.
struct WrittenCitation<'n> {
    id: (&'n str, Span),
    page: Option<(String, Span)>,
}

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

    fn check_count(&mut self, count: usize, list: Span) -> Option<()> {
        if count > limits::NAMED_RULES {
            let message = format!("this list names {count} rules, more than the limit of {}", limits::NAMED_RULES);
            return self.fail(list, message, None);
        }
        Some(())
    }

    pub(super) fn rule_ids(&mut self, node: &Node) -> Option<Vec<RuleId>> {
        if items(node).is_empty() {
            return self.misfit(node, &Shape::Rule);
        }
        self.check_count(items(node).len(), node.span)?;
        self.each(items(node), |reader, node| match node.text() {
            Some(word) => reader.clause(word, node.span).map(|clause| RuleId(clause.id.clone())),
            None => reader.misfit(node, &Shape::Rule),
        })
    }

    pub(super) fn grounds(&mut self, node: &Node) -> Option<Vec<Ground>> {
        if items(node).is_empty() {
            return self.misfit(node, &Shape::Ground);
        }
        self.check_count(items(node).len(), node.span)?;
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
        let (written, mut cites) = (self.written_citations(node), Vec::new());
        if self.check_count(written.len(), node.span).is_some() {
            self.each(written, |reader, written| reader.citation(written).map(|cite| cites.push(cite)));
        }
        cites
    }

    fn written_citations<'n>(&mut self, node: &'n Node) -> Vec<WrittenCitation<'n>> {
        let mut all = Vec::new();
        self.each(items(node), |reader, item| {
            match &item.content {
                Content::Text(word) => add_bare(&mut all, word, item.span),
                Content::Map(entries) => {
                    reader.each(entries.iter(), |reader, entry| {
                        if entry.value.is_empty() {
                            add_bare(&mut all, &entry.key, entry.key_span);
                        } else {
                            let page = Some((reader.text(&entry.value)?, entry.value.span));
                            all.push(WrittenCitation { id: (&entry.key, entry.key_span), page });
                        }
                        Some(())
                    })?;
                }
                _ => return reader.misfit(item, &Shape::Citation),
            }
            Some(())
        });
        all
    }

    fn citation(&mut self, WrittenCitation { id: (id, id_span), page }: WrittenCitation) -> Option<Citation> {
        if self.known_clause(id).is_none()
            && let Some((first, rest)) = id.split_once([' ', ':'])
            && self.sources.clause(first).is_some()
        {
            let help = format!("write {}", quoted(&format!("{first}: {}", rest.trim())));
            return self.fail(id_span, "a colon and a space go between a rule and its page", help);
        }
        let clause = self.clause(id, id_span)?;
        let bare = Citation { rule: RuleId(clause.id.clone()), span: id_span, page: None, stale: false };
        let Some((text, span)) = page else { return Some(bare) };
        let printed = || format!("sources/ has it at {}", clause.pages());
        let Some(written) = WrittenPages::read(&text) else {
            let message = format!("{} is not a document and a page, such as `rulebook p8`", quoted(&text));
            return self.fail(span, message, printed());
        };
        let pages = match clause.pages_meant(written) {
            Ok(pages) => pages,
            Err(message) => return self.fail(span, message, printed()),
        };
        let is_too_wide = pages.range.is_some_and(|[first, last]| last - first >= MOST_PAGES);
        let known = clause.page_within(&pages).filter(|_| !is_too_wide);
        // A page that the user's `sources/` corrects cannot be corrected in a built-in file.
        if known.is_none() && built_in::holds(&self.file.path) {
            return Some(bare);
        }
        if is_too_wide {
            self.note(span, format!("a citation names at most {MOST_PAGES} pages"), printed());
        } else if known.is_none() {
            self.note(span, format!("`{}` is not known to be at {}", clause.id, quoted(&pages.to_string())), printed());
        }
        let stale = known.is_none();
        let page = known.unwrap_or(Page { number: pages.range.map(|[first, _]| first), doc: pages.doc });
        Some(Citation { page: Some((page, span)), stale, ..bare })
    }
}

/// Adds a word that has no value. It is a rule's id, unless it is the page of the citation before: inside brackets, YAML
/// cuts `rulebook, p. 7` in two.
fn add_bare<'n>(all: &mut Vec<WrittenCitation<'n>>, word: &'n str, span: Span) {
    if let Some(WrittenCitation { page: Some((page, page_span)), .. }) = all.last_mut()
        && WrittenPages::read(word).is_some_and(|rest| rest.doc.is_none())
        && WrittenPages::read(page).is_some_and(|first| first.range.is_none())
    {
        (*page, *page_span) = (format!("{page}, {word}"), page_span.to(span));
    } else {
        all.push(WrittenCitation { id: (word, span), page: None });
    }
}
