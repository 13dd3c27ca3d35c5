//! Sizes batches of work so that each lasts about a millisecond, whatever one unit costs.

use std::time::{Duration, Instant};

pub struct BatchSizer {
    batch: u64,
    since: Instant,
}

impl Default for BatchSizer {
    fn default() -> Self {
        Self { batch: 16, since: Instant::now() }
    }
}

impl BatchSizer {
    /// This limit bounds the wait when cheap units are followed by costly ones.
    const LARGEST_BATCH: u64 = 1 << 16;

    /// The size of the next batch, from how long the last one took.
    pub fn next_batch(&mut self) -> u64 {
        let took = std::mem::replace(&mut self.since, Instant::now()).elapsed();
        if took < Duration::from_millis(1) {
            self.batch = (self.batch * 2).min(Self::LARGEST_BATCH);
        } else if took > Duration::from_millis(3) {
            self.batch = self.batch.div_ceil(4);
        }
        self.batch
    }
}
