//! Treachery cards and spice cards.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Territory;
use crate::ids::UnknownId;

ids! {
    /// A treachery card. Copies of one card are not told apart.
    pub enum Card("treachery card") {
        ArtilleryStrike = "artillery-strike": "Artillery Strike",
        Baliset = "baliset": "Baliset",
        Chaumas = "chaumas": "Chaumas",
        Chaumurky = "chaumurky": "Chaumurky",
        CheapHero = "cheap-hero": "Cheap Hero",
        Crysknife = "crysknife": "Crysknife",
        Distrans = "distrans": "Distrans",
        EllacaDrug = "ellaca-drug": "Ellaca Drug",
        FamilyAtomics = "family-atomics": "Family Atomics",
        GomJabbar = "gom-jabbar": "Gom Jabbar",
        Hajr = "hajr": "Hajr",
        JubbaCloak = "jubba-cloak": "Jubba Cloak",
        JuiceOfSapho = "juice-of-sapho": "Juice of Sapho",
        Karama = "karama": "Karama",
        Kulon = "kulon": "Kulon",
        LaLaLa = "la-la-la": "La, La, La",
        Lasgun = "lasgun": "Lasgun",
        MaulaPistol = "maula-pistol": "Maula Pistol",
        MirrorWeapon = "mirror-weapon": "Mirror Weapon",
        NullentropyBox = "nullentropy-box": "Nullentropy Box",
        Ornithopter = "ornithopter": "Ornithopter",
        PoisonTooth = "poison-tooth": "Poison Tooth",
        PortableSnooper = "portable-snooper": "Portable Snooper",
        ResidualPoison = "residual-poison": "Residual Poison",
        SemutaDrug = "semuta-drug": "Semuta Drug",
        Shield = "shield": "Shield",
        SlipTip = "slip-tip": "Slip Tip",
        Snooper = "snooper": "Snooper",
        StoneBurner = "stone-burner": "Stone Burner",
        Stunner = "stunner": "Stunner",
        TleilaxuGhola = "tleilaxu-ghola": "Tleilaxu Ghola",
        TripToGamont = "trip-to-gamont": "Trip to Gamont",
        Truthtrance = "truthtrance": "Truthtrance",
        WeatherControl = "weather-control": "Weather Control",
    }
}

impl Card {
    /// The kind that it shares with other cards, or else the card itself.
    pub fn kind(self) -> Kind {
        use Card::*;
        match self {
            Crysknife | MaulaPistol | SlipTip | Stunner => Kind::ProjectileWeapon,
            Chaumas | Chaumurky | EllacaDrug | GomJabbar => Kind::PoisonWeapon,
            Shield => Kind::ProjectileDefense,
            Snooper | PortableSnooper => Kind::PoisonDefense,
            Baliset | JubbaCloak | Kulon | LaLaLa | TripToGamont => Kind::Worthless,
            card => Kind::Card(card),
        }
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind || Kind::Card(self) == kind
    }

    pub(crate) fn is_worthless(self) -> bool {
        self.is(Kind::Worthless)
    }

    pub(crate) fn is_special_weapon(self) -> bool {
        use Card::*;
        matches!(self, Lasgun | ArtilleryStrike | PoisonTooth | MirrorWeapon | StoneBurner)
    }

    pub(crate) fn is_weapon(self) -> bool {
        self.is_special_weapon() || matches!(self.kind(), Kind::PoisonWeapon | Kind::ProjectileWeapon)
    }

    pub(crate) fn is_defense(self) -> bool {
        matches!(self.kind(), Kind::PoisonDefense | Kind::ProjectileDefense)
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

ids! {
    /// A box whose treachery cards are shuffled into the deck.
    pub enum CardSet("deck") { Base = "base", ChoamRichese = "choam-richese" }
}

impl CardSet {
    pub(crate) fn cards(self) -> Cards {
        use Card::*;
        match self {
            Self::Base => {
                const {
                    Cards::NONE
                        .and(
                            1,
                            &[
                                Crysknife,
                                MaulaPistol,
                                SlipTip,
                                Stunner,
                                Chaumas,
                                Chaumurky,
                                EllacaDrug,
                                GomJabbar,
                                Lasgun,
                            ],
                        )
                        .and(4, &[Shield, Snooper])
                        .and(3, &[CheapHero])
                        .and(1, &[Baliset, JubbaCloak, Kulon, LaLaLa, TripToGamont])
                        .and(2, &[Karama, Truthtrance])
                        .and(1, &[FamilyAtomics, Hajr, TleilaxuGhola, WeatherControl])
                }
            }
            Self::ChoamRichese => const { Cards::NONE.and(1, &[PoisonTooth, ArtilleryStrike]) },
        }
    }
}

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

    /// These, and so many copies of each of some others.
    pub const fn and(self, copies: u8, cards: &[Card]) -> Self {
        match cards {
            [] => self,
            [card, rest @ ..] => Self(self.0 + Self::one(*card) * copies as u128).and(copies, rest),
        }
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

    /// Whether none of these carries or borrows crosses from one card's count to the next.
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
