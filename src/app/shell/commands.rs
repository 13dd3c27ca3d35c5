//! The commands that the shell carries out itself.

use egui::{Context, Ui, ViewportCommand};

use super::App;
use super::files::Errand;
use crate::app::tab::Destination;
use crate::app::{Command, reading};
use crate::message;
use crate::widgets::Widgets;
use crate::widgets::keys::Owner;

impl App {
    pub(super) fn obey(&mut self, command: Command, ui: &Ui) {
        let wake = self.desk.wake.clone();
        let is_asking = self.is_asking();
        if matches!(command, Command::NextTab | Command::PreviousTab | Command::Turn(_)) {
            self.desk.forget_outdated_notice();
        }
        let tab = self.tabs.current_mut();
        match command {
            Command::Open => self.ask(Errand::Open),
            Command::Attach => self.ask(Errand::Attach),
            Command::OpenPath(path) => {
                let taker = tab.takes_attachments().then(|| tab.name());
                self.reading.push_back(reading::open(path, taker, wake));
            }
            Command::Pasted(text) => self.reading.push_back(reading::paste(text, wake)),
            Command::Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::BringBack(number) => self.bring_back(number),
            Command::Save if tab.path().is_some() => tab.save(Destination::OwnFile, &mut self.desk),
            Command::Save | Command::SaveAs => self.ask(Errand::Save),
            Command::SaveCopy => self.ask(Errand::SaveCopy(ui.say(message!("copy-suffix")))),
            Command::Export(export) => {
                let pages = tab.pages(export, ui.voice(), &self.desk.switches);
                self.ask(Errand::Export { pages, format: export.format });
            }
            Command::Help(_) if is_asking => {}
            Command::Help(topic) if self.help == Some(topic) => self.help = None,
            Command::Help(topic) => self.help = Some(topic),
            Command::Present => self.toggle_presentation(ui.ctx()),
            Command::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            Command::Escape => self.escape(ui),
            Command::NextTab => self.tabs.step(1),
            Command::PreviousTab => self.tabs.step(-1),
            Command::Turn(name) => self.tabs.turn(name),
            other => tab.obey(other, ui.voice(), &mut self.desk),
        }
    }

    /// Escape, when no menu, dialog or text field has taken it. It does one thing, the most
    /// pressing, and never takes anything off the board.
    fn escape(&mut self, ui: &Ui) {
        let owner = Owner::of(ui.ctx());
        if self.question.is_some() {
            self.question = None;
        } else if !self.reading.is_empty() {
            self.reading.clear();
        } else if self.tabs.current().can(&Command::Stop) {
            self.obey(Command::Stop, ui);
            // The toolkit lets go of a control at every Escape, but this one was for the search.
            if let Owner::Control(control) = owner {
                ui.memory_mut(|memory| memory.request_focus(control));
            }
        } else if let Owner::Control(_) = owner {
            // The control has let go of the keyboard, which is this Escape's one thing.
        } else if self.desk.is_presenting {
            self.toggle_presentation(ui.ctx());
        } else {
            self.desk.notice = None;
        }
    }

    fn bring_back(&mut self, number: u64) {
        if let Some(copy) = self.autosave.replaced.take(number) {
            self.tabs.turn(copy.problem());
            self.tabs.current_mut().bring_back(&*copy, &mut self.desk);
        }
    }

    fn toggle_presentation(&mut self, context: &Context) {
        const PRESENTATION_ZOOM: f32 = 1.25;
        self.desk.is_presenting = !self.desk.is_presenting;
        let enlargement = if self.desk.is_presenting { PRESENTATION_ZOOM } else { 1.0 };
        context.set_zoom_factor(self.settings.zoom * enlargement);
        context.send_viewport_cmd(ViewportCommand::Fullscreen(self.desk.is_presenting));
    }
}
