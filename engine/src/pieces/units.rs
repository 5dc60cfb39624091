//! Spice, forces and fighting strength. Their arithmetic stops at zero and at the type's limit.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::set::is_default;

/// An amount of spice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Spice(pub u16);

impl Spice {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn is_some(self) -> bool {
        self.0 > 0
    }

    pub(crate) fn half_rounded_up(self) -> Self {
        Self(self.0.div_ceil(2))
    }
}

impl Add for Spice {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Spice {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u8> for Spice {
    type Output = Self;

    fn mul(self, count: u8) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl fmt::Display for Spice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number of force tokens of one faction. It is written as a plain number when all are regular fighters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Forces {
    /// Ordinary fighters.
    #[serde(skip_serializing_if = "is_default")]
    pub regular: u8,
    /// Sardaukar, Fedaykin or Cyborgs.
    #[serde(skip_serializing_if = "is_default")]
    pub elite: u8,
    /// Bene Gesserit advisors.
    #[serde(skip_serializing_if = "is_default")]
    pub advisors: u8,
}

impl Forces {
    pub(crate) const NONE: Self = Self::new(0, 0);
    pub(crate) const ONE: Self = Self::new(1, 0);

    /// So many regular and so many elite fighters.
    pub const fn new(regular: u8, elite: u8) -> Self {
        Self { regular, elite, advisors: 0 }
    }

    /// The number of tokens.
    pub fn total(self) -> u8 {
        self.regular.saturating_add(self.elite).saturating_add(self.advisors)
    }

    pub(crate) fn is_some(self) -> bool {
        self != Self::NONE
    }

    /// The same tokens with advisors counted as regular forces. The board stores them so, and records separately the
    /// territories in which they are advisors.
    pub(crate) fn tokens(self) -> Self {
        Self::new(self.regular.saturating_add(self.advisors), self.elite)
    }

    pub(crate) fn covers(self, part: Self) -> bool {
        !(part - self).is_some()
    }

    /// Up to `count` of these, regular ones first.
    pub(crate) fn cheapest(self, count: u8) -> Self {
        let regular = self.regular.min(count);
        Self::new(regular, self.elite.min(count - regular))
    }

    fn each(self, other: Self, join: fn(u8, u8) -> u8) -> Self {
        Self {
            regular: join(self.regular, other.regular),
            elite: join(self.elite, other.elite),
            advisors: join(self.advisors, other.advisors),
        }
    }

    pub(crate) fn at_most(self, limit: Self) -> Self {
        self.each(limit, u8::min)
    }
}

impl Add for Forces {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.each(other, u8::saturating_add)
    }
}

impl Sub for Forces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.each(other, u8::saturating_sub)
    }
}

macro_rules! countable {
    ($($type:ty),*) => {$(
        impl AddAssign for $type {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $type {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Sum for $type {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::NONE, Self::add)
            }
        }
    )*};
}

countable!(Spice, Forces);

impl fmt::Display for Forces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { regular, elite: 0, advisors: 0 } => write!(f, "{regular}"),
            Self { regular, elite, advisors: 0 } => write!(f, "{regular} regular and {elite} elite"),
            Self { advisors, .. } => write!(f, "{} ({advisors} as advisors)", self.total()),
        }
    }
}

impl Serialize for Forces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self { regular, elite: 0, advisors: 0 } => serializer.serialize_u8(regular),
            _ => Self::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Forces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrKinds;

        impl<'de> de::Visitor<'de> for NumberOrKinds {
            type Value = Forces;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a number of forces, or {regular, elite, advisors}")
            }

            fn visit_u64<E: de::Error>(self, count: u64) -> Result<Forces, E> {
                let count = u8::try_from(count).map_err(|_| E::custom("a number of forces is at most 255"))?;
                Ok(Forces::new(count, 0))
            }

            fn visit_map<A: de::MapAccess<'de>>(self, kinds: A) -> Result<Forces, A::Error> {
                Forces::deserialize(de::value::MapAccessDeserializer::new(kinds))
            }
        }

        deserializer.deserialize_any(NumberOrKinds)
    }
}

/// A dial or a battle total, in steps of one half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "f64")]
pub struct Strength(u16);

impl Strength {
    /// A whole number.
    pub const fn whole(strength: u8) -> Self {
        Self(strength as u16 * 2)
    }

    /// So many halves.
    pub const fn from_halves(halves: u16) -> Self {
        Self(halves)
    }

    /// How many halves it is.
    pub const fn halves(self) -> u16 {
        self.0
    }
}

impl Add for Strength {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl TryFrom<f64> for Strength {
    type Error = &'static str;

    fn try_from(strength: f64) -> Result<Self, Self::Error> {
        let halves = (strength * 2.0) as u16;
        (f64::from(halves) == strength * 2.0).then_some(Self(halves)).ok_or("a dial is 0 or more, in steps of 0.5")
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 2.0).fmt(f)
    }
}

impl Serialize for Strength {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(2) {
            serializer.serialize_u16(self.0 / 2)
        } else {
            serializer.serialize_f64(f64::from(self.0) / 2.0)
        }
    }
}
