//! What the playback of a course algorithm offers besides: its listing and its data.

use std::sync::Arc;

use super::{MOST_SOLUTIONS, MachinePlayback, Playback};
use crate::cancel::{CancelCheck, Cancelled};
use crate::engine::{Checkpoint, Stop};
use crate::i18n::Message;
use crate::scene::Scene;
use crate::search::AnySolution;
use crate::watch::{Anchors, ArrayView, ListingParams, Record, StepView, Teachable};

pub trait CoursePlayback: Playback {
    fn step(&self) -> &dyn CourseStep;
    fn listing_params(&self) -> ListingParams;
    /// Records the first calls of the search, whatever the present step is.
    fn record(&self, most_calls: usize) -> Record;
    /// The comparisons made by all tests up to that node, or `None` if the algorithm counts none.
    fn comparisons(&self, nodes: u64, cancel_check: CancelCheck) -> Result<Option<u64>, Cancelled>;
    /// The latest solutions up to now, oldest first; none once there are more than are kept.
    fn latest_solutions(&self, max: usize) -> Vec<AnySolution>;
}

/// [`Teachable`] explains these methods.
pub trait CourseStep: StepView {
    fn solution(&self) -> AnySolution;
    fn anchors(&self) -> Anchors;
    fn rule(&self) -> Option<Message>;
    fn draw_question(&self, scene: &mut Scene);
    fn arrays(&self) -> Vec<ArrayView>;
    fn question_arrays(&self) -> Vec<ArrayView>;
    fn shared_step(&self) -> Arc<dyn CourseStep>;
}

impl<W: Teachable> MachinePlayback<W> {
    pub fn of_course(algorithm: W, first_only: bool, solution_bytes: usize) -> Self {
        const BYTES_OF_SOLUTIONS: usize = 4 << 20;
        let mut playback = Self::new(algorithm, first_only);
        playback.as_course = Some(|playback| playback);
        playback.solutions.read = |algorithm| AnySolution::new(algorithm.solution());
        playback.solutions.room =
            (BYTES_OF_SOLUTIONS / solution_bytes.max(1)).clamp(1, MOST_SOLUTIONS);
        playback
    }
}

impl<W: Teachable> CoursePlayback for MachinePlayback<W> {
    fn step(&self) -> &dyn CourseStep {
        &self.now
    }

    fn listing_params(&self) -> ListingParams {
        self.start().machine.recursion().listing_params()
    }

    fn record(&self, most_calls: usize) -> Record {
        Record::of(self.start(), most_calls)
    }

    fn comparisons(&self, nodes: u64, cancel_check: CancelCheck) -> Result<Option<u64>, Cancelled> {
        const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;
        let mut machine = self.start().machine.clone();
        let mut total = 0;
        while machine.counters().nodes <= nodes {
            let Some(cost) = W::comparisons(&machine) else { return Ok(None) };
            total += cost;
            if machine.is_finished() {
                break;
            }
            let step = machine.counters().step + 1;
            machine.run(Stop::at_step(step), &mut ());
            if step.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                cancel_check()?;
            }
        }
        Ok(Some(total))
    }

    fn latest_solutions(&self, max: usize) -> Vec<AnySolution> {
        let count = self.now.machine.counters().solutions as usize;
        let latest = self.solutions.kept.get(count.saturating_sub(max)..count).unwrap_or_default();
        latest.iter().map(|kept| kept.solution.clone()).collect()
    }
}

impl<W: Teachable> CourseStep for Checkpoint<W> {
    fn solution(&self) -> AnySolution {
        AnySolution::new(self.machine.recursion().solution())
    }

    fn anchors(&self) -> Anchors {
        W::anchors(self)
    }

    fn rule(&self) -> Option<Message> {
        self.machine.recursion().rule()
    }

    fn draw_question(&self, scene: &mut Scene) {
        W::draw_question(&self.machine, scene);
    }

    fn arrays(&self) -> Vec<ArrayView> {
        W::arrays(&self.machine)
    }

    fn question_arrays(&self) -> Vec<ArrayView> {
        W::question_arrays(&self.machine)
    }

    fn shared_step(&self) -> Arc<dyn CourseStep> {
        Arc::new(self.clone())
    }
}
