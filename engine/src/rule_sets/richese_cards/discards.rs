//! Semuta Drug and Nullentropy Box, the two cards that take another from the discard pile.

use super::types::CardStep;
use crate::prelude::*;

const SEARCH_PRICE: Spice = Spice(2);

pub(super) fn attach(hooks: &mut Hooks) {
    // Nobody knows who holds Semuta Drug, so its window follows every discard.
    hooks.at.discarded.add(30, |table| {
        table.decks.just_discarded = table.decks.dropping.clone();
        next!(table, CardStep::SemutaDrug);
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(sight.table.is_asking(PromptName::SemutaDrug), "prompt", Rule::SemutaDrugSecrecy)])
    });

    hooks.refuse.interruption.add(20, |table| {
        table.is_asking(PromptName::TakeCard).then_some((Rule::NullentropyBoxMustTake, "play waits for the search"))
    });
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        if table.steps.contains(&CardStep::Search(faction).into()) {
            shown.add(Card::NullentropyBox);
        }
    });
}

fn pick_up(table: &mut Table, faction: Faction, card: Card) {
    if table.decks.discards.has(card) {
        table.decks.discards.remove(card);
        table.seats[faction].hand.add(card);
        // If the faction played and lost this card in the battle just fought, it now counts as a played card that was
        // kept, which the Auditor may not see.
        let side = table.battle.as_ref().and_then(|battle| battle.side(faction));
        if side.is_some_and(|side| side.plan().cards().less(side.cards).less(side.kept).has(card)) {
            table.update_side(faction, |side| side.kept.add(card));
        }
    }
}

/// The factions that could play Semuta Drug now: all that have just seen another faction discard.
pub(super) fn may_scavenge(table: &Table) -> Set<Faction> {
    table.decks.just_discarded.iter().map(|(discarder, _)| table.factions().without(*discarder)).collect()
}

pub(crate) const SEMUTA_DRUG: VerbRules<Card> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::SemutaDrugTake]),
        Why::Depending(
            |table, _, _| first_reason([(table.is_asking(PromptName::SemutaDrug), "you cannot take your own discard")]),
            "no other faction has just discarded a card",
        ),
    ),
    judge: |table, faction, &card| semuta_drug(table, faction, card),
    options: Choices::All(|table, _| {
        let cards: Cards = table.decks.just_discarded.iter().map(|(_, card)| *card).collect();
        each(cards.distinct().map(Action::SemutaDrug))
    }),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn semuta_drug(table: &Table, faction: Faction, card: Card) -> Verdict {
    let (rule, discards) = (Rule::SemutaDrugTake, &table.decks.just_discarded);
    table.require_card(faction, Card::SemutaDrug, rule)?;
    let is_on_offer = discards.iter().any(|(discarder, discarded)| *discarder != faction && *discarded == card);
    require!(is_on_offer, rule => Rule::SemutaDrugSeveral, "no other faction has just discarded {}", card.name());
    table.require_room_to_exchange(faction, rule)?;
    let several = discards.len() > 1;
    accept(move |table| {
        table.close_prompt();
        table.decks.just_discarded.clear();
        table.note_full_hand(faction);
        pick_up(table, faction, card);
        table.report(Audience::Public, Happening::Recovered { faction, card });
        table.spend(faction, Card::SemutaDrug);
        table.apply_all([rule, Rule::SemutaDrugEffectStands]);
        table.apply_if(several, Rule::SemutaDrugSeveral);
        table.apply_if(card == Card::JuiceOfSapho, Rule::JuiceOfSaphoSemutaAfter);
    })
}

pub(crate) const NULLENTROPY_BOX: VerbRules<()> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.hand(faction).has(Card::NullentropyBox),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, ()| nullentropy_box(table, faction),
    options: Choices::All(|_, _| each([Action::NullentropyBox])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn nullentropy_box(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::NullentropyBoxSearch;
    table.require_card(faction, Card::NullentropyBox, rule)?;
    require!(!table.decks.discards.is_empty(), Rule::NullentropyBoxMustTake, "the discard pile is empty");
    table.require_spice(faction, SEARCH_PRICE, rule)?;
    table.require_room_to_exchange(faction, rule)?;
    accept(move |table| {
        table.pay(PaymentPurpose::Fee, faction, Purse::Bank, SEARCH_PRICE);
        table.decks.just_discarded.clear();
        table.apply(rule);
        next!(table, CardStep::Search(faction));
    })
}

pub(crate) const TAKE_CARD: VerbRules<Card> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::NullentropyBoxSearch]),
        Why::Only("you are not searching the discard pile with a Nullentropy Box"),
    ),
    judge: |table, faction, &card| take_card(table, faction, card),
    options: Choices::All(|table, _| each(table.decks.discards.distinct().map(Action::TakeCard))),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn take_card(table: &Table, faction: Faction, card: Card) -> Verdict {
    require!(card != Card::NullentropyBox, Rule::NullentropyBoxNotItself, "the Box cannot take a Box");
    require!(table.decks.discards.has(card), Rule::NullentropyBoxSearch, "{} is not in the discard pile", card.name());
    accept(move |table| {
        table.close_prompt();
        table.note_full_hand(faction);
        pick_up(table, faction, card);
        table.spend(faction, Card::NullentropyBox);
        table.apply_all([Rule::NullentropyBoxMustTake, Rule::NullentropyBoxShuffle]);
    })
}
