//! The swap of one card each between CHOAM and its ally.

use super::CHOAM;
use super::types::{ChoamStep, Swap};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        if let Some((_, card)) = table.choam.trade_offer.filter(|(trader, _)| *trader == faction) {
            shown.add(card);
        }
    });
    hooks.amend.committed_cards.add(30, |table, faction, cards| {
        for step in table.steps.iter().filter(|_| table.alliance(CHOAM).contains(faction)) {
            if let Step::Choam(ChoamStep::Trade(Swap { offer, answer })) = *step {
                [offer, answer]
                    .into_iter()
                    .filter(|(trader, _)| *trader == faction)
                    .for_each(|(_, card)| cards.add(card));
            }
        }
    });
}

pub(crate) const TRADE: VerbRules<Card> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![(true, Rule::ChoamAllianceTrade), (is_stopped(table), Rule::ChoamKaramaTrade)]
        }),
        Why::Depending(
            |table, faction, _| {
                first_reason([
                    (!table.alliance(faction).contains(CHOAM), "only CHOAM and its ally trade cards"),
                    (table.allies(faction).is_empty(), "you have no ally"),
                    (table.choam.traded_on_turn == table.turn, "you have traded this turn"),
                ])
            },
            "cards are traded at the end of a phase",
        ),
    ),
    judge: |table, faction, &card| trade(table, faction, card),
    options: Choices::All(|table, faction| each(table.free_cards(faction).distinct().map(Action::Trade))),
    audience: Heard::ByTheActor,
    declares: Declares::InItsDeed,
};

/// Whether an earlier swap's cancel still bars another.
fn is_stopped(table: &Table) -> bool {
    table.is_denied(CHOAM, Ability::ChoamTrade)
        && match table.ruling() {
            CancelledTradeDuration::NextTurn => true,
            CancelledTradeDuration::NextPhase => table.cancelled.contains(Ability::ChoamTrade),
        }
}

fn may_change_an_offer(table: &Table) -> bool {
    match table.ruling() {
        TradeOfferChange::Stands => false,
        TradeOfferChange::MayBeChanged => true,
    }
}

/// Offers a card, or declares the swap if the other side has offered one.
fn trade(table: &Table, faction: Faction, card: Card) -> Verdict {
    let rule = Rule::ChoamAllianceTrade;
    require!(!table.allies(faction).is_empty(), rule => Rule::AllianceAbilities, "you have no ally");
    require!(table.choam.traded_on_turn != table.turn, rule, "you have traded this turn");
    if is_stopped(table) {
        let refusal = Rule::ChoamKaramaTrade.refuses("a Karama has stopped your swap");
        return Err(refusal.also(Rule::KaramaCancel).also(rule).given(Question::CancelledTradeDuration));
    }
    let own_side = table.choam.trade_offer.filter(|(other, _)| (*other == CHOAM) == (faction == CHOAM));
    if own_side.is_some_and(|(offerer, _)| offerer != faction || !may_change_an_offer(table)) {
        let refusal = rule.refuses("your side's offer stands until it is answered or the phase ends");
        return Err(refusal.given(Question::TradeOfferChange));
    }
    require!(own_side != Some((faction, card)), rule, "that card is on offer already");
    table.require_card(faction, card, rule)?;
    accept(move |table| {
        table.apply(rule);
        table.assume_if(table.is_denied(CHOAM, Ability::ChoamTrade), Question::CancelledTradeDuration);
        if own_side.is_some() {
            table.choam.trade_offer = None;
            table.assume_for(faction, Question::TradeOfferChange);
        }
        // The window opens even if the card first offered has gone since, as rivals do not know which card that was.
        if let Some(offer) = table.choam.trade_offer.take() {
            table.apply(Rule::AllianceAbilities);
            table.declare(Ability::ChoamTrade, CHOAM, ChoamStep::Trade(Swap { offer, answer: (faction, card) }));
        } else {
            table.choam.trade_offer = Some((faction, card));
        }
    })
}

/// Makes the swap. If one of the cards has left its hand, the other stands as an offer. Nothing is
/// withdrawn in the open, since that would tell rivals that a card which they saw go was the one offered.
pub(super) fn make(table: &mut Table, Swap { offer, answer }: Swap) {
    table.apply(Rule::ChoamAllianceTrade);
    let is_held = |(trader, card): &(Faction, Card)| table.holds(*trader, *card);
    if is_held(&offer) && is_held(&answer) {
        table.hand_over(answer.0, offer.0, answer.1);
        table.hand_over(offer.0, answer.0, offer.1);
        table.choam.traded_on_turn = table.turn;
    } else {
        table.choam.trade_offer = [offer, answer].into_iter().find(is_held);
    }
}
