//! How many of a side's tokens are undialed under a Stone Burner, where one dial can stand for different numbers.

use super::stone_burner::is_played;
use crate::prelude::*;
use crate::rule_sets::base_cards::weapons::explodes;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.arguments.add_in_every_game(45, |table, faction, action| match action {
        Action::Plan(plan) => plan.undialed.map_or(Ok(()), |count| require_count_in_plan(table, faction, plan, count)),
        _ => Ok(()),
    });
    hooks.amend.options.add(45, offer_counts_in_plans);
    hooks.on.plan_revealed.add(45, |table, faction| {
        let Some(battle) = &table.battle else { return };
        // The forces behind a No-Field token may have changed since the plan was sealed.
        let named = battle[faction].plan().undialed.filter(|count| counts(table, battle, faction).contains(count));
        table.update_side(faction, |side| side.undialed = named);
    });
}

fn is_fixed_in_plan(table: &Table) -> bool {
    match table.ruling() {
        StoneBurnerMixedForces::SecretCount => false,
        StoneBurnerMixedForces::FixedInPlan => true,
    }
}

fn require_count_in_plan(table: &Table, faction: Faction, plan: &Plan, count: u8) -> Checked {
    let rule = Rule::StoneBurnerUndialedWins;
    require!(table.is_seated(Faction::Richese), rule, "this game has no Stone Burner");
    if !is_fixed_in_plan(table) {
        return Err(rule.refuses("the count is named after the reveal").given(Question::StoneBurnerMixedForces));
    }
    require_fits(Army::of(table, table.require_battle()?, faction), plan, count)
}

fn require_fits(army: Army, plan: &Plan, count: u8) -> Checked {
    let fits = counts_for(army, plan).contains(&count);
    require!(fits, Rule::StoneBurnerUndialedWins, "no forces that make your dial leave {count} undialed");
    Ok(())
}

/// Offers each plan again with each count, for the dials that allow that count and another.
fn offer_counts_in_plans(table: &Table, faction: Faction, verb: Verb, choices: &mut Vec<Choice>) {
    let Some(battle) = table.planning().filter(|_| verb == Verb::Plan) else { return };
    let army = Army::of(table, battle, faction);
    let are_unequal = army.elites_double || army.regulars_halved_by.is_some();
    let is_mixed = army.forces.elite > 0 && army.forces.regular > 0 && are_unequal;
    if !(is_mixed && is_fixed_in_plan(table)) {
        return;
    }
    let with_count = |choice: &Choice, count: u8| {
        let Action::Plan(plan) = choice.action else { return None };
        let is_a_choice = |&(dial, spice): &(Strength, Spice)| {
            let counts = counts_for(army, &Plan { dial, spice, ..plan });
            counts.len() > 1 && counts.contains(&count)
        };
        let mut ranges = choice.ranges.iter().map(|range| match range {
            Range::Support(dials) => Range::Support(dials.iter().copied().filter(is_a_choice).collect()),
            other => other.clone(),
        });
        ranges.try_fold(Choice::from(Action::Plan(Plan { undialed: Some(count), ..plan })), Choice::with_range)
    };
    let counted =
        choices.iter().flat_map(|choice| (0..army.forces.total()).filter_map(|count| with_count(choice, count)));
    choices.extend(counted.collect::<Vec<_>>());
}

fn counts(table: &Table, battle: &Battle, faction: Faction) -> Vec<u8> {
    counts_for(Army::of(table, battle, faction), &battle[faction].plan())
}

/// The numbers of undialed tokens that fit a plan, from the least up.
fn counts_for(army: Army, plan: &Plan) -> Vec<u8> {
    let mut counts: Vec<u8> = army.losses(plan, None).map(|lost| (army.forces - lost).total()).collect();
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// The sides that must say how many of their tokens are undialed under a Stone Burner: those whose plan allows several
/// counts, if the counts could change the winner.
fn whose_count_matters(table: &Table, battle: &Battle) -> Set<Faction> {
    if !is_played(table, battle) || explodes(table, battle) {
        return Set::EMPTY;
    }
    // A tie could go to either side, since Juice of Sapho may yet change the aggressor.
    let [one, other] = battle.factions.map(|side| counts(table, battle, side));
    let is_open = one.last() >= other.first() && one.first() <= other.last();
    battle.sides_where(|faction, _| is_open && counts(table, battle, faction).len() > 1)
}

pub(super) fn yet_to_count(table: &Table, battle: &Battle) -> Set<Faction> {
    whose_count_matters(table, battle)
        .such_that(|faction| battle[faction].undialed.is_none() && !is_fixed_in_plan(table))
}

pub(crate) const UNDIALED: VerbRules<u8> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::StoneBurnerUndialedWins]),
        Why::Depending(
            |table, faction, _| table.why_not_after_the_reveal(faction),
            "a count of undialed tokens is asked only under a Stone Burner, where it could change the winner",
        ),
    ),
    judge: |table, faction, &count| undialed(table, faction, count),
    options: Choices::All(|table, faction| {
        each(table.battle.iter().flat_map(|battle| counts(table, battle, faction)).map(Action::Undialed))
    }),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn undialed(table: &Table, faction: Faction, count: u8) -> Verdict {
    let battle = table.require_battle()?;
    require_fits(Army::of(table, battle, faction), &battle[faction].plan(), count)?;
    accept(move |table| table.update_side(faction, |side| side.undialed = Some(count)))
}

pub(super) fn close_the_count(table: &mut Table) -> Option<()> {
    let battle = table.battle.as_ref()?;
    let has_a_choice = |faction: &Faction| counts(table, battle, *faction).len() > 1;
    let counted = !whose_count_matters(table, battle).is_empty()
        || (battle.factions.iter().any(has_a_choice) && is_fixed_in_plan(table));
    table.update_battle(|battle| battle.notes.undialed_counted = counted);
    table.assume_if(counted, Question::StoneBurnerMixedForces);
    Some(())
}
