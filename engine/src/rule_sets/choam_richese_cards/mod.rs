//! The two cards that the CHOAM & Richese box adds to the deck: Poison Tooth and Artillery Strike. The Ixians & Tleilaxu
//! box has them too, and a deck with both boxes has one of each.

use crate::phases::battle::open_plans::bonds;
use crate::phases::battle::resolution::wielding;
use crate::prelude::*;

const CARDS: &[CardRules] = &[
    CardRules::weapon(
        Card::PoisonTooth,
        Role::SpecialWeapon,
        Weapon {
            rule: Rule::PoisonToothEffect,
            strikes_both: true,
            kills: |wielder, guard| wielder.tooth_used && !guard.is_antidote,
        },
    )
    .answering_to(Kind::PoisonWeapon),
    CardRules::weapon(
        Card::ArtilleryStrike,
        Role::SpecialWeapon,
        Weapon { rule: Rule::ArtilleryStrikeEffect, strikes_both: true, kills: |_, guard| !guard.is_shield },
    ),
];

pub(super) const RULES: RuleSet = RuleSet {
    in_play: InPlay::Deck(&[CardSet::ChoamRichese, CardSet::IxTleilaxu]),
    cards: CARDS,
    abilities: &[],
    attach,
};

fn attach(hooks: &mut Hooks) {
    hooks.on.starting_cards_dealt.add(10, |table| {
        table.apply_if(table.agreed.decks.contains(CardSet::ChoamRichese), Rule::ChoamRicheseDeck);
    });
    hooks.on.treachery_reshuffled.add(10, |table| {
        table.assume_if(Card::KullWahad.is_added_by_a_ruling(table.agreed.decks), Question::KullWahadAvailability);
    });
    // This box's rules say how the Voice names any special weapon, the base game's Lasgun too.
    hooks.on.plan_sealed.add_in_every_game(10, |table, faction| {
        if special_weapon_under_orders(table, faction).is_some() {
            table.apply_for(faction, Rule::ChoamRicheseVoiceByName);
        }
    });

    hooks.refuse.obstacle.add(|table, faction, action, obstacle, refusal| {
        let is_about_poison = obstacle == Obstacle::Disobeyed(Kind::PoisonWeapon);
        refusal.also_if(is_about_poison && turns_on_the_tooth(table, faction, action), Rule::ChoamRicheseVoiceByName)
    });

    hooks.amend.battle_window.add(20, |table, battle, prompt| {
        if prompt.name == PromptName::LateCards {
            prompt.factions |= with_an_unused_tooth(table, battle);
        }
    });
    hooks.amend.clash.add(20, |table, battle, clash| {
        if !wielding(table, battle, Card::ArtilleryStrike).is_empty() {
            (clash.leaders_count, clash.pays_bounty) = (false, false);
        }
    });
    hooks.amend.used_up.add(20, |table, side, card, by| match card {
        Card::ArtilleryStrike => *by = Some(Rule::ArtilleryStrikeDiscard),
        Card::PoisonTooth if side.tooth_used => *by = Some(Rule::PoisonToothDiscard),
        Card::PoisonTooth => table.apply(Rule::PoisonToothDiscard),
        _ => {}
    });
}

/// Whether Poison Tooth is the poison weapon that a plan has, or the only one that it could have had.
fn turns_on_the_tooth(table: &Table, faction: Faction, action: &Action) -> bool {
    let is_played = matches!(action, Action::Plan(plan) if plan.weapon == Some(Card::PoisonTooth));
    is_played || !table.hand(faction).iter().any(|card| card.is_printed_as(Role::PoisonWeapon))
}

/// The special weapon in a side's plan, if the Voice or a promise has named a kind of card for that plan.
pub(crate) fn special_weapon_under_orders(table: &Table, faction: Faction) -> Option<Card> {
    let battle = table.battle.as_ref()?;
    let weapon = battle[faction].plan?.weapon.filter(|card| card.is_printed_as(Role::SpecialWeapon))?;
    bonds(table, battle, faction)
        .iter()
        .any(|bond| matches!(bond.demand, Demand::Plays(..) | Demand::Ordered { .. }))
        .then_some(weapon)
}

pub(crate) fn with_an_unused_tooth(table: &Table, battle: &Battle) -> Set<Faction> {
    wielding(table, battle, Card::PoisonTooth).such_that(|faction| !battle[faction].tooth_used)
}

pub(crate) const POISON_TOOTH: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::PoisonToothEffect]),
        Why::Depending(
            |table, faction, ()| table.why_not_after_the_reveal(faction),
            "a Poison Tooth in your plan is used once, after the reveal and before traitors are called",
        ),
    ),
    judge: |table, faction, ()| poison_tooth(table, faction),
    options: Choices::All(|_, _| each([Action::PoisonTooth])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn poison_tooth(table: &Table, faction: Faction) -> Verdict {
    let (rule, battle) = (Rule::PoisonToothEffect, table.require_battle()?);
    require!(with_an_unused_tooth(table, battle).contains(faction), rule, "your plan has no Poison Tooth left to use");
    accept(move |table| {
        table.update_side(faction, |side| side.tooth_used = true);
        table.apply(rule);
        notify::weapon_used(table, faction);
    })
}
