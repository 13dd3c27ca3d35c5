//! `ariane-cli trace`.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use serde::Serialize;
use serde_json::value::RawValue;

use super::input::{BoardCommand, Input};
use super::progress::ProgressLine;
use super::search::SearchFlags;
use super::{Failure, idle_flags, problems, say};
use crate::engine::{Event, Target};
use crate::i18n::Localizer;
use crate::message;
use crate::model::Board;
use crate::search::BatchSizer;
use crate::watch::{CourseStep, Seek, StepView};

/// Print the steps of a course algorithm
#[derive(clap::Args)]
pub struct Trace {
    #[command(flatten)]
    search: SearchFlags,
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
struct Step {
    step: u64,
    event: &'static str,
    /// The depth of the call that takes the step. A return has that of the call that ends.
    depth: usize,
    nodes: u64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Box<RawValue>>,
}

impl Step {
    fn of(board: &Board, step_view: &dyn CourseStep, localizer: Localizer) -> Self {
        let counters = step_view.counters();
        let event = step_view.event();
        Self {
            step: counters.step,
            event: event.name(),
            depth: step_view.depth(),
            nodes: counters.nodes,
            text: localizer.tr(step_view.narrate()).replace('\u{a0}', " "),
            solution: (event == Event::Solution)
                .then(|| board.solution_json(&step_view.solution())),
        }
    }
}

impl BoardCommand for Trace {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure> {
        const DEEPEST_INDENT: usize = 30;
        let document = input.only()?;
        let (algorithm, request) = self.search.course_search(&document)?;
        let mut playback = document.board.playback(&algorithm, request.goal)?;
        self.search.warn_of_idle_limit(document.board.problem(), localizer);
        let printing = problems::flags_of(&document.board).for_printing.filter(|_| !self.json);
        idle_flags::warn(localizer, &[self.search.given().threads, printing], "trace");
        let started = Instant::now();
        let mut sizer = BatchSizer::default();
        let mut progress = ProgressLine::default();
        let is_stopped = |step_view: &dyn StepView| {
            request.max_nodes.is_some_and(|max| step_view.counters().nodes > max)
                || request.timeout.is_some_and(|timeout| started.elapsed() > timeout)
        };
        let is_over = |step_view: &dyn StepView| {
            let earlier_solutions =
                step_view.counters().solutions - u64::from(step_view.event() == Event::Solution);
            earlier_solutions >= request.enough() || is_stopped(step_view)
        };
        playback.begin(Seek::To(Target::Step(self.from)));
        while playback.is_moving() && !is_over(playback.now()) {
            playback.work(sizer.next_batch());
            if progress.is_due() {
                progress.show(
                    localizer.tr(&message!("count-nodes", count = playback.now().counters().nodes)),
                );
            }
        }
        progress.clear();
        let mut out = BufWriter::new(io::stdout().lock());
        for number in self.from..self.from.saturating_add(self.steps.unwrap_or(u64::MAX)) {
            if playback.now().counters().step != number || is_over(playback.now()) {
                out.flush()?;
                if is_stopped(playback.now()) && !playback.now().is_finished() {
                    say(localizer, &message!("warning-trace-stopped"));
                } else if number == self.from {
                    say(localizer, &message!("warning-trace-over", step = self.from));
                }
                break;
            }
            let step = Step::of(&document.board, playback.step(), localizer);
            if self.json {
                serde_json::to_writer(&mut out, &step).map_err(io::Error::from)?;
                writeln!(out)?;
            } else {
                let indent = 2 * step.depth.min(DEEPEST_INDENT);
                writeln!(out, "{number:>6}  {:indent$}{}", "", step.text)?;
            }
            playback.go(Seek::Forward(1));
        }
        Ok(out.flush()?)
    }
}
