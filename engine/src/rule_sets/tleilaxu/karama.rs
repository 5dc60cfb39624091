//! How long a Karama against one of the Tleilaxu's revival advantages lasts.

use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.action_withdrawn.add(30, |table, _, ability, action| {
        if let (Ability::TleilaxuEarlyRevival | Ability::Ghola, Action::Revive(Revival { leader: Some(who), .. })) =
            (ability, action)
        {
            table.tleilaxu.revival.stopped.push((ability, *who));
        }
    });
    hooks.on.revived.add(5, |table, Revived { act, .. }| {
        let denied = table.seats[act.actor].turn.denied;
        let spent = denied & Set::of(Ability::TleilaxuLimit).with(Ability::TleilaxuPrice);
        let is_its_own = act.by_card.is_none() && act.actor == act.receiver;
        if is_its_own && !spent.is_empty() && table.ruling::<TleilaxuKaramaDuration>() == TleilaxuKaramaDuration::OneUse
        {
            table.seats[act.actor].turn.denied -= spent;
        }
    });
}

/// Whether a Karama holds this faction to the ordinary limit.
pub(super) fn is_limit_cancelled(table: &Table, reviver: Faction) -> bool {
    table.is_denied(reviver, Ability::TleilaxuLimit)
        || (table.cancelled.contains(Ability::TleilaxuLimit)
            && match table.ruling() {
                TleilaxuKaramaDuration::ByAdvantage | TleilaxuKaramaDuration::WholePhase => true,
                TleilaxuKaramaDuration::OneUse => false,
            })
}

/// Whether an earlier Karama against their payments, or against their income, still holds.
pub(super) fn still_holds(table: &Table, ability: Ability) -> bool {
    table.cancelled.contains(ability)
        && match table.ruling() {
            TleilaxuKaramaDuration::ByAdvantage | TleilaxuKaramaDuration::OneUse => false,
            TleilaxuKaramaDuration::WholePhase => true,
        }
}

/// Requires that no Karama has stopped this leader's revival by this ability.
pub(super) fn require_unstopped(table: &Table, ability: Ability, who: Revivable) -> Checked {
    let is_stopped = table.tleilaxu.revival.stopped.contains(&(ability, who));
    require!(!is_stopped, ability.rules().cancelled_by, "a Karama has stopped that revival this turn");
    table.require_unsuspended(ability)
}
