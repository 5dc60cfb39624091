//! The forms in which rules are declared: a rule set, a step and a verb.

mod lookup;
mod rule_set;
mod step;
mod verb;

pub(crate) use rule_set::*;
pub(crate) use step::*;
pub(crate) use verb::*;
