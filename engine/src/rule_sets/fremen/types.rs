//! The steps, notes and arguments of the Fremen.

use serde::{Deserialize, Serialize};

use crate::api::Origin;
use crate::pieces::{Ability, Forces, Location, Place, Territory};
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FremenStep {
    Place,
    Foresight,
    Weather(Place),
    StormLosses,
    SendWorm,
    Worm(Territory),
    Ride,
    Strength(Ability),
}

state! {
    FremenNotes {
        withholds_revival: bool,
        withholds_protection: bool,
        /// Forces in the storm, half of which have yet to be chosen as lost.
        caught: Vec<(Place, Forces)>,
    }
}

arguments! {
    /// A worm ride.
    Ride {
        optional forces: Forces = "Who rides.",
        required from: Origin = "One place, or the forces from each of several sectors.",
        required to: Location = "Where they get off.",
    }
}
