//! What one viewer knows of a game. Its serde form has the paths of the scenario format; null is `none`.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Answer, Inflation, Prediction, Prompt, Verb, Voice};
use crate::ids::UnknownId;
use crate::pieces::{Card, Commander, Faction, Forces, Leader, Phase, Place, Sector, Spice, SpiceCard};
use crate::pieces::{Strength, Territory};
use crate::set::Set;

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

/// Declares the parts of a view. Their fields are described under "Views" in the scenario format.
macro_rules! views {
    ($($(#[$doc:meta])* $type:ident { $($(#[$meta:meta])* $field:ident: $field_type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub struct $type {
            $($(#[$meta])* pub $field: $field_type,)*
        }
    )*};
}

views! {
    /// The whole game as one viewer knows it. The fields are those under "Views" in the scenario format.
    View {
        turn: u8,
        phase: Phase,
        prompt: Option<Prompt>,
        storm: Sector,
        next_storm: Known<u8>,
        next_spice: Known<SpiceCard>,
        order: Vec<Faction>,
        queue: Option<QueueView>,
        /// Only the places that hold forces or spice.
        board: BTreeMap<Place, PlaceView>,
        shield_wall: ShieldWall,
        inflation: Option<Inflation>,
        discards: DiscardsView,
        truthtrance: Option<TruthtranceView>,
        auction: Option<AuctionView>,
        battle: Option<BattleView>,
        winners: Set<Faction>,
        victory: Option<Victory>,
        factions: BTreeMap<Faction, FactionView>,
    }

    /// The ordered turns in progress.
    QueueView {
        done: Vec<Faction>,
        current: Option<Faction>,
        waiting: Vec<Faction>,
    }

    /// What lies in one place.
    PlaceView {
        /// Only the factions with forces there.
        #[serde(flatten)]
        forces: BTreeMap<Faction, Forces>,
        spice: Spice,
    }

    /// The discard piles.
    DiscardsView {
        treachery: Option<Card>,
        size: usize,
        spice_a: Option<SpiceCard>,
        spice_b: Option<SpiceCard>,
        spice_cards: Vec<SpiceCard>,
    }

    /// The latest Truthtrance of this turn.
    TruthtranceView {
        asker: Faction,
        asked: Faction,
        answer: Option<Answer>,
    }

    /// The auction in progress.
    AuctionView {
        card: Known<Card>,
        bid: Spice,
        bidder: Option<Faction>,
        remaining: usize,
    }

    /// The battle in progress, else the last of this turn.
    BattleView {
        #[serde(rename = "in")]
        territory: Territory,
        aggressor: Faction,
        voice: Option<Voice>,
        plans: BTreeMap<Faction, PlanView>,
        winner: Option<Faction>,
        traitors: Set<Leader>,
        audit: Known<Vec<Card>>,
    }

    /// One side's plan. Each part is hidden or known on its own.
    PlanView {
        leader: Known<Option<Commander>>,
        dial: Known<Strength>,
        spice: Known<Spice>,
        ally: Known<Spice>,
        weapon: Known<Option<Card>>,
        defense: Known<Option<Card>>,
        kwisatz_haderach: Known<bool>,
    }

    /// What one faction has.
    FactionView {
        spice: Known<Spice>,
        bribes: Spice,
        hand: Known<Vec<Card>>,
        hand_size: Known<usize>,
        traitors: Known<Set<Leader>>,
        /// In the order dealt.
        traitor_choices: Known<Vec<Leader>>,
        prediction: Known<Option<Prediction>>,
        reserves: Forces,
        tanks: Forces,
        leaders: Known<Set<Leader>>,
        dead_leaders: Known<Set<Leader>>,
        captives: Known<Set<Leader>>,
        ally: Option<Faction>,
        allies: Set<Faction>,
        battle_losses: Known<u8>,
        kwisatz_haderach: Known<Option<KwisatzHaderach>>,
        cache: Known<Vec<Card>>,
        no_field: Option<NoFieldView>,
        last_no_field: Option<u8>,
        storm_dial: Known<Option<u8>>,
        sealed_bid: Known<Option<Spice>>,
        may: Known<Vec<Verb>>,
    }

    /// A No-Field token on the planet.
    NoFieldView {
        at: Place,
        value: Known<u8>,
    }
}

ids! {
    /// The state of the Shield Wall.
    pub enum ShieldWall("state of the Shield Wall") { Standing = "standing", Destroyed = "destroyed" }
}

ids! {
    /// The state of the Kwisatz Haderach.
    pub enum KwisatzHaderach("state of the Kwisatz Haderach") { Inactive = "inactive", Active = "active", Dead = "dead" }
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
