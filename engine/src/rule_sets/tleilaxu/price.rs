//! The half price of the Tleilaxu's revivals, which they may grant their ally too.

use super::{TLEILAXU, require_none_declared};
use crate::phases::deals::require_own_favour;
use crate::phases::revival;
use crate::prelude::*;

const FOR_AN_ALLY: Rule = Rule::TleilaxuAllyHalfPrice;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.revival.add(60, halve_the_price);
    hooks.amend.revival_for_an_ally.add(10, |table, receiver, price| {
        if receiver == TLEILAXU && emperor_pays_as_they_would(table) {
            *price = price.half_rounded_up();
        }
    });

    hooks.refuse.arguments.add_in_every_game(50, |table, faction, action| match action {
        Action::Permit(Permit { revival_discount: Some(_), .. }) => {
            require_own_favour(true, faction, TLEILAXU, FOR_AN_ALLY)?;
            require_none_declared(table, table.allies(TLEILAXU), FOR_AN_ALLY)
        }
        _ => Ok(()),
    });
    hooks.amend.options.add(60, |_, faction, verb, choices| {
        if verb == Verb::Permit && faction == TLEILAXU {
            let permit = |given| Action::Permit(Permit { revival_discount: Some(given), ..Permit::new() });
            choices.extend(each([true, false].map(permit)));
        }
    });
    hooks.on.permitted.add(30, |table, _, permit| {
        let notes = &mut table.tleilaxu;
        notes.withholds_discount = permit.revival_discount.map_or(notes.withholds_discount, |given| !given);
    });
    hooks.on.left_without_ally.add(30, |table, faction| table.tleilaxu.withholds_discount &= faction != TLEILAXU);
}

/// Whether an Emperor who revives their forces pays half, and pays the bank.
pub(super) fn emperor_pays_as_they_would(table: &Table) -> bool {
    match table.ruling() {
        EmperorRevivesTleilaxu::FullPriceToTleilaxu => false,
        EmperorRevivesTleilaxu::HalfPriceToBank => true,
    }
}

/// What halving takes off the price of these forces and this leader.
fn half_of(table: &Table, forces: Spice, leader: Spice) -> Spice {
    let are_both_odd = forces.0 % 2 == 1 && leader.0 % 2 == 1;
    let paid = match are_both_odd.then(|| table.ruling()) {
        None | Some(HalfPriceRounding::WholeRevival) => (forces + leader).half_rounded_up(),
        Some(HalfPriceRounding::LeaderApart) => forces.half_rounded_up() + leader.half_rounded_up(),
    };
    forces + leader - paid
}

fn halve_the_price(table: &Table, terms: &mut RevivalTerms) {
    let reviver = terms.reviver;
    let forces = revival::bill(table, terms).1;
    let leader = terms.leader.filter(|leader| !leader.is_fixed_price).map_or(Spice::NONE, |leader| leader.price);
    if !table.alliance(TLEILAXU).contains(reviver) || !(forces + leader).is_some() {
        return;
    }
    if reviver != TLEILAXU {
        terms.price_rules.push(Rule::TleilaxuAllyPaysItself);
    }
    if table.is_denied(reviver, Ability::TleilaxuPrice) {
        return terms.price_rules.push(Rule::TleilaxuKaramaPrice);
    }
    terms.price_rules.push(if reviver == TLEILAXU { Rule::TleilaxuRevivalHalfPrice } else { FOR_AN_ALLY });
    if reviver == TLEILAXU || !table.tleilaxu.withholds_discount {
        terms.discount = half_of(table, forces, leader);
    }
    if terms.discount.is_some() {
        terms.needs.push((Ability::TleilaxuPrice, TLEILAXU));
    }
}
