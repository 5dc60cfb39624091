//! Tleilaxu Ghola, which revives for free.

use crate::phases::revival;
use crate::prelude::*;

const GHOLA_FORCES: u8 = 5;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.plan_revealed.add(10, |table, faction| {
        let leader = table.battle.as_ref().and_then(|battle| battle[faction].leader());
        table.apply_if(
            leader.is_some_and(|leader| table.leaders.just_raised.contains(leader)),
            Rule::CardTleilaxuGholaSamePhase,
        );
    });
}

pub(crate) const TLEILAXU_GHOLA: VerbRules<Revival> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.hand(faction).has(Card::TleilaxuGhola),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, &asked| tleilaxu_ghola(table, faction, asked),
    options: Choices::All(gholas),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn tleilaxu_ghola(table: &Table, faction: Faction, asked: Revival) -> Verdict {
    let rule = Rule::CardTleilaxuGhola;
    table.require_card(faction, Card::TleilaxuGhola, rule)?;
    revival::require_free_revival(table, faction, asked, GHOLA_FORCES, rule)?;
    accept(move |table| {
        table.spend(faction, Card::TleilaxuGhola);
        revival::raise(table, faction, asked, rule);
        table.apply_all([rule, Rule::GamePrecedence]);
        table.record_karama_immunity(faction, Rule::KaramaImmuneVictory);
        if let Some(Revivable::Leader(leader)) = asked.leader {
            table.leaders.just_raised.set(leader, table.phase == Phase::Battle);
        }
    })
}

fn gholas(table: &Table, faction: Faction) -> Vec<Choice> {
    let range = Range::Forces { pool: revival::revivable_forces(table, faction), limit: GHOLA_FORCES };
    let leaders = revival::the_dead(table, faction)
        .map(|who| Action::TleilaxuGhola(Revival { leader: Some(who), ..Revival::new() }));
    Action::TleilaxuGhola(Revival::new()).with_range(range).into_iter().chain(each(leaders)).collect()
}
