//! The ten cards of Richese's cache, which are in any game that seats Richese. Any faction may come to hold them.

pub(crate) mod discards;
pub(crate) mod distrans;
mod mirror_weapon;
pub(crate) mod ornithopter;
pub(crate) mod portable_snooper;
pub(crate) mod residual_poison;
pub(crate) mod sapho;
pub(crate) mod stone_burner;
pub(crate) mod types;
pub(crate) mod undialed;

use types::CardStep;

use crate::prelude::*;

const CARDS: &[CardRules] = &[
    CardRules::weapon(Card::StoneBurner, Role::SpecialWeapon, stone_burner::WEAPON),
    CardRules::new(Card::MirrorWeapon, &[Role::SpecialWeapon]),
    CardRules::defense(Card::PortableSnooper, Role::PoisonDefense, Rule::PortableSnooperDefense, Guard::SNOOPER)
        .played_by(Verb::PortableSnooper)
        .waiting_for_plans(),
    CardRules::new(Card::Karama, &[Role::Karama]),
    CardRules::new(Card::Distrans, &[]).played_by(Verb::Distrans),
    CardRules::new(Card::JuiceOfSapho, &[]).played_by(Verb::JuiceOfSapho).waiting_for_plans(),
    CardRules::new(Card::NullentropyBox, &[]).played_by(Verb::NullentropyBox),
    CardRules::new(Card::Ornithopter, &[]).played_by(Verb::Ornithopter),
    CardRules::new(Card::ResidualPoison, &[]).played_by(Verb::ResidualPoison),
    CardRules::new(Card::SemutaDrug, &[]).played_by(Verb::SemutaDrug),
];

pub(crate) const CACHE: Cards = CardRules::all(CARDS);

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::CardsOf(Faction::Richese), cards: CARDS, abilities: &[], attach };

fn attach(hooks: &mut Hooks) {
    hooks.amend.used_up.add(30, |table, _, card, by| {
        if matches!(card, Card::StoneBurner | Card::MirrorWeapon | Card::PortableSnooper) {
            match table.ruling() {
                RicheseBattleCardsRetention::AlwaysDiscard => *by = Some(Rule::RicheseCardsDiscardedAfterBattle),
                RicheseBattleCardsRetention::WinnerMayKeep => table.apply(Rule::RicheseCardsDiscardedAfterBattle),
            }
        }
    });
    discards::attach(hooks);
    mirror_weapon::attach(hooks);
    ornithopter::attach(hooks);
    portable_snooper::attach(hooks);
    sapho::attach(hooks);
    stone_burner::attach(hooks);
    undialed::attach(hooks);
}

impl StepRules for CardStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let battle = table.battle.as_ref();
        match self {
            Self::MirroredTooth => PromptName::LateCards.of_all(mirror_weapon::copying_a_tooth(table, battle?)),
            Self::LateCards => BattleStep::LateCards.asks(table),
            Self::StoneBurner => PromptName::StoneBurner.of(stone_burner::next_to_choose(table, battle?)?),
            Self::Undialed => PromptName::Undialed.of_all(undialed::yet_to_count(table, battle?)),
            Self::Aggressor => PromptName::Aggressor.of_all(battle?.combatants()),
            Self::SemutaDrug => PromptName::SemutaDrug.of_all(discards::may_scavenge(table)),
            Self::Search(faction) => PromptName::TakeCard.of(faction),
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::StoneBurner if table.battle.as_ref()?.sides.iter().any(|side| side.burn.is_some()) => {
                next!(table, Self::LateCards)
            }
            Self::Undialed => undialed::close_the_count(table)?,
            Self::SemutaDrug => table.decks.just_discarded.clear(),
            _ => {}
        }
        Some(())
    }
}
