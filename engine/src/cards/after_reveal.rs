//! Choices that are made once plans are revealed: Poison Tooth, Portable Snooper and Stone Burner.

use super::truthtrance;
use crate::phases::battle::resolution::{explodes, wielding};
use crate::phases::battle::strength::Army;
use crate::prelude::*;

fn mirrors(battle: &Battle) -> Set<Faction> {
    battle.sides_where(|_, side| side.plan().weapon == Some(Card::MirrorWeapon))
}

fn with_an_unused_tooth(battle: &Battle) -> Set<Faction> {
    wielding(battle, Card::PoisonTooth).such_that(|faction| !battle[faction].tooth_used)
}

pub(super) fn mirroring_a_tooth(battle: &Battle) -> Set<Faction> {
    with_an_unused_tooth(battle) & mirrors(battle)
}

/// Both sides wherever a Portable Snooper is in the game, since nobody knows who holds it.
pub(super) fn with_late_cards(table: &Table, battle: &Battle) -> Set<Faction> {
    if table.has_own_card(Card::PortableSnooper) { battle.combatants() } else { with_an_unused_tooth(battle) }
}

pub(super) fn next_to_burn(battle: &Battle) -> Option<Faction> {
    let undecided = wielding(battle, Card::StoneBurner).such_that(|faction| battle[faction].burn.is_none());
    (undecided & mirrors(battle)).first().or(undecided.first())
}

pub(crate) fn poison_tooth(table: &Table, faction: Faction) -> Verdict {
    let (rule, battle) = (Rule::PoisonToothEffect, table.require_battle()?);
    require!(with_an_unused_tooth(battle).contains(faction), rule, "your plan has no Poison Tooth left to use");
    if next_to_burn(battle).is_some() {
        return Err(rule.refuses("the Stone Burner's choice comes first").given(Question::StoneBurnerVersusTooth));
    }
    let is_copy = mirrors(battle).contains(faction);
    require!(
        is_copy == table.is_at(CardStep::MirroredTooth),
        Rule::MirrorWeaponCopyFirst,
        "the copy's choice comes before the original's"
    );
    accept(move |table| {
        table.update_side(faction, |side| side.tooth_used = true);
        table.apply(rule);
        table.apply_if(is_copy, Rule::MirrorWeaponCopyFirst);
    })
}

pub(crate) fn portable_snooper(table: &Table, faction: Faction) -> Verdict {
    let (rule, card) = (Rule::PortableSnooperLate, Card::PortableSnooper);
    let side = &table.require_battle()?[faction];
    table.require_card(faction, card, rule)?;
    let plan = side.plan();
    require!(plan.leader.is_some(), rule => Rule::BattleNoLeaderNoCards, "your plan has no leader");
    require!(!plan.defense.is_some_and(Card::is_defense), rule, "your plan has a defense");
    require!(plan.weapon.and(plan.defense).is_none(), rule, "your plan has two cards");
    let forbidden = matches!(side.voice, Some(Voice::MustNot(kind)) if card.is(kind));
    require!(!forbidden, Rule::PortableSnooperVoice, "the Voice forbids it");
    truthtrance::require_unforsworn(table, faction, card)?;
    accept(move |table| {
        table.update_side(faction, |side| (side.late_snooper, side.cards) = (true, side.cards.with(card)));
        table.assume_if(plan.defense.is_some(), Question::PortableSnooperWithWorthless);
        table.apply(rule);
    })
}

pub(crate) fn stone_burner(table: &Table, faction: Faction, burn: Burn) -> Verdict {
    let battle = table.require_battle()?;
    let (is_copy, meets_a_tooth) = (mirrors(battle).contains(faction), !wielding(battle, Card::PoisonTooth).is_empty());
    accept(move |table| {
        table.update_side(faction, |side| side.burn = Some(burn));
        table.apply(Rule::StoneBurnerChoice);
        table.assume_if(meets_a_tooth, Question::StoneBurnerVersusTooth);
        table.apply_if(is_copy, Rule::MirrorWeaponCopyFirst);
    })
}

/// The numbers of undialed tokens that fit a side's plan, from the least up.
pub(crate) fn counts(table: &Table, battle: &Battle, faction: Faction) -> Vec<u8> {
    let army = Army::of(table, battle, faction);
    let mut counts: Vec<u8> =
        army.losses(&battle[faction].plan(), None).map(|lost| (army.forces - lost).total()).collect();
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// The sides that have a choice of count under a Stone Burner, where the choices could change the winner.
pub(super) fn with_a_telling_count(table: &Table, battle: &Battle) -> Set<Faction> {
    if wielding(battle, Card::StoneBurner).is_empty() || explodes(battle) {
        return Set::EMPTY;
    }
    // A tie could go to either side, since Juice of Sapho may yet change the aggressor.
    let [one, other] = battle.factions.map(|side| counts(table, battle, side));
    let is_open = one.last() >= other.first() && one.first() <= other.last();
    battle.sides_where(|faction, _| is_open && counts(table, battle, faction).len() > 1)
}

pub(super) fn yet_to_count(table: &Table, battle: &Battle) -> Set<Faction> {
    with_a_telling_count(table, battle).such_that(|faction| battle[faction].undialed.is_none())
}

pub(crate) fn undialed(table: &Table, faction: Faction, count: u8) -> Verdict {
    let fits = counts(table, table.require_battle()?, faction).contains(&count);
    require!(fits, Rule::StoneBurnerUndialedWins, "no forces that make your dial leave {count} undialed");
    accept(move |table| table.update_side(faction, |side| side.undialed = Some(count)))
}
