//! The map in play, and who occupies what on it.

use crate::prelude::*;

impl Board {
    pub fn are_advisors(&self, faction: Faction, territory: Territory) -> bool {
        self.advisors.contains(territory) && faction.sheet().has_advisors
    }

    /// Where a faction has something other than advisors.
    pub fn fighters(&self, faction: Faction) -> Set<Place> {
        match faction.sheet().has_advisors {
            true => self.presence(faction) - self.advisors.places(),
            false => self.presence(faction),
        }
    }

    pub fn occupies(&self, faction: Faction, territory: Territory) -> bool {
        self.is_in(faction, territory) && !self.are_advisors(faction, territory)
    }

    /// Whether a faction holds Arrakeen or Carthag.
    pub fn holds_a_city(&self, faction: Faction) -> bool {
        self.occupies(faction, Territory::Arrakeen) || self.occupies(faction, Territory::Carthag)
    }
}

impl Table {
    pub fn map(&self) -> MapInPlay {
        let mut map = MapInPlay::with(self.board.anchors);
        amend::map(self, &mut map);
        map
    }

    pub fn is_stronghold(&self, territory: Territory) -> bool {
        self.map().strongholds.contains(territory)
    }

    pub fn occupants(&self, territory: Territory) -> Set<Faction> {
        self.factions().such_that(|faction| self.board.occupies(faction, territory))
    }

    /// Whether this is a stronghold that two other factions occupy.
    pub fn is_full_for(&self, faction: Faction, territory: Territory) -> bool {
        self.strongholds_full_for(faction).meets(territory.places())
    }

    /// The strongholds that two other factions occupy.
    pub fn strongholds_full_for(&self, faction: Faction) -> Set<Place> {
        let strongholds = self.map().strongholds.places();
        let [mut occupied, mut full] = [Set::<Territory>::EMPTY; 2];
        for other in self.factions().without(faction).iter() {
            let theirs = (self.board.fighters(other) & strongholds).territories();
            full |= occupied & theirs;
            occupied |= theirs;
        }
        full.places()
    }
}
