//! The commands that the shell carries out itself.

use egui::{Context, Ui, ViewportCommand};

use super::App;
use super::files::FileAction;
use super::opening::Opening;
use crate::app::Command;
use crate::app::export::ExportDialog;
use crate::app::kept::{AnyCopy, Destination, DocumentKind, WorkingCopy};
use crate::app::lessons::Stage;
use crate::app::program::{ProgramCommand, ProgramTab};
use crate::app::reading::OpenedProgram;
use crate::document::Document;
use crate::lesson::PROGRAM;
use crate::message;
use crate::widgets::UiExt;
use crate::widgets::keys::Owner;

impl App {
    pub(super) fn execute(&mut self, command: Command, ui: &Ui) {
        if self.front().obstacle(&command).is_some() {
            return;
        }
        let command = self.front().own_command(command);
        let saves_lesson = self.lessons.takes_save();
        let is_asking = self.is_asking() || self.is_choosing_export();
        if matches!(command, Command::NextTab | Command::PreviousTab | Command::Turn(_)) {
            self.shared.forget_outdated_notice();
            self.lessons.is_page_in_front = false;
        }
        let is_program_in_sight = self.front().tab().is_some_and(|tab| tab.program().is_some());
        let tab = self.tabs.current_mut();
        match command {
            Command::Program(ProgramCommand::AskForFolder) => self.ask(FileAction::OpenFolder),
            Command::Program(ProgramCommand::AskForInterpreter(language)) => {
                self.ask(FileAction::ChooseInterpreter(language))
            }
            Command::Program(ProgramCommand::AskForFile(extension)) => {
                self.ask(FileAction::OpenOf(extension))
            }
            Command::Program(ProgramCommand::AskWhereToWrite(output)) => {
                self.ask(FileAction::WriteOfLab(output))
            }
            Command::Open => self.ask(FileAction::Open),
            Command::Attach => self.ask(FileAction::Attach),
            Command::OpenPath(path) => self.open_file(&path),
            Command::Edit(text) => self
                .open_program(OpenedProgram { copy: WorkingCopy::untitled(text), has_grid: false }),
            Command::Pasted(_) if is_program_in_sight => {
                tab.execute(command, ui.localizer(), &mut self.shared)
            }
            Command::Pasted(text) | Command::TakeGrid(text) => self.open_pasted(text),
            Command::Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::BringBack(number) => {
                if let Some(copy) = self.autosave.replaced.take(number) {
                    self.bring_back(copy);
                }
            }
            Command::BringOver(number) => {
                let mut versions = self.autosave.of_other_windows.iter();
                if let Some(version) = versions.find(|version| version.number == number) {
                    self.bring_back(version.copy.clone());
                }
            }
            Command::Lesson(command) => {
                let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
                self.lessons.execute(command, ui.localizer(), stage);
            }
            Command::Save if saves_lesson && self.lessons.path().is_some() => {
                self.lessons.save(Destination::OwnFile, &mut self.shared);
            }
            Command::Save | Command::SaveAs if saves_lesson => {
                self.ask(FileAction::Save { kind: DocumentKind::Lesson, suffix: None });
            }
            Command::Save if tab.has_own_file() => tab.save(Destination::OwnFile, &mut self.shared),
            Command::Save | Command::SaveAs => {
                let kind = tab.program().map_or(DocumentKind::Board, ProgramTab::kind_in_sight);
                self.ask(FileAction::Save { kind, suffix: None })
            }
            Command::SaveCopy(kind) => {
                self.ask(FileAction::Save { kind, suffix: Some(ui.tr(message!("copy-suffix"))) })
            }
            Command::Export => {
                // What is printed must be what the preview has shown.
                tab.hide();
                let last = self.export_dialog.take();
                let settings = &self.settings;
                let dialog = ExportDialog::open(last, tab, settings, ui.localizer(), &self.shared);
                self.export_dialog = Some(dialog);
            }
            Command::Help(_) if is_asking => {}
            Command::Help(topic) if self.help == Some(topic) => self.help = None,
            Command::Help(topic) => self.help = Some(topic),
            Command::Present => self.toggle_presentation(ui.ctx()),
            Command::OpenMenus if self.shared.is_presenting => {
                self.toggle_presentation(ui.ctx());
                self.are_menus_summoned = true;
            }
            // Any shortcut closes the open menu, which is all that a second F10 does.
            Command::OpenMenus => self.are_menus_summoned = Owner::of(ui.ctx()) != Owner::Menu,
            Command::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            Command::Escape => self.escape(ui),
            Command::NextTab => self.tabs.step(1),
            Command::PreviousTab => self.tabs.step(-1),
            Command::Turn(name) => self.tabs.turn(name),
            other => tab.execute(other, ui.localizer(), &mut self.shared),
        }
    }

    /// Handles an Escape that no menu, dialog or text field has taken. It does one thing, the most
    /// pressing, and never takes anything off the board.
    fn escape(&mut self, ui: &Ui) {
        let owner = Owner::of(ui.ctx());
        if self.path_request.is_some() {
            self.path_request = None;
        } else if self.opening.progress().is_some() {
            self.opening = Opening::default();
        } else if self.front().obstacle(&Command::Stop).is_none() {
            self.execute(Command::Stop, ui);
            // The toolkit lets go of a control at every Escape, but this one was for the search.
            if let Owner::Control(control) = owner {
                ui.memory_mut(|memory| memory.request_focus(control));
            }
        } else if let Owner::Control(_) = owner {
            // The control has let go of the keyboard, which is this Escape's one thing.
        } else if self.shared.is_presenting {
            self.toggle_presentation(ui.ctx());
        } else {
            self.shared.notice = None;
        }
    }

    fn bring_back(&mut self, copy: AnyCopy) {
        match copy {
            AnyCopy::Board(copy) => self.bring_board_back(copy),
            AnyCopy::Program(copy) => {
                self.turn_to(PROGRAM);
                if let Some(tab) = self.tabs.current_mut().program_mut() {
                    tab.bring_back(copy, &self.shared);
                }
            }
            AnyCopy::Lab(copy) => self.open_lab(WorkingCopy { is_unsaved: true, ..copy }),
            AnyCopy::Lesson(copy) => {
                let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
                self.lessons.bring_back(copy, stage);
            }
        }
    }

    /// Brings a tab to the front, even from the page of lessons.
    pub(super) fn turn_to(&mut self, name: &'static str) {
        self.lessons.is_page_in_front = false;
        self.tabs.turn(name);
    }

    fn bring_board_back(&mut self, copy: WorkingCopy<Document>) {
        self.turn_to(copy.problem().name);
        if let Some(tab) = self.tabs.current_mut().board_mut() {
            tab.bring_back(copy, &mut self.shared);
        }
    }

    fn toggle_presentation(&mut self, context: &Context) {
        self.shared.is_presenting = !self.shared.is_presenting;
        let zoom =
            if self.shared.is_presenting { presentation_zoom(context) } else { self.settings.zoom };
        context.set_zoom_factor(zoom);
        context.send_viewport_cmd(ViewportCommand::Fullscreen(self.shared.is_presenting));
    }
}

/// A projected picture is seen at one size, however many pixels it has. So a presentation has as
/// many points on any screen as it has at 1280×720.
fn presentation_zoom(context: &Context) -> f32 {
    const ZOOM_AT_720: f32 = 1.25;
    let screen = context.input(|input| input.viewport().monitor_size);
    let screen = screen.filter(|size| size.min_elem() > 1.0);
    let enlargement = screen.map_or(1.0, |size| (size.x * size.y / (1280.0 * 720.0)).sqrt());
    (ZOOM_AT_720 * enlargement * context.zoom_factor()).clamp(0.5, 5.0)
}
