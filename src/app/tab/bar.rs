//! A tab's toolbar, with the choice of view and the Export menu.

use egui::containers::menu::is_in_menu;
use egui::{Align, Layout, Ui};

use super::{AnyTab, Tab};
use crate::app::export::Export;
use crate::app::tabs::TabEntry;
use crate::app::views::watch::Panes;
use crate::app::working_copy::WorkingCopy;
use crate::app::{AppContext, Command, View};
use crate::document::Document;
use crate::document::examples::Example;
use crate::i18n::SharedText;
use crate::message;
use crate::widgets::{Editable, Editor, UiExt, toolbar};

/// From the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Tool {
    Problem,
    Algorithm,
    Goal,
    Panes,
    Settings,
    Examples,
    Generate,
    Undo,
    Redo,
    New,
    Open,
    Save,
}

impl<P: Editable> Tab<P> {
    pub(super) fn bar(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let is_wide = ui.available_width() > 1200.0;
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let has_tree = self.watched().is_some();
            Export::menu(ui, has_tree, P::GENERATOR.is_some(), app);
            self.views(ui, is_wide, app);
            ui.add_space(10.0);
            let tools = self.tools(app);
            ui.vertical(|ui| toolbar::show(ui, &tools, |ui, tool| self.tool(ui, tool, app)));
        });
        ui.add_space(2.0);
        self.commit_edits(app);
    }

    fn views(&self, ui: &mut Ui, is_wide: bool, app: &mut AppContext) {
        let mut chosen = self.view;
        let localizer = ui.localizer();
        let name = |&view: &View| localizer.tr(Command::Show(view).label());
        if is_wide {
            for view in View::ALL.into_iter().rev() {
                if ui.add(ui.primary_button(name(&view), view == self.view)).clicked() {
                    chosen = view;
                }
            }
        } else {
            ui.choose(&mut chosen, View::ALL, 0.0, name);
        }
        if chosen != self.view {
            app.commands.push(Command::Show(chosen));
        }
    }

    fn tools(&self, app: &AppContext) -> Vec<Tool> {
        use Tool::*;
        let of_view: &[Tool] = match self.view {
            View::SetUp => &[Problem, New, Open, Save, Examples, Generate, Undo, Redo, Settings],
            View::Watch | View::Practise => &[Problem, Examples, Settings, Algorithm, Goal, Panes],
            View::Compare => &[Problem, Examples, Settings],
        };
        let applies = |tool: &Tool| match tool {
            Problem => app.family.len() > 1,
            Generate => P::GENERATOR.is_some(),
            Goal => !P::HAS_ONE_ANSWER,
            _ => true,
        };
        of_view.iter().copied().filter(applies).collect()
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, app: &mut AppContext) {
        match tool {
            Tool::Problem => {
                let localizer = ui.localizer();
                let mut problem = TabEntry { name: P::NAME, title: P::TEXTS.title };
                if ui.choose(&mut problem, app.family.clone(), 0.0, |entry| {
                    localizer.tr(&entry.title)
                }) {
                    app.commands.push(Command::Turn(problem.name));
                }
            }
            Tool::Algorithm => self.watch.choose_algorithm(ui),
            Tool::Goal => self.watch.choose_goal(ui),
            Tool::Panes => Panes::options::<P>(ui, app),
            Tool::Settings => {
                ui.horizontal(|ui| {
                    self.editor.toolbar(ui, &mut self.document.draft.board, &mut app.for_editor())
                });
            }
            Tool::Examples => self.examples(ui, app),
            Tool::Generate => self.generating.menu(ui, &self.document.draft.board),
            Tool::Undo => self.offer(ui, Command::Undo, Some("↶"), app),
            Tool::Redo => self.offer(ui, Command::Redo, Some("↷"), app),
            Tool::New => self.offer(ui, Command::New, None, app),
            Tool::Open => self.offer(ui, Command::Open, None, app),
            Tool::Save => self.offer(ui, Command::Save, None, app),
        }
    }

    fn offer(&self, ui: &mut Ui, command: Command, sign: Option<&str>, app: &mut AppContext) {
        let enabled = self.can(&command);
        if is_in_menu(ui) {
            return command.entry(ui, enabled, &mut app.commands);
        }
        let clicked = match sign {
            Some(sign) => ui.icon_button(sign, command.label(), enabled),
            None => ui.tr_button(command.label()),
        };
        if clicked {
            app.commands.push(command);
        }
    }

    fn examples(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut chosen = None;
        ui.dropdown(&ui.tr(message!("examples")), 0.0, |ui| {
            for example in &self.examples {
                if ui.button(ui.tr(&example.title)).clicked() {
                    chosen = Some(example.clone());
                }
            }
        });
        if let Some(Example { title, document }) = chosen {
            let untitled = Document { title: SharedText::default(), ..document };
            self.replace(WorkingCopy::untitled(untitled), Some(title), app);
        }
    }
}
