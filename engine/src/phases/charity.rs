//! CHOAM Charity.

use crate::prelude::*;

/// What a claim raises a purse to.
pub(crate) const CHARITY: Spice = Spice(2);

pub(super) fn open(table: &mut Table) {
    table.give_each_a_turn(Rule::CharityOrdered, Rule::CharityUnordered);
    next!(table, CharityStep::Turns);
}

impl Stage for CharityStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Charity.of_all(table.whose_turn())
    }

    fn run(self, _: &mut Table) -> Option<()> {
        None
    }
}

/// What an ordinary claim would give.
pub(crate) fn due(table: &Table, faction: Faction) -> Spice {
    CHARITY - table.seats[faction].spice
}

pub(crate) fn claim(table: &Table, faction: Faction) -> Verdict {
    if table.seats[faction].turn.claimed_charity {
        let refusal = Rule::CharityOnce.refuses("you have claimed this turn");
        return Err(refusal.also_if(table.is_advanced(), Rule::CharityOrderNoReopening));
    }
    let always = faction.advantages().always_gets_charity(table);
    if !always && !due(table, faction).is_some() {
        let refusal = Rule::CharityClaim.refuses("only a faction with 0 or 1 spice may claim");
        return Err(refusal.also_if(faction == Faction::Choam, Rule::ChoamOwnClaim));
    }
    accept(move |table| {
        table.seats[faction].turn.claimed_charity = true;
        table.start_turn();
        if table.is_advanced() {
            table.apply_all([
                Rule::CharityOrdered,
                Rule::CharityOrderClaimDoesNotAdvance,
                Rule::CharityOrderOthersUnchanged,
            ]);
        }
        table.assume(Question::CharityOrder);
        if always { faction.advantages().claim_charity(table) } else { pay_the_poor(table, faction) }
    })
}

/// Pays what any faction with this purse would get.
pub(crate) fn pay_the_poor(table: &mut Table, faction: Faction) {
    table.apply(Rule::CharityClaim);
    table.apply_if(table.seats[faction].bribes.is_some(), Rule::CharityIgnoresBribes);
    pay(table, faction, due(table, faction));
}

pub(crate) fn pay(table: &mut Table, faction: Faction, due: Spice) {
    if !table.advantages().any(|(_, advantages)| advantages.pays_charity(table, faction, due)) {
        table.pay(Purse::Bank, faction, due);
    }
}

pub(crate) fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        if !table.seats[faction].turn.claimed_charity {
            table.apply_if(table.is_advanced(), Rule::CharityOrderOptional);
            if due(table, faction).is_some() {
                table.apply_for(faction, Rule::CharityClaim);
            }
        }
        table.apply(if table.is_advanced() { Rule::CharityOrdered } else { Rule::CharityUnordered });
        table.finish_turn(faction);
    })
}
