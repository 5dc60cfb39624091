//! The steps by which a declared ability is offered to a Karama, and an attempt is carried out or withdrawn.

use crate::prelude::*;
use crate::rule_sets::base_cards::karama;

impl StepRules for KaramaStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let Self::Window(ability, user) = self else { return None };
        PromptName::Cancel(ability).of_all(table.factions().without(user)).filter(|_| !table.is_suspended(ability))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Window(ability, _) if table.cancelled.contains(ability) => {
                table.apply(Rule::KaramaCancel);
                table.assume(Question::KaramaDuration);
                if table.is_suspended(ability) {
                    table.cancel(ability);
                }
            }
            Self::Window(..) | Self::Needed(..) => {}
            Self::Attempt => {
                let (actor, action) = table.attempt.take()?;
                action.carry_out(table, actor)?;
            }
            Self::Play(faction, card, purpose) => karama::take_effect(table, faction, card, purpose)?,
        }
        Some(())
    }

    fn declared_by(self, table: &Table) -> Set<Faction> {
        match self {
            Self::Attempt => table.attempt.iter().map(|(actor, _)| *actor).collect(),
            Self::Play(faction, ..) => Set::of(faction),
            Self::Window(..) | Self::Needed(..) => Set::EMPTY,
        }
    }

    fn require_possible(self, table: &Table) -> Checked {
        match (self, &table.attempt) {
            (Self::Attempt, Some((actor, action))) => action.require_possible(table, *actor),
            _ => Ok(()),
        }
    }

    fn lapsed(self, table: &mut Table) {
        table.attempt = None;
    }

    fn cancelled(self, table: &mut Table) {
        let Self::Needed(ability, actor) = self else { return };
        table.seats[actor].turn.denied.insert(ability);
        if ability == Ability::HalfPrice && stands_at_full_price(table) {
            return;
        }
        table.apply(Rule::KaramaCancelReviseAction);
        if let Some(action) = table.withdraw_attempt() {
            notify::action_withdrawn(table, actor, ability, &action);
        }
    }
}

/// Whether the declared shipment, whose half price has been cancelled, is made all the same.
fn stands_at_full_price(table: &Table) -> bool {
    KaramaStep::Attempt.require_possible(table).is_ok()
        && match table.ruling() {
            CancelledShipmentUnaffordable::ChooseAgain => false,
            CancelledShipmentUnaffordable::RepriceIfAffordable => true,
        }
}
