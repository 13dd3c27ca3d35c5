//! Setting up a position of tic-tac-toe or Connect Four.

use crate::problems::games::info::Side;
use crate::problems::games::marks::{Grid, Marks};
use crate::widgets::{Canvas, Click, Cursor};

impl Grid {
    /// A click turns a cell from empty to the first side's, to the second's, and back.
    pub fn edit(self, marks: &mut Marks, canvas: &mut Canvas, cursor: &mut Cursor) {
        for (square, click) in cursor.clicks(canvas, self.size) {
            let bit = (self.bit)(square);
            let mut sets = marks.sets.map(|set| set & !bit);
            match marks.holder(bit) {
                None if click == Click::Main => sets[0] |= bit,
                Some(Side::First) if click == Click::Main => sets[1] |= bit,
                _ => {}
            }
            *marks = Marks::of(sets);
        }
    }
}
