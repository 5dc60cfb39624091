//! The Ixians' abilities that a Karama can cancel, and the window of each.

use super::IXIANS;
use crate::api::forms::Named;
use crate::prelude::*;

pub(super) const ABILITIES: &[AbilityRules] = &[
    AbilityRules::new(
        Ability::IxianBidding,
        Rule::IxiansBiddingLook,
        Rule::IxiansKaramaBidding,
        Named::AllBut(IXIANS),
        "In Bidding, before the row is drawn, if it is to have any card.",
    ),
    AbilityRules::new(
        Ability::IxianTechnology,
        Rule::IxiansTechnology,
        Rule::IxiansKaramaTechnology,
        Named::AllBut(IXIANS),
        "After `technology`.",
    ),
    AbilityRules::new(
        Ability::IxianAllyCard,
        Rule::IxiansAllyReplaceCard,
        Rule::IxiansKaramaAllyCard,
        Named::AllButWhoSaid(Verb::ReplaceCard),
        "After `replace-card`.",
    ),
    AbilityRules::new(
        Ability::IxianStronghold,
        Rule::MobileStrongholdMove,
        Rule::IxiansKaramaStronghold,
        Named::AllBut(IXIANS),
        "After `move-stronghold`.",
    ),
    AbilityRules::new(
        Ability::IxianMovement,
        Rule::IxiansCyborgsMovement,
        Rule::IxiansKaramaMovement,
        Named::AllBut(IXIANS),
        "After an Ixian `move` that needs a Cyborg's range of two territories on foot.",
    ),
    AbilityRules::new(
        Ability::IxianCyborgs,
        Rule::IxiansCyborgsStrength,
        Rule::IxiansKaramaCyborgs,
        Named::AllBut(IXIANS),
        "In Basic, before the plans of each battle in which the Ixians have a Cyborg.",
    )
    .bearing_on_plans(),
    AbilityRules::new(
        Ability::IxianSuboids,
        Rule::IxiansSuboidsReplaceCyborgs,
        Rule::IxiansKaramaSuboids,
        Named::AllBut(IXIANS),
        "After `replace-cyborgs`.",
    ),
];
