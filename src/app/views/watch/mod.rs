//! The Watch view: board, tree, code and stack at one instant, over the transport controls.

mod code;
mod columns;
mod data;
mod header;
mod narration;
mod panes;
mod practise;
mod reel;
mod run;
mod settings;
mod splitting;
mod stack;
mod staging;
mod timeline;
mod trace;
mod transport;
mod tree;

use egui::{Margin, Panel, Ui};

pub use self::panes::Panes;
use self::panes::Showing;
use self::practise::{Practice, Subject};
pub use self::reel::Whereabouts;
use self::reel::{Reel, Take};
pub use self::run::{Highlights, RunView, SourcePane};
pub use self::settings::WatchSettings;
pub use self::transport::CONTROLS;
use self::transport::Transport;
pub use self::tree::FILL_KEY;
use super::estimate::LiveEstimate;
use crate::app::AppContext;
use crate::document::Bookmark;
use crate::engine::Target;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::search::Goal;
use crate::watch::{Listing, Seek, Wording};
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Tone, UiExt};
use crate::worker::watching::{Activity, Order, Snapshot, Watching};

pub struct Watch {
    problem: &'static ProblemInfo,
    pub algorithm: AlgorithmInfo,
    pub goal: Goal,
    reel: Reel,
    /// Of this run, in the wording that was last asked for.
    listing: Option<Listing>,
    panes: Panes,
    transport: Transport,
    practice: Practice,
    live_estimate: LiveEstimate,
}

impl Watch {
    pub fn new(problem: &'static ProblemInfo) -> Self {
        Self {
            problem,
            algorithm: problem.first_course_algorithm(),
            goal: problem.goal,
            reel: Reel::default(),
            listing: None,
            panes: Panes::default(),
            transport: Transport::default(),
            practice: Practice::default(),
            live_estimate: LiveEstimate::default(),
        }
    }

    pub fn forget(&mut self) {
        self.reel.forget();
        self.listing = None;
        self.practice = Practice::default();
        self.live_estimate = LiveEstimate::default();
        self.panes.forget();
    }

    pub fn open_at(&mut self, algorithm: AlgorithmInfo, goal: Goal, target: Target) {
        self.forget();
        self.algorithm = algorithm;
        self.goal = goal;
        self.reel.go(Seek::To(target));
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.reel.snapshot()
    }

    pub fn bookmark(&self) -> Bookmark {
        let node = self.snapshot().map_or(1, |snapshot| snapshot.step_view.counters().nodes);
        Bookmark { algorithm: self.algorithm.name.to_owned(), goal: self.goal, node }
    }

    /// Whether it is playing, or on a long move.
    pub fn is_busy(&self) -> bool {
        self.reel.is_busy()
    }

    pub fn pause(&self) {
        self.reel.pause();
    }

    pub fn choose_algorithm(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        if ui.choose(&mut self.algorithm, self.problem.course_algorithms(), |algorithm| {
            localizer.tr(&algorithm.title)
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
    pub fn show(&mut self, ui: &mut Ui, board: &Board, is_asking: bool, app: &mut AppContext) {
        let start = |needs| {
            let board = board.clone();
            let algorithm = self.algorithm.clone();
            let goal = self.goal;
            Watching::start(move || board.playback(&algorithm, goal), needs, ui.wake())
        };
        let mut take = self.reel.take(ui, &app.watch, is_asking, start);
        let Take { run, orders, needs } = &mut take;
        match &run.latest {
            None => {}
            Some(Err(refusal)) => {
                ui.card().inner_margin(24).show(ui, |ui| ui.headline(Tone::Bad, refusal));
            }
            Some(Ok(snapshot)) => {
                if is_asking {
                    self.practice.follow(snapshot, run.is_behind());
                    orders.extend(self.questions(ui, board, snapshot, app).map(Order::Go));
                } else {
                    self.practice.leave();
                    self.controls(ui, board, snapshot, orders);
                }
                let wording =
                    Wording { dialect: app.watch.code, language: ui.localizer().language };
                self.listing.take_if(|listing| listing.wording != wording);
                let listing = self.listing.get_or_insert_with(|| {
                    Listing::new(&snapshot.listing_params, self.algorithm.name, self.goal, wording)
                });
                Showing {
                    panes: &mut self.panes,
                    practice: is_asking.then_some(&mut self.practice),
                    board,
                    goal: self.goal,
                    listing,
                    snapshot,
                    app,
                    orders,
                    needs,
                }
                .show(ui);
            }
        }
        self.reel.put_back(take, &mut self.panes.focus);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        snapshot: &Snapshot,
        orders: &mut Vec<Order>,
    ) {
        let is_long = snapshot.activity == Activity::Seeking(None);
        let estimate = self.live_estimate.of(ui, board, &self.algorithm, self.goal, is_long);
        foot(ui, "transport").show(ui, |ui| {
            let counters = narration::counters(&*snapshot.step_view);
            narration::show(ui, snapshot, estimate.filter(|_| is_long), counters);
            self.transport.show(ui, snapshot, orders);
        });
    }

    fn questions(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        snapshot: &Snapshot,
        app: &mut AppContext,
    ) -> Option<Seek> {
        let subject = Subject {
            problem: self.problem.texts.title.clone(),
            size: board.scaling().and_then(|scaling| scaling.size),
            algorithm: self.algorithm.title.clone(),
            goal: (!self.problem.has_one_answer).then_some(self.goal),
        };
        foot(ui, "questions").show(ui, |ui| self.practice.card(ui, snapshot, &subject, app)).inner
    }
}

/// The card under the panes.
fn foot(ui: &Ui, name: &'static str) -> Panel {
    let frame = ui.card().inner_margin(GAP).outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
    Panel::bottom(name).frame(frame).show_separator_line(false)
}
