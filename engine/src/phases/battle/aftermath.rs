//! What the winner loses, and which of its cards it keeps.

use super::resolution::count_losses;
use crate::phases::groups;
use crate::prelude::*;

/// The sets of forces that the winner could lose.
fn possible_losses(table: &Table, battle: &Battle, winner: Faction) -> Vec<Forces> {
    let (army, side) = (Army::of(table, battle, winner), &battle[winner]);
    let by_default = || Some((army.forces - army.least(&side.plan(), None)?).total());
    let counted = side.undialed.or_else(|| by_default().filter(|_| battle.notes.undialed_counted));
    army.losses(&side.plan(), counted).collect()
}

/// Takes these forces from the faction's places, starting with the lowest sector, and returns how many come from each.
pub(crate) fn lowest_first(
    table: &Table,
    faction: Faction,
    places: Set<Place>,
    mut forces: Forces,
) -> Vec<(Place, Forces)> {
    let take = |place| {
        let taken = forces.at_most(table.board.forces[faction][place]);
        forces -= taken;
        taken.is_some().then_some((place, taken))
    };
    places.iter().filter_map(take).collect()
}

fn lose(table: &mut Table, winner: Faction, parts: Vec<(Place, Forces)>) {
    let lost = parts.iter().map(|(_, forces)| *forces).sum();
    for (place, forces) in parts {
        table.shift(winner, forces, Spot::Map(place), Spot::Tanks);
        count_losses(table, winner, forces.total());
    }
    table.apply_if(table.is_advanced(), Rule::BattleAdvancedWinnerLosses);
    notify::winner_lost(table, winner, lost);
}

pub(super) fn take_least_losses(table: &mut Table) -> Option<()> {
    let battle = table.battle.as_ref()?;
    let winner = battle.notes.winner?;
    let least = Army::of(table, battle, winner).least(&battle[winner].plan(), battle[winner].undialed)?;
    lose(table, winner, lowest_first(table, winner, battle.front, least));
    Some(())
}

pub(crate) const TAKE_LOSSES: VerbRules<Groups> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[]),
        Why::Only("you have no losses to choose: that is done straight after a storm or a battle that you won"),
    ),
    judge: take_losses,
    options: Choices::Examples(loss_choices),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn take_losses(table: &Table, winner: Faction, named: &Groups) -> Verdict {
    let battle = table.require_battle()?;
    let rule = if table.is_advanced() { Rule::BattleAdvancedWinnerLosses } else { Rule::BattleWinnerForces };
    let parts = groups::locate(table, winner, named, battle.front, rule)?;
    require!(parts.iter().all(|(place, _)| battle.front.contains(*place)), rule => Rule::BattleOneSide, "those forces were not in the battle");
    if !possible_losses(table, battle, winner).contains(&parts.iter().map(|(_, forces)| *forces).sum()) {
        let refusal = rule.refuses("those losses do not match your dial and spice").also(Rule::BattleWinnerForces);
        return Err(refusal.because(Obstacle::WrongLosses));
    }
    accept(move |table| {
        table.close_prompt();
        lose(table, winner, parts);
    })
}

fn loss_choices(table: &Table, winner: Faction) -> Vec<Choice> {
    let Some(battle) = &table.battle else { return Vec::new() };
    let mut losses = possible_losses(table, battle, winner);
    losses.dedup();
    let named = |lost| {
        lowest_first(table, winner, battle.front, lost).into_iter().map(|(place, forces)| (place.into(), forces))
    };
    each(losses.into_iter().map(|lost| Action::TakeLosses(named(lost).collect())))
}

/// Discards the winner's chosen cards and those that are used up. It takes the rest back.
pub(super) fn clear_the_table(table: &mut Table, chosen: Cards) -> Option<()> {
    let battle = table.battle?;
    let (winner, by_traitor) = (battle.notes.winner?, !battle.notes.traitors.is_empty());
    let side = battle[winner];
    for card in side.cards.iter() {
        let mut used_up = None;
        amend::used_up(table, &side, card, &mut used_up);
        table.apply_all(used_up.into_iter().chain([Rule::BattleWinnerCards]));

        table.assume_if(by_traitor && used_up.is_some(), Question::TraitorOneUseCards);
        if chosen.has(card) || (used_up.is_some() && !(by_traitor && traitor_spares_cards(table))) {
            table.spend(winner, card);
        } else {
            table.update_side(winner, |side| side.kept.add(card));
        }
    }
    table.update_side(winner, |side| side.cards = Cards::NONE);
    Some(())
}

/// Whether a side that wins by a traitor may keep even a card that is discarded after use.
fn traitor_spares_cards(table: &Table) -> bool {
    match table.ruling() {
        TraitorOneUseCards::MayKeep => true,
        TraitorOneUseCards::Discard => false,
    }
}

pub(crate) const DISCARD: VerbRules<Vec<Card>> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::BattleWinnerCards, Rule::CardDiscardAfterUse]),
        Why::Only(
            "only the winner of a battle chooses to discard, straight after it and from the cards that it played",
        ),
    ),
    judge: |table, winner, cards| discard(table, winner, cards),
    options: Choices::All(|table, winner| Vec::from_iter(discard_choices(table, winner))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn discard(table: &Table, winner: Faction, cards: &[Card]) -> Verdict {
    let chosen: Cards = cards.iter().copied().collect();
    let played = table.require_battle()?[winner].cards;
    require!(played.has_all(chosen), Rule::BattleWinnerCards => Rule::CardDiscardAfterUse, "you may discard only cards that you played");
    accept(move |table| {
        table.close_prompt();
        clear_the_table(table, chosen);
    })
}

fn discard_choices(table: &Table, winner: Faction) -> Option<Choice> {
    let pool = table.battle.as_ref()?[winner].cards.iter().collect();
    Action::Discard(Vec::new()).with_range(Range::Cards { pool, least: 0, most: usize::MAX })
}
