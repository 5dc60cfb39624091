//! Where the pieces of a place stand. Every piece is drawn within a circle, so this packs equal circles into an outline.

use serde::Serialize;

use super::{
    geometry::{Outline, PagePoint},
    label::Label,
};

/// The most pieces for which every place has room. Six factions, with their elites, advisors, spice, a token and
/// a pointer, make 13.
const LARGEST_CROWD: usize = 14;
/// How many points of a place are tried as the middle of a piece. The time taken grows in step with it.
const SAMPLES: u16 = 250;
/// The room between a piece and a border or another piece.
const GAP: f64 = 0.15;

#[derive(Clone, Copy)]
enum Name {
    KeptClear,
    MayBeCovered,
}

/// The radii that are tried, best first. A piece would rather be somewhat smaller than cover a name.
const ATTEMPTS: [(Name, &[f64]); 4] = [
    (Name::KeptClear, &[5.0, 4.5, 4.1, 3.7, 3.4, 3.1, 2.9, 2.7]),
    (Name::MayBeCovered, &[3.1, 2.9, 2.7, 2.5]),
    (Name::KeptClear, &[2.3, 2.1]),
    (Name::MayBeCovered, &[2.3, 2.1, 1.9, 1.7, 1.5, 1.35, 1.2, 1.0]),
];

/// Spots for pieces of one size. Fewer pieces take the first of them.
#[derive(Serialize)]
pub struct Arrangement {
    radius: f64,
    spots: Vec<PagePoint>,
}

/// A point at which a piece might stand, with the radius of the largest that could.
#[derive(Clone, Copy)]
struct Candidate {
    at: PagePoint,
    room: f64,
    room_clear_of_name: f64,
}

/// The arrangements of a place, each with more spots than the one before. A crowd takes the first that holds it.
pub fn arrangements(outline: &Outline, label: &Label) -> Vec<Arrangement> {
    let orders = filling_orders(&candidates(outline, label));
    let mut found: Vec<Arrangement> = Vec::new();
    let mut most = 0;
    for (name, radius) in ATTEMPTS.iter().flat_map(|&(name, radii)| radii.iter().map(move |&radius| (name, radius))) {
        for order in &orders {
            if most == LARGEST_CROWD {
                return found;
            }
            let spots = fill(order, radius, name);
            if spots.len() > most {
                most = spots.len();
                found.push(Arrangement { radius, spots });
            }
        }
    }
    found
}

fn candidates(outline: &Outline, label: &Label) -> Vec<Candidate> {
    let (border, name) = (outline.segments(), label.midlines());
    let candidate = |at: PagePoint| {
        let room = at.distance_to(&border) - GAP;
        Candidate { at, room, room_clear_of_name: room.min(at.distance_to(&name) - label.size() / 2.0) }
    };
    outline.samples(SAMPLES).into_iter().map(candidate).filter(|it| it.room >= 1.0).collect()
}

/// The orders in which to try the candidates. Filling a place from its roomiest point looks best, and filling it from
/// one end or the other fits more.
fn filling_orders(candidates: &[Candidate]) -> Vec<Vec<Candidate>> {
    let mut start = candidates.iter().max_by(|a, b| a.room_clear_of_name.total_cmp(&b.room_clear_of_name)).copied();
    let next_order = || {
        let from = start?.at;
        let mut order = candidates.to_vec();
        // The bits of positive floats sort as the numbers do.
        order.sort_by_cached_key(|it| it.at.distance_squared(from).to_bits());
        start = order.last().copied();
        Some(order)
    };
    std::iter::from_fn(next_order).take(3).collect()
}

/// Takes each candidate in turn that has room for a piece beside those already taken.
fn fill(order: &[Candidate], radius: f64, name: Name) -> Vec<PagePoint> {
    let apart_squared = (2.0 * radius + GAP).powi(2);
    let mut spots: Vec<PagePoint> = Vec::new();
    for candidate in order {
        let room = match name {
            Name::KeptClear => candidate.room_clear_of_name,
            Name::MayBeCovered => candidate.room,
        };
        if room >= radius && spots.iter().rev().all(|spot| spot.distance_squared(candidate.at) >= apart_squared) {
            spots.push(candidate.at);
            if spots.len() == LARGEST_CROWD {
                break;
            }
        }
    }
    spots
}
