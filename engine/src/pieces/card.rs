//! Treachery cards and spice cards.

use std::str::FromStr;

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

/// A card of the spice deck. The worm sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SpiceCard {
    /// A spice blow in that territory.
    Territory(Territory),
    /// `sandtrout`
    Sandtrout,
    /// `shai-hulud`
    ShaiHulud,
}

impl SpiceCard {
    /// The 21 cards of the base game, in order.
    pub fn deck() -> Vec<Self> {
        let blows = Territory::ALL.iter().filter(|territory| territory.spice_blow().is_some());
        blows.copied().map(Self::Territory).chain([Self::ShaiHulud; 6]).collect()
    }

    pub(crate) fn territory(self) -> Option<Territory> {
        if let Self::Territory(territory) = self { Some(territory) } else { None }
    }

    /// The word for it in scenarios, views and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Territory(territory) => territory.id(),
            Self::Sandtrout => "sandtrout",
            Self::ShaiHulud => "shai-hulud",
        }
    }
}

impl FromStr for SpiceCard {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        match id.parse::<Territory>() {
            Ok(territory) if territory.spice_blow().is_some() => Ok(Self::Territory(territory)),
            _ if id == Self::Sandtrout.id() => Ok(Self::Sandtrout),
            _ if id == Self::ShaiHulud.id() => Ok(Self::ShaiHulud),
            _ => Err(UnknownId::new("spice card", id)),
        }
    }
}

by_id!(SpiceCard);
