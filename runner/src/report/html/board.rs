//! Draws the schematic of `board.yaml` as SVG: the empty map, on which the report's script sets the pieces.

use std::collections::BTreeMap;

use askama::Template;
use dune_engine::{Place, Terrain, Territory};
use serde::{Deserialize, Deserializer, de::Error};

use crate::input::text::joined;

/// The longest straight stretch of a curved border, in sectors.
const SMOOTHNESS: f32 = 0.125;

/// How far around the map, in sectors, and how far out from the pole, in hundredths of the way to the rim.
#[derive(Clone, Copy, Deserialize)]
struct PolarPoint(f32, f32);

#[derive(Deserialize)]
struct TerritoryDrawing {
    outline: Vec<PolarPoint>,
    label: Label,
    spots: Vec<PolarPoint>,
}

#[derive(Deserialize)]
struct Label {
    at: PolarPoint,
    text: String,
    run: Option<LabelDirection>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LabelDirection {
    Along,
    Outward,
}

/// The territories in the order in which they are painted.
#[derive(Template)]
#[template(path = "board.svg", escape = "html")]
pub struct BoardDrawing(Vec<(Territory, TerritoryDrawing)>);

impl PolarPoint {
    /// Degrees counterclockwise from due east. The middle of sector 11 is at the top.
    fn bearing(self) -> f32 {
        (self.0 - 7.0) * 20.0
    }

    fn on_page(self) -> [f32; 2] {
        let (sin, cos) = self.bearing().to_radians().sin_cos();
        [self.1 * cos, -self.1 * sin].map(|length| (length * 100.0).round() / 100.0)
    }

    fn written(self) -> String {
        joined(self.on_page(), " ")
    }
}

impl TerritoryDrawing {
    fn edges(&self) -> impl Iterator<Item = (PolarPoint, PolarPoint)> {
        self.outline.iter().copied().zip(self.outline.iter().copied().cycle().skip(1))
    }

    fn path(&self) -> String {
        let points = self.edges().flat_map(|(from, to)| {
            // An edge that goes the whole way round ends where it starts.
            let around = (to.0 - from.0) % 18.0;
            let pieces = (around.abs() / SMOOTHNESS).ceil().max(1.0);
            let parts = (0..pieces as u16).map(move |piece| f32::from(piece) / pieces);
            parts.map(move |part| PolarPoint(from.0 + around * part, from.1 + (to.1 - from.1) * part).written())
        });
        format!("M{}Z", joined(points, " "))
    }
}

impl Label {
    /// Each line of the label, with its vertical offset from the label's middle.
    fn lines(&self) -> impl Iterator<Item = (&str, f32)> {
        let middle = self.text.matches('/').count() as f32 / 2.0;
        self.text.split('/').zip(0u8..).map(move |(line, row)| (line, (f32::from(row) - middle) * 3.25))
    }

    /// The label's rotation in degrees clockwise, chosen so that the text is never upside down.
    fn tilt(&self) -> f32 {
        let tilt = match self.run {
            None => 0.0,
            Some(LabelDirection::Along) => 90.0 - self.at.bearing(),
            Some(LabelDirection::Outward) => -self.at.bearing(),
        };
        ((tilt + 90.0).rem_euclid(180.0) - 90.0).round()
    }
}

impl BoardDrawing {
    /// Reads the drawing from `board.yaml`.
    ///
    /// # Errors
    /// `board.yaml` is malformed, which the tests below rule out.
    pub fn new() -> serde_yaml::Result<BoardDrawing> {
        serde_yaml::from_str(include_str!("board.yaml"))
    }

    /// Where on the page the pieces of each place stand.
    pub fn spots(&self) -> BTreeMap<Place, [f32; 2]> {
        let spots = self.0.iter().flat_map(|(territory, shape)| shape.spots.iter().map(|spot| (*territory, *spot)));
        spots.filter_map(|(territory, spot)| Some((place(territory, spot)?, spot.on_page()))).collect()
    }
}

impl<'de> Deserialize<'de> for BoardDrawing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<BoardDrawing, D::Error> {
        let entries = serde_yaml::Mapping::deserialize(deserializer)?.into_iter();
        let shapes = entries.map(|(id, shape)| Ok((serde_yaml::from_value(id)?, serde_yaml::from_value(shape)?)));
        shapes.collect::<serde_yaml::Result<_>>().map(BoardDrawing).map_err(D::Error::custom)
    }
}

/// The territory's part of the sector in which the point lies.
fn place(territory: Territory, point: PolarPoint) -> Option<Place> {
    let sector = (point.0 as u8 + 17) % 18 + 1;
    territory.places().iter().find(|place| territory.terrain() == Terrain::Polar || place.sector().number() == sector)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covers(shape: &TerritoryDrawing, PolarPoint(around, out): PolarPoint) -> bool {
        let above = |(from, to): &(PolarPoint, PolarPoint)| {
            (from.0 <= around) != (to.0 <= around)
                && out < from.1 + (to.1 - from.1) * (around - from.0) / (to.0 - from.0)
        };
        shape.edges().filter(above).count() % 2 == 1
    }

    fn drawn_at(board: &BoardDrawing, point: PolarPoint) -> Place {
        let holds = |territory: Territory, shape| match territory.terrain() {
            Terrain::Polar => point.1 < 16.0,
            _ => covers(shape, point) || covers(shape, PolarPoint(point.0 + 18.0, point.1)),
        };
        let top = board.0.iter().rev().find(|(territory, shape)| holds(*territory, shape));
        top.and_then(|(territory, _)| place(*territory, point))
            .unwrap_or_else(|| panic!("no place of the map is drawn at [{}, {}]", point.0, point.1))
    }

    #[test]
    fn places_touch_in_the_drawing_exactly_when_they_do_on_the_map() {
        let board = BoardDrawing::new().unwrap();
        let column = |x: u16| (15..100u8).map(move |y| PolarPoint(1.021 + f32::from(x) / 20.0, f32::from(y) + 0.53));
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
    fn every_place_has_a_spot_inside_it_and_every_territory_its_name() {
        let board = BoardDrawing::new().unwrap();
        assert_eq!(board.spots().len(), Place::ALL.iter().count());
        for (territory, shape) in &board.0 {
            assert_eq!(shape.label.text.replace('/', " "), territory.name());
            for &point in shape.spots.iter().chain([&shape.label.at]) {
                assert_eq!(drawn_at(&board, point).territory(), *territory);
            }
        }
    }
}
