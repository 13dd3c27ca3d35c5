//! What has been played by hand on a tab's boards, and its form on disk.
//!
//! An attempt belongs to its board. A few are kept, so that one comes back with its board after a
//! stray edit, or after a look at another puzzle.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::undo::UndoStack;
use crate::document::Played;
use crate::each_problem;
use crate::io::own_files::Salvage;
use crate::message;
use crate::model::Problem;
use crate::ron_text::items_of;
use crate::widgets::player::Attempt;
use crate::widgets::{Editable, Player};

const MOST_KEPT: usize = 12;

struct OnBoard<P: Editable> {
    board: P,
    history: UndoStack<Attempt<P>>,
    /// Whether it was carried over a correction, and has not been played on since.
    is_copy: bool,
}

pub struct Attempts<P: Editable> {
    /// The latest last.
    kept: Vec<OnBoard<P>>,
    /// Grows with each change that the autosave must hear of.
    pub revision: u64,
}

/// An entry of the list in a `.play` file. This is a released format.
#[derive(Serialize, Deserialize)]
struct Saved<Board, Attempt> {
    board: Board,
    attempt: Attempt,
}

impl<P: Editable> Default for Attempts<P> {
    fn default() -> Self {
        Self { kept: Vec::new(), revision: 0 }
    }
}

impl<P: Editable> Attempts<P> {
    fn position(&self, board: &P) -> Option<usize> {
        self.kept.iter().rposition(|played| P::Player::is_same_puzzle(&played.board, board))
    }

    /// Nothing if nothing was ever played on this board.
    pub fn history(&self, board: &P) -> Option<&UndoStack<Attempt<P>>> {
        Some(&self.kept[self.position(board)?].history)
    }

    pub fn present(&self, board: &P) -> Attempt<P> {
        self.history(board).map(|history| history.present.clone()).unwrap_or_default()
    }

    /// As a file holds them. Nothing if there is no move, though there may be a choice of start.
    pub fn moves(&self, board: &P) -> Option<Played> {
        let attempt = &self.history(board)?.present;
        (*attempt != P::Player::restarted(attempt)).then(|| Played::of(attempt))
    }

    pub fn boards(&self) -> impl Iterator<Item = &P> {
        self.kept.iter().map(|played| &played.board)
    }

    pub fn change(&mut self, board: &P, change: impl FnOnce(&mut UndoStack<Attempt<P>>)) {
        let mut played = match self.position(board) {
            Some(position) => self.kept.remove(position),
            None => OnBoard {
                board: board.clone(),
                history: UndoStack::new(Default::default()),
                is_copy: false,
            },
        };
        change(&mut played.history);
        self.keep(OnBoard { is_copy: false, ..played });
    }

    /// Gives a board that has just been corrected the attempt of the board before, with its Undo.
    /// Undoing a correction is one too, so the attempt may replace an older state of itself.
    pub fn carry_over_to(&mut self, board: &P) {
        let own = self.position(board);
        let is_source = |played: &OnBoard<P>| P::Player::is_correction(&played.board, board);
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

    fn keep(&mut self, played: OnBoard<P>) {
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
        }
        self.kept.push(played);
        self.revision += 1;
    }

    /// Makes the text of their file, on whichever thread calls it.
    pub fn writing(&self) -> Box<dyn Fn() -> String + Send> {
        let copy = |played: &OnBoard<P>| Saved {
            board: played.board.clone(),
            attempt: played.history.present.clone(),
        };
        let copies = Vec::from_iter(self.kept.iter().map(copy));
        Box::new(move || {
            let saved = copies
                .iter()
                .map(|copy| Saved { board: copy.board.to_saved(), attempt: &copy.attempt });
            ron::to_string(&Vec::from_iter(saved)).expect("attempts are plain data")
        })
    }

    /// Nothing if the text is no list. An attempt that is damaged, or cut off, costs only itself.
    pub fn parse(text: &str) -> Option<Salvage<Self>> {
        let read = |entry: &str| {
            let Saved::<P::Saved, Attempt<P>> { board, attempt } = ron::from_str(entry).ok()?;
            let board = P::from_saved(board).ok()?;
            let is_legal = P::Player::is_legal(&board, &attempt);
            is_legal.then(|| OnBoard { board, history: UndoStack::new(attempt), is_copy: false })
        };
        let mut salvage = Salvage::whole(Self::default());
        for entry in items_of(text)? {
            match read(entry) {
                Some(played) => salvage.value.kept.push(played),
                None => salvage.losses.push(message!("lost-moves", problem = P::TEXTS.title)),
            }
        }
        Some(salvage)
    }
}

/// The [`Attempts`] of the problem that has this name.
pub fn parse(problem: &str, text: &str) -> Option<Salvage<Box<dyn Any + Send>>> {
    let parsed = each_problem!(P => (P::NAME == problem).then(|| {
        let Salvage { value, losses } = Attempts::<P>::parse(text)?;
        Some(Salvage { value: Box::new(value) as Box<dyn Any + Send>, losses })
    }));
    parsed.into_iter().flatten().next()?
}
