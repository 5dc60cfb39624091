//! The words in which an ill-timed action is refused. They rest only on what the actor knows, and decide nothing:
//! `timing` has already refused the action, and chosen the clauses.

use crate::api::forms::Named;
use crate::prelude::*;

/// The most particular reason for which `prompt` does not take the action. What would stand in its way at any time comes
/// first. `clauses` are those under which it is refused.
pub(super) fn reason(table: &Table, prompt: Prompt, faction: Faction, action: &Action, clauses: &[Rule]) -> Reason {
    let verb = action.verb();
    let of_the_game = clauses.contains(&Rule::GameMode).then(|| format!("the Basic game has no `{verb}`").into());
    of_the_game
        .or_else(|| is_for_others(table, faction, action))
        .or_else(|| table.why_not_held(faction, card_played_by(verb)?))
        .or_else(|| action.particular_reason(table, faction))
        .or_else(|| cancelled(table, verb.outline().declares?))
        .or_else(|| prompt.name.lists(action).then(|| asks_others(prompt)))
        .or_else(|| action.general_reason().map(Reason::from))
        .unwrap_or_else(|| format!("`{verb}` is no answer to `{}`", prompt.name).into())
}

/// Says whose action it is, if each prompt that lists it names one faction alone, and never this one.
fn is_for_others(table: &Table, faction: Faction, action: &Action) -> Option<Reason> {
    let named = PromptName::all().filter(|name| name.lists(action)).map(|name| name.declared().names);
    let owners: Vec<Faction> =
        named.map(|it| if let Named::Only(owner) = it { Some(owner) } else { None }).collect::<Option<_>>()?;
    let seated: Set<Faction> = owners.iter().copied().filter(|owner| table.is_seated(*owner)).collect();
    let told = if seated.is_empty() { Set::of(*owners.first()?) } else { seated };
    let names = Vec::from_iter(told.iter().map(Faction::name)).join(" or ");
    (!owners.contains(&faction)).then(|| format!("only {names} may do that").into())
}

fn card_played_by(verb: Verb) -> Option<Card> {
    Card::ALL.iter().copied().find(|card| card.rules().played_by == Some(verb))
}

fn cancelled(table: &Table, ability: Ability) -> Option<Reason> {
    if ability.rules().bears_on_plans {
        let is_cancelled = table.unresolved_battle().is_some_and(|battle| battle.is_cancelled(ability));
        return first_reason([(is_cancelled, "a Karama has cancelled that for this battle")]);
    }
    first_reason([(table.cancelled.contains(ability), "a Karama has cancelled that in this phase")])
}

fn asks_others(prompt: Prompt) -> Reason {
    let asked = Vec::from_iter(prompt.factions.iter().map(Faction::id)).join(" and ");
    match prompt.kind() {
        PromptKind::Decision => format!("it is the turn of {asked}").into(),
        _ => format!("only {asked} may do that now").into(),
    }
}
