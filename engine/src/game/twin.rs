//! Twin games, which say what is secret without the code that builds views. Only test harnesses can reach this.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{Game, flow};
use crate::factions::richese::no_field::TOKENS;
use crate::prelude::*;

/// Which secrets a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Secrets {
    /// All of them. The viewer's view and options must be the same now, but play may soon reveal a difference.
    All,
    /// Only hands against the deck, spice and traitors. Any action that both games accept, and any window that
    /// goes by, must also open the same prompt in both.
    Holdings,
}

impl Game {
    /// A game that differs only in what is secret from `viewer`.
    pub fn twin(&self, viewer: Viewer, secrets: Secrets, seed: u64) -> Game {
        let rivals = self.factions().such_that(|faction| viewer != faction.into());
        let own = self.factions() - rivals;
        let mut twin =
            Twin { real: &self.table, table: self.table.clone(), own, rivals, dice: ChaCha8Rng::seed_from_u64(seed) };
        if secrets == Secrets::All {
            twin.sealed_choices();
            twin.face_down_cards();
        }
        twin.hands();
        twin.spice();
        twin.traitors();
        Game { prompt: flow::asks(&twin.table), table: twin.table }
    }
}

struct Twin<'a> {
    real: &'a Table,
    table: Table,
    own: Set<Faction>,
    rivals: Set<Faction>,
    dice: ChaCha8Rng,
}

impl Twin<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.dice.next_u32() as usize % count.max(1)
    }

    fn take<T>(&mut self, pool: &mut Vec<T>) -> Option<T> {
        let index = self.below(pool.len());
        (!pool.is_empty()).then(|| pool.swap_remove(index))
    }

    /// Whether all that a faction holds is about to be put to the test in the open: by an answer to Prescience that
    /// it must be able to keep, or by a bid that a Karama may have to pay.
    fn is_on_the_line(&self, faction: Faction) -> bool {
        let has_told = self
            .real
            .planning()
            .and_then(|battle| battle.side(faction))
            .is_some_and(|side| side.asked.is_some() && side.plan.is_none());
        let high = self.real.auction.as_ref().and_then(|auction| auction.high);
        let owes_a_karama = high.is_some_and(|high| high.bidder == faction && high.karama.is_some());
        has_told || owes_a_karama || (self.is_bidding(faction) && self.real.karamas(faction).next().is_some())
    }

    fn is_bidding(&self, faction: Faction) -> bool {
        self.real
            .auction
            .as_ref()
            .is_some_and(|auction| [auction.circle.current(), auction.high_bidder()].contains(&Some(faction)))
    }

    /// The cards that a faction has shown or staked, and so must still hold.
    fn shown(&self, faction: Faction) -> Cards {
        let (table, hand) = (&self.table, self.real.hand(faction));
        let declared = table.steps.iter().filter_map(|step| match *step {
            Step::Choam(ChoamStep::Sell(card)) if faction == Faction::Choam => Some(card),
            Step::Choam(ChoamStep::Effect(effect)) if faction == Faction::Choam => Some(effect.card()),
            Step::Richese(RicheseStep::Peddle(offer)) if faction == Faction::Richese => Some(offer.card),
            Step::Card(CardStep::Search(searcher)) if faction == searcher => Some(Card::NullentropyBox),
            _ => None,
        });
        let offered = table.choam.trade_offer.filter(|(trader, _)| *trader == faction).map(|(_, card)| card);
        let kept = table.battle.as_ref().and_then(|battle| battle.side(faction)).map_or(Cards::NONE, |side| side.kept);
        let named: Cards = declared.chain(offered).collect::<Cards>().plus(kept).plus(table.committed(faction));
        hand.iter().filter(|card| named.has(*card)).collect()
    }

    /// A side with no leader must say whether it has a Cheap Hero.
    fn has_only_heroes(&self, faction: Faction) -> bool {
        let leaders = &self.real.leaders;
        self.real.planning().is_some_and(|battle| {
            battle.combatants().contains(faction) && leaders.available(faction, battle.territory).is_empty()
        })
    }

    /// Deals the rivals' hands afresh from themselves and the deck. Their sizes are kept: they can be counted.
    fn hands(&mut self) {
        let open = self.rivals.such_that(|rival| !self.is_on_the_line(rival) && !self.has_only_heroes(rival));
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

    /// An ally learns how much it can draw, and a payment in progress must stay affordable.
    fn spice(&mut self) {
        let real = self.real;
        for rival in self.rivals {
            let is_paying = |payer| {
                self.is_bidding(payer)
                    || self.is_on_the_line(payer)
                    || real.attempt.as_ref().is_some_and(|(actor, _)| *actor == payer)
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
        pool.extend(self.real.decks.traitors.iter().chain(held));
        for rival in open {
            let seat = &self.real.seats[rival];
            self.table.seats[rival].traitors = seat.traitors.iter().filter_map(|_| self.take(&mut pool)).collect();
            self.table.seats[rival].traitor_choices =
                seat.traitor_choices.iter().filter_map(|_| self.take(&mut pool)).collect();
        }
        self.table.decks.traitors = pool.into_iter().collect();
    }

    fn sealed_choices(&mut self) {
        let factions = self.real.factions();
        if self.rivals.contains(Faction::BeneGesserit)
            && self.real.result.is_none()
            && self.real.bene_gesserit.prediction.is_some()
        {
            let faction = factions.without(Faction::BeneGesserit).iter().nth(self.below(factions.len() - 1));
            self.table.bene_gesserit.prediction =
                faction.map(|faction| Prediction::new(faction, 1 + self.below(10) as u8));
        }
        for rival in self.rivals {
            let (dial, price) = (1 + self.below(3) as u8, Spice(self.below(5) as u16));
            self.table.weather.dials[rival] = self.real.weather.dials[rival].map(|_| dial);
            if let Some(tender) = self.table.auction.as_mut().and_then(|auction| auction.sealed[rival].as_mut()) {
                tender.price = price;
            }
            self.plan(rival);
        }
        let value = TOKENS[self.below(TOKENS.len())];
        let is_told = self.is_on_the_line(Faction::Richese);
        if let Some(token) =
            self.table.board.token.as_mut().filter(|token| self.rivals.contains(token.owner) && !is_told)
        {
            (token.value, self.table.richese.last_no_field) = (value, Some(value));
        }
    }

    fn plan(&mut self, rival: Faction) -> Option<()> {
        let battle = self.real.planning()?;
        let side =
            battle.side(rival).filter(|side| !side.watched_by.is_some_and(|watcher| self.own.contains(watcher)))?;
        let (real, leaders) = (side.plan?, self.real.leaders.available(rival, battle.territory));
        let leader = leaders.iter().nth(self.below(leaders.len())).map(Commander::Leader).or(real.leader);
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

    /// The card on offer, the next storm card and the next spice card, where the viewer has not seen them.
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
        if self.rivals.contains(Faction::Atreides) {
            let deck = &self.real.decks.spice;
            self.table.atreides.next_spice =
                self.real.atreides.next_spice.and_then(|_| deck.get(self.below(deck.len())).copied());
        }
    }
}
