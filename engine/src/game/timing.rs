//! Refuses an action that comes at the wrong time, under the clauses that say when it may be played.

use super::wrong_time;
use crate::prelude::*;
use crate::rule_sets::base_cards::karama;

pub(super) fn game_over() -> Refusal {
    Rule::GameOutOfTurn.refuses("the game is over").also(Rule::GameLength)
}

/// The refusal of an action once the game is over. A cancel may be aimed at the victory that ended it.
pub(super) fn after_the_end(table: &Table, action: &Action) -> Refusal {
    let Action::Karama(Karama { purpose: Purpose::Cancel(ability), .. }) = action else { return game_over() };
    table.immunities_from(*ability).iter().fold(game_over(), Refusal::also)
}

pub(super) fn require_in_time(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> Checked {
    if let Some(any_time) = at_any_time(action) {
        let in_time =
            require_a_pause(table, prompt, any_time).and_then(|()| require_no_declared_action(table, faction, action));
        return in_time.map_err(|refusal| table.with_added_clauses(faction, action, refusal));
    }
    if admits(table, prompt, faction, action) { Ok(()) } else { Err(out_of_turn(table, prompt, faction, action)) }
}

/// Whether an action that needs a prompt may be played at this one.
fn admits(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> bool {
    prompt.takes(faction, action) || karama::buys_out_of_turn(table, faction, action)
}

/// Requires that an any-time action can be played now: not during set-up, nor during an interruption that the verb may
/// not break into.
fn require_a_pause(table: &Table, prompt: Prompt, any_time: AnyTime) -> Checked {
    let obstacle = match any_time.interrupts {
        _ if table.phase.is_setup() => Some((any_time.in_setup, "set-up is not over")),
        Interrupts::Always => None,
        Interrupts::At(name) if name == prompt.name => None,
        Interrupts::At(_) | Interrupts::Never | Interrupts::NeverAsAdvantage => table.interruption(),
    };
    let splits_an_action = is_advanced_advantage(table, any_time) && !table.phase.is_setup();
    obstacle.map_or(Ok(()), |(rule, reason)| {
        Err(rule.refuses(reason).also_if(splits_an_action, Rule::GameAnyTime).also(Rule::GameOutOfTurn))
    })
}

fn is_advanced_advantage(table: &Table, any_time: AnyTime) -> bool {
    table.is_advanced() && matches!(any_time.interrupts, Interrupts::NeverAsAdvantage)
}

/// Whether this is an any-time advantage that is used while a declared action waits, in a window that is not its own.
pub(super) fn precedes_a_declared_action(table: &Table, faction: Faction, action: &Action) -> bool {
    table.attempt.is_some()
        && at_any_time(action).is_some_and(|any_time| is_advanced_advantage(table, any_time))
        && !table.prompt.is_some_and(|prompt| prompt.takes(faction, action))
}

/// Where a declaration is ruled to be part of its action, requires that an advantage does not come between the two.
fn require_no_declared_action(table: &Table, faction: Faction, action: &Action) -> Checked {
    if !precedes_a_declared_action(table, faction, action) {
        return Ok(());
    }
    match table.ruling() {
        AnyTimeAfterADeclaration::UntilItIsCarriedOut => Ok(()),
        AnyTimeAfterADeclaration::NotOnceDeclared => Err(Rule::GameAnyTime
            .refuses("a declared action must be carried out first")
            .also(Rule::GameOutOfTurn)
            .given(Question::AnyTimeAfterADeclaration)),
    }
}

fn out_of_turn(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> Refusal {
    let interruption = table.interruption().filter(|_| !prompt.name.lists(action));
    let clauses = clauses(table, faction, action);
    let reason = match interruption {
        Some((_, reason)) => reason.into(),
        None => wrong_time::reason(table, prompt, faction, action, &clauses),
    };
    let awaited = interruption.map(|(rule, _)| rule);
    let mut rules = awaited.into_iter().chain(clauses).chain([Rule::GameOutOfTurn]);
    let refusal = rules.next().unwrap_or(Rule::GameOutOfTurn).refuses(reason);
    rules.fold(refusal, Refusal::also)
}

/// The clauses that say when, and by whom, this is done: the most particular first, and each once.
fn clauses(table: &Table, faction: Faction, action: &Action) -> Vec<Rule> {
    let bearing = action.timing_clauses(table, faction).into_iter().filter(|(bears, _)| *bears);
    let mut rules = bearing.map(|(_, rule)| rule).collect();
    HOOKS.refuse.ill_timed.of(table).for_each(|add| add(table, faction, action, &mut rules));

    let cancelled = action.verb().outline().declares.filter(|ability| table.cancelled.contains(*ability));
    rules.extend(cancelled.map(|ability| ability.rules().cancelled_by));
    rules.extend(table.phase.is_setup().then_some(Rule::SetupStagesWhoMayAct));
    let mut seen = Set::EMPTY;
    rules.retain(|rule| {
        let is_new = !seen.contains(*rule);
        seen.insert(*rule);
        is_new
    });
    rules
}

/// Whether [`require_in_time`] would let the action through.
pub(super) fn is_in_time(table: &Table, faction: Faction, action: &Action) -> bool {
    table.prompt.is_some_and(|prompt| match at_any_time(action) {
        Some(any_time) => {
            require_a_pause(table, prompt, any_time).is_ok()
                && require_no_declared_action(table, faction, action).is_ok()
        }
        None => admits(table, prompt, faction, action),
    })
}

/// The timing of an action that needs no prompt.
fn at_any_time(action: &Action) -> Option<AnyTime> {
    action.verb().outline().any_time.filter(|_| action.is_any_time())
}
