//! The steps of a run, and what the panes show at each.

use std::sync::Arc;

use emath::Rect;

use super::{Node, wording};
use crate::i18n::Message;
use crate::message;
use crate::program::boards::{
    Added, Choice, Position, Search, StepPosition, Survey, Surveyed, built_up,
};
use crate::program::pictures::{Moment, Offer, Picture, Pictures};
use crate::program::recording::{ActKind, Crash, Ending};
use crate::program::variable::VisibleVariables;
use crate::program::{Analysis, Call, CallTree, Fault, Spot};
use crate::scene::{Ink, Scene};

/// The most children that a node of the tree can have.
const WIDEST: usize = 20_000;

/// One step of Watch. All but `Start` and `End` name a call by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `Start` and `End` are only there if the program makes several first calls.
    Start,
    End,
    Enter(u32),
    /// The call finds its position complete and legal.
    Solution(u32),
    Act {
        call: u32,
        rank: u32,
    },
    /// A move of Hanoi that is not printed, by its index.
    Move {
        call: u32,
        index: u32,
    },
    Leave(u32),
}

/// The lines of code that a step lights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// The line of the call that is running.
    pub running: Option<u32>,
    /// As that call begins or ends, the line of its caller.
    pub calling: Option<u32>,
    /// The first and last lines of the function, which are worth keeping in sight.
    pub function: Option<[u32; 2]>,
}

pub struct Script {
    pub analysis: Arc<Analysis>,
    /// There are none for a program that has a board.
    pub pictures: Pictures,
    steps: Vec<Step>,
    /// For each first call, the steps at which its tower's moves are made.
    moves: Vec<Vec<usize>>,
    /// The index of the first call that is left out, because its caller has too many to draw.
    cut: Option<u32>,
    /// The fault's step is stored, because the window asks for it at every frame.
    fault_step: Option<usize>,
    /// The index of the innermost call that the program has crashed in.
    pub(super) crashed: Option<u32>,
    /// Whether a leaf of the tree is either a solution or a dead end.
    pub(super) seeks_solutions: bool,
    /// The parameters that tell one call from another.
    pub(super) telling_parameters: Vec<String>,
}

impl Step {
    pub fn call(self) -> Option<u32> {
        match self {
            Self::Start | Self::End => None,
            Self::Enter(call) | Self::Solution(call) | Self::Leave(call) => Some(call),
            Self::Act { call, .. } | Self::Move { call, .. } => Some(call),
        }
    }

    fn of(spot: Spot) -> Self {
        match spot {
            Spot::Entry(call) => Self::Enter(call),
            Spot::Act { call, rank } => Self::Act { call, rank },
            Spot::Exit(call) => Self::Leave(call),
        }
    }
}

/// The last of a thousand calls shows nothing. The first with a negative argument has most likely
/// gone past the base case, and otherwise the first few show the way that the calls are going.
fn early_on_the_way_to(deepest: Call<'_>) -> Call<'_> {
    const FEW: usize = 6;
    let mut path = Vec::from_iter(deepest.ancestry());
    path.reverse();
    let is_negative =
        |call: &Call| call.arguments().any(|(_, it)| it.integer().is_some_and(i64::is_negative));
    let past_zero = path.iter().position(is_negative).filter(|&depth| depth > 0);
    path.get(past_zero.unwrap_or(FEW)).copied().unwrap_or(deepest)
}

impl Script {
    /// Returns `None` if no call was made.
    pub fn of(analysis: &Arc<Analysis>) -> Option<Self> {
        let tree = analysis.tree.as_ref()?;
        let too_many = tree.calls().filter_map(|call| call.child(WIDEST)).chain(tree.root(WIDEST));
        let is_tower = matches!(analysis.main_board(), Some(Surveyed::Tower(_)));
        let crashed = match &analysis.recording.ending {
            Ending::Raised(exception) if analysis.verdict().standing.fault().is_some() => {
                exception.call.and_then(|call| tree.call_around(call))
            }
            _ => None,
        };
        let has_board = analysis.main_board().is_some();
        let pictures = (!has_board).then(|| Pictures::of(tree, &analysis.source.text()));
        let mut script = Self {
            pictures: pictures.unwrap_or_default(),
            crashed: crashed.map(|call| call.index),
            analysis: analysis.clone(),
            steps: Vec::new(),
            moves: Vec::new(),
            fault_step: None,
            seeks_solutions: false,
            cut: too_many.map(|call| call.index).min(),
            telling_parameters: wording::telling_parameters(tree, is_tower),
        };
        let is_forest = tree.roots().len() > 1;
        script.steps.extend(is_forest.then_some(Step::Start));
        for root in tree.roots() {
            if script.shows(root) {
                script.add_steps_under(root, analysis.board_of(root));
            }
        }
        script.steps.extend(is_forest.then_some(Step::End));
        script.steps.shrink_to_fit();
        script.seeks_solutions = script.has_search() && !script.hands_solutions_up();
        let of_crash = crashed.map(|call| match analysis.verdict().standing.fault() {
            Some(Fault::Endless) => Step::Enter(early_on_the_way_to(call).index),
            _ => Step::Leave(call.index),
        });
        let blamed = analysis.verdict().spot.map(Step::of).or(of_crash);
        script.fault_step = blamed.and_then(|it| script.steps.iter().position(|&step| step == it));
        Some(script)
    }

    pub fn step_of(&self, spot: Spot) -> Option<usize> {
        self.steps.iter().position(|&step| step == Step::of(spot))
    }

    pub(super) fn shows(&self, call: Call) -> bool {
        self.cut.is_none_or(|cut| call.index < cut)
    }

    /// A warning that some calls are left out, if they are.
    pub fn caveat(&self) -> Option<Message> {
        self.cut.map(|cut| message!("program-too-wide", count = cut)).or(self.remark_on_cache())
    }

    /// A decorator answers a call before the function, which is all that is recorded, has begun.
    pub fn remark_on_cache(&self) -> Option<Message> {
        let (source, first) = (&self.analysis.source, self.tree().call(0).function().first_line);
        let is_cache = |line: &str| line.trim_start().starts_with('@') && line.contains("cache");
        let mut around = (first.saturating_sub(1).max(1)..=first).map(|line| source.line(line));
        around.any(is_cache).then_some(message!("remark-cache"))
    }

    /// A search may stop a choice short of each solution, and build it on the way back.
    fn hands_solutions_up(&self) -> bool {
        let gives = |call: Call| {
            call.is_success() || call.acts().any(|it| matches!(it.recorded.kind, ActKind::Yield(_)))
        };
        !self.steps.iter().any(|step| matches!(step, Step::Solution(_)))
            && self.tree().calls().filter(|call| call.is_leaf()).all(gives)
    }

    fn add_steps_under(&mut self, root: Call, board: Option<&Surveyed>) {
        let moves = match board {
            Some(Surveyed::Tower(tower)) => &tower.moves[..],
            _ => &[],
        };
        let mut made = Vec::new();
        let mut is_past_cut = false;
        for spot in root.spots() {
            // Past the cut, all that is left to show is the end of the calls that are open.
            let is_shown = self.shows(root.tree().call(spot.call()));
            is_past_cut |= !is_shown;
            if is_past_cut && !(is_shown && matches!(spot, Spot::Exit(_))) {
                continue;
            }
            while let Some(next) = moves.get(made.len()).filter(|next| next.spot == spot) {
                let step =
                    Step::Move { call: next.maker(root.tree()).index, index: made.len() as u32 };
                made.push(self.steps.len());
                self.steps.extend((!matches!(spot, Spot::Act { .. })).then_some(step));
            }
            self.steps.push(Step::of(spot));
            if let (Spot::Entry(index), Some(Surveyed::Search(_, survey))) = (spot, board) {
                let call = root.tree().call(index);
                // A program may go on over the givens once the grid is full.
                let is_last = !call.children().any(|child| survey.is_solution(child));
                self.steps
                    .extend((survey.is_solution(call) && is_last).then_some(Step::Solution(index)));
            }
        }
        self.moves.push(made);
    }

    pub fn tree(&self) -> &CallTree {
        self.analysis.tree.as_ref().expect("a script is made from a tree")
    }

    pub(super) fn root(&self) -> Node {
        self.steps[0].call()
    }

    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub fn step(&self, index: usize) -> Step {
        self.steps[index.min(self.length() - 1)]
    }

    /// The index of the step that the verdict points to.
    pub fn fault_step(&self) -> Option<usize> {
        self.fault_step
    }

    /// The line that the verdict blames, at the step that it blames.
    pub fn fault_line(&self, index: usize) -> Option<u32> {
        let verdict = self.analysis.verdict();
        let is_there = match verdict.spot {
            Some(spot) => self.step(index) == Step::of(spot),
            None => index + 1 == self.length() || self.fault_step == Some(index),
        };
        verdict.line.filter(|_| is_there)
    }

    /// The program's crash, at the step that it happens.
    pub fn crash_at(&self, index: usize) -> Option<&Crash> {
        let is_there = self.crashed.map(Step::Leave) == Some(self.step(index));
        self.analysis.recording.crash.as_ref().filter(|_| is_there)
    }

    pub fn call_at(&self, index: usize) -> Option<Call<'_>> {
        self.step(index).call().map(|call| self.tree().call(call))
    }

    /// The call at that depth of the stack that Watch shows.
    pub fn open_call(&self, index: usize, depth: usize) -> Option<Call<'_>> {
        self.call_at(index)?.ancestry().find(|&call| self.depth_of(call) == depth)
    }

    pub fn has_search(&self) -> bool {
        matches!(self.analysis.reading.boards.iter().flatten().next(), Some(Surveyed::Search(..)))
    }

    pub fn lines(&self, index: usize) -> Lines {
        let Some(call) = self.call_at(index) else { return Lines::default() };
        let of_caller = call.recorded().entry.line;
        let first = Some(call.function().first_line);
        let function = Some([call.function().first_line, call.function().last_line]);
        let [running, calling] = match self.step(index) {
            Step::Enter(_) => [first, of_caller],
            Step::Act { rank, .. } => [call.act(rank).recorded.instant.line, None],
            Step::Leave(_) => [call.recorded().exit.and_then(|(_, it)| it.line), of_caller],
            _ => [first, None],
        };
        Lines { running, calling, function }
    }

    /// All that has been printed by that step. The last step has what follows the last call too.
    pub fn output(&self, index: usize) -> &str {
        let output = &self.analysis.recording.output;
        if index + 1 >= self.length() {
            return output;
        }
        let printed_at = |step: &Step| {
            let call = self.tree().call(step.call()?);
            match *step {
                Step::Enter(_) => Some(call.recorded().entry.printed as usize),
                Step::Leave(_) => {
                    Some(call.recorded().exit.map_or(output.len(), |(_, it)| it.printed as usize))
                }
                Step::Act { rank, .. } => {
                    let act = call.act(rank);
                    Some(act.recorded.instant.printed as usize + act.text.len())
                }
                _ => None,
            }
        };
        &output[..self.steps[..=index].iter().rev().find_map(printed_at).unwrap_or(0)]
    }

    /// The call whose board is shown at that step.
    fn subject(&self, index: usize) -> Call<'_> {
        let nearest = if index == 0 { 1 } else { index - 1 };
        self.call_at(index).or(self.call_at(nearest)).unwrap_or(self.tree().call(0))
    }

    pub fn extent(&self, index: usize) -> Option<Rect> {
        let of_picture = || Some(self.picture(self.pictures.nearest(None)?, index)?.extent());
        self.analysis.board_of(self.subject(index)).map(Surveyed::extent).or_else(of_picture)
    }

    /// That of the first board, for which the pane is made.
    pub fn extent_of_board(&self) -> Option<Rect> {
        self.analysis.reading.boards.iter().flatten().next().map(Surveyed::extent)
    }

    pub fn picture(&self, offer: &Offer, index: usize) -> Option<&dyn Picture> {
        self.pictures.of_call(offer, self.subject(index))
    }

    fn strokes_at(&self, index: usize) -> u32 {
        let call = self.subject(index);
        match self.step(index) {
            _ if index + 1 >= self.length() => self.analysis.recording.drawing.strokes.len() as u32,
            Step::Act { rank, .. } => call.act(rank).recorded.instant.strokes,
            Step::Leave(_) => call.strokes().end,
            _ => call.strokes().start,
        }
    }

    /// The variables of the call whose board is shown at that step.
    pub(super) fn state_at(&self, index: usize) -> VisibleVariables<'_> {
        let call = self.subject(index);
        match self.step(index) {
            Step::Act { rank, .. } => call.act(rank).state,
            Step::Leave(_) | Step::End => call.exit().unwrap_or(call.entry()),
            _ => call.entry(),
        }
    }

    /// A call that is picked out in the stack is drawn as it began.
    pub fn moment_at<'a>(&'a self, index: usize, focus: Option<Call<'a>>) -> Moment<'a> {
        if let Some(call) = focus {
            let (state, strokes) = (call.entry(), call.strokes().start);
            return Moment {
                call,
                is_leaving: false,
                is_idle: false,
                state,
                before: state,
                strokes,
                shows_future: true,
            };
        }
        let (call, state) = (self.subject(index), self.state_at(index));
        let has_drawing = !call.recording().drawing.strokes.is_empty();
        let is_first = self.step(index) == Step::Enter(call.index) && call.parent().is_none();
        Moment {
            call,
            is_leaving: matches!(self.step(index), Step::Leave(_) | Step::End),
            // A drawing that is finished is not all lit.
            is_idle: self.step(index).call().is_none()
                || (has_drawing && index + 1 == self.length()),
            strokes: self.strokes_at(index),
            shows_future: true,
            state,
            before: if is_first { state } else { self.state_at(index.saturating_sub(1)) },
        }
    }

    /// `focus` is a call that the user has picked out in the stack.
    pub fn draw(&self, index: usize, scene: &mut Scene, focus: Option<Call>) {
        let call = self.subject(index);
        match self.analysis.board_of(call) {
            Some(Surveyed::Tower(tower)) => {
                let moves = &self.moves[call.root_rank()];
                let made = moves.partition_point(|&step| step <= index);
                tower.draw(scene, made, moves[..made].last() == Some(&index));
            }
            Some(Surveyed::Search(search, survey)) => {
                let missed = self.analysis.verdict().missed_choice();
                match (focus, missed.filter(|_| self.fault_step == Some(index))) {
                    (Some(picked), _) => {
                        draw_search(&**search, survey, picked, Step::Enter(picked.index), scene)
                    }
                    (None, Some(missed)) => draw_missed_choice(&**search, call, missed, scene),
                    (None, None) => draw_search(&**search, survey, call, self.step(index), scene),
                }
            }
            Some(Surveyed::BuiltUp(lists)) => {
                let acts = match self.step(index) {
                    Step::Act { rank, .. } => Some(rank as usize + 1),
                    Step::Leave(_) | Step::End => None,
                    _ => Some(0),
                };
                lists.draw(scene, call, &built_up::given_by(call, acts));
            }
            None => {
                let best = self.pictures.nearest(None);
                if let Some(picture) = best.and_then(|offer| self.picture(offer, index)) {
                    picture.draw_or_explain(self.moment_at(index, focus), scene);
                }
            }
        }
    }
}

/// The solution that is still on the board as a successful call ends. A knight's path is otherwise
/// that of the stack, and would shrink.
fn solution_left_by(call: Call, search: &dyn Search, survey: &Survey) -> Option<Position> {
    let finder = survey.last_solution_under(call).filter(|_| call.is_success())?;
    let is_standing = !search.variable_to_restore()?.differs(finder.exit()?, call.exit()?);
    search.position(finder).filter(|_| is_standing)
}

/// The board is the program's own at that instant, with whatever a call has left on it.
fn draw_search(search: &dyn Search, survey: &Survey, call: Call, step: Step, scene: &mut Scene) {
    let at_entry = search.position(call).unwrap_or_default();
    let is_leaving = matches!(step, Step::Leave(_) | Step::End);
    let state = match step {
        Step::Act { rank, .. } => Some(call.act(rank).state),
        _ => call.exit().filter(|_| is_leaving),
    };
    let left_standing = is_leaving.then(|| solution_left_by(call, search, survey)).flatten();
    let later = left_standing.or_else(|| search.position_in(call, state?));
    let position = later.as_ref().unwrap_or(&at_entry);
    let is_solved = search.puzzle().is_solution(position);
    let mut lit = Vec::new();
    if is_leaving && call.is_failure() && !is_solved {
        lit.extend(position.iter().filter(|choice| !at_entry.contains(choice)));
    }
    if let (Added::One(choice), true) = (survey.note(call).added, lit.is_empty()) {
        lit.push(choice);
    }
    let ink = if is_solved { Ink::Solution } else { Ink::Path };
    search.draw(scene, &StepPosition { position, lit: &lit, missed: None, is_leaving, ink });
}

/// Draws the board as the call found it, where nothing is lit but what it should have tried.
fn draw_missed_choice(search: &dyn Search, call: Call, missed: Choice, scene: &mut Scene) {
    let position = &search.position(call).unwrap_or_default();
    let missed = Some(missed);
    search.draw(
        scene,
        &StepPosition { position, lit: &[], missed, is_leaving: true, ink: Ink::Path },
    );
}
