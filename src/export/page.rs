//! A page: scenes placed on a sheet that is measured in points.

use emath::{Pos2, Rect, TSTransform, Vec2};

use crate::i18n::Localizer;
use crate::scene::board::RULER;
use crate::scene::{Pen, Scene, Shape, Switches};

pub struct Page {
    pub size: Vec2,
    /// The shapes, measured in points.
    pub shapes: Vec<Shape>,
    localizer: Localizer,
}

impl Page {
    pub fn new(size: Vec2, localizer: Localizer) -> Self {
        Self { size, shapes: Vec::new(), localizer }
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

    /// Fits a picture that has no rulers in some room, with all of its texts.
    pub fn figure(&mut self, room: Rect, extent: Rect, draw: impl FnOnce(&mut Scene)) {
        /// Print is finer than a screen, so a figure is drawn as if larger, then reduced.
        const FINENESS: f32 = 2.0;
        let scale = (room.size() / extent.size()).min_elem();
        let to_page = TSTransform::new(room.center() - extent.center() * scale, scale);
        let switches = Switches::default();
        let mut scene = Scene::new(extent, scale * FINENESS, self.localizer, &switches);
        draw(&mut scene);
        self.shapes.extend(scene.shapes.into_iter().map(|shape| shape.transformed(to_page)));
    }

    /// Draws in the page's own points.
    pub fn ink(&mut self, draw: impl FnOnce(&mut Scene)) {
        let switches = Switches::default();
        let mut scene =
            Scene::new(Rect::from_min_size(Pos2::ZERO, self.size), 1.0, self.localizer, &switches);
        draw(&mut scene);
        self.shapes.extend(scene.shapes);
    }
}

/// The length of a pen's dashes on paper, and of the gaps between them.
pub fn dash_length(pen: Pen) -> f32 {
    const SHORTEST: f32 = 3.0;
    (2.0 * pen.width).max(SHORTEST)
}
