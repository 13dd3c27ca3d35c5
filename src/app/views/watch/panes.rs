//! The panes and the controls that any recursion has.

use egui::{Margin, Panel, Rect, Ui, vec2};

use super::layout::{Layout, Need};
use super::practise::{Practice, Subject};
use super::trace::TraceTable;
use super::transport::Transport;
use super::tree::{ExtentAt, FILL_KEY, TreePane, TreeRequest};
use super::{narration, needs, stack};
use crate::app::AppContext;
use crate::i18n::Message;
use crate::scene::Switches;
use crate::watch::tree::TreeSize;
use crate::watch::{Seek, TreeStyle};
use crate::widgets::canvas::Camera;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{Canvas, UiExt, keys};
use crate::worker::watching::{Needs, Order, Snapshot};

#[derive(Default)]
pub struct Panes {
    pub layout: Layout,
    /// In a lesson, no pane tells the size of the search: that is often the question.
    pub is_in_lesson: bool,
    /// Whether the user has moved the search since a scene put it somewhere.
    pub has_left_scene: bool,
    pub transport: Transport,
    pub camera: Camera,
    pub tree: TreePane,
    trace: TraceTable,
    /// The depth of the call that the user has picked out. Any move clears it.
    pub focus: Option<usize>,
}

impl Panes {
    /// What the user has chosen to see outlives a run.
    pub fn forget(&mut self) {
        self.layout.forget();
        self.transport.forget_speed();
        self.camera = Camera::default();
        self.tree.forget();
        self.trace = TraceTable::default();
        self.focus = None;
    }
}

/// The shared panes, with all that they need for one frame.
pub struct Shared<'a> {
    pub panes: &'a mut Panes,
    pub snapshot: &'a Snapshot,
    /// Whether the snapshot is older than the last move that was asked for.
    pub is_behind: bool,
    pub orders: &'a mut Vec<Order>,
    /// What the panes want of the next snapshot.
    pub needs: &'a mut Needs,
}

impl Shared<'_> {
    /// Shows the step's sentence and the controls, in a card at the foot of the room. On the stage
    /// the controls are in its bar, and the sentence is left to [`Self::caption`].
    pub fn controls(
        &mut self,
        ui: &mut Ui,
        counters: [Vec<Message>; 2],
        estimate: Option<Message>,
    ) {
        if let Some(projection) = Projection::of(ui) {
            return self.transport(&mut projection.bar_of_view(ui));
        }
        foot(ui, "transport", |ui| {
            narration::show(ui, self.snapshot, estimate, counters);
            self.transport(ui);
        });
    }

    fn transport(&mut self, ui: &mut Ui) {
        self.panes.transport.show(ui, self.snapshot, self.panes.is_in_lesson, self.orders);
    }

    /// Like [`Self::controls`], for Practise.
    pub fn questions(
        &mut self,
        ui: &mut Ui,
        practice: &mut Practice,
        subject: &Subject,
        app: &mut AppContext,
    ) {
        let snapshot = self.snapshot;
        practice.follow(snapshot, self.is_behind);
        self.orders.extend(practice.follow_remote(snapshot).map(Order::Go));
        if !Projection::is_on(ui) {
            let card = |ui: &mut Ui| practice.card(ui, snapshot, subject, app);
            self.orders.extend(foot(ui, "questions", card).map(Order::Go));
        }
    }

    /// Returns `None` except on the stage.
    pub fn caption_need(&self, ui: &Ui, is_asking: bool) -> Option<Need> {
        let projection = Projection::of(ui)?;
        if is_asking {
            return Some(Need::fixed(Practice::ON_STAGE));
        }
        let counters = narration::spoken_counters(self.snapshot, &projection);
        Some(needs::caption(ui, &projection, !counters.is_empty()))
    }

    pub fn caption(&mut self, ui: &mut Ui, practice: Option<&mut Practice>) {
        let Some(projection) = Projection::of(ui) else { return };
        if let Some(practice) = practice {
            self.orders.extend(practice.on_stage(ui, self.snapshot, &projection).map(Order::Go));
        } else {
            let mut commentary = narration::commentary(self.snapshot, &projection);
            commentary.has_moved_on = self.panes.has_left_scene;
            projection.show_caption(ui, ui.max_rect(), &commentary);
        }
    }

    /// `data` is the height that the pane keeps under the tree.
    pub fn tree_need(&self, ui: &Ui, data: f32) -> Need {
        /// A tree's shape is stretched to any room, and reads well in this one.
        const SHAPE: TreeSize = TreeSize { size: vec2(380.0, 220.0), merit: 0.0 };
        let is_shape = self.panes.tree.style == Some(TreeStyle::Fit) && Projection::is_on(ui);
        needs::tree(ui, if is_shape { &[SHAPE] } else { &self.snapshot.measures.tree }, data)
    }

    /// Whether the tree is shown alone. This also handles [`FILL_KEY`], so call it once a frame.
    pub fn tree_fills_window(&mut self, ui: &Ui) -> bool {
        if keys::unclaimed(ui).contains(&FILL_KEY) {
            self.panes.tree.toggle_filling();
        }
        self.panes.tree.fills_window
    }

    /// `listen` takes the clicks on the picture, and may answer with a move.
    pub fn board(
        &mut self,
        ui: &mut Ui,
        extent: Rect,
        switches: &Switches,
        listen: impl FnOnce(&Canvas) -> Option<Seek>,
    ) {
        let Snapshot { step_view, question, course, .. } = self.snapshot;
        let focus = self.panes.focus;
        let mut canvas = self.panes.camera.filling(ui, extent);
        canvas.pan_by_keys();
        canvas.draw(switches, |scene| match course.as_ref().filter(|_| question.is_some()) {
            Some(course) => course.step.draw_question(scene),
            None => step_view.draw(scene, focus),
        });
        self.orders.extend(listen(&canvas).map(Order::Go));
        canvas.finish_when_wanted();
    }

    /// Returns the branch that is clicked as an answer in Practise.
    pub fn tree(&mut self, ui: &mut Ui, extent_at: ExtentAt) -> Option<u16> {
        match self.panes.tree.show(
            ui,
            extent_at,
            self.snapshot,
            self.needs,
            self.panes.is_in_lesson,
        )? {
            TreeRequest::Go(seek) => self.orders.push(Order::Go(seek)),
            TreeRequest::Answer(branch) => return Some(branch),
        }
        None
    }

    pub fn stack(&mut self, ui: &mut Ui) {
        stack::show(ui, &*self.snapshot.step_view, &self.snapshot.measures, &mut self.panes.focus);
    }

    pub fn trace(&mut self, ui: &mut Ui) {
        self.needs.trace = true;
        let step = self.snapshot.step_view.counters().step;
        self.orders.extend(self.panes.trace.show(ui, &self.snapshot.trace, step).map(Order::Go));
    }
}

/// Shows the card under the panes.
fn foot<R>(ui: &mut Ui, name: &'static str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = ui.card().inner_margin(GAP).outer_margin(Margin { top: GAP as i8, ..Margin::ZERO });
    let mut overflows = false;
    let bottom = ui.available_rect_before_wrap().bottom();
    let shown = Panel::bottom(name).frame(frame).show_separator_line(false).show(ui, |ui| {
        let result = contents(ui);
        overflows = ui.min_rect().bottom() > bottom;
        result
    });
    // A panel learns its height by being laid out once, and that pass must not reach the screen.
    if overflows && shown.response.rect.top() > ui.max_rect().top() {
        ui.ctx().request_discard("the card under the panes has grown");
    }
    shown.inner
}
