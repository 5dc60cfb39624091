//! Small scenarios whose dependence on a ruling is known from the rules.

use crate::support::{Folder, START, passing};

/// The first storm stops on the Atreides' circle. They go last, or first under `counts-as-first`.
pub const ON_A_CIRCLE: &str = "\
title: The storm stops on a circle
start: {game: basic, factions: [atreides, guild]}
steps:
  - until: storm
  - atreides dial: 1
  - guild dial: 0
  - expect: {public: {order: [guild, atreides]}}
";

/// The second storm passes the Atreides' circle by its card, and stops on it by idle dials. So they go first only
/// under both `storm-deck-without-fremen: dials` and `storm-on-player-circle: counts-as-first`.
pub const BY_TWO_RULINGS: &str = "\
title: The second storm reaches a circle
start: {game: advanced, factions: {atreides: 5, guild: 11}, deal: {storm: [3]}}
steps:
  - until: storm
  - atreides dial: 2
  - guild dial: 0
  - until: {turn: 2, phase: spice-blow}
  - expect: {public: {order: [guild, atreides]}}
";

/// Its bribe is refused under `bribes-in-basic: advanced-only`.
pub fn bribe() -> String {
    format!(
        "{START}  - until: bidding\n  - guild bribe: {{to: atreides, spice: 2}}\n  - expect: {{guild: {{spice: 3}}}}\n"
    )
}

pub const CLUB: &str = "\
format: 1
title: Club night
rulings:
  storm-deck-without-fremen: dials
  storm-on-player-circle: counts-as-first
  bribes-in-basic: advanced-only
  battle-under-storm: battle
";

/// [`CLUB`] as `club.yaml`, and in `scenarios/` one case that it leaves alone and two that it changes.
pub fn club() -> Folder {
    let folder = Folder::new();
    folder.write("club.yaml", CLUB);
    folder.write("scenarios/plain.yaml", passing());
    folder.write("scenarios/circle.yaml", ON_A_CIRCLE);
    folder.write("scenarios/bribe.yaml", bribe());
    folder
}
