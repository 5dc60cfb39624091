//! Treachery cards that belong to no one phase. Weapons, defenses and the storm's cards are with their phases.

pub(crate) mod after_reveal;
pub(crate) mod any_time;
pub(crate) mod karama;
pub(crate) mod sapho;
pub(crate) mod truthtrance;

use crate::prelude::*;

impl Stage for CardStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let battle = table.battle.as_ref();
        match self {
            Self::MirroredTooth => PromptName::LateCards.of_all(after_reveal::mirroring_a_tooth(battle?)),
            Self::LateCards => PromptName::LateCards.of_all(after_reveal::with_late_cards(table, battle?)),
            Self::StoneBurner => PromptName::StoneBurner.of(after_reveal::next_to_burn(battle?)?),
            Self::Undialed => PromptName::Undialed.of_all(after_reveal::yet_to_count(table, battle?)),
            Self::Aggressor => PromptName::Aggressor.of_all(battle?.combatants()),
            Self::SemutaDrug => PromptName::SemutaDrug.of_all(any_time::may_scavenge(table)),
            Self::Search(faction) => PromptName::TakeCard.of(faction),
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::StoneBurner if table.battle?.sides.iter().any(|side| side.burn.is_some()) => {
                next!(table, Self::LateCards)
            }
            Self::Undialed => {
                let counted = !after_reveal::with_a_telling_count(table, &table.battle?).is_empty();
                table.update_battle(|battle| battle.notes.undialed_counted = counted);
                table.assume_if(counted, Question::StoneBurnerMixedForces);
            }
            Self::SemutaDrug => table.decks.just_discarded.clear(),
            _ => {}
        }
        Some(())
    }
}
