//! Asks for a path: by the system's dialog, then by a field if that gives none. Every look at the
//! disk is made off the window's thread.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Id, Key, Modal, Panel, Role, TextEdit, Ui};

use super::{Picker, Purpose};
use crate::i18n::Message;
use crate::message;
use crate::widgets::UiExt;
use crate::widgets::keys::Owner;
use crate::worker::task::Task;
use crate::worker::{Wake, Worker};

pub enum PathAnswer {
    Cancelled,
    Chosen(PathBuf),
}

/// The system's dialog, while it is open. Dropping this cannot close it.
pub struct OpenDialog(Worker<(), Picked>);

pub struct Picked {
    pub path: Option<PathBuf>,
    after: Duration,
}

impl OpenDialog {
    pub fn poll(&self) -> Option<Picked> {
        let failed = Picked { path: None, after: Duration::ZERO };
        self.0.reports().next().map(|report| report.unwrap_or(failed))
    }
}

/// Why the field is shown.
#[derive(Clone, PartialEq, Eq)]
enum Reason {
    NoDialog,
    /// The user has cancelled the dialog, or it has failed slowly.
    NothingChosen,
    Preferred,
    Exists(PathBuf),
}

enum DialogState {
    FindingFolder(Task<PathBuf>),
    InDialog(OpenDialog),
    Typing(Reason),
    Checking(Task<PathStatus>),
}

enum PathStatus {
    Free(PathBuf),
    Exists(PathBuf),
}

pub struct FileDialog {
    purpose: Purpose,
    title: Message,
    state: DialogState,
    suggestion: PathBuf,
    typed: String,
    wants_focus: bool,
    /// A dialog that the user has given up on, for the shell to keep an eye on.
    pub abandoned: Option<OpenDialog>,
}

impl FileDialog {
    /// Nobody cancels this fast: the dialog never opened.
    const NEVER_SHOWN: Duration = Duration::from_millis(400);

    /// Suggests `name` in the first of the folders that exists.
    pub fn ask(
        purpose: Purpose,
        title: Message,
        folders: Vec<PathBuf>,
        name: PathBuf,
        wake: Wake,
    ) -> Self {
        let suggestion = name.clone();
        let finding = Task::start(title.clone(), wake, move |_| {
            let folder = folders.into_iter().find(|folder| folder.is_dir());
            Ok(folder.unwrap_or_default().join(name))
        });
        Self {
            purpose,
            title,
            state: DialogState::FindingFolder(finding),
            typed: suggestion.display().to_string(),
            suggestion,
            wants_focus: false,
            abandoned: None,
        }
    }

    /// The rest of the window takes no key and no click until the field is shown.
    pub fn is_modal(&self) -> bool {
        !matches!(self.state, DialogState::Typing(_))
    }

    /// Focuses the field and returns true, if asking the system again would be of no use.
    pub fn insist(&mut self, purpose: Purpose) -> bool {
        let has_no_dialog = matches!(self.state, DialogState::Typing(Reason::NoDialog));
        self.wants_focus = has_no_dialog && purpose == self.purpose;
        self.wants_focus
    }

    pub fn show(&mut self, ui: &mut Ui, picker: &Picker) -> Option<PathAnswer> {
        if let Some(path) = self.advance(ui, picker) {
            return Some(PathAnswer::Chosen(path));
        }
        match &self.state {
            DialogState::Typing(reason) => self.field(ui, &reason.clone()),
            _ => self.waiting_sign(ui),
        }
    }

    /// Goes on to the next stage if this one is over. Returns the path once it is settled.
    fn advance(&mut self, ui: &Ui, picker: &Picker) -> Option<PathBuf> {
        match &self.state {
            DialogState::FindingFolder(finding) => {
                if let Ok(suggestion) = finding.poll()? {
                    self.typed = suggestion.display().to_string().trim_end().to_owned();
                    self.suggestion = suggestion;
                }
                self.open_dialog(ui, picker);
            }
            DialogState::InDialog(dialog) => match dialog.poll()? {
                // The dialog has confirmed this very name, but not another with an extension.
                Picked { path: Some(path), .. } => self.check(path.clone(), Some(path), ui),
                Picked { after, .. } if after < Self::NEVER_SHOWN => self.offer(Reason::NoDialog),
                Picked { .. } => self.offer(Reason::NothingChosen),
            },
            DialogState::Checking(checking) => match checking.poll()? {
                Ok(PathStatus::Free(path)) => return Some(path),
                Ok(PathStatus::Exists(path)) => {
                    self.typed = path.display().to_string();
                    self.offer(Reason::Exists(path));
                }
                Err(_) => self.offer(Reason::Preferred),
            },
            DialogState::Typing(_) => {}
        }
        None
    }

    fn open_dialog(&mut self, ui: &Ui, picker: &Picker) {
        let answer = picker(self.purpose, &ui.tr(&self.title), &self.suggestion);
        self.state = DialogState::InDialog(OpenDialog(Worker::spawn(ui.wake(), move |link| {
            let asked = Instant::now();
            let path = pollster::block_on(answer);
            link.report(Picked { path, after: asked.elapsed() });
        })));
    }

    fn offer(&mut self, reason: Reason) {
        // After a real Cancel, the next keys are meant for the board.
        self.wants_focus = reason != Reason::NothingChosen;
        self.state = DialogState::Typing(reason);
    }

    /// `confirmed` is a file that the user has agreed to replace.
    fn check(&mut self, mut path: PathBuf, confirmed: Option<PathBuf>, ui: &Ui) {
        let purpose = self.purpose;
        self.state = DialogState::Checking(Task::start(self.title.clone(), ui.wake(), move |_| {
            let Purpose::Save { extension } = purpose else { return Ok(PathStatus::Free(path)) };
            let has_extension =
                path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
            if !has_extension && !path.is_dir() {
                path.add_extension(extension);
            }
            let needs_consent = path.is_file() && confirmed.as_ref() != Some(&path);
            Ok(if needs_consent { PathStatus::Exists(path) } else { PathStatus::Free(path) })
        }));
    }

    fn waiting_sign(&mut self, ui: &Ui) -> Option<PathAnswer> {
        let is_in_dialog = matches!(self.state, DialogState::InDialog(_));
        let modal = Modal::new(Id::unique("file dialog")).frame(ui.card().inner_margin(20));
        let mut wants_field = false;
        let mut is_cancelled = false;
        modal.show(ui.ctx(), |ui| {
            ui.set_width(440.0);
            ui.label(ui.tr(if is_in_dialog {
                message!("dialog-open")
            } else {
                message!("dialog-looking")
            }));
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                wants_field = ui.tr_button(message!("dialog-type"));
                let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
                is_cancelled = ui.tr_button(message!("cancel")) || is_escaped;
            });
        });
        if !wants_field && !is_cancelled {
            return None;
        }
        let left = std::mem::replace(&mut self.state, DialogState::Typing(Reason::Preferred));
        self.wants_focus = true;
        if let DialogState::InDialog(dialog) = left {
            self.abandoned = Some(dialog);
        }
        is_cancelled.then_some(PathAnswer::Cancelled)
    }

    fn field(&mut self, ui: &mut Ui, reason: &Reason) -> Option<PathAnswer> {
        let path = self.typed_path();
        let confirmed = Some(path.clone()).filter(|path| *reason == Reason::Exists(path.clone()));
        let (request, verb) = match self.purpose {
            Purpose::Open => (message!("path-to-open"), message!("path-open")),
            Purpose::OpenFolder => (message!("path-to-folder"), message!("path-open-folder")),
            Purpose::Save { .. } if confirmed.is_some() => {
                (message!("path-exists"), message!("path-replace"))
            }
            Purpose::Save { .. } => (message!("path-to-save"), message!("path-save")),
        };
        let prompt = match reason {
            Reason::NoDialog => message!("path-no-dialog", request = request),
            Reason::NothingChosen => message!("path-nothing-chosen"),
            Reason::Preferred | Reason::Exists(_) => request,
        };
        let frame = ui.card().corner_radius(0).inner_margin(10);
        let mut answer = None;
        Panel::bottom("path").frame(frame).show(ui, |ui| {
            if confirmed.is_some() {
                ui.error_label(&prompt);
            } else {
                ui.label(ui.tr(&prompt));
            }
            ui.horizontal(|ui| {
                let field = TextEdit::singleline(&mut self.typed).margin(6);
                let field = ui.add(field.desired_width(ui.available_width() - 290.0));
                let field = ui.name(field, Role::TextInput, message!("path"));
                let had_keys = Owner::of(ui.ctx()) == Owner::TextField(field.id);
                let was_pressed = |key| had_keys && ui.input(|input| input.key_pressed(key));
                // One Enter too many in the system's dialog must not replace a file.
                let is_entered = was_pressed(Key::Enter) && confirmed.is_none();
                let is_escaped = was_pressed(Key::Escape);
                if self.wants_focus {
                    // The caret of the last path would land in the middle of this one.
                    TextEdit::store_state(ui.ctx(), field.id, Default::default());
                }
                if std::mem::take(&mut self.wants_focus) || was_pressed(Key::Enter) {
                    field.request_focus();
                }
                let is_clicked = ui.button(ui.tr(verb)).clicked();
                if (is_clicked || is_entered) && !self.typed.trim().is_empty() {
                    self.check(self.typed_path(), confirmed, ui);
                }
                if ui.tr_button(message!("cancel")) || is_escaped {
                    answer = Some(PathAnswer::Cancelled);
                }
            });
        });
        answer
    }

    /// Windows copies a path with quotes around it. A bare name is in the suggested folder.
    fn typed_path(&self) -> PathBuf {
        let folder = self.suggestion.parent().unwrap_or(Path::new(""));
        folder.join(self.typed.trim().trim_matches('"'))
    }
}
