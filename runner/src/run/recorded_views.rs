//! The views of a whole table in a form that is cheap to record: a game is kept as the facts that changed.

use std::{collections::BTreeMap, sync::Arc};

use dune_engine::Viewer;
use serde_json::{Value, json, value::RawValue};

use super::view::ViewTree;

/// A viewer, and the dotted path of a place of the board, a field of a faction, or any other field whole.
type FactKey = (Viewer, Box<str>);

/// What everyone sees at one point: each fact of the public view as JSON, and those of a faction's view that differ.
#[derive(Clone, Debug, Default)]
pub struct TableViews(BTreeMap<FactKey, Box<str>>);

/// The facts that are gone, then those that are new, since the views were last recorded in the same case.
#[derive(Clone, Debug, Default)]
pub struct ViewChanges(Arc<[(FactKey, Option<Box<str>>)]>);

/// The fields of a JSON object, each still as text. Anything else has none.
fn fields(json: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}

/// Whether the value at this path is kept field by field.
fn is_divided(path: &str) -> bool {
    matches!(path, "" | "board" | "factions") || path.strip_prefix("factions.").is_some_and(|rest| !rest.contains('.'))
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

impl TableViews {
    /// The views from their JSON. The public one must be the first.
    pub fn new(views: &[(Viewer, String)]) -> TableViews {
        let mut table = TableViews::default();
        let public = views.first().map(|(_, json)| fields(json)).unwrap_or_default();
        for (viewer, json) in views {
            match viewer {
                Viewer::Public => table.add_fields(*viewer, "", &public, &BTreeMap::new()),
                _ => table.add_fields(*viewer, "", &fields(json), &public),
            }
        }
        table
    }

    /// Adds the facts under `path` in which a viewer's fields differ from the public ones. A public fact that the viewer
    /// lacks is set to null, or it would show through.
    fn add_fields(
        &mut self,
        viewer: Viewer,
        path: &str,
        own: &BTreeMap<String, &RawValue>,
        public: &BTreeMap<String, &RawValue>,
    ) {
        for key in own.keys().chain(public.keys().filter(|&key| !own.contains_key(key))) {
            let (own, public) = (own.get(key).map_or("null", |it| it.get()), public.get(key).map(|it| it.get()));
            if Some(own) == public {
                continue;
            }
            let path = if path.is_empty() { key.clone() } else { [path, ".", key].concat() };
            if is_divided(&path) {
                self.add_fields(viewer, &path, &fields(own), &public.map(fields).unwrap_or_default());
            } else {
                self.0.insert((viewer, path.into()), own.into());
            }
        }
    }

    pub fn changes_since(&self, before: &TableViews) -> ViewChanges {
        let gone = before.0.keys().filter(|key| !self.0.contains_key(key)).map(|key| (key.clone(), None));
        let new = self.0.iter().filter(|&(key, json)| before.0.get(key) != Some(json));
        ViewChanges(gone.chain(new.map(|(key, json)| (key.clone(), Some(json.clone())))).collect())
    }

    pub fn apply(&mut self, changes: &ViewChanges) {
        for (key, json) in changes.0.iter() {
            match json {
                Some(json) => self.0.insert(key.clone(), json.clone()),
                None => self.0.remove(key),
            };
        }
    }

    /// The view of `viewer`. Without one, all that anyone at the table knows.
    pub fn known_to(&self, viewer: Option<Viewer>) -> ViewTree {
        let mut known = json!({"board": {}, "factions": {}});
        let public = self.0.iter().filter(|((own, _), _)| *own == Viewer::Public);
        let private =
            self.0.iter().filter(|((own, _), _)| *own != Viewer::Public && viewer.is_none_or(|it| it == *own));
        for ((own, path), json) in public.chain(private) {
            let Some(fact) = path.split('.').try_fold(&mut known, field_of) else { continue };
            match (own, viewer) {
                (Viewer::Public, _) | (_, Some(_)) => *fact = parsed(json),
                _ => reveal(fact, &parsed(json)),
            }
        }
        ViewTree(known)
    }
}

/// The field of an object, which is added if it is missing.
fn field_of<'a>(object: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    Some(object.as_object_mut()?.entry(key).or_insert_with(|| json!({})))
}

/// Fills in what is hidden in `known` from another's view of the same value.
pub fn reveal(known: &mut Value, other: &Value) {
    match known {
        Value::Object(entries) => entries.iter_mut().for_each(|(key, value)| reveal(value, &other[key])),
        _ if *known == "hidden" => known.clone_from(other),
        _ => {}
    }
}

impl ViewChanges {
    /// Each fact with its viewer and path. One that is gone has no value.
    pub fn facts(&self) -> impl Iterator<Item = (Viewer, &str, Option<Value>)> {
        self.0.iter().map(|((viewer, path), json)| (*viewer, &**path, json.as_deref().map(parsed)))
    }
}
