//! The steps and arguments of Richese's cards.

use serde::{Deserialize, Serialize};

use crate::api::forms::written_as_ids;
use crate::pieces::Faction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CardStep {
    /// The choice of a Mirror Weapon that copies a Poison Tooth, which comes before the original's.
    MirroredTooth,
    /// The `late-cards` window once more, after a Stone Burner's choice.
    LateCards,
    StoneBurner,
    Undialed,
    Aggressor,
    SemutaDrug,
    Search(Faction),
}

ids! {
    /// A use of Juice of Sapho.
    pub enum SaphoMode("mode") { First = "first", Last = "last", Aggressor = "aggressor" }
}

ids! {
    /// What Juice of Sapho is played on.
    pub enum SaphoScope("scope") {
        Charity = "charity",
        Auction = "auction",
        Bidding = "bidding",
        Revival = "revival",
        Shipment = "shipment",
        BattleOrder = "battle-order",
        Truthtrance = "truthtrance",
        Battle = "battle",
    }
}

written_as_ids!(SaphoMode: "a use of Juice of Sapho", SaphoScope: "a scope of Juice of Sapho");
