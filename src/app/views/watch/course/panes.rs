//! The four panes, and what each shows. `columns.rs` places them.

use egui::Ui;

use super::super::code::{CodePane, Lit};
use super::super::header::header;
use super::practise::Practice;
use crate::app::AppContext;
use crate::app::views::watch::panes::Shared;
use crate::message;
use crate::model::Board;
use crate::scene::Switches;
use crate::search::Goal;
use crate::watch::{Listing, Pane};
use crate::widgets::segmented::Segment;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Canvas, panel, segmented};
use crate::worker::watching::{CourseSnapshot, Order};

/// The width of the data when it stands beside a picture.
const DATA_WIDTH: f32 = 390.0;

/// The panes, with all that they need for one frame.
pub struct PaneContext<'a, 'b> {
    pub shared: &'a mut Shared<'b>,
    pub course: &'a CourseSnapshot,
    pub board: &'a Board,
    pub goal: Goal,
    pub listing: &'a Listing,
    pub code: &'a mut CodePane,
    pub foremost: &'a mut Option<Pane>,
    pub practice: Option<&'a mut Practice>,
    pub app: &'a mut AppContext,
}

impl PaneContext<'_, '_> {
    pub(super) fn pane(&mut self, ui: &mut Ui, pane: Pane) {
        ui.shrink_clip_rect(ui.max_rect());
        match pane {
            Pane::Board => self.board_pane(ui),
            Pane::Tree => self.tree_pane(ui),
            Pane::Code => {
                let lit = match self.practice {
                    Some(_) => Lit::default(),
                    None => Lit::by(&*self.course.step),
                };
                self.code.show(ui, self.listing, &lit, self.app);
            }
            Pane::Stack => self.stack_pane(ui),
        }
    }

    /// Shows the data at the foot of the pane, and gives the part above it.
    fn above_data(&self, ui: &mut Ui, picture_height: f32) -> Ui {
        let above = self.show_data(ui, picture_height);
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
        self.show_data(&mut panel::region(ui, "right", right), right.height());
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
        let snapshot = self.shared.snapshot;
        let listen = |canvas: &Canvas| self.practice.as_mut()?.clicks(canvas, snapshot);
        self.shared.board(ui, extent, &self.app.switches, listen);
    }

    fn tree_pane(&mut self, ui: &mut Ui) {
        let mut clear_of_data = self.shared.snapshot.has_given_tree.then(|| {
            if self.has_width_to_spare(ui) {
                self.beside_data(ui)
            } else {
                self.above_data(ui, ui.available_height())
            }
        });
        let ui = clear_of_data.as_mut().unwrap_or(ui);
        let board = self.board;
        let extent_at = |_| Some(board.extent(&Switches::default()));
        if let Some(branch) = self.shared.tree(ui, &extent_at)
            && let Some(practice) = &mut self.practice
        {
            let seek = practice.take_branch(self.shared.snapshot, branch);
            self.shared.orders.extend(seek.map(Order::Go));
        }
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
        if *shows_trace { self.shared.trace(ui) } else { self.shared.stack(ui) }
    }
}
