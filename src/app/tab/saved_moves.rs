//! How the moves made in Play stand to those in the board's file.

use super::BoardTab;
use crate::app::AppContext;
use crate::app::kept::WorkingCopy;
use crate::document::{Document, Played};
use crate::message;
use crate::widgets::Notice;

impl BoardTab {
    /// Play remembers only its last boards. One that it has forgotten keeps the moves of its file.
    pub(super) fn moves_to_save(&self) -> Option<Played> {
        let Document { board, played, .. } = &self.document.draft;
        match self.play.attempts.history(board) {
            Some(_) => self.play.attempts.moves(board),
            None => played.clone(),
        }
    }

    /// A board with no file is not called unsaved for its moves, which the autosave keeps.
    pub(super) fn has_unsaved_moves(&self) -> bool {
        self.document.origin().file.is_some() && self.moves_to_save() != self.document.draft.played
    }

    /// Puts the moves of a document that has just come onto its board. False if it has none.
    pub(super) fn take_up_moves(&mut self, last: WorkingCopy, app: &mut AppContext) -> bool {
        let draft = &self.document.draft;
        let read = |played| self.info.play.attempt_of(&draft.board, played);
        let Some(attempt) = draft.played.as_ref().and_then(read) else { return false };
        let own = self.play.attempts.moves(&draft.board);
        if own == draft.played {
            return true;
        }
        self.play.change(&draft.board, |history| history.push(attempt));
        // The moves that the last document holds are safe with it.
        if own.is_some() && own != last.document.played {
            let was_on_screen = self.info.play.is_same_puzzle(&last.document.board, &draft.board);
            let mut game = if was_on_screen { last } else { WorkingCopy::unsaved(draft.clone()) };
            game.document.played = own;
            game.document.watch = None;
            game.is_unsaved = true;
            self.document.displaced.push(game);
            app.notice = Some(Notice::news(message!("moves-replaced")));
        }
        true
    }
}
