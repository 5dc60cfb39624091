//! The policy that tries to win: it arms itself, goes for strongholds and spice, and fights with all it has.

use dune_engine::{Action, Choice, Commander, Destination, Faction, Kind, Origin, Place, PromptName, Range, Set};
use dune_engine::{Terrain, Verb, View};

use super::{dice::Dice, seat::BotSeat};
use crate::run::checks::GameUnderTest;

/// How many randomly picked actions the bot compares before it takes the best.
const LOOKS: usize = 6;

/// The fighter's answer to the prompt. `None` stands for `done`, `pass`, or a window left unused.
pub fn answer(seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
    match seat.prompt.name {
        PromptName::Bid => bid(seat, 3, dice),
        // An offer of alliance may never be returned, so the bot must sometimes give up for the Nexus to end.
        PromptName::Nexus if dice.one_in(4) => None,
        PromptName::Nexus => dice.pick(&seat.answers(Verb::Ally)),
        PromptName::Shipment => advance(seat, &[Verb::Ship, Verb::Move], dice),
        PromptName::Ride => advance(seat, &[Verb::Ride], dice),
        PromptName::Plan => best(&seat.answers(Verb::Plan), dice, might),
        PromptName::FaceDance => best(&seat.answers(Verb::FaceDance), dice, forces_brought),
        PromptName::MoveStronghold => voyage(seat, dice),
        PromptName::Cancel(_) if !dice.one_in(16) => None,
        PromptName::Intrusion | PromptName::Discard | PromptName::BlackMarket | PromptName::PhaseEnd => None,
        name => name.verbs().iter().find_map(|verb| dice.pick(&seat.answers(*verb))),
    }
}

/// The lowest bid on offer, unless it is above a limit picked at random from 1 to `worth`.
pub fn bid(seat: &BotSeat<impl GameUnderTest>, worth: usize, dice: &mut Dice) -> Option<Action> {
    let limit = 1 + dice.below(worth);
    let mut lowest = seat.answers(Verb::Bid).into_iter().map(|choice| choice.action);
    lowest.find(|action| matches!(action, Action::Bid(bid) if !bid.karama && usize::from(bid.spice.0) <= limit))
}

fn best(choices: &[Choice], dice: &mut Dice, worth: impl Fn(&Action) -> i32) -> Option<Action> {
    (0..LOOKS).filter_map(|_| dice.pick(choices)).max_by_key(&worth).filter(|action| worth(action) >= 0)
}

/// A rough score for a battle plan, from its dial, leader and cards. Any other action scores 0.
fn might(action: &Action) -> i32 {
    let Action::Plan(plan) = action else { return 0 };
    let leader = plan.leader.and_then(Commander::leader).map_or(0, |leader| leader.strength());
    let cards = plan.weapon.iter().chain(&plan.defense).filter(|card| card.kind() != Kind::Worthless).count();
    i32::from(plan.dial.halves() / 2) + i32::from(leader) + 4 * cards as i32 + 2 * i32::from(plan.kwisatz_haderach)
}

/// How many forces take the winner's place when a Face Dancer is revealed. Any other action scores 0.
fn forces_brought(action: &Action) -> i32 {
    let Action::FaceDance(dance) = action else { return 0 };
    dance.from.values().chain([&dance.forces]).map(|forces| i32::from(forces.total())).sum()
}

/// The route of the Hidden Mobile Stronghold that passes most spice.
fn voyage(seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
    let (view, mut routes) = (seat.public_view(), seat.answers(Verb::MoveStronghold));
    let spice_on = |choice: &Choice| -> u16 {
        let Action::MoveStronghold(voyage) = &choice.action else { return 0 };
        voyage.route.iter().flat_map(|it| it.places()).filter_map(|it| view.board.get(&it)).map(|it| it.spice.0).sum()
    };
    let most = routes.iter().map(spice_on).max()?;
    routes.retain(|route| spice_on(route) == most);
    dice.pick(&routes)
}

/// The shipment, move or ride that gains most, if any gains.
fn advance(seat: &BotSeat<impl GameUnderTest>, verbs: &[Verb], dice: &mut Dice) -> Option<Action> {
    let view = std::cell::LazyCell::new(|| seat.public_view());
    verbs.iter().find_map(|verb| {
        let mut choices = seat.answers(*verb);
        for range in choices.iter_mut().flat_map(|choice| &mut choice.ranges) {
            if let Range::To(places) = range {
                let prizes: Set<Place> = places.iter().filter(|place| prize(&view, seat.faction, *place) > 0).collect();
                if !prizes.is_empty() {
                    *places = prizes;
                }
            }
        }
        best(&choices, dice, |action| gain(&view, seat.faction, action))
    })
}

/// What it is worth to stand in a place: a stronghold most, then spice, then a rival to fight.
fn prize(view: &View, faction: Faction, place: Place) -> i32 {
    let there = view.board.get(&place);
    let spice = there.map_or(0, |there| there.spice.0.min(6));
    let rival = there.is_some_and(|there| there.forces.keys().any(|other| *other != faction));
    12 * i32::from(place.territory().terrain() == Terrain::Stronghold) + i32::from(spice) + 2 * i32::from(rival)
}

fn gain(view: &View, faction: Faction, action: &Action) -> i32 {
    let (from, to, forces) = match action {
        Action::Ship(ship) => match ship.to {
            Destination::Map(to) => (ship.from.as_ref(), to, ship.forces),
            _ => return -1,
        },
        Action::Move(group) => (Some(&group.from), group.to, group.forces),
        Action::Ride(ride) => (Some(&ride.from), ride.to, ride.forces),
        _ => return -1,
    };
    let worth = |places: Set<Place>| places.iter().map(|place| prize(view, faction, place)).max().unwrap_or(0);
    let held = |place: Place| view.board.get(&place).and_then(|there| there.forces.get(&faction)).copied();
    let given_up = match from {
        Some(Origin::One(from)) if from.places().iter().any(|place| held(place) == Some(forces)) => {
            worth(from.places())
        }
        _ => 0,
    };
    let reinforces = to.places().iter().any(|place| held(place).is_some());
    match worth(to.places()) / if reinforces { 3 } else { 1 } - given_up {
        ..=0 => -1,
        gained => gained + i32::from(forces.total()),
    }
}
