//! How each verb is written, from the engine's declaration of it.

use std::sync::OnceLock;

use dune_engine::{
    Faction, Verb,
    forms::{Form, KeyedPurpose, VerbDeclaration},
};

use super::{COUNT, Map, Shape, declared, names::Names};

#[derive(Debug)]
pub struct VerbSyntax {
    pub verb: Verb,
    pub about: &'static str,
    /// `None` for a verb that takes no arguments.
    pub arguments: Option<Shape>,
    /// For a verb with a key for each of its purposes, the keys that may be left out.
    pub bare_purposes: Vec<BarePurpose>,
}

/// A purpose whose value may be given without its key: `karama: voice` is `karama: {cancel: voice}`.
#[derive(Debug)]
pub struct BarePurpose {
    pub key: &'static str,
    /// What is written for it.
    pub shape: Shape,
    /// Whether its value is always `true`, so that the key's own name is written: `karama: buy`.
    pub is_flag: bool,
    /// The faction whose purpose it is, if it is one faction's alone.
    pub owner: Option<Faction>,
}

pub fn syntax(verb: Verb) -> &'static VerbSyntax {
    static OF_EACH_VERB: [OnceLock<VerbSyntax>; Verb::ALL.len()] = [const { OnceLock::new() }; Verb::ALL.len()];
    OF_EACH_VERB[verb as usize].get_or_init(|| VerbSyntax::new(verb.declared()))
}

/// The syntax of every verb, in the order in which a game meets them.
pub fn all() -> impl Iterator<Item = &'static VerbSyntax> {
    Verb::ALL.iter().copied().map(syntax)
}

impl VerbSyntax {
    fn new(VerbDeclaration { verb, about, arguments, .. }: VerbDeclaration) -> Self {
        let purposes = if let Some(Form::Purposes(_, purposes)) = &arguments { purposes.clone() } else { Vec::new() };
        let keyed = arguments.map(declared::shape);
        let mut bare_purposes: Vec<_> = purposes.iter().filter_map(|it| BarePurpose::new(it, keyed?.map()?)).collect();
        // One item serves for a list of one, so a list is the last reading to try.
        bare_purposes.sort_by_key(|purpose| purpose.shape.item().is_some());
        let arguments = match bare_purposes[..] {
            [] => keyed,
            _ => Some(declared::either(bare_purposes.iter().map(|purpose| purpose.shape).chain(keyed))),
        };
        VerbSyntax { verb, about, arguments, bare_purposes }
    }
}

impl BarePurpose {
    fn new(purpose: &KeyedPurpose, keys: &Map) -> Option<Self> {
        let field = keys.field(&purpose.key)?;
        let shape = match field.shape {
            Shape::Flag => Shape::Name(declared::kept(Names::only(field.key))),
            Shape::Forces => COUNT,
            shape => shape,
        };
        Some(BarePurpose { key: field.key, shape, is_flag: matches!(field.shape, Shape::Flag), owner: purpose.owner })
    }
}
