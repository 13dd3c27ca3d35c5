//! How much there is to show of a run. The panes share their room by this, so it is the same at
//! every step.

use super::tree::{Diagram, Memory, TreeOptions, TreeSize};
use super::{Call, StepView, Watchable};
use crate::engine::{Checkpoint, Event};
use crate::i18n::{Localizer, Message};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measures {
    pub tree: Vec<TreeSize>,
    /// The most calls that the stack holds at once, early in the run.
    pub stack_height: usize,
    /// The length of the longest heading of a call, and of its variables, in characters.
    pub heading: usize,
    pub variables: usize,
}

impl Measures {
    pub(super) fn of<W: Watchable>(
        start: &Checkpoint<W>,
        memory: &Memory<W::Frame>,
        options: TreeOptions,
    ) -> Self {
        const SAMPLED_STEPS: u64 = 200;
        let localizer = Localizer::of(options.localizer.language);
        let length = |text: Message| localizer.tr(text).chars().count();
        let mut measures = Self {
            tree: Diagram::sizes(start, memory, options),
            stack_height: memory.deepest + 1,
            ..Self::default()
        };
        let mut replay = start.clone();
        while replay.step() < SAMPLED_STEPS && !replay.machine.is_finished() {
            if replay.event() == Event::Call {
                for depth in replay.calls().saturating_sub(2)..replay.calls() {
                    let Call { heading, variables } = replay.call(depth);
                    measures.heading = measures.heading.max(length(heading));
                    measures.variables = measures.variables.max(variables.map_or(0, length));
                }
            }
            replay.step_on();
        }
        measures
    }
}
