//! Mirror Weapon, which acts as the opponent's weapon.

use super::types::CardStep;
use crate::phases::battle::resolution::wielding;
use crate::prelude::*;
use crate::rule_sets::base_cards::weapons::explodes;
use crate::rule_sets::choam_richese_cards::{special_weapon_under_orders, with_an_unused_tooth};

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.arms.add(10, |_, battle, faction, arms| {
        if arms.weapon == Some(Card::MirrorWeapon) {
            let opposing = battle[battle.opponent(faction)].plan().weapon;
            arms.weapon = opposing.filter(|card| card.rules().weapon.is_some());
        }
    });
    hooks.amend.clash.add(30, |_, battle, clash| {
        if !holders(battle).is_empty() {
            clash.rules.push(Rule::MirrorWeaponCopies);
        }
    });
    hooks.on.battle_resolved.add(10, |table| {
        let Some(battle) = table.battle.as_ref().filter(|battle| battle.notes.traitors.is_empty()) else { return };
        table.apply_if(
            wielding(table, battle, Card::Lasgun).len() > 1 && explodes(table, battle),
            Rule::MirrorWeaponCopies,
        );
    });

    hooks.at.plans_revealed.add(10, |table| next!(table, CardStep::MirroredTooth));
    hooks.refuse.objection.add(50, |table, faction, action| {
        let is_out_of_order =
            matches!(action, Action::PoisonTooth) && holds_it(table, faction) != table.is_at(CardStep::MirroredTooth);
        require!(!is_out_of_order, Rule::MirrorWeaponCopyFirst, "the copy's choice comes before the original's");
        Ok(())
    });
    hooks
        .on
        .weapon_used
        .add(10, |table, faction| table.apply_if(holds_it(table, faction), Rule::MirrorWeaponCopyFirst));

    hooks.on.plan_sealed.add(20, |table, faction| {
        if special_weapon_under_orders(table, faction) == Some(Card::MirrorWeapon) {
            table.apply_for(faction, Rule::MirrorWeaponIdentity);
        }
    });
}

/// The sides whose plan has the Mirror Weapon.
pub(super) fn holders(battle: &Battle) -> Set<Faction> {
    battle.sides_where(|_, side| side.plan().weapon == Some(Card::MirrorWeapon))
}

fn holds_it(table: &Table, faction: Faction) -> bool {
    table.battle.as_ref().is_some_and(|battle| holders(battle).contains(faction))
}

pub(super) fn copying_a_tooth(table: &Table, battle: &Battle) -> Set<Faction> {
    with_an_unused_tooth(table, battle) & holders(battle)
}
