//! `ariane-cli trace`.

use std::io::{self, BufWriter, Write};
use std::time;

use serde::Serialize;

use super::Failure;
use super::input::{Input, Task};
use super::progress::Progress;
use super::search::Search;
use crate::engine::{Event, Target};
use crate::i18n::Voice;
use crate::message;
use crate::model::CliProblem;
use crate::search::Pace;
use crate::watch::{Instant, Move};

/// Print the steps of a course algorithm
#[derive(clap::Args)]
pub struct Trace {
    #[command(flatten)]
    search: Search,
    /// The first step to print; the first call is step 0
    #[arg(long, value_name = "STEP", default_value = "0")]
    from: u64,
    /// Print at most this many steps
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    /// Print one JSON object for each step
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Step<S> {
    step: u64,
    event: &'static str,
    /// Of the call that takes the step. A return has the depth of the call that ends.
    depth: usize,
    nodes: u64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<S>,
}

impl<S> Step<S> {
    fn of(instant: &dyn Instant<S>, voice: Voice) -> Self {
        let (counters, event) = (instant.counters(), instant.event());
        Self {
            step: counters.step,
            event: event.name(),
            depth: instant.calls() - usize::from(event != Event::Return),
            nodes: counters.nodes,
            text: voice.say(&instant.narrate()).replace('\u{a0}', " "),
            solution: (event == Event::Solution).then(|| instant.solution()),
        }
    }
}

impl Task for Trace {
    fn run<P: CliProblem>(&self, input: Input<P>, voice: Voice) -> Result<(), Failure> {
        const DEEPEST_INDENT: usize = 30;
        let document = input.only()?;
        let (algorithm, request) = self.search.taught(&document)?;
        let mut tape = algorithm.tape(&document.board, request.goal)?;
        let started = time::Instant::now();
        let mut pace = Pace::default();
        let mut progress = Progress::default();
        let is_over = |instant: &dyn Instant<P::Solution>| {
            let counters = instant.counters();
            let earlier_solutions =
                counters.solutions - u64::from(instant.event() == Event::Solution);
            earlier_solutions >= request.enough()
                || request.max_nodes.is_some_and(|most| counters.nodes > most)
                || request.timeout.is_some_and(|timeout| started.elapsed() > timeout)
        };
        tape.begin(Move::To(Target::Step(self.from)));
        while tape.is_moving() && !is_over(tape.now()) {
            tape.work(pace.next_batch());
            if progress.is_due() {
                progress
                    .show(voice.say(&message!("count-nodes", count = tape.now().counters().nodes)));
            }
        }
        progress.clear();
        let mut out = BufWriter::new(io::stdout().lock());
        for number in self.from..self.from.saturating_add(self.steps.unwrap_or(u64::MAX)) {
            if tape.now().counters().step != number || is_over(tape.now()) {
                break;
            }
            let step = Step::of(tape.now(), voice);
            if self.json {
                serde_json::to_writer(&mut out, &step).map_err(io::Error::from)?;
                writeln!(out)?;
            } else {
                let indent = 2 * step.depth.min(DEEPEST_INDENT);
                writeln!(out, "{number:>6}  {:indent$}{}", "", step.text)?;
            }
            tape.go(Move::Forward(1));
        }
        Ok(out.flush()?)
    }
}
