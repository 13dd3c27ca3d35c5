//! Prints one search's solutions as they come, then its verdict.

use std::io::{self, Write};

use super::progress::ProgressLine;
use crate::i18n::Localizer;
use crate::message;
use crate::model::CliProblem;
use crate::search::{Goal, Interrupt, Observer, Progress, Report, Tally};

pub struct Printer<'a, P: CliProblem> {
    board: &'a P,
    goal: Goal,
    localizer: Localizer,
    out: &'a mut dyn Write,
    json: Option<JsonList>,
    /// The solution, or the dead end, to draw at the end.
    shown: Option<P::Solution>,
    error: Option<io::Error>,
    progress: ProgressLine,
}

/// The solutions of a JSON object. The verdict comes first in the object, but is known last. So
/// solutions are held back until there are too many, and then they open the object.
#[derive(Default)]
struct JsonList {
    held: Vec<u8>,
    streaming: bool,
}

impl JsonList {
    const MOST_HELD: usize = 1 << 20;

    fn push(&mut self, solution: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
        if self.streaming || !self.held.is_empty() {
            self.held.push(b',');
        }
        serde_json::to_writer(&mut self.held, solution)?;
        if self.held.len() > Self::MOST_HELD {
            if !std::mem::replace(&mut self.streaming, true) {
                out.write_all(b"{\"solutions\":[")?;
            }
            out.write_all(&self.held)?;
            self.held.clear();
        }
        Ok(())
    }

    fn close(&self, verdict: &str, out: &mut dyn Write) -> io::Result<()> {
        if self.streaming {
            out.write_all(&self.held)?;
            return writeln!(out, "],{verdict}}}");
        }
        let parts: [&[u8]; 5] =
            [b"{", verdict.as_bytes(), b",\"solutions\":[", &self.held, b"]}\n"];
        parts.into_iter().try_for_each(|part| out.write_all(part))
    }
}

impl<'a, P: CliProblem> Printer<'a, P> {
    pub fn new(
        board: &'a P,
        goal: Goal,
        json: bool,
        localizer: Localizer,
        out: &'a mut dyn Write,
    ) -> Self {
        let json = json.then(JsonList::default);
        Self {
            board,
            goal,
            localizer,
            out,
            json,
            shown: None,
            error: None,
            progress: ProgressLine::default(),
        }
    }

    pub fn finish(mut self, report: &Report) -> io::Result<()> {
        self.progress.clear();
        self.error.map_or(Ok(()), Err)?;
        let Tally { nodes, tests, solutions, .. } = report.tally;
        if let Some(list) = &self.json {
            let mut verdict = String::with_capacity(96);
            verdict.extend([
                r#""outcome":""#,
                report.outcome.name(),
                r#"","count":"#,
                &solutions.to_string(),
            ]);
            if let Some(tests) = tests {
                verdict += &format!(r#","nodes":{nodes},"tests":{tests}"#);
            }
            return match &self.shown {
                Some(answer) if P::HAS_ONE_ANSWER => {
                    let fields = serde_json::to_string(answer)?;
                    writeln!(self.out, "{{{verdict},{}", fields.trim_start_matches('{'))
                }
                _ => list.close(&verdict, self.out),
            };
        }
        if self.shown.is_some() || self.goal != Goal::All || solutions == 0 {
            write!(self.out, "{}", self.board.drawing(self.shown.as_ref(), self.localizer))?;
        }
        let why = self.shown.as_ref().and_then(|answer| self.board.verdict(answer));
        let why = why.unwrap_or_else(|| report.explanation());
        writeln!(self.out, "{}", self.localizer.tr(report.verdict(why)))?;
        if let Some(tests) = tests {
            let effort = message!("effort", nodes = nodes, tests = tests);
            writeln!(self.out, "{}", self.localizer.tr(&effort))?;
        }
        Ok(())
    }

    fn halt_on(&mut self, written: io::Result<()>) -> Result<(), Interrupt> {
        self.error = written.err();
        if self.error.is_some() { Err(Interrupt::Stopped) } else { Ok(()) }
    }
}

impl<P: CliProblem> Observer<P::Solution> for Printer<'_, P> {
    fn solution(&mut self, solution: P::Solution) -> Result<(), Interrupt> {
        let written = match &mut self.json {
            Some(list) if !P::HAS_ONE_ANSWER => list.push(&solution, self.out),
            None if self.goal == Goal::All && !P::HAS_ONE_ANSWER => {
                self.progress.clear();
                writeln!(self.out, "{}", self.board.solution_line(&solution))
            }
            _ => {
                self.shown = Some(solution);
                Ok(())
            }
        };
        self.halt_on(written)
    }

    fn stuck_at(&mut self, partial: P::Solution) {
        self.shown = Some(partial);
    }

    fn progress(
        &mut self,
        tally: Tally,
        current: &dyn Fn() -> Progress<P::Solution>,
    ) -> Result<(), Interrupt> {
        if !self.progress.is_due() {
            return Ok(());
        }
        let flushed = self.out.flush();
        let share = current().share.filter(|_| self.goal != Goal::First);
        self.progress.show_search(self.localizer, tally, share);
        self.halt_on(flushed)
    }
}
