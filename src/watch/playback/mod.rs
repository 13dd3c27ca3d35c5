//! A search that can be wound to any of its steps, a batch of work at a time.

mod course;

pub use self::course::{CoursePlayback, CourseStep};
use super::tree::{Diagram, Memory, ShapeRecording, TreeOptions, record_shape};
use super::{Length, Measures, Moment, Question, StepView, Timeline, Trace, Watchable};
use crate::engine::{Checkpoint, Event, History, Stop, Target};
use crate::search::AnySolution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    To(Target),
    ToMoment(Moment),
    Forward(u64),
    /// One step, or all that [`Self::Over`] has just skipped.
    Back,
    /// To the return of a call that has just been entered. Anywhere else, and at the first call:
    /// one step, and through the whole call if that step makes one.
    Over,
    /// To the return of the current call.
    Out,
    NextSolution,
    NextBacktrack,
    /// Shows or hides the children of the finished call that was made at this step.
    Fold {
        entered: u64,
        left: u64,
    },
    FoldAll,
    /// To the next step at which Practise has a question, unless it has one here.
    ToQuestion,
    NextQuestion,
}

pub trait Playback {
    /// Starts a move, in place of any that is under way.
    fn begin(&mut self, seek: Seek);
    fn cancel(&mut self);
    fn is_moving(&self) -> bool;
    /// How much of the move is done, from 0 to 1, if that is known.
    fn progress(&self) -> Option<f32>;
    /// Takes at most this many steps of the move.
    fn work(&mut self, steps: u64);
    fn length(&self) -> Length;
    /// Runs at most this many steps further ahead, to find the length. The present stays.
    fn measure(&mut self, steps: u64);

    fn now(&self) -> &dyn StepView;
    /// The search at another step, which must be one of those explored.
    fn peek(&self, step: u64) -> Box<dyn StepView>;
    fn diagram(&self, tree_options: TreeOptions) -> Diagram;
    fn measures(&self, tree_options: TreeOptions) -> Measures;
    fn timeline(&self) -> Timeline;
    fn trace(&self) -> Trace;
    /// Starts to record the shape of the tree, from that node on.
    fn record_shape(&self, first_node: u64) -> Box<dyn ShapeRecording>;
    fn has_given_tree(&self) -> bool;
    fn question(&self) -> Option<Question>;
    /// How many questions there are from here to the end, counting no further than `max`.
    fn questions_left(&self, max: u32) -> u32;
    /// Returns `None` for the run of a program.
    fn course(&self) -> Option<&dyn CoursePlayback>;

    fn go(&mut self, seek: Seek) {
        self.begin(seek);
        while self.is_moving() {
            self.work(u64::MAX);
        }
    }
}

/// The most solutions that are kept: enough for the permutations of seven.
const MOST_SOLUTIONS: usize = 5040;

struct Kept {
    step: u64,
    solution: AnySolution,
}

struct PendingSeek<W: Watchable> {
    target: Target,
    from: u64,
    /// How many more steps to take once the target is met.
    steps_after: u64,
    /// An unfolding replays on a copy, and leaves the present alone.
    replay: Option<Checkpoint<W>>,
}

/// The latest solutions can be listed only while all of them so far are kept.
struct Solutions<W> {
    kept: Vec<Kept>,
    room: usize,
    read: fn(&W) -> AnySolution,
}

pub struct MachinePlayback<W: Watchable> {
    now: Checkpoint<W>,
    history: History<W>,
    pending: Option<PendingSeek<W>>,
    /// The steps from which calls have just been skipped, the latest last.
    skips: Vec<u64>,
    visited: u64,
    /// The search as far as it has been run ahead.
    ahead: Checkpoint<W>,
    solutions: Solutions<W>,
    memory: Memory<W::Frame>,
    as_course: Option<fn(&Self) -> &dyn CoursePlayback>,
}

fn has_question<W: Watchable>(state: &Checkpoint<W>) -> bool {
    !state.machine.is_finished()
        && W::waits_after(state.machine.event())
        && W::question(state).is_some()
}

/// Runs a state on, and keeps the checkpoints and the solutions that it is the first to meet.
fn advance<W: Watchable>(
    state: &mut Checkpoint<W>,
    stop: Stop,
    history: &mut History<W>,
    Solutions { kept, room, read }: &mut Solutions<W>,
) {
    let awaited = kept.len() as u64 + 1;
    let keeps = kept.len() < *room;
    let solutions = if keeps { stop.solutions.min(awaited) } else { stop.solutions };
    history.advance(state, Stop { solutions, ..stop });
    if keeps && state.machine.counters().solutions == awaited {
        let solution = read(state.machine.recursion());
        kept.push(Kept { step: state.step(), solution });
    }
}

impl<W: Watchable> MachinePlayback<W> {
    /// How far a search of the cheapest steps is run unasked: about a second's work.
    const MOST_MEASURED: u64 = 100_000_000;

    pub fn new(watchable: W, first_only: bool) -> Self {
        let now = Checkpoint::start(watchable, first_only);
        Self {
            history: History::new(now.clone(), History::<W>::BUDGET),
            pending: None,
            skips: Vec::new(),
            visited: 0,
            ahead: now.clone(),
            // Only the steps of the solutions are kept, for the timeline.
            solutions: Solutions {
                kept: Vec::new(),
                room: MOST_SOLUTIONS,
                read: |_| AnySolution::new(()),
            },
            as_course: None,
            memory: Memory::new(now.clone()),
            now,
        }
    }

    fn start(&self) -> &Checkpoint<W> {
        &self.history.checkpoints()[0]
    }

    fn explored(&self) -> u64 {
        self.visited.max(self.ahead.step())
    }

    fn head_for(&mut self, target: Target) {
        let checkpoint = self.history.before(target);
        let is_there = target == Target::Step(self.now.step());
        if !is_there && (target.is_met(&self.now) || checkpoint.step() > self.now.step()) {
            self.now = checkpoint.clone();
        }
        self.visited = self.visited.max(self.now.step());
        let from = self.now.step();
        self.pending = Some(PendingSeek { target, from, steps_after: 0, replay: None });
    }

    fn head_for_moment(&mut self, moment: Moment) {
        self.head_for(Target::Node(moment.node));
        if let Some(pending) = &mut self.pending {
            pending.steps_after = moment.steps;
        }
    }

    fn unfold(&mut self, left: u64) {
        // Just before a call returns, its outline has all its children.
        let target = Target::Step(left - 1);
        let replay = self.history.before(target).clone();
        let from = replay.step();
        self.pending = Some(PendingSeek { target, from, steps_after: 0, replay: Some(replay) });
    }

    fn return_of_current(&self) -> Target {
        let open = self.now.outline.open();
        let depth = self.now.machine.depth();
        open.last().map_or(Target::END, |call| Target::Return { depth, entered: call.entered })
    }

    fn advance(&mut self, stop: Stop) {
        advance(&mut self.now, stop, &mut self.history, &mut self.solutions);
        self.visited = self.visited.max(self.now.step());
        if self.now.machine.is_finished() && !self.ahead.machine.is_finished() {
            self.ahead = self.now.clone();
        }
    }

    fn step_over(&mut self) {
        if self.now.machine.is_finished() {
            return;
        }
        let from = self.now.step();
        self.skips.push(from);
        if from == 0 || self.now.machine.event() != Event::Call {
            self.advance(Stop::at_step(from + 1));
        }
        if self.now.machine.event() == Event::Call {
            self.head_for(self.return_of_current());
        }
    }

    /// A question is never more than a few hundred steps away.
    fn go_to_next_question(&mut self) {
        while !self.now.machine.is_finished() {
            self.advance(Stop::at_step(self.now.step() + 1));
            if has_question(&self.now) {
                return;
            }
        }
    }
}

impl<W: Watchable> Playback for MachinePlayback<W> {
    fn begin(&mut self, seek: Seek) {
        // Presses that come faster than a replay still add up.
        let step = match self.pending.take() {
            Some(PendingSeek { target: Target::Step(step), replay: None, .. })
                if step <= self.explored() =>
            {
                step
            }
            _ => self.now.step(),
        };
        if !matches!(seek, Seek::Over | Seek::Back | Seek::Fold { .. } | Seek::FoldAll) {
            self.skips.clear();
        }
        let counters = self.now.machine.counters();
        match seek {
            Seek::To(target) => self.head_for(target),
            Seek::ToMoment(moment) => self.head_for_moment(moment),
            Seek::Forward(steps) => self.head_for(Target::Step(step.saturating_add(steps))),
            Seek::Back => {
                let before = self.skips.pop().unwrap_or(step.saturating_sub(1));
                self.head_for(Target::Step(before));
            }
            Seek::Over => self.step_over(),
            Seek::Out => self.head_for(self.return_of_current()),
            Seek::NextSolution => self.head_for(Target::Solution(counters.solutions + 1)),
            Seek::NextBacktrack => self.head_for(Target::Backtrack(counters.backtracks + 1)),
            Seek::Fold { entered, left } => {
                if self.memory.unfolded.remove(&entered).is_none() {
                    self.unfold(left);
                }
            }
            Seek::FoldAll => self.memory.unfolded.clear(),
            Seek::ToQuestion if self.question().is_some() => {}
            Seek::ToQuestion | Seek::NextQuestion => self.go_to_next_question(),
        }
    }

    fn cancel(&mut self) {
        self.pending = None;
    }

    fn is_moving(&self) -> bool {
        self.pending.is_some()
    }

    fn progress(&self) -> Option<f32> {
        let PendingSeek { target, from, replay, .. } = self.pending.as_ref()?;
        let state = replay.as_ref().unwrap_or(&self.now);
        match *target {
            Target::END => None,
            Target::Step(step) => Some((state.step() - from) as f32 / (step - from).max(1) as f32),
            Target::Node(node) => Some(state.machine.counters().nodes as f32 / node.max(1) as f32),
            _ => None,
        }
    }

    fn work(&mut self, steps: u64) {
        let Some(mut pending) = self.pending.take() else { return };
        let target = pending.target;
        let arrived = |state: &Checkpoint<W>| target.is_met(state) || state.machine.is_finished();
        let batch = |state: &Checkpoint<W>| {
            let stop = target.stop();
            Stop { step: stop.step.min(state.step().saturating_add(steps)), ..stop }
        };
        if let Some(replay) = &mut pending.replay {
            replay.run(batch(replay));
            if let Some(call) = replay.outline.open().last().filter(|_| arrived(replay)) {
                let children = replay.outline.children(replay.machine.depth());
                self.memory.unfolded.insert(call.entered, children.to_vec());
            }
        } else {
            let stop = batch(&self.now);
            while !arrived(&self.now) && self.now.step() < stop.step {
                self.advance(stop);
            }
        }
        if !arrived(pending.replay.as_ref().unwrap_or(&self.now)) {
            self.pending = Some(pending);
        } else if pending.steps_after > 0 {
            self.head_for(Target::Step(self.now.step().saturating_add(pending.steps_after)));
        }
    }

    fn length(&self) -> Length {
        let cost = self.start().machine.recursion().node_cost();
        if self.ahead.machine.is_finished() {
            Length::Steps(self.ahead.step())
        } else if self.explored() < Self::MOST_MEASURED / cost {
            Length::Measuring
        } else {
            Length::OpenEnded
        }
    }

    fn measure(&mut self, steps: u64) {
        let latest = self.history.before(Target::END);
        if latest.step() > self.ahead.step() {
            self.ahead = latest.clone();
        }
        let stop = Stop::at_step(self.ahead.step().saturating_add(steps));
        while !self.ahead.machine.is_finished() && self.ahead.step() < stop.step {
            advance(&mut self.ahead, stop, &mut self.history, &mut self.solutions);
        }
    }

    fn now(&self) -> &dyn StepView {
        &self.now
    }

    fn peek(&self, step: u64) -> Box<dyn StepView> {
        let mut replay = self.history.before(Target::Step(step)).clone();
        replay.run(Stop::at_step(step));
        Box::new(replay)
    }

    fn diagram(&self, tree_options: TreeOptions) -> Diagram {
        Diagram::of(&self.now, self.start().machine.recursion(), &self.memory, tree_options)
    }

    fn measures(&self, tree_options: TreeOptions) -> Measures {
        Measures::of(self.start(), &self.memory, tree_options)
    }

    fn timeline(&self) -> Timeline {
        const MARKS: u64 = 400;
        let kept = &self.solutions.kept;
        let later = self.history.checkpoints().windows(2).filter_map(|pair| {
            let [before, after] = [&pair[0], &pair[1]].map(|state| state.machine.counters());
            (after.solutions > before.solutions.max(kept.len() as u64)).then_some(after.step)
        });
        let mut timeline = Timeline {
            length: self.length(),
            explored: self.explored(),
            visited: self.visited,
            solutions: Vec::new(),
        };
        let horizon = timeline.horizon();
        let all = kept.iter().map(|kept| kept.step).chain(later);
        let seeks_solutions = self.now.seeks_solutions();
        timeline.solutions.extend(all.filter(|&step| seeks_solutions && step <= horizon));
        timeline.solutions.dedup_by_key(|step| *step / (horizon / MARKS + 1));
        timeline
    }

    fn trace(&self) -> Trace {
        Trace::up_to(&self.now, &self.history)
    }

    fn record_shape(&self, first_node: u64) -> Box<dyn ShapeRecording> {
        record_shape(self.history.before(Target::Node(first_node)).clone(), first_node)
    }

    fn has_given_tree(&self) -> bool {
        self.memory.given.is_some()
    }

    fn question(&self) -> Option<Question> {
        W::question(&self.now).filter(|_| !self.now.machine.is_finished())
    }

    fn questions_left(&self, max: u32) -> u32 {
        if max == 0 {
            return 0;
        }
        let mut count = u32::from(self.question().is_some());
        let mut replay = self.now.clone();
        while count < max && !replay.machine.is_finished() {
            replay.step_on();
            count += u32::from(has_question(&replay));
        }
        count
    }

    fn course(&self) -> Option<&dyn CoursePlayback> {
        Some(self.as_course?(self))
    }
}
