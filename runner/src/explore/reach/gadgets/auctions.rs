//! Gadgets for a cache of cards that is sold, and for the auction at hand.

use dune_engine::{
    Ability, Action, Card, Faction, Karama, Method, Offer, Phase, Position, Purpose, SpecialKarama, Spice, Viewer,
};

use super::{
    super::{
        looking::cache,
        sketch::{Purchase, Task},
        want::{Want, less},
    },
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Has each card that should be gone from a cache offered in a turn of its own.
    pub(super) fn set_cache(&mut self, seller: Faction, wanted: &[Card]) -> Option<()> {
        let first = *self.turns_with(Phase::Bidding).start();
        let mut gone = less(&cache(self.game_at(first, Phase::Bidding), seller), wanted);
        self.dice.shuffle(&mut gone);
        self.sketch.errands.retain(|errand| !is_about_a_cache(&errand.task));
        while self.turns_with(Phase::Bidding).count() < gone.len() && self.add_turn().is_some() {}
        let turns = Vec::from_iter(self.turns_with(Phase::Bidding));
        let (comes_first, is_sold) = (!self.dice.one_in(4), self.dice.one_in(3));
        for (&turn, &card) in turns.iter().zip(&gone) {
            self.offer(seller, card, turn, comes_first);
            let buyer = self.factions().iter().find(|faction| self.goal.wants_card(*faction, card));
            if let Some(buyer) = buyer.or_else(|| self.bystander(self.end(), seller).filter(|_| is_sold)) {
                self.add(turn, Task::Buy(Purchase { offered: Some(card), ..Purchase::new(buyer, Vec::new()) }));
            }
        }
        // A card for which there is no turn is bought with a Karama, and in a turn with no card the auction is cancelled.
        for &card in gone.iter().skip(turns.len()) {
            let (turn, action) = (self.sketch.last_turn, Action::SpecialKarama(SpecialKarama::Buy { buy: card }));
            self.hand_over(seller, Card::Karama, turn)?;
            self.add(turn, Task::Act { faction: seller, action, during: Some(self.goal_phase()) });
        }
        let cancels = self.dice.one_in(2);
        for &turn in turns.iter().skip(gone.len()).filter(|_| cancels) {
            let canceller = self.bystander(self.end(), seller)?;
            self.hand_over(canceller, Card::Karama, turn)?;
            self.act(turn, canceller, Action::Karama(Karama::new(Purpose::Cancel(Ability::RicheseCacheAuction))));
        }
        Some(())
    }

    /// An auction that `comes_first` is held however the rest of the phase goes.
    pub(super) fn offer(&mut self, seller: Faction, card: Card, turn: u8, comes_first: bool) {
        if comes_first {
            self.act(turn, seller, Action::CacheAuction(Position::First));
        }
        let offers_it =
            |task: &Task| matches!(task, Task::Act { action: Action::Offer(offer), .. } if offer.card == card);
        self.drop_one(offers_it);
        self.act(turn, seller, Action::Offer(Offer::new(card, Method::Silent)));
    }

    /// The faction whose cache holds this card once set-up is over.
    pub(super) fn seller_of(&self, card: Card) -> Option<Faction> {
        let game = self.game_at(1, Phase::Storm);
        self.factions().iter().find(|faction| cache(game, *faction).contains(&card))
    }

    /// Has the standing bid that the position names made in the last turn.
    pub(super) fn stage_the_bid(&mut self) -> Option<()> {
        let mut purchase = Purchase::new(self.one_of(self.factions())?, Vec::new());
        for want in &self.goal.wants {
            match *want {
                Want::StandingBid(price) => purchase.price = price,
                Want::Bidder(bidder) => purchase.faction = bidder,
                Want::CardOnOffer(_, card) => purchase.offered = self.seller_of(card).map(|_| card),
                _ => {}
            }
        }
        self.add(self.sketch.last_turn, Task::Buy(purchase));
        Some(())
    }

    /// Has a card offered in the last turn from a cache, or from the viewer's hand. One of the row is named by `rename`.
    pub(super) fn put_up(&mut self, viewer: Viewer, card: Card) -> Option<()> {
        let turn = self.sketch.last_turn;
        match (self.seller_of(card), viewer) {
            (Some(seller), _) if !self.dice.one_in(4) => self.offer(seller, card, turn, true),
            (_, Viewer::Faction(Faction::Ixians)) => {
                self.hand_over(Faction::Ixians, card, turn.saturating_sub(1))?;
                self.act(turn, Faction::Ixians, Action::Technology(card));
            }
            (_, Viewer::Faction(seller)) if self.dice.one_in(3) => {
                self.hand_over(seller, card, turn.saturating_sub(1))?;
                self.act(turn, seller, Action::BlackMarket(Offer::new(card, Method::Normal)));
            }
            _ => return None,
        }
        Some(())
    }

    /// Has cards of the last turn's row sold before any other, until so many are left.
    pub(super) fn sell_down_to(&mut self, left: usize) -> Option<()> {
        let sales = self.end().view(Viewer::Public).auction?.remaining.checked_sub(left)?;
        for _ in 0..sales {
            let (goal, turn) = (self.goal, self.sketch.last_turn);
            let buyer = self.rather(self.factions(), |faction| !goal.names_faction(*faction))?;
            self.add(turn, Task::Buy(Purchase::new(buyer, Vec::new())));
            self.sketch.errands.rotate_right(1);
        }
        Some(())
    }

    /// Has a faction bid so much for the cache card of the last turn.
    pub(super) fn bid_silently(&mut self, faction: Faction, price: Spice) -> Option<()> {
        let (turn, game) = (self.sketch.last_turn, self.game_at(self.sketch.last_turn, Phase::Bidding));
        let offered = self.factions().iter().flat_map(|seller| cache(game, seller)).max_by_key(|card| card.id());
        self.add(turn, Task::Buy(Purchase { offered: Some(offered?), price, ..Purchase::new(faction, Vec::new()) }));
        Some(())
    }
}

fn is_about_a_cache(task: &Task) -> bool {
    matches!(
        task,
        Task::Act { action: Action::Offer(_) | Action::CacheAuction(_), .. }
            | Task::Buy(Purchase { offered: Some(_), .. })
    )
}
