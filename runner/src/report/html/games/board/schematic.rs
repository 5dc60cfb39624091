//! The empty map: `schematic.yaml`, drawn as SVG.

use std::collections::BTreeMap;

use askama::Template;
use dune_engine::{Place, Territory};
use serde::Deserialize;

use super::{
    geometry::{Outline, PolarPoint},
    label::Label,
};

#[derive(Deserialize, Template)]
#[template(path = "board.svg", escape = "html")]
pub struct Schematic(BTreeMap<Territory, TerritoryDrawing>);

#[derive(Deserialize)]
struct TerritoryDrawing {
    outline: Outline,
    label: Label,
}

impl Schematic {
    /// # Errors
    /// `schematic.yaml` is malformed, which the tests below rule out.
    pub fn new() -> serde_yaml::Result<Schematic> {
        serde_yaml::from_str(include_str!("schematic.yaml"))
    }

    /// The territories that are printed on the map.
    fn printed(&self) -> impl Iterator<Item = (&Territory, &TerritoryDrawing)> {
        self.0.iter().filter(|(territory, _)| **territory != Territory::HiddenMobileStronghold)
    }

    fn mobile_stronghold(&self) -> Option<(&Territory, &TerritoryDrawing)> {
        self.0.get_key_value(&Territory::HiddenMobileStronghold)
    }

    fn printed_places(&self) -> impl Iterator<Item = (Place, Outline, &Label)> {
        self.places().filter(|(place, ..)| Place::ALL.contains(*place))
    }

    /// Each place, with its outline and the label of its territory.
    pub fn places(&self) -> impl Iterator<Item = (Place, Outline, &Label)> {
        self.0.iter().flat_map(|(territory, TerritoryDrawing { outline, label })| {
            territory.places().iter().map(move |place| match place.sector().number() {
                0 => (place, outline.clone(), label),
                _ => (place, outline.within(place.sector()), label),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use dune_engine::Terrain;

    use super::*;

    /// The place that is drawn at a point, which must be exactly one.
    fn drawn_at(board: &Schematic, point: PolarPoint) -> Place {
        let sector = point.0 as u8;
        let here = |(territory, shape): (&Territory, &TerritoryDrawing)| {
            let is_polar = territory.terrain() == Terrain::Polar;
            let place = territory.places().iter().find(|place| is_polar || place.sector().number() == sector);
            place.filter(|_| {
                shape.outline.contains(point) || shape.outline.contains(PolarPoint(point.0 + 18.0, point.1))
            })
        };
        match board.printed().filter_map(here).collect::<Vec<_>>()[..] {
            [place] => place,
            ref places => panic!("{places:?} are drawn at [{}, {}]", point.0, point.1),
        }
    }

    #[test]
    fn places_touch_in_the_drawing_exactly_when_they_do_on_the_map() {
        let board = Schematic::new().unwrap();
        let column = |x: u16| (15..100u8).map(move |y| PolarPoint(1.021 + f64::from(x) / 20.0, f64::from(y) + 0.53));
        let grid: Vec<Vec<Place>> = (0..360).map(|x| column(x).map(|at| drawn_at(&board, at)).collect()).collect();
        let mut borders = BTreeMap::<(Place, Place), usize>::new();
        for (column, next) in grid.iter().zip(grid.iter().cycle().skip(1)) {
            for (&one, &other) in column.iter().zip(next).chain(column.iter().zip(&column[1..])) {
                *borders.entry((one.min(other), one.max(other))).or_default() += 1;
            }
        }
        let pairs = Place::ALL.iter().flat_map(|one| Place::ALL.iter().map(move |other| (one, other)));
        let wrong: Vec<_> = pairs
            .filter(|(one, other)| one < other)
            // Places that touch at only one sample meet at a corner, which is not a border.
            .filter(|pair| {
                borders.get(pair).is_some_and(|&samples| samples > 1) != pair.0.neighbours().contains(pair.1)
            })
            .collect();
        assert_eq!(wrong, []);
    }

    #[test]
    fn every_territory_has_its_name() {
        let board = Schematic::new().unwrap();
        for territory in Territory::ALL {
            let lines: Vec<_> = board.0[territory].label.lines().map(|line| line.text).collect();
            assert_eq!(lines.join(" "), territory.name());
        }
    }
}
