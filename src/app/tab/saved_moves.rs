//! How the moves made in Play stand to those in the board's file.

use super::Tab;
use crate::app::AppContext;
use crate::app::working_copy::WorkingCopy;
use crate::document::{Document, Played};
use crate::message;
use crate::widgets::{Editable, Notice};

impl<P: Editable> Tab<P> {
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
    /// `of_last_document` are those of the document before it, which are safe with that one.
    pub(super) fn take_up_moves(
        &mut self,
        of_last_document: Option<Played>,
        app: &mut AppContext,
    ) -> bool {
        let draft = &self.document.draft;
        let Some(attempt) = draft.played.as_ref().and_then(Played::attempt) else { return false };
        let own = self.play.attempts.moves(&draft.board);
        if own == draft.played {
            return true;
        }
        self.play.change(&draft.board, |history| history.push(attempt));
        if own.is_some() && own != of_last_document {
            let with_own_moves = Document { played: own, watch: None, ..draft.clone() };
            self.document.displaced.push(WorkingCopy::unsaved(with_own_moves));
            app.notice = Some(Notice::news(message!("moves-replaced")));
        }
        true
    }
}
