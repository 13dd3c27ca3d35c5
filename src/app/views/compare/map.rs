//! The Map page: the board, with the outcome of a search from each of its squares.

use std::sync::Arc;

use egui::{Grid, RichText, Ui, vec2};

use super::{Pick, Rows};
use crate::compare;
use crate::compare::{Census, Fate, Takeaway, Terms, Trial};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{AlgorithmInfo, Board, ProblemInfo, Starts, Variant};
use crate::scene::{Ink, Lettering, Pen, Scene, Switches};
use crate::search::Goal;
use crate::widgets::canvas::Camera;
use crate::widgets::panel::Columns;
use crate::widgets::projection::Projection;
use crate::widgets::style::bold;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Click, UiExt, panel};
use crate::worker::job::Job;

#[derive(Default)]
pub struct MapPage {
    starts: Option<Arc<Starts>>,
    /// The algorithm that the user has chosen, or `None` for the board's default.
    pub algorithm: Option<AlgorithmInfo>,
    pub job: Option<Job<Vec<Option<Trial>>>>,
    camera: Camera,
}

impl Fate {
    fn sign(self) -> &'static str {
        match self {
            Self::Solved => "✔",
            Self::Impossible => "✘",
            Self::Stuck => "!",
            Self::Stopped => "?",
        }
    }

    fn ink(self) -> Ink {
        match self {
            Self::Solved => Ink::Solution,
            Self::Impossible | Self::Stuck => Ink::Refused,
            Self::Stopped => Ink::Muted,
        }
    }

    fn meaning(self) -> Message {
        match self {
            Self::Solved => message!("map-solved"),
            Self::Impossible => message!("map-impossible"),
            Self::Stuck => message!("map-stuck"),
            Self::Stopped => message!("map-stopped"),
        }
    }
}

impl MapPage {
    /// The map outlives a click on it, which changes the board to one of its variants.
    pub fn follow(&mut self, board: &Board) {
        if !self.variants().iter().any(|variant| variant.board == *board) {
            // An algorithm that was chosen stays so on a board of another size.
            *self = Self { algorithm: self.algorithm.take(), ..Self::default() };
        }
    }

    pub fn is_offered(&mut self, board: &Board) -> bool {
        if self.starts.is_none() {
            self.starts = board.starts().map(Arc::new);
        }
        self.starts.is_some()
    }

    fn variants(&self) -> &[Variant] {
        self.starts.as_ref().map_or(&[], |starts| &starts.variants)
    }

    fn trials(&self) -> &[Option<Trial>] {
        self.job.as_ref().and_then(Job::latest).map_or(&[], Vec::as_slice)
    }

    pub fn algorithm(&self) -> Option<AlgorithmInfo> {
        self.algorithm.clone().or_else(|| Some(self.starts.as_ref()?.algorithm.clone()))
    }

    /// Returns `None` while the job runs, because a partial count of squares would mislead.
    pub fn finding(&self) -> Option<Takeaway> {
        self.job.as_ref().filter(|job| !job.is_running())?;
        Some(Takeaway::of_map(self.algorithm()?.title, self.variants(), self.trials()))
    }

    pub fn rows(&self, localizer: Localizer) -> Rows {
        let row = |(variant, trial): (&Variant, &Option<Trial>)| {
            let trial = trial.as_ref()?;
            let outcome = localizer.tr(trial.report.headline());
            Some(vec![localizer.tr(&variant.name), outcome, trial.nodes().to_string()])
        };
        let titles = [message!("map-start"), message!("column-outcome"), message!("column-nodes")];
        let rows = self.variants().iter().zip(self.trials()).filter_map(row);
        std::iter::once(titles.map(|title| localizer.tr(title)).to_vec()).chain(rows).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board, max_nodes: u64) -> Option<Pick> {
        let starts = self.starts.clone()?;
        let algorithm = self.algorithm()?;
        let goal = Goal::First;
        self.job.get_or_insert_with(|| {
            let starts = starts.clone();
            let algorithm = algorithm.clone();
            Job::start(ui.wake(), move |post| {
                let show = |trials: &[Option<Trial>]| post.offer(|| trials.to_vec());
                let terms = Terms { goal, max_nodes };
                compare::map(&starts.variants, &algorithm, terms, &|| post.check_cancelled(), show)
            })
        });
        let watch = |board| Pick::Watch { board: Some(board), algorithm, goal };
        if Projection::is_on(ui) {
            return self.show_board(ui, board, &starts.variants).map(watch);
        }
        let Columns { main, side } = Columns::of(ui.available_rect_before_wrap());
        panel::paint_card(ui, main);
        let clicked = self.show_board(&mut panel::region(ui, "map", main), board, &starts.variants);
        let example = panel::side(ui, side, |ui| self.show_side(ui, board.problem(), &starts));
        clicked.map(watch).or(example.map(Pick::Board))
    }

    /// Returns the example board when its button is clicked.
    fn show_side(&mut self, ui: &mut Ui, problem: &ProblemInfo, starts: &Starts) -> Option<Board> {
        let localizer = ui.localizer();
        let mut algorithm = self.algorithm()?;
        let title = |algorithm: &AlgorithmInfo| localizer.tr(&algorithm.title);
        if ui.choose_within(
            ui.available_width(),
            &mut algorithm,
            problem.course_algorithms(),
            title,
        ) {
            self.algorithm = Some(algorithm);
            self.job = None;
            ui.ctx().request_repaint();
        }
        Grid::new("census").spacing([space::PADDING, 0.0]).show(ui, |ui| {
            for title in [message!("map-squares"), message!("map-light"), message!("map-dark")] {
                ui.hint_label(&title);
            }
            ui.end_row();
            for fate in Fate::ALL {
                let Census { light, dark } = Census::of(fate, &starts.variants, self.trials());
                let is_pending =
                    fate == Fate::Stopped && self.job.as_ref().is_some_and(Job::is_running);
                let meaning = if is_pending { message!("legend-open") } else { fate.meaning() };
                let name = format!("{}  {}", fate.sign(), ui.tr(meaning));
                ui.label(RichText::new(name).size(text::NOTE).color(ui.ink(fate.ink())));
                for count in [light, dark] {
                    ui.label(RichText::new(localizer.number(count as u64)).font(bold(text::LEAD)));
                }
                ui.end_row();
            }
        });
        ui.hint_label(&message!("map-help"));
        let example = starts.example.as_ref()?;
        ui.tr_button(example.name.clone()).then(|| example.board.clone())
    }

    /// Returns the board that is clicked.
    fn show_board(&mut self, ui: &mut Ui, board: &Board, variants: &[Variant]) -> Option<Board> {
        let trials = self.job.as_ref().and_then(Job::latest).map_or(&[][..], Vec::as_slice);
        let switches = Switches::default();
        let mut canvas = self.camera.on_board(ui, board.extent(&switches));
        let window = canvas.window();
        let in_sight = || variants.iter().enumerate().filter(|(_, it)| window.intersects(it.place));
        let id = canvas.response.id.with("cursor");
        let mut cursor: Option<usize> = canvas.ui.data(|data| data.get_temp(id)).flatten();
        let mut picked = in_sight().find_map(|(index, variant)| {
            canvas.hotspot(variant.place, index, &variant.name).clicked().then_some(index)
        });
        let places = Vec::from_iter(variants.iter().map(|variant| variant.place.center()));
        if canvas.browse(&places, &mut cursor) == Some(Click::Main) {
            picked = cursor;
        }
        canvas.ui.data_mut(|data| data.insert_temp(id, cursor));
        canvas.draw(&switches, |scene| {
            board.draw(scene, None);
            for (index, variant) in in_sight() {
                draw_square(scene, variant, trials.get(index).and_then(Option::as_ref));
            }
            if let Some(variant) = cursor.and_then(|index| variants.get(index)) {
                scene.outline(variant.place, Pen::new(Ink::Path, scene.points(3.0)));
            }
        });
        canvas.finish();
        Some(variants.get(picked?)?.board.clone())
    }
}

/// The square keeps its colour, since that is what the map is there to explain.
fn draw_square(scene: &mut Scene, variant: &Variant, trial: Option<&Trial>) {
    scene.fill(variant.place, if variant.is_light { Ink::LightSquare } else { Ink::DarkSquare });
    let Some(trial) = trial else { return };
    let fate = Fate::of(trial);
    let centre = variant.place.center();
    let badge = centre - vec2(0.0, 0.14);
    scene.disc(badge, 0.23, fate.ink(), None);
    scene.text(badge, fate.sign(), Lettering::new(Ink::Paper, 0.3).bold());
    if fate != Fate::Stopped {
        let count = scene.localizer.number(trial.nodes());
        scene.text_within(centre + vec2(0.0, 0.29), &count, 0.9, Lettering::new(Ink::Given, 0.23));
    }
}
