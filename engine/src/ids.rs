//! The ids by which files and saves name things.

use std::fmt;

/// A word that is not the id of what was wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownId {
    /// What was wanted, such as `faction`.
    pub wanted: &'static str,
    /// What was given.
    pub given: String,
}

impl UnknownId {
    pub(crate) fn new(wanted: &'static str, given: &str) -> Self {
        Self { wanted, given: given.to_owned() }
    }
}

impl fmt::Display for UnknownId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown {} `{}`", self.wanted, self.given)
    }
}

impl std::error::Error for UnknownId {}

/// Reads any type from the text that its `FromStr` takes.
pub(crate) struct FromText<T>(pub std::marker::PhantomData<T>);

impl<T: std::str::FromStr<Err = UnknownId>> serde::de::Visitor<'_> for FromText<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an id")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Implements `Display`, `Serialize` and `Deserialize` for a type that has `id()` and `FromStr`, using that id.
macro_rules! by_id {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.id())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::ids::FromText(std::marker::PhantomData))
            }
        }
    };
}

/// Declares an enum whose variants each have an id and, if it differs, a printed name. `listing` gives `ALL`, where that
/// leaves a variant out.
macro_rules! ids {
    (@last $last:expr) => { $last };
    (@last $first:expr, $last:expr) => { $last };
    (
        $(#[$meta:meta])* pub enum $type:ident($what:literal) { $($variant:ident = $id:literal $(: $name:literal)?),* $(,)? }
        $(listing $listed:expr)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = concat!("`", $id, "`")] $variant),*
        }

        impl $type {
            /// Every one of them.
            pub const ALL: &'static [Self] = ids!(@last Self::VARIANTS $(, $listed)?);
            const VARIANTS: &'static [Self] = &[$(Self::$variant),*];
            pub(crate) const COUNT: usize = Self::VARIANTS.len();

            /// The word for it in scenarios, views and saves.
            pub const fn id(self) -> &'static str {
                const IDS: &[&str; $type::COUNT] = &[$($id),*];
                IDS[self as usize]
            }

            /// Its name as printed, or else its id.
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str; $type::COUNT] = &[$(ids!(@last $id $(, $name)?)),*];
                NAMES[self as usize]
            }
        }

        impl $crate::set::Member for $type {
            type Bits = <$crate::set::Size<
                { $type::COUNT <= 16 },
                { $type::COUNT <= 64 },
                { $type::COUNT.div_ceil(64) },
            > as $crate::set::Fit>::Bits;

            fn index(self) -> usize {
                self as usize
            }

            fn at(index: usize) -> Option<Self> {
                Self::VARIANTS.get(index).copied()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::ids::UnknownId;

            fn from_str(id: &str) -> Result<Self, Self::Err> {
                match id {
                    $($id => Ok(Self::$variant),)*
                    _ => Err($crate::ids::UnknownId::new($what, id)),
                }
            }
        }

        by_id!($type);
    };
}
