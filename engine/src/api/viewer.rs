//! Who looks at a game, how a view marks a value that is hidden from them, and the enums that views use.

use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::forms::written_as_ids;
use crate::ids::UnknownId;
use crate::pieces::Faction;

/// Someone who looks at the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Viewer {
    /// An onlooker, who knows what all know.
    Public,
    /// A player.
    Faction(Faction),
}

impl Viewer {
    /// The word for it in scenarios.
    pub fn id(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Faction(faction) => faction.id(),
        }
    }
}

impl From<Faction> for Viewer {
    fn from(faction: Faction) -> Self {
        Self::Faction(faction)
    }
}

impl FromStr for Viewer {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        if id == Self::Public.id() { Ok(Self::Public) } else { id.parse().map(Self::Faction) }
    }
}

by_id!(Viewer);

/// A value that the viewer may or may not know. One that is not known is written `hidden`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known<T> {
    /// The viewer knows it.
    Seen(T),
    /// The viewer does not.
    Hidden,
}

impl<T> Known<T> {
    /// The value, if the viewer knows it.
    pub fn seen(&self) -> Option<&T> {
        match self {
            Self::Seen(value) => Some(value),
            Self::Hidden => None,
        }
    }

    pub(crate) fn when(knows: bool, value: impl FnOnce() -> T) -> Self {
        if knows { Self::Seen(value()) } else { Self::Hidden }
    }
}

impl<T: Serialize> Serialize for Known<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Seen(value) => value.serialize(serializer),
            Self::Hidden => serializer.serialize_str("hidden"),
        }
    }
}

ids! {
    /// The state of the Shield Wall.
    pub enum ShieldWall("state of the Shield Wall") { Standing = "standing", Destroyed = "destroyed" }
}

ids! {
    /// How a game was won.
    pub enum Victory("victory") {
        Strongholds = "strongholds",
        Prediction = "prediction",
        Fremen = "fremen",
        Guild = "guild",
        Default = "default",
    }
}

written_as_ids!(ShieldWall: "`standing` or `destroyed`", Victory: "a kind of victory");
