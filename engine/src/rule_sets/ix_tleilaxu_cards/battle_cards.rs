//! The box's weapons and defenses, and the clauses that say how each meets the other cards of a battle.

use crate::phases::battle::resolution::{arms, wielding};
use crate::prelude::*;
use crate::rule_sets::base_cards::weapons::{POISON, PROJECTILE};

pub(super) const HUNTER_SEEKER: CardRules = CardRules::weapon(Card::HunterSeeker, Role::ProjectileWeapon, PROJECTILE);
pub(super) const BASILIA_WEAPON: CardRules = CardRules::weapon(Card::BasiliaWeapon, Role::PoisonWeapon, POISON);

pub(super) const POISON_BLADE: CardRules = CardRules {
    weapon: Some(Weapon {
        rule: Rule::PoisonBladeEffect,
        strikes_both: false,
        kills: |_, guard| !(guard.projectiles && guard.poison),
    }),
    ..CardRules::new(Card::PoisonBlade, &[Role::ProjectileWeapon, Role::PoisonWeapon])
};

pub(super) const SHIELD_SNOOPER: CardRules = CardRules {
    defense: Some(Defense { rule: Rule::ShieldSnooperEffect, guard: Guard { poison: true, ..Guard::SHIELD } }),
    ..CardRules::new(Card::ShieldSnooper, &[Role::ProjectileDefense, Role::PoisonDefense])
};

pub(super) const WEIRDING_WAY: CardRules = CardRules {
    second_role: Some(Role::ProjectileDefense),
    defense: Some(Defense { rule: Rule::WeirdingWayNotAShield, guard: Guard { projectiles: true, ..Guard::NONE } }),
    ..CardRules::weapon(Card::WeirdingWay, Role::ProjectileWeapon, PROJECTILE)
};

pub(super) const CHEMISTRY: CardRules = CardRules {
    second_role: Some(Role::PoisonWeapon),
    weapon: Some(POISON),
    ..CardRules::defense(
        Card::Chemistry,
        Role::PoisonDefense,
        Rule::ChemistryRoles,
        Guard { is_antidote: true, ..Guard::SNOOPER },
    )
};

const KEPT_BY_A_WINNER: [Card; 4] = [Card::PoisonBlade, Card::ShieldSnooper, Card::WeirdingWay, Card::Chemistry];

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.plan_revealed.add(60, note_roles);
    hooks.on.battle_resolved.add(30, note_meetings);
    hooks.amend.used_up.add(40, |table, _, card, _| {
        table.apply_if(KEPT_BY_A_WINNER.contains(&card), Rule::IxTleilaxuWinnerKeeps);
    });
    hooks.refuse.obstacle.add(|_, _, action, obstacle, refusal| match (action, obstacle) {
        (Action::Plan(plan), Obstacle::WrongSlot(card)) => cite_the_slot(plan, card, refusal),
        _ => refusal,
    });

    hooks.on.acting.add(40, |table, faction, action| {
        if matches!(action, Action::Disclose(_) | Action::Plan(_)) && prescience_bears(table, faction) {
            table.apply_for(faction, Rule::IxTleilaxuPrescience);
        }
        let is_used_as_worthless = match action {
            Action::Sell(cards) => cards.contains(&Card::KullWahad),
            Action::Karama(karama) => karama.with == Some(Card::KullWahad),
            _ => false,
        };
        table.apply_if(is_used_as_worthless, Rule::IxTleilaxuPlainCards);
    });
    hooks.refuse.clauses.add(20, |table, faction, _, refusal| {
        let bears = refusal.names(Rule::AtreidesPrescience) && prescience_bears(table, faction);
        refusal.also_if(bears, Rule::IxTleilaxuPrescience)
    });
}

/// The clause that gives a card two roles.
fn roles_rule(card: Card) -> Option<Rule> {
    match card {
        Card::WeirdingWay => Some(Rule::WeirdingWayRoles),
        Card::Chemistry => Some(Rule::ChemistryRoles),
        _ => None,
    }
}

pub(super) fn is_plain(card: Card) -> bool {
    matches!(card, Card::HunterSeeker | Card::BasiliaWeapon | Card::KullWahad)
}

/// Whether the plan's two cards are a pair in which neither can take a second role.
fn has_no_second_role(plan: &Plan) -> bool {
    let Some((weapon, defense)) = plan.weapon.zip(plan.defense) else { return false };
    let spoils = |card: Card| card.is_printed_as(Role::Worthless) || roles_rule(card).is_some();
    (roles_rule(weapon).is_some() && spoils(defense)) || (roles_rule(defense).is_some() && spoils(weapon))
}

fn cite_the_slot(plan: &Plan, card: Card, refusal: Refusal) -> Refusal {
    match roles_rule(card) {
        Some(rule) => refusal.with_first_rule(rule).also_if(has_no_second_role(plan), Rule::IxTleilaxuSecondRole),
        None => refusal.also_if(is_plain(card), Rule::IxTleilaxuPlainCards),
    }
}

fn note_roles(table: &mut Table, faction: Faction) {
    let Some(battle) = &table.battle else { return };
    let (plan, opposing) = (battle[faction].plan(), battle[battle.opponent(faction)].plan());
    let is_one_of = |card: Option<Card>, cards: &[Card]| card.is_some_and(|card| cards.contains(&card));
    let copies_a_new_card = plan.weapon == Some(Card::MirrorWeapon)
        && opposing.cards().iter().any(|card| card == Card::PoisonBlade || roles_rule(card).is_some());
    let frees_weirding_way =
        plan.defense == Some(Card::WeirdingWay) && is_one_of(plan.weapon, &[Card::MirrorWeapon, Card::StoneBurner]);
    table.apply_all(plan.cards().iter().filter_map(roles_rule));
    table.apply_if(plan.cards().iter().any(is_plain), Rule::IxTleilaxuPlainCards);
    table.apply_if(has_no_second_role(&plan), Rule::IxTleilaxuSecondRole);
    table.apply_if(copies_a_new_card || frees_weirding_way, Rule::IxTleilaxuMirrorWeapon);
}

/// Records what the new defenses did against the special weapons, in a battle that was fought out.
fn note_meetings(table: &mut Table) {
    let Some(battle) = table.battle.filter(|battle| battle.notes.traitors.is_empty()) else { return };
    let defends = |card| battle.factions.iter().any(|faction| arms(table, &battle, *faction).defense == Some(card));
    let wielders = |card| wielding(table, &battle, card);
    let asks_for_a_shield = !(wielders(Card::Lasgun) | wielders(Card::ArtilleryStrike)).is_empty();
    let decided = [
        (asks_for_a_shield && defends(Card::ShieldSnooper), Rule::ShieldSnooperIsAShield),
        (asks_for_a_shield && defends(Card::WeirdingWay), Rule::WeirdingWayNotAShield),
        (battle.sides.iter().any(|side| side.tooth_used) && defends(Card::Chemistry), Rule::ChemistryPoisonTooth),
    ];
    decided.into_iter().for_each(|(decided, rule)| table.apply_if(decided, rule));
}

/// Whether a side that holds a card with two roles has been asked for its weapon or its defense.
fn prescience_bears(table: &Table, faction: Faction) -> bool {
    let asked = table.planning().and_then(|battle| battle.side(faction)?.asked);
    matches!(asked, Some(Element::Weapon | Element::Defense))
        && table.hand(faction).iter().any(|card| roles_rule(card).is_some())
}
