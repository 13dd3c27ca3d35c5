//! Turns a line of text into glyphs at their places, for the formats that cannot do that themselves.

use std::ops::Range;

use emath::{Align, Pos2, Vec2, pos2, vec2};
use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};

use crate::scene::Lettering;
use crate::scene::fonts::Face;

/// A part of a line that is all in one face.
pub struct GlyphRun {
    pub face: Face,
    pub text: String,
    /// Where the run starts, on the baseline.
    pub start: Pos2,
    pub glyphs: Vec<Glyph>,
}

/// A glyph's lengths are for a text of size 1, with y upwards as fonts have it.
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Vec2,
    /// The bytes of the run's text that the glyph stands for, so that a PDF can be searched.
    pub source: Range<usize>,
}

/// A scene places a text by the middle of its capitals, and a page by its baseline.
pub fn baseline(middle: f32, size: f32) -> f32 {
    const HALF_CAPITAL_HEIGHT: f32 = 0.36;
    middle + HALF_CAPITAL_HEIGHT * size
}

/// The text as one line, without the control characters that no format can hold.
pub fn printable(text: &str) -> String {
    let is_allowed =
        |symbol: &char| !symbol.is_control() && !matches!(symbol, '\u{fffe}' | '\u{ffff}');
    text.replace(['\t', '\n'], " ").chars().filter(is_allowed).collect()
}

pub fn lay_out(text: &str, at: Pos2, lettering: Lettering) -> Vec<GlyphRun> {
    let symbols = Vec::from_iter(printable(text).chars());
    let mut runs = Vec::new();
    let mut pen = pos2(at.x, baseline(at.y, lettering.size));
    for part in
        symbols.chunk_by(|&left, &right| lettering.face_of(left) == lettering.face_of(right))
    {
        let face = lettering.face_of(part[0]);
        let text = String::from_iter(part);
        let glyphs = shape(face, &text);
        let width: f32 = glyphs.iter().map(|glyph| glyph.advance * lettering.size).sum();
        runs.push(GlyphRun { face, text, start: pen, glyphs });
        pen.x += width;
    }
    let share_before = match lettering.align {
        Align::Min => 0.0,
        Align::Center => 0.5,
        Align::Max => 1.0,
    };
    for run in &mut runs {
        run.start.x -= share_before * (pen.x - at.x);
    }
    runs
}

/// Applies the font's kerning, and puts accents on their letters.
fn shape(face: Face, text: &str) -> Vec<Glyph> {
    thread_local! {
        static FONTS: [Font; Face::ALL.len()] = Face::ALL.map(|face| Font::new(face.bytes(), 0).expect("the built-in fonts are well formed"));
    }
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    FONTS.with(|fonts| {
        let font = ShaperFont::new(&fonts[face as usize]);
        harfrust::shape(&font, &mut buffer, ShapeOptions::new())
            .expect("a new buffer of text can be shaped")
    });

    let mut starts = Vec::from_iter(buffer.glyph_infos().iter().map(|info| info.cluster as usize));
    starts.sort_unstable();
    let in_ems = |length: i32| length as f32 / face.units_per_em();
    let mut glyphs = Vec::new();
    for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let start = info.cluster as usize;
        let end = starts.iter().copied().find(|&other| other > start).unwrap_or(text.len());
        glyphs.push(Glyph {
            id: info.glyph_id,
            advance: in_ems(position.x_advance),
            offset: vec2(in_ems(position.x_offset), in_ems(position.y_offset)),
            source: start..end,
        });
    }
    glyphs
}
