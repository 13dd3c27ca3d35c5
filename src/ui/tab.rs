//! One problem's tab: its toolbar, its board and its side panel.

use std::path::{Path, PathBuf};

use egui::{
    Align, CentralPanel, Context, Frame, Key, Layout, Margin, Panel, RichText, ScrollArea,
    TextEdit, Ui,
};

use super::canvas::Camera;
use super::command::View;
use super::puzzles::Puzzles;
use super::sheet::Sheet;
use super::solve::Solver;
use super::style::GAP;
use super::watch::Watch;
use super::widgets::waker;
use super::{Command, Desk, Editor, Notice, Widgets};
use crate::engine::Target;
use crate::message;
use crate::problem::Problem;
use crate::search::Algorithm;
use crate::storage::examples::{self, Example};
use crate::storage::{Document, Envelope, disk};
use crate::text::Message;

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
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);
}

pub struct Tab<P: Problem> {
    sheet: Sheet<P>,
    editor: P::Editor,
    solver: Solver<P>,
    watch: Watch<P>,
    view: View,
    puzzles: Puzzles<P>,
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
            view: View::Board,
            puzzles: Puzzles::default(),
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

    fn toolbar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (mut problem, voice) = (P::NAME, ui.voice());
        if desk.family.len() > 1
            && ui.choose(&mut problem, desk.family.clone(), 0.0, |name| voice.word(name))
        {
            desk.commands.push(Command::Turn(problem));
        }
        for command in [Command::New, Command::Open, Command::Save] {
            if self.view == View::Board && ui.action(command.key()) {
                desk.commands.push(command);
            }
        }
        let mut chosen = None;
        ui.dropdown(&ui.word("examples"), 0.0, |ui| {
            for example in &self.examples {
                if ui.button(ui.say(&example.title)).clicked() {
                    chosen = Some(example.clone());
                }
            }
        });
        if let Some(Example { title, document }) = chosen {
            self.replace(Document { title: String::new(), ..document }, None, Some(title));
        }
        if let Some((board, title)) = self.puzzles.generate(ui, &self.sheet.draft.board) {
            self.replace(Document::of(board), None, Some(title));
        }
        for (sign, command) in [("↶", Command::Undo), ("↷", Command::Redo)] {
            if self.view == View::Board && ui.sign(sign, command.key(), self.can(&command)) {
                desk.commands.push(command);
            }
        }
        ui.add_space(GAP);
        self.editor.toolbar(ui, &mut self.sheet.draft.board);
        self.absorb(desk);
        if self.view == View::Watch {
            ui.add_space(GAP);
            self.watch.choices(ui);
            Watch::<P>::options(ui, desk);
        }
    }

    fn views(&self, ui: &mut Ui, desk: &mut Desk) {
        for view in View::ALL.into_iter().rev() {
            if ui.add(ui.lit(ui.word(Command::Show(view).key()), view == self.view)).clicked() {
                desk.commands.push(Command::Show(view));
            }
        }
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(board) = self.puzzles.browse(ui) {
            self.replace(Document::of(board), None, None);
        }
        let board = &mut self.sheet.draft.board;
        self.solver.show(ui, board, desk, |ui| self.editor.status(ui, board));
        if !is_flat(board, desk) {
            self.solver.list(ui, board, 108.0);
        }
        self.editor.controls(ui, board, desk, self.solver.found());
        P::SWITCHES.iter().for_each(|switch| desk.switch(ui, switch));
        let Document { title, note, .. } = &mut self.sheet.draft;
        ui.collapsing(ui.word("title-and-note"), |ui| {
            for (field, key) in
                [(TextEdit::singleline(title), "title"), (TextEdit::multiline(note), "note")]
            {
                let field = field.hint_text(ui.word(key)).desired_width(f32::INFINITY).margin(6);
                let response = ui.add(field);
                ui.name(response, egui::Role::TextInput, key);
            }
        });
        let note = &self.sheet.draft.note;
        if note.is_empty() {
            ui.remark(&message!(format!("{}-hint", P::NAME)));
        } else {
            ui.label(note);
        }
        self.absorb(desk);
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let example = self.sheet.example().map(|title| ui.say(title));
        let caption = example.unwrap_or_else(|| self.sheet.draft.title.clone());
        if !caption.is_empty() {
            ui.add_space(GAP);
            let caption = egui::Label::new(RichText::new(caption).heading()).truncate();
            ui.vertical_centered(|ui| ui.add(caption));
        }
        let board = &self.sheet.draft.board;
        if is_flat(board, desk) && !self.solver.listed().is_empty() {
            let panel = Panel::bottom("solutions").exact_size(ui.available_height() / 2.0);
            panel
                .frame(Frame::new().inner_margin(12))
                .show(ui, |ui| self.solver.list(ui, board, f32::INFINITY));
        }
        let mut camera = self.camera;
        let mut canvas = camera.on_board(ui, self.sheet.draft.board.extent(&desk.switches));
        self.editor.input(&mut canvas, &mut self.sheet.draft.board, desk);
        self.absorb(desk);
        if canvas.keys().contains(&Key::Enter) {
            desk.commands.push(Command::Solve);
        }
        let (board, found) = (&self.sheet.draft.board, self.solver.found());
        canvas.draw(&desk.switches, |scene| self.editor.draw(scene, board, found));
        canvas.finish();
        self.camera = camera;
    }
}

/// A flat picture leaves room for the list of solutions under it.
fn is_flat<P: Problem>(board: &P, desk: &Desk) -> bool {
    board.extent(&desk.switches).aspect_ratio() > 1.7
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
                self.view = View::Board;
                self.solver.start(board, waker(context));
            }
            Command::Stop if self.view == View::Watch => self.watch.pause(),
            Command::Stop => self.solver.stop(),
            Command::Show(view) => {
                self.watch.pause();
                self.view = view;
            }
            Command::Copy(form) => {
                let solution = self.solver.found().map(|found| found.solution);
                context.copy_text(match (P::TEXT, solution) {
                    (Some(text), _) => (text.forms[form].write)(
                        &solution.map_or_else(|| board.clone(), text.filled),
                    ),
                    (None, Some(solution)) => board.solution_line(solution),
                    (None, None) => self.sheet.draft.to_ron(),
                });
                desk.notice = Some(Notice::done(message!("copied")));
            }
            _ => {}
        }
    }

    fn open(&mut self, envelope: &Envelope, path: Option<&Path>) -> Option<Result<(), Message>> {
        Some(envelope.open()?.map(|document| self.replace(document, path, None)))
    }

    fn read(&mut self, text: &str) -> Option<Result<(), Message>> {
        let lines: Vec<_> = text.lines().map(|line| Ok(line.to_owned())).collect();
        let taken = self.puzzles.take((P::TEXT?.read)(Box::new(lines.into_iter())).collect());
        Some(taken.map(|first| {
            self.view = View::Board;
            first.into_iter().for_each(|board| self.replace(Document::of(board), None, None));
        }))
    }

    fn attach(&mut self, text: &str) -> Result<(), Message> {
        P::Editor::attach(text, &mut self.sheet.draft.board)
    }

    fn save(&mut self, path: &Path) -> Result<(), Message> {
        self.sheet.draft.watch = (self.view == View::Watch).then(|| self.watch.bookmark());
        self.sheet.commit();
        disk::write(path, self.sheet.draft.to_ron().as_bytes())?;
        self.sheet.mark_saved(path.to_owned());
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.solver.poll();
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            self.views(ui, desk);
            ui.vertical(|ui| ui.horizontal_wrapped(|ui| self.toolbar(ui, desk)));
        });
        ui.add_space(2.0);
        if self.view == View::Watch {
            return self.watch.show(ui, &self.sheet.draft.board, desk);
        }
        let width = (ui.available_width() * 0.3).clamp(310.0, 440.0);
        let frame =
            ui.card().outer_margin(Margin { left: GAP as i8, ..Margin::ZERO }).inner_margin(2);
        let side = Panel::right("side").resizable(false).show_separator_line(false);
        side.exact_size(width).frame(frame).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                Frame::new().inner_margin(14).show(ui, |ui| self.side(ui, desk));
            });
        });
        CentralPanel::default().frame(ui.card()).show(ui, |ui| self.board(ui, desk));
    }
}
