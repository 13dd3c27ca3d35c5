//! The Compare view: a race on this board, growth with the size, and a map of variants.

mod bar;
mod growth;
mod map;
mod race;
mod slot;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{CentralPanel, Ui};

use self::slot::Slot;
use crate::app::AppContext;
use crate::compare::{self, Curve, Standing, Terms, Trial};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Algorithm, Problem, Variant};
use crate::search::{Goal, Request};
use crate::widgets::canvas::Camera;
use crate::widgets::{Tone, UiExt};
use crate::worker::job::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CompareView {
    Race,
    Growth,
    Map,
}

/// A run that the user wants to watch.
pub struct Pick<P: Problem> {
    pub board: Option<P>,
    pub algorithm: Algorithm<P>,
    pub goal: Goal,
}

struct Plot {
    axis: Message,
    curves: Vec<Curve>,
    obstacle: Option<Message>,
}

pub struct Compare<P: Problem> {
    page: CompareView,
    terms: Terms,
    left_out: BTreeSet<&'static str>,
    mapped: Algorithm<P>,
    race: Option<Job<Vec<Standing>>>,
    growth: Option<Job<Plot>>,
    /// The map outlives a click on it, which changes the board to one of its variants.
    map: Option<Job<Vec<Option<Trial>>>>,
    variants: Option<Arc<[Variant<P>]>>,
    camera: Camera,
}

impl<P: Problem> Default for Compare<P> {
    fn default() -> Self {
        Self {
            page: CompareView::Race,
            terms: Terms { goal: P::GOAL, max_nodes: 10_000_000 },
            left_out: BTreeSet::new(),
            mapped: Algorithm::first_textbook(),
            race: None,
            growth: None,
            map: None,
            variants: None,
            camera: Camera::default(),
        }
    }
}

impl<P: Problem> Compare<P> {
    pub fn forget(&mut self, board: &P) {
        self.race = None;
        self.growth = None;
        if !self.variants.iter().flat_map(|all| all.iter()).any(|variant| variant.board == *board) {
            self.map = None;
            self.variants = None;
        }
    }

    /// Work that is cut short because nobody is looking starts again later.
    pub fn leave(&mut self) {
        self.race.forget_if_running();
        self.growth.forget_if_running();
        self.map.forget_if_running();
    }

    pub fn is_busy(&self) -> bool {
        self.race.is_running() || self.growth.is_running() || self.map.is_running()
    }

    /// Leaves the figures so far on show.
    pub fn stop(&mut self) {
        self.job().stop();
    }

    pub fn show(&mut self, ui: &mut Ui, board: &P, app: &mut AppContext) -> Option<Pick<P>> {
        let card = CentralPanel::default().frame(ui.card().inner_margin(14));
        card.show(ui, |ui| self.contents(ui, board, app)).inner
    }

    fn contents(&mut self, ui: &mut Ui, board: &P, app: &mut AppContext) -> Option<Pick<P>> {
        if let Err(objection) = self.mapped.can_start(board, &Request::default()) {
            ui.error_label(&objection);
            return None;
        }
        if let Some(failure) = self.job().poll() {
            ui.error_label(&failure);
        }
        let variants = self.variants.get_or_insert_with(|| board.variants().into()).clone();
        if self.page == CompareView::Map && variants.is_empty() {
            self.page = CompareView::Race;
        }
        self.bar(ui, app);
        ui.add_space(6.0);
        if self.job().was_stopped() {
            ui.label(ui.tr(message!("compare-stopped")));
        }
        let goal = self.terms.goal;
        match self.page {
            CompareView::Race => {
                Some(Pick { board: None, algorithm: self.show_race(ui, board)?, goal })
            }
            CompareView::Growth => {
                self.show_growth(ui, board);
                None
            }
            CompareView::Map => {
                let board = Some(self.show_map(ui, board, variants)?);
                Some(Pick { board, algorithm: self.mapped.clone(), goal })
            }
        }
    }

    fn runners(&self) -> Vec<Algorithm<P>> {
        Algorithm::all_textbook()
            .into_iter()
            .filter(|algorithm| !self.left_out.contains(algorithm.name))
            .collect()
    }

    fn show_race(&mut self, ui: &mut Ui, board: &P) -> Option<Algorithm<P>> {
        let runners = self.runners();
        let job = self.race.get_or_insert_with(|| {
            let board = board.clone();
            let runners = runners.clone();
            let terms = self.terms;
            Job::start(ui.wake(), move |post| {
                compare::race(&board, &runners, terms, &|| post.check_cancelled(), |standings| {
                    post.send(standings)
                })
            })
        });
        race::show(ui, &runners, job.latest().map_or(&[], Vec::as_slice))
    }

    fn show_growth(&mut self, ui: &mut Ui, board: &P) {
        let runners = self.runners();
        let job = self.growth.get_or_insert_with(|| {
            let board = board.clone();
            Job::start(ui.wake(), move |post| {
                let growth = board.growth(&|| post.check_cancelled())?;
                let plot = |curves| Plot {
                    axis: growth.axis.clone(),
                    curves,
                    obstacle: growth.obstacle.clone(),
                };
                let show = |curves| post.send(plot(curves));
                compare::curves(&growth, &runners, &|| post.check_cancelled(), show).map(plot)
            })
        });
        match job.latest() {
            Some(Plot { obstacle: Some(obstacle), .. }) => ui.headline(Tone::Plain, obstacle),
            Some(plot) => growth::show(ui, plot),
            None => {}
        }
    }

    fn show_map(&mut self, ui: &mut Ui, board: &P, variants: Arc<[Variant<P>]>) -> Option<P> {
        let job = self.map.get_or_insert_with(|| {
            let variants = variants.clone();
            let algorithm = self.mapped.clone();
            let terms = self.terms;
            Job::start(ui.wake(), move |post| {
                let show = |trials: &[Option<Trial>]| post.offer(|| trials.to_vec());
                compare::map(&variants, &algorithm, terms, &|| post.check_cancelled(), show)
            })
        });
        map::show(ui, &mut self.camera, board, &variants, job.latest().map_or(&[], Vec::as_slice))
    }

    /// The page's figures so far, for a spreadsheet.
    fn table(&self, localizer: Localizer) -> Option<String> {
        let rows = match self.page {
            CompareView::Race => {
                race::rows(localizer, &self.runners(), self.race.as_ref()?.latest()?)
            }
            CompareView::Growth => growth::rows(localizer, self.growth.as_ref()?.latest()?),
            CompareView::Map => {
                map::rows(localizer, self.variants.as_ref()?, self.map.as_ref()?.latest()?)
            }
        };
        Some(rows.iter().map(|row| row.join("\t") + "\n").collect())
    }

    fn job(&mut self) -> &mut dyn Slot {
        match self.page {
            CompareView::Race => &mut self.race,
            CompareView::Growth => &mut self.growth,
            CompareView::Map => &mut self.map,
        }
    }
}
