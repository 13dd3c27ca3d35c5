//! Asks for a path: by the system's dialog, off the window's thread, or by a field if there is
//! no such dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::{Key, Panel, Role, TextEdit, Ui};

use super::Widgets;
use crate::worker::{Wake, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save { extension: &'static str },
}

type Answer = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog with a title, at a suggested path.
pub type Picker = Box<dyn Fn(Purpose, &str, &Path) -> Answer>;

pub fn system_picker(purpose: Purpose, title: &str, suggestion: &Path) -> Answer {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = suggestion.parent().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let Purpose::Save { extension } = purpose else {
        let picked = dialog.pick_file();
        return Box::pin(async { picked.await.map(PathBuf::from) });
    };
    let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
    let picked = dialog.add_filter(extension, &[extension]).set_file_name(name).save_file();
    Box::pin(async { picked.await.map(PathBuf::from) })
}

struct Picked {
    path: Option<PathBuf>,
    after: Duration,
}

pub enum Progress {
    Waiting,
    Cancelled,
    Chosen(PathBuf),
}

/// A path that is being asked for.
pub struct Question {
    purpose: Purpose,
    /// The system's dialog, while it is open.
    dialog: Option<Worker<(), Picked>>,
    typed: String,
    /// The existing file that the user has been warned about.
    warned: Option<PathBuf>,
    fresh: bool,
}

impl Question {
    /// Nobody cancels this fast: the dialog never opened.
    const NEVER_SHOWN: Duration = Duration::from_millis(400);

    pub fn ask(
        picker: &Picker,
        purpose: Purpose,
        title: &str,
        suggestion: &Path,
        wake: Wake,
    ) -> Self {
        let answer = picker(purpose, title, suggestion);
        let dialog = Worker::spawn(wake, move |link| {
            let asked = Instant::now();
            let path = pollster::block_on(answer);
            link.report(Picked { path, after: asked.elapsed() });
        });
        let typed = suggestion.display().to_string();
        Self { purpose, dialog: Some(dialog), typed, warned: None, fresh: true }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Progress {
        let Some(dialog) = &self.dialog else { return self.field(ui) };
        let Some(report) = dialog.reports().next() else { return Progress::Waiting };
        self.dialog = None;
        ui.ctx().request_repaint();
        match report {
            Ok(Picked { path: Some(path), .. }) => {
                // The dialog has confirmed this very name, but not another with an extension.
                self.warned = Some(path.clone());
                self.settle(path)
            }
            Ok(Picked { after, .. }) if after > Self::NEVER_SHOWN => Progress::Cancelled,
            _ => Progress::Waiting,
        }
    }

    fn settle(&mut self, mut path: PathBuf) -> Progress {
        if let Purpose::Save { extension } = self.purpose {
            if !path.is_dir()
                && !path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
            {
                path.add_extension(extension);
            }
            if path.is_file() && self.warned.as_ref() != Some(&path) {
                (self.typed, self.fresh) = (path.display().to_string(), true);
                self.warned = Some(path);
                return Progress::Waiting;
            }
        }
        Progress::Chosen(path)
    }

    fn field(&mut self, ui: &mut Ui) -> Progress {
        let path = PathBuf::from(self.typed.trim().trim_matches('"'));
        let (prompt, verb) = match self.purpose {
            Purpose::Open => ("path-to-open", "path-open"),
            _ if self.warned.as_ref() == Some(&path) => ("path-exists", "path-replace"),
            Purpose::Save { .. } => ("path-to-save", "path-save"),
        };
        let frame = ui.card().corner_radius(0).inner_margin(10);
        let bar = Panel::bottom("path").frame(frame).show(ui, |ui| {
            ui.label(ui.word(prompt));
            let row = ui.horizontal(|ui| {
                let field = TextEdit::singleline(&mut self.typed).margin(6);
                let field = ui.add(field.desired_width(ui.available_width() - 290.0));
                let field = ui.name(field, Role::TextInput, "path");
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if std::mem::take(&mut self.fresh) {
                    field.request_focus();
                }
                if (ui.add(ui.lit(ui.word(verb), true)).clicked() || entered)
                    && path.file_name().is_some()
                {
                    return self.settle(path);
                }
                let escaped = ui.input(|input| input.key_pressed(Key::Escape));
                if ui.action("cancel") || escaped { Progress::Cancelled } else { Progress::Waiting }
            });
            row.inner
        });
        bar.inner
    }
}
