//! The Charity phase.

use crate::prelude::*;

/// A claim of charity brings the claimant's spice up to this amount.
pub(crate) const CHARITY: Spice = Spice(2);

pub(super) fn open(table: &mut Table) {
    table.give_each_a_turn(is_ordered(table), Rule::CharityOrdered, Rule::CharityUnordered);
    next!(table, CharityStep::Turns);
}

/// Whether factions claim one at a time.
pub(crate) fn is_ordered(table: &Table) -> bool {
    table.is_advanced()
        && match table.ruling() {
            CharityOrder::OrderedInAdvanced => true,
            CharityOrder::Unordered => false,
        }
}

impl StepRules for CharityStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Charity.of_all(table.whose_turn())
    }

    fn judge(self, _: &Table, faction: Faction, action: &Action) -> Option<Verdict> {
        matches!(action, Action::Done).then(|| done(faction))
    }

    fn run(self, _: &mut Table) -> Option<()> {
        None
    }
}

/// What an ordinary claim would give.
fn due(table: &Table, faction: Faction) -> Spice {
    CHARITY - table.seats[faction].spice
}

fn terms(table: &Table, claimant: Faction) -> CharityTerms {
    let mut terms = CharityTerms { claimant, by_ability: None, may_fall_short: |_| false };
    amend::charity(table, &mut terms);
    terms
}

/// Whether a faction can count on its claim being paid in full.
pub(crate) fn is_assured(table: &Table, faction: Faction) -> bool {
    !(terms(table, faction).may_fall_short)(table)
}

pub(crate) fn is_eligible(table: &Table, faction: Faction) -> bool {
    due(table, faction).is_some() || terms(table, faction).by_ability.is_some()
}

/// The clauses under which a faction may not answer the `charity` prompt that is open.
pub(super) fn out_of_turn(table: &Table, faction: Faction) -> ConditionalClauses {
    let (turn, advanced) = (&table.seats[faction].turn, table.is_advanced());
    vec![
        (advanced && table.has_finished(faction), Rule::CharityOrderNoReopening),
        (is_ordered(table), Rule::CharityOrdered),
        (turn.claimed_charity, Rule::CharityOnce),
        (turn.promises.claim_charity.is_some() && advanced, Rule::CharityOrderTruthtrance),
    ]
}

pub(crate) const CLAIM_CHARITY: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| {
            if table.is_asking(PromptName::Charity) {
                return out_of_turn(table, faction);
            }
            vec![
                (table.is_advanced() && table.phase > Phase::Charity, Rule::CharityOrderNoReopening),
                (true, Rule::CharityClaim),
            ]
        }),
        Why::Depending(
            |table, faction, ()| {
                first_reason([(table.seats[faction].turn.claimed_charity, "you have claimed this turn")])
                    .or_else(|| table.why_not_in_turn(faction, Phase::Charity))
            },
            "charity is claimed in the Charity phase",
        ),
    ),
    judge: |table, faction, ()| claim(table, faction),
    options: Choices::All(|_, _| each([Action::ClaimCharity])),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn claim(table: &Table, faction: Faction) -> Verdict {
    if table.seats[faction].turn.claimed_charity {
        let refusal = Rule::CharityOnce.refuses("you have claimed this turn");
        return Err(refusal.because(Obstacle::NoClaimLeft).also_if(table.is_advanced(), Rule::CharityOrderNoReopening));
    }
    require!(is_eligible(table, faction), Rule::CharityClaim; Obstacle::NotPoor, "only a faction with 0 or 1 spice may claim");
    accept(move |table| {
        table.seats[faction].turn.claimed_charity = true;
        table.start_faction_turn();
        if is_ordered(table) {
            table.apply_all([
                Rule::CharityOrdered,
                Rule::CharityOrderClaimDoesNotAdvance,
                Rule::CharityOrderOthersUnchanged,
            ]);
        }
        table.assume(Question::CharityOrder);
        match terms(table, faction).by_ability {
            Some((ability, step)) => table.declare(ability, faction, step),
            None => {
                if table.is_advanced() {
                    table.seats[faction].turn.spice_shown = Some(table.seats[faction].spice);
                    table.apply(Rule::CharityShowsSpice);
                }
                pay_the_poor(table, faction);
            }
        }
    })
}

/// Pays an ordinary claim.
pub(crate) fn pay_the_poor(table: &mut Table, faction: Faction) {
    table.apply(Rule::CharityClaim);
    table.apply_if(table.seats[faction].bribes.is_some(), Rule::CharityIgnoresBribes);
    table.pay(PaymentPurpose::Charity, Purse::Bank, faction, due(table, faction));
}

fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        if !table.seats[faction].turn.claimed_charity {
            table.apply_if(is_ordered(table), Rule::CharityOrderOptional);
            if due(table, faction).is_some() {
                table.apply_for(faction, Rule::CharityClaim);
            }
        }
        table.apply(if is_ordered(table) { Rule::CharityOrdered } else { Rule::CharityUnordered });
        table.finish_faction_turn(faction);
    })
}
