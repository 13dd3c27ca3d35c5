//! A page: scenes placed on a sheet that is measured in points.

use emath::{Align, Rect, TSTransform, Vec2, pos2, vec2};

use crate::i18n::Localizer;
use crate::scene::board::RULER;
use crate::scene::{Ink, Lettering, Scene, Shape, Switches};

pub struct Layer {
    pub shapes: Vec<Shape>,
    pub to_page: TSTransform,
}

pub struct Page {
    pub size: Vec2,
    pub layers: Vec<Layer>,
    localizer: Localizer,
}

impl Page {
    pub const A4: Vec2 = vec2(595.28, 841.89);

    pub fn new(size: Vec2, localizer: Localizer) -> Self {
        Self { size, layers: Vec::new(), localizer }
    }

    /// A page cut to one picture, under its title if it has one.
    pub fn of_picture(
        title: &str,
        extent: Rect,
        localizer: Localizer,
        switches: &Switches,
        draw: impl FnOnce(&mut Scene),
    ) -> Self {
        const LONGEST_SIDE: f32 = 4000.0;
        let side = extent.size().max_elem();
        let scale = (560.0 / side).max(28.0).min(LONGEST_SIDE / side);
        let top = if title.is_empty() { 0.0 } else { 40.0 };
        let size = (extent.size() * scale + Vec2::splat(2.0 * RULER)).max(vec2(320.0, 0.0));
        let mut page = Self::new(size + vec2(0.0, top), localizer);
        page.title(title, 30.0);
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
        self.layers.push(Layer { shapes: scene.shapes, to_page });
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
        self.layers.push(Layer { shapes: scene.shapes, to_page: TSTransform::IDENTITY });
    }

    pub fn title(&mut self, title: &str, y: f32) {
        let size = ((self.size.x - 60.0) * 1.75 / title.chars().count() as f32).clamp(6.0, 19.0);
        let at = pos2(self.size.x / 2.0, y);
        self.ink(|scene| scene.text(at, title, Lettering::new(Ink::Given, size).bold()));
    }

    /// Writes text from the top left of some room, and returns where it ends.
    pub fn paragraph(&mut self, room: Rect, text: &str, size: f32) -> f32 {
        let (longest, mut lines) = ((room.width() / size / 0.54) as usize, Vec::<String>::new());
        for paragraph in text.lines() {
            lines.push(String::new());
            for word in paragraph.split_inclusive(' ') {
                match lines.last_mut() {
                    Some(line)
                        if line.is_empty()
                            || line.chars().count() + word.chars().count() <= longest =>
                    {
                        *line += word
                    }
                    _ => lines.push(word.into()),
                }
            }
        }
        let fitting = (room.height() / (size * 1.3)) as usize;
        if lines.len() > fitting {
            lines.truncate(fitting);
            if let Some(line) = lines.last_mut() {
                line.push('…');
            }
        }
        let lettering = Lettering::new(Ink::Given, size).aligned(Align::Min);
        let y_of = |index: f32| room.top() + size * 1.3 * index;
        self.ink(|scene| {
            (0_u16..).zip(&lines).for_each(|(index, line)| {
                scene.text(pos2(room.left(), y_of(f32::from(index) + 0.5)), line, lettering)
            })
        });
        y_of(lines.len() as f32)
    }
}
