//! One of the trees that stand side by side.

use egui::{Align, FontId, Layout, Pos2, Rect, RichText, Ui, UiBuilder, vec2};

use crate::compare::Trial;
use crate::i18n::{Message, joined};
use crate::message;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::scene::{Ink, Switches};
use crate::search::{BatchSizer, Goal};
use crate::watch::tree::{ShapePicture, TreeKind, TreeShape};
use crate::widgets::canvas::{Camera, Viewport};
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, fitted, legend, panel};
use crate::worker::job::Job;

pub struct TreeCard {
    pub algorithm: AlgorithmInfo,
    pub job: Option<Job<Option<TreeShape>>>,
    camera: Camera,
}

fn caption(shape: &TreeShape) -> Option<Message> {
    match shape.kind {
        _ if !shape.is_whole() => Some(message!("compare-tree-part", count = shape.last_node)),
        TreeKind::Search => Some(message!("compare-tree-failures", count = shape.failures())),
        TreeKind::Game => Some(message!("compare-tree-cuts", count = shape.cuts())),
        TreeKind::Calls => None,
    }
}

impl TreeCard {
    pub fn new(algorithm: AlgorithmInfo) -> Self {
        Self { algorithm, job: None, camera: Camera::default() }
    }

    pub fn forget(&mut self) {
        *self = Self::new(self.algorithm.clone());
    }

    /// Returns true when the user wants to watch this search.
    pub fn show(&mut self, ui: &mut Ui, board: &Board, goal: Goal, trial: Option<&Trial>) -> bool {
        let card = ui.available_rect_before_wrap();
        panel::paint_card(ui, card);
        let room = card.shrink2(vec2(space::PADDING, 0.0));
        let (top, rest) = room.split_top_bottom_at_y(room.top() + size::BAR);
        let rest = rest.with_max_y(rest.bottom() - space::TIGHT);
        let (middle, foot) = rest.split_top_bottom_at_y(rest.bottom() - legend::TALL_HEIGHT);
        let wants_to_watch = self.header(ui, top, board.problem(), trial);
        self.start(ui, board, goal);
        if let Some(Some(shape)) = self.job.as_ref().and_then(Job::latest) {
            show_shape(ui, shape, &mut self.camera, middle, foot);
        }
        wants_to_watch
    }

    fn start(&mut self, ui: &Ui, board: &Board, goal: Goal) {
        self.job.get_or_insert_with(|| {
            let board = board.clone();
            let algorithm = self.algorithm.clone();
            Job::start(ui.wake(), move |post| {
                let Ok(playback) = board.playback(&algorithm, goal) else { return Ok(None) };
                let mut recording = playback.record_shape(1);
                let mut sizer = BatchSizer::default();
                loop {
                    post.check_cancelled()?;
                    if let Some(shape) = recording.work(sizer.next_batch()) {
                        return Ok(Some(shape));
                    }
                }
            })
        });
    }

    fn header(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        problem: &ProblemInfo,
        trial: Option<&Trial>,
    ) -> bool {
        const NARROWEST_FOR_LABEL: f32 = 480.0;
        let localizer = ui.localizer();
        let algorithms = problem.course_algorithms();
        let mut left = panel::line(ui, "algorithm", room);
        if algorithms.len() == 1 {
            left.label(RichText::new(localizer.tr(&self.algorithm.title)).font(bold(text::BODY)));
        } else if left.choose(&mut self.algorithm, algorithms, |it| localizer.tr(&it.title)) {
            self.forget();
        }
        let rest = room.with_min_x(left.min_rect().right() + space::SNUG);
        let layout = Layout::right_to_left(Align::Center);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rest).layout(layout));
        let watch = Action::new(Icon::Eye, message!("compare-watch"));
        let is_clicked =
            if room.width() < NARROWEST_FOR_LABEL { watch.icon(ui) } else { watch.labelled(ui) };
        if let Some(trial) = trial {
            let sign = trial.is_cut_short().then(|| ">".to_owned());
            let nodes = ui.tr(message!("count-nodes", count = trial.nodes()));
            let nodes = joined(sign.into_iter().chain([nodes]), " ");
            let room = ui.available_width() - space::GAP;
            let font = ui.font_within([&*nodes], room, bold(text::TITLE), text::TINY);
            ui.label(RichText::new(nodes).font(font));
        }
        is_clicked
    }
}

fn show_shape(ui: &mut Ui, shape: &TreeShape, camera: &mut Camera, middle: Rect, foot: Rect) {
    let room = middle.shrink2(vec2(space::SNUG, space::GAP));
    let extent = Rect::from_min_size(Pos2::ZERO, room.size().max(vec2(1.0, 1.0)));
    let picture = ShapePicture { shape, extent, step: None, shows_future: false };
    let (for_caption, for_legend) = foot.split_left_right_at_fraction(0.5);
    if let Some(caption) = caption(shape) {
        let font = FontId::proportional(text::NOTE);
        fitted::write(ui, for_caption, &ui.tr(caption), font, Ink::Given);
    }
    if shape.kind != TreeKind::Calls {
        legend::show(ui, for_legend, &picture.legend());
    }
    let ui = &mut panel::region(ui, "shape", middle);
    let name = ui.tr(shape.kind.title());
    let mut canvas = camera.open(ui, &name, extent, room, Viewport::fitting(extent, room), true);
    canvas.pan_by_keys();
    canvas.draw(&Switches::default(), |scene| picture.draw(scene));
    canvas.finish_when_wanted();
}
