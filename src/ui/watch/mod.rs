//! The Watch view: board, tree, code and stack at one instant, over the transport controls.

mod code;
mod data;
mod practise;
mod stack;
mod story;
mod transport;
mod tree;

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, RichText, Ui};

use self::code::CodePane;
use self::practise::Practice;
pub use self::transport::CONTROLS;
use self::transport::Transport;
use self::tree::TreePane;
use super::canvas::Camera;
use super::forecast::Forecast;
use super::style::{GAP, bold};
use super::widgets::side_panel;
use super::{Desk, Tone, Widgets};
use crate::engine::Target;
use crate::problem::Problem;
use crate::search::{Algorithm, Goal};
use crate::storage::Bookmark;
use crate::watch::{Framing, Move};
use crate::worker::watching::{Activity, Order, Snapshot, Watching};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pane {
    Board,
    Tree,
    Code,
    Stack,
}

impl Pane {
    const ALL: [Self; 4] = [Self::Board, Self::Tree, Self::Code, Self::Stack];

    fn key(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Tree => "pane-tree",
            Self::Code => "pane-code",
            Self::Stack => "pane-stack",
        }
    }

    fn hiding_switch(self) -> String {
        format!("hide-{}", self.key())
    }
}

pub struct Watch<P: Problem> {
    pub algorithm: Algorithm<P>,
    pub goal: Goal,
    run: Option<Watching<P::Solution>>,
    /// Where to go as soon as the run has started.
    opening: Option<Target>,
    /// As the worker was last told.
    framing: Framing,
    panes: Panes,
    transport: Transport,
    practice: Practice,
    forecast: Forecast,
}

#[derive(Default)]
struct Panes {
    camera: Camera,
    tree: TreePane,
    code: CodePane,
    /// The depth of the call that the user has picked out.
    focus: Option<usize>,
    /// The one that is shown beside the board in a narrow window.
    foremost: Option<Pane>,
}

impl<P: Problem> Default for Watch<P> {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::of_course().remove(0),
            goal: P::GOAL,
            run: None,
            opening: None,
            framing: Framing::default(),
            panes: Panes::default(),
            transport: Transport::default(),
            practice: Practice::default(),
            forecast: Forecast::default(),
        }
    }
}

impl<P: Problem> Watch<P> {
    pub fn forget(&mut self) {
        (self.run, self.opening, self.framing) = (None, None, Framing::default());
        (self.practice, self.forecast) = Default::default();
        self.panes = Panes { foremost: self.panes.foremost, ..Panes::default() };
    }

    pub fn open_at(&mut self, algorithm: Algorithm<P>, goal: Goal, target: Target) {
        self.forget();
        (self.algorithm, self.goal, self.opening) = (algorithm, goal, Some(target));
    }

    pub fn snapshot(&self) -> Option<&Snapshot<P::Solution>> {
        self.run.as_ref()?.snapshot()
    }

    pub fn bookmark(&self) -> Bookmark {
        let node = self.snapshot().map_or(1, |snapshot| snapshot.instant.counters().nodes);
        Bookmark { algorithm: self.algorithm.name.to_owned(), goal: self.goal, node }
    }

    pub fn pause(&self) {
        self.run.iter().for_each(|run| run.send(Order::Pause));
    }

    pub fn choose_algorithm(&mut self, ui: &mut Ui) {
        let voice = ui.voice();
        if ui.choose(&mut self.algorithm, Algorithm::of_course(), 0.0, |it| voice.say(&it.title()))
        {
            self.forget();
        }
    }

    pub fn choose_goal(&mut self, ui: &mut Ui) {
        let voice = ui.voice();
        if ui.choose(&mut self.goal, [Goal::First, Goal::All], 0.0, |it| voice.word(it.key())) {
            self.forget();
        }
    }

    pub fn options(ui: &mut Ui, desk: &mut Desk) {
        ui.checklist("panes", |ui| {
            for pane in Pane::ALL {
                desk.reversed_switch(ui, &pane.hiding_switch(), pane.key());
            }
            ui.separator();
            desk.reversed_switch(ui, tree::HIDE_REFUSALS, "tree-refusals");
            P::SWITCHES.iter().for_each(|switch| desk.switch(ui, switch));
        });
    }

    /// `is_asking` makes it the Practise view, on the same run.
    pub fn show(&mut self, ui: &mut Ui, board: &P, is_asking: bool, desk: &mut Desk) {
        let (algorithm, goal) = (&self.algorithm, self.goal);
        let run = self.run.get_or_insert_with(|| {
            Watching::start(board.clone(), algorithm.clone(), goal, ui.wake())
        });
        run.poll();
        let mut orders =
            Vec::from_iter(self.opening.take().map(|target| Order::Go(Move::To(target))));
        match &run.latest {
            None => {}
            Some(Err(refusal)) => {
                ui.card().inner_margin(24).show(ui, |ui| ui.headline(Tone::Bad, refusal));
            }
            Some(Ok(snapshot)) => {
                if is_asking {
                    orders.extend(
                        side_panel(ui, |ui| self.practice.show(ui, snapshot)).map(Order::Go),
                    );
                } else {
                    self.practice.resume();
                    let is_long = snapshot.activity == Activity::Seeking(None);
                    let estimate =
                        self.forecast.of(ui, board, algorithm, is_long).filter(|_| is_long);
                    let frame = ui
                        .card()
                        .inner_margin(8)
                        .outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
                    let panel = Panel::bottom("transport").frame(frame).show_separator_line(false);
                    panel.show(ui, |ui| {
                        story::show(ui, snapshot, estimate);
                        self.transport.show(ui, snapshot, &mut orders);
                    });
                }
                let (panes, practice) = (&mut self.panes, is_asking.then_some(&mut self.practice));
                Showing {
                    panes,
                    practice,
                    board,
                    algorithm,
                    goal,
                    snapshot,
                    desk,
                    orders: &mut orders,
                }
                .show(ui);
            }
        }
        if orders.iter().any(|order| matches!(order, Order::Go(_) | Order::Play(_))) {
            self.panes.focus = None;
        }
        let hides_refusals = is_asking || desk.switches.contains(tree::HIDE_REFUSALS);
        let framing = Framing { hides_refusals, is_asking, focus: self.panes.focus };
        if std::mem::replace(&mut self.framing, framing) != framing {
            run.send(Order::Frame(framing));
        }
        orders.into_iter().for_each(|order| run.send(order));
    }
}

/// The panes, with all that they need for one frame.
struct Showing<'a, P: Problem> {
    panes: &'a mut Panes,
    practice: Option<&'a mut Practice>,
    board: &'a P,
    algorithm: &'a Algorithm<P>,
    goal: Goal,
    snapshot: &'a Snapshot<P::Solution>,
    desk: &'a mut Desk,
    orders: &'a mut Vec<Order>,
}

impl<P: Problem> Showing<'_, P> {
    /// Each pane but the last is cut from a side of what is left.
    fn show(&mut self, ui: &mut Ui) {
        let is_shown = |pane: &Pane| !self.desk.switches.contains(&pane.hiding_switch());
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
            let (id, share) =
                if self.practice.is_some() { ("practice", 0.55) } else { ("board", 0.38) };
            let width = (room.x * share).min(room.y);
            self.cut(ui, Panel::left(named(id)), width, room.x, panes.remove(0));
        }
        if panes.len() > 1 && (room.x < 950.0 || room.y < 400.0) {
            let mut foremost =
                self.panes.foremost.filter(|pane| panes.contains(pane)).unwrap_or(panes[0]);
            ui.segments(
                &mut foremost,
                &Vec::from_iter(panes.iter().map(|&pane| (pane, pane.key()))),
            );
            (self.panes.foremost, panes) = (Some(foremost), vec![foremost]);
        }
        if let [Pane::Tree, _, ..] = panes[..] {
            self.cut(ui, Panel::top(named("tree")), room.y * 0.5, room.y, panes.remove(0));
        }
        if let [Pane::Code, Pane::Stack] = panes[..] {
            let width = ui.available_width();
            self.cut(ui, Panel::left(named("code")), width * 0.63, width, panes.remove(0));
        }
        if let [last] = panes[..] {
            CentralPanel::default().frame(ui.card()).show(ui, |ui| self.pane(ui, last));
        }
    }

    fn cut(&mut self, ui: &mut Ui, panel: Panel, size: f32, room: f32, pane: Pane) {
        let gap = GAP as i8;
        let margin = if pane == Pane::Tree {
            Margin { bottom: gap, ..Margin::ZERO }
        } else {
            Margin { right: gap, ..Margin::ZERO }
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
        let Self { panes, board, snapshot, desk, .. } = self;
        let instant = &*snapshot.instant;
        match pane {
            Pane::Board => {
                if self.practice.is_none() {
                    data::show(ui, *board, snapshot, self.goal);
                }
                let mut canvas = panes.camera.on_board(ui, board.extent(&desk.switches));
                canvas.pan_by_keys();
                canvas.draw(&desk.switches, |scene| instant.draw(scene, panes.focus));
                self.orders.extend(
                    self.practice
                        .as_mut()
                        .and_then(|it| it.clicks(&canvas, snapshot))
                        .map(Order::Go),
                );
                canvas.finish();
            }
            Pane::Tree => {
                let asked = panes.tree.show(ui, &snapshot.diagram, desk);
                if asked.is_some() {
                    self.practice.iter_mut().for_each(|practice| practice.resume());
                }
                self.orders.extend(asked.map(Order::Go));
            }
            Pane::Code => panes.code.show(ui, snapshot, self.algorithm.name, self.goal, desk),
            Pane::Stack => stack::show(ui, instant, code::dialect(ui, desk), &mut panes.focus),
        }
    }
}

/// A pane's name, with its small controls from the right.
fn header(ui: &mut Ui, key: &str, controls: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { left: 12, right: 6, top: 4, bottom: 0 }).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.x) =
            (egui::vec2(7.0, 2.0), 2.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                controls(ui);
                let name = egui::Label::new(RichText::new(ui.word(key)).font(bold(14.0)).weak());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name.truncate()));
            });
        });
    });
}

/// A control of a header. True when clicked.
fn small(ui: &mut Ui, key: &str, selected: bool) -> bool {
    ui.selectable_label(selected, RichText::new(ui.word(key)).size(13.0)).clicked()
}
