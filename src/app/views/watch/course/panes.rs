//! The panes of a course algorithm: which are shown, what each needs, and what it holds.

use egui::{Rect, Ui, Vec2, vec2};

use super::super::code::{CodePane, Lit};
use super::super::layout::{Need, Slot};
use super::super::practise::Practice;
use super::super::{header, needs};
use crate::app::AppContext;
use crate::app::views::watch::panes::Shared;
use crate::message;
use crate::model::Board;
use crate::scene::Switches;
use crate::scene::board::RULER;
use crate::search::Goal;
use crate::watch::{Listing, Pane};
use crate::widgets::segmented::Segment;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Canvas, UiExt, panel, segmented};
use crate::worker::watching::{CourseSnapshot, Order};

/// The width of the data when it stands beside a picture.
const DATA_WIDTH: f32 = 300.0;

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
    fn wanted_panes(&self, tree_fills_window: bool) -> Vec<Pane> {
        let is_asking = self.practice.is_some();
        let is_shown = |pane: &Pane| !self.app.watch.hidden_panes.contains(pane);
        let shows_program = is_shown(&Pane::Code) && self.code.shows_program(self.listing);
        let is_wanted = |pane: &Pane| match pane {
            _ if tree_fills_window => *pane == Pane::Tree,
            // A hand-made tree is its own board, and is drawn once.
            Pane::Board if self.shared.snapshot.has_given_tree => false,
            Pane::Tree if self.shared.snapshot.has_given_tree => {
                is_asking || is_shown(&Pane::Tree) || is_shown(&Pane::Board)
            }
            Pane::Board => is_asking || is_shown(pane),
            // A whole program needs the room of the tree and of the stack.
            Pane::Tree | Pane::Stack if shows_program && !is_asking => false,
            // The stack would give away what Practise asks for.
            Pane::Stack => !is_asking && is_shown(pane),
            Pane::Tree | Pane::Code => is_shown(pane),
        };
        Pane::ALL.into_iter().filter(is_wanted).collect()
    }

    pub(super) fn extent(&self) -> Rect {
        self.board.extent(&self.app.switches)
    }

    /// The room that the data takes under the picture, and beside it.
    fn places_of_data(&self, ui: &Ui) -> [Vec2; 2] {
        [vec2(0.0, self.data_height(ui)), vec2(DATA_WIDTH, 0.0)]
    }

    fn need(&self, ui: &Ui, pane: Pane) -> (Slot, Need) {
        /// The width of the controls in the stack's header.
        const STACK_CONTROLS: f32 = 200.0;
        let snapshot = self.shared.snapshot;
        match pane {
            Pane::Board => (Slot::Board, needs::board(ui, self.extent(), &self.places_of_data(ui))),
            Pane::Tree => {
                let data = if snapshot.has_given_tree { self.data_height(ui) } else { 0.0 };
                (Slot::Tree, self.shared.tree_need(ui, data))
            }
            Pane::Code => (Slot::Code, self.code.need(ui, self.listing)),
            Pane::Stack => (Slot::Stack, needs::stack(ui, &snapshot.measures, STACK_CONTROLS)),
        }
    }

    fn needs(&self, ui: &Ui, panes: &[Pane]) -> Vec<(Slot, Need)> {
        let caption = self.shared.caption_need(ui, self.practice.is_some());
        let of_panes = panes.iter().map(|&pane| self.need(ui, pane));
        of_panes.chain(caption.map(|need| (Slot::Caption, need))).collect()
    }

    /// Where room runs out, the panes take turns beside the first.
    pub fn show(&mut self, ui: &mut Ui) {
        let tree_fills_window = self.shared.tree_fills_window(ui);
        let panes = self.wanted_panes(tree_fills_window);
        let mut needs = self.needs(ui, &panes);
        let take_turns = panes.len() > 2 && !self.shared.panes.layout.has_room_for(ui, &needs);
        if take_turns {
            needs = self.needs(ui, &panes[..2]);
            needs[1].1.least = vec![vec2(0.38, 0.6) * ui.available_size()];
        }
        let slots = Vec::from_iter(needs.iter().map(|(slot, _)| *slot));
        for (slot, mut card) in self.shared.panes.layout.cards(ui, needs) {
            match slots.iter().position(|&it| it == slot) {
                _ if slot == Slot::Caption => {
                    self.shared.caption(&mut card, self.practice.as_deref_mut())
                }
                Some(1) if take_turns => self.foremost_pane(&mut card, &panes[1..]),
                Some(index) => self.pane(&mut card, panes[index]),
                None => {}
            }
        }
    }

    fn foremost_pane(&mut self, ui: &mut Ui, panes: &[Pane]) {
        let mut foremost = self.foremost.filter(|pane| panes.contains(pane)).unwrap_or(panes[0]);
        ui.segments(&mut foremost, &Vec::from_iter(panes.iter().map(|&pane| (pane, pane.label()))));
        *self.foremost = Some(foremost);
        self.pane(&mut panel::region(ui, "foremost", ui.available_rect_before_wrap()), foremost);
    }

    fn pane(&mut self, ui: &mut Ui, pane: Pane) {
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

    /// Shows the data at the right of the pane, and gives the part at its left.
    fn beside_data(&self, ui: &mut Ui) -> Ui {
        let room = ui.available_rect_before_wrap();
        let (left, right) = room.split_left_right_at_x(room.right() - DATA_WIDTH);
        self.show_data(&mut panel::region(ui, "right", right), right.height());
        panel::region(ui, "left", left)
    }

    /// The data goes where it leaves the picture larger.
    fn board_pane(&mut self, ui: &mut Ui) {
        let extent = self.extent();
        let room = ui.available_size() - Vec2::splat(RULER + GAP);
        let [under, beside] =
            self.places_of_data(ui).map(|data| ((room - data) / extent.size()).min_elem());
        let ui = &mut if beside > under {
            self.beside_data(ui)
        } else {
            self.above_data(ui, ui.available_width() / extent.aspect_ratio() + 2.0 * GAP)
        };
        let snapshot = self.shared.snapshot;
        let listen = |canvas: &Canvas| self.practice.as_mut()?.clicks(canvas, snapshot);
        self.shared.board(ui, extent, &self.app.switches, listen);
    }

    fn tree_pane(&mut self, ui: &mut Ui) {
        let has_data = self.shared.snapshot.has_given_tree;
        let mut clear_of_data = has_data.then(|| self.above_data(ui, ui.available_height()));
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
        header::titled(ui, title, segmented::small_width(ui, &views), |ui| {
            segmented::small(ui, shows_trace, &views);
        });
        if *shows_trace { self.shared.trace(ui) } else { self.shared.stack(ui) }
    }
}
