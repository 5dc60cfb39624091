//! Jubba Cloak, which shelters CHOAM's forces from one move of the storm.

use super::CHOAM;
use super::types::{ChoamStep, Worthless};
use super::worthless::play;
use crate::phases::storm;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.storm_about_to_move.add(10, |table| next!(table, ChoamStep::JubbaCloak));
    hooks.amend.peril.add(20, |table, peril| {
        let notes = &table.choam.phase;
        if peril.disaster == Disaster::Storm
            && peril.victim == CHOAM
            && (notes.cloaked.places() | notes.cloaked_places).meets(peril.places)
        {
            table.apply(Rule::ChoamWorthlessJubbaCloak);
            peril.is_averted = true;
        }
    });
}

/// The places where the coming storm would kill CHOAM's forces.
pub(super) fn threatened(table: &Table) -> Set<Place> {
    (table.board.presence(CHOAM) & storm::path(table)).such_that(|place| storm::is_exposed(table, place))
}

pub(crate) const JUBBA_CLOAK: VerbRules<Territory> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|_, faction, _| {
            vec![(faction != CHOAM, Rule::ChoamWorthlessEffectInstead), (true, Rule::ChoamWorthlessJubbaCloak)]
        }),
        Why::Depending(
            |table, faction, _| table.why_not_held(faction, Card::JubbaCloak),
            "Jubba Cloak is played just before the storm would kill forces of yours",
        ),
    ),
    judge: |table, faction, &territory| cloak(table, faction, territory),
    options: Choices::All(|table, _| each(threatened(table).territories().iter().map(Action::JubbaCloak))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn cloak(table: &Table, faction: Faction, territory: Territory) -> Verdict {
    let deed = play(table, faction, Worthless::JubbaCloak(territory))?;
    let is_threatened = threatened(table).meets(territory.places());
    require!(is_threatened, Rule::ChoamWorthlessJubbaCloak, "the storm threatens no force of yours there");
    Ok(deed)
}

/// Covers the territory, or the largest group in it that the storm still threatens.
pub(super) fn shelter(table: &mut Table, territory: Territory) {
    let groups = (threatened(table) & territory.places()) - table.choam.phase.cloaked_places;
    let largest = table.board.largest_group(CHOAM, groups);
    match (groups.len() > 1).then(|| table.ruling()) {
        None | Some(JubbaCloakSectors::WholeTerritory) => table.choam.phase.cloaked.insert(territory),
        Some(JubbaCloakSectors::OneSector) => table.choam.phase.cloaked_places |= largest.into_iter().collect(),
    }
}
