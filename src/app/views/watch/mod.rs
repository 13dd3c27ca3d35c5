//! The Watch view: board, tree, code and stack at one instant, over the transport controls.

mod code;
mod data;
mod header;
mod narration;
mod panes;
mod practise;
mod settings;
mod stack;
mod transport;
mod tree;

use egui::{Margin, Panel, Ui};

pub use self::panes::Panes;
use self::panes::Showing;
use self::practise::Practice;
pub use self::settings::WatchSettings;
pub use self::transport::CONTROLS;
use self::transport::Transport;
use super::estimate::LiveEstimate;
use crate::app::AppContext;
use crate::document::Bookmark;
use crate::engine::Target;
use crate::model::{Algorithm, Problem};
use crate::search::Goal;
use crate::watch::{Seek, TreeOptions};
use crate::widgets::panel::{self, Columns};
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Tone, UiExt};
use crate::worker::watching::{Activity, Order, Snapshot, Watching};

pub struct Watch<P: Problem> {
    pub algorithm: Algorithm<P>,
    pub goal: Goal,
    run: Option<Watching<P::Solution>>,
    /// Where to go as soon as the run has started.
    opening: Option<Target>,
    /// As the worker was last told.
    tree_options: TreeOptions,
    panes: Panes,
    transport: Transport,
    practice: Practice,
    live_estimate: LiveEstimate,
}

impl<P: Problem> Default for Watch<P> {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::first_textbook(),
            goal: P::GOAL,
            run: None,
            opening: None,
            tree_options: TreeOptions::default(),
            panes: Panes::default(),
            transport: Transport::default(),
            practice: Practice::default(),
            live_estimate: LiveEstimate::default(),
        }
    }
}

impl<P: Problem> Watch<P> {
    pub fn forget(&mut self) {
        self.run = None;
        self.opening = None;
        self.tree_options = TreeOptions::default();
        self.practice = Practice::default();
        self.live_estimate = LiveEstimate::default();
        self.panes.forget();
    }

    pub fn open_at(&mut self, algorithm: Algorithm<P>, goal: Goal, target: Target) {
        self.forget();
        self.algorithm = algorithm;
        self.goal = goal;
        self.opening = Some(target);
    }

    pub fn snapshot(&self) -> Option<&Snapshot<P::Solution>> {
        self.run.as_ref()?.snapshot()
    }

    pub fn bookmark(&self) -> Bookmark {
        let node = self.snapshot().map_or(1, |snapshot| snapshot.step_view.counters().nodes);
        Bookmark { algorithm: self.algorithm.name.to_owned(), goal: self.goal, node }
    }

    /// Whether it is playing, or on a long move.
    pub fn is_busy(&self) -> bool {
        self.snapshot().is_some_and(|snapshot| snapshot.activity != Activity::Idle)
    }

    pub fn pause(&self) {
        if let Some(run) = &self.run {
            run.send(Order::Pause);
        }
    }

    pub fn choose_algorithm(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        if ui.choose(&mut self.algorithm, Algorithm::all_textbook(), |algorithm| {
            localizer.tr(algorithm.title())
        }) {
            self.forget();
        }
    }

    pub fn choose_goal(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        if ui.choose(&mut self.goal, [Goal::First, Goal::All], |goal| localizer.tr(goal.label())) {
            self.forget();
        }
    }

    /// `is_asking` makes it the Practise view, on the same run.
    pub fn show(&mut self, ui: &mut Ui, board: &P, is_asking: bool, app: &mut AppContext) {
        let algorithm = &self.algorithm;
        let goal = self.goal;
        let run = self.run.get_or_insert_with(|| {
            Watching::start(board.clone(), algorithm.clone(), goal, ui.wake())
        });
        run.poll();
        let mut orders =
            Vec::from_iter(self.opening.take().map(|target| Order::Go(Seek::To(target))));
        match &run.latest {
            None => {}
            Some(Err(refusal)) => {
                ui.card().inner_margin(24).show(ui, |ui| ui.headline(Tone::Bad, refusal));
            }
            Some(Ok(snapshot)) => {
                let room = ui.available_rect_before_wrap();
                let columns = Columns::of(room);
                if is_asking {
                    let seek = panel::side(ui, columns.side, |ui| self.practice.show(ui, snapshot));
                    orders.extend(seek.map(Order::Go));
                }
                let ui =
                    &mut panel::region(ui, "panes", if is_asking { columns.main } else { room });
                if !is_asking {
                    self.practice.resume();
                    let is_long = snapshot.activity == Activity::Seeking(None);
                    let estimate =
                        self.live_estimate.of(ui, board, algorithm, is_long).filter(|_| is_long);
                    let frame = ui
                        .card()
                        .inner_margin(8)
                        .outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
                    let panel = Panel::bottom("transport").frame(frame).show_separator_line(false);
                    panel.show(ui, |ui| {
                        narration::show(ui, snapshot, estimate);
                        self.transport.show(ui, snapshot, &mut orders);
                    });
                }
                let panes = &mut self.panes;
                let practice = is_asking.then_some(&mut self.practice);
                Showing {
                    panes,
                    practice,
                    board,
                    algorithm,
                    goal,
                    snapshot,
                    app,
                    orders: &mut orders,
                }
                .show(ui);
            }
        }
        if orders.iter().any(|order| matches!(order, Order::Go(_) | Order::Play(_))) {
            self.panes.focus = None;
        }
        let hides_refusals = is_asking || app.watch.hides_refusals;
        let tree_options = TreeOptions { hides_refusals, is_asking, focus: self.panes.focus };
        if std::mem::replace(&mut self.tree_options, tree_options) != tree_options {
            run.send(Order::Frame(tree_options));
        }
        for order in orders {
            run.send(order);
        }
    }
}
