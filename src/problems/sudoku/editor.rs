//! Entering a grid, by keyboard or by keypad.

use egui::{Button, Event, Key, RichText, Ui};

use super::picture::{self, BY_COLUMNS};
use super::values::{symbol, value_of};
use super::verdict::Verdict;
use super::{Shape, Sudoku};
use crate::message;
use crate::problem::{Found, Problem};
use crate::scene::{Ink, Scene};
use crate::text::joined;
use crate::ui::{Canvas, Click, Cursor, Desk, Editor, Widgets};

const ADVANCE: &str = "sudoku-advance";

#[derive(Default)]
pub struct SudokuEditor {
    cursor: Cursor,
    verdict: Option<Verdict>,
}

impl SudokuEditor {
    fn cell(&self, shape: Shape) -> usize {
        shape.dimensions().index(shape.dimensions().clamp(self.cursor.square))
    }

    fn enter(&mut self, value: u8, grid: &mut Sudoku, desk: &Desk) {
        let cell = self.cell(grid.shape);
        grid.cells[cell] = value;
        if desk.switches.contains(ADVANCE) {
            self.cursor.square = grid.shape.square((cell + 1) % grid.cells.len());
        }
    }

    fn keypad(&mut self, ui: &mut Ui, grid: &mut Sudoku, desk: &Desk) {
        let Shape { box_height, box_width } = grid.shape;
        let height = (168.0 / f32::from(box_height) - 6.0).clamp(30.0, 50.0);
        for row in 0..box_height {
            ui.row_of(box_width.into(), height, |ui, column, size| {
                let value = row * box_width + column as u8 + 1;
                let face = RichText::new(symbol(value)).size((height * 0.5).max(17.0));
                if ui.add_sized(size, Button::new(face).fill(ui.ink(Ink::Desk))).clicked() {
                    self.enter(value, grid, desk);
                }
            });
        }
        if ui.add_sized([ui.available_width(), 30.0], Button::new(ui.word("erase"))).clicked() {
            self.enter(0, grid, desk);
        }
    }

    /// The answers to the exam questions about the selected cell.
    fn facts(&self, ui: &mut Ui, grid: &Sudoku, desk: &Desk) {
        let (shape, by_columns) = (grid.shape, desk.switches.contains(BY_COLUMNS));
        let cell = self.cell(shape);
        let [.., block] = shape.units_of(cell);
        let index = |cell| picture::index(shape, cell, by_columns).to_string();
        let candidates = grid.candidates(cell);
        let key = match (grid.cells[cell], candidates.size()) {
            (0, 0) => "sudoku-cell-hopeless",
            (0, _) => "sudoku-cell-empty",
            _ => "sudoku-cell-given",
        };
        ui.remark(&message!(
            key,
            square = shape.name(cell),
            index = index(cell),
            unit = shape.unit_name(block),
            corner = index(shape.cells(block).next().unwrap_or(cell)),
            candidates = joined(candidates.map(symbol), " "),
        ));
    }
}

/// The value that a key stands for. Digits go by the key's place, so that the top row of a French
/// keyboard needs no Shift; letters go by what is printed on the key.
fn value_typed(key: Key, place: Option<Key>) -> Option<u8> {
    let symbol = |key: Key| key.symbol_or_name().parse::<char>().ok();
    // Without NumLock, the keys of the number pad move about.
    let moves = key.name().starts_with("Page")
        || matches!(key, Key::Home | Key::End | Key::Insert)
        || matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    let digit = place.and_then(symbol).filter(|symbol| symbol.is_ascii_digit() && !moves);
    value_of(digit.or_else(|| symbol(key))?)
}

impl Editor<Sudoku> for SudokuEditor {
    fn toolbar(&mut self, ui: &mut Ui, grid: &mut Sudoku) {
        let mut shape = grid.shape;
        if ui.choose(&mut shape, Shape::ALL, 0.0, |shape| format!("{0}×{0}", shape.side())) {
            *grid = Sudoku::empty(shape);
        }
    }

    fn status(&mut self, ui: &mut Ui, grid: &Sudoku) {
        self.verdict.take_if(|verdict| verdict.grid != *grid);
        self.verdict.get_or_insert_with(|| Verdict::on(grid, ui)).show(ui);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        grid: &mut Sudoku,
        desk: &mut Desk,
        _: Option<Found<Sudoku>>,
    ) {
        self.keypad(ui, grid, desk);
        self.facts(ui, grid, desk);
        desk.switch(ui, ADVANCE);
    }

    fn input(&mut self, canvas: &mut Canvas, grid: &mut Sudoku, desk: &mut Desk) {
        if canvas.ui.ctx().text_edit_focused() {
            return;
        }
        // In the order typed, since a quick typist puts several keys in one frame.
        for event in canvas.ui.input(|input| input.events.clone()) {
            let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else {
                continue;
            };
            if modifiers.command || modifiers.alt {
                continue;
            }
            let cell = self.cell(grid.shape);
            match key {
                Key::Space if canvas.has_keys() => self.enter(0, grid, desk),
                Key::Backspace if desk.switches.contains(ADVANCE) && grid.cells[cell] == 0 => {
                    self.cursor.square = grid.shape.square(cell.saturating_sub(1));
                    grid.cells[cell.saturating_sub(1)] = 0;
                }
                Key::Backspace | Key::Delete => grid.cells[cell] = 0,
                _ if self.cursor.steer(canvas, grid.shape.dimensions(), key) => {}
                _ => {
                    if let Some(value) =
                        value_typed(key, physical_key).filter(|&it| it <= grid.shape.side())
                    {
                        self.enter(value, grid, desk);
                    }
                }
            }
        }
        if self.cursor.point(canvas, grid.shape.dimensions()) == Some(Click::Other) {
            let cell = self.cell(grid.shape);
            grid.cells[cell] = 0;
        }
    }

    fn draw(&self, scene: &mut Scene, grid: &Sudoku, found: Option<Found<Sudoku>>) {
        let (shape, cell) = (grid.shape, self.cell(grid.shape));
        if found.is_none() {
            picture::light_units(shape, cell, scene);
            scene.fill(picture::rect(shape, cell), Ink::Trying);
        }
        if let Some(verdict) =
            self.verdict.as_ref().filter(|it| found.is_none() && it.grid == *grid)
        {
            verdict.draw(scene);
        }
        grid.draw(scene, found);
        scene.cursor(shape.square(cell));
    }
}
