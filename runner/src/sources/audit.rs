//! Whether `sources/` agrees with itself: every document, page, rule and option that it names exists.

use std::sync::Arc;

use super::{
    Sources,
    model::{Clause, Document, OpenQuestion, Source},
};
use crate::input::{
    diagnostic::Diagnostic,
    text::{Span, TextFile, quoted, suggestion},
};

/// The mistakes of one entry of a file.
struct EntryAudit<'a> {
    file: &'a Arc<TextFile>,
    id: &'a str,
    found: &'a mut Vec<Diagnostic>,
}

impl EntryAudit<'_> {
    /// Notes a mistake at the entry's id.
    fn wrong(&mut self, message: String, help: Option<String>) {
        let text = &self.file.text;
        let is_its_id = |&start: &usize| {
            let (before, after) = (&text[..start], &text[start + self.id.len()..]);
            (before.trim_end_matches([' ', '"', '\'']).ends_with("id:") || after.starts_with(": {"))
                && !after.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '.' | '-'))
        };
        let start = text.match_indices(self.id).map(|(start, _)| start).find(is_its_id);
        let span = start.map(|start| Span::new(start..start + self.id.len())).unwrap_or_default();
        self.found.push(Diagnostic::at(self.file, span, format!("{} {message}", quoted(self.id))).help(help));
    }

    fn page(&mut self, document: &Document, page: u16) {
        let id = &document.id;
        match document.last_page() {
            Some(last) if (1..=last).contains(&page) => {}
            Some(last) => self.wrong(format!("names {id} p{page}, but its printed pages are 1 to {last}"), None),
            None => self.wrong(format!("names {id} p{page}, but that document has no `pages`"), None),
        }
    }

    fn document<'s>(&mut self, id: &str, sources: &'s Sources) -> Option<&'s Document> {
        sources.document(id).map_err(|unknown| self.wrong(format!("names an {}", unknown.message), unknown.help)).ok()
    }

    fn source(&mut self, source: &Source, sources: &Sources) {
        let Some(document) = self.document(&source.doc, sources) else { return };
        source.page.into_iter().chain(source.page_range.into_iter().flatten()).for_each(|it| self.page(document, it));
        let doc = &source.doc;
        match (source.page, source.evidence, source.page_range) {
            (Some(page), None, _) if !source.disputed => {
                self.wrong(format!("gives {doc} p{page} without its `evidence`"), None);
            }
            (None, Some(_), _) => self.wrong(format!("gives `evidence` for {doc} without a `page`"), None),
            (_, _, Some([first, last])) if first > last => {
                self.wrong(format!("has a `page_range` that runs backwards, from {first} to {last}"), None);
            }
            _ => {}
        }
    }

    fn clause(&mut self, clause: &Clause, sources: &Sources) {
        if clause.sources.is_empty() {
            self.wrong("has no source".into(), Some("use `doc: community` if it is not known to be in print".into()));
        }
        clause.sources.iter().for_each(|source| self.source(source, sources));
        if let Some(expansion) = &clause.needs {
            self.document(expansion, sources);
        }
        if !clause.is_enforced() && clause.why.is_none() {
            self.wrong("is not enforced, and does not say `why`".into(), None);
        }
        for id in clause.open.iter().filter(|id| sources.question(id).is_none()) {
            self.wrong(
                format!("names an unknown open question {}", quoted(id)),
                suggestion(id, sources.question_ids()),
            );
        }
    }

    fn question(&mut self, question: &OpenQuestion, sources: &Sources) {
        for id in question.clauses.iter().filter(|id| sources.clause(id).is_none()) {
            self.wrong(format!("names an unknown rule {}", quoted(id)), suggestion(id, sources.rule_ids()));
        }
        let options = || question.options.iter().map(|option| option.name.as_str());
        for name in [&question.default.basic, &question.default.advanced].into_iter().flatten() {
            if !options().any(|option| option == name) {
                self.wrong(
                    format!("has the default {}, which is no option", quoted(name)),
                    suggestion(name, options()),
                );
            }
        }
    }
}

impl Sources {
    /// Every inconsistency, each at the entry that has it.
    pub fn audit(&self) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for (index, document) in self.documents().iter().enumerate() {
            let mut entry = EntryAudit { file: &self.documents.file, id: &document.id, found: &mut found };
            if self.documents()[..index].iter().any(|earlier| earlier.id == document.id) {
                entry.wrong("is the id of two documents".into(), None);
            }
            document.contents.iter().for_each(|contents| entry.page(document, contents.page));
        }
        for (file, topic) in self.topics() {
            for clause in &topic.rules {
                EntryAudit { file, id: &clause.id, found: &mut found }.clause(clause, self);
            }
            for question in &topic.questions {
                EntryAudit { file, id: &question.id, found: &mut found }.question(question, self);
            }
        }
        for decisions in &self.decisions {
            for id in decisions.get().rules.keys().filter(|id| self.clause(id).is_none()) {
                let mut entry = EntryAudit { file: &decisions.file, id, found: &mut found };
                entry.wrong("is not the id of a rule".into(), suggestion(id, self.rule_ids()));
            }
        }
        found
    }
}
