//! The limit on forces revived: the Tleilaxu have none, and may raise another faction's.

use super::karama::is_limit_cancelled;
use super::{IN_REVIVAL, TLEILAXU, require_favour_in_time};
use crate::phases::revival::{self, FORCE_LIMIT};
use crate::prelude::*;

const RAISED_LIMIT: u8 = 5;
const RULE: Rule = Rule::TleilaxuLimitRaise;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.revival.add(40, lift_the_limit);
    hooks.refuse.clauses.add(70, |table, faction, action, refusal| {
        let is_raised = |faction| table.phase == Phase::Revival && table.tleilaxu.revival.raised.contains(faction);
        let bears = action.verb() == Verb::Revive && refusal.names(Rule::RevivalStarredLimit) && is_raised(faction);
        refusal.also_if(bears, Rule::TleilaxuLimitStarred)
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        for faction in sight.table.factions() {
            rules.add_for_faction(faction, &[(true, "revival-limit", RULE)]);
        }
    });
}

/// The view's `factions.FACTION.revival-limit`.
pub(crate) fn as_seen(table: &Table, faction: Faction) -> Option<u8> {
    (table.phase == Phase::Revival && table.tleilaxu.revival.raised.contains(faction)).then_some(RAISED_LIMIT)
}

fn lift_the_limit(table: &Table, terms: &mut RevivalTerms) {
    let reviver = terms.reviver;
    if reviver == Faction::Fremen && revival::bill(table, terms).1.is_some() {
        terms.rules.push(Rule::TleilaxuLimitFremen);
    }
    let is_past_the_ordinary = table.seats[reviver].turn.revived.saturating_add(terms.forces.total()) > FORCE_LIMIT;
    if !is_past_the_ordinary || !terms.forces.is_some() || terms.limit > FORCE_LIMIT {
        return;
    }
    let (limit, rule) = match as_seen(table, reviver) {
        _ if reviver == TLEILAXU => (u8::MAX, Rule::TleilaxuRevivalNoLimit),
        Some(raised) => (raised, RULE),
        None => return terms.rules.push(RULE),
    };
    if is_limit_cancelled(table, reviver) {
        return terms.rules.push(Rule::TleilaxuKaramaLimit);
    }
    terms.limit = limit;
    terms.rules.push(rule);
    terms.needs.push((Ability::TleilaxuLimit, TLEILAXU));
}

pub(crate) const RAISE_LIMIT: VerbRules<Faction> = VerbRules {
    timing: Timing::AnyTime(IN_REVIVAL),
    judge: |table, faction, &other| raise(table, faction, other),
    options: Choices::All(|table, _| each(table.factions().without(TLEILAXU).iter().map(Action::RaiseLimit))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn raise(table: &Table, faction: Faction, other: Faction) -> Verdict {
    require_favour_in_time(table, faction, other, RULE)?;
    require!(as_seen(table, other).is_none(), RULE, "you have already raised that limit");
    accept(move |table| {
        table.tleilaxu.revival.raised.insert(other);
        table.apply(RULE);
    })
}
