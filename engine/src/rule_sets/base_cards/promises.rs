//! The promises that an answer to a Truthtrance makes, and how each is enforced.

use crate::phases::{charity, shipment};
use crate::prelude::*;

const BROKEN: &str = "that breaks your Truthtrance answer";

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.commitment.add(10, require_promises_kept);
    hooks.amend.bonds.add(20, |table, _, faction, bonds| {
        let (rule, refusal) = (Rule::CardTruthtranceBinding, |_| Rule::CardTruthtranceBinding.refuses(BROKEN));
        let demands = table.seats[faction].turn.promises.play.iter().map(|(kind, will)| Demand::Plays(*kind, *will));
        bonds.extend(demands.map(|demand| Bond { demand, rule, refusal }));
    });
    hooks.amend.options.add(90, |table, faction, verb, choices| {
        if verb == Verb::Ship && has_promised_about_shipment(table, faction) {
            let allowed = may_ship_to(table, faction);
            *choices = choices.drain(..).filter_map(|choice| choice.only_to(allowed)).collect();
        }
    });
}

fn has_promised_about_shipment(table: &Table, faction: Faction) -> bool {
    let promises = &table.seats[faction].turn.promises;
    promises.ship_to.is_some() || !promises.not_ship_to.is_empty()
}

/// Whether a faction's turn in a phase is still to come, or is in progress.
fn has_turn_left(table: &Table, faction: Faction, phase: Phase) -> bool {
    table.phase < phase || (table.phase == phase && !table.has_finished(faction))
}

pub(super) fn could_claim(table: &Table, faction: Faction) -> bool {
    charity::is_eligible(table, faction)
        && table.require_no_objection(faction, &Action::ClaimCharity).is_ok()
        && !table.seats[faction].turn.claimed_charity
        && has_turn_left(table, faction, Phase::Charity)
}

/// The highest full fare that a faction could afford: its means, doubled if it holds a Karama to halve the fare.
pub(super) fn means_at_most(table: &Table, faction: Faction) -> Spice {
    table.spice_with_allies(faction) * if table.karamas(faction).next().is_some() { 2 } else { 1 }
}

pub(super) fn could_ship(table: &Table, faction: Faction, to: Territory, means: Spice) -> bool {
    let has_shipment =
        has_turn_left(table, faction, Phase::Shipment) && shipment::require_shipment_left(table, faction).is_ok();
    has_shipment
        && match table.phase {
            Phase::Shipment => shipment::could_ship_to(table, faction, to, means),
            // After the Spice Blow the storm and the alliances are fixed for the turn, but spice and reserves can still
            // change, so only the route is checked.
            phase if phase > Phase::SpiceBlow => shipment::is_within_reach(table, faction, to),
            _ => true,
        }
}

/// The territory to which a faction has promised to ship, while it still can.
pub(super) fn owed_shipment(table: &Table, faction: Faction) -> Option<Territory> {
    table.seats[faction]
        .turn
        .promises
        .ship_to
        .filter(|to| could_ship(table, faction, *to, table.spice_with_allies(faction)))
}

/// Requires that a faction has not promised to leave this card out of the battle.
pub(crate) fn require_not_ruled_out(table: &Table, faction: Faction, card: Card) -> Checked {
    let is_ruled_out = table.seats[faction].turn.promises.play.iter().any(|(kind, will)| !will && card.is(*kind));
    require!(!is_ruled_out, Rule::CardTruthtranceBinding, "{BROKEN}");
    Ok(())
}

/// Where a faction's promises let it ship.
fn may_ship_to(table: &Table, faction: Faction) -> Set<Place> {
    let ruled_out = table.seats[faction].turn.promises.not_ship_to.places();
    owed_shipment(table, faction).map_or(table.map().places - ruled_out, Territory::places)
}

/// Requires that an action breaks no promise about charity or shipment, and gives the clauses if one bore on it.
fn require_promises_kept(table: &Table, faction: Faction, action: &Action) -> Checked<Vec<Rule>> {
    let promises = &table.seats[faction].turn.promises;
    let (on_charity, on_shipment) = (promises.claim_charity.is_some(), has_promised_about_shipment(table, faction));
    let is_kept = match (action, table.phase) {
        (Action::ClaimCharity, _) if on_charity => promises.claim_charity == Some(true),
        (Action::Done, Phase::Charity) if on_charity => {
            promises.claim_charity == Some(false) || !could_claim(table, faction)
        }
        (Action::Ship(Ship { to: Destination::Map(to), .. }), _) if on_shipment => {
            may_ship_to(table, faction).meets(to.places())
        }
        (Action::Ship(_) | Action::Move(_) | Action::Done, Phase::Shipment) if on_shipment => {
            owed_shipment(table, faction).is_none()
        }
        _ => return Ok(Vec::new()),
    };
    let in_order = (table.phase == Phase::Charity && table.is_advanced()).then_some(Rule::CharityOrderTruthtrance);
    if !is_kept {
        return Err(in_order.into_iter().fold(Rule::CardTruthtranceBinding.refuses(BROKEN), Refusal::also));
    }
    Ok([Rule::CardTruthtranceBinding].into_iter().chain(in_order).collect())
}
