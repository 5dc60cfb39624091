//! Allies who end a Shipment and Movement turn in one territory.

use super::groups::{self, Group};
use crate::prelude::*;

/// Updates the faction's `guests`, the forces that it shipped into an ally's territory, after this group (with the
/// No-Field token from `token`, if any) has moved to `to`.
pub(super) fn follow_guests(table: &mut Table, faction: Faction, group: &Group, token: Option<Place>, to: Place) {
    for (place, guests) in std::mem::take(&mut table.seats[faction].turn.guests) {
        let as_advisors = table.board.are_advisors(faction, to.territory());
        let still_with_ally = groups::held_by_ally(table, faction, as_advisors).contains(to);
        let gone = guests.at_most(group.parts.iter().filter(|(at, _)| *at == place).map(|(_, forces)| *forces).sum());
        let (some_stay, some_go) = match guests.is_some() {
            true => (gone != guests, gone.is_some()),
            false => (token != Some(place), token == Some(place)),
        };
        let noted = &mut table.seats[faction].turn.guests;
        noted.extend(some_stay.then_some((place, guests - gone)));
        noted.extend((some_go && still_with_ally).then_some((to, gone)));
    }
}

/// As a faction's turn ends, sends to the tanks the forces that it may not leave in a territory with its ally.
pub(super) fn enforce(table: &mut Table, faction: Faction) {
    let allies = table.allies(faction);
    let guests = std::mem::take(&mut table.seats[faction].turn.guests);
    let with_allies = allies.iter().map(|ally| table.board.presence(ally)).collect::<Set<Place>>().whole_territories();
    for territory in (table.board.presence(faction) & with_allies).territories().without(Territory::PolarSink) {
        notify::company_kept(table, faction, territory);
        let as_advisors = table.board.are_advisors(faction, territory);
        if groups::held_by_ally(table, faction, as_advisors).meets(territory.places()) {
            part(table, faction, territory, guests.iter().copied().find(|(place, _)| place.territory() == territory));
        }
    }
}

fn loses_only_newcomers(table: &Table) -> bool {
    match table.ruling() {
        AlliedEntryWithoutExit::LoseNewcomers => true,
        AlliedEntryWithoutExit::LoseAllShared => false,
    }
}

fn part(table: &mut Table, faction: Faction, territory: Territory, guests: Option<(Place, Forces)>) {
    let hosts = table.allies(faction) & table.present_in(territory.places());
    let is_later = hosts.iter().any(|host| table.has_finished(host));
    let just_allied = table.seats[faction].allied_on_turn == table.turn;
    let (must_go, rule) = match table.ruling() {
        AllySeparation::LaterMover => (is_later && !just_allied, Rule::AllianceSeparationBasic),
        AllySeparation::LaterMoverAtOnce => (is_later, Rule::AllianceSeparationBasic),
        AllySeparation::EachMover => (true, Rule::AllianceSeparationAdvanced),
    };
    table.apply(rule);
    table.assume(Question::AllySeparation);
    notify::allies_parting(table, faction, territory);
    if let Some((place, forces)) = guests {
        table.apply(Rule::AllianceShipThrough);
        table.assume(Question::AlliedEntryWithoutExit);
        let token_came = !forces.is_some();
        if !must_go && loses_only_newcomers(table) {
            let before = table.board.forces[faction][place];
            let hidden = token_came && table.expose(faction, Set::of(place));
            let forces = if hidden { table.board.forces[faction][place] - before } else { forces };
            return table.shift(faction, forces, Spot::Map(place), Spot::Tanks);
        }
    }
    if must_go || guests.is_some() {
        table.destroy(faction, territory.places());
    }
}
