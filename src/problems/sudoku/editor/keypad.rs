//! An on-screen keypad, for users who have no keyboard.

use egui::{Align2, FontId, Rect, Ui, vec2};

use crate::message;
use crate::problems::sudoku::Shape;
use crate::problems::sudoku::values::{Values, symbol};
use crate::scene::Ink;
use crate::widgets::pointer::is_first_click;
use crate::widgets::tokens::{size, text};
use crate::widgets::{Action, Icon, UiExt};

#[derive(Clone, Copy)]
pub enum Pressed {
    Value(u8),
    Erase,
    /// The `extra` key that the caller of [`show`] gave.
    Extra,
}

/// Shows a key for each value. Those that are `finished` are ticked. The last column has Erase, and
/// under it `extra`.
pub fn show(
    ui: &mut Ui,
    shape: Shape,
    finished: Values,
    mut extra: Option<Action>,
) -> Option<Pressed> {
    const MOST_COLUMNS: u8 = 7;
    let rows = shape.side().div_ceil(MOST_COLUMNS).max(2);
    let columns = shape.side().div_ceil(rows);
    let height = if rows == 2 { size::LARGE_CONTROL } else { size::CONTROL };
    let mut pressed = None;
    for row in 0..rows {
        ui.row_of(usize::from(columns) + 1, height, |ui, column, size| {
            let is_last = column == usize::from(columns);
            let value = row * columns + column as u8 + 1;
            if !is_last && value <= shape.side() {
                let mut key = ui.key(symbol(value), size);
                if finished.has(value) {
                    tick(ui, key.rect);
                    key = key
                        .on_hover_text(ui.tr(message!("sudoku-finished", value = symbol(value))));
                }
                // With a cursor that moves on, a double click would write the value in two cells.
                if is_first_click(&key) {
                    pressed = Some(Pressed::Value(value));
                }
            } else if is_last && row == 0 {
                if Action::new(Icon::Delete, message!("erase")).key(ui, size) {
                    pressed = Some(Pressed::Erase);
                }
            } else if let Some(extra) = extra.take_if(|_| is_last) {
                if extra.key(ui, size) {
                    pressed = Some(Pressed::Extra);
                }
            } else {
                ui.allocate_space(size);
            }
        });
    }
    pressed
}

/// Fades a key, and ticks it. It still works, since one of its values may be in the wrong cell.
fn tick(ui: &Ui, key: Rect) {
    let painter = ui.painter();
    painter.rect_filled(key, size::RADIUS, ui.ink(Ink::SolutionTint).gamma_multiply(0.7));
    let corner = key.right_top() + vec2(-2.0, 1.0);
    let font = FontId::proportional(text::SMALL);
    painter.text(corner, Align2::RIGHT_TOP, '✓', font, ui.ink(Ink::Solution));
}
