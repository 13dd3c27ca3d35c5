//! What has been played by hand on a tab's boards, and its form on disk.
//!
//! An attempt belongs to its board. A few are kept, so that one comes back with its board after a
//! stray edit, or after a look at another puzzle.

use super::kept::UndoStack;
use crate::document::Played;
use crate::i18n::joined;
use crate::io::own_files::Salvage;
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::problems::editor::editor_of;
use crate::ron_text::items_of;
use crate::widgets::{Attempt, PlayRules};

const MOST_KEPT: usize = 12;

struct OnBoard {
    board: Board,
    history: UndoStack<Attempt>,
    /// Whether the attempt was carried over a correction, and has not been played on since.
    is_copy: bool,
}

pub struct Attempts {
    rules: &'static dyn PlayRules,
    /// The attempt that was changed last comes last.
    kept: Vec<OnBoard>,
    /// This count grows with each change that the autosave must write.
    pub revision: u64,
}

impl Attempts {
    pub fn new(rules: &'static dyn PlayRules) -> Self {
        Self { rules, kept: Vec::new(), revision: 0 }
    }

    fn position(&self, board: &Board) -> Option<usize> {
        self.kept.iter().rposition(|played| self.rules.is_same_puzzle(&played.board, board))
    }

    /// Returns `None` if nothing was ever played on this board.
    pub fn history(&self, board: &Board) -> Option<&UndoStack<Attempt>> {
        Some(&self.kept[self.position(board)?].history)
    }

    pub fn present(&self, board: &Board) -> Attempt {
        self.history(board).map_or_else(|| self.rules.no_moves(), |it| it.present.clone())
    }

    /// The moves as a file holds them, or `None` if there is none. A choice of start is no move.
    pub fn moves(&self, board: &Board) -> Option<Played> {
        let attempt = &self.history(board)?.present;
        (*attempt != self.rules.restarted(attempt)).then(|| attempt.played())
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.kept.iter().map(|played| &played.board)
    }

    pub fn change(&mut self, board: &Board, change: impl FnOnce(&mut UndoStack<Attempt>)) {
        let mut played = match self.position(board) {
            Some(position) => self.kept.remove(position),
            None => OnBoard {
                board: board.clone(),
                history: UndoStack::new(self.rules.no_moves()),
                is_copy: false,
            },
        };
        change(&mut played.history);
        self.keep(OnBoard { is_copy: false, ..played });
    }

    /// Gives a board that has just been corrected the attempt of the board before, with its Undo.
    /// Undoing a correction is one too, so the attempt may replace an older state of itself.
    pub fn carry_over_to(&mut self, board: &Board) {
        let own = self.position(board);
        let is_source = |played: &OnBoard| self.rules.is_correction(&played.board, board);
        let source = self.kept.iter().rposition(is_source).filter(|&source| Some(source) > own);
        let Some(source) = source else { return };
        let history = self.kept[source].history.clone();
        // A run of corrections must not push the attempts on other puzzles out.
        if self.kept[source].is_copy {
            self.kept.remove(source);
        }
        let replaced = own.map(|own| self.kept.remove(own));
        let is_copy = replaced.is_none_or(|played| played.is_copy);
        self.keep(OnBoard { board: board.clone(), history, is_copy });
    }

    fn keep(&mut self, played: OnBoard) {
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
        }
        self.kept.push(played);
        self.revision += 1;
    }

    /// Returns a function that makes the text of the attempts' file, on any thread.
    pub fn writing(&self) -> Box<dyn Fn() -> String + Send> {
        let rules = self.rules;
        let latest = |played: &OnBoard| (played.board.clone(), played.history.present.clone());
        let entries = Vec::from_iter(self.kept.iter().map(latest));
        Box::new(move || {
            let entries = entries.iter().map(|(board, attempt)| rules.write_entry(board, attempt));
            format!("[{}]", joined(entries, ","))
        })
    }

    /// Returns `None` if the text is no list. A damaged or truncated attempt costs only itself.
    pub fn parse(problem: &ProblemInfo, text: &str) -> Option<Salvage<Self>> {
        let rules = editor_of(problem).play;
        let read = |entry: &str| {
            let (board, attempt) = rules.read_entry(entry)?;
            Some(OnBoard { board, history: UndoStack::new(attempt), is_copy: false })
        };
        let mut salvage = Salvage::whole(Self::new(rules));
        for entry in items_of(text)? {
            match read(entry) {
                Some(played) => salvage.value.kept.push(played),
                None => salvage
                    .losses
                    .push(message!("lost-moves", problem = problem.texts.title.clone())),
            }
        }
        Some(salvage)
    }
}
