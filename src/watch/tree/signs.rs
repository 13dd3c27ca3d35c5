//! The small signs that a tree and its legend both draw.

use emath::{Pos2, Rect, Vec2, vec2};

use super::layout::SMALL_TEXT;
use crate::scene::{Ink, Lettering, Pen, Scene, Shape};

/// The width of a tree's ordinary lines.
pub const THIN: f32 = 0.05;

/// Two strokes across a branch.
pub fn cut_mark(scene: &mut Scene, from: Pos2, to: Pos2) {
    let middle = from.lerp(to, 0.6);
    let along = (to - from).normalized();
    for at in [middle - along * 0.08, middle + along * 0.08] {
        let across = along.rot90() * 0.24;
        scene.line(at - across, at + across, Pen::new(Ink::Refused, 0.08));
    }
}

/// The sign of calls that are folded away.
pub fn triangle(scene: &mut Scene, rect: Rect, ink: Ink) {
    let fill = match ink {
        Ink::Solution => Ink::SolutionTint,
        Ink::Refused => Ink::RefusedTint,
        _ => Ink::Backdrop,
    };
    let corners = vec![rect.center_top(), rect.right_bottom(), rect.left_bottom()];
    scene.shapes.push(Shape::Polygon { corners, fill, pen: Some(Pen::new(ink, THIN)) });
}

/// An equals sign, so that a repeated call is not known by its colour alone.
pub fn repeat_mark(scene: &mut Scene, centre: Pos2) {
    scene.disc(centre, 0.24, Ink::Keyword, None);
    for height in [-0.06, 0.06] {
        let [from, to] = [-0.12, 0.12].map(|x| centre + vec2(x, height));
        scene.line(from, to, Pen::new(Ink::Paper, 0.055));
    }
}

/// A tick, for a call whose answer is in a memo.
pub fn saved_mark(scene: &mut Scene, centre: Pos2) {
    scene.disc(centre, 0.24, Ink::Solution, None);
    for end in [vec2(-0.13, 0.0), vec2(0.13, -0.1)] {
        scene.line(centre + vec2(-0.03, 0.1), centre + end, Pen::new(Ink::Paper, 0.06));
    }
}

/// A dead end is marked by a bar, as on the road sign.
pub fn dead_end_mark(scene: &mut Scene, centre: Pos2) {
    let half = vec2(0.3, 0.0);
    scene.line(centre - half, centre + half, Pen::new(Ink::Refused, 0.14));
}

pub fn size_of_visit_number(text: &str) -> Vec2 {
    vec2(SMALL_TEXT.width(text) + 0.16, 0.56)
}

/// Draws a call's number on a tag, so that it is not taken for a choice or a value.
pub fn visit_number(scene: &mut Scene, centre: Pos2, text: &str) {
    let lettering = Lettering { ink: Ink::Paper, ..SMALL_TEXT };
    scene.pad(Rect::from_center_size(centre, size_of_visit_number(text)), 0.14, Ink::Muted);
    // Not `scene.text`, which would leave the tag empty in a tree that is printed small.
    scene.shapes.push(Shape::Text { at: centre, text: text.to_owned(), lettering });
}

pub fn crash_mark(scene: &mut Scene, at: Pos2) {
    scene.disc(at, 0.3, Ink::Refused, Some(Pen::new(Ink::Paper, THIN)));
    scene.text(at, '!', Lettering::new(Ink::Paper, 0.48).bold());
}
