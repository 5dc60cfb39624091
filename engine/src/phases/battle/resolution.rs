//! From revealed plans to a result: a win by traitor, or weapons and totals.

use crate::prelude::*;

pub(crate) fn arms(table: &Table, battle: &Battle, faction: Faction) -> Arms {
    let plan = battle[faction].plan();
    let acting_as = |card: Option<Card>, roles| {
        card.filter(|card| card.rules().second_role.is_some() || table.roles(faction, *card).meets(roles))
    };
    let mut arms =
        Arms { weapon: acting_as(plan.weapon, Role::WEAPONS), defense: acting_as(plan.defense, Role::DEFENSES) };
    amend::arms(table, battle, faction, &mut arms);
    arms
}

impl Arms {
    /// What the defense guards against.
    pub fn guard(self) -> Guard {
        self.defense.and_then(|card| card.rules().defense).map_or(Guard::NONE, |defense| defense.guard)
    }
}

/// The sides whose weapon acts as this card, including a Mirror Weapon that copies it.
pub(crate) fn wielding(table: &Table, battle: &Battle, weapon: Card) -> Set<Faction> {
    battle.sides_where(|faction, side| {
        side.plan().weapon.is_some() && arms(table, battle, faction).weapon == Some(weapon)
    })
}

pub(super) fn resolve(table: &mut Table) -> Option<()> {
    table.update_battle(|battle| battle.progress = Progress::Resolved);
    let battle = table.battle?;
    let betrayed = battle.sides_where(|faction, side| {
        // One card names every Cheap Hero, and does not betray the side that called it.
        let own_callers = table.alliance(faction) & battle.notes.callers;
        let is_its_own_call = |card| own_callers.iter().any(|caller| table.seats[caller].traitors.contains(card));
        side.traitor_card().is_some_and(|card| battle.notes.traitors.contains(card) && !is_its_own_call(card))
    });

    match betrayed.only() {
        Some(loser) => win_by_traitor(table, &battle, loser),
        None if !betrayed.is_empty() => {
            table.apply(Rule::BattleTraitorBoth);
            ruin_both(table, &battle);
            battle.factions.into_iter().for_each(|loser| lose_forces_cut_off(table, &battle, loser));
        }
        None => clash(table, &battle),
    }
    notify::battle_resolved(table);
    notify::leaders_killed(table);
    battle.factions.iter().for_each(|faction| table.seats[*faction].turn.promises.play.clear());
    Some(())
}

fn pay_support(table: &mut Table, side: &Side) {
    for payer in table.factions().such_that(|payer| side.support[payer].is_some()) {
        table.pay(PaymentPurpose::Support, payer, Purse::Bank, side.support[payer]);
        table.update_battle(|battle| battle.notes.paid[payer] += side.support[payer]);
        table.apply(Rule::BattleAdvancedSpicePaid);
    }
}

/// Kills whoever leads a side.
fn kill(table: &mut Table, faction: Faction, side: &Side) {
    table.update_side(faction, |side| side.killed = true);
    if let Some(leader) = side.leader() {
        notify::leader_fought(table, faction, leader, true);
        table.kill_leader(leader);
        table.apply(Rule::BattleKilledLeaders);
    }
}

/// What a side's leader is worth. A Cheap Hero is worth nothing.
fn leader_worth(table: &mut Table, battle: &Battle, faction: Faction, counted: Counted) -> u8 {
    let mut worth = battle[faction].leader().map_or(0, Leader::strength);
    amend::leader_worth(table, battle, faction, counted, &mut worth);
    worth
}

fn bounty_for(table: &mut Table, battle: &Battle, faction: Faction) -> Spice {
    Spice(leader_worth(table, battle, faction, Counted::AsBounty).into())
}

pub(crate) fn count_losses(table: &mut Table, faction: Faction, lost: u8) {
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

/// Takes the forces that the storm kept a loser from using in this territory, if a defeat reaches that far.
fn lose_forces_cut_off(table: &mut Table, battle: &Battle, loser: Faction) {
    let cut_off = table.board.presence(loser) & (battle.territory.places() - battle.front);
    if cut_off.is_empty() {
        return;
    }
    match table.ruling() {
        LossesAcrossStorm::BattleGroupOnly => {}
        LossesAcrossStorm::WholeTerritory => {
            let lost = table.destroy(loser, cut_off);
            count_losses(table, loser, lost);
        }
    }
}

/// Both sides lose their leaders, forces and cards, and nobody is paid.
pub(crate) fn ruin_both(table: &mut Table, battle: &Battle) {
    for (faction, side) in battle.each_side() {
        kill(table, faction, &side);
        defeat(table, battle, faction);
    }
}

fn win_by_traitor(table: &mut Table, battle: &Battle, loser: Faction) {
    let winner = battle.opponent(loser);
    table.update_battle(|battle| battle.notes.winner = Some(winner));
    kill(table, loser, &battle[loser]);
    let bounty = bounty_for(table, battle, loser);
    table.pay(PaymentPurpose::Bounty, Purse::Bank, winner, bounty);
    defeat(table, battle, loser);
    lose_forces_cut_off(table, battle, loser);
    table.apply_all([Rule::BattleTraitorWins, Rule::BattleTraitorNoLosses, Rule::BattleTraitorBounty]);
    table.apply_all([Rule::BattleTraitorBetrayed, Rule::BattleTraitorReusable]);
    if let Some(leader) = battle[winner].leader() {
        match table.ruling() {
            TraitorWinnerLeader::Unused => table.apply(Rule::BattleTraitorLeaderUnused),
            TraitorWinnerLeader::Used => {
                table.assume(Question::TraitorWinnerLeader);
                survive(table, battle, winner, leader);
            }
        }
    }
    table.apply_if(battle[winner].plan().spice.is_some(), Rule::BattleAdvancedTraitorKeepsSpice);
}

/// Whether the weapons on the table kill whoever leads a side.
fn is_slain(table: &mut Table, battle: &Battle, victim: Faction) -> bool {
    let own = arms(table, battle, victim);
    let mut slain = false;
    for (wielder, side) in battle.each_side().filter(|_| battle[victim].plan().leader.is_some()) {
        let weapon = arms(table, battle, wielder).weapon.and_then(|card| card.rules().weapon);
        if let Some(weapon) = weapon.filter(|weapon| wielder != victim || weapon.strikes_both) {
            slain |= (weapon.kills)(&side, own.guard());
            table.apply_all([weapon.rule, Rule::BattleWeaponKills]);
            table.apply_all(own.defense.and_then(|card| card.rules().defense).map(|defense| defense.rule));
        }
    }
    slain
}

/// A side's dial, with its leader if that one counts, unless the terms measure the sides by their undialed forces.
fn total(table: &mut Table, battle: &Battle, clash: &Clash, faction: Faction, is_slain: bool) -> BattleTotal {
    let (side, place, nothing) = (&battle[faction], battle.place_of(faction), Strength::default());
    let mut total =
        BattleTotal { faction, forces: side.plan().dial, counts_undialed: false, leader: nothing, bonus: nothing };
    if let Some(undialed) = clash.undialed {
        return BattleTotal { forces: undialed[place], counts_undialed: true, ..total };
    }
    table.apply(Rule::BattleTotal);
    if clash.leaders_count && !is_slain {
        if let Some(leader) = side.leader() {
            table.apply_all([Rule::ComponentsLeaders, leader.faction().sheet().leaders_rule]);
            total.leader = Strength::whole(leader_worth(table, battle, faction, Counted::InTheTotal));
        }
        total.bonus = clash.leader_bonuses[place];
    }
    total
}

/// The side with the higher total. A tie goes to the battle's aggressor, however it came to be that.
fn winner(table: &mut Table, battle: &Battle, totals: [Strength; 2]) -> Faction {
    if totals[0] != totals[1] {
        return battle.factions[usize::from(totals[1] > totals[0])];
    }
    table.apply(Rule::BattleTie);
    notify::battle_tied(table);
    battle.aggressor
}

/// Decides a battle in which no traitor was called.
fn clash(table: &mut Table, battle: &Battle) {
    let mut clash = Clash {
        ends_otherwise: None,
        undialed: None,
        leaders_count: true,
        leader_bonuses: Default::default(),
        pays_bounty: true,
        rules: Vec::new(),
    };
    amend::clash(table, battle, &mut clash);
    match clash.ends_otherwise {
        Some(end) => end(table, battle),
        None => fight_it_out(table, battle, clash),
    }
}

fn fight_it_out(table: &mut Table, battle: &Battle, clash: Clash) {
    let slain = battle.factions.map(|faction| is_slain(table, battle, faction));
    let totals = [0, 1].map(|side| total(table, battle, &clash, battle.factions[side], slain[side]));
    totals.into_iter().for_each(|total| table.report(Audience::Public, Happening::Totalled(total)));
    table.apply_all(clash.rules);
    let winner = winner(table, battle, totals.map(|total| total.sum()));
    table.update_battle(|battle| battle.notes.winner = Some(winner));
    let mut bounty = Spice::NONE;
    for ((faction, side), slain) in battle.each_side().zip(slain) {
        if slain {
            kill(table, faction, &side);
            if clash.pays_bounty {
                bounty += bounty_for(table, battle, faction);
            }
        } else if let Some(leader) = side.leader() {
            survive(table, battle, faction, leader);
        }
    }
    if bounty.is_some() {
        table.pay(PaymentPurpose::Bounty, Purse::Bank, winner, bounty);
        table.apply(Rule::BattleLeaderBounty);
    }
    let loser = battle.opponent(winner);
    defeat(table, battle, loser);
    lose_forces_cut_off(table, battle, loser);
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
    notify::leader_fought(table, faction, leader, false);
}
