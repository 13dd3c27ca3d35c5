//! Asks for paths, and opens, saves and exports there.

use std::path::Path;

use egui::Ui;

use super::App;
use crate::handout::Format;
use crate::message;
use crate::storage::Envelope;
use crate::storage::disk::{self, LARGEST_TEXT, cannot_open};
use crate::text::Message;
use crate::ui::dialogs::{Progress, Question};
use crate::ui::export::{self, Pages};
use crate::ui::{Command, Notice, Purpose, Widgets};

/// What a path is being asked for.
pub enum Errand {
    Open,
    Attach { tab: usize },
    Save { tab: usize },
    Export { pages: Pages, format: Format },
}

impl App {
    pub(super) fn ask(&mut self, errand: Errand, ui: &Ui) {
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

    pub(super) fn follow_question(&mut self, ui: &mut Ui) -> Result<(), Message> {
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

    pub(super) fn follow_exports(&mut self) {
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

    pub(super) fn open(&mut self, path: &Path) -> Result<(), Message> {
        self.take(&disk::read_text(path)?, Some(path))?;
        self.settings.remember(path);
        Ok(())
    }

    /// Offers a text to each tab, and turns to the one that takes it.
    pub(super) fn take(&mut self, text: &str, path: Option<&Path>) -> Result<(), Message> {
        disk::check_size(text.len(), LARGEST_TEXT)?;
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

    pub(super) fn save(&mut self, tab: usize, path: &Path) -> Result<(), Message> {
        self.tabs.all[tab].save(path)?;
        self.settings.remember(path);
        self.desk.notice = Some(Notice::done(message!("saved", file = path.display().to_string())));
        Ok(())
    }
}
