//! The points at which a rule set attaches to the common rules. Phases call these hooks, and never call a rule set
//! directly.
//!
//! Every rule set adds its functions to [`Hooks`] once. A game calls those of the rule sets that it has in play.

#[macro_use]
mod hook;

mod moments;
mod notices;
mod refusals;
mod secrets;
mod terms;

use std::sync::LazyLock;

pub(crate) use moments::*;
pub(crate) use notices::*;
pub(crate) use refusals::*;
#[cfg(feature = "checks")]
pub use secrets::Breach;
pub(crate) use secrets::*;
pub(crate) use terms::*;

use crate::rule_sets::RULE_SETS;
use crate::table::RuleSets;

/// Every hook, grouped by what a rule set does there.
#[derive(Default)]
pub(crate) struct Hooks {
    /// Where a rule set acts at a point in the order of play.
    pub at: Moments,
    /// Where it is told what the common rules are doing, so that it can update its state and record its clauses.
    pub on: Notices,
    /// Where it changes the terms on which something is done, such as a price or a range.
    pub amend: Terms,
    /// Where it forbids an action, or adds a clause to a refusal.
    pub refuse: Refusals,
    /// Where it says what it keeps secret, and how its pieces are counted.
    pub secrets: SecretsAndPieces,
}

impl Hooks {
    fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut dyn hook::AnyHook)> {
        [self.at.each(), self.on.each(), self.amend.each(), self.refuse.each(), self.secrets.each()]
            .into_iter()
            .flatten()
    }

    fn of_every_rule_set() -> Self {
        let mut hooks = Self::default();
        for (index, rule_set) in RULE_SETS.iter().enumerate() {
            (rule_set.attach)(&mut hooks);
            hooks.each().for_each(|(_, hook)| hook.claim_for(RuleSets(1 << index)));
        }
        hooks
    }
}

pub(crate) static HOOKS: LazyLock<Hooks> = LazyLock::new(Hooks::of_every_rule_set);

#[cfg(test)]
mod tests {
    use super::Hooks;

    fn with_a_tie(mut hooks: Hooks) -> Vec<&'static str> {
        hooks.each().filter(|(_, hook)| hook.has_a_tie()).map(|(name, _)| name).collect()
    }

    #[test]
    fn no_order_is_left_to_the_list_of_rule_sets() {
        assert_eq!(with_a_tie(Hooks::of_every_rule_set()), [""; 0], "two functions have the same rank");
    }

    #[test]
    fn two_functions_of_one_rank_are_a_tie() {
        let mut hooks = Hooks::default();
        for rank in [20, 10, 20] {
            hooks.at.spoils.add(rank, |_| {});
        }
        assert_eq!(with_a_tie(hooks), ["spoils"]);
    }
}
