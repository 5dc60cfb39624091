//! The Auditor's look into an opponent's hand.

use super::CHOAM;
use super::types::ChoamStep;
use crate::prelude::*;

const REVIVAL_PRICE: Spice = Spice(2);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.setup_opens.add(20, |table| {
        if table.is_advanced() {
            table.apply(Rule::ChoamAuditorSetup);
            table.leaders.in_game.insert(Leader::Auditor);
            table.decks.traitors.insert(Leader::Auditor);
        }
    });
    hooks.refuse.obstacle.add_in_every_game(|table, _, _, obstacle, refusal| {
        refusal.also_if(
            obstacle == Obstacle::LeaderNotHeld(Leader::Auditor) && !table.is_advanced(),
            Rule::ChoamAuditorSetup,
        )
    });
    hooks.at.battle_over.add(10, |table| {
        if audited(table).is_some() {
            next!(table, ChoamStep::Audit);
        }
    });
    hooks
        .secrets
        .view_rules
        .add_in_every_game(|_, rules| rules.add(&[(true, "battle.audit", Rule::ChoamAuditorAudit)]));

    hooks.amend.the_dead.add(20, |_, _, dead| {
        if let Some(auditor) = dead.iter_mut().find(|dead| dead.who == Revivable::Leader(Leader::Auditor)) {
            auditor.own_terms = Some(|_| Ok((REVIVAL_PRICE, Rule::ChoamAuditorRevival)));
        }
    });
    hooks.on.leader_revived.add(20, |table, who, by| {
        table.apply_if(
            who == Revivable::Leader(Leader::Auditor) && by == Rule::CardTleilaxuGhola,
            Rule::ChoamAuditorImmunities,
        );
        if by == Rule::ChoamAuditorRevival {
            table.note_unlisted_use();
        }
    });
}

/// The view's `battle.audit`.
pub(crate) fn as_seen(sight: Sight, battle: &Battle) -> Known<Vec<Card>> {
    Known::when(sight.is(CHOAM), || battle.notes.audited.iter().collect())
}

/// The Auditor's opponent in the battle just fought.
pub(super) fn audited(table: &Table) -> Option<Faction> {
    let battle = table.battle.as_ref()?;
    (battle.side(CHOAM)?.leader() == Some(Leader::Auditor)).then(|| battle.opponent(CHOAM))
}

/// The cards that the audit draws from, and how many the Auditor is entitled to.
fn scope(table: &Table, battle: &Battle) -> (Cards, usize) {
    let opponent = battle.opponent(CHOAM);
    (table.hand(opponent).less(battle[opponent].kept), if battle[CHOAM].killed { 1 } else { 2 })
}

pub(crate) const AUDIT: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(Clauses::AdvancedOnly(&[Rule::ChoamAuditorAudit])),
    judge: |_, _, ()| audit(),
    options: Choices::All(|_, _| each([Action::Audit])),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::ChoamAuditor),
};

fn audit() -> Verdict {
    accept(|table| {
        table.close_prompt();
        table.declare(Ability::ChoamAuditor, CHOAM, ChoamStep::BuyOff);
    })
}

pub(super) fn look(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    let (cards, count) = scope(table, &battle);
    let seen = table.pick_cards(cards, count, CHOAM.into());
    table.update_battle(|battle| battle.notes.audited = seen);
    table.apply(Rule::ChoamAuditorAudit);
    table.assume_if(battle.notes.traitors.contains(Leader::Auditor), Question::AuditorAsTraitor);
    if seen.len() < count || !battle[battle.opponent(CHOAM)].kept.is_empty() {
        table.apply_for(battle.combatants(), Rule::ChoamAuditorUsedCardsExcluded);
    }
    Some(())
}

pub(crate) const BUY_OFF_AUDIT: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(Clauses::Depending(|table, _, ()| {
        vec![
            (!table.is_advanced(), Rule::GameMode),
            (true, Rule::ChoamAuditorBuyOff),
            (table.cancelled.contains(Ability::ChoamAuditor), Rule::ChoamKaramaAuditor),
        ]
    })),
    judge: |table, faction, ()| buy_off(table, faction),
    options: Choices::All(|_, _| each([Action::BuyOffAudit])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn buy_off(table: &Table, faction: Faction) -> Verdict {
    let (cards, count) = scope(table, table.require_battle()?);
    let price = Spice(cards.len().min(count) as u16);
    table.require_spice(faction, price, Rule::ChoamAuditorBuyOff)?;
    accept(move |table| {
        table.close_prompt();
        table.pay(PaymentPurpose::Fee, faction, CHOAM, price);
        table.apply(Rule::ChoamAuditorBuyOff);
        table.apply_if(cards.len() < count, Rule::ChoamAuditorUsedCardsExcluded);
    })
}
