//! The part of the schema under `expect`, where a key may be any dotted path.

use serde_json::{Map as Object, Value, json};

use super::{SchemaBuilder, closed, described};
use crate::scenario::format::{
    FORCE_KINDS, Map, Shape,
    views::{FACTION, NO_VALUE, VIEW},
};

/// A family of more paths than this is checked by a pattern. An editor then completes it a level at a time.
const MOST_LISTED: usize = 150;

/// The paths that lead to one kind of value.
#[derive(Clone)]
struct PathFamily {
    /// Each level's possible keys.
    levels: Vec<Vec<&'static str>>,
    /// Names the definition of the value.
    name: String,
    shape: Shape,
    about: &'static str,
}

impl PathFamily {
    fn root(name: &str, map: &'static Map) -> PathFamily {
        PathFamily { levels: Vec::new(), name: name.into(), shape: Shape::Map(map), about: "" }
    }

    /// Every family under this one.
    fn below(&self) -> Vec<PathFamily> {
        let Some(map) = self.shape.map() else { return Vec::new() };
        let child = |keys, name: &str, shape, about| PathFamily {
            levels: self.levels.iter().cloned().chain([keys]).collect(),
            name: format!("{}.{name}", self.name),
            shape,
            about,
        };
        let fields = map.fields.iter().map(|field| child(vec![field.key], field.key, field.shape, field.about));
        let others = map.others.map(|(key, value)| child(key.words(), "each", value, self.about));
        fields.chain(others).flat_map(|family| [vec![family.clone()], family.below()].concat()).collect()
    }

    /// None if the paths are too many to list, or only spell out a kind of forces.
    fn paths(&self) -> Option<Vec<String>> {
        let is_kind = self.levels.len() > 1 && FORCE_KINDS.keys().any(|kind| self.levels.last() == Some(&vec![kind]));
        let (first, rest) = self.levels.split_first()?;
        (!is_kind && self.levels.iter().map(Vec::len).product::<usize>() <= MOST_LISTED).then(|| {
            rest.iter().fold(first.iter().map(|&key| key.to_owned()).collect(), |paths: Vec<String>, keys| {
                paths.iter().flat_map(|path| keys.iter().map(move |key| format!("{path}.{key}"))).collect()
            })
        })
    }

    fn pattern(&self) -> String {
        let levels: Vec<String> = self.levels.iter().map(|keys| format!("({})", keys.join("|"))).collect();
        format!("^{}$", levels.join("\\."))
    }
}

impl SchemaBuilder<'_> {
    pub(super) fn views(&mut self) -> Value {
        let (view, own) = (PathFamily::root("view", &VIEW), PathFamily::root("view.factions.each", &FACTION));
        let public = self.define("public-view", |builder| builder.paths(view.below()));
        let private = self.define("faction-view", |builder| builder.paths([view.below(), own.below()].concat()));
        let mut viewers = Object::from_iter([("public".into(), described(public, "What everyone knows."))]);
        let private = described(private, "What this faction knows. Its own fields may be written bare.");
        viewers.extend(Shape::Faction.words().into_iter().map(|faction| (faction.into(), private.clone())));
        let mut views = closed(viewers);
        views["minProperties"] = json!(1);
        views
    }

    fn paths(&mut self, families: Vec<PathFamily>) -> Value {
        let mut object = closed(Object::new());
        object["minProperties"] = json!(1);
        for family in families {
            let value = self.define(&family.name, |builder| builder.expected(&family));
            match family.paths() {
                Some(paths) => paths.iter().for_each(|path| object["properties"][path] = value.clone()),
                None => object["patternProperties"][family.pattern()] = value,
            }
        }
        object
    }

    fn expected(&mut self, family: &PathFamily) -> Value {
        let value = match family.shape {
            Shape::Map(_) => self.paths(PathFamily { levels: Vec::new(), ..family.clone() }.below()),
            shape => self.shape(&shape),
        };
        let no_value = self.define("no-value", |_| json!({ "enum": NO_VALUE.words() }));
        described(json!({ "anyOf": [value, no_value] }), family.about)
    }
}
