//! Positions as files, and the command that reaches them.

use crate::support::{Folder, Ran};

/// A position after a bare start. `seats` is the game and then its factions: `basic: atreides, guild`.
pub fn position(seats: &str, until: &str, expect: &str) -> String {
    let (game, factions) = seats.split_once(": ").unwrap();
    format!("start: {{game: {game}, factions: [{factions}]}}\nreach:\n  until: {until}\n  expect: {{{expect}}}\n")
}

/// Saves a position as `position.yaml`, and asks for `opening.yaml`. The time allowed suits the slowest build.
pub fn reach(folder: &Folder, text: &str) -> Ran {
    folder.write("position.yaml", text);
    folder.run(&["reach", "position.yaml", "--out", "opening.yaml", "--timeout", "600"])
}

/// A position that one shipment reaches.
pub fn near() -> String {
    position("basic: atreides, guild", "battle", "public: {board.carthag.atreides: 3}")
}
