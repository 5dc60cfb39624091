//! Taking steps until the game has to wait.

use crate::prelude::*;

/// Calls a method of [`Stage`] on whichever module's step this is.
macro_rules! staged {
    ($step:expr, $it:ident => $call:expr, else $other:expr) => {
        staged!($step, $it => $call, $other; Turn Setup Storm SpiceBlow Charity Bidding Revival Shipment Battle Mentat
            Karama Truthtrance Card Atreides BeneGesserit Advisors Emperor Fremen Guild Harkonnen Choam Richese)
    };
    ($step:expr, $it:ident => $call:expr, $other:expr; $($owner:ident)*) => {
        match $step {
            $(Step::$owner($it) => $call,)*
            Step::Moment(_) | Step::Cancelled => $other,
        }
    };
}

/// What the step on top of the stack asks.
pub(super) fn asks(table: &Table) -> Option<Prompt> {
    staged!(table.step()?, step => step.asks(table), else None)
}

pub(super) fn take_step(table: &mut Table) -> Option<()> {
    match table.steps.pop()? {
        Step::Moment(moment) => tell(table, moment),
        Step::Cancelled => staged!(table.steps.pop()?, step => step.cancelled(table), else ()),
        step => staged!(step, step => step.run(table)?, else ()),
    }
    Some(())
}

/// Gives every faction its say. What an earlier one adds is taken before what a later one adds.
fn tell(table: &mut Table, moment: Moment) {
    let base = table.steps.len();
    for (_, advantages) in table.advantages() {
        let before = table.steps.len();
        advantages.at(moment, table);
        let added = table.steps.len() - before;
        table.steps[base..].rotate_right(added);
    }
}

/// Goes on to the next prompt, or to the end of the game.
pub(super) fn advance(table: &mut Table) -> Option<Prompt> {
    loop {
        if let Some(cause) = table.board.stirred.take() {
            tell(table, Moment::ForcesStirred(cause));
        }
        if !table.decks.dropping.is_empty() {
            tell(table, Moment::Discarded);
            table.decks.dropping.clear();
        }
        table.step()?;
        if let Some(prompt) = asks(table) {
            return Some(prompt);
        }
        take_step(table);
    }
}
