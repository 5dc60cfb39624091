//! What the reference has entries for, and what `entries.yaml` says of each.

use std::{collections::BTreeSet, fmt, fs, sync::LazyLock};

use dune_engine::{PromptName, Rule, Verb};
use dune_rules::scenario::format::{Map, Shape, views::VIEW};
use serde::Deserialize;

use super::SOURCES;
use crate::support::workspace;

pub const FILE: &str = "runner/tests/commands/reference/entries.yaml";

/// It is read when the tests run, so that a change to it needs no build.
pub static ENTRIES: LazyLock<Entries> = LazyLock::new(|| {
    let text = fs::read_to_string(workspace().join(FILE)).unwrap();
    let entries: Entries = serde_yaml::from_str(&text).unwrap_or_else(|error| panic!("{FILE}: {error}"));
    entries.check_names();
    entries
});

/// What one entry is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Verb(Verb),
    Prompt(PromptName),
    /// A view path, with `FACTION` and `PLACE` for the keys that are ids.
    Path(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entries {
    pub verbs: Vec<Entry<Verb>>,
    pub prompts: Vec<Entry<PromptName>>,
    pub paths: Vec<Entry<String>>,
    pub rulings: Vec<RulingNote>,
}

/// The head of `entries.yaml` describes each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry<Name> {
    pub name: Name,
    #[serde(default)]
    pub quotes: Vec<Rule>,
    #[serde(default)]
    pub notes: Vec<String>,
    #[serde(default)]
    pub examples: Vec<String>,
}

/// What a script meets under an option that is not our default, and the entries that say so.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulingNote {
    pub question: String,
    pub option: String,
    pub says: String,
    #[serde(default)]
    verbs: Vec<Verb>,
    #[serde(default)]
    prompts: Vec<PromptName>,
    #[serde(default)]
    paths: Vec<String>,
}

/// The parts of an entry that do not depend on what kind of thing it is about.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub quotes: &'a [Rule],
    pub notes: &'a [String],
    pub examples: &'a [String],
}

/// A view path as the engine declares it.
pub struct DeclaredPath {
    pub path: String,
    pub shape: Shape,
    pub about: &'static str,
}

/// Every view path, each group before its parts.
pub fn declared_paths() -> Vec<DeclaredPath> {
    fn add(paths: &mut Vec<DeclaredPath>, above: &str, map: &Map) {
        let placeholder = |key: Shape| if matches!(key, Shape::Faction) { "FACTION" } else { "PLACE" };
        let others = map.others.map(|(key, shape)| (placeholder(key), shape, ""));
        for (key, shape, about) in map.fields.iter().map(|field| (field.key, field.shape, field.about)).chain(others) {
            let path = format!("{above}{key}");
            // `factions.FACTION` and the like only lead on to their parts.
            if !(about.is_empty() && shape.is_map()) {
                paths.push(DeclaredPath { path: path.clone(), shape, about });
            }
            if let Shape::Map(parts) = shape {
                add(paths, &format!("{path}."), parts);
            }
        }
    }
    let mut paths = Vec::new();
    add(&mut paths, "", &VIEW);
    paths
}

impl Topic {
    /// Everything that the engine declares, and that therefore needs an entry.
    pub fn all() -> impl Iterator<Item = Topic> {
        let paths = declared_paths().into_iter().map(|declared| Topic::Path(declared.path));
        Verb::ALL.iter().copied().map(Topic::Verb).chain(PromptName::all().map(Topic::Prompt)).chain(paths)
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Topic::Verb(_) => "verb",
            Topic::Prompt(_) => "prompt",
            Topic::Path(_) => "view path",
        }
    }

    pub fn name(&self) -> String {
        match self {
            Topic::Verb(verb) => verb.to_string(),
            Topic::Prompt(prompt) => prompt.to_string(),
            Topic::Path(path) => path.clone(),
        }
    }

    /// The rules whose words its entry gives. For a `cancel-` window, that is the rule that says what a cancel does.
    pub fn quoted_rules(&self) -> Vec<Rule> {
        let of_cancel = match self {
            Topic::Prompt(PromptName::Cancel(ability)) => ability.declared().map(|declared| declared.cancelled_by),
            _ => None,
        };
        let chosen = ENTRIES.of(self).map(|entry| entry.quotes).unwrap_or_default();
        of_cancel.into_iter().chain(chosen.iter().copied()).collect()
    }

    /// Whether `sources/decides.yaml` says that a rule allows or forbids this verb, or decides on this prompt.
    pub fn is_decided_by(&self, rule: &str) -> bool {
        SOURCES.decides(rule).is_some_and(|decides| match self {
            Topic::Verb(verb) => decides.verbs.contains(verb),
            Topic::Prompt(prompt) => decides.prompts.contains(prompt),
            Topic::Path(_) => false,
        })
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} `{}`", self.kind(), self.name())
    }
}

impl Entries {
    fn all(&self) -> impl Iterator<Item = (Topic, Written<'_>)> {
        let verbs = self.verbs.iter().map(|entry| (Topic::Verb(entry.name), entry.written()));
        let prompts = self.prompts.iter().map(|entry| (Topic::Prompt(entry.name), entry.written()));
        verbs.chain(prompts).chain(self.paths.iter().map(|entry| (Topic::Path(entry.name.clone()), entry.written())))
    }

    pub fn of(&self, topic: &Topic) -> Option<Written<'_>> {
        self.all().find(|(own, _)| own == topic).map(|(_, written)| written)
    }

    /// Requires that no note is lost under a name that is misspelt, or that has a second entry.
    fn check_names(&self) {
        let mut unused: BTreeSet<Topic> = Topic::all().collect();
        for topic in self.rulings.iter().flat_map(RulingNote::topics) {
            assert!(unused.contains(&topic), "{FILE}: a ruling names {topic}, which does not exist");
        }
        for (topic, _) in self.all() {
            assert!(unused.remove(&topic), "{FILE}: {topic} does not exist, or has two entries");
        }
        for RulingNote { question, option, .. } in &self.rulings {
            let exists = SOURCES.question(question).is_some_and(|it| it.options.iter().any(|it| it.name == *option));
            assert!(exists, "{FILE}: `sources/` has no ruling `{question}: {option}`");
        }
    }
}

impl<Name> Entry<Name> {
    fn written(&self) -> Written<'_> {
        Written { quotes: &self.quotes, notes: &self.notes, examples: &self.examples }
    }
}

impl RulingNote {
    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        let verbs = self.verbs.iter().copied().map(Topic::Verb);
        verbs.chain(self.prompts.iter().copied().map(Topic::Prompt)).chain(self.paths.iter().cloned().map(Topic::Path))
    }
}
