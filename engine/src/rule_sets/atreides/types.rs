//! The steps and notes of the Atreides, and the words of their views.

use serde::{Deserialize, Serialize};

use crate::api::Element;
use crate::api::forms::written_as_ids;
use crate::pieces::{SpiceCard, Territory};
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AtreidesStep {
    SeeAuctionCard,
    SeeSpiceCard,
    Prescience,
    Ask(Element),
    KwisatzHaderach,
    SeePlan,
}

state! {
    AtreidesNotes {
        next_spice: Option<SpiceCard>,
        kwisatz_haderach_dead: bool,
        kwisatz_haderach_used_in: Option<Territory>,
    }
}

ids! {
    /// The state of the Kwisatz Haderach.
    pub enum KwisatzHaderach("state of the Kwisatz Haderach") { Inactive = "inactive", Active = "active", Dead = "dead" }
}

written_as_ids!(KwisatzHaderach: "a state of the Kwisatz Haderach");
