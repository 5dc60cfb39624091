//! A view as a flat list of values, and what differs between two views.

use dune_engine::{Faction, Location, Place, Viewer};
use serde_json::{Value, json};

use crate::{
    input::text::joined,
    run::{recorded_views::reveal, view::ViewTree},
    scenario::{
        format::Shape,
        view::{ViewPath, ViewValue},
        write,
    },
};

impl ViewValue {
    /// Whether the value is empty: none, 0, false or an empty list.
    pub fn is_blank(&self) -> bool {
        [Value::Null, json!(0), json!(false), json!([])].contains(&self.0)
    }
}

impl ViewTree {
    /// The view of `viewer`. Without one, all that anyone at the table knows.
    pub fn known_to(viewer: Option<Viewer>, views: &[(Viewer, ViewTree)]) -> ViewTree {
        let mut trees = views.iter().filter(|(own, _)| viewer.is_none_or(|it| it == *own)).map(|(_, view)| &view.0);
        let mut known = trees.next().cloned().unwrap_or_default();
        trees.for_each(|tree| reveal(&mut known, tree));
        ViewTree(known)
    }

    /// Each value at or under `path` that an `expect` compares whole, in the format's order.
    pub fn values_under(&self, path: &ViewPath) -> Vec<(ViewPath, ViewValue)> {
        let value = self.read(path);
        let (Some(Shape::Map(map)), Value::Object(entries)) = (path.shape(), &value.0) else {
            return vec![(path.clone(), value.canonical(path))];
        };
        let words = map.others.map(|(key, _)| key.words()).unwrap_or_default();
        let others = entries.keys().filter_map(|key| {
            let key = key.parse::<Place>().map_or(key.clone(), |place| Location::from(place).to_string());
            words.iter().copied().find(|&word| word == key)
        });
        let keys = others.chain(map.keys().filter(|&key| entries.contains_key(key)));
        keys.flat_map(|key| self.values_under(&ViewPath([&path.0[..], &[key]].concat()))).collect()
    }

    pub fn values(&self) -> Vec<(ViewPath, ViewValue)> {
        self.values_under(&ViewPath::default())
    }
}

/// Whether the value only says whose turn it is, repeats another, or matters to no rule.
pub(super) fn is_bookkeeping(path: &ViewPath, view: &ViewTree) -> bool {
    match path.0[..] {
        ["turn" | "phase" | "prompt" | "queue", ..]
        | ["discards", "spice-cards" | "treachery-cards"]
        | ["factions", _, "may"] => true,
        ["factions", owner, "hand-size"] => !view.read(&ViewPath(vec!["factions", owner, "hand"])).is_hidden(),
        ["factions", owner, "battle-losses"] => owner != Faction::Atreides.id(),
        ["factions", _, "allies"] => view.read(path).0.as_array().is_none_or(|allies| allies.len() < 2),
        _ => false,
    }
}

/// A line for each value that changed: `factions.guild.spice: 5 -> 9`.
pub fn changes(before: &ViewTree, after: &ViewTree) -> Vec<String> {
    let mut paths: Vec<ViewPath> = differing_part(before, after).values().into_iter().map(|(path, _)| path).collect();
    // A place that was emptied is missing from the later view, so its paths are taken from the earlier one.
    let earlier = differing_part(after, before);
    let on_board = earlier.values_under(&ViewPath(vec!["board"])).into_iter().map(|(path, _)| path);
    let emptied: Vec<ViewPath> = on_board.filter(|path| path.0.len() == 3 && !paths.contains(path)).collect();
    let board = paths.iter().position(|path| path.0[0] == "board").unwrap_or_default();
    paths.splice(board..board, emptied);

    let change = |path: &ViewPath| {
        let [old, new] = [before, after].map(|view| view.read(path).canonical(path));
        let says_nothing = |value: &ViewValue| value.is_blank() || value.is_hidden();
        let shown = |value| write::view_value(path, value);
        let words = match (&old.0, &new.0) {
            _ if old == new || new.is_hidden() || (says_nothing(&old) && !old.is_hidden() && says_nothing(&new)) => {
                return None;
            }
            // Most plans use none of these, so an empty value is not worth reporting.
            _ if matches!(path.0[..], ["battle", "plans", _, "spice" | "ally" | "kwisatz-haderach"])
                && new.is_blank() =>
            {
                return None;
            }
            (Value::Array(old), Value::Array(new)) if !path.is_ordered() => {
                let parts = [("gains", less(new, old)), ("loses", less(old, new))];
                let parts = parts.iter().filter(|(_, items)| !items.is_empty());
                joined(parts.map(|(verb, items)| format!("{verb} {}", items.join(", "))), "; ")
            }
            (Value::Object(_), Value::Null) => "over".into(),
            _ if old.0.is_null() || old.is_hidden() => shown(&new),
            _ => format!("{} -> {}", shown(&old), shown(&new)),
        };
        Some(format!("{path}: {words}"))
    };
    paths.iter().filter(|path| !is_bookkeeping(path, after)).filter_map(change).collect()
}

/// `view` without the fields, the factions and the factions' fields that are the same in `other`.
fn differing_part(other: &ViewTree, view: &ViewTree) -> ViewTree {
    fn differing(other: &Value, value: &Value, part: &dyn Fn(&str, &Value, &Value) -> Value) -> Value {
        let Value::Object(fields) = value else { return value.clone() };
        let fields = fields.iter().filter(|&(key, value)| other.get(key) != Some(value));
        fields.map(|(key, value)| (key.clone(), part(key, &other[key], value))).collect()
    }
    let faction = |_: &str, other: &Value, value: &Value| differing(other, value, &|_, _, field| field.clone());
    ViewTree(differing(&other.0, &view.0, &|key, other, value| match key {
        "factions" => differing(other, value, &faction),
        _ => value.clone(),
    }))
}

/// The items of `list` that are not in `other`, duplicates counted.
fn less<'a>(list: &'a [Value], other: &[Value]) -> Vec<&'a str> {
    let mut left: Vec<&Value> = list.iter().collect();
    for item in other {
        left.iter().position(|own| *own == item).map(|index| left.remove(index));
    }
    left.into_iter().filter_map(Value::as_str).collect()
}
