//! What a faction can do with the cards in its hand, and how many it may hold.

use crate::prelude::*;

impl Table {
    pub fn card_terms(&self, holder: Faction, card: Card) -> CardTerms {
        let mut terms = CardTerms { holder, roles: card.rules().roles, karama_by: None };
        amend::card(self, &mut terms);
        terms
    }

    /// What a card can be played as by this faction, apart from any second role.
    pub fn roles(&self, holder: Faction, card: Card) -> Set<Role> {
        self.card_terms(holder, card).roles
    }

    /// The cards of a faction that could be played as a Karama, a real one first.
    pub fn karamas(&self, faction: Faction) -> impl Iterator<Item = Card> {
        let cards = self.free_cards(faction);
        let stands_in = move |card: &Card| {
            self.card_terms(faction, *card).karama_by.is_some_and(|ability| !self.is_suspended(ability))
        };
        cards.has(Card::Karama).then_some(Card::Karama).into_iter().chain(cards.distinct().filter(stands_in))
    }

    /// The verbs by which a faction might play a card of this kind from its hand, other than in a battle plan.
    pub fn verbs_to_play(&self, faction: Faction, kind: Kind) -> impl Iterator<Item = Verb> + use<> {
        let as_karama = self.karamas(faction).any(|card| card.is(kind) || Card::Karama.is(kind));
        let own = self.free_cards(faction).distinct().filter(move |card| card.is(kind));
        let karama_verbs = [Verb::Karama, Verb::SpecialKarama].into_iter().filter(move |_| as_karama);
        own.filter_map(|card| card.rules().played_by).chain(karama_verbs)
    }

    /// Requires that a faction holds a card and is free to play it.
    pub fn require_card(&self, faction: Faction, card: Card, rule: Rule) -> Checked {
        require!(self.hand(faction).has(card), rule; Obstacle::CardNotHeld(card), "you do not hold {}", card.name());
        require!(self.holds(faction, card), rule, "your {} is already committed", card.name());
        Ok(())
    }

    /// Discards a card because it has been played.
    pub fn spend(&mut self, faction: Faction, card: Card) {
        self.discard(faction, card);
        self.apply(Rule::CardDiscardAfterUse);
        // The cards of a battle plan are discarded well after their effect.
        if card == Card::Karama || (card.rules().roles.is_empty() && card != Card::CheapHero) {
            self.note_immunity(Rule::KaramaImmuneVictory);
        }
    }

    /// Moves a card from one hand to another, if it is there.
    pub fn hand_over(&mut self, from: Faction, to: Faction, card: Card) {
        if self.hand(from).has(card) {
            self.seats[from].hand.remove(card);
            self.seats[to].hand.add(card);
            notify::card_handed_over(self);
        }
    }

    /// Whether a faction's hand is below its limit.
    pub fn has_room(&self, faction: Faction) -> bool {
        self.hand(faction).len() < faction.sheet().hand_limit
    }

    /// Requires that a faction may gain one card by spending another, which a full hand may do only by a ruling.
    pub fn require_room_to_exchange(&self, faction: Faction, rule: Rule) -> Checked {
        if self.has_room(faction) {
            return Ok(());
        }
        match self.ruling() {
            FullHandExchange::AtomicExchange => Ok(()),
            FullHandExchange::NeedsFreeSlot => {
                Err(rule.refuses("your hand is full").also(faction.sheet().hand_rule).given(Question::FullHandExchange))
            }
        }
    }

    /// Records the open question of whether a full hand may swap one card for another, if this faction's hand is full.
    pub fn note_full_hand(&mut self, faction: Faction) {
        if !self.has_room(faction) {
            self.assume_for(faction, Question::FullHandExchange);
        }
    }

    /// Whether a faction could take one more card and still have room for an auction that it may win.
    pub fn has_spare_room(&self, faction: Faction) -> bool {
        let buys =
            |step: &Step| matches!(*step, Step::Karama(KaramaStep::Play(buyer, _, Purpose::Buy)) if buyer == faction);
        let coming =
            self.auction.as_ref().is_some_and(|auction| auction.may_go_to(faction) || self.steps.iter().any(buys));
        self.hand(faction).len() + usize::from(coming) < faction.sheet().hand_limit
    }
}

impl Action {
    /// The card that the action plays by itself. A card that stands in for a Karama is played as both.
    pub(crate) fn cards_played(&self) -> Cards {
        match self {
            Self::Karama(karama) => [Card::Karama].into_iter().chain(karama.with).collect(),
            Self::SpecialKarama(_) => [Card::Karama].into_iter().collect(),
            _ => Card::ALL.iter().copied().filter(|card| card.rules().played_by == Some(self.verb())).collect(),
        }
    }

    /// Whether the action plays a card of this kind by itself.
    pub(crate) fn plays(&self, kind: Kind) -> bool {
        self.cards_played().iter().any(|card| card.is(kind))
    }
}

impl Auction {
    /// Whether the card may yet go to this faction without its bidding again, and so needs a place in its hand.
    pub fn may_go_to(&self, faction: Faction) -> bool {
        self.lot == Lot::Hand(faction) || self.high_bidder() == Some(faction) || self.sealed[faction].is_some()
    }
}
