//! How a game begins: the players' choices, and any outcomes of chance that are fixed in advance.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ids::UnknownId;
use crate::pieces::{Card, CardSet, Faction, Leader, Mode, Module, Sector, SpiceCard, TechToken};
use crate::rule::Ruling;
use crate::set::is_default;

/// The choices made before set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// Basic or Advanced.
    pub game: Mode,
    /// Each faction with the sector of its player circle.
    pub factions: Vec<(Faction, Sector)>,
    /// The last turn, from 1 to [`Start::MOST_TURNS`].
    pub turns: u8,
    /// How large an alliance may be, and how many strongholds it needs to win.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alliances: Alliances,
    /// The sets in the treachery deck. If empty, the base set, with that of each box whose faction is seated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decks: Vec<CardSet>,
    /// The optional modules in play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modules: Vec<Module>,
    /// The answers to open questions, where the default is not wanted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rulings: Vec<Ruling>,
    /// Chance outcomes, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deal: Deal,
    /// The seed for the draws that the deal leaves open. Without a seed, each takes the first available id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

impl Start {
    /// The highest turn limit that can be chosen.
    pub const MOST_TURNS: u8 = 100;

    /// A ten-turn game in which the factions take the player circles in turn.
    pub fn new(game: Mode, factions: &[Faction]) -> Self {
        Self {
            game,
            factions: factions.iter().copied().zip(Sector::CIRCLES.into_iter().cycle()).collect(),
            turns: 10,
            alliances: Alliances::default(),
            decks: Vec::new(),
            modules: Vec::new(),
            rulings: Vec::new(),
            deal: Deal::default(),
            seed: None,
        }
    }
}

/// How large an alliance may be, and how many strongholds it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alliances {
    /// The most members; `None` for any number.
    pub members: Option<u8>,
    /// How many strongholds an alliance needs to win.
    pub strongholds: u8,
}

impl Default for Alliances {
    fn default() -> Self {
        Self { members: Some(2), strongholds: 4 }
    }
}

/// Chance outcomes, by name. `None` leaves a position open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Deal {
    /// The traitor cards dealt to each faction, in order. A list may name fewer than all four.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub traitors: BTreeMap<Faction, Vec<Option<Leader>>>,
    /// A faction's starting treachery cards.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hands: BTreeMap<Faction, Vec<Option<Card>>>,
    /// The treachery deck's draws after the starting hands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub treachery: Vec<Option<Card>>,
    /// The spice deck's draws.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spice: Vec<Option<SpiceCard>>,
    /// The storm deck's draws.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub storm: Vec<Option<u8>>,
    /// Random picks of a leader or of a card from a hand, in the order in which they happen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blind: Vec<Option<Blind>>,
    /// The traitor cards drawn as Face Dancers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub face_dancers: Vec<Option<Leader>>,
    /// The order in which the cards of shuffled auction rows come up, one row after another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub row: Vec<Option<Card>>,
    /// The unowned Tech Tokens, in the order in which they are handed out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tech_tokens: Vec<Option<TechToken>>,
}

/// The outcome of a random pick of a leader or of a card from a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blind {
    /// A leader.
    Leader(Leader),
    /// A treachery card.
    Card(Card),
}

impl Blind {
    /// The word for it in scenarios and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Leader(leader) => leader.id(),
            Self::Card(card) => card.id(),
        }
    }
}

impl FromStr for Blind {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        Leader::disc(id).map(Self::Leader).or(id.parse().map(Self::Card)).or(Err(UnknownId::new("leader or card", id)))
    }
}

by_id!(Blind);

/// A [`Start`] that does not describe a valid game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartError {
    /// The field at fault, such as `factions`.
    pub key: &'static str,
    /// What is wrong with it.
    pub reason: String,
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for StartError {}
