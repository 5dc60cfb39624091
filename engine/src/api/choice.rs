//! What a faction could do: actions with the ranges of their arguments, not every combination.

use std::fmt;
use std::ops::RangeInclusive;

use super::Groups;
use super::forms::ArgumentValue;
use crate::pieces::{Card, Commander, Faction, Forces, Location, Place, Spice, Strength, Territory};
use crate::set::{Member, Set};
use crate::verbs::{Action, Verb};

/// A legal action, and the ways in which it can be varied and stay legal.
///
/// The ranges are independent: any value from each, together, makes a legal action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// One legal action. With no ranges, the only one.
    pub action: Action,
    /// The arguments that may differ from it.
    pub ranges: Vec<Range>,
}

/// The values that one argument may take. It applies to the action's first argument of that type, and is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Range {
    /// The action's number: spice, a dial, a distance, a turn or a count of cards.
    Number { least: u16, most: u16 },
    /// Its forces: at least one token and at most `limit`, out of `pool`.
    Forces { pool: Forces, limit: u8 },
    /// The place to which it goes.
    To(Set<Place>),
    /// The territory that it names.
    Territory(Set<Territory>),
    /// The faction that it names.
    Faction(Set<Faction>),
    /// Its list of cards: from `least` to `most` out of `pool`.
    Cards { pool: Vec<Card>, least: usize, most: usize },
    /// Who leads the plan.
    Leader(Vec<Commander>),
    /// The plan's dial, with the spice that supports it.
    Support(Vec<(Strength, Spice)>),
    /// The action's forces by place: exactly `total` tokens out of `pool`, spread over any of `places`.
    Spread { places: Set<Place>, pool: Forces, total: u8 },
}

impl From<Action> for Choice {
    fn from(action: Action) -> Self {
        Self { action, ranges: Vec::new() }
    }
}

impl Choice {
    /// Its verb.
    pub fn verb(&self) -> Verb {
        self.action.verb()
    }

    /// Picks one action from the choice. `below(n)` must return a number from 0 to `n - 1`. If it always returns 0, the
    /// result has the lowest value of each range.
    pub fn pick(&self, mut below: impl FnMut(usize) -> usize) -> Action {
        let mut action = self.action.clone();
        for range in &self.ranges {
            range.fill(&mut action, &mut |count| if count > 1 { below(count) % count } else { 0 });
        }
        action
    }

    /// Adds a range over which an argument may vary, and sets that argument to its lowest value. `None` if the range is
    /// empty.
    pub(crate) fn with_range(mut self, range: Range) -> Option<Self> {
        if range.is_empty() {
            return None;
        }
        range.fill(&mut self.action, &mut |_| 0);
        self.ranges.push(range);
        Some(self)
    }
}

impl Action {
    pub(crate) fn with_range(self, range: Range) -> Option<Choice> {
        Choice::from(self).with_range(range)
    }
}

type Below<'a> = &'a mut dyn FnMut(usize) -> usize;

fn between(least: usize, most: usize, below: Below) -> usize {
    least + below(most.saturating_sub(least) + 1)
}

fn one_of<T: Member>(set: Set<T>, below: Below) -> Option<T> {
    set.iter().nth(below(set.len()))
}

/// Exactly `total` tokens out of `pool`.
fn some_of(pool: Forces, total: u8, below: Below) -> Forces {
    let elite = between(total.saturating_sub(pool.regular).into(), pool.elite.min(total).into(), below) as u8;
    Forces::new(total.saturating_sub(elite), elite)
}

impl Range {
    pub(crate) fn numbers(range: RangeInclusive<u8>) -> Self {
        Self::Number { least: (*range.start()).into(), most: (*range.end()).into() }
    }

    pub(crate) fn spice(least: Spice, most: Spice) -> Self {
        Self::Number { least: least.0, most: most.0 }
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Number { least, most } => least > most,
            Self::Forces { pool, limit } => pool.total().min(*limit) == 0,
            Self::To(places) | Self::Spread { places, .. } => places.is_empty(),
            Self::Territory(territories) => territories.is_empty(),
            Self::Faction(factions) => factions.is_empty(),
            Self::Cards { pool, least, most } => *least > pool.len().min(*most),
            Self::Leader(leaders) => leaders.is_empty(),
            Self::Support(dials) => dials.is_empty(),
        }
    }

    /// Puts one of the range's values in the action.
    fn fill(&self, action: &mut Action, below: Below) -> Option<()> {
        let value = match self {
            Self::Number { least, most } => {
                ArgumentValue::Number(between((*least).into(), (*most).into(), below) as u16)
            }
            Self::Forces { pool, limit } => {
                ArgumentValue::Forces(some_of(*pool, between(1, pool.total().min(*limit).into(), below) as u8, below))
            }
            Self::To(places) => ArgumentValue::Place(one_of(*places, below)?.into()),
            Self::Territory(territories) => ArgumentValue::Territory(one_of(*territories, below)?),
            Self::Faction(factions) => ArgumentValue::Faction(one_of(*factions, below)?),
            Self::Cards { pool, least, most } => {
                let mut pool = pool.clone();
                let count = between(*least, pool.len().min(*most), below).min(pool.len());
                ArgumentValue::Cards((0..count).map(|_| pool.remove(below(pool.len()))).collect())
            }
            Self::Leader(leaders) => ArgumentValue::Leader(*leaders.get(below(leaders.len()))?),
            Self::Support(dials) => {
                let (dial, spice) = *dials.get(below(dials.len()))?;
                action.set(&ArgumentValue::Number(spice.0));
                ArgumentValue::Dial(dial)
            }
            Self::Spread { places, pool, total } => {
                let mut left = some_of(*pool, *total, below);
                let mut groups = Groups::new();
                while left.is_some() {
                    let group = some_of(left, left.total() - below(left.total().into()) as u8, below);
                    *groups.entry(one_of(*places, below)?.into()).or_default() += group;
                    left -= group;
                }
                ArgumentValue::Groups(groups)
            }
        };
        action.set(&value);
        Some(())
    }
}

/// Lists things for a player to read, cutting a long list short.
fn list<T: fmt::Display>(things: impl IntoIterator<Item = T>) -> String {
    const MOST: usize = 12;
    let things: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
    match things.split_at_checked(MOST) {
        Some((shown, rest)) if rest.len() > 1 => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => things.join(", "),
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = |places: &Set<Place>| list(places.iter().map(Location::from));
        match self {
            Self::Number { least, most } => write!(f, "from {least} to {most}"),
            Self::Forces { pool, limit } if pool.elite == 0 => write!(f, "up to {} forces", pool.total().min(*limit)),
            Self::Forces { pool, limit } => write!(f, "up to {} forces out of {pool}", pool.total().min(*limit)),
            Self::To(to) => write!(f, "place: {}", places(to)),
            Self::Territory(territories) => write!(f, "territory: {}", list(*territories)),
            Self::Faction(factions) => write!(f, "faction: {}", list(*factions)),
            Self::Cards { pool, least, most } => write!(f, "{least} to {} of: {}", pool.len().min(*most), list(pool)),
            Self::Leader(leaders) => write!(f, "leader: {}", list(leaders)),
            Self::Support(dials) => {
                let with = |(dial, spice): &(Strength, Spice)| match spice.0 {
                    0 => dial.to_string(),
                    spice => format!("{dial} with {spice} spice"),
                };
                write!(f, "dial: {}", list(dials.iter().map(with)))
            }
            Self::Spread { places: over, pool, total } => write!(f, "{total} out of {pool}, over {}", places(over)),
        }
    }
}
