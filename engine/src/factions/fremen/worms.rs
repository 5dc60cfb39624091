//! Riding, sending and calling worms.

use super::FREMEN;
use crate::factions::{require_special, use_special};
use crate::phases::{groups, spice_blow};
use crate::prelude::*;

/// Where there are Fremen with a worm to ride.
pub(super) fn riders(table: &Table) -> Set<Place> {
    let boarding: Set<Place> = table.worms.rides.iter().map(|territory| territory.places()).collect();
    (table.board.presence(FREMEN) & boarding).such_that(|place| groups::rested(table, FREMEN, place).is_some())
}

/// A further worm that is sent nowhere else gives those who stay behind the first a ride of their own.
pub(super) fn return_to_the_first(table: &mut Table) {
    table.worms.rides.extend(table.worms.first);
}

pub(super) fn surface(table: &mut Table, territory: Territory) {
    table.worms.rides.push(territory);
    table.apply(Rule::FremenExtraWorms);
    spice_blow::devour(table, territory);
}

pub(super) fn dismount(table: &mut Table) {
    table.apply_if(!riders(table).is_empty(), Rule::GameOptionalAdvantages);
    (table.worms.rides, table.worms.ridden) = Default::default();
    table.seats[FREMEN].turn.landed.clear();
}

pub(crate) fn sands() -> Range {
    Range::Territory(Territory::ALL.iter().copied().filter(|territory| territory.terrain() == Terrain::Sand).collect())
}

pub(crate) fn send(territory: Territory) -> Verdict {
    require!(territory.terrain() == Terrain::Sand, Rule::FremenExtraWorms, "{} is not sand", territory.name());
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::ExtraWorm, FREMEN, FremenStep::Worm(territory));
    })
}

pub(crate) fn call(table: &Table, faction: Faction, territory: Territory) -> Verdict {
    let rule = Rule::FremenSpecialKarama;
    require_special(table, faction, FREMEN, rule)?;
    let is_to_close =
        table.steps.iter().any(|step| [TurnStep::Play.into(), SpiceBlowStep::Close.into()].contains(step));
    require!(
        table.phase == Phase::SpiceBlow && is_to_close,
        rule,
        "that power is used in the Spice Blow and Nexus phase"
    );
    require!(table.turn > 1, rule => Rule::SpiceBlowFirstTurnWorms, "no worm comes in the first turn");
    require!(territory.terrain() == Terrain::Sand, rule, "{} is not sand", territory.name());
    accept(move |table| {
        use_special(table, faction, rule);
        table.worms.called = Some(territory);
        spice_blow::devour(table, territory);
    })
}

/// Where a ride may not end.
fn off_limits(table: &Table) -> Set<Place> {
    table.in_storm() | table.strongholds_full_for(FREMEN) | groups::held_by_ally(table, FREMEN, false)
}

pub(crate) fn ride(table: &Table, ride: &Ride) -> Verdict {
    let (rule, limits) = (Rule::FremenWormRide, Rule::FremenWormRideLimits);
    let group = groups::gather(table, FREMEN, &ride.from, ride.forces, rule)?;
    let boarded = table.worms.rides.iter().position(|territory| *territory == group.territory);
    let boarded = boarded.ok_or_else(|| rule.refuses("there is no worm there to ride"))?;
    require!(group.forces().is_some(), rule, "a ride takes at least one force");
    let rested = group.parts.iter().all(|(place, forces)| groups::rested(table, FREMEN, *place).covers(*forces));
    require!(rested, rule => Rule::FremenWormRideAgain, "those forces have had their ride");
    let to = groups::place(ride.to, rule).map_err(|refusal| refusal.also(Rule::MovementEndSector))?;
    require!(to.territory() != group.territory, rule, "a ride goes to another territory");
    require!(!group.places().with(to).meets(table.in_storm()), limits => Rule::StormObstruction, "a ride neither starts nor ends in the storm");
    if table.is_full_for(FREMEN, to.territory()) {
        return Err(groups::full_stronghold(table, to.territory(), limits));
    }
    require!(!off_limits(table).contains(to), limits => Rule::AllianceNoEndingTogether, "your ally has forces there");
    accept(move |table| {
        table.worms.rides.remove(boarded);
        group.shift(table, FREMEN, Spot::Map(to));
        table.seats[FREMEN].turn.landed.push((to, group.forces()));
        table.apply(rule);
        table.apply_if(table.worms.ridden.contains(group.territory), Rule::FremenWormRideAgain);
        table.worms.ridden.insert(group.territory);
        groups::note_company(table, FREMEN, to.territory());
        next!(table, Moment::Entered(FREMEN, to.territory()));
    })
}

pub(crate) fn rides(table: &Table) -> Vec<Choice> {
    let from = |place: Place| {
        let riders = Range::Forces { pool: groups::rested(table, FREMEN, place), limit: u8::MAX };
        let ends = Place::ALL - off_limits(table) - place.territory().places();
        Action::Ride(Ride::new(Origin::One(place.into()), place.into())).over(riders)?.over(Range::To(ends))
    };
    riders(table).iter().filter_map(from).collect()
}
