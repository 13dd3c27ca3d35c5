//! The tab "My program": a student's own code, written, run, judged and watched. It has a
//! [`Workbench`] for one program, and a [`Class`] for a folder of them.
//!
//! Only [`ProgramCommand::Run`] and [`ProgramCommand::LookInside`] run anything, and only a button
//! or its shortcut gives them.

mod class;
mod class_monitor;
mod class_table;
mod command;
mod document;
mod editor;
mod finder;
mod inputs;
mod staging;
mod standing;
mod tools;
mod trial;
mod verdict_card;
mod work;
mod workbench;
mod workbench_view;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Key, Label, Rect, RichText, Ui, vec2};
use serde::{Deserialize, Serialize};

use self::class::Class;
pub use self::command::{ProgramCommand, ProgramView};
use self::workbench::Workbench;
use super::kept::{AnyCopy, Destination, KeptDocument, WorkingCopy};
use super::reading::OpenedProgram;
use super::tab::{AnyTab, Staging};
use super::views::watch::Whereabouts;
use crate::app::{AppContext, Command, View};
use crate::i18n::{Localizer, Message, joined};
use crate::io::{disk, own_files};
use crate::lesson::{PROGRAM, PROGRAM_ICON, SceneBoard, Screen};
use crate::message;
use crate::model::{Instructions, Texts};
use crate::program::ProgramText;
use crate::program::language::USUAL;
use crate::watch::Seek;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Icon, Notice, UiExt, panel, ui_ext};
use crate::worker::task::TaskProgress;

static TEXTS: Texts = Texts {
    title: message!("program"),
    tab_title: message!("program"),
    instructions: Instructions { about: message!("program-about"), hint: message!("program-hint") },
    help: message!("program-help"),
};

/// What is remembered from one start to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgramSettings {
    /// The interpreter that the user has chosen, in place of the one that Ariane finds.
    #[serde(rename = "python")]
    interpreter: Option<PathBuf>,
    /// The last file of a release that kept no draft of it. It is opened once more.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<PathBuf>,
    /// The last folder is opened again, and nothing is run.
    folder: Option<PathBuf>,
}

#[derive(Default)]
pub struct ProgramTab {
    view: ProgramView,
    workbench: Workbench,
    class: Class,
    /// Whether the last folder has been opened again.
    has_restored: bool,
    /// Text that goes to the clipboard at the next frame.
    to_copy: Option<String>,
}

impl ProgramTab {
    pub fn document(&self) -> &KeptDocument<ProgramText> {
        &self.workbench.document
    }

    /// Puts a program in the editor, and runs nothing. Opening the same file again, as by a double
    /// click on the next day, must not set its unsaved changes aside.
    pub fn open(&mut self, opened: OpenedProgram, app: &mut AppContext) {
        self.view = ProgramView::Write;
        let present = self.document().working_copy();
        if let Some(file) = self.document().file_name()
            && present.is_unsaved
            && present.file == opened.copy.file
        {
            self.workbench.let_undo_reach(opened.copy.document);
            app.notice = Some(Notice::news(message!("program-still-edited", file = file)));
            return;
        }
        self.workbench.turn_to(opened.copy, None, app);
        self.workbench.trial.has_grid = opened.has_grid;
        let document = &self.workbench.document;
        if let Some(file) = document.file_name().filter(|_| !document.has_own_file()) {
            app.notice = Some(Notice::news(message!("notebook-copy", file = file)));
        }
    }

    pub fn bring_back(&mut self, copy: WorkingCopy<ProgramText>, app: &AppContext) {
        self.view = ProgramView::Write;
        self.workbench.turn_to(WorkingCopy { is_unsaved: true, ..copy }, None, app);
        self.workbench.document.mark_brought_back();
    }

    pub fn restore(&mut self, copy: WorkingCopy<ProgramText>) {
        self.workbench.restore(copy);
    }

    fn turn_view_to(&mut self, view: ProgramView) {
        self.hide();
        self.view = view;
        if view == ProgramView::Write {
            self.workbench.editor.focus();
        }
    }

    fn carry_out(&mut self, command: ProgramCommand, localizer: Localizer, app: &mut AppContext) {
        use ProgramCommand::*;
        match command {
            Show(view) => self.turn_view_to(view),
            Run if self.view == ProgramView::Folder => self.class.check(app),
            Run => self.workbench.run(localizer, app),
            LookInside { call, step } => self.workbench.look_inside(call, step, app),
            OpenFolder(path) => {
                self.view = ProgramView::Folder;
                self.class.open(path, app);
            }
            UseInterpreter(path) => {
                let chosen = message!("interpreter-chosen", path = path.display().to_string());
                app.notice = Some(Notice::done(chosen));
                let path = disk::absolute(&path);
                app.program.interpreter = own_files::can_hold(&path).then_some(path);
                self.workbench.trial.failure = None;
                self.class.failure = None;
            }
            AskForFolder | AskForInterpreter => {}
        }
    }

    /// Shows the name of the file or the folder, and then the tools.
    fn show_header(&mut self, ui: &mut Ui, row: Rect, app: &mut AppContext) {
        const FOR_NAME: f32 = 200.0;
        let size = vec2(row.width() - 2.0 * space::GAP, size::CONTROL);
        let line = Rect::from_center_size(row.center(), size);
        let name = match self.view {
            ProgramView::Folder => self.class.name().unwrap_or_else(|| ui.tr(&TEXTS.title)),
            _ if self.is_unsaved() => format!("{} *", self.workbench.name(ui.localizer())),
            _ => self.workbench.name(ui.localizer()),
        };
        let width = ui.text_width(&name, bold(text::BODY)).min(FOR_NAME) + space::TIGHT;
        let (for_name, rest) = line.split_left_right_at_x(line.left() + width);
        let label = Label::new(RichText::new(name).font(bold(text::BODY))).truncate();
        panel::line(ui, "name", for_name).add(label);
        let for_tools = rest.with_min_x(rest.left() + space::PADDING);
        self.show_tools(&mut panel::region(ui, "tools", for_tools), app);
    }
}

impl AnyTab for ProgramTab {
    fn name(&self) -> &'static str {
        PROGRAM
    }

    fn texts(&self) -> &'static Texts {
        &TEXTS
    }

    fn instructions(&self) -> Instructions {
        TEXTS.instructions.clone()
    }

    fn icon(&self) -> Icon {
        PROGRAM_ICON
    }

    fn views(&self) -> Vec<Command> {
        let views = [ProgramView::Write, ProgramView::Watch, ProgramView::Folder];
        views.map(ProgramCommand::Show).map(Command::Program).into()
    }

    fn view(&self) -> Command {
        Command::Program(ProgramCommand::Show(self.view))
    }

    fn purpose(&self) -> Message {
        let (purpose, versions) = match (self.view, self.workbench.judged_run()) {
            (ProgramView::Folder, _) => (message!("purpose-folder"), self.class.versions()),
            (ProgramView::Write, _) if self.workbench.editor.has_focus() => {
                return message!("purpose-typing");
            }
            (_, Some(run)) => {
                let purpose = match run.script {
                    Some(_) if self.view == ProgramView::Write => message!("purpose-outcome"),
                    Some(_) => message!("purpose-program"),
                    None => message!("purpose-program-idle"),
                };
                (purpose, run.run_by.iter().map(|it| it.version).collect())
            }
            (_, None) => return message!("purpose-program-idle"),
        };
        if versions.is_empty() {
            return purpose;
        }
        let versions = joined(versions.iter().rev().map(ToString::to_string), ", ");
        let language = USUAL.name();
        message!("purpose-after-run", language = language, versions = versions, purpose = purpose)
    }

    fn own_command(&self, command: Command) -> Command {
        Command::Program(match command {
            Command::Solve => ProgramCommand::Run,
            Command::Show(View::SetUp) => ProgramCommand::Show(ProgramView::Write),
            Command::Show(View::Watch) => ProgramCommand::Show(ProgramView::Watch),
            Command::Show(View::Compare) => ProgramCommand::Show(ProgramView::Folder),
            Command::Open if self.view == ProgramView::Folder => ProgramCommand::AskForFolder,
            other => return other,
        })
    }

    fn is_searching(&self) -> bool {
        self.workbench.is_running() || self.class.is_checking()
    }

    fn suggested_stem(&self, localizer: Localizer) -> String {
        let name = self.workbench.name(localizer);
        Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn path(&self) -> Option<PathBuf> {
        self.document().path()
    }

    fn program(&self) -> Option<&ProgramTab> {
        Some(self)
    }

    fn program_mut(&mut self) -> Option<&mut ProgramTab> {
        Some(self)
    }

    fn has_own_file(&self) -> bool {
        self.document().has_own_file()
    }

    fn is_unsaved(&self) -> bool {
        self.document().is_unsaved()
    }

    fn save(&mut self, destination: Destination, app: &mut AppContext) {
        self.workbench.save(destination, app);
    }

    fn take_displaced(&mut self) -> Vec<AnyCopy> {
        self.workbench.document.displaced.drain(..).map(AnyCopy::Program).collect()
    }

    fn obstacle(&self, command: &Command) -> Option<Message> {
        use Command::*;
        let is_folder = self.view == ProgramView::Folder;
        let (is_possible, obstacle) = match command {
            Program(ProgramCommand::Run) if is_folder => {
                (self.class.has_programs(), message!("class-needs-folder"))
            }
            Copy(_) if is_folder && self.class.is_outdated() => (false, message!("class-outdated")),
            Copy(_) if is_folder => (self.class.has_rows(), message!("class-needs-check")),
            Program(ProgramCommand::Run) | Copy(_) => {
                (!self.workbench.code().trim().is_empty(), message!("program-needs-file"))
            }
            Stop => (
                self.is_searching() || self.workbench.watch.view.is_busy(),
                message!("nothing-to-stop"),
            ),
            Save | SaveAs | Undo | Redo | Paste | Pasted(_) if is_folder => {
                (false, message!("program-not-here"))
            }
            Undo => (self.document().can_undo(), message!("nothing-to-undo")),
            Redo => (self.document().can_redo(), message!("nothing-to-redo")),
            Show(_) | Export | ClearSolution | Attach => (false, message!("program-not-here")),
            _ => return None,
        };
        (!is_possible).then_some(obstacle)
    }

    fn execute(&mut self, command: Command, localizer: Localizer, app: &mut AppContext) {
        if self.obstacle(&command).is_some() {
            return;
        }
        app.forget_outdated_notice();
        match command {
            Command::Stop => {
                self.workbench.stop();
                self.class.stop();
            }
            Command::Copy(_) => {
                self.to_copy = Some(match self.view {
                    ProgramView::Write => {
                        self.workbench.editor.to_copy(self.workbench.code()).to_owned()
                    }
                    ProgramView::Watch => self.workbench.code().to_owned(),
                    ProgramView::Folder => self.class.as_cells(localizer),
                })
            }
            Command::New => {
                self.workbench.turn_to(WorkingCopy::untitled(ProgramText::default()), None, app);
                self.turn_view_to(ProgramView::Write);
            }
            Command::Undo | Command::Redo => {
                let go =
                    if command == Command::Undo { KeptDocument::undo } else { KeptDocument::redo };
                self.workbench.travel(go, app);
                self.view = ProgramView::Write;
            }
            Command::Pasted(text) => {
                self.workbench.paste(&text);
                self.view = ProgramView::Write;
            }
            Command::Program(command) => self.carry_out(command, localizer, app),
            _ => {}
        }
    }

    fn screen(&self, app: &AppContext) -> Screen {
        let screen = self.workbench.screen(app);
        match self.view {
            ProgramView::Write | ProgramView::Watch => screen,
            ProgramView::Folder => Screen { board: SceneBoard::OwnProgram, ..screen },
        }
    }

    fn stage(&mut self, screen: &Screen, _: Staging, app: &AppContext) {
        self.view = ProgramView::Watch;
        self.workbench.stage(screen, app);
    }

    fn retire(&mut self) {
        self.workbench.empty();
        let workbench = std::mem::take(&mut self.workbench);
        *self = Self { workbench, has_restored: true, ..Self::default() };
    }

    fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        match self.view {
            ProgramView::Watch => self.workbench.whereabouts(screen),
            ProgramView::Write | ProgramView::Folder => Whereabouts::Elsewhere,
        }
    }

    fn go(&mut self, seek: Seek) {
        self.workbench.watch.view.go(seek);
    }

    fn poll(&mut self, is_shown: bool, context: &Context, app: &mut AppContext) {
        self.workbench.set_language(ui_ext::localizer_of(context).language, app);
        if is_shown && !self.has_restored {
            self.has_restored = true;
            if self.workbench.scene_settings.is_none() {
                let last_file =
                    app.program.file.take().filter(|_| self.workbench.code().is_empty());
                app.commands.extend(last_file.map(Command::OpenPath));
                self.class.restore(app);
            }
        }
        self.workbench.follow_file(is_shown, app);
        self.workbench.follow_work(app);
        self.class.poll(app);
        self.class.monitor_folder(is_shown && self.view == ProgramView::Folder, app);
        if let Some(text) = self.to_copy.take() {
            app.copy(context, text);
        }
    }

    fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.document().saving()
    }

    fn wait_for_save(&self) {
        self.document().wait_for_save();
    }

    fn other_tasks(&self) -> Vec<Arc<TaskProgress>> {
        let work = self.workbench.work.iter().map(|work| work.task.progress());
        work.chain(self.class.tasks()).collect()
    }

    fn hide(&mut self) {
        self.workbench.watch.view.pause();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if self.view != ProgramView::Folder {
            self.workbench.document.show_conflict(ui, app);
        }
        let mut room = ui.available_rect_before_wrap();
        if !app.is_presenting {
            self.show_header(ui, room.with_max_y(room.top() + size::BAR), app);
            room.min.y += size::BAR;
        }
        // The editor lets go of the keyboard at Escape, which must still stop a program.
        let is_escaping =
            self.workbench.editor.has_focus() && ui.input(|it| it.key_pressed(Key::Escape));
        app.commands.extend((is_escaping && self.workbench.is_running()).then_some(Command::Stop));
        if self.view != ProgramView::Folder {
            self.workbench.trial.inputs.show_answers(ui, &mut room, &mut app.commands);
        }
        if self.view == ProgramView::Write {
            self.workbench.show_write(ui, room, app);
        } else if self.view == ProgramView::Watch {
            self.workbench.show_watch(ui, room, app);
        } else if let Some(row) = self.class.show(ui, room, app) {
            self.workbench.open_row(row, self.class.checked_with.clone(), app);
            self.view = ProgramView::Watch;
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let run_obstacle = self.obstacle(&Command::Program(ProgramCommand::Run));
        let copy_obstacle = self.obstacle(&Command::Copy(0));
        match self.view {
            ProgramView::Write | ProgramView::Watch => {
                self.workbench.show_tools(ui, self.view, run_obstacle, app)
            }
            ProgramView::Folder => self.class.show_tools(ui, run_obstacle, copy_obstacle, app),
        }
    }
}
