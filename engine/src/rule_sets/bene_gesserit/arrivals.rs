//! Whether a group that is shipped or moved arrives as advisors or as fighters.

use super::SISTERS;
use super::advisors::{forced_flips_can_be_cancelled, has_company, note_polar_sink, require_room_to_fight};
use super::types::AdvisorsStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.arrival.add_in_every_game(10, |table, faction, journey, terms| {
        if faction == SISTERS {
            *terms = arrival(table, *journey);
        } else if journey.stance == Some(Stance::Advisors) {
            *terms = Err(Rule::BeneGesseritAdvisorsOneKind.refuses("you have no advisors"));
        }
    });
    hooks.on.arriving.add(10, |table, faction, journey, to| {
        if faction == SISTERS {
            arrive(table, journey, to);
        }
    });
    hooks.on.action_withdrawn.add(10, |table, _, ability, action| {
        if ability == Ability::AdvisorFlip {
            turn_back(table, action);
        }
    });
}

/// Notes that a Karama has kept a group from joining forces of the other kind, so that it cannot try again.
fn turn_back(table: &mut Table, action: &Action) {
    let (from, to) = match action {
        Action::Ship(Ship { from, to: Destination::Map(to), .. }) => (from.as_ref(), to),
        Action::Move(Move { from, to, .. }) => (Some(from), to),
        _ => return,
    };
    table.bene_gesserit.turned_back.push((from.map_or(Set::EMPTY, Origin::places), to.territory()));
    table.apply(Rule::BeneGesseritAdvisorsMatchingCancelled);
    table.assume(Question::CancelMandatoryFlip);
}

/// How many of the forces that leave a place must be advisors that accompanied a shipment this turn. As many of those
/// as possible are taken to stay behind.
fn fresh_among(table: &Table, (place, forces): (Place, Forces)) -> usize {
    let fresh = table.bene_gesserit.fresh.iter().filter(|at| **at == place).count();
    fresh.saturating_sub((table.board.forces[SISTERS][place] - forces).total().into())
}

/// Whether a Karama has stopped this group, or a part of it, going there.
fn was_turned_back(table: &Table, journey: Journey) -> bool {
    let starts: Set<Place> = journey.parts.iter().map(|(place, _)| *place).collect();
    let stopped = &table.bene_gesserit.turned_back;
    stopped.iter().any(|(from, to)| *to == journey.to && (*from == starts || from.meets(starts)))
}

/// The stance of a group as it sets out, and that of any Bene Gesserit forces already at its destination.
fn stances(table: &Table, journey: Journey) -> (Stance, Option<Stance>) {
    let stance = |territory| if table.board.advisors.contains(territory) { Stance::Advisors } else { Stance::Fighters };
    (journey.from.map_or(Stance::Fighters, stance), table.board.is_in(SISTERS, journey.to).then(|| stance(journey.to)))
}

fn arrival(table: &Table, journey: Journey) -> Checked<Arrival> {
    let (was, there) = stances(table, journey);
    let fresh = journey.parts.iter().any(|part| fresh_among(table, *part) > 0);
    let asks_peace = journey.stance == Some(Stance::Advisors);
    require!(table.is_advanced() || !asks_peace, Rule::GameMode, "the Basic game has no advisors");
    if journey.to == Territory::PolarSink {
        require!(!asks_peace, Rule::BeneGesseritAdvisorsPolarSink, "forces in the Polar Sink are fighters");
        return Ok(Arrival::default());
    }
    if let Some(there) = there {
        let agrees = journey.stance.is_none_or(|stance| stance == there);
        require!(agrees, Rule::BeneGesseritAdvisorsMatching => Rule::BeneGesseritAdvisorsOneKind, "your forces there are {there}");
        require!(
            !fresh || there == Stance::Advisors,
            Rule::BeneGesseritAdvisorsFresh,
            "an advisor of that group came this turn"
        );
        let needs = (was != there && forced_flips_can_be_cancelled(table)).then_some(Ability::AdvisorFlip);
        require!(
            needs.is_none() || !was_turned_back(table, journey),
            Rule::BeneGesseritAdvisorsMatchingCancelled,
            "a Karama has stopped that group going there"
        );
        needs.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
        return Ok(Arrival { as_advisors: there == Stance::Advisors, needs });
    }
    if was == Stance::Fighters {
        require!(!asks_peace, Rule::BeneGesseritAdvisorsMoveToOccupied, "fighters who move stay fighters");
        return Ok(Arrival::default());
    }
    let chooses_to_fight = journey.stance == Some(Stance::Fighters) && has_company(table, journey.to);
    if chooses_to_fight {
        require!(!fresh, Rule::BeneGesseritAdvisorsFresh, "an advisor of that group came this turn");
        require_room_to_fight(table, journey.to, Rule::BeneGesseritAdvisorsMoveToOccupied)?;
    }
    Ok(Arrival { as_advisors: !chooses_to_fight, needs: None })
}

/// Keeps track of where the advisors that came this turn are. In the Polar Sink they stop being advisors.
fn carry_fresh(table: &mut Table, journey: Journey, to: Place) {
    let leaving: Vec<_> = journey.parts.iter().map(|part| (part.0, fresh_among(table, *part))).collect();
    let fresh = &mut table.bene_gesserit.fresh;
    for (from, count) in leaving {
        fresh.iter_mut().filter(|at| **at == from).take(count).for_each(|at| *at = to);
    }
    fresh.retain(|at| at.territory() != Territory::PolarSink);
}

fn arrive(table: &mut Table, journey: Journey, place: Place) {
    carry_fresh(table, journey, place);
    if !table.is_advanced() || journey.from == Some(journey.to) {
        return;
    }
    let ((was, there), to) = (stances(table, journey), journey.to);
    let lands_as = if to == Territory::PolarSink { Stance::Fighters } else { there.unwrap_or(was) };
    let held = table.bene_gesserit.held;
    table.board.advisors.set(to, lands_as == Stance::Advisors);
    table.apply_if(journey.from.is_none(), Rule::BeneGesseritAdvisorsOwnShipment);
    table.apply_if(journey.from.is_some_and(|from| held.contains(from)), Rule::BeneGesseritAdvisorsHeldMoving);
    table.apply_if(held.contains(to), Rule::BeneGesseritAdvisorsHeldJoining);
    if to == Territory::PolarSink {
        note_polar_sink(table, was == Stance::Advisors);
    } else if there.is_some() {
        table.apply_if(was != lands_as, Rule::BeneGesseritAdvisorsOneKind);
        table.apply_if(was != lands_as && journey.from.is_some(), Rule::BeneGesseritAdvisorsMatching);
        table.assume_if(was != lands_as && !forced_flips_can_be_cancelled(table), Question::CancelMandatoryFlip);
    } else if has_company(table, to) && journey.from.is_some() {
        table.apply(Rule::BeneGesseritAdvisorsMoveToOccupied);
        if was == Stance::Advisors && journey.stance == Some(Stance::Fighters) {
            table.declare(Ability::AdvisorFlip, SISTERS, AdvisorsStep::TakeUpArms(to));
        }
    }
}
