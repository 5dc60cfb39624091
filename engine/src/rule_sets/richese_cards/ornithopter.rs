//! The Ornithopter card: one group moves three territories, or two groups share one move.

use crate::phases::groups;
use crate::phases::movement::{BY_ORNITHOPTER, require_move_left};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    // The card's range replaces any other.
    hooks.amend.movement.add(90, |table, terms| {
        if table.seats[terms.mover].turn.flight == Some(Flight::OneGroup) {
            (terms.borders, terms.rule, terms.aid) = (BY_ORNITHOPTER, Rule::OrnithopterThreeTerritories, None);
        }
    });
    hooks.on.group_moved.add(20, follow_the_flight);
    hooks.refuse.objection.add(35, |table, faction, action| match (action, &table.seats[faction].turn) {
        (Action::Hajr, ThisTurn { flight_chosen: Some(flight), .. }) => require_goes_with_hajr(table, *flight),
        (Action::Move(order), ThisTurn { flight: Some(flight), .. }) => require_may_fly(table, faction, order, *flight),
        _ => Ok(()),
    });
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::AlreadyMoved => refusal.replacing_first_rule(Rule::OrnithopterTwoGroups),
        Obstacle::NoMoveLeft => refusal.also_if(table.seats[faction].turn.flew_two_groups, Rule::OrnithopterTwoGroups),
        _ => refusal,
    });
}

fn clause_of(flight: Flight) -> Rule {
    match flight {
        Flight::OneGroup => Rule::OrnithopterThreeTerritories,
        Flight::TwoGroups => Rule::OrnithopterTwoGroups,
    }
}

pub(crate) const ORNITHOPTER: VerbRules<Flight> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|_, _, &flight| vec![(true, clause_of(flight))]),
        Why::Depending(
            |table, faction, _| table.why_not_in_turn(faction, Phase::Shipment),
            "Ornithopter is played in your own turn of Shipment and Movement",
        ),
    ),
    judge: |table, faction, &flight| ornithopter(table, faction, flight),
    options: Choices::All(|_, _| each_of(Flight::ALL, Action::Ornithopter)),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn ornithopter(table: &Table, faction: Faction, flight: Flight) -> Verdict {
    let rule = clause_of(flight);
    table.require_card(faction, Card::Ornithopter, rule)?;
    require_move_left(table, faction, rule)?;
    require!(table.seats[faction].turn.flight.is_none(), rule, "finish the flight that you have begun");
    if table.seats[faction].turn.extra_moves > 0 {
        require_goes_with_hajr(table, flight)?;
    }
    accept(move |table| {
        table.spend(faction, Card::Ornithopter);
        table.apply(rule);
        table.assume_if(table.seats[faction].turn.extra_moves > 0, Question::OrnithopterWithHajr);
        table.assume_if(table.board.presence(faction) != table.board.fighters(faction), Question::OrnithopterAdvisors);
        let turn = &mut table.seats[faction].turn;
        (turn.flight, turn.flight_chosen) = (Some(flight), Some(flight));
    })
}

/// Requires that one faction may play both this card and Hajr in a turn.
fn require_goes_with_hajr(table: &Table, flight: Flight) -> Checked {
    match table.ruling() {
        OrnithopterWithHajr::ReplacesOneMove => Ok(()),
        OrnithopterWithHajr::NotTogether => Err(clause_of(flight)
            .refuses("Hajr and Ornithopter are not played in the same turn")
            .also(Rule::CardHajr)
            .given(Question::OrnithopterWithHajr)),
    }
}

/// Requires that a group which sets out as advisors may move by this use of the card.
fn require_may_fly(table: &Table, faction: Faction, order: &Move, flight: Flight) -> Checked {
    let rule = clause_of(flight);
    let from = groups::gather(table, faction, &order.from, order.forces, rule)?.territory;
    let may_fly = !table.board.are_advisors(faction, from)
        || match table.ruling() {
            OrnithopterAdvisors::Allowed => true,
            OrnithopterAdvisors::Barred => false,
            OrnithopterAdvisors::TwoGroupsOnly => flight == Flight::TwoGroups,
        };
    if may_fly { Ok(()) } else { Err(rule.refuses("advisors cannot move so").given(Question::OrnithopterAdvisors)) }
}

/// Updates the flight after a group has moved. After the first of two groups the move is only half made, and otherwise
/// the flight is over.
fn follow_the_flight(table: &mut Table, faction: Faction, moved: Moved) {
    let has_two_groups = table.seats[faction].turn.flight == Some(Flight::TwoGroups);
    table.apply_if(has_two_groups, Rule::OrnithopterTwoGroups);
    let turn = &mut table.seats[faction].turn;
    turn.flew_two_groups |= moved.is_second_part;
    if has_two_groups && !moved.is_second_part {
        (turn.landed, turn.token_landed) = (vec![(moved.to, moved.forces)], moved.with_token);
    } else {
        turn.flight = None;
    }
}
