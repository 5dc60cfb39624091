//! What the Tleilaxu earn from revivals: the price that others pay, and the bank's 1 spice for a free one.

use super::TLEILAXU;
use super::karama::still_holds;
use super::price::emperor_pays_as_they_would;
use super::types::TleilaxuStep;
use crate::prelude::*;

const INCOME: Spice = Spice(1);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.acting.add(105, |table, faction, action| {
        let ends_its_revival = *action == Action::Done && table.phase == Phase::Revival;
        let took_none = !table.tleilaxu.revival.counted.contains(faction);
        table.apply_if(ends_its_revival && took_none, Rule::TleilaxuIncomeFreeRevival);
    });
    hooks.on.revived.add(30, claim_the_price);
    hooks.on.revived.add(40, |table, revived| {
        if revived.act.by_card == Some(Rule::CardTleilaxuGhola) {
            claim(table, Ability::TleilaxuIncome, TleilaxuStep::GholaCardIncome);
        }
    });
    hooks.on.revived.add(50, |table, revived| {
        let receiver = revived.act.receiver;
        if table.phase != Phase::Revival {
            return;
        }
        if table.counts_as_free_revival(revived) && !table.tleilaxu.revival.counted.contains(receiver) {
            table.tleilaxu.revival.counted.insert(receiver);
            claim(table, Ability::TleilaxuIncome, TleilaxuStep::FreeRevivalIncome);
        } else {
            table.apply(Rule::TleilaxuIncomeFreeRevival);
        }
    });
}

fn claim(table: &mut Table, ability: Ability, step: TleilaxuStep) {
    if still_holds(table, ability) {
        table.apply(ability.rules().cancelled_by);
        table.assume(Question::TleilaxuKaramaDuration);
    } else {
        table.declare(ability, TLEILAXU, step);
    }
}

fn claim_the_price(table: &mut Table, Revived { act, price, .. }: Revived) {
    let Some(price) = price.filter(|_| act.actor != TLEILAXU) else { return };
    table.apply_if(act.actor != act.receiver, Rule::TleilaxuRevivalEmperor);
    if act.receiver != TLEILAXU || !emperor_pays_as_they_would(table) {
        claim(table, Ability::TleilaxuPayment, TleilaxuStep::Payment(price));
    }
}

pub(super) fn receive_payment(table: &mut Table, price: Spice) {
    table.pay(PaymentPurpose::Revival, Purse::Bank, TLEILAXU, price);
    table.apply(Rule::TleilaxuRevivalPayments);
}

pub(super) fn receive(table: &mut Table, rule: Rule) {
    table.pay(PaymentPurpose::Income, Purse::Bank, TLEILAXU, INCOME);
    table.apply(rule);
}
