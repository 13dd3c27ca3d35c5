//! Counts solutions on several threads.
//!
//! The threads hand in their counts through a short channel. That is also what controls them: they
//! block on it while the run is paused, and find it closed once the run is over.
//!
//! The jobs are taken in random order. Then the share that is done tells how much of the time has
//! gone, and how many of the solutions are found.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::{Interrupt, Progress, Run, SearchEnd, SearchResult};

#[derive(Default)]
struct Counts {
    nodes: u64,
    solutions: u64,
    jobs_done: usize,
}

/// One thread's counts.
pub struct ThreadCounter {
    unsent: Counts,
    outbox: SyncSender<Counts>,
}

impl ThreadCounter {
    /// Adds to the counts. A job calls this at least every few milliseconds.
    pub fn count(&mut self, nodes: u64, solutions: u64) -> Result<(), Interrupt> {
        const NODES_A_MESSAGE: u64 = 1 << 20;
        self.unsent.nodes += nodes;
        self.unsent.solutions += solutions;
        if self.unsent.nodes >= NODES_A_MESSAGE { self.hand_in() } else { Ok(()) }
    }

    fn hand_in(&mut self) -> Result<(), Interrupt> {
        self.outbox.send(std::mem::take(&mut self.unsent)).map_err(|_| Interrupt::Stopped)
    }
}

pub fn count_in_parallel<Job: Sync, S>(
    run: &mut Run<S>,
    mut jobs: Vec<Job>,
    work: impl Fn(&Job, &mut ThreadCounter) -> Result<(), Interrupt> + Sync,
) -> SearchResult {
    // Jobs that follow each other read the same parts of their tables, so a few stay together.
    jobs.as_chunks_mut::<32>().0.shuffle(&mut Pcg32::seed_from_u64(0));
    let next_job = AtomicUsize::new(0);
    let take_jobs = |mut counter: ThreadCounter| {
        while let Some(job) = jobs.get(next_job.fetch_add(1, Ordering::Relaxed)) {
            work(job, &mut counter)?;
            counter.unsent.jobs_done += 1;
        }
        counter.hand_in()
    };
    std::thread::scope(|scope| {
        let (outbox, inbox) = sync_channel(2);
        for _ in 0..run.request.threads() {
            let counter = ThreadCounter { unsent: Counts::default(), outbox: outbox.clone() };
            scope.spawn(|| take_jobs(counter));
        }
        drop(outbox);
        let mut jobs_done = 0;
        for counts in inbox {
            run.tally.nodes += counts.nodes;
            run.tally.solutions += counts.solutions;
            jobs_done += counts.jobs_done;
            let share = Some(jobs_done as f64 / jobs.len().max(1) as f64);
            run.poll(&|| Progress { share, ..Progress::default() })?;
        }
        Ok(SearchEnd::Exhausted)
    })
}
