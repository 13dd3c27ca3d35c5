//! Solving a grid by hand.

mod advice;
mod attempt;
mod deduction;
mod hint;
mod review;

use egui::{Button, Key, Ui, vec2};
use indexmap::IndexMap;

use self::advice::{Advice, AdviceKind, unsolvable_card};
use self::attempt::Attempt;
use self::hint::Hint;
use super::keypad::{self, Pressed};
use super::typing::{Keystroke, keystrokes};
use crate::message;
use crate::model::Difficulty;
use crate::problems::sudoku::generate;
use crate::problems::sudoku::values::Values;
use crate::problems::sudoku::{Sudoku, picture};
use crate::scene::{Ink, Scene, Switches};
use crate::widgets::pointer::is_first_click;
use crate::widgets::prospect::CanFinish;
use crate::widgets::tokens::size;
use crate::widgets::{
    Action, Canvas, Card, Click, Cursor, EditorRequest, Icon, Notice, Player, Table, Tone, UiExt,
    panel,
};
use crate::worker::job::Job;

type SudokuTable<'a> = Table<'a, Sudoku, Attempt>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Pen,
    Pencil,
}

/// The help that is on show.
enum Help {
    Asked(Advice),
    Hinting(Hint),
    /// The hint's value has just been given away.
    Revealed(Hint),
}

#[derive(Default)]
pub struct SudokuPlayer {
    cursor: Cursor,
    tool: Tool,
    help: Option<Help>,
    /// The values that the help is about. Pencil marks leave it true.
    helped_on: IndexMap<usize, u8>,
    /// Whether the givens have a solution, which nobody should find out after an hour.
    solvability: Option<Job<CanFinish>>,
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
        } else if self.tool == Tool::Pencil && table.attempt.values.contains_key(&cell) {
            table.context.notify(Notice::aside(message!("sudoku-mark-on-value")));
        } else if self.tool == Tool::Pencil {
            table.attempt.toggle_mark(cell, value);
        } else {
            table.attempt.write(table.board.shape, cell, value);
        }
    }

    fn ask(&mut self, kind: AdviceKind, ui: &Ui, table: &SudokuTable) {
        let advice = Advice::ask(kind, table.board, table.attempt.on(table.board), ui);
        self.help = Some(Help::Asked(advice));
        self.helped_on = table.attempt.values.clone();
    }

    /// Asks for a hint, or goes on to its next step. The last step writes the value.
    fn hint(&mut self, ui: &Ui, table: &mut SudokuTable) {
        let Some(Help::Hinting(mut hint)) = self.help.take() else {
            return self.ask(AdviceKind::Hint, ui, table);
        };
        if let Some(step) = hint.elimination() {
            step.other_cells(table.board.shape)
                .for_each(|cell| table.attempt.rub_out(cell, step.values));
        }
        if hint.advance() {
            return self.show_hint(hint, table.board);
        }
        table.attempt.write(table.board.shape, hint.deduction.cell, hint.deduction.value);
        self.cursor.square = table.board.shape.square(hint.deduction.cell);
        self.helped_on = table.attempt.values.clone();
        self.help = Some(Help::Revealed(hint));
    }

    /// A cell that the hint names is selected, so that the player's digit lands there.
    fn show_hint(&mut self, hint: Hint, givens: &Sudoku) {
        if let Some(cell) = hint.named_cell() {
            self.cursor.square = givens.shape.square(cell);
        }
        self.help = Some(Help::Hinting(hint));
    }

    fn card(&mut self, written: &Sudoku, attempt: &Attempt) -> Card {
        let solvability = self.solvability.as_mut().and_then(|job| job.poll().ok()?.copied());
        match (&mut self.help, written.conflicts().next()) {
            _ if is_solved(written) => Card::new(Tone::Good, message!("play-well-done"))
                .saying(message!("sudoku-play-done")),
            (Some(Help::Asked(advice)), _) => advice.card(attempt),
            (_, Some(conflict)) => Card::new(Tone::Bad, message!("sudoku-play-conflict"))
                .saying(written.describe(conflict)),
            (Some(Help::Hinting(hint)), _) => hint.card(),
            (Some(Help::Revealed(hint)), _) => hint.conclusion(),
            (None, _) if solvability == Some(CanFinish::No) => unsolvable_card(),
            (None, _) => Card::new(Tone::Plain, message!("play-your-turn"))
                .saying(message!("sudoku-about"))
                .saying(message!("sudoku-play-left", count = written.empty_cells().count())),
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

/// The values that are in every row, with no repeat.
fn finished_values(grid: &Sudoku) -> Values {
    let side = grid.shape.side();
    let is_finished = |&value: &u8| {
        grid.cells.iter().filter(|&&held| held == value).count() == usize::from(side)
            && grid.conflicts().all(|conflict| grid.cells[conflict.cells[0]] != value)
    };
    Values((1..=side).filter(is_finished).map(|value| Values::only(value).0).sum())
}

fn offer_new_grid(ui: &mut Ui, table: &mut SudokuTable) {
    panel::section(ui, message!("new-puzzle"));
    for difficulty in Difficulty::ALL {
        let button = Button::new(ui.tr(difficulty.label()));
        if is_first_click(&ui.add_sized(vec2(ui.available_width(), size::CONTROL), button)) {
            table.context.request(EditorRequest::Generate(difficulty));
        }
        ui.hint_label(&generate::explain(difficulty));
    }
}

fn offer_candidates(ui: &mut Ui, table: &mut SudokuTable) {
    let mark = Action::new(Icon::Pencil, message!("sudoku-mark-candidates"));
    let rub_out = Action::new(Icon::Eraser, message!("sudoku-rub-out-marks"))
        .blocked_if(!table.attempt.has_marks(), message!("sudoku-no-marks"));
    match Action::side_by_side(ui, [mark, rub_out]) {
        [true, _] => table.attempt.mark_candidates(table.board),
        [_, true] => table.attempt.rub_out_marks(),
        _ => {}
    }
}

impl Player<Sudoku> for SudokuPlayer {
    type Attempt = Attempt;

    fn is_legal(givens: &Sudoku, attempt: &Attempt) -> bool {
        attempt.is_legal(givens)
    }

    fn is_correction(before: &Sudoku, after: &Sudoku) -> bool {
        before.shape == after.shape && before.differences(after).count() == 1
    }

    fn before_last_move(givens: &Sudoku, attempt: &Attempt, _: &Switches) -> Option<Attempt> {
        attempt.before_last_move(givens.shape)
    }

    fn follow(&mut self, attempt: &Attempt) {
        if attempt.values != self.helped_on {
            self.help = None;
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
        self.solvability.get_or_insert_with(|| {
            let givens = table.board.clone();
            Job::start(ui.wake(), move |post| CanFinish::about(&givens, &|| post.check_cancelled()))
        });
        let hint = Action::new(Icon::Lightbulb, message!("practise-hint"))
            .blocked_if(is_solved(&written), message!("sudoku-play-done"));
        let wants_hint = table.main_button(ui, hint);
        if let Some(Help::Asked(advice)) = &mut self.help
            && let Some(hint) = advice.hint()
        {
            self.show_hint(hint, table.board);
            // The board was drawn before this panel.
            ui.ctx().request_repaint();
        }
        let is_answered = self.card(&written, table.attempt).show(ui);
        let mistakes = match &self.help {
            Some(Help::Asked(advice)) => advice.mistakes(),
            _ => &[],
        };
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
        let written = table.attempt.on(table.board);
        if is_solved(&written) {
            return offer_new_grid(ui, table);
        }
        panel::instruction(ui, message!("sudoku-section-fill"), &message!("sudoku-play-how"));
        let tools =
            [(Tool::Pen, message!("sudoku-pen")), (Tool::Pencil, message!("sudoku-pencil"))];
        ui.segments(&mut self.tool, &tools);
        match keypad::show(ui, table.board.shape, finished_values(&written), None) {
            Some(Pressed::Value(value)) => self.enter(value, table),
            Some(Pressed::Erase) => self.enter(0, table),
            Some(Pressed::Extra) | None => {}
        }
        offer_candidates(ui, table);
        ui.hint_label(&message!("sudoku-play-keys"));
    }

    fn draw(&self, scene: &mut Scene, givens: &Sudoku, attempt: &Attempt) {
        let written = attempt.on(givens);
        let selected = self.cell(givens);
        let hint = match &self.help {
            Some(Help::Hinting(hint)) => Some(hint),
            _ => None,
        };
        if let Some(hint) = hint {
            // The hint lights its own units, and the selection's would be taken for them.
            hint.draw(scene);
            scene.fill(picture::rect(givens.shape, selected).shrink(0.06), Ink::Trying);
        } else if !is_solved(&written) {
            picture::light_selection(&written, selected, scene);
        }
        picture::ring_conflicts(&written, scene);
        if let Some(Help::Asked(advice)) = &self.help {
            advice.draw(scene);
        }
        match hint.filter(|hint| hint.shows_candidates()) {
            Some(hint) => hint.draw_candidates(scene),
            None => draw_marks(scene, &written, attempt),
        }
        draw_values(scene, givens, &written);
        scene.cursor(self.cursor.square);
    }

    fn print(&self, scene: &mut Scene, givens: &Sudoku, attempt: &Attempt) {
        let written = attempt.on(givens);
        draw_marks(scene, &written, attempt);
        draw_values(scene, givens, &written);
    }
}

fn draw_marks(scene: &mut Scene, written: &Sudoku, attempt: &Attempt) {
    for cell in written.empty_cells() {
        picture::small_values(written.shape, cell, attempt.marks(cell), scene);
    }
}

fn draw_values(scene: &mut Scene, givens: &Sudoku, written: &Sudoku) {
    let ink = if is_solved(written) { Ink::Solution } else { Ink::Path };
    picture::values(givens, written, ink, scene);
}
