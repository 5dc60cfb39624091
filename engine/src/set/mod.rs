//! Small sets that are cheap to copy.

mod bits;

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use bits::Bits;
pub(crate) use bits::{Fit, Size};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A thing with a fixed number, by which it can be in a [`Set`].
pub trait Member: Copy {
    /// A store with a bit for each of them.
    type Bits: Bits;
    /// Its number.
    fn index(self) -> usize;
    /// The thing with this number.
    fn at(index: usize) -> Option<Self>;
}

/// A set of factions, places, rules or other ids. It lists them in the order of their type's `ALL`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T: Member>(T::Bits);

impl<T: Member> Set<T> {
    pub(crate) const EMPTY: Self = Self(T::Bits::NONE);

    pub(crate) const fn from_bits(bits: T::Bits) -> Self {
        Self(bits)
    }

    pub(crate) fn of(member: T) -> Self {
        Self(T::Bits::only(member.index()))
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    /// How many members it has.
    pub fn len(self) -> usize {
        self.0.count()
    }

    /// Whether it has no members.
    pub fn is_empty(self) -> bool {
        self.0 == T::Bits::NONE
    }

    /// Its members.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn first(self) -> Option<T> {
        T::at(self.0.lowest())
    }

    /// Its member, if it has exactly one.
    pub(crate) fn only(self) -> Option<T> {
        self.first().filter(|_| self.len() == 1)
    }

    pub(crate) fn with(self, member: T) -> Self {
        self | Self::of(member)
    }

    pub(crate) fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    pub(crate) fn insert(&mut self, member: T) {
        *self = self.with(member);
    }

    pub(crate) fn remove(&mut self, member: T) {
        *self = self.without(member);
    }

    pub(crate) fn set(&mut self, member: T, present: bool) {
        *self = if present { self.with(member) } else { self.without(member) };
    }

    pub(crate) fn such_that(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|member| keep(*member)).collect()
    }
}

/// The members of a [`Set`].
#[derive(Clone)]
pub struct Members<T: Member>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let next = self.0.first();
        self.0.0 = self.0.0.less_lowest();
        next
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        Members(self)
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member> FromIterator<Set<T>> for Set<T> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<T: Member> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T: Member> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Member> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<T: Member> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Member> SubAssign for Set<T> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Member + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<T>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// Whether a value is its type's default, and so can be left out of what is written.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
