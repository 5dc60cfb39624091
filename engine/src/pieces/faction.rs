//! The factions, and the advantages of theirs that a Karama can cancel.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::set::is_default;

ids! {
    /// A faction that the engine can seat.
    pub enum Faction("faction") {
        Atreides = "atreides": "Atreides",
        BeneGesserit = "bene-gesserit": "Bene Gesserit",
        Choam = "choam": "CHOAM",
        Emperor = "emperor": "Emperor",
        Fremen = "fremen": "Fremen",
        Guild = "guild": "Spacing Guild",
        Harkonnen = "harkonnen": "Harkonnen",
        Richese = "richese": "Richese",
    }
}

ids! {
    /// An advantage or alliance ability that a Karama can cancel.
    pub enum Ability("ability") {
        SeeAuctionCard = "see-auction-card",
        SeeSpiceCard = "see-spice-card",
        Prescience = "prescience",
        KwisatzHaderach = "kwisatz-haderach",
        Voice = "voice",
        SpiritualAdvisor = "spiritual-advisor",
        AdvisorFlip = "advisor-flip",
        Charity = "charity",
        WorthlessAsKarama = "worthless-as-karama",
        CardPayment = "card-payment",
        EmperorGift = "emperor-gift",
        EmperorRevival = "emperor-revival",
        Sardaukar = "sardaukar",
        FremenMovement = "fremen-movement",
        WormImmunity = "worm-immunity",
        FremenAllyHelp = "fremen-ally-help",
        StormForesight = "storm-foresight",
        ExtraWorm = "extra-worm",
        StormLosses = "storm-losses",
        Fedaykin = "fedaykin",
        FreeSupport = "free-support",
        ShipmentPayment = "shipment-payment",
        HalfPrice = "half-price",
        SpecialShipment = "special-shipment",
        AnyOrder = "any-order",
        BonusCard = "bonus-card",
        AllyTraitor = "ally-traitor",
        Capture = "capture",
        ChoamCharity = "choam-charity",
        ChoamTreachery = "choam-treachery",
        ChoamRevival = "choam-revival",
        ChoamInflation = "choam-inflation",
        ChoamForces = "choam-forces",
        ChoamAuditor = "choam-auditor",
        RicheseCacheAuction = "richese-cache-auction",
        RicheseNoField = "richese-no-field",
        RicheseBlackMarket = "richese-black-market",
    }
}

/// One value for each faction, seated or not. Saves leave out the defaults, so a new faction changes no old save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerFaction<T>([T; Faction::COUNT]);

impl<T> Index<Faction> for PerFaction<T> {
    type Output = T;

    fn index(&self, faction: Faction) -> &T {
        &self.0[faction as usize]
    }
}

impl<T> IndexMut<Faction> for PerFaction<T> {
    fn index_mut(&mut self, faction: Faction) -> &mut T {
        &mut self.0[faction as usize]
    }
}

impl<T: Default + PartialEq + Serialize> Serialize for PerFaction<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Faction::ALL.iter().zip(&self.0).filter(|(_, value)| !is_default(*value)))
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for PerFaction<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut values = Self::default();
        for (faction, value) in BTreeMap::<Faction, T>::deserialize(deserializer)? {
            values[faction] = value;
        }
        Ok(values)
    }
}
