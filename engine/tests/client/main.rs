//! A client of the released public API. If this no longer compiles, a change to the engine has broken a program that
//! was written against it. Nothing here has to run.
//!
//! The four modules name every public item. After adding to the API, write them again with `.ci/write-api-client`.

#![allow(dead_code, clippy::all, reason = "the modules are generated, and are only compiled")]

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::*;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use dune_engine::{Range, *};
use serde::{Serialize, de::DeserializeOwned};

/// Requires these variants to have the numbers 0, 1, 2 and so on. A `closed` enum must also have no others.
macro_rules! numbered {
    (closed $type:ident: $($variant:ident)*) => {
        const _: fn($type) = |it| match it { $($type::$variant)|* => {} };
        numbered!($type: $($variant)*);
    };
    ($type:ident: $($variant:ident)*) => {
        const _: () = {
            let (numbers, mut place) = ([$($type::$variant as usize),*], 0);
            while place < numbers.len() {
                assert!(numbers[place] == place, concat!("a variant of ", stringify!($type), " has a new number"));
                place += 1;
            }
        };
    };
}

macro_rules! implements {
    ($type:ty: $($traits:tt)*) => {
        const _: fn($type) = |it| {
            fn require(_: impl $($traits)*) {}
            require(it)
        };
    };
}

#[rustfmt::skip]
mod functions;
#[rustfmt::skip]
mod ids;
#[rustfmt::skip]
mod shapes;
#[rustfmt::skip]
mod traits;
