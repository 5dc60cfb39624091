//! Trip to Gamont, which sends one piece of a rival home.

use super::CHOAM;
use super::types::{Piece, Trip, Worthless};
use super::worthless::{at_any_time, play};
use crate::phases::groups;
use crate::prelude::*;

const RULE: Rule = Rule::ChoamWorthlessTripToGamont;
const FOR_A_TOKEN: Rule = Rule::RicheseNoFieldTripToGamont;

/// The kinds of piece, in the order in which they go when CHOAM names none.
const WEAKEST_FIRST: [Piece; 3] = [Piece::Regular, Piece::Elite, Piece::NoField];

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(45, |table| {
        for (owner, from, chosen) in std::mem::take(&mut table.choam.trips_due) {
            send_home(table, owner, from, chosen);
        }
    });
}

impl Piece {
    /// The force that it is, which for a token is none.
    fn force(self) -> Forces {
        match self {
            Self::Regular => Forces::ONE,
            Self::Elite => Forces::new(0, 1),
            Self::NoField => Forces::NONE,
        }
    }

    /// The first of these places in which the owner has such a piece.
    fn find(self, table: &Table, owner: Faction, places: Set<Place>) -> Option<Place> {
        match self {
            Self::NoField => table.board.token_in(owner, places).map(|token| token.at),
            _ => places.iter().find(|place| table.board.forces[owner][*place].covers(self.force())),
        }
    }
}

/// The kinds of piece that the owner has in these places, weakest first.
fn kinds(table: &Table, owner: Faction, places: Set<Place>) -> impl Iterator<Item = Piece> {
    WEAKEST_FIRST.into_iter().filter(move |piece| piece.find(table, owner, places).is_some())
}

/// Those of these places from which the card can take a piece of the owner's.
fn within_reach(table: &Table, owner: Faction, places: Set<Place>) -> Set<Place> {
    let held = table.board.presence(owner) & places;
    if !held.meets(table.in_storm()) {
        return held;
    }
    match table.ruling() {
        GamontUnderStorm::Reaches => held,
        GamontUnderStorm::OutOfReach => held - table.in_storm(),
    }
}

pub(crate) const TRIP_TO_GAMONT: VerbRules<Trip> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::TripToGamont)),
    judge: |table, faction, &named| trip(table, faction, named),
    options: Choices::All(|table, _| {
        table.factions().without(CHOAM).iter().flat_map(|it| choices(table, it)).collect()
    }),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn trip(table: &Table, faction: Faction, trip: Trip) -> Verdict {
    let owner = trip.faction;
    let for_the_weakest = play(table, faction, Worthless::TripToGamont(owner, trip.from))?;
    let places = within_reach(table, owner, trip.from.places());
    if places.is_empty() {
        let refusal = Rule::ChoamWorthlessTripToGamontStorm.refuses("the card does not reach under the storm");
        return Err(refusal.given(Question::GamontUnderStorm));
    }
    let Some(piece) = piece_named(table, trip, places)? else { return Ok(for_the_weakest) };
    if kinds(table, owner, places).next() == Some(piece) {
        return Ok(for_the_weakest);
    }
    match table.ruling() {
        GamontKindOfPiece::ChoamChooses => play(table, faction, Worthless::TripToGamontFor(owner, trip.from, piece)),
        GamontKindOfPiece::WeakestFirst => {
            Err(RULE.refuses("another piece there goes before that one").given(Question::GamontKindOfPiece))
        }
    }
}

/// The kind of piece that the action names, if it names one. Such a piece must be in one of these places.
fn piece_named(table: &Table, trip: Trip, places: Set<Place>) -> Checked<Option<Piece>> {
    let Trip { faction: owner, from, forces, no_field } = trip;
    groups::require_kinds(table, owner, forces)?;
    let piece = match (forces.total(), no_field) {
        (0, false) => return Ok(None),
        (0, true) => Piece::NoField,
        (1, false) if forces.elite == 1 => Piece::Elite,
        (1, false) => Piece::Regular,
        _ => return Err(RULE.refuses("it takes one piece: name one force, or the token")),
    };
    let is_there = piece.find(table, owner, places).is_some()
        && (forces.advisors == 0 || table.board.are_advisors(owner, from.territory()));
    if !is_there {
        return Err(RULE.refuses(format!("{owner} has no such piece there")).also_if(no_field, FOR_A_TOKEN));
    }
    Ok(Some(piece))
}

/// Sends the piece home now, or notes that it goes once the victory check has let the game go on.
pub(super) fn set_out(table: &mut Table, owner: Faction, from: Location, chosen: Option<Piece>) -> Option<()> {
    match table.ruling() {
        GamontBeforeVictory::BeforeVictory => send_home(table, owner, from, chosen)?,
        GamontBeforeVictory::AfterVictory => table.choam.trips_due.push((owner, from, chosen)),
    }
    Some(())
}

/// Sends one force back to reserves: of the kind that CHOAM chose, or else of the weakest kind there. A No-Field token
/// is revealed, and only a force that it brings can go.
fn send_home(table: &mut Table, owner: Faction, from: Location, chosen: Option<Piece>) -> Option<()> {
    let places = within_reach(table, owner, from.places());
    let piece = chosen.or(kinds(table, owner, places).next())?;
    let place = piece.find(table, owner, places)?;
    table.assume_if(chosen.is_some(), Question::GamontKindOfPiece);
    let mut force = piece.force();
    if piece == Piece::NoField {
        let showing = table.board.forces[owner][place];
        table.expose(owner, Set::of(place));
        table.apply(FOR_A_TOKEN);
        force = (table.board.forces[owner][place] - showing).cheapest(1);
    }
    if force.is_some() {
        table.shift(owner, force, Spot::Map(place), Spot::Reserves);
        table.apply_if(table.in_storm().contains(place), Rule::ChoamWorthlessTripToGamontStorm);
    }
    Some(())
}

/// A trip from any place, and one for each piece that would not go unless it is named.
fn choices(table: &Table, owner: Faction) -> impl Iterator<Item = Choice> {
    let places = within_reach(table, owner, Place::ANYWHERE);
    let anywhere = Action::TripToGamont { faction: owner, from: Location::Territory(Territory::PolarSink) };
    let by_name = places.iter().flat_map(move |place| {
        kinds(table, owner, Set::of(place)).skip(1).map(move |piece| {
            let trip =
                Trip { forces: piece.force(), no_field: piece == Piece::NoField, ..Trip::new(owner, place.into()) };
            Action::from(trip).into()
        })
    });
    anywhere.with_range(Range::To(places)).into_iter().chain(by_name)
}
