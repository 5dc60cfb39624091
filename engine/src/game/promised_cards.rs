//! A promise to play a card that no battle plan will hold, such as Residual Poison or a Karama.
//!
//! No decision asks for such a card. So its holder may not give up the last chance to play it, and if that chance is a
//! window which goes by, the card is played unasked.

use super::{flow, merits, timing, trial};
use crate::prelude::*;
use crate::rule_sets::base_cards::{promises, truthtrance};

/// The legal actions by which a faction could play a card of this kind at the present prompt.
fn ways_to_play(table: &Table, faction: Faction, kind: Kind) -> impl Iterator<Item = Action> {
    let proposed = table.verbs_to_play(faction, kind).flat_map(move |verb| merits::proposals(table, faction, verb));
    proposed.map(|choice| choice.action).filter(move |action| {
        action.plays(kind)
            && timing::is_in_time(table, faction, action)
            && merits::deed(table, faction, action).is_some()
            && trial::require_commitments_kept(table, faction, action).is_ok()
    })
}

/// Whether a promise to play a card in this way may be kept after its maker has committed a plan.
fn waits_for_plans(way: &Action) -> bool {
    way.cards_played().iter().any(|card| card.rules().waits_for_plans)
}

/// Whether the prompt lets another faction declare an ability, which this faction could cancel with such a card.
fn may_bring_a_cancel(table: &Table, faction: Faction, kind: Kind) -> bool {
    let mut abilities = (table.prompt.iter().filter(|prompt| !prompt.factions.contains(faction)))
        .flat_map(|prompt| prompt.name.verbs())
        .filter_map(|verb| verb.outline().declares);
    abilities.any(|ability| {
        table.karamas(faction).any(|card| {
            let cancel = Action::Karama(Karama::by(card, Purpose::Cancel(ability)));
            cancel.plays(kind) && merits::deed(table, faction, &cancel).is_some()
        })
    })
}

/// How well a promise can be kept, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Chance {
    None,
    /// Only if another faction chooses to use an ability, which the card would cancel.
    UpToAnother,
    Sure,
}

/// A faction's chance to play such a card, now or before the battle's result.
fn chance_to_play(table: &Table, faction: Faction, kind: Kind) -> Chance {
    table.supposing(|ahead| {
        // The answer must not rest on what others have chosen in secret.
        ahead.update_battle(|battle| battle.notes.callers = Set::EMPTY);
        if let Some(opponent) = ahead.planning().map(|battle| battle.opponent(faction)) {
            ahead.update_side(opponent, |side| side.plan = side.plan.map(|_| Plan::new()));
        }
        let (mut is_plan_passed, mut best) = (false, Chance::None);
        loop {
            flow::advance(ahead);
            if ahead.unresolved_battle().is_none() {
                return best;
            }
            let is_in_time = |way: Action| !is_plan_passed || waits_for_plans(&way);
            if ways_to_play(ahead, faction, kind).any(is_in_time) {
                return Chance::Sure;
            }
            if may_bring_a_cancel(ahead, faction, kind) {
                best = Chance::UpToAnother;
            }
            if ahead.is_at(BattleStep::Plans) {
                is_plan_passed = ahead.battle.is_some_and(|battle| battle[faction].plan.is_none());
                ahead.update_battle(|battle| battle.sides.iter_mut().for_each(|side| side.plan = Some(side.plan())));
            }
            if flow::take_step(ahead).is_none() {
                return best;
            }
        }
    })
}

/// A faction's chance to keep its promise to play such a card, in a plan or beside one. A kept promise is sure.
fn chance_to_keep(table: &Table, faction: Faction, kind: Kind) -> Chance {
    let is_owed = promises::cards_owed(table, faction).any(|owed| owed == kind);
    if is_owed { chance_to_play(table, faction, kind) } else { Chance::Sure }
}

/// Whether a faction has kept its promise to play such a card, or still may.
pub(super) fn can_be_kept(table: &Table, faction: Faction, kind: Kind) -> bool {
    chance_to_keep(table, faction, kind) > Chance::None
}

/// Requires that the action leaves the faction a chance to play a card that it promises by this action, and as good a
/// chance as it had to play each that it owes.
pub(super) fn require_chances_kept(table: &Table, faction: Faction, action: &Action) -> Checked {
    if let Some(kind) = truthtrance::card_promised_by(table, action) {
        let is_true = trial::foreseen(table, faction, Some(action), |ahead| can_be_kept(ahead, faction, kind));
        require!(is_true, Rule::CardTruthtrance => Rule::CardTruthtranceBinding, "you will have no chance to play that");
    }
    // Two such promises may exclude each other, so keeping one is never refused for the sake of another.
    if promises::cards_owed(table, faction).any(|kind| action.plays(kind)) {
        return Ok(());
    }
    for kind in promises::cards_owed(table, faction) {
        let is_put_off =
            matches!(action, Action::Plan(_)) && ways_to_play(table, faction, kind).any(|way| !waits_for_plans(&way));
        let chance = |action| trial::foreseen(table, faction, action, |ahead| chance_to_keep(ahead, faction, kind));
        let is_lessened = || {
            let after = chance(Some(action));
            after < Chance::Sure && after < chance(None)
        };
        if is_put_off || is_lessened() {
            return Err(promises::broken());
        }
    }
    Ok(())
}

/// A promised card that the open window is the last chance to play, with who owes it and the first way to play it.
pub(super) fn due_now(table: &Table) -> Option<(Faction, Action)> {
    let sides = table.unresolved_battle()?.factions.into_iter();
    let mut owed = sides.flat_map(|faction| promises::cards_owed(table, faction).map(move |kind| (faction, kind)));
    owed.find_map(|(faction, kind)| {
        let way = ways_to_play(table, faction, kind).next()?;
        let can_wait = table
            .supposing(|later| flow::take_step(later).is_some() && chance_to_play(later, faction, kind) > Chance::None);
        (!can_wait && table.commitments_bind()).then_some((faction, way))
    })
}
