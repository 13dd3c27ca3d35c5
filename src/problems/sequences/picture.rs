//! The array as a row of cells.

use std::collections::BTreeMap;

use emath::{Rect, pos2, vec2};

use crate::grid::Square;
use crate::i18n::Message;
use crate::scene::{Ink, Lettering, Movement, Pen, Scene, Shape, board};

pub fn extent(size: u8) -> Rect {
    // There is room at the left for the array's name, and under it for a caption.
    let width = (f32::from(size) + 1.2).max(5.6);
    Rect::from_center_size(pos2(f32::from(size) / 2.0, 0.9), vec2(width, 3.0))
}

pub fn square(cell: usize) -> Square {
    Square::new(0, cell as u16)
}

pub fn array(scene: &mut Scene, size: u8, values: &[u8], ink: Ink) {
    symbols(scene, size, &values.iter().map(u8::to_string).enumerate().collect(), ink);
}

/// Draws an array whose cells hold any text, or are empty.
pub fn symbols(scene: &mut Scene, size: u8, values: &BTreeMap<usize, String>, ink: Ink) {
    for cell in 0..size.into() {
        let rect = board::cell(square(cell));
        let pen = Some(Pen::new(Ink::Muted, scene.points(1.0)));
        scene.shapes.push(Shape::Box { rect: rect.shrink(0.04), radius: 0.12, fill: None, pen });
        if !scene.is_miniature {
            let place = rect.center_top() - vec2(0.0, 0.25);
            scene.text(place, scene.localizer.position(cell), Lettering::new(Ink::Muted, 0.28));
        }
    }
    for (&cell, value) in values {
        let rect = board::cell(square(cell)).shrink(0.04);
        // A tile is identified by its value and by how many equal ones come before it, so that the
        // tiles of a permutation trade places.
        let rank = values.range(..cell).filter(|(_, earlier)| *earlier == value).count();
        scene.moving((value, rank), rect.center(), Movement::Jump, |scene| {
            let fill = if ink == Ink::Solution { Ink::SolutionTint } else { Ink::PathTint };
            scene.tile(rect, 0.12, fill, Pen::new(ink, 0.03));
            scene.text_within(rect.center(), value, 0.84, Lettering::new(ink, 0.56).bold());
        });
    }
}

pub fn caption(scene: &mut Scene, size: u8, caption: &Message) {
    let lettering = Lettering::new(Ink::Given, 0.36 * (f32::from(size) / 10.0).max(1.0));
    scene.tr(pos2(f32::from(size) / 2.0, 1.9), caption, lettering);
}
