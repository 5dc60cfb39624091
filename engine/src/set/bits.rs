//! The bit storage behind a set: one integer for a type with few ids, and an array of integers for one with many.

use std::array;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};

/// A row of bits, numbered from 0.
pub trait Bits: Copy + Eq + Hash + BitOr<Output = Self> + BitAnd<Output = Self> + Not<Output = Self> {
    const NONE: Self;
    /// With only this bit set.
    fn only(index: usize) -> Self;
    fn count(self) -> usize;
    /// The number of the lowest bit that is set, or the length of the row if none is.
    fn lowest(self) -> usize;
    fn less_lowest(self) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Bits for $type {
            const NONE: Self = 0;

            fn only(index: usize) -> Self {
                Self::checked_shl(1, index as u32).unwrap_or(0)
            }

            fn count(self) -> usize {
                self.count_ones() as usize
            }

            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn less_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

integers!(u16, u64, u128);

/// 64 bits in each of so many words, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wide<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits for Wide<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn only(index: usize) -> Self {
        Self(array::from_fn(|word| if word == index / 64 { 1 << (index % 64) } else { 0 }))
    }

    fn count(self) -> usize {
        self.0.into_iter().map(Bits::count).sum()
    }

    fn lowest(self) -> usize {
        self.0.iter().position(|word| *word != 0).map_or(WORDS * 64, |word| word * 64 + self.0[word].lowest())
    }

    fn less_lowest(self) -> Self {
        self & !Self::only(self.lowest())
    }
}

impl<const WORDS: usize> BitOr for Wide<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Wide<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

/// How many ids a type has: whether at most 16, whether at most 64, and how many words of 64 bits they fill.
pub struct Size<const TINY: bool, const SMALL: bool, const WORDS: usize>;

/// The narrowest store that has a bit for every id of a type of some [`Size`].
pub trait Fit {
    type Bits: Bits;
}

impl<const WORDS: usize> Fit for Size<true, true, WORDS> {
    type Bits = u16;
}

impl Fit for Size<false, true, 1> {
    type Bits = u64;
}

impl<const WORDS: usize> Fit for Size<false, false, WORDS> {
    type Bits = Wide<WORDS>;
}
