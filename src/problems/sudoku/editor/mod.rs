//! Entering a grid, by keyboard or by keypad.

mod keypad;
mod play;
mod typing;
mod verdict;

use egui::Ui;

use self::keypad::Pressed;
pub use self::typing::ADVANCE;
use self::typing::Typing;
use self::verdict::GridStatus;
use super::picture::BY_COLUMNS;
use super::values::{Values, symbol};
use super::{Shape, Sudoku, picture};
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Scene, Switches};
use crate::search::Outcome;
use crate::widgets::{
    Action, Canvas, Card, Editable, Editor, EditorContext, EditorRequest, Icon, Searched, Shown,
    UiExt, panel,
};

#[derive(Default)]
pub struct SudokuEditor {
    typing: Typing,
    verdict: Option<GridStatus>,
}

impl SudokuEditor {
    fn verdict(&mut self, ui: &Ui, grid: &Sudoku) -> &mut GridStatus {
        self.follow(grid);
        self.verdict.get_or_insert_with(|| GridStatus::on(grid, self.typing.just_typed(), ui))
    }

    fn keypad(&mut self, ui: &mut Ui, grid: &mut Sudoku, context: &mut EditorContext) {
        // With a cursor that moves on, to pass over a cell is not the same as to erase.
        let pass = Action::new(Icon::ArrowRight, message!("sudoku-leave-empty"))
            .blocked_if(!context.switches.is_on(ADVANCE), message!("sudoku-needs-advance"));
        match keypad::show(ui, grid.shape, Values::default(), Some(pass)) {
            Some(Pressed::Value(value)) => self.typing.enter(value, grid, context),
            Some(Pressed::Erase) => self.typing.backspace(grid),
            Some(Pressed::Extra) => self.typing.enter(0, grid, context),
            None => {}
        }
    }

    /// Shows the index, box and candidates of the selected cell, which exams ask about.
    fn facts(&self, ui: &mut Ui, grid: &Sudoku, switches: &Switches) {
        let shape = grid.shape;
        let by_columns = switches.is_on(BY_COLUMNS);
        let cell = self.typing.cell(shape);
        let [.., block] = shape.units_of(cell);
        let index = |cell| picture::index(shape, cell, by_columns).to_string();
        let square = shape.name(cell);
        let unit = shape.unit_number(block);
        let corner = index(shape.cells(block).next().unwrap_or(cell));
        let candidates = grid.candidates(cell);
        ui.hint_label(&match (grid.cells[cell], candidates.size()) {
            (0, 0) => message!(
                "sudoku-cell-hopeless",
                square = square,
                index = index(cell),
                unit = unit,
                corner = corner
            ),
            (0, _) => message!(
                "sudoku-cell-empty",
                square = square,
                index = index(cell),
                unit = unit,
                corner = corner,
                candidates = joined(candidates.map(symbol), " ")
            ),
            _ => message!(
                "sudoku-cell-given",
                square = square,
                index = index(cell),
                unit = unit,
                corner = corner
            ),
        });
    }
}

impl Editable for Sudoku {
    const ICON: Icon = Icon::Grid3x3;

    type Editor = SudokuEditor;
    type Player = play::SudokuPlayer;
}

impl Editor<Sudoku> for SudokuEditor {
    const EMPTYING: Option<Message> = Some(message!("sudoku-empty-grid"));

    fn toolbar(&mut self, ui: &mut Ui, grid: &mut Sudoku, context: &mut EditorContext) {
        let mut shape = grid.shape;
        if ui.choose(&mut shape, Shape::ALL, |shape| format!("{0}×{0}", shape.side())) {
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

    fn stop(&mut self) {
        if self.verdict.as_ref().is_some_and(GridStatus::is_pending) {
            self.verdict = None;
        }
    }

    fn status(&mut self, ui: &mut Ui, grid: &Sudoku) {
        self.verdict(ui, grid).card().show(ui);
    }

    fn explain(&mut self, ui: &Ui, grid: &Sudoku, searched: &Searched<Sudoku>) -> Option<Card> {
        let explanation = if let Outcome::Impossible(_) = searched.report.outcome {
            let blame = self.verdict(ui, grid).explain_failure()?;
            message!("sudoku-failure", proof = searched.report.explanation(), blame = blame)
        } else {
            let solution = searched.stopped_at()?;
            self.verdict(ui, grid).explain(solution)?
        };
        Some(searched.card(explanation))
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        grid: &mut Sudoku,
        context: &mut EditorContext,
        _: Option<Found<Sudoku>>,
    ) {
        panel::instruction(ui, message!("sudoku-section-enter"), &Sudoku::TEXTS.instructions.hint);
        self.keypad(ui, grid, context);
        ui.switch(context.switches, ADVANCE);
    }

    fn for_course(
        &mut self,
        ui: &mut Ui,
        grid: &Sudoku,
        switches: &Switches,
        _: Option<Found<Sudoku>>,
    ) {
        ui.hint_label(&message!("sudoku-height", count = grid.empty_cells().count()));
        self.facts(ui, grid, switches);
    }

    fn input(&mut self, canvas: &mut Canvas, grid: &mut Sudoku, context: &mut EditorContext) {
        self.typing.input(canvas, grid, context);
    }

    fn draw(&self, scene: &mut Scene, grid: &Sudoku, Shown { found, searched }: Shown<Sudoku>) {
        let shape = grid.shape;
        let cell = self.typing.cell(shape);
        let shown = found.map_or(grid, |found| found.solution);
        picture::light_selection(shown, cell, scene);
        if let Some(verdict) = self.verdict.as_ref().filter(|_| found.is_none()) {
            verdict.draw(scene);
        }
        grid.draw(scene, found);
        scene.cursor(shape.square(cell));
        let first = searched.and_then(|searched| searched.stopped_at());
        if let Some((verdict, first)) = self.verdict.as_ref().zip(first) {
            verdict.draw_other_solution(scene, first);
        }
    }
}
