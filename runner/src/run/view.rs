//! Reads a view by the paths of the format.
//!
//! A view is kept as the tree that it serialises to, so that every engine's views are read by the same code.

use dune_engine::{Forces, Location, View};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::scenario::view::{ViewPath, ViewValue};

/// All that one viewer knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ViewTree(pub Value);

impl From<&View> for ViewTree {
    fn from(view: &View) -> ViewTree {
        ViewTree(json!(view))
    }
}

impl ViewTree {
    /// The value at `path`. Everything under `hidden` is hidden, and everything under `none` is none.
    pub fn read(&self, path: &ViewPath) -> ViewValue {
        ViewValue(match path.0[..] {
            ["board", place, piece] => self.count(place, piece),
            ["board", place] => {
                let pieces = self.sectors(place).filter_map(Value::as_object).flat_map(Map::keys);
                let sums: Map<_, _> = pieces.map(|piece| (piece.clone(), self.count(place, piece))).collect();
                if sums.is_empty() { Value::Null } else { sums.into() }
            }
            ref keys => keys.iter().fold(&self.0, |tree, key| if tree.is_string() { tree } else { &tree[key] }).clone(),
        })
    }

    fn sectors(&self, place: &str) -> impl Iterator<Item = &Value> + use<'_> {
        let places = place.parse().map(Location::places).unwrap_or_default();
        places.into_iter().filter_map(|place| self.0["board"].get(place.id()))
    }

    /// The spice, or one faction's forces, over the sectors of a place.
    fn count(&self, place: &str, piece: &str) -> Value {
        let found = || self.sectors(place).filter_map(|sector| sector.get(piece));
        let sum = if piece == "spice" {
            found().try_fold(0, |sum: u64, spice| sum.checked_add(spice.as_u64()?)).map(Value::from)
        } else {
            found()
                .map(|forces| serde_json::from_value(forces.clone()).ok())
                .sum::<Option<Forces>>()
                .map(|sum| json!(sum))
        };
        sum.unwrap_or_else(|| found().cloned().collect())
    }
}
