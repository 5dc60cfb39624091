//! Forces and spice on the map.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::pieces::{Faction, Forces, PerFaction, PerPlace, Place, Spice, Territory};
use crate::rule::{Question, Rule};
use crate::set::Set;

state! {
    Board {
        forces: PerFaction<PerPlace<Forces>>,
        spice: PerPlace<Spice>,
        /// Where the Bene Gesserit forces are advisors.
        advisors: Set<Territory>,
        token: Option<Token>,
        /// Why forces came or went, until the factions have been told.
        stirred: Option<Cause>,
    }
}

/// A face-down token that counts as one force, and stands for a number of reserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Token {
    pub owner: Faction,
    pub at: Place,
    pub value: u8,
}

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
    /// A faction's face-down token, if it lies in one of these places.
    pub fn token_in(&self, faction: Faction, places: Set<Place>) -> Option<Token> {
        self.token.filter(|token| token.owner == faction && places.contains(token.at))
    }

    /// Where a faction has anything at all.
    pub fn presence(&self, faction: Faction) -> Set<Place> {
        let places = self.forces[faction].places();
        self.token_in(faction, Place::ALL).map_or(places, |token| places.with(token.at))
    }

    pub fn are_advisors(&self, faction: Faction, territory: Territory) -> bool {
        faction == Faction::BeneGesserit && self.advisors.contains(territory)
    }

    /// Where a faction has something other than advisors.
    pub fn fighters(&self, faction: Faction) -> Set<Place> {
        match faction {
            Faction::BeneGesserit => self.presence(faction) - self.advisors.iter().map(Territory::places).collect(),
            _ => self.presence(faction),
        }
    }

    pub fn is_in(&self, faction: Faction, territory: Territory) -> bool {
        self.presence(faction).meets(territory.places())
    }

    pub fn occupies(&self, faction: Faction, territory: Territory) -> bool {
        self.is_in(faction, territory) && !self.are_advisors(faction, territory)
    }

    /// Whether a faction holds Arrakeen or Carthag.
    pub fn holds_a_city(&self, faction: Faction) -> bool {
        self.occupies(faction, Territory::Arrakeen) || self.occupies(faction, Territory::Carthag)
    }

    pub fn forces_in(&self, faction: Faction, places: Set<Place>) -> Forces {
        (self.forces[faction].places() & places).iter().map(|place| self.forces[faction][place]).sum()
    }

    /// Returns the spice in these places to the bank, and says whether there was any.
    pub fn clear_spice(&mut self, places: Set<Place>) -> bool {
        let spiced = self.spice.places() & places;
        spiced.iter().for_each(|place| self.spice.set(place, Spice::NONE));
        !spiced.is_empty()
    }
}

impl Table {
    pub fn in_storm(&self) -> Set<Place> {
        self.storm.places()
    }

    pub fn present_in(&self, places: Set<Place>) -> Set<Faction> {
        self.factions().such_that(|faction| self.board.presence(faction).meets(places))
    }

    pub fn occupants(&self, territory: Territory) -> Set<Faction> {
        self.factions().such_that(|faction| self.board.occupies(faction, territory))
    }

    /// Whether this is a stronghold that two other factions occupy.
    pub fn is_full_for(&self, faction: Faction, territory: Territory) -> bool {
        territory.is_stronghold() && self.occupants(territory).without(faction).len() >= 2
    }

    pub fn strongholds_full_for(&self, faction: Faction) -> Set<Place> {
        let full = Territory::STRONGHOLDS.into_iter().filter(|stronghold| self.is_full_for(faction, *stronghold));
        full.map(Territory::places).collect()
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

    /// The one way in which forces change place. No more go than are there.
    pub fn shift(&mut self, faction: Faction, forces: Forces, from: Spot, to: Spot) {
        let there = self.forces_at(faction, from);
        let forces = forces.at_most(there);
        self.set_forces(faction, from, there - forces);
        self.set_forces(faction, to, self.forces_at(faction, to) + forces);
    }

    /// Swaps a face-down token in these places for its forces, and says whether there was one.
    pub fn uncover(&mut self, faction: Faction, places: Set<Place>) -> bool {
        let Some(token) = self.board.token_in(faction, places) else { return false };
        self.board.token = None;
        let forces = self.seats[faction].reserves.cheapest(token.value);
        self.shift(faction, forces, Spot::Reserves, Spot::Map(token.at));
        // What the token has done this turn, its forces have done.
        let turn = &mut self.seats[faction].turn;
        if turn.guests == [(token.at, Forces::NONE)] {
            turn.guests = Vec::from_iter(forces.is_some().then_some((token.at, forces)));
        }
        if std::mem::take(&mut turn.token_landed) {
            turn.landed.push((token.at, forces));
        }
        self.apply(Rule::RicheseNoFieldMaterialize);
        true
    }

    /// Sends all that a faction has in these places to the tanks, and says how many forces that was.
    pub fn destroy(&mut self, faction: Faction, places: Set<Place>) -> u8 {
        self.uncover(faction, places);
        let lost = self.board.forces_in(faction, places);
        for place in self.board.forces[faction].places() & places {
            self.shift(faction, self.board.forces[faction][place], Spot::Map(place), Spot::Tanks);
        }
        lost.total()
    }

    /// The same, by a disaster that spares neither advisors nor a face-down token.
    pub fn devastate(&mut self, faction: Faction, places: Set<Place>, token_rule: Rule) -> u8 {
        let advisors = self.board.presence(faction) - self.board.fighters(faction);
        self.apply_if(advisors.meets(places), Rule::BeneGesseritAdvisorsVulnerable);
        if let Some(token) = self.board.token_in(faction, places) {
            self.apply(token_rule);
            self.assume_if(token.value > self.seats[faction].reserves.total(), Question::NoFieldLossShortReserves);
        }
        self.destroy(faction, places)
    }
}
