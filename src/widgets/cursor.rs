//! Clicks on a board of squares, by the pointer or by keys.

use egui::{Key, Rect, Response};

use super::{Canvas, keys};
use crate::grid::{Dimensions, Offset, Square};
use crate::message;
use crate::scene::Scene;
use crate::scene::board::{self, VisibleSquares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// The main button, or Space.
    Main,
    /// The other button, a long touch, or Delete.
    Other,
}

impl Click {
    pub fn on(response: &Response) -> Option<Self> {
        if response.secondary_clicked() {
            return Some(Self::Other);
        }
        response.clicked().then_some(Self::Main)
    }

    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Space => Some(Self::Main),
            Key::Delete => Some(Self::Other),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub square: Square,
    /// Whether the cursor was last moved by keys, and so must be drawn.
    by_keys: bool,
}

impl Cursor {
    /// Follows the keys and the pointer, and returns the clicks in order.
    pub fn clicks(&mut self, canvas: &mut Canvas, board: Dimensions) -> Vec<(Square, Click)> {
        let mut clicks = Vec::new();
        self.square = board.clamp(self.square);
        for key in canvas.keys() {
            self.steer(canvas, board, key);
            if let Some(click) = Click::of(key) {
                self.by_keys = true;
                clicks.push((self.square, click));
            }
        }
        clicks.extend(self.point(canvas, board).map(|click| (self.square, click)));
        clicks
    }

    /// Moves the cursor by an arrow. Returns false for any other key.
    pub fn steer(&mut self, canvas: &mut Canvas, board: Dimensions, key: Key) -> bool {
        let Some(direction) = keys::direction(key) else { return false };
        let offset = Offset::new(direction.y as i16, direction.x as i16);
        if canvas.has_keys() {
            let square = board.clamp(self.square);
            *self = Self { square: board.shift(square, offset).unwrap_or(square), by_keys: true };
            canvas.reveal(board::centre(self.square));
        }
        true
    }

    /// Moves the cursor to a square that is clicked.
    pub fn point(&mut self, canvas: &Canvas, board: Dimensions) -> Option<Click> {
        let (square, click) = pointed(canvas, board)?;
        *self = Self { square, by_keys: false };
        Some(click)
    }

    /// The cursor's square, if the cursor is drawn.
    pub fn place(self) -> Option<Rect> {
        self.by_keys.then(|| board::cell(self.square))
    }

    pub fn draw(self, scene: &mut Scene, board: Dimensions) {
        if self.by_keys {
            scene.cursor(board.clamp(self.square));
        }
    }
}

/// The square that was clicked. When few squares are in sight, each is a named control.
fn pointed(canvas: &Canvas, board: Dimensions) -> Option<(Square, Click)> {
    const MOST_NAMED: usize = 625;
    let visible = VisibleSquares::new(board, canvas.window());
    let mut clicked = None;
    if visible.area() <= MOST_NAMED {
        for square in visible.squares() {
            let name = message!("square", square = square.on(board));
            let response = canvas.hotspot(board::cell(square), square, &name);
            clicked = Click::on(&response).map(|click| (square, click)).or(clicked);
        }
        return clicked;
    }
    let point = canvas.to_screen().inverse() * canvas.response.interact_pointer_pos()?;
    board::square_at(board, point).zip(Click::on(&canvas.response))
}
