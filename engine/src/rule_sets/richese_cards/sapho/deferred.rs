//! A use of Juice of Sapho that is declared while other business is pending, where the table lets it wait for a gap.

use super::{SaphoScope, SaphoUse, judge_use};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.waiting.add(10, |table, goes_on| *goes_on |= settle_one(table).is_some());
    // A use on one card's auction never reaches the next card.
    hooks.at.card_offered.add(70, |table| table.sapho.deferred.retain(|it| it.scope != SaphoScope::Auction));
}

/// Whether a use may be declared during the present business, to take effect after it.
pub(super) fn is_allowed(table: &Table, declared: SaphoUse) -> bool {
    // No card leaves a hand during a search of the discards or a swap of cards.
    let is_closed = table.interruption().is_some_and(|(rule, _)| rule != Rule::CardTruthtrance);
    let is_sold = [BiddingStep::Unpaid, BiddingStep::Deliver].iter().any(|step| table.steps.contains(&(*step).into()));
    if is_closed || (is_sold && declared.scope == SaphoScope::Auction) {
        return false;
    }
    match table.ruling() {
        SaphoWhilePending::WaitForBoundary => false,
        SaphoWhilePending::AcceptAndDefer => true,
    }
}

/// Accepts a use for later, if only the pending business stands in its way.
pub(super) fn put_off(table: &Table, declared: SaphoUse) -> Verdict {
    table.supposing(|at_a_gap| {
        at_a_gap.prompt = None;
        if at_a_gap.steps.contains(&BiddingStep::Open.into()) {
            BiddingStep::Open.run(at_a_gap);
        }
        judge_use(at_a_gap, declared).map(drop)
    })?;
    accept(move |table| {
        table.sapho.deferred.push(declared);
        table.apply(Rule::JuiceOfSaphoCleanBoundary);
    })
}

/// Makes the earliest deferred use whose gap has come, or drops it if it can no longer be made. `None` if all must wait.
fn settle_one(table: &mut Table) -> Option<()> {
    let must_wait = |declared: &SaphoUse, refusal: &Refusal| match refusal.rule() {
        Rule::JuiceOfSaphoCleanBoundary => true,
        Rule::JuiceOfSaphoSilent => declared.scope == SaphoScope::Bidding,
        _ => false,
    };
    let (index, verdict) = table.sapho.deferred.iter().enumerate().find_map(|(index, declared)| {
        let verdict = judge_use(table, *declared);
        (!verdict.as_ref().is_err_and(|refusal| must_wait(declared, refusal))).then_some((index, verdict))
    })?;
    table.sapho.deferred.remove(index);
    if let Ok(change) = verdict {
        change(table);
    }
    Some(())
}
