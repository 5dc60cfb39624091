//! The map of one game.

use crate::pieces::{Anchors, Place, Territory};
use crate::set::Set;

/// The map as it stands in one game: the printed map, with whatever the rules in play have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapInPlay {
    pub(crate) places: Set<Place>,
    pub(crate) strongholds: Set<Territory>,
    /// The territories that have lost the shelter which the printed map gives them.
    pub(crate) shelter_lost: Set<Territory>,
    anchors: Anchors,
}

impl MapInPlay {
    /// The printed map, with these places attached to it.
    pub(crate) fn with(anchors: Anchors) -> Self {
        let places = Place::ALL | anchors.pointing_at(Place::ALL);
        Self { places, strongholds: Territory::PRINTED_STRONGHOLDS, shelter_lost: Set::EMPTY, anchors }
    }

    /// The printed place at which this one points, if it is not printed itself and is on the map.
    pub fn anchor(self, place: Place) -> Option<Place> {
        self.anchors.of(place)
    }

    /// The places to which forces can go.
    pub fn places(self) -> Set<Place> {
        self.places
    }

    /// The strongholds.
    pub fn strongholds(self) -> Set<Territory> {
        self.strongholds
    }

    /// Whether the storm spares the forces in a territory.
    pub fn shelters(self, territory: Territory) -> bool {
        territory.is_sheltered() && !self.shelter_lost.contains(territory)
    }

    /// Where a group at `from` can get to by crossing at most `borders` territory borders and no `barred` place.
    pub fn reach(self, from: Place, borders: u8, barred: Set<Place>) -> Set<Place> {
        from.reach_with(self.anchors, borders, barred | (Place::ANYWHERE - self.places))
    }
}
