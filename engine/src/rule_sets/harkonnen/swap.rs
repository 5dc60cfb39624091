//! The special power: take cards blind from a hand, and hand as many back.

use std::ops::RangeInclusive;

use super::HARKONNEN;
use super::types::HarkonnenStep;
use crate::prelude::*;

const MOST_TAKEN: u8 = 4;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.interruption.add(30, |table| {
        is_under_way(table).then_some((Rule::HarkonnenSpecialKarama, "play waits for the cards to be handed back"))
    });
    hooks.secrets.census.add(|table, census| {
        if table.hand(HARKONNEN).len() > HARKONNEN.sheet().hand_limit && is_under_way(table) {
            census.may_exceed_hand_limit.insert(HARKONNEN);
        }
        Ok(())
    });
}

/// Whether cards are still to be handed back. The whole stack is searched, since another window may be open on top of
/// that step.
fn is_under_way(table: &Table) -> bool {
    table.phase == Phase::Bidding
        && table.steps.iter().any(|step| matches!(step, Step::Harkonnen(HarkonnenStep::Return(..))))
}

pub(crate) const TAKE: SpecialPower<(u8, Faction)> = SpecialPower {
    owner: HARKONNEN,
    rule: Rule::HarkonnenSpecialKarama,
    window: None,
    judge: |table, &(count, victim)| take(table, count, victim),
    options: takings,
    audience: Heard::ByAll,
};

fn hand_size(table: &Table, victim: Faction) -> u8 {
    u8::try_from(table.hand(victim).len()).unwrap_or(u8::MAX)
}

/// How many cards may be taken from a faction. The range is empty if it has none.
fn counts(table: &Table, victim: Faction) -> RangeInclusive<u8> {
    let all = hand_size(table, victim);
    if all <= 1 {
        return 1..=all;
    }
    match table.ruling() {
        HarkonnenSwapSize::UpToFour => 1..=all.min(MOST_TAKEN),
        HarkonnenSwapSize::AnyNumber => 1..=all,
        HarkonnenSwapSize::WholeHand => all..=all,
    }
}

fn take(table: &Table, count: u8, victim: Faction) -> Verdict {
    let rule = Rule::HarkonnenSpecialKarama;
    require!(table.phase == Phase::Bidding, rule, "that power is used in the Bidding phase");
    require!(table.factions().without(HARKONNEN).contains(victim), rule, "name another faction in the game");
    let (least, most) = counts(table, victim).into_inner();
    require!(most > 0, rule, "it has no cards");
    require!(count >= least, rule, "you take at least {least} of its cards");
    require!(count <= most, rule, "you take at most {most} of its cards");
    accept(move |table| {
        next!(table, HarkonnenStep::Take(victim, count));
    })
}

fn takings(table: &Table) -> Vec<Choice> {
    if table.phase != Phase::Bidding || !table.has_special_power(HARKONNEN) || !table.holds(HARKONNEN, Card::Karama) {
        return Vec::new();
    }
    let from = |from| {
        let (least, most) = counts(table, from).into_inner();
        let count = Range::Number { least: least.into(), most: most.into() };
        Action::SpecialKarama(SpecialKarama::Take { take: least, from }).with_range(count)
    };
    table.factions().without(HARKONNEN).iter().filter_map(from).collect()
}

/// Takes the `named` number of cards at random, or fewer if the victim's hand has shrunk since the power was used.
pub(super) fn take_blind(table: &mut Table, victim: Faction, named: u8) -> Option<()> {
    let count = Some(named.min(hand_size(table, victim))).filter(|count| *count > 0)?;
    let taken = table.pick_cards(table.hand(victim), count.into(), Set::of(HARKONNEN).with(victim).into());
    taken.iter().for_each(|card| table.hand_over(victim, HARKONNEN, card));
    next!(table, HarkonnenStep::Return(victim, count));
    Some(())
}

pub(crate) const RETURN_CARDS: VerbRules<Vec<Card>> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::HarkonnenSpecialKarama]),
        Why::Only("you have taken no cards that must be handed back"),
    ),
    judge: |table, _, cards| return_cards(table, cards),
    options: Choices::All(|table, _| Vec::from_iter(returns(table))),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

/// To whom cards are owed, and how many.
fn debt(table: &Table) -> (Faction, usize) {
    match table.step() {
        Some(Step::Harkonnen(HarkonnenStep::Return(victim, count))) => (victim, count.into()),
        _ => (HARKONNEN, 0),
    }
}

fn return_cards(table: &Table, listed: &[Card]) -> Verdict {
    let (rule, (victim, count)) = (Rule::HarkonnenSpecialKarama, debt(table));
    let cards: Cards = listed.iter().copied().collect();
    require!(listed.len() == count, rule, "you hand back exactly {count}");
    require!(table.hand(HARKONNEN).has_all(cards), rule, "you do not hold those cards");
    accept(move |table| {
        table.close_prompt();
        cards.iter().for_each(|card| table.hand_over(HARKONNEN, victim, card));
    })
}

fn returns(table: &Table) -> Option<Choice> {
    let count = debt(table).1;
    Action::ReturnCards(Vec::new()).with_range(Range::Cards {
        pool: table.hand(HARKONNEN).iter().collect(),
        least: count,
        most: count,
    })
}
