//! The parser: from the YAML of a file, or of one typed line, to the types of a scenario.
//!
//! `reader` holds its state. Each other module reads one part of a file, and `load` puts the parts together.

mod cites;
mod expect;
mod head;
mod keys;
mod load;
mod pairing;
mod position;
mod reader;
mod reviews;
mod rulings;
mod rulings_file;
mod start;
mod steps;

pub use keys::{parse_deal, parse_start};
pub use load::{ParsedFile, load, parse, parse_location, parse_position, parse_seats, parse_step, parse_view_path};
pub use position::parse_reach;
pub use reader::items;
pub use rulings_file::{is_rulings_file, load_rulings, parse_rulings};
