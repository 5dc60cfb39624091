//! A faction's commitments as a test harness sees them. It needs the `checks` feature.

use super::{Game, promised_cards, trial};
use crate::prelude::*;
use crate::rule_sets::base_cards::promises;

impl Game {
    /// Whether the faction is bound by a promise, a disclosure, a declared action or a bid on a Karama.
    pub fn is_committed(&self, faction: Faction) -> bool {
        trial::is_committed(&self.table, faction)
    }

    /// Whether this table's ruling forbids a faction to make its own commitment impossible to keep.
    pub fn commitments_bind(&self) -> bool {
        self.table.commitments_bind()
    }

    /// The clause of each commitment that the faction can keep in this game but not in `later`, a later point of the
    /// same game and phase. A declared action is not listed: [`Happening::Lapsed`] reports that it was dropped.
    pub fn commitments_lost(&self, faction: Faction, later: &Game) -> Vec<Rule> {
        let is_lost = |can_be_kept: &dyn Fn(&Table) -> bool| {
            let holds_in = |game: &Game| trial::foreseen(&game.table, faction, None, can_be_kept);
            holds_in(self) && !holds_in(later)
        };
        let lost = trial::commitments(&self.table, faction).into_iter().filter(|it| is_lost(&it.can_be_kept));
        let cards_lost = promises::cards_owed(&self.table, faction)
            .filter(|kind| is_lost(&|table| promised_cards::can_be_kept(table, faction, *kind)));
        lost.map(|it| it.refusal.rule()).chain(cards_lost.map(|_| Rule::CardTruthtranceBinding)).collect()
    }
}
