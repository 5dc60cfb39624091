//! The paths of a view, from the engine's declaration of them.

use std::sync::LazyLock;

use dune_engine::{FactionView, View, Viewer, forms::HasForm};

use super::{
    Map, NONE,
    Shape::{self, Either, Faction, Name},
    declared,
    names::{FACTIONS, HIDDEN, PUBLIC},
};

pub static VIEW: LazyLock<Map> = LazyLock::new(|| declared::map(View::form()));

/// The paths under `factions.FACTION`, which a faction's own block may give bare.
pub static FACTION: LazyLock<Map> = LazyLock::new(|| declared::map(FactionView::form()));

/// What may be expected at any path, in place of the shape declared for it.
pub const NO_VALUE: Shape = Either(&[NONE, Name(&HIDDEN)]);

pub const VIEWER: Shape = Either(&[Name(&PUBLIC), Faction]);

/// The viewer that `word` stands for, however it is spelt.
pub fn viewer_named(word: &str) -> Option<Viewer> {
    PUBLIC.id_of(word).or(FACTIONS.id_of(word))?.parse().ok()
}
