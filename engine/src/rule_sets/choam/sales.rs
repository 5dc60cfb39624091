//! Selling cards.

use super::CHOAM;
use super::types::ChoamStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_ends.add(20, |table| next!(table, ChoamStep::PhaseEnd));
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in table.steps.iter().filter(|_| faction == CHOAM) {
            if let Step::Choam(ChoamStep::Sell(card)) = step {
                shown.add(*card);
            }
        }
    });
}

/// What one copy of a card would fetch from this hand, and by which clause.
fn price(hand: Cards, card: Card) -> Option<(Spice, Rule)> {
    match hand.count(card) {
        2.. => Some((Spice(3), Rule::ChoamSellDuplicates)),
        1 if card.is_printed_as(Role::Worthless) => Some((Spice(2), Rule::ChoamSellWorthless)),
        _ => None,
    }
}

/// The hand, less the copies whose sale a Karama has stopped.
fn for_sale(table: &Table) -> Cards {
    let notes = &table.choam.phase;
    table.free_cards(CHOAM).less(notes.unsellable).iter().filter(|card| !notes.barred_sales.contains(*card)).collect()
}

/// Drops each sale that is still to come of the cards named in one `sell`, if a Karama has barred every copy.
pub(super) fn drop_barred_sales(table: &mut Table) {
    let mut still_open = Vec::new();
    while let [.., Step::Choam(ChoamStep::Sell(card)), Step::Karama(KaramaStep::Window(..))] = table.steps[..] {
        table.steps.truncate(table.steps.len() - 2);
        still_open.extend(Some(card).filter(|card| !table.choam.phase.barred_sales.contains(*card)));
    }
    declare_sales(table, &still_open);
}

/// Declares the sale of these cards, one after another.
fn declare_sales(table: &mut Table, cards: &[Card]) {
    cards.iter().rev().for_each(|card| table.declare(Ability::ChoamTreachery, CHOAM, ChoamStep::Sell(*card)));
}

pub(crate) const SELL: VerbRules<Vec<Card>> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::ChoamSellDuplicates, Rule::ChoamSellWorthless]),
        Why::Depending(
            |_, faction, _| first_reason([(faction != CHOAM, "only CHOAM may do that")]),
            "cards are sold at the end of a phase",
        ),
    ),
    judge: |table, faction, cards| sell(table, faction, cards),
    options: Choices::All(|table, _| Vec::from_iter(sales(table))),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::ChoamTreachery),
};

fn sell(table: &Table, faction: Faction, cards: &[Card]) -> Verdict {
    let (duplicates, worthless) = (Rule::ChoamSellDuplicates, Rule::ChoamSellWorthless);
    require_owner(faction, CHOAM, duplicates).map_err(|refusal| refusal.also(worthless))?;
    require!(!cards.is_empty(), duplicates => worthless, "name the cards to sell");
    let mut hand = for_sale(table);
    for card in cards.iter().copied() {
        let notes = &table.choam.phase;
        let is_stopped =
            notes.barred_sales.contains(card) || (notes.unsellable.has(card) && price(hand, card).is_none());
        require!(!is_stopped, Rule::ChoamKaramaTreachery, "a Karama has stopped that sale for this phase");
        require!(hand.has(card), duplicates => worthless, "you do not hold {}", card.name());
        if price(hand, card).is_none() {
            let refusal =
                duplicates.refuses(format!("{} is neither worthless nor a spare copy", card.name())).also(worthless);
            return Err(refusal.also_if(
                hand.without(card).iter().any(|other| other.kind() == card.kind()),
                Rule::ChoamDuplicatesExact,
            ));
        }
        hand.remove(card);
    }
    let cards = cards.to_vec();
    accept(move |table| declare_sales(table, &cards))
}

/// Requires that a card whose sale has been declared can still be sold.
pub(super) fn require_salable(table: &Table, card: Card) -> Checked {
    let is_salable = price(for_sale(table), card).is_some();
    require!(is_salable, Rule::ChoamSellDuplicates => Rule::ChoamSellWorthless, "you have no {} to spare", card.name());
    Ok(())
}

pub(super) fn sell_one(table: &mut Table, card: Card) -> Option<()> {
    let (price, rule) = price(for_sale(table), card)?;
    table.discard(CHOAM, card);
    table.pay(PaymentPurpose::CardSale, Purse::Bank, CHOAM, price);
    table.apply(rule);
    table.apply_if(rule == Rule::ChoamSellDuplicates, Rule::ChoamDuplicatesExact);
    Some(())
}

fn sales(table: &Table) -> Option<Choice> {
    let hand = for_sale(table);
    let spare = hand.less(hand.distinct().filter(|card| !card.is_printed_as(Role::Worthless)).collect());
    let pool = spare.iter().collect();
    Action::Sell(Vec::new()).with_range(Range::Cards { pool, least: 1, most: usize::MAX })
}

pub(crate) const SELL_ANY: SpecialPower<Vec<Card>> = SpecialPower {
    owner: CHOAM,
    rule: Rule::ChoamSpecialKarama,
    window: None,
    judge: |table, cards| liquidate(table, cards),
    options: |table| Vec::from_iter(liquidations(table)),
    audience: Heard::ByAll,
};

fn liquidate(table: &Table, listed: &[Card]) -> Verdict {
    let rule = Rule::ChoamSpecialKarama;
    let cards: Cards = listed.iter().copied().collect();
    require!(!cards.is_empty(), rule, "name the cards to sell");
    require!(
        table.free_cards(CHOAM).without(Card::Karama).has_all(cards),
        rule,
        "you do not hold those cards besides the Karama"
    );
    accept(move |table| {
        for card in cards.iter() {
            table.discard(CHOAM, card);
            table.pay(PaymentPurpose::CardSale, Purse::Bank, CHOAM, Spice(3));
        }
    })
}

fn liquidations(table: &Table) -> Option<Choice> {
    let pool = table.free_cards(CHOAM).without(Card::Karama).iter().collect();
    Action::SpecialKarama(SpecialKarama::Sell { sell: Vec::new() }).with_range(Range::Cards {
        pool,
        least: 1,
        most: usize::MAX,
    })
}
