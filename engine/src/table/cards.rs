//! Decks, discard piles, and the ways in which a card changes place.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::face::{Audience, Happening};
use crate::pieces::{Card, Cards, Faction, Leader, SpiceCard};
use crate::rule::Rule;
use crate::set::Set;

state! {
    /// A deck has no order: chance picks each card as it is drawn.
    Decks {
        treachery: Cards,
        /// Unsold cards that lie on top of the treachery deck, uppermost first.
        returned: Vec<Card>,
        discards: Cards,
        top_discard: Option<Card>,
        /// Discards of which the factions have not yet been told.
        dropping: Vec<(Faction, Card)>,
        /// The cards discarded a moment ago, while one can still be picked up.
        just_discarded: Vec<(Faction, Card)>,
        out_of_the_game: Cards,
        sapho_played: bool,
        traitors: Set<Leader>,
        spice: Vec<SpiceCard>,
        spice_discards: [Vec<SpiceCard>; 2],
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

    /// The cards of a hand that are tied up in a battle plan or an unanswered Truthtrance.
    pub fn committed(&self, faction: Faction) -> Cards {
        let in_battle =
            self.battle.as_ref().and_then(|battle| battle.side(faction)).map_or(Cards::NONE, |side| side.cards);
        let asking = self.truthtrances.pending.iter().filter(|question| question.asker == faction);
        asking.fold(in_battle, |cards, _| cards.with(Card::Truthtrance))
    }

    /// The cards that a faction could play or part with.
    pub fn free_cards(&self, faction: Faction) -> Cards {
        self.hand(faction).less(self.committed(faction))
    }

    pub fn holds(&self, faction: Faction, card: Card) -> bool {
        self.hand(faction).has(card) && self.free_cards(faction).has(card)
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

    /// Discards a card because it has been played.
    pub fn spend(&mut self, faction: Faction, card: Card) {
        self.discard(faction, card);
        self.apply(Rule::CardDiscardAfterUse);
    }

    pub fn hand_over(&mut self, from: Faction, to: Faction, card: Card) {
        if self.hand(from).has(card) {
            self.seats[from].hand.remove(card);
            self.seats[to].hand.add(card);
        }
    }

    pub fn pick_up_discard(&mut self, faction: Faction, card: Card) {
        if self.decks.discards.has(card) {
            self.decks.discards.remove(card);
            self.seats[faction].hand.add(card);
            // One that it lost in the battle just fought is then as good as kept.
            let side = self.battle.as_ref().and_then(|battle| battle.side(faction));
            if side.is_some_and(|side| side.plan().cards().less(side.cards).less(side.kept).has(card)) {
                self.update_side(faction, |side| side.kept.add(card));
            }
        }
    }
}
