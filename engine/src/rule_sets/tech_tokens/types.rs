//! The steps and notes of the Tech Tokens.

use serde::{Deserialize, Serialize};

use crate::pieces::{PerFaction, Spice, TechToken};
use crate::set::Set;
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TokenStep {
    /// The winner of the battle takes one of the loser's tokens.
    Take,
    /// The holder takes the spice on this phase's token.
    Collect,
}

state! {
    TokenNotes {
        held: PerFaction<Set<TechToken>>,
        /// The spice on this phase's token. It stays the bank's until its holder takes it.
        income: Spice,
    }
}
