//! Gadgets that get treachery cards into hands.

use dune_engine::{Card, Draw, Faction, Phase, Role, Verb};

use super::{
    super::{
        beginning::Naming,
        looking::{hand, plain_roles},
        sketch::{Errand, Purchase, Task},
        want::{Want, less},
    },
    workshop::Workshop,
};
use crate::run::draws::{DealList, DealSlot};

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
        if self.keep_from_the_draft(faction, &lacking).is_some() {
            return Some(());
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
        // A faction that gains two cards at a time comes to an odd number by playing one.
        match self.one_of(held).filter(|_| self.dice.one_in(5)) {
            Some(card) => self.play_instead(faction, card, turn),
            None => Some(()),
        }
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

    /// Where the scenario's own deal puts this card: in the Ixians' rows, or else in the deck.
    fn given_position(&self, card: Card) -> Option<usize> {
        let position = |named| self.beginning.given.iter().find(|(_, draw)| **draw == named).map(|(slot, _)| slot.1);
        position(Draw::Row(card)).or_else(|| position(Draw::Treachery(card)))
    }

    /// Buys the card at this position of the deck. Unsold cards stay on top, so others buy some of those above it.
    fn buy_down_to(&mut self, faction: Faction, position: usize, turn: u8) -> Option<()> {
        let is_earlier =
            |errand: &&Errand| errand.turn <= turn && matches!(&errand.task, Task::Buy(it) if it.offered.is_none());
        let above = position.saturating_sub(self.sketch.errands.iter().filter(is_earlier).count());
        self.put_back_one_above(position, turn);
        for _ in 1..self.up_to(above.min(MOST_BOUGHT_AT_ONCE) + 1) {
            let other = self.bystander(self.end(), faction)?;
            self.add(turn, Task::Buy(Purchase::new(other, Vec::new())));
        }
        self.add(turn, Task::Buy(Purchase::new(faction, Vec::new())));
        Some(())
    }

    /// Changes the deal, so that the draw which gave a faction the `old` card gives the `new` one.
    pub(super) fn deal_instead(&mut self, faction: Faction, old: Card, new: Card) -> Option<()> {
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
        let fits = |card: &Card| roles.iter().any(|role| plain_roles(game, faction, *card).contains(*role));
        let cards = Card::ALL.iter().copied().filter(|card| fits(card) && card.id().parse::<Verb>().is_err());
        let spare =
            Vec::from_iter(cards.filter(|card| self.is_spare(faction, *card) && self.seller_of(*card).is_none()));
        let goal = self.goal;
        self.rather(spare, |card| goal.wants_card(faction, *card))
    }

    pub(super) fn is_spare(&self, faction: Faction, card: Card) -> bool {
        let wanted = self.goal.wants.iter().map(|want| match want {
            Want::Hand(own, cards) if *own != faction => cards.iter().filter(|other| **other == card).count(),
            _ => 0,
        });
        let named =
            copies_named(&self.beginning.naming(&self.sketch), card) + copies_named(&self.beginning.given, card);
        self.end().copies(card) > named.max(wanted.sum())
    }

    /// Whether the deck has a copy of this card that the scenario's deal does not name.
    fn is_in_the_deck(&self, card: Card) -> bool {
        let cached = usize::from(self.seller_of(card).is_some());
        self.end().copies(card) > cached + copies_named(&self.beginning.given, card)
    }
}

/// How many copies of a card are named, for starting hands or for the deck.
fn copies_named(naming: &Naming, card: Card) -> usize {
    naming
        .values()
        .filter(|draw| matches!(**draw, Draw::Hand(_, other) | Draw::Treachery(other) if other == card))
        .count()
}
