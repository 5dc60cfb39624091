//! From revealed plans to a result: traitors, weapons, totals.

use super::strength::Army;
use crate::prelude::*;

const KWISATZ_HADERACH_BONUS: Strength = Strength::whole(2);

pub(super) fn entitled_to_call(table: &Table, battle: &Battle) -> Set<Faction> {
    let allies: Set<Faction> = battle.factions.iter().map(|combatant| table.allies(*combatant)).collect();
    battle.combatants() | allies.such_that(|ally| ally.advantages().calls_for_ally())
}

/// The plan against which a faction could call a traitor.
pub(crate) fn opposing_plan(table: &Table, caller: Faction) -> Option<Plan> {
    let battle = table.battle.as_ref()?;
    battle[battle.opponent(table.champion_of(caller)?)].plan
}

pub(crate) fn call_traitor(table: &Table, faction: Faction) -> Verdict {
    let battle = table.require_battle()?;
    require!(!battle.notes.callers.contains(faction), Rule::BattleTraitorCall, "you have made your call");
    let plan = opposing_plan(table, faction).unwrap_or_default();
    let is_traitor =
        plan.leader.and_then(Commander::leader).is_some_and(|leader| table.seats[faction].traitors.contains(leader));
    require!(is_traitor, Rule::BattleTraitorCall, "you hold no traitor card for the opposing leader");
    require!(
        !plan.kwisatz_haderach,
        Rule::AtreidesKwisatzHaderachLoyalty,
        "the Kwisatz Haderach keeps that leader loyal"
    );
    accept(move |table| {
        table.update_battle(|battle| battle.notes.callers.insert(faction));
        table.apply_for(faction, Rule::BattleTraitorCall);
    })
}

/// Shows the combatants' own calls together.
pub(super) fn show_traitors(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    for (faction, _) in battle.each_side() {
        let opposing = battle[battle.opponent(faction)];
        let Some(leader) = opposing.leader().filter(|leader| table.seats[faction].traitors.contains(*leader)) else {
            continue;
        };
        if battle.notes.callers.contains(faction) {
            betray(table, leader);
            table.beyond_karama(faction, Rule::KaramaImmuneAdvantages);
        } else {
            let loyal = opposing.plan().kwisatz_haderach;
            table
                .apply_for(faction, if loyal { Rule::AtreidesKwisatzHaderachLoyalty } else { Rule::BattleTraitorCall });
        }
    }
    table.assume_if(battle.notes.callers.len() > 1, Question::TraitorCallOrder);
    Some(())
}

pub(crate) fn betray(table: &mut Table, leader: Leader) {
    table.update_battle(|battle| battle.notes.traitors.insert(leader));
    table.apply(Rule::BattleTraitorCall);
    table.apply_if(table.leaders.captive.contains(leader), Rule::HarkonnenCaptureTraitor);
    table.apply_if(table.leaders.times_dead(leader) > 0, Rule::RevivalLeaderStillTraitor);
}

/// The weapon that a side's weapon acts as.
pub(crate) fn weapon_of(battle: &Battle, faction: Faction) -> Option<Card> {
    let own = battle[faction].plan().weapon;
    let acting = if own == Some(Card::MirrorWeapon) { battle[battle.opponent(faction)].plan().weapon } else { own };
    acting.filter(|card| card.is_weapon())
}

pub(crate) fn wielding(battle: &Battle, weapon: Card) -> Set<Faction> {
    battle.sides_where(|faction, _| weapon_of(battle, faction) == Some(weapon))
}

pub(crate) fn explodes(battle: &Battle) -> bool {
    !wielding(battle, Card::Lasgun).is_empty()
        && battle.sides.iter().any(|side| side.plan().defense == Some(Card::Shield))
}

pub(super) fn resolve(table: &mut Table) -> Option<()> {
    table.update_battle(|battle| battle.progress = Progress::Resolved);
    let battle = table.battle?;
    let betrayed =
        battle.sides_where(|_, side| side.leader().is_some_and(|leader| battle.notes.traitors.contains(leader)));
    if !wielding(&battle, Card::StoneBurner).is_empty() && (!betrayed.is_empty() || explodes(&battle)) {
        table.apply(Rule::StoneBurnerTraitorFirst);
    }
    match betrayed.only() {
        Some(loser) => win_by_traitor(table, &battle, loser),
        None if !betrayed.is_empty() => {
            table.apply(Rule::BattleTraitorBoth);
            ruin_both(table, &battle);
        }
        None if explodes(&battle) => explode(table, &battle),
        None => fight_it_out(table, &battle),
    }
    table.free_unguarded_captives();
    battle.factions.iter().for_each(|faction| table.seats[*faction].turn.promises.play.clear());
    Some(())
}

fn pay_support(table: &mut Table, side: &Side) {
    for payer in table.factions().such_that(|payer| side.support[payer].is_some()) {
        table.pay(payer, Purse::Bank, side.support[payer]);
        table.update_battle(|battle| battle.notes.paid[payer] += side.support[payer]);
        table.apply(Rule::BattleAdvancedSpicePaid);
    }
}

/// Kills whoever leads a side, and says what the body is worth.
fn kill(table: &mut Table, faction: Faction, side: &Side) -> Spice {
    table.update_side(faction, |side| side.killed = true);
    let Some(leader) = side.leader() else { return Spice::NONE };
    table.apply_if(table.leaders.captive.contains(leader), Rule::HarkonnenCaptureUseOnce);
    table.kill_leader(leader);
    table.apply(Rule::BattleKilledLeaders);
    Spice(leader.strength().into())
}

pub(super) fn count_losses(table: &mut Table, faction: Faction, lost: u8) {
    table.seats[faction].battle_losses = table.seats[faction].battle_losses.saturating_add(lost);
}

/// Takes a loser's forces, cards and support.
fn defeat(table: &mut Table, battle: &Battle, faction: Faction) {
    let lost = table.destroy(faction, battle.front);
    count_losses(table, faction, lost);
    pay_support(table, &battle[faction]);
    battle[faction].cards.iter().for_each(|card| table.spend(faction, card));
    table.update_side(faction, |side| side.cards = Cards::NONE);
}

fn ruin_both(table: &mut Table, battle: &Battle) {
    for (faction, side) in battle.each_side() {
        kill(table, faction, &side);
        defeat(table, battle, faction);
    }
}

fn win_by_traitor(table: &mut Table, battle: &Battle, loser: Faction) {
    let winner = battle.opponent(loser);
    table.update_battle(|battle| battle.notes.winner = Some(winner));
    let bounty = kill(table, loser, &battle[loser]);
    table.pay(Purse::Bank, winner, bounty);
    defeat(table, battle, loser);
    table.apply_all([Rule::BattleTraitorWins, Rule::BattleTraitorNoLosses, Rule::BattleTraitorBounty]);
    table.apply_all([Rule::BattleTraitorBetrayed, Rule::BattleTraitorReusable]);
    table.apply_if(battle[winner].leader().is_some(), Rule::BattleTraitorLeaderUnused);
    table.apply_if(battle[winner].plan().spice.is_some(), Rule::BattleAdvancedTraitorKeepsSpice);
}

fn explode(table: &mut Table, battle: &Battle) {
    let everywhere = battle.territory.places();
    table.apply_all([Rule::CardLasgunExplosion, Rule::CardLasgunExplosionTerritory]);
    table.apply_if(wielding(battle, Card::Lasgun).len() > 1, Rule::MirrorWeaponCopies);
    ruin_both(table, battle);
    table.board.clear_spice(everywhere);
    for faction in table.present_in(everywhere) {
        let lost = table.devastate(faction, everywhere, Rule::RicheseNoFieldExplosion);
        if battle.combatants().contains(faction) {
            count_losses(table, faction, lost);
        }
    }
    let bystanders =
        table.leaders.in_game.such_that(|leader| table.leaders.fought.get(&leader) == Some(&battle.territory));
    if bystanders.is_empty() {
        return;
    }
    table.assume(Question::ExplosionEarlierLeaders);
    match table.ruling() {
        ExplosionEarlierLeaders::Spared => {}
        ExplosionEarlierLeaders::Killed => {
            bystanders.iter().for_each(|leader| table.kill_leader(leader));
            table.apply(Rule::CardLasgunExplosionEarlierLeaders);
        }
    }
}

/// Whether the weapons on the table kill whoever leads a side.
fn is_slain(table: &mut Table, battle: &Battle, faction: Faction) -> bool {
    let side = &battle[faction];
    let defense = if side.late_snooper { Some(Card::PortableSnooper) } else { side.plan().defense };
    let mut slain = false;
    for (wielder, wielding) in battle.each_side().filter(|_| side.plan().leader.is_some()) {
        let Some(weapon) = weapon_of(battle, wielder) else { continue };
        let (kills, rule) = match (weapon, weapon.kind()) {
            (Card::PoisonTooth, _) => (wielding.tooth_used, Rule::PoisonToothEffect),
            (Card::StoneBurner, _) => (wielding.burn == Some(Burn::Kill), Rule::StoneBurnerChoice),
            (Card::ArtilleryStrike, _) => (defense != Some(Card::Shield), Rule::ArtilleryStrikeEffect),
            _ if wielder == faction => continue,
            (_, Kind::ProjectileWeapon) => (defense != Some(Card::Shield), Rule::CardProjectileWeapons),
            (_, Kind::PoisonWeapon) => {
                (!defense.is_some_and(|card| card.is(Kind::PoisonDefense)), Rule::CardPoisonWeapons)
            }
            _ => (true, Rule::CardLasgun),
        };
        slain |= kills;
        table.apply_all([rule, Rule::BattleWeaponKills]);
        table.apply_if(defense == Some(Card::Shield), Rule::CardShield);
        table.apply_if(defense == Some(Card::Snooper), Rule::CardSnooper);
        table.apply_if(defense == Some(Card::PortableSnooper), Rule::PortableSnooperDefense);
    }
    table.apply_if(side.plan().weapon == Some(Card::MirrorWeapon), Rule::MirrorWeaponCopies);
    slain
}

/// What a side is measured by.
fn total(table: &mut Table, battle: &Battle, faction: Faction, slain: bool) -> Strength {
    let (side, plan) = (battle[faction], battle[faction].plan());
    if !wielding(battle, Card::StoneBurner).is_empty() {
        let army = Army::of(table, battle, faction);
        let undialed = (army.forces - army.least(&plan, side.undialed).unwrap_or_default()).total();
        table.apply_all([Rule::StoneBurnerUndialedWins, Rule::StoneBurnerLosses]);
        return Strength::whole(undialed);
    }
    table.apply(Rule::BattleTotal);
    table.apply_if(plan.kwisatz_haderach, Rule::AtreidesKwisatzHaderachBonus);
    if slain || !wielding(battle, Card::ArtilleryStrike).is_empty() {
        return plan.dial;
    }
    if let Some(leader) = side.leader() {
        table.apply_all([Rule::ComponentsLeaders, leader.faction().sheet().leaders_rule]);
    }
    let bonus = if plan.kwisatz_haderach { KWISATZ_HADERACH_BONUS } else { Strength::default() };
    plan.dial + Strength::whole(side.leader().map_or(0, Leader::strength)) + bonus
}

/// The one tie rule: it reads the battle's aggressor, however that came about.
fn winner(table: &mut Table, battle: &Battle, totals: [Strength; 2]) -> Faction {
    if totals[0] != totals[1] {
        return battle.factions[usize::from(totals[1] > totals[0])];
    }
    let by_storm_order =
        table.order.position(battle.aggressor) < table.order.position(battle.opponent(battle.aggressor));
    table.apply(Rule::BattleTie);
    table.apply_if(!by_storm_order, Rule::JuiceOfSaphoAggressor);
    battle.aggressor
}

fn fight_it_out(table: &mut Table, battle: &Battle) {
    let slain = battle.factions.map(|faction| is_slain(table, battle, faction));
    let totals = [0, 1].map(|side| total(table, battle, battle.factions[side], slain[side]));
    let winner = winner(table, battle, totals);
    table.update_battle(|battle| battle.notes.winner = Some(winner));
    let mut bounty = Spice::NONE;
    for ((faction, side), slain) in battle.each_side().zip(slain) {
        if slain {
            bounty += kill(table, faction, &side);
        } else if let Some(leader) = side.leader() {
            survive(table, battle, faction, leader);
        }
    }
    if bounty.is_some() && wielding(battle, Card::ArtilleryStrike).is_empty() {
        table.pay(Purse::Bank, winner, bounty);
        table.apply(Rule::BattleLeaderBounty);
    }
    let loser = battle.opponent(winner);
    defeat(table, battle, loser);
    pay_support(table, &battle[winner]);
    table.apply_all([Rule::BattleLoserForces, Rule::BattleWinnerForces]);
    table.apply_if(!battle[loser].cards.is_empty(), Rule::BattleLoserCards);
    if battle[winner].plan().dial > Strength::default() {
        next!(table, BattleStep::Losses);
    }
}

fn survive(table: &mut Table, battle: &Battle, faction: Faction, leader: Leader) {
    table.leaders.fought.insert(leader, battle.territory);
    table.apply(Rule::BattleSurvivingLeaders);
    if table.leaders.captive.contains(leader) {
        table.leaders.restore(leader);
        table.apply(Rule::HarkonnenCaptureUseOnce);
        table.beyond_karama(faction, Rule::KaramaImmuneAdvantages);
    }
}
