//! Taking steps until the game has to wait.

use crate::prelude::*;

/// What the step on top of the stack asks.
pub(super) fn asks(table: &Table) -> Option<Prompt> {
    by_owner!(table.step()?, step => step.asks(table), else None)
}

pub(super) fn take_step(table: &mut Table) -> Option<()> {
    match table.steps.pop()? {
        Step::Moment(moment) => announce(table, moment),
        Step::Cancelled => by_owner!(table.steps.pop()?, step => step.cancelled(table), else ()),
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
        if table.prompt.is_some() || table.steps.is_empty() {
            return;
        }
        take_step(table);
    }
}
