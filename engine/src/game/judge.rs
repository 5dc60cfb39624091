//! The checks that every action goes through, in their order.

use super::timing;
use crate::prelude::*;

/// Checks the action's time, its own rule, the rule sets' objections and the actor's commitments, in that order.
pub(super) fn judge(table: &Table, faction: Faction, action: &Action) -> Verdict {
    let prompt = table.prompt.ok_or_else(timing::game_over)?;
    table.require_seated(faction, Rule::GameOutOfTurn)?;
    timing::require_in_time(table, prompt, faction, action)?;
    on_its_merits(table, faction, action, |refusal| table.with_added_clauses(faction, action, refusal))
}

/// A test of whether [`judge`] would accept each of a seated faction's actions that have one verb. It spends no time on
/// the wording and clauses of a refusal, and tests the timing once for actions that share it.
pub(super) fn acceptance(table: &Table, faction: Faction) -> impl FnMut(&Action) -> bool {
    let mut tested = None;
    move |action| {
        let occasion = action.occasion();
        let is_in_time = match tested {
            Some((earlier, is_in_time)) if earlier == occasion => is_in_time,
            _ => tested.insert((occasion, timing::is_in_time(table, faction, action))).1,
        };
        is_in_time && on_its_merits(table, faction, action, |refusal| refusal).is_ok()
    }
}

fn on_its_merits(
    table: &Table,
    faction: Faction,
    action: &Action,
    add_clauses: impl FnOnce(Refusal) -> Refusal,
) -> Verdict {
    let deed = by_its_rule(table, faction, action).map_err(add_clauses)?;
    action.verb().outline().declares.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
    table.require_no_objection(faction, action)?;

    let mut kept = Vec::new();
    for require_kept in HOOKS.refuse.commitment.of(table) {
        kept.append(&mut require_kept(table, faction, action)?);
    }
    if kept.is_empty() {
        return Ok(deed);
    }
    accept(|table| {
        table.apply_all(kept);
        deed(table);
    })
}

/// The verdict of the step on top of the stack, if it judges this action, and otherwise that of the verb's own judge.
fn by_its_rule(table: &Table, faction: Faction, action: &Action) -> Verdict {
    let by_the_step =
        table.step().and_then(|step| by_owner!(step, step => step.judge(table, faction, action), else None));
    by_the_step.unwrap_or_else(|| action.judge(table, faction))
}
