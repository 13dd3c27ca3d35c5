//! Asks for paths, and starts the work on files there.

use std::mem::discriminant;
use std::path::{Path, PathBuf};

use egui::Ui;

use super::App;
use crate::app::export::Saving;
use crate::app::file_dialog::{FileDialog, PathAnswer};
use crate::app::kept::{Destination, DocumentKind, file_name};
use crate::app::program::{LabOutput, Printing, ProgramCommand};
use crate::app::reading::PlainText;
use crate::app::tabs::TabId;
use crate::app::{Command, Purpose};
use crate::export::worksheet::Part;
use crate::i18n::Message;
use crate::io::disk;
use crate::message;
use crate::program::language::{AnyLanguage, USUAL};
use crate::widgets::{Notice, UiExt};

/// What a path is being asked for.
pub enum FileAction {
    Open,
    /// Opens any file, and suggests one with this extension.
    OpenOf(&'static str),
    OpenFolder,
    WriteOfLab(LabOutput),
    ChooseInterpreter(AnyLanguage),
    Attach,
    Save {
        kind: DocumentKind,
        /// What to add to the file's name.
        suffix: Option<String>,
    },
    Export {
        saving: Saving,
        /// What to add to the file's name.
        suffix: Option<String>,
    },
}

pub struct PathRequest {
    dialog: FileDialog,
    action: FileAction,
    /// The tab that was in front. The question goes when it does.
    tab: TabId,
}

impl FileAction {
    /// `language` is that of the program in the editor.
    fn purpose(&self, language: AnyLanguage) -> Purpose {
        match self {
            Self::Open | Self::OpenOf(_) | Self::Attach | Self::ChooseInterpreter(_) => {
                Purpose::Open
            }
            Self::OpenFolder => Purpose::OpenFolder,
            Self::WriteOfLab(output) => Purpose::Save { extension: output.extension() },
            Self::Save { kind: DocumentKind::Program, .. } => {
                Purpose::Save { extension: language.files().extensions[0] }
            }
            Self::Save { .. } => Purpose::Save { extension: "ron" },
            Self::Export { saving, .. } => Purpose::Save { extension: saving.format.extension() },
        }
    }

    fn title(&self) -> Message {
        match self {
            Self::Open | Self::OpenOf(_) | Self::Attach => message!("open"),
            Self::OpenFolder => message!("class-open"),
            Self::ChooseInterpreter(language) => {
                message!("interpreter-choose", language = language.name())
            }
            Self::Save { .. } | Self::WriteOfLab(_) => message!("save"),
            Self::Export { .. } => message!("export"),
        }
    }
}

impl App {
    pub(super) fn is_asking(&self) -> bool {
        self.path_request.as_ref().is_some_and(|request| request.dialog.is_modal())
    }

    /// The export dialog gives way to the question of where to save.
    pub(super) fn is_choosing_export(&self) -> bool {
        self.path_request.is_none() && self.export_dialog.as_ref().is_some_and(|it| it.is_open)
    }

    pub(super) fn show_export_dialog(&mut self, ui: &Ui) {
        let is_shown = self.is_choosing_export();
        let Some(dialog) = self.export_dialog.as_mut().filter(|_| is_shown) else { return };
        let saving = dialog.show(ui, self.tabs.current(), &self.shared);
        dialog.note_habits(&mut self.settings);
        if let Some(saving) = saving {
            let suffix = saving.suffix.as_ref().map(|suffix| ui.tr(suffix));
            self.ask(FileAction::Export { saving, suffix });
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn ask(&mut self, action: FileAction) {
        if self.is_asking() {
            return;
        }
        // Whatever went wrong with the last file, the user is now trying again.
        self.shared.notice = None;
        let purpose = action.purpose(self.program_language());
        if let Some(request) = &mut self.path_request
            && discriminant(&request.action) == discriminant(&action)
            && request.dialog.insist(purpose)
        {
            request.action = action;
            return;
        }
        let own_path = match action {
            FileAction::Save { kind: DocumentKind::Lesson, .. } => self.lessons.path(),
            _ => self.tabs.current().path(),
        };
        let files = own_path.iter().chain(self.settings.recent.first());
        let mut folders =
            Vec::from_iter(files.filter_map(|file| file.parent()).map(Path::to_owned));
        folders.extend_from_slice(&self.platform.user_folders);
        let name = self.suggested_name(&action, own_path.as_deref());
        let wake = self.shared.wake.clone();
        let dialog = FileDialog::ask(purpose, action.title(), folders, name, wake);
        self.path_request = Some(PathRequest { dialog, action, tab: self.tabs.current_id() });
    }

    fn program_language(&self) -> AnyLanguage {
        self.tabs.current().program().map_or(USUAL, |tab| tab.document().draft.language())
    }

    fn suggested_name(&self, action: &FileAction, own_path: Option<&Path>) -> PathBuf {
        let stem = own_path.and_then(Path::file_stem);
        let tab = self.tabs.current();
        if let (FileAction::WriteOfLab(output), Some(tab)) = (action, tab.program()) {
            return tab.labs.suggested_name(*output, self.localizer());
        }
        let first_stem = match action {
            FileAction::Save { kind: DocumentKind::Lesson, .. } => {
                self.lessons.suggested_stem(self.localizer())
            }
            _ => tab.suggested_stem(self.localizer()),
        };
        let mut name = stem.unwrap_or(first_stem.as_ref()).to_owned();
        if let FileAction::Save { suffix: Some(suffix), .. }
        | FileAction::Export { suffix: Some(suffix), .. } = action
        {
            name.push(format!(" ({suffix})"));
        }
        let extension = match action {
            // A blank name suggests only the folder.
            FileAction::OpenFolder | FileAction::ChooseInterpreter(_) => return PathBuf::from(" "),
            FileAction::OpenOf(extension) => extension,
            FileAction::Open | FileAction::Save { kind: DocumentKind::Program, .. }
                if tab.board().is_none() =>
            {
                self.program_language().files().extensions[0]
            }
            FileAction::Attach => "txt",
            FileAction::Export { saving, .. } => saving.format.extension(),
            _ => "ron",
        };
        PathBuf::from(name).with_added_extension(extension)
    }

    pub(super) fn poll_path_request(&mut self, ui: &mut Ui) {
        let Some(mut request) = self.path_request.take() else { return };
        if request.tab != self.tabs.current_id() && !request.dialog.is_modal() {
            return;
        }
        let answer = request.dialog.show(ui, &self.platform.picker);
        self.abandoned_dialogs.extend(request.dialog.abandoned.take());
        match answer {
            None => self.path_request = Some(request),
            Some(PathAnswer::Cancelled) => ui.ctx().request_repaint(),
            Some(PathAnswer::Chosen(path)) => self.run_action(request, path),
        }
    }

    fn run_action(&mut self, request: PathRequest, path: PathBuf) {
        let localizer = self.localizer();
        let tab = self.tabs.get_mut(request.tab);
        let mut for_program = |command| self.shared.commands.push(Command::Program(command));
        match request.action {
            FileAction::OpenFolder => for_program(ProgramCommand::OpenFolder(path)),
            FileAction::ChooseInterpreter(language) => {
                for_program(ProgramCommand::UseInterpreter(language, path))
            }
            FileAction::Open | FileAction::OpenOf(_) => {
                self.shared.commands.push(Command::OpenPath(path))
            }
            FileAction::WriteOfLab(output) => {
                let print = Printing { paper: self.settings.paper, localizer };
                self.exporting
                    .extend(tab.program().map(|tab| tab.write(output, path, print, &self.shared)));
            }
            FileAction::Attach => {
                if let Some(tab) = tab.board_mut() {
                    tab.attach(PlainText::File(path), &self.shared);
                }
            }
            FileAction::Save {
                kind: DocumentKind::Board | DocumentKind::Program | DocumentKind::Lab,
                ..
            } => {
                tab.save(Destination::Chosen(disk::absolute(&path)), &mut self.shared);
            }
            FileAction::Save { kind: DocumentKind::Lesson, .. } => {
                let path = disk::absolute(&path);
                self.lessons.save(Destination::Chosen(path), &mut self.shared);
            }
            FileAction::Export { saving, .. } => {
                // A sheet and its key are saved one after the other.
                if let Some(dialog) =
                    self.export_dialog.as_mut().filter(|_| saving.part == Part::Both)
                {
                    dialog.close();
                }
                self.exporting.push(saving.start(path, self.shared.wake.clone()));
            }
        }
    }

    /// Someone who presses Save in an abandoned dialog must not think that it has saved.
    pub(super) fn follow_abandoned_dialogs(&mut self) {
        for dialog in std::mem::take(&mut self.abandoned_dialogs) {
            let Some(picked) = dialog.poll() else {
                self.abandoned_dialogs.push(dialog);
                continue;
            };
            if let Some(path) = picked.path {
                let cause = message!("dialog-abandoned", file = file_name(&path));
                self.shared.notice = Some(Notice::failed_write(cause));
            }
        }
    }
}
