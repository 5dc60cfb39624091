//! Losses that take all of a faction's forces in some places, as to the storm, a worm or a lost battle.

use crate::prelude::*;

impl Table {
    /// Replaces the faction's No-Field token, if it is in these places, with its forces. Returns whether it was.
    pub fn expose(&mut self, faction: Faction, places: Set<Place>) -> bool {
        let had_token = self.board.token_in(faction, places).is_some();
        notify::forces_exposed(self, faction, places);
        had_token
    }

    /// Sends all that a faction has in these places to the tanks, and says how many forces that was.
    pub fn destroy(&mut self, faction: Faction, places: Set<Place>) -> u8 {
        self.expose(faction, places);
        let lost = self.board.forces_in(faction, places);
        for place in self.board.forces[faction].places() & places {
            self.shift(faction, self.board.forces[faction][place], Spot::Map(place), Spot::Tanks);
        }
        lost.total()
    }

    /// Like `destroy`, for a loss to a disaster. The rule sets are told first, to record their clauses for advisors and
    /// No-Field tokens.
    pub fn devastate(&mut self, faction: Faction, places: Set<Place>, disaster: Disaster) -> u8 {
        notify::forces_struck(self, faction, places, disaster);
        self.destroy(faction, places)
    }

    /// Whether a rule set saves a faction's forces in these places from the common effect of the storm or a worm.
    pub fn averts(&mut self, disaster: Disaster, victim: Faction, places: Set<Place>) -> bool {
        let mut peril = Peril { disaster, victim, places, is_averted: false };
        amend::peril(self, &mut peril);
        peril.is_averted
    }
}
