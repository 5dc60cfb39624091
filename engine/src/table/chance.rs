//! The only source of chance in the engine. A draw gives the outcome that the deal names. If none is named it is picked
//! by the seed, or without a seed it is the first available id.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Table;
use crate::api::{Audience, Blind, Deal, Draw, Happening};
use crate::pieces::{Card, Cards, Faction, Leader, SpiceCard};

state! {
    Chance {
        seed: Option<u64>,
        /// What is named and has not yet been drawn.
        deal: Deal,
        /// How many draws each stream has made. One deck's draws never shift another's.
        drawn: [u32; FIRST_STREAMS],
        /// The same for the streams after those, as far as any has made one.
        drawn_by_the_rest: Vec<u32>,
        misdeal: Option<Draw>,
    }
}

/// The save format has a fixed place for the draws of this many streams.
const FIRST_STREAMS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Traitors,
    Treachery,
    Spice,
    Storm,
    Blind,
    Row,
    Tokens,
}

/// A number below `count` that depends only on the seed, the stream and how many draws that stream has made.
pub(crate) fn roll(seed: u64, stream: u64, draw: u32, count: usize) -> usize {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut chacha = ChaCha8Rng::from_seed(key);
    chacha.set_stream(stream);
    chacha.set_word_pos(u128::from(draw) * 2);
    ((u128::from(chacha.next_u64()) * count as u128) >> 64) as usize
}

fn take_next<T>(named: &mut Vec<Option<T>>) -> Option<T> {
    if named.is_empty() { None } else { named.remove(0) }
}

impl Chance {
    fn draws_made(&self, stream: Stream) -> u32 {
        self.drawn.iter().chain(&self.drawn_by_the_rest).nth(stream as usize).copied().unwrap_or(0)
    }

    fn count_a_draw(&mut self, stream: Stream) {
        let streams = (stream as usize + 1).saturating_sub(FIRST_STREAMS).max(self.drawn_by_the_rest.len());
        self.drawn_by_the_rest.resize(streams, 0);
        if let Some(made) = self.drawn.iter_mut().chain(&mut self.drawn_by_the_rest).nth(stream as usize) {
            *made = made.wrapping_add(1);
        }
    }

    /// Picks from a sorted pool: `wanted` if it is there, and otherwise, if possible, one that is not named for a
    /// `later` draw.
    fn choose<T: Copy + PartialEq>(&self, stream: Stream, pool: &[T], wanted: Option<T>, later: &[T]) -> Option<T> {
        if let Some(wanted) = wanted.filter(|wanted| pool.contains(wanted)) {
            return Some(wanted);
        }
        let copies = |among: &[T], one: &T| among.iter().filter(|other| *other == one).count();
        let mut open: Vec<T> = pool.iter().copied().filter(|one| !later.contains(one)).collect();
        if open.is_empty() {
            open.extend(pool.iter().filter(|one| copies(pool, one) > copies(later, one)));
        }
        let open = if open.is_empty() { pool } else { &open };
        let index = self.seed.map_or(0, |seed| roll(seed, stream as u64, self.draws_made(stream), open.len()));
        open.get(index).copied()
    }

    /// Puts a pool in the order of its ids, in which open chance without a seed takes them. The order of their type
    /// will not do, since a new id goes at its end.
    fn in_open_order<T: Copy>(&self, pool: impl Iterator<Item = T>, id: fn(T) -> &'static str) -> Vec<T> {
        let mut pool: Vec<T> = pool.collect();
        if self.seed.is_none() {
            pool.sort_by_key(|one| id(*one));
        }
        pool
    }

    fn cards_named(&self) -> Vec<Card> {
        self.deal.hands.values().chain([&self.deal.treachery]).flatten().flatten().copied().collect()
    }
}

fn named<T: Copy>(list: &[Option<T>]) -> Vec<T> {
    list.iter().flatten().copied().collect()
}

impl Table {
    fn draw<T: Copy + PartialEq>(
        &mut self,
        stream: Stream,
        pool: &[T],
        (wanted, later): (Option<T>, Vec<T>),
        audience: Audience,
        describe: impl Fn(T) -> Draw,
    ) -> Option<T> {
        let drawn = self.chance.choose(stream, pool, wanted, &later);
        self.chance.count_a_draw(stream);
        if let Some(missing) = wanted.filter(|_| drawn != wanted) {
            self.chance.misdeal.get_or_insert(describe(missing));
        }
        self.report(audience, Happening::Drew { draw: describe(drawn?), named: drawn == wanted });
        drawn
    }

    pub fn draw_traitor(&mut self, faction: Faction) -> Option<Leader> {
        let wanted = self.chance.deal.traitors.get_mut(&faction).and_then(take_next);
        self.draw_traitor_card(wanted, faction, |leader| Draw::Traitor(faction, leader))
    }

    pub fn draw_face_dancer(&mut self, faction: Faction) -> Option<Leader> {
        let wanted = take_next(&mut self.chance.deal.face_dancers);
        self.draw_traitor_card(wanted, faction, Draw::FaceDancer)
    }

    fn draw_traitor_card(
        &mut self,
        wanted: Option<Leader>,
        faction: Faction,
        describe: impl Fn(Leader) -> Draw,
    ) -> Option<Leader> {
        let Deal { traitors, face_dancers, .. } = &self.chance.deal;
        let later = traitors.values().chain([face_dancers]).flatten().flatten().copied().collect();
        let pool = self.chance.in_open_order(self.decks.traitors.iter(), Leader::id);
        let leader = self.draw(Stream::Traitors, &pool, (wanted, later), faction.into(), describe)?;
        self.decks.traitors.remove(leader);
        Some(leader)
    }

    fn draw_card(&mut self, wanted: Option<Card>, audience: Audience, describe: impl Fn(Card) -> Draw) -> Option<Card> {
        let mut pool = self.chance.in_open_order(self.decks.treachery.iter(), Card::id);
        if self.chance.seed.is_none() {
            // A card that a ruling adds comes last, so that the ruling shifts no open draw.
            pool.sort_by_key(|card| card.is_added_by_a_ruling(self.agreed.decks));
        }
        let card = self.draw(Stream::Treachery, &pool, (wanted, self.chance.cards_named()), audience, describe)?;
        self.decks.treachery.remove(card);
        Some(card)
    }

    pub fn draw_starting_card(&mut self, faction: Faction) -> Option<Card> {
        let wanted = self.chance.deal.hands.get_mut(&faction).and_then(take_next);
        self.draw_card(wanted, faction.into(), |card| Draw::Hand(faction, card))
    }

    /// A faction's starting card, for a draft in which nobody yet sees whose it is, and whether the seed picked it.
    pub fn draw_for_a_draft(&mut self, faction: Faction) -> Option<(Card, bool)> {
        let wanted = self.chance.deal.hands.get_mut(&faction).and_then(take_next);
        let card = self.draw_card(wanted, Audience::NOBODY, |card| Draw::Draft(faction, card))?;
        Some((card, wanted.is_none() && self.chance.seed.is_some()))
    }

    /// Shuffles a few things, and gives the first `count` of them. `list` is where the deal names their order. What it
    /// leaves open stays in its present order, unless there is a seed.
    pub fn shuffle<T: Copy + PartialEq>(
        &mut self,
        (mut things, count): (Vec<T>, usize),
        (stream, list): (Stream, fn(&mut Deal) -> &mut Vec<Option<T>>),
        audience: Audience,
        describe: fn(T) -> Draw,
    ) -> Vec<T> {
        let next = |to_come: usize| {
            let list = list(&mut self.chance.deal);
            let deal = (take_next(list), list.iter().take(to_come).flatten().copied().collect());
            let drawn = self.draw(stream, &things, deal, audience, describe)?;
            Some(things.remove(things.iter().position(|thing| *thing == drawn)?))
        };
        (0..count).rev().map_while(next).collect()
    }

    /// A card out of the shuffled part of the treachery deck.
    pub fn draw_from_treachery_deck(&mut self, audience: Audience) -> Option<Card> {
        let wanted = take_next(&mut self.chance.deal.treachery);
        self.draw_card(wanted, audience, Draw::Treachery)
    }

    /// A card out of this sorted pool, the rest of which becomes the spice deck.
    pub fn draw_from_spice_pool(&mut self, mut pool: Vec<SpiceCard>) -> Option<SpiceCard> {
        let deal = (take_next(&mut self.chance.deal.spice), named(&self.chance.deal.spice));
        let card = self.draw(Stream::Spice, &pool, deal, Audience::Public, Draw::Spice)?;
        pool.remove(pool.binary_search(&card).ok()?);
        self.decks.spice = pool;
        Some(card)
    }

    /// What the next draw from this sorted pool will give. Looking changes nothing.
    pub fn foresee_in_spice_pool(&mut self, pool: &[SpiceCard], seer: Faction) -> Option<SpiceCard> {
        let (wanted, later) =
            self.chance.deal.spice.split_first().map_or((None, &[][..]), |(next, later)| (*next, later));
        let card = self.chance.choose(Stream::Spice, pool, wanted, &named(later))?;
        self.report(seer, Happening::Foresaw { draw: Draw::Spice(card), named: wanted == Some(card) });
        Some(card)
    }

    pub fn draw_storm(&mut self) -> Option<u8> {
        let deal = (take_next(&mut self.chance.deal.storm), named(&self.chance.deal.storm));
        self.draw(Stream::Storm, &[1, 2, 3, 4, 5, 6], deal, Audience::NOBODY, Draw::Storm)
    }

    fn pick_blind(&mut self, pool: impl Iterator<Item = Blind>, audience: Audience) -> Option<Blind> {
        let pool = self.chance.in_open_order(pool, Blind::id);
        let deal = (take_next(&mut self.chance.deal.blind), named(&self.chance.deal.blind));
        self.draw(Stream::Blind, &pool, deal, audience, Draw::Blind)
    }

    pub fn pick_leader(&mut self, among: impl IntoIterator<Item = Leader>, audience: Audience) -> Option<Leader> {
        match self.pick_blind(among.into_iter().map(Blind::Leader), audience)? {
            Blind::Leader(leader) => Some(leader),
            Blind::Card(_) => None,
        }
    }

    /// Up to `count` of these cards, picked blind.
    pub fn pick_cards(&mut self, among: Cards, count: usize, audience: Audience) -> Cards {
        let mut picked = Cards::NONE;
        for _ in 0..count.min(among.len()) {
            if let Some(Blind::Card(card)) = self.pick_blind(among.less(picked).iter().map(Blind::Card), audience) {
                picked.add(card);
            }
        }
        picked
    }
}

#[cfg(test)]
mod tests {
    use super::{Card, Chance, roll};

    #[test]
    fn without_a_seed_a_pool_is_in_alphabetical_order() {
        let pool = [Card::Snooper, Card::Baliset, Card::Karama].into_iter();
        assert_eq!(Chance::default().in_open_order(pool, Card::id), [Card::Baliset, Card::Karama, Card::Snooper]);
    }

    /// The first words of ChaCha8 under an all-zero key and nonce, from its published test vectors:
    /// `3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1`, as bytes.
    #[test]
    fn a_roll_is_the_top_of_the_raw_chacha_output() {
        assert_eq!(roll(0, 0, 0, 1 << 16), 0xd640);
        assert_eq!(roll(0, 0, 1, 1 << 16), 0xa1a5);
        assert_eq!(roll(0, 0, 0, 6), 5);
    }
}
