//! When advisors are alone in a territory, and so become fighters unasked.

use super::SISTERS;
use super::advisors::{forced_flips_can_be_cancelled, has_company};
use super::types::AdvisorsStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.forces_stirred.add(10, flip_lone_advisors);
    // Advisors who were left alone too late in the last turn become fighters as this one begins.
    hooks.at.phase_opens.add(22, |table| {
        let unheld = table.board.advisors - table.bene_gesserit.held;
        if table.phase == Phase::Storm && unheld.iter().any(|territory| !has_company(table, territory)) {
            flip_lone_advisors(table, Cause::Other);
        }
    });
    // The storm may have come between advisors and their company, or have left a held group with company again.
    hooks.at.storm_has_moved.add(15, |table| {
        let is_rejoined = table.bene_gesserit.held.iter().any(|territory| has_company(table, territory));
        if is_rejoined || !cut_off_advisors(table).is_empty() {
            flip_lone_advisors(table, Cause::Other);
        }
    });
}

/// Whether other factions are in the territory of these places, and the storm parts every one of them from all of those.
pub(super) fn are_cut_off(table: &Table, places: Set<Place>) -> bool {
    let (storm, territory) = (table.in_storm(), places.whole_territories());
    let has_others = |places| !table.present_in(places).without(SISTERS).is_empty();
    let side = |place| if storm.contains(place) { Set::of(place) } else { table.map().reach(place, 0, storm) };
    !table.phase.is_setup()
        && territory.meets(storm)
        && has_others(territory)
        && !places.iter().map(side).any(has_others)
}

fn cut_off_advisors(table: &Table) -> Set<Territory> {
    table.board.advisors.such_that(|territory| are_cut_off(table, table.board.presence(SISTERS) & territory.places()))
}

pub(super) fn the_storm_leaves_advisors_alone(table: &Table) -> bool {
    match table.ruling() {
        AdvisorsCutOffByStorm::NotAlone => false,
        AdvisorsCutOffByStorm::Alone => true,
    }
}

/// The territories whose advisors are alone. It records what decided that for any whom the storm has cut off.
fn lone_advisors(table: &mut Table) -> Set<Territory> {
    let deserted = table.board.advisors.such_that(|territory| !has_company(table, territory));
    let cut_off = cut_off_advisors(table);
    if !cut_off.is_empty() && the_storm_leaves_advisors_alone(table) {
        table.assume(Question::AdvisorsCutOffByStorm);
        return deserted | cut_off;
    }
    table.apply_if(!cut_off.is_empty(), Rule::BeneGesseritAdvisorsAloneAcrossStorm);
    deserted
}

fn must_wait_for_the_next_turn(table: &Table) -> bool {
    table.phase >= Phase::Battle
        && match table.ruling() {
            AdvisorsAloneTiming::Immediately => false,
            AdvisorsAloneTiming::BeforeBattleOnly => true,
        }
}

/// Whether what left advisors alone is something after which a Karama may hold them.
fn allows_a_hold(table: &Table, cause: Cause) -> bool {
    cause == Cause::Move
        || match table.ruling() {
            LoneAdvisorsOtherCauses::AnyCause => true,
            LoneAdvisorsOtherCauses::MovesOnly => false,
        }
}

/// Starts the change to fighters of each group of advisors that has just been left alone in its territory. A group that
/// a Karama has kept as advisors is released when another faction joins it.
fn flip_lone_advisors(table: &mut Table, cause: Cause) {
    table.board.advisors = table.board.advisors.such_that(|territory| table.board.is_in(SISTERS, territory));
    let alone = lone_advisors(table);
    table.apply_if(!(table.bene_gesserit.held - alone).is_empty(), Rule::BeneGesseritAdvisorsHeldEnds);
    table.apply_if(table.bene_gesserit.held.meets(alone), Rule::BeneGesseritAdvisorsHeldLasts);
    let notes = &mut table.bene_gesserit;
    (notes.held, notes.flipping) = (notes.held & alone, notes.flipping & alone);
    let newly_alone = alone - notes.held - notes.flipping;
    if !newly_alone.is_empty() && must_wait_for_the_next_turn(table) {
        return table.assume(Question::AdvisorsAloneTiming);
    }
    table.bene_gesserit.flipping |= newly_alone;
    let several = table.bene_gesserit.flipping.len() > 1;
    for territory in Vec::from_iter(newly_alone).into_iter().rev() {
        let change = AdvisorsStep::Alone(territory, cause);
        if table.phase.is_setup() {
            table.apply(Rule::BeneGesseritAdvisorsAloneAtSetup);
            next!(table, change);
        } else if !forced_flips_can_be_cancelled(table) {
            table.assume(Question::CancelMandatoryFlip);
            next!(table, change);
        } else if !allows_a_hold(table, cause) {
            table.assume(Question::LoneAdvisorsOtherCauses);
            next!(table, change);
        } else {
            table.apply_if(cause == Cause::Move, Rule::BeneGesseritAdvisorsAloneCancellable);
            table.apply_if(several, Rule::BeneGesseritAdvisorsAloneSeveralGroups);
            table.declare(Ability::AdvisorFlip, SISTERS, change);
        }
    }
}
