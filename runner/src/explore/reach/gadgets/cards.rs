//! Gadgets that get treachery cards into hands, and out of them.

use dune_engine::{Ability, Karama, Position, Purpose, SpecialKarama};
use dune_engine::{Action, Card, Commander, Draw, Faction, Game, Method, Offer, Phase, Role, Spice, Verb, Viewer};

use super::{
    super::{
        sketch::{Duel, Errand, Purchase, Task},
        want::{Want, less},
    },
    workshop::{Workshop, seat},
};
use crate::run::draws::{DealList, DealSlot};

/// Cards that their holder can play whenever it likes, to no effect on anything else.
const DISPOSABLE: [Card; 3] = [Card::Hajr, Card::Truthtrance, Card::Karama];

/// No gadget adds more purchases than this.
const MOST_BOUGHT_AT_ONCE: usize = 12;

impl Workshop<'_> {
    pub(super) fn set_hand(&mut self, faction: Faction, wanted: &[Card]) -> Option<()> {
        let held = hand(self.end(), faction);
        let (lacking, mut spare) = (less(wanted, &held), less(&held, wanted));
        if lacking.is_empty() {
            let card = self.one_of(spare)?;
            return self.get_rid_of(faction, card);
        }
        let count = self.up_to(lacking.len());
        for card in lacking.into_iter().take(count) {
            let in_the_deck = self.is_in_the_deck(card);
            let replaced = spare.last().filter(|_| in_the_deck && !self.dice.one_in(6));
            if replaced.and_then(|old| self.deal_instead(faction, *old, card)).is_some() {
                spare.pop();
            } else {
                let turn = self.turn_for(Phase::Bidding)?;
                self.buy(faction, card, turn)?;
            }
        }
        Some(())
    }

    pub(super) fn set_hand_size(&mut self, faction: Faction, wanted: usize) -> Option<()> {
        let held = hand(self.end(), faction);
        if held.len() > wanted {
            let card = self.one_of(held)?;
            return self.get_rid_of(faction, card);
        }
        let turn = self.turn_for(Phase::Bidding)?;
        let turn = if self.dice.one_in(2) { *self.turns_with(Phase::Bidding).start() } else { turn };
        for _ in 0..self.up_to((wanted - held.len()).min(MOST_BOUGHT_AT_ONCE)) {
            self.add(turn, Task::Buy(Purchase::new(faction, Vec::new())));
        }
        Some(())
    }

    /// Sees to it that a faction holds a card once the Bidding of `turn` is over.
    pub(super) fn hand_over(&mut self, faction: Faction, card: Card, turn: u8) -> Option<()> {
        if hand(self.game_at(turn, Phase::Revival), faction).contains(&card) {
            return Some(());
        }
        let dealt = self.open_draws().map(|drawn| drawn.slot).filter(|slot| slot.0 == DealList::Hand(faction));
        let open = Vec::from_iter(dealt.filter(|slot| self.is_open(*slot)));
        match open.first().filter(|_| self.is_in_the_deck(card) && !self.dice.one_in(8)) {
            Some(&slot) => self.name(slot, Draw::Hand(faction, card)),
            None => {
                let earlier = self.one_of(*self.turns_with(Phase::Bidding).start()..=turn);
                self.buy(faction, card, earlier.unwrap_or(turn))
            }
        }
    }

    /// Buys a card from the row or from a cache. One that would come free with an earlier purchase is taken so.
    fn buy(&mut self, faction: Faction, card: Card, turn: u8) -> Option<()> {
        if let Some(position) =
            self.given_position(card).filter(|_| !self.is_spare(faction, card) || self.dice.one_in(2))
        {
            return self.buy_down_to(faction, position, turn);
        }
        if let Some(seller) = self.seller_of(card).filter(|_| !self.is_in_the_deck(card) || self.dice.one_in(4)) {
            let comes_first = !self.dice.one_in(4);
            self.offer(seller, card, turn, comes_first);
            self.add(turn, Task::Buy(Purchase { offered: Some(card), ..Purchase::new(faction, Vec::new()) }));
            return Some(());
        }
        let has_room = |it: &Purchase| it.faction == faction && it.cards.len() < it.positions.len();
        let earlier =
            self.one_errand(|task| matches!(task, Task::Buy(it) if has_room(it))).filter(|_| self.dice.one_in(2));
        match earlier.map(|index| &mut self.sketch.errands[index].task) {
            Some(Task::Buy(purchase)) => purchase.cards.push(card),
            _ => self.add(turn, Task::Buy(Purchase::new(faction, vec![card]))),
        }
        Some(())
    }

    /// Where the scenario's own deal puts this card in the deck.
    fn given_position(&self, card: Card) -> Option<usize> {
        self.beginning.given.iter().find(|(_, draw)| **draw == Draw::Treachery(card)).map(|(slot, _)| slot.1)
    }

    /// Buys the card at this position of the deck. Unsold cards stay on top, so others buy some of those above it.
    fn buy_down_to(&mut self, faction: Faction, position: usize, turn: u8) -> Option<()> {
        let is_earlier =
            |errand: &&Errand| errand.turn <= turn && matches!(&errand.task, Task::Buy(it) if it.offered.is_none());
        let above = position.saturating_sub(self.sketch.errands.iter().filter(is_earlier).count());
        for _ in 1..self.up_to(above.min(MOST_BOUGHT_AT_ONCE) + 1) {
            let other = self.bystander(self.end(), faction)?;
            self.add(turn, Task::Buy(Purchase::new(other, Vec::new())));
        }
        self.add(turn, Task::Buy(Purchase::new(faction, Vec::new())));
        Some(())
    }

    /// An auction that `comes_first` is held however the rest of the phase goes.
    fn offer(&mut self, seller: Faction, card: Card, turn: u8, comes_first: bool) {
        if comes_first {
            self.act(turn, seller, Action::CacheAuction(Position::First));
        }
        let offers_it =
            |task: &Task| matches!(task, Task::Act { action: Action::Offer(offer), .. } if offer.card == card);
        self.drop_one(offers_it);
        self.act(turn, seller, Action::Offer(Offer::new(card, Method::Silent)));
    }

    /// Whether the deck has a copy of this card that the scenario's deal does not name.
    fn is_in_the_deck(&self, card: Card) -> bool {
        let is_it = |draw: &&Draw| matches!(**draw, Draw::Hand(_, other) | Draw::Treachery(other) if other == card);
        let cached = usize::from(self.seller_of(card).is_some());
        self.end().copies(card) > cached + self.beginning.given.values().filter(is_it).count()
    }

    /// The faction whose cache holds this card once set-up is over.
    fn seller_of(&self, card: Card) -> Option<Faction> {
        let game = self.game_at(1, Phase::Storm);
        self.factions().iter().find(|faction| cache(game, *faction).contains(&card))
    }

    /// Changes the deal, so that the draw which gave a faction the `old` card gives the `new` one.
    fn deal_instead(&mut self, faction: Faction, old: Card, new: Card) -> Option<()> {
        let is_old = |draw| draw == Draw::Hand(faction, old) || draw == Draw::Treachery(old);
        let mut slots: Vec<DealSlot> = self.open_draws().filter(|it| is_old(it.draw)).map(|it| it.slot).collect();
        let named = self.beginning.naming(&self.sketch);
        slots.retain(|slot| named.get(slot).is_none_or(|draw| is_old(*draw)));
        let drawn = self.playout.drawn.clone();
        for errand in &mut self.sketch.errands {
            if let Task::Buy(purchase) = &mut errand.task
                && purchase.faction == faction
                && let Some(index) =
                    purchase.positions.iter().position(|it| slots.contains(&(DealList::Treachery, *it)))
            {
                let card_at = |position: &usize| {
                    let found = drawn.iter().find(|it| it.slot == (DealList::Treachery, *position))?;
                    if let Draw::Treachery(card) = found.draw { Some(card) } else { None }
                };
                let earlier = purchase.positions.iter().take(index + 1).skip(purchase.cards.len());
                purchase.cards.extend(Vec::from_iter(earlier.filter_map(card_at)));
                *purchase.cards.get_mut(index)? = new;
                return Some(());
            }
        }
        let slot = self.rather(slots, |slot| slot.0 == DealList::Hand(faction))?;
        self.name(slot, slot.0.draw_of(new.id())?)
    }

    /// A card of the deck with one of these roles, of which a copy is neither wanted elsewhere nor named.
    pub(super) fn spare_card(&mut self, faction: Faction, roles: &[Role]) -> Option<Card> {
        let game = self.end();
        let fits = |card: &Card| roles.iter().any(|role| game.roles(faction, *card).contains(*role));
        let cards = Card::ALL.iter().copied().filter(|card| fits(card) && card.id().parse::<Verb>().is_err());
        let spare =
            Vec::from_iter(cards.filter(|card| self.is_spare(faction, *card) && self.seller_of(*card).is_none()));
        let goal = self.goal;
        self.rather(spare, |card| goal.wants_card(faction, *card))
    }

    fn is_spare(&self, faction: Faction, card: Card) -> bool {
        let wanted = self.goal.wants.iter().map(|want| match want {
            Want::Hand(own, cards) if *own != faction => cards.iter().filter(|other| **other == card).count(),
            _ => 0,
        });
        let named = self.beginning.naming(&self.sketch).into_values().chain(self.beginning.given.values().copied());
        let named =
            named.filter(|draw| matches!(*draw, Draw::Hand(_, other) | Draw::Treachery(other) if other == card));
        self.end().copies(card) > named.count().max(wanted.sum())
    }

    /// Leaves a faction without a card: it is not bought, or is played, or another is dealt and played in its place.
    fn get_rid_of(&mut self, faction: Faction, mut card: Card) -> Option<()> {
        if self.dice.one_in(2) && self.drop_one(|task| matches!(task, Task::Buy(it) if it.faction == faction)).is_some()
        {
            return Some(());
        }
        let instead = match self.dice.below(3) {
            0 => self.spare_card(faction, &[Role::Worthless, Role::PoisonDefense, Role::ProjectileDefense]),
            _ => self.one_of(Vec::from_iter(DISPOSABLE.into_iter().filter(|card| self.is_spare(faction, *card)))),
        };
        let is_used =
            |task: &Task| matches!(task, Task::Fight(duel) if duel.sides.iter().any(|it| it.1.weapon == Some(card)));
        if let Some(instead) = instead.filter(|_| !self.sketch.errands.iter().any(|errand| is_used(&errand.task)))
            && self.deal_instead(faction, card, instead).is_some()
        {
            card = instead;
        }
        self.play_away(faction, card).map(drop)
    }

    /// Has a faction play a card, by the verb of that name or in a battle. Returns the turn.
    fn play_away(&mut self, faction: Faction, card: Card) -> Option<u8> {
        let roles = self.end().roles(faction, card);
        let is_for_battle = card == Card::CheapHero || roles.iter().any(|role| role != Role::Karama);
        if let Some(verb) = card.id().parse::<Verb>().ok().filter(|_| !is_for_battle || self.dice.one_in(4)) {
            let phase = if self.dice.one_in(2) { Phase::Shipment } else { self.goal_phase() };
            let turn = if phase == Phase::Shipment { self.turn_for(phase)? } else { self.sketch.last_turn };
            self.use_verb(turn, phase, faction, verb);
            return Some(turn);
        }
        let is_defense = roles.contains(Role::PoisonDefense) || roles.contains(Role::ProjectileDefense);
        let has_room = |duel: &Duel| {
            let mut own = duel.sides.iter().filter(|(side, _)| *side == faction);
            own.any(|(_, plan)| if is_defense { plan.defense } else { plan.weapon }.is_none_or(|other| other == card))
        };
        let index = self.battle_of(faction, has_room)?;
        let (turn, duel) = (self.sketch.errands[index].turn, self.duel_at(index)?);
        let (wins, plan) = (duel.winner == Some(faction), duel.plan_of(faction)?);
        match card {
            Card::CheapHero => plan.leader = Some(Commander::CheapHero),
            _ if is_defense => plan.defense = Some(card),
            _ => plan.weapon = Some(card),
        }
        if wins && card != Card::CheapHero {
            self.act(turn, faction, Action::Discard(vec![card]));
        }
        Some(turn)
    }

    /// Puts a card on the discard pile: this one, or any.
    pub(super) fn discard(&mut self, card: Option<Card>) -> Option<()> {
        let (goal, end) = (self.goal, self.end());
        let holder = self.factions().iter().find(|it| card.is_some_and(|card| hand(end, *it).contains(&card)));
        let holder = holder.filter(|_| self.dice.one_in(2));
        let faction = holder.or_else(|| self.rather(self.factions(), |faction| !goal.names_faction(*faction)))?;
        let card = card.or_else(|| match self.dice.below(3) {
            0 => self.one_of(hand(end, faction)),
            1 => self.spare_card(faction, &[Role::Worthless, Role::PoisonDefense, Role::ProjectileDefense]),
            _ => self.one_of(Vec::from_iter(DISPOSABLE.into_iter().filter(|card| self.is_spare(faction, *card)))),
        })?;
        let turn = self.play_away(faction, card)?;
        self.hand_over(faction, card, turn)
    }

    pub(super) fn set_discards(&mut self, wanted: &[Card]) -> Option<()> {
        let pile = self.end().view(Viewer::Public).discards.treachery_cards;
        let card = self.one_of(less(wanted, pile.seen()?))?;
        self.discard(Some(card))
    }

    pub(super) fn set_discard_count(&mut self, wanted: usize) -> Option<()> {
        (self.end().view(Viewer::Public).discards.size < wanted).then(|| self.discard(None))?
    }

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

    /// Has the standing bid that the position names made in the last turn.
    pub(super) fn stage_the_bid(&mut self) -> Option<()> {
        let mut purchase = Purchase::new(self.one_of(self.factions())?, Vec::new());
        for want in &self.goal.wants {
            match *want {
                Want::StandingBid(price) => purchase.price = price,
                Want::Bidder(bidder) => purchase.faction = bidder,
                _ => {}
            }
        }
        self.add(self.sketch.last_turn, Task::Buy(purchase));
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

pub(super) fn hand(game: &Game, faction: Faction) -> Vec<Card> {
    seat(game, faction).and_then(|seat| seat.hand.seen().cloned()).unwrap_or_default()
}

fn cache(game: &Game, faction: Faction) -> Vec<Card> {
    seat(game, faction).and_then(|seat| seat.cache.seen().cloned()).unwrap_or_default()
}

fn is_about_a_cache(task: &Task) -> bool {
    matches!(
        task,
        Task::Act { action: Action::Offer(_) | Action::CacheAuction(_), .. }
            | Task::Buy(Purchase { offered: Some(_), .. })
    )
}
