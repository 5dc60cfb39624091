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
        if audited(table).is_some() && !is_lost_to_treason(table) {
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
    hooks.amend.leader_is_awaited.add(10, |table, leader, is_awaited| {
        *is_awaited |= leader == Leader::Auditor
            && match table.ruling() {
                AuditorRevivalCycle::FiveOnly => false,
                AuditorRevivalCycle::AllSix => true,
            };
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
    let seen = battle.notes.audited;
    let is_told = || !seen.is_empty() && sight.is(battle.opponent(CHOAM)) && tells_the_opponent(sight.table);
    Known::when(sight.is(CHOAM) || is_told(), || seen.iter().collect())
}

/// Whether the audited faction learns which of its cards CHOAM has seen.
fn tells_the_opponent(table: &Table) -> bool {
    match table.ruling() {
        AuditorCardsKnown::ChoamAlone => false,
        AuditorCardsKnown::OpponentToo => true,
    }
}

/// Whether the Auditor was revealed as a traitor, and for that makes no audit.
fn is_lost_to_treason(table: &mut Table) -> bool {
    let is_traitor = table.battle.is_some_and(|battle| battle.notes.traitors.contains(Leader::Auditor));
    let is_lost = is_traitor
        && match table.ruling() {
            AuditorAsTraitor::AuditAsKilled => false,
            AuditorAsTraitor::NoAudit => true,
        };
    table.assume_if(is_lost, Question::AuditorAsTraitor);
    is_lost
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
    timing: Timing::Prompted(
        Clauses::AdvancedOnly(&[Rule::ChoamAuditorAudit]),
        Why::Only("no audit is due: one comes straight after a battle in which the Auditor led your plan"),
    ),
    judge: |_, _, ()| audit(),
    options: Choices::All(|_, _| each([Action::Audit])),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::ChoamAuditor),
};

fn audit() -> Verdict {
    accept(|table| {
        table.close_prompt();
        match table.ruling() {
            AuditorTiming::KaramaThenPayment => table.declare(Ability::ChoamAuditor, CHOAM, ChoamStep::BuyOff),
            AuditorTiming::PaymentThenKarama => next!(table, ChoamStep::BuyOff),
        }
    })
}

/// Goes on with an audit that the opponent has not bought off.
pub(super) fn go_on_unpaid(table: &mut Table) -> Option<()> {
    match table.ruling() {
        AuditorTiming::KaramaThenPayment => look(table)?,
        AuditorTiming::PaymentThenKarama => table.declare(Ability::ChoamAuditor, CHOAM, ChoamStep::Look),
    }
    Some(())
}

pub(super) fn look(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    let (cards, count) = scope(table, &battle);
    let told = if !cards.is_empty() && tells_the_opponent(table) { battle.combatants() } else { Set::of(CHOAM) };
    let seen = table.pick_cards(cards, count, told.into());
    if !seen.is_empty() {
        table.assume_for(battle.combatants(), Question::AuditorCardsKnown);
    }
    table.update_battle(|battle| battle.notes.audited = seen);
    table.apply(Rule::ChoamAuditorAudit);
    table.assume_if(battle.notes.traitors.contains(Leader::Auditor), Question::AuditorAsTraitor);
    if seen.len() < count || !battle[battle.opponent(CHOAM)].kept.is_empty() {
        table.apply_for(battle.combatants(), Rule::ChoamAuditorUsedCardsExcluded);
    }
    Some(())
}

pub(crate) const BUY_OFF_AUDIT: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, ()| {
            vec![
                (!table.is_advanced(), Rule::GameMode),
                (true, Rule::ChoamAuditorBuyOff),
                (table.cancelled.contains(Ability::ChoamAuditor), Rule::ChoamKaramaAuditor),
            ]
        }),
        Why::Only("no audit of your hand is waiting to be bought off"),
    ),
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
