//! Shares the room between the board, the tree, the code and the stack.

use egui::{CentralPanel, Margin, Panel, Ui};
use serde::{Deserialize, Serialize};

use super::code::CodePane;
use super::practise::Practice;
use super::tree::TreePane;
use super::{data, stack};
use crate::app::AppContext;
use crate::i18n::Message;
use crate::message;
use crate::model::{Algorithm, Problem};
use crate::search::Goal;
use crate::widgets::UiExt;
use crate::widgets::canvas::Camera;
use crate::widgets::tokens::space::GAP;
use crate::worker::watching::{Order, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pane {
    Board,
    Tree,
    Code,
    Stack,
}

impl Pane {
    const ALL: [Self; 4] = [Self::Board, Self::Tree, Self::Code, Self::Stack];

    fn label(self) -> Message {
        match self {
            Self::Board => message!("board"),
            Self::Tree => message!("pane-tree"),
            Self::Code => message!("pane-code"),
            Self::Stack => message!("pane-stack"),
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
enum Edge {
    Top,
    Left,
}

#[derive(Default)]
pub struct Panes {
    camera: Camera,
    tree: TreePane,
    code: CodePane,
    /// The depth of the call that the user has picked out.
    pub focus: Option<usize>,
    /// The one that is shown beside the board in a narrow window.
    foremost: Option<Pane>,
}

impl Panes {
    pub fn options<P: Problem>(ui: &mut Ui, app: &mut AppContext) {
        ui.checklist(message!("panes"), |ui| {
            let hidden = &mut app.watch.hidden_panes;
            for pane in Pane::ALL {
                let mut is_shown = !hidden.contains(&pane);
                ui.tr_checkbox(&mut is_shown, pane.label());
                if is_shown {
                    hidden.remove(&pane);
                } else {
                    hidden.insert(pane);
                }
            }
            ui.separator();
            let mut shows_refusals = !app.watch.hides_refusals;
            ui.tr_checkbox(&mut shows_refusals, message!("tree-refusals"));
            app.watch.hides_refusals = !shows_refusals;
            for switch in P::SWITCHES.iter() {
                ui.switch(&mut app.switches, switch);
            }
        });
    }

    /// Only the choice of the foremost pane outlives a run.
    pub fn forget(&mut self) {
        *self = Self { foremost: self.foremost, ..Self::default() };
    }
}

/// The panes, with all that they need for one frame.
pub struct Showing<'a, P: Problem> {
    pub panes: &'a mut Panes,
    pub practice: Option<&'a mut Practice>,
    pub board: &'a P,
    pub algorithm: &'a Algorithm<P>,
    pub goal: Goal,
    pub snapshot: &'a Snapshot<P::Solution>,
    pub app: &'a mut AppContext,
    pub orders: &'a mut Vec<Order>,
}

impl<P: Problem> Showing<'_, P> {
    /// Each pane but the last is cut from a side of what is left.
    pub fn show(&mut self, ui: &mut Ui) {
        let is_shown = |pane: &Pane| !self.app.watch.hidden_panes.contains(pane);
        let mut panes: Vec<Pane> = Pane::ALL.into_iter().filter(is_shown).collect();
        if self.practice.is_some() {
            panes.retain(|&pane| pane == Pane::Tree);
            panes.insert(0, Pane::Board);
        }
        let room = ui.available_size();
        // Sizes that were dragged are kept for this room and these panes only.
        let layout = egui::Id::unique((room.x as u32 / 100, room.y as u32 / 100, panes.len()));
        let named = |name: &str| layout.with(name);
        if let [Pane::Board, _, ..] = panes[..] {
            let shape = self.board.extent(&self.app.switches).aspect_ratio();
            let share = if self.practice.is_some() { 0.55 } else { 0.38 };
            // Practise puts it above the tree where that leaves it about as large.
            let (side, size) = if self.practice.is_some() && room.y * shape >= room.x * 0.9 {
                (Edge::Top, room.y * share)
            } else {
                (Edge::Left, (room.x * share).min(room.y))
            };
            self.cut(ui, named("board"), side, size, panes.remove(0));
        }
        if panes.len() > 1 && (room.x < 950.0 || room.y < 400.0) {
            let mut foremost =
                self.panes.foremost.filter(|pane| panes.contains(pane)).unwrap_or(panes[0]);
            ui.segments(
                &mut foremost,
                &Vec::from_iter(panes.iter().map(|&pane| (pane, pane.label()))),
            );
            self.panes.foremost = Some(foremost);
            panes = vec![foremost];
        }
        if let [Pane::Tree, _, ..] = panes[..] {
            self.cut(ui, named("tree"), Edge::Top, room.y * 0.5, panes.remove(0));
        }
        if let [Pane::Code, Pane::Stack] = panes[..] {
            self.cut(ui, named("code"), Edge::Left, ui.available_width() * 0.63, panes.remove(0));
        }
        if let [last] = panes[..] {
            CentralPanel::default().frame(ui.card()).show(ui, |ui| self.pane(ui, last));
        }
    }

    fn cut(&mut self, ui: &mut Ui, id: egui::Id, side: Edge, size: f32, pane: Pane) {
        let id = id.with(side);
        let gap = GAP as i8;
        let (panel, room, margin) = match side {
            Edge::Top => {
                (Panel::top(id), ui.available_height(), Margin { bottom: gap, ..Margin::ZERO })
            }
            Edge::Left => {
                (Panel::left(id), ui.available_width(), Margin { right: gap, ..Margin::ZERO })
            }
        };
        let panel = panel.resizable(true).show_separator_line(false).default_size(size);
        panel.size_range(room * 0.2..=room * 0.8).frame(ui.card().outer_margin(margin)).show(
            ui,
            |ui| {
                // What is in a pane never changes its size.
                let (rect, _) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
                self.pane(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)), pane);
            },
        );
    }

    fn pane(&mut self, ui: &mut Ui, pane: Pane) {
        let Self { panes, board, snapshot, app, .. } = self;
        let step_view = &*snapshot.step_view;
        match pane {
            Pane::Board => {
                if self.practice.is_none() {
                    data::show(ui, *board, snapshot, self.goal);
                }
                let mut canvas = panes.camera.on_board(ui, board.extent(&app.switches));
                canvas.pan_by_keys();
                canvas.draw(&app.switches, |scene| step_view.draw(scene, panes.focus));
                self.orders.extend(
                    self.practice
                        .as_mut()
                        .and_then(|practice| practice.clicks(&canvas, snapshot))
                        .map(Order::Go),
                );
                canvas.finish();
            }
            Pane::Tree => {
                let asked = panes.tree.show(ui, &snapshot.diagram, app);
                if asked.is_some()
                    && let Some(practice) = &mut self.practice
                {
                    practice.resume();
                }
                self.orders.extend(asked.map(Order::Go));
            }
            Pane::Code => panes.code.show(ui, snapshot, self.algorithm.name, self.goal, app),
            Pane::Stack => stack::show(
                ui,
                step_view,
                app.watch.dialect(ui.localizer().language),
                &mut panes.focus,
            ),
        }
    }
}
