//! The glyphs that a page draws, and where. `hayro_interpret` runs the page's operators and reads its fonts.

use std::{collections::HashMap, panic::resume_unwind};

use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, RectExt, RenderContent, SoftMask,
    font::{self, GlyphRun},
    hayro_cmap::BfString,
    hayro_syntax::{
        object::{self, Dict},
        page::Page,
    },
    interpret_page,
    kurbo::{Affine, BezPath, Point, Rect, Vec2},
};

use crate::input::panics::catch_panic;

/// Glyphs that one page may draw. A page of a rulebook has a few thousand.
const MOST_GLYPHS: usize = 200_000;
/// The interpreter follows forms within forms 50 deep. Only a form that draws itself gets as deep as this.
const DEEP: usize = 48;
/// Forms that one page may draw at that depth.
const MOST_DEEP_FORMS: usize = 200;
/// The height of a font, in the units of its glyphs' widths.
const EM: f64 = 1000.0;
/// The text of a glyph whose font does not say which character it is.
pub(super) const UNKNOWN: &str = "\u{fffd}";

/// Lengths are in the page's units, with y upwards.
pub(super) struct Glyph {
    /// Several letters for a ligature.
    pub text: String,
    /// Where it starts, on its baseline.
    pub origin: Point,
    /// The unit vector along its baseline.
    pub direction: Vec2,
    pub width: f64,
    /// The size of its font.
    pub size: f64,
}

/// The page draws too many glyphs, or has a form that draws itself more than once.
pub(super) struct Endless;

/// The glyphs of `page` in the order of drawing, without copies. There are none if the interpreter fails.
pub(super) fn of<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Result<Vec<Glyph>, Endless> {
    // A reader's own notes on a page are no part of the book.
    let settings = InterpreterSettings { render_content: RenderContent::PAGE, ..InterpreterSettings::default() };
    let mut recorder = Recorder { visible: page.intersected_crop_box().to_kurbo(), ..Recorder::default() };
    let finished = catch_panic(|| {
        let mut context = Context::new(Affine::IDENTITY, recorder.visible, cache, page.xref(), settings);
        interpret_page(page, &mut context, &mut recorder);
    });
    match finished {
        Ok(()) => Ok(without_copies(recorder.glyphs)),
        Err(_) if recorder.is_over_limit() => Err(Endless),
        Err(_) => Ok(Vec::new()),
    }
}

/// Text is drawn again, in place or nearly, to give it an outline, a shadow or more weight.
fn without_copies(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let mut kept: Vec<Glyph> = Vec::new();
    // The glyphs kept so far, by text, size and square of the page.
    let mut squares = HashMap::<_, Vec<usize>>::new();
    for glyph in glyphs {
        let reach = 0.3 * glyph.size;
        let square = |dx: f64, dy: f64| {
            let place = [glyph.size, (glyph.origin.x / reach).floor() + dx, (glyph.origin.y / reach).floor() + dy];
            (glyph.text.chars().next(), place.map(|it| it.round() as i64))
        };
        let is_original = |&index: &usize| {
            let shift = glyph.origin - kept[index].origin;
            // The two letters of a tightly set `ll` also overlap a little.
            let overlap = if index + 1 == kept.len() { 0.5 } else { 1.0 };
            shift.length() < reach && shift.dot(glyph.direction).abs() < overlap * glyph.width
        };
        let around = [-1.0, 0.0, 1.0].into_iter().flat_map(|dx| [-1.0, 0.0, 1.0].map(|dy| square(dx, dy)));
        // Only glyphs without width can crowd a square.
        let mut near = around.filter_map(|it| squares.get(&it)).flat_map(|it| it.iter().take(8));
        if !near.any(is_original) {
            squares.entry(square(0.0, 0.0)).or_default().push(kept.len());
            kept.push(glyph);
        }
    }
    kept
}

#[derive(Default)]
struct Recorder {
    /// A page that is cut from a spread still draws its neighbour, outside this box.
    visible: Rect,
    glyphs: Vec<Glyph>,
    /// How many glyphs were drawn, whether visible or not.
    drawn: usize,
    /// How many clips are in force.
    clips: usize,
    deep_forms: usize,
    /// How many marked spans are open.
    spans: usize,
    /// The depth of an open span that states its own text, and that text until a glyph takes it.
    stated: Option<(usize, String)>,
}

impl Recorder {
    fn is_over_limit(&self) -> bool {
        self.drawn > MOST_GLYPHS || self.deep_forms > MOST_DEEP_FORMS
    }

    fn stop_if_over_limit(&self) {
        if self.is_over_limit() {
            // A device has no other way to stop the interpreter.
            resume_unwind(Box::new(Endless));
        }
    }

    fn text_of(&mut self, glyph: &font::Glyph<'_>) -> String {
        match (&mut self.stated, glyph.as_unicode()) {
            (Some((_, text)), _) => std::mem::take(text),
            (None, Some(BfString::Char(letter))) => letter.into(),
            (None, Some(BfString::String(letters))) => letters,
            (None, None) => UNKNOWN.into(),
        }
    }
}

fn advance(glyph: &font::Glyph<'_>) -> f64 {
    let width = match glyph {
        font::Glyph::Outline(glyph) => glyph.advance_width(),
        font::Glyph::Type3(glyph) => glyph.advance_width(),
    };
    width.unwrap_or(0.0).into()
}

/// The height of a run's font in the units of its widths. A Type 3 font may have any scale, which only its widths show.
fn em(run: &GlyphRun<'_, '_>) -> f64 {
    let drawn = run.glyphs().iter().filter(|glyph| matches!(***glyph, font::Glyph::Type3(_)));
    let mean = drawn.map(|glyph| advance(glyph)).sum::<f64>() / run.glyphs().len() as f64;
    if mean > 0.0 && !(0.1 * EM..2.0 * EM).contains(&mean) { 2.0 * mean } else { EM }
}

/// A PDF's string of text is UTF-16 after that encoding's mark. Its other encodings agree on the letters of English.
fn decoded(text: &[u8]) -> String {
    match text.strip_prefix(b"\xfe\xff") {
        Some(wide) => {
            String::from_utf16_lossy(&wide.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect::<Vec<_>>())
        }
        None => String::from_utf8_lossy(text).into_owned(),
    }
}

impl Device<'_> for Recorder {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        self.drawn += run.glyphs().len();
        self.stop_if_over_limit();
        let em = em(run);
        for glyph in run.glyphs() {
            let transform = props.transform * glyph.transform();
            let origin = transform * Point::ZERO;
            let along = transform * Point::new(1.0, 0.0) - origin;
            let size = em * transform.determinant().abs() / along.length();
            if size.is_normal() && self.visible.contains(origin) {
                let (text, width) = (self.text_of(glyph), advance(glyph) * along.length());
                self.glyphs.push(Glyph { text, origin, direction: along.normalize(), width, size });
            }
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        self.spans += 1;
        if let Some(text) = properties.and_then(|it| it.get::<object::String<'_>>(object::dict::keys::ACTUAL_TEXT)) {
            self.stated.get_or_insert((self.spans, decoded(text.as_bytes())));
        }
    }

    fn end_marked_content(&mut self) {
        self.stated.take_if(|(depth, _)| *depth == self.spans);
        self.spans = self.spans.saturating_sub(1);
    }

    /// Each form begins with a clip to its own box.
    fn push_clip_path(&mut self, _: &ClipPath) {
        self.clips += 1;
        self.deep_forms += usize::from(self.clips >= DEEP);
        self.stop_if_over_limit();
    }

    fn push_clip_rect(&mut self, _: &Rect) {
        self.clips += 1;
    }

    fn pop_clip(&mut self) {
        self.clips = self.clips.saturating_sub(1);
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'_>, _: &DrawMode) {}
    fn draw_image(&mut self, _: Image<'_, '_>, _: ImageDrawProps<'_>) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
