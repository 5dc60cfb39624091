//! The argument types of the verbs that the common rules handle. A type that may gain fields is built with `new` or
//! `default`, then filled in.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::forms::{ArgumentValue, Form, HasForm, Key, KeyedPurpose, Keys, Words, written_as, written_as_ids};
use crate::ids::UnknownId;
use crate::pieces::{
    Ability, Card, Commander, Faction, Forces, Kind, Leader, Location, Place, Revivable, Spice, Strength, Territory,
};
use crate::set::{Set, is_default};

/// Forces in several places.
pub type Groups = BTreeMap<Location, Forces>;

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

impl HasForm for Destination {
    fn form() -> Form {
        Form::Place.or(Form::Word(Words { wanted: "`reserves`", list: || vec![(Self::Reserves.id().into(), None)] }))
    }

    fn from_value(value: &ArgumentValue) -> Option<Self> {
        Location::from_value(value).map(Self::Map)
    }

    fn add_values(&self, values: &mut Vec<ArgumentValue>) {
        if let Self::Map(location) = self {
            location.add_values(values);
        }
    }
}

arguments! {
    /// A shipment.
    Ship {
        optional forces: Forces = "What is shipped. With a lent No-Field token, which forces it brings; left out, the fewest elites.",
        optional from: Option<Origin> = "Where on the map it starts: one place, or the forces from each of several sectors.",
        required to: Destination = "Where it lands.",
        optional ally: Option<Spice> = "The part of the price that the ally pays. Left out, what the shipper cannot.",
        optional no_field: Option<u8> = "The number on the No-Field token that is shipped.",
    }
}

arguments! {
    /// The choice of a battle.
    #[derive(Copy)]
    Fight {
        required location as "in": Location = "Where. A sector picks that side of the storm, where each side has a battle.",
        required against: Faction = "The opponent.",
    }
}

impl From<(Territory, Faction)> for Fight {
    fn from((territory, against): (Territory, Faction)) -> Self {
        Self::new(Location::Territory(territory), against)
    }
}

impl From<Fight> for crate::verbs::Action {
    fn from(fight: Fight) -> Self {
        match fight.location {
            Location::Territory(territory) => Self::Fight { territory, against: fight.against },
            Location::Place(_) => Self::FightAt(fight),
        }
    }
}

arguments! {
    /// A move.
    Move {
        optional forces: Forces = "What moves.",
        required from: Origin = "One place, or the forces from each of several sectors.",
        required to: Location = "Where it stops.",
        optional stance as "as": Option<Stance> = "What Bene Gesserit forces are on arrival.",
        optional no_field: bool = "Whether the No-Field token goes too.",
    }
}

arguments! {
    /// A bid.
    #[derive(Copy)]
    Bid {
        required spice: Spice = "The whole price offered.",
        optional ally: Option<Spice> = "The part of the price that the ally pays. Left out, what the bidder cannot.",
        optional karama: bool = "Whether a Karama pays if the bid wins.",
        optional with: Option<Card> = "The worthless card that the Bene Gesserit spend as a Karama.",
    }
}

arguments! {
    /// What comes back from the tanks.
    #[derive(Copy, Default)]
    Revival {
        optional forces: Forces = "The forces revived.",
        optional leader: Option<Revivable> = "The leader revived.",
    }
}

arguments! {
    /// A battle plan.
    #[derive(Copy, Default)]
    Plan {
        optional leader: Option<Commander> = "Who leads." => Commander::form().or(Form::Nothing),
        optional dial: Strength = "The strength dialed.",
        optional spice: Spice = "The spice that supports the forces, the ally's part included.",
        optional ally: Spice = "The part of the price that the ally pays.",
        optional weapon: Option<Card> = "The card in the weapon slot." => Card::form().or(Form::Nothing),
        optional defense: Option<Card> = "The card in the defense slot." => Card::form().or(Form::Nothing),
        optional kwisatz_haderach: bool = "Whether the Kwisatz Haderach goes with the leader.",
        optional undialed: Option<u8> = "How many tokens are undialed, under the ruling `stone-burner-mixed-forces: fixed-in-plan`.",
    }
}

arguments! {
    /// What a faction lets its ally draw on. A field left out keeps its value.
    #[derive(Copy, Default)]
    Permit {
        optional spice: Option<Spice> = "The most that the ally may draw in one payment.",
        optional free_revival: Option<bool> = "Whether the Fremen raise the ally's free revival.",
        optional worm_protection: Option<bool> = "Whether the Fremen spare the ally from worms.",
        optional no_field: Option<u8> = "The No-Field token that Richese lend.",
        optional revival_discount: Option<bool> = "Whether the Tleilaxu halve the price of the ally's revivals.",
    }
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

written_as! {
    Voice => Form::Keys(Keys::of_arguments(vec![
        Key::optional::<Kind>("must", "The opponent must play such a card."),
        Key::optional::<Kind>("must-not", "The opponent must play no such card."),
    ])),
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

written_as! {
    Disclosure => Leader::form().or(Card::form()).or(Form::Strength).or(Form::Nothing),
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

    /// The play of this card as a Karama, whether it is a real one or stands in for one.
    pub(crate) fn by(card: Card, purpose: Purpose) -> Self {
        Self { purpose, with: (card != Card::Karama).then_some(card) }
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

written_as! {
    Karama => Form::Purposes(
        Keys::of(vec![
            Key::optional::<Ability>("cancel", "The ability just declared."),
            Key::optional::<Faction>("ship", "Whose shipment costs half."),
            Key::optional::<bool>("buy", "Take the card up for auction."),
            Key::optional::<Card>("with", "The worthless card that the Bene Gesserit spend as a Karama."),
        ]),
        ["buy", "cancel", "ship"].map(|key| KeyedPurpose { key: key.into(), owner: None }).into(),
    ),
}

/// The serde form of a [`Karama`], which has a key for each purpose.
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

ids! {
    /// Which side of a Bene Gesserit force is up.
    pub enum Stance("stance") { Fighters = "fighters", Advisors = "advisors" }
}

ids! {
    /// The first or the last place in an order of play.
    pub enum Position("position") { First = "first", Last = "last" }
}

ids! {
    /// How a card is auctioned.
    pub enum Method("auction method") { Normal = "normal", OnceAround = "once-around", Silent = "silent" }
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
    /// The top or the bottom of a deck.
    pub enum DeckEnd("end of the deck") { Top = "top", Bottom = "bottom" }
}

written_as_ids! {
    DeckEnd: "`top` or `bottom`",
    Stance: "`fighters` or `advisors`",
    Position: "`first` or `last`",
    Method: "an auction method",
    Flight: "`one-group` or `two-groups`",
    Element: "an element of a plan",
    Burn: "`kill` or `ignore`",
}
