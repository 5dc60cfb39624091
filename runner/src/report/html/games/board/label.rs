//! A territory's name on the map. Each line is given its length here and the browser fits the letters to it, so a name
//! takes the same room in every font.

use serde::Deserialize;

use super::geometry::{PagePoint, PolarPoint, Segment, rounded};

#[derive(Deserialize)]
pub struct Label {
    pub at: PolarPoint,
    text: String,
    run: Option<Direction>,
    #[serde(default)]
    small: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Direction {
    Along,
    Outward,
}

pub struct Line<'a> {
    pub text: &'a str,
    /// How far its middle is below the label's.
    pub down: f64,
    pub length: f64,
}

impl Label {
    /// The font's size, which is also the height of a line.
    pub fn size(&self) -> f64 {
        if self.small { 3.7 } else { 4.3 }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let middle = self.text.matches('/').count() as f64 / 2.0;
        self.text.split('/').zip(0u8..).map(move |(text, row)| Line {
            text,
            down: rounded((f64::from(row) - middle) * self.size()),
            length: rounded(text.chars().map(letter_width).sum::<f64>() * self.size()),
        })
    }

    /// The label's rotation in degrees clockwise, chosen so that the text is never upside down.
    pub fn tilt(&self) -> f64 {
        let tilt = match self.run {
            None => 0.0,
            Some(Direction::Along) => 90.0 - self.at.bearing(),
            Some(Direction::Outward) => -self.at.bearing(),
        };
        ((tilt + 90.0).rem_euclid(180.0) - 90.0).round()
    }

    /// A segment through the middle of each line. The letters lie within half of [`Label::size`] of these.
    pub fn midlines(&self) -> Vec<Segment> {
        let (PagePoint(x, y), (sin, cos)) = (self.at.on_page(), self.tilt().to_radians().sin_cos());
        let point = |right: f64, down: f64| PagePoint(x + right * cos - down * sin, y + right * sin + down * cos);
        let midline = |Line { down, length, .. }| {
            let reach = length / 2.0 - self.size() / 8.0;
            Segment(point(-reach, down), point(reach, down))
        };
        self.lines().map(midline).collect()
    }
}

/// Roughly a letter's width in a font without serifs, as a part of the font's size.
fn letter_width(letter: char) -> f64 {
    match letter {
        'i' | 'l' | 'I' | '\'' | ' ' => 0.25,
        'f' | 'r' | 't' => 0.33,
        'm' | 'w' | 'M' | 'W' => 0.82,
        'A'..='Z' => 0.63,
        _ => 0.53,
    }
}
