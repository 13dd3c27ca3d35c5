//! The course algorithms as a student writes them: plain recursion, sharing no code with the
//! engine. The tests hold the engine to these.

mod knight;
mod minimax;
mod queens;
mod small;
mod sudoku;

use ariane::engine::Event;
pub use knight::knight;
pub use minimax::minimax;
pub use queens::queens;
use serde_json::Value;
pub use small::{hanoi, sequences, words};
pub use sudoku::sudoku;

pub trait Witness {
    fn sees(&mut self, event: Event);
    fn finds(&mut self, solution: impl FnOnce() -> Value);

    /// Runs the body of one call.
    #[inline(always)]
    fn call(&mut self, body: impl FnOnce(&mut Self)) {
        self.sees(Event::Call);
        body(self);
        self.sees(Event::Return);
    }
}
