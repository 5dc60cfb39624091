//! Treachery cards and spice cards.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Card, Territory};
use crate::ids::UnknownId;
use crate::set::Set;

ids! {
    /// What a treachery card can be played as. The common rules ask for a card's roles, and name no card but Karama and
    /// the Cheap Hero.
    pub enum Role("role of a card") {
        PoisonWeapon = "poison-weapon",
        ProjectileWeapon = "projectile-weapon",
        SpecialWeapon = "special-weapon",
        PoisonDefense = "poison-defense",
        ProjectileDefense = "projectile-defense",
        Worthless = "worthless",
        Karama = "karama",
    }
}

impl Role {
    pub(crate) const WEAPONS: Set<Self> = Self::set(&[Self::PoisonWeapon, Self::ProjectileWeapon, Self::SpecialWeapon]);
    pub(crate) const DEFENSES: Set<Self> = Self::set(&[Self::PoisonDefense, Self::ProjectileDefense]);

    pub(crate) const fn set(mut roles: &[Self]) -> Set<Self> {
        let mut bits = 0;
        while let [role, rest @ ..] = roles {
            bits |= 1 << *role as u32;
            roles = rest;
        }
        Set::from_bits(bits)
    }

    /// The kind by which the Voice or a Truthtrance names every card of this role, if there is one.
    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            Self::PoisonWeapon => Some(Kind::PoisonWeapon),
            Self::ProjectileWeapon => Some(Kind::ProjectileWeapon),
            Self::PoisonDefense => Some(Kind::PoisonDefense),
            Self::ProjectileDefense => Some(Kind::ProjectileDefense),
            Self::Worthless => Some(Kind::Worthless),
            Self::SpecialWeapon | Self::Karama => None,
        }
    }
}

/// What the Voice or a Truthtrance names: a kind of card, or one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `poison-weapon`
    PoisonWeapon,
    /// `projectile-weapon`
    ProjectileWeapon,
    /// `poison-defense`
    PoisonDefense,
    /// `projectile-defense`
    ProjectileDefense,
    /// `worthless`
    Worthless,
    /// That card.
    Card(Card),
}

impl Kind {
    /// The kinds that are not one card.
    pub const GENERAL: &'static [Self] =
        &[Self::PoisonWeapon, Self::ProjectileWeapon, Self::PoisonDefense, Self::ProjectileDefense, Self::Worthless];

    /// The word for it in scenarios, views and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::PoisonWeapon => "poison-weapon",
            Self::ProjectileWeapon => "projectile-weapon",
            Self::PoisonDefense => "poison-defense",
            Self::ProjectileDefense => "projectile-defense",
            Self::Worthless => "worthless",
            Self::Card(card) => card.id(),
        }
    }
}

impl FromStr for Kind {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        let general = Self::GENERAL.iter().copied().find(|kind| kind.id() == id);
        general.or_else(|| id.parse().ok().map(Self::Card)).ok_or_else(|| UnknownId::new("kind of card", id))
    }
}

by_id!(Kind);

/// Treachery cards in no order: a hand, a deck or a pile. Each card's count has three bits of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cards(u128);

impl Cards {
    pub const NONE: Self = Self(0);
    const MOST_COPIES: usize = 0b111;
    /// The lowest of each card's three bits.
    const ONES: u128 = (u128::MAX >> 2) / 0b111;
    const FITS: () = assert!(Card::COUNT * 3 <= 126);

    const fn one(card: Card) -> u128 {
        let () = Self::FITS;
        1 << (card as u32 * 3)
    }

    /// These cards, plus `copies` of `card`.
    pub const fn and(self, copies: u8, card: Card) -> Self {
        Self(self.0 + Self::one(card) * copies as u128)
    }

    pub fn count(self, card: Card) -> usize {
        (self.0 >> (card as u32 * 3)) as usize & Self::MOST_COPIES
    }

    pub fn has(self, card: Card) -> bool {
        self.count(card) > 0
    }

    pub fn has_all(self, cards: Self) -> bool {
        cards.less(self).is_empty()
    }

    pub fn len(self) -> usize {
        (0..3).map(|bit| ((self.0 & Self::ONES << bit).count_ones() as usize) << bit).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn with(self, card: Card) -> Self {
        if self.count(card) < Self::MOST_COPIES { Self(self.0 + Self::one(card)) } else { self }
    }

    pub fn without(self, card: Card) -> Self {
        if self.has(card) { Self(self.0 - Self::one(card)) } else { self }
    }

    pub fn add(&mut self, card: Card) {
        *self = self.with(card);
    }

    pub fn remove(&mut self, card: Card) {
        *self = self.without(card);
    }

    /// Whether a sum or difference kept each card's count within its own three bits. `carries` has a bit set wherever a
    /// carry or borrow came in.
    fn stays_apart(carries: u128) -> bool {
        carries & Self::ONES == 0
    }

    pub fn plus(self, cards: Self) -> Self {
        let sum = self.0 + cards.0;
        if Self::stays_apart(self.0 ^ cards.0 ^ sum) { Self(sum) } else { cards.iter().fold(self, Self::with) }
    }

    pub fn less(self, cards: Self) -> Self {
        let rest = self.0.wrapping_sub(cards.0);
        if Self::stays_apart(self.0 ^ cards.0 ^ rest) { Self(rest) } else { cards.iter().fold(self, Self::without) }
    }

    /// Every copy, in the order of their ids.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = *Card::ALL.get(self.0.trailing_zeros() as usize / 3)?;
            self.0 -= Self::one(card);
            Some(card)
        })
    }

    /// One copy of each.
    pub fn distinct(self) -> impl Iterator<Item = Card> + Clone {
        Self((self.0 | self.0 >> 1 | self.0 >> 2) & Self::ONES).iter()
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

/// A card of the spice deck. The worm sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SpiceCard {
    /// A spice blow in that territory.
    Territory(Territory),
    /// `shai-hulud`
    ShaiHulud,
}

impl SpiceCard {
    /// The 21 cards, in order.
    pub fn deck() -> Vec<Self> {
        let blows = Territory::ALL.iter().filter(|territory| territory.spice_blow().is_some());
        blows.copied().map(Self::Territory).chain([Self::ShaiHulud; 6]).collect()
    }

    /// The word for it in scenarios, views and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Territory(territory) => territory.id(),
            Self::ShaiHulud => "shai-hulud",
        }
    }
}

impl FromStr for SpiceCard {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        match id.parse::<Territory>() {
            Ok(territory) if territory.spice_blow().is_some() => Ok(Self::Territory(territory)),
            _ if id == Self::ShaiHulud.id() => Ok(Self::ShaiHulud),
            _ => Err(UnknownId::new("spice card", id)),
        }
    }
}

by_id!(SpiceCard);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cards() -> impl Strategy<Value = Cards> {
        let card =
            prop::sample::select(vec![Card::ArtilleryStrike, Card::Baliset, Card::Truthtrance, Card::WeatherControl]);
        prop::collection::vec(card, 0..16).prop_map(Cards::from_iter)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn each_card_is_counted_apart(one in cards(), other in cards()) {
            for card in Card::ALL.iter().copied() {
                prop_assert_eq!(one.plus(other).count(card), (one.count(card) + other.count(card)).min(Cards::MOST_COPIES));
                prop_assert_eq!(one.less(other).count(card), one.count(card).saturating_sub(other.count(card)));
            }
        }
    }
}
