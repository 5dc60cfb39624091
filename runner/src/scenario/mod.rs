//! Scenario files and rulings files: the tables of the format, the types that a file is read into, and the code that reads, writes and
//! edits one. It never plays a game.

pub mod deal;
pub mod format;
mod meaning;
mod model;
mod read;
pub mod rewrite;
pub mod rulings;
pub mod schema;
pub mod view;
pub mod write;
pub mod write_start;

pub use model::{
    Branch, Case, Citation, Expected, Ground, Grounds, NamedPosition, Opening, Pairing, RuleId, Scenario, ScriptStep,
    StepKind, Until,
};
pub use read::{
    ParsedFile, is_rulings_file, items, load, load_rulings, parse, parse_deal, parse_location, parse_position,
    parse_reach, parse_rulings, parse_seats, parse_start, parse_step, parse_view_path,
};
