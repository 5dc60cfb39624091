//! Taking steps until the game has to wait.

use crate::prelude::*;

/// What the step on top of the stack asks.
pub(super) fn asks(table: &Table) -> Option<Prompt> {
    by_owner!(table.step()?, step => step.asks(table), else None)
}

/// The factions whose accepted action this step will carry out.
#[inline(always)]
pub(super) fn declared_by(table: &Table, step: Step) -> Set<Faction> {
    by_owner!(step, step => step.declared_by(table), else Set::EMPTY)
}

/// Requires that the accepted action which this step is to carry out, if any, is still possible.
#[inline(always)]
pub(super) fn require_possible(table: &Table, step: Step) -> Checked {
    by_owner!(step, step => step.require_possible(table), else Ok(()))
}

/// Withdraws an accepted action that has become impossible, in everyone's hearing.
fn lapse(table: &mut Table, step: Step) {
    for faction in declared_by(table, step) {
        table.report(Audience::Public, Happening::Lapsed { faction });
    }
    table.apply(Rule::GameDeclaredAction);
    by_owner!(step, step => step.lapsed(table), else ());
}

pub(super) fn take_step(table: &mut Table) -> Option<()> {
    match table.steps.pop()? {
        Step::Moment(moment) => announce(table, moment),
        Step::Cancelled => by_owner!(table.steps.pop()?, step => step.cancelled(table), else ()),
        step if require_possible(table, step).is_err() => lapse(table, step),
        step => by_owner!(step, step => step.run(table)?, else ()),
    }
    Some(())
}

/// Goes on to the next prompt, or to the end of the game.
pub(super) fn advance(table: &mut Table) {
    loop {
        if let Some(cause) = table.board.stirred.take() {
            announce(table, Moment::ForcesStirred(cause));
        }
        if !table.decks.dropping.is_empty() {
            announce(table, Moment::Discarded);
            table.decks.dropping.clear();
        }
        table.prompt = asks(table);
        if table.prompt.is_none() && !table.steps.is_empty() {
            take_step(table);
            continue;
        }
        let mut goes_on = false;
        amend::waiting(table, &mut goes_on);
        if !goes_on {
            return;
        }
    }
}
