//! Joins glyphs into phrases: text that is drawn in one go, with no gap wide enough to be a gutter.
//!
//! Gaps are measured in ems, which are multiples of the font's size.

use hayro_interpret::kurbo::{Affine, Vec2};

use super::glyphs::Glyph;

/// A narrower gap is a space between words, or less.
pub(super) const LEAST_GUTTER: f64 = 0.4;
/// How far a glyph may stand above or below its neighbour on one line.
pub(super) const MOST_RISE: f64 = 0.4;
/// How far a glyph may be drawn back over the one before it.
pub(super) const MOST_OVERLAP: f64 = 1.0;
/// The widest spacing of a heading's letters.
const MOST_TRACKING: f64 = 1.5;
/// Text is set upright by turning it a whole number of these angles.
const TURN: f64 = std::f64::consts::TAU / TURNS as f64;
const TURNS: i32 = 24;

/// Its place is that on the page when it is turned so that the phrase is upright. A curved phrase is straightened.
pub(super) struct Phrase {
    pub text: String,
    /// Its number in the order of drawing.
    pub order: usize,
    /// Phrases with the same number here run in the same direction.
    pub turns: i32,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
    /// Whether a space is drawn between it and the next phrase.
    pub before_space: bool,
}

/// The size by which to measure a gap between two sizes of text: that of the capitals among small capitals, and that
/// of the body beside a heading.
pub(super) fn em_between(one: f64, other: f64) -> f64 {
    let (small, large) = (one.min(other), one.max(other));
    if large < 1.5 * small { large } else { small }
}

/// The gap from `glyph` to `next` in the page's units, if `next` goes on along the same line.
fn gap(glyph: &Glyph, next: &Glyph) -> Option<f64> {
    let step = next.origin - glyph.origin;
    let gap = step.dot(glyph.direction) - glyph.width;
    let on_line = step.cross(glyph.direction).abs() < MOST_RISE * em_between(glyph.size, next.size);
    (on_line && glyph.direction.dot(next.direction) > 0.8 && gap > -MOST_OVERLAP * glyph.size).then_some(gap)
}

fn is_space(glyph: &Glyph) -> bool {
    !glyph.text.is_empty() && glyph.text.trim().is_empty()
}

pub(super) fn of(glyphs: &[Glyph]) -> Vec<Phrase> {
    let inked: Vec<(usize, &Glyph)> = glyphs.iter().enumerate().filter(|(_, glyph)| !is_space(glyph)).collect();
    let gaps: Vec<Option<f64>> = inked.windows(2).map(|pair| gap(pair[0].1, pair[1].1)).collect();
    let gap_before = |index: usize| *gaps.get(index.checked_sub(1)?)?;
    let mut phrases: Vec<Phrase> = Vec::new();
    for (index, &(drawn, glyph)) in inked.iter().enumerate() {
        let before_space = glyphs.get(drawn + 1).is_some_and(is_space);
        if let (Some(gap), Some(phrase)) = (gap_before(index), phrases.last_mut()) {
            let em = em_between(inked[index - 1].1.size, glyph.size);
            // Where letters are spaced, the space between two words has that spacing on both its sides.
            let beside = gap_before(index - 1).into_iter().chain(gap_before(index + 1)).reduce(f64::min);
            let tracking = beside.filter(|&it| it < MOST_TRACKING * em).unwrap_or(0.0).max(0.0);
            if gap - 2.0 * tracking < LEAST_GUTTER * em {
                phrase.text += &glyph.text;
                phrase.right += gap + glyph.width;
                phrase.size = phrase.size.max(glyph.size);
                phrase.before_space = before_space;
                continue;
            }
        }
        let turns = turns(glyph.direction);
        let start = Affine::rotate(-TURN * f64::from(turns)) * glyph.origin;
        phrases.push(Phrase {
            text: glyph.text.clone(),
            order: phrases.len(),
            turns,
            left: start.x,
            right: start.x + glyph.width,
            baseline: start.y,
            size: glyph.size,
            before_space,
        });
    }
    phrases
}

fn turns(direction: Vec2) -> i32 {
    ((direction.angle() / TURN).round() as i32).rem_euclid(TURNS)
}
