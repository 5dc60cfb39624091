//! What the runner needs to find out cheaply whether another ruling would change a game. It needs the `checks` feature,
//! and is no part of the stable interface.

use serde_json::Value;

use super::Game;
use super::view::{DiscardsView, FactionView, View};
use crate::prelude::*;
use crate::rule::Ruling;

#[doc(hidden)]
impl Game {
    /// Like [`Game::questions_read`], but then forgets them.
    pub fn take_questions_read(&mut self) -> Set<Question> {
        std::mem::take(&mut self.table.readings).questions()
    }

    /// A copy that goes on under this ruling. It is the game that the ruling would have led to only if the ruling would
    /// have changed nothing so far.
    pub fn going_on_under(&self, ruling: Ruling) -> Game {
        let mut copy = self.clone();
        copy.table.agreed.rulings.retain(|other| other.question() != ruling.question());
        copy.table.agreed.rulings.push(ruling);
        copy
    }

    /// Enough of the serde form of [`Game::view`] to read these paths. It reads no ruling that decides only the rest.
    pub fn view_at<'a>(&self, viewer: Viewer, paths: impl IntoIterator<Item = &'a [&'a str]>) -> Value {
        let (table, sight) = (&self.table, Sight::new(&self.table, viewer));
        let seated = |id: &str| table.factions().iter().find(|faction| faction.id() == id);
        let mut tree = Value::Null;
        for path in paths {
            match *path {
                [] => return serde_json::to_value(View::of(table, sight)).unwrap_or_default(),
                ["factions", id, key, ..] if let Some(faction) = seated(id) => {
                    let (seat, is_own) = (&table.seats[faction], sight.is(faction));
                    tree["factions"][id][key] = FactionView::value_at(key, sight, faction, seat, is_own);
                }
                ["discards", key, ..] => tree["discards"][key] = DiscardsView::value_at(key, table, &table.decks),
                ["board", ..] if tree.get("board").is_some() => {}
                [key, ..] => tree[key] = View::value_at(key, table, sight),
            }
        }
        tree
    }

    /// Whether the two games are equal in all but their rulings, and the number of prompts that they took to get here.
    pub fn stands_as(&self, other: &Game) -> bool {
        let mut copy = self.clone();
        copy.table.agreed.rulings.clone_from(&other.table.agreed.rulings);
        copy.table.prompt_id = other.table.prompt_id;
        copy == *other
    }
}
