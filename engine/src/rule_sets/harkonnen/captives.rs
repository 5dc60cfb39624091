//! Captured leaders: taking one, keeping it secret, using it once, and letting it go.

use super::HARKONNEN;
use super::types::{Fate, HarkonnenStep};
use crate::prelude::*;

const EXECUTION_BOUNTY: Spice = Spice(2);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.spoils.add(20, |table| {
        if table.advanced_battle_of(HARKONNEN).is_some_and(|battle| battle.notes.winner == Some(HARKONNEN)) {
            next!(table, HarkonnenStep::Capture);
        }
    });
    hooks.amend.leaders_held.add(10, |table, faction, leaders| *leaders |= held_by(table, faction));
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::LeaderNotHeld(leader) if leader.faction() == faction && !table.leaders.adopted.contains(leader) => {
            refusal.also_if(table.leaders.captive.contains(leader), Rule::HarkonnenCapture)
        }
        Obstacle::LeaderFaceDown(leader) if executed(table, faction).contains(leader) => {
            refusal.also(Rule::HarkonnenCaptureExecuteSecondDeath).also(Rule::HarkonnenCaptureExecute)
        }
        _ => refusal,
    });
    hooks
        .on
        .leader_betrayed
        .add(10, |table, leader| table.apply_if(table.leaders.captive.contains(leader), Rule::HarkonnenCaptureTraitor));
    hooks.on.leader_fought.add(10, end_captivity);
    hooks.on.leaders_killed.add(10, release_if_leaderless);

    hooks.secrets.sight.add(|sight| {
        if !sight.is(HARKONNEN) {
            sight.hidden_leaders |= sight.table.leaders.secret.such_that(|captive| !sight.is(captive.faction()));
        }
    });
    hooks.secrets.view_rules.add(cite_captives);
}

fn held_by(table: &Table, faction: Faction) -> Set<Leader> {
    if faction == HARKONNEN { table.leaders.captive } else { Set::EMPTY }
}

/// The view's `factions.FACTION.captives`.
pub(crate) fn as_seen(sight: Sight, faction: Faction) -> Known<Set<Leader>> {
    let captives = held_by(sight.table, faction);
    Known::when(!captives.meets(sight.hidden_leaders), || captives)
}

/// A faction's leaders that were executed and are still in the tanks. No other death is secret.
fn executed(table: &Table, faction: Faction) -> Set<Leader> {
    table.leaders.dead_of(faction) & table.leaders.secret
}

fn cite_captives(sight: Sight, rules: &mut ViewRules) {
    for faction in sight.table.factions() {
        let is_executed = !executed(sight.table, faction).is_empty();
        if !sight.knows_leaders_of(faction) {
            let rule = if is_executed { Rule::HarkonnenCaptureExecute } else { Rule::HarkonnenCapture };
            rules.add_for_faction(
                faction,
                &["dead-leaders", "leaders", "face-down-leaders"].map(|path| (true, path, rule)),
            );
        } else if is_executed {
            let clauses = [Rule::HarkonnenCaptureExecute, Rule::HarkonnenCaptureExecuteSecondDeath];
            rules.add_for_faction(faction, &clauses.map(|rule| (true, "face-down-leaders", rule)));
        }
    }
}

/// The leaders that the Harkonnen could capture: those that the loser could have played in this territory.
fn quarry(table: &Table) -> Set<Leader> {
    let Some(battle) = &table.battle else { return Set::EMPTY };
    table.leaders_available(battle.opponent(HARKONNEN), battle.territory)
}

pub(super) fn has_quarry(table: &Table) -> bool {
    !quarry(table).without(Leader::Auditor).is_empty()
}

pub(crate) const CAPTURE: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::AdvancedOnly(&[Rule::HarkonnenCapture]),
        Why::Depending(
            |table, faction, ()| {
                let has_won = table.battle.as_ref().is_some_and(|battle| battle.notes.winner == Some(faction));
                first_reason([(!has_won, "you have not just won a battle")])
            },
            "no leader can be captured now: one is taken straight after your win, if the loser has one left that could fight there",
        ),
    ),
    judge: |_, _, ()| capture(),
    options: Choices::All(|_, _| each([Action::Capture])),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::Capture),
};

fn capture() -> Verdict {
    accept(|table| {
        table.close_prompt();
        table.declare(Ability::Capture, HARKONNEN, HarkonnenStep::Seize);
    })
}

pub(super) fn seize(table: &mut Table) -> Option<()> {
    let (quarry, loser) = (quarry(table), table.battle.as_ref()?.opponent(HARKONNEN));
    table.apply_if(quarry.contains(Leader::Auditor), Rule::ChoamAuditorImmunities);
    let captive = table.pick_leader(quarry.without(Leader::Auditor), Set::of(HARKONNEN).with(loser).into())?;
    table.leaders.captive.insert(captive);
    table.leaders.secret.insert(captive);
    table.open_revival_if_leaderless(captive.faction());
    table.apply(Rule::HarkonnenCapture);
    next!(table, HarkonnenStep::Captive(captive));
    Some(())
}

pub(crate) const CAPTIVE: VerbRules<Fate> = VerbRules {
    timing: Timing::Prompted(
        Clauses::AdvancedOnly(&[Rule::HarkonnenCapture]),
        Why::Only("you have not just captured a leader"),
    ),
    judge: |_, _, &fate| decide(fate),
    options: Choices::All(|_, _| each_of(Fate::ALL, Action::Captive)),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn decide(fate: Fate) -> Verdict {
    accept(move |table| {
        let Some(Step::Harkonnen(HarkonnenStep::Captive(captive))) = table.steps.pop() else { return };
        if fate == Fate::Kill {
            table.lay_in_the_tanks(captive);
            table.leaders.count_a_death(captive);
            table.pay(PaymentPurpose::Bounty, Purse::Bank, HARKONNEN, EXECUTION_BOUNTY);
        } else {
            match table.ruling() {
                CaptiveSecrecy::TwoParties => {}
                CaptiveSecrecy::Public => table.leaders.secret.remove(captive),
            }
        }
        table.apply(if fate == Fate::Kill { Rule::HarkonnenCaptureExecute } else { Rule::HarkonnenCaptureUseOnce });
        table.apply_if(fate == Fate::Kill, Rule::HarkonnenCaptureExecuteSecondDeath);
        table.note_immunity(Rule::KaramaImmuneAdvantages);
        notify::leaders_killed(table);
    })
}

/// A captive fights one battle, and goes home if it survives.
fn end_captivity(table: &mut Table, faction: Faction, leader: Leader, is_slain: bool) {
    if table.leaders.captive.contains(leader) {
        table.apply(Rule::HarkonnenCaptureUseOnce);
        table.note_immunity(Rule::KaramaImmuneAdvantages);
        if !is_slain {
            table.leaders.restore(leader);
            table.record_karama_immunity(faction, Rule::KaramaImmuneAdvantages);
        }
    }
}

/// Sends every captive home if the Harkonnen have no living leader of their own.
fn release_if_leaderless(table: &mut Table) {
    let captives = table.leaders.captive;
    if !captives.is_empty() && table.leaders.at_home(HARKONNEN).is_empty() {
        captives.iter().for_each(|captive| table.leaders.restore(captive));
        table.apply(Rule::HarkonnenCaptureRelease);
    }
}
