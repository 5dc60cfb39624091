//! Trying an action on a copy of the table, to learn whether it would break a commitment of the actor's.
//!
//! The trial knows no verb or card. It asks of each commitment whether it could be kept without the action, and with it.

use super::{flow, merits};
use crate::phases::shipment;
use crate::prelude::*;

/// What binds a faction beyond the spice and cards that it has set aside, and the actions that it has declared.
pub(super) fn commitments(table: &Table, faction: Faction) -> Vec<Commitment> {
    let mut commitments = Vec::from_iter(table.karama_bid(faction).or_else(|| shipment::backing(table, faction)));
    amend::commitments(table, faction, &mut commitments);
    commitments
}

/// Whether a faction has a commitment or a declared action. Most have neither, and their actions need no trial.
pub(super) fn is_committed(table: &Table, faction: Faction) -> bool {
    has_declared(table, faction) || !commitments(table, faction).is_empty()
}

fn has_declared(table: &Table, faction: Faction) -> bool {
    table.steps.iter().any(|step| flow::declared_by(table, *step).contains(faction))
}

/// What would become of one faction's declared actions if nobody reacted to them.
#[derive(Default)]
struct Outlook {
    carried_out: Vec<Step>,
    /// Why each of the others is impossible.
    obstacles: Vec<Refusal>,
}

/// Carries out the faction's declared actions. The other steps among them are dropped: what another faction has
/// declared may be secret, and may yet be cancelled.
fn carry_out_declared(table: &mut Table, faction: Faction) -> Outlook {
    let mut outlook = Outlook::default();
    while let Some(step) = table.step().filter(|step| *step == Step::Cancelled || has_declared(table, faction)) {
        if flow::declared_by(table, step).contains(faction) {
            match flow::require_possible(table, step) {
                Ok(()) => outlook.carried_out.push(step),
                Err(refusal) => outlook.obstacles.push(refusal),
            }
        } else if step != Step::Cancelled {
            table.steps.pop();
            continue;
        }
        flow::take_step(table);
    }
    outlook
}

/// Examines the table as it would be once the faction had done this deed, if any, and all that it has declared.
fn looking_ahead<T>(
    table: &Table,
    faction: Faction,
    deed: Option<Deed>,
    examine: impl FnOnce(&Table, Outlook) -> T,
) -> T {
    table.supposing(|copy| {
        deed.into_iter().for_each(|deed| deed(copy));
        let outlook = carry_out_declared(copy, faction);
        examine(copy, outlook)
    })
}

/// What `examine` would find after an action, or with `None` after no more than the faction has declared.
pub(super) fn foreseen<T>(
    table: &Table,
    faction: Faction,
    action: Option<&Action>,
    examine: impl FnOnce(&Table) -> T,
) -> T {
    let deed = action.and_then(|action| merits::deed(table, faction, action));
    looking_ahead(table, faction, deed, |ahead, _| examine(ahead))
}

/// Requires that the faction could, after the action, still keep each commitment that it can keep now, and still carry
/// out each action that it has declared.
pub(super) fn require_commitments_kept(table: &Table, faction: Faction, action: &Action) -> Checked {
    let commitments = commitments(table, faction);
    let (lost, with_it) = looking_ahead(table, faction, merits::deed(table, faction, action), |ahead, outlook| {
        (Vec::from_iter(commitments.into_iter().filter(|it| !(it.can_be_kept)(ahead))), outlook)
    });
    if lost.is_empty() && !has_declared(table, faction) {
        return Ok(());
    }
    looking_ahead(table, faction, None, |ahead, without_it| {
        if let Some(broken) = lost.into_iter().find(|it| (it.can_be_kept)(ahead)) {
            return Err(broken.refusal);
        }
        let is_withdrawn = without_it.carried_out.iter().any(|step| !with_it.carried_out.contains(step));
        if is_withdrawn || with_it.obstacles.len() > without_it.obstacles.len() {
            let refusal = Rule::GameDeclaredAction.refuses("you could not then do what you have declared");
            return Err(with_it.obstacles.iter().flat_map(Refusal::rules).fold(refusal, Refusal::also));
        }
        Ok(())
    })
}
