//! The common rules that belong to no one phase. Like the phases, they name no faction, card set or module.
//!
//! They are methods of the table, since every phase and rule set uses them.

mod abilities;
mod advantages;
mod casualties;
mod commitments;
mod decks;
mod hands;
mod held_karama;
mod immunities;
mod leaders;
mod occupancy;
mod payments;
mod reasons;
mod requirements;

pub(crate) use advantages::require_owner;
pub(crate) use payments::Shortfall;
