//! Drawing cards, and reshuffling a deck that has run out.

use crate::prelude::*;

impl Table {
    /// The top treachery card, unless every card is in a hand or on the table.
    pub fn draw_treachery(&mut self, audience: Audience) -> Option<Card> {
        if !self.decks.returned.is_empty() {
            return Some(self.decks.returned.remove(0));
        }
        if self.decks.treachery.is_empty() && !self.decks.bottom.is_empty() {
            return Some(self.decks.bottom.remove(0));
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
        let mut pool = self.decks.spice.clone();
        if pool.is_empty() {
            let kept = self.kept_from_the_reshuffle();
            pool.extend(self.decks.spice_discards.iter().flatten().filter(|card| Some(**card) != kept));
        }
        pool.sort();
        pool
    }

    /// The card that stays on pile A when the spice deck is reshuffled, if any does.
    fn kept_from_the_reshuffle(&self) -> Option<SpiceCard> {
        let top = self.top_territory(Pile::A)?;
        match self.ruling() {
            SpiceReshuffle::Everything | SpiceReshuffle::RememberLastTerritory => None,
            SpiceReshuffle::KeepTopTerritory => Some(top),
        }
    }

    /// The territory card that was last drawn to a spice pile.
    pub fn top_territory(&self, pile: Pile) -> Option<SpiceCard> {
        self.decks.spice_discards[pile as usize].iter().copied().rfind(|card| card.territory().is_some())
    }

    pub fn draw_spice(&mut self) -> Option<SpiceCard> {
        let pool = self.spice_pool();
        if self.decks.spice.is_empty() {
            let kept = self.kept_from_the_reshuffle();
            if self.ruling::<SpiceReshuffle>() == SpiceReshuffle::RememberLastTerritory {
                self.decks.former_tops = [Pile::A, Pile::B].map(|pile| self.top_territory(pile));
            }
            self.decks.spice_discards = [Vec::from_iter(kept), Vec::new()];
            self.apply(Rule::DecksReshuffle);
            self.apply_if(self.is_advanced() && kept.is_none(), Rule::SpiceBlowDoubleReshuffle);
            self.assume(Question::SpiceReshuffle);
        }
        self.draw_from_spice_pool(pool)
    }

    /// What the next spice draw will give. Looking changes nothing.
    pub fn foresee_spice(&mut self, seer: Faction) -> Option<SpiceCard> {
        self.foresee_in_spice_pool(&self.spice_pool(), seer)
    }
}
