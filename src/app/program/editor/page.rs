//! The code as it is laid out, and what is painted under it.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{CCursor, LayoutJob};
use egui::{Align2, FontId, Galley, Painter, Pos2, Rect, Shape, StrokeKind, Ui, vec2};

use super::brackets;
use crate::app::views::watch::{LINE_HEIGHT, LineMark, coloured};
use crate::program::language::AnyLanguage;
use crate::scene::Ink;
use crate::watch::{Token, TokenKind};
use crate::widgets::UiExt;
use crate::widgets::tokens::{space, text};

/// What the layout depends on, besides the code.
#[derive(Clone, PartialEq)]
pub struct Lettering {
    pub size: f32,
    pub is_dark: bool,
    /// The name to pick out.
    pub function: String,
}

/// Colouring a long program takes too long to be done at every frame.
#[derive(Default)]
pub struct Colouring {
    last: Option<(Lettering, LayoutJob)>,
    pub brackets: Vec<[usize; 2]>,
}

impl Colouring {
    pub fn lay_out(
        &mut self,
        ui: &Ui,
        code: &str,
        language: AnyLanguage,
        lettering: &Lettering,
    ) -> Arc<Galley> {
        self.last.take_if(|(last, job)| last != lettering || job.text != code);
        let (_, job) = self.last.get_or_insert_with(|| {
            let mut tokens = language.tokens(code, &lettering.function);
            self.brackets = brackets::pairs(&tokens);
            // An empty text still needs a font, for the height of its caret.
            tokens.push(Token { text: "", kind: TokenKind::Plain });
            let mut job = coloured(ui, tokens, lettering.size);
            for section in &mut job.sections {
                section.format.line_height = Some((lettering.size * LINE_HEIGHT).round());
            }
            (lettering.clone(), job)
        });
        ui.painter().layout_job(job.clone())
    }
}

/// The laid-out code, at its place on the screen. Its lines are never wrapped.
pub struct Page<'a> {
    pub ui: &'a Ui,
    pub galley: &'a Galley,
    pub corner: Pos2,
}

impl Page<'_> {
    /// The whole width of a line, counted from 1.
    pub fn line(&self, number: u32) -> Option<Rect> {
        let row = self.galley.rows.get((number as usize).checked_sub(1)?)?;
        let heights = row.rect().translate(self.corner.to_vec2()).y_range();
        Some(Rect::from_x_y_ranges(self.ui.clip_rect().x_range(), heights))
    }

    /// The room of these characters, which are on one line.
    pub fn span(&self, characters: Range<usize>) -> Rect {
        let [start, end] = [characters.start, characters.end]
            .map(|place| self.galley.pos_from_cursor(CCursor::new(place)));
        start.union(end).translate(self.corner.to_vec2())
    }

    pub fn mark(&self, mark: LineMark) -> Option<Shape> {
        Some(Shape::rect_filled(self.line(mark.line)?, 0, self.ui.ink(mark.ink())))
    }

    pub fn found(&self, characters: Range<usize>, is_current: bool) -> Shape {
        let ink = if is_current { Ink::Yellow } else { Ink::Trying };
        Shape::rect_filled(self.span(characters), 2, self.ui.ink(ink))
    }

    pub fn bracket(&self, place: usize) -> Shape {
        let stroke = (1.5, self.ui.ink(Ink::Path));
        Shape::rect_stroke(self.span(place..place + 1), 2, stroke, StrokeKind::Middle)
    }

    pub fn number_lines(&self, margin: &Painter, size: f32, mark: Option<LineMark>) {
        let font = FontId::monospace((0.85 * size).round().max(text::LEAST));
        for number in 1..=self.galley.rows.len() as u32 {
            let Some(line) = self
                .line(number)
                .filter(|line| self.ui.clip_rect().expand(2.0).contains_rect(*line))
            else {
                continue;
            };
            let rect = Rect::from_x_y_ranges(margin.clip_rect().x_range(), line.y_range());
            if let Some(mark) = mark.filter(|mark| mark.line == number) {
                margin.rect_filled(rect, 0, self.ui.ink(mark.ink()));
                // The bar tells the line on a projector that washes its colour out.
                margin.rect_filled(rect.with_max_x(rect.left() + 3.0), 0, self.ui.ink(Ink::Given));
            }
            let place = rect.right_center() - vec2(space::TIGHT, 0.0);
            margin.text(place, Align2::RIGHT_CENTER, number, font.clone(), self.ui.ink(Ink::Muted));
        }
    }
}
