//! Twin games: copies in which the secrets kept from one viewer are changed, to test that nothing leaks. This code
//! decides what is secret independently of the code that builds views. It needs the `checks` feature.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::{Game, flow, trial};
use crate::prelude::*;
use crate::rule_sets::public::Claim;

/// Which secrets a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Secrets {
    /// All of them. The viewer's view and options must be the same now, but play may soon reveal a difference.
    All,
    /// Only what the rivals hold: their cards (exchanged with the deck), spice and traitors. Any action that both games
    /// accept, and any window that goes by, must also open the same prompt in both.
    Holdings,
    /// Only what chance has yet to give. The two games are the same until the next draw.
    Chance,
}

impl Game {
    /// A game that differs only in what is secret from `viewer`.
    pub fn twin(&self, viewer: Viewer, secrets: Secrets, seed: u64) -> Game {
        if secrets == Secrets::Chance {
            let mut table = self.table.clone();
            (table.chance.seed, table.chance.deal) = (Some(seed), Deal::default());
            return Game { table };
        }
        let rivals = self.factions().such_that(|faction| viewer != faction.into());
        let own = self.factions() - rivals;
        let mut twin = Twin {
            real: &self.table,
            table: self.table.clone(),
            own,
            rivals,
            being_tested: rivals.such_that(|rival| is_being_tested(&self.table, rival)),
            changes_sealed_secrets: secrets == Secrets::All,
            dice: ChaCha8Rng::seed_from_u64(seed),
        };
        if twin.changes_sealed_secrets {
            twin.sealed_choices();
            twin.face_down_cards();
        }
        HOOKS.secrets.scramble.of(&self.table).for_each(|scramble| scramble(&mut twin));
        twin.hands();
        twin.spice();
        twin.traitors();
        (twin.table.prompt, twin.table.ledger) = (flow::asks(&twin.table), Ledger::counted_on(&twin.table));
        Game { table: twin.table }
    }
}

/// Whether the next prompts may openly depend on what a faction holds: it must be able to keep its answer to
/// Prescience or its promise of a card, or a Karama may have to pay its bid.
/// A twin leaves such a faction's hand and spice unchanged.
fn is_being_tested(table: &Table, faction: Faction) -> bool {
    let has_told = table
        .planning()
        .and_then(|battle| battle.side(faction))
        .is_some_and(|side| side.asked.is_some() && side.plan.is_none());
    let high = table.auction.as_ref().and_then(|auction| auction.high);
    let owes_a_karama = high.is_some_and(|high| high.bidder == faction && high.karama.is_some());
    let owes_a_card = table.seats[faction].turn.promises.play.iter().any(|(_, will)| *will);
    let mut questions = table.truthtrances.pending.iter().filter(|question| question.asked == faction);
    let may_promise_a_card = questions.any(|question| matches!(question.claim, Some(Claim::WillPlay(_))));
    has_told
        || owes_a_card
        || may_promise_a_card
        || owes_a_karama
        || (is_bidding(table, faction) && table.karamas(faction).next().is_some())
}

fn is_bidding(table: &Table, faction: Faction) -> bool {
    table
        .auction
        .as_ref()
        .is_some_and(|auction| [auction.circle.current(), auction.high_bidder()].contains(&Some(faction)))
}

impl Twin<'_> {
    fn take<T>(&mut self, pool: &mut Vec<T>) -> Option<T> {
        let index = self.below(pool.len());
        (!pool.is_empty()).then(|| pool.swap_remove(index))
    }

    /// The cards that a faction has shown or staked, and so must still hold.
    fn shown(&self, faction: Faction) -> Cards {
        let (table, hand) = (&self.table, self.real.hand(faction));
        if hand.is_empty() {
            return hand;
        }
        let kept = table.battle.as_ref().and_then(|battle| battle.side(faction)).map_or(Cards::NONE, |side| side.kept);
        let mut named = kept.plus(table.committed(faction));
        HOOKS.secrets.shown_cards.of(table).for_each(|add| add(table, faction, &mut named));
        hand.iter().filter(|card| named.has(*card)).collect()
    }

    /// Whether a side has no leader to play. Everyone then learns whether it holds a Cheap Hero, so a twin leaves its
    /// hand unchanged.
    fn has_only_heroes(&self, faction: Faction) -> bool {
        self.real.planning().is_some_and(|battle| {
            battle.combatants().contains(faction) && self.real.leaders_available(faction, battle.territory).is_empty()
        })
    }

    /// Deals the rivals' hands afresh from a pool of those hands and the deck. The sizes are kept, since anyone can
    /// work them out.
    fn hands(&mut self) {
        let open = (self.rivals - self.being_tested).such_that(|rival| !self.has_only_heroes(rival));
        let mut deck = self.table.decks.treachery;
        for rival in open {
            let shown = self.shown(rival);
            deck = deck.plus(self.table.hand(rival).less(shown));
            self.table.seats[rival].hand = shown;
        }
        let mut pool = Vec::with_capacity(deck.len());
        pool.extend(deck.iter());
        for rival in open {
            for _ in self.table.hand(rival).len()..self.real.hand(rival).len() {
                let Some(card) = self.take(&mut pool) else { break };
                self.table.seats[rival].hand.add(card);
                deck.remove(card);
            }
        }
        self.table.decks.treachery = deck;
    }

    /// Changes the rivals' purses, but leaves what an ally may draw and what a bid or a commitment needs.
    fn spice(&mut self) {
        let real = self.real;
        for rival in self.rivals {
            let is_paying = |payer| {
                is_bidding(real, payer) || self.being_tested.contains(payer) || trial::is_committed(real, payer)
            };
            let seat = &real.seats[rival];
            if real.phase >= Phase::Forces && seat.spice >= seat.offer && !is_paying(rival) {
                self.table.seats[rival].spice = seat.offer.max(real.pledged(rival)) + Spice(self.below(12) as u16);
            }
        }
    }

    fn traitors(&mut self) {
        let callers = self.real.battle.as_ref().map_or(Set::EMPTY, |battle| battle.notes.callers);
        let open = self.rivals - callers;
        let held = open.iter().flat_map(|rival| {
            self.real.seats[rival].traitors.iter().chain(self.real.seats[rival].traitor_choices.iter().copied())
        });
        let mut pool = Vec::with_capacity(Leader::COUNT);
        pool.extend(self.table.decks.traitors.iter().chain(held));
        for rival in open {
            let seat = &self.real.seats[rival];
            self.table.seats[rival].traitors = seat.traitors.iter().filter_map(|_| self.take(&mut pool)).collect();
            self.table.seats[rival].traitor_choices =
                seat.traitor_choices.iter().filter_map(|_| self.take(&mut pool)).collect();
        }
        self.table.decks.traitors = pool.into_iter().collect();
    }

    fn sealed_choices(&mut self) {
        for rival in self.rivals {
            let (dial, price) = (1 + self.below(3) as u8, Spice(self.below(5) as u16));
            self.table.weather.dials[rival] = self.real.weather.dials[rival].map(|_| dial);
            if let Some(tender) = self.table.auction.as_mut().and_then(|auction| auction.sealed[rival].as_mut()) {
                tender.price = price;
            }
            self.plan(rival);
        }
    }

    fn plan(&mut self, rival: Faction) -> Option<()> {
        let battle = self.real.planning()?;
        let side =
            battle.side(rival).filter(|side| !side.watched_by.is_some_and(|watcher| self.own.contains(watcher)))?;
        let (real, leaders) = (side.plan?, self.real.leaders_available(rival, battle.territory));
        let other = leaders.iter().nth(self.below(leaders.len())).map(Commander::Leader);
        // A plan without a leader is announced.
        let leader = real.leader.map(|leader| other.unwrap_or(leader));
        let mut plan = Plan {
            leader,
            dial: Strength::whole(self.below(4) as u8),
            spice: Spice(self.below(3) as u16),
            ..Plan::new()
        };
        match side.asked {
            Some(Element::Leader) => plan.leader = real.leader,
            Some(Element::Weapon) => plan.weapon = real.weapon,
            Some(Element::Defense) => plan.defense = real.defense,
            Some(Element::Dial) => plan.dial = real.dial,
            None => {}
        }
        self.table.update_side(rival, |side| (side.plan, side.cards) = (Some(plan), plan.cards()));
        Some(())
    }

    /// Changes the card on offer and the next storm card, where the viewer has not seen them.
    fn face_down_cards(&mut self) {
        let is_unseen = |auction: &Auction| {
            !matches!(auction.lot, Lot::Cache(_))
                && !self.own.meets(auction.seller().into_iter().fold(auction.seen_by, Set::with))
        };
        let deck = self.table.decks.treachery;
        if let Some(auction) = self.real.auction.filter(is_unseen)
            && let Some(card) = deck.iter().nth(self.below(deck.len()))
        {
            self.table.decks.treachery = deck.without(card).with(auction.card);
            self.table.auction = Some(Auction { card, ..auction });
        }
        if !self.own.meets(self.real.weather.foreseen_by) {
            self.table.weather.card = self.real.weather.card.map(|_| 1 + self.below(6) as u8);
        }
    }
}
