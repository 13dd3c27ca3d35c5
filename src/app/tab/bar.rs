//! A tab's toolbar, with the choice of view and the Export menu.

use egui::containers::menu::is_in_menu;
use egui::{Align, Layout, Ui};

use super::{AnyTab, Tab};
use crate::app::export::Export;
use crate::app::tabs::TabEntry;
use crate::app::views::watch::Panes;
use crate::app::working_copy::WorkingCopy;
use crate::app::{Command, Desk, View};
use crate::document::Document;
use crate::document::examples::Example;
use crate::i18n::SharedText;
use crate::message;
use crate::widgets::{Editable, Editor, Widgets, toolbar};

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
    pub(super) fn bar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let is_wide = ui.available_width() > 1200.0;
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let has_tree = self.watched().is_some();
            Export::menu(ui, has_tree, P::GENERATOR.is_some(), desk);
            self.views(ui, is_wide, desk);
            ui.add_space(10.0);
            let tools = self.tools(desk);
            ui.vertical(|ui| toolbar::show(ui, &tools, |ui, tool| self.tool(ui, tool, desk)));
        });
        ui.add_space(2.0);
        self.absorb(desk);
    }

    fn views(&self, ui: &mut Ui, is_wide: bool, desk: &mut Desk) {
        let (mut chosen, voice) = (self.view, ui.voice());
        let name = |&view: &View| voice.say(Command::Show(view).label());
        if is_wide {
            for view in View::ALL.into_iter().rev() {
                if ui.add(ui.lit(name(&view), view == self.view)).clicked() {
                    chosen = view;
                }
            }
        } else {
            ui.choose(&mut chosen, View::ALL, 0.0, name);
        }
        desk.commands.extend((chosen != self.view).then_some(Command::Show(chosen)));
    }

    fn tools(&self, desk: &Desk) -> Vec<Tool> {
        use Tool::*;
        let of_view: &[Tool] = match self.view {
            View::Board => &[Problem, New, Open, Save, Examples, Generate, Undo, Redo, Settings],
            View::Watch | View::Practise => &[Problem, Examples, Settings, Algorithm, Goal, Panes],
            View::Compare => &[Problem, Examples, Settings],
        };
        let applies = |tool: &Tool| match tool {
            Problem => desk.family.len() > 1,
            Generate => P::GENERATOR.is_some(),
            Goal => !P::HAS_ONE_ANSWER,
            _ => true,
        };
        of_view.iter().copied().filter(applies).collect()
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, desk: &mut Desk) {
        match tool {
            Tool::Problem => {
                let voice = ui.voice();
                let mut problem = TabEntry { name: P::NAME, title: P::TEXTS.title };
                if ui
                    .choose(&mut problem, desk.family.clone(), 0.0, |entry| voice.say(&entry.title))
                {
                    desk.commands.push(Command::Turn(problem.name));
                }
            }
            Tool::Algorithm => self.watch.choose_algorithm(ui),
            Tool::Goal => self.watch.choose_goal(ui),
            Tool::Panes => Panes::options::<P>(ui, desk),
            Tool::Settings => {
                ui.horizontal(|ui| {
                    self.editor.toolbar(ui, &mut self.sheet.draft.board, &mut desk.for_editor())
                });
            }
            Tool::Examples => self.examples(ui, desk),
            Tool::Generate => self.generating.menu(ui, &self.sheet.draft.board),
            Tool::Undo => self.offer(ui, Command::Undo, Some("↶"), desk),
            Tool::Redo => self.offer(ui, Command::Redo, Some("↷"), desk),
            Tool::New => self.offer(ui, Command::New, None, desk),
            Tool::Open => self.offer(ui, Command::Open, None, desk),
            Tool::Save => self.offer(ui, Command::Save, None, desk),
        }
    }

    fn offer(&self, ui: &mut Ui, command: Command, sign: Option<&str>, desk: &mut Desk) {
        let enabled = self.can(&command);
        if is_in_menu(ui) {
            return command.entry(ui, enabled, &mut desk.commands);
        }
        let clicked = match sign {
            Some(sign) => ui.sign(sign, command.label(), enabled),
            None => ui.action(command.label()),
        };
        desk.commands.extend(clicked.then_some(command));
    }

    fn examples(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut chosen = None;
        ui.dropdown(&ui.say(message!("examples")), 0.0, |ui| {
            for example in &self.examples {
                if ui.button(ui.say(&example.title)).clicked() {
                    chosen = Some(example.clone());
                }
            }
        });
        if let Some(Example { title, document }) = chosen {
            let untitled = Document { title: SharedText::default(), ..document };
            self.replace(WorkingCopy::untitled(untitled), Some(title), desk);
        }
    }
}
