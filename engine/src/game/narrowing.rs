//! Cutting a choice down to the actions that a faction's commitments leave open.

use std::ops::RangeInclusive;

use crate::api::forms::ArgumentValue;
use crate::prelude::*;

/// The parts of a choice whose actions pass a test. Every number above `greatest` is taken to fare as that one does.
///
/// Each range is cut on its own, the last first, since a choice lists where or to whom after how much.
pub(super) fn narrowed(choice: Choice, greatest: u16, passes: &impl Fn(&Action) -> bool) -> Vec<Choice> {
    let mut parts = vec![Choice::from(choice.action)];
    for range in choice.ranges.iter().rev() {
        let cut = |part: Choice| {
            let ranges = cut(range, &part.action, greatest, passes);
            ranges.into_iter().filter_map(move |range| part.clone().with_range(range))
        };
        parts = parts.into_iter().flat_map(cut).collect();
    }
    parts.retain(|part| passes(&part.action));
    parts.iter_mut().for_each(|part| part.ranges.reverse());
    parts
}

/// The parts of a range whose values pass the test in this action.
fn cut(range: &Range, action: &Action, greatest: u16, passes: &impl Fn(&Action) -> bool) -> Vec<Range> {
    let allows = |value: ArgumentValue| {
        let mut varied = action.clone();
        varied.set(&value);
        passes(&varied)
    };
    match *range {
        Range::Number { least, most } => {
            let last = most.min(greatest).max(least);
            let allowed = numbers_allowed(least..=last, action, |number| allows(ArgumentValue::Number(number)));
            let run = |run: &[u16]| {
                let end = *run.last()?;
                Some(Range::Number { least: *run.first()?, most: if end == last { most } else { end } })
            };
            allowed.chunk_by(|one, next| one + 1 == *next).filter_map(run).collect()
        }
        Range::Forces { pool, limit } => {
            let most = |at_most: u8, forces: &dyn Fn(u8) -> Forces| {
                (1..=at_most).take_while(|count| allows(ArgumentValue::Forces(forces(*count)))).last().unwrap_or(0)
            };
            let regular = most(pool.regular, &|count| Forces::new(count, 0));
            let pool = Forces { regular, elite: most(pool.elite, &|count| Forces::new(0, count)), ..pool };
            vec![Range::Forces { pool, limit: most(pool.total().min(limit), &|count| pool.cheapest(count)) }]
        }
        Range::To(places) => vec![Range::To(places.such_that(|place| allows(ArgumentValue::Place(place.into()))))],
        Range::Territory(all) => vec![Range::Territory(all.such_that(|one| allows(ArgumentValue::Territory(one))))],
        Range::Faction(all) => vec![Range::Faction(all.such_that(|one| allows(ArgumentValue::Faction(one))))],
        Range::Cards { ref pool, least, most } => {
            let mut lists = lists_from(pool, least, most);
            let count = lists.len();
            lists.retain(|list| allows(ArgumentValue::Cards(list.clone())));
            let exactly = |pool: Vec<Card>| Range::Cards { least: pool.len(), most: pool.len(), pool };
            if lists.len() == count { vec![range.clone()] } else { lists.into_iter().map(exactly).collect() }
        }
        // A plan's own options obey its bonds, and no commitment bears on a spread of forces.
        Range::Leader(_) | Range::Support(_) | Range::Spread { .. } => vec![range.clone()],
    }
}

/// The numbers that pass a test. In an any-time action the number is an amount to give or offer, so those that pass
/// lie together at one end, and are found by halving.
fn numbers_allowed(numbers: RangeInclusive<u16>, action: &Action, allows: impl Fn(u16) -> bool) -> Vec<u16> {
    if !action.is_any_time() {
        return numbers.filter(|number| allows(*number)).collect();
    }
    let (allows_the_least, numbers) = (allows(*numbers.start()), Vec::from_iter(numbers));
    let (lower, higher) = numbers.split_at(numbers.partition_point(|number| allows(*number) == allows_the_least));
    if allows_the_least { lower } else { higher }.to_vec()
}

/// Every different list of from `least` to `most` cards out of a pool.
fn lists_from(pool: &[Card], least: usize, most: usize) -> Vec<Vec<Card>> {
    let mut lists = vec![Vec::new()];
    for card in pool {
        let longer = lists.iter().filter(|list| list.len() < most).map(|list| [list, &[*card][..]].concat());
        lists.extend(Vec::from_iter(longer));
    }
    lists.retain(|list| list.len() >= least);
    lists.sort();
    lists.dedup();
    lists
}
