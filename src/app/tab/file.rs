//! A tab and its file: what a save notes besides the board, and what follows from a change outside.

use super::BoardTab;
use crate::app::kept::{Destination, FileEvent, WorkingCopy};
use crate::app::views::solve::DropReason;
use crate::app::{AppContext, View};
use crate::document::{Document, Played};
use crate::message;
use crate::widgets::Notice;

impl BoardTab {
    pub(super) fn save_with_notes(&mut self, destination: Destination, app: &mut AppContext) {
        let mut document = self.document.draft.clone();
        document.played = self.moves_to_save();
        if matches!(self.view, View::Watch | View::Practise) && self.played_position.is_none() {
            document.watch = Some(self.watch.bookmark());
        } else if self.view == View::Play && document.played.is_some() {
            // The file must open on the game, and not on a moment that was saved before.
            document.watch = None;
        }
        self.document.save(document, destination, app);
    }

    pub(super) fn follow_file(&mut self, app: &mut AppContext) {
        for event in self.document.take_events() {
            match event {
                FileEvent::Saved | FileEvent::LeftBehind(_) => {}
                FileEvent::Reloaded(last) => self.follow_reload(last, app),
                FileEvent::OverwriteChosen => self.save_with_notes(Destination::OwnFile, app),
                FileEvent::Gone => app.mention(self.document.news_of_loss()),
            }
        }
    }

    fn follow_reload(&mut self, last: WorkingCopy<Document>, app: &mut AppContext) {
        let before = &last.document;
        self.is_solve_last = false;
        if self.document.draft.board != before.board || self.document.draft.watch != before.watch {
            self.forget_runs(DropReason::FileChanged);
            self.open_watch_at_bookmark();
        }
        let draft = &self.document.draft;
        if draft.board != before.board || draft.played != before.played {
            self.take_up_moves(last, app);
        }
    }

    /// Play remembers only its last boards. One that it has forgotten keeps the moves of its file.
    fn moves_to_save(&self) -> Option<Played> {
        let Document { board, played, .. } = &self.document.draft;
        match self.play.attempts.history(board) {
            Some(_) => self.play.attempts.moves(board),
            None => played.clone(),
        }
    }

    /// A board with no file is not called unsaved for its moves, which the autosave keeps.
    pub(super) fn has_unsaved_moves(&self) -> bool {
        self.document.path().is_some() && self.moves_to_save() != self.document.draft.played
    }

    /// Puts the moves of a newly opened document on its board. Returns false if it has none.
    pub(super) fn take_up_moves(
        &mut self,
        last: WorkingCopy<Document>,
        app: &mut AppContext,
    ) -> bool {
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
