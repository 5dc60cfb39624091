//! Treachery cards in no order: a hand, a deck or a pile.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Card;
use crate::set::Set;

/// How many copies there are of each card, in binary: a word each for the ones, the twos and the fours, with a bit for
/// each card. Sums and differences work on every card at once, and stop at 0 and at 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cards([u64; 3]);

const _: () = assert!(Card::COUNT <= u64::BITS as usize, "`Cards` has a bit for each");

impl Cards {
    pub const NONE: Self = Self([0; 3]);

    const fn copies(copies: u8, card: Card) -> Self {
        let (copies, at) = (copies as u64, card as u32);
        Self([(copies & 1) << at, (copies >> 1 & 1) << at, (copies >> 2 & 1) << at])
    }

    /// These cards, plus `copies` of `card`.
    pub const fn and(self, copies: u8, card: Card) -> Self {
        self.plus(Self::copies(copies, card))
    }

    pub fn count(self, card: Card) -> usize {
        (0..3).map(|digit| (self.0[digit] >> card as u32 & 1) << digit).sum::<u64>() as usize
    }

    /// The cards of which there is a copy.
    pub fn kinds(self) -> Set<Card> {
        Set::from_bits(self.0[0] | self.0[1] | self.0[2])
    }

    pub fn has(self, card: Card) -> bool {
        self.kinds().contains(card)
    }

    pub fn has_all(self, cards: Self) -> bool {
        cards.less(self).is_empty()
    }

    pub fn len(self) -> usize {
        (0..3).map(|digit| (self.0[digit].count_ones() as usize) << digit).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn with(self, card: Card) -> Self {
        self.and(1, card)
    }

    pub fn without(self, card: Card) -> Self {
        self.less(Self::copies(1, card))
    }

    pub fn add(&mut self, card: Card) {
        *self = self.with(card);
    }

    pub fn remove(&mut self, card: Card) {
        *self = self.without(card);
    }

    pub const fn plus(self, cards: Self) -> Self {
        let (mut sum, mut carry, mut digit) = ([0; 3], 0, 0);
        while digit < 3 {
            let (one, other) = (self.0[digit], cards.0[digit]);
            (sum[digit], carry) = (one ^ other ^ carry, (one & other) | (carry & (one ^ other)));
            digit += 1;
        }
        Self([sum[0] | carry, sum[1] | carry, sum[2] | carry])
    }

    pub fn less(self, cards: Self) -> Self {
        let (mut rest, mut borrow) = ([0; 3], 0);
        for (digit, (one, other)) in self.0.into_iter().zip(cards.0).enumerate() {
            (rest[digit], borrow) = (one ^ other ^ borrow, (!one & other) | (borrow & !(one ^ other)));
        }
        Self(rest.map(|digits| digits & !borrow))
    }

    /// Every copy, in the order of their type.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || self.kinds().first().inspect(|card| self.remove(*card)))
    }

    /// One copy of each.
    pub fn distinct(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds().iter()
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listed = Vec::<Card>::deserialize(deserializer)?;
        let cards: Self = listed.iter().copied().collect();
        if cards.len() == listed.len() { Ok(cards) } else { Err(de::Error::custom("too many copies of a card")) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cards() -> impl Strategy<Value = Cards> {
        let card =
            prop::sample::select(vec![Card::ArtilleryStrike, Card::Baliset, Card::Truthtrance, Card::WeirdingWay]);
        prop::collection::vec(card, 0..16).prop_map(Cards::from_iter)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn each_card_is_counted_apart(one in cards(), other in cards()) {
            for card in Card::ALL.iter().copied() {
                prop_assert_eq!(one.plus(other).count(card), (one.count(card) + other.count(card)).min(7));
                prop_assert_eq!(one.less(other).count(card), one.count(card).saturating_sub(other.count(card)));
            }
        }
    }
}
