//! The gadget that makes forces advisors.

use dune_engine::{Action, Faction, Forces, Phase, Place, Set, Stance};

use super::{
    super::{
        looking::board,
        sketch::{March, Task},
    },
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Makes a faction's forces in a place advisors. They stay so only beside another faction.
    pub(super) fn seat_advisors(&mut self, faction: Faction, to: Place, lacking: Forces) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let there = board(self.game_at(turn, Phase::Shipment));
        let hosts =
            there.iter().filter(|(place, _)| place.territory() == to.territory()).flat_map(|it| it.1.forces.keys());
        let host = self.one_of(hosts.copied().filter(|host| *host != faction));
        let goal = self.goal;
        let rivals = self.rivals(self.end(), faction);
        let guest = host.or_else(|| self.rather(rivals, |other| goal.names_forces(*other, to.territory())))?;
        let arrives = Task::March(March::new(guest, Forces::new(1, 0), None, to));
        match self.dice.below(4) {
            0 => return self.place_at_set_up(faction),
            1 if lacking.total() > 0 => {
                self.add(turn, arrives);
                self.act(turn, faction, Action::Accompany(to.into()));
            }
            2 if lacking.total() > 0 && host.is_some() => {
                let landing = self.one_of(self.end().map().reach(to, 1, Set::default()) - to.territory().places());
                let march = March { landing, stance: Some(Stance::Advisors), ..March::new(faction, lacking, None, to) };
                self.add(turn, Task::March(march));
            }
            _ => {
                if lacking.total() > 0 {
                    let before = turn.saturating_sub(self.dice.below(2) as u8);
                    self.bring(faction, lacking, to, before)?;
                }
                self.add(turn, arrives);
                self.act(turn, faction, Action::BecomeAdvisors);
            }
        }
        Some(())
    }
}
