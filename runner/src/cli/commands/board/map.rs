//! The map that is asked about: the printed one, with the storm and the Hidden Mobile Stronghold where they are said to be.

use dune_engine::{Location, Place, Sector, Set, Terrain, Territory};

use crate::input::{diagnostic::Diagnostic, text::joined};

pub const MOBILE: Territory = Territory::HiddenMobileStronghold;

#[derive(Clone, Copy, Default)]
pub struct Map {
    storm: Option<Sector>,
    /// The place at which the Hidden Mobile Stronghold points.
    anchor: Option<Place>,
}

impl Map {
    /// # Errors
    /// The stronghold cannot point at that location.
    pub fn new(storm: Option<Sector>, anchor: Option<Location>) -> Result<Map, Diagnostic> {
        Ok(Map { storm, anchor: anchor.map(pointed_at).transpose()? })
    }

    pub fn has_the_stronghold(self) -> bool {
        self.anchor.is_some()
    }

    /// The places that are in the storm.
    pub fn stormy(self) -> Set<Place> {
        let printed = self.storm.map(Sector::places).unwrap_or_default();
        if self.anchor.is_some_and(|anchor| printed.contains(anchor)) { printed | MOBILE.places() } else { printed }
    }

    pub fn neighbours(self, place: Place) -> Set<Place> {
        match self.anchor {
            Some(anchor) if place == anchor => place.neighbours() | MOBILE.places(),
            Some(anchor) if place.territory() == MOBILE => Set::from_iter([anchor]),
            _ => place.neighbours(),
        }
    }
}

fn pointed_at(location: Location) -> Result<Place, Diagnostic> {
    match Vec::from_iter(location.places().iter())[..] {
        _ if location.territory().terrain() == Terrain::Stronghold => {
            Err(Diagnostic::new("the Hidden Mobile Stronghold cannot point at a stronghold"))
        }
        [place] => Ok(place),
        ref places => Err(Diagnostic::new("the Hidden Mobile Stronghold points at one sector of a territory")
            .help(format!("name one of {}", joined(places, ", ")))),
    }
}
