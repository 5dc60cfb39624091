//! Gholas: the dead leaders of other factions that the Tleilaxu revive as their own.

use super::TLEILAXU;
use super::karama::require_unstopped;
use crate::prelude::*;

pub(super) const MOST_LEADERS: usize = 5;
const RULE: Rule = Rule::TleilaxuGholasRevive;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.leader_revival.add(20, |table, reviver, who, terms| {
        let is_anothers = who.leader().is_none_or(|leader| leader.faction() != TLEILAXU);
        if reviver == TLEILAXU && is_anothers {
            *terms = terms_of_a_ghola(table, who);
        }
    });
    hooks.amend.options.add(70, |table, faction, verb, choices| {
        if verb == Verb::Revive && faction == TLEILAXU {
            let dead = (table.leaders.dead - Leader::all_of(TLEILAXU)).iter().map(Revivable::Leader);
            choices.extend(each(dead.map(|who| Action::Revive(Revival { leader: Some(who), ..Revival::new() }))));
        }
    });
    hooks.on.leader_revived.add(40, adopt);
    hooks.amend.leaders_held.add(20, |table, faction, leaders| *leaders |= held_by(table, faction));
    attach_clauses(hooks);
}

/// A faction's gholas, but for any that has been captured.
pub(crate) fn held_by(table: &Table, faction: Faction) -> Set<Leader> {
    if faction == TLEILAXU { table.leaders.adopted - table.leaders.captive } else { Set::EMPTY }
}

pub(super) fn living_leaders(table: &Table) -> usize {
    table.leaders_held_by(TLEILAXU).len()
}

fn terms_of_a_ghola(table: &Table, who: Revivable) -> Checked<LeaderTerms> {
    require!(table.is_advanced(), RULE => Rule::GameMode => Rule::RevivalLeaderEligibility, "the Basic game has no gholas");
    let leader = who.leader().ok_or_else(|| Rule::TleilaxuGholasWhich.refuses("he cannot be a ghola").also(RULE))?;
    require!(leader != Leader::Auditor, Rule::ChoamAuditorImmunities => Rule::TleilaxuGholasWhich => RULE, "the Auditor cannot be a ghola");
    require!(table.leaders.dead.contains(leader), RULE, "{} is not in the tanks", leader.name());
    require!(living_leaders(table) < MOST_LEADERS, RULE, "you have five living leaders");
    require_unstopped(table, Ability::Ghola, who)?;
    let terms = LeaderTerms::new(Spice(leader.strength().into()), RULE);
    Ok(LeaderTerms { uses_the_turns_one: false, needs: Some((Ability::Ghola, TLEILAXU)), ..terms })
}

fn adopt(table: &mut Table, who: Revivable, by: Rule) {
    let Some(leader) = who.leader() else { return };
    let was_a_ghola = table.tleilaxu.made_gholas.contains(leader);
    table.tleilaxu.made_gholas.remove(leader);
    table.tleilaxu.captured_gholas.remove(leader);
    table.apply_if(was_a_ghola, Rule::TleilaxuGholasDeath);
    if by == RULE {
        let is_not_the_plainest = !table.leaders.adopted.is_empty() || table.leaders.times_dead(leader) > 1;
        table.apply_if(is_not_the_plainest, Rule::TleilaxuGholasWhich);
        table.leaders.adopted.insert(leader);
        table.tleilaxu.made_gholas.insert(leader);
    } else if by == Rule::RevivalLeaderCost {
        table
            .apply_if(table.leaders.owned_by(leader.faction()).meets(table.leaders.adopted), Rule::TleilaxuGholasOwner);
    }
}

fn attach_clauses(hooks: &mut Hooks) {
    hooks.on.plan_revealed.add(70, |table, faction| {
        let leader = table.battle.as_ref().and_then(|battle| battle[faction].leader());
        if let Some(ghola) = leader.filter(|leader| table.leaders.adopted.contains(*leader)) {
            table.tleilaxu.captured_gholas.remove(ghola);
            table.apply(if faction == TLEILAXU { Rule::TleilaxuGholasUse } else { Rule::TleilaxuGholasCapture });
        }
    });
    hooks.on.leader_killed.add(10, |table, leader| {
        table.apply_if(table.leaders.adopted.contains(leader), Rule::TleilaxuGholasDeath);
    });
    hooks.refuse.clauses.add(80, |table, faction, action, refusal| {
        let is_a_ghola = |leader: Option<Leader>| leader.is_some_and(|leader| table.leaders.adopted.contains(leader));
        let (named, is_by_card) = match action {
            Action::Plan(plan) => (plan.leader.and_then(Commander::leader), false),
            Action::Revive(asked) => (asked.leader.and_then(Revivable::leader), false),
            Action::TleilaxuGhola(asked) => (asked.leader.and_then(Revivable::leader), true),
            Action::CallTraitor => {
                let battle = table.battle.as_ref().and_then(|battle| battle.side(TLEILAXU));
                return refusal.also_if(is_a_ghola(battle.and_then(Side::leader)), Rule::TleilaxuGholasUse);
            }
            _ => return refusal,
        };
        let is_own = named.is_some_and(|leader| leader.faction() == faction);
        let was_one = named.is_some_and(|leader| (table.tleilaxu.made_gholas & table.leaders.dead).contains(leader));
        let is_captured = faction == TLEILAXU && is_a_ghola(named.filter(|it| table.leaders.captive.contains(*it)));
        (refusal.also_if(is_own && is_a_ghola(named), Rule::TleilaxuGholasOwner))
            .also_if(is_captured, Rule::HarkonnenCapture)
            .also_if(is_captured, Rule::TleilaxuGholasCapture)
            .also_if(was_one && (is_own || faction == TLEILAXU), Rule::TleilaxuGholasDeath)
            .also_if(is_by_card && faction == TLEILAXU && named.is_some() && !is_own, Rule::TleilaxuGholasWhich)
    });
}
