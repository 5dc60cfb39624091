//! Points and outlines, on the round map and on the page.

use std::fmt::{self, Display};

use dune_engine::Sector;
use serde::{Deserialize, Serialize};

use crate::input::text::joined;

/// The whole way round the map.
const SECTORS: f64 = 18.0;
/// The longest straight stretch of a curved border, in sectors.
const SMOOTHNESS: f64 = 0.2;

/// How far around the map, in sectors, and how far out from the pole, in hundredths of the way to the rim.
#[derive(Clone, Copy, Deserialize)]
pub struct PolarPoint(pub f64, pub f64);

/// How far to the right of the pole, and how far below it. It is displayed as SVG writes it.
#[derive(Clone, Copy, Serialize)]
pub struct PagePoint(pub f64, pub f64);

/// A straight line between two points.
pub struct Segment(pub PagePoint, pub PagePoint);

/// The corners of a shape. Its edges curve with the map.
#[derive(Clone, Deserialize)]
pub struct Outline(Vec<PolarPoint>);

impl PolarPoint {
    /// Degrees counterclockwise from due east. The middle of sector 11 is at the top.
    pub fn bearing(self) -> f64 {
        (self.0 - 7.0) * 360.0 / SECTORS
    }

    pub fn on_page(self) -> PagePoint {
        let (sin, cos) = self.bearing().to_radians().sin_cos();
        PagePoint(rounded(self.1 * cos), rounded(-self.1 * sin))
    }

    /// The point that lies this part of the way to the other.
    fn towards(self, other: PolarPoint, part: f64) -> PolarPoint {
        PolarPoint(self.0 + (other.0 - self.0) * part, self.1 + (other.1 - self.1) * part)
    }
}

impl PagePoint {
    pub fn distance_squared(self, other: PagePoint) -> f64 {
        let (right, down) = (other.0 - self.0, other.1 - self.1);
        right * right + down * down
    }

    /// The distance to the nearest of the segments. Infinite if there are none.
    pub fn distance_to(self, segments: &[Segment]) -> f64 {
        let mut least = f64::INFINITY;
        for &Segment(from, to) in segments {
            let (right, down) = (to.0 - from.0, to.1 - from.1);
            let part = ((self.0 - from.0) * right + (self.1 - from.1) * down) / (right * right + down * down);
            let nearest = match part {
                1.0.. => to,
                0.0.. => PagePoint(from.0 + right * part, from.1 + down * part),
                _ => from,
            };
            least = least.min(self.distance_squared(nearest));
        }
        least.sqrt()
    }
}

impl Display for PagePoint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.0, self.1)
    }
}

impl Outline {
    /// The Polar Sink's last corner is its first again, a whole turn on, so no edge joins those two.
    fn edges(&self) -> impl Iterator<Item = (PolarPoint, PolarPoint)> {
        pairs_around(&self.0).filter(|(from, to)| (to.0 - from.0).abs() < SECTORS)
    }

    /// The corners on the page, with enough points between them to draw the curves.
    fn on_page(&self) -> Vec<PagePoint> {
        let points = self.edges().flat_map(|(from, to)| {
            let pieces = ((to.0 - from.0).abs() / SMOOTHNESS).ceil().max(1.0);
            (0..pieces as u16).map(move |piece| from.towards(to, f64::from(piece) / pieces).on_page())
        });
        points.collect()
    }

    /// The outline as the `d` of an SVG path.
    pub fn path(&self) -> String {
        format!("M{}Z", joined(self.on_page(), " "))
    }

    pub fn segments(&self) -> Vec<Segment> {
        pairs_around(&self.on_page()).map(|(from, to)| Segment(from, to)).collect()
    }

    /// The part of the shape that lies in a sector.
    pub fn within(&self, sector: Sector) -> Outline {
        // Cutting just inside the sector leaves out the edges that only run along its side.
        const INSET: f64 = 0.001;
        let start = f64::from(sector.number());
        let start = if self.0.iter().all(|corner| corner.0 >= start + 1.0) { start + SECTORS } else { start };
        let (first, last) = (start + INSET, start + 1.0 - INSET);
        self.cut(first, |around| around > first).cut(last, |around| around < last)
    }

    /// What is left of the shape after a cut from the pole to the rim (Sutherland and Hodgman's clipping).
    fn cut(&self, at: f64, is_kept: impl Fn(f64) -> bool) -> Outline {
        let corners = self.edges().flat_map(|(from, to)| {
            let crossing =
                (is_kept(from.0) != is_kept(to.0)).then(|| from.towards(to, (at - from.0) / (to.0 - from.0)));
            is_kept(from.0).then_some(from).into_iter().chain(crossing)
        });
        Outline(corners.collect())
    }

    /// Whether the point is inside: a line from it out to the rim then crosses an odd number of edges.
    pub fn contains(&self, PolarPoint(around, out): PolarPoint) -> bool {
        let is_crossed = |&(from, to): &(PolarPoint, PolarPoint)| {
            (from.0 <= around) != (to.0 <= around) && from.towards(to, (around - from.0) / (to.0 - from.0)).1 > out
        };
        self.edges().filter(is_crossed).count() % 2 == 1
    }

    /// About `count` points, spread evenly over the shape in rings around the pole.
    pub fn samples(&self, count: u16) -> Vec<PagePoint> {
        let twice_area: f64 = self.segments().iter().map(|Segment(from, to)| from.0 * to.1 - to.0 * from.1).sum();
        let spacing = (twice_area.abs() / 2.0 / f64::from(count)).sqrt();
        let (first, last) = extent(self.0.iter().map(|corner| corner.0));
        let (nearest, farthest) = extent(self.0.iter().map(|corner| corner.1));
        let nearest = if last - first < SECTORS { nearest } else { 0.0 };
        let points = evenly(nearest, farthest, (farthest - nearest) / spacing).flat_map(|out| {
            let length = out * ((last - first) * 360.0 / SECTORS).to_radians();
            evenly(first, last, length / spacing).map(move |around| PolarPoint(around, out))
        });
        points.filter(|&point| self.contains(point)).map(PolarPoint::on_page).collect()
    }
}

/// The least and the greatest of some numbers.
fn extent(numbers: impl Iterator<Item = f64>) -> (f64, f64) {
    numbers.fold((f64::MAX, f64::MIN), |(least, greatest), number| (least.min(number), greatest.max(number)))
}

/// To two decimals, which is as finely as the page is drawn.
pub fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

/// Each item with the next, and the last with the first.
fn pairs_around<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    items.iter().copied().zip(items.iter().copied().cycle().skip(1))
}

/// The middles of about `count` equal parts of a range. Their number is odd, so the middle of the range is among them.
fn evenly(from: f64, to: f64, count: f64) -> impl Iterator<Item = f64> {
    let count = count as u16 | 1;
    (0..count).map(move |part| from + (to - from) * (f64::from(part) + 0.5) / f64::from(count))
}
