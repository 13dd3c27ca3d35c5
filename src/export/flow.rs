//! Text and figures that go down the page, and on to as many pages as they need.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::Page;
use crate::i18n::Localizer;
use crate::scene::{Ink, Lettering, Scene};

/// The page's margin, in points. A photocopier does not reach the edge of the paper.
pub const MARGIN: f32 = 42.0;
pub const BODY: Lettering = Lettering::new(Ink::Given, 10.0).aligned(Align::Min);
pub const REMARK: Lettering = Lettering::new(Ink::Muted, 9.0).aligned(Align::Min);

pub fn line_height(lettering: Lettering) -> f32 {
    1.32 * lettering.size
}

pub struct Flow {
    pages: Vec<Page>,
    /// The part of each page that is within the margins.
    pub body: Rect,
    /// Where the next thing goes on the last page.
    top: f32,
    pub localizer: Localizer,
}

impl Flow {
    pub fn new(size: Vec2, localizer: Localizer) -> Self {
        let body = Rect::from_min_size(Pos2::ZERO, size).shrink(MARGIN);
        Self { pages: vec![Page::new(size, localizer)], body, top: body.top(), localizer }
    }

    pub fn width(&self) -> f32 {
        self.body.width()
    }

    /// The height that is left on this page.
    pub fn remaining(&self) -> f32 {
        self.body.bottom() - self.top
    }

    pub fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a flow starts with a page")
    }

    pub fn ink(&mut self, draw: impl FnOnce(&mut Scene)) {
        self.page().ink(draw);
    }

    /// Turns the page, unless that height is left on it or it is still empty.
    pub fn make_room(&mut self, height: f32) {
        if height > self.remaining() + 0.01 && self.top > self.body.top() {
            let page = Page::new(self.page().size, self.localizer);
            self.pages.push(page);
            self.top = self.body.top();
        }
    }

    /// Takes a strip across the page.
    pub fn take(&mut self, height: f32) -> Rect {
        self.make_room(height);
        let strip =
            Rect::from_min_size(pos2(self.body.left(), self.top), vec2(self.width(), height));
        self.top += height;
        strip
    }

    pub fn skip(&mut self, height: f32) {
        self.top += height;
    }

    pub fn height_of(&self, text: &str, lettering: Lettering) -> f32 {
        lettering.wrap(text, self.width()).len() as f32 * line_height(lettering)
    }

    pub fn paragraph(&mut self, text: &str, lettering: Lettering) {
        for line in lettering.wrap(text, self.width()) {
            let strip = self.take(line_height(lettering));
            let at =
                if lettering.align == Align::Center { strip.center() } else { strip.left_center() };
            self.ink(|scene| scene.text(at, line.trim_end(), lettering));
        }
    }

    /// Writes lines down from a corner, in room that has been taken already.
    pub fn lines_at(&mut self, corner: Pos2, lines: &[impl AsRef<str>], lettering: Lettering) {
        self.ink(|scene| {
            for (index, line) in lines.iter().enumerate() {
                let down = (index as f32 + 0.5) * line_height(lettering);
                scene.text(corner + vec2(0.0, down), line.as_ref().trim_end(), lettering);
            }
        });
    }

    /// Writes a title. A long title is made smaller, and then put on several lines.
    pub fn title(&mut self, title: &str) {
        self.paragraph(title, title_lettering(title, self.width()));
    }

    pub fn into_pages(self) -> Vec<Page> {
        self.pages
    }
}

pub fn title_lettering(title: &str, width: f32) -> Lettering {
    const LARGEST: f32 = 19.0;
    const SMALLEST: f32 = 12.0;
    // The title stays a little under the width, or rounding might wrap its last word.
    let fitting = Lettering::new(Ink::Given, LARGEST).bold().fitting(title, width - 1.0);
    Lettering { size: fitting.size.max(SMALLEST), ..fitting }
}
