//! The cursor of a grid, and what keys and clicks write there.

use egui::{Event, Key};

use super::values::value_of;
use super::{Shape, Sudoku};
use crate::ui::{Canvas, Click, Cursor, Desk};

/// The option that moves the cursor on after each digit.
pub const ADVANCE: &str = "sudoku-advance";

#[derive(Default)]
pub struct Typing {
    cursor: Cursor,
    /// The cell that the cursor has just moved on from, by itself.
    just_typed: Option<usize>,
    /// The grid as it was last seen.
    known: Option<Sudoku>,
    /// The givens that were entered one by one, the latest last.
    entered: Vec<usize>,
}

impl Typing {
    pub fn cell(&self, shape: Shape) -> usize {
        shape.dimensions().index(shape.dimensions().clamp(self.cursor.square))
    }

    pub fn entered(&self) -> &[usize] {
        &self.entered
    }

    /// Takes note of a change, whether it was typed or came from elsewhere, as from Undo.
    pub fn follow(&mut self, grid: &Sudoku) {
        let before = self.known.replace(grid.clone()).filter(|before| before.shape == grid.shape);
        let changed = before.map(|before| Vec::from_iter(before.differences(grid)));
        match changed.as_deref() {
            Some([]) => return,
            Some(&[cell]) => {
                self.entered.retain(|&earlier| earlier != cell);
                if grid.cells[cell] != 0 {
                    self.entered.push(cell);
                }
            }
            _ => self.entered.clear(),
        }
        self.just_typed = None;
    }

    fn write(&mut self, cell: usize, value: u8, grid: &mut Sudoku) {
        grid.cells[cell] = value;
        self.follow(grid);
        self.just_typed = None;
    }

    /// 0 leaves the cell empty.
    pub fn enter(&mut self, value: u8, grid: &mut Sudoku, desk: &Desk) {
        let cell = self.cell(grid.shape);
        self.write(cell, value, grid);
        if desk.switches.contains(ADVANCE) {
            self.cursor.square = grid.shape.square((cell + 1) % grid.cells.len());
            self.just_typed = Some(cell);
        }
    }

    /// Takes back the digit just typed, and never the given that the cursor has moved on to.
    pub fn backspace(&mut self, grid: &mut Sudoku, desk: &Desk) {
        let here = self.cell(grid.shape);
        let cell = match self.just_typed {
            Some(cell) => cell,
            None if desk.switches.contains(ADVANCE) && grid.cells[here] == 0 => {
                here.saturating_sub(1)
            }
            None => here,
        };
        self.cursor.square = grid.shape.square(cell);
        self.write(cell, 0, grid);
    }

    pub fn input(&mut self, canvas: &mut Canvas, grid: &mut Sudoku, desk: &Desk) {
        // In the order typed, since a quick typist puts several keys in one frame.
        for event in canvas.typed() {
            if let Event::Key { key, physical_key, modifiers, .. } = event
                && !modifiers.alt
            {
                self.press(key, physical_key, canvas, grid, desk);
            }
        }
        match self.cursor.point(canvas, grid.shape.dimensions()) {
            Some(Click::Main) => self.just_typed = None,
            Some(Click::Other) => self.write(self.cell(grid.shape), 0, grid),
            None => {}
        }
    }

    fn press(
        &mut self,
        key: Key,
        place: Option<Key>,
        canvas: &mut Canvas,
        grid: &mut Sudoku,
        desk: &Desk,
    ) {
        if self.cursor.steer(canvas, grid.shape.dimensions(), key) {
            self.just_typed = None;
            return;
        }
        match key {
            Key::Space if canvas.has_keys() => self.enter(0, grid, desk),
            Key::Backspace => self.backspace(grid, desk),
            Key::Delete => self.write(self.cell(grid.shape), 0, grid),
            _ => {
                let value = value_typed(key, place).filter(|&value| value <= grid.shape.side());
                if let Some(value) = value {
                    self.enter(value, grid, desk);
                }
            }
        }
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
