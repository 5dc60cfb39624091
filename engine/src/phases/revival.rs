//! Revival of forces and leaders.

use super::groups;
use crate::prelude::*;

pub(crate) const FORCE_LIMIT: u8 = 3;
pub(crate) const FORCE_PRICE: Spice = Spice(2);

pub(super) fn open(table: &mut Table) {
    table.give_each_a_turn(table.is_advanced(), Rule::RevivalOrdered, Rule::RevivalUnordered);
    next!(table, RevivalStep::Turns);
}

impl StepRules for RevivalStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Revival.of_all(table.whose_turn())
    }

    fn judge(self, _: &Table, faction: Faction, action: &Action) -> Option<Verdict> {
        matches!(action, Action::Done).then(|| done(faction))
    }

    fn run(self, _: &mut Table) -> Option<()> {
        None
    }
}

fn terms(table: &Table, reviver: Faction, count: u8) -> RevivalTerms {
    let is_cancelled = table.is_denied(reviver, Ability::FreeRevival);
    let (limit, free, price) = (FORCE_LIMIT, if is_cancelled { 0 } else { reviver.sheet().free_revival }, FORCE_PRICE);
    let mut terms =
        RevivalTerms { reviver, count, limit, free, none_free: false, price, needs: Needs::new(), rules: Vec::new() };
    amend::revival(table, &mut terms);
    terms
}

/// How many of the forces asked for are free, and what the rest cost.
fn bill(table: &Table, terms: &RevivalTerms) -> (u8, Spice) {
    let left = terms.free.saturating_sub(table.seats[terms.reviver].turn.revived_free);
    let free = if terms.none_free { 0 } else { terms.count.min(left) };
    (free, terms.price * (terms.count - free))
}

/// The forces in a faction's tanks that could come back this turn, by any means.
pub(crate) fn revivable_forces(table: &Table, faction: Faction) -> Forces {
    let seat = &table.seats[faction];
    seat.tanks.at_most(Forces::new(u8::MAX, 1u8.saturating_sub(seat.turn.revived_elite)))
}

/// Requires that these forces are in the tanks and within the limit on elites. `rule` is the clause that revives them.
pub(crate) fn require_in_tanks(table: &Table, faction: Faction, forces: Forces, rule: Rule) -> Checked {
    groups::require_kinds(table, forces)?;
    groups::require_stance(forces, false).map_err(|refusal| refusal.also(rule))?;
    let tanks = table.seats[faction].tanks;
    require!(tanks.covers(forces.tokens()), rule => Rule::ComponentsForces, "the tanks hold only {tanks}");
    let within_limit = revivable_forces(table, faction).covers(forces.tokens());
    require!(within_limit, Rule::RevivalStarredLimit, "only one starred force is revived in a turn");
    Ok(())
}

pub(crate) fn raise_forces(table: &mut Table, faction: Faction, forces: Forces) {
    table.shift(faction, forces.tokens(), Spot::Tanks, Spot::Reserves);
    let turn = &mut table.seats[faction].turn;
    turn.revived_elite = turn.revived_elite.saturating_add(forces.elite);
    table.apply(Rule::RevivalToReserves);
    table.apply_if(forces.elite > 0, Rule::RevivalStarredCost);
}

fn dead_with_terms(table: &Table, faction: Faction) -> impl Iterator<Item = Dead> + use<> {
    let leaders = table.leaders.dead_of(faction).iter();
    let mut dead = leaders.map(|leader| Dead { who: Revivable::Leader(leader), own_terms: None }).collect();
    amend::the_dead(table, faction, &mut dead);
    dead.into_iter()
}

/// A faction's dead, whether or not they could be revived now.
pub(crate) fn the_dead(table: &Table, faction: Faction) -> impl Iterator<Item = Revivable> + use<> {
    dead_with_terms(table, faction).map(|dead| dead.who)
}

fn require_dead(table: &Table, faction: Faction, who: Revivable, rule: Rule) -> Checked<Dead> {
    let dead = dead_with_terms(table, faction).find(|dead| dead.who == who);
    dead.ok_or_else(|| rule.refuses(format!("{who} is not among your dead")))
}

/// Checks a free revival by a card: of one leader, or else of at most so many forces.
pub(crate) fn require_free_revival(table: &Table, faction: Faction, asked: Revival, most: u8, rule: Rule) -> Checked {
    require!(asked.forces.is_some() != asked.leader.is_some(), rule, "name either forces or one leader");
    require!(asked.forces.total() <= most, rule, "it revives at most {most} forces");
    require_in_tanks(table, faction, asked.forces, rule)?;
    asked.leader.map_or(Ok(()), |who| require_dead(table, faction, who, rule).map(drop))
}

/// Revives the leader or forces that a card brings back for free. `by` is that card's clause.
pub(crate) fn raise(table: &mut Table, faction: Faction, asked: Revival, by: Rule) {
    match asked.leader {
        Some(who) => raise_leader(table, who, by),
        None => raise_forces(table, faction, asked.forces),
    }
}

fn raise_leader(table: &mut Table, who: Revivable, by: Rule) {
    notify::leader_revived(table, who, by);
    if let Some(leader) = who.leader() {
        table.leaders.restore(leader);
    }
}

/// Two facts about a faction's five leaders: whether each has died at some time or is a captive, and whether all five
/// were gone at the same time.
fn death_record(table: &Table, faction: Faction) -> (bool, bool) {
    let (leaders, five) = (&table.leaders, Leader::five_of(faction));
    let never_died = (leaders.owned_by(faction) - leaders.captive).such_that(|leader| leaders.times_dead(leader) == 0);
    (!never_died.meets(five) && !table.awaits_the_death_of(never_died), leaders.owed.meets(five))
}

/// Whether leader revival opens once each of a faction's five leaders has died, even if they were never all gone at the
/// same time.
fn one_death_each_is_enough(table: &Table) -> bool {
    match table.ruling() {
        LeaderRevivalCycle::AllDeadAtOnce => false,
        LeaderRevivalCycle::EachDiedOnce => true,
    }
}

/// Whether a faction may revive its leaders by the ordinary rule.
pub(crate) fn is_open(table: &Table, faction: Faction) -> bool {
    let (each_died, all_at_once) = death_record(table, faction);
    all_at_once || (each_died && one_death_each_is_enough(table))
}

/// Whether a leader that has died again cannot be revived yet, because another of its faction has died fewer times.
fn lies_face_down(table: &Table, leader: Leader) -> bool {
    let leaders = &table.leaders;
    let deaths = leaders.times_dead(leader);
    deaths > 1
        && (Leader::five_of(leader.faction()) - leaders.captive).iter().any(|other| leaders.times_dead(other) < deaths)
}

fn leader_price(table: &Table, faction: Faction, who: Revivable) -> Checked<(Spice, Rule)> {
    let dead = require_dead(table, faction, who, Rule::RevivalLeaderEligibility)?;
    require!(
        !table.seats[faction].turn.revived_leader,
        Rule::RevivalLeaderOnePerTurn,
        "you have revived a leader this turn"
    );
    let leader = match (dead.own_terms, who) {
        (Some(_), _) if table.is_denied(faction, Ability::SpecialRevival) => {
            let refusal = Rule::KaramaCancel.refuses("a Karama has stopped that revival this turn");
            return Err(refusal.given(Question::KaramaUnlistedAdvantages));
        }
        (Some(terms), _) => return terms(table),
        (None, Revivable::Leader(leader)) => leader,
        (None, _) => return Err(Rule::RevivalLeaderEligibility.refuses("that is not one of your leaders")),
    };
    if lies_face_down(table, leader) {
        let refusal = Rule::RevivalLeaderDeadAgain.refuses("that leader waits until the others have also died again");
        let refusal = refusal.because(Obstacle::LeaderFaceDown(leader));
        return Err(refusal.also_if(!is_open(table, faction), Rule::RevivalLeaderEligibility));
    }
    let each_died = death_record(table, faction).0;
    if !(table.leaders.owed.contains(leader) || (each_died && one_death_each_is_enough(table))) {
        let refusal = Rule::RevivalLeaderEligibility.refuses("you still have leaders that are not in the tanks");
        return Err(if each_died { refusal.given(Question::LeaderRevivalCycle) } else { refusal });
    }
    Ok((Spice(leader.strength().into()), Rule::RevivalLeaderCost))
}

fn check(table: &Table, faction: Faction, revival: Revival) -> Checked<(RevivalTerms, Option<(Spice, Rule)>)> {
    let count = revival.forces.total();
    require!(count > 0 || revival.leader.is_some(), Rule::RevivalForceLimit, "name forces or a leader to revive");
    let terms = terms(table, faction, count);
    let citing = |refusal: Refusal| terms.rules.iter().copied().fold(refusal, Refusal::also);
    if count > terms.limit.saturating_sub(table.seats[faction].turn.revived) {
        let refusal = Rule::RevivalForceLimit.refuses(format!("you revive at most {} forces in a turn", terms.limit));
        return Err(citing(refusal).also_if(terms.free >= terms.limit, faction.sheet().revival_rule));
    }
    require_in_tanks(table, faction, revival.forces, Rule::RevivalForceLimit)?;
    let leader = revival.leader.map(|who| leader_price(table, faction, who)).transpose()?;
    let (price, rule) = leader.unwrap_or((Spice::NONE, Rule::RevivalPaid));
    let forces_cost = bill(table, &terms).1;
    table.require_spice(faction, price + forces_cost, rule).map_err(|refusal| {
        citing(refusal)
            .also_if(leader.is_some() && forces_cost.is_some(), Rule::RevivalPaid)
            .also_if(!table.allies(faction).is_empty(), Rule::AllianceNoOtherFunding)
    })?;
    Ok((terms, leader))
}

pub(crate) const REVIVE: VerbRules<Revival> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            let is_late = table.is_asking(PromptName::Revival) || table.phase > Phase::Revival;
            vec![(table.is_advanced() && is_late, Rule::RevivalOrdered)]
        }),
        Why::Depending(
            |table, faction, _| table.why_not_in_turn(faction, Phase::Revival),
            "forces and leaders are revived in the Revival phase",
        ),
    ),
    judge: |table, faction, &asked| revive(table, faction, asked),
    options: Choices::All(choices),
    audience: Heard::ByAll,
    declares: Declares::AnAttempt {
        check: |table, faction, &asked| check(table, faction, asked).map(drop),
        carry_out: |table, faction, &asked| carry_out(table, faction, asked),
    },
};

fn revive(table: &Table, faction: Faction, revival: Revival) -> Verdict {
    let (mut terms, _) = check(table, faction, revival)?;
    accept(move |table| {
        let unlisted = unlisted_needs(table, &terms, revival.leader);
        terms.needs.extend(unlisted);
        table.start_faction_turn();
        table.attempt(faction, Action::Revive(revival), &terms.needs);
    })
}

/// Whether some of the forces come back by the faction's own free revival, and not by another's ability.
fn uses_own_free_revival(table: &Table, terms: &RevivalTerms) -> bool {
    bill(table, terms).0 > 0 && terms.needs.is_empty()
}

/// The abilities of a revival that the Karama tables leave out, if a Karama can cancel those.
fn unlisted_needs(table: &Table, terms: &RevivalTerms, leader: Option<Revivable>) -> Needs {
    let has_own_terms =
        dead_with_terms(table, terms.reviver).any(|it| Some(it.who) == leader && it.own_terms.is_some());
    [(uses_own_free_revival(table, terms), Ability::FreeRevival), (has_own_terms, Ability::SpecialRevival)]
        .into_iter()
        .filter(|(is_used, _)| *is_used && table.unlisted_can_be_cancelled())
        .map(|(_, ability)| (ability, terms.reviver))
        .collect()
}

fn carry_out(table: &mut Table, faction: Faction, revival: Revival) -> Option<()> {
    let (terms, leader) = check(table, faction, revival).ok()?;
    table.apply(if table.is_advanced() { Rule::RevivalOrdered } else { Rule::RevivalUnordered });
    if terms.count > 0 {
        let (free, cost) = bill(table, &terms);
        if uses_own_free_revival(table, &terms) {
            table.note_unlisted_use();
        }
        table.pay(PaymentPurpose::Revival, faction, Purse::Bank, cost);
        raise_forces(table, faction, revival.forces);
        let turn = &mut table.seats[faction].turn;
        (turn.revived, turn.revived_free) = (turn.revived.saturating_add(terms.count), turn.revived_free + free);
        table.apply_all(terms.rules.into_iter().chain([faction.sheet().revival_rule]));
        table.apply_if(free > 0, Rule::RevivalFree);
        table.apply_if(cost.is_some() && terms.price == FORCE_PRICE, Rule::RevivalPaid);
    }
    let (who, (price, rule)) = revival.leader.zip(leader)?;
    table.pay(PaymentPurpose::Revival, faction, Purse::Bank, price);
    table.seats[faction].turn.revived_leader = true;
    table.apply_all([rule, Rule::RevivalLeaderOnePerTurn]);
    if let (Revivable::Leader(leader), Rule::RevivalLeaderCost) = (who, rule) {
        let by_capture = Leader::five_of(faction).meets(table.leaders.captive);
        table.apply(if by_capture { Rule::RevivalLeaderCaptured } else { Rule::RevivalLeaderEligibility });
        table.apply_all([Rule::RevivalLeaderStillTraitor, faction.sheet().leaders_rule]);
        table.apply_if(table.leaders.times_dead(leader) > 1, Rule::RevivalLeaderDeadAgain);
        table.assume_if(!table.leaders.owed.contains(leader), Question::LeaderRevivalCycle);
    }
    raise_leader(table, who, rule);
    Some(())
}

/// Revives one force by the ordinary rule, if the faction can.
pub(crate) fn revive_one_force(table: &mut Table, faction: Faction) {
    let forces = revivable_forces(table, faction).cheapest(1);
    carry_out(table, faction, Revival { forces, leader: None });
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let (seat, pool) = (&table.seats[faction], revivable_forces(table, faction));
    let allowed = |count: &u8| {
        let terms = terms(table, faction, *count);
        *count <= terms.limit.saturating_sub(seat.turn.revived) && bill(table, &terms).1 <= seat.spice
    };
    let limit = (1..=pool.total()).take_while(allowed).last().unwrap_or(0);
    let leaders = the_dead(table, faction).map(|who| Action::Revive(Revival { leader: Some(who), ..Revival::new() }));
    Action::Revive(Revival::new()).with_range(Range::Forces { pool, limit }).into_iter().chain(each(leaders)).collect()
}

fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        table.apply(if table.is_advanced() { Rule::RevivalOrdered } else { Rule::RevivalUnordered });
        table.finish_faction_turn(faction);
    })
}
