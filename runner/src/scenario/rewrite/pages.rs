//! Fills in and corrects the pages of citations. Every page comes from `sources/`.

use std::sync::Arc;

use super::{Change, Rewritten, TextEdit, rewrite};
use crate::{
    input::{
        text::{Span, TextFile},
        yaml::Node,
    },
    scenario::{self, model::Citation, read::ParsedFile},
    sources::{Applies, Page, Sources},
};

/// What a citation should give in place of what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    Page(Page),
    /// No page is known for the rule, so its id stands alone.
    NoPage,
}

/// The correction that a citation needs. None if it is already as exact as `sources/` allows.
///
/// The correction keeps to the document that the citation names, if that has a page for the rule. Otherwise it takes
/// the first page listed, preferring an official document for a rule that applies in the Basic game.
pub fn correction(cite: &Citation, sources: &Sources) -> Option<Correction> {
    let clause = sources.clause(&cite.rule.0)?;
    let given = cite.page.as_ref().map(|(page, _)| page);
    let is_named = |doc: &str| given.is_some_and(|page| page.doc == doc);
    let suits = |doc: &str| clause.applies == Applies::Advanced || sources.document(doc).is_ok_and(|it| it.official);
    let numbered = clause.citable().filter(|source| source.page.is_some());
    let best = numbered.min_by_key(|source| (!is_named(&source.doc), !suits(&source.doc)));
    let best = best.map(|source| Page { doc: source.doc.clone(), number: source.page });
    match given {
        Some(_) if cite.stale => Some(best.map_or(Correction::NoPage, Correction::Page)),
        Some(given) => best.filter(|best| given.number.is_none() && best.doc == given.doc).map(Correction::Page),
        None => best.map(Correction::Page),
    }
}

/// The file with its citations corrected, whatever else is wrong with it.
pub fn fix(file: &Arc<TextFile>, root: &Node, parsed: &ParsedFile, sources: &Sources) -> Rewritten {
    let wanting = parsed.cites.iter().enumerate();
    let (positions, changes): (Vec<usize>, Vec<Change>) = wanting
        .filter_map(|(position, cite)| Some((position, change(file, root, cite, &correction(cite, sources)?))))
        .unzip();
    rewrite(file, root, &changes, |new, made| {
        let cites = scenario::parse(new, sources).cites;
        cites.iter().map(|cite| &cite.rule).eq(parsed.cites.iter().map(|cite| &cite.rule))
            && made.iter().all(|&index| correction(&cites[positions[index]], sources).is_none())
    })
}

fn change(file: &TextFile, root: &Node, cite: &Citation, correction: &Correction) -> Change {
    let id = file.slice(cite.span);
    let id = if id.starts_with('*') { &cite.rule.0 } else { id };
    let items = root.get("cites").map(scenario::items).unwrap_or_default();
    // The item of the list that holds this citation and no other.
    let item = items.iter().find(|item| match item.entries() {
        [] => item.span == cite.span,
        entries => entries.len() == 1 && entries[0].key_span == cite.span,
    });
    let is_in_list = item.is_some_and(|item| root.get("cites").is_some_and(|cites| cites.span != item.span));
    let (span, text) = match (&cite.page, correction) {
        (Some((_, written)), Correction::Page(page)) => (*written, page.to_string()),
        (Some((_, written)), Correction::NoPage) => {
            (cite.span.to(*written), if is_in_list { id.to_owned() } else { format!("{id}: ~") })
        }
        (None, Correction::Page(page)) if item.is_some_and(|item| item.text().is_some()) && !is_in_list => {
            (cite.span, format!("[{id}: {page}]"))
        }
        (None, Correction::Page(page)) => (with_empty_value(file, items, cite.span), format!("{id}: {page}")),
        (None, Correction::NoPage) => (cite.span, id.to_owned()),
    };
    let targets = [cite.span].into_iter().chain(item.map(|item| item.span)).collect();
    Change { targets, edits: vec![TextEdit { span, text }] }
}

/// An id, with the `:` or `: ~` that may follow it.
fn with_empty_value(file: &TextFile, items: &[Node], id: Span) -> Span {
    let entry = items.iter().flat_map(Node::entries).find(|entry| entry.key_span == id);
    let written = entry.map_or(id, |entry| id.to(entry.value.span)).range();
    let rest = file.text.get(written.end..).unwrap_or_default();
    let colon = rest.trim_start_matches(' ').strip_prefix(':').map_or(0, |after| rest.len() - after.len());
    Span::new(written.start..written.end + colon)
}
