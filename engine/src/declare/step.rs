//! What a step asks, and what it does.

use super::Verdict;
use crate::api::{Checked, Choice, Prompt};
use crate::pieces::Faction;
use crate::set::Set;
use crate::table::Table;
use crate::verbs::{Action, PromptName, Verb};

/// The rules of a phase's or a rule set's steps.
pub(crate) trait StepRules: Copy {
    /// The prompt at which the game waits while this step is on top of the stack. It must depend only on public facts.
    fn asks(self, _table: &Table) -> Option<Prompt> {
        None
    }

    /// Judges an answer to that prompt in place of the verb's own judge, for a verb such as `done` whose meaning
    /// depends on the step. `None` leaves it to the verb's judge.
    fn judge(self, _table: &Table, _faction: Faction, _action: &Action) -> Option<Verdict> {
        None
    }

    /// The options for a verb that this step judges. `None` leaves them to the verb's rules.
    fn options(self, _table: &Table, _faction: Faction, _verb: Verb) -> Option<Vec<Choice>> {
        None
    }

    /// Takes the step, once it asks nothing or its window has gone by. The result is ignored: it is an `Option` only so
    /// that the body can return early with `?`.
    fn run(self, table: &mut Table) -> Option<()>;

    /// What happens in place of `run` when a Karama cancels the ability that the step was declared under.
    fn cancelled(self, _table: &mut Table) {}

    /// The factions whose accepted action this step carries out, once the windows over it have gone by. They may do
    /// nothing meanwhile that makes it impossible. Only a step that needs, spends or moves something has to say so.
    fn declared_by(self, _table: &Table) -> Set<Faction> {
        Set::EMPTY
    }

    /// Requires that that action is still possible. If it is not, `lapsed` is called in place of `run`.
    fn require_possible(self, _table: &Table) -> Checked {
        Ok(())
    }

    /// Clears away what was kept for an action that has become impossible.
    fn lapsed(self, _table: &mut Table) {}
}

impl PromptName {
    /// This prompt for these factions, unless there are none.
    pub(crate) fn of_all(self, factions: Set<Faction>) -> Option<Prompt> {
        (!factions.is_empty()).then_some(Prompt::new(self, factions))
    }

    pub(crate) fn of(self, faction: Faction) -> Option<Prompt> {
        self.of_all(Set::of(faction))
    }
}
