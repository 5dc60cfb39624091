//! The lists of names that a scenario may use, taken from the engine's types.

use std::{borrow::Cow, sync::LazyLock};

use dune_engine::*;

use crate::input::text::same_name;

/// An id, and another name that serves for it.
type NameEntry = (Cow<'static, str>, Option<&'static str>);

#[derive(Debug)]
pub struct Names {
    /// One of them, to follow "expected": `a faction`.
    pub wanted: &'static str,
    entries: LazyLock<Vec<NameEntry>>,
}

impl Names {
    const fn new(wanted: &'static str, entries: fn() -> Vec<NameEntry>) -> Names {
        Names { wanted, entries: LazyLock::new(entries) }
    }

    pub fn ids(&'static self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|(id, _)| &**id)
    }

    /// The id that `word` stands for: the id itself or the printed name, in any case, with or without "the".
    pub fn id_of(&'static self, word: &str) -> Option<&'static str> {
        self.ids().find(|&id| id == word).or_else(|| {
            let short =
                word.split_at_checked(4).filter(|(start, _)| same_name(start, "the")).map_or(word, |(_, rest)| rest);
            let spells = |name: &str| same_name(name, word) || same_name(name.trim_start_matches("the-"), short);
            self.entries.iter().find(|(id, printed)| spells(id) || printed.is_some_and(spells)).map(|(id, _)| &**id)
        })
    }
}

fn plain(ids: impl IntoIterator<Item = &'static str>) -> Vec<NameEntry> {
    ids.into_iter().map(|id| (id.into(), None)).collect()
}

/// Declares the names of each of the engine's id types.
macro_rules! names_of {
    ($($names:ident: $type:ident $wanted:literal,)*) => {$(
        pub static $names: Names = Names::new($wanted, || $type::ALL.iter().map(|it| (it.id().into(), Some(it.name()))).collect());
    )*};
}

names_of! {
    FACTIONS: Faction "a faction",
    LEADERS: Leader "a leader",
    CARDS: Card "a treachery card",
    TERRITORIES: Territory "a territory",
    ABILITIES: Ability "an ability",
    VERBS: Verb "a verb",
    PHASES: Phase "a phase",
    GAMES: Mode "a game",
    DECKS: CardSet "a deck",
    QUESTIONS: Question "an open question",
    STANCES: Stance "`fighters` or `advisors`",
    POSITIONS: Position "`first` or `last`",
    METHODS: Method "an auction method",
    DIRECTIONS: Direction "a direction",
    UNSOLD: Unsold "`keep` or `remove`",
    FLIGHTS: Flight "`one-group` or `two-groups`",
    ELEMENTS: Element "an element of a plan",
    BURNS: Burn "`kill` or `ignore`",
    FATES: Fate "`keep` or `kill`",
    INFLATIONS: Inflation "`double` or `cancel`",
    SAPHO_MODES: SaphoMode "a use of Juice of Sapho",
    SAPHO_SCOPES: SaphoScope "a scope of Juice of Sapho",
    SHIELD_WALL: ShieldWall "`standing` or `destroyed`",
    HADERACH_STATES: KwisatzHaderach "a state of the Kwisatz Haderach",
    VICTORIES: Victory "a kind of victory",
}

pub static PLACES: Names = Names::new("a place", || plain(Place::ALL.iter().map(Place::id)));
pub static GENERAL_KINDS: Names = Names::new("a kind of card", || plain(Kind::GENERAL.iter().map(|kind| kind.id())));
pub static PROMPTS: Names = Names::new("a prompt", || prompts(|_| true));
pub static WINDOWS: Names = Names::new("a window", || prompts(|kind| kind != PromptKind::Decision));
pub static ANSWERS: Names = Names::new("`yes`, `no` or `unknown`", || {
    vec![("yes".into(), Some("true")), ("no".into(), Some("false")), ("unknown".into(), None)]
});
pub static SPICE_CARDS: Names = Names::new("a spice card", || {
    let mut deck = SpiceCard::deck();
    deck.dedup();
    let printed =
        |card: SpiceCard| if let SpiceCard::Territory(territory) = card { Some(territory.name()) } else { None };
    deck.into_iter().map(|card| (card.id().into(), printed(card))).collect()
});

pub static CHEAP_HERO: Names = Names::new("`cheap-hero`", || vec![("cheap-hero".into(), Some("Cheap Heroine"))]);
pub static HADERACH: Names = Names::new("`kwisatz-haderach`", || plain(["kwisatz-haderach"]));
pub static RESERVES: Names = Names::new("`reserves`", || plain(["reserves"]));
pub static BUY: Names = Names::new("`buy`", || plain(["buy"]));
pub static PUBLIC: Names = Names::new("`public`", || plain(["public"]));
pub static HIDDEN: Names = Names::new("`hidden`", || plain(["hidden"]));

fn prompts(wanted: fn(PromptKind) -> bool) -> Vec<NameEntry> {
    PromptName::all().filter(|name| wanted(name.kind())).map(|name| (name.id(), None)).collect()
}
