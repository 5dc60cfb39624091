//! Joins phrases into lines that end at the gutters, and finds the next line of each in its own column.
//!
//! A PDF does not say where its columns are, and may draw them in any order. A gap is judged by its width, by what is
//! drawn in it, and by the rows above and below: they leave a gutter open, and run across a space between words.

use std::ops::Range;

use super::phrases::{LEAST_GUTTER, MOST_OVERLAP, MOST_RISE, Phrase, em_between};

/// How far, in ems, a line may be from the next one of its column.
const MOST_LEADING: f64 = 4.0;
/// How many rows above or below a row are looked at. The lines of other columns make rows too.
const NEAR_ROWS: usize = 12;
/// A space between words is seldom wider than this many ems.
const LOOSE: f64 = 1.0;
/// Only a few words that are stretched across a column are this many ems apart.
const WIDE: f64 = 3.0;

pub(super) struct Line {
    pub text: String,
    /// The index of the next line in its column, which is greater than its own.
    pub below: Option<usize>,
    span: Range<f64>,
    size: f64,
}

/// What a gap between two phrases of a row is. The later kinds part them more surely.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Gap {
    Space,
    Doubtful,
    Gutter,
}

/// The phrases on one baseline from left to right, across all columns.
struct Row {
    turns: i32,
    baseline: f64,
    /// The smallest size in it.
    size: f64,
    phrases: Vec<Phrase>,
}

/// A page's rows from the top down, one direction of text after another.
pub(super) struct Rows(Vec<Row>);

/// What the rows around a gap show of it.
#[derive(Default)]
struct Surroundings {
    /// How many of them start a phrase at one edge on the gap's right, as the lines of a column do.
    aligned: usize,
    /// Whether a close one runs across it.
    crossed: bool,
}

impl Rows {
    pub(super) fn of(mut phrases: Vec<Phrase>) -> Rows {
        phrases.sort_by(|a, b| a.turns.cmp(&b.turns).then(b.baseline.total_cmp(&a.baseline)));
        let mut rows: Vec<Row> = Vec::new();
        for phrase in phrases {
            let Phrase { turns, baseline, size, .. } = phrase;
            match rows.last_mut() {
                Some(row) if row.turns == turns && row.baseline - baseline < MOST_RISE * row.size.min(size) => {
                    row.size = row.size.min(size);
                    row.phrases.push(phrase);
                }
                _ => rows.push(Row { turns, baseline, size, phrases: vec![phrase] }),
            }
        }
        for row in &mut rows {
            row.phrases.sort_by(|a, b| a.left.total_cmp(&b.left));
        }
        Rows(rows)
    }

    /// The lines that result if each row is cut at every gap of the kind `cut`, and at every surer one.
    pub(super) fn lines(&self, cut: Gap) -> Vec<Line> {
        let mut lines = Vec::new();
        // For each row, the indices of its lines.
        let mut of_row = Vec::new();
        for (index, row) in self.0.iter().enumerate() {
            let first = lines.len();
            lines.extend(row.phrases.chunk_by(|left, right| self.gap(index, left, right) < cut).map(Line::of));
            of_row.push(first..lines.len());
        }
        for (index, row) in self.0.iter().enumerate() {
            for upper in of_row[index].clone() {
                let Line { span, size, .. } = &lines[upper];
                lines[upper].below = self.rows_below(index).find_map(|lower| {
                    let candidates = &lines[of_row[lower].clone()];
                    let place = candidates.partition_point(|line| line.span.end <= span.start);
                    let line = candidates.get(place).filter(|line| line.span.start < span.end)?;
                    let near = row.baseline - self.0[lower].baseline < MOST_LEADING * size.max(line.size);
                    near.then_some(of_row[lower].start + place)
                });
            }
        }
        lines
    }

    fn rows_above(&self, row: usize) -> impl Iterator<Item = usize> {
        (0..row).rev().take(NEAR_ROWS).take_while(move |&other| self.0[other].turns == self.0[row].turns)
    }

    fn rows_below(&self, row: usize) -> impl Iterator<Item = usize> {
        (row + 1..self.0.len()).take(NEAR_ROWS).take_while(move |&other| self.0[other].turns == self.0[row].turns)
    }

    fn gap(&self, row: usize, left: &Phrase, right: &Phrase) -> Gap {
        let em = em_between(left.size, right.size);
        let width = (right.left - left.right) / em;
        if (-MOST_OVERLAP..LEAST_GUTTER).contains(&width) {
            return Gap::Space;
        }
        // One is drawn over the other, or something else was drawn between them, such as the rest of a column.
        if width < 0.0 || right.order != left.order + 1 {
            return Gap::Gutter;
        }
        let above = self.follow(left.right..right.left, em, row, self.rows_above(row));
        let below = self.follow(left.right..right.left, em, row, self.rows_below(row));
        let (aligned, open) = (above.aligned + below.aligned, !above.crossed && !below.crossed);
        let in_paragraph = above.crossed && below.crossed;
        // The spaces of justified text may line up by chance, so a space that is drawn asks for more evidence.
        let enough = if left.before_space { 3 } else { 2 };
        let like_a_gutter = aligned >= enough || open && (aligned > 0 || width >= LOOSE);
        match left.before_space {
            true if like_a_gutter && width >= WIDE => Gap::Gutter,
            // A column's line may end with a space.
            true if like_a_gutter || width >= WIDE && !in_paragraph => Gap::Doubtful,
            false if like_a_gutter || width >= WIDE => Gap::Gutter,
            false if open || width >= LOOSE && !in_paragraph => Gap::Doubtful,
            _ => Gap::Space,
        }
    }

    /// Follows the blank `strip` from `row` through the `others`, until one of them closes it.
    fn follow(&self, mut strip: Range<f64>, em: f64, row: usize, others: impl Iterator<Item = usize>) -> Surroundings {
        let mut found = Surroundings::default();
        for other in others.map(|index| &self.0[index]) {
            let em_there = em.min(other.size);
            let (blank, next_start) = other.widest_blank(&strip);
            if blank.end - blank.start < LEAST_GUTTER * em_there {
                found.crossed = (self.0[row].baseline - other.baseline).abs() < MOST_LEADING * em;
                break;
            }
            found.aligned += usize::from((next_start - strip.end).abs() < 0.1 * em_there);
            strip = blank;
        }
        found
    }
}

impl Row {
    /// The widest part of `strip` that this row leaves blank, and where the phrase after that part starts.
    fn widest_blank(&self, strip: &Range<f64>) -> (Range<f64>, f64) {
        let first = self.phrases.partition_point(|phrase| phrase.left <= strip.start);
        let last = self.phrases.partition_point(|phrase| phrase.left < strip.end).max(first);
        let blank_before = |index: usize| {
            let start = index.checked_sub(1).map_or(strip.start, |before| self.phrases[before].right.max(strip.start));
            let next_start = self.phrases.get(index).map_or(f64::INFINITY, |phrase| phrase.left);
            (start..next_start.min(strip.end), next_start)
        };
        let width = |(blank, _): &(Range<f64>, f64)| blank.end - blank.start;
        (first..last).map(blank_before).fold(blank_before(last), |a, b| if width(&b) > width(&a) { b } else { a })
    }
}

impl Line {
    fn of(phrases: &[Phrase]) -> Line {
        let greatest = |of: fn(&Phrase) -> f64| phrases.iter().map(of).fold(f64::NEG_INFINITY, f64::max);
        Line {
            text: phrases.iter().map(|phrase| phrase.text.as_str()).collect(),
            below: None,
            span: phrases.first().map_or(0.0, |phrase| phrase.left)..greatest(|phrase| phrase.right),
            size: greatest(|phrase| phrase.size),
        }
    }
}
