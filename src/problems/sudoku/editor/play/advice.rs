//! Asks the solver about the values written so far, for Check and for Hint.

use egui::Ui;

use super::attempt::Attempt;
use super::hint::Hint;
use super::review::{Review, review};
use crate::message;
use crate::problems::sudoku::editor::verdict::frame;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::Scene;
use crate::widgets::{Card, Tone, UiExt};
use crate::worker::job::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AdviceKind {
    Check,
    Hint,
}

pub struct Advice {
    kind: AdviceKind,
    /// The givens and the player's values, as they were when the advice was asked for.
    written: Sudoku,
    job: Job<Review>,
}

impl Advice {
    pub fn ask(kind: AdviceKind, givens: &Sudoku, written: Sudoku, ui: &Ui) -> Self {
        let [givens, copy] = [givens.clone(), written.clone()];
        let job =
            Job::start(ui.wake(), move |post| review(&givens, &copy, &|| post.check_cancelled()));
        Self { kind, written, job }
    }

    /// The hint that was asked for, once it is found.
    pub fn hint(&mut self) -> Option<Hint> {
        let Review::Sound(step) = self.job.poll().ok()?? else { return None };
        let step = step.clone().filter(|_| self.kind == AdviceKind::Hint)?;
        Some(Hint::new(step, self.written.clone()))
    }

    pub fn mistakes(&self) -> &[usize] {
        match self.job.latest() {
            Some(Review::Mistakes(cells)) => cells,
            _ => &[],
        }
    }

    pub fn card(&mut self, attempt: &Attempt) -> Card {
        let empty = self.written.empty_cells().count();
        match self.job.poll() {
            Err(cause) => Card::failed(cause),
            Ok(None) => Card::new(Tone::Plain, message!("sudoku-checking")),
            Ok(Some(Review::Sound(Some(_)))) if self.kind == AdviceKind::Hint => {
                Card::new(Tone::Plain, message!("sudoku-checking"))
            }
            Ok(Some(Review::Sound(_))) => Card::new(Tone::Good, message!("sudoku-check-sound"))
                .saying(message!("sudoku-play-left", count = empty))
                .saying(attempt.has_marks().then_some(message!("sudoku-check-not-marks"))),
            Ok(Some(Review::Mistakes(cells))) => {
                Card::new(Tone::Bad, message!("sudoku-check-mistakes", count = cells.len()))
                    .saying(message!("sudoku-check-framed", count = cells.len()))
                    .saying(
                        (self.kind == AdviceKind::Hint)
                            .then_some(message!("sudoku-hint-mend-first")),
                    )
                    .with_button(message!("sudoku-check-erase", count = cells.len()))
            }
            Ok(Some(Review::Unsolvable)) => unsolvable_card(),
            Ok(Some(Review::Undecided)) => Card::new(Tone::Plain, message!("prospect-unknown"))
                .saying(message!("prospect-too-long")),
        }
    }

    /// Frames the mistakes. The grid's values must be drawn after it.
    pub fn draw(&self, scene: &mut Scene) {
        let shape = self.written.shape;
        self.mistakes().iter().for_each(|&cell| frame(scene, picture::rect(shape, cell)));
    }
}

pub fn unsolvable_card() -> Card {
    Card::new(Tone::Bad, message!("sudoku-no-solution")).saying(message!("sudoku-check-unsolvable"))
}
