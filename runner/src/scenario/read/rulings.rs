//! Reads the `rulings` of a scenario, and the names of questions and options wherever they stand.

use dune_engine::{Question, Ruling};

use super::reader::Reader;
use crate::{
    input::{
        text::{Span, joined, quoted, same_name, suggestion},
        yaml::{MapEntry, Node},
    },
    scenario::format::{Shape, names},
};

impl Reader<'_> {
    /// Reads a scenario's `rulings`. Each takes the place of any in `rulings` on the same question.
    pub(super) fn extend_rulings(&mut self, node: &Node, rulings: &mut Vec<Ruling>) -> Option<()> {
        let own = self.each_question(node, |reader, question, value| reader.option(question, value))?;
        rulings.retain(|inherited| own.iter().all(|ruling| ruling.question() != inherited.question()));
        rulings.extend(own);
        Some(())
    }

    /// Reads a map whose keys are open questions, each named once.
    pub(super) fn each_question<T>(
        &mut self,
        node: &Node,
        mut read: impl FnMut(&mut Self, Question, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (entries, mut named) = (self.entries(node, &Shape::Rulings)?, Vec::new());
        self.each(entries, |reader, entry| {
            let question = reader.question(entry)?;
            if named.contains(&question) {
                return reader.duplicate(entry.key_span, question.id());
            }
            named.push(question);
            read(reader, question, &entry.value)
        })
    }

    fn question(&mut self, entry: &MapEntry) -> Option<Question> {
        if names::QUESTIONS.id_of(&entry.key).is_none() && self.sources.question(&entry.key).is_some() {
            return self.added_by_the_user(entry.key_span, format!("the open question {}", quoted(&entry.key)));
        }
        self.id(&entry.key, entry.key_span, &Shape::Name(&names::QUESTIONS))?.parse().ok()
    }

    pub(super) fn option(&mut self, question: Question, node: &Node) -> Option<Ruling> {
        let options = || question.rulings().map(Ruling::name);
        let Some(option) = node.text().map(str::trim).filter(|text| !text.is_empty()) else {
            let message = format!("expected an option of `{question}`, found {}", node.described());
            return self.fail(node.span, message, format!("use one of: {}", joined(options(), ", ")));
        };
        question.rulings().find(|ruling| same_name(ruling.name(), option)).or_else(|| {
            let mut listed = self.sources.question(question.id()).into_iter().flat_map(|it| &it.options);
            if listed.any(|it| same_name(&it.name, option)) {
                return self.added_by_the_user(node.span, format!("option {} of `{question}`", quoted(option)));
            }
            self.fail(
                node.span,
                format!("`{question}` has no option {}", quoted(option)),
                suggestion(option, options()),
            )
        })
    }

    /// Refuses an open question or an option that the user has added to `sources/`.
    fn added_by_the_user<T>(&mut self, span: Span, what: String) -> Option<T> {
        let help = "adding it to sources/ records it, but does not teach the engine to play it".to_owned();
        self.fail(span, format!("{what} is not built"), help)
    }
}
