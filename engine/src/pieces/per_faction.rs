//! A value for each faction.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Faction;
use crate::set::is_default;

/// One value for each faction, seated or not. Saves leave out the defaults, so a new faction changes no old save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PerFaction<T>([T; Faction::COUNT]);

impl<T> Index<Faction> for PerFaction<T> {
    type Output = T;

    fn index(&self, faction: Faction) -> &T {
        &self.0[faction as usize]
    }
}

impl<T> IndexMut<Faction> for PerFaction<T> {
    fn index_mut(&mut self, faction: Faction) -> &mut T {
        &mut self.0[faction as usize]
    }
}

impl<T: Default + PartialEq + Serialize> Serialize for PerFaction<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Faction::ALL.iter().zip(&self.0).filter(|(_, value)| !is_default(*value)))
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for PerFaction<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut values = Self::default();
        for (faction, value) in BTreeMap::<Faction, T>::deserialize(deserializer)? {
            values[faction] = value;
        }
        Ok(values)
    }
}
