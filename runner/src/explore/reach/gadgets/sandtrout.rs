//! Gadgets for the spice cards that come with the Ixians and the Tleilaxu: Sandtrout, and a blow that is doubled.

use dune_engine::{Card, CardSet, Phase, Spice, SpiceCard, Territory, Verb, Viewer};

use super::{
    super::{playout::piles, sketch::Task, want::Want},
    workshop::Workshop,
};

impl Workshop<'_> {
    pub(super) fn has_sandtrout(&self) -> bool {
        self.beginning.start.decks_in_play().contains(&CardSet::IxTleilaxu)
    }

    /// Has Sandtrout drawn after the last worm. In that worm's own pile, it ends no alliance that the Nexus makes.
    pub(super) fn leave_sandtrout_waiting(&mut self) -> Option<()> {
        let worms = self.sketch.errands.iter().filter_map(|errand| match errand.task {
            Task::Blow { card: SpiceCard::ShaiHulud, pile, .. } => Some((errand.turn, pile)),
            _ => None,
        });
        let (turn, pile) = match worms.max() {
            Some(last) if !self.dice.one_in(4) => last,
            last => {
                let first = last.map_or(1 + self.dice.below(2) as u8, |(turn, _)| turn);
                (self.turn_from(first, Phase::SpiceBlow)?, piles(self.beginning.start.game) - 1)
            }
        };
        self.blow_on(pile, SpiceCard::Sandtrout, turn);
        Some(())
    }

    /// Has a worm come to a pile, and not be stopped by Sandtrout.
    pub(super) fn send_worm(&mut self, pile: u8, turn: u8) {
        let is_named =
            self.sketch.errands.iter().any(|it| matches!(it.task, Task::Blow { card: SpiceCard::Sandtrout, .. }));
        let is_put_off = is_named && self.goal.wants.contains(&Want::WaitingSandtrout);
        if !is_put_off && self.has_sandtrout() && self.sandtrout_waits(turn) {
            self.blow_on(pile, SpiceCard::ShaiHulud, turn);
        }
        self.blow_on(pile, SpiceCard::ShaiHulud, turn);
        if is_put_off {
            self.blow_on(pile, SpiceCard::Sandtrout, turn);
        }
    }

    /// Has Sandtrout stop a worm, so that both are discarded and the blow that follows is doubled.
    pub(super) fn stop_a_worm(&mut self, pile: u8, turn: u8) {
        let is_a_worm = |task: &Task| matches!(task, Task::Blow { card: SpiceCard::ShaiHulud, .. });
        if self.dice.one_in(2) {
            self.drop_one(is_a_worm);
        }
        if !self.sandtrout_waits(turn) {
            self.blow_on(pile, SpiceCard::Sandtrout, turn);
        }
        self.blow_on(pile, SpiceCard::ShaiHulud, turn);
    }

    /// Has a territory's card blow more than it says: by Harvester, after Sandtrout, or both.
    pub(super) fn double_the_blow(&mut self, territory: Territory, blown: Spice, wanted: Spice) -> Option<()> {
        let (needs_both, by_sandtrout) = (wanted > blown * 2, self.dice.one_in(2));
        let turn = self.turn_from(1 + u8::from(needs_both || by_sandtrout), Phase::SpiceBlow)?;
        let pile = self.blow(territory, turn);
        if needs_both || by_sandtrout {
            self.stop_a_worm(pile, turn);
        }
        if needs_both || !by_sandtrout {
            let goal = self.goal;
            let player = self.rather(self.factions(), |faction| !goal.names_faction(*faction))?;
            self.hand_over(player, Card::Harvester, turn - 1)?;
            self.add(
                turn,
                Task::Use { faction: player, verb: Verb::Harvester, during: None, pick: 0, chances_let_go: pile },
            );
        }
        Some(())
    }

    fn sandtrout_waits(&self, turn: u8) -> bool {
        self.game_at(turn, Phase::SpiceBlow).view(Viewer::Public).sandtrout.is_some()
    }
}
