//! The steps and arguments of the Harkonnen.

use serde::{Deserialize, Serialize};

use crate::api::forms::written_as_ids;
use crate::pieces::{Faction, Leader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HarkonnenStep {
    BonusCard,
    /// Their right to call a traitor for their ally, where a Karama must stop it before the plans are revealed.
    RightToCall,
    AllyTraitor(Leader),
    Capture,
    Seize,
    Captive(Leader),
    Take(Faction, u8),
    Return(Faction, u8),
}

ids! {
    /// What the Harkonnen do with a leader just captured.
    pub enum Fate("choice") { Keep = "keep", Kill = "kill" }
}

written_as_ids!(Fate: "`keep` or `kill`");
