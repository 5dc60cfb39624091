//! Decks, discard piles, and the ways in which a card changes place.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::api::{Audience, Happening};
use crate::pieces::{Card, Cards, Faction, Leader, SpiceCard};

use crate::set::Set;

state! {
    /// The decks and discard piles. A deck is stored in no order, since chance picks each card as it is drawn.
    Decks {
        treachery: Cards,
        /// Cards that were put back on top of the treachery deck, uppermost first.
        returned: Vec<Card>,
        /// Cards that were put under the treachery deck, uppermost first.
        bottom: Vec<Card>,
        discards: Cards,
        top_discard: Option<Card>,
        /// Discards that `Moment::Discarded` has yet to announce.
        dropping: Vec<(Faction, Card)>,
        /// The cards just discarded, for as long as Semuta Drug can still take one.
        just_discarded: Vec<(Faction, Card)>,
        out_of_the_game: Cards,
        /// Whether Juice of Sapho has been played in this game.
        #[serde(rename = "sapho_played")]
        order_card_played: bool,
        traitors: Set<Leader>,
        spice: Vec<SpiceCard>,
        spice_discards: [Vec<SpiceCard>; 2],
        /// The last territory card of each pile before the reshuffle, where a ruling makes it the next worm's target.
        former_tops: [Option<SpiceCard>; 2],
    }
}

/// A spice discard pile. The Basic game has only A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pile {
    A,
    B,
}

impl Table {
    pub fn hand(&self, faction: Faction) -> Cards {
        self.seats[faction].hand
    }

    /// Discards a card, if the faction has it.
    pub fn discard(&mut self, faction: Faction, card: Card) {
        if self.hand(faction).has(card) {
            self.seats[faction].hand.remove(card);
            self.decks.discards.add(card);
            self.decks.top_discard = Some(card);
            self.decks.dropping.push((faction, card));
            self.report(Audience::Public, Happening::Discarded { faction, card });
        }
    }
}
