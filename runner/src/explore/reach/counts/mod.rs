//! Proofs by counting that a position cannot arise. Each must hold in every game, so what is only likely has no place here.

mod common;
mod ix_tleilaxu;
mod proof;

pub use proof::Proof;

use super::{beginning::Beginning, goal::Goal};

/// A count that rules out the position, if one does.
pub fn disproof(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    ix_tleilaxu::disproof(beginning, goal).or_else(|| common::disproof(beginning, goal))
}
