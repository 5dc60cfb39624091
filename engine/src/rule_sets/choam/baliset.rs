//! Baliset, which closes a territory to one faction's moves, ahead of a move or in answer to one.

use super::CHOAM;
use super::types::{ChoamStep, Worthless};
use super::worthless::{at_any_time, is_barred, play};
use crate::phases::movement;
use crate::prelude::*;

const RULE: Rule = Rule::ChoamWorthlessBaliset;
const IN_TRANSIT: Rule = Rule::ChoamWorthlessBalisetPassingThrough;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.movement.add(25, |table, terms| {
        let barred = table.choam.phase.baliset.iter().filter(|(against, _)| binds(table, *against, terms.mover));
        let places: Set<Place> = barred.map(|(_, territory)| territory.places()).collect();
        if !places.is_empty() {
            terms.closed.push(Closure { places, rule: RULE, in_transit: IN_TRANSIT });
        }
        if terms.mover != CHOAM && !is_barred(table, Card::Baliset) {
            terms.closable = Some((occupied(table), ChoamStep::Baliset.into()));
        }
    });
}

/// Whether a Baliset that names one faction closes its territory to this mover.
fn binds(table: &Table, against: Faction, mover: Faction) -> bool {
    let binds_every_rival = || match table.ruling() {
        BalisetScope::OnePlayer => false,
        BalisetScope::WhoeverMoves => true,
    };
    against == mover || (mover != CHOAM && binds_every_rival())
}

fn occupied(table: &Table) -> Set<Territory> {
    table.board.presence(CHOAM).territories()
}

fn may_answer_a_move(table: &Table) -> bool {
    match table.ruling() {
        BalisetTiming::AheadOrInAnswer => true,
        BalisetTiming::AheadOnly => false,
    }
}

/// Whether a declared move waits for CHOAM. It does whether or not CHOAM holds the card, which is secret.
pub(super) fn has_its_window(table: &Table) -> bool {
    movement::can_be_answered(table) && may_answer_a_move(table)
}

/// Records why the declared move is about to be withdrawn, if Baliset has barred it. Its player then chooses again.
pub(super) fn note_a_stopped_move(table: &mut Table) -> Option<()> {
    let bar = movement::bar_to_the_declared_move(table).filter(|bar| bar.rule() == RULE)?;
    table.apply(RULE);
    table.apply_if(bar.rules().any(|rule| rule == IN_TRANSIT), IN_TRANSIT);
    table.assume(Question::BalisetTiming);
    Some(())
}

pub(crate) const BALISET: VerbRules<(Faction, Territory)> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::Baliset)),
    judge: |table, faction, &(against, territory)| baliset(table, faction, against, territory),
    options: Choices::All(|table, _| Vec::from_iter(choices(table))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

/// Whether a Baliset that names this faction would bind one whose declared move is waiting on a window, and comes too
/// late for such a move.
fn is_too_late(table: &Table, against: Faction) -> bool {
    let Some((mover, Action::Move(_))) = table.attempt else { return false };
    mover != CHOAM && !may_answer_a_move(table) && binds(table, against, mover)
}

fn baliset(table: &Table, faction: Faction, against: Faction, territory: Territory) -> Verdict {
    let deed = play(table, faction, Worthless::Baliset(against, territory))?;
    if is_too_late(table, against) {
        return Err(RULE.refuses("wait until the declared move has been made").given(Question::BalisetTiming));
    }
    Ok(deed)
}

fn choices(table: &Table) -> Option<Choice> {
    let rivals = table.factions().without(CHOAM).such_that(|rival| !is_too_late(table, rival));
    Action::Baliset { against: CHOAM, territory: Territory::PolarSink }
        .with_range(Range::Faction(rivals))?
        .with_range(Range::Territory(occupied(table)))
}
