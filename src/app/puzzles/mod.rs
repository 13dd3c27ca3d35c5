//! The boards of a text: a list to page through, or one board that can be read in several ways.

mod batch;

use std::sync::Arc;

use egui::{DragValue, Role, Ui};

use self::batch::{BatchSolve, solve_all};
use super::AppContext;
use super::kept::WorkingCopy;
use crate::document::Document;
use crate::i18n::{Message, joined, shortened};
use crate::message;
use crate::model::{Board, Entry};
use crate::problems::PLAIN_TEXT;
use crate::scene::Ink;
use crate::widgets::{Action, Icon, UiExt};
use crate::worker::job::Job;

/// The limit on the list of line numbers in a warning, in characters.
const LONGEST_LIST_OF_LINES: usize = 60;

/// The entries of a text, one to a page. At least one of them can be read.
pub struct PuzzleList {
    entries: Arc<Vec<Entry>>,
    page: usize,
    /// The pages that have been on the board, to which Undo may come back.
    visited: Vec<usize>,
    /// Whether the text was pasted, so that no file holds it.
    is_pasted: bool,
    /// The pages that cannot be read as they are.
    faulty_pages: Vec<usize>,
    /// The warnings about text that looks like a board but was not read as one.
    passed_over: Vec<Message>,
}

impl PuzzleList {
    /// Fails with the text's first error if no entry can be read.
    pub fn of(entries: Vec<Entry>, is_pasted: bool) -> Result<Self, Message> {
        let is_readable = |entry: &Entry| entry.board.is_ok() || !entry.alternatives.is_empty();
        let Some(page) = entries.iter().position(is_readable) else {
            let error = |entry: &Entry| Some(entry.place.tell(entry.board.clone().err()?));
            return Err(entries.iter().find_map(error).unwrap_or(message!("error-no-board")));
        };
        let faulty_pages =
            (0..entries.len()).filter(|&page| entries[page].board.is_err()).collect();
        let passed_over = entries.iter().flat_map(|entry| entry.passed_over.clone()).collect();
        let entries = Arc::new(entries);
        Ok(Self { entries, page, visited: vec![page], is_pasted, faulty_pages, passed_over })
    }

    /// The page's board. It is empty if the page cannot be read, or until the user chooses a
    /// reading: the previous board, left in place, would pass for this page's.
    pub fn board(&self) -> WorkingCopy<Document> {
        match &self.entries[self.page].board {
            Ok(board) => self.working_copy(board.clone()),
            Err(_) => WorkingCopy::untitled(Document::of(empty_board())),
        }
    }

    /// The pages of a long paste are not counted as unsaved: turning them would push real work
    /// out of the replaced versions.
    fn working_copy(&self, board: Board) -> WorkingCopy<Document> {
        let is_unsaved = self.is_pasted && self.entries.len() == 1;
        WorkingCopy { document: Document::of(board), file: None, is_unsaved }
    }

    fn has_on_page(&self, page: usize, board: &Board) -> bool {
        let entry = &self.entries[page];
        let is_shown = match &entry.board {
            Ok(shown) => shown == board,
            Err(_) => *board == empty_board(),
        };
        is_shown || entry.alternatives.iter().any(|alternative| alternative.board == *board)
    }
}

fn empty_board() -> Board {
    (PLAIN_TEXT.problem.example)().emptied()
}

#[derive(Default)]
pub struct Puzzles {
    list: Option<PuzzleList>,
    batch: Option<Job<BatchSolve>>,
}

impl Puzzles {
    /// Shows the list, unless it holds a single board with no warning and no other reading.
    pub fn open(&mut self, list: PuzzleList) {
        self.close();
        let first = &list.entries[0];
        let has_warning = first.doubt.is_some() || !list.passed_over.is_empty();
        if list.entries.len() > 1 || !first.alternatives.is_empty() || has_warning {
            self.list = Some(list);
        }
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// After Undo or Redo: turns to the page that the board is from, or closes the list.
    pub fn follow(&mut self, board: &Board) {
        let Some(list) = &mut self.list else { return };
        match list.visited.iter().rfind(|&&page| list.has_on_page(page, board)) {
            Some(&page) => list.page = page,
            None => self.close(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.list.is_some()
    }

    /// A failure stays in the job, and is shown with the list.
    pub fn poll(&mut self) {
        self.batch.as_mut().map(Job::poll);
    }

    pub fn is_solving(&self) -> bool {
        self.batch.as_ref().is_some_and(Job::is_running)
    }

    pub fn stop(&mut self) {
        if let Some(batch) = &mut self.batch {
            batch.stop();
        }
    }

    /// Returns the board that the user turns to.
    pub fn browse(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<WorkingCopy<Document>> {
        self.list.as_ref()?;
        let frame = ui.card().fill(ui.ink(Ink::Backdrop)).inner_margin(8);
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            let turned_to = self.pager(ui);
            let alternative = self.alternatives(ui);
            self.solve_all(ui, app);
            turned_to.or(alternative)
        };
        frame.show(ui, contents).inner
    }

    fn pager(&mut self, ui: &mut Ui) -> Option<WorkingCopy<Document>> {
        let list = self.list.as_mut()?;
        let count = list.entries.len();
        let mut number = list.page + 1;
        let mut is_closed = false;
        ui.horizontal(|ui| {
            if count > 1 {
                let previous = Action::new(Icon::ChevronLeft, message!("previous-puzzle"));
                if previous.blocked_if(number == 1, message!("at-the-first")).icon(ui) {
                    number -= 1;
                }
                let field = DragValue::new(&mut number).range(1..=count);
                let field = ui.add(field.update_while_editing(false));
                ui.name(field, Role::SpinButton, message!("puzzle-number"));
                let next = Action::new(Icon::ChevronRight, message!("next-puzzle"));
                if next.blocked_if(number == count, message!("at-the-last")).icon(ui) {
                    number += 1;
                }
                ui.hint_label(&message!("of-all", count = count));
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                is_closed = Action::new(Icon::X, message!("close-list")).bare_icon(ui);
            });
        });
        if is_closed {
            self.close();
            return None;
        }
        if number - 1 == list.page {
            return None;
        }
        list.page = number - 1;
        list.visited.push(list.page);
        Some(list.board())
    }

    /// Says what is wrong with the page, and returns the reading of it that the user picks.
    fn alternatives(&self, ui: &mut Ui) -> Option<WorkingCopy<Document>> {
        let list = self.list.as_ref()?;
        let entry = &list.entries[list.page];
        if let Err(cause) = &entry.board {
            ui.error_label(&entry.place.tell(cause.clone()));
            ui.hint_label(&if entry.alternatives.is_empty() {
                message!("puzzle-not-shown")
            } else {
                message!("puzzle-choose-reading")
            });
        } else if let Some(doubt) = &entry.doubt {
            ui.error_label(&entry.place.tell(doubt.clone()));
            if let Some(place) = doubt.place_on_board() {
                ui.hint_label(place);
            }
        } else if let Some(first) = list.faulty_pages.first() {
            let count = list.faulty_pages.len();
            ui.error_label(&message!("puzzles-faulty", count = count, first = first + 1));
        }
        if let Some((first, others)) = list.passed_over.split_first() {
            ui.error_label(first);
            if !others.is_empty() {
                let lines = joined(others.iter().filter_map(Message::line), ", ");
                let lines = shortened(&lines, LONGEST_LIST_OF_LINES);
                ui.hint_label(&message!(
                    "puzzles-passed-over",
                    count = others.len(),
                    lines = lines
                ));
            }
        }
        let mut picked = None;
        for alternative in &entry.alternatives {
            if ui.button(ui.tr(&alternative.name)).clicked() {
                picked = Some(list.working_copy(alternative.board.clone()));
            }
        }
        picked
    }

    fn solve_all(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(list) = self.list.as_ref().filter(|list| list.entries.len() > 1) else { return };
        if let Some(job) = &mut self.batch {
            match job.poll() {
                Ok(Some(&BatchSolve { one, several, none, faulty, .. })) => {
                    ui.hint_label(&message!(
                        "survey",
                        one = one,
                        several = several,
                        none = none,
                        faulty = faulty
                    ));
                }
                Ok(None) => {}
                Err(cause) => ui.error_label(cause),
            }
        }
        let solutions =
            self.batch.as_ref().and_then(Job::latest).map_or("", |done| &done.solutions);
        if !solutions.is_empty() {
            if ui.tr_button(message!("copy-solutions")) {
                app.copy(ui.ctx(), solutions.into());
            }
        } else if let Some(job) = self.batch.as_mut().filter(|job| job.is_running()) {
            if ui.tr_button(message!("stop")) {
                job.stop();
            }
        } else if ui.tr_button(message!("solve-all")) {
            let entries = list.entries.clone();
            self.batch = Some(Job::start(ui.wake(), move |post| solve_all(&entries, post)));
        }
    }
}
