//! The row of tools of each view: the file or the folder, Run, and how the program is read.

use egui::{Align, Button, RichText, Ui};

use super::class::Class;
use super::lab::{LabCommand, LabDesk, LabOutput};
use super::workbench::Workbench;
use super::{ProgramCommand, ProgramView};
use crate::app::{AppContext, Command};
use crate::i18n::{Message, shortened};
use crate::message;
use crate::program::language::{self, AnyLanguage};
use crate::program::{Hints, ProblemKind, ReadAs, examples};
use crate::widgets::tokens::text;
use crate::widgets::{Action, Icon, UiExt, toolbar};

/// The most characters that a menu's label shows of a function's or a variable's name.
const LONGEST_NAME: usize = 14;

/// The workbench's tools, from the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum WorkbenchTool {
    Check,
    Run,
    Lab,
    Call,
    TakeGrid,
    ReadAs,
    Examples,
    Inputs,
    Function,
    Variable,
    Panes,
    Interpreter,
}

/// A class's tools, from the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum ClassTool {
    Run,
    Open,
    Lab,
    OpenZip,
    SaveTable,
    Feedback,
    Call,
    Copy,
    ReadAs,
    Inputs,
    Interpreter,
}

/// A menu under a label that says what is chosen. Returns what the user picks.
fn menu<T: PartialEq>(
    ui: &mut Ui,
    caption: Message,
    label: &str,
    current: &T,
    entries: Vec<(T, String)>,
) -> Option<T> {
    let mut picked = None;
    ui.horizontal(|ui| {
        ui.label(RichText::new(ui.tr(caption)).size(text::SMALL).weak());
        ui.dropdown(label, |ui| {
            for (value, name) in entries {
                if ui.selectable_label(value == *current, name).clicked() {
                    picked = Some(value);
                }
            }
        });
    });
    picked
}

fn read_as_title(read_as: ReadAs) -> Message {
    match read_as {
        ReadAs::Inferred => message!("program-inferred"),
        ReadAs::NoBoard => message!("program-no-board"),
        ReadAs::Problem(problem) => problem.title(),
    }
}

fn choose_read_as(ui: &mut Ui, label: Message, current: ReadAs) -> Option<ReadAs> {
    let problems = ProblemKind::all().map(ReadAs::Problem);
    let all = [ReadAs::Inferred].into_iter().chain(problems).chain([ReadAs::NoBoard]);
    let entries = all.map(|read_as| (read_as, ui.tr(read_as_title(read_as)))).collect();
    menu(ui, message!("program-read-as"), &ui.tr(label), &current, entries)
}

fn choose_name(ui: &mut Ui, caption: Message, current: &str, names: &[String]) -> Option<String> {
    let entries = names.iter().map(|name| (name.clone(), name.clone())).collect();
    menu(ui, caption, &shortened(current, LONGEST_NAME), &current.to_owned(), entries)
}

impl Class {
    pub fn show_tools(
        &mut self,
        ui: &mut Ui,
        run_obstacle: Option<Message>,
        labs: &LabDesk,
        app: &mut AppContext,
    ) {
        use ClassTool::*;
        let copy_obstacle = self.obstacle_to_table(labs.open());
        // Once a class is open, the room goes to what is done with it.
        let opening_button = if self.has_programs() { Action::icon } else { Action::labelled };
        let tools: &[_] = match labs.open() {
            Some(_) => &[Open, OpenZip, Lab, Run, SaveTable, Feedback, Copy, Interpreter],
            None => &[Open, OpenZip, Lab, Run, Call, ReadAs, Copy, Inputs, Interpreter],
        };
        toolbar::show(ui, tools, Align::Min, |ui, tool| match tool {
            Open => {
                if opening_button(Action::new(Icon::FolderOpen, message!("class-open")), ui) {
                    app.commands.push(Command::Program(ProgramCommand::AskForFolder));
                }
            }
            OpenZip => {
                if opening_button(Action::new(Icon::FileArchive, message!("class-open-zip")), ui) {
                    app.commands.push(Command::Program(ProgramCommand::AskForFile("zip")));
                }
            }
            Lab => labs.show_menu(ui, app),
            SaveTable | Feedback => {
                let (icon, output) = if tool == SaveTable {
                    (Icon::Sheet, LabOutput::Table)
                } else {
                    (Icon::Printer, LabOutput::Feedback)
                };
                if Action::new(icon, output.label()).blocked_by(copy_obstacle.clone()).labelled(ui)
                {
                    app.commands.push(Command::Program(ProgramCommand::AskWhereToWrite(output)));
                }
            }
            Run if self.is_checking() => stop_button(ui, app),
            Run => run_button(ui, message!("class-run"), run_obstacle.clone(), app),
            Call => {
                let language = self.language(labs.open());
                self.settings.inputs.show_call(ui, None, language, &mut app.commands);
            }
            Inputs => self.settings.inputs.show_switch(ui),
            ReadAs => {
                let current = self.settings.read_as;
                let chosen = choose_read_as(ui, read_as_title(current), current);
                self.settings.read_as = chosen.unwrap_or(current);
            }
            Copy => {
                let action = Action::new(Icon::Copy, message!("class-copy"));
                if action.blocked_by(copy_obstacle.clone()).labelled(ui) {
                    app.commands.push(Command::Copy(0));
                }
            }
            Interpreter => interpreter_menu(ui, self.language(labs.open()), false, app),
        });
    }
}

impl Workbench {
    pub fn show_tools(
        &mut self,
        ui: &mut Ui,
        view: ProgramView,
        labs: &LabDesk,
        run_obstacle: Option<Message>,
        app: &mut AppContext,
    ) {
        use WorkbenchTool::*;
        let has_lab = labs.open().is_some();
        let analysis =
            self.judged_run().filter(|_| !self.trial.lab.is_in_sight).map(|run| &run.analysis);
        let mut tools = vec![
            Examples,
            Lab,
            Run,
            Check,
            Call,
            TakeGrid,
            ReadAs,
            Function,
            Variable,
            Panes,
            Inputs,
            Interpreter,
        ];
        tools.retain(|tool| match tool {
            ReadAs | Function => analysis.is_some_and(|it| it.tree.is_some()),
            Panes => {
                matches!(view, ProgramView::Watch | ProgramView::Practise)
                    && analysis.is_some_and(|it| it.tree.is_some())
            }
            TakeGrid => self.trial.has_grid,
            Variable => analysis.is_some_and(|it| !it.reading.variables.is_empty()),
            Check => has_lab,
            Examples => !has_lab,
            // In a lab, students take its name for that of the solution.
            Inputs => !self.trial.lab.is_in_sight || self.trial.inputs.shows_answers,
            Lab | Run | Call | Interpreter => true,
        });
        toolbar::show(ui, &tools, Align::Min, |ui, tool| match tool {
            TakeGrid => {
                if Action::new(Icon::Grid3x3, message!("program-take-grid")).labelled(ui) {
                    app.commands.push(Command::TakeGrid(self.code().to_owned()));
                }
            }
            Lab => labs.show_menu(ui, app),
            Check if self.trial.lab.is_checking() => stop_button(ui, app),
            Check => {
                let action = Action::new(Icon::ListChecks, message!("lab-check"))
                    .blocked_by(run_obstacle.clone());
                if action.with_keys(Command::Solve.keys(ui)).solid(ui) {
                    app.commands.push(LabCommand::Check.into());
                }
            }
            Run if self.is_running() && !self.trial.lab.is_in_sight => stop_button(ui, app),
            Run if has_lab => {
                if Action::new(Icon::Play, message!("program-run"))
                    .blocked_by(run_obstacle.clone())
                    .labelled(ui)
                {
                    app.commands.push(Command::Program(ProgramCommand::Run));
                }
            }
            Run => run_button(ui, message!("program-run"), run_obstacle.clone(), app),
            Examples => ui.dropdown(&ui.tr(message!("examples")), |ui| self.list_examples(ui, app)),
            Call => {
                let suggested = self.trial.suggested_call();
                let language = self.document.draft.language();
                self.trial.inputs.show_call(ui, suggested, language, &mut app.commands);
            }
            Inputs => self.trial.inputs.show_switch(ui),
            ReadAs | Function | Variable => {
                if let Some(hints) = self.choose_hints(ui, tool) {
                    self.judge_again(hints, app);
                }
            }
            Panes => ui.checklist(message!("panes"), |ui| {
                self.scene_settings.as_mut().unwrap_or(&mut app.watch).choose_panes(ui);
                let mut shows_verdict = !self.trial.hides_verdict;
                ui.tr_checkbox(&mut shows_verdict, message!("program-verdict"));
                self.trial.hides_verdict = !shows_verdict;
            }),
            Interpreter => {
                let may_change = !has_lab && self.document.file_name().is_none();
                interpreter_menu(ui, self.document.draft.language(), may_change, app)
            }
        });
    }

    pub fn list_examples(&mut self, ui: &mut Ui, app: &AppContext) {
        for example in &examples::ALL {
            if ui.tr_button(example.title.clone()) {
                self.open_example(example, app);
            }
        }
    }

    fn choose_hints(&self, ui: &mut Ui, tool: WorkbenchTool) -> Option<Hints> {
        let analysis = &self.judged_run()?.analysis;
        let mut hints = Hints { variable: None, ..self.trial.hints.clone() };
        match tool {
            WorkbenchTool::Function => {
                let current = analysis.tree.as_ref()?.name();
                let caption = message!("program-function");
                hints.function = Some(choose_name(ui, caption, current, &analysis.functions)?);
            }
            WorkbenchTool::Variable => {
                let current = analysis.reading.variable.as_ref()?;
                let names = &analysis.reading.variables;
                hints.variable = Some(choose_name(ui, message!("program-board"), current, names)?);
            }
            _ => {
                let label =
                    analysis.main_board().map_or(message!("program-no-board"), |it| it.title());
                hints.read_as = choose_read_as(ui, label, hints.read_as)?;
            }
        }
        Some(hints)
    }
}

impl LabDesk {
    /// `program` is the name of the one in the editor, if that could be a solution.
    pub fn show_tools(
        &self,
        ui: &mut Ui,
        program: Option<&str>,
        language: AnyLanguage,
        app: &mut AppContext,
    ) {
        #[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
        enum Tool {
            Lab,
            Open,
            Take,
            Interpreter,
        }
        toolbar::show(
            ui,
            &[Tool::Lab, Tool::Open, Tool::Take, Tool::Interpreter],
            Align::Min,
            |ui, tool| match tool {
                Tool::Lab => self.show_menu(ui, app),
                Tool::Open => {
                    if Action::new(Icon::FolderOpen, message!("lab-open-solution")).labelled(ui) {
                        app.commands.push(Command::Open);
                    }
                }
                Tool::Take if self.authoring.task().is_some() => stop_button(ui, app),
                // The card has the same button.
                Tool::Take if self.lab().is_none() && !self.authoring.has_failed() => {}
                Tool::Take => {
                    let name = match (self.lab(), program) {
                        (Some(_), Some(file)) => {
                            message!("lab-update", file = shortened(file, 2 * LONGEST_NAME))
                        }
                        _ => message!("lab-make"),
                    };
                    if Action::new(Icon::Play, name)
                        .blocked_if(program.is_none(), message!("lab-needs-solution"))
                        .labelled(ui)
                    {
                        app.commands.push(LabCommand::TakeSolution.into());
                    }
                }
                Tool::Interpreter => interpreter_menu(ui, language, false, app),
            },
        );
    }
}

fn run_button(ui: &mut Ui, name: Message, obstacle: Option<Message>, app: &mut AppContext) {
    let run = Command::Program(ProgramCommand::Run);
    if Action::new(Icon::Play, name).blocked_by(obstacle).with_keys(run.keys(ui)).solid(ui) {
        app.commands.push(run);
    }
}

fn stop_button(ui: &mut Ui, app: &mut AppContext) {
    if Action::new(Icon::Square, message!("stop")).with_keys(Command::Stop.keys(ui)).solid(ui) {
        app.commands.push(Command::Stop);
    }
}

/// The language of a program that has a file is that of its extension, and so may not change.
fn interpreter_menu(ui: &mut Ui, language: AnyLanguage, may_change: bool, app: &mut AppContext) {
    ui.dropdown(language.name(), |ui| {
        if may_change {
            for other in language::ALL {
                let name = ui.tr(message!("program-write-in", language = other.name()));
                if ui.selectable_label(other == language, name).clicked() {
                    app.commands.push(Command::Program(ProgramCommand::UseLanguage(other)));
                }
            }
            ui.separator();
        }
        let chosen = app.program.interpreter_of(language).map(|path| path.display().to_string());
        if ui.selectable_label(chosen.is_none(), ui.tr(message!("interpreter-find"))).clicked() {
            app.program.choose_interpreter(language, None);
        }
        if let Some(path) = chosen {
            ui.add(Button::selectable(true, path));
        }
        if ui.tr_button(message!("interpreter-choose", language = language.name())) {
            app.commands.push(Command::Program(ProgramCommand::AskForInterpreter(language)));
        }
    });
}
