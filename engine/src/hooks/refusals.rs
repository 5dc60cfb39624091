//! How a rule set forbids an action, and adds its clauses to a refusal by the common rules.

use super::hook::{Hook, Unranked};
use super::{HOOKS, RevivalAct};
use crate::api::{Checked, Obstacle, Refusal};
use crate::pieces::{Ability, Faction};
use crate::rule::Rule;
use crate::table::Table;
use crate::verbs::Action;

/// The change that an accepted action makes. A judge only reads the table and returns this closure, so a refusal can
/// change nothing.
pub(crate) type Deed = Box<dyn FnOnce(&mut Table)>;

/// Something for which all other play must wait, such as a Truthtrance answer: the clause that says so, and the reason
/// given to whoever tries to act.
pub(crate) type Interruption = (Rule, &'static str);

hooks! {
    /// The hooks by which a rule set refuses an action. If several would refuse, the one of lowest rank gives the
    /// refusal.
    Refusals {
        /// What all other play is waiting for, if anything.
        interruption: Hook<fn(&Table) -> Option<Interruption>>,
        /// Adds to the clauses under which an action is ill-timed, which are listed from the most particular.
        ill_timed: Hook<fn(&Table, Faction, &Action, &mut Vec<Rule>)>,
        /// The clause, if any, by which a Karama that names this ability now is aimed at something that it cannot stop.
        /// It must depend only on public facts.
        immunity: Unranked<fn(&Table, Ability) -> Option<Rule>>,
        /// Checks the arguments that the rule set adds to a common verb. It runs only where that verb's judge calls
        /// `Table::check_added_arguments`.
        arguments: Hook<fn(&Table, Faction, &Action) -> Checked>,
        /// Forbids an action that its own judge has accepted.
        objection: Hook<fn(&Table, Faction, &Action) -> Checked>,
        /// Forbids a revival, by whatever means it is made.
        revival: Hook<fn(&Table, RevivalAct) -> Checked>,
        /// Forbids an action that contradicts a promise of the actor's. For an action that keeps a promise, it returns
        /// what is to be recorded of that.
        promise: Hook<fn(&Table, Faction, &Action) -> Checked<Option<Deed>>>,
        /// Adds its clauses to a refusal that names an obstacle.
        obstacle: Unranked<fn(&Table, Faction, &Action, Obstacle, Refusal) -> Refusal>,
        /// Adds its clauses to any refusal by a verb's judge, where the action and the first rule say enough.
        clauses: Hook<fn(&Table, Faction, &Action, Refusal) -> Refusal>,
    }
}

impl Table {
    pub fn interruption(&self) -> Option<Interruption> {
        HOOKS.refuse.interruption.of(self).find_map(|awaited| awaited(self))
    }

    pub fn check_added_arguments(&self, faction: Faction, action: &Action) -> Checked {
        HOOKS.refuse.arguments.of(self).try_for_each(|check| check(self, faction, action))
    }

    pub fn require_no_objection(&self, faction: Faction, action: &Action) -> Checked {
        HOOKS.refuse.objection.of(self).try_for_each(|object| object(self, faction, action))
    }

    pub fn require_revival_allowed(&self, act: RevivalAct) -> Checked {
        HOOKS.refuse.revival.of(self).try_for_each(|forbid| forbid(self, act))
    }

    /// The refusal with the clauses that the rule sets have for it.
    pub fn with_added_clauses(&self, faction: Faction, action: &Action, mut refusal: Refusal) -> Refusal {
        if let Some(obstacle) = refusal.take_obstacle() {
            refusal = HOOKS.refuse.obstacle.of(self).fold(refusal, |it, add| add(self, faction, action, obstacle, it));
        }
        HOOKS.refuse.clauses.of(self).fold(refusal, |refusal, add| add(self, faction, action, refusal))
    }
}
