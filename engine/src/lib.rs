//! An unofficial rules engine for the board game Dune (Gale Force Nine, 2019).

#![warn(missing_docs)]
#![allow(dead_code, unused)]

#[macro_use]
mod ids;
mod set;

mod pieces;
mod rule;

mod face;
mod game;

pub use face::*;
#[cfg(feature = "checks")]
pub use game::{Breach, Secrets};
pub use game::{Game, RestoreError};
pub use ids::UnknownId;
pub use pieces::{Ability, Card, CardSet, Commander, Faction, Forces, Kind, Leader, Location, Mode, Phase, Place};
pub use pieces::{Revivable, Sector, Spice, SpiceCard, Strength, Terrain, Territory};
pub use rule::{Question, Rule, Ruling};
pub use set::Set;
