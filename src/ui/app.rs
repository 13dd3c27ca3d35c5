//! The shell: the tabs, the settings, and the carrying out of commands.

use std::path::{Path, PathBuf};

use egui::{CentralPanel, Context, Frame, Margin, ThemePreference, Ui, ViewportCommand};

use super::autosave::Autosave;
use super::dialogs::{Progress, Question};
use super::export::{self, Pages};
use super::help::Topic;
use super::menus::Bar;
use super::settings::Settings;
use super::tabs::Tabs;
use super::{Command, Desk, Notice, Picker, Purpose, Widgets, keys, style, widgets};
use crate::handout::Format;
use crate::message;
use crate::scene::Theme;
use crate::storage::Envelope;
use crate::storage::disk::{self, LARGEST_TEXT, cannot_open};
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

/// What a path is being asked for.
enum Errand {
    Open,
    Attach { tab: usize },
    Save { tab: usize },
    Export { pages: Pages, format: Format },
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
        let (stored, title) = (settings.clone(), String::new());
        Self {
            surroundings,
            tabs,
            settings,
            stored,
            desk,
            question: None,
            title,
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

    fn follow_exports(&mut self) {
        self.exporting.retain_mut(|job| {
            match job.poll() {
                Ok(None) => return true,
                Ok(Some(Ok(done))) => self.desk.notice = Some(Notice::done(done.clone())),
                Ok(Some(Err(cause))) | Err(cause) => {
                    self.desk.notice = Some(Notice::failure(cause.clone()))
                }
            }
            false
        });
    }

    fn ask(&mut self, errand: Errand, ui: &Ui) {
        if self.question.is_some() {
            return;
        }
        let tab = self.tabs.current();
        let home = directories::UserDirs::new().map(|user| user.home_dir().to_owned());
        let last = self.settings.recent.first().and_then(|path| path.parent()).map(Path::to_owned);
        let unnamed = last.or(home).unwrap_or_default().join(tab.name()).with_extension("ron");
        let mut suggestion = tab.path().unwrap_or(unnamed);
        let (purpose, title) = match &errand {
            Errand::Export { format, .. } => {
                suggestion.set_extension(format.extension());
                (Purpose::Save { extension: format.extension() }, "export")
            }
            Errand::Open | Errand::Attach { .. } => (Purpose::Open, "open"),
            Errand::Save { .. } => (Purpose::Save { extension: "ron" }, "save"),
        };
        let picker = &self.surroundings.picker;
        let question = Question::ask(picker, purpose, &ui.word(title), &suggestion, ui.wake());
        self.question = Some((question, errand));
    }

    fn follow_question(&mut self, ui: &mut Ui) -> Result<(), Message> {
        let Some((mut question, errand)) = self.question.take() else { return Ok(()) };
        match (question.show(ui), errand) {
            (Progress::Waiting, errand) => self.question = Some((question, errand)),
            (Progress::Cancelled, _) => {}
            (Progress::Chosen(path), Errand::Export { pages, format }) => {
                self.exporting.push(export::start(pages, format, path, ui.wake()))
            }
            (Progress::Chosen(path), Errand::Open) => {
                self.desk.commands.push(Command::OpenPath(path))
            }
            (Progress::Chosen(path), Errand::Attach { tab }) => {
                disk::read_text(&path)
                    .and_then(|text| self.tabs.all[tab].attach(&text))
                    .map_err(cannot_open(&path))?;
            }
            (Progress::Chosen(path), Errand::Save { tab }) => self.save(tab, &path)?,
        }
        Ok(())
    }

    fn open(&mut self, path: &Path) -> Result<(), Message> {
        self.take(&disk::read_text(path)?, Some(path))?;
        self.settings.remember(path);
        Ok(())
    }

    /// Offers a text to each tab, and turns to the one that takes it.
    fn take(&mut self, text: &str, path: Option<&Path>) -> Result<(), Message> {
        if text.len() > LARGEST_TEXT {
            return Err(disk::too_large());
        }
        let envelope = Envelope::is_meant(text, path).then(|| Envelope::new(text)).transpose()?;
        for tab in self.tabs.all.iter_mut() {
            let taken = match &envelope {
                Some(envelope) => tab.open(envelope, path),
                None => tab.read(text),
            };
            if taken.transpose()?.is_some() {
                let name = tab.name();
                self.tabs.turn(name);
                self.desk.notice = None;
                return Ok(());
            }
        }
        envelope.map_or(Ok(()), |envelope| Err(envelope.unclaimed()))
    }

    fn save(&mut self, tab: usize, path: &Path) -> Result<(), Message> {
        self.tabs.all[tab].save(path)?;
        self.settings.remember(path);
        self.desk.notice = Some(Notice::done(message!("saved", file = path.display().to_string())));
        Ok(())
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
        self.autosave.iter_mut().for_each(|autosave| autosave.finish(&self.tabs));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
