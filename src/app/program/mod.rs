//! The tab "My program": a student's own code, written, run, judged and watched. It has a
//! [`Workbench`] for one program, and a [`Class`] for a folder of them.
//!
//! With a lab open, both are checked against it.
//!
//! Nothing is run on opening a file. It takes a button, or its shortcut.

mod class;
mod class_monitor;
mod class_table;
mod command;
mod compare;
mod document;
mod editor;
mod finder;
mod inputs;
mod lab;
mod obeying;
mod pages;
mod settings;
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

use self::class::{Chosen, Class};
pub use self::command::{ProgramCommand, ProgramView};
pub use self::finder::FoundInterpreter;
pub use self::lab::{LabCommand, LabDesk, LabMemory, LabOutput, Printing};
pub use self::settings::ProgramSettings;
use self::workbench::Workbench;
use super::export::{Export, Offer, Pages};
use super::kept::{AnyCopy, Destination, DocumentKind, KeptDocument, WorkingCopy};
use super::reading::OpenedProgram;
use super::tab::{AnyTab, Staging};
use super::views::watch::Whereabouts;
use crate::app::{AppContext, Command, View};
use crate::i18n::{Localizer, Message, elided, joined};
use crate::lesson::{PROGRAM, PROGRAM_ICON, Screen};
use crate::message;
use crate::model::{Instructions, Texts};
use crate::program::ProgramText;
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

#[derive(Default)]
pub struct ProgramTab {
    view: ProgramView,
    workbench: Workbench,
    class: Class,
    pub labs: LabDesk,
    /// Whether the lab has been edited since the start, and so has a view of its own.
    offers_lab_view: bool,
    /// Whether the last folder has been opened again.
    has_restored: bool,
    /// Text that goes to the clipboard at the next frame.
    to_copy: Option<String>,
}

impl ProgramTab {
    pub fn document(&self) -> &KeptDocument<ProgramText> {
        &self.workbench.document
    }

    /// What Save and Undo are about.
    pub fn kind_in_sight(&self) -> DocumentKind {
        if self.is_editing_lab() { DocumentKind::Lab } else { DocumentKind::Program }
    }

    fn is_editing_lab(&self) -> bool {
        self.view == ProgramView::Lab && self.labs.lab().is_some()
    }

    /// The name of the program in the editor, if a lab could be made from it.
    fn possible_solution(&self, localizer: Localizer) -> Option<String> {
        let code = self.workbench.code();
        let is_fit = self.labs.lab().map_or(!code.trim().is_empty(), |lab| lab.is_begun_in(code));
        (is_fit && self.workbench.trial.class_folder.is_none())
            .then(|| self.workbench.name(localizer))
    }

    /// Puts a program in the editor, and runs nothing. Opening the same file again, as by a double
    /// click on the next day, must not set its unsaved changes aside.
    pub fn open(&mut self, opened: OpenedProgram, app: &mut AppContext) {
        if self.view != ProgramView::Lab {
            self.view = ProgramView::Write;
        }
        self.labs.authoring.forget_failure();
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
        self.offers_lab_view |= view == ProgramView::Lab;
        if view == ProgramView::Write {
            self.workbench.editor.focus();
        }
    }

    fn open_chosen(&mut self, chosen: Chosen, app: &AppContext) {
        let is_temporary = self.class.is_temporary();
        match (chosen, self.labs.open().cloned()) {
            (Chosen::Run(row), _) => {
                self.workbench.open_row(row, self.class.checked_with.clone(), is_temporary, app);
                self.view = ProgramView::Watch;
            }
            (Chosen::Question { student, copy, index }, Some(open)) => {
                self.note_progress();
                self.workbench.open_handed_in(&copy.source, is_temporary, app);
                self.workbench.show_copy(Arc::unwrap_or_clone(copy), index, &open, app);
                self.workbench.trial.student = Some(student);
                self.view = ProgramView::Write;
            }
            (Chosen::Question { .. }, None) => {}
        }
    }

    /// Shows the name of the file or the folder, and then the tools.
    fn show_header(&mut self, ui: &mut Ui, row: Rect, app: &mut AppContext) {
        const FOR_NAME: f32 = 200.0;
        /// A longer name would push its star out of sight.
        const LONGEST_NAME: usize = 20;
        let size = vec2(row.width() - 2.0 * space::GAP, size::CONTROL);
        let line = Rect::from_center_size(row.center(), size);
        let name = match self.view {
            ProgramView::Folder => self.class.name().unwrap_or_else(|| ui.tr(&TEXTS.title)),
            _ if self.is_editing_lab() => {
                self.labs.document.file_name().unwrap_or_else(|| ui.tr(message!("lab")))
            }
            _ if let Some(student) = &self.workbench.trial.student => student.clone(),
            _ => self.workbench.name(ui.localizer()),
        };
        let name = if self.view != ProgramView::Folder && self.is_unsaved() {
            elided(&name, LONGEST_NAME) + " *"
        } else {
            name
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
        match self.labs.lab() {
            Some(_) => Instructions { about: message!("lab-about"), hint: message!("lab-advice") },
            None => TEXTS.instructions.clone(),
        }
    }

    fn icon(&self) -> Icon {
        PROGRAM_ICON
    }

    fn views(&self) -> Vec<Command> {
        let has_lab_view =
            self.view == ProgramView::Lab || (self.offers_lab_view && self.labs.lab().is_some());
        let mut views = vec![ProgramView::Write, ProgramView::Watch];
        // A lab has exercises of its own, and needs the room.
        if self.labs.lab().is_none() && !has_lab_view {
            views.extend([ProgramView::Practise, ProgramView::Compare]);
        }
        views.push(ProgramView::Folder);
        views.extend(has_lab_view.then_some(ProgramView::Lab));
        views.into_iter().map(ProgramCommand::Show).map(Command::Program).collect()
    }

    fn view(&self) -> Command {
        Command::Program(ProgramCommand::Show(self.view))
    }

    fn purpose(&self) -> Message {
        let (purpose, versions) = match (self.view, self.workbench.judged_run()) {
            (ProgramView::Lab, _) => return message!("purpose-lab"),
            (ProgramView::Practise, Some(_)) => return message!("purpose-practise-program"),
            (ProgramView::Compare, Some(_)) => return message!("purpose-compare-programs"),
            (ProgramView::Folder, _) if self.labs.lab().is_some() => {
                return message!("purpose-class-in-lab");
            }
            (ProgramView::Write, _) if self.labs.lab().is_some() => {
                return message!("purpose-in-lab");
            }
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
                (purpose, run.run_by.iter().map(ToString::to_string).collect())
            }
            (_, None) => return message!("purpose-program-idle"),
        };
        if versions.is_empty() {
            return purpose;
        }
        message!(
            "purpose-after-run",
            releases = joined(versions.iter().rev(), ", "),
            purpose = purpose
        )
    }

    fn own_command(&self, command: Command) -> Command {
        Command::Program(match command {
            Command::Solve if self.view == ProgramView::Lab => match self.labs.lab() {
                Some(_) => ProgramCommand::Lab(LabCommand::Review),
                None => ProgramCommand::Lab(LabCommand::TakeSolution),
            },
            Command::Solve if self.labs.lab().is_some() && self.view != ProgramView::Folder => {
                ProgramCommand::Lab(LabCommand::Check)
            }
            Command::Solve => ProgramCommand::Run,
            Command::Show(View::SetUp) => ProgramCommand::Show(ProgramView::Write),
            Command::Show(View::Watch) => ProgramCommand::Show(ProgramView::Watch),
            Command::Show(View::Practise) => ProgramCommand::Show(ProgramView::Practise),
            Command::Show(View::Compare) => ProgramCommand::Show(ProgramView::Compare),
            Command::Show(View::Play) => ProgramCommand::Show(ProgramView::Folder),
            Command::Open if self.view == ProgramView::Folder => ProgramCommand::AskForFolder,
            other => return other,
        })
    }

    fn is_searching(&self) -> bool {
        let is_busy_with_lab =
            self.workbench.trial.lab.is_checking() || self.labs.authoring.task().is_some();
        self.workbench.is_running()
            || self.class.is_checking()
            || is_busy_with_lab
            || self.workbench.comparison.is_counting()
    }

    fn suggested_stem(&self, localizer: Localizer) -> String {
        if self.is_editing_lab() {
            return self.labs.suggested_stem(localizer);
        }
        let name = self.workbench.name(localizer);
        Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn path(&self) -> Option<PathBuf> {
        if self.is_editing_lab() { self.labs.document.path() } else { self.document().path() }
    }

    fn program(&self) -> Option<&ProgramTab> {
        Some(self)
    }

    fn program_mut(&mut self) -> Option<&mut ProgramTab> {
        Some(self)
    }

    fn has_own_file(&self) -> bool {
        if self.is_editing_lab() {
            self.labs.document.has_own_file()
        } else {
            self.document().has_own_file()
        }
    }

    fn is_unsaved(&self) -> bool {
        if self.is_editing_lab() {
            self.labs.document.is_unsaved()
        } else {
            self.document().is_unsaved()
        }
    }

    fn save(&mut self, destination: Destination, app: &mut AppContext) {
        if self.is_editing_lab() {
            self.labs.save(destination, app);
        } else {
            self.workbench.save(destination, app);
        }
    }

    fn take_displaced(&mut self) -> Vec<AnyCopy> {
        let labs = self.labs.document.displaced.drain(..).map(AnyCopy::Lab);
        self.workbench.document.displaced.drain(..).map(AnyCopy::Program).chain(labs).collect()
    }

    fn obstacle(&self, command: &Command) -> Option<Message> {
        self.obstacle_to(command)
    }

    fn execute(&mut self, command: Command, localizer: Localizer, app: &mut AppContext) {
        self.obey(command, localizer, app);
    }

    fn offer_to_export(&self, localizer: Localizer, app: &AppContext) -> Offer {
        self.workbench.offer_to_export(localizer, app)
    }

    fn pages_to_export(&self, export: &Export, _: &AppContext) -> Pages {
        match self.script_to_export() {
            Some(script) => self.workbench.pages_to_export(script.clone(), export),
            None => Box::new(|_| Err(message!("program-needs-run").into())),
        }
    }

    fn screen(&self, app: &AppContext) -> Screen {
        self.workbench.screen(self.view, app)
    }

    fn stage(&mut self, screen: &Screen, _: Staging, app: &AppContext) {
        self.view = self.workbench.stage(screen, app);
    }

    fn retire(&mut self) {
        self.workbench.empty();
        let workbench = std::mem::take(&mut self.workbench);
        *self = Self { workbench, has_restored: true, ..Self::default() };
    }

    fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        self.workbench.whereabouts(self.view, screen)
    }

    fn go(&mut self, seek: Seek) {
        if self.view == ProgramView::Practise {
            self.workbench.watch.practice.ask_for_answer();
        } else {
            self.workbench.watch.view.go(seek);
        }
    }

    fn poll(&mut self, is_shown: bool, context: &Context, app: &mut AppContext) {
        self.workbench.set_language(ui_ext::localizer_of(context).language, app);
        if is_shown && !self.has_restored {
            self.has_restored = true;
            if self.workbench.scene_settings.is_none() {
                let last_file =
                    app.program.file.take().filter(|_| self.workbench.code().is_empty());
                app.commands.extend(last_file.map(Command::OpenPath));
                self.class.restore(&self.labs.memory, app);
            }
        }
        self.workbench.follow_file(is_shown, app);
        self.workbench.follow_work(app);
        self.labs.poll(is_shown, app);
        self.workbench.follow_lab(&mut self.labs, app);
        self.class.poll(&mut self.labs.memory, app);
        self.class.monitor_folder(is_shown && self.view == ProgramView::Folder, app);
        if let Some(text) = self.to_copy.take() {
            app.copy(context, text);
        }
    }

    fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.document().saving().or(self.labs.document.saving())
    }

    fn wait_for_save(&self) {
        self.document().wait_for_save();
        self.labs.document.wait_for_save();
    }

    fn other_tasks(&self) -> Vec<Arc<TaskProgress>> {
        let work = self.workbench.work.iter().map(|work| work.task.progress());
        let of_lab = self.workbench.trial.lab.task().into_iter().chain(self.labs.authoring.task());
        work.chain(self.workbench.comparison.task())
            .chain(of_lab)
            .chain(self.class.tasks())
            .collect()
    }

    fn hide(&mut self) {
        self.workbench.watch.view.pause();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if self.is_editing_lab() {
            self.labs.document.show_conflict(ui, app);
        } else if self.view != ProgramView::Folder {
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
        app.commands.extend((is_escaping && self.is_searching()).then_some(Command::Stop));
        if self.view.is_of_workbench() {
            self.workbench.trial.inputs.show_answers(ui, &mut room, &mut app.commands);
        }
        match self.view {
            ProgramView::Write => self.workbench.show_write(ui, room, &self.labs, app),
            ProgramView::Watch => self.workbench.show_watch(ui, room, &self.labs, app),
            ProgramView::Practise => self.workbench.show_practise(ui, room, app),
            ProgramView::Compare => self.workbench.show_compare(ui, room, app),
            ProgramView::Lab => {
                let program = self.possible_solution(ui.localizer());
                self.labs.show_to_teacher(ui, room, program.as_deref(), app);
            }
            ProgramView::Folder => {
                if let Some(chosen) = self.class.show(ui, room, self.labs.open(), app) {
                    self.open_chosen(chosen, app);
                }
            }
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let run_obstacle = self.obstacle(&Command::Program(ProgramCommand::Run));
        match self.view {
            ProgramView::Write
            | ProgramView::Watch
            | ProgramView::Practise
            | ProgramView::Compare => {
                self.workbench.show_tools(ui, self.view, &self.labs, run_obstacle, app)
            }
            ProgramView::Folder => self.class.show_tools(ui, run_obstacle, &self.labs, app),
            ProgramView::Lab => {
                let solution = self.possible_solution(ui.localizer());
                let language = self.document().draft.language();
                self.labs.show_tools(ui, solution.as_deref(), language, app)
            }
        }
    }
}
