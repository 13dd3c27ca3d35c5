//! What a turtle has drawn.

use emath::{Pos2, pos2};
use serde::Deserialize;

#[derive(Default)]
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    /// How many strokes had been drawn, each time that the screen was cleared.
    pub erasures: Vec<u32>,
    /// The orders that the program has given, and whose effect is not recorded.
    pub undrawn: Vec<String>,
    pub lacks_later_strokes: bool,
}

/// One move of the turtle. As on a screen, `y` grows downwards.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Pos2,
    pub to: Pos2,
    pub mark: Mark,
}

/// What a move leaves behind it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Line,
    /// The pen has the colour of the background.
    Rubbing,
    /// The pen is up.
    Nothing,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TurtleLine {
    Stroke([f32; 4]),
    Rubbing([f32; 4]),
    Jump([f32; 4]),
    Erased,
    Undrawn(String),
    TooManyStrokes,
}

impl Drawing {
    fn add(&mut self, [x, y, to_x, to_y]: [f32; 4], mark: Mark) {
        self.strokes.push(Stroke { from: pos2(x, -y), to: pos2(to_x, -to_y), mark });
    }

    pub(super) fn take(&mut self, line: TurtleLine) {
        match line {
            TurtleLine::Stroke(ends) => self.add(ends, Mark::Line),
            TurtleLine::Rubbing(ends) => self.add(ends, Mark::Rubbing),
            TurtleLine::Jump(ends) => self.add(ends, Mark::Nothing),
            TurtleLine::Erased => self.erasures.push(self.strokes.len() as u32),
            TurtleLine::Undrawn(order) => self.undrawn.push(order),
            TurtleLine::TooManyStrokes => self.lacks_later_strokes = true,
        }
    }
}
