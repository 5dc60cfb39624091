//! Positions as files, and the command that reaches them.

use crate::support::{Folder, Ran};

/// A position after a bare start. `seats` is the game and then its factions: `basic: atreides, guild`. Further keys
/// of the start may follow a semicolon.
pub fn position(seats: &str, until: &str, expect: &str) -> String {
    let (game, factions) = seats.split_once(": ").unwrap();
    let (factions, more) =
        factions.split_once("; ").map_or((factions, String::new()), |(all, more)| (all, format!(", {more}")));
    format!("start: {{game: {game}, factions: [{factions}]{more}}}\nreach:\n  until: {until}\n  expect: {{{expect}}}\n")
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

/// Returns the opening. A scenario that goes on from it checks the position again, so that the opening is not its own judge.
#[track_caller]
pub fn assert_reached(seats: &str, until: &str, expect: &str) -> String {
    let folder = Folder::new();
    reach(&folder, &position(seats, until, expect)).assert(0, &["wrote opening.yaml"]).assert_lacks("note:");
    folder.run(&["lint", "--strict", "opening.yaml"]).assert(0, &["0 errors, 0 warnings"]);
    folder.write("after.yaml", format!("title: After\nfrom: opening.yaml\nsteps:\n  - expect: {{{expect}}}\n"));
    folder.run(&["run", "after.yaml"]).assert(0, &["1 passed"]).assert_lacks("provisional");
    let opening = folder.read("opening.yaml");
    assert!(opening.contains(&format!("  - until: {until}\n  - expect:\n")), "{opening}");
    opening
}
