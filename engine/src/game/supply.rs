//! The counts by which the runner proves that a position cannot arise. It needs the `checks` feature, and is no part of
//! the stable interface.

use super::Game;
use crate::phases::setup;
use crate::prelude::*;

#[doc(hidden)]
impl Game {
    /// How many copies of a card this game has, in the deck and outside it.
    pub fn copies(&self, card: Card) -> usize {
        self.table.cards_in_the_game().count(card)
    }

    /// All the forces that a faction owns.
    pub fn army(&self, faction: Faction) -> Forces {
        setup::army(&self.table, faction)
    }

    /// All the leaders that a faction owns.
    pub fn leaders_owned(&self, faction: Faction) -> Set<Leader> {
        self.table.leaders.owned_by(faction)
    }

    /// The most cards that a faction may keep in its hand.
    pub fn hand_limit(&self, faction: Faction) -> usize {
        faction.sheet().hand_limit
    }
}
