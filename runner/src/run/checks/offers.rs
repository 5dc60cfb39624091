//! The options match the rules: an accepted action was on offer, and what was on offer with it would be accepted.

use dune_engine::{
    Action, Choice, DeckEnd, Faction, Forces, Location, Origin, Range, SpecialKarama, Verb, View, Voyage,
    forms::ArgumentValue,
};

use super::{
    game_under_test::GameUnderTest,
    violation::{Check, Violation},
};
use crate::input::text::joined;

/// `choices` are those that the faction had for the action's verb.
pub fn offers(
    before: &impl GameUnderTest,
    faction: Faction,
    action: &Action,
    choices: &[Choice],
) -> Result<(), Violation> {
    let verb = action.verb();
    let violation = |detail: String| Err(Violation::new(Check::Options, format!("options.{verb}"), detail));

    if !choices.iter().any(|choice| covers(choice, action) || !verb.declared().offers_every_action) {
        return violation(format!("this was accepted from {faction}, but was not on offer"));
    }
    for choice in choices.iter().filter(|choice| !choice.ranges.is_empty()) {
        let most = choice.pick(|count| count - 1);
        if !covers(choice, &choice.action) || !choice.ranges.iter().all(|range| tops(range, &most)) {
            return violation(format!(
                "{faction} was offered ranges that do not run up to {}",
                serde_json::json!(most)
            ));
        }
        if let Err(refusal) = before.game().check(faction, &most) {
            return violation(format!(
                "{faction} was offered {}, which is refused: {refusal}",
                serde_json::json!(most)
            ));
        }
    }
    Ok(())
}

/// A faction's view lists the verbs of its options.
pub fn listed(view: &View, faction: Faction, options: &[Choice]) -> Result<(), Violation> {
    let offered: Vec<Verb> = options.chunk_by(|a, b| a.verb() == b.verb()).map(|same| same[0].verb()).collect();
    if view.factions.get(&faction).and_then(|own| own.may.seen()) == Some(&offered) {
        return Ok(());
    }
    let detail = format!("it does not list the verbs on offer: [{}]", joined(offered, ", "));
    Err(Violation::new(Check::Options, format!("factions.{faction}.may"), detail))
}

fn covers(choice: &Choice, action: &Action) -> bool {
    if choice.ranges.is_empty() {
        return choice.action == *action || is_another_way_to(&choice.action, action);
    }
    agree(&choice.action, action) && choice.ranges.iter().all(|range| admits(range, action))
}

/// Whether an action is one of those for which a single option stands.
fn is_another_way_to(offered: &Action, action: &Action) -> bool {
    match (offered, action) {
        // A battle is offered by its territory, and may be named by a sector.
        (_, Action::FightAt(fight)) => {
            *offered == Action::Fight { territory: fight.location.territory(), against: fight.against }
        }
        (Action::PutBack(a), Action::PutBack(b)) => {
            (a.card, a.end.unwrap_or(DeckEnd::Top)) == (b.card, b.end.unwrap_or(DeckEnd::Top))
        }
        (Action::PlaceStronghold(a), Action::PlaceStronghold(b)) => a.places() == b.places(),
        // One route is offered to each place.
        (Action::MoveStronghold(Voyage { route: a, .. }), Action::MoveStronghold(Voyage { route: b, .. }))
        | (
            Action::SpecialKarama(SpecialKarama::Route { route: a, .. }),
            Action::SpecialKarama(SpecialKarama::Route { route: b, .. }),
        ) => a.last().map(|end| end.places()) == b.last().map(|end| end.places()),
        _ => false,
    }
}

/// Whether two actions agree in the arguments that no range covers: the cards of a plan, and the No-Field token.
fn agree(offered: &Action, action: &Action) -> bool {
    match (offered, action) {
        (Action::Plan(a), Action::Plan(b)) => {
            (a.weapon, a.defense, a.kwisatz_haderach) == (b.weapon, b.defense, b.kwisatz_haderach)
        }
        (Action::Ship(a), Action::Ship(b)) => a.no_field == b.no_field,
        // Forces may move to where their token already lies and name it too. Options list that without the token.
        (Action::Move(a), Action::Move(b)) => a.no_field == b.no_field || (b.no_field && b.forces.total() > 0),
        _ => true,
    }
}

/// Whether the argument that a range is for lies within it.
fn admits(range: &Range, action: &Action) -> bool {
    match (range, action) {
        (Range::Number { least, most }, _) => number(action).is_none_or(|number| (*least..=*most).contains(&number)),
        (Range::Forces { pool, limit }, _) => {
            forces(action).is_none_or(|forces| forces.total() <= pool.total().min(*limit) && forces.elite <= pool.elite)
        }
        (Range::To(places), _) => place(action).is_none_or(|to| to.places().iter().any(|to| places.contains(to))),
        (Range::Leader(leaders), Action::Plan(plan)) => plan.leader.is_some_and(|leader| leaders.contains(&leader)),
        (Range::Support(dials), Action::Plan(plan)) => dials.contains(&(plan.dial, plan.spice)),
        _ => true,
    }
}

/// Whether that argument is the greatest in the range.
fn tops(range: &Range, action: &Action) -> bool {
    match range {
        Range::Number { most, .. } => number(action) == Some(*most),
        Range::Forces { pool, limit } => forces(action).is_none_or(|it| it.total() == pool.total().min(*limit)),
        _ => admits(range, action),
    }
}

/// A range runs over the first argument of its type, which this finds.
fn first<T>(action: &Action, of_the_type: fn(ArgumentValue) -> Option<T>) -> Option<T> {
    action.argument_values().into_iter().find_map(of_the_type)
}

fn number(action: &Action) -> Option<u16> {
    first(action, |value| if let ArgumentValue::Number(number) = value { Some(number) } else { None })
}

/// The forces that an action names. Options offer groups from one sector each, so a group that starts in several
/// sectors gives `None` and is not compared with them.
fn forces(action: &Action) -> Option<Forces> {
    let from = first(action, |value| if let ArgumentValue::From(origin) = value { Some(origin) } else { None });
    let is_one_sector = |from: Origin| matches!(from, Origin::One(location) if location.places().len() == 1);
    let forces = first(action, |value| if let ArgumentValue::Forces(forces) = value { Some(forces) } else { None });
    forces.filter(|_| from.is_none_or(is_one_sector))
}

fn place(action: &Action) -> Option<Location> {
    first(action, |value| if let ArgumentValue::Place(place) = value { Some(place) } else { None })
}
