//! Forces that go to the tanks all together.

use crate::prelude::*;

impl Table {
    /// Has any face-down token of a faction in these places show its forces, and says whether there was one.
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

    /// The same, by a disaster, which spares no kind of piece.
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
