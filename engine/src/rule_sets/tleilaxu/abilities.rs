//! The Tleilaxu's abilities that a Karama can cancel, and the window of each.

use super::TLEILAXU;
use crate::api::forms::Named;
use crate::prelude::*;

pub(super) const ABILITIES: &[AbilityRules] = &[
    AbilityRules::of_several_clauses(
        Ability::TleilaxuLimit,
        Rule::TleilaxuKaramaLimit,
        Named::AllBut(TLEILAXU),
        "After a `revive` that takes the Tleilaxu, or a faction whose limit they raised, past three forces.",
    ),
    AbilityRules::of_several_clauses(
        Ability::TleilaxuEarlyRevival,
        Rule::TleilaxuKaramaEarlyRevival,
        Named::AllBut(TLEILAXU),
        "After a `revive` of a leader at a named price, or of one of the Tleilaxu's own that the usual rules would not \
         allow.",
    ),
    AbilityRules::new(
        Ability::Ghola,
        Rule::TleilaxuGholasRevive,
        Rule::TleilaxuKaramaGhola,
        Named::AllBut(TLEILAXU),
        "In Advanced, after the Tleilaxu's `revive` of another faction's leader.",
    ),
    AbilityRules::of_several_clauses(
        Ability::TleilaxuPrice,
        Rule::TleilaxuKaramaPrice,
        Named::AllBut(TLEILAXU),
        "After a `revive` by the Tleilaxu or their ally that the half price makes cheaper.",
    ),
    AbilityRules::new(
        Ability::TleilaxuPayment,
        Rule::TleilaxuRevivalPayments,
        Rule::TleilaxuKaramaPayment,
        Named::AllBut(TLEILAXU),
        "Once another faction has paid for a revival, and after a leader's revival at any named price.",
    ),
    AbilityRules::of_several_clauses(
        Ability::TleilaxuIncome,
        Rule::TleilaxuKaramaIncome,
        Named::AllBut(TLEILAXU),
        "After each faction's first free revival of the turn, and after each `tleilaxu-ghola`.",
    ),
    AbilityRules::new(
        Ability::TleilaxuFaceDancer,
        Rule::FaceDancersExchange,
        Rule::TleilaxuKaramaFaceDancers,
        Named::AllBut(TLEILAXU),
        "After `exchange-face-dancer`.",
    ),
];
