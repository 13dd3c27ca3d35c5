//! How long a search is, and where its solutions are.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The search is still being run ahead, to find its end.
    Measuring,
    /// The search ends at this step.
    Steps(u64),
    /// The search is longer than it is reasonable to run unasked.
    OpenEnded,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    pub length: Length,
    /// The furthest step that has been run, by the user or ahead of them.
    pub explored: u64,
    /// The furthest step that the user has been to.
    pub visited: u64,
    /// Steps at or just after a solution: all of them at first, then a sample.
    pub solutions: Vec<u64>,
}

impl Timeline {
    /// The step at the end of the scale. Without a known end, it is a power of ten that leaves
    /// room ahead of all that the user has seen.
    pub fn horizon(&self) -> u64 {
        match self.length {
            Length::Steps(last) => last,
            Length::Measuring | Length::OpenEnded => {
                let least = self.visited.saturating_add(self.visited / 4).max(99);
                10_u64.saturating_pow(least.ilog10() + 1)
            }
        }
    }
}
