//! Which leaders a faction can use, and what follows when it loses one.

use crate::prelude::*;

impl Table {
    /// The living leaders that a faction holds.
    pub fn leaders_held_by(&self, faction: Faction) -> Set<Leader> {
        let mut held = self.leaders.at_home(faction);
        amend::leaders_held(self, faction, &mut held);
        held
    }

    /// The leaders with which a faction could fight in a territory.
    pub fn leaders_available(&self, faction: Faction, territory: Territory) -> Set<Leader> {
        let is_free = |leader| self.leaders.fought.get(&leader).is_none_or(|tied_to| *tied_to == territory);
        self.leaders_held_by(faction).such_that(is_free)
    }

    /// Kills a leader in the open. If it was a secret captive, it is secret no longer.
    pub fn kill_leader(&mut self, leader: Leader) {
        notify::leader_killed(self, leader);
        self.leaders.secret.remove(leader);
        self.report(Audience::Public, Happening::Killed { leader });
        self.lay_in_the_tanks(leader);
    }

    /// Puts a leader in the tanks, and tells nobody.
    pub fn lay_in_the_tanks(&mut self, leader: Leader) {
        let leaders = &mut self.leaders;
        leaders.dead.insert(leader);
        leaders.captive.remove(leader);
        leaders.adopted.remove(leader);
        leaders.fought.remove(&leader);
        leaders.count_a_death(leader);
        self.open_revival_if_leaderless(leader.faction());
    }

    /// Lets a faction's five ordinary leaders be revived, if every one of them is dead or with another faction, and no other
    /// leader of its own holds that up.
    pub fn open_revival_if_leaderless(&mut self, faction: Faction) {
        let at_home = self.leaders.at_home(faction);
        if !Leader::five_of(faction).meets(at_home) && !self.awaits_the_death_of(at_home) {
            self.leaders.owed |= Leader::five_of(faction);
        }
    }

    /// Whether the revival of a faction's five leaders waits for any of these, which are not among the five, to die.
    pub fn awaits_the_death_of(&self, leaders: Set<Leader>) -> bool {
        leaders.iter().any(|leader| {
            let mut is_awaited = false;
            amend::leader_is_awaited(self, leader, &mut is_awaited);
            is_awaited
        })
    }
}
