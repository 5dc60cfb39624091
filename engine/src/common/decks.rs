//! Drawing cards, and reshuffling a deck that has run out.

use crate::prelude::*;

impl Table {
    /// The top treachery card, unless every card is in a hand or on the table.
    pub fn draw_treachery(&mut self, audience: Audience) -> Option<Card> {
        if !self.decks.returned.is_empty() {
            return Some(self.decks.returned.remove(0));
        }
        if self.decks.treachery.is_empty() {
            self.decks.top_discard.take()?;
            self.decks.treachery = std::mem::replace(&mut self.decks.discards, Cards::NONE);
            self.apply_all([Rule::DecksReshuffle, Rule::ComponentsTreacheryDeck]);
            notify::treachery_reshuffled(self);
        }
        self.draw_from_treachery_deck(audience)
    }

    /// The spice deck as it will be at the next draw, reshuffled if it has run out.
    fn spice_pool(&self) -> Vec<SpiceCard> {
        let mut pool =
            if self.decks.spice.is_empty() { self.decks.spice_discards.concat() } else { self.decks.spice.clone() };
        pool.sort();
        pool
    }

    pub fn draw_spice(&mut self) -> Option<SpiceCard> {
        let pool = self.spice_pool();
        if self.decks.spice.is_empty() {
            self.decks.spice_discards = Default::default();
            self.apply(Rule::DecksReshuffle);
            self.apply_if(self.is_advanced(), Rule::SpiceBlowDoubleReshuffle);
            self.assume(Question::SpiceReshuffle);
        }
        self.draw_from_spice_pool(pool)
    }

    /// What the next spice draw will give. Looking changes nothing.
    pub fn foresee_spice(&mut self, seer: Faction) -> Option<SpiceCard> {
        self.foresee_in_spice_pool(&self.spice_pool(), seer)
    }
}
