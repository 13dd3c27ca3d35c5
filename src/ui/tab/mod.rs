//! One problem's tab: what it holds, and what the shell can ask of it.

mod bar;
mod set_up;

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use super::autosave::Draft;
use super::canvas::Camera;
use super::command::View;
use super::compare::{Compare, Pick};
use super::export::{Export, Pages};
use super::generating::Generating;
use super::puzzles::Puzzles;
use super::sheet::Sheet;
use super::solve::Solver;
use super::watch::Watch;
use super::widgets::waker;
use super::{Command, Desk, Editor};
use crate::engine::Target;
use crate::handout::{Heading, Page, Subject, puzzles, worksheet};
use crate::problem::{Problem, Recipe, lines_of};
use crate::scene::{Scene, Switches};
use crate::search::Algorithm;
use crate::storage::examples::{self, Example};
use crate::storage::{Document, Envelope, disk};
use crate::text::{Message, Voice};

/// A tab as the shell sees it, whatever its problem.
pub trait AnyTab {
    fn name(&self) -> &'static str;
    /// See [`Problem::TAB`].
    fn family(&self) -> &'static str;
    fn path(&self) -> Option<PathBuf>;
    fn is_unsaved(&self) -> bool;
    /// The names of the forms that the board can be copied in.
    fn forms(&self) -> Vec<&'static str>;
    fn can(&self, command: &Command) -> bool;
    fn obey(&mut self, command: Command, context: &Context, desk: &mut Desk);
    /// Nothing if the file is another problem's.
    fn open(&mut self, envelope: &Envelope, path: Option<&Path>) -> Option<Result<(), Message>>;
    /// Nothing if the problem has no form as plain text.
    fn read(&mut self, text: &str) -> Option<Result<(), Message>>;
    fn attach(&mut self, text: &str) -> Result<(), Message>;
    fn save(&mut self, path: &Path) -> Result<(), Message>;
    fn revision(&self) -> u64;
    fn draft(&self) -> Draft;
    /// Nothing if the draft is not a board of this problem.
    fn restore(&mut self, envelope: &Envelope, draft: &Draft) -> Option<()>;
    fn pages(&self, export: Export, voice: Voice, switches: &Switches) -> Pages;
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);
}

pub struct Tab<P: Problem> {
    sheet: Sheet<P>,
    editor: P::Editor,
    solver: Solver<P>,
    watch: Watch<P>,
    compare: Compare<P>,
    view: View,
    puzzles: Puzzles<P>,
    generating: Generating<P>,
    camera: Camera,
    examples: Vec<Example<P>>,
}

impl<P: Problem> Default for Tab<P> {
    fn default() -> Self {
        Self {
            sheet: Sheet::new(Document::default()),
            editor: P::Editor::default(),
            solver: Solver::default(),
            watch: Watch::default(),
            compare: Compare::default(),
            view: View::Board,
            puzzles: Puzzles::default(),
            generating: Generating::default(),
            camera: Camera::default(),
            examples: examples::of(),
        }
    }
}

impl<P: Problem> Tab<P> {
    /// Called after anything that may edit, so that no run is ever shown on another board.
    fn absorb(&mut self, desk: &mut Desk) {
        if self.sheet.commit() {
            self.forget_runs();
            desk.notice = None;
        }
    }

    fn forget_runs(&mut self) {
        self.solver.forget();
        self.watch.forget();
        self.compare.forget(&self.sheet.draft.board);
    }

    fn replace(&mut self, document: Document<P>, path: Option<&Path>, example: Option<Message>) {
        self.sheet.replace(document, path.map(Path::to_owned), example);
        self.forget_runs();
        self.camera = Camera::default();
        if let Some(bookmark) = &self.sheet.draft.watch
            && let Ok(algorithm) = Algorithm::named(&bookmark.algorithm)
        {
            self.watch.open_at(algorithm, bookmark.goal, Target::Node(bookmark.node));
            self.view = View::Watch;
        }
    }
}

impl<P: Problem> AnyTab for Tab<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn family(&self) -> &'static str {
        P::TAB
    }

    fn path(&self) -> Option<PathBuf> {
        self.sheet.path()
    }

    fn is_unsaved(&self) -> bool {
        self.sheet.is_unsaved()
    }

    fn forms(&self) -> Vec<&'static str> {
        P::TEXT.iter().flat_map(|text| text.forms).map(|form| form.name).collect()
    }

    fn can(&self, command: &Command) -> bool {
        match command {
            Command::Undo => self.sheet.can_undo(),
            Command::Redo => self.sheet.can_redo(),
            _ => true,
        }
    }

    fn obey(&mut self, command: Command, context: &Context, desk: &mut Desk) {
        let board = &self.sheet.draft.board;
        match command {
            Command::New => self.replace(Document::of(board.emptied()), None, None),
            Command::Undo | Command::Redo if self.can(&command) => {
                if command == Command::Undo {
                    self.sheet.undo()
                } else {
                    self.sheet.redo()
                }
                self.forget_runs();
            }
            Command::Solve => {
                self.watch.pause();
                self.view = View::Board;
                self.solver.start(board, waker(context));
            }
            Command::Stop if self.view == View::Watch => self.watch.pause(),
            Command::Stop => self.solver.stop(),
            Command::Show(view) => {
                self.watch.pause();
                self.compare.leave();
                self.view = view;
            }
            Command::Copy(form) => {
                let solution = self.solver.found().map(|found| found.solution);
                desk.copy(
                    context,
                    match (P::TEXT, solution) {
                        (Some(text), _) => (text.forms[form].write)(
                            &solution.map_or_else(|| board.clone(), text.filled),
                        ),
                        (None, Some(solution)) => board.solution_line(solution),
                        (None, None) => self.sheet.draft.to_ron(),
                    },
                );
            }
            _ => {}
        }
    }

    fn open(&mut self, envelope: &Envelope, path: Option<&Path>) -> Option<Result<(), Message>> {
        Some(envelope.open()?.map(|document| self.replace(document, path, None)))
    }

    fn read(&mut self, text: &str) -> Option<Result<(), Message>> {
        let taken = self.puzzles.take((P::TEXT?.read)(lines_of(text)).collect());
        Some(taken.map(|first| {
            self.view = View::Board;
            if let Some(board) = first {
                self.replace(Document::of(board), None, None);
            }
        }))
    }

    fn attach(&mut self, text: &str) -> Result<(), Message> {
        P::Editor::attach(text, &mut self.sheet.draft.board)
    }

    fn save(&mut self, path: &Path) -> Result<(), Message> {
        if matches!(self.view, View::Watch | View::Practise) {
            self.sheet.draft.watch = Some(self.watch.bookmark());
        }
        self.sheet.commit();
        disk::write(path, self.sheet.draft.to_ron().as_bytes())?;
        self.sheet.mark_saved(path.to_owned());
        Ok(())
    }

    fn revision(&self) -> u64 {
        self.sheet.revision
    }

    fn draft(&self) -> Draft {
        let path = self
            .path()
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|path| path.to_str().is_some());
        Draft { document: self.sheet.draft.to_ron(), path, is_unsaved: self.is_unsaved() }
    }

    fn restore(&mut self, envelope: &Envelope, draft: &Draft) -> Option<()> {
        self.sheet = Sheet::restored(envelope.open()?.ok()?, draft.path.clone(), draft.is_unsaved);
        Some(())
    }

    fn pages(&self, export: Export, voice: Voice, switches: &Switches) -> Pages {
        let Document { title, note, board, .. } = self.sheet.draft.clone();
        let title = self.sheet.example().map_or(title.to_string(), |example| voice.say(example));
        let picture = |extent, draw: &dyn Fn(&mut Scene)| -> Pages {
            let page = Page::of_picture(&title, extent, voice, switches, draw);
            Box::new(|_| Ok(Ok(vec![page])))
        };
        let heading = Heading { title: title.clone(), note: note.to_string(), voice };
        let extent = board.extent(switches);
        let (algorithm, goal) = (self.watch.algorithm.clone(), self.watch.goal);
        match (export.subject, self.watch.snapshot().filter(|_| self.view != View::Board)) {
            (Subject::Worksheet, _) => {
                Box::new(move |_| Ok(worksheet(&board, &algorithm, goal, &heading)))
            }
            (Subject::Puzzles, _) => Box::new(move |pulse| {
                puzzles(&board, export.difficulty, Recipe::any_seed(), &heading, pulse)
            }),
            (Subject::Tree, Some(now)) => {
                picture(now.diagram.full_extent(), &|scene| now.diagram.draw(scene))
            }
            (_, Some(now)) => picture(extent, &|scene| now.instant.draw(scene, None)),
            (_, None) => {
                picture(extent, &|scene| self.editor.print(scene, &board, self.solver.found()))
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.solver.poll();
        if let Some(Example { title, document }) = self.generating.poll(desk) {
            self.replace(document, None, Some(title));
        }
        if !desk.is_presenting {
            self.bar(ui, desk);
        }
        let board = &self.sheet.draft.board;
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
