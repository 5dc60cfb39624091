//! Where each leader is: with its owner, with another faction, or in the tanks.

use std::collections::BTreeMap;

use crate::pieces::{Faction, Leader, Territory};

use crate::set::Set;

state! {
    Leaders {
        in_game: Set<Leader>,
        dead: Set<Leader>,
        /// Living leaders that have been captured.
        captive: Set<Leader>,
        /// Living leaders that another faction has revived as its own. They may be captives too.
        adopted: Set<Leader>,
        /// Captives, living or executed, known only to their captor and their owner.
        secret: Set<Leader>,
        /// Leaders that may be revived because all five of their faction were once gone together.
        owed: Set<Leader>,
        /// Leaders revived during this Battle phase.
        just_raised: Set<Leader>,
        deaths: BTreeMap<Leader, u8>,
        /// Survivors of this phase's battles, each tied to its territory.
        fought: BTreeMap<Leader, Territory>,
    }
}

impl Leaders {
    pub fn owned_by(&self, faction: Faction) -> Set<Leader> {
        self.in_game & Leader::all_of(faction)
    }

    /// A faction's own living leaders that it holds.
    pub fn at_home(&self, faction: Faction) -> Set<Leader> {
        self.owned_by(faction) - self.dead - self.away()
    }

    /// The living leaders that a faction other than their owner holds.
    pub fn away(&self) -> Set<Leader> {
        self.captive | self.adopted
    }

    /// A faction's own leaders that are in the tanks.
    pub fn dead_of(&self, faction: Faction) -> Set<Leader> {
        self.owned_by(faction) & self.dead
    }

    /// Those of a faction's dead leaders that count as having died more than once.
    pub fn face_down(&self, faction: Faction) -> Set<Leader> {
        self.dead_of(faction).such_that(|leader| self.times_dead(leader) > 1)
    }

    pub fn count_a_death(&mut self, leader: Leader) {
        self.deaths.insert(leader, self.times_dead(leader).saturating_add(1));
    }

    pub fn times_dead(&self, leader: Leader) -> u8 {
        self.deaths.get(&leader).copied().unwrap_or(0)
    }

    /// Takes a leader out of the tanks or out of captivity.
    pub fn restore(&mut self, leader: Leader) {
        for set in [&mut self.dead, &mut self.captive, &mut self.secret, &mut self.owed] {
            set.remove(leader);
        }
    }
}
