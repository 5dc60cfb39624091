//! The turns of the Shipment and Movement phase, and shipping.

use super::deals::require_spice;
use super::groups::{self, Group};
use super::separation;
use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    table.queue = Some(Queue::new(table.order));
    table.apply_all([Rule::ShipmentTurnOrder, Rule::StormOrder]);
    next!(table, ShipmentStep::Next);
}

impl Stage for ShipmentStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Shipment.of_all(table.whose_turn()).filter(|_| self == Self::Turn)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        table.queue?.current()?;
        next!(table, Moment::BetweenTurns, Self::Turn);
        Some(())
    }
}

pub(crate) fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.apply(Rule::ShipmentTurnOrder);
        separation::enforce(table, faction);
        table.finish_turn(faction);
        next!(table, ShipmentStep::Next);
    })
}

/// A shipment that has passed every check.
struct Shipment {
    terms: ShipmentTerms,
    /// `None` is reserves.
    from: Option<Group>,
    forces: Forces,
    shares: Shares,
    price: Spice,
    arrival: Arrival,
}

fn terms(table: &Table, shipper: Faction, from_map: bool, to: Option<Place>) -> ShipmentTerms {
    let one_way = from_map || to.is_none();
    let mut terms = ShipmentTerms {
        shipper,
        from_map,
        to,
        off_planet: !from_map,
        forbidden: one_way.then(|| Rule::ShipmentOneWay.refuses("you ship only from your reserves onto the map")),
        may_enter_storm: false,
        free: false,
        half_price: false,
        needs: Needs::new(),
        rules: Vec::new(),
    };
    // A faction's own terms come first, so that its ally's can build on them.
    shipper.advantages().amend_shipment(table, &mut terms);
    table.allies(shipper).iter().for_each(|ally| ally.advantages().amend_shipment(table, &mut terms));
    terms
}

/// Whether a Karama has been played on this shipment.
fn by_karama(table: &Table, terms: &ShipmentTerms) -> bool {
    table.seats[terms.shipper].turn.karama_shipment && !terms.from_map && !terms.free
}

fn price(table: &Table, terms: &ShipmentTerms, count: u8) -> Spice {
    let rate = if terms.to.is_none_or(|to| to.territory().is_stronghold()) { Spice(1) } else { Spice(2) };
    match (terms.free, terms.half_price || by_karama(table, terms)) {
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
    require!(!turn.shipped, Rule::ShipmentOne, "you have had your shipment this turn");
    require!(turn.moves_made == 0, Rule::ShipmentTurnOrder, "a shipment cannot follow a move");
    Ok(())
}

/// What is shipped, and from where.
fn cargo(table: &Table, faction: Faction, ship: &Ship) -> Checked<(Option<Group>, Forces)> {
    let reserves = table.seats[faction].reserves;
    if let Some(value) = ship.no_field {
        require!(
            ship.from.is_none() && !ship.forces.is_some(),
            Rule::RicheseNoFieldShip,
            "a token is shipped alone, from reserves"
        );
        return Ok((None, reserves.cheapest(value)));
    }
    let group = ship
        .from
        .as_ref()
        .map(|from| groups::gather(table, faction, from, ship.forces, Rule::ShipmentOne))
        .transpose()?;
    let forces = group.as_ref().map_or(ship.forces.tokens(), Group::forces);
    groups::require_kinds(table, ship.forces)?;
    require!(forces.is_some(), Rule::ShipmentOne, "a shipment has at least one force");
    match &group {
        Some(group) => require!(
            !group.places().meets(table.in_storm()),
            Rule::StormObstruction => Rule::GuildCrossShip => Rule::GuildShipToReserves,
            "those forces are in the storm",
        ),
        None => {
            require!(reserves.covers(forces), Rule::ShipmentOne => Rule::ComponentsForces, "your reserves are {reserves}")
        }
    }
    Ok((group, forces))
}

fn check(table: &Table, faction: Faction, ship: &Ship) -> Checked<Shipment> {
    require_shipment_left(table, faction)?;
    let to = match ship.to {
        Destination::Map(location) => Some(groups::place(location, Rule::ShipmentSector)?),
        Destination::Reserves => None,
    };
    require!(to.is_some() || ship.from.is_some(), Rule::ShipmentOneWay, "say from where on the map they return");
    let mut terms = terms(table, faction, ship.from.is_some(), to);
    if let Some(value) = ship.no_field {
        let lender = table.advantages().find_map(|(_, advantages)| advantages.lends_token(table, value, &mut terms));
        lender.unwrap_or_else(|| Err(Rule::RicheseNoFieldShip.refuses("there are no No-Field tokens in this game")))?;
    }
    if let Some(refusal) = terms.forbidden.take() {
        return Err(refusal);
    }
    let citing = |refusal: Refusal| terms.rules.iter().copied().fold(refusal, Refusal::also);
    let (from, forces) = cargo(table, faction, ship)?;
    let mut arrival = Arrival::default();
    if let Some(to) = to {
        let journey = journey(from.as_ref(), to);
        require!(journey.from != Some(journey.to), Rule::GuildCrossShip, "a cross-shipment goes to another territory");
        if table.in_storm().contains(to) && !terms.may_enter_storm {
            return Err(citing(
                Rule::ShipmentNotIntoStorm.refuses("that sector is in the storm").also(Rule::StormObstruction),
            ));
        }
        arrival = faction.advantages().arrival(table, journey)?;
        if table.is_full_for(faction, journey.to) && !arrival.peaceful {
            return Err(citing(groups::full_stronghold(table, journey.to, Rule::ShipmentStrongholdLimit)));
        }
    }
    groups::require_stance(ship.forces, from.is_some() || arrival.peaceful)
        .map_err(|refusal| refusal.also_if(faction == Faction::BeneGesserit, Rule::BeneGesseritAdvisorsOwnShipment))?;
    let price = price(table, &terms, if ship.no_field.is_some() { 1 } else { forces.total() });
    let shares = table.split(faction, price, ship.ally).map_err(|shortfall| match shortfall {
        Shortfall::Ally => {
            Rule::AllianceFundShipment.refuses("an ally pays no more than it has offered, nor than the price")
        }
        Shortfall::Own => {
            let refusal = require_spice(table, faction, price, Rule::ShipmentCost).err();
            citing(refusal.unwrap_or_else(|| Rule::ShipmentCost.refuses("you cannot pay")).also(Rule::ShipmentPayee))
                .also_if(by_karama(table, &terms), Rule::KaramaShipment)
                .also_if(!table.allies(faction).is_empty(), Rule::AllianceFundShipment)
        }
    })?;
    Ok(Shipment { terms, from, forces, shares, price, arrival })
}

fn journey(from: Option<&Group>, to: Place) -> Journey<'_> {
    from.map_or(Journey { from: None, parts: &[], to: to.territory(), stance: None }, |group| group.journey(to, None))
}

pub(crate) fn ship(table: &Table, faction: Faction, ship: &Ship) -> Verdict {
    let Shipment { mut terms, price, arrival, .. } = check(table, faction, ship)?;
    let action = Action::Ship(ship.clone());
    accept(move |table| {
        table.start_turn();
        table.attempt(faction, action, &Needs::new());
        if price.is_some() && !by_karama(table, &terms) {
            next!(table, Moment::ShipmentPriced(faction));
        }
        terms.needs.extend(arrival.needs.map(|ability| (ability, faction)));
        table.need(faction, &terms.needs);
        if terms.off_planet {
            next!(table, Moment::ShipmentDeclared(faction));
        }
    })
}

fn pay(table: &mut Table, shipment: &Shipment) {
    let (shipper, by_karama) = (shipment.terms.shipper, by_karama(table, &shipment.terms));
    for payer in table.alliance(shipper).such_that(|payer| shipment.shares[payer].is_some()) {
        let payee =
            table.advantages().find(|(_, it)| !by_karama && it.collects_fare(table, payer)).map(|(payee, _)| payee);
        table.pay(payer, payee, shipment.shares[payer]);
        table.apply_all([Rule::ShipmentCost, Rule::ShipmentPayee, Rule::BoardTerritoryKinds]);
        table.apply_if(!table.is_seated(Faction::Guild), Rule::PlayersAbsentFactions);
        if payer != shipper {
            table.apply_all([Rule::AllianceFundShipment, Rule::AllianceFundShipmentPayee]);
            table.assume_if(payee == Some(shipper), Question::GuildOwnShipmentAllyShare);
        }
    }
    table.apply_if(by_karama, Rule::KaramaShipment);
    let by_stronghold_rate =
        shipment.price.is_some() && shipment.terms.to.is_some_and(|to| to.territory().is_stronghold());
    table.apply_if(by_stronghold_rate, Rule::BoardStrongholds);
}

pub(crate) fn carry_out(table: &mut Table, faction: Faction, ship: &Ship) -> Option<()> {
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
    faction.advantages().arrive(table, journey(from.as_ref(), to), to);
    if let Some(value) = ship.no_field
        && table.advantages().any(|(_, advantages)| advantages.ships_token(table, faction, value, to))
    {
        forces = Forces::NONE;
    }
    match from {
        Some(group) => group.shift(table, faction, Spot::Map(to)),
        None => table.shift(faction, forces, Spot::Reserves, Spot::Map(to)),
    }
    table.apply_if(territory.places().len() > 1, Rule::ShipmentSector);
    table.apply_if(territory == Territory::PolarSink, Rule::StormPolarSink);
    groups::note_company(table, faction, territory);
    if groups::held_by_ally(table, faction, arrival.peaceful).contains(to) {
        table.seats[faction].turn.guests.push((to, forces));
        table.apply(Rule::AllianceShipThrough);
    }
    if terms.off_planet {
        next!(table, Moment::Landed(faction, to));
    } else {
        next!(table, Moment::ShippedOnPlanet(faction));
    }
    next!(table, Moment::Entered(faction, territory));
    if table.in_storm().contains(to) {
        faction.advantages().lands_in_storm(table, to, forces);
    }
    Some(())
}

/// The most forces that a faction with `means` could ship on these terms.
fn affordable(table: &Table, terms: &ShipmentTerms, means: Spice) -> u8 {
    let allowed =
        terms.forbidden.is_none() && terms.to.is_none_or(|to| terms.may_enter_storm || !table.in_storm().contains(to));
    (1..=Sheet::FORCES).take_while(|count| allowed && price(table, terms, *count) <= means).count() as u8
}

/// Whether a faction with `means` could ship a force to this territory, as things stand.
pub(crate) fn could_ship_to(table: &Table, faction: Faction, territory: Territory, means: Spice) -> bool {
    let reserves = table.seats[faction].reserves.is_some().then_some(None);
    let on_the_map = (table.board.forces[faction].places() - table.in_storm()).iter().map(Some);
    reserves.into_iter().chain(on_the_map).any(|from| {
        let can_pay = |to| affordable(table, &terms(table, faction, from.is_some(), Some(to)), means) > 0;
        open_to(table, faction, from, territory.places()).iter().any(can_pay)
    })
}

/// Whether the storm and a faction's terms let it ship from its reserves to this territory at any price.
pub(crate) fn is_within_reach(table: &Table, faction: Faction, territory: Territory) -> bool {
    territory.places().iter().any(|to| affordable(table, &terms(table, faction, false, Some(to)), Spice(u16::MAX)) > 0)
}

/// Those of these places that a faction's forces could enter from there.
fn open_to(table: &Table, faction: Faction, from: Option<Place>, places: Set<Place>) -> Set<Place> {
    let (full, advantages) = (table.strongholds_full_for(faction), faction.advantages());
    let (part, from) = (from.map(|place| (place, table.board.forces[faction][place])), from.map(Place::territory));
    let places = places - from.map_or(Set::EMPTY, Territory::places);
    places.such_that(|to| {
        let arrival =
            advantages.arrival(table, Journey { from, parts: part.as_slice(), to: to.territory(), stance: None });
        arrival.is_ok_and(|arrival| arrival.peaceful || !full.contains(to))
    })
}

/// The shipments that a faction could make to any of the places `wanted`.
pub(crate) fn choices(table: &Table, faction: Faction, wanted: Set<Place>) -> Vec<Choice> {
    let mut choices = Vec::new();
    if require_shipment_left(table, faction).is_err() {
        return choices;
    }
    let (means, forces) = (table.means(faction), &table.board.forces[faction]);
    let lifts = terms(table, faction, true, Territory::PolarSink.places().first()).forbidden.is_none();
    let on_the_map = (forces.places() - table.in_storm()).iter().filter(|_| lifts).map(Some);
    // Places that are alike in these three ways have the same terms.
    let kinds = [
        Territory::STRONGHOLDS.into_iter().map(Territory::places).collect(),
        Place::near_the_great_flat(),
        table.in_storm(),
    ];
    let alike = |like: usize| {
        (0..3).fold(wanted, |set, kind| if like >> kind & 1 == 1 { set & kinds[kind] } else { set - kinds[kind] })
    };
    for from in std::iter::once(None).chain(on_the_map) {
        let pool = from.map_or(table.seats[faction].reserves, |place| forces[place]);
        let ship = Ship { from: from.map(|place| Origin::One(place.into())), ..Ship::new(Destination::Reserves) };
        let open = open_to(table, faction, from, wanted);
        let mut by_limit: Vec<(u8, Set<Place>)> = Vec::new();
        for places in (0..8).map(|like| alike(like) & open).filter(|places| !places.is_empty()) {
            let limit =
                affordable(table, &terms(table, faction, from.is_some(), places.first()), means).min(pool.total());
            match by_limit.iter_mut().find(|(other, _)| *other == limit) {
                Some((_, others)) => *others |= places,
                None => by_limit.push((limit, places)),
            }
            if from.is_none() {
                let tokens = table.alliance(faction).iter().flat_map(|lender| lender.advantages().tokens());
                let by_token = tokens.map(|value| Action::Ship(Ship { no_field: Some(*value), ..ship.clone() }));
                choices.extend(by_token.filter_map(|action| action.over(Range::To(places))));
            }
        }
        let of_forces = |limit| Action::Ship(ship.clone()).over(Range::Forces { pool, limit });
        choices.extend(by_limit.into_iter().filter_map(|(limit, places)| of_forces(limit)?.over(Range::To(places))));
        if from.is_some() {
            choices.extend(of_forces(affordable(table, &terms(table, faction, true, None), means)));
        }
    }
    choices
}
