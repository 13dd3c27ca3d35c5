//! The Race page: two search trees, a table of all the algorithms, and the cost at another size.

mod other_size;
mod table;
mod tree;

use egui::{Sense, Ui, vec2};

use self::other_size::OtherSize;
use self::table::{Scale, Table};
use self::tree::TreeCard;
use super::slot::Slot;
use super::{Rows, cut_top};
use crate::compare;
use crate::compare::{RaceResult, Runner, Takeaway, Terms};
use crate::i18n::{Localizer, Message};
use crate::lesson::CompareState;
use crate::model::{AlgorithmInfo, Board, ProblemInfo};
use crate::search::Goal;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{UiExt, keys, panel};
use crate::worker::job::Job;

pub struct RacePage {
    problem: &'static ProblemInfo,
    algorithms: Vec<AlgorithmInfo>,
    job: Option<Job<Vec<RaceResult>>>,
    /// Two cards, or one if the problem has only one algorithm.
    trees: Vec<TreeCard>,
    scale: Scale,
    other_size: OtherSize,
    /// Whether the table lists only the algorithms whose trees are shown.
    hides_others: bool,
}

impl RacePage {
    pub fn new(problem: &'static ProblemInfo) -> Self {
        let algorithms = problem.course_algorithms();
        let rivals: Vec<AlgorithmInfo> = match problem.rivals {
            Some(names) => names.into_iter().flat_map(|name| problem.algorithm(name)).collect(),
            None => algorithms.iter().take(2).cloned().collect(),
        };
        Self {
            problem,
            algorithms,
            job: None,
            trees: rivals.into_iter().map(TreeCard::new).collect(),
            scale: Scale::Linear,
            other_size: OtherSize::default(),
            hides_others: false,
        }
    }

    /// The algorithms whose trees are shown.
    pub fn rivals(&self) -> Vec<AlgorithmInfo> {
        self.trees.iter().map(|tree| tree.algorithm.clone()).collect()
    }

    /// This page's part of what a scene records.
    pub fn state(&self) -> CompareState {
        CompareState {
            algorithms: self.trees.iter().map(|tree| tree.algorithm.name.to_owned()).collect(),
            size: self.other_size.size,
            logarithmic: self.scale == Scale::Log,
            hide_others: self.hides_others,
            ..CompareState::default()
        }
    }

    pub fn restore(&mut self, rivals: impl Iterator<Item = AlgorithmInfo>, state: &CompareState) {
        for (tree, rival) in self.trees.iter_mut().zip(rivals) {
            *tree = TreeCard::new(rival);
        }
        self.hides_others = state.hide_others;
        self.other_size.size = state.size;
        self.scale = if state.logarithmic { Scale::Log } else { Scale::Linear };
    }

    fn standing(&self, algorithm: &AlgorithmInfo) -> RaceResult {
        let index = self.algorithms.iter().position(|known| known == algorithm);
        let standings = self.job.as_ref().and_then(Job::latest);
        index.zip(standings).map(|(index, all)| all[index].clone()).unwrap_or_default()
    }

    /// The algorithms that the table lists.
    fn listed(&self) -> Vec<AlgorithmInfo> {
        let mut listed = self.algorithms.clone();
        listed.retain(|algorithm| !self.hides_others || self.rivals().contains(algorithm));
        listed
    }

    fn standings(&self) -> Vec<RaceResult> {
        self.listed().iter().map(|algorithm| self.standing(algorithm)).collect()
    }

    pub fn finding(&self, goal: Goal, localizer: Localizer) -> Option<Takeaway> {
        let goal = (!self.problem.has_one_answer).then_some(goal);
        let rivals = [&self.trees.first()?.algorithm, &self.trees.last()?.algorithm];
        let standings = rivals.map(|algorithm| self.standing(algorithm));
        let runner = |side: usize| {
            let RaceResult { trial, comparisons, .. } = &standings[side];
            let name = rivals[side].title.clone();
            Some(Runner { name, trial: trial.as_ref()?, comparisons: *comparisons })
        };
        Some(if rivals[0] == rivals[1] {
            Takeaway::of_one(&runner(0)?, goal)
        } else {
            Takeaway::of_two([runner(0)?, runner(1)?], goal, localizer)
        })
    }

    pub fn rows(&self, localizer: Localizer) -> Rows {
        Table { problem: self.problem, algorithms: &self.listed(), standings: &self.standings() }
            .rows(localizer)
    }

    /// Returns the algorithm that the user wants to watch.
    pub fn show(&mut self, ui: &mut Ui, board: &Board, terms: Terms) -> Option<AlgorithmInfo> {
        const LEAST_FOR_TREES: f32 = 190.0;
        self.start(ui, board, terms);
        if Projection::is_on(ui) {
            return self.show_trees(ui, ui.available_rect_before_wrap(), board, terms.goal);
        }
        let standings = self.standings();
        let listed = self.listed();
        let table_height = table::height(listed.len());
        // With no size to change and nothing to estimate, the costs would only repeat the table.
        let has_costs =
            board.scaling().is_some() || standings.iter().any(|it| it.estimate.is_some());
        let costs_height = if has_costs { other_size::HEIGHT + GAP } else { 0.0 };
        let below_trees = table_height + costs_height + GAP;
        let trees_height = (ui.available_height() - below_trees).floor().max(LEAST_FOR_TREES);
        let page = |ui: &mut Ui| {
            let size = vec2(ui.available_width(), trees_height + below_trees);
            let (room, _) = ui.allocate_exact_size(size, Sense::hover());
            let [for_trees, rest] = cut_top(room, trees_height);
            let [for_table, foot] = cut_top(rest, table_height);
            let mut picked = self.show_trees(ui, for_trees, board, terms.goal);
            let table = Table { problem: self.problem, algorithms: &listed, standings: &standings };
            picked = table.show(ui, for_table, &mut self.scale).or(picked);
            if has_costs {
                let rivals = self.rivals();
                let own = Vec::from_iter(rivals.iter().map(|algorithm| self.standing(algorithm)));
                let ui_for_foot = &mut panel::region(ui, "other size", foot);
                self.other_size.show(ui_for_foot, board, &rivals, &own, terms);
            }
            keys::scroll_to_focus(ui);
            keys::scroll_by_arrows(ui, keys::unclaimed(ui));
            picked
        };
        panel::scroll_area().show(ui, page).inner
    }

    fn start(&mut self, ui: &Ui, board: &Board, terms: Terms) {
        self.job.get_or_insert_with(|| {
            let board = board.clone();
            let algorithms = self.algorithms.clone();
            Job::start(ui.wake(), move |post| {
                let cancel_check = &|| post.check_cancelled();
                let show = |standings| post.send(standings);
                let mut standings = compare::race(&board, &algorithms, terms, cancel_check, show)?;
                compare::count_comparisons(
                    &board,
                    &algorithms,
                    terms.goal,
                    &mut standings,
                    cancel_check,
                )?;
                Ok(standings)
            })
        });
    }

    fn show_trees(
        &mut self,
        ui: &mut Ui,
        room: egui::Rect,
        board: &Board,
        goal: Goal,
    ) -> Option<AlgorithmInfo> {
        let rivals = self.rivals();
        let width = (room.width() + GAP) / self.trees.len() as f32 - GAP;
        let trials = rivals.iter().filter_map(|algorithm| self.standing(algorithm).trial);
        let most_nodes = trials.map(|trial| trial.nodes()).fold(1, u64::max);
        let mut picked = None;
        for (side, algorithm) in rivals.iter().enumerate() {
            let left = room.left() + side as f32 * (width + GAP);
            let card = room.with_min_x(left).with_max_x(left + width);
            let ui = &mut panel::region(ui, &format!("tree {side}"), card);
            let standing = self.standing(algorithm);
            if self.trees[side].show(ui, board, goal, &standing, most_nodes) {
                picked = Some(algorithm.clone());
            }
        }
        if self.rivals() != rivals {
            self.other_size.job.forget();
        }
        picked
    }
}

/// The page's jobs start and stop together.
impl Slot for RacePage {
    fn poll(&mut self) -> Option<Message> {
        let failures = [self.job.poll(), self.other_size.job.poll()].into_iter();
        let of_trees = Vec::from_iter(self.trees.iter_mut().map(|tree| tree.job.poll()));
        failures.chain(of_trees).flatten().next()
    }

    fn is_running(&self) -> bool {
        self.job.is_running()
            || self.other_size.job.is_running()
            || self.trees.iter().any(|tree| tree.job.is_running())
    }

    fn was_stopped(&self) -> bool {
        self.job.was_stopped()
    }

    fn stop(&mut self) {
        self.job.stop();
        self.other_size.job.stop();
        self.trees.iter_mut().for_each(|tree| tree.job.stop());
    }

    fn forget(&mut self) {
        self.job.forget();
        self.other_size.job.forget();
        self.trees.iter_mut().for_each(TreeCard::forget);
    }
}
