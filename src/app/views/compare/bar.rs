//! The choice of page, and the terms of the comparison.

use egui::{Align, Ui};

use super::{Compare, CompareView};
use crate::app::AppContext;
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::search::Goal;
use crate::widgets::segmented::{self, Segment};
use crate::widgets::{UiExt, toolbar};

/// From the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum CompareTool {
    Pages,
    Run,
    Algorithms,
    Goal,
    Budget,
    Copy,
}

impl<P: Problem> Compare<P> {
    pub(super) fn bar(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let applies = |tool: &CompareTool| match tool {
            CompareTool::Algorithms => Algorithm::<P>::all_textbook().len() > 1,
            CompareTool::Goal => !P::HAS_ONE_ANSWER,
            _ => true,
        };
        let tools = [
            CompareTool::Pages,
            CompareTool::Algorithms,
            CompareTool::Goal,
            CompareTool::Budget,
            CompareTool::Run,
            CompareTool::Copy,
        ];
        let tools = Vec::from_iter(tools.into_iter().filter(applies));
        let before = (self.terms, self.left_out.clone(), self.mapped.name);
        toolbar::show(ui, &tools, Align::Min, |ui, tool| {
            let is_idle = self.page == CompareView::Growth
                && matches!(tool, CompareTool::Goal | CompareTool::Budget);
            let scope = ui.add_enabled_ui(!is_idle, |ui| self.tool(ui, tool, app));
            scope.response.on_disabled_hover_text(ui.tr(message!("compare-not-for-growth")));
        });
        if before != (self.terms, self.left_out.clone(), self.mapped.name) {
            self.race = None;
            self.growth = None;
            self.map = None;
        }
    }

    fn tool(&mut self, ui: &mut Ui, tool: CompareTool, app: &mut AppContext) {
        let localizer = ui.localizer();
        match tool {
            CompareTool::Pages => self.pages(ui),
            CompareTool::Run => self.job().button(ui),
            CompareTool::Algorithms if self.page == CompareView::Map => {
                ui.choose(&mut self.mapped, Algorithm::all_textbook(), |algorithm| {
                    localizer.tr(algorithm.title())
                });
            }
            CompareTool::Algorithms => {
                ui.checklist(message!("compare-algorithms"), |ui| self.ticks(ui))
            }
            CompareTool::Goal => {
                let goals = [Goal::First, Goal::All];
                ui.choose(&mut self.terms.goal, goals, |goal| localizer.tr(goal.label()));
            }
            CompareTool::Budget => {
                let budgets = (4..=10).map(|power| 10_u64.pow(power));
                let label = |&count: &u64| localizer.tr(&message!("compare-budget", count = count));
                ui.choose(&mut self.terms.max_nodes, budgets, label);
            }
            CompareTool::Copy => {
                if ui.tr_button(message!("compare-copy"))
                    && let Some(table) = self.table(localizer)
                {
                    app.copy(ui.ctx(), table);
                }
            }
        }
    }

    fn pages(&mut self, ui: &mut Ui) {
        let has_map = self.variants.as_ref().is_some_and(|variants| !variants.is_empty());
        let mut pages = vec![
            Segment::new(CompareView::Race, message!("compare-race")),
            Segment::new(CompareView::Growth, message!("compare-growth")),
        ];
        pages.extend(has_map.then(|| Segment::new(CompareView::Map, message!("compare-map"))));
        let width = segmented::natural_width(ui, &pages);
        if segmented::show(ui, &mut self.page, &pages, width) {
            self.leave();
        }
        ui.add_space(16.0);
    }

    fn ticks(&mut self, ui: &mut Ui) {
        for algorithm in Algorithm::<P>::all_textbook() {
            let mut runs = !self.left_out.contains(algorithm.name);
            if ui.tr_checkbox(&mut runs, algorithm.title()) && !self.left_out.remove(algorithm.name)
            {
                self.left_out.insert(algorithm.name);
            }
        }
    }
}
