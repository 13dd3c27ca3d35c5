//! Which commands the tab can carry out, and what each one does.

use super::{LabCommand, ProgramCommand, ProgramTab, ProgramView};
use crate::app::kept::{KeptDocument, WorkingCopy};
use crate::app::tab::AnyTab;
use crate::app::{AppContext, Command};
use crate::i18n::{Localizer, Message};
use crate::io::{disk, own_files};
use crate::message;
use crate::program::ProgramText;
use crate::widgets::Notice;

impl ProgramTab {
    pub(super) fn obstacle_to(&self, command: &Command) -> Option<Message> {
        use Command::*;
        let is_folder = self.view == ProgramView::Folder;
        let (is_possible, obstacle) = match command {
            Program(ProgramCommand::Run) if is_folder => {
                (self.class.has_programs(), message!("class-needs-folder"))
            }
            Copy(_) if is_folder => return self.class.obstacle_to_table(self.labs.open()),
            Undo if self.is_editing_lab() => {
                (self.labs.document.can_undo(), message!("nothing-to-undo"))
            }
            Redo if self.is_editing_lab() => {
                (self.labs.document.can_redo(), message!("nothing-to-redo"))
            }
            Program(ProgramCommand::Run | ProgramCommand::Lab(LabCommand::Check)) | Copy(_) => {
                (!self.workbench.code().trim().is_empty(), message!("program-needs-file"))
            }
            Stop => (
                self.is_searching() || self.workbench.watch.view.is_busy(),
                message!("nothing-to-stop"),
            ),
            Save | SaveAs | Undo | Redo | Paste | Pasted(_) if is_folder => {
                (false, message!("program-not-here"))
            }
            Undo => (self.document().can_undo(), message!("nothing-to-undo")),
            Redo => (self.document().can_redo(), message!("nothing-to-redo")),
            Program(ProgramCommand::Show(ProgramView::Practise | ProgramView::Compare)) => {
                (self.views().contains(command), message!("program-not-in-lab"))
            }
            Export => (self.script_to_export().is_some(), message!("program-needs-run")),
            Show(_) | ClearSolution | Attach => (false, message!("program-not-here")),
            _ => return None,
        };
        (!is_possible).then_some(obstacle)
    }

    pub(super) fn obey(&mut self, command: Command, localizer: Localizer, app: &mut AppContext) {
        if self.obstacle(&command).is_some() {
            return;
        }
        app.forget_outdated_notice();
        match command {
            Command::Stop => {
                self.workbench.stop();
                self.class.stop();
                self.labs.authoring.stop();
            }
            Command::Copy(_) => {
                self.to_copy = Some(match self.view {
                    ProgramView::Write => {
                        self.workbench.editor.to_copy(self.workbench.code()).to_owned()
                    }
                    ProgramView::Folder => self.class.as_cells(self.labs.open(), localizer),
                    _ => self.workbench.code().to_owned(),
                })
            }
            Command::New => {
                let mut empty = ProgramText::default();
                empty.set_language(self.document().draft.language());
                self.workbench.turn_to(WorkingCopy::untitled(empty), None, app);
                self.turn_view_to(ProgramView::Write);
            }
            Command::Undo if self.is_editing_lab() => _ = self.labs.document.undo(),
            Command::Redo if self.is_editing_lab() => _ = self.labs.document.redo(),
            Command::Undo | Command::Redo => {
                let go =
                    if command == Command::Undo { KeptDocument::undo } else { KeptDocument::redo };
                self.workbench.travel(go, app);
                self.view = ProgramView::Write;
            }
            Command::Pasted(text) => {
                self.workbench.paste(&text);
                self.view = ProgramView::Write;
            }
            Command::Program(command) => self.carry_out(command, localizer, app),
            _ => {}
        }
    }

    fn carry_out(&mut self, command: ProgramCommand, localizer: Localizer, app: &mut AppContext) {
        use ProgramCommand::*;
        match command {
            Show(view) => self.turn_view_to(view),
            Run if self.view == ProgramView::Folder => self.class.check(self.labs.open(), app),
            Lab(command) => self.carry_out_in_lab(command, localizer, app),
            UseLanguage(language) => self.workbench.use_language(language),
            Run => self.workbench.run(localizer, app),
            LookInside { call, step } => self.workbench.look_inside(call, step, app),
            OpenFolder(path) => {
                self.view = ProgramView::Folder;
                self.class.open(path, &self.labs.memory, app);
            }
            UseInterpreter(language, path) => {
                let chosen = message!("interpreter-chosen", path = path.display().to_string());
                app.notice = Some(Notice::done(chosen));
                let path = disk::absolute(&path);
                app.program
                    .choose_interpreter(language, own_files::can_hold(&path).then_some(path));
                self.workbench.trial.failure = None;
                self.workbench.trial.lab.failure = None;
                self.class.failure = None;
            }
            AskForFolder | AskForInterpreter(_) | AskForFile(_) | AskWhereToWrite(_) => {}
        }
    }
}
