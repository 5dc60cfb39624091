//! The printed map: sectors, territories, the places where they cross, and routes between places.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Spice;
use crate::ids::UnknownId;
use crate::set::{Member, Set, is_default};

include!(concat!(env!("OUT_DIR"), "/map.rs"));

struct TerritoryFacts {
    terrain: Terrain,
    places: Set<Place>,
    sheltered: bool,

    spice_blow: Option<(Place, Spice)>,
}

struct PlaceFacts {
    id: &'static str,
    territory: Territory,
    sector: Sector,
    touches: Set<Place>,
}

/// A storm sector, 1 to 18 counterclockwise from Storm Start. The Polar Sink lies in none, written 0, and nor
/// does a territory that is not printed on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Sector(u8);

impl Sector {
    /// Where the storm stands before the first dial.
    pub const STORM_START: Self = Self(1);
    /// The sectors of the six player circles.
    pub const CIRCLES: [Self; 6] = [Self(2), Self(5), Self(8), Self(11), Self(14), Self(17)];

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The places that lie in it.
    pub fn places(self) -> Set<Place> {
        SECTORS[usize::from(self.0)]
    }

    /// How many sectors a storm here travels to reach `other`. If it is already there, that is a full round of 18.
    pub fn distance_to(self, other: Self) -> u8 {
        (other.0 + 35 - self.0) % 18 + 1
    }

    /// The sector this many further on, counterclockwise.
    pub(crate) fn ahead(self, sectors: u8) -> Self {
        Self((self.0 + 17 + sectors % 18) % 18 + 1)
    }
}

impl TryFrom<u8> for Sector {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=18).contains(&number).then_some(Self(number)).ok_or("a sector is from 1 to 18")
    }
}

impl fmt::Display for Sector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

ids! {
    /// What a territory is made of.
    pub enum Terrain("terrain") { Sand = "sand", Rock = "rock", Stronghold = "stronghold", Polar = "polar" }
}

impl Territory {
    /// The strongholds of the printed map. Rules should ask `Table::map` instead, since a rule set may change them.
    pub(crate) const PRINTED_STRONGHOLDS: Set<Self> = STRONGHOLDS;
    pub(crate) const BEHIND_THE_SHIELD_WALL: Set<Self> = BEHIND_THE_SHIELD_WALL;

    /// What it is made of.
    pub fn terrain(self) -> Terrain {
        TERRITORIES[self as usize].terrain
    }

    /// Its part of each sector that it spans, from the lowest sector up.
    pub fn places(self) -> Set<Place> {
        TERRITORIES[self as usize].places
    }

    /// Where its spice card puts spice, and how much.
    pub fn spice_blow(self) -> Option<(Place, Spice)> {
        TERRITORIES[self as usize].spice_blow
    }

    /// Whether it is safe from the storm at the start of the game.
    pub fn is_sheltered(self) -> bool {
        TERRITORIES[self as usize].sheltered
    }

    /// Whether its shelter ends with the Shield Wall.
    pub fn is_behind_shield_wall(self) -> bool {
        BEHIND_THE_SHIELD_WALL.contains(self)
    }

    pub(crate) fn is_beside_the_shield_wall(self) -> bool {
        BESIDE_THE_SHIELD_WALL.contains(&self)
    }
}

/// One territory's part of one sector, written `territory@sector`. A territory that is not printed on the map is one
/// place, written by the territory's id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    /// Every place of the printed map. [`Game::map`](crate::Game::map) has the places of one game.
    pub const ALL: Set<Place> = Set::from_bits((1 << PRINTED_PLACES) - 1);

    /// The set to search when no place may be left out, whichever map is in play.
    pub(crate) const ANYWHERE: Set<Place> = Set::from_bits((1 << PLACE_COUNT) - 1);

    /// The Great Flat and the territories within two borders of it.
    pub(crate) fn near_the_great_flat() -> Set<Place> {
        NEAR_THE_GREAT_FLAT.iter().map(|territory| territory.places()).collect()
    }

    fn facts(self) -> &'static PlaceFacts {
        &PLACES[usize::from(self.0)]
    }

    /// The word for it in scenarios, views and saves.
    pub fn id(self) -> &'static str {
        self.facts().id
    }

    /// Its territory.
    pub fn territory(self) -> Territory {
        self.facts().territory
    }

    /// Its sector.
    pub fn sector(self) -> Sector {
        self.facts().sector
    }

    /// The places with which it shares a stretch of the printed border, in its own territory too.
    pub fn neighbours(self) -> Set<Place> {
        self.facts().touches
    }

    /// Where a group here can get to by crossing at most `borders` printed territory borders and no `barred` place.
    pub fn reach(self, borders: u8, barred: Set<Place>) -> Set<Place> {
        self.reach_with(Anchors::NONE, borders, barred)
    }

    /// Like `reach`, on a map to which other places are attached.
    pub(crate) fn reach_with(self, anchors: Anchors, borders: u8, barred: Set<Place>) -> Set<Place> {
        let mut reached = Self::fill(Set::of(self) - barred, barred);
        let mut edge = reached;
        for _ in 0..borders {
            let beyond = edge.iter().map(Self::neighbours).collect::<Set<Place>>() | anchors.beside(edge);
            edge = Self::fill(beyond - barred - reached, barred);
            reached |= edge;
        }
        reached
    }

    /// These places, and the rest of their territories that no barred place cuts off.
    fn fill(mut places: Set<Place>, barred: Set<Place>) -> Set<Place> {
        let mut fresh = places;
        while !fresh.is_empty() {
            let next: Set<Place> = fresh.iter().map(|place| place.neighbours() & place.territory().places()).collect();
            fresh = next - barred - places;
            places |= fresh;
        }
        places
    }
}

impl Set<Territory> {
    pub(crate) fn places(self) -> Set<Place> {
        self.iter().map(Territory::places).collect()
    }
}

impl Set<Place> {
    pub(crate) fn territories(self) -> Set<Territory> {
        self.iter().map(Place::territory).collect()
    }

    /// All of every territory that these places touch.
    pub(crate) fn whole_territories(self) -> Self {
        self.iter().map(|place| place.territory().places()).collect()
    }
}

impl Member for Place {
    type Bits = u128;

    fn index(self) -> usize {
        self.0.into()
    }

    fn at(index: usize) -> Option<Self> {
        (index < PLACE_COUNT).then_some(Self(index as u8))
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Place {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        let territory = id.split('@').next().and_then(|territory| territory.parse::<Territory>().ok());
        let place = territory.and_then(|territory| territory.places().iter().find(|place| place.id() == id));
        place.ok_or_else(|| UnknownId::new("place", id))
    }
}

by_id!(Place);

/// A place as a player names it: the territory alone serves where that leaves no doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Location {
    /// `territory`
    Territory(Territory),
    /// `territory@sector`
    Place(Place),
}

impl Location {
    /// The word for it in scenarios.
    pub fn id(self) -> &'static str {
        match self {
            Self::Territory(territory) => territory.id(),
            Self::Place(place) => place.id(),
        }
    }

    /// Its territory.
    pub fn territory(self) -> Territory {
        match self {
            Self::Territory(territory) => territory,
            Self::Place(place) => place.territory(),
        }
    }

    /// The places that it may mean.
    pub fn places(self) -> Set<Place> {
        match self {
            Self::Territory(territory) => territory.places(),
            Self::Place(place) => Set::of(place),
        }
    }
}

impl From<Place> for Location {
    /// The shortest name of the place.
    fn from(place: Place) -> Self {
        if place.territory().places().len() == 1 { Self::Territory(place.territory()) } else { Self::Place(place) }
    }
}

impl FromStr for Location {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        if id.contains('@') { id.parse().map(Self::Place) } else { id.parse().map(Self::Territory) }
    }
}

by_id!(Location);

/// For each place that is not printed on the map, the printed place at which it points, if it is in play. It borders that
/// place alone, and is in the storm when that place is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Place, Place>", into = "BTreeMap<Place, Place>")]
pub(crate) struct Anchors([Option<Place>; PLACE_COUNT - PRINTED_PLACES]);

impl Anchors {
    pub const NONE: Self = Self([None; PLACE_COUNT - PRINTED_PLACES]);

    /// Each place that is in play, with the place at which it points.
    fn each(self) -> impl Iterator<Item = (Place, Place)> {
        (PRINTED_PLACES as u8..).zip(self.0).filter_map(|(place, anchor)| Some((Place(place), anchor?)))
    }

    pub fn of(self, place: Place) -> Option<Place> {
        *self.0.get(place.index().checked_sub(PRINTED_PLACES)?)?
    }

    pub fn point(&mut self, place: Place, at: Place) {
        if let Some(index) = place.index().checked_sub(PRINTED_PLACES) {
            self.0[index] = Some(at);
        }
    }

    /// The places that point at any of these.
    pub fn pointing_at(self, places: Set<Place>) -> Set<Place> {
        self.each().filter(|(_, anchor)| places.contains(*anchor)).map(|(place, _)| place).collect()
    }

    /// The places that point at any of these, or at which any of these points.
    pub fn beside(self, places: Set<Place>) -> Set<Place> {
        let pointed_at = self.each().filter(|(place, _)| places.contains(*place)).map(|(_, anchor)| anchor);
        pointed_at.fold(self.pointing_at(places), Set::with)
    }
}

impl From<BTreeMap<Place, Place>> for Anchors {
    fn from(listed: BTreeMap<Place, Place>) -> Self {
        let mut anchors = Self::NONE;
        listed.into_iter().for_each(|(place, at)| anchors.point(place, at));
        anchors
    }
}

impl From<Anchors> for BTreeMap<Place, Place> {
    fn from(anchors: Anchors) -> Self {
        anchors.each().collect()
    }
}

/// An amount in each place. Saves leave out the empty ones.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct PerPlace<T> {
    amounts: [T; PLACE_COUNT],
    filled: Set<Place>,
}

impl<T: Copy + Default + PartialEq> PerPlace<T> {
    /// The places that are not empty.
    pub fn places(&self) -> Set<Place> {
        self.filled
    }

    pub fn set(&mut self, place: Place, amount: T) {
        self.amounts[place.index()] = amount;
        self.filled.set(place, !is_default(&amount));
    }
}

impl<T: PartialEq> PartialEq for PerPlace<T> {
    fn eq(&self, other: &Self) -> bool {
        self.filled == other.filled && self.filled.iter().all(|place| self[place] == other[place])
    }
}

impl<T: Copy + Default> Default for PerPlace<T> {
    fn default() -> Self {
        Self { amounts: [T::default(); PLACE_COUNT], filled: Set::EMPTY }
    }
}

impl<T> Index<Place> for PerPlace<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self.amounts[place.index()]
    }
}

impl<T: Serialize> Serialize for PerPlace<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.filled.iter().map(|place| (place, &self[place])))
    }
}

impl<'de, T: Copy + Default + PartialEq + Deserialize<'de>> Deserialize<'de> for PerPlace<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut amounts = Self::default();
        for (place, amount) in BTreeMap::<Place, T>::deserialize(deserializer)? {
            amounts.set(place, amount);
        }
        Ok(amounts)
    }
}
