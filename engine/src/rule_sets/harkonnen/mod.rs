//! The Harkonnen: their bonus card, and the steps of their other advantages.

mod abilities;
mod ally_traitor;
pub(crate) mod captives;
pub(crate) mod swap;
pub(crate) mod types;

use types::HarkonnenStep;

use crate::phases::battle::traitors::betray;
use crate::prelude::*;

const HARKONNEN: Faction = Faction::Harkonnen;

const SHEET: Sheet = Sheet {
    garrison: Some((Territory::Carthag, Forces::new(10, 0))),
    hand_limit: 8,
    hand_rule: Rule::HarkonnenHandLimit,
    starting_cards: 2,
    keeps_all_traitors: Some(Rule::HarkonnenTraitors),
    ..Sheet::common(10, 2, Rule::HarkonnenStart, Rule::HarkonnenLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(HARKONNEN, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.card_bought.add(10, |table, buyer, lot| {
        if buyer == HARKONNEN {
            claim_bonus_card(table, lot);
        }
    });

    hooks.refuse.immunity.add(|table, ability| is_immune(table, ability).then_some(Rule::KaramaImmuneAdvantages));

    ally_traitor::attach(hooks);
    captives::attach(hooks);
    swap::attach(hooks);
}

/// Whether a cancel that names this ability is aimed at their hand limit, or at a traitor or a captive in their own
/// battle. Whether they have called a traitor or planned with a captive may be secret, so neither is looked at.
fn is_immune(table: &Table, ability: Ability) -> bool {
    let fights = table.battle.as_ref().is_some_and(|battle| battle.combatants().contains(HARKONNEN));
    let leads_the_bidding = table.auction.as_ref().and_then(Auction::high_bidder) == Some(HARKONNEN);
    match ability {
        Ability::AllyTraitor if fights => true,
        Ability::Capture if fights => table.unresolved_battle().is_some() && !table.leaders.captive.is_empty(),
        _ => (ability == Ability::BonusCard || leads_the_bidding) && table.bids_beyond_the_usual_hand(HARKONNEN),
    }
}

fn claim_bonus_card(table: &mut Table, lot: Lot) {
    if table.hand(HARKONNEN).len() > Sheet::HAND_LIMIT {
        table.note_immunity(Rule::KaramaImmuneAdvantages);
    }
    table.apply_if(lot != Lot::Row, Rule::RicheseCacheHarkonnenBonus);
    if table.has_room(HARKONNEN) {
        table.declare(Ability::BonusCard, HARKONNEN, HarkonnenStep::BonusCard);
    } else {
        table.apply(Rule::HarkonnenBonusCard);
    }
}

impl StepRules for HarkonnenStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Capture if captives::has_quarry(table) => PromptName::Capture.of(HARKONNEN),
            Self::Captive(_) => PromptName::Captive.of(HARKONNEN),
            Self::Return(..) => PromptName::ReturnCards.of(HARKONNEN),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::BonusCard if table.has_room(HARKONNEN) => {
                let card = table.draw_treachery(HARKONNEN.into())?;
                table.seats[HARKONNEN].hand.add(card);
                table.apply(Rule::HarkonnenBonusCard);
            }
            Self::AllyTraitor(leader) => {
                betray(table, leader);
                table.apply_all([Rule::HarkonnenAllyTraitor, Rule::AllianceAbilities]);
            }
            Self::Capture => table.apply(Rule::GameOptionalAdvantages),
            Self::Seize => captives::seize(table)?,
            Self::Take(victim, count) => swap::take_blind(table, victim, count)?,
            Self::BonusCard | Self::RightToCall | Self::Captive(_) | Self::Return(..) => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::RightToCall => table.cancel_in_battle(Ability::AllyTraitor),
            Self::AllyTraitor(leader) => table.update_battle(|battle| battle.notes.called_aloud.remove(leader)),
            _ => return,
        }
        table.assume(Question::AllyTraitorCancelTime);
    }
}
