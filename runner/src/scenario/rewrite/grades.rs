//! Raises a rule's page to `read` in the user's `sources/`, with the review that confirms it.

use std::{path::Path, sync::Arc};

use super::{
    TextEdit,
    entries::{add_item, entry, flow, push, set, with_edits},
    reviews,
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{TextFile, lines, quoted},
        yaml::{self, Node},
    },
    scenario::{items, write},
    sources::{
        BUILT_IN_TOPICS, Evidence, Placement, Source, Sources, Topic,
        folder::RULES,
        review::{Review, Reviewer},
    },
};

/// A topic file with a page confirmed.
pub struct Regraded {
    /// The file as it is on disk. None if there is none yet.
    pub old: Option<Arc<TextFile>>,
    pub new: Arc<TextFile>,
}

/// Records that the reviewer has seen the rule on this page of the placement's document.
///
/// A source that gave another page is marked `disputed`, since its `via` does not vouch for the new one. A built-in rule
/// is first copied to the file of its topic in `folder`.
///
/// # Errors
/// The file cannot be edited without changing something else.
pub fn confirm(
    placement: &Placement,
    page: u16,
    by: &Reviewer,
    folder: &Path,
    sources: &Sources,
) -> Result<Regraded, Diagnostic> {
    let Placement { clause, pages, positions } = placement;
    let review = Review::today(by.clone(), clause.digest_on(&pages.doc, Some(page)));
    let topic_file = sources.topic_file(&clause.id);
    let old = sources.own_topic_files().iter().find(|own| topic_file.is_some_and(|it| Arc::ptr_eq(own, it))).cloned();
    let new = holding(&clause.id, old.as_ref(), folder).and_then(|file| match pages.has(page) {
        true => {
            edit_sources(&file, &clause.id, |edit| positions.iter().try_for_each(|&it| edit.raise(it, page, &review)))
        }
        false => edit_sources(&file, &clause.id, |edit| edit.correct(positions, page, &review)),
    });
    let new = new.ok_or_else(|| {
        let file = topic_file.map(|file| file.path.display().to_string()).unwrap_or_default();
        let wanted = format!("page: {page}, evidence: read, reviews: [{}]", reviews::written(&review));
        Diagnostic::new(format!(
            "{} cannot be edited safely in {file}: an alias may share its sources",
            quoted(&clause.id)
        ))
        .help(format!("write `{wanted}` in its source by hand"))
    })?;
    Ok(Regraded { old, new })
}

/// The user's file with the rule in it: as it is, with the built-in rule added, or new.
fn holding(id: &str, own: Option<&Arc<TextFile>>, folder: &Path) -> Option<Arc<TextFile>> {
    let own_topic = own.map(yaml::deserialize::<Topic>).transpose().ok()?;
    if own_topic.as_ref().is_some_and(|topic| topic.rules.iter().any(|clause| clause.id == id)) {
        return own.cloned();
    }
    let built_in = BUILT_IN_TOPICS.iter().find(|topic| topic.has_rule(id))?;
    let original = TextFile::new(built_in.name, built_in.text);
    let (original_root, Topic { title, rules, .. }) = (yaml::parse(&original).ok()?, built_in.parsed());
    let (clause, node) =
        rules.into_iter().zip(items(original_root.get("rules")?)).find(|(clause, _)| clause.id == id)?;
    let indentation = " ".repeat(original.column(node.span) - 1);
    let block: Vec<&str> =
        lines(original.slice(node.span)).map(|(_, line)| line.strip_prefix(&indentation).unwrap_or(line)).collect();

    let Some((own, mut wanted)) = own.zip(own_topic) else {
        let head = "# Each rule here takes the place of the built-in one with its id.\nformat: 1";
        let text = format!("{head}\ntopic: {}\n\nrules:\n  - {}\n", write::prose(&title), block.join("\n    "));
        return Some(TextFile::new(folder.join(RULES).join(built_in.name), text));
    };
    wanted.rules.push(clause);
    let root = yaml::parse(own).ok()?;
    let edit = add_item(own, root.get("rules")?, &flow(node), &block)?;
    with_edits(own, &root, vec![edit], |new| holds(new, &wanted))
}

fn holds(file: &Arc<TextFile>, topic: &Topic) -> bool {
    yaml::deserialize::<Topic>(file).is_ok_and(|read| read == *topic)
}

/// The file after an edit to the sources of one rule, if it then reads as the edit means it to.
fn edit_sources(
    file: &Arc<TextFile>,
    id: &str,
    make: impl FnOnce(&mut SourcesEdit) -> Option<()>,
) -> Option<Arc<TextFile>> {
    let (root, mut wanted) = (yaml::parse(file).ok()?, yaml::deserialize::<Topic>(file).ok()?);
    let (clause, rule) = wanted.rules.iter_mut().zip(items(root.get("rules")?)).find(|(clause, _)| clause.id == id)?;
    let mut edit = SourcesEdit { file, rule, sources: &mut clause.sources, edits: Vec::new() };
    make(&mut edit)?;
    let edits = edit.edits;
    with_edits(file, &root, edits, |new| holds(new, &wanted))
}

/// Changes a rule's sources twice over: in the text, and in what that text must then be read as.
struct SourcesEdit<'a> {
    file: &'a TextFile,
    rule: &'a Node<'a>,
    sources: &'a mut Vec<Source>,
    edits: Vec<TextEdit>,
}

impl<'a> SourcesEdit<'a> {
    fn node(&self, position: usize) -> Option<&'a Node<'a>> {
        items(self.rule.get("sources")?).get(position)
    }

    /// Gives a source this page, which is its own or one of its range, as `read`.
    fn raise(&mut self, position: usize, page: u16, review: &Review) -> Option<()> {
        let (node, source) = (self.node(position)?, self.sources.get_mut(position)?);
        match entry(node, "page_range").filter(|_| node.get("page").is_none()) {
            Some(range) => {
                self.edits.push(TextEdit { span: range.key_span.to(range.value.span), text: format!("page: {page}") });
                source.page_range = None;
            }
            None if source.page.is_none() => self.edits.push(set(self.file, node, "page", &page.to_string())?),
            None => {}
        }
        self.edits.push(set(self.file, node, "evidence", "read")?);
        self.edits.extend(reviews::edits(self.file, node, &source.reviews, review)?);
        (source.page, source.evidence) = (Some(page), Some(Evidence::Read));
        review.enter_in(&mut source.reviews);
        Some(())
    }

    /// Marks these sources as disputed, and adds one for the page on which the rule was read.
    fn correct(&mut self, positions: &[usize], page: u16, review: &Review) -> Option<()> {
        for &position in positions {
            self.edits.push(set(self.file, self.node(position)?, "disputed", "true")?);
            self.sources.get_mut(position)?.disputed = true;
        }
        let Source { section, .. } = self.sources.get(*positions.first()?)?;
        let heading =
            section.as_ref().map(|section| format!(", section: {}", write::text(section))).unwrap_or_default();
        let (doc, review) = (flow(self.node(*positions.first()?)?.get("doc")?), reviews::written(review));
        let source = format!("{{doc: {doc}, page: {page}{heading}, evidence: read, reviews: [{review}]}}");
        self.edits.push(push(self.file, self.rule, "sources", &source)?);
        self.sources.push(yaml::deserialize(&TextFile::new("", source)).ok()?);
        Some(())
    }
}
