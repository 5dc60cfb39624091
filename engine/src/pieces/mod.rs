//! What comes in the box, and the units in which it is counted. Nothing here knows of a game in progress.

mod card;
mod cards;
mod catalogue;
mod leader;
mod map;
mod per_faction;
mod units;

pub use card::{Kind, Role, SpiceCard};
pub(crate) use cards::Cards;
pub use catalogue::{Ability, Card, CardSet, Faction, Module, TechToken};
pub use leader::{Commander, Leader, Revivable};
pub(crate) use map::{Anchors, PerPlace};
pub use map::{Location, Place, Sector, Terrain, Territory};
pub(crate) use per_faction::PerFaction;
pub use units::{Forces, Spice, Strength};

ids! {
    /// Which of the two games is played.
    pub enum Mode("game") { Basic = "basic": "Basic", Advanced = "advanced": "Advanced" }
}

ids! {
    /// A stage of set-up, one of the nine phases of a turn, or the end.
    pub enum Phase("phase") {
        Prediction = "prediction",
        Traitors = "traitors",
        Forces = "forces",
        Storm = "storm": "Storm",
        SpiceBlow = "spice-blow": "Spice Blow and Nexus",
        Charity = "charity": "CHOAM Charity",
        Bidding = "bidding": "Bidding",
        Revival = "revival": "Revival",
        Shipment = "shipment": "Shipment and Movement",
        Battle = "battle": "Battle",
        Collection = "collection": "Spice Collection",
        Mentat = "mentat": "Mentat Pause",
        GameOver = "game-over",
    }
}

impl Phase {
    /// Whether it is a stage of set-up.
    pub fn is_setup(self) -> bool {
        self < Phase::Storm
    }
}
