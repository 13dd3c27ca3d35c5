//! The Compare view: a finding in large type, over the page that bears it out.

mod growth;
mod headline;
mod map;
mod race;
mod slot;

use egui::{Rect, Ui};

use self::growth::GrowthPage;
pub use self::growth::Plot;
use self::map::MapPage;
use self::race::RacePage;
use self::slot::Slot;
use crate::app::AppContext;
use crate::compare::{Page, Terms};
use crate::lesson::CompareState;
use crate::message;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::search::Goal;
use crate::widgets::panel::Columns;
use crate::widgets::projection::{Commentary, Projection, show_refusal};
use crate::widgets::tokens::space::GAP;
use crate::widgets::{UiExt, panel};

/// What the user asks of the tab.
pub enum Pick {
    Watch { board: Option<Board>, algorithm: AlgorithmInfo, goal: Goal },
    Board(Board),
}

/// The cells of a table, row by row.
type Rows = Vec<Vec<String>>;

pub struct Compare {
    problem: &'static ProblemInfo,
    page: Page,
    terms: Terms,
    race: RacePage,
    growth: GrowthPage,
    map: MapPage,
}

impl Compare {
    pub fn new(problem: &'static ProblemInfo) -> Self {
        Self {
            problem,
            page: Page::Race,
            terms: Terms { goal: problem.goal, max_nodes: Terms::USUAL_BUDGET },
            race: RacePage::new(problem),
            growth: GrowthPage::default(),
            map: MapPage::default(),
        }
    }

    pub fn forget(&mut self, board: &Board) {
        self.race.forget();
        self.growth.job.forget();
        self.map.follow(board);
    }

    /// The state that a lesson's scene records.
    pub fn state(&self) -> CompareState {
        let mut state = CompareState {
            page: self.page,
            goal: self.terms.goal,
            budget: Some(self.terms.max_nodes).filter(|&budget| budget != Terms::USUAL_BUDGET),
            ..self.race.state()
        };
        if self.page == Page::Map {
            state.algorithms = Vec::from_iter(self.map.algorithm().map(|it| it.name.to_owned()));
        }
        state
    }

    pub fn of(problem: &'static ProblemInfo, state: &CompareState) -> Self {
        let mut named = state.algorithms.iter().flat_map(|name| problem.algorithm(name));
        let mut compare = Self { page: state.page, terms: state.terms(), ..Self::new(problem) };
        if state.page == Page::Map {
            compare.map.algorithm = named.next();
        } else {
            compare.race.restore(named, state);
        }
        compare
    }

    /// Drops unfinished jobs. Each starts again when its page is next shown.
    pub fn leave(&mut self) {
        self.race.forget_if_running();
        self.growth.job.forget_if_running();
        self.map.job.forget_if_running();
    }

    pub fn is_busy(&self) -> bool {
        self.race.is_running() || self.growth.job.is_running() || self.map.job.is_running()
    }

    /// Stops the page's work, and leaves the figures so far on show.
    pub fn stop(&mut self) {
        self.job().stop();
    }

    /// Whether the goal can be chosen. Growth always counts whole trees, and the map stops at the
    /// first solution.
    pub fn has_goal(&self) -> bool {
        self.page == Page::Race && !self.problem.has_one_answer
    }

    pub fn has_budget(&self) -> bool {
        self.page != Page::Growth
    }

    pub fn choose_goal(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        let goals = [Goal::First, Goal::All];
        if ui.choose(&mut self.terms.goal, goals, |goal| localizer.tr(goal.label())) {
            self.race.forget();
        }
    }

    pub fn choose_budget(&mut self, ui: &mut Ui) {
        let localizer = ui.localizer();
        let budgets = (4..=10).map(|power| 10_u64.pow(power));
        let label = |&count: &u64| localizer.tr(&message!("compare-budget", count = count));
        if ui.choose(&mut self.terms.max_nodes, budgets, label) {
            self.race.forget();
            self.map.job.forget();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, board: &Board, app: &mut AppContext) -> Option<Pick> {
        if let Err(refusal) =
            board.can_start(&self.problem.first_course_algorithm(), Goal::default())
        {
            show_refusal(ui, &refusal);
            return None;
        }
        if !self.map.is_offered(board) && self.page == Page::Map {
            self.page = Page::Race;
        }
        let room = ui.available_rect_before_wrap();
        let for_page = if let Some(projection) = Projection::of(ui) {
            self.beside_caption(ui, room, &projection)
        } else {
            let [top, below] = cut_top(room, headline::HEIGHT);
            self.headline(ui, top, board, app);
            below
        };
        let ui = &mut panel::region(ui, "page", for_page);
        match self.page {
            Page::Race => {
                let algorithm = self.race.show(ui, board, self.terms)?;
                Some(Pick::Watch { board: None, algorithm, goal: self.terms.goal })
            }
            Page::Growth => {
                self.growth.show(ui, board);
                None
            }
            Page::Map => self.map.show(ui, board, self.terms.max_nodes),
        }
    }

    /// Tells the finding in the stage's caption, and returns the room of the page.
    fn beside_caption(&mut self, ui: &mut Ui, room: Rect, projection: &Projection) -> Rect {
        let [page, caption] = if self.page == Page::Map {
            let Columns { main, side } = Columns::beside_figure(room, 1.0);
            [main, side]
        } else {
            projection.above_caption(ui, room)
        };
        let (tone, finding) = self.finding(ui);
        projection.show_caption(ui, caption, &Commentary::of(tone, Some(finding.sentence)));
        page
    }

    fn job(&mut self) -> &mut dyn Slot {
        match self.page {
            Page::Race => &mut self.race,
            Page::Growth => &mut self.growth.job,
            Page::Map => &mut self.map.job,
        }
    }
}

/// Splits `room` into a card of `height` and the space under it.
fn cut_top(room: Rect, height: f32) -> [Rect; 2] {
    let (top, rest) = room.split_top_bottom_at_y(room.top() + height);
    [top, rest.with_min_y(rest.top() + GAP)]
}
