//! What every module of rules needs: the pieces, the table, the hooks, and the forms in which rules are declared.

pub(crate) use crate::api::*;
pub(crate) use crate::common::require_owner;
pub(crate) use crate::declare::*;
pub(crate) use crate::hooks::*;
pub(crate) use crate::pieces::*;
pub(crate) use crate::rule::options::*;
pub(crate) use crate::rule::{Question, Rule};
pub(crate) use crate::set::Set;
pub(crate) use crate::table::*;
pub(crate) use crate::verbs::{Action, PromptName, SpecialKarama, Verb};
