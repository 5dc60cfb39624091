//! The arguments of actions. A type that may gain fields is built with `new` or `default`, then filled in.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ids::UnknownId;
use crate::pieces::{Ability, Card, Commander, Faction, Forces, Kind, Leader, Location, Place, Revivable};
use crate::pieces::{Spice, Strength, Territory};
use crate::set::{Set, is_default};

/// Declares a struct of arguments: the required ones, then those that may be left out.
macro_rules! arguments {
    ($(#[$meta:meta])* $type:ident($($(#[$needed_meta:meta])* $needed:ident: $needed_type:ty),*) { $($(#[$field_meta:meta])* $field:ident: $field_type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $type {
            $($(#[$needed_meta])* pub $needed: $needed_type,)*
            $($(#[$field_meta])* #[serde(default, skip_serializing_if = "is_default")] pub $field: $field_type,)*
        }

        impl $type {
            /// With everything left out that may be.
            pub fn new($($needed: $needed_type),*) -> Self {
                Self { $($needed,)* $($field: Default::default()),* }
            }
        }
    };
}

/// Forces in several places.
pub type Groups = BTreeMap<Location, Forces>;

arguments! {
    /// Who the Bene Gesserit say will win, and when.
    #[derive(Copy)]
    Prediction(
        /// Another faction in the game.
        faction: Faction,
        /// The turn of its victory.
        turn: u8
    ) {}
}

/// Where a group starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Origin {
    /// One place; the action's `forces` says how many.
    One(Location),
    /// Several sectors of one territory, with the forces from each.
    Several(Groups),
}

impl Origin {
    pub(crate) fn places(&self) -> Set<Place> {
        match self {
            Self::One(location) => location.places(),
            Self::Several(groups) => groups.keys().map(|location| location.places()).collect(),
        }
    }
}

/// Where a shipment ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// On the map.
    Map(Location),
    /// `reserves`
    Reserves,
}

impl Destination {
    /// The word for it in scenarios.
    pub fn id(self) -> &'static str {
        match self {
            Self::Map(location) => location.id(),
            Self::Reserves => "reserves",
        }
    }
}

impl FromStr for Destination {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        if id == Self::Reserves.id() { Ok(Self::Reserves) } else { id.parse().map(Self::Map) }
    }
}

by_id!(Destination);

arguments! {
    /// A shipment.
    Ship(
        /// Where it ends.
        to: Destination
    ) {
        /// What is shipped.
        forces: Forces,
        /// Where on the map it starts, if not in reserves.
        from: Option<Origin>,
        /// The ally's part of the price. Left out, whatever the faction's own spice does not cover.
        ally: Option<Spice>,
        /// The number on the No-Field token that is shipped in place of forces.
        no_field: Option<u8>,
    }
}

arguments! {
    /// A move.
    Move(
        /// Where the group starts.
        from: Origin,
        /// Where it stops.
        to: Location
    ) {
        /// What moves.
        forces: Forces,
        /// What Bene Gesserit forces are to be on arrival.
        #[serde(rename = "as")]
        stance: Option<Stance>,
        /// Whether the No-Field token goes too.
        no_field: bool,
    }
}

arguments! {
    /// A worm ride.
    Ride(
        /// Where the riders start.
        from: Origin,
        /// Where they get off.
        to: Location
    ) {
        /// Who rides.
        forces: Forces,
    }
}

arguments! {
    /// A bid.
    #[derive(Copy)]
    Bid(
        /// The whole price offered.
        spice: Spice
    ) {
        /// The ally's part of it. Left out, whatever the faction's own spice does not cover.
        ally: Option<Spice>,
        /// Whether a Karama pays if the bid wins.
        karama: bool,
        /// The worthless card that the Bene Gesserit would spend as that Karama.
        with: Option<Card>,
    }
}

arguments! {
    /// A card that Richese puts up for auction.
    #[derive(Copy)]
    Offer(
        /// The card.
        card: Card,
        /// How it is sold.
        method: Method
    ) {
        /// Which way a Once Around auction goes.
        direction: Option<Direction>,
    }
}

arguments! {
    /// What comes back from the tanks.
    #[derive(Copy, Default)]
    Revival() {
        /// Forces.
        forces: Forces,
        /// A leader.
        leader: Option<Revivable>,
    }
}

arguments! {
    /// A battle plan.
    #[derive(Copy, Default)]
    Plan() {
        /// Who leads.
        leader: Option<Commander>,
        /// The strength dialed.
        dial: Strength,
        /// The spice that supports the forces, the ally's part included.
        spice: Spice,
        /// The ally's part of that spice.
        ally: Spice,
        /// The card in the weapon slot.
        weapon: Option<Card>,
        /// The card in the defense slot.
        defense: Option<Card>,
        /// Whether the Kwisatz Haderach goes with the leader.
        kwisatz_haderach: bool,
    }
}

arguments! {
    /// What a faction lets its ally draw on. A field left out keeps its value.
    #[derive(Copy, Default)]
    Permit() {
        /// The most that the ally may draw in one payment.
        spice: Option<Spice>,
        /// Whether the Fremen raise the ally's free revival.
        free_revival: Option<bool>,
        /// Whether the Fremen spare the ally from worms.
        worm_protection: Option<bool>,
        /// The No-Field token that Richese lend.
        no_field: Option<u8>,
    }
}

arguments! {
    /// A Truthtrance question.
    Truthtrance(
        /// Who must answer.
        ask: Faction
    ) {
        /// The question, in a form that the game can check.
        whether: Option<Claim>,
        /// Or the question in words, whose answer is not checked.
        text: Option<String>,
    }
}

/// What a Truthtrance asks about: a fact, facts combined, or one promise alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Claim {
    /// The faction holds this traitor card.
    Traitor(Leader),
    /// It holds such a treachery card.
    Holds(Kind),
    /// It has at least this much spice behind its shield.
    SpiceAtLeast(Spice),
    /// All of these are so.
    All(Vec<Claim>),
    /// At least one of these is so.
    Any(Vec<Claim>),
    /// This is not so.
    Not(Box<Claim>),
    /// It will play such a card in this battle.
    WillPlay(Kind),
    /// It will, or will not, claim charity this turn.
    WillClaimCharity(bool),
    /// It will ship there this turn.
    WillShipTo(Territory),
}

/// An order given with the Voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    /// Play such a card.
    Must(Kind),
    /// Play no such card.
    MustNot(Kind),
}

/// An answer to Prescience.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Disclosure {
    /// The leader or Cheap Hero.
    Leader(Commander),
    /// The weapon or the defense.
    Card(Card),
    /// The dial.
    Dial(Strength),
}

/// The play of a Karama.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "KaramaKeys", into = "KaramaKeys")]
#[non_exhaustive]
pub struct Karama {
    /// What it is played for.
    pub purpose: Purpose,
    /// The worthless card that the Bene Gesserit spend in its place.
    pub with: Option<Card>,
}

impl Karama {
    /// The play of a real Karama.
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, with: None }
    }
}

/// The one thing that a Karama does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Purpose {
    /// Stop the ability just declared.
    Cancel(Ability),
    /// Halve the price of that faction's shipment.
    Ship(Faction),
    /// Take the card up for auction.
    Buy,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KaramaKeys {
    #[serde(skip_serializing_if = "is_default")]
    cancel: Option<Ability>,
    #[serde(skip_serializing_if = "is_default")]
    ship: Option<Faction>,
    #[serde(skip_serializing_if = "is_default")]
    buy: bool,
    #[serde(skip_serializing_if = "is_default")]
    with: Option<Card>,
}

impl TryFrom<KaramaKeys> for Karama {
    type Error = &'static str;

    fn try_from(keys: KaramaKeys) -> Result<Self, Self::Error> {
        let purpose = match (keys.cancel, keys.ship, keys.buy) {
            (Some(ability), None, false) => Purpose::Cancel(ability),
            (None, Some(faction), false) => Purpose::Ship(faction),
            (None, None, true) => Purpose::Buy,
            _ => return Err("a Karama takes exactly one of `cancel`, `ship` and `buy`"),
        };
        Ok(Self { purpose, with: keys.with })
    }
}

impl From<Karama> for KaramaKeys {
    fn from(Karama { purpose, with }: Karama) -> Self {
        let keys = Self { with, ..Self::default() };
        match purpose {
            Purpose::Cancel(ability) => Self { cancel: Some(ability), ..keys },
            Purpose::Ship(faction) => Self { ship: Some(faction), ..keys },
            Purpose::Buy => Self { buy: true, ..keys },
        }
    }
}

/// A faction's once-a-game Karama power.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "one of stop, see, forces, leader, worm, take with from, sell, buy")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SpecialKarama {
    /// The Guild stops a shipment.
    Stop { stop: Faction },
    /// The Atreides see a whole plan.
    See { see: Faction },
    /// The Emperor revives forces.
    Forces { forces: Forces },
    /// The Emperor revives a leader.
    Leader { leader: Revivable },
    /// The Fremen call a worm.
    Worm { worm: Territory },
    /// The Harkonnen take cards blind.
    Take { take: u8, from: Faction },
    /// CHOAM sells any cards.
    Sell { sell: Vec<Card> },
    /// Richese buy from their cache.
    Buy { buy: Card },
}

ids! {
    /// Which side of a Bene Gesserit force is up.
    pub enum Stance("stance") { Fighters = "fighters", Advisors = "advisors" }
}

ids! {
    /// A place in an order.
    pub enum Position("position") { First = "first", Last = "last" }
}

ids! {
    /// How a card is auctioned.
    pub enum Method("auction method") { Normal = "normal", OnceAround = "once-around", Silent = "silent" }
}

ids! {
    /// A way round the table. The storm goes counterclockwise.
    pub enum Direction("direction") { Clockwise = "clockwise", Counterclockwise = "counterclockwise" }
}

ids! {
    /// What becomes of a cache card that nobody bid on.
    pub enum Unsold("choice") { Keep = "keep", Remove = "remove" }
}

ids! {
    /// A use of the Ornithopter card.
    pub enum Flight("flight") { OneGroup = "one-group", TwoGroups = "two-groups" }
}

ids! {
    /// A part of a battle plan that Prescience can ask for.
    pub enum Element("element of a plan") { Leader = "leader", Weapon = "weapon", Defense = "defense", Dial = "dial" }
}

ids! {
    /// What a Stone Burner does to the two leaders.
    pub enum Burn("choice") { Kill = "kill", Ignore = "ignore" }
}

ids! {
    /// What the Harkonnen do with a leader just captured.
    pub enum Fate("choice") { Keep = "keep", Kill = "kill" }
}

ids! {
    /// A side of the Inflation token.
    pub enum Inflation("side of the Inflation token") { Double = "double", Cancel = "cancel" }
}

ids! {
    /// An answer to a Truthtrance.
    pub enum Answer("answer") { Yes = "yes", No = "no", Unknown = "unknown" }
}

ids! {
    /// A use of Juice of Sapho.
    pub enum SaphoMode("mode") { First = "first", Last = "last", Aggressor = "aggressor" }
}

ids! {
    /// What Juice of Sapho is played on.
    pub enum SaphoScope("scope") {
        Charity = "charity",
        Auction = "auction",
        Bidding = "bidding",
        Revival = "revival",
        Shipment = "shipment",
        BattleOrder = "battle-order",
        Truthtrance = "truthtrance",
        Battle = "battle",
    }
}
