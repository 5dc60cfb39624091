//! Stone Burner: its wielder says whether the leaders die, and the side with more undialed forces wins.

use super::mirror_weapon;
use super::types::CardStep;
use crate::phases::battle::resolution::wielding;
use crate::prelude::*;
use crate::rule_sets::base_cards::weapons::explodes;

pub(super) const WEAPON: Weapon =
    Weapon { rule: Rule::StoneBurnerChoice, strikes_both: true, kills: |wielder, _| wielder.burn == Some(Burn::Kill) };

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.late_cards_played.add(10, |table| next!(table, CardStep::StoneBurner, CardStep::Undialed));
    hooks.refuse.objection.add(40, |table, _, action| match (action, &table.battle) {
        (Action::PoisonTooth, Some(battle)) if next_to_choose(table, battle).is_some() => Err(Rule::PoisonToothEffect
            .refuses("the Stone Burner's choice comes first")
            .given(Question::StoneBurnerVersusTooth)),
        _ => Ok(()),
    });
    hooks.amend.clash.add(40, |table, battle, clash| {
        if is_played(table, battle) {
            clash.measures = Some(battle.factions.map(|faction| undialed_strength(table, battle, faction)));
            clash.rules.extend([Rule::StoneBurnerUndialedWins, Rule::StoneBurnerLosses]);
        }
    });
    hooks.on.battle_resolved.add(20, |table| {
        let Some(battle) = table.battle.as_ref().filter(|battle| is_played(table, battle)) else { return };
        table.apply_if(!battle.notes.traitors.is_empty() || explodes(table, battle), Rule::StoneBurnerTraitorFirst);
    });
    hooks.refuse.obstacle.add(|table, _, _, obstacle, refusal| {
        let bears =
            obstacle == Obstacle::WrongLosses && table.battle.as_ref().is_some_and(|battle| is_played(table, battle));
        refusal.also_if(bears, Rule::StoneBurnerLosses)
    });
}

fn is_played(table: &Table, battle: &Battle) -> bool {
    !wielding(table, battle, Card::StoneBurner).is_empty()
}

/// The next side to say what its Stone Burner does. A copy chooses before the original.
pub(super) fn next_to_choose(table: &Table, battle: &Battle) -> Option<Faction> {
    let undecided = wielding(table, battle, Card::StoneBurner).such_that(|faction| battle[faction].burn.is_none());
    (undecided & mirror_weapon::holders(battle)).first().or(undecided.first())
}

pub(crate) const STONE_BURNER: VerbRules<Burn> = VerbRules {
    timing: Timing::Prompted(Clauses::Depending(|table, _, _| {
        vec![(table.is_asking(PromptName::StoneBurner), Rule::MirrorWeaponCopyFirst), (true, Rule::StoneBurnerChoice)]
    })),
    judge: |table, faction, &burn| stone_burner(table, faction, burn),
    options: Choices::All(|_, _| each_of(Burn::ALL, Action::StoneBurner)),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn stone_burner(table: &Table, faction: Faction, burn: Burn) -> Verdict {
    let battle = table.require_battle()?;
    let meets_a_tooth = !wielding(table, battle, Card::PoisonTooth).is_empty();
    accept(move |table| {
        table.update_side(faction, |side| side.burn = Some(burn));
        table.apply(Rule::StoneBurnerChoice);
        table.assume_if(meets_a_tooth, Question::StoneBurnerVersusTooth);
        notify::weapon_used(table, faction);
    })
}

/// The numbers of undialed tokens that fit a side's plan, from the least up.
fn counts(table: &Table, battle: &Battle, faction: Faction) -> Vec<u8> {
    let army = Army::of(table, battle, faction);
    let mut counts: Vec<u8> =
        army.losses(&battle[faction].plan(), None).map(|lost| (army.forces - lost).total()).collect();
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// The sides that must say how many of their tokens are undialed under a Stone Burner: those whose plan allows several
/// counts, if the counts could change the winner.
fn whose_count_matters(table: &Table, battle: &Battle) -> Set<Faction> {
    if !is_played(table, battle) || explodes(table, battle) {
        return Set::EMPTY;
    }
    // A tie could go to either side, since Juice of Sapho may yet change the aggressor.
    let [one, other] = battle.factions.map(|side| counts(table, battle, side));
    let is_open = one.last() >= other.first() && one.first() <= other.last();
    battle.sides_where(|faction, _| is_open && counts(table, battle, faction).len() > 1)
}

pub(super) fn yet_to_count(table: &Table, battle: &Battle) -> Set<Faction> {
    whose_count_matters(table, battle).such_that(|faction| battle[faction].undialed.is_none())
}

pub(crate) const UNDIALED: VerbRules<u8> = VerbRules {
    timing: Timing::Prompted(Clauses::Always(&[Rule::StoneBurnerUndialedWins])),
    judge: |table, faction, &count| undialed(table, faction, count),
    options: Choices::All(|table, faction| {
        each(table.battle.iter().flat_map(|battle| counts(table, battle, faction)).map(Action::Undialed))
    }),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn undialed(table: &Table, faction: Faction, count: u8) -> Verdict {
    let fits = counts(table, table.require_battle()?, faction).contains(&count);
    require!(fits, Rule::StoneBurnerUndialedWins, "no forces that make your dial leave {count} undialed");
    accept(move |table| table.update_side(faction, |side| side.undialed = Some(count)))
}

pub(super) fn close_the_count(table: &mut Table) -> Option<()> {
    let counted = !whose_count_matters(table, table.battle.as_ref()?).is_empty();
    table.update_battle(|battle| battle.notes.undialed_counted = counted);
    table.assume_if(counted, Question::StoneBurnerMixedForces);
    Some(())
}

fn undialed_strength(table: &Table, battle: &Battle, faction: Faction) -> Strength {
    let (army, side) = (Army::of(table, battle, faction), &battle[faction]);
    Strength::whole((army.forces - army.least(&side.plan(), side.undialed).unwrap_or_default()).total())
}
