//! Zoal, who is as strong as the leader that he faces.

use crate::prelude::*;

const PRICE: Spice = Spice(3);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.leader_worth.add(10, |table, battle, faction, counted, worth| {
        if battle[faction].leader() == Some(Leader::Zoal) {
            *worth = battle[battle.opponent(faction)].leader().map_or(0, Leader::strength);
            table.apply(Rule::TleilaxuZoalStrength);
            table.apply_if(counted == Counted::AsBounty, Rule::TleilaxuZoalBounty);
        }
    });
}

/// The terms of his revival, with his price in place of a printed strength.
pub(super) fn priced(table: &Table, terms: LeaderTerms) -> LeaderTerms {
    let (price, is_fixed_price) = match table.ruling() {
        ZoalRevivalPrice::ThreePaid => (PRICE, true),
        ZoalRevivalPrice::HalfOfSix => (PRICE * 2, false),
        ZoalRevivalPrice::HalfOfThree => (PRICE, false),
    };
    LeaderTerms { price, is_fixed_price, priced_by: Some(Rule::TleilaxuZoalRevival), ..terms }
}
