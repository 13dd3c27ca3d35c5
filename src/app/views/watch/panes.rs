//! The four panes, and what each shows. `columns.rs` places them.

use egui::Ui;

use super::code::{CodePane, Lit};
use super::data::Data;
use super::header::header;
use super::practise::Practice;
use super::stack;
use super::trace::TraceTable;
use super::tree::{TreePane, TreeRequest};
use crate::app::AppContext;
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::scene::Switches;
use crate::search::Goal;
use crate::watch::{Listing, Pane};
use crate::widgets::canvas::Camera;
use crate::widgets::segmented::Segment;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{UiExt, panel, segmented};
use crate::worker::watching::{Needs, Order, Snapshot};

/// What the data takes beside a picture.
const DATA_WIDTH: f32 = 390.0;

#[derive(Default)]
pub struct Panes {
    camera: Camera,
    pub(super) tree: TreePane,
    pub(super) code: CodePane,
    trace: TraceTable,
    /// The depth of the call that the user has picked out.
    pub focus: Option<usize>,
    /// The one that is shown beside the board in a narrow window.
    pub(super) foremost: Option<Pane>,
}

impl Panes {
    pub fn options(ui: &mut Ui, problem: &ProblemInfo, app: &mut AppContext) {
        ui.checklist(message!("panes"), |ui| {
            app.watch.choose_panes(ui);
            let mut shows_refusals = !app.watch.hides_refusals;
            ui.tr_checkbox(&mut shows_refusals, message!("tree-refusals"));
            app.watch.hides_refusals = !shows_refusals;
            for switch in problem.switches {
                ui.switch(&mut app.switches, switch);
            }
        });
    }

    /// What the user has chosen to see outlives a run.
    pub fn forget(&mut self) {
        self.camera = Camera::default();
        self.tree.forget();
        self.trace = TraceTable::default();
        self.focus = None;
    }
}

/// The panes, with all that they need for one frame.
pub struct Showing<'a> {
    pub panes: &'a mut Panes,
    pub practice: Option<&'a mut Practice>,
    pub board: &'a Board,
    pub goal: Goal,
    pub listing: &'a Listing,
    pub snapshot: &'a Snapshot,
    pub app: &'a mut AppContext,
    pub orders: &'a mut Vec<Order>,
    /// For the next snapshot.
    pub needs: &'a mut Needs,
}

impl Showing<'_> {
    pub(super) fn pane(&mut self, ui: &mut Ui, pane: Pane) {
        ui.shrink_clip_rect(ui.max_rect());
        match pane {
            Pane::Board => self.board_pane(ui),
            Pane::Tree => self.tree_pane(ui),
            Pane::Code => {
                let lit = match self.practice {
                    Some(_) => Lit::default(),
                    None => Lit::by(&*self.snapshot.step_view),
                };
                self.panes.code.show(ui, self.listing, &lit, self.app);
            }
            Pane::Stack => self.stack_pane(ui),
        }
    }

    /// Shows the data at the foot of the pane, and gives the part above it.
    fn above_data(&self, ui: &mut Ui, picture_height: f32) -> Ui {
        let data = Data { board: self.board, snapshot: self.snapshot, goal: self.goal };
        let above = data.show(ui, picture_height);
        panel::region(ui, "above", above)
    }

    /// Whether the pane is so wide that its picture would be larger with the data beside it.
    fn has_width_to_spare(&self, ui: &Ui) -> bool {
        let room = ui.available_size();
        let shape = self.board.extent(&self.app.switches).aspect_ratio();
        (shape + 0.2) * room.y + DATA_WIDTH < room.x
    }

    /// Shows the data at the right of the pane, and gives the part at its left.
    fn beside_data(&self, ui: &mut Ui) -> Ui {
        let room = ui.available_rect_before_wrap();
        let (left, right) =
            room.split_left_right_at_x(room.right() - DATA_WIDTH.min(0.48 * room.width()));
        let data = Data { board: self.board, snapshot: self.snapshot, goal: self.goal };
        data.show(&mut panel::region(ui, "right", right), right.height());
        panel::region(ui, "left", left)
    }

    /// In a low window, all that a question needs would leave a square board no room above it.
    pub(super) fn has_data_beside_board(&self, height: f32) -> bool {
        const LOW: f32 = 345.0;
        let is_square = self.board.extent(&self.app.switches).aspect_ratio() < 1.25;
        self.practice.is_some() && is_square && height < LOW
    }

    fn board_pane(&mut self, ui: &mut Ui) {
        let extent = self.board.extent(&self.app.switches);
        let ui = &mut if self.has_data_beside_board(ui.available_height())
            || self.has_width_to_spare(ui)
        {
            self.beside_data(ui)
        } else {
            self.above_data(ui, ui.available_width() / extent.aspect_ratio() + 2.0 * GAP)
        };
        let Self { panes, snapshot, app, .. } = self;
        let mut canvas = panes.camera.filling(ui, extent);
        canvas.pan_by_keys();
        canvas.draw(&app.switches, |scene| match &snapshot.question {
            Some(_) => snapshot.step_view.draw_question(scene),
            None => snapshot.step_view.draw(scene, panes.focus),
        });
        if let Some(practice) = &mut self.practice {
            self.orders.extend(practice.clicks(&canvas, snapshot).map(Order::Go));
        }
        canvas.finish_when_wanted();
    }

    fn tree_pane(&mut self, ui: &mut Ui) {
        let mut clear_of_data = self.snapshot.has_given_tree.then(|| {
            if self.has_width_to_spare(ui) {
                self.beside_data(ui)
            } else {
                self.above_data(ui, ui.available_height())
            }
        });
        let ui = clear_of_data.as_mut().unwrap_or(ui);
        let board = self.board;
        let extent_at = |_| Some(board.extent(&Switches::default()));
        let seek = match self.panes.tree.show(ui, &extent_at, self.snapshot, self.needs) {
            Some(TreeRequest::Go(seek)) => Some(seek),
            Some(TreeRequest::Answer(branch)) => {
                self.practice.as_mut().and_then(|it| it.take_branch(self.snapshot, branch))
            }
            None => None,
        };
        self.orders.extend(seek.map(Order::Go));
    }

    fn stack_pane(&mut self, ui: &mut Ui) {
        let shows_trace = &mut self.app.watch.shows_trace;
        let views = [
            Segment::new(false, message!("stack-stack")),
            Segment::new(true, message!("stack-trace")),
        ];
        let title = if *shows_trace { message!("pane-trace") } else { message!("pane-stack") };
        header(ui, title, segmented::small_width(ui, &views), |ui| {
            segmented::small(ui, shows_trace, &views);
        });
        self.needs.trace = *shows_trace;
        let step_view = &*self.snapshot.step_view;
        if *shows_trace {
            let seek = self.panes.trace.show(ui, &self.snapshot.trace, step_view.counters().step);
            self.orders.extend(seek.map(Order::Go));
        } else {
            stack::show(ui, step_view, &mut self.panes.focus);
        }
    }
}
