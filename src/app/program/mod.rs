//! The tab "My program": a student's own code, run, judged and watched. Its two views are a
//! [`Workbench`] for one program, and a [`Class`] for a folder of them.
//!
//! Only [`ProgramCommand::Run`] runs anything, and only a button or its shortcut gives it.

mod class;
mod class_monitor;
mod class_table;
mod command;
mod inputs;
mod open_program;
mod staging;
mod tools;
mod verdict_card;
mod work;
mod workbench;
mod workbench_view;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Label, Rect, RichText, Ui, vec2};
use serde::{Deserialize, Serialize};

use self::class::Class;
pub use self::command::{ProgramCommand, ProgramView};
use self::workbench::Workbench;
use super::tab::{AnyTab, Staging};
use super::views::watch::Whereabouts;
use crate::app::{AppContext, Command, View};
use crate::i18n::{Localizer, Message, joined};
use crate::io::{disk, own_files};
use crate::lesson::{PROGRAM, PROGRAM_ICON, SceneBoard, Screen};
use crate::message;
use crate::model::{Instructions, Texts};
use crate::program::Source;
use crate::program::language::USUAL;
use crate::watch::Seek;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Icon, Notice, UiExt, panel, ui_ext};
use crate::worker::task::{Task, TaskProgress};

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
    /// The last file and the last folder are opened again, and nothing is run.
    file: Option<PathBuf>,
    folder: Option<PathBuf>,
}

#[derive(Default)]
pub struct ProgramTab {
    view: ProgramView,
    workbench: Workbench,
    class: Class,
    /// Whether the last session's file and folder have been opened.
    has_restored: bool,
    /// Text that goes to the clipboard at the next frame.
    to_copy: Option<String>,
}

impl ProgramTab {
    fn carry_out(&mut self, command: ProgramCommand, app: &mut AppContext) {
        use ProgramCommand::*;
        match command {
            Show(view) => {
                self.hide();
                self.view = view;
            }
            Run if self.view == ProgramView::Folder => self.class.check(app),
            Run => self.workbench.run(app),
            Open(path) => {
                self.view = ProgramView::Watch;
                self.workbench.open(path, app);
            }
            OpenFolder(path) => {
                self.view = ProgramView::Folder;
                self.class.open(path, app);
            }
            UseInterpreter(path) => {
                let chosen = message!("interpreter-chosen", path = path.display().to_string());
                app.notice = Some(Notice::done(chosen));
                let path = disk::absolute(&path);
                app.program.interpreter = own_files::can_hold(&path).then_some(path);
                self.workbench.forget_failure();
                self.class.failure = None;
            }
            SaveExample(path) => self.workbench.save_example(path, app),
            AskForFolder | AskForInterpreter | AskWhereToSave => {}
        }
    }

    /// Shows the name of the file or the folder, and then the tools.
    fn show_header(&mut self, ui: &mut Ui, row: Rect, app: &mut AppContext) {
        const FOR_NAME: f32 = 200.0;
        let size = vec2(row.width() - 2.0 * space::GAP, size::CONTROL);
        let line = Rect::from_center_size(row.center(), size);
        let name = match self.view {
            ProgramView::Watch => self.workbench.source().map(|source| source.name.clone()),
            ProgramView::Folder => self.class.name(),
        };
        let name = name.unwrap_or_else(|| ui.tr(&TEXTS.title));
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
        let views = [ProgramView::Watch, ProgramView::Folder];
        views.map(ProgramCommand::Show).map(Command::Program).into()
    }

    fn view(&self) -> Command {
        Command::Program(ProgramCommand::Show(self.view))
    }

    fn purpose(&self) -> Message {
        let (purpose, versions) = match (self.view, self.workbench.judged_run()) {
            (ProgramView::Folder, _) => (message!("purpose-folder"), self.class.versions()),
            (ProgramView::Watch, Some(run)) => {
                let purpose = match run.script {
                    Some(_) => message!("purpose-program"),
                    None => message!("purpose-program-idle"),
                };
                (purpose, run.run_by.iter().map(|it| it.version).collect())
            }
            (ProgramView::Watch, None) => return message!("purpose-program-idle"),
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
            Command::Show(View::Watch) => ProgramCommand::Show(ProgramView::Watch),
            Command::Show(View::Compare) => ProgramCommand::Show(ProgramView::Folder),
            Command::Open if self.view == ProgramView::Folder => ProgramCommand::AskForFolder,
            Command::Save | Command::SaveAs => ProgramCommand::AskWhereToSave,
            other => return other,
        })
    }

    fn is_searching(&self) -> bool {
        self.workbench.is_running() || self.class.is_checking()
    }

    fn suggested_stem(&self, _: Localizer) -> String {
        let name = self.workbench.source().map_or(PROGRAM, |source| &source.name);
        Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn path(&self) -> Option<PathBuf> {
        self.workbench.source()?.path.clone()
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
                (self.workbench.source().is_some(), message!("program-needs-file"))
            }
            Stop => (
                self.is_searching() || self.workbench.watch.view.is_busy(),
                message!("nothing-to-stop"),
            ),
            Program(ProgramCommand::AskWhereToSave) | Save | SaveAs => {
                (self.workbench.example().is_some() && !is_folder, message!("program-no-editor"))
            }
            Undo | Redo | New => (false, message!("program-no-editor")),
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
                self.to_copy = match self.view {
                    ProgramView::Watch => self.workbench.source().map(Source::text),
                    ProgramView::Folder => Some(self.class.as_cells(localizer)),
                }
            }
            Command::Program(command) => self.carry_out(command, app),
            _ => {}
        }
    }

    fn screen(&self, app: &AppContext) -> Screen {
        let screen = self.workbench.screen(app);
        match self.view {
            ProgramView::Watch => screen,
            ProgramView::Folder => Screen { board: SceneBoard::OwnProgram, ..screen },
        }
    }

    fn stage(&mut self, screen: &Screen, _: Staging, app: &AppContext) {
        self.view = ProgramView::Watch;
        self.workbench.stage(screen, app);
    }

    fn retire(&mut self) {
        *self = Self { workbench: self.workbench.emptied(), has_restored: true, ..Self::default() };
    }

    fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        match self.view {
            ProgramView::Watch => self.workbench.whereabouts(screen),
            ProgramView::Folder => Whereabouts::Elsewhere,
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
                self.workbench.restore(app);
                self.class.restore(app);
            }
        }
        self.workbench.poll(is_shown, app);
        self.class.poll(app);
        self.class.monitor_folder(is_shown && self.view == ProgramView::Folder, app);
        if let Some(text) = self.to_copy.take() {
            app.copy(context, text);
        }
    }

    fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.workbench.saves.first().map(Task::progress)
    }

    fn wait_for_save(&self) {
        self.workbench.saves.iter().for_each(Task::wait);
    }

    fn other_tasks(&self) -> Vec<Arc<TaskProgress>> {
        let work = self.workbench.work.iter().map(|work| work.task.progress());
        work.chain(self.class.tasks()).collect()
    }

    fn hide(&mut self) {
        self.workbench.watch.view.pause();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut room = ui.available_rect_before_wrap();
        if !app.is_presenting {
            self.show_header(ui, room.with_max_y(room.top() + size::BAR), app);
            room.min.y += size::BAR;
        }
        if self.view == ProgramView::Watch {
            self.workbench.show(ui, room, app);
        } else if let Some(row) = self.class.show(ui, room, app) {
            self.workbench.open_row(row, self.class.checked_with.clone(), app);
            self.view = ProgramView::Watch;
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let run_obstacle = self.obstacle(&Command::Program(ProgramCommand::Run));
        let copy_obstacle = self.obstacle(&Command::Copy(0));
        match self.view {
            ProgramView::Watch => self.workbench.show_tools(ui, run_obstacle, app),
            ProgramView::Folder => self.class.show_tools(ui, run_obstacle, copy_obstacle, app),
        }
    }
}
