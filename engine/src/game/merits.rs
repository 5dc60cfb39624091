//! What the rules say of an action in itself, apart from its time and from what it would leave the actor unable to do.

use crate::prelude::*;

/// Checks the action's own rule, the rule sets' objections and the actor's promises, in that order.
pub(super) fn judge(
    table: &Table,
    faction: Faction,
    action: &Action,
    add_clauses: impl FnOnce(Refusal) -> Refusal,
) -> Verdict {
    let mut deed = by_its_rule(table, faction, action).map_err(add_clauses)?;
    action.verb().outline().declares.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
    table.require_no_objection(faction, action)?;
    for require_kept in HOOKS.refuse.promise.of(table) {
        if let Some(keep) = require_kept(table, faction, action)? {
            deed = Box::new(|table| {
                keep(table);
                deed(table);
            });
        }
    }
    Ok(deed)
}

/// The action's deed, if [`judge`] accepts it.
pub(super) fn deed(table: &Table, faction: Faction, action: &Action) -> Option<Deed> {
    judge(table, faction, action, |refusal| refusal).ok()
}

/// The verdict of the step on top of the stack, if it judges this action, and otherwise that of the verb's own judge.
fn by_its_rule(table: &Table, faction: Faction, action: &Action) -> Verdict {
    let by_the_step =
        table.step().and_then(|step| by_owner!(step, step => step.judge(table, faction, action), else None));
    by_the_step.unwrap_or_else(|| action.judge(table, faction))
}

/// The choices that the rules put forward for a verb, before any is judged.
pub(super) fn proposals(table: &Table, faction: Faction, verb: Verb) -> Vec<Choice> {
    let (Choices::All(by_the_verb) | Choices::Examples(by_the_verb)) = verb.outline().options;
    let by_the_step =
        table.step().and_then(|step| by_owner!(step, step => step.options(table, faction, verb), else None));
    let mut proposed = by_the_step.unwrap_or_else(|| by_the_verb(table, faction));
    amend::options(table, faction, verb, &mut proposed);
    proposed
}
