//! What every module of rules needs: the pieces, the table, and the words in which rules are stated.

pub(crate) use crate::advantages::*;
pub(crate) use crate::face::*;
pub(crate) use crate::pieces::*;
pub(crate) use crate::rule::options::*;
pub(crate) use crate::rule::{Question, Rule};
pub(crate) use crate::set::Set;
pub(crate) use crate::stage::*;
pub(crate) use crate::table::*;
