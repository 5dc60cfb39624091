//! Where each leader is: with its owner, a captive, or in the tanks.

use std::collections::BTreeMap;

use super::Table;
use crate::pieces::{Faction, Leader, Territory};
use crate::rule::Rule;
use crate::set::Set;

state! {
    Leaders {
        in_game: Set<Leader>,
        dead: Set<Leader>,
        /// Living leaders that the Harkonnen hold.
        captive: Set<Leader>,
        /// Captives, living or executed, known only to the Harkonnen and their owner.
        secret: Set<Leader>,
        /// Leaders for whom revival has opened, until they are back.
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
        let five = Leader::five_of(faction);
        self.in_game & if faction == Leader::Auditor.faction() { five.with(Leader::Auditor) } else { five }
    }

    /// A faction's own living leaders that it holds.
    pub fn at_home(&self, faction: Faction) -> Set<Leader> {
        self.owned_by(faction) - self.dead - self.captive
    }

    pub fn captives_of(&self, faction: Faction) -> Set<Leader> {
        if faction == Faction::Harkonnen { self.captive } else { Set::EMPTY }
    }

    pub fn held_by(&self, faction: Faction) -> Set<Leader> {
        self.at_home(faction) | self.captives_of(faction)
    }

    /// The leaders with which a faction could fight in a territory.
    pub fn available(&self, faction: Faction, territory: Territory) -> Set<Leader> {
        self.held_by(faction).such_that(|leader| self.fought.get(&leader).is_none_or(|tied_to| *tied_to == territory))
    }

    pub fn times_dead(&self, leader: Leader) -> u8 {
        self.deaths.get(&leader).copied().unwrap_or(0)
    }

    /// Opens revival for a faction that has none of its five leaders left to use.
    fn take_stock(&mut self, faction: Faction) {
        if !Leader::five_of(faction).meets(self.at_home(faction)) {
            self.owed |= Leader::five_of(faction);
        }
    }

    pub fn capture(&mut self, leader: Leader) {
        self.captive.insert(leader);
        self.secret.insert(leader);
        self.take_stock(leader.faction());
    }

    /// Gives a leader back to its owner, from the tanks or from captivity.
    pub fn restore(&mut self, leader: Leader) {
        for set in [&mut self.dead, &mut self.captive, &mut self.secret, &mut self.owed] {
            set.remove(leader);
        }
    }
}

impl Table {
    pub fn kill_leader(&mut self, leader: Leader) {
        let leaders = &mut self.leaders;
        leaders.dead.insert(leader);
        leaders.captive.remove(leader);
        leaders.fought.remove(&leader);
        leaders.deaths.insert(leader, leaders.times_dead(leader).saturating_add(1));
        leaders.take_stock(leader.faction());
    }

    /// Sends every captive home if their captor has no living leader of its own.
    pub fn free_unguarded_captives(&mut self) {
        let captives = self.leaders.captive;
        if !captives.is_empty() && self.leaders.at_home(Faction::Harkonnen).is_empty() {
            captives.iter().for_each(|captive| self.leaders.restore(captive));
            self.apply(Rule::HarkonnenCaptureRelease);
        }
    }
}
