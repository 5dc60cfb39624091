//! Reads a `sources/` folder, and lays it over the built-in copy.
//!
//! It goes by ids. A document, rule or open question of the folder takes the place of the built-in one with its id, and
//! all the other built-in ones stay. So a folder may hold one rule or a whole copy, and can lose nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, OnceLock},
};

use dune_engine::Rule;

use super::{
    BUILT_IN_DECIDES, BUILT_IN_DOCUMENTS, BUILT_IN_TOPICS, BuiltInTopic, LazyFile, Sources, compiled,
    folder::{DECIDES, DOCUMENTS, RULES, topic_files},
    model::{Applies, Clause, Document, Topic},
};
use crate::input::{
    diagnostic::Diagnostic,
    file::read_text,
    text::{Span, TextFile, quoted},
};

/// The ids of the rules and open questions that the folder itself holds.
#[derive(Default)]
struct OwnIds {
    rules: BTreeSet<String>,
    questions: BTreeSet<String>,
}

impl Sources {
    /// Reads a `sources/` folder, and takes what it does not hold from the built-in copy.
    ///
    /// # Errors
    /// A file is unreadable or malformed, the folder uses an id twice, or a default or an `applies` is not the one that
    /// the engine plays.
    pub fn read(folder: &Path) -> Result<Sources, Diagnostic> {
        let changed = |name: &str, built_in: &str| -> Result<Option<Arc<TextFile>>, Diagnostic> {
            let path = folder.join(name);
            let file = path.symlink_metadata().is_ok().then(|| read_text(&path)).transpose()?;
            Ok(file.filter(|file| file.text != built_in))
        };
        let documents = changed(DOCUMENTS, BUILT_IN_DOCUMENTS)?.map(documents).transpose()?;
        let decisions = changed(DECIDES, BUILT_IN_DECIDES)?.map(LazyFile::edited).transpose()?;

        let (mut own, mut topics) = (OwnIds::default(), Vec::new());
        for path in topic_files(folder).map_err(|cause| Diagnostic::unreadable(&folder.join(RULES), &cause))? {
            topics.push(own.add_topic(read_text(&path)?)?);
        }
        let own_files = topics.iter().map(|topic| topic.file.clone()).collect();
        BUILT_IN_TOPICS.iter().for_each(|built_in| own.add_the_rest_of(built_in, &mut topics));
        topics.sort_by(|a, b| a.file.path.file_name().cmp(&b.file.path.file_name()));

        let mut sources = Sources::of_topics(topics);
        (sources.folder, sources.own_topic_files) = (Some(folder.to_owned()), own_files);
        sources.documents = documents.unwrap_or(sources.documents);
        sources.decisions.splice(..0, decisions);
        Ok(sources)
    }
}

/// The folder's own documents, with the built-in ones that it leaves out.
fn documents(file: Arc<TextFile>) -> Result<LazyFile<Vec<Document>>, Diagnostic> {
    let mut documents = LazyFile::<Vec<Document>>::edited(file)?;
    let own = documents.get_mut();
    let mut built_in = std::mem::take(LazyFile::built_in_documents().get_mut());
    let order: Vec<String> = built_in.iter().map(|document| document.id.clone()).collect();
    built_in.retain(|document| own.iter().all(|it| it.id != document.id));
    fill_in(own, built_in, |document| order.iter().position(|id| *id == document.id));
    Ok(documents)
}

/// Adds the built-in entries that a list leaves out. If there are any, the list takes the built-in order, with the
/// entries that have no `position` there last.
fn fill_in<T>(own: &mut Vec<T>, left_out: Vec<T>, position: impl Fn(&T) -> Option<usize>) {
    if !left_out.is_empty() {
        own.extend(left_out);
        own.sort_by_cached_key(|entry| position(entry).unwrap_or(usize::MAX));
    }
}

/// The games in which the built-in copy has each of these rules apply. It parses only the topics that hold one of them.
fn built_in_games(rules: &[Clause]) -> BTreeMap<String, Applies> {
    let ids: BTreeSet<&str> = rules.iter().map(|clause| clause.id.as_str()).collect();
    let holding = BUILT_IN_TOPICS.iter().filter(|topic| topic.rules.iter().any(|id| ids.contains(id)));
    holding.flat_map(|topic| topic.parsed().rules).map(|clause| (clause.id, clause.applies)).collect()
}

impl OwnIds {
    /// Reads one of the folder's topics, and notes its ids.
    fn add_topic(&mut self, file: Arc<TextFile>) -> Result<LazyFile<Topic>, Diagnostic> {
        let unedited = BUILT_IN_TOPICS.iter().find(|topic| topic.text == file.text);
        let mut topic = match unedited {
            Some(built_in) => LazyFile::unedited(file.clone(), Some(built_in)),
            None => LazyFile::<Topic>::edited(file.clone())?,
        };
        if unedited.is_none() {
            let edited = topic.get_mut();
            if edited.format != 1 {
                return Err(Diagnostic::at(&file, Span::default(), "this release reads only `format: 1`"));
            }
            // The engine goes on naming a rule of its own, so that rule cannot be folded into another.
            let is_the_engines = |id: &String| id.parse::<Rule>().is_ok_and(|rule| rule.id() == id);
            edited.rules.iter_mut().for_each(|clause| clause.also.retain(|id| !is_the_engines(id)));
        }
        for (ids, known) in [(topic.rule_ids(), &mut self.rules), (topic.question_ids(), &mut self.questions)] {
            if let Some(id) = ids.into_iter().find(|&id| !known.insert(id.to_owned())) {
                let start = file.text.rfind(&format!("id: {id}")).unwrap_or_default();
                let line = file.line_around(Span::new(start..start));
                return Err(Diagnostic::at(&file, line, format!("the id {} is used twice", quoted(id))));
            }
        }
        if unedited.is_none() {
            let edited = topic.get_mut();
            compiled::check_defaults(&file, edited)?;
            compiled::settle_games(&file, &built_in_games(&edited.rules), edited)?;
        }
        Ok(topic)
    }

    /// Adds what the folder does not hold of a built-in topic: to the folder's file of that name, or else as a topic.
    fn add_the_rest_of(&self, built_in: &'static BuiltInTopic, topics: &mut Vec<LazyFile<Topic>>) {
        let held = || {
            let rules = built_in.rules.iter().map(|&id| self.rules.contains(id));
            rules.chain(built_in.questions.iter().map(|&id| self.questions.contains(id)))
        };
        if held().all(|is_held| is_held) {
            return;
        }
        let stem = Path::new(built_in.name).file_stem();
        let namesake = topics.iter().position(|topic| topic.file.path.file_stem() == stem);
        if namesake.is_none() && !held().any(|is_held| is_held) {
            return topics.push(built_in.lazy());
        }
        let mut rest = built_in.parsed();
        rest.questions.retain(|question| !self.questions.contains(&question.id));
        rest.rules.iter_mut().for_each(|clause| clause.also.retain(|id| !self.rules.contains(id)));
        for replaced in rest.rules.extract_if(.., |clause| self.rules.contains(&clause.id)) {
            keep_other_ids(replaced, topics);
        }
        let Some(own) = namesake.map(|index| topics[index].get_mut()) else {
            if !rest.rules.is_empty() || !rest.questions.is_empty() {
                topics.push(LazyFile { built_in: None, content: OnceLock::from(rest), ..built_in.lazy() });
            }
            return;
        };
        fill_in(&mut own.rules, rest.rules, |clause| built_in.rules.iter().position(|&id| id == clause.id));
        fill_in(&mut own.questions, rest.questions, |it| built_in.questions.iter().position(|&id| id == it.id));
    }
}

/// Gives a built-in rule's other ids to the rule that takes its place, so that the scenarios which use them still open.
fn keep_other_ids(Clause { id, also, .. }: Clause, topics: &mut [LazyFile<Topic>]) {
    if !also.is_empty()
        && let Some(topic) = topics.iter_mut().find(|topic| topic.rule_ids().contains(&id.as_str()))
        && let Some(own) = topic.get_mut().rules.iter_mut().find(|clause| clause.ids().any(|own| own == id))
    {
        own.also.extend(also);
    }
}
