//! The row above the board: its name, whether it is saved, and its own tools.

use egui::text::LayoutJob;
use egui::{Align, FontId, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::{AnyTab, BoardTab};
use crate::app::kept::WorkingCopy;
use crate::app::tabs::TabEntry;
use crate::app::title_and_note::LONGEST_TITLE;
use crate::app::{AppContext, Command, View};
use crate::document::Document;
use crate::document::examples::Example;
use crate::i18n::{Localizer, SharedText, joined, shortened};
use crate::message;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, panel, toolbar};

/// The header's tools, from the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Tool {
    Problem,
    Algorithm,
    Empty,
    Settings,
    Goal,
    Budget,
    Panes,
    Examples,
    Generate,
}

impl BoardTab {
    pub(super) fn show_header(&mut self, ui: &mut Ui, row: Rect, app: &mut AppContext) {
        const LEAST_FOR_NAME: f32 = 110.0;
        let row = row.shrink2(vec2(space::GAP, 0.0));
        let line = Rect::from_center_size(row.center(), vec2(row.width(), size::CONTROL));
        let mut left = row.left();
        // The choice of problem stands apart: among the tools, it would move as it changed them.
        if app.family.len() > 1 {
            let mut ui = panel::region(ui, "problem", line);
            self.tool(&mut ui, Tool::Problem, app);
            left = ui.min_rect().right() + space::SNUG;
        }
        let for_tools = line.with_min_x(left + LEAST_FOR_NAME);
        let tools = self.tools();
        let ui_for_tools = &mut panel::region(ui, "tools", for_tools);
        let free =
            toolbar::show(ui_for_tools, &tools, Align::Max, |ui, tool| self.tool(ui, tool, app));
        self.commit_edits(app);
        let for_name = row.with_min_x(left).with_max_x(for_tools.left() + free);
        self.show_name(ui, for_name.shrink2(vec2(space::SNUG, 0.0)));
    }

    /// Shows the tools for a presentation, which has no header.
    pub(super) fn show_tools_alone(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let problem = (app.family.len() > 1).then_some(Tool::Problem);
        let tools = Vec::from_iter(problem.into_iter().chain(self.tools()));
        toolbar::show(ui, &tools, Align::Min, |ui, tool| self.tool(ui, tool, app));
        self.commit_edits(app);
    }

    /// The example's title or the user's own. It may be empty.
    pub(super) fn title(&self, localizer: Localizer) -> String {
        let title = &self.document.draft.title;
        match self.document.label() {
            _ if self.played_position.is_some() => localizer.tr(message!("played-position")),
            Some(example) => localizer.tr(example),
            // The files of `saved_grids` have English titles, which are known in every language.
            None if let Some(example) = self.example_titled(title) => localizer.tr(&example.title),
            None => shortened(title, LONGEST_TITLE),
        }
    }

    fn example_titled(&self, title: &SharedText) -> Option<&Example> {
        self.examples.iter().find(|example| example.document.title == *title)
    }

    /// Shows the title or the file's name, with the details after it or under it.
    fn show_name(&self, ui: &mut Ui, room: Rect) {
        let title = Some(self.title(ui.localizer())).filter(|title| !title.is_empty());
        let file = self.document.file_name();
        let mut names = title.into_iter().chain(file);
        let is_stand_in = self.own_display.is_some();
        let nameless = if is_stand_in { message!("lesson-board") } else { message!("untitled") };
        let name = names.next().unwrap_or_else(|| ui.tr(nameless));
        // A lesson's board is not expected to have a file.
        let has_no_need = is_stand_in && self.document.path().is_none();
        let unsaved = (self.is_unsaved() && !has_no_need).then(|| ui.tr(message!("not-saved")));
        let detail = joined(unsaved.into_iter().chain(names), " · ");
        let width = ui.text_width(&name, bold(text::BODY))
            + ui.text_width(&detail, FontId::proportional(text::SMALL));
        if width + space::GAP <= room.width() {
            let layout = Layout::left_to_right(Align::Center);
            let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
            ui.label(RichText::new(name).font(bold(text::BODY)));
            ui.label(RichText::new(detail).small().weak());
            return;
        }
        let ink = ui.visuals().text_color();
        let mut job = LayoutJob::simple(name, bold(text::SMALL), ink, room.width());
        job.wrap.max_rows = if detail.is_empty() { 2 } else { 1 };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2(0.0, space::SNUG))));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(ui.painter().layout_job(job));
        ui.add(Label::new(RichText::new(detail).small().weak()).truncate());
    }

    fn tools(&self) -> Vec<Tool> {
        use Tool::*;
        let of_view: &[Tool] = match self.view {
            View::SetUp => &[Empty, Examples, Generate, Settings],
            View::Play => &[Generate],
            View::Watch | View::Practise => &[Examples, Settings, Algorithm, Goal, Panes],
            View::Compare => &[Examples, Settings, Goal, Budget],
        };
        let applies = |tool: &Tool| match tool {
            Empty => self.info.emptying.is_some(),
            Generate => self.problem().generator.is_some(),
            Goal if self.view == View::Compare => self.compare.has_goal(),
            Budget => self.compare.has_budget(),
            Goal => !self.problem().has_one_answer,
            Settings => self.played_position.is_none(),
            _ => true,
        };
        of_view.iter().copied().filter(applies).collect()
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, app: &mut AppContext) {
        match tool {
            Tool::Problem => {
                let localizer = ui.localizer();
                let mut problem = TabEntry { name: self.name(), title: self.texts().title.clone() };
                if ui.choose(&mut problem, app.family.clone(), |entry| localizer.tr(&entry.title)) {
                    app.commands.extend([Command::Turn(problem.name), Command::Show(self.view)]);
                }
            }
            Tool::Algorithm => self.watch.choose_algorithm(ui),
            Tool::Goal if self.view == View::Compare => self.compare.choose_goal(ui),
            Tool::Budget => self.compare.choose_budget(ui),
            Tool::Goal => self.watch.choose_goal(ui),
            Tool::Panes => self.watch.choose_panes(ui, app),
            Tool::Settings => {
                ui.horizontal(|ui| {
                    self.editor.toolbar(ui, &mut self.document.draft.board, &mut app.for_editor())
                });
            }
            Tool::Examples => self.choose_example(ui, app),
            Tool::Generate => {
                let is_playing = self.view == View::Play;
                let label = if is_playing { message!("new-puzzle") } else { message!("generate") };
                self.generating.menu(ui, label, &self.document.draft.board);
            }
            Tool::Empty => {
                let label = self.info.emptying.clone();
                if label.is_some_and(|label| Action::new(Icon::Eraser, label).labelled(ui)) {
                    app.commands.push(Command::New);
                }
            }
        }
    }

    fn choose_example(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut chosen = None;
        ui.dropdown(&ui.tr(message!("examples")), |ui| {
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
