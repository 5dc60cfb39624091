//! The scenario format as tables: every key, verb and view path, with the shape of its value and what it means.
//!
//! The parser, the writer and the JSON Schema all read these tables, so they cannot disagree. The tables of verbs and
//! views are made from the engine's declarations.

pub mod declared;
pub mod file;
pub mod names;
pub mod rulings_file;
pub mod verbs;
pub mod views;

use std::sync::LazyLock;

use names::Names;

use crate::input::text::same_name;

/// What may be written in one position.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Free text.
    Text,
    /// `true` or `false`, `yes` or `no`.
    Flag,
    /// A whole number from the first to the second.
    Number(u64, u64),
    /// A number in steps of one half.
    Strength,
    /// One of a list of names.
    Name(&'static Names),
    /// A faction that is seated.
    Faction,
    /// `territory` or `territory@sector`.
    Place,
    /// A number of regular fighters, or a map of [`FORCE_KINDS`].
    Forces,
    /// What a Truthtrance asks: a map that may contain itself, so its keys are made on first use.
    Claim(&'static LazyLock<Map>),
    /// A word that stands for no value: `none`, or `any` in a deal.
    Absent(&'static str),
    /// The first of these that fits.
    Either(&'static [Shape]),
    /// A list. One item alone serves for a list of one.
    List(&'static Shape),
    Map(&'static Map),
    /// The id of a rule in `sources/`.
    Rule,
    /// The id of a rule or of an open question in `sources/`.
    Ground,
    /// A [`Shape::Rule`], alone or as a key with a document and page.
    Citation,
    /// A map from open questions to one of their options each.
    Rulings,
    /// Like [`Shape::Rulings`], but a question may have an option for each game.
    RulingsByGame,
    /// `FACTION VERB` of [`verbs`], or a map with that key or one of [`file::STEP`].
    Step,
    /// A map from viewers to values at the paths of [`views::VIEW`].
    Views,
}

/// The keys that a map may have.
#[derive(Debug)]
pub struct Map {
    pub fields: &'static [Field],
    /// The shapes of key and value for entries beyond the fields.
    pub others: Option<(Shape, Shape)>,
    /// Whether the first field's value may stand for the whole map.
    pub bare: bool,
}

#[derive(Debug)]
pub struct Field {
    pub key: &'static str,
    pub shape: Shape,
    pub required: bool,
    pub about: &'static str,
}

pub const COUNT: Shape = Shape::Number(0, u8::MAX as u64);

pub const NONE: Shape = Shape::Absent("none");

pub static FORCE_KINDS: Map = Map::of(&[
    optional("regular", COUNT, "Ordinary fighters."),
    optional("elite", COUNT, "Sardaukar or Fedaykin."),
    optional("advisors", COUNT, "Bene Gesserit advisors."),
]);

const fn required(key: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { key, shape, required: true, about }
}

const fn optional(key: &'static str, shape: Shape, about: &'static str) -> Field {
    Field { key, shape, required: false, about }
}

impl Map {
    const fn of(fields: &'static [Field]) -> Map {
        Map { fields, others: None, bare: false }
    }

    const fn keyed(key: Shape, value: Shape) -> Map {
        Map { fields: &[], others: Some((key, value)), bare: false }
    }

    /// The field with this key, however it is spelt.
    pub fn field(&self, key: &str) -> Option<&'static Field> {
        let fields = || self.fields.iter();
        fields().find(|field| field.key == key).or_else(|| fields().find(|field| same_name(field.key, key)))
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.fields.iter().map(|field| field.key)
    }
}

impl Shape {
    /// The shapes that a value may take: this one, or each of an [`Shape::Either`].
    pub fn alternatives(&self) -> &[Shape] {
        if let Shape::Either(shapes) = self { shapes } else { std::slice::from_ref(self) }
    }

    /// Whether a map is all that may be written here, but for a first argument given bare.
    pub fn is_map(&self) -> bool {
        matches!(self, Shape::Map(_) | Shape::Claim(_))
    }

    /// The keys of the map that may be written here.
    pub fn map(&self) -> Option<&'static Map> {
        self.alternatives().iter().find_map(|shape| match *shape {
            Shape::Map(map) => Some(map),
            Shape::Forces => Some(&FORCE_KINDS),
            Shape::Claim(keys) => Some(&**keys),
            _ => None,
        })
    }

    /// The shape of the items of the list that may be written here.
    pub fn item(&self) -> Option<&'static Shape> {
        self.alternatives().iter().find_map(|shape| if let Shape::List(item) = shape { Some(*item) } else { None })
    }

    /// Every word that may be written here.
    pub fn words(&self) -> Vec<&'static str> {
        match *self {
            Shape::Flag => vec!["true", "false"],
            Shape::Name(names) => names.ids().collect(),
            Shape::Faction => names::FACTIONS.ids().collect(),
            Shape::Place => names::TERRITORIES.ids().chain(names::PLACES.ids()).collect(),
            Shape::Absent(word) => vec![word],
            Shape::Either(shapes) => shapes.iter().flat_map(Shape::words).collect(),
            _ => Vec::new(),
        }
    }

    /// What is wanted here, to follow "expected".
    pub fn wanted(&self) -> String {
        match *self {
            Shape::Text => "text".into(),
            Shape::Flag => "`true` or `false`".into(),
            Shape::Number(least, most) if least == most => format!("`{least}`"),
            Shape::Number(least, most) => format!("a whole number from {least} to {most}"),
            Shape::Strength => "a number in steps of 0.5".into(),
            Shape::Name(names) => names.wanted().into(),
            Shape::Faction => names::FACTIONS.wanted().into(),
            Shape::Place => names::PLACES.wanted().into(),
            Shape::Forces => "a number of forces, or {regular, elite, advisors}".into(),
            Shape::Claim(keys) => Shape::Map(keys).wanted(),
            Shape::Absent(word) => format!("`{word}`"),
            Shape::Either(shapes) => shapes.iter().map(Shape::wanted).collect::<Vec<_>>().join(" or "),
            Shape::List(_) => "a list".into(),
            Shape::Map(Map { fields: [], others: Some((key, _)), .. }) => format!("a map keyed by {}", key.wanted()),
            Shape::Map(map) => format!("a map of {{{}}}", map.keys().collect::<Vec<_>>().join(", ")),
            Shape::Rule => "a rule id".into(),
            Shape::Ground => "the id of a rule or of an open question".into(),
            Shape::Citation => "`rule-id` or `rule-id: doc pN`".into(),
            Shape::Rulings | Shape::RulingsByGame => "a map from open questions to options".into(),
            Shape::Step => "a step, such as `guild bid: 3`".into(),
            Shape::Views => "a map from viewers to values, such as `public: {storm: 3}`".into(),
        }
    }
}
