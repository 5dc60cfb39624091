//! The promises that an answer to a Truthtrance makes: what contradicts each, and when it can still be kept.

use crate::phases::battle::open_plans;
use crate::phases::{charity, revival, shipment};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.promise.add(10, require_cards_as_promised);
    hooks.refuse.promise.add(20, require_turn_as_promised);
    hooks.amend.commitments.add(10, list_promises);
    hooks.amend.bonds.add(20, |table, _, faction, bonds| {
        let demands = table.seats[faction].turn.promises.play.iter().map(|(kind, will)| Demand::Plays(*kind, *will));
        bonds.extend(demands.map(|demand| Bond { demand, rule: Rule::CardTruthtranceBinding, refusal: |_| broken() }));
    });
}

pub(crate) fn broken() -> Refusal {
    Rule::CardTruthtranceBinding.refuses("that breaks your Truthtrance answer")
}

fn list_promises(table: &Table, faction: Faction, commitments: &mut Vec<Commitment>) {
    let Promises { play, claim_charity, ship_to, not_ship_to } = &table.seats[faction].turn.promises;
    for (kind, will) in play.iter().copied() {
        commitments.push(Commitment::new(broken(), move |table| {
            let is_settled = !table.seats[faction].turn.promises.play.contains(&(kind, will));
            is_settled || open_plans::can_meet(table, faction, Demand::Plays(kind, will))
        }));
    }
    if let Some(will) = *claim_charity {
        let refusal = broken().also_if(table.is_advanced(), Rule::CharityOrderTruthtrance);
        commitments.push(Commitment::new(refusal, move |table| {
            table.seats[faction].turn.claimed_charity == will || (will && could_claim(table, faction))
        }));
    }
    if let Some(to) = *ship_to {
        let refusal =
            broken().also_if(table.is_advanced() && table.phase == Phase::Charity, Rule::CharityOrderTruthtrance);
        commitments.push(Commitment::new(refusal, move |table| {
            let turn = &table.seats[faction].turn;
            let is_unretracted = turn.promises.ship_to == Some(to) && !turn.promises.not_ship_to.contains(to);
            turn.shipped_to == Some(to) || (is_unretracted && has_the_means_to_ship(table, faction, to))
        }));
    }
    for to in *not_ship_to {
        commitments.push(Commitment::new(broken(), move |table| table.seats[faction].turn.shipped_to != Some(to)));
    }
}

/// The kinds of card that a faction has promised to play in this battle, and that its plan will not hold.
pub(crate) fn cards_owed(table: &Table, faction: Faction) -> impl Iterator<Item = Kind> {
    let promised = table.seats[faction].turn.promises.play.iter().filter(|(_, will)| *will).map(|(kind, _)| *kind);
    promised.filter(move |kind| !open_plans::can_meet(table, faction, Demand::Plays(*kind, true)))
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

fn has_shipment_left(table: &Table, faction: Faction) -> bool {
    has_turn_left(table, faction, Phase::Shipment) && shipment::require_shipment_left(table, faction).is_ok()
}

/// Whether a faction may yet come to ship to a territory, if the rest of the turn goes its way.
pub(super) fn might_ship(table: &Table, faction: Faction, to: Territory) -> bool {
    has_shipment_left(table, faction)
        && match table.phase {
            Phase::Shipment => has_the_means_to_ship(table, faction, to),
            // After the Spice Blow the storm and the alliances are fixed for the turn, but spice and reserves can still
            // change, so only the route is checked.
            phase if phase > Phase::SpiceBlow => shipment::is_within_reach(table, faction, to),
            _ => true,
        }
}

/// Whether a faction could ship to a territory with what it has, and what it can get without another's help: charity, a
/// force revived in its turn or by its Tleilaxu Ghola, and the half fare of a Karama that it holds.
fn has_the_means_to_ship(table: &Table, faction: Faction, to: Territory) -> bool {
    has_shipment_left(table, faction)
        && table.supposing(|then| {
            let may_claim =
                could_claim(table, faction) && table.seats[faction].turn.promises.claim_charity != Some(false);
            if may_claim && charity::is_assured(table, faction) {
                then.seats[faction].spice = table.seats[faction].spice.max(charity::CHARITY);
            }
            if table.standing_bid_on_a_karama(faction).is_none() {
                then.seats[faction].spice -= table.pledged(faction);
            }
            for ally in table.allies(faction) {
                then.seats[ally].offer = left_on_offer(table, faction, ally);
            }
            if !table.seats[faction].reserves.is_some() && has_turn_left(table, faction, Phase::Revival) {
                revival::revive_one_force(then, faction);
            }
            if !then.seats[faction].reserves.is_some() && table.holds(faction, Card::TleilaxuGhola) {
                revival::raise_forces(then, faction, revival::revivable_forces(table, faction).cheapest(1));
            }
            then.seats[faction].turn.karama_shipment |= has_a_karama_for_the_fare(table, faction);
            then.storm = coming_storm(table, to);
            shipment::could_ship_to(then, faction, to, then.spice_with_allies(faction))
        })
}

/// Whether a faction holds a Karama that it will be free to play on its own shipment.
fn has_a_karama_for_the_fare(table: &Table, faction: Faction) -> bool {
    table.has_karama_beyond_its_bid(faction)
        && !(table.phase == Phase::Shipment && table.is_barred_from_karama(faction, Purpose::Ship(faction)))
}

/// What a faction can count on from an ally once the present auction is over. An ally that may itself have to pay for
/// the card cannot be counted on at all, since its bid may be secret.
fn left_on_offer(table: &Table, faction: Faction, ally: Faction) -> Spice {
    let Some(auction) = &table.auction else { return table.on_offer_from(ally) };
    let own_bid =
        auction.high.filter(|high| high.bidder == faction && high.karama.is_none()).or(auction.sealed[faction]);
    let drawn = own_bid.map_or(Spice::NONE, |bid| bid.shares[ally]);
    if auction.may_go_to(ally) { Spice::NONE } else { table.on_offer_from(ally) - drawn }
}

/// Where the storm will stand during this turn's shipments. While that is not known, a sector clear of the territory.
fn coming_storm(table: &Table, territory: Territory) -> Sector {
    let is_to_move = |step: &Step| matches!(step, Step::Turn(TurnStep::Play) | Step::Storm(StormStep::Move));
    if table.phase != Phase::Storm || !table.steps.iter().any(is_to_move) {
        return table.storm;
    }
    let is_clear = |distance: &u8| !table.board.places_in(table.storm.ahead(*distance)).meets(territory.places());
    table.storm.ahead(table.weather.distance.or((0..=u8::MAX).find(is_clear)).unwrap_or(0))
}

/// The territory to which a faction has promised to ship, while its spice allows that.
pub(super) fn owed_shipment(table: &Table, faction: Faction) -> Option<Territory> {
    table.seats[faction].turn.promises.ship_to.filter(|to| match table.phase {
        Phase::Shipment => {
            has_shipment_left(table, faction)
                && shipment::could_ship_to(table, faction, *to, table.spice_with_allies(faction))
        }
        _ => might_ship(table, faction, *to),
    })
}

/// Requires that an action plays no card that the faction has promised not to play. One that plays a promised card
/// settles that promise. The cards of a plan are bound by its bonds instead.
fn require_cards_as_promised(table: &Table, faction: Faction, action: &Action) -> Checked<Option<Deed>> {
    let promises = table.seats[faction].turn.promises.play.iter().copied();
    let settled: Vec<_> = promises.filter(|(kind, _)| action.plays(*kind)).collect();
    if settled.is_empty() {
        return Ok(None);
    }
    if settled.iter().any(|(_, will)| !will) {
        return Err(broken().also_if(action.verb() == Verb::JuiceOfSapho, Rule::JuiceOfSaphoMustBeFree));
    }
    accept(move |table| {
        table.seats[faction].turn.promises.play.retain(|promise| !settled.contains(promise));
        table.apply(Rule::CardTruthtranceBinding);
    })
    .map(Some)
}

/// Requires that an action contradicts no promise about charity or shipment, and records the clauses if one bore on it.
fn require_turn_as_promised(table: &Table, faction: Faction, action: &Action) -> Checked<Option<Deed>> {
    let promises = &table.seats[faction].turn.promises;
    let on_charity = promises.claim_charity.is_some();
    let on_shipment = promises.ship_to.is_some() || !promises.not_ship_to.is_empty();
    let is_kept = match (action, table.phase) {
        (Action::ClaimCharity, _) if on_charity => promises.claim_charity == Some(true),
        (Action::Done, Phase::Charity) if on_charity => {
            promises.claim_charity == Some(false) || !could_claim(table, faction)
        }
        (Action::Ship(Ship { to: Destination::Map(to), .. }), _) if on_shipment => {
            let to = to.territory();
            owed_shipment(table, faction).map_or(!promises.not_ship_to.contains(to), |owed| owed == to)
        }
        (Action::Ship(_) | Action::Move(_) | Action::Done, Phase::Shipment) if on_shipment => {
            owed_shipment(table, faction).is_none()
        }
        _ => return Ok(None),
    };
    let in_order = table.phase == Phase::Charity && charity::is_ordered(table);
    if !is_kept {
        return Err(broken().also_if(in_order, Rule::CharityOrderTruthtrance));
    }
    accept(move |table| {
        table.apply(Rule::CardTruthtranceBinding);
        table.apply_if(in_order, Rule::CharityOrderTruthtrance);
    })
    .map(Some)
}
