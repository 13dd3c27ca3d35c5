//! What can be asked of a lab, and the menu that asks for most of it.

use egui::Ui;

use super::LabDesk;
use super::student::Hint;
use crate::app::kept::WorkingCopy;
use crate::app::program::{ProgramCommand, ProgramTab, ProgramView};
use crate::app::{AppContext, Command};
use crate::i18n::{Localizer, shortened};
use crate::lab::{Lab, built_in};
use crate::message;
use crate::widgets::UiExt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabCommand {
    /// The lab of this index.
    OpenBuiltIn(usize),
    Close,
    StartAgain,
    Check,
    /// The question of this index.
    TurnTo(usize),
    Hint(Hint),
    WatchCase,
    /// Shows how a lab is made from the program in the editor.
    BeginNew,
    /// Runs that program for its questions. It becomes the solution of the open lab, if any.
    TakeSolution,
    /// Runs the open lab's solution for its cases.
    Review,
}

impl From<LabCommand> for Command {
    fn from(command: LabCommand) -> Self {
        Self::Program(ProgramCommand::Lab(command))
    }
}

pub fn list_built_in(ui: &mut Ui, app: &mut AppContext) {
    for (index, built_in) in built_in::all(ui.localizer().language).iter().enumerate() {
        if ui.button(&built_in.lab.title).clicked() {
            app.commands.push(LabCommand::OpenBuiltIn(index).into());
        }
    }
}

impl LabDesk {
    pub fn show_menu(&self, ui: &mut Ui, app: &mut AppContext) {
        const LONGEST_TITLE: usize = 28;
        let label = match self.lab() {
            // A title such as "Lab 7" says what it is.
            Some(lab) if lab.title.starts_with(&ui.tr(message!("lab"))) => {
                shortened(&lab.title, LONGEST_TITLE)
            }
            Some(lab) => {
                ui.tr(message!("lab-menu-open", title = shortened(&lab.title, LONGEST_TITLE)))
            }
            None => ui.tr(message!("lab-menu")),
        };
        ui.dropdown(&label, |ui| {
            list_built_in(ui, app);
            ui.separator();
            let mut entries = vec![
                (message!("lab-open"), Command::Program(ProgramCommand::AskForFile("ron"))),
                (message!("lab-new"), LabCommand::BeginNew.into()),
            ];
            if self.lab().is_some() {
                entries.extend([
                    (
                        message!("lab-edit"),
                        Command::Program(ProgramCommand::Show(ProgramView::Lab)),
                    ),
                    (message!("lab-start-again"), LabCommand::StartAgain.into()),
                    (message!("lab-close"), LabCommand::Close.into()),
                ]);
            }
            for (name, command) in entries {
                if ui.tr_button(name) {
                    app.commands.push(command);
                }
            }
        });
    }
}

impl ProgramTab {
    /// Nothing is run. The editor keeps a program that is about this lab. Else it gets the one that
    /// the student has left off with, or the starter.
    pub fn open_lab(&mut self, copy: WorkingCopy<Lab>, app: &mut AppContext) {
        let is_kept_by_lab = self.labs.lab().is_some_and(|it| self.workbench.is_own_work_on(it));
        let code = self.workbench.code();
        let was_solution = self.labs.lab().is_some_and(|it| it.has_for_solution(code));
        self.replace_lab(copy);
        let Some(lab) = self.labs.lab() else { return };
        if self.view == ProgramView::Folder {
            return;
        }
        if self.view != ProgramView::Lab {
            self.view = ProgramView::Write;
        }
        // A teacher who opens the students' copy must see what they will.
        let gives_away = was_solution && lab.solution().is_none();
        if gives_away || !lab.is_begun_in(self.workbench.code()) {
            let earlier = self.labs.memory.program_for(lab);
            let is_resumed = earlier.is_some();
            let program = earlier.unwrap_or_else(|| WorkingCopy::untitled(lab.starter()));
            if is_kept_by_lab {
                self.workbench.turn_for_good(program, app);
            } else {
                self.workbench.turn_to(program, None, app);
            }
            self.workbench.trial.lab.is_resumed = is_resumed;
        }
    }

    pub(in crate::app::program) fn note_progress(&mut self) {
        if let Some(open) =
            self.labs.open.as_ref().filter(|it| self.workbench.is_own_work_on(&it.lab))
        {
            self.labs.memory.note_progress(
                &open.lab,
                &self.workbench.document.working_copy(),
                None,
            );
        }
    }

    fn replace_lab(&mut self, copy: WorkingCopy<Lab>) {
        self.note_progress();
        // Undo must not lead, unseen, to the file of another lab of the same title.
        self.labs.document = self.labs.document.hand_over_to(copy);
        self.labs.authoring.forget();
        self.labs.follow_document();
    }

    pub(in crate::app::program) fn carry_out_in_lab(
        &mut self,
        command: LabCommand,
        localizer: Localizer,
        app: &mut AppContext,
    ) {
        let workbench = &mut self.workbench;
        match (command, self.labs.open()) {
            (LabCommand::OpenBuiltIn(index), _) => {
                let lab = built_in::all(localizer.language)[index].lab.clone();
                self.open_lab(WorkingCopy::untitled(lab), app);
            }
            (LabCommand::Close, _) => {
                self.replace_lab(WorkingCopy::untitled(Lab::default()));
                if self.view == ProgramView::Lab {
                    self.view = ProgramView::Write;
                }
            }
            (LabCommand::BeginNew, _) => {
                self.replace_lab(WorkingCopy::untitled(Lab::default()));
                self.turn_view_to(ProgramView::Lab);
            }
            (LabCommand::TakeSolution, _) => {
                self.labs.review_solution(workbench.source(localizer), app)
            }
            (_, None) => {}
            (LabCommand::Review, Some(_)) => self.labs.review_lab(app),
            (LabCommand::StartAgain, Some(open)) => {
                workbench.turn_to(WorkingCopy::untitled(open.lab.starter()), None, app);
                self.turn_view_to(ProgramView::Write);
            }
            (LabCommand::Check, Some(open)) => {
                workbench.check_lab(open, localizer, app);
                self.view = ProgramView::Write;
            }
            (LabCommand::TurnTo(index), Some(open)) => {
                workbench.choose_question(index, &open.lab, app)
            }
            (LabCommand::Hint(hint), Some(_)) => workbench.give_hint(hint),
            (LabCommand::WatchCase, Some(open)) => {
                if workbench.judged_run().is_none() && !workbench.is_running() {
                    workbench.watch_case(&open.lab, app);
                }
                self.turn_view_to(ProgramView::Watch);
            }
        }
    }
}
