//! A search run at full speed on a worker, and what the window knows of it.

use std::time::{Duration, Instant};

use super::{Link, Wake, Worker};
use crate::i18n::Message;
use crate::model::{AlgorithmInfo, Board};
use crate::search::{AnySolution, Interrupt, Observer, Progress, Report, Request, Tally};

/// Solutions beyond these limits are counted but not kept.
const SOLUTIONS_KEPT: usize = 10_000;
const SOLUTION_BYTES_KEPT: usize = 128 << 20;

#[derive(Clone, Copy)]
enum RunCommand {
    Pause,
    Resume,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Running,
    Paused,
    Done(Report),
    Failed(Message),
}

struct Update {
    status: Status,
    tally: Tally,
    elapsed: Duration,
    progress: Progress<AnySolution>,
    new_solutions: Vec<AnySolution>,
}

pub struct Solving {
    worker: Worker<RunCommand, Update>,
    pub request: Request,
    pub status: Status,
    pub tally: Tally,
    /// Time spent searching, pauses aside.
    pub elapsed: Duration,
    pub progress: Progress<AnySolution>,
    pub solutions: Vec<AnySolution>,
}

impl Solving {
    pub fn start(board: Board, algorithm: AlgorithmInfo, request: Request, wake: Wake) -> Self {
        let solution_bytes = board.solution_bytes();
        Self::of(request, solution_bytes, wake, move |relay| {
            board.solve(&algorithm, request, relay)
        })
    }

    /// Runs any search. `solution_bytes` is the memory that each of its solutions takes.
    pub fn of(
        request: Request,
        solution_bytes: usize,
        wake: Wake,
        search: impl FnOnce(&mut dyn Observer<AnySolution>) -> Result<Report, Message> + Send + 'static,
    ) -> Self {
        let worker = Worker::spawn(wake, move |link| {
            let mut relay = Relay {
                link,
                room: SOLUTIONS_KEPT.min(SOLUTION_BYTES_KEPT / solution_bytes.max(1)),
                unsent: Vec::new(),
                last_progress: Progress::default(),
                started: Instant::now(),
            };
            let (status, tally) = match search(&mut relay) {
                Ok(report) => (Status::Done(report.clone()), report.tally),
                Err(refusal) => (Status::Failed(refusal), Tally::default()),
            };
            let progress = std::mem::take(&mut relay.last_progress);
            relay.send(status, tally, progress);
        });
        Self {
            worker,
            request,
            status: Status::Running,
            tally: Tally::default(),
            elapsed: Duration::ZERO,
            progress: Progress::default(),
            solutions: Vec::new(),
        }
    }

    /// Takes in what the worker has reported.
    pub fn poll(&mut self) {
        for report in self.worker.reports() {
            match report {
                Ok(mut update) => {
                    self.solutions.append(&mut update.new_solutions);
                    self.status = update.status;
                    self.tally = update.tally;
                    self.elapsed = update.elapsed;
                    self.progress = update.progress;
                }
                Err(failure) => self.status = Status::Failed(failure),
            }
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.status, Status::Running | Status::Paused)
    }

    pub fn toggle_pause(&self) {
        let paused = self.status == Status::Paused;
        self.worker.send(if paused { RunCommand::Resume } else { RunCommand::Pause });
    }

    pub fn stop(&self) {
        self.worker.send(RunCommand::Stop);
    }
}

/// The observer on the worker's side, which relays the search to the window.
struct Relay<'a> {
    link: &'a mut Link<RunCommand, Update>,
    room: usize,
    unsent: Vec<AnySolution>,
    /// Where the search was stopped or gave up.
    last_progress: Progress<AnySolution>,
    started: Instant,
}

impl Relay<'_> {
    fn send(&mut self, status: Status, tally: Tally, progress: Progress<AnySolution>) {
        let new_solutions = std::mem::take(&mut self.unsent);
        let elapsed = self.started.elapsed();
        self.link.report(Update { status, tally, elapsed, progress, new_solutions });
    }
}

impl Observer<AnySolution> for Relay<'_> {
    fn has_room(&self) -> bool {
        self.room > 0
    }

    fn solution(&mut self, solution: AnySolution) -> Result<(), Interrupt> {
        self.room -= 1;
        self.unsent.push(solution);
        Ok(())
    }

    fn stuck_at(&mut self, partial: AnySolution) {
        self.last_progress.partial = Some(partial);
    }

    fn progress(
        &mut self,
        tally: Tally,
        current: &dyn Fn() -> Progress<AnySolution>,
    ) -> Result<(), Interrupt> {
        let mut command = self.link.command(Duration::ZERO)?;
        while let Some(RunCommand::Pause) = command {
            self.send(Status::Paused, tally, current());
            let paused = Instant::now();
            command = self.link.command(Duration::MAX)?;
            self.started += paused.elapsed();
        }
        if let Some(RunCommand::Stop) = command {
            self.last_progress = current();
            return Err(Interrupt::Stopped);
        }
        if self.link.snapshot_is_due() {
            self.send(Status::Running, tally, current());
        }
        Ok(())
    }
}
