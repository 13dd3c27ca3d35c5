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
use super::open_document::{Edit, OpenDocument};
use super::puzzles::Puzzles;
use super::views::compare::{Compare, Pick};
use super::views::solve::{DropReason, SolvePanel};
use super::views::watch::Watch;
use super::working_copy::{WorkingCopy, file_name};
use super::{AppContext, Command};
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
    document: OpenDocument<P>,
    editor: P::Editor,
    solve_panel: SolvePanel<P>,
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
        let document = OpenDocument::new(WorkingCopy::untitled(Document::default()));
        let mut editor = P::Editor::default();
        editor.follow(&document.draft.board);
        Self {
            document,
            editor,
            solve_panel: SolvePanel::default(),
            is_solve_last: false,
            watch: Watch::default(),
            compare: Compare::default(),
            view: View::SetUp,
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
    fn commit_edits(&mut self, app: &mut AppContext) {
        if app.take_editor_requests() {
            return self.start_new_board(app);
        }
        let Some(edit) = self.document.commit() else { return };
        self.is_solve_last = false;
        if edit == Edit::Board {
            self.forget_runs(DropReason::Edited);
            app.forget_outdated_notice();
        }
    }

    /// The user asked for another size, not for another board, and so is told where theirs is.
    fn start_new_board(&mut self, app: &mut AppContext) {
        let board = self.document.revert_draft();
        let whereabouts = match self.document.origin().path() {
            _ if self.document.is_unsaved() => Some(message!("new-board-replaced")),
            Some(path) => Some(message!("new-board-file-kept", file = file_name(path))),
            None => None,
        };
        self.replace(WorkingCopy::untitled(Document::of(board)), None, app);
        if let Some(whereabouts) = whereabouts {
            app.notice = Some(Notice::aside(whereabouts));
        }
    }

    fn forget_runs(&mut self, cause: DropReason) {
        let board = &self.document.draft.board;
        self.solve_panel.end(cause);
        self.watch.forget();
        self.compare.forget(board);
        self.editor.follow(board);
    }

    fn replace(&mut self, copy: WorkingCopy<P>, example: Option<Message>, app: &mut AppContext) {
        self.puzzles.close();
        self.turn_to(copy, example, app);
    }

    /// Replaces the board, but keeps the list of puzzles open.
    fn turn_to(&mut self, copy: WorkingCopy<P>, example: Option<Message>, app: &mut AppContext) {
        self.document.replace(copy, example);
        self.forget_runs(DropReason::Replaced);
        self.editor.start_afresh();
        app.forget_outdated_notice();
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
        let Some(bookmark) = &self.document.draft.watch else { return false };
        let Ok(algorithm) = Algorithm::named(&bookmark.algorithm) else { return false };
        self.watch.open_at(algorithm, bookmark.goal, Target::Node(bookmark.node));
        true
    }

    fn take_generated(&mut self, Example { title, document }: Example<P>, app: &mut AppContext) {
        let was_generated = self.document.example().is_some() && self.document.is_edited();
        let kept = self.document.displaced.len();
        self.replace(WorkingCopy::unsaved(document), Some(title), app);
        // Puzzles that were only passed over would push real work out of the replaced boards.
        if was_generated {
            self.document.displaced.truncate(kept);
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

    fn show_view(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.solve_panel.poll();
        if let Some(puzzle) = self.generating.poll(app) {
            self.take_generated(puzzle, app);
        }
        if !app.is_presenting {
            self.bar(ui, app);
        }
        self.conflict_banner(ui, app);
        let board = &self.document.draft.board;
        // The banner must not give the controls under it new identities as it comes and goes.
        let identity = egui::UiBuilder::new().scope_id(ui.scope_id().with("view"));
        let ui = &mut ui.new_child(identity);
        match self.view {
            View::SetUp => self.board_view(ui, app),
            View::Watch | View::Practise => {
                self.watch.show(ui, board, self.view == View::Practise, app)
            }
            View::Compare => {
                if let Some(Pick { board, algorithm, goal }) = self.compare.show(ui, board, app) {
                    if let Some(board) = board {
                        self.document.draft.board = board;
                    }
                    self.commit_edits(app);
                    self.watch.open_at(algorithm, goal, Target::Step(0));
                    app.commands.push(Command::Show(View::Watch));
                }
            }
        }
    }
}
