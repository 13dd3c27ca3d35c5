//! The shell: the tabs, the settings, and the carrying out of commands.

mod filing;

use std::path::PathBuf;

use egui::{CentralPanel, Context, Frame, Margin, ThemePreference, Ui, ViewportCommand};

use self::filing::Errand;
use super::autosave::Autosave;
use super::dialogs::Question;
use super::help::Topic;
use super::menus::Bar;
use super::settings::Settings;
use super::tabs::Tabs;
use super::{Command, Desk, Notice, Picker, Widgets, keys, style, widgets};
use crate::message;
use crate::scene::Theme;
use crate::storage::disk::cannot_open;
use crate::text::{Language, Message, Voice};
use crate::worker::job::Job;

/// What the app takes from the machine that it runs on.
pub struct Surroundings {
    /// Where the settings are kept, if anywhere.
    pub folder: Option<PathBuf>,
    pub language: Language,
    pub picker: Picker,
    /// A file to open at once.
    pub file: Option<PathBuf>,
}

pub struct App {
    surroundings: Surroundings,
    tabs: Tabs,
    settings: Settings,
    /// The settings as they were last written.
    stored: Settings,
    desk: Desk,
    question: Option<(Question, Errand)>,
    title: String,
    autosave: Option<Autosave>,
    exporting: Vec<Job<Result<Message, Message>>>,
    help: Option<Topic>,
}

impl App {
    pub fn new(context: &Context, mut surroundings: Surroundings) -> Self {
        style::install(context);
        let mut desk = Desk::default();
        let loaded = surroundings.folder.as_deref().map(Settings::load).transpose();
        let loaded = loaded.map_err(|cause| desk.notice = Some(Notice::failure(cause)));
        let mut settings = loaded.ok().flatten().unwrap_or_default();
        context.set_zoom_factor(settings.zoom.clamp(0.5, 3.0));
        desk.switches = settings.switches.clone();
        desk.commands.extend(surroundings.file.take().map(Command::OpenPath));
        let mut tabs = Tabs::default();
        tabs.turn(&settings.tab);
        settings.tab = tabs.current().name().to_owned();
        let autosave = surroundings.folder.as_deref().map(|folder| {
            let (autosave, restored) = Autosave::restore(folder, &mut tabs);
            desk.notice = restored.err().map(Notice::failure).or(desk.notice.take());
            autosave
        });

        Self {
            surroundings,
            tabs,
            stored: settings.clone(),
            settings,
            desk,
            question: None,
            title: String::new(),
            autosave,
            exporting: Vec::new(),
            help: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.apply_settings(ui.ctx());
        keys::Owner::note(ui.ctx());
        let was_presenting = self.desk.is_presenting;
        self.follow_exports();
        let answered = self.follow_question(ui);
        self.report(answered);
        self.desk.commands.extend(Command::from_input(ui.ctx(), was_presenting));
        let Self { tabs, settings, desk, .. } = self;
        let current = tabs.rank();
        desk.family = tabs.family();
        let bar = Bar { tabs, settings, commands: &mut desk.commands };
        if desk.is_presenting {
            bar.show_for_presentation(ui)
        } else {
            bar.show(ui)
        }
        let frame =
            Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(10, 8));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            ui.push_id(tabs.all[current].name(), |ui| tabs.all[current].show(ui, desk));
        });
        for command in std::mem::take(&mut self.desk.commands) {
            let obeyed = self.obey(command, ui);
            self.report(obeyed);
            ui.ctx().request_repaint();
        }
        let stored = self.store_settings(ui.ctx(), was_presenting);
        self.report(stored);
        let tended =
            self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.tend(&self.tabs, ui.ctx()));
        self.report(tended.map_err(|cause| message!("error-autosave", cause = cause)));
        let tab = self.tabs.current();
        self.help.take_if(|topic| !topic.show(ui, tab.name(), tab.family()));
        keys::ring_focus(ui);
        self.desk.notice.take_if(|notice| !notice.show(ui));
        self.retitle(ui);
    }

    fn obey(&mut self, command: Command, ui: &Ui) -> Result<(), Message> {
        let current = self.tabs.rank();
        match command {
            Command::Open => self.ask(Errand::Open, ui),
            Command::Attach => self.ask(Errand::Attach { tab: current }, ui),
            Command::OpenPath(path) => self.open(&path).map_err(cannot_open(&path))?,
            Command::Save if let Some(path) = self.tabs.all[current].path() => {
                self.save(current, &path)?
            }
            Command::Save | Command::SaveAs => self.ask(Errand::Save { tab: current }, ui),
            Command::Export(export) => {
                let pages = self.tabs.current().pages(export, ui.voice(), &self.desk.switches);
                self.ask(Errand::Export { pages, format: export.format }, ui);
            }
            Command::Help(topic) => self.help = Some(topic).filter(|_| self.help != Some(topic)),
            Command::Present => self.toggle_presentation(ui.ctx()),
            Command::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            Command::Paste => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Pasted(text) => {
                self.take(&text, None).map_err(|cause| message!("error-paste", cause = cause))?;
            }
            Command::NextTab => self.tabs.step(1),
            Command::PreviousTab => self.tabs.step(-1),
            Command::Turn(name) => self.tabs.turn(name),
            other => self.tabs.all[current].obey(other, ui.ctx(), &mut self.desk),
        }
        Ok(())
    }

    fn toggle_presentation(&mut self, context: &Context) {
        self.desk.is_presenting ^= true;
        context
            .set_zoom_factor(self.settings.zoom * if self.desk.is_presenting { 1.25 } else { 1.0 });
        context.send_viewport_cmd(ViewportCommand::Fullscreen(self.desk.is_presenting));
    }

    fn report(&mut self, result: Result<(), Message>) {
        if let Err(cause) = result {
            self.desk.notice = Some(Notice::failure(cause));
        }
    }

    fn apply_settings(&self, context: &Context) {
        let language = self.settings.language.unwrap_or(self.surroundings.language);
        widgets::speak(context, Voice { language, notation: self.settings.notation });
        context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
        context.set_theme(match self.settings.theme {
            None => ThemePreference::System,
            Some(Theme::Light) => ThemePreference::Light,
            Some(Theme::Dark) => ThemePreference::Dark,
        });
    }

    fn store_settings(&mut self, context: &Context, was_presenting: bool) -> Result<(), Message> {
        // Leaving the presentation, the zoom only comes back in the next frame.
        if !self.desk.is_presenting && !was_presenting {
            self.settings.zoom = context.zoom_factor();
        }
        self.settings.switches.clone_from(&self.desk.switches);
        self.tabs.current().name().clone_into(&mut self.settings.tab);
        if self.settings == self.stored {
            return Ok(());
        }
        self.stored = self.settings.clone();
        context.request_repaint();
        self.surroundings.folder.as_ref().map_or(Ok(()), |folder| self.settings.save(folder))
    }

    fn retitle(&mut self, ui: &Ui) {
        let tab = self.tabs.current();
        let file = tab.path().and_then(|path| Some(path.file_name()?.display().to_string()));
        let name = file.unwrap_or_else(|| ui.word(tab.name()));
        let title = format!("{}{name} – Ariane", if tab.is_unsaved() { "* " } else { "" });
        if title != self.title {
            self.title.clone_from(&title);
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.finish(&self.tabs);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
