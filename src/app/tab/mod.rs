//! One problem's tab: its document, its four views, and what keeps them in step.

mod any_tab;
mod bar;
mod commands;
mod disk_change;
mod pages;
mod saving;
mod set_up;

use egui::Ui;

pub use self::any_tab::AnyTab;
use self::disk_change::FileMonitor;
pub use self::saving::Destination;
use self::saving::Saves;
use super::command::View;
use super::generating::Generating;
use super::open_document::{Edit, Sheet};
use super::puzzles::Puzzles;
use super::views::compare::{Compare, Pick};
use super::views::solve::{Interruption, Solver};
use super::views::watch::Watch;
use super::working_copy::{WorkingCopy, file_name};
use super::{Command, Desk};
use crate::document::Document;
use crate::document::examples::{self, Example};
use crate::engine::Target;
use crate::i18n::Message;
use crate::message;
use crate::model::Algorithm;
use crate::widgets::canvas::Camera;
use crate::widgets::editor::Attachment;
use crate::widgets::{Editable, Editor, Notice};
use crate::worker::task::Task;
use crate::worker::watching::Snapshot;

pub struct Tab<P: Editable> {
    sheet: Sheet<P>,
    editor: P::Editor,
    solver: Solver<P>,
    /// Whether nothing was edited since Solve, so that Undo is for the solution.
    is_solve_last: bool,
    watch: Watch<P>,
    compare: Compare<P>,
    view: View,
    puzzles: Puzzles<P>,
    generating: Generating<P>,
    camera: Camera,
    examples: Vec<Example<P>>,
    saves: Saves<P>,
    monitor: Option<FileMonitor<P>>,
    attaching: Option<Task<Attachment<P>>>,
    copying: Option<Task<String>>,
}

impl<P: Editable> Default for Tab<P> {
    fn default() -> Self {
        let sheet = Sheet::new(WorkingCopy::untitled(Document::default()));
        let mut editor = P::Editor::default();
        editor.follow(&sheet.draft.board);
        Self {
            sheet,
            editor,
            solver: Solver::default(),
            is_solve_last: false,
            watch: Watch::default(),
            compare: Compare::default(),
            view: View::Board,
            puzzles: Puzzles::default(),
            generating: Generating::default(),
            camera: Camera::default(),
            examples: examples::of(),
            saves: Saves::default(),
            monitor: None,
            attaching: None,
            copying: None,
        }
    }
}

impl<P: Editable> Tab<P> {
    /// Called after anything that may edit, so that no run is ever shown on another board.
    fn absorb(&mut self, desk: &mut Desk) {
        if desk.take_editor_requests() {
            return self.start_new_board(desk);
        }
        let Some(edit) = self.sheet.commit() else { return };
        self.is_solve_last = false;
        if edit == Edit::Board {
            self.forget_runs(Interruption::Edited);
            desk.forget_outdated_notice();
        }
    }

    /// The user asked for another size, not for another board, and so is told where theirs is.
    fn start_new_board(&mut self, desk: &mut Desk) {
        let board = self.sheet.revert_draft();
        let whereabouts = match self.sheet.origin().path() {
            _ if self.sheet.is_unsaved() => Some(message!("new-board-replaced")),
            Some(path) => Some(message!("new-board-file-kept", file = file_name(path))),
            None => None,
        };
        self.replace(WorkingCopy::untitled(Document::of(board)), None, desk);
        if let Some(whereabouts) = whereabouts {
            desk.notice = Some(Notice::aside(whereabouts));
        }
    }

    fn forget_runs(&mut self, cause: Interruption) {
        let board = &self.sheet.draft.board;
        self.solver.end(cause);
        self.watch.forget();
        self.compare.forget(board);
        self.editor.follow(board);
    }

    fn replace(&mut self, copy: WorkingCopy<P>, example: Option<Message>, desk: &mut Desk) {
        self.puzzles.close();
        self.turn_to(copy, example, desk);
    }

    /// Replaces the board, but keeps the list of puzzles open.
    fn turn_to(&mut self, copy: WorkingCopy<P>, example: Option<Message>, desk: &mut Desk) {
        self.sheet.replace(copy, example);
        self.forget_runs(Interruption::Replaced);
        self.editor.start_afresh();
        desk.forget_outdated_notice();
        self.camera = Camera::default();
        // What was on its way was meant for the board before.
        self.attaching = None;
        self.generating.stop();
        if self.open_watch_at_bookmark() {
            self.view = View::Watch;
        }
    }

    /// False if the document notes no moment.
    fn open_watch_at_bookmark(&mut self) -> bool {
        let Some(bookmark) = &self.sheet.draft.watch else { return false };
        let Ok(algorithm) = Algorithm::named(&bookmark.algorithm) else { return false };
        self.watch.open_at(algorithm, bookmark.goal, Target::Node(bookmark.node));
        true
    }

    fn take_generated(&mut self, Example { title, document }: Example<P>, desk: &mut Desk) {
        let was_generated = self.sheet.example().is_some() && self.sheet.is_edited();
        let kept = self.sheet.displaced.len();
        self.replace(WorkingCopy::unsaved(document), Some(title), desk);
        // Puzzles that were only passed over would push real work out of the replaced boards.
        if was_generated {
            self.sheet.displaced.truncate(kept);
        }
    }

    fn set_view(&mut self, view: View) {
        if view != self.view {
            self.leave_view();
            self.view = view;
        }
    }

    /// Nothing goes on unseen but Solve and Solve all, which are asked for to be left running.
    fn leave_view(&mut self) {
        self.watch.pause();
        self.compare.leave();
        self.editor.hide();
    }

    /// The instant that Watch or Practise is showing.
    fn watched(&self) -> Option<&Snapshot<P::Solution>> {
        self.watch.snapshot().filter(|_| matches!(self.view, View::Watch | View::Practise))
    }

    fn show_view(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.solver.poll();
        if let Some(puzzle) = self.generating.poll(desk) {
            self.take_generated(puzzle, desk);
        }
        if !desk.is_presenting {
            self.bar(ui, desk);
        }
        self.conflict_banner(ui, desk);
        let board = &self.sheet.draft.board;
        // The banner must not give the controls under it new identities as it comes and goes.
        let identity = egui::UiBuilder::new().scope_id(ui.scope_id().with("view"));
        let ui = &mut ui.new_child(identity);
        match self.view {
            View::Board => self.board_view(ui, desk),
            View::Watch | View::Practise => {
                self.watch.show(ui, board, self.view == View::Practise, desk)
            }
            View::Compare => {
                if let Some(Pick { board, algorithm, goal }) = self.compare.show(ui, board, desk) {
                    if let Some(board) = board {
                        self.sheet.draft.board = board;
                    }
                    self.absorb(desk);
                    self.watch.open_at(algorithm, goal, Target::Step(0));
                    desk.commands.push(Command::Show(View::Watch));
                }
            }
        }
    }
}
