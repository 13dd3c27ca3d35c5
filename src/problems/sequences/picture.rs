//! The array as a row of cells, and a second row for `free`.

use emath::{Rect, pos2, vec2};

use crate::grid::Square;
use crate::i18n::Message;
use crate::message;
use crate::scene::{Gait, Ink, Lettering, Pen, Scene, Shape, board};

pub fn extent(size: u8) -> Rect {
    Rect::from_center_size(pos2(f32::from(size) / 2.0, 1.2), vec2(f32::from(size).max(6.5), 3.6))
}

pub fn square(cell: usize) -> Square {
    Square::new(0, cell as u16)
}

pub fn array(scene: &mut Scene, size: u8, values: &[u8], ink: Ink) {
    for cell in 0..size.into() {
        let rect = board::cell(square(cell));
        let pen = Some(Pen::new(Ink::Muted, scene.points(1.0)));
        scene.shapes.push(Shape::Box { rect: rect.shrink(0.04), radius: 0.12, fill: None, pen });
        if !scene.is_miniature {
            let place = rect.center_top() - vec2(0.0, 0.25);
            scene.text(place, scene.localizer.position(cell), Lettering::new(Ink::Muted, 0.28));
        }
    }
    for (cell, &value) in values.iter().enumerate() {
        let rect = board::cell(square(cell)).shrink(0.04);
        // A value is known by how many like it come before, so that a permutation's trade places.
        let rank = values[..cell].iter().filter(|&&earlier| earlier == value).count();
        scene.moving((value, rank), rect.center(), Gait::Jump, |scene| {
            let fill = if ink == Ink::Solution { Ink::SolutionTint } else { Ink::PathTint };
            scene.tile(rect, 0.12, fill, Pen::new(ink, 0.03));
            scene.text(rect.center(), value, Lettering::new(ink, 0.56).bold());
        });
    }
}

pub fn caption(scene: &mut Scene, size: u8, caption: &Message) {
    let lettering = Lettering::new(Ink::Given, 0.36 * (f32::from(size) / 10.0).max(1.0));
    scene.tr(pos2(f32::from(size) / 2.0, 1.9), caption, lettering);
}

pub fn free(scene: &mut Scene, size: u8, values: &[u8], lit: Option<u8>) {
    let name = scene.localizer.tr(message!("permutations-array-free"));
    scene.text(pos2(f32::from(size) / 2.0, 2.85), name, Lettering::new(Ink::Muted, 0.28));
    for value in 1..=size {
        let rect = Rect::from_min_size(pos2(f32::from(value - 1), 1.85), vec2(1.0, 0.7));
        let is_free = !values.contains(&value);
        let fill = if lit == Some(value) {
            Ink::Trying
        } else if is_free {
            Ink::Paper
        } else {
            Ink::Backdrop
        };
        scene.tile(rect, 0.0, fill, Pen::new(Ink::Muted, scene.points(1.0)));
        scene.text(rect.center_top() - vec2(0.0, 0.22), value, Lettering::new(Ink::Muted, 0.28));
        let truth = scene.localizer.tr(if is_free {
            message!("boolean-true")
        } else {
            message!("boolean-false")
        });
        scene.text(rect.center(), truth, Lettering::new(Ink::Given, 0.4));
    }
}
