//! What triggers each Tech Token, and the spice that it then brings.

use super::holder_of;
use super::types::TokenStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.payment.add(50, |table, payment| match payment.payee {
        Purse::Of(claimant) if payment.purpose == PaymentPurpose::Charity => note_charity(table, claimant, payment),
        // CHOAM's opening income is no claim.
        _ if payment.purpose == PaymentPurpose::Income && table.phase == Phase::Charity => {
            table.apply(Rule::TechTokensSpiceProduction);
        }
        _ => {}
    });
    hooks.on.revived.add(20, |table, revived| {
        let is_free = table.phase == Phase::Revival && table.counts_as_free_revival(revived);
        table.apply_if(table.phase == Phase::Revival, Rule::TechTokensAxlotlTanks);
        if is_free && revived.act.receiver != Faction::Tleilaxu {
            trigger(table);
        }
    });
    attach_heighliners(hooks);
    hooks.at.phase_ends.add(30, |table| {
        if holder(table).is_some() {
            next!(table, TokenStep::Collect);
        }
    });
    hooks.refuse.clauses.add(60, |table, faction, _, refusal| {
        let has_spice_to_come = table.tokens.income.is_some() && holder(table) == Some(faction);
        let is_for_want_of_it = [Rule::ShipmentCost, Rule::RevivalPaid, Rule::RevivalLeaderCost, Rule::BribesEscrow]
            .into_iter()
            .any(|rule| refusal.names(rule));
        refusal.also_if(has_spice_to_come && is_for_want_of_it, Rule::TechTokensIncomeAtPhaseEnd)
    });
}

fn attach_heighliners(hooks: &mut Hooks) {
    const NOT_TRIGGERED: Rule = Rule::TechTokensHeighlinersNotTriggered;
    hooks.at.landed.add(5, |table, shipper, _| {
        table.apply(Rule::TechTokensHeighliners);
        if shipper != Faction::Guild {
            trigger(table);
        }
    });
    hooks.on.free_force_landed.add(10, |table, _, _| {
        if table.tokens.income.is_some() {
            return;
        }
        table.apply(Rule::TechTokensHeighliners);
        match table.ruling() {
            HeighlinersSpiritualAdvisor::Triggers => trigger(table),
            HeighlinersSpiritualAdvisor::DoesNot => {}
        }
    });
    hooks.at.shipped_on_planet.add(30, |table, _| table.apply(NOT_TRIGGERED));
    hooks.on.acting.add(80, |table, _, action| {
        let is_stopped = table.is_asking(PromptName::StopShipment) && action.verb() == Verb::SpecialKarama;
        let brings_forces = matches!(action, Action::FaceDance(dance) if dance.forces.is_some());
        table.apply_if(is_stopped || brings_forces, NOT_TRIGGERED);
    });
}

/// The token of this phase, and the clause that says what triggers it.
fn token_of_the_phase(table: &Table) -> Option<(TechToken, Rule)> {
    match table.phase {
        Phase::Charity => Some((TechToken::SpiceProduction, Rule::TechTokensSpiceProduction)),
        Phase::Revival => Some((TechToken::AxlotlTanks, Rule::TechTokensAxlotlTanks)),
        Phase::Shipment => Some((TechToken::Heighliners, Rule::TechTokensHeighliners)),
        _ => None,
    }
}

/// Who has the token of this phase.
fn holder(table: &Table) -> Option<Faction> {
    holder_of(table, token_of_the_phase(table)?.0)
}

/// Puts spice on this phase's token. Triggering it again changes nothing, since no token changes hands in these phases.
fn trigger(table: &mut Table) {
    let Some(holder) = holder(table) else { return };
    table.tokens.income = Spice(table.tokens.held[holder].len() as u16);
    table.apply(Rule::TechTokensIncome);
    table.note_immunity(Rule::TechTokensNoKarama);
}

fn note_charity(table: &mut Table, claimant: Faction, payment: &Payment) {
    table.apply(Rule::TechTokensSpiceProduction);
    // In the Advanced game every claim of the Bene Gesserit is made by their advantage, unless that is cancelled.
    let is_ordinary = !table.is_advanced() || table.cancelled.contains(Ability::Charity);
    let is_left_out = claimant == Faction::BeneGesserit
        && match is_ordinary.then(|| table.ruling()) {
            None | Some(SpiceProductionBeneGesserit::Never) => true,
            Some(SpiceProductionBeneGesserit::UnlessByAdvantage) => false,
        };
    if !is_left_out && payment.amount.is_some() {
        trigger(table);
        let could_differ = table.is_seated(Faction::Choam) || table.queue.is_some();
        table.apply_if(could_differ && holder(table).is_some(), Rule::TechTokensSpiceProductionUnchanged);
    }
}

pub(super) fn collect(table: &mut Table) -> Option<()> {
    let (holder, amount) = (holder(table)?, std::mem::take(&mut table.tokens.income));
    if !amount.is_some() {
        table.apply(token_of_the_phase(table)?.1);
        return Some(());
    }
    let payment = Payment { purpose: PaymentPurpose::Income, payer: Purse::Bank, payee: holder.into(), amount };
    table.transfer(payment, Audience::Public);
    table.apply(Rule::TechTokensIncomeAtPhaseEnd);
    table.note_immunity(Rule::TechTokensNoKarama);
    Some(())
}
