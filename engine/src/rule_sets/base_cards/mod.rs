//! The 33 treachery cards of the base game, which are in every game.

pub(crate) mod ghola;
pub(crate) mod hajr;
pub(crate) mod karama;
pub(crate) mod promises;
pub(crate) mod storm;
pub(crate) mod truthtrance;
pub(crate) mod types;
pub(crate) mod weapons;

use weapons::{LASGUN, POISON, PROJECTILE};

use crate::prelude::*;

const CARDS: &[CardRules] = &[
    CardRules::weapon(Card::Crysknife, Role::ProjectileWeapon, PROJECTILE),
    CardRules::weapon(Card::MaulaPistol, Role::ProjectileWeapon, PROJECTILE),
    CardRules::weapon(Card::SlipTip, Role::ProjectileWeapon, PROJECTILE),
    CardRules::weapon(Card::Stunner, Role::ProjectileWeapon, PROJECTILE),
    CardRules::weapon(Card::Chaumas, Role::PoisonWeapon, POISON),
    CardRules::weapon(Card::Chaumurky, Role::PoisonWeapon, POISON),
    CardRules::weapon(Card::EllacaDrug, Role::PoisonWeapon, POISON),
    CardRules::weapon(Card::GomJabbar, Role::PoisonWeapon, POISON),
    CardRules::weapon(Card::Lasgun, Role::SpecialWeapon, LASGUN),
    CardRules::defense(Card::Shield, Role::ProjectileDefense, Rule::CardShield, Guard::SHIELD).times(4),
    CardRules::defense(Card::Snooper, Role::PoisonDefense, Rule::CardSnooper, Guard::SNOOPER).times(4),
    CardRules::new(Card::CheapHero, &[]).times(3),
    CardRules::new(Card::Baliset, &[Role::Worthless]),
    CardRules::new(Card::JubbaCloak, &[Role::Worthless]),
    CardRules::new(Card::Kulon, &[Role::Worthless]),
    CardRules::new(Card::LaLaLa, &[Role::Worthless]),
    CardRules::new(Card::TripToGamont, &[Role::Worthless]),
    CardRules::new(Card::Karama, &[Role::Karama]).times(2),
    CardRules::new(Card::Truthtrance, &[]).played_by(Verb::Truthtrance).times(2),
    CardRules::new(Card::FamilyAtomics, &[]).played_by(Verb::FamilyAtomics),
    CardRules::new(Card::Hajr, &[]).played_by(Verb::Hajr),
    CardRules::new(Card::TleilaxuGhola, &[]).played_by(Verb::TleilaxuGhola),
    CardRules::new(Card::WeatherControl, &[]).played_by(Verb::WeatherControl),
];

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Deck(&[CardSet::Base]), cards: CARDS, abilities: karama::REVIVALS, attach };

fn attach(hooks: &mut Hooks) {
    weapons::attach(hooks);
    storm::attach(hooks);
    hajr::attach(hooks);
    ghola::attach(hooks);
    karama::attach(hooks);
    truthtrance::attach(hooks);
    promises::attach(hooks);
}
