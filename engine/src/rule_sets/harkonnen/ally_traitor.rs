//! The traitor that the Harkonnen call in their ally's battle, and when a Karama can stop it.

use super::HARKONNEN;
use super::types::HarkonnenStep;
use crate::phases::battle::traitors::{are_calls_in_turn, opposing_plan};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.strengths.add(50, |table| {
        if is_cancelled_unseen(table) {
            table.declare(Ability::AllyTraitor, HARKONNEN, HarkonnenStep::RightToCall);
        }
    });
    hooks.amend.battle_window.add(10, |table, _, prompt| {
        if prompt.name == PromptName::CallTraitor && table.combatant_for(HARKONNEN).is_some() {
            prompt.factions.insert(HARKONNEN);
        }
    });
    hooks.refuse.ill_timed.add(30, |table, faction, action, rules| {
        let fights = table.battle.as_ref().is_some_and(|battle| battle.combatants().contains(faction));
        match action {
            Action::CallTraitor if faction == HARKONNEN && !fights => rules.push(Rule::HarkonnenAllyTraitor),
            Action::Karama(Karama { purpose: Purpose::Cancel(Ability::AllyTraitor), .. })
                if is_cancelled_unseen(table) =>
            {
                rules.insert(0, Rule::KaramaCancelBattleDeadline);
            }
            _ => {}
        }
    });
    hooks.refuse.objection.add(15, require_right_to_call);
    hooks.on.called_aloud.add(10, |table, caller| {
        if let Some(leader) = called_for_ally(table).filter(|_| caller == HARKONNEN) {
            show_the_call(table, leader);
        }
    });
    hooks.at.traitors_called.add(10, |table| {
        if let Some(leader) = called_for_ally(table).filter(|_| !are_calls_in_turn(table)) {
            show_the_call(table, leader);
        }
    });
}

/// Makes their call known. A Karama may answer it, unless that had to come before the reveal.
fn show_the_call(table: &mut Table, leader: Leader) {
    if is_cancelled_unseen(table) {
        next!(table, HarkonnenStep::AllyTraitor(leader));
    } else {
        table.declare(Ability::AllyTraitor, HARKONNEN, HarkonnenStep::AllyTraitor(leader));
    }
}

/// Whether this is their ally's battle, and a Karama against their call must come before the plans are revealed.
fn is_cancelled_unseen(table: &Table) -> bool {
    table.combatant_for(HARKONNEN).is_some_and(|champion| champion != HARKONNEN)
        && match table.ruling() {
            AllyTraitorCancelTime::OnTheCall => false,
            AllyTraitorCancelTime::BeforeReveal => true,
        }
}

fn require_right_to_call(table: &Table, faction: Faction, action: &Action) -> Checked {
    let is_their_call = matches!(action, Action::CallTraitor) && faction == HARKONNEN;
    if is_their_call && table.battle.as_ref().is_some_and(|battle| battle.is_cancelled(Ability::AllyTraitor)) {
        let refusal = Rule::KaramaCancelAllyTraitor.refuses("a Karama has stopped your call in this battle");
        return Err(refusal.given(Question::AllyTraitorCancelTime));
    }
    Ok(())
}

fn called_for_ally(table: &Table) -> Option<Leader> {
    table.battle.filter(|battle| (battle.notes.callers - battle.combatants()).contains(HARKONNEN))?;
    opposing_plan(table, HARKONNEN)?.leader.map(Commander::traitor_card)
}
