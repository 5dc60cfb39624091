//! Finds the shortest route between two places on the map.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use dune_engine::{Place, Set};

use super::map::Map;

/// A way from one place to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The territory borders crossed, which is what range counts.
    pub borders: u8,
    /// Every place on the way, both ends included.
    pub places: Vec<Place>,
}

/// The route over the fewest borders, then through the fewest places, that touches no `barred` place.
pub fn route(map: Map, from: Set<Place>, to: Set<Place>, barred: Set<Place>) -> Option<Route> {
    let mut came_from: BTreeMap<Place, Option<Place>> = BTreeMap::new();
    let mut frontier: BinaryHeap<_> = (from - barred).iter().map(|place| Reverse((0, 0, place, None))).collect();
    while let Some(Reverse((borders, length, place, previous))) = frontier.pop() {
        if came_from.contains_key(&place) {
            continue;
        }
        came_from.insert(place, previous);
        if to.contains(place) {
            let mut places: Vec<Place> = std::iter::successors(Some(place), |place| came_from[place]).collect();
            places.reverse();
            return Some(Route { borders, places });
        }
        for next in (map.neighbours(place) - barred).iter() {
            let borders = borders + u8::from(next.territory() != place.territory());
            frontier.push(Reverse((borders, length + 1, next, Some(place))));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use dune_engine::Sector;

    use super::*;

    #[test]
    fn a_route_is_as_long_as_the_range_that_the_engine_asks_for() {
        for storm in [1, 10, 15].map(|number| Sector::try_from(number).unwrap().places()) {
            for (from, to) in Place::ALL.iter().step_by(9).flat_map(|from| Place::ALL.iter().map(move |to| (from, to)))
            {
                let found = route(Map::default(), Set::from_iter([from]), Set::from_iter([to]), storm);
                let range = (0..12).find(|&borders| from.reach(borders, storm).contains(to));
                assert_eq!(found.as_ref().map(|route| route.borders), range, "{from} to {to}");
                let places = found.map(|route| route.places).unwrap_or_default();
                assert!(places.array_windows().all(|[a, b]| a.neighbours().contains(*b) && !storm.contains(*b)));
            }
        }
    }
}
