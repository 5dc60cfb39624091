//! Finds rules by id, by open question or by page, and else by the ranked search.

use super::{Sources, model::Clause, page::PageRange, search::Index};
use crate::input::{
    diagnostic::Diagnostic,
    text::{joined, quoted, suggestion},
};

/// The rules that a query means. There is at least one.
pub struct Found<'a> {
    pub rules: Vec<&'a Clause>,
    /// Whether they answer a question, best first. Otherwise the query names just these, and they are in play order.
    pub is_ranked: bool,
    /// The pages that the query names.
    pub pages: Option<PageRange>,
    /// The words of the question that no rule has, and that so played no part.
    pub unknown: Vec<String>,
}

impl Sources {
    /// The rules that `query` means, by the first reading that fits: an id or its start up to a dot, an open
    /// question, a document or page, the start of an id, and last a question in a player's words.
    ///
    /// # Errors
    /// It means no rule.
    pub fn find(&self, query: &str) -> Result<Found<'_>, Diagnostic> {
        let id = query.trim().to_lowercase();
        let asked = |clause: &Clause| self.questions_on(clause).any(|question| question.id == id);
        if let Some(found) = self.those(|clause| clause.is_under(&id)).or_else(|| self.those(asked)) {
            return Ok(found);
        }
        let pages = query.parse::<PageRange>().ok();
        if let Some(pages) = pages.as_ref().filter(|pages| self.document(&pages.doc).is_ok()) {
            return self.on_pages(pages);
        }
        if let Some(found) = self.those(|clause| id.contains('.') && clause.ids().any(|own| own.starts_with(&id))) {
            return Ok(found);
        }

        let index = Index::new(self);
        let asked = index.ask(query);
        let is_like_an_id = id.trim_end_matches('.').contains('.') && !id.contains(char::is_whitespace);
        let is_in_an_id = |part: &str| self.rule_ids().any(|own| own.contains(part));
        let is_misspelt_id = is_like_an_id && asked.pages.is_none() && !id.split(['.', '-']).all(is_in_an_id);
        if asked.is_about_the_rules() && !is_misspelt_id {
            let rules = index.rank(&asked);
            match &asked.pages {
                Some(pages) if asked.is_only_pages() || rules.is_empty() => return self.on_pages(pages),
                _ if rules.is_empty() => {}
                _ => return Ok(Found { rules, is_ranked: true, pages: asked.pages, unknown: asked.unknown }),
            }
        }
        if let Some(pages) = pages.filter(|pages| pages.range.is_some()) {
            self.document(&pages.doc)?;
        }
        let other = "try other words, a rule id such as `storm.shelter`, or a page such as `rulebook p8`";
        let help = if is_like_an_id { suggestion(&id, self.rule_ids()) } else { Some(other.into()) };
        Err(Diagnostic::new(format!("no rule matches {}", quoted(query))).help(help))
    }

    fn those(&self, test: impl Fn(&Clause) -> bool) -> Option<Found<'_>> {
        let rules: Vec<&Clause> = self.clauses().filter(|clause| test(clause)).collect();
        (!rules.is_empty()).then_some(Found { rules, is_ranked: false, pages: None, unknown: Vec::new() })
    }

    fn on_pages(&self, pages: &PageRange) -> Result<Found<'_>, Diagnostic> {
        let found = self.those(|clause| clause.may_be_on(pages)).ok_or_else(|| self.bare_page(pages))?;
        Ok(Found { pages: Some(pages.clone()), ..found })
    }

    fn bare_page(&self, page: &PageRange) -> Diagnostic {
        let cited = self.clauses().flat_map(Clause::citable).filter(|source| source.doc == page.doc);
        let numbers: std::collections::BTreeSet<u16> = cited.filter_map(|source| source.page).collect();
        let help = (!numbers.is_empty()).then(|| format!("rules are known on its pages {}", joined(numbers, ", ")));
        Diagnostic::new(format!("no rule is known to be at {}", quoted(&page.to_string()))).help(help)
    }
}
