//! The right of the Ixians' ally to discard a card that it has bought, and draw another.

use super::IXIANS;
use super::types::IxiansStep;
use crate::prelude::*;

const RULE: Rule = Rule::IxiansAllyReplaceCard;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.card_delivered.add(10, |table, buyer, card| {
        table.ixians.bought_by_ally = table.are_allied(IXIANS, buyer).then_some(card);
        table.apply_if(buyer == IXIANS && !table.allies(IXIANS).is_empty(), RULE);
    });
    // The Harkonnen draw their bonus card between these two.
    hooks.at.card_bought.add(7, |table, buyer, lot| {
        if table.ixians.bought_by_ally.is_some() && !draws_a_bonus_first(table, buyer, lot) {
            offer(table, buyer, lot);
        }
    });
    hooks.at.card_bought.add(15, offer);
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in &table.steps {
            if let Step::Ixians(IxiansStep::AllyCard(ally, card) | IxiansStep::ReplaceCard(ally, card)) = *step
                && ally == faction
            {
                shown.add(card);
            }
        }
    });
}

fn draws_a_bonus_first(table: &mut Table, buyer: Faction, lot: Lot) -> bool {
    if buyer != Faction::Harkonnen || matches!(lot, Lot::Cache(_)) {
        return false;
    }
    table.apply(Rule::IxiansAllyHarkonnen);
    match table.ruling() {
        IxianAllyHarkonnenBonus::ReplaceFirst => false,
        IxianAllyHarkonnenBonus::BonusFirst => true,
    }
}

fn offer(table: &mut Table, buyer: Faction, lot: Lot) {
    let Some(card) = table.ixians.bought_by_ally.take() else { return };
    table.apply_if(lot != Lot::Row, Rule::RicheseCacheIxianAlly);
    if !matches!(lot, Lot::Cache(_)) {
        next!(table, IxiansStep::AllyCard(buyer, card));
    }
}

pub(crate) const REPLACE_CARD: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| {
            let is_ally = table.are_allied(IXIANS, faction);
            vec![
                (true, RULE),
                (is_ally && faction == Faction::Harkonnen, Rule::IxiansAllyHarkonnen),
                (is_ally && table.is_seated(Faction::Richese), Rule::RicheseCacheIxianAlly),
            ]
        }),
        Why::Depending(
            |table, faction, ()| {
                first_reason([(!table.are_allied(IXIANS, faction), "you are not an ally of the Ixians")])
            },
            "a card is replaced once, straight after you have bought it from the row or the Black Market",
        ),
    ),
    judge: |table, faction, ()| ask(table, faction),
    options: Choices::All(|_, _| each([Action::ReplaceCard])),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::IxianAllyCard),
};

fn ask(table: &Table, ally: Faction) -> Verdict {
    let Some(Step::Ixians(IxiansStep::AllyCard(_, card))) = table.step() else {
        return Err(RULE.refuses("you have not just bought a card"));
    };
    table.require_card(ally, card, RULE)?;
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::IxianAllyCard, ally, IxiansStep::ReplaceCard(ally, card));
    })
}

pub(super) fn replace(table: &mut Table, ally: Faction, card: Card) -> Option<()> {
    table.discard(ally, card);
    table.apply_all([RULE, Rule::AllianceAbilities]);
    let drawn = table.draw_treachery(ally.into())?;
    table.seats[ally].hand.add(drawn);
    Some(())
}
