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
    hooks.refuse.objection.add(40, |table, faction, action| match (action, &table.battle) {
        (Action::PoisonTooth, Some(battle)) if is_played(table, battle) => {
            require_tooth_in_turn(table, battle, faction)
        }
        _ => Ok(()),
    });
    hooks.amend.clash.add(40, |table, battle, clash| {
        if is_played(table, battle) {
            clash.undialed = Some(battle.factions.map(|faction| undialed_strength(table, battle, faction)));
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

pub(super) fn is_played(table: &Table, battle: &Battle) -> bool {
    !wielding(table, battle, Card::StoneBurner).is_empty()
}

/// Requires that a Poison Tooth is used on the right side of the opposing Stone Burner's choice.
fn require_tooth_in_turn(table: &Table, battle: &Battle, faction: Faction) -> Checked {
    let tooth_comes_first = table.order.position(faction) < table.order.position(battle.opponent(faction))
        && table.ruling::<StoneBurnerVersusTooth>() == StoneBurnerVersusTooth::StormOrder;
    let reason = match (tooth_comes_first, next_to_choose(table, battle).is_some()) {
        (false, true) => "the Stone Burner's choice comes first",
        (true, false) => "your choice came before the Stone Burner's",
        _ => return Ok(()),
    };
    Err(Rule::PoisonToothEffect.refuses(reason).given(Question::StoneBurnerVersusTooth))
}

/// The next side to say what its Stone Burner does. A copy chooses before the original.
pub(super) fn next_to_choose(table: &Table, battle: &Battle) -> Option<Faction> {
    let undecided = wielding(table, battle, Card::StoneBurner).such_that(|faction| battle[faction].burn.is_none());
    (undecided & mirror_weapon::holders(battle)).first().or(undecided.first())
}

pub(crate) const STONE_BURNER: VerbRules<Burn> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![
                (table.is_asking(PromptName::StoneBurner), Rule::MirrorWeaponCopyFirst),
                (true, Rule::StoneBurnerChoice),
            ]
        }),
        Why::Depending(
            |table, faction, _| {
                table.why_not_after_the_reveal(faction).or_else(|| {
                    let chooser = table.prompt.filter(|it| it.name == PromptName::StoneBurner)?.factions.first()?;
                    Some(format!("the choice for this Stone Burner is made by {chooser}").into())
                })
            },
            "you have no Stone Burner whose effect is still to be chosen",
        ),
    ),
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

fn undialed_strength(table: &Table, battle: &Battle, faction: Faction) -> Strength {
    let (army, side) = (Army::of(table, battle, faction), &battle[faction]);
    Strength::whole((army.forces - army.least(&side.plan(), side.undialed).unwrap_or_default()).total())
}
