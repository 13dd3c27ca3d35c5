//! A page: scenes placed on a sheet that is measured in points.

use emath::{Align, Pos2, Rect, TSTransform, Vec2, pos2, vec2};

use crate::i18n::Localizer;
use crate::scene::board::RULER;
use crate::scene::{Ink, Lettering, Pen, SMALLEST_LEGIBLE, Scene, Shape, Switches};

/// As a multiple of the size of the letters.
const LINE_HEIGHT: f32 = 1.3;

pub struct Page {
    pub size: Vec2,
    /// In points.
    pub shapes: Vec<Shape>,
    localizer: Localizer,
}

impl Page {
    pub const A4: Vec2 = vec2(595.28, 841.89);

    pub fn new(size: Vec2, localizer: Localizer) -> Self {
        Self { size, shapes: Vec::new(), localizer }
    }

    /// A page cut to one picture, under its title if it has one.
    pub fn of_picture(
        title: &str,
        extent: Rect,
        localizer: Localizer,
        switches: &Switches,
        draw: impl FnOnce(&mut Scene),
    ) -> Self {
        /// In points: a picture's usual side, the least for one of its squares, and the most.
        const USUAL_SIDE: f32 = 560.0;
        const SMALLEST_UNIT: f32 = 28.0;
        const LONGEST_SIDE: f32 = 4000.0;
        const NARROWEST: f32 = 320.0;
        const TITLE_HEIGHT: f32 = 40.0;
        let side = extent.size().max_elem();
        let scale = (USUAL_SIDE / side).max(SMALLEST_UNIT).min(LONGEST_SIDE / side);
        let top = if title.is_empty() { 0.0 } else { TITLE_HEIGHT };
        let size = (extent.size() * scale + Vec2::splat(2.0 * RULER)).max(vec2(NARROWEST, 0.0));
        let mut page = Self::new(size + vec2(0.0, top), localizer);
        page.title(title, 0.75 * TITLE_HEIGHT);
        page.picture(Rect::from_min_size(pos2(0.0, top), size), extent, switches, draw);
        page
    }

    /// Fits a picture in some room, with a margin for its rulers.
    pub fn picture(
        &mut self,
        room: Rect,
        extent: Rect,
        switches: &Switches,
        draw: impl FnOnce(&mut Scene),
    ) {
        // Print is finer than a screen, so a small picture is drawn as if larger, then reduced.
        let fineness = if room.width() < 300.0 { 1.6 } else { 1.0 };
        let scale =
            ((room.size() - Vec2::splat(2.0 * RULER / fineness)) / extent.size()).min_elem();
        let to_page =
            TSTransform::new(room.center().to_vec2() - extent.center().to_vec2() * scale, scale);
        let mut scene =
            Scene::new(to_page.inverse() * room, scale * fineness, self.localizer, switches);
        draw(&mut scene);
        self.shapes.extend(scene.shapes.into_iter().map(|shape| shape.transformed(to_page)));
    }

    /// Draws in the page's own points.
    pub fn ink(&mut self, draw: impl FnOnce(&mut Scene)) {
        let switches = Switches::default();
        let mut scene = Scene::new(
            Rect::from_min_size(pos2(0.0, 0.0), self.size),
            1.0,
            self.localizer,
            &switches,
        );
        draw(&mut scene);
        self.shapes.extend(scene.shapes);
    }

    /// Centred on `y`. A long title is made smaller, and then put on several lines.
    pub fn title(&mut self, title: &str, y: f32) {
        const MARGIN: f32 = 30.0;
        const LARGEST: f32 = 19.0;
        const SMALLEST_ON_ONE_LINE: f32 = 10.0;
        const MOST_HEIGHT: f32 = 36.0;
        let room = self.size.x - 2.0 * MARGIN;
        let mut lettering = Lettering::new(Ink::Given, LARGEST).bold().fitting(title, room);
        let mut lines = vec![title.to_owned()];
        if lettering.size < SMALLEST_ON_ONE_LINE {
            lettering.size = SMALLEST_ON_ONE_LINE;
            lines = lettering.wrap(title, room);
            while lines.len() as f32 * LINE_HEIGHT * lettering.size > MOST_HEIGHT
                && lettering.size > SMALLEST_LEGIBLE + 0.5
            {
                lettering.size -= 0.5;
                lines = lettering.wrap(title, room);
            }
        }
        let height = lines.len() as f32 * LINE_HEIGHT * lettering.size;
        self.write_lines(&lines, pos2(self.size.x / 2.0, y - height / 2.0), lettering);
    }

    /// Writes text from the top left of some room, and returns where it ends.
    pub fn paragraph(&mut self, room: Rect, text: &str, size: f32) -> f32 {
        let lettering = Lettering::new(Ink::Given, size).aligned(Align::Min);
        let mut lines = lettering.wrap(text, room.width());
        let fitting = (room.height() / (size * LINE_HEIGHT)) as usize;
        if lines.len() > fitting {
            lines.truncate(fitting);
            if let Some(line) = lines.last_mut() {
                line.push('…');
            }
        }
        self.write_lines(&lines, room.left_top(), lettering)
    }

    /// Returns where the last line ends.
    fn write_lines(&mut self, lines: &[String], top: Pos2, lettering: Lettering) -> f32 {
        let y_of = |line: f32| top.y + lettering.size * LINE_HEIGHT * line;
        self.ink(|scene| {
            for (index, line) in lines.iter().enumerate() {
                scene.text(pos2(top.x, y_of(index as f32 + 0.5)), line, lettering);
            }
        });
        y_of(lines.len() as f32)
    }
}

/// The length of a pen's dashes on paper, and of the gaps between them.
pub fn dash_length(pen: Pen) -> f32 {
    const SHORTEST: f32 = 3.0;
    (2.0 * pen.width).max(SHORTEST)
}
