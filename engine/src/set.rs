//! Small sets that are cheap to copy.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A thing with a fixed number. Only those numbered below 128 can be in a [`Set`].
pub trait Member: Copy {
    /// Its number.
    fn index(self) -> usize;
    /// The thing with this number.
    fn at(index: usize) -> Option<Self>;
}

/// A set of factions, leaders, territories or places, which lists them in the order of their ids.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T>(u128, PhantomData<T>);

impl<T> Set<T> {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits, PhantomData)
    }
}

impl<T: Member> Set<T> {
    pub(crate) fn of(member: T) -> Self {
        Self::from_bits(1u128.checked_shl(member.index() as u32).unwrap_or(0))
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    /// How many members it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its members.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn first(self) -> Option<T> {
        T::at(self.0.trailing_zeros() as usize)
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
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let next = self.0.first();
        self.0.0 &= self.0.0.wrapping_sub(1);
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

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T> FromIterator<Set<T>> for Set<T> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<T> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl<T> SubAssign for Set<T> {
    fn sub_assign(&mut self, other: Self) {
        self.0 &= !other.0;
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
