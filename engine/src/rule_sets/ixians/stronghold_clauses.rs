//! Records the clauses of the Hidden Mobile Stronghold wherever its being a territory of its own decided something. The
//! common rules simply follow the map that they find.

use super::stronghold::{STRONGHOLD, anchor};
use crate::phases::storm;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.storm_about_to_move.add(20, |table| {
        if shelters_from(table, storm::path(table)) {
            note_shelter(table);
        }
        let is_yet_to_be_placed = anchor(table).is_none() && table.turn == 1;
        table.apply_if(is_yet_to_be_placed, Rule::MobileStrongholdPlace);
    });
    hooks.on.worm_surfaced.add(10, |table, territory| {
        if shelters_from(table, territory.places()) {
            note_shelter(table);
        }
    });
    hooks.on.battle_resolved.add(50, |table| {
        let Some(battle) = table.battle.filter(|it| it.notes.winner.is_none() && it.notes.traitors.is_empty()) else {
            return;
        };
        let bears = battle.territory == STRONGHOLD || shelters_from(table, battle.territory.places());
        table.apply_if(bears, Rule::MobileStrongholdExplosions);
    });
    hooks.on.acting.add(60, note_action);

    hooks.on.arriving.add(20, |table, _, journey, _| {
        let (enters, leaves) = (journey.to == STRONGHOLD, journey.from == Some(STRONGHOLD));
        if enters || leaves {
            table.apply(if journey.is_shipment { Rule::MobileStrongholdShip } else { Rule::MobileStrongholdEnter });
            table.apply(Rule::MobileStrongholdTerritory);
        }
        if enters && journey.is_shipment {
            table.note_immunity(Rule::IxiansKaramaImmune);
        }
    });
    hooks.on.company_kept.add(20, |table, faction, territory| {
        let is_beside = anchor(table).is_some_and(|at| at.territory() == territory);
        table.apply_if(is_beside && !inside(table).without(faction).is_empty(), Rule::MobileStrongholdTerritory);
    });
    hooks.at.landed.add(20, |table, _, place| {
        let bears = place.territory() == STRONGHOLD && table.is_seated(Faction::BeneGesserit);
        table.apply_if(bears, Rule::MobileStrongholdAdvisors);
    });
    hooks.at.phase_opens.add(78, note_what_the_phase_passes_over);
    hooks.on.battle_chosen.add(30, |table| {
        table.apply_if(table.battle.is_some_and(|it| it.territory == STRONGHOLD), Rule::MobileStrongholdTerritory);
    });
    hooks.amend.strongholds_held.add(10, |table, side, _| {
        table.apply_if(table.occupants(STRONGHOLD).meets(side), Rule::MobileStrongholdStronghold);
    });

    hooks.refuse.clauses.add(50, add_clauses);
    hooks.refuse.ill_timed.add(60, |table, _, action, rules| {
        if matches!(action, Action::Fight { .. } | Action::FightAt(_)) {
            rules.extend(clauses_of_a_journey(table, action));
        }
    });
    hooks.secrets.view_rules.add(|_, rules| {
        rules.add(
            &["mobile-stronghold", "board.hidden-mobile-stronghold"]
                .map(|path| (true, path, Rule::MobileStrongholdTerritory)),
        );
    });
}

fn inside(table: &Table) -> Set<Faction> {
    table.present_in(STRONGHOLD.places())
}

/// Whether it points at one of these places, with forces inside.
fn shelters_from(table: &Table, places: Set<Place>) -> bool {
    anchor(table).is_some_and(|at| places.contains(at)) && !inside(table).is_empty()
}

fn is_in_the_storm(table: &Table) -> bool {
    table.in_storm().meets(STRONGHOLD.places())
}

fn note_shelter(table: &mut Table) {
    table.apply(Rule::MobileStrongholdShelter);
    table.note_immunity(Rule::IxiansKaramaImmune);
}

fn note_action(table: &mut Table, faction: Faction, action: &Action) {
    match action {
        Action::FamilyAtomics if shelters_from(table, Territory::ShieldWall.places()) => {
            table.apply(Rule::MobileStrongholdExplosions);
            table.apply_if(table.board.occupies(faction, STRONGHOLD), Rule::MobileStrongholdAtomicsCondition);
        }
        Action::Ride(ride) if ride.to.territory() == STRONGHOLD => table.apply(Rule::MobileStrongholdWormRide),
        _ => {}
    }
}

/// Records why those inside fight no battle or collect no spice in the phase that opens.
fn note_what_the_phase_passes_over(table: &mut Table) {
    let Some(at) = anchor(table).filter(|_| !inside(table).is_empty()) else { return };
    match table.phase {
        Phase::Battle => {
            let has_neighbours =
                (inside(table) | table.present_in(at.territory().places())).len() > inside(table).len();
            table.apply_if(has_neighbours, Rule::MobileStrongholdTerritory);
            table.apply_if(inside(table).len() > 1 && is_in_the_storm(table), Rule::MobileStrongholdUnderStorm);
        }
        Phase::Collection => {
            table.apply_if(table.board.spice[at].is_some(), Rule::MobileStrongholdCollectOnlyMoving);
            table.apply(Rule::MobileStrongholdStronghold);
        }
        _ => {}
    }
}

/// The clauses that bear on an action which names the stronghold, or a battle just outside it.
fn clauses_of_a_journey(table: &Table, action: &Action) -> Vec<Rule> {
    let named: Set<Place> = match action {
        Action::Ship(Ship { from, to, .. }) => {
            let to = if let Destination::Map(to) = to { to.places() } else { Set::EMPTY };
            from.iter().map(Origin::places).fold(to, |all, places| all | places)
        }
        Action::Move(Move { from, to, .. }) => from.places() | to.places(),
        Action::Ride(ride) => ride.from.places() | ride.to.places(),
        Action::Accompany(to) => to.places(),
        Action::Fight { territory, .. } => territory.places() | table.board.anchors.pointing_at(territory.places()),
        Action::FightAt(fight) => fight.location.places(),
        _ => Set::EMPTY,
    };
    let bearing = [
        (is_in_the_storm(table), Rule::MobileStrongholdUnderStorm),
        (matches!(action, Action::Move(_)), Rule::MobileStrongholdEnter),
        (matches!(action, Action::Ride(_)), Rule::MobileStrongholdWormRide),
        (matches!(action, Action::Accompany(_)), Rule::MobileStrongholdAdvisors),
        (true, Rule::MobileStrongholdTerritory),
    ];
    bearing.into_iter().filter(|(bears, _)| *bears && named.meets(STRONGHOLD.places())).map(|(_, rule)| rule).collect()
}

fn add_clauses(table: &Table, faction: Faction, action: &Action, refusal: Refusal) -> Refusal {
    let is_inside = table.board.is_in(faction, STRONGHOLD);
    if *action == Action::FamilyAtomics {
        return refusal.also_if(is_inside, Rule::MobileStrongholdAtomicsCondition);
    }
    let clauses = clauses_of_a_journey(table, action);
    let is_full = !clauses.is_empty() && table.is_full_for(faction, STRONGHOLD);
    let has_no_ornithopters = is_inside && refusal.names(Rule::MovementOrnithopters);
    clauses
        .into_iter()
        .fold(refusal, Refusal::also)
        .also_if(is_full || has_no_ornithopters, Rule::MobileStrongholdStronghold)
}
