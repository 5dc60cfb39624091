//! How arguments and views are written, as data. The runner's parser, schema, checks and verb reference are made from it.
//!
//! This module is for the `dune-rules` crate, which is released together with this one. Its items may change in any
//! release.

mod of_pieces;
mod prompts;

use std::borrow::Cow;

pub use of_pieces::TRAITOR_CARDS;
pub use prompts::{Named, PromptDeclaration};

use super::{Groups, Origin};
use crate::pieces::*;
use crate::rule::Rule;
use crate::verbs::{PromptName, Verb};

/// Whose an ability is, and the clauses about it.
#[derive(Clone, Copy, Debug)]
pub struct AbilityDeclaration {
    pub faction: Faction,
    /// `None` where the ability stands for several clauses.
    pub granted_by: Option<Rule>,
    /// The clause that says what cancelling it does.
    pub cancelled_by: Rule,
}

/// What may be written for one argument, or shown at one path of a view.
#[derive(Clone, Debug)]
pub enum Form {
    Text,
    Flag,
    /// A whole number from 0 to this.
    Number(u16),
    /// A number in steps of one half.
    Strength,
    Word(Words),
    /// A faction that is seated.
    Faction,
    /// `territory` or `territory@sector`.
    Place,
    Forces,
    /// A Truthtrance question, which may contain others. Its keys are the form of [`Claim`](crate::Claim).
    Claim,
    /// `none`
    Nothing,
    /// The first of these that fits.
    Either(Vec<Form>),
    List(Box<Form>),
    Keys(Keys),
    /// A map with a key for each use of the verb, as for a Karama. The value of a listed purpose may be given bare.
    Purposes(Keys, Vec<KeyedPurpose>),
}

/// A list of ids.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// How an error message describes one of these ids: "expected `a faction`".
    pub wanted: &'static str,
    pub list: fn() -> Vec<Word>,
}

/// An id, and another name that serves for it.
pub type Word = (Cow<'static, str>, Option<&'static str>);

/// The keys of a map.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    pub named: Vec<Key>,
    /// The forms of key and value for any other entry.
    pub others: Option<Box<(Form, Form)>>,
    /// Whether the first key's value may stand for the whole map.
    pub first_may_be_bare: bool,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub name: String,
    pub form: Form,
    pub required: bool,
    pub about: &'static str,
}

/// One key of [`Form::Purposes`] that needs no other beside it.
#[derive(Clone, Debug)]
pub struct KeyedPurpose {
    pub key: String,
    /// The faction whose purpose it is. Where a bare value fits several keys, the actor's own is meant.
    pub owner: Option<Faction>,
}

/// All that is declared of a verb and can be put in a manual.
#[derive(Clone, Debug)]
pub struct VerbDeclaration {
    pub verb: Verb,
    pub about: &'static str,
    /// `None` for a verb that takes none.
    pub arguments: Option<Form>,
    /// The prompts that list it, but for the `cancel-ABILITY` windows.
    pub prompts: Vec<PromptName>,
    /// Whether it has a use that needs no prompt.
    pub is_any_time: bool,
    /// Who hears its arguments.
    pub audience: &'static str,
    /// The ability that it does nothing but declare.
    pub declares: Option<Ability>,
    /// Whether its options cover every legal action, and not just examples.
    pub offers_every_action: bool,
}

/// The value of an argument over which a [`Range`](crate::Range) can run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArgumentValue {
    Number(u16),
    Forces(Forces),
    /// Where a group starts. No range runs over this, but it says which forces a range is about.
    From(Origin),
    Place(Location),
    Territory(Territory),
    Faction(Faction),
    Cards(Vec<Card>),
    Leader(Commander),
    Dial(Strength),
    Groups(Groups),
}

/// A type that can be an argument, or a value in a view. A range runs over the first argument of its type.
pub trait HasForm: Sized {
    fn form() -> Form;

    /// This type's value, if `value` is of this type.
    fn from_value(_value: &ArgumentValue) -> Option<Self> {
        None
    }

    /// Puts `value` in the first part of this that is of its type, and says whether there was one.
    fn set(&mut self, value: &ArgumentValue) -> bool {
        Self::from_value(value).map(|value| *self = value).is_some()
    }

    /// Appends each part of this over which a range can run, in the order of declaration.
    fn add_values(&self, _values: &mut Vec<ArgumentValue>) {}
}

/// A type whose values are a list of ids.
pub trait HasWords {
    const WORDS: Words;
}

impl Key {
    /// The key of a field. `written` is its name in Rust, or its key where that differs by more than dashes.
    pub(crate) fn new(written: &str, form: Form, required: bool, about: &'static str) -> Self {
        Self { name: written.replace('_', "-"), form, required, about }
    }

    pub(crate) fn optional<T: HasForm>(name: &str, about: &'static str) -> Self {
        Self::new(name, T::form(), false, about)
    }
}

impl Keys {
    /// Named arguments, of which the first may be given bare.
    pub(crate) fn of_arguments(named: Vec<Key>) -> Self {
        Self { named, others: None, first_may_be_bare: true }
    }

    pub(crate) fn of(named: Vec<Key>) -> Self {
        Self { named, ..Self::default() }
    }
}

impl Form {
    pub(crate) fn or(self, other: Self) -> Self {
        match self {
            Self::Either(forms) => Self::Either(forms.into_iter().chain([other]).collect()),
            form => Self::Either(vec![form, other]),
        }
    }

    fn list_of<T: HasForm>() -> Self {
        Self::List(Box::new(T::form()))
    }
}

/// Gives types of `ids!` the form of one of their ids.
macro_rules! written_as_ids {
    (@words $type:ty: $wanted:literal) => {
        impl $crate::api::forms::HasWords for $type {
            const WORDS: $crate::api::forms::Words = $crate::api::forms::Words {
                wanted: $wanted,
                list: || Self::ALL.iter().map(|it| (it.id().into(), Some(it.name()))).collect(),
            };
        }
    };
    ($($type:ty: $wanted:literal),* $(,)?) => {$(
        written_as_ids!(@words $type: $wanted);

        impl $crate::api::forms::HasForm for $type {
            fn form() -> $crate::api::forms::Form {
                $crate::api::forms::Form::Word(<Self as $crate::api::forms::HasWords>::WORDS)
            }
        }
    )*};
}
pub(crate) use written_as_ids;

/// Gives a form to types over which no range runs.
macro_rules! written_as {
    ($($type:ty => $form:expr,)*) => {$(
        impl $crate::api::forms::HasForm for $type {
            fn form() -> $crate::api::forms::Form {
                $form
            }
        }
    )*};
}
pub(crate) use written_as;
