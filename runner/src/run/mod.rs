//! Playing scenarios on an engine, ours or another, and recording what came of each case.
//!
//! It owns the traits through which an engine is reached, the standing checks, and what is worked out from outcomes, such
//! as coverage. It prints nothing.

pub mod bearing;
pub mod checks;
pub mod coverage;
pub mod differs;
pub mod digest;
pub mod draws;
pub mod engine;
pub mod expected_failures;
pub mod guided;
pub mod judging;
pub mod outcome;
pub mod player;
pub mod protocol;
pub mod recorded_views;
pub mod reliance;
pub mod scenes;
pub mod suite;
pub mod suspects;
pub mod update;
pub mod view;
pub mod view_differences;
