//! The pages that a question names among its other words, as in "what is on page 3 of the FAQ?".

use serde::Serialize;

use super::vocabulary::{Term, Vocabulary};
use crate::sources::{
    model::Document,
    page::{PageRange, RULEBOOK},
};

/// The term for every spelling of "page".
pub const PAGE: &str = "page";

/// The ways in which a question names one document.
#[derive(Serialize)]
pub struct DocumentNames {
    id: String,
    /// The runs of terms that mean it: `choam richese`, `choam rulebook` and `richese rulebook`.
    names: Vec<Vec<Term>>,
    /// The terms of its id and title, which say nothing more once the document is known.
    terms: Vec<Term>,
}

impl DocumentNames {
    /// The names of each document. The rulebook comes last, since the names of the others have that word.
    pub fn of_all(documents: &[Document], vocabulary: &Vocabulary) -> Vec<DocumentNames> {
        let names_of = |document: &Document| {
            let mut short = vocabulary.terms_of(&document.id);
            short.retain(|term| !term.starts_with(char::is_numeric));
            let mut names: Vec<_> = short.iter().map(|term| vec![term.clone(), RULEBOOK.into()]).collect();
            names.extend(Some(short).filter(|short| !short.is_empty()));
            let terms = vocabulary.terms_of(&format!("{} {} {RULEBOOK}", document.id, document.title));
            DocumentNames { id: document.id.clone(), names, terms }
        };
        let mut all: Vec<DocumentNames> = documents.iter().map(names_of).collect();
        all.sort_by_key(|document| document.id == RULEBOOK);
        all
    }
}

/// Takes the pages out of a question's terms: `page 11`, `pages 10 to 11`, `rulebook 11` or `11th page`, and the name of
/// a document anywhere. Without such a name they are the rulebook's.
pub fn take_pages(terms: &mut Vec<Term>, documents: &[DocumentNames]) -> Option<PageRange> {
    let number = |at: usize| terms.get(at)?.parse::<u16>().ok();
    let is = |at: usize, word: &str| terms.get(at).is_some_and(|term| term == word);
    let number_after = |word| (1..terms.len()).find(|&at| is(at - 1, word) && number(at).is_some());
    let number_before = || (0..terms.len()).find(|&at| is(at + 1, PAGE) && number(at).is_some());
    let at = number_after(PAGE).or_else(number_before).or_else(|| number_after(RULEBOOK))?;
    let first = number(at)?;
    let last = number(at + 1).filter(|&last| last > first);

    let is_named = |name: &Vec<Term>| terms.windows(name.len()).any(|run| run == name);
    let document = documents.iter().find(|it| it.id == RULEBOOK || it.names.iter().any(is_named))?;
    terms.drain(at..=at + usize::from(last.is_some()));
    terms.retain(|term| !document.terms.contains(term));
    Some(PageRange { doc: document.id.clone(), range: Some([first, last.unwrap_or(first)]) })
}
