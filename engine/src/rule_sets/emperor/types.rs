//! The steps of the Emperor.

use serde::{Deserialize, Serialize};

use crate::pieces::{Faction, Forces, Spice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum EmperorStep {
    CardPayment,
    Gift(Faction, Spice),
    Revive(Faction, Forces),
    Sardaukar,
}
