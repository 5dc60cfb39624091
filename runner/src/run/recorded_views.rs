//! The views of a whole table in a form that is cheap to record: a game is kept as the facts that changed.

use std::{collections::BTreeMap, sync::Arc};

use dune_engine::{Game, Viewer};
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

/// A value of a view, as JSON.
enum Part<'a> {
    Fact(&'a str),
    /// The view itself, its board, its factions, or one of them.
    Divided(BTreeMap<String, Part<'a>>),
}

impl<'a> Part<'a> {
    fn view(json: &'a str) -> Part<'a> {
        Part::divided(json, |key, json| match key {
            "board" => Part::facts(json),
            "factions" => Part::divided(json, |_, json| Part::facts(json)),
            _ => Part::Fact(json),
        })
    }

    fn facts(json: &'a str) -> Part<'a> {
        Part::divided(json, |_, json| Part::Fact(json))
    }

    /// The fields of a JSON object. Anything else has none.
    fn divided(json: &'a str, part: impl Fn(&str, &'a str) -> Part<'a>) -> Part<'a> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let with_part = |(key, value): (String, &'a RawValue)| {
            let part = part(&key, value.get());
            (key, part)
        };
        Part::Divided(fields.into_iter().map(with_part).collect())
    }
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

impl TableViews {
    /// The views that an engine gave. The public one must be the first.
    pub fn of_trees(views: &[(Viewer, ViewTree)]) -> TableViews {
        TableViews::of_json(views.iter().map(|(viewer, view)| (*viewer, view.0.to_string())))
    }

    /// The views of a game on our own engine. This is many times quicker than by way of trees.
    ///
    /// # Errors
    /// A view has no JSON form.
    pub fn of_game(game: &Game) -> Result<TableViews, serde_json::Error> {
        let public = game.view(Viewer::Public);
        let mut views = vec![(Viewer::Public, serde_json::to_string(&public)?)];
        for viewer in game.factions().iter().map(Viewer::from) {
            let mut view = game.view(viewer);
            view.factions.retain(|faction, seen| public.factions.get(faction) != Some(seen));
            views.push((viewer, serde_json::to_string(&view)?));
        }
        Ok(TableViews::of_json(views.into_iter()))
    }

    fn of_json(mut views: impl Iterator<Item = (Viewer, String)>) -> TableViews {
        let mut table = TableViews::default();
        let Some((_, public)) = views.next() else { return table };
        let public = Part::view(&public);
        table.add(Viewer::Public, &mut Vec::new(), Some(&public), None);
        for (viewer, json) in views {
            table.add(viewer, &mut Vec::new(), Some(&Part::view(&json)), Some(&public));
        }
        table
    }

    /// Adds the facts at or under `path` in which a viewer's part differs from the public one. A public fact that the
    /// viewer lacks is set to null, or it would show through. But a whole faction that it lacks is as the public sees it.
    fn add<'a>(&mut self, viewer: Viewer, path: &mut Vec<&'a str>, own: Option<&'a Part>, public: Option<&'a Part>) {
        let json = match (own, public) {
            (Some(Part::Divided(fields)), _) => {
                let public = if let Some(Part::Divided(fields)) = public { Some(fields) } else { None };
                let lacking = public.into_iter().flat_map(BTreeMap::keys).filter(|&key| !fields.contains_key(key));
                for key in fields.keys().chain(lacking) {
                    path.push(key);
                    self.add(viewer, path, fields.get(key), public.and_then(|fields| fields.get(key)));
                    path.pop();
                }
                return;
            }
            (Some(Part::Fact(json)), _) => json,
            (None, Some(Part::Fact(_))) => "null",
            (None, _) => return,
        };
        if !matches!(public, Some(Part::Fact(public)) if *public == json) {
            self.0.insert((viewer, path.join(".").into()), json.into());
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
