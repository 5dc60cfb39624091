//! The steps and notes of the Spacing Guild.

use serde::{Deserialize, Serialize};

use crate::pieces::Faction;
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GuildStep {
    Timing,
    TakeTurn,
    Wait,
    StopShipment,
    Payment,
    /// Takes the fare of this faction's stopped shipment, and ends it.
    Forfeit(Faction),
}

state! {
    GuildNotes {
        /// Whether the Guild has put off its turn.
        waiting: bool,
        /// Whether the shipment in progress is paid to the bank instead of the Guild.
        unpaid: bool,
    }
}
