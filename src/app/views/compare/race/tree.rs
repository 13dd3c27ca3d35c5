//! One of the trees that stand side by side.

use egui::{Align, FontId, Layout, Pos2, Rect, RichText, Ui, UiBuilder, vec2};

use crate::compare::{RaceResult, Trial};
use crate::i18n::Message;
use crate::message;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::scene::{Ink, Switches};
use crate::search::{BatchSizer, Goal};
use crate::watch::tree::{ShapePicture, TreeKind, TreeShape};
use crate::widgets::canvas::{Camera, Viewport};
use crate::widgets::projection::Projection;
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

fn nodes_of(ui: &Ui, trial: &Trial) -> String {
    let sign = if trial.is_cut_short() { "> " } else { "" };
    format!("{sign}{}", ui.tr(message!("count-nodes", count = trial.nodes())))
}

impl TreeCard {
    pub fn new(algorithm: AlgorithmInfo) -> Self {
        Self { algorithm, job: None, camera: Camera::default() }
    }

    pub fn forget(&mut self) {
        *self = Self::new(self.algorithm.clone());
    }

    /// Returns true when the user wants to watch this search. `most_nodes` is the size of the larger
    /// of the two trees.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        goal: Goal,
        standing: &RaceResult,
        most_nodes: u64,
    ) -> bool {
        const FIGURES: f32 = 92.0;
        let card = ui.available_rect_before_wrap();
        let room = card.shrink2(vec2(space::PADDING, space::TIGHT));
        let is_projected = Projection::is_on(ui);
        let (top, rest) =
            room.split_top_bottom_at_y(room.top() + if is_projected { FIGURES } else { size::BAR });
        let mut wants_to_watch = false;
        if is_projected {
            self.show_figures(ui, top, standing, most_nodes);
        } else {
            panel::paint_card(ui, card);
            wants_to_watch = self.header(ui, top, board.problem(), standing.trial.as_ref());
        }
        self.start(ui, board, goal);
        if let Some(Some(shape)) = self.job.as_ref().and_then(Job::latest) {
            show_shape(ui, shape, &mut self.camera, rest);
        }
        wants_to_watch
    }

    /// The stage has no table, so each tree is headed by its counts, in large, and by its bar.
    fn show_figures(&self, ui: &Ui, room: Rect, standing: &RaceResult, most_nodes: u64) {
        let (for_name, rest) = room.split_top_bottom_at_fraction(0.3);
        let (for_counts, for_bar) = rest.split_top_bottom_at_fraction(0.65);
        let name = ui.tr(&self.algorithm.title);
        fitted::write(ui, for_name, &name, FontId::proportional(text::TITLE), Ink::Given);
        let Some(trial) = &standing.trial else { return };
        let mut counts = vec![nodes_of(ui, trial)];
        let is_spoken_of =
            Projection::of(ui).is_some_and(|it| it.speaks_of(&message!("word-for-comparisons")));
        let comparisons = standing.comparisons.filter(|_| is_spoken_of);
        counts.extend(comparisons.map(|count| ui.tr(message!("count-compared", count = count))));
        fitted::write(ui, for_counts, &counts.join(" · "), bold(30.0), Ink::Given);
        let length = room.width() * trial.nodes() as f32 / most_nodes as f32;
        let bar =
            for_bar.with_max_x(room.left() + length.max(2.0)).shrink2(vec2(0.0, space::TIGHT));
        let ink = if trial.nodes() < most_nodes { Ink::Solution } else { Ink::Path };
        ui.painter().rect_filled(bar, 3, ui.ink(ink));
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
            let nodes = nodes_of(ui, trial);
            let room = ui.available_width() - space::GAP;
            let font = ui.font_within([&*nodes], room, bold(text::TITLE), text::LEAST);
            ui.label(RichText::new(nodes).font(font));
        }
        is_clicked
    }
}

fn show_shape(ui: &mut Ui, shape: &TreeShape, camera: &mut Camera, pane: Rect) {
    const CAPTION: f32 = 20.0;
    let picture = ShapePicture { shape, extent: Rect::ZERO, step: None, shows_future: false };
    let entries = if shape.kind == TreeKind::Calls { Vec::new() } else { picture.legend() };
    let for_legend = legend::height_for(ui, pane.width(), &entries);
    let (rest, for_legend) = pane.split_top_bottom_at_y(pane.bottom() - for_legend);
    let (middle, for_caption) = rest.split_top_bottom_at_y(rest.bottom() - CAPTION);
    if let Some(caption) = caption(shape) {
        let font = FontId::proportional(text::NOTE);
        fitted::write(ui, for_caption, &ui.tr(caption), font, Ink::Given);
    }
    legend::show(ui, for_legend, &entries);
    let room = middle.shrink2(vec2(space::SNUG, space::GAP));
    let extent = Rect::from_min_size(Pos2::ZERO, room.size().max(vec2(1.0, 1.0)));
    let picture = ShapePicture { extent, ..picture };
    let ui = &mut panel::region(ui, "shape", middle);
    let name = ui.tr(shape.kind.title());
    let mut canvas = camera.open(ui, &name, extent, room, Viewport::fitting(extent, room), true);
    canvas.pan_by_keys();
    canvas.draw(&Switches::default(), |scene| picture.draw(scene));
    canvas.finish_when_wanted();
}
