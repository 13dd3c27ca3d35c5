//! The cursor of a grid, and what keys and clicks write there.

use egui::{Event, Key};

use crate::message;
use crate::problems::sudoku::values::value_of;
use crate::problems::sudoku::{Shape, Sudoku};
use crate::scene::Switch;
use crate::widgets::{Canvas, Click, Cursor, EditorContext, Notice};

/// The option that moves the cursor on after each digit.
pub const ADVANCE: &Switch = &Switch::new(message!("sudoku-advance"));

#[derive(Default)]
pub struct Typing {
    cursor: Cursor,
    /// The cells that have been typed since the user last placed the cursor, while it moves on by
    /// itself. Backspace goes back through them, and no further.
    run: Vec<usize>,
    /// The grid as it was last seen.
    known: Option<Sudoku>,
    /// The cell of the grid's last change, if that was typed.
    just_typed: Option<usize>,
}

impl Typing {
    pub fn cell(&self, shape: Shape) -> usize {
        shape.dimensions().index(shape.dimensions().clamp(self.cursor.square))
    }

    pub fn just_typed(&self) -> Option<usize> {
        self.just_typed
    }

    /// Forgets the cursor and what was typed, for a grid that is not an edit of the last one.
    pub fn start_afresh(&mut self) {
        *self = Self { known: self.known.take(), ..Self::default() };
    }

    /// Takes note of a change that was not typed. After Undo, the cursor shows which cell it was.
    pub fn follow(&mut self, grid: &Sudoku) {
        let before = self.known.replace(grid.clone()).filter(|before| before.shape == grid.shape);
        let changed = before.map(|before| Vec::from_iter(before.differences(grid)));
        match changed.as_deref() {
            Some([]) => return,
            Some(&[cell]) => self.cursor.square = grid.shape.square(cell),
            _ => {}
        }
        self.just_typed = None;
        self.run.clear();
    }

    fn write(&mut self, cell: usize, value: u8, grid: &mut Sudoku) {
        if grid.cells[cell] != value {
            grid.cells[cell] = value;
            self.just_typed = Some(cell);
            self.known = Some(grid.clone());
        }
    }

    /// Writes a value at the cursor, which then moves on if [`ADVANCE`] is on. 0 empties the cell.
    pub fn enter(&mut self, value: u8, grid: &mut Sudoku, context: &mut EditorContext) {
        let cell = self.cell(grid.shape);
        if !context.switches.is_on(ADVANCE) {
            self.run.clear();
            return self.write(cell, value, grid);
        }
        let last_cell = grid.cells.len() - 1;
        if self.run.last() == Some(&last_cell) {
            // A key too many means that one was miscounted, and must not overwrite a given.
            context.notify(Notice::aside(message!("sudoku-past-last-cell")));
            return;
        }
        self.write(cell, value, grid);
        self.run.push(cell);
        self.cursor.square = grid.shape.square(last_cell.min(cell + 1));
    }

    /// Takes back the digit just typed, and never the given that the cursor has moved on to.
    pub fn backspace(&mut self, grid: &mut Sudoku) {
        let cell = self.run.pop().unwrap_or(self.cell(grid.shape));
        self.cursor.square = grid.shape.square(cell);
        self.write(cell, 0, grid);
    }

    /// Goes to the start of the next row, unless typing has just led there.
    fn end_row(&mut self, shape: Shape) {
        let side = usize::from(shape.side());
        let last_typed = self.run.last().copied().unwrap_or(self.cell(shape));
        let next_row = last_typed / side + 1;
        if next_row < side {
            self.cursor.square = shape.square(next_row * side);
            self.run.clear();
        }
    }

    fn delete(&mut self, grid: &mut Sudoku) {
        self.run.clear();
        self.write(self.cell(grid.shape), 0, grid);
    }

    pub fn input(&mut self, canvas: &mut Canvas, grid: &mut Sudoku, context: &mut EditorContext) {
        for keystroke in keystrokes(canvas, grid.shape) {
            self.press(keystroke, canvas, grid, context);
        }
        match self.cursor.point(canvas, grid.shape.dimensions()) {
            Some(Click::Main) => self.run.clear(),
            Some(Click::Other) => self.delete(grid),
            None => {}
        }
    }

    fn press(
        &mut self,
        Keystroke { key, value }: Keystroke,
        canvas: &mut Canvas,
        grid: &mut Sudoku,
        context: &mut EditorContext,
    ) {
        if self.cursor.steer(canvas, grid.shape.dimensions(), key) {
            self.run.clear();
            return;
        }
        match key {
            Key::Space if canvas.has_keys() => self.enter(0, grid, context),
            Key::Enter if canvas.has_keys() && context.switches.is_on(ADVANCE) => {
                self.end_row(grid.shape)
            }
            Key::Backspace => self.backspace(grid),
            Key::Delete => self.delete(grid),
            _ => {
                if let Some(value) = value {
                    canvas.take_keys();
                    self.enter(value, grid, context);
                }
            }
        }
    }
}

pub struct Keystroke {
    pub key: Key,
    /// The value that the key stands for, if the grid has it. 0 is an empty cell.
    pub value: Option<u8>,
}

/// The keys of this frame in the order typed, since a quick typist puts several in one frame.
pub fn keystrokes(canvas: &Canvas, shape: Shape) -> Vec<Keystroke> {
    let keystroke = |event| match event {
        Event::Key { key, physical_key, modifiers, .. } if !modifiers.alt => {
            let value = value_typed(key, physical_key).filter(|&value| value <= shape.side());
            Some(Keystroke { key, value })
        }
        _ => None,
    };
    canvas.typed().into_iter().filter_map(keystroke).collect()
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
