//! Moving the Hidden Mobile Stronghold, in a Storm phase or by the special Karama, and the spice that it takes.

use super::IXIANS;
use super::stronghold::{anchor, can_point_at, crew, point_at};
use super::types::{IxiansStep, Voyage};
use crate::phases::groups;
use crate::prelude::*;

const BORDERS_IN_THE_STORM_PHASE: u8 = 3;
const BORDERS_BY_KARAMA: u8 = 2;
const CARRIED_BY_EACH: Spice = Spice(2);
const RULE: Rule = Rule::MobileStrongholdMove;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(74, |table| {
        if table.phase == Phase::Storm && table.turn > 1 {
            next!(table, IxiansStep::MoveStronghold);
        }
    });
}

/// The chance to move it has gone by, or did not come.
pub(super) fn stay(table: &mut Table) {
    table.apply(RULE);
    let is_on_spice = anchor(table).is_some_and(|at| table.board.spice[at].is_some());
    table.apply_if(is_on_spice && crew(table).is_some(), Rule::MobileStrongholdCollectOnlyMoving);
}

/// The places that a route may not enter, the storm aside.
fn closed_strongholds(table: &Table) -> Set<Place> {
    match table.ruling() {
        MobileStrongholdRoute::EndOnly => Set::EMPTY,
        MobileStrongholdRoute::Never => table.map().strongholds.places(),
    }
}

fn may_stand(table: &Table) -> bool {
    match table.ruling() {
        MobileStrongholdStanding::MustMove => false,
        MobileStrongholdStanding::MayStand => true,
    }
}

/// Checks a route across at most so many borders, and gives its places from the one where it starts.
fn check_route(table: &Table, named: &[Location], borders: u8, rule: Rule) -> Checked<Vec<Place>> {
    let start = anchor(table).filter(|_| crew(table).is_some());
    let mut route = vec![start.ok_or_else(|| rule.refuses("you have no force inside").also(RULE))?];
    require!(!named.is_empty() || may_stand(table), Rule::MobileStrongholdCollectOnlyMoving => rule, "name a place to go to");
    for location in named {
        route.push(groups::place(*location, rule)?);
    }
    if let Some([from, to]) = route.array_windows().find(|[from, to]| !from.neighbours().contains(*to)) {
        return Err(rule.refuses(format!("{to} does not adjoin {from}")).also(RULE));
    }
    let crossed = route.array_windows().filter(|[from, to]| from.territory() != to.territory()).count();
    require!(crossed <= borders.into(), rule, "it crosses at most {borders} territory borders");
    require!(route.last().is_some_and(|end| can_point_at(*end)), rule => RULE, "it cannot point at a stronghold");
    let passed: Set<Place> = route.iter().copied().collect();
    let is_open = passed.iter().all(can_point_at) || !passed.meets(closed_strongholds(table));
    require!(is_open, rule => RULE, "it cannot pass through a stronghold");
    require!(!passed.meets(table.in_storm()), Rule::MobileStrongholdMoveStorm => rule, "its route touches the storm");
    Ok(route)
}

/// One shortest route to each place at which it could end.
fn routes(table: &Table, borders: u8) -> Vec<Vec<Location>> {
    let Some(start) = anchor(table).filter(|start| !table.in_storm().contains(*start)) else { return Vec::new() };
    let barred = table.in_storm() | closed_strongholds(table);
    // Each place's route is found with as few borders as it needs, so what is left of the range is as long as can be.
    let (mut found, mut reached) = (vec![(start, Vec::new())], Set::of(start));
    for crossed in 0..=borders {
        let (within_range, mut next) = (start.reach(crossed, barred), 0);
        let settled = found.len();
        while let Some((place, route)) = found.get(next).cloned() {
            let beyond =
                if next < settled { place.neighbours() } else { place.neighbours() & place.territory().places() };
            for onward in (beyond & within_range) - reached {
                reached.insert(onward);
                found.push((onward, [&route[..], &[onward.into()]].concat()));
            }
            next += 1;
        }
    }
    let there_and_back = (start.neighbours() - barred).first().map(|beside| vec![beside.into(), start.into()]);
    let ends = found.into_iter().filter(|(end, _)| can_point_at(*end)).map(|(_, route)| route);
    ends.chain(there_and_back).collect()
}

pub(crate) const MOVE_STRONGHOLD: VerbRules<Voyage> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![(true, RULE), (table.is_denied(IXIANS, Ability::IxianStronghold), Rule::IxiansKaramaStronghold)]
        }),
        Why::Depending(
            |table, _, _| first_reason([(!crew(table).is_some(), "you have no force inside")]),
            "the Hidden Mobile Stronghold moves once in each Storm phase after the first, before the storm's distance is found",
        ),
    ),
    judge: |table, _, voyage| move_stronghold(table, voyage),
    options: Choices::All(|table, _| {
        each(
            routes(table, BORDERS_IN_THE_STORM_PHASE)
                .into_iter()
                .map(|route| Action::MoveStronghold(Voyage::new(route))),
        )
    }),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::IxianStronghold),
};

fn move_stronghold(table: &Table, Voyage { route, take_spice }: &Voyage) -> Verdict {
    let (route, leaves_spice) =
        (check_route(table, route, BORDERS_IN_THE_STORM_PHASE, RULE)?, *take_spice == Some(false));
    accept(move |table| {
        table.close_prompt();
        (table.ixians.route, table.ixians.leaves_spice) = (route, leaves_spice);
        table.declare(Ability::IxianStronghold, IXIANS, IxiansStep::Voyage);
    })
}

pub(super) fn call_off(table: &mut Table) {
    (table.ixians.route, table.ixians.leaves_spice) = Default::default();
}

/// Makes the move that was declared in the Storm phase.
pub(super) fn make(table: &mut Table) -> Option<()> {
    let (route, takes_spice) = (table.ixians.route.clone(), !table.ixians.leaves_spice);
    call_off(table);
    table.apply(RULE);
    travel(table, &route, takes_spice)
}

pub(crate) const SPECIAL_VOYAGE: SpecialPower<(Vec<Location>, Option<bool>)> = SpecialPower {
    owner: IXIANS,
    rule: Rule::IxiansSpecialKarama,
    window: None,
    judge: |table, (route, take_spice)| special_voyage(table, route, *take_spice != Some(false)),
    options: |table| {
        let routes = if is_their_turn(table) { routes(table, BORDERS_BY_KARAMA) } else { Vec::new() };
        each(routes.into_iter().map(|route| Action::SpecialKarama(SpecialKarama::Route { route, take_spice: None })))
    },
    audience: Heard::ByAll,
};

/// Whether the Ixians are asked for their shipment and move, or were when they played the Karama that is held back.
fn is_their_turn(table: &Table) -> bool {
    let is_held = table.karama_held_by(IXIANS).is_some();
    table.phase == Phase::Shipment
        && table.whose_turn().contains(IXIANS)
        && (table.is_at(ShipmentStep::Turn) || is_held)
}

fn special_voyage(table: &Table, named: &[Location], takes_spice: bool) -> Verdict {
    let rule = Rule::IxiansSpecialKarama;
    require!(is_their_turn(table), rule, "that power is used in your own turn of Shipment and Movement");
    let route = check_route(table, named, BORDERS_BY_KARAMA, rule)?;
    accept(move |table| {
        table.start_faction_turn();
        table.apply_if(table.is_seated(Faction::Richese), Rule::IxiansSapho);
        travel(table, &route, takes_spice);
    })
}

fn travel(table: &mut Table, route: &[Place], takes_spice: bool) -> Option<()> {
    point_at(table, *route.last()?);
    let passed: Set<Place> = route.iter().copied().collect();
    table.apply(Rule::MobileStrongholdMovePassengers);
    table.apply_if(passed.whole_territories().meets(table.in_storm()), Rule::MobileStrongholdMoveStorm);
    table.apply_if(route.len() == 1, Rule::MobileStrongholdCollectOnlyMoving);
    table.apply_if(table.board.spice.places().meets(passed.whole_territories()), Rule::MobileStrongholdCollect);
    if takes_spice && table.board.spice.places().meets(passed) {
        collect(table, route);
    }
    Some(())
}

fn collect(table: &mut Table, route: &[Place]) {
    let (load, capacity) = (CARRIED_BY_EACH * crew(table).total(), table.ruling());
    let (mut room, mut visited) = (load, Set::EMPTY);
    for (index, place) in route.iter().copied().enumerate() {
        let is_on_the_way = index > 0 && index + 1 < route.len();
        let most = match capacity {
            MobileStrongholdCapacity::EachPile if visited.contains(place) => Spice::NONE,
            MobileStrongholdCapacity::EachPile => load,
            MobileStrongholdCapacity::EachStep => load * (1 + u8::from(is_on_the_way)),
            MobileStrongholdCapacity::WholeMove => room,
        };
        let taken = table.board.spice[place].min(most);
        table.pay(PaymentPurpose::Collection, Purse::At(place), IXIANS, taken);
        (room, visited) = (room - taken, visited.with(place));
    }
}
