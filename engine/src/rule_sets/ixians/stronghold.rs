//! The Hidden Mobile Stronghold as a territory: placing it, and who may come into it.
//!
//! It is a place of the map that points at another. The common rules then give it that one border and that place's
//! storm, and treat it as any other stronghold.

use super::IXIANS;
use super::types::IxiansStep;
use crate::phases::groups;
use crate::prelude::*;

pub(super) const STRONGHOLD: Territory = Territory::HiddenMobileStronghold;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.map.add(20, |_, map| map.strongholds.insert(STRONGHOLD));
    hooks.at.phase_ends.add(6, |table| {
        if (table.turn, table.phase) == (1, Phase::Storm) {
            next!(table, IxiansStep::PlaceStronghold);
        }
    });
    hooks.amend.shipment.add_in_every_game(40, admit_only_the_ixians);
    hooks.refuse.objection.add_in_every_game(60, require_way_in);
    hooks.amend.options.add(50, |table, _, verb, choices| {
        if verb == Verb::Ride && !choices.is_empty() && !admits_riders(table) {
            *choices = choices.drain(..).filter_map(not_ending_inside).collect();
        }
    });
    hooks.secrets.census.add_in_every_game(|table, _| {
        let is_in_the_game = table.is_seated(IXIANS);
        let is_placed = is_in_the_game && (table.turn, table.phase) > (1, Phase::Storm);
        let points_at_the_map = anchor(table).is_some_and(|at| is_in_the_game && can_point_at(at));
        ensure!(
            points_at_the_map || (anchor(table).is_none() && !is_placed),
            "mobile-stronghold",
            "it points at no place that it could"
        );
        let is_empty = table.present_in(STRONGHOLD.places()).is_empty();
        ensure!(is_in_the_game || is_empty, "mobile-stronghold", "forces are inside, and it is not in this game");
        Ok(())
    });
}

/// The place at which it points, once it has been placed.
pub(crate) fn anchor(table: &Table) -> Option<Place> {
    table.board.anchors.of(STRONGHOLD.places().first()?)
}

pub(super) fn point_at(table: &mut Table, at: Place) {
    STRONGHOLD.places().iter().for_each(|inside| table.board.anchors.point(inside, at));
}

pub(super) fn can_point_at(place: Place) -> bool {
    place.territory().terrain() != Terrain::Stronghold
}

/// The Ixian forces inside.
pub(super) fn crew(table: &Table) -> Forces {
    table.board.forces_in(IXIANS, STRONGHOLD.places())
}

pub(crate) const PLACE_STRONGHOLD: VerbRules<Location> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::MobileStrongholdPlace]),
        Why::Depending(
            |table, _, _| first_reason([(anchor(table).is_some(), "the Hidden Mobile Stronghold has been placed")]),
            "the Hidden Mobile Stronghold is placed once the first storm has moved",
        ),
    ),
    judge: |table, _, &at| place(table, at),
    options: Choices::All(|table, _| {
        let places = Place::ALL.such_that(can_point_at) - barred_by_the_storm(table);
        Vec::from_iter(Action::PlaceStronghold(Location::Territory(Territory::PolarSink)).with_range(Range::To(places)))
    }),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn barred_by_the_storm(table: &Table) -> Set<Place> {
    match table.ruling() {
        MobileStrongholdPlacedInStorm::Allowed => Set::EMPTY,
        MobileStrongholdPlacedInStorm::Barred => table.in_storm(),
    }
}

fn place(table: &Table, at: Location) -> Verdict {
    let rule = Rule::MobileStrongholdPlace;
    let at = groups::place(at, rule)?;
    require!(can_point_at(at), rule, "it cannot point at a stronghold");
    require!(
        !table.in_storm().contains(at) || !barred_by_the_storm(table).contains(at),
        rule,
        "that sector is in the storm"
    );
    accept(move |table| {
        table.close_prompt();
        point_at(table, at);
        table.apply(rule);
        table.note_immunity(Rule::IxiansKaramaImmune);
    })
}

fn admit_only_the_ixians(table: &Table, terms: &mut ShipmentTerms) {
    let rule = Rule::MobileStrongholdShip;
    if terms.to.is_none_or(|to| to.territory() != STRONGHOLD) {
        return;
    }
    if terms.shipper == IXIANS {
        return terms.rules.push(rule);
    }
    let refusal = match table.is_seated(IXIANS) {
        true => rule.refuses("only the Ixians ship into the Hidden Mobile Stronghold"),
        false => not_in_this_game(rule),
    };
    terms.forbidden = Some(terms.forbidden.iter().flat_map(Refusal::rules).fold(refusal, Refusal::also));
}

fn not_in_this_game(rule: Rule) -> Refusal {
    rule.refuses("the Hidden Mobile Stronghold is not in this game").also(Rule::PlayersAbsentFactions)
}

fn admits_riders(table: &Table) -> bool {
    match table.ruling() {
        MobileStrongholdWormRide::Allowed => true,
        MobileStrongholdWormRide::Barred => false,
    }
}

/// Forbids the ways in that need no route across the map, where those are not allowed.
fn require_way_in(table: &Table, _: Faction, action: &Action) -> Checked {
    match action {
        Action::Place(placed) if placed.iter().any(|(at, forces)| at.territory() == STRONGHOLD && forces.is_some()) => {
            let refusal = Rule::MobileStrongholdAdvisors.refuses("the Hidden Mobile Stronghold is not on the map");
            Err(refusal.also(Rule::MobileStrongholdPlace).also(Rule::BeneGesseritAdvisorsStart))
        }
        Action::Ride(ride) if ride.to.territory() == STRONGHOLD => {
            let rule = Rule::MobileStrongholdWormRide;
            if !table.is_seated(IXIANS) {
                return Err(not_in_this_game(rule));
            }
            require!(admits_riders(table), rule, "a ride cannot end inside the Hidden Mobile Stronghold");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn not_ending_inside(choice: Choice) -> Option<Choice> {
    let mut ranges = choice.ranges.into_iter().map(|range| match range {
        Range::To(places) => Range::To(places - STRONGHOLD.places()),
        other => other,
    });
    ranges.try_fold(Choice::from(choice.action), Choice::with_range)
}
