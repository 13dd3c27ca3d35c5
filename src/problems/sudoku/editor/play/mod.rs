//! Solving a grid by hand.

mod advice;
mod attempt;

use std::collections::BTreeMap;

use egui::{Key, Ui, vec2};

use self::advice::{Advice, AdviceKind};
use self::attempt::Attempt;
use super::deduction::Deduction;
use super::keypad::{self, Pressed};
use super::typing::{Keystroke, keystrokes};
use crate::message;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::{Ink, Scene};
use crate::widgets::tokens::size;
use crate::widgets::{
    Action, Canvas, Card, Click, Cursor, Icon, Notice, Player, Table, Tone, UiExt, panel,
};

type SudokuTable<'a> = Table<'a, Sudoku, Attempt>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Pen,
    Pencil,
}

#[derive(Default)]
pub struct SudokuPlayer {
    cursor: Cursor,
    tool: Tool,
    advice: Option<Advice>,
    /// The hint that has just been given away.
    revealed: Option<Deduction>,
    /// The values that `advice` and `revealed` are about. Pencil marks leave both true.
    advised_on: BTreeMap<usize, u8>,
}

impl SudokuPlayer {
    fn cell(&self, givens: &Sudoku) -> usize {
        givens.shape.dimensions().index(self.cursor.square)
    }

    /// Enters a value in the selected cell with the current tool. A value of 0 erases.
    fn enter(&mut self, value: u8, table: &mut SudokuTable) {
        let cell = self.cell(table.board);
        if table.board.cells[cell] != 0 {
            table.context.notify(Notice::aside(message!("sudoku-given-locked")));
        } else if value == 0 {
            table.attempt.erase(table.board.shape, cell);
        } else if self.tool == Tool::Pencil {
            table.attempt.remove_value(table.board.shape, cell);
            table.attempt.toggle_mark(cell, value);
        } else {
            table.attempt.write(table.board.shape, cell, value);
        }
    }

    fn ask(&mut self, kind: AdviceKind, ui: &Ui, table: &SudokuTable) {
        self.advice = Some(Advice::ask(kind, table.board, table.attempt.on(table.board), ui));
        self.revealed = None;
        self.advised_on = table.attempt.values.clone();
    }

    /// Gives a hint: the first call names the step, and the second takes it.
    fn hint(&mut self, ui: &Ui, table: &mut SudokuTable) {
        let Some(step) = self.advice.as_ref().and_then(Advice::hinted).cloned() else {
            return self.ask(AdviceKind::Hint, ui, table);
        };
        table.attempt.write(table.board.shape, step.cell, step.value);
        self.cursor.square = table.board.shape.square(step.cell);
        self.advice = None;
        self.revealed = Some(step);
        self.advised_on = table.attempt.values.clone();
    }

    fn card(&mut self, written: &Sudoku, attempt: &Attempt) -> Card {
        let left = written.empty_cells().count();
        if is_solved(written) {
            Card::new(Tone::Good, message!("play-well-done")).saying(message!("sudoku-play-done"))
        } else if let Some(advice) = &mut self.advice {
            advice.card(attempt)
        } else if let Some(conflict) = written.conflicts().next() {
            Card::new(Tone::Bad, message!("sudoku-play-conflict"))
                .saying(written.describe(conflict))
        } else if let Some(step) = &self.revealed {
            Card::new(Tone::Plain, step.name()).saying(step.conclusion(written.shape))
        } else {
            Card::new(Tone::Plain, message!("play-your-turn"))
                .saying(message!("sudoku-about"))
                .saying(message!("sudoku-play-left", count = left))
        }
    }

    fn press(
        &mut self,
        Keystroke { key, value }: Keystroke,
        canvas: &mut Canvas,
        table: &mut SudokuTable,
    ) {
        if self.cursor.steer(canvas, table.board.shape.dimensions(), key) {
            return;
        }
        match (key, value) {
            (_, Some(value)) => {
                canvas.take_keys();
                self.enter(value, table);
            }
            (Key::Backspace | Key::Delete, _) => self.enter(0, table),
            (Key::Space, _) if canvas.has_keys() => {
                self.tool = if self.tool == Tool::Pen { Tool::Pencil } else { Tool::Pen };
            }
            (Key::H, _) => self.hint(canvas.ui, table),
            _ => {}
        }
    }
}

fn is_solved(grid: &Sudoku) -> bool {
    !grid.cells.contains(&0) && !grid.has_conflict()
}

impl Player<Sudoku> for SudokuPlayer {
    type Attempt = Attempt;

    fn is_legal(givens: &Sudoku, attempt: &Attempt) -> bool {
        attempt.is_legal(givens)
    }

    fn is_correction(before: &Sudoku, after: &Sudoku) -> bool {
        before.shape == after.shape && before.differences(after).count() == 1
    }

    fn follow(&mut self, attempt: &Attempt) {
        if attempt.values != self.advised_on {
            self.advice = None;
            self.revealed = None;
        }
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut SudokuTable) {
        for keystroke in keystrokes(canvas, table.board.shape) {
            self.press(keystroke, canvas, table);
        }
        if self.cursor.point(canvas, table.board.shape.dimensions()) == Some(Click::Other) {
            self.enter(0, table);
        }
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut SudokuTable) {
        let written = table.attempt.on(table.board);
        let hint = Action::new(Icon::Lightbulb, message!("practise-hint"))
            .blocked_if(is_solved(&written), message!("sudoku-play-done"));
        let wants_hint = table.main_button(ui, hint);
        let is_answered = self.card(&written, table.attempt).show(ui);
        let mistakes = self.advice.as_ref().map_or(&[][..], Advice::mistakes);
        if is_answered && !mistakes.is_empty() {
            for &cell in mistakes {
                table.attempt.remove_value(table.board.shape, cell);
            }
        } else if wants_hint || is_answered {
            self.hint(ui, table);
        }
        let check = Action::new(Icon::SearchCheck, message!("sudoku-check"))
            .blocked_if(table.attempt.values.is_empty(), message!("play-nothing-yet"));
        if check.wide(ui, vec2(ui.available_width(), size::CONTROL)) {
            self.ask(AdviceKind::Check, ui, table);
        }
    }

    fn controls(&mut self, ui: &mut Ui, table: &mut SudokuTable) {
        panel::instruction(ui, message!("sudoku-section-fill"), &message!("sudoku-play-how"));
        let tools =
            [(Tool::Pen, message!("sudoku-pen")), (Tool::Pencil, message!("sudoku-pencil"))];
        ui.segments(&mut self.tool, &tools);
        match keypad::show(ui, table.board.shape, None) {
            Some(Pressed::Value(value)) => self.enter(value, table),
            Some(Pressed::Erase) => self.enter(0, table),
            Some(Pressed::Extra) | None => {}
        }
        ui.hint_label(&message!("sudoku-play-keys"));
    }

    fn draw(&self, scene: &mut Scene, givens: &Sudoku, attempt: &Attempt) {
        let written = attempt.on(givens);
        // A hint lights its own cells, and the selection's would be taken for them.
        if self.advice.as_ref().and_then(Advice::hinted).is_none() && !is_solved(&written) {
            picture::light_selection(&written, self.cell(givens), scene);
        }
        picture::ring_conflicts(&written, scene);
        if let Some(advice) = &self.advice {
            advice.draw(scene);
        }
        draw_writing(scene, givens, attempt);
        scene.cursor(self.cursor.square);
    }

    fn print(&self, scene: &mut Scene, givens: &Sudoku, attempt: &Attempt) {
        draw_writing(scene, givens, attempt);
    }
}

fn draw_writing(scene: &mut Scene, givens: &Sudoku, attempt: &Attempt) {
    let written = attempt.on(givens);
    for cell in written.empty_cells() {
        picture::small_values(givens.shape, cell, attempt.marks(cell), scene);
    }
    let ink = if is_solved(&written) { Ink::Solution } else { Ink::Path };
    picture::values(givens, &written, ink, scene);
}
