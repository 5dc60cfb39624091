//! Gadgets that call a worm, and make or break an alliance at its Nexus.

use dune_engine::{Action, Faction, Phase, Set, SpiceCard};

use super::{
    super::{looking::seat, playout::piles, sketch::Task},
    workshop::Workshop,
};

impl Workshop<'_> {
    pub(super) fn set_allies(&mut self, faction: Faction, wanted: Set<Faction>) -> Option<()> {
        let found = seat(self.end(), faction)?.allies;
        let is_own =
            |task: &Task| matches!(task, Task::Act { faction: own, action: Action::Ally(_), .. } if *own == faction);
        if wanted.is_empty() && self.drop_one(is_own).is_some() {
            return Some(());
        }
        let worms =
            self.sketch.errands.iter().filter(|it| matches!(it.task, Task::Blow { card: SpiceCard::ShaiHulud, .. }));
        let held = self.one_of(Vec::from_iter(worms.map(|errand| errand.turn))).filter(|_| !self.dice.one_in(4));
        let turn = held.or_else(|| self.call_worm())?;
        if !(found - wanted).is_empty() {
            self.act(turn, faction, Action::BreakAlliance);
        }
        let members = Vec::from_iter(wanted.iter().chain([faction]));
        for (index, one) in members.iter().enumerate() {
            for other in members.iter().skip(index + 1) {
                self.act(turn, *one, Action::Ally(*other));
                self.act(turn, *other, Action::Ally(*one));
            }
        }
        Some(())
    }

    /// Has a worm drawn, and so a Nexus held. Returns the turn.
    pub(super) fn call_worm(&mut self) -> Option<u8> {
        let turn = self.turn_from(2, Phase::SpiceBlow)?;
        let pile = self.dice.below(piles(self.beginning.start.game).into()) as u8;
        self.send_worm(pile, turn);
        Some(turn)
    }
}
