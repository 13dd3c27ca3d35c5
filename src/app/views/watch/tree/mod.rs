//! The tree's pane: its header and its legend, around a diagram or a shape.

mod diagram;
mod shape;

use egui::{Key, Rect, Response, Ui, Vec2, vec2};

use self::diagram::DiagramView;
use super::header::{self, header};
use crate::message;
use crate::watch::{Seek, TreeStyle};
use crate::widgets::canvas::Camera;
use crate::widgets::segmented::{self, Segment};
use crate::widgets::tokens::space;
use crate::widgets::{Action, Icon, UiExt, legend, miniature, panel, resting_pointer};
use crate::worker::watching::{Needs, Snapshot};

pub const FILL_KEY: Key = Key::T;

/// What a click in the tree asks for.
pub enum TreeRequest {
    Go(Seek),
    /// A branch of the current call, given as an answer in Practise.
    Answer(u16),
}

#[derive(Default)]
pub struct TreePane {
    camera: Camera,
    diagram: DiagramView,
    /// The room of the legend. It grows if a step needs more, and never shrinks back.
    for_legend: Option<Vec2>,
    /// The style that the user has chosen, or `None` for the automatic one.
    pub style: Option<TreeStyle>,
    pub fills_window: bool,
}

/// The room that the board takes at a step, if there is a board.
pub type ExtentAt<'a> = &'a dyn Fn(u64) -> Option<Rect>;

/// Shows the board of a call beside the pointer.
struct Tooltip<'a> {
    extent_at: ExtentAt<'a>,
    snapshot: &'a Snapshot,
    peek: &'a mut Option<u64>,
}

impl TreePane {
    /// The user's choices outlive a run.
    pub fn forget(&mut self) {
        *self = Self { style: self.style, fills_window: self.fills_window, ..Self::default() };
    }

    /// Shows the pane, and writes in `needs` what it wants of the next snapshot.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        extent_at: ExtentAt,
        snapshot: &Snapshot,
        needs: &mut Needs,
        is_in_lesson: bool,
    ) -> Option<TreeRequest> {
        let folding = self.header(ui, snapshot);
        let pane = ui.available_rect_before_wrap();
        let entries = snapshot.diagram.legend();
        let width = pane.width() - 2.0 * space::GAP;
        self.for_legend = self.for_legend.filter(|kept| kept.x == width);
        let least = self.for_legend.map_or(legend::usual_height(width), |kept| kept.y);
        let for_legend = legend::height_for(ui, width, &entries).max(least);
        self.for_legend = Some(vec2(width, for_legend));
        let (room, foot) = pane.split_top_bottom_at_y(pane.bottom() - for_legend - space::TIGHT);
        let foot = foot.shrink2(vec2(space::GAP, 0.0));
        needs.tree.room = Some(room.shrink(space::TIGHT).size().round().max(Vec2::splat(1.0)));
        needs.shape = self.style == Some(TreeStyle::Fit);
        // The first snapshot may be laid out for no room in particular.
        snapshot.needs.tree.room?;
        let is_shape = needs.shape;
        let mut tooltip = Tooltip { extent_at, snapshot, peek: &mut needs.peek };
        let inner = &mut panel::region(ui, "picture", room);
        let asked = if is_shape {
            shape::show(inner, &mut self.camera, &mut tooltip, foot, is_in_lesson)
        } else {
            legend::show(ui, foot, &entries);
            self.diagram.show(inner, &mut self.camera, &mut tooltip)
        };
        folding.map(TreeRequest::Go).or(asked)
    }

    fn header(&mut self, ui: &mut Ui, snapshot: &Snapshot) -> Option<Seek> {
        let diagram = &snapshot.diagram;
        let segment = |style: TreeStyle| Segment::new(style, style.label());
        let mut boards = segment(TreeStyle::Boards);
        boards.obstacle = (!diagram.has_small_boards).then(|| message!("tree-no-boards"));
        let mut styles = Vec::from_iter((!snapshot.has_given_tree).then_some(boards));
        styles.push(segment(TreeStyle::Choices));
        styles.push(segment(TreeStyle::Fit));
        let width = segmented::small_width(ui, &styles) + 2.0 * header::ICON;
        let mut folding = None;
        header(ui, diagram.kind.title(), width, |ui| {
            let is_shape = self.style == Some(TreeStyle::Fit);
            let mut style = if is_shape { TreeStyle::Fit } else { TreeStyle::of(diagram.look) };
            if segmented::small(ui, &mut style, &styles) {
                self.style = Some(style);
                self.camera = Camera::default();
            }
            let fold = Action::new(Icon::ChevronsDownUp, message!("tree-fold"))
                .blocked_if(is_shape || !diagram.has_unfolded, message!("tree-nothing-unfolded"));
            if fold.bare_icon(ui) {
                folding = Some(Seek::FoldAll);
                self.camera = Camera::default();
            }
            let fill = if self.fills_window {
                Action::new(Icon::Minimize2, message!("tree-share"))
            } else {
                Action::new(Icon::Maximize2, message!("tree-fill"))
            };
            if fill.with_keys(Some(FILL_KEY.name().into())).bare_icon(ui) {
                self.toggle_filling();
            }
        });
        folding
    }

    pub fn toggle_filling(&mut self) {
        self.fills_window = !self.fills_window;
        self.camera = Camera::default();
    }
}

impl Tooltip<'_> {
    /// `entered` is the step that made the call which is under the pointer.
    fn show(&mut self, response: &Response, entered: u64) {
        const SIDE: f32 = 190.0;
        if resting_pointer::is_resting(&response.ctx) {
            return;
        }
        *self.peek = Some(entered);
        let peeked = self.snapshot.peeked.as_ref().filter(|it| it.counters().step == entered);
        let Some(call) = peeked else { return };
        response.clone().on_hover_ui_at_pointer(|ui| {
            let number = call.call_number();
            ui.label(ui.tr(message!("tree-tooltip", number = number, call = call.actor())));
            let extent = (self.extent_at)(entered).filter(|_| !self.snapshot.has_given_tree);
            let Some(extent) = extent else { return };
            let size = extent.size() * SIDE / extent.size().max_elem();
            let (room, _) = ui.allocate_exact_size(size, egui::Sense::hover());
            miniature::paint(ui, room, extent, |scene| call.draw(scene, None));
        });
    }
}
