//! Moving a group.

use super::groups::{self, Group};
use super::{separation, shipment};
use crate::prelude::*;

pub(crate) const BY_ORNITHOPTER: u8 = 3;

/// A move that has passed every check.
struct March {
    group: Group,
    /// Where the face-down token starts, if it goes too.
    token: Option<Place>,
    to: Place,
    terms: MoveTerms,
    /// The places that its route must avoid.
    barred: Set<Place>,
    needs: Needs,
    stance: Option<Stance>,
}

/// Whether the first of an Ornithopter card's two groups has moved. The second does not count as another move.
fn is_half_made(table: &Table, faction: Faction) -> bool {
    !table.seats[faction].turn.landed.is_empty()
}

pub(crate) fn require_move_left(table: &Table, faction: Faction, rule: Rule) -> Checked {
    let turn = &table.seats[faction].turn;
    let has_move = turn.moves_made <= turn.extra_moves || is_half_made(table, faction);
    require!(has_move, rule => Rule::MovementOneGroup; Obstacle::NoMoveLeft, "you have had your move this turn");
    Ok(())
}

fn terms(table: &Table, mover: Faction, has_elites: bool) -> MoveTerms {
    let flies = table.board.holds_a_city(mover);
    let (borders, rule) = if flies { (BY_ORNITHOPTER, Rule::MovementOrnithopters) } else { (1, Rule::MovementOnFoot) };
    let mut terms = MoveTerms { mover, has_elites, borders, rule, aid: None, closed: Vec::new(), closable: None };
    amend::movement(table, &mut terms);
    terms
}

fn closed(terms: &MoveTerms) -> Set<Place> {
    terms.closed.iter().map(|closure| closure.places).collect()
}

/// The places that a group from `from` can neither enter nor cross.
fn barred(table: &Table, terms: &MoveTerms, from: Territory) -> Set<Place> {
    let are_advisors = table.board.are_advisors(terms.mover, from);
    let full = if are_advisors { Set::EMPTY } else { table.strongholds_full_for(terms.mover) };
    ((full | closed(terms)) - from.places()) | table.in_storm()
}

/// The places of full strongholds where a group may still end its move, if it arrives as advisors.
fn open_in_peace(table: &Table, terms: &MoveTerms) -> Set<Place> {
    table.strongholds_full_for(terms.mover) - table.in_storm() - closed(terms)
}

/// Where a move may not end because an ally has forces there. The Advanced game allows such a move, and sends the
/// forces to the tanks if they are still there when the turn ends.
fn with_ally(table: &Table, faction: Faction) -> Set<Place> {
    if table.is_advanced() { Set::EMPTY } else { groups::held_by_ally(table, faction, false) }
}

/// Says why a group cannot get from `start` to `to`.
fn no_route(table: &Table, terms: &MoveTerms, start: Place, to: Place) -> Refusal {
    let (faction, reaches) = (terms.mover, |barred| table.map().reach(start, terms.borders, barred).contains(to));
    let gets_round = |places: Set<Place>| reaches(table.in_storm() | (places - start.territory().places()));
    // A closure is to blame if it bars every route, or the only ones that full strongholds leave.
    let shut = (terms.closed.iter().find(|closure| !gets_round(closure.places)))
        .or_else(|| terms.closed.first().filter(|_| gets_round(table.strongholds_full_for(faction))));
    if !reaches(Set::EMPTY) {
        let refusal =
            terms.rule.refuses(format!("{} is out of your range of {}", to.territory().name(), terms.borders));
        if terms.borders >= BY_ORNITHOPTER {
            return refusal;
        }
        let in_a_city = table.present_in(Territory::Arrakeen.places() | Territory::Carthag.places());
        (refusal.because(Obstacle::TooFarOnFoot).also(Rule::MovementOnFoot).also(Rule::MovementOrnithopters))
            .also_if(in_a_city.meets(table.allies(faction)), Rule::AllianceNoPooling)
    } else if !reaches(table.in_storm()) {
        Rule::MovementStorm.refuses("the storm is in the way").also(Rule::StormObstruction)
    } else if let Some(closure) = shut {
        let refusal = match closure.places.contains(to) {
            true => closure.rule.refuses("you are barred from moving into that territory"),
            false => {
                closure.rule.refuses("the way leads through a territory that is closed to you").also(closure.in_transit)
            }
        };
        refusal.also_if(gets_round(closure.places), Rule::MovementStrongholdLimit)
    } else if table.is_full_for(faction, to.territory()) {
        groups::full_stronghold(to.territory(), Rule::MovementStrongholdLimit)
    } else {
        Rule::MovementStrongholdLimit.refuses("the way leads through a stronghold that two other factions occupy")
    }
}

fn check(table: &Table, faction: Faction, order: &Move) -> Checked<March> {
    require_move_left(table, faction, Rule::MovementOneGroup)?;
    let group = groups::gather(table, faction, &order.from, order.forces, Rule::MovementOneGroup)?;
    let token =
        table.board.token_in(faction, group.territory.places()).filter(|_| order.no_field).map(|token| token.at);
    require!(token.is_some() == order.no_field, Rule::MovementOneGroup; Obstacle::NoToken, "you have no token there");
    let starts = token.map_or(group.places(), |token| group.places().with(token));
    require!(!starts.is_empty(), Rule::MovementOneGroup, "a group has at least one force");
    let all_rested =
        group.parts.iter().all(|(place, forces)| groups::free_to_move(table, faction, *place).covers(*forces));
    let token_rested = token.is_none() || !table.seats[faction].turn.token_landed;
    require!(all_rested && token_rested, Rule::MovementOneGroup; Obstacle::AlreadyMoved, "no force moves in both groups");
    let to = groups::place(order.to, Rule::MovementEndSector)?;
    require!(starts != Set::of(to), Rule::MovementOneGroup => Rule::MovementWithinTerritory, "the group is there already");

    let arrival = groups::arrival(table, faction, &group.journey(to, order.stance))?;
    let (map, terms) = (table.map(), terms(table, faction, group.forces().elite > 0));
    let mut barred = barred(table, &terms, group.territory);
    if arrival.as_advisors && open_in_peace(table, &terms).contains(to) {
        barred.remove(to);
    }
    let too_far_for = |borders| starts.iter().find(|start| !map.reach(*start, borders, barred).contains(to));
    if let Some(start) = too_far_for(terms.borders) {
        return Err(no_route(table, &terms, start, to).also_if(starts.len() > 1, Rule::MovementGatherSectors));
    }
    let aid = terms.aid.filter(|(_, unaided)| too_far_for(*unaided).is_some()).map(|(ability, _)| ability);
    let needs: Needs = aid.into_iter().chain((arrival.needs)(table)).map(|ability| (ability, faction)).collect();
    require!(!with_ally(table, faction).contains(to), Rule::AllianceNoEndingTogether, "your ally has forces there");
    Ok(March { group, token, to, terms, barred, needs, stance: order.stance })
}

impl March {
    /// The step at which a rival may answer this move, if it could stop it by closing one territory.
    fn answer(&self, table: &Table) -> Option<Step> {
        let (territories, step) = self.terms.closable?;
        let starts = self.group.places() | self.token.into_iter().collect();
        let is_needed = |territory: Territory| {
            let barred = self.barred | territory.places();
            starts.iter().any(|start| !table.map().reach(start, self.terms.borders, barred).contains(self.to))
        };
        territories.without(self.group.territory).iter().any(is_needed).then_some(step)
    }
}

/// The move that has been declared and not yet made, checked as things now stand.
fn declared(table: &Table) -> Option<Checked<March>> {
    let (mover, Action::Move(order)) = table.attempt.as_ref()? else { return None };
    Some(check(table, *mover, order))
}

/// Whether a move has been declared that a rival could still stop by closing a territory.
pub(crate) fn can_be_answered(table: &Table) -> bool {
    declared(table).and_then(|march| march.ok()?.answer(table)).is_some()
}

/// Why the move that has been declared can no longer be made, if so.
pub(crate) fn bar_to_the_declared_move(table: &Table) -> Option<Refusal> {
    declared(table)?.err()
}

pub(crate) const MOVE: VerbRules<Move> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| shipment::out_of_turn(table)),
        Why::Depending(
            |table, faction, _| table.why_not_in_turn(faction, Phase::Shipment),
            "forces are moved in Shipment and Movement",
        ),
    ),
    judge: make,
    options: Choices::All(choices),
    audience: Heard::ByAll,
    declares: Declares::AnAttempt { check: |table, faction, order| check(table, faction, order).map(drop), carry_out },
};

fn make(table: &Table, faction: Faction, order: &Move) -> Verdict {
    let march = check(table, faction, order)?;
    let answer = march.answer(table);
    if march.needs.is_empty() && answer.is_none() {
        return accept(move |table| go(table, faction, march));
    }
    let action = Action::Move(order.clone());
    accept(move |table| {
        table.start_faction_turn();
        table.attempt(faction, action, &Needs::new());
        table.steps.extend(answer);
        table.need(faction, &march.needs);
    })
}

fn carry_out(table: &mut Table, faction: Faction, order: &Move) -> Option<()> {
    check(table, faction, order).ok().map(|march| go(table, faction, march))
}

fn go(table: &mut Table, faction: Faction, march: March) {
    table.start_faction_turn();
    note_route(table, faction, &march);
    let March { group, token, to, stance, .. } = march;
    let journey = group.journey(to, stance);
    next!(table, Moment::Moved(faction));
    if journey.from != Some(journey.to) {
        next!(table, Moment::Entered(faction, journey.to));
    }
    notify::arriving(table, faction, journey, to);
    group.shift(table, faction, Spot::Map(to));
    if let Some(token) = table.board.token.as_mut().filter(|_| token.is_some()) {
        token.at = to;
    }
    table.board.stirred = Some(Cause::Move);
    notify::company_kept(table, faction, journey.to);

    separation::follow_guests(table, faction, &group, token, to);

    let is_second_part = is_half_made(table, faction);
    let turn = &mut table.seats[faction].turn;
    turn.moves_made = turn.moves_made.saturating_add((!is_second_part).into());
    (turn.landed, turn.token_landed) = (Vec::new(), false);
    let moved = Moved { to, forces: group.forces(), with_token: token.is_some(), is_second_part };
    notify::group_moved(table, faction, moved);
}

/// Records the clauses without which this move could not have been made.
fn note_route(table: &mut Table, faction: Faction, march: &March) {
    let (from, to) = (march.group.territory, march.to);
    let Some(start) = march.group.places().first().or(march.token) else { return };
    let (map, barred) = (table.map(), barred(table, &march.terms, from).without(to));
    let avoids = |places: Set<Place>| {
        let between = places.whole_territories() - from.places() - to.territory().places();
        between.is_empty() || map.reach(start, march.terms.borders, barred | between).contains(to)
    };
    let others = |of: Set<Faction>| of.iter().map(|other| table.board.presence(other)).collect::<Set<Place>>();
    let (allies, enemies) = (others(table.allies(faction)), others(table.factions() - table.alliance(faction)));
    let next_door = map.reach(start, 1, barred).contains(to);
    let ends = from.places() | to.territory().places();
    let turn = &table.seats[faction].turn;
    let cities =
        [Territory::Arrakeen, Territory::Carthag].into_iter().filter(|city| table.board.occupies(faction, *city));
    let flies_from =
        |test: &dyn Fn(Territory) -> bool| !next_door && cities.clone().next().is_some() && cities.clone().all(test);
    let decided = [
        (true, Rule::MovementOneGroup),
        (from != to.territory(), if next_door { Rule::MovementOnFoot } else { march.terms.rule }),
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
        (flies_from(&|city| turn.shipped_to == Some(city)), Rule::MovementOrnithoptersOnArrival),
        (flies_from(&|city| city.places().meets(enemies)), Rule::MovementOrnithoptersSharedCity),
        (flies_from(&|city| city.places().meets(table.in_storm())), Rule::MovementOrnithoptersUnderStorm),
    ];
    for (decided, rule) in decided {
        table.apply_if(decided, rule);
    }
    for closure in &march.terms.closed {
        table.apply_if(closure.places.meets(from.places()), closure.in_transit);
    }
}

/// The moves to these places of each group out of `pool` that has an elite in it.
fn moves_with_an_elite(start: Place, pool: Forces, ends: Set<Place>) -> impl Iterator<Item = Choice> {
    let groups =
        (1..=pool.elite).flat_map(move |elite| (0..=pool.regular).map(move |regular| Forces::new(regular, elite)));
    groups.filter_map(move |forces| {
        Action::Move(Move { forces, ..Move::new(Origin::One(start.into()), start.into()) }).with_range(Range::To(ends))
    })
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let mut choices = Vec::new();
    if require_move_left(table, faction, Rule::MovementOneGroup).is_err() {
        return choices;
    }
    let (map, with_elites, terms) = (table.map(), terms(table, faction, true), terms(table, faction, false));
    let to_join = open_in_peace(table, &terms).such_that(|to| table.board.are_advisors(faction, to.territory()));

    for start in table.board.presence(faction) {
        let (from, pool) = (start.territory(), groups::free_to_move(table, faction, start));
        let barred = barred(table, &terms, from);
        let joined = to_join.such_that(|to| map.reach(start, terms.borders, barred.without(to)).contains(to));
        let reach = (map.reach(start, terms.borders, barred) | joined).without(start) - with_ally(table, faction);
        if with_elites.borders > terms.borders {
            let further =
                map.reach(start, with_elites.borders, barred).without(start) - reach - with_ally(table, faction);
            choices.extend(moves_with_an_elite(start, pool, further));
        }
        let stances: &[_] =
            if table.board.are_advisors(faction, from) { &[None, Some(Stance::Fighters)] } else { &[None] };
        for stance in stances.iter().copied() {
            let ends_for = |count| {
                let parts = &[(start, pool.cheapest(count))];
                let journey =
                    |to: Place| Journey { from: Some(from), parts, to: to.territory(), stance, is_shipment: false };
                reach.such_that(|to| groups::arrival(table, faction, &journey(to)).is_ok())
            };
            let ends = ends_for(pool.total());
            let order = Move { stance, ..Move::new(Origin::One(start.into()), start.into()) };
            // A part of the group may be able to go where the whole cannot, as by leaving behind an advisor that came
            // this turn.
            if ends != reach
                && let Some(limit) = (1..pool.total()).rev().find(|count| ends_for(*count) != ends)
            {
                let some = Action::Move(order.clone()).with_range(Range::Forces { pool, limit });
                choices.extend(some.and_then(|choice| choice.with_range(Range::To(ends_for(limit) - ends))));
            }
            let with_token =
                table.board.token_in(faction, Set::of(start)).map(|_| Move { no_field: true, ..order.clone() });
            choices.extend(with_token.clone().and_then(|order| Action::Move(order).with_range(Range::To(ends))));
            let of_forces = |order| {
                Action::Move(order).with_range(Range::Forces { pool, limit: u8::MAX })?.with_range(Range::To(ends))
            };
            choices.extend([order].into_iter().chain(with_token).filter_map(of_forces));
        }
    }
    choices
}
