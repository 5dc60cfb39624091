//! The steps and notes of the Ixians & Tleilaxu cards.

use serde::{Deserialize, Serialize};

use crate::api::forms::written_as_ids;
use crate::pieces::{Place, Spice};
use crate::table::{Pile, state};

/// The chances to play a card on the Spice Blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BlowCardStep {
    Thumper(Pile),
    /// Where the spice has just blown, and how much.
    Harvester(Place, Spice),
}

state! {
    BlowCardNotes {
        /// Whether Thumper's worm has come, and neither a territory nor another worm since.
        thumper_was_last: bool,
        /// Whether Sandtrout lies face up beside the piles.
        sandtrout_waits: bool,
        /// Whether it was drawn in the first turn, under a ruling that has it go back into the deck.
        sandtrout_is_set_aside: bool,
        /// Whether it has stopped a worm, and no card has been drawn since.
        doubles_the_next: bool,
    }
}

ids! {
    /// What Sandtrout is doing outside the deck and the piles.
    pub enum Sandtrout("state of Sandtrout") { Waiting = "waiting" }
}

written_as_ids!(Sandtrout: "`waiting`");
