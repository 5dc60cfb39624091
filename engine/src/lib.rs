//! An unofficial rules engine for the board game Dune (Gale Force Nine, 2019).
//!
//! A [`Game`] always waits at one [`Prompt`]. A faction acts, or a window goes by, and the game goes on to the next.
//! Every [`Refusal`] and every outcome names the [`Rule`] behind it. The engine has no files, clock or terminal.
//!
//! ```
//! use dune_engine::{Action, Faction, Game, Known, Mode, Phase, Rule, Spice, Start, Viewer};
//!
//! let mut game = Game::new(&Start::new(Mode::Basic, &[Faction::Atreides, Faction::Harkonnen]))?;
//!
//! // The Atreides keep one of their four traitor cards, which ends set-up.
//! let keep = game.options(Faction::Atreides).remove(0).action;
//! game.apply(Faction::Atreides, &keep)?;
//! assert_eq!(game.phase(), Phase::Storm);
//! game.let_pass()?;
//!
//! // A refusal names its rule and changes nothing.
//! let refusal = game.apply(Faction::Atreides, &Action::Dial(21)).unwrap_err();
//! assert_eq!(refusal.rule(), Rule::StormFirstDial);
//!
//! // Each viewer sees only what it knows.
//! let spice = |viewer: Viewer| game.view(viewer).factions[&Faction::Atreides].spice;
//! assert_eq!(spice(Faction::Atreides.into()), Known::Seen(Spice(10)));
//! assert_eq!(spice(Viewer::Public), Known::Hidden);
//!
//! assert_eq!(Game::restore(&game.save())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, clippy::missing_errors_doc)]

// From the ground up: each module builds only on those before it, except that lower modules use the lists in
// `rule_sets/mod.rs` and `verbs/mod.rs`. See docs/architecture.md.
mod set;

#[macro_use]
mod ids;

mod pieces;
mod rule;

#[macro_use]
mod api;

mod table;

mod hooks;

mod declare;

mod common;
mod prelude;

mod phases;

mod rule_sets;

mod verbs;

mod game;

pub use api::*;
pub use game::*;
#[cfg(feature = "checks")]
pub use hooks::Breach;
pub use ids::UnknownId;
pub use pieces::{
    Ability, Card, CardSet, Commander, Faction, Forces, Kind, Leader, Location, Mode, Module, Phase, Place,
};
pub use pieces::{Revivable, Role, Sector, Spice, SpiceCard, Strength, TechToken, Terrain, Territory};
pub use rule::{Question, Rule, Ruling};
pub use rule_sets::public::*;
pub use set::Set;
pub use verbs::{Action, PromptName, SpecialKarama, Verb};
