//! Battle plans: committing one, and the reveal.

use super::open_plans::{OpenPlans, bonds, commanders, is_only_hero_forbidden, misfit};
use crate::prelude::*;

/// Whether a side must announce that it fields no leader.
pub(crate) fn is_leaderless(table: &Table, battle: &Battle, faction: Faction) -> bool {
    battle[faction]
        .plan
        .map_or_else(|| commanders(table, battle, faction).next().is_none(), |plan| plan.leader.is_none())
}

/// The sides that may commit their plan now. A side whose plan another faction is to see in advance must go first.
pub(super) fn to_commit(battle: &Battle) -> Set<Faction> {
    let watched = battle.sides_where(|_, side| side.plan.is_none() && side.watched_by.is_some());
    if watched.is_empty() { battle.sides_where(|_, side| side.plan.is_none()) } else { watched }
}

fn check_leader(table: &Table, battle: &Battle, faction: Faction, plan: &Plan) -> Checked {
    match plan.leader {
        None => {
            require!(
                commanders(table, battle, faction).next().is_none(),
                Rule::BattleLeaderRequired,
                "you must play a leader or a Cheap Hero"
            );
            require!(plan.cards().is_empty(), Rule::BattleNoLeaderNoCards, "a plan with no leader has no cards");
        }
        Some(Commander::CheapHero) => {
            table
                .require_card(faction, Card::CheapHero, Rule::CardCheapHero)
                .map_err(|it| it.also(Rule::BattleLeaderRequired))?;
        }
        Some(Commander::Leader(leader)) if !table.leaders_held_by(faction).contains(leader) => {
            let is_own = table.leaders.owned_by(faction).contains(leader);
            return Err((Rule::BattleLeaderRequired.refuses(format!("{} is not yours to play", leader.name())))
                .also_if(is_own && table.leaders.dead.contains(leader), Rule::BattleKilledLeaders)
                .because(Obstacle::LeaderNotHeld(leader))
                .also_if(table.are_allied(faction, leader.faction()), Rule::AllianceNoPooling));
        }
        Some(Commander::Leader(leader)) => require!(
            table.leaders_available(faction, battle.territory).contains(leader),
            Rule::BattleLeaderOneTerritory => Rule::BattleSurvivingLeaders,
            "{} has fought in another territory",
            leader.name(),
        ),
    }
    Ok(())
}

fn check_cards(table: &Table, faction: Faction, plan: &Plan) -> Checked {
    if let Some((card, slot)) = misfit(table, faction, plan) {
        let unless = if card.rules().second_role.is_some() { " unless another card fills its own slot" } else { "" };
        let refusal = Rule::BattleCardSlots.refuses(format!("{} is not a {slot}{unless}", card.name()));
        return Err(refusal.because(Obstacle::WrongSlot(card)));
    }
    let lacking = plan.cards().iter().find(|card| !table.hand(faction).has(*card));
    lacking.map_or(Ok(()), |card| table.require_card(faction, card, Rule::BattleCardSlots))?;
    require!(table.hand(faction).has_all(plan.cards()), Rule::BattleCardSlots, "you do not hold those cards");
    Ok(())
}

fn check_dial(table: &Table, battle: &Battle, faction: Faction, plan: &Plan) -> Checked<Shares> {
    let mut support = Shares::default();
    require!(table.is_advanced() || !(plan.spice + plan.ally).is_some(), Rule::BattleDial => Rule::GameMode, "the Basic game has no support");
    let army = Army::of(table, battle, faction);
    if army.matching(plan.dial, plan.spice).next().is_none() {
        let refusal = match table.is_advanced() {
            true => (Rule::BattleAdvancedDial
                .refuses(format!("your forces cannot dial {} with {} spice", plan.dial, plan.spice)))
            .also(Rule::BattleAdvancedStrength)
            .also(Rule::BattleDial),
            false if army.regulars_halved_by.is_some() => {
                Rule::BattleDial.refuses(format!("no set of your forces adds up to {}", plan.dial))
            }
            false => Rule::BattleDial.refuses(format!("the dial is a whole number up to {}", army.forces.total())),
        };
        let cut_off = table.board.presence(faction).meets(battle.territory.places() - battle.front);
        return Err(army.rules().fold(refusal, Refusal::also).also_if(cut_off, Rule::BattleOneSide));
    }
    if plan.ally.is_some() {
        let reason = "your ally cannot pay for your forces";
        let (ally, rule) = army.backer.ok_or_else(|| {
            Rule::AllianceNoOtherFunding
                .refuses(reason)
                .also(Rule::BattleAdvancedSpiceInPlan)
                .because(Obstacle::NoBacker)
        })?;
        require!(
            plan.ally <= plan.spice.min(army.backing(table)),
            rule,
            "your ally pays no more than it has offered, nor than the support"
        );
        support[ally] = plan.ally;
    }
    support[faction] = plan.spice - plan.ally;
    table.require_spice(faction, support[faction], Rule::BattleAdvancedSpiceInPlan)?;
    Ok(support)
}

fn why_no_plan(table: &Table, faction: Faction) -> Option<Reason> {
    let Some(battle) = table.unresolved_battle().filter(|battle| battle.combatants().contains(faction)) else {
        return table.why_not_in_battle(faction);
    };
    first_reason([
        (battle.progress != Progress::Planning, "the plans have been revealed"),
        (battle[faction].plan.is_some(), "you have already committed your plan"),
        (table.is_asking(PromptName::Disclose), "Prescience must be answered first"),
        (table.is_asking(PromptName::Plan), "your opponent's plan is to be seen, so it is committed first"),
    ])
    .or_else(|| table.pending_business())
}

pub(crate) const PLAN: VerbRules<Plan> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| {
            let side = table.battle.as_ref().and_then(|battle| battle.side(faction));
            vec![
                (side.is_some_and(|side| side.plan.is_some()), Rule::BattleUnfixedElements),
                (side.is_some() && table.planning().is_none(), Rule::BattleReveal),
                (table.unresolved_battle().is_some(), Rule::BattlePlanSecret),
            ]
        }),
        Why::Depending(|table, faction, _| why_no_plan(table, faction), "plans are made once a battle has been chosen"),
    ),
    judge: |table, faction, &plan| commit(table, faction, plan),
    options: Choices::All(choices),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn commit(table: &Table, faction: Faction, plan: Plan) -> Verdict {
    let battle = table.require_battle()?;
    let is_hero_in_doubt = is_only_hero_forbidden(table, battle, faction);
    let on_that_ruling = |refusal: Refusal| match is_hero_in_doubt {
        true => refusal.given(Question::VoiceAgainstOnlyHero),
        false => refusal,
    };
    check_leader(table, battle, faction, &plan).map_err(on_that_ruling)?;
    check_cards(table, faction, &plan)?;
    let support = check_dial(table, battle, faction, &plan)?;
    table.check_added_arguments(faction, &Action::Plan(plan))?;
    let bonds = bonds(table, battle, faction);
    if !bonds.iter().all(|bond| bond.demand.is_met_by(&plan))
        && let Some(broken) =
            OpenPlans::of(table, battle, faction).holding.into_iter().find(|bond| !bond.demand.is_met_by(&plan))
    {
        return Err(on_that_ruling(broken.refuses()));
    }
    accept(move |table| {
        table.update_side(faction, |side| (side.plan, side.support, side.cards) = (Some(plan), support, plan.cards()));
        table.apply(Rule::BattlePlanSecret);
        table.apply_if(plan.leader.is_none(), Rule::BattleNoLeaderAnnounced);
        table.apply_if(!bonds.is_empty(), Rule::BattleUnfixedElements);
        bonds.iter().for_each(|bond| table.apply_for(faction, bond.rule));
        if is_hero_in_doubt {
            table.assume_for(faction, Question::VoiceAgainstOnlyHero);
        }
        notify::plan_sealed(table, faction);
    })
}

/// Whether an advantage that bears on the plans, and is still unused, is offered again after each plan is committed
/// or withdrawn.
pub(crate) fn allows_late_advantages(table: &Table) -> bool {
    match table.ruling() {
        PrebattleSequence::VoicePresciencePlans => false,
        PrebattleSequence::FreeUntilReveal => true,
    }
}

/// Gives these sides back any plan that they have committed, with its cards and spice, after a late advantage.
pub(crate) fn reopen(table: &mut Table, sides: Set<Faction>) {
    for faction in sides {
        if table.planning().is_some_and(|battle| battle[faction].plan.is_some()) {
            withdraw(table, faction);
            table.assume(Question::PrebattleSequence);
        }
    }
}

/// Gives a side back its committed plan, with its cards and spice.
pub(crate) fn withdraw(table: &mut Table, faction: Faction) {
    table.update_side(faction, |side| (side.plan, side.support, side.cards) = Default::default());
    // Anything else that is being asked, such as the chance to cancel the Voice, is not interrupted.
    let before_plans =
        [PromptName::Voice, PromptName::Prescience, PromptName::Disclose, PromptName::SeePlan, PromptName::Plan];
    if table.prompt.is_none_or(|prompt| before_plans.contains(&prompt.name)) {
        notify::plan_withdrawn(table);
    }
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let Some(battle) = &table.battle else { return Vec::new() };
    let (OpenPlans { card_and_leader_choices, dial, .. }, army) =
        (OpenPlans::of(table, battle, faction), Army::of(table, battle, faction));
    let (own, mut choices) = (table.spendable(faction), Vec::new());
    let mut dials = army.dials(army.spice_with_allies(table));
    dials.retain(|(strength, _)| dial.is_none_or(|dial| dial == *strength));
    let ally_parts: std::collections::BTreeSet<Spice> = dials.iter().map(|(_, spice)| *spice - own).collect();
    for armed in
        card_and_leader_choices.chunk_by(|one, other| (one.weapon, one.defense) == (other.weapon, other.defense))
    {
        let leaders: Vec<Commander> = armed.iter().filter_map(|plan| plan.leader).collect();
        for ally in ally_parts.iter().copied() {
            let Some(plan) = armed.first().map(|plan| Plan { ally, ..*plan }) else { continue };
            let funded = dials.iter().copied().filter(|(_, spice)| *spice - own == ally).collect();
            let choice = Action::Plan(plan).with_range(Range::Support(funded));
            choices.extend(if leaders.is_empty() {
                choice
            } else {
                choice.and_then(|it| it.with_range(Range::Leader(leaders.clone())))
            });
        }
    }
    choices
}

pub(super) fn reveal(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    table.update_battle(|battle| battle.progress = Progress::Revealed);
    table.weather.dialers = battle.combatants();
    table.apply(Rule::BattleReveal);
    for (faction, side) in battle.each_side() {
        let (plan, army) = (side.plan?, Army::of(table, &battle, faction));
        table.apply_all(army.rules());
        notify::plan_revealed(table, faction);
        table.expose(faction, battle.front);
        table.apply(if table.is_advanced() { Rule::BattleAdvancedDial } else { Rule::BattleDial });
        table.apply_if(army.needs_support && plan.dial > Strength::default(), Rule::BattleAdvancedStrength);
        table.apply_if(plan.spice.is_some(), Rule::BattleAdvancedSpiceInPlan);
        table.apply_all(army.backer.filter(|_| plan.ally.is_some()).map(|(_, rule)| rule));
        table.apply_if(plan.weapon.or(plan.defense).is_some(), Rule::BattleCardSlots);
        table.apply_if(plan.cards().iter().any(|card| card.is_printed_as(Role::Worthless)), Rule::CardWorthless);
        if plan.leader == Some(Commander::CheapHero) {
            table.apply_all([Rule::CardCheapHero, Rule::BattleLeaderRequired]);
        }

        if let Some(leader) = side.leader() {
            table.leaders.secret.remove(leader);

            table.apply_if(table.leaders.fought.contains_key(&leader), Rule::BattleLeaderOneTerritory);
        }
    }
    Some(())
}
