//! The base game's weapons, the Lasgun's explosion, and the Cheap Hero.

use crate::phases::battle::resolution::{arms, count_losses, ruin_both, wielding};
use crate::prelude::*;

pub(crate) const PROJECTILE: Weapon =
    Weapon { rule: Rule::CardProjectileWeapons, strikes_both: false, kills: |_, guard| !guard.projectiles };

pub(crate) const POISON: Weapon =
    Weapon { rule: Rule::CardPoisonWeapons, strikes_both: false, kills: |_, guard| !guard.poison };

pub(super) const LASGUN: Weapon = Weapon { rule: Rule::CardLasgun, strikes_both: false, kills: |_, _| true };

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.clash.add(10, |table, battle, clash| {
        if explodes(table, battle) {
            clash.ends_otherwise = Some(explode);
        }
    });
    hooks.amend.used_up.add(10, |_, _, card, by| {
        if card == Card::CheapHero {
            *by = Some(Rule::CardCheapHero);
        }
    });
}

/// Whether a Lasgun meets a shield, on either side.
pub(crate) fn explodes(table: &Table, battle: &Battle) -> bool {
    let is_shielded = |faction| arms(table, battle, faction).guard().is_shield;
    !wielding(table, battle, Card::Lasgun).is_empty() && battle.factions.into_iter().any(is_shielded)
}

fn explode(table: &mut Table, battle: &Battle) {
    let everywhere = battle.territory.places();
    table.apply_all([Rule::CardLasgunExplosion, Rule::CardLasgunExplosionTerritory]);

    ruin_both(table, battle);
    table.destroy_spice(everywhere);
    for faction in table.present_in(everywhere) {
        let lost = table.devastate(faction, everywhere, Disaster::Explosion);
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
