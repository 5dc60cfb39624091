//! The turns of the Shipment and Movement phase, and shipping.

use super::groups::{self, Group};
use super::separation;
use crate::common::Shortfall;
use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    table.queue = Some(Queue::new(table.order));
    table.apply_all([Rule::ShipmentTurnOrder, Rule::StormOrder]);
    next!(table, ShipmentStep::Next);
}

impl StepRules for ShipmentStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Shipment.of_all(table.whose_turn()).filter(|_| self == Self::Turn)
    }

    fn judge(self, _: &Table, faction: Faction, action: &Action) -> Option<Verdict> {
        matches!(action, Action::Done).then(|| done(faction))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        table.queue?.current()?;
        next!(table, Moment::BetweenTurns, Self::Turn);
        Some(())
    }
}

/// The clause under which it is not a faction's turn to ship, move or be done.
pub(super) fn out_of_turn(table: &Table) -> ConditionalClauses {
    vec![(table.phase == Phase::Shipment, Rule::ShipmentTurnOrder)]
}

fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.apply(Rule::ShipmentTurnOrder);
        separation::enforce(table, faction);
        table.finish_faction_turn(faction);
        next!(table, ShipmentStep::Next);
    })
}

/// A shipment that has passed every check.
struct Shipment {
    terms: ShipmentTerms,
    /// The group on the map that is shipped, or `None` for a shipment from reserves.
    from: Option<Group>,
    forces: Forces,
    shares: Shares,
    price: Spice,
    arrival: Arrival,
}

/// The terms before any rule set has amended them.
fn common_terms(shipper: Faction, from_map: bool, to: Option<Place>) -> ShipmentTerms {
    let one_way = from_map || to.is_none();
    ShipmentTerms {
        shipper,
        from_map,
        to,
        token: None,
        with_token: Forces::NONE,
        off_planet: !from_map,
        forbidden: one_way.then(|| Rule::ShipmentOneWay.refuses("you ship only from your reserves onto the map")),
        may_enter_storm: false,
        free: false,
        half_price: false,
        never_halved: false,
        needs: Needs::new(),
        rules: Vec::new(),
    }
}

/// The terms of a shipment of forces.
fn terms(table: &Table, shipper: Faction, from_map: bool, to: Option<Place>) -> ShipmentTerms {
    let mut terms = common_terms(shipper, from_map, to);
    amend::shipment(table, &mut terms);
    terms
}

/// Whether a Karama has been played on this shipment.
fn by_karama(table: &Table, terms: &ShipmentTerms) -> bool {
    table.seats[terms.shipper].turn.karama_shipment && !terms.from_map && !terms.free
}

fn price(table: &Table, terms: &ShipmentTerms, count: u8) -> Spice {
    let rate = if terms.to.is_none_or(|to| table.is_stronghold(to.territory())) { Spice(1) } else { Spice(2) };
    match (terms.free, !terms.never_halved && (terms.half_price || by_karama(table, terms))) {
        (true, _) => Spice::NONE,
        (_, true) => (rate * count).half_rounded_up(),
        _ => rate * count,
    }
}

pub(crate) fn require_shipment_left(table: &Table, faction: Faction) -> Checked {
    let turn = &table.seats[faction].turn;
    if let Some(rule) = turn.shipment_stopped_by {
        return Err(rule.refuses("your shipment of this turn was stopped").also(Rule::ShipmentOne));
    }
    require!(!turn.shipped, Rule::ShipmentOne; Obstacle::NoShipmentLeft, "you have had your shipment this turn");
    require!(turn.moves_made == 0, Rule::ShipmentTurnOrder, "a shipment cannot follow a move");
    Ok(())
}

/// What is shipped, and from where.
fn cargo(table: &Table, faction: Faction, ship: &Ship) -> Checked<(Option<Group>, Forces)> {
    let reserves = table.seats[faction].reserves;
    if let (Some(_), Some(from)) = (ship.no_field, &ship.from) {
        return Ok((Some(token_alone(table, faction, from)?), Forces::NONE));
    }
    if let Some(value) = ship.no_field.filter(|_| !ship.forces.is_some()) {
        return Ok((None, reserves.cheapest(value)));
    }
    let group = ship
        .from
        .as_ref()
        .map(|from| groups::gather(table, faction, from, ship.forces, Rule::ShipmentOne))
        .transpose()?;
    let forces = group.as_ref().map_or(ship.forces.tokens(), Group::forces);
    groups::require_kinds(table, faction, ship.forces)?;
    require!(forces.is_some(), Rule::ShipmentOne, "a shipment has at least one force");
    match &group {
        Some(group) => require!(
            !group.places().meets(table.in_storm()),
            Rule::StormObstruction; Obstacle::ShippedFromStorm,
            "those forces are in the storm",
        ),
        None => {
            require!(reserves.covers(forces), Rule::ShipmentOne => Rule::ComponentsForces, "your reserves are {reserves}")
        }
    }
    Ok((group, forces))
}

/// The group, without forces, of a face-down token that is shipped from the map.
fn token_alone(table: &Table, faction: Faction, from: &Origin) -> Checked<Group> {
    let group = groups::gather(table, faction, from, Forces::NONE, Rule::ShipmentOne)?;
    let token = table.board.token_in(faction, group.territory.places());
    require!(token.is_some(), Rule::ShipmentOne; Obstacle::NoToken, "you have no token there");
    require!(group.parts.is_empty(), Rule::ShipmentOne, "a token is shipped alone");
    let is_in_storm = table.board.token_in(faction, table.in_storm()).is_some();
    require!(!is_in_storm, Rule::StormObstruction; Obstacle::ShippedFromStorm, "that token is in the storm");
    Ok(group)
}

fn check(table: &Table, faction: Faction, ship: &Ship) -> Checked<Shipment> {
    require_shipment_left(table, faction)?;
    let to = match ship.to {
        Destination::Map(location) => Some(groups::place(location, Rule::ShipmentSector)?),
        Destination::Reserves => None,
    };
    require!(to.is_some() || ship.from.is_some(), Rule::ShipmentOneWay, "say from where on the map they return");
    let (token, with_token) = (ship.no_field, ship.forces);
    let mut terms = ShipmentTerms { token, with_token, ..common_terms(faction, ship.from.is_some(), to) };
    amend::shipment(table, &mut terms);
    if let Some(refusal) = terms.forbidden.take() {
        return Err(refusal);
    }
    let citing = |refusal: Refusal| terms.rules.iter().copied().fold(refusal, Refusal::also);
    let (from, forces) = cargo(table, faction, ship)?;
    let mut arrival = Arrival::default();
    if let Some(to) = to {
        let journey = journey(from.as_ref(), to);
        let goes_elsewhere = journey.from != Some(journey.to);
        require!(goes_elsewhere, Rule::ShipmentOneWay; Obstacle::ShippedNowhere, "a cross-shipment goes to another territory");
        if table.in_storm().contains(to) && !terms.may_enter_storm {
            return Err(citing(
                Rule::ShipmentNotIntoStorm.refuses("that sector is in the storm").also(Rule::StormObstruction),
            ));
        }
        arrival = groups::arrival(table, faction, &journey)?;
        if table.is_full_for(faction, journey.to) && !arrival.as_advisors {
            return Err(citing(groups::full_stronghold(journey.to, Rule::ShipmentStrongholdLimit)));
        }
    }
    groups::require_stance(ship.forces, from.is_some() || arrival.as_advisors)?;
    let price = price(table, &terms, if ship.no_field.is_some() { 1 } else { forces.total() });
    let shares = table.split(faction, price, ship.ally).map_err(|shortfall| match shortfall {
        Shortfall::Ally => {
            Rule::AllianceFundShipment.refuses("an ally pays no more than it has offered, nor than the price")
        }
        Shortfall::Own => {
            let refusal = table.require_spice(faction, price, Rule::ShipmentCost).err();
            citing(refusal.unwrap_or_else(|| Rule::ShipmentCost.refuses("you cannot pay")).also(Rule::ShipmentPayee))
                .also_if(by_karama(table, &terms), Rule::KaramaShipment)
                .also_if(!table.allies(faction).is_empty(), Rule::AllianceFundShipment)
        }
    })?;
    Ok(Shipment { terms, from, forces, shares, price, arrival })
}

fn journey(from: Option<&Group>, to: Place) -> Journey<'_> {
    let from_reserves = Journey { from: None, parts: &[], to: to.territory(), stance: None, is_shipment: true };
    from.map_or(from_reserves, |group| Journey { is_shipment: true, ..group.journey(to, None) })
}

pub(crate) const SHIP: VerbRules<Ship> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| out_of_turn(table)),
        Why::Depending(
            |table, faction, _| table.why_not_in_turn(faction, Phase::Shipment),
            "forces are shipped in Shipment and Movement",
        ),
    ),
    judge: ship,
    options: Choices::All(choices),
    audience: Heard::Depending("everyone, but the shipper alone for a face-down token", |_, faction, ship| {
        if ship.no_field.is_some() { faction.into() } else { Audience::Public }
    }),
    declares: Declares::AnAttempt { check: |table, faction, ship| check(table, faction, ship).map(drop), carry_out },
};

fn ship(table: &Table, faction: Faction, ship: &Ship) -> Verdict {
    let Shipment { mut terms, price, arrival, .. } = check(table, faction, ship)?;
    let action = Action::Ship(ship.clone());
    accept(move |table| {
        table.start_faction_turn();
        table.attempt(faction, action, &Needs::new());
        if price.is_some() && !by_karama(table, &terms) {
            next!(table, Moment::ShipmentPriced(faction));
        }
        terms.needs.extend((arrival.needs)(table).map(|ability| (ability, faction)));
        table.need(faction, &terms.needs);
        if terms.off_planet {
            next!(table, Moment::ShipmentDeclared(faction));
        }
    })
}

/// The commitment of a faction that is to pay part of its ally's declared shipment.
pub(crate) fn backing(table: &Table, backer: Faction) -> Option<Commitment> {
    let Some((shipper, Action::Ship(ship))) = &table.attempt else { return None };
    let pays = table.are_allied(*shipper, backer) && check(table, *shipper, ship).ok()?.shares[backer].is_some();
    pays.then(|| {
        let refusal = Rule::GameDeclaredAction.refuses("your ally's shipment is counting on you");
        let refusal = [Rule::AllianceFundShipment, Rule::ShipmentCost, Rule::ShipmentPayee]
            .into_iter()
            .fold(refusal, Refusal::also);
        Commitment::new(refusal, |table| match &table.attempt {
            Some((shipper, Action::Ship(ship))) => check(table, *shipper, ship).is_ok(),
            _ => true,
        })
    })
}

/// The shipment that has been declared and not yet made, if it can still be.
fn declared(table: &Table) -> Option<Shipment> {
    let (shipper, Action::Ship(ship)) = table.attempt.as_ref()? else { return None };
    check(table, *shipper, ship).ok()
}

/// Whether a shipment has been declared of forces that are on the planet already.
pub(crate) fn is_declared_on_planet(table: &Table) -> bool {
    declared(table).is_some_and(|shipment| !shipment.terms.off_planet)
}

/// Takes the fare of the shipment that has been declared, without making it.
pub(crate) fn pay_for_the_declared(table: &mut Table) {
    if let Some(shipment) = declared(table) {
        pay(table, &shipment);
    }
}

fn pay(table: &mut Table, shipment: &Shipment) {
    let (shipper, by_karama) = (shipment.terms.shipper, by_karama(table, &shipment.terms));
    let purpose = if by_karama { PaymentPurpose::KaramaShipment } else { PaymentPurpose::Shipment };
    table.pay_shares(purpose, shipper, Purse::Bank, shipment.shares);
    if shipment.price.is_some() {
        table.apply_all([Rule::ShipmentCost, Rule::ShipmentPayee, Rule::BoardTerritoryKinds]);
        notify::fare_paid(table);
    }
    table.apply_if_helped(shipper, &shipment.shares, Rule::AllianceFundShipment);
    table.apply_if_helped(shipper, &shipment.shares, Rule::AllianceFundShipmentPayee);
    table.apply_if(by_karama, Rule::KaramaShipment);
    let by_stronghold_rate =
        shipment.price.is_some() && shipment.terms.to.is_some_and(|to| table.is_stronghold(to.territory()));
    table.apply_if(by_stronghold_rate, Rule::BoardStrongholds);
}

fn carry_out(table: &mut Table, faction: Faction, ship: &Ship) -> Option<()> {
    let shipment = check(table, faction, ship).ok()?;
    pay(table, &shipment);
    let Shipment { terms, from, mut forces, arrival, .. } = shipment;
    table.apply_all(terms.rules.into_iter().chain([Rule::ShipmentOne]));
    let turn = &mut table.seats[faction].turn;
    (turn.shipped, turn.shipped_to) = (true, terms.to.map(Place::territory));
    let Some(to) = terms.to else {
        next!(table, Moment::ShippedOnPlanet(faction));
        return from.map(|group| group.shift(table, faction, Spot::Reserves));
    };

    let territory = to.territory();
    notify::arriving(table, faction, journey(from.as_ref(), to), to);
    if let Some(value) = ship.no_field {
        notify::token_shipped(table, faction, value, to);
        if table.board.token_in(faction, Set::of(to)).is_some() {
            forces = Forces::NONE;
        }
    }
    match from {
        Some(group) => group.shift(table, faction, Spot::Map(to)),
        None => table.shift(faction, forces, Spot::Reserves, Spot::Map(to)),
    }
    table.apply_if(territory.places().len() > 1, Rule::ShipmentSector);
    table.apply_if(territory == Territory::PolarSink, Rule::StormPolarSink);
    notify::company_kept(table, faction, territory);
    if groups::held_by_ally(table, faction, arrival.as_advisors).contains(to) {
        table.seats[faction].turn.guests.push((to, forces));
        table.apply(Rule::AllianceShipThrough);
    }
    if terms.off_planet {
        next!(table, Moment::Landed(faction, to));
    } else {
        next!(table, Moment::ShippedOnPlanet(faction));
    }
    next!(table, Moment::Entered(faction, territory));
    notify::shipment_landed(table, faction, to, forces);
    Some(())
}

/// The most forces that a faction with `means` could ship on these terms.
fn affordable(table: &Table, terms: &ShipmentTerms, means: Spice) -> u8 {
    let allowed =
        terms.forbidden.is_none() && terms.to.is_none_or(|to| terms.may_enter_storm || !table.in_storm().contains(to));
    (1..=Sheet::FORCES).take_while(|count| allowed && price(table, terms, *count) <= means).count() as u8
}

/// Whether a faction with `means` to spend could ship a force to this territory now.
pub(crate) fn could_ship_to(table: &Table, faction: Faction, territory: Territory, means: Spice) -> bool {
    let reserves = table.seats[faction].reserves.is_some().then_some(None);
    let on_the_map = (table.board.forces[faction].places() - table.in_storm()).iter().map(Some);
    reserves.into_iter().chain(on_the_map).any(|from| {
        let can_pay = |to| affordable(table, &terms(table, faction, from.is_some(), Some(to)), means) > 0;
        open_to(table, faction, from, territory.places()).iter().any(can_pay)
    })
}

/// Whether the storm and a faction's terms would let it ship from its reserves to this territory, ignoring the price.
pub(crate) fn is_within_reach(table: &Table, faction: Faction, territory: Territory) -> bool {
    territory.places().iter().any(|to| affordable(table, &terms(table, faction, false, Some(to)), Spice(u16::MAX)) > 0)
}

/// Those of `places` that a faction could ship to from the place `from`, or from reserves if that is `None`.
fn open_to(table: &Table, faction: Faction, from: Option<Place>, places: Set<Place>) -> Set<Place> {
    let full = table.strongholds_full_for(faction);
    let (part, from) = (from.map(|place| (place, table.board.forces[faction][place])), from.map(Place::territory));
    let places = places - from.map_or(Set::EMPTY, Territory::places);
    places.such_that(|to| {
        let arrival = groups::arrival(
            table,
            faction,
            &Journey { from, parts: part.as_slice(), to: to.territory(), stance: None, is_shipment: true },
        );
        arrival.is_ok_and(|arrival| arrival.as_advisors || !full.contains(to))
    })
}

/// The places that a faction could ship to from `from` (`None` for reserves), split into areas within which the terms
/// of shipment are the same.
pub(crate) fn landing_areas(table: &Table, faction: Faction, from: Option<Place>) -> impl Iterator<Item = Set<Place>> {
    let map = table.map();
    let open = open_to(table, faction, from, map.places);
    let (open, unprinted) = (open & Place::ALL, open - Place::ALL);
    // On the printed map the terms depend on whether a place is in each of these three sets, which gives eight areas.
    let kinds = [map.strongholds.places(), Place::near_the_great_flat(), table.in_storm()];
    let area = move |is_in: usize| {
        (0..3).fold(open, |area, kind| if is_in >> kind & 1 == 1 { area & kinds[kind] } else { area - kinds[kind] })
    };
    (0..8).map(area).filter(|area| !area.is_empty()).chain(unprinted.iter().map(Set::of))
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let mut choices = Vec::new();
    if require_shipment_left(table, faction).is_err() {
        return choices;
    }
    let (means, forces) = (table.spice_with_allies(faction), &table.board.forces[faction]);
    let may_leave_the_map = terms(table, faction, true, Territory::PolarSink.places().first()).forbidden.is_none();
    let on_the_map = (forces.places() - table.in_storm()).iter().filter(|_| may_leave_the_map).map(Some);
    for from in std::iter::once(None).chain(on_the_map) {
        let pool = from.map_or(table.seats[faction].reserves, |place| forces[place]);
        let ship = Ship { from: from.map(|place| Origin::One(place.into())), ..Ship::new(Destination::Reserves) };
        let mut by_limit: Vec<(u8, Set<Place>)> = Vec::new();
        for area in landing_areas(table, faction, from) {
            let limit =
                affordable(table, &terms(table, faction, from.is_some(), area.first()), means).min(pool.total());
            match by_limit.iter_mut().find(|(other, _)| *other == limit) {
                Some((_, places)) => *places |= area,
                None => by_limit.push((limit, area)),
            }
        }
        let of_forces = |limit| Action::Ship(ship.clone()).with_range(Range::Forces { pool, limit });
        choices
            .extend(by_limit.into_iter().filter_map(|(limit, places)| of_forces(limit)?.with_range(Range::To(places))));
        if from.is_some() {
            choices.extend(of_forces(affordable(table, &terms(table, faction, true, None), means)));
        }
    }
    choices
}
