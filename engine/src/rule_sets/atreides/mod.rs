//! The Atreides: foresight, Prescience and the Kwisatz Haderach.

mod abilities;
pub(crate) mod kwisatz_haderach;
pub(crate) mod prescience;
pub(crate) mod types;

use types::AtreidesStep;

use crate::phases::battle::plan;
use crate::prelude::*;

const ATREIDES: Faction = Faction::Atreides;

const SHEET: Sheet = Sheet {
    garrison: Some((Territory::Arrakeen, Forces::new(10, 0))),
    ..Sheet::common(10, 2, Rule::AtreidesStart, Rule::AtreidesLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(ATREIDES, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.card_offered.add(10, |table| {
        if table.auction.as_ref().is_some_and(|auction| !matches!(auction.lot, Lot::Cache(_))) {
            table.declare(Ability::SeeAuctionCard, ATREIDES, AtreidesStep::SeeAuctionCard);
        }
    });
    hooks.at.phase_opens.add(10, |table| {
        if table.phase == Phase::Shipment {
            table.declare(Ability::SeeSpiceCard, ATREIDES, AtreidesStep::SeeSpiceCard);
        }
    });
    hooks.on.spice_card_drawn.add(10, |table| table.atreides.next_spice = None);
    hooks.secrets.scramble.add(|twin| {
        if twin.changes_sealed_secrets && twin.rivals.contains(ATREIDES) {
            let (seen, deck) = (twin.real.atreides.next_spice, &twin.real.decks.spice);
            twin.table.atreides.next_spice = seen.and_then(|_| deck.get(twin.below(deck.len())).copied());
        }
    });
    // Their special power is still at work until the plans are revealed.
    hooks.refuse.immunity.add(|table, _| {
        let is_watching = table.planning().is_some_and(|battle| battle.sides.iter().any(|it| it.watched_by.is_some()));
        is_watching.then_some(Rule::KaramaImmuneVictory)
    });
    prescience::attach(hooks);
    kwisatz_haderach::attach(hooks);
}

/// The view's `next-spice`.
pub(crate) fn next_spice(sight: Sight) -> Known<SpiceCard> {
    sight.table.atreides.next_spice.filter(|_| sight.is(ATREIDES)).map_or(Known::Hidden, Known::Seen)
}

impl StepRules for AtreidesStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Prescience => PromptName::Prescience.of(ATREIDES),
            Self::SeePlan if table.has_special_power(ATREIDES) => PromptName::SeePlan.of(ATREIDES),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::SeeAuctionCard => {
                table.auction.as_mut()?.seen_by.insert(ATREIDES);
                table.apply(Rule::AtreidesSeeAuctionCard);
                table.apply_if(!table.allies(ATREIDES).is_empty(), Rule::AllianceAbilities);
            }
            Self::SeeSpiceCard => {
                table.atreides.next_spice = table.foresee_spice(ATREIDES);
                table.apply(Rule::AtreidesSeeSpiceCard);
                table.apply_if(!table.allies(ATREIDES).is_empty(), Rule::AllianceAbilities);
            }
            Self::Prescience => table.apply(Rule::GameOptionalAdvantages),
            Self::Ask(element) => {
                let (battle, champion) = (table.battle?, table.combatant_for(ATREIDES)?);
                table.update_side(battle.opponent(champion), |side| side.asked = Some(element));
                plan::reopen(table, battle.combatants());
                table.apply(if champion == ATREIDES { Rule::AtreidesPrescience } else { Rule::AtreidesAllyPrescience });
                table.apply_if(champion != ATREIDES, Rule::AllianceAbilities);
                table.apply_if(battle.sides.iter().any(|side| side.voice.is_some()), Rule::BattleVoiceBeforePrescience);
            }
            Self::KwisatzHaderach | Self::SeePlan => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::KwisatzHaderach => table.cancel_in_battle(Ability::KwisatzHaderach),
            Self::Ask(_) => table.update_battle(|battle| battle.notes.cancelled.insert(Ability::Prescience)),
            _ => {}
        }
    }
}
