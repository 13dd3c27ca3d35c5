//! Entering a grid, by keyboard or by keypad.

mod typing;
mod verdict;

use egui::{Button, RichText, Ui};

use self::typing::{ADVANCE, Typing};
use self::verdict::Verdict;
use super::picture::{self, BY_COLUMNS};
use super::values::symbol;
use super::{Shape, Sudoku};
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Ink, Scene, Switches};
use crate::search::{Outcome, Report};
use crate::widgets::pointer::is_first_click;
use crate::widgets::{Canvas, Editable, Editor, EditorContext, EditorRequest, UiExt};

#[derive(Default)]
pub struct SudokuEditor {
    typing: Typing,
    verdict: Option<Verdict>,
}

impl SudokuEditor {
    fn verdict(&mut self, ui: &Ui, grid: &Sudoku) -> &mut Verdict {
        self.follow(grid);
        self.verdict.get_or_insert_with(|| Verdict::on(grid, &self.typing, ui))
    }

    fn keypad(&mut self, ui: &mut Ui, grid: &mut Sudoku, context: &mut EditorContext) {
        let Shape { box_height, box_width } = grid.shape;
        let height = (144.0 / f32::from(box_height) - 6.0).clamp(30.0, 50.0);
        for row in 0..box_height {
            ui.row_of(box_width.into(), height, |ui, column, size| {
                let value = row * box_width + column as u8 + 1;
                let face = RichText::new(symbol(value)).size((height * 0.5).max(17.0));
                let key = ui.add_sized(size, Button::new(face).fill(ui.ink(Ink::Backdrop)));
                // With a cursor that moves on, a double click would write the digit in two cells.
                if is_first_click(&key) {
                    self.typing.enter(value, grid, context);
                }
            });
        }
        // With a cursor that moves on, to pass over a cell is not the same as to erase.
        let count = if context.switches.is_on(ADVANCE) { 2 } else { 1 };
        ui.row_of(count, 30.0, |ui, index, size| {
            let is_erase = index == 0;
            let label =
                ui.tr(if is_erase { message!("erase") } else { message!("sudoku-leave-empty") });
            if !ui.add_sized(size, Button::new(label)).clicked() {
                return;
            }
            if is_erase {
                self.typing.backspace(grid);
            } else {
                self.typing.enter(0, grid, context);
            }
        });
    }

    /// The answers to the exam questions about the selected cell.
    fn facts(&self, ui: &mut Ui, grid: &Sudoku, context: &EditorContext) {
        let shape = grid.shape;
        let by_columns = context.switches.is_on(BY_COLUMNS);
        let cell = self.typing.cell(shape);
        let [.., block] = shape.units_of(cell);
        let index = |cell| picture::index(shape, cell, by_columns).to_string();
        let candidates = grid.candidates(cell);
        ui.hint_label(&match (grid.cells[cell], candidates.size()) {
            (0, 0) => message!(
                "sudoku-cell-hopeless",
                square = shape.name(cell),
                index = index(cell),
                unit = shape.unit_name(block),
                corner = index(shape.cells(block).next().unwrap_or(cell))
            ),
            (0, _) => message!(
                "sudoku-cell-empty",
                square = shape.name(cell),
                index = index(cell),
                unit = shape.unit_name(block),
                corner = index(shape.cells(block).next().unwrap_or(cell)),
                candidates = joined(candidates.map(symbol), " ")
            ),
            _ => message!(
                "sudoku-cell-given",
                square = shape.name(cell),
                index = index(cell),
                unit = shape.unit_name(block),
                corner = index(shape.cells(block).next().unwrap_or(cell))
            ),
        });
    }
}

impl Editable for Sudoku {
    type Editor = SudokuEditor;
}

impl Editor<Sudoku> for SudokuEditor {
    fn toolbar(&mut self, ui: &mut Ui, grid: &mut Sudoku, context: &mut EditorContext) {
        let mut shape = grid.shape;
        if ui.choose(&mut shape, Shape::ALL, 0.0, |shape| format!("{0}×{0}", shape.side())) {
            *grid = Sudoku::empty(shape);
            context.request(EditorRequest::NewBoard);
        }
    }

    fn enter_solves(&self, switches: &Switches) -> bool {
        !switches.is_on(ADVANCE)
    }

    fn follow(&mut self, grid: &Sudoku) {
        self.typing.follow(grid);
        if self.verdict.as_ref().is_some_and(|verdict| !verdict.is_for(grid)) {
            self.verdict = None;
        }
    }

    fn start_afresh(&mut self) {
        self.typing.start_afresh();
    }

    fn hide(&mut self) {
        if self.verdict.as_ref().is_some_and(Verdict::is_pending) {
            self.verdict = None;
        }
    }

    fn status(&mut self, ui: &mut Ui, grid: &Sudoku) {
        self.verdict(ui, grid).show(ui);
    }

    fn explain(
        &mut self,
        ui: &Ui,
        grid: &Sudoku,
        report: &Report,
        first: Option<&Sudoku>,
    ) -> Option<Message> {
        if let Outcome::Impossible(_) = report.outcome {
            let blame = self.verdict(ui, grid).explain_failure()?;
            return Some(message!("sudoku-failure", proof = report.explanation(), blame = blame));
        }
        let solution = first?;
        self.verdict(ui, grid).explain(solution)
    }

    fn draw_explanation(&self, scene: &mut Scene, first: &Sudoku) {
        if let Some(verdict) = &self.verdict {
            verdict.draw_other_solution(scene, first);
        }
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        grid: &mut Sudoku,
        context: &mut EditorContext,
        _: Option<Found<Sudoku>>,
    ) {
        self.keypad(ui, grid, context);
        self.facts(ui, grid, context);
        ui.switch(context.switches, ADVANCE);
    }

    fn input(&mut self, canvas: &mut Canvas, grid: &mut Sudoku, context: &mut EditorContext) {
        self.typing.input(canvas, grid, context);
    }

    fn draw(&self, scene: &mut Scene, grid: &Sudoku, found: Option<Found<Sudoku>>) {
        let shape = grid.shape;
        let cell = self.typing.cell(shape);
        if found.is_none() {
            picture::light_units(shape, cell, scene);
            scene.fill(picture::rect(shape, cell), Ink::Trying);
            if let Some(verdict) = &self.verdict {
                verdict.draw(scene);
            }
        }
        grid.draw(scene, found);
        scene.cursor(shape.square(cell));
    }
}
