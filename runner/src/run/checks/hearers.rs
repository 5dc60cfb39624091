//! Each event has the right audience: those whom it concerns hear it, and it tells nobody more than a view does.
//!
//! `secrecy` makes the other half of this check, which compares the events of a game with those of its twins.

use dune_engine::{Action, Audience, Choice, Draw, Event, Faction, Happening, Known, Purse, View, Viewer};

use super::{
    game_under_test::{GameUnderTest, act},
    violation::{Check, Violation},
    way_ahead::WayAhead,
};

/// What a viewer learns from these events.
pub fn heard(events: &[Event], viewer: Viewer) -> impl Iterator<Item = Happening> {
    // Whether the deal named an outcome is a fact about the scenario, and no secret of the game.
    events.iter().filter(move |event| event.audience.includes(viewer)).map(|event| match event.what {
        Happening::Drew { draw, .. } => Happening::Drew { draw, named: false },
        Happening::Foresaw { draw, .. } => Happening::Foresaw { draw, named: false },
        what => what,
    })
}

/// The first thing that the viewer learns from `ours` more often than from `theirs`. The order of events is ignored,
/// since blind picks of the same cards may come in any.
pub fn heard_only_in(ours: &[Event], theirs: &[Event], viewer: Viewer) -> Option<Happening> {
    let times = |events, what| heard(events, viewer).filter(|heard| *heard == what).count();
    heard(ours, viewer).find(|&what| times(ours, what) > times(theirs, what))
}

/// Whether this is a card or leader that lay face up for all to see, though a view may not show it afterwards.
pub fn is_face_up(what: &Happening) -> bool {
    matches!(
        what,
        Happening::Discarded { .. } | Happening::Killed { .. } | Happening::Drew { draw: Draw::Spice(_), .. }
    )
}

fn violation(viewer: Viewer, detail: String) -> Violation {
    Violation { viewer: Some(viewer), ..Violation::new(Check::Hearers, "events", detail) }
}

/// Every faction hears of what it did, was dealt, discarded, paid and was paid, and only seated factions hear anything.
pub fn parties<G: GameUnderTest>(way: &WayAhead<G>) -> Result<(), Violation> {
    let seated = way.before.game().factions();
    for Event { what, audience, .. } in way.legs.iter().flat_map(|leg| &leg.events) {
        let Audience::Only(hearers) = *audience else { continue };
        if let Some(party) = parties_to(*what).into_iter().flatten().find(|party| !hearers.contains(*party)) {
            return Err(violation(party.into(), format!("it is a party to {what:?}, and does not hear of it")));
        }
        if let Some(absent) = (hearers - seated).iter().next() {
            return Err(violation(absent.into(), format!("it is not seated, and hears of {what:?}")));
        }
    }
    Ok(())
}

fn parties_to(what: Happening) -> [Option<Faction>; 2] {
    let owner = |purse| if let Purse::Of(owner) | Purse::InFrontOf(owner) = purse { Some(owner) } else { None };
    match what {
        Happening::Acted { faction, .. }
        | Happening::Discarded { faction, .. }
        | Happening::PutBack { faction, .. }
        | Happening::PriceAccepted { faction, .. }
        | Happening::Drew { draw: Draw::Hand(faction, _) | Draw::Traitor(faction, _), .. } => [Some(faction), None],
        Happening::Drew { draw: Draw::FaceDancer(_), .. } => [Some(Faction::Tleilaxu), None],
        Happening::Paid(payment) => [owner(payment.payer), owner(payment.payee)],
        _ => [None, None],
    }
}

/// Whoever hears an action may know its arguments. So if other arguments would have changed the actor's view, they must
/// also have changed what each hearer sees or hears. `choices` are those that the actor had for the action's verb.
pub fn arguments<G: GameUnderTest>(way: &WayAhead<G>, after: &G, choices: &[Choice]) -> Result<(), Violation> {
    let (Some((actor, action)), Some(leg)) = (way.accepted, way.legs.first()) else { return Ok(()) };
    let acted = leg.events.iter().find(|event| matches!(event.what, Happening::Acted { .. }));
    let hearers: Vec<Viewer> = match acted.map(|event| event.audience) {
        // What the public can tell, every faction can.
        Some(Audience::Public) => vec![Viewer::Public],
        Some(Audience::Only(hearers)) => hearers.iter().filter(|hearer| *hearer != actor).map(Viewer::from).collect(),
        None => return Err(violation(actor.into(), "no event reports its action".into())),
    };
    let Some(other) = another(action, choices).filter(|_| !hearers.is_empty()) else { return Ok(()) };
    let mut otherwise = way.before.clone();
    otherwise.take_events();
    if act(&mut otherwise, actor, &other).is_err() {
        return Ok(());
    }
    let events = otherwise.take_events();
    let cannot_tell = |&viewer: &Viewer| {
        heard(&leg.events, viewer).eq(heard(&events, viewer)) && after.view(viewer) == otherwise.view(viewer)
    };
    match hearers.into_iter().find(cannot_tell) {
        Some(viewer) if choices_seen_by(actor, after) != choices_seen_by(actor, &otherwise) => {
            let verb = action.verb();
            Err(violation(viewer, format!("it hears the arguments of {actor}'s `{verb}`, which its view hides")))
        }
        _ => Ok(()),
    }
}

/// An action on offer other than this one.
fn another(action: &Action, choices: &[Choice]) -> Option<Action> {
    let mut offered = choices.iter().flat_map(|choice| [choice.action.clone(), choice.pick(|count| count - 1)]);
    offered.find(|offered| offered != action)
}

/// A faction's view without its spice, leaders and verbs. Those can be secret even when an open action has changed them.
fn choices_seen_by(faction: Faction, game: &impl GameUnderTest) -> View {
    let mut view = game.view(faction.into());
    if let Some(own) = view.factions.get_mut(&faction) {
        (own.spice, own.may) = (Known::Hidden, Known::Hidden);
        (own.leaders, own.dead_leaders, own.face_down_leaders) = (Known::Hidden, Known::Hidden, Known::Hidden);
    }
    view
}
