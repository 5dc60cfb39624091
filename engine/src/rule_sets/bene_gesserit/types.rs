//! The steps, notes and arguments of the Bene Gesserit.

use serde::{Deserialize, Serialize};

use crate::api::Voice;
use crate::pieces::{Faction, Place, Territory};
use crate::set::Set;
use crate::table::{Cause, state};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BeneGesseritStep {
    Predict,
    Place,
    Charity,
    Accompany(Place),
    Send(Place),
    Voice,
    Command(Voice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AdvisorsStep {
    Alone(Territory, Cause),
    Intrusion(Territory),
    Withdraw(Territory),
    TakeUpArms(Territory),
}

state! {
    BeneGesseritNotes {
        prediction: Option<Prediction>,
        /// Lone advisors that a Karama keeps from becoming fighters.
        held: Set<Territory>,
        /// Lone advisors that will become fighters once the window to cancel that has gone by.
        flipping: Set<Territory>,
        /// One entry for each advisor that accompanied a shipment this turn, by where it is now.
        fresh: Vec<Place>,
        /// Where a Karama has stopped them declaring battle this turn.
        kept_peaceful: Set<Territory>,
        /// Where a Karama has withdrawn a move of advisors who were to arrive as fighters, this turn.
        kept_out: Set<Territory>,
        /// Arrivals that a Karama has stopped this turn: from which places, or none for reserves, and to where.
        turned_back: Vec<(Set<Place>, Territory)>,
    }
}

arguments! {
    /// Who the Bene Gesserit say will win, and when.
    #[derive(Copy)]
    Prediction {
        required faction: Faction = "Who will win.",
        required turn: u8 = "In which turn.",
    }
}
