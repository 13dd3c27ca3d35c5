//! Watch and Practise for a course algorithm.

mod data;
mod panes;

use egui::Ui;

use self::panes::PaneContext;
use super::code::CodePane;
use super::practise::{Practice, Subject};
use super::{Watch, WatchSettings, Whereabouts, narration};
use crate::app::views::estimate::LiveEstimate;
use crate::app::{AppContext, Command};
use crate::document::Bookmark;
use crate::engine::Target;
use crate::lesson::WatchState;
use crate::message;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::program::ProgramText;
use crate::search::Goal;
use crate::watch::tree::TreeOptions;
use crate::watch::{Dialect, Listing, Pane, Playback, Seek, Wording};
use crate::widgets::UiExt;
use crate::widgets::projection::Projection;
use crate::worker::watching::Activity;

pub struct CourseWatch {
    problem: &'static ProblemInfo,
    pub algorithm: AlgorithmInfo,
    pub goal: Goal,
    pub view: Watch,
    /// The listing of this run, in the wording that was last asked for.
    listing: Option<Listing>,
    code: CodePane,
    /// The pane that is shown beside the board in a narrow window.
    foremost: Option<Pane>,
    practice: Practice,
    live_estimate: LiveEstimate,
}

impl CourseWatch {
    pub fn new(problem: &'static ProblemInfo) -> Self {
        Self {
            problem,
            algorithm: problem.first_course_algorithm(),
            goal: problem.goal,
            view: Watch::default(),
            listing: None,
            code: CodePane::default(),
            foremost: None,
            practice: Practice::default(),
            live_estimate: LiveEstimate::default(),
        }
    }

    pub fn forget(&mut self) {
        self.view.forget();
        self.listing = None;
        self.practice = Practice::default();
        self.live_estimate = LiveEstimate::default();
    }

    pub fn open_at(&mut self, algorithm: AlgorithmInfo, goal: Goal, target: Target) {
        self.forget();
        self.algorithm = algorithm;
        self.goal = goal;
        self.view.go(Seek::To(target));
    }

    pub fn bookmark(&self) -> Bookmark {
        let node = self.view.snapshot().map_or(1, |snapshot| snapshot.step_view.counters().nodes);
        Bookmark { algorithm: self.algorithm.name.to_owned(), goal: self.goal, node }
    }

    pub fn state(&self, settings: &WatchSettings) -> WatchState {
        WatchState {
            goal: self.goal,
            whole_program: self.code.shows_program,
            ..self.view.state(self.algorithm.name, settings)
        }
    }

    /// A run of the same search is kept, so that its pieces are seen to move.
    pub fn restore(&mut self, state: &WatchState, settings: &mut WatchSettings) {
        if !self.is_set_for(state) {
            self.forget();
            self.goal = state.goal;
            if let Ok(algorithm) = self.problem.algorithm(&state.algorithm) {
                self.algorithm = algorithm;
            }
        }
        self.view.restore(state, settings);
        self.code.shows_program = state.whole_program;
        // Where panes must take turns, the one that the scene names first is seen first.
        self.foremost = state.panes.iter().copied().find(|&pane| pane != Pane::Board);
    }

    fn is_set_for(&self, state: &WatchState) -> bool {
        self.algorithm.name == state.algorithm && self.goal == state.goal
    }

    pub fn whereabouts(&self, state: &WatchState) -> Whereabouts {
        if self.is_set_for(state) { self.view.whereabouts() } else { Whereabouts::Elsewhere }
    }

    pub fn practice_whereabouts(&self, state: &WatchState) -> Whereabouts {
        self.practice.whereabouts(self.whereabouts(state), self.view.snapshot())
    }

    /// Gives the answer to the open question of Practise, and goes on to the next.
    pub fn answer_for_class(&mut self) {
        self.practice.ask_for_answer();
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

    pub fn choose_panes(&self, ui: &mut Ui, app: &mut AppContext) {
        ui.checklist(message!("panes"), |ui| {
            app.watch.choose_panes(ui);
            let mut shows_refusals = !app.watch.hides_refusals;
            ui.tr_checkbox(&mut shows_refusals, message!("tree-refusals"));
            app.watch.hides_refusals = !shows_refusals;
            for switch in self.problem.switches {
                ui.switch(&mut app.switches, switch);
            }
            // The stage hides the header of the code, which has this choice.
            if Projection::is_on(ui) {
                ui.segments(&mut app.watch.code, &Dialect::ALL.map(|it| (it, it.label())));
            }
        });
    }

    /// Shows Watch, or Practise on the same run if `is_asking` is true.
    pub fn show(&mut self, ui: &mut Ui, board: &Board, is_asking: bool, app: &mut AppContext) {
        let Self { problem, ref algorithm, goal, .. } = *self;
        let playback = {
            let board = board.clone();
            let algorithm = algorithm.clone();
            move || Ok(board.playback(&algorithm, goal)? as Box<dyn Playback>)
        };
        let tree = TreeOptions { is_asking, ..app.watch.tree_options() };
        self.view.show(ui, tree, playback, |ui, shared| {
            let snapshot = shared.snapshot;
            let Some(course) = &snapshot.course else { return };
            if is_asking {
                let subject = Subject {
                    problem: problem.texts.title.clone(),
                    size: board.scaling().and_then(|scaling| scaling.size),
                    algorithm: algorithm.title.clone(),
                    goal: (!problem.has_one_answer).then_some(goal),
                };
                shared.questions(ui, &mut self.practice, &subject, app);
            } else {
                self.practice.leave();
                let is_long = snapshot.activity == Activity::Seeking(None);
                let estimate = self.live_estimate.of(ui, board, algorithm, goal, is_long);
                shared.controls(
                    ui,
                    narration::counters(&*course.step),
                    estimate.filter(|_| is_long),
                );
            }
            let wording = Wording { dialect: app.watch.code, language: ui.localizer().language };
            self.listing.take_if(|listing| listing.wording != wording);
            let written = || Listing::new(&course.listing_params, algorithm.name, goal, wording);
            let mut showing = PaneContext {
                shared,
                course,
                board,
                goal,
                listing: self.listing.get_or_insert_with(written),
                code: &mut self.code,
                foremost: &mut self.foremost,
                practice: is_asking.then_some(&mut self.practice),
                app,
            };
            showing.show(ui);
            if std::mem::take(&mut self.code.is_edit_wanted) {
                let (dialect, extension) = match wording.dialect {
                    Dialect::OCaml => (Dialect::OCaml, "ml"),
                    Dialect::Python | Dialect::Pseudocode => (Dialect::Python, "py"),
                };
                let wording = Wording { dialect, ..wording };
                let listing = Listing::new(&course.listing_params, algorithm.name, goal, wording);
                let name = format!("{}.{extension}", listing.function_name());
                app.commands.push(Command::Edit(ProgramText::new(&name, &listing.text())));
            }
        });
    }
}
