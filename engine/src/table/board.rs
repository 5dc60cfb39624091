//! Forces and spice on the map.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Table;
use crate::pieces::{Anchors, Faction, Forces, PerFaction, PerPlace, Place, Sector, Spice, Territory};

use crate::set::Set;

state! {
    Board {
        forces: PerFaction<PerPlace<Forces>>,
        spice: PerPlace<Spice>,
        /// The territories in which the forces of the faction that has advisors are advisors, not fighters.
        advisors: Set<Territory>,
        token: Option<FaceDownToken>,
        anchors: Anchors,
        /// Set, with the cause, when forces come to or leave a place. It is cleared when `Moment::ForcesStirred` is
        /// announced.
        stirred: Option<Cause>,
    }
}

/// A face-down No-Field token. It counts as one force, and stands for `value` forces from its owner's reserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FaceDownToken {
    pub owner: Faction,
    pub at: Place,
    pub value: u8,
}

/// Why forces came or went: by a move, or in any other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cause {
    Move,
    Other,
}

/// Where a force token can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Reserves,
    Tanks,
    Map(Place),
}

impl Board {
    /// The places that lie in a sector, with any that point at one of those.
    pub fn places_in(&self, sector: Sector) -> Set<Place> {
        sector.places() | self.anchors.pointing_at(sector.places())
    }

    /// A faction's face-down token, if it lies in one of these places.
    pub fn token_in(&self, faction: Faction, places: Set<Place>) -> Option<FaceDownToken> {
        self.token.filter(|token| token.owner == faction && places.contains(token.at))
    }

    /// Where a faction has forces or a face-down token.
    pub fn presence(&self, faction: Faction) -> Set<Place> {
        let places = self.forces[faction].places();
        self.token_in(faction, Place::ANYWHERE).map_or(places, |token| places.with(token.at))
    }

    /// Of these places, the one where a faction has most forces. Of equal groups, it is the one in the lowest sector.
    pub fn largest_group(&self, faction: Faction, among: Set<Place>) -> Option<Place> {
        among.iter().min_by_key(|place| (Reverse(self.forces[faction][*place].total()), place.sector()))
    }

    pub fn is_in(&self, faction: Faction, territory: Territory) -> bool {
        self.presence(faction).meets(territory.places())
    }

    pub fn forces_in(&self, faction: Faction, places: Set<Place>) -> Forces {
        (self.forces[faction].places() & places).iter().map(|place| self.forces[faction][place]).sum()
    }
}

impl Table {
    pub fn in_storm(&self) -> Set<Place> {
        self.board.places_in(self.storm)
    }

    pub fn present_in(&self, places: Set<Place>) -> Set<Faction> {
        self.factions().such_that(|faction| self.board.presence(faction).meets(places))
    }

    fn forces_at(&self, faction: Faction, spot: Spot) -> Forces {
        match spot {
            Spot::Reserves => self.seats[faction].reserves,
            Spot::Tanks => self.seats[faction].tanks,
            Spot::Map(place) => self.board.forces[faction][place],
        }
    }

    fn set_forces(&mut self, faction: Faction, spot: Spot, forces: Forces) {
        match spot {
            Spot::Reserves => self.seats[faction].reserves = forces,
            Spot::Tanks => self.seats[faction].tanks = forces,
            Spot::Map(place) => {
                self.board.forces[faction].set(place, forces);
                self.board.stirred = Some(Cause::Other);
            }
        }
    }

    /// Moves forces, or as many of them as are there. Every change of a force's place goes through this.
    pub fn shift(&mut self, faction: Faction, forces: Forces, from: Spot, to: Spot) {
        let there = self.forces_at(faction, from);
        let forces = forces.at_most(there);
        self.set_forces(faction, from, there - forces);
        self.set_forces(faction, to, self.forces_at(faction, to) + forces);
    }
}
