//! The Auditor's look into an opponent's hand.

use super::CHOAM;
use crate::phases::deals::require_spice;
use crate::prelude::*;

/// The Auditor's opponent in the battle just fought.
pub(super) fn audited(table: &Table) -> Option<Faction> {
    let battle = table.battle.as_ref()?;
    (battle.side(CHOAM)?.leader() == Some(Leader::Auditor)).then(|| battle.opponent(CHOAM))
}

/// The cards that the audit draws from, and how many the Auditor is entitled to.
fn scope(table: &Table, battle: &Battle) -> (Cards, usize) {
    let opponent = battle.opponent(CHOAM);
    (table.hand(opponent).less(battle[opponent].kept), if battle[CHOAM].killed { 1 } else { 2 })
}

pub(crate) fn audit() -> Verdict {
    accept(|table| {
        table.close_prompt();
        table.declare(Ability::ChoamAuditor, CHOAM, ChoamStep::BuyOff);
    })
}

pub(super) fn look(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    let (cards, count) = scope(table, &battle);
    let seen = table.pick_cards(cards, count, CHOAM.into());
    table.update_battle(|battle| battle.notes.audited = seen);
    table.apply(Rule::ChoamAuditorAudit);
    table.assume_if(battle.notes.traitors.contains(Leader::Auditor), Question::AuditorAsTraitor);
    if seen.len() < count || !battle[battle.opponent(CHOAM)].kept.is_empty() {
        table.apply_for(battle.combatants(), Rule::ChoamAuditorUsedCardsExcluded);
    }
    Some(())
}

pub(crate) fn buy_off(table: &Table, faction: Faction) -> Verdict {
    let (cards, count) = scope(table, table.require_battle()?);
    let price = Spice(cards.len().min(count) as u16);
    require_spice(table, faction, price, Rule::ChoamAuditorBuyOff)?;
    accept(move |table| {
        table.close_prompt();
        table.pay(faction, CHOAM, price);
        table.apply(Rule::ChoamAuditorBuyOff);
        table.apply_if(cards.len() < count, Rule::ChoamAuditorUsedCardsExcluded);
    })
}
