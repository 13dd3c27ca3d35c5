//! "My program" as the shell sees it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::work::Work;
use super::{ProgramCommand, ProgramTab};
use crate::app::tab::{AnyTab, Staging};
use crate::app::views::watch::Whereabouts;
use crate::app::{AppContext, Command, View};
use crate::i18n::{Localizer, Message, joined};
use crate::io::{disk, own_files};
use crate::lesson::{PROGRAM, PROGRAM_ICON, Screen};
use crate::message;
use crate::model::{Instructions, Texts};
use crate::program::language::USUAL;
use crate::watch::Seek;
use crate::widgets::{Icon, Notice, ui_ext};
use crate::worker::task::TaskProgress;

static TEXTS: Texts = Texts {
    title: message!("program"),
    tab_title: message!("program"),
    instructions: Instructions { about: message!("program-about"), hint: message!("program-hint") },
    help: message!("program-help"),
};

impl ProgramTab {
    fn carry_out(&mut self, command: ProgramCommand, app: &mut AppContext) {
        match command {
            ProgramCommand::Open(path) => {
                self.view = View::Watch;
                self.open(path, app);
            }
            ProgramCommand::OpenFolder(path) => {
                self.view = View::Folder;
                self.class.open(path, app);
            }
            ProgramCommand::UseInterpreter(path) => {
                app.notice = Some(Notice::done(message!(
                    "interpreter-chosen",
                    path = path.display().to_string()
                )));
                let path = disk::absolute(&path);
                app.program.interpreter = own_files::can_hold(&path).then_some(path);
                self.failure = None;
                self.class.failure = None;
            }
            ProgramCommand::SaveExample(path) => self.save_example(path, app),
            ProgramCommand::AskForFolder | ProgramCommand::AskForInterpreter => {}
        }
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

    fn views(&self) -> &'static [View] {
        &[View::Watch, View::Folder]
    }

    fn view(&self) -> View {
        self.view
    }

    fn purpose(&self) -> Message {
        let (purpose, versions) = match (self.view, &self.outcome) {
            (View::Folder, _) => (self.view.purpose(), self.class.versions()),
            (_, Some(outcome)) => {
                let purpose = match outcome.script {
                    Some(_) => message!("purpose-program"),
                    None => message!("purpose-program-idle"),
                };
                (purpose, outcome.run_by.iter().map(|it| it.version).collect())
            }
            (_, None) => return message!("purpose-program-idle"),
        };
        if versions.is_empty() {
            return purpose;
        }
        let versions = joined(versions.iter().rev().map(ToString::to_string), ", ");
        message!(
            "purpose-after-run",
            language = USUAL.name(),
            versions = versions,
            purpose = purpose
        )
    }

    fn is_searching(&self) -> bool {
        self.is_running() || self.class.is_checking()
    }

    fn path(&self) -> Option<PathBuf> {
        self.source.as_ref()?.path.clone()
    }

    fn obstacle(&self, command: &Command) -> Option<Message> {
        use Command::*;
        let is_folder = self.view == View::Folder;
        let (is_possible, obstacle) = match command {
            Solve if is_folder => (self.class.has_programs(), message!("class-needs-folder")),
            Solve => (self.source.is_some(), message!("program-needs-file")),
            Stop => (self.is_searching() || self.watch.view.is_busy(), message!("nothing-to-stop")),
            Copy(_) if is_folder && self.class.is_outdated() => (false, message!("class-outdated")),
            Copy(_) if is_folder => (self.class.has_rows(), message!("class-needs-check")),
            Copy(_) => (self.source.is_some(), message!("program-needs-file")),
            Save | SaveAs => (self.example.is_some() && !is_folder, message!("program-no-editor")),
            Undo | Redo | New => (false, message!("program-no-editor")),
            Show(view) => (self.views().contains(view), message!("program-not-here")),
            Export | ClearSolution | Attach => (false, message!("program-not-here")),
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
            Command::Solve if self.view == View::Folder => self.class.check(app),
            Command::Solve if !self.is_running() => self.run(app),
            Command::Stop => {
                self.stop();
                self.class.stop();
                self.watch.view.pause();
            }
            Command::Copy(_) if self.view == View::Folder => {
                self.to_copy = Some(self.class.as_cells(localizer))
            }
            Command::Copy(_) => self.to_copy = self.source.as_ref().map(|source| source.text()),
            Command::Show(view) => {
                self.hide();
                self.view = view;
            }
            Command::Program(command) => self.carry_out(command, app),
            _ => {}
        }
    }

    fn screen(&self, app: &AppContext) -> Screen {
        self.take_screen(app)
    }

    fn stage(&mut self, screen: &Screen, _: Staging, app: &AppContext) {
        self.put_screen(screen, app);
    }

    fn retire(&mut self) {
        *self = Self { language: self.language, has_restored: true, ..Self::default() };
    }

    fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        self.whereabouts_in(screen)
    }

    fn go(&mut self, seek: Seek) {
        self.watch.view.go(seek);
    }

    fn poll(&mut self, is_shown: bool, context: &Context, app: &mut AppContext) {
        self.speak(ui_ext::localizer_of(context).language, app);
        if is_shown {
            self.restore(app);
        }
        self.follow_work(app);
        self.monitor_file(is_shown, app);
        self.class.poll(app);
        self.class.monitor_folder(is_shown && self.view == View::Folder, app);
        if let Some(text) = self.to_copy.take() {
            app.copy(context, text);
        }
    }

    fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.work.as_ref().filter(|work| work.is_saving()).map(Work::progress)
    }

    fn wait_for_save(&self) {
        self.work.iter().filter(|work| work.is_saving()).for_each(Work::wait);
    }

    fn other_tasks(&self) -> Vec<Arc<TaskProgress>> {
        let other_work = self.work.iter().filter(|work| !work.is_saving());
        other_work.map(Work::progress).chain(self.class.tasks()).collect()
    }

    fn hide(&mut self) {
        self.watch.view.pause();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.show_view(ui, app);
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.tools(ui, app);
    }
}
