//! One problem's tab: its document, its views, and what keeps them in step.

mod any_tab;
mod board_tab;
mod commands;
mod file;
mod header;
mod note;
mod pages;
mod projected;
mod set_up;
mod staging;

use egui::{Rect, Ui};

pub use self::any_tab::AnyTab;
pub use self::board_tab::Revision;
use self::note::NoteBanner;
use self::staging::Display;
pub use self::staging::Staging;
use super::command::View;
use super::generating::Generating;
use super::kept::{KeptDocument, WorkingCopy};
use super::puzzles::Puzzles;
use super::views::compare::{Compare, Pick};
use super::views::play::Play;
use super::views::solve::{DropReason, SolvePanel};
use super::views::watch::CourseWatch;
use super::{AppContext, Command};
use crate::document::examples::Example;
use crate::document::{Document, examples};
use crate::engine::Target;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::widgets::canvas::Camera;
use crate::widgets::editor::Attachment;
use crate::widgets::panel::Columns;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::size;
use crate::widgets::{AnyEditor, EditorInfo, EditorRequest, Notice, UiExt, panel};
use crate::worker::task::Task;
use crate::worker::watching::Snapshot;

pub struct BoardTab {
    info: &'static EditorInfo,
    document: KeptDocument<Document>,
    editor: Box<dyn AnyEditor>,
    solve_panel: SolvePanel,
    /// Whether nothing was edited since Solve, so that Undo is for the solution.
    is_solve_last: bool,
    play: Play,
    watch: CourseWatch,
    /// A position of a game in Play, which Watch shows in place of the board.
    played_position: Option<Board>,
    compare: Compare,
    view: View,
    puzzles: Puzzles,
    generating: Generating,
    /// Whether the board is a new puzzle just as it was made, so that Undo in Play leaves it.
    is_new_puzzle: bool,
    camera: Camera,
    examples: Vec<Example>,
    attaching: Option<Task<Attachment>>,
    copying: Option<Task<String>>,
    note_banner: NoteBanner,
    /// The panes and switches of a lesson's scene. Only a stand-in has them.
    own_display: Option<Display>,
}

impl BoardTab {
    pub fn new(info: &'static EditorInfo) -> Self {
        let example = Document::of((info.problem.example)());
        Self::with(info, KeptDocument::new(WorkingCopy::untitled(example)))
    }

    pub fn problem(&self) -> &'static ProblemInfo {
        self.info.problem
    }

    fn with(info: &'static EditorInfo, document: KeptDocument<Document>) -> Self {
        let mut editor = (info.new_editor)();
        editor.follow(&document.draft.board);
        Self {
            info,
            document,
            editor,
            solve_panel: SolvePanel::new(info.problem),
            is_solve_last: false,
            play: Play::new(info.play),
            watch: CourseWatch::new(info.problem),
            played_position: None,
            compare: Compare::new(info.problem),
            view: View::SetUp,
            puzzles: Puzzles::default(),
            generating: Generating::default(),
            is_new_puzzle: false,
            camera: Camera::default(),
            examples: examples::of(info.problem),
            attaching: None,
            copying: None,
            note_banner: NoteBanner::default(),
            own_display: None,
        }
    }

    /// This must follow anything that may edit, so that no run is ever shown on another board.
    fn commit_edits(&mut self, app: &mut AppContext) {
        match app.take_editor_requests() {
            Some(EditorRequest::NewBoard) => return self.start_new_board(app),
            Some(EditorRequest::Generate(difficulty)) => {
                self.generating.start(&self.document.draft.board, difficulty, app.wake.clone());
            }
            _ => {}
        }
        let before = self.document.committed().clone();
        let draft = &mut self.document.draft;
        if *draft == before {
            return;
        }
        self.is_solve_last = false;
        if draft.board == before.board {
            return self.document.commit(None, Some(egui::Id::unique("title and note")));
        }
        draft.played = None;
        draft.watch = None;
        if (self.info.drops_work)(&before.board, &draft.board) {
            self.document.displace(&before);
        }
        self.document.commit(None, None);
        app.forget_outdated_notice();
        self.play.attempts.carry_over_to(&self.document.draft.board);
        if self.play.is_left_behind_by(&self.document.draft.board) {
            app.notice = Some(Notice::news(message!("play-left-behind")));
        }
        self.forget_runs(DropReason::Edited);
    }

    /// The user asked for another size, not for another board, and so is told where theirs is.
    fn start_new_board(&mut self, app: &mut AppContext) {
        let board = self.document.revert_draft().board;
        let whereabouts = match self.document.file_name() {
            _ if self.document.is_unsaved() => Some(message!("new-board-replaced")),
            Some(file) => Some(message!("new-board-file-kept", file = file)),
            None => None,
        };
        self.replace(WorkingCopy::untitled(Document::of(board)), None, app);
        if let Some(whereabouts) = whereabouts {
            app.notice = Some(Notice::aside(whereabouts));
        }
    }

    fn forget_runs(&mut self, cause: DropReason) {
        let board = &self.document.draft.board;
        self.solve_panel.follow(board, cause);
        self.play.forget();
        self.is_new_puzzle = false;
        self.watch.forget();
        self.played_position = None;
        self.compare.forget(board);
        self.editor.follow(board);
    }

    fn replace(
        &mut self,
        copy: WorkingCopy<Document>,
        example: Option<Message>,
        app: &mut AppContext,
    ) {
        self.puzzles.close();
        self.turn_to(copy, example, app);
    }

    /// Replaces the board, but keeps the list of puzzles open.
    fn turn_to(
        &mut self,
        copy: WorkingCopy<Document>,
        example: Option<Message>,
        app: &mut AppContext,
    ) {
        let last = self.document.working_copy();
        self.document.replace(copy, example);
        self.forget_runs(DropReason::Replaced);
        self.editor.start_afresh();
        app.forget_outdated_notice();
        self.camera = Camera::default();
        self.note_banner = NoteBanner::default();
        // What was on its way was meant for the board before.
        self.attaching = None;
        self.generating.stop();
        let has_moves = self.take_up_moves(last, app);
        if self.open_watch_at_bookmark() {
            self.view = View::Watch;
        } else if has_moves {
            self.set_view(View::Play);
        } else if self.view == View::Play
            && self.play.attempts.moves(&self.document.draft.board).is_none()
        {
            // Set up is where Undo brings the previous board back.
            self.view = View::SetUp;
        }
    }

    /// Returns false if the document has no bookmark.
    fn open_watch_at_bookmark(&mut self) -> bool {
        let Some(bookmark) = &self.document.draft.watch else { return false };
        let Ok(algorithm) = self.problem().algorithm(&bookmark.algorithm) else { return false };
        self.watch.open_at(algorithm, bookmark.goal, Target::Node(bookmark.node));
        true
    }

    fn take_generated(&mut self, puzzle: Example, localizer: Localizer, app: &mut AppContext) {
        let Example { title, mut document } = puzzle;
        // Only the document's own title comes back after a restart.
        document.title = localizer.tr(&title).into();
        let was_generated = self.document.label().is_some() && self.document.is_edited();
        let mut game = WorkingCopy { is_unsaved: true, ..self.document.working_copy() };
        game.document.played = self.play.attempts.moves(&game.document.board);
        let kept = self.document.displaced.len();
        let view = self.view;
        self.replace(WorkingCopy::unsaved(document), Some(title), app);
        self.set_view(view);
        self.is_new_puzzle = true;
        if game.document.played.is_some() {
            self.document.displaced.truncate(kept);
            self.document.displaced.push(game);
            app.notice = Some(Notice::aside(message!("game-kept")));
        } else if was_generated {
            // Puzzles that were only passed over would push real work out of the replaced versions.
            self.document.displaced.truncate(kept);
        }
    }

    fn set_view(&mut self, view: View) {
        if view != self.view {
            self.hide();
            self.view = view;
        }
        if !matches!(view, View::Watch | View::Practise) && self.played_position.take().is_some() {
            self.watch.forget();
        }
    }

    /// The instant that Watch or Practise is showing.
    fn watched(&self) -> Option<&Snapshot> {
        self.watch.view.snapshot().filter(|_| matches!(self.view, View::Watch | View::Practise))
    }

    /// The board that the view is about.
    fn shown_board(&self) -> &Board {
        self.played_position.as_ref().unwrap_or(&self.document.draft.board)
    }

    fn show_view(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(puzzle) = self.generating.poll(app) {
            self.take_generated(puzzle, ui.localizer(), app);
        }
        self.document.show_conflict(ui, app);
        self.follow_file(app);
        let mut room = ui.available_rect_before_wrap();
        if self.view != View::SetUp {
            room = self.note_banner.show(ui, room, &self.document.draft.note);
        }
        if matches!(self.view, View::SetUp | View::Play) {
            if let Some(projection) = Projection::of(ui) {
                return self.show_projected(ui, room, &projection, app);
            }
            let Columns { main, side } = Columns::of(room);
            panel::paint_card(ui, main);
            let below = self.under_header(ui, main, app);
            if self.view == View::SetUp {
                self.show_set_up(ui, Columns { main: below, side }, app);
            } else {
                self.show_played_board(ui, below, app);
                self.show_play_panel(ui, side, app);
            }
            return;
        }
        let below = self.under_header(ui, room, app);
        let ui = &mut panel::region(ui, "view", below);
        if self.view == View::Compare {
            self.show_compare(ui, app);
        } else {
            let board = self.played_position.as_ref().unwrap_or(&self.document.draft.board);
            self.watch.show(ui, board, self.view == View::Practise, app);
        }
    }

    /// Shows the header, and returns the room that is left. A presentation has none.
    fn under_header(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) -> Rect {
        if app.is_presenting {
            return room;
        }
        let (header, below) = room.split_top_bottom_at_y(room.top() + size::BAR);
        self.show_header(ui, header, app);
        below
    }

    fn show_played_board(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) {
        let for_board = &mut panel::region(ui, "board", room);
        self.play.board(for_board, &self.document.draft.board, &mut self.camera, app);
    }

    fn show_play_panel(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) {
        self.play.side(&mut panel::region(ui, "play", room), room, &self.document.draft.board, app);
        self.commit_edits(app);
        if let Some(position) = self.play.player.take_position_to_watch() {
            // The last algorithm prunes the most. Its search is opened where all the values are in.
            let algorithm =
                self.problem().course_algorithms().pop().expect("a game has algorithms");
            self.watch.open_at(algorithm, self.problem().goal, Target::END);
            self.played_position = Some(position);
            self.set_view(View::Watch);
            ui.ctx().request_repaint();
        }
    }

    fn show_compare(&mut self, ui: &mut Ui, app: &mut AppContext) {
        match self.compare.show(ui, &self.document.draft.board, app) {
            Some(Pick::Board(board)) => {
                self.document.draft.board = board;
                self.commit_edits(app);
            }
            Some(Pick::Watch { board, algorithm, goal }) => {
                if let Some(board) = board {
                    self.document.draft.board = board;
                }
                self.commit_edits(app);
                self.watch.open_at(algorithm, goal, Target::Step(0));
                app.commands.push(Command::Show(View::Watch));
            }
            None => {}
        }
    }
}
