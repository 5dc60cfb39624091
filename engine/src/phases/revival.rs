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

fn terms(table: &Table, reviver: Faction, forces: Forces, leader: Option<LeaderTerms>) -> RevivalTerms {
    let is_cancelled = table.is_denied(reviver, Ability::FreeRevival);
    let mut terms = RevivalTerms {
        reviver,
        forces,
        limit: FORCE_LIMIT,
        free: if is_cancelled { 0 } else { reviver.sheet().free_revival },
        none_free: false,
        price: FORCE_PRICE,
        leader,
        discount: Spice::NONE,
        needs: Needs::new(),
        rules: Vec::new(),
        price_rules: Vec::from_iter(leader.and_then(|leader| leader.priced_by)),
    };
    amend::revival(table, &mut terms);
    terms
}

/// What a faction's forces cost when one costs `price`, unless its sheet has another price for an elite.
pub(crate) fn price_of(faction: Faction, forces: Forces, price: Spice) -> Spice {
    let elite_price = faction.sheet().elite_price.map_or(price, |(own, _)| own);
    elite_price * forces.elite + price * (forces.total() - forces.elite)
}

/// How many of the forces asked for are free, and what the rest cost before any discount. Elites are the first to be free.
pub(crate) fn bill(table: &Table, terms: &RevivalTerms) -> (u8, Spice) {
    let (count, left) = (terms.forces.total(), terms.free.saturating_sub(table.seats[terms.reviver].turn.revived_free));
    let free = if terms.none_free { 0 } else { count.min(left) };
    (free, price_of(terms.reviver, terms.forces.tokens().cheapest(count - free), terms.price))
}

/// What the whole revival costs.
fn cost(table: &Table, terms: &RevivalTerms) -> Spice {
    bill(table, terms).1 + terms.leader.map_or(Spice::NONE, |leader| leader.price) - terms.discount
}

/// The forces in a faction's tanks that could come back this turn, by any means.
pub(crate) fn revivable_forces(table: &Table, faction: Faction) -> Forces {
    let seat = &table.seats[faction];
    let elites = if faction.sheet().elites_are_starred { 1u8.saturating_sub(seat.turn.revived_elite) } else { u8::MAX };
    seat.tanks.at_most(Forces::new(u8::MAX, elites))
}

/// Requires that these forces are in the tanks and within the limit on elites. `rule` is the clause that revives them.
pub(crate) fn require_in_tanks(table: &Table, faction: Faction, forces: Forces, rule: Rule) -> Checked {
    groups::require_kinds(table, faction, forces)?;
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
    table.apply_if(forces.elite > 0 && faction.sheet().elites_are_starred, Rule::RevivalStarredCost);
    notify::forces_revived(table, faction, forces);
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
    asked.leader.map_or(Ok(()), |who| require_dead(table, faction, who, rule).map(drop))?;
    table.require_revival_allowed(RevivalAct { by_card: Some(rule), ..RevivalAct::ordinary(faction) })
}

/// Revives the leader or forces that a card brings back for free. `by` is that card's clause.
pub(crate) fn raise(table: &mut Table, faction: Faction, asked: Revival, by: Rule) {
    match asked.leader {
        Some(who) => raise_leader(table, who, by),
        None => raise_forces(table, faction, asked.forces),
    }
    let act = RevivalAct { by_card: Some(by), ..RevivalAct::ordinary(faction) };
    notify::revived(table, Revived { act, forces: asked.forces, free: 0, price: None });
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
        && (Leader::five_of(leader.faction()) - leaders.away()).iter().any(|other| leaders.times_dead(other) < deaths)
}

/// The terms on which a faction may revive a leader now.
fn leader_terms(table: &Table, faction: Faction, who: Revivable) -> Checked<LeaderTerms> {
    let mut terms = require_dead(table, faction, who, Rule::RevivalLeaderEligibility).and_then(|_| {
        let has_had_one = table.seats[faction].turn.revived_leader;
        require!(!has_had_one, Rule::RevivalLeaderOnePerTurn, "you have revived a leader this turn");
        usual_price(table, faction, who).map(|(price, rule)| LeaderTerms::new(price, rule))
    });
    amend::leader_revival(table, faction, who, &mut terms);
    terms
}

/// The price and the clause by which the usual rules let a faction revive this leader as its one of the turn.
pub(crate) fn usual_price(table: &Table, faction: Faction, who: Revivable) -> Checked<(Spice, Rule)> {
    let dead = require_dead(table, faction, who, Rule::RevivalLeaderEligibility)?;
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

fn check(table: &Table, faction: Faction, revival: Revival) -> Checked<RevivalTerms> {
    let count = revival.forces.total();
    require!(count > 0 || revival.leader.is_some(), Rule::RevivalForceLimit, "name forces or a leader to revive");
    table.require_revival_allowed(RevivalAct::ordinary(faction))?;
    let leader = revival.leader.map(|who| leader_terms(table, faction, who)).transpose();
    let terms = terms(table, faction, revival.forces, leader.as_ref().ok().copied().flatten());
    let citing = |refusal: Refusal| terms.rules.iter().copied().fold(refusal, Refusal::also);
    if count > terms.limit.saturating_sub(table.seats[faction].turn.revived) {
        let refusal = Rule::RevivalForceLimit.refuses(format!("you revive at most {} forces in a turn", terms.limit));
        return Err(citing(refusal).also_if(terms.free >= terms.limit, faction.sheet().revival_rule));
    }
    require_in_tanks(table, faction, revival.forces, Rule::RevivalForceLimit)?;
    let leader = leader?;
    let rule = leader.map_or(Rule::RevivalPaid, |leader| leader.rule);
    table.require_spice(faction, cost(table, &terms), rule).map_err(|refusal| {
        (terms.price_rules.iter().copied().fold(citing(refusal), Refusal::also))
            .also_if(leader.is_some() && bill(table, &terms).1.is_some(), Rule::RevivalPaid)
            .also_if(!table.allies(faction).is_empty(), Rule::AllianceNoOtherFunding)
    })?;
    Ok(terms)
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
    let mut terms = check(table, faction, revival)?;
    accept(move |table| {
        let unlisted = unlisted_needs(table, &terms, revival.leader);
        terms.needs.extend(unlisted);
        table.start_faction_turn();
        let beneath = table.steps.len();
        table.attempt(faction, Action::Revive(revival), &terms.needs);
        notify::revival_declared(table, RevivalAct::ordinary(faction), table.steps.len() - beneath);
    })
}

/// Whether some of the forces come back by the faction's own free revival, and not by another's ability.
fn uses_own_free_revival(table: &Table, terms: &RevivalTerms) -> bool {
    bill(table, terms).0 > 0 && terms.free == terms.reviver.sheet().free_revival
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
    let terms = check(table, faction, revival).ok()?;
    let (total, (free, forces_cost)) = (cost(table, &terms), bill(table, &terms));
    // A discount is on the whole, which is then paid in one sum.
    let with_the_forces = if terms.discount.is_some() && revival.forces.is_some() { total } else { forces_cost };
    table.apply(if table.is_advanced() { Rule::RevivalOrdered } else { Rule::RevivalUnordered });
    if revival.forces.is_some() {
        if uses_own_free_revival(table, &terms) {
            table.note_unlisted_use();
        }
        table.pay(PaymentPurpose::Revival, faction, Purse::Bank, with_the_forces);
        raise_forces(table, faction, revival.forces);
        let turn = &mut table.seats[faction].turn;
        (turn.revived, turn.revived_free) =
            (turn.revived.saturating_add(revival.forces.total()), turn.revived_free + free);
        table.apply_all(terms.rules.into_iter().chain([faction.sheet().revival_rule]));
        table.apply_if(free > 0, Rule::RevivalFree);
        table.apply_if(forces_cost.is_some() && terms.price == FORCE_PRICE, Rule::RevivalPaid);
    }
    table.apply_all(terms.price_rules);
    if let Some((who, leader)) = revival.leader.zip(terms.leader) {
        table.pay(PaymentPurpose::Revival, faction, Purse::Bank, total - with_the_forces);
        buy_back(table, faction, who, leader);
    }
    let is_priced = total.is_some() || terms.leader.is_some_and(|leader| leader.is_fixed_price);
    let act = RevivalAct::ordinary(faction);
    notify::revived(table, Revived { act, forces: revival.forces, free, price: is_priced.then_some(total) });
    Some(())
}

/// Revives a leader that has been paid for.
fn buy_back(
    table: &mut Table,
    faction: Faction,
    who: Revivable,
    LeaderTerms { rule, uses_the_turns_one, .. }: LeaderTerms,
) {
    table.seats[faction].turn.revived_leader |= uses_the_turns_one;
    table.apply(rule);
    table.apply_if(uses_the_turns_one, Rule::RevivalLeaderOnePerTurn);
    if let (Revivable::Leader(leader), Rule::RevivalLeaderCost) = (who, rule) {
        let by_capture = Leader::five_of(faction).meets(table.leaders.away());
        table.apply(if by_capture { Rule::RevivalLeaderCaptured } else { Rule::RevivalLeaderEligibility });
        table.apply_all([Rule::RevivalLeaderStillTraitor, faction.sheet().leaders_rule]);
        table.apply_if(table.leaders.times_dead(leader) > 1, Rule::RevivalLeaderDeadAgain);
        table.assume_if(!table.leaders.owed.contains(leader), Question::LeaderRevivalCycle);
    }
    raise_leader(table, who, rule);
}

impl Table {
    /// Whether a revival in the Revival phase counts as a faction's taking its free revival.
    pub fn counts_as_free_revival(&self, revived: Revived) -> bool {
        match revived.act.by_card.map(|_| self.ruling()) {
            None | Some(FreeRevivalByCard::AllowanceOnly) => revived.free > 0,
            Some(FreeRevivalByCard::AnyCostless) => true,
        }
    }
}

/// Revives one force by the ordinary rule, if the faction can.
pub(crate) fn revive_one_force(table: &mut Table, faction: Faction) {
    let forces = revivable_forces(table, faction).cheapest(1);
    carry_out(table, faction, Revival { forces, leader: None });
}

/// Ranges that between them hold just those of a faction's revivable forces that pass a test, which any part of a
/// group that passes must pass too.
pub(crate) fn ranges_of_forces(table: &Table, faction: Faction, passes: impl Fn(Forces) -> bool) -> Vec<Range> {
    let pool = revivable_forces(table, faction);
    if faction.sheet().elite_price.is_none() {
        let limit = (1..=pool.total()).take_while(|count| passes(pool.cheapest(*count))).last().unwrap_or(0);
        return vec![Range::Forces { pool, limit }];
    }
    let with_most_regulars = |elite| {
        (0..=pool.regular).map(|regular| Forces::new(regular, elite)).take_while(|forces| passes(*forces)).last()
    };
    let greatest: Vec<Forces> = (0..=pool.elite).map_while(with_most_regulars).collect();
    let is_covered = |pool: &Forces| greatest.iter().any(|other| other != pool && other.covers(*pool));
    greatest
        .iter()
        .filter(|pool| !is_covered(pool))
        .map(|pool| Range::Forces { pool: *pool, limit: pool.total() })
        .collect()
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let seat = &table.seats[faction];
    let ranges = ranges_of_forces(table, faction, |forces| {
        let terms = terms(table, faction, forces, None);
        forces.total() <= terms.limit.saturating_sub(seat.turn.revived) && cost(table, &terms) <= seat.spice
    });
    let leaders = the_dead(table, faction).map(|who| Action::Revive(Revival { leader: Some(who), ..Revival::new() }));
    ranges
        .into_iter()
        .filter_map(|range| Action::Revive(Revival::new()).with_range(range))
        .chain(each(leaders))
        .collect()
}

fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        table.apply(if table.is_advanced() { Rule::RevivalOrdered } else { Rule::RevivalUnordered });
        table.finish_faction_turn(faction);
    })
}
