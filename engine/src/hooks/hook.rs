//! One hook: the functions that rule sets have attached to it, in their order.

use crate::table::{RuleSets, Table};

/// A function's place in a hook's order, the lowest first. Ranks go up in tens, to leave room between them. No two
/// functions of one hook may have the same rank.
pub(crate) type Rank = u16;

struct Attached<F> {
    /// `None` where the order has no effect.
    rank: Option<Rank>,
    /// The function is called in a game that has any of these rule sets in play. The set is empty until `claim_for`
    /// fills it in.
    games: RuleSets,
    function: F,
}

/// The functions of type `F` that are attached at one point. Each is given a rank if the hook is `RANKED`.
pub(crate) struct Hook<F, const RANKED: bool = true>(Vec<Attached<F>>);

/// A hook whose functions give the same result in any order.
pub(crate) type Unranked<F> = Hook<F, false>;

const EVERY_GAME: RuleSets = RuleSets(u64::MAX);

impl<F, const RANKED: bool> Default for Hook<F, RANKED> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<F: Copy, const RANKED: bool> Hook<F, RANKED> {
    fn insert(&mut self, rank: Option<Rank>, games: RuleSets, function: F) {
        let place = self.0.partition_point(|attached| attached.rank <= rank);
        self.0.insert(place, Attached { rank, games, function });
    }

    /// The functions that are called in this game, in order.
    pub fn of<'a>(&'a self, table: &Table) -> impl Iterator<Item = F> + use<'a, F, RANKED> {
        let in_play = table.rule_sets;
        self.0.iter().filter(move |attached| attached.games.0 & in_play.0 != 0).map(|attached| attached.function)
    }
}

impl<F: Copy> Hook<F> {
    /// Attaches a function that is called only in games that have the attaching rule set in play.
    pub fn add(&mut self, rank: Rank, function: F) {
        self.insert(Some(rank), RuleSets::default(), function);
    }

    /// Attaches a function that is called even in games without the attaching rule set, for example to refuse the use
    /// of a piece that such a game lacks.
    pub fn add_in_every_game(&mut self, rank: Rank, function: F) {
        self.insert(Some(rank), EVERY_GAME, function);
    }
}

impl<F: Copy> Unranked<F> {
    /// Attaches a function that is called only in games that have the attaching rule set in play.
    pub fn add(&mut self, function: F) {
        self.insert(None, RuleSets::default(), function);
    }

    /// Attaches a function that is called even in games without the attaching rule set.
    pub fn add_in_every_game(&mut self, function: F) {
        self.insert(None, EVERY_GAME, function);
    }
}

/// A hook of any type.
pub(super) trait AnyHook {
    /// Marks the functions that have no rule set yet as belonging to `rule_set`, which has just added them.
    fn claim_for(&mut self, rule_set: RuleSets);

    #[cfg(test)]
    fn has_a_tie(&self) -> bool;
}

impl<F, const RANKED: bool> AnyHook for Hook<F, RANKED> {
    fn claim_for(&mut self, rule_set: RuleSets) {
        for attached in self.0.iter_mut().filter(|attached| attached.games == RuleSets::default()) {
            attached.games = rule_set;
        }
    }

    #[cfg(test)]
    fn has_a_tie(&self) -> bool {
        RANKED && self.0.array_windows().any(|[one, next]| one.rank == next.rank)
    }
}

/// Lets each function act. The steps that an earlier one adds are taken before those that a later one adds.
pub(super) fn act_in_order<F: Copy>(hook: &Hook<F>, table: &mut Table, call: impl Fn(F, &mut Table)) {
    let base = table.steps.len();
    for function in hook.of(table) {
        let before = table.steps.len();
        call(function, table);
        let added = table.steps.len().saturating_sub(before);
        if added > 0 && before > base {
            table.steps[base..].rotate_right(added);
        }
    }
}

/// Declares a group of hooks.
macro_rules! hooks {
    ($(#[$meta:meta])* $group:ident { $($(#[$doc:meta])* $name:ident: $hook:ty,)* }) => {
        $(#[$meta])*
        #[derive(Default)]
        #[allow(clippy::type_complexity)]
        pub(crate) struct $group {
            $($(#[$doc])* pub $name: $hook,)*
        }

        impl $group {
            pub(super) fn each(&mut self) -> Vec<(&'static str, &mut dyn super::hook::AnyHook)> {
                vec![$((stringify!($name), &mut self.$name)),*]
            }
        }
    };
}
