//! The Ixians' choice among the starting cards.

use super::IXIANS;
use super::types::IxiansStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.last_placement.add(20, |table| next!(table, IxiansStep::Draft, IxiansStep::KeepCard));
    hooks.refuse.immunity.add(|table, _| table.is_asking(PromptName::KeepCard).then_some(Rule::IxiansKaramaImmune));
    hooks.secrets.view_rules.add(|sight, rules| {
        let is_choosing = sight.table.is_asking(PromptName::KeepCard);
        rules.add(&[(is_choosing, "prompt", Rule::IxiansDraft)]);
        for faction in sight.table.factions() {
            rules.add_for_faction(faction, &[(is_choosing, "hand", Rule::IxiansDraft)]);
        }
    });
}

/// How many of a faction's starting cards come from the draft.
fn cards_drafted_for(table: &mut Table, faction: Faction) -> usize {
    let all = faction.sheet().starting_cards;
    if all == 1 {
        return all;
    }
    let (count, rule) = match table.ruling() {
        IxianDraftHarkonnen::FromDeck => (1, Rule::IxiansDraftHarkonnenBasic),
        IxianDraftHarkonnen::InDraft => (all, Rule::IxiansDraftHarkonnenAdvanced),
    };
    table.apply(rule);
    count
}

/// Draws the cards of the draft, the Ixians' own first.
///
/// Each is drawn for the faction that will get it, so no later shuffle is needed. The order of the draws would tell the
/// Ixians who gets which, so those that a seed picked are shown to them in the order of their ids.
pub(super) fn draw(table: &mut Table) {
    let mut picked_by_seed = Vec::new();
    for faction in table.order.with_at(0, IXIANS).each() {
        for _ in 0..cards_drafted_for(table, faction) {
            let Some((card, is_by_seed)) = table.draw_for_a_draft(faction) else { continue };
            picked_by_seed.extend((is_by_seed && faction != IXIANS).then_some(table.ixians.choices.len()));
            table.ixians.draft.push((faction, card));
            table.ixians.choices.push(card);
        }
    }
    let choices = &mut table.ixians.choices;
    let mut sorted = Vec::from_iter(picked_by_seed.iter().map(|place| choices[*place]));
    sorted.sort_by_key(|card| card.id());
    picked_by_seed.into_iter().zip(sorted).for_each(|(place, card)| choices[place] = card);
    table.apply(Rule::IxiansDraft);
}

pub(crate) const KEEP_CARD: VerbRules<Card> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::IxiansDraft]),
        Why::Depending(
            |table, _, _| first_reason([(!table.phase.is_setup(), "the starting cards have been dealt")]),
            "a starting card is chosen once every starting force is placed",
        ),
    ),
    judge: |table, _, &card| keep(table, card),
    options: Choices::All(|table, _| {
        each(Cards::from_iter(table.ixians.choices.iter().copied()).distinct().map(Action::KeepCard))
    }),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

/// The Ixians take a card, and the faction for which it was drawn gets theirs instead.
fn keep(table: &Table, kept: Card) -> Verdict {
    let place = table.ixians.draft.iter().position(|(_, card)| *card == kept);
    let place = place.ok_or_else(|| Rule::IxiansDraft.refuses(format!("{} is not among the cards", kept.name())))?;
    accept(move |table| {
        let (factions, mut cards): (Vec<Faction>, Vec<Card>) = table.ixians.draft.drain(..).unzip();
        cards.swap(0, place);
        factions.into_iter().zip(cards).for_each(|(faction, card)| table.seats[faction].hand.add(card));
        table.ixians.choices.clear();
        table.close_prompt();
        table.apply(Rule::IxiansDraft);
        table.note_immunity(Rule::IxiansKaramaImmune);
    })
}
