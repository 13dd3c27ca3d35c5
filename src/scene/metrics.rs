//! The width of a text, from the built-in fonts.
//!
//! It is the sum of the characters' own widths. That leaves out kerning, which makes a line a
//! little narrower at most, and is quick enough for every label of every frame.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use super::Lettering;
use super::fonts::Face;

struct Measures {
    glyphs: Charmap<'static>,
    /// The widths of the glyphs, in font units.
    widths: GlyphMetrics<'static>,
    units_per_em: f32,
}

impl Face {
    pub fn font(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("the built-in fonts are well formed")
    }

    pub fn units_per_em(self) -> f32 {
        self.measures().units_per_em
    }

    fn measures(self) -> &'static Measures {
        static ALL: LazyLock<[Measures; Face::ALL.len()]> = LazyLock::new(|| {
            Face::ALL.map(|face| {
                let font = face.font();
                let metrics = font.metrics(Size::unscaled(), LocationRef::default());
                Measures {
                    glyphs: font.charmap(),
                    widths: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
                    units_per_em: metrics.units_per_em.into(),
                }
            })
        });
        &ALL[self as usize]
    }

    fn has(self, symbol: char) -> bool {
        self.measures().glyphs.map(symbol).is_some()
    }

    /// The width of a character at size 1. One that the face lacks is drawn as an empty box.
    fn width_of(self, symbol: char) -> f32 {
        let Measures { glyphs, widths, units_per_em } = self.measures();
        let glyph = glyphs.map(symbol).unwrap_or_default();
        widths.advance_width(glyph).unwrap_or_default() / units_per_em
    }
}

impl Lettering {
    /// The face in which a character is drawn.
    pub fn face_of(self, symbol: char) -> Face {
        let faces = [self.face, Face::Symbols, Face::Medium, Face::Code];
        faces.into_iter().find(|face| face.has(symbol)).unwrap_or(self.face)
    }

    /// The width of a text, in the units of the lettering's size.
    pub fn width(self, text: &str) -> f32 {
        let width: f32 = text.chars().map(|symbol| self.face_of(symbol).width_of(symbol)).sum();
        width * self.size
    }

    /// This lettering, made smaller if need be so that the text is no wider than `room`.
    #[must_use]
    pub fn fitting(self, text: &str, room: f32) -> Self {
        let width = self.width(text);
        if width <= room { self } else { Self { size: self.size * room / width, ..self } }
    }

    /// Breaks a text into lines no wider than `room`: at its spaces, or within a word that would
    /// not fit on a line of its own.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split_inclusive(' ') {
                let word_width = self.width(word.trim_end_matches(' '));
                if !line.is_empty() && self.width(&line) + word_width > room {
                    lines.push(std::mem::take(&mut line));
                }
                for symbol in word.chars() {
                    line.push(symbol);
                    if word_width > room && symbol != ' ' && self.width(&line) > room {
                        line.pop();
                        lines.push(std::mem::replace(&mut line, symbol.into()));
                    }
                }
            }
            lines.push(line);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Ink;

    const PLAIN: Lettering = Lettering::new(Ink::Given, 10.0);

    #[test]
    fn a_width_follows_the_letters_and_the_weight() {
        assert!(PLAIN.width("WWWW") > 3.0 * PLAIN.width("iiii"));
        assert!(PLAIN.bold().width("Ariane") > PLAIN.width("Ariane"));
        assert_eq!(PLAIN.face_of('♞'), Face::Symbols);
        assert_eq!(PLAIN.face_of('ℕ'), Face::Symbols);
        assert_eq!(PLAIN.face_of('∈'), Face::Code);
    }

    #[test]
    fn wrapping_loses_nothing_and_leaves_no_line_too_wide() {
        let text = "WWW MMM des mots très courts ANTICONSTITUTIONNELLEMENT, il y a";
        let lines = PLAIN.wrap(text, 60.0);
        assert_eq!(lines.concat(), text);
        assert!(lines.iter().all(|line| PLAIN.width(line.trim_end()) <= 60.0), "{lines:?}");
        assert_eq!(lines[0], "WWW MMM ");
    }
}
