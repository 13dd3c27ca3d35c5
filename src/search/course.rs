//! A recursion of the course, and running one with nobody watching.

use super::{BatchSizer, Interrupt, Probe, Progress, Run, SearchEnd, SearchResult};
use crate::engine::{Machine, Recursion, Stop};

pub trait CourseRecursion: Recursion {
    type Solution: Send + Sync + 'static;

    /// The state as a solution: whole at a solution step, partial otherwise.
    fn solution(&self) -> Self::Solution;

    /// Walks from the root to a leaf, letting the probe choose.
    fn probe(&self, probe: &mut Probe);

    /// Whether the algorithm skips branches for reasons that a probe cannot see.
    fn cuts(&self) -> bool {
        false
    }
}

/// Runs a course algorithm unwatched, a batch of steps at a time.
pub fn drive<C: CourseRecursion>(recursion: C, run: &mut Run<C::Solution>) -> SearchResult {
    let mut machine = Machine::new(recursion, false);
    let mut sizer = BatchSizer::default();
    let max_nodes = run.request.max_nodes.unwrap_or(u64::MAX);
    while !machine.is_finished() {
        let before = machine.counters();
        let solutions = if run.lists() { before.solutions + 1 } else { run.request.enough() };
        let step = before.step + sizer.next_batch();
        let nodes = max_nodes.saturating_add(1);
        machine.hurry(Stop { step, nodes, solutions, ..Stop::NEVER });

        // Only on meeting a node too many does one know that the tree had more.
        let counters = machine.counters();
        let excess = u64::from(counters.nodes > max_nodes);
        run.tally.nodes = counters.nodes - excess;
        run.tally.tests = Some(counters.tests().saturating_sub(excess));
        run.tally.backtracks = counters.backtracks;
        let awaited = counters.solutions == solutions;
        run.tally.solutions = counters.solutions - u64::from(awaited);
        if awaited {
            run.found(|| machine.recursion().solution())?;
        }
        if excess > 0 {
            return Err(Interrupt::Stopped);
        }
        if !machine.is_finished() {
            run.poll(&|| progress(&machine))?;
        }
    }
    if machine.recursion().goes_back() {
        return Ok(SearchEnd::Exhausted);
    }
    if run.tally.solutions == 0 {
        run.stuck_at(machine.recursion().solution());
    }
    Ok(SearchEnd::GaveUp)
}

fn progress<C: CourseRecursion>(machine: &Machine<C>) -> Progress<C::Solution> {
    Progress {
        depth: machine.depth(),
        share: Some(machine.recursion().share_done(machine.stack())),
        partial: Some(machine.recursion().solution()),
    }
}

/// Runs a course algorithm by dashes of many lengths, and checks that each leaves the machine
/// where stepping does. `view` is what must be the same in the state that the calls share.
#[cfg(test)]
pub fn assert_dashes_as_it_steps<C: CourseRecursion, View: PartialEq + std::fmt::Debug>(
    recursion: &C,
    view: impl Fn(&C) -> View,
) {
    let state = |machine: &Machine<C>| {
        let share = machine.recursion().share_done(machine.stack());
        (machine.counters(), machine.event(), machine.depth(), share, view(machine.recursion()))
    };
    for steps in [2, 3, 7, 20, 150, 100_000] {
        for (nodes, solutions) in [(100_000, 1), (100_000, 3), (5, 100_000), (100_000, 100_000)] {
            let mut stepped = Machine::new(recursion.clone(), false);
            let mut dashed = stepped.clone();
            while !dashed.is_finished() {
                let now = dashed.counters();
                let stop = Stop {
                    nodes: now.nodes + nodes,
                    solutions: now.solutions + solutions,
                    ..Stop::at_step(now.step + steps)
                };
                dashed.hurry(stop);
                stepped.run(Stop::at_step(dashed.counters().step), &mut ());
                assert_eq!(state(&dashed), state(&stepped), "{steps} steps at a time");
                assert!(dashed.counters().nodes <= stop.nodes);
                assert!(dashed.counters().solutions <= stop.solutions);
            }
            assert!(stepped.is_finished());
        }
    }
}
