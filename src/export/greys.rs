//! A page in black and white, as a photocopier likes it: lines and letters are black wherever they
//! can be, and only surfaces are grey.

use crate::scene::{Ink, Pen, Shape, Theme};

/// A line or a letter that is darker than this becomes black.
const DARK: u8 = 160;
/// A photocopier loses a line that is lighter than this.
const LIGHTEST_LINE: u8 = 130;

fn lightness(ink: Ink) -> u8 {
    let [red, green, blue, _] = ink.rgba(Theme::Light).map(f32::from);
    (0.299 * red + 0.587 * green + 0.114 * blue).round() as u8
}

fn surface(ink: Ink) -> Ink {
    Ink::Grey(lightness(ink))
}

/// A white line or letter stays white: it is on something dark, or clears a way for something else.
fn stroke(ink: Ink) -> Ink {
    Ink::Grey(match lightness(ink) {
        ..DARK => 0,
        u8::MAX => u8::MAX,
        _ => LIGHTEST_LINE,
    })
}

/// A photocopier loses a pale surface too, and with it the squares of a board.
fn outline_if_pale(shape: &mut Shape) {
    const PALE: u8 = 235;
    /// Squares smaller than this many points would be lost among their outlines.
    const SMALLEST: f32 = 15.0;
    if let Shape::Box { rect, fill: Some(fill), pen: pen @ None, .. } = shape
        && (PALE..u8::MAX).contains(&lightness(*fill))
        && rect.size().min_elem() >= SMALLEST
    {
        *pen = Some(Pen::new(*fill, 0.4));
    }
}

pub fn take_colour_from(shape: &mut Shape) {
    let redraw = |pen: &mut Pen| pen.ink = stroke(pen.ink);
    outline_if_pale(shape);
    match shape {
        Shape::Box { fill, pen, .. } | Shape::Circle { fill, pen, .. } => {
            *fill = fill.map(surface);
            pen.iter_mut().for_each(redraw);
        }
        Shape::Polygon { fill, pen, .. } => {
            *fill = surface(*fill);
            pen.iter_mut().for_each(redraw);
        }
        Shape::Line { pen, .. } => redraw(pen),
        Shape::Text { lettering, .. } => lettering.ink = stroke(lettering.ink),
    }
}
