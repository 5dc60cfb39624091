//! Finds rules by id, by open question, by page or by their words.

use super::{Sources, model::Clause, page::PageRange};
use crate::input::{
    diagnostic::Diagnostic,
    text::{joined, quoted, suggestion},
};

impl Sources {
    /// The rules that `query` means, by the first reading that fits: an id or its start up to a dot, an open
    /// question, a document or page, the start of an id, and last plain words.
    ///
    /// # Errors
    /// It means no rule.
    pub fn find(&self, query: &str) -> Result<Vec<&Clause>, Diagnostic> {
        let id = query.trim().to_lowercase();
        let those = |test: &dyn Fn(&Clause) -> bool| {
            Some(self.clauses().filter(|clause| test(clause)).collect::<Vec<_>>()).filter(|found| !found.is_empty())
        };
        let asked = |clause: &Clause| self.questions_on(clause).any(|question| question.id == id);
        if let Some(found) = those(&|clause| clause.is_under(&id)).or_else(|| those(&asked)) {
            return Ok(found);
        }
        let page = query.parse::<PageRange>().ok();
        if let Some(page) = page.as_ref().filter(|page| self.document(&page.doc).is_ok()) {
            return those(&|clause| clause.may_be_on(page)).ok_or_else(|| self.bare_page(page));
        }
        let begun = |clause: &Clause| id.contains('.') && clause.ids().any(|own| own.starts_with(&id));
        let wanted = words(&id);
        let worded = |clause: &Clause| !wanted.is_empty() && has_words(clause, &wanted);
        those(&begun).or_else(|| those(&worded)).ok_or_else(|| {
            if let Some(Err(unknown)) = page.filter(|it| it.range.is_some()).map(|it| self.document(&it.doc)) {
                return unknown;
            }
            let fewer = "try fewer words, a rule id such as `storm.shelter`, or a page such as `rulebook p8`";
            let help = if id.contains('.') { suggestion(&id, self.rule_ids()) } else { Some(fewer.into()) };
            Diagnostic::new(format!("no rule matches {}", quoted(query))).help(help)
        })
    }

    fn bare_page(&self, page: &PageRange) -> Diagnostic {
        let cited = self.clauses().flat_map(Clause::citable).filter(|source| source.doc == page.doc);
        let numbers: std::collections::BTreeSet<u16> = cited.filter_map(|source| source.page).collect();
        let help = (!numbers.is_empty()).then(|| format!("rules are known on its pages {}", joined(numbers, ", ")));
        Diagnostic::new(format!("no rule is known to be at {}", quoted(&page.to_string()))).help(help)
    }
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether each wanted word, less a plural's `s`, starts a word of the rule's ids, text or printed headings.
fn has_words(clause: &Clause, wanted: &[String]) -> bool {
    let headings = clause.sources.iter().filter_map(|source| source.section.as_deref());
    let own: Vec<String> = clause.ids().chain([clause.says.as_str()]).chain(headings).flat_map(words).collect();
    wanted.iter().all(|word| {
        let stem = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
        own.iter().any(|own| own.starts_with(stem))
    })
}
