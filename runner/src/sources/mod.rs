//! The documents, rules and open questions: the copy built into the command, under any `sources/` beside the suite.
//!
//! A file that equals its built-in copy is known to be sound and is parsed only when one of its entries is asked for.
//! An edited file is parsed, and so checked, at once.

mod audit;
mod compiled;
mod data;
mod decides;
pub mod find;
pub mod folder;
mod followers;
mod model;
mod overlay;
mod page;
pub mod pdf;
mod placement;
pub mod review;
pub mod search;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, OnceLock},
};

use decides::Decisions;
pub use decides::{Decides, Needs, Occasion, Subject};
use dune_engine::{Question, Ruling, Verb};
pub use folder::is_sources_folder;
pub use model::*;
pub use page::{Page, PageRange, WrittenPages};
pub use placement::Placement;
use serde::de::DeserializeOwned;

use crate::input::{
    built_in,
    diagnostic::Diagnostic,
    text::{TextFile, quoted, suggestion},
    yaml,
};

/// A file of `sources/rules/` as it was when the command was built.
pub struct BuiltInTopic {
    pub name: &'static str,
    pub text: &'static str,
    json: &'static str,
    rules: &'static [&'static str],
    questions: &'static [&'static str],
}

pub static BUILT_IN_TOPICS: &[BuiltInTopic] = include!(concat!(env!("OUT_DIR"), "/topics.rs"));
pub static BUILT_IN_DOCUMENTS: &str = include_str!(concat!(env!("OUT_DIR"), "/documents.yaml"));
pub static BUILT_IN_DECIDES: &str = include_str!(concat!(env!("OUT_DIR"), "/decides.yaml"));

impl BuiltInTopic {
    pub fn has_rule(&self, id: &str) -> bool {
        self.rules.contains(&id)
    }

    pub fn parsed(&self) -> Topic {
        serde_json::from_str(self.json).unwrap_or_default()
    }

    fn lazy(&'static self) -> LazyFile<Topic> {
        LazyFile::unedited(TextFile::new(format!("sources/rules/{}", self.name), self.text), Some(self))
    }
}

/// A file and, once it is needed, what it holds.
struct LazyFile<T> {
    file: Arc<TextFile>,
    /// The built-in topic, if this holds the same.
    built_in: Option<&'static BuiltInTopic>,
    content: OnceLock<T>,
}

impl<T: DeserializeOwned + Default> LazyFile<T> {
    fn unedited(file: Arc<TextFile>, built_in: Option<&'static BuiltInTopic>) -> Self {
        LazyFile { file, built_in, content: OnceLock::new() }
    }

    fn edited(file: Arc<TextFile>) -> Result<Self, Diagnostic> {
        yaml::parse(&file)?;
        Ok(LazyFile { content: OnceLock::from(yaml::deserialize::<T>(&file)?), file, built_in: None })
    }

    fn get(&self) -> &T {
        let from_json = || serde_json::from_str(self.built_in?.json).ok();
        self.content.get_or_init(|| from_json().or_else(|| yaml::deserialize(&self.file).ok()).unwrap_or_default())
    }

    fn get_mut(&mut self) -> &mut T {
        self.get();
        self.built_in = None;
        self.content.get_mut().expect("`get` has filled it")
    }
}

impl LazyFile<Vec<Document>> {
    fn built_in_documents() -> Self {
        LazyFile::unedited(TextFile::new("sources/documents.yaml", BUILT_IN_DOCUMENTS), None)
    }
}

impl LazyFile<Topic> {
    /// The ids of its rules, with those under `also`. A built-in topic is not parsed for this.
    fn rule_ids(&self) -> Vec<&str> {
        let written = || self.get().rules.iter().flat_map(Clause::ids).collect();
        self.built_in.map_or_else(written, |topic| topic.rules.to_vec())
    }

    fn question_ids(&self) -> Vec<&str> {
        let written = || self.get().questions.iter().map(|question| question.id.as_str()).collect();
        self.built_in.map_or_else(written, |topic| topic.questions.to_vec())
    }
}

pub struct Sources {
    folder: Option<PathBuf>,
    documents: LazyFile<Vec<Document>>,
    topics: Vec<LazyFile<Topic>>,
    /// The files of the folder's own `rules/`. A topic may hold built-in rules beyond those in its file.
    own_topic_files: Vec<Arc<TextFile>>,
    /// The folder's own `decides.yaml`, if it has one that differs, and then the built-in copy.
    decisions: Vec<LazyFile<Decisions>>,
    /// The topic of each rule id, including those that a rule lists under `also`.
    rules: BTreeMap<String, usize>,
    questions: BTreeMap<String, usize>,
}

static BUILT_IN: LazyLock<Sources> = LazyLock::new(Sources::built_in);

impl Sources {
    /// These topics, with the built-in documents and decisions.
    fn of_topics(topics: Vec<LazyFile<Topic>>) -> Sources {
        let (mut rules, mut questions) = (BTreeMap::new(), BTreeMap::new());
        for (index, topic) in topics.iter().enumerate() {
            rules.extend(topic.rule_ids().into_iter().map(|id| (id.to_owned(), index)));
            questions.extend(topic.question_ids().into_iter().map(|id| (id.to_owned(), index)));
        }
        let documents = LazyFile::built_in_documents();
        let decisions = vec![LazyFile::unedited(TextFile::new("sources/decides.yaml", BUILT_IN_DECIDES), None)];
        Sources { folder: None, documents, topics, own_topic_files: Vec::new(), decisions, rules, questions }
    }

    pub fn built_in() -> Sources {
        Sources::of_topics(BUILT_IN_TOPICS.iter().map(BuiltInTopic::lazy).collect())
    }

    /// The built-in copy, under the nearest `sources/` in or above the given files and folders. For the built-in suite
    /// alone, that is the one nearest to the current folder.
    ///
    /// # Errors
    /// The paths lie beside different `sources/` folders, or the one found is not sound.
    pub fn beside(paths: &[impl AsRef<Path>]) -> Result<Sources, Diagnostic> {
        let nearest = |path: &Path| {
            let path = path.canonicalize().ok()?;
            path.ancestors().map(|above| above.join(folder::FOLDER)).find(|folder| is_sources_folder(folder))
        };
        let is_built_in = !paths.is_empty() && paths.iter().all(|path| built_in::holds(path.as_ref()));
        let paths = if is_built_in { vec![Path::new(".")] } else { paths.iter().map(AsRef::as_ref).collect() };
        let mut found = paths.into_iter().filter_map(nearest);
        let Some(folder) = found.next() else { return Ok(Sources::built_in()) };
        if let Some(other) = found.find(|other| *other != folder) {
            let message = format!("the paths belong to two sources: {} and {}", folder.display(), other.display());
            return Err(Diagnostic::new(message).help("run them one at a time".to_owned()));
        }
        let here = std::env::current_dir().unwrap_or_default();
        Sources::read(folder.strip_prefix(here).unwrap_or(&folder))
    }

    /// The first fact in the folder's `data/` that the engine plays otherwise. No command shows those files, so the
    /// folder opens all the same.
    pub fn unplayed_data(&self) -> Option<Diagnostic> {
        data::check(&self.folder.as_ref()?.join("data")).err()
    }

    /// The folder that was read; none for the built-in copy.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The files of the folder's own `rules/`.
    pub fn own_topic_files(&self) -> &[Arc<TextFile>] {
        &self.own_topic_files
    }

    /// The file of the topic that has this rule. It need not hold the rule, if that is a built-in one.
    pub fn topic_file(&self, id: &str) -> Option<&Arc<TextFile>> {
        Some(&self.topics[*self.rules.get(id)?].file)
    }

    pub fn documents(&self) -> &[Document] {
        self.documents.get()
    }

    /// # Errors
    /// No document has that id; the mistake suggests the nearest.
    pub fn document(&self, id: &str) -> Result<&Document, Diagnostic> {
        self.documents().iter().find(|document| document.id == id).ok_or_else(|| {
            let ids = self.documents().iter().map(|document| document.id.as_str());
            Diagnostic::new(format!("unknown document {}", quoted(id))).help(suggestion(id, ids))
        })
    }

    /// Every topic with its file, in play order. This parses them all.
    pub fn topics(&self) -> impl Iterator<Item = (&Arc<TextFile>, &Topic)> {
        self.topics.iter().map(|topic| (&topic.file, topic.get()))
    }

    /// Every rule, in play order. This parses every topic.
    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        self.topics().flat_map(|(_, topic)| &topic.rules)
    }

    /// The rule with this id, or the one that lists this id under `also`.
    pub fn clause(&self, id: &str) -> Option<&Clause> {
        self.topics[*self.rules.get(id)?].get().rules.iter().find(|clause| clause.ids().any(|own| own == id))
    }

    /// What a rule decides, if that is known.
    pub fn decides(&self, id: &str) -> Option<&Decides> {
        self.decisions.iter().find_map(|file| file.get().rules.get(id))
    }

    /// What settles whether an action is accepted, beyond what its rules read.
    pub fn needs(&self, verb: Verb) -> Option<&Needs> {
        self.decisions.iter().find_map(|file| file.get().actions.get(&verb))
    }

    /// The points at which rules might apply: the folder's own, and the built-in ones.
    pub fn occasions(&self) -> impl Iterator<Item = &Occasion> {
        self.decisions.iter().flat_map(|file| &file.get().occasions)
    }

    pub fn question(&self, id: &str) -> Option<&OpenQuestion> {
        self.topics[*self.questions.get(id)?].get().questions.iter().find(|question| question.id == id)
    }

    /// What is written of an option. One that is newer than the folder is taken from the built-in copy.
    pub fn option(&self, ruling: Ruling) -> Option<&QuestionOption> {
        self.own_option(ruling).or_else(|| BUILT_IN.own_option(ruling))
    }

    /// The scenario that shows an option, by its path within `scenarios/`. A folder may be too old to name one.
    pub fn shown_by(&self, ruling: Ruling) -> Option<&str> {
        [self, &*BUILT_IN].into_iter().find_map(|sources| sources.own_option(ruling)?.shown_by.as_deref())
    }

    fn own_option(&self, ruling: Ruling) -> Option<&QuestionOption> {
        self.question(ruling.question().id())?.options.iter().find(|option| option.name == ruling.name())
    }

    /// The reason that an option is marked `unbuilt`, if it is.
    pub fn why_unbuilt(&self, ruling: Ruling) -> Option<&str> {
        self.option(ruling)?.unbuilt.as_deref()
    }

    /// The open questions that the engine plays, each with its topic and its text, in play order.
    pub fn played_questions(&self) -> impl Iterator<Item = (&Topic, Question, &OpenQuestion)> {
        let written = self.topics().flat_map(|(_, topic)| topic.questions.iter().map(move |text| (topic, text)));
        written.filter_map(|(topic, text)| Some((topic, text.id.parse().ok()?, text)))
    }

    /// The open questions that bear on a rule, whichever of the two names the other.
    pub fn questions_on<'a>(&'a self, clause: &'a Clause) -> impl Iterator<Item = &'a OpenQuestion> {
        self.topics().flat_map(|(_, topic)| &topic.questions).filter(|question| {
            clause.open.contains(&question.id) || question.clauses.iter().any(|id| clause.ids().any(|own| own == id))
        })
    }

    /// Whether the question is among those that bear on this rule.
    pub fn bears_on(&self, question: Question, rule: &str) -> bool {
        let names_it = self.question(question.id()).is_some_and(|it| it.clauses.iter().any(|clause| clause == rule));
        names_it || self.clause(rule).is_some_and(|clause| clause.open.iter().any(|open| open == question.id()))
    }

    /// Every id that a scenario may cite, including those that a rule lists under `also`, in alphabetical order.
    pub fn rule_ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.rules.keys().map(String::as_str)
    }

    pub fn question_ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.questions.keys().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_sources_say_what_each_enforceable_rule_decides() {
        let file = TextFile::new("sources/decides.yaml", BUILT_IN_DECIDES);
        let mut listed = yaml::deserialize::<Decisions>(&file).unwrap().rules;
        let decides_nothing = |it: Decides| it.values.len() + it.sight.len() + it.verbs.len() + it.prompts.len() == 0;
        let sources = Sources::built_in();
        let enforceable = sources.clauses().filter(|clause| clause.is_enforced() && clause.needs.is_none());
        let lacking: Vec<_> =
            enforceable.map(|it| &it.id).filter(|&id| listed.remove(id).is_none_or(decides_nothing)).collect();
        assert!(lacking.is_empty(), "sources/decides.yaml needs a line for {lacking:?}");
        assert!(listed.is_empty(), "no enforceable rules: {:?}", listed.keys());
    }

    #[test]
    fn the_json_of_each_built_in_topic_holds_the_same_as_its_yaml() {
        for topic in BUILT_IN_TOPICS {
            let from_json: Topic = serde_json::from_str(topic.json).unwrap();
            let from_yaml: Topic = yaml::deserialize(&TextFile::new(topic.name, topic.text)).unwrap();
            assert_eq!(format!("{from_json:?}"), format!("{from_yaml:?}"), "{}", topic.name);
        }
    }
}
