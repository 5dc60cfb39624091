//! Prescience, and the special power that sees a whole plan.

use super::ATREIDES;
use super::types::AtreidesStep;
use crate::phases::battle::open_plans::{OpenPlans, can_meet};
use crate::phases::battle::plan::{allows_late_advantages, reopen};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.questions.add(10, |table| {
        if table.combatant_for(ATREIDES).is_some() {
            next!(table, AtreidesStep::Prescience);
        }
    });
    hooks.at.before_plans.add(10, |table| next!(table, AtreidesStep::SeePlan));
    hooks.on.plan_sealed.add(40, |table, _| offer_again(table));
    hooks.on.plan_withdrawn.add(20, offer_again);
    hooks.amend.bonds.add(30, |_, battle, faction, bonds| {
        let demand = disclosed(&battle[faction]);
        bonds.extend(demand.map(|demand| Bond { demand, rule: Rule::AtreidesPrescience, refusal: not_as_disclosed }));
    });
    hooks.amend.commitments.add(20, |table, faction, commitments| {
        let side = table.planning().and_then(|battle| battle.side(faction)).filter(|side| side.plan.is_none());
        commitments.extend(side.and_then(disclosed).map(|demand| {
            Commitment::new(not_as_disclosed(demand).also(Rule::AtreidesPrescienceReanswer), move |table| {
                can_meet(table, faction, demand)
            })
        }));
    });
    hooks.refuse.ill_timed.add(10, |table, _, action, rules| {
        if matches!(action, Action::Plan(_)) {
            why_a_plan_must_wait(table, rules);
        }
    });
    hooks.secrets.sight.add(|sight| {
        let is_answered = sight.table.planning().is_some_and(|battle| battle.sides.iter().any(|it| it.told.is_some()));
        sight.hears_disclosures |= sight.is(ATREIDES) || (is_answered && is_answer_public(sight.table));
    });
}

/// Opens the windows of Prescience and the special power once more, if they are unused and may follow a plan.
fn offer_again(table: &mut Table) {
    let is_unasked = |battle: &Battle| {
        battle.sides.iter().all(|side| side.asked.is_none()) && !battle.is_cancelled(Ability::Prescience)
    };
    let may_ask = table.combatant_for(ATREIDES).is_some() && table.planning().is_some_and(is_unasked);
    if (may_ask || table.has_special_power(ATREIDES)) && allows_late_advantages(table) {
        if !table.steps.contains(&AtreidesStep::SeePlan.into()) {
            next!(table, AtreidesStep::SeePlan);
        }
        if may_ask && !table.steps.contains(&AtreidesStep::Prescience.into()) {
            next!(table, AtreidesStep::Prescience, BattleStep::Disclose);
        }
    }
}

/// What a side's answer to Prescience demands of its plan.
fn disclosed(side: &Side) -> Option<Demand> {
    Some(Demand::Disclosed(side.asked?, side.told?.value))
}

fn not_as_disclosed(demand: Demand) -> Refusal {
    (Rule::AtreidesPrescience.refuses("you must play what you disclosed").also(Rule::BattleUnfixedElements))
        .also_if(matches!(demand, Demand::Disclosed(_, None)), Rule::AtreidesPrescienceNoneAnswer)
}

/// Adds the clauses that say why a plan cannot be committed yet: Prescience must be answered first, and a plan that the
/// Atreides are to see must come before the other.
fn why_a_plan_must_wait(table: &Table, rules: &mut Vec<Rule>) {
    let is_awaited = |side: &Side| side.watched_by.is_some() && side.plan.is_none();
    if table.planning().is_some_and(|battle| battle.sides.iter().any(is_awaited)) {
        let general = rules.iter().position(|rule| *rule == Rule::BattlePlanSecret);
        rules.insert(general.unwrap_or(rules.len()), Rule::AtreidesSpecialKarama);
    }
    if table.is_asking(PromptName::Disclose) {
        rules.insert(0, Rule::AtreidesPrescience);
    }
}

/// The clauses under which it is not a faction's time to ask or to answer.
fn out_of_turn(table: &Table, faction: Faction) -> ConditionalClauses {
    let is_bystander = table.unresolved_battle().is_some_and(|battle| !battle.combatants().contains(faction));
    vec![
        (true, Rule::AtreidesPrescience),
        (is_bystander || table.are_allied(faction, ATREIDES), Rule::AtreidesAllyPrescience),
    ]
}

fn why_no_prescience(table: &Table) -> Option<Reason> {
    let is_used = table.planning().is_some_and(|battle| battle.sides.iter().any(|side| side.asked.is_some()));
    (table.why_not_before_the_reveal(ATREIDES))
        .or_else(|| first_reason([(is_used, "you have already used Prescience in this battle")]))
}

pub(crate) const PRESCIENCE: VerbRules<Element> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| out_of_turn(table, faction)),
        Why::Depending(
            |table, _, _| why_no_prescience(table),
            "Prescience is used after any Voice and before the plans",
        ),
    ),
    judge: |_, _, &element| prescience(element),
    options: Choices::All(|_, _| each_of(Element::ALL, Action::Prescience)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::Prescience),
};

fn prescience(element: Element) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::Prescience, ATREIDES, AtreidesStep::Ask(element));
    })
}

pub(crate) const DISCLOSE: VerbRules<Option<Disclosure>> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| {
            let is_cancelled = table.cancelled.contains(Ability::Prescience);
            [(is_cancelled, Rule::KaramaCancelPrescience)].into_iter().chain(out_of_turn(table, faction)).collect()
        }),
        Why::Depending(
            |table, _, _| first_reason([(table.is_asking(PromptName::Disclose), "the question was not put to you")]),
            "Prescience has no question waiting for you",
        ),
    ),
    judge: |table, faction, &value| disclose(table, faction, value),
    options: Choices::All(|table, faction| {
        each(table.battle.iter().flat_map(|battle| disclosures(table, battle, faction)).map(Action::Disclose))
    }),
    audience: Heard::Depending(
        "both combatants and the Atreides, or everyone where the answer is public",
        |table, _, _| hearing(table),
    ),
    declares: Declares::Nothing,
};

fn is_answer_public(table: &Table) -> bool {
    match table.ruling() {
        PrescienceAudience::Private => false,
        PrescienceAudience::Public => true,
    }
}

/// Who hears a side's answer. A private one reaches both combatants, and the Atreides where they asked for an ally.
fn hearing(table: &Table) -> Audience {
    if is_answer_public(table) {
        return Audience::Public;
    }
    table.battle.as_ref().map_or(Set::EMPTY, Battle::combatants).with(ATREIDES).into()
}

/// What a side could truly answer to Prescience.
fn disclosures(table: &Table, battle: &Battle, faction: Faction) -> Vec<Option<Disclosure>> {
    let values: Vec<_> = match battle[faction].asked {
        None => Vec::new(),
        Some(Element::Dial) => {
            let army = Army::of(table, battle, faction);
            let dials = army.dials(army.spice_with_allies(table));
            dials.into_iter().map(|(dial, _)| Some(Disclosure::Dial(dial))).collect()
        }
        Some(element) => OpenPlans::of(table, battle, faction)
            .card_and_leader_choices
            .iter()
            .map(|plan| plan.element(element))
            .collect(),
    };
    let mut distinct = Vec::new();
    for value in values {
        if !distinct.contains(&value) {
            distinct.push(value);
        }
    }
    distinct
}

fn disclose(table: &Table, faction: Faction, value: Option<Disclosure>) -> Verdict {
    let battle = table.require_battle()?;
    if !disclosures(table, battle, faction).contains(&value) {
        let told = battle[faction].asked.map(|element| Demand::Disclosed(element, value));
        let could_but_for =
            |bond: &Bond| told.is_some_and(|told| !OpenPlans::under(table, battle, faction, vec![*bond]).allows(told));
        let possible = told.is_some_and(|told| OpenPlans::under(table, battle, faction, Vec::new()).allows(told));
        let bond = OpenPlans::of(table, battle, faction).holding.into_iter().find(could_but_for).filter(|_| possible);
        let refusal = bond.map_or_else(|| Rule::AtreidesPrescience.refuses("you could not play that"), Bond::refuses);
        return Err(refusal
            .also(Rule::AtreidesPrescience)
            .also_if(battle[faction].told.is_some(), Rule::AtreidesPrescienceReanswer));
    }
    let again = battle[faction].told.is_some();
    let audience = hearing(table);
    accept(move |table| {
        table.update_side(faction, |side| side.told = Some(Told { value }));
        table.apply(Rule::AtreidesPrescience);
        table.apply_if(again, Rule::AtreidesPrescienceReanswer);
        match value {
            None => table.apply_for(audience, Rule::AtreidesPrescienceNoneAnswer),
            Some(Disclosure::Card(Card::MirrorWeapon)) => table.apply_for(audience, Rule::MirrorWeaponIdentity),
            _ => {}
        }
    })
}

pub(crate) const SEE_PLAN: SpecialPower<Faction> = SpecialPower {
    owner: ATREIDES,
    rule: Rule::AtreidesSpecialKarama,
    window: Some(PromptName::SeePlan),
    judge: |table, &seen| see_plan(table, seen),
    options: |table| {
        each(table.factions().without(ATREIDES).iter().map(|see| Action::SpecialKarama(SpecialKarama::See { see })))
    },
    audience: Heard::ByAll,
};

fn see_plan(table: &Table, seen: Faction) -> Verdict {
    let rule = Rule::AtreidesSpecialKarama;
    require!(
        table.require_battle()?.combatants().without(ATREIDES).contains(seen),
        rule,
        "name another faction in this battle"
    );
    accept(move |table| {
        table.update_side(seen, |side| side.watched_by = Some(ATREIDES));
        // Only a ruling lets the power come after the plan that it shows.
        table
            .assume_if(table.planning().is_some_and(|battle| battle[seen].plan.is_some()), Question::PrebattleSequence);
        reopen(table, table.combatant_for(ATREIDES).into_iter().filter(|champion| *champion != seen).collect());
        let has_token = table.battle.is_some_and(|battle| table.board.token_in(seen, battle.front).is_some());
        table.assume_if(has_token, Question::NoFieldAtreidesKarama);
    })
}
