//! The row of tools: the file, Run, and how the program is read.

use egui::{Align, Button, Label, Rect, RichText, Ui, vec2};

use super::{ProgramCommand, ProgramTab};
use crate::app::tab::AnyTab;
use crate::app::{AppContext, Command, View};
use crate::i18n::{Message, shortened};
use crate::message;
use crate::program::language::USUAL;
use crate::program::{Analysis, Hints, ProblemKind, ReadAs, examples};
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, panel, toolbar};

/// In characters, for a name of the program's own.
const LONGEST_NAME: usize = 14;

/// From the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Tool {
    Run,
    Open,
    Copy,
    ReadAs,
    Examples,
    Inputs,
    Function,
    Variable,
    Panes,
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

impl ProgramTab {
    pub(super) fn header(&mut self, ui: &mut Ui, row: Rect, app: &mut AppContext) {
        const FOR_NAME: f32 = 170.0;
        let line = Rect::from_center_size(
            row.center(),
            vec2(row.width() - 2.0 * space::GAP, size::CONTROL),
        );
        let name = match (self.view, &self.source) {
            (View::Folder, _) => self.class.name(),
            (_, source) => source.as_ref().map(|source| source.name.clone()),
        };
        let name = name.unwrap_or_else(|| ui.tr(&self.texts().title));
        let width = ui.text_width(&name, bold(text::BODY)).min(FOR_NAME) + space::TIGHT;
        let (for_name, rest) = line.split_left_right_at_x(line.left() + width);
        panel::line(ui, "name", for_name)
            .add(Label::new(RichText::new(name).font(bold(text::BODY))).truncate());
        self.tools(
            &mut panel::region(ui, "tools", rest.with_min_x(rest.left() + space::PADDING)),
            app,
        );
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.outcome.as_ref().map(|outcome| &*outcome.analysis)
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        use Tool::*;
        let has_calls = self.analysis().is_some_and(|analysis| analysis.tree.is_some());
        let has_variables = self.analysis().is_some_and(|it| !it.reading.variables.is_empty());
        let mut tools = match self.view {
            View::Folder => vec![Open, Run, Inputs, ReadAs, Copy, Interpreter],
            _ => vec![Open, Examples, Run, Inputs, ReadAs, Function, Variable, Panes, Interpreter],
        };
        tools.retain(|tool| match tool {
            _ if self.view == View::Folder => true,
            ReadAs | Function | Panes => has_calls,
            Variable => has_variables,
            Inputs => self.source.is_some(),
            _ => true,
        });
        toolbar::show(ui, &tools, Align::Min, |ui, tool| self.tool(ui, tool, app));
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, app: &mut AppContext) {
        let is_folder = self.view == View::Folder;
        let offer = |ui: &mut Ui, app: &mut AppContext, action: Action, command: Command| {
            if action.blocked_by(self.obstacle(&command)).labelled(ui) {
                app.commands.push(command);
            }
        };
        match tool {
            Tool::Open if is_folder => {
                let action = Action::new(Icon::FolderOpen, message!("class-open"));
                offer(ui, app, action, Command::Program(ProgramCommand::AskForFolder));
            }
            Tool::Open => offer(
                ui,
                app,
                Action::new(Icon::FolderOpen, message!("program-open")),
                Command::Open,
            ),
            Tool::Copy => {
                offer(ui, app, Action::new(Icon::Copy, message!("class-copy")), Command::Copy(0))
            }
            Tool::Run => self.run_button(ui, app),
            Tool::Examples => ui.dropdown(&ui.tr(message!("examples")), |ui| {
                for example in &examples::ALL {
                    if ui.button(ui.tr(&example.title)).clicked() {
                        self.open_example(example, app);
                    }
                }
            }),
            Tool::Inputs => {
                let inputs =
                    if is_folder { &mut self.class.terms.inputs } else { &mut self.inputs };
                let button =
                    Button::new(ui.tr(message!("program-inputs"))).selected(inputs.is_shown);
                if ui.add(button).on_hover_text(ui.tr(message!("program-inputs-help"))).clicked() {
                    inputs.toggle();
                }
            }
            Tool::ReadAs if is_folder => {
                let current = self.class.terms.read_as;
                self.class.terms.read_as =
                    choose_read_as(ui, read_as_title(current), current).unwrap_or(current);
            }
            Tool::ReadAs | Tool::Function | Tool::Variable => {
                if let Some(hints) = self.choose_hints(ui, tool) {
                    self.hints = hints;
                    self.judge_again(app);
                }
            }
            Tool::Panes => ui.checklist(message!("panes"), |ui| {
                self.scene_settings.as_mut().unwrap_or(&mut app.watch).choose_panes(ui);
                let mut shows_verdict = !self.hides_verdict;
                ui.tr_checkbox(&mut shows_verdict, message!("program-verdict"));
                self.hides_verdict = !shows_verdict;
            }),
            Tool::Interpreter => interpreter_menu(ui, app),
        }
    }

    fn run_button(&self, ui: &mut Ui, app: &mut AppContext) {
        let (icon, name, command) = match self.view {
            View::Folder if self.class.is_checking() => {
                (Icon::Square, message!("stop"), Command::Stop)
            }
            View::Folder => (Icon::Play, message!("class-run"), Command::Solve),
            _ if self.is_running() => (Icon::Square, message!("stop"), Command::Stop),
            _ => (Icon::Play, message!("program-run"), Command::Solve),
        };
        let action =
            Action::new(icon, name).blocked_by(self.obstacle(&command)).with_keys(command.keys(ui));
        if action.solid(ui) {
            app.commands.push(command);
        }
    }

    fn choose_hints(&self, ui: &mut Ui, tool: Tool) -> Option<Hints> {
        let analysis = self.analysis()?;
        let hints = self.hints.clone();
        match tool {
            Tool::Function => {
                let current = analysis.tree.as_ref()?.name();
                let function =
                    choose_name(ui, message!("program-function"), current, &analysis.functions)?;
                Some(Hints { function: Some(function), variable: None, ..hints })
            }
            Tool::Variable => {
                let current = analysis.reading.variable.as_ref()?;
                let variable = choose_name(
                    ui,
                    message!("program-board"),
                    current,
                    &analysis.reading.variables,
                )?;
                Some(Hints { variable: Some(variable), ..hints })
            }
            _ => {
                let label =
                    analysis.main_board().map_or(message!("program-no-board"), |it| it.title());
                Some(Hints {
                    read_as: choose_read_as(ui, label, hints.read_as)?,
                    variable: None,
                    ..hints
                })
            }
        }
    }
}

fn interpreter_menu(ui: &mut Ui, app: &mut AppContext) {
    ui.dropdown(USUAL.name(), |ui| {
        let chosen = app.program.interpreter.clone();
        if ui.selectable_label(chosen.is_none(), ui.tr(message!("interpreter-find"))).clicked() {
            app.program.interpreter = None;
        }
        if let Some(path) = chosen {
            ui.add(Button::selectable(true, path.display().to_string()));
        }
        if ui.tr_button(message!("interpreter-choose", language = USUAL.name())) {
            app.commands.push(Command::Program(ProgramCommand::AskForInterpreter));
        }
    });
}
