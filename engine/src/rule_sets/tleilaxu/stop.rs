//! The Tleilaxu's special Karama, which stops a faction's revivals.

use super::TLEILAXU;
use super::types::TleilaxuStep;
use crate::prelude::*;

const RULE: Rule = Rule::TleilaxuSpecialKarama;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.revival_declared.add(10, |table, RevivalAct { actor, receiver, .. }, steps| {
        if receiver != TLEILAXU {
            next!(table, TleilaxuStep::StopRevival { actor, receiver, steps: steps as u8 });
        }
    });
    // The Guild's power is written alike, and a faction that owns neither is taken to mean that one.
    hooks.refuse.ill_timed.add(75, |table, faction, action, rules| {
        let may_mean_theirs = table.phase == Phase::Revival || faction != Faction::Guild;
        if may_mean_theirs && matches!(action, Action::SpecialKarama(SpecialKarama::Stop { .. })) {
            rules.push(RULE);
        }
    });
    hooks.refuse.revival.add(10, require_unbarred);
    hooks.on.revived.add(10, |table, Revived { act, .. }| {
        table.apply_if(act.by_card.is_some() && is_barred(table, act), Rule::TleilaxuSpecialKaramaCards);
    });
}

fn is_barred(table: &Table, act: RevivalAct) -> bool {
    table.phase == Phase::Revival && table.tleilaxu.revival.barred.meets(Set::of(act.actor).with(act.receiver))
}

fn require_unbarred(table: &Table, act: RevivalAct) -> Checked {
    let is_stopped = is_barred(table, act)
        && match table.ruling() {
            TleilaxuSpecialKaramaScope::OrdinaryRevivals => act.by_card.is_none(),
            TleilaxuSpecialKaramaScope::OneRevival => false,
            TleilaxuSpecialKaramaScope::Everything => true,
        };
    if is_stopped {
        let refusal = RULE.refuses("the Tleilaxu have stopped those revivals for this phase");
        return Err(refusal.also_if(act.by_card.is_some(), Rule::TleilaxuSpecialKaramaCards));
    }
    Ok(())
}

pub(crate) const STOP: SpecialPower<Faction> = SpecialPower {
    owner: TLEILAXU,
    rule: RULE,
    window: Some(PromptName::StopRevival),
    judge: |table, &reviver| stop(table, reviver),
    options: |table| {
        each(table.factions().without(TLEILAXU).iter().map(|stop| Action::SpecialKarama(SpecialKarama::Stop { stop })))
    },
    audience: Heard::ByAll,
};

/// The revival that is open to being stopped: who are party to it, and where on the stack its steps begin.
fn declared(table: &Table) -> Option<(Set<Faction>, usize)> {
    table.steps.iter().enumerate().rev().find_map(|(height, step)| match *step {
        Step::Tleilaxu(TleilaxuStep::StopRevival { actor, receiver, steps }) => {
            Some((Set::of(actor).with(receiver), height.saturating_sub(steps.into())))
        }
        _ => None,
    })
}

/// Where an Emperor revives his ally's forces, either may be named, and is the one that is barred.
fn stop(table: &Table, named: Faction) -> Verdict {
    let revival = declared(table).filter(|(parties, _)| parties.contains(named));
    let (_, beginning) = revival.ok_or_else(|| RULE.refuses(format!("{named} is not reviving")))?;
    accept(move |table| {
        if table.steps.split_off(beginning).contains(&KaramaStep::Attempt.into()) {
            table.attempt = None;
        }
        table.tleilaxu.revival.barred.insert(named);
    })
}
