//! What a search that has found no way can truthfully say: which values it never saw hold together.

use std::collections::BTreeSet;

use super::playout::Playout;
use crate::scenario::view::ViewValue;

#[derive(Default)]
pub struct Shortfall {
    /// Which values held, in each playout that came to the position's point.
    held_together: BTreeSet<Vec<bool>>,
    /// The least miss, and the values there.
    nearest: Option<(u32, Vec<ViewValue>)>,
    /// How many games have been played.
    pub games: usize,
    /// Whether one script had to pass in both the Basic and the Advanced game.
    pub has_both_games: bool,
}

impl Shortfall {
    pub fn note(&mut self, playout: &Playout) {
        self.games += 1;
        if !playout.has_arrived {
            return;
        }
        self.held_together.insert(playout.readings.iter().map(|reading| reading.miss == 0).collect());
        if self.nearest.as_ref().is_none_or(|(least, _)| playout.miss() < *least) {
            self.nearest =
                Some((playout.miss(), playout.readings.iter().map(|reading| reading.actual.clone()).collect()));
        }
    }

    /// The most values that have held at once.
    pub fn most_met(&self) -> usize {
        self.held_together.iter().map(|held| held.iter().filter(|holds| **holds).count()).max().unwrap_or(0)
    }

    /// Each value as the nearest game had it. None if no game came to the position's point.
    pub fn nearest(&self) -> Option<&[ViewValue]> {
        self.nearest.as_ref().map(|(_, values)| &values[..])
    }

    /// Values that never all held at once, though they did with any one of them left out. Empty if all have held.
    pub fn never_together(&self) -> Vec<usize> {
        let have_held =
            |values: &[usize]| self.held_together.iter().any(|held| values.iter().all(|index| held[*index]));
        let mut values = Vec::from_iter(0..self.nearest().map_or(0, <[_]>::len));
        if let Some(alone) = values.iter().find(|index| !have_held(&[**index])) {
            return vec![*alone];
        }
        if have_held(&values) {
            return Vec::new();
        }
        for spared in values.clone() {
            let others = Vec::from_iter(values.iter().copied().filter(|index| *index != spared));
            if !have_held(&others) {
                values = others;
            }
        }
        values
    }
}
