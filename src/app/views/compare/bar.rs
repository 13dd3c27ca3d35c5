//! The choice of page, and the terms of the comparison.

use egui::Ui;

use super::{Compare, Page};
use crate::app::Desk;
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::search::Goal;
use crate::widgets::{Widgets, toolbar};

/// From the most needed to the least.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Tool {
    Pages,
    Run,
    Algorithms,
    Goal,
    Budget,
    Copy,
}

impl<P: Problem> Compare<P> {
    pub(super) fn bar(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let applies = |tool: &Tool| match tool {
            Tool::Algorithms => Algorithm::<P>::taught().len() > 1,
            Tool::Goal => self.page != Page::Growth && !P::HAS_ONE_ANSWER,
            Tool::Budget => self.page != Page::Growth,
            _ => true,
        };
        let tools =
            [Tool::Pages, Tool::Algorithms, Tool::Goal, Tool::Budget, Tool::Run, Tool::Copy];
        let tools = Vec::from_iter(tools.into_iter().filter(applies));
        let before = (self.terms, self.left_out.clone(), self.mapped.name);
        toolbar::show(ui, &tools, |ui, tool| self.tool(ui, tool, desk));
        if before != (self.terms, self.left_out.clone(), self.mapped.name) {
            self.race = None;
            self.growth = None;
            self.map = None;
        }
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, desk: &mut Desk) {
        let voice = ui.voice();
        match tool {
            Tool::Pages => self.pages(ui),
            Tool::Run => self.job().button(ui),
            Tool::Algorithms if self.page == Page::Map => {
                ui.choose(&mut self.mapped, Algorithm::taught(), 0.0, |it| voice.say(&it.title()));
            }
            Tool::Algorithms => ui.checklist(message!("compare-algorithms"), |ui| self.ticks(ui)),
            Tool::Goal => {
                let goals = [Goal::First, Goal::All];
                ui.choose(&mut self.terms.goal, goals, 0.0, |it| voice.say(it.label()));
            }
            Tool::Budget => {
                let budgets = (4..=10).map(|power| 10_u64.pow(power));
                let label = |&count: &u64| voice.say(&message!("compare-budget", count = count));
                ui.choose(&mut self.terms.max_nodes, budgets, 0.0, label);
            }
            Tool::Copy => {
                if ui.action(message!("compare-copy"))
                    && let Some(table) = self.table(voice)
                {
                    desk.copy(ui.ctx(), table);
                }
            }
        }
    }

    fn pages(&mut self, ui: &mut Ui) {
        let has_map = self.variants.as_ref().is_some_and(|variants| !variants.is_empty());
        let pages =
            [(Page::Race, message!("compare-race")), (Page::Growth, message!("compare-growth"))];
        for (page, key) in
            pages.into_iter().chain(has_map.then_some((Page::Map, message!("compare-map"))))
        {
            if ui.add(ui.lit(ui.say(key), page == self.page)).clicked() && page != self.page {
                self.leave();
                self.page = page;
            }
        }
        ui.add_space(16.0);
    }

    fn ticks(&mut self, ui: &mut Ui) {
        for algorithm in Algorithm::<P>::taught() {
            let mut runs = !self.left_out.contains(algorithm.name);
            if ui.tick(&mut runs, algorithm.title()) && !self.left_out.remove(algorithm.name) {
                self.left_out.insert(algorithm.name);
            }
        }
    }
}
