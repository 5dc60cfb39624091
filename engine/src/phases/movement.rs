//! Moving a group, and the cards that add to a move.

use super::groups::{self, Group};
use super::separation;
use crate::prelude::*;

const BY_ORNITHOPTER: u8 = 3;

/// A move that has passed every check.
struct March {
    group: Group,
    /// Where the face-down token starts, if it goes too.
    token: Option<Place>,
    to: Place,
    pace: Pace,
    needs: Needs,
    stance: Option<Stance>,
    peaceful: bool,
}

/// Whether the first of the Ornithopter card's two groups has gone. The second is part of the same move.
fn second_group_waits(table: &Table, faction: Faction) -> bool {
    let turn = &table.seats[faction].turn;
    turn.flight == Some(Flight::TwoGroups) && !turn.landed.is_empty()
}

pub(crate) fn require_move_left(table: &Table, faction: Faction, rule: Rule) -> Checked {
    let turn = &table.seats[faction].turn;
    if turn.moves_made > turn.extra_moves && !second_group_waits(table, faction) {
        let refusal = rule.refuses("you have had your move this turn").also(Rule::MovementOneGroup);
        return Err(refusal
            .also_if(turn.extra_moves > 0, Rule::CardHajr)
            .also_if(turn.flew_two_groups, Rule::OrnithopterTwoGroups));
    }
    Ok(())
}

fn pace(table: &Table, faction: Faction) -> Pace {
    let fixed = |borders, rule| Pace { borders, rule, aid: None, unaided: borders };
    if table.seats[faction].turn.flight == Some(Flight::OneGroup) {
        return fixed(BY_ORNITHOPTER, Rule::OrnithopterThreeTerritories);
    }
    let flies = table.board.holds_a_city(faction);
    let mut pace =
        if flies { fixed(BY_ORNITHOPTER, Rule::MovementOrnithopters) } else { fixed(1, Rule::MovementOnFoot) };
    faction.advantages().amend_pace(table, &mut pace);
    pace
}

/// The places that others' advantages close to a faction, each with its clause.
fn closed(table: &Table, faction: Faction) -> impl Iterator<Item = (Set<Place>, Rule)> {
    table.advantages().filter_map(move |(_, advantages)| advantages.bars(table, faction))
}

/// The places that a group from `from` can neither enter nor cross.
fn barred(table: &Table, faction: Faction, from: Territory) -> Set<Place> {
    let full = if table.board.are_advisors(faction, from) { Set::EMPTY } else { table.strongholds_full_for(faction) };
    ((full | closed(table, faction).map(|(places, _)| places).collect()) - from.places()) | table.in_storm()
}

/// The places of full strongholds where a group may still end its move, if it comes in peace.
fn open_in_peace(table: &Table, faction: Faction) -> Set<Place> {
    table.strongholds_full_for(faction) - table.in_storm() - closed(table, faction).map(|(places, _)| places).collect()
}

/// Where an ally's forces forbid a move to end. The Advanced game lets it, and takes the forces when the turn ends.
fn with_ally(table: &Table, faction: Faction) -> Set<Place> {
    if table.is_advanced() { Set::EMPTY } else { groups::held_by_ally(table, faction, false) }
}

/// Says why a group cannot get from `start` to `to`.
fn no_route(table: &Table, faction: Faction, pace: &Pace, start: Place, to: Place) -> Refusal {
    let reaches = |barred| start.reach(pace.borders, barred).contains(to);
    let shut =
        closed(table, faction).find(|(places, _)| !reaches(table.in_storm() | (*places - start.territory().places())));
    if !reaches(Set::EMPTY) {
        let cities = Territory::Arrakeen.places() | Territory::Carthag.places();
        let in_a_city = table.present_in(cities);
        let on_foot = pace.borders < BY_ORNITHOPTER;
        (pace.rule.refuses(format!("{} is out of your range of {}", to.territory().name(), pace.borders)))
            .also_if(on_foot, Rule::MovementOnFoot)
            .also_if(on_foot, Rule::MovementOrnithopters)
            .also_if(on_foot && in_a_city.meets(table.allies(faction)), Rule::AllianceNoPooling)
            .also_if(on_foot && in_a_city.contains(faction), Rule::BeneGesseritAdvisorsNoBenefits)
    } else if !reaches(table.in_storm()) {
        Rule::MovementStorm.refuses("the storm is in the way").also(Rule::StormObstruction)
    } else if let Some((_, rule)) = shut {
        rule.refuses("you are barred from moving into that territory")
    } else if table.is_full_for(faction, to.territory()) {
        groups::full_stronghold(table, to.territory(), Rule::MovementStrongholdLimit)
    } else {
        Rule::MovementStrongholdLimit.refuses("the way leads through a stronghold that two other factions occupy")
    }
}

fn check(table: &Table, faction: Faction, order: &Move) -> Checked<March> {
    require_move_left(table, faction, Rule::MovementOneGroup)?;
    let group = groups::gather(table, faction, &order.from, order.forces, Rule::MovementOneGroup)?;
    let token =
        table.board.token_in(faction, group.territory.places()).filter(|_| order.no_field).map(|token| token.at);
    require!(token.is_some() == order.no_field, Rule::RicheseNoFieldCountsAsOne => Rule::MovementOneGroup, "you have no token there");
    let starts = token.map_or(group.places(), |token| group.places().with(token));
    require!(!starts.is_empty(), Rule::MovementOneGroup, "a group has at least one force");
    let all_rested = group.parts.iter().all(|(place, forces)| groups::rested(table, faction, *place).covers(*forces));
    let token_rested = token.is_none() || !table.seats[faction].turn.token_landed;
    require!(all_rested && token_rested, Rule::OrnithopterTwoGroups, "no force moves in both groups");
    let to = groups::place(order.to, Rule::MovementEndSector)?;
    require!(starts != Set::of(to), Rule::MovementOneGroup => Rule::MovementWithinTerritory, "the group is there already");

    let arrival = faction.advantages().arrival(table, group.journey(to, order.stance))?;
    let (pace, mut barred) = (pace(table, faction), barred(table, faction, group.territory));
    if arrival.peaceful && open_in_peace(table, faction).contains(to) {
        barred.remove(to);
    }
    let mut needs: Needs = arrival.needs.map(|ability| (ability, faction)).into_iter().collect();
    if let Some(start) = starts.iter().find(|start| !start.reach(pace.borders, barred).contains(to)) {
        return Err(no_route(table, faction, &pace, start, to).also_if(starts.len() > 1, Rule::MovementGatherSectors));
    }
    if let Some(aid) = pace.aid.filter(|_| starts.iter().any(|start| !start.reach(pace.unaided, barred).contains(to))) {
        needs.insert(0, (aid, faction));
    }
    require!(!with_ally(table, faction).contains(to), Rule::AllianceNoEndingTogether, "your ally has forces there");
    Ok(March { group, token, to, pace, needs, stance: order.stance, peaceful: arrival.peaceful })
}

pub(crate) fn make(table: &Table, faction: Faction, order: &Move) -> Verdict {
    let march = check(table, faction, order)?;
    if march.needs.is_empty() {
        return accept(move |table| go(table, faction, march));
    }
    let action = Action::Move(order.clone());
    accept(move |table| {
        table.start_turn();
        table.attempt(faction, action, &march.needs);
    })
}

pub(crate) fn carry_out(table: &mut Table, faction: Faction, order: &Move) -> Option<()> {
    check(table, faction, order).ok().map(|march| go(table, faction, march))
}

fn go(table: &mut Table, faction: Faction, march: March) {
    table.start_turn();
    note_route(table, faction, &march);
    let March { group, token, to, stance, .. } = march;
    let journey = group.journey(to, stance);
    next!(table, Moment::Moved(faction));
    if journey.from != Some(journey.to) {
        next!(table, Moment::Entered(faction, journey.to));
    }
    faction.advantages().arrive(table, journey, to);
    group.shift(table, faction, Spot::Map(to));
    if let Some(token) = table.board.token.as_mut().filter(|_| token.is_some()) {
        token.at = to;
        table.apply(Rule::RicheseNoFieldCountsAsOne);
    }
    table.board.stirred = Some(Cause::Move);
    groups::note_company(table, faction, journey.to);

    separation::follow_guests(table, faction, &group, token, to);

    let is_a_new_move = !second_group_waits(table, faction);
    let turn = &mut table.seats[faction].turn;
    turn.moves_made = turn.moves_made.saturating_add(is_a_new_move.into());
    turn.flew_two_groups |= !is_a_new_move;
    if turn.flight == Some(Flight::TwoGroups) && is_a_new_move {
        (turn.landed, turn.token_landed) = (vec![(to, group.forces())], token.is_some());
    } else {
        (turn.flight, turn.landed, turn.token_landed) = (None, Vec::new(), false);
    }
}

/// Records the clauses without which this move could not have been made.
fn note_route(table: &mut Table, faction: Faction, march: &March) {
    let (from, to) = (march.group.territory, march.to);
    let Some(start) = march.group.places().first().or(march.token) else { return };
    let barred = barred(table, faction, from).without(to);
    let avoids = |places: Set<Place>| {
        let between = places.whole_territories() - from.places() - to.territory().places();
        between.is_empty() || start.reach(march.pace.borders, barred | between).contains(to)
    };
    let others = |of: Set<Faction>| of.iter().map(|other| table.board.presence(other)).collect::<Set<Place>>();
    let (allies, enemies) = (others(table.allies(faction)), others(table.factions() - table.alliance(faction)));
    let next_door = start.reach(1, barred).contains(to);
    let ends = from.places() | to.territory().places();
    let turn = &table.seats[faction].turn;
    let cities =
        [Territory::Arrakeen, Territory::Carthag].into_iter().filter(|city| table.board.occupies(faction, *city));
    let flies_from =
        |test: &dyn Fn(Territory) -> bool| !next_door && cities.clone().next().is_some() && cities.clone().all(test);
    let decided = [
        (true, Rule::MovementOneGroup),
        (from != to.territory(), if next_door { Rule::MovementOnFoot } else { march.pace.rule }),
        (from == to.territory(), Rule::MovementWithinTerritory),
        (to.territory().places().len() > 1, Rule::MovementEndSector),
        (march.group.parts.len() > 1, Rule::MovementGatherSectors),
        (from != to.territory() && start.sector() != to.sector(), Rule::MovementSectorsFree),
        (ends.meets(table.in_storm()), Rule::MovementStorm),
        (ends.meets(Territory::PolarSink.places()), Rule::StormPolarSink),
        (ends.meets(enemies) || (!next_door && !avoids(enemies)), Rule::MovementThroughEnemies),
        (!next_door && !avoids(allies), Rule::AlliancePassThrough),
        (!table.is_advanced() && allies.contains(to), Rule::AllianceNoEndingTogether),
        (turn.guests.iter().any(|(place, _)| place.territory() == from), Rule::AllianceShipThrough),
        (turn.shipped_to == Some(from), Rule::ShipmentThenMove),
        (turn.flight == Some(Flight::TwoGroups), Rule::OrnithopterTwoGroups),
        (flies_from(&|city| turn.shipped_to == Some(city)), Rule::MovementOrnithoptersOnArrival),
        (flies_from(&|city| city.places().meets(enemies)), Rule::MovementOrnithoptersSharedCity),
        (flies_from(&|city| city.places().meets(table.in_storm())), Rule::MovementOrnithoptersUnderStorm),
        (march.peaceful && table.is_full_for(faction, to.territory()), Rule::BeneGesseritAdvisorsPeaceful),
    ];
    for (decided, rule) in decided {
        table.apply_if(decided, rule);
    }
}

pub(crate) fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let mut choices = Vec::new();
    if require_move_left(table, faction, Rule::MovementOneGroup).is_err() {
        return choices;
    }
    let (borders, advantages) = (pace(table, faction).borders, faction.advantages());
    let to_join = open_in_peace(table, faction).such_that(|to| table.board.are_advisors(faction, to.territory()));

    for start in table.board.presence(faction) {
        let (from, pool) = (start.territory(), groups::rested(table, faction, start));
        let barred = barred(table, faction, from);
        let joined = to_join.such_that(|to| start.reach(borders, barred.without(to)).contains(to));
        let reach = (start.reach(borders, barred) | joined).without(start) - with_ally(table, faction);
        let stances: &[_] =
            if table.board.are_advisors(faction, from) { &[None, Some(Stance::Fighters)] } else { &[None] };
        for stance in stances.iter().copied() {
            let ends_for = |count| {
                let parts = &[(start, pool.cheapest(count))];
                let journey = |to: Place| Journey { from: Some(from), parts, to: to.territory(), stance };
                reach.such_that(|to| advantages.arrival(table, journey(to)).is_ok())
            };
            let ends = ends_for(pool.total());
            let order = Move { stance, ..Move::new(Origin::One(start.into()), start.into()) };
            // Some of a group may go where all of it may not.
            if ends != reach
                && let Some(limit) = (1..pool.total()).rev().find(|count| ends_for(*count) != ends)
            {
                let some = Action::Move(order.clone()).over(Range::Forces { pool, limit });
                choices.extend(some.and_then(|choice| choice.over(Range::To(ends_for(limit) - ends))));
            }
            let with_token =
                table.board.token_in(faction, Set::of(start)).map(|_| Move { no_field: true, ..order.clone() });
            choices.extend(with_token.clone().and_then(|order| Action::Move(order).over(Range::To(ends))));
            let of_forces =
                |order| Action::Move(order).over(Range::Forces { pool, limit: u8::MAX })?.over(Range::To(ends));
            choices.extend([order].into_iter().chain(with_token).filter_map(of_forces));
        }
    }
    choices
}

pub(crate) fn hajr(table: &Table, faction: Faction) -> Verdict {
    table.require_card(faction, Card::Hajr, Rule::CardHajr)?;
    let has_moved = table.seats[faction].turn.moves_made > 0;
    require!(has_moved || !table.is_advanced(), Rule::CardHajr, "in the Advanced game Hajr follows your normal move");
    accept(move |table| {
        table.spend(faction, Card::Hajr);
        table.seats[faction].turn.extra_moves = table.seats[faction].turn.extra_moves.saturating_add(1);
        table.apply(Rule::CardHajr);
    })
}

pub(crate) fn ornithopter(table: &Table, faction: Faction, flight: Flight) -> Verdict {
    let rule = if flight == Flight::OneGroup { Rule::OrnithopterThreeTerritories } else { Rule::OrnithopterTwoGroups };
    table.require_card(faction, Card::Ornithopter, rule)?;
    require_move_left(table, faction, rule)?;
    require!(table.seats[faction].turn.flight.is_none(), rule, "finish the flight that you have begun");
    accept(move |table| {
        table.spend(faction, Card::Ornithopter);
        table.apply(rule);
        table.assume_if(table.seats[faction].turn.extra_moves > 0, Question::OrnithopterWithHajr);
        table.assume_if(table.board.presence(faction) != table.board.fighters(faction), Question::OrnithopterAdvisors);
        table.seats[faction].turn.flight = Some(flight);
    })
}
