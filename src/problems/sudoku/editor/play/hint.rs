//! A hint, told one step at a time: each elimination, then the single, and at last the value.

use super::deduction::{Deduction, Elimination, Pencilled, Reason};
use crate::i18n::Message;
use crate::message;
use crate::problems::sudoku::shape::Unit;
use crate::problems::sudoku::values::{Values, symbol};
use crate::problems::sudoku::{Shape, Sudoku, picture};
use crate::scene::{Ink, Pen, Scene};
use crate::widgets::{Card, Tone};

pub struct Hint {
    pub deduction: Deduction,
    /// The grid that the hint is about.
    written: Sudoku,
    /// How many eliminations come before the step on show.
    passed: usize,
}

impl Hint {
    pub fn new(deduction: Deduction, written: Sudoku) -> Self {
        Self { deduction, written, passed: 0 }
    }

    /// The step on show, or `None` once that is the single.
    pub fn elimination(&self) -> Option<&Elimination> {
        self.deduction.eliminations.get(self.passed)
    }

    /// Goes on to the next step. Returns false if only the value is left to give.
    pub fn advance(&mut self) -> bool {
        let has_more = self.elimination().is_some();
        self.passed += usize::from(has_more);
        has_more
    }

    /// The cell that the step on show asks the player to fill, unless finding it is the point.
    pub fn named_cell(&self) -> Option<usize> {
        let is_hidden = matches!(self.deduction.reason, Reason::HiddenSingle(_));
        (self.elimination().is_none() && !is_hidden).then_some(self.deduction.cell)
    }

    /// Whether the hint writes out the candidates, in place of the player's pencil marks.
    pub fn shows_candidates(&self) -> bool {
        !self.deduction.eliminations.is_empty()
            || matches!(self.deduction.reason, Reason::Trial { .. })
    }

    pub fn card(&self) -> Card {
        let (name, clue, button) = match self.elimination() {
            Some(step) => {
                (step.name(), step.clue(self.written.shape), message!("sudoku-hint-next"))
            }
            None => (self.name_of_single(), self.clue_to_single(), message!("sudoku-hint-reveal")),
        };
        let headline = match self.deduction.eliminations.len() {
            0 => name,
            count => {
                message!("sudoku-hint-step", step = self.passed + 1, steps = count + 1, name = name)
            }
        };
        Card::new(Tone::Plain, headline).saying(clue).with_button(button)
    }

    /// The card for when the value has been given away.
    pub fn conclusion(&self) -> Card {
        let Deduction { cell, value, .. } = self.deduction;
        let square = self.written.shape.name(cell);
        Card::new(Tone::Plain, self.name_of_single()).saying(message!(
            "sudoku-hint-answer",
            square = square,
            value = symbol(value)
        ))
    }

    fn name_of_single(&self) -> Message {
        match self.deduction.reason {
            Reason::HiddenSingle(_) => message!("sudoku-hint-hidden"),
            Reason::NakedSingle => message!("sudoku-hint-naked"),
            Reason::Trial { .. } => message!("sudoku-hint-trial"),
        }
    }

    /// A clue that keeps back the cell or the value, so that something is left to find.
    fn clue_to_single(&self) -> Message {
        let shape = self.written.shape;
        let square = shape.name(self.deduction.cell);
        let value = symbol(self.deduction.value);
        match self.deduction.reason {
            Reason::HiddenSingle(unit) if self.passed > 0 => {
                message!("sudoku-clue-then-hidden", unit = shape.unit_name(unit), value = value)
            }
            Reason::HiddenSingle(unit) => {
                message!("sudoku-clue-hidden", unit = shape.unit_name(unit), value = value)
            }
            Reason::NakedSingle if self.passed > 0 => {
                message!("sudoku-clue-then-naked", square = square)
            }
            Reason::NakedSingle => message!("sudoku-clue-naked", square = square),
            Reason::Trial { candidates } => {
                message!("sudoku-clue-trial", count = candidates)
            }
        }
    }

    /// Lights what the step is about. The grid's values must be drawn after it.
    pub fn draw(&self, scene: &mut Scene) {
        let shape = self.written.shape;
        let light = |scene: &mut Scene, unit: Unit| {
            let rect = picture::unit_rect(shape, unit);
            scene.tile(rect, 0.0, Ink::SolutionTint, Pen::new(Ink::Solution, 0.08));
        };
        match (self.elimination(), self.deduction.reason) {
            (Some(step), _) => {
                if step.locked_in.is_some() {
                    scene.fill(picture::unit_rect(shape, step.unit), Ink::PathTint);
                }
                light(scene, step.locked_in.unwrap_or(step.unit));
                for &cell in &step.cells {
                    let rect = picture::rect(shape, cell).shrink(0.03);
                    scene.tile(rect, 0.1, Ink::Paper, Pen::new(Ink::Given, 0.05));
                }
            }
            (None, Reason::HiddenSingle(unit)) => {
                light(scene, unit);
                picture::light_value(&self.written, self.deduction.value, scene);
            }
            (None, _) => picture::light_units(shape, self.deduction.cell, scene),
        }
    }

    /// Draws every candidate, and strikes out those that the steps so far rule out.
    pub fn draw_candidates(&self, scene: &mut Scene) {
        let shape = self.written.shape;
        let all = Pencilled::of(&self.written);
        let steps = self.deduction.eliminations.iter().take(self.passed + 1);
        let left = steps.fold(all.clone(), |left, step| left.without(step));
        for cell in self.written.empty_cells() {
            let [all, left] = [all.candidates[cell], left.candidates[cell]];
            picture::small_values(shape, cell, left, scene);
            picture::struck_values(shape, cell, Values(all.0 & !left.0), scene);
        }
    }
}

impl Elimination {
    fn name(&self) -> Message {
        match self.locked_in {
            Some(_) => message!("sudoku-hint-locked"),
            None => message!("sudoku-hint-pair"),
        }
    }

    fn clue(&self, shape: Shape) -> Message {
        let unit = shape.unit_name(self.unit);
        let values = Vec::from_iter(self.values.map(symbol));
        match self.locked_in {
            Some(first) => {
                let first = shape.unit_name(first);
                message!("sudoku-clue-locked", first = first, value = values[0], unit = unit)
            }
            None => {
                message!("sudoku-clue-pair", first = values[0], second = values[1], unit = unit)
            }
        }
    }
}
