//! Turns the forms that the engine declares into the shapes that the format's tables hold.
//!
//! Each table is made once and lasts as long as the program, so its parts are leaked.

use std::sync::LazyLock;

use dune_engine::{
    Claim,
    forms::{Form, HasForm, Key, Keys},
};

use super::{Field, Map, NONE, Shape, names::Names};

/// What a Truthtrance asks. It contains itself, through `all`, `any` and `not`.
pub static CLAIM: LazyLock<Map> = LazyLock::new(|| map(Claim::form()));

pub(super) fn kept<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub(super) fn shape(form: Form) -> Shape {
    match form {
        Form::Text => Shape::Text,
        Form::Flag => Shape::Flag,
        Form::Number(most) => Shape::Number(0, most.into()),
        Form::Strength => Shape::Strength,
        Form::Word(words) => Shape::Name(kept(Names::of(words))),
        Form::Faction => Shape::Faction,
        Form::Place => Shape::Place,
        Form::Forces => Shape::Forces,
        Form::Claim => Shape::Claim(&CLAIM),
        Form::Nothing => NONE,
        Form::Either(forms) => either(forms.into_iter().map(shape)),
        Form::List(item) => Shape::List(kept(shape(*item))),
        Form::Keys(keys) | Form::Purposes(keys, _) => Shape::Map(kept(map_of(keys))),
    }
}

/// The first of these shapes that fits. One that is a choice itself gives its own alternatives, and none comes twice.
pub(super) fn either(shapes: impl Iterator<Item = Shape>) -> Shape {
    let described = |shape: &Shape| (shape.wanted(), shape.item().map(Shape::wanted));
    let mut alternatives: Vec<Shape> = Vec::new();
    for shape in shapes.flat_map(|shape| shape.alternatives().to_vec()) {
        if !alternatives.iter().any(|earlier| described(earlier) == described(&shape)) {
            alternatives.push(shape);
        }
    }
    Shape::Either(alternatives.leak())
}

/// The keys of a form. It has none unless it is a map.
pub(super) fn map(form: Form) -> Map {
    map_of(if let Form::Keys(keys) = form { keys } else { Keys::default() })
}

fn map_of(Keys { named, others, first_may_be_bare }: Keys) -> Map {
    let field = |Key { name, form, required, about }| Field { key: name.leak(), shape: shape(form), required, about };
    Map {
        fields: named.into_iter().map(field).collect::<Vec<_>>().leak(),
        others: others.map(|entry| (shape(entry.0), shape(entry.1))),
        bare: first_may_be_bare,
    }
}
