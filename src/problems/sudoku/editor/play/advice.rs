//! What Check and Hint say, and what they light on the grid.

use egui::Ui;

use super::attempt::Attempt;
use crate::message;
use crate::problems::sudoku::editor::deduction::{Deduction, Reason};
use crate::problems::sudoku::editor::review::{Review, review};
use crate::problems::sudoku::editor::verdict::frame;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::{Ink, Pen, Scene};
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

    /// The step that a hint has named, and not yet given away.
    pub fn hinted(&self) -> Option<&Deduction> {
        match self.job.latest()? {
            Review::Sound(step) if self.kind == AdviceKind::Hint => step.as_ref(),
            _ => None,
        }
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
            Ok(Some(Review::Sound(Some(step)))) if self.kind == AdviceKind::Hint => {
                Card::new(Tone::Plain, step.name())
                    .saying(step.clue(self.written.shape))
                    .with_button(message!("sudoku-hint-reveal"))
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
            Ok(Some(Review::Unsolvable)) => Card::new(Tone::Bad, message!("sudoku-no-solution"))
                .saying(message!("sudoku-check-unsolvable")),
            Ok(Some(Review::Undecided)) => Card::new(Tone::Plain, message!("prospect-unknown"))
                .saying(message!("prospect-too-long")),
        }
    }

    /// Draws the mistakes or the hint. The grid's values must be drawn after it.
    pub fn draw(&self, scene: &mut Scene) {
        let shape = self.written.shape;
        self.mistakes().iter().for_each(|&cell| frame(scene, picture::rect(shape, cell)));
        let Some(step) = self.hinted() else { return };
        let outline = |scene: &mut Scene, unit| {
            let rect = picture::unit_rect(shape, unit);
            scene.tile(rect, 0.0, Ink::SolutionTint, Pen::new(Ink::Solution, 0.08));
        };
        let light = |scene: &mut Scene, cell| {
            let rect = picture::rect(shape, cell).shrink(0.07);
            scene.tile(rect, 0.1, Ink::Trying, Pen::new(Ink::Solution, 0.04));
        };
        match &step.reason {
            &Reason::HiddenSingle(unit) => {
                outline(scene, unit);
                picture::light_value(&self.written, step.value, scene);
            }
            Reason::NakedSingle | Reason::Trial { .. } => {
                picture::light_units(shape, step.cell, scene);
                light(scene, step.cell);
            }
            Reason::After(elimination) => {
                outline(scene, elimination.unit);
                elimination.cells.iter().for_each(|&cell| light(scene, cell));
            }
        }
    }
}
