//! The lists of names that a scenario may use outside actions and views, which bring their own.

use std::sync::OnceLock;

use dune_engine::{
    Card, CardSet, Faction, Leader, Mode, Module, Phase, Place, PromptKind, PromptName, Question, SpiceCard, TechToken,
    Territory, Verb,
    forms::{self, HasWords, Word, Words},
};

use crate::input::text::same_name;

#[derive(Debug)]
pub struct Names {
    words: Words,
    listed: OnceLock<Vec<Word>>,
}

impl Names {
    pub(super) const fn of(words: Words) -> Names {
        Names { words, listed: OnceLock::new() }
    }

    const fn new(wanted: &'static str, list: fn() -> Vec<Word>) -> Names {
        Names::of(Words { wanted, list })
    }

    /// A list of this one name.
    pub(super) fn only(name: &'static str) -> Names {
        let words = Words { wanted: format!("`{name}`").leak(), list: Vec::new };
        Names { words, listed: vec![(name.into(), None)].into() }
    }

    /// How an error message describes one of these names: "expected `a faction`".
    pub fn wanted(&self) -> &'static str {
        self.words.wanted
    }

    fn entries(&self) -> &[Word] {
        self.listed.get_or_init(self.words.list)
    }

    pub fn ids(&'static self) -> impl Iterator<Item = &'static str> {
        self.entries().iter().map(|(id, _)| &**id)
    }

    /// The id that `word` stands for: the id itself or the printed name, in any case, with or without "the".
    pub fn id_of(&'static self, word: &str) -> Option<&'static str> {
        self.ids().find(|&id| id == word).or_else(|| {
            let short =
                word.split_at_checked(4).filter(|(start, _)| same_name(start, "the")).map_or(word, |(_, rest)| rest);
            let spells = |name: &str| same_name(name, word) || same_name(name.trim_start_matches("the-"), short);
            self.entries().iter().find(|(id, printed)| spells(id) || printed.is_some_and(spells)).map(|(id, _)| &**id)
        })
    }
}

pub static FACTIONS: Names = Names::of(Faction::WORDS);
pub static LEADERS: Names = Names::of(Leader::WORDS);
pub static TRAITOR_CARDS: Names = Names::of(forms::TRAITOR_CARDS);
pub static TECH_TOKENS: Names = Names::of(TechToken::WORDS);
pub static CARDS: Names = Names::of(Card::WORDS);
pub static SPICE_CARDS: Names = Names::of(SpiceCard::WORDS);
pub static TERRITORIES: Names = Names::of(Territory::WORDS);
pub static VERBS: Names = Names::of(Verb::WORDS);
pub static PHASES: Names = Names::of(Phase::WORDS);
pub static PROMPTS: Names = Names::of(PromptName::WORDS);
pub static GAMES: Names = Names::of(Mode::WORDS);
pub static DECKS: Names = Names::of(CardSet::WORDS);
pub static MODULES: Names = Names::of(Module::WORDS);

pub static QUESTIONS: Names =
    Names::new("an open question", || Question::ALL.iter().map(|it| (it.id().into(), Some(it.name()))).collect());
pub static PLACES: Names = Names::new("a place", || Place::ALL.iter().map(|it| (it.id().into(), None)).collect());
pub static WINDOWS: Names = Names::new("a window", || {
    PromptName::all().filter(|name| name.kind() != PromptKind::Decision).map(|name| (name.id(), None)).collect()
});
pub static PUBLIC: Names = Names::new("`public`", || vec![("public".into(), None)]);
pub static HIDDEN: Names = Names::new("`hidden`", || vec![("hidden".into(), None)]);
