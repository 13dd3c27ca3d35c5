//! Works through the boards of a text, in order and in constant memory, on several threads.

use std::io::Write;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::progress::ProgressLine;
use super::{Failure, say};
use crate::i18n::Localizer;
use crate::message;
use crate::model::{Board, Entries, Entry};

pub struct Batch {
    pub threads: usize,
    pub is_json: bool,
    pub localizer: Localizer,
}

impl Batch {
    /// Runs `work` on each board. A bad board is reported in its place, and the others go on.
    pub fn run(
        &self,
        mut entries: Entries,
        out: &mut dyn Write,
        work: impl Fn(Board, &mut dyn Write) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        const LARGEST_CHUNK: usize = 4096;
        let attempt = |entry: Entry, out: &mut dyn Write| match entry
            .board
            .map_err(Failure::from)
            .and_then(|board| work(board, out))
        {
            Err(Failure::Input(cause)) => Err(Failure::Input(entry.place.tell(cause))),
            other => other,
        };
        let pool = (self.threads > 1)
            .then(|| rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok())
            .flatten();
        let mut progress = ProgressLine::default();
        let mut verdict = Ok(());
        let mut done = 0;
        let mut chunk = self.threads;
        loop {
            let started = Instant::now();
            let before = done;
            let mut tell = |result, out: &mut dyn Write| {
                done += 1;
                let Err(Failure::Input(error)) = result else { return result };
                progress.clear();
                say(self.localizer, &error);
                verdict = Err(Failure::Reported);
                if self.is_json {
                    writeln!(out, "{}", serde_json::json!({ "error": self.localizer.tr(&error) }))?;
                }
                Ok(())
            };
            let mut taken = entries.by_ref().take(chunk);
            if let Some(pool) = &pool {
                let apart = |entry| {
                    let mut text = Vec::new();
                    (attempt(entry, &mut text), text)
                };
                let taken: Vec<Entry> = taken.collect();
                for (result, text) in
                    pool.install(|| taken.into_par_iter().map(apart).collect::<Vec<_>>())
                {
                    out.write_all(&text)?;
                    tell(result, out)?;
                }
            } else {
                taken.try_for_each(|entry| tell(attempt(entry, out), out))?;
            }
            if done == before {
                progress.clear();
                return if done == 0 { Err(message!("error-no-board").into()) } else { verdict };
            } else if started.elapsed() < Duration::from_millis(250) {
                chunk = (chunk * 2).min(LARGEST_CHUNK);
            }
            if progress.is_due() {
                out.flush()?;
                progress.show(self.localizer.tr(&message!("count-puzzles", count = done as u64)));
            }
        }
    }
}
