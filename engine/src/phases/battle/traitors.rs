//! Calling traitors.

use crate::prelude::*;

/// The plan against which a faction could call a traitor.
pub(crate) fn opposing_plan(table: &Table, caller: Faction) -> Option<Plan> {
    let battle = table.battle.as_ref()?;
    battle[battle.opponent(table.combatant_for(caller)?)].plan
}

pub(crate) const CALL_TRAITOR: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::BattleTraitorCall]),
        Why::Depending(
            |table, faction, ()| why_no_call(table, faction),
            "a traitor is called between the reveal of the plans and the result",
        ),
    ),
    judge: |table, faction, ()| call_traitor(table, faction),
    options: Choices::All(|_, _| each([Action::CallTraitor])),
    audience: Heard::Depending("the actor alone, or everyone where the sides call in turn", |table, faction, ()| {
        if are_calls_in_turn(table) { Audience::Public } else { faction.into() }
    }),
    declares: Declares::Nothing,
};

fn why_no_call(table: &Table, faction: Faction) -> Option<Reason> {
    // A rule set may let an ally of a side call too, so for an ally the time is at fault unless the window is open.
    let side = table.combatant_for(faction).filter(|_| table.unresolved_battle().is_some());
    let side = side.filter(|_| !table.is_asking(PromptName::CallTraitor));
    table.why_not_after_the_reveal(side.unwrap_or(faction))
}

/// Whether the sides call aloud, the aggressor's first, and not both at once in secret.
pub(crate) fn are_calls_in_turn(table: &Table) -> bool {
    match table.ruling() {
        TraitorCallOrder::Simultaneous => false,
        TraitorCallOrder::AggressorFirst => true,
    }
}

fn call_traitor(table: &Table, faction: Faction) -> Verdict {
    let (battle, rule) = (table.require_battle()?, Rule::BattleTraitorCall);
    require!(!battle.notes.callers.contains(faction), rule, "you have made your call");
    let opposing = opposing_plan(table, faction).unwrap_or_default().leader.map(Commander::traitor_card);
    let traitor = opposing.filter(|leader| table.seats[faction].traitors.contains(*leader));
    let traitor = traitor.ok_or_else(|| rule.refuses("you hold no traitor card for the opposing leader"))?;
    let attackers = table.alliance(battle.aggressor);
    if attackers.contains(faction) && !(battle.notes.callers - attackers).is_empty() && are_calls_in_turn(table) {
        return Err(rule.refuses("the aggressor's side had to call first").given(Question::TraitorCallOrder));
    }

    accept(move |table| {
        table.update_battle(|battle| battle.notes.callers.insert(faction));
        if are_calls_in_turn(table) {
            table.update_battle(|battle| battle.notes.called_aloud.insert(traitor));
            table.apply(rule);
            table.assume(Question::TraitorCallOrder);
            notify::called_aloud(table, faction);
        } else {
            table.apply_for(faction, rule);
        }
    })
}

/// Reveals the traitors that the two combatants called, both at once.
pub(super) fn show_traitors(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    for (faction, _) in battle.each_side() {
        let opposing = battle[battle.opponent(faction)];
        let Some(leader) = opposing.traitor_card().filter(|leader| table.seats[faction].traitors.contains(*leader))
        else {
            continue;
        };
        if battle.notes.callers.contains(faction) {
            betray(table, leader);
            table.record_karama_immunity(faction, Rule::KaramaImmuneAdvantages);
        } else {
            // The side holds the traitor card but did not call. Record, for it alone, the rule that allowed or forbade
            // the call.
            let objection = table.require_no_objection(faction, &Action::CallTraitor).err();
            table.apply_for(faction, objection.map_or(Rule::BattleTraitorCall, |refusal| refusal.rule()));
        }
    }
    table.assume_if(battle.notes.callers.len() > 1, Question::TraitorCallOrder);
    Some(())
}

pub(crate) fn betray(table: &mut Table, leader: Leader) {
    table.update_battle(|battle| battle.notes.traitors.insert(leader));
    table.apply(Rule::BattleTraitorCall);
    notify::leader_betrayed(table, leader);
    table.apply_if(table.leaders.times_dead(leader) > 0, Rule::RevivalLeaderStillTraitor);
}
