//! The checks that every action goes through, in their order.

use super::narrowing::narrowed;
use super::{flow, merits, promised_cards, timing, trial};
use crate::prelude::*;

/// Checks the action's time, its merits and the actor's commitments, in that order.
pub(super) fn judge(table: &Table, faction: Faction, action: &Action) -> Verdict {
    let prompt = table.prompt.ok_or_else(|| timing::after_the_end(table, action))?;
    table.require_seated(faction, Rule::GameOutOfTurn)?;
    timing::require_in_time(table, prompt, faction, action)?;
    let deed = merits::judge(table, faction, action, |refusal| table.with_added_clauses(faction, action, refusal))?;
    if needs_a_trial(table, faction, action.verb())
        && let Err(refusal) = require_good_faith(table, faction, action)
        && (action.is_any_time() || !is_cornered(table, faction))
    {
        return Err(refusal);
    }
    if !timing::precedes_a_declared_action(table, faction, action) {
        return Ok(deed);
    }
    accept(|table| {
        table.apply(Rule::GameAnyTime);
        table.assume(Question::AnyTimeAfterADeclaration);
        deed(table);
    })
}

/// All that [`judge`] would accept from a seated faction with this verb. It spends no time on the wording and clauses
/// of a refusal, and tests the timing once for actions that share it.
pub(super) fn choices(table: &Table, faction: Faction, verb: Verb) -> impl Iterator<Item = Choice> {
    let (mut is_tried, mut has_no_choice) = (None, None);
    proposals_in_time(table, faction, verb).flat_map(move |choice| {
        let is_free = !*is_tried.get_or_insert_with(|| needs_a_trial(table, faction, verb));
        if is_free
            || (!choice.action.is_any_time() && *has_no_choice.get_or_insert_with(|| is_cornered(table, faction)))
        {
            let is_legal = merits::deed(table, faction, &choice.action).is_some();
            is_legal.then_some(choice).into_iter().chain(Vec::new())
        } else {
            None.into_iter().chain(in_good_faith(table, faction, choice))
        }
    })
}

/// Whether [`choices`] has any. For a committed faction that is mostly known without cutting down a range.
pub(super) fn has_a_choice(table: &Table, faction: Faction, verb: Verb) -> bool {
    let is_plainly_open = |choice: Choice| is_in_good_faith(table, faction, &choice.action);
    (needs_a_trial(table, faction, verb) && proposals_in_time(table, faction, verb).any(is_plainly_open))
        || choices(table, faction, verb).next().is_some()
}

fn proposals_in_time(table: &Table, faction: Faction, verb: Verb) -> impl Iterator<Item = Choice> {
    let mut tested = None;
    merits::proposals(table, faction, verb).into_iter().filter(move |Choice { action, .. }| {
        let occasion = action.occasion();
        match tested {
            Some((earlier, is_in_time)) if earlier == occasion => is_in_time,
            _ => tested.insert((occasion, timing::is_in_time(table, faction, action))).1,
        }
    })
}

/// Whether an action with this verb could break a commitment, or make one that cannot be kept.
fn needs_a_trial(table: &Table, faction: Faction, verb: Verb) -> bool {
    verb == Verb::Answer || trial::is_committed(table, faction)
}

/// Requires that the faction does not, by this action, make a commitment of its own impossible to keep.
fn require_good_faith(table: &Table, faction: Faction, action: &Action) -> Checked {
    let kept = trial::require_commitments_kept(table, faction, action)
        .and_then(|()| promised_cards::require_chances_kept(table, faction, action))
        .and_then(|()| require_no_dead_end(table, faction, action));
    match kept {
        // An answer that cannot be kept, or that contradicts an earlier one, is untrue under any ruling.
        Err(refusal) if action.verb() == Verb::Answer => Err(refusal.also(Rule::CardTruthtrance)),
        Err(refusal) if table.commitments_bind() => Err(refusal.given(Question::BreakingACommitment)),
        _ => Ok(()),
    }
}

/// Requires that a card played at any time does not put a decision to its maker whose every answer would break a commitment.
fn require_no_dead_end(table: &Table, faction: Faction, action: &Action) -> Checked {
    let plays_a_card = action.is_any_time() && !action.cards_played().is_empty();
    let Some(deed) = plays_a_card.then(|| merits::deed(table, faction, action)).flatten() else {
        return Ok(());
    };
    table.supposing(|next| {
        deed(next);
        next.prompt = flow::asks(next);
        let Some(prompt) = next.prompt.filter(|_| next.interruption().is_some() && is_cornered(next, faction)) else {
            return Ok(());
        };
        let mut answers = prompt.name.verbs().iter().flat_map(|verb| proposals_in_time(next, faction, *verb));
        answers.try_for_each(|answer| trial::require_commitments_kept(next, faction, &answer.action))
    })
}

/// The parts of a choice that are legal and break no commitment.
fn in_good_faith(table: &Table, faction: Faction, choice: Choice) -> Vec<Choice> {
    // No storm distance or count of cards is above the number of a faction's forces, and no price is above its means.
    let greatest = table.spice_with_allies(faction).0.max(Sheet::FORCES.into()).saturating_add(1);
    narrowed(choice, greatest, &|action| is_in_good_faith(table, faction, action))
}

fn is_in_good_faith(table: &Table, faction: Faction, action: &Action) -> bool {
    merits::deed(table, faction, action).is_some() && require_good_faith(table, faction, action).is_ok()
}

/// Whether the faction must make a decision, and can neither answer it nor play a card first without breaking a
/// commitment. Its answer is then no voluntary act, and the commitment lapses.
fn is_cornered(table: &Table, faction: Faction) -> bool {
    let Some(prompt) = table.prompt.filter(|it| it.kind() == PromptKind::Decision && it.factions.contains(faction))
    else {
        return false;
    };
    let card_verbs = table.hand(faction).distinct().flat_map(|card| table.verbs_to_play(faction, Kind::Card(card)));
    !(prompt.name.verbs().iter().copied().chain(card_verbs))
        .flat_map(|verb| proposals_in_time(table, faction, verb))
        .any(|choice| {
            is_in_good_faith(table, faction, &choice.action) || !in_good_faith(table, faction, choice).is_empty()
        })
}
