//! The drawn board of a scenario's page: the empty map, and where pieces stand on it. The scripts beside this file set
//! a view's pieces there.

mod arrangements;
mod geometry;
mod label;
mod schematic;

use std::collections::BTreeMap;

use dune_engine::Place;
use serde::Serialize;

use crate::input::diagnostic::Diagnostic;
use arrangements::{Arrangement, arrangements};
use schematic::Schematic;

/// What the scripts read as `GAME.board`.
#[derive(Serialize)]
pub struct DrawnBoard {
    svg: String,
    arrangements: BTreeMap<Place, Vec<Arrangement>>,
}

/// # Errors
/// The schematic is malformed, which its tests rule out.
pub fn drawn() -> Result<DrawnBoard, Diagnostic> {
    let schematic = Schematic::new().map_err(|cause| Diagnostic::new(format!("the board cannot be drawn: {cause}")))?;
    let places = schematic.places().map(|(place, outline, label)| (place, arrangements(&outline, label)));
    Ok(DrawnBoard { svg: schematic.to_string(), arrangements: places.collect() })
}
