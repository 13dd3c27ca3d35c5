//! A step of a search, as a file names it.

/// Node numbers are fixed for good, and step numbers are not. So steps are only counted from the
/// latest node, and a change in what makes a step can move a moment by little.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// The number of the latest node. The root is 1.
    pub node: u64,
    pub steps: u64,
}

impl Moment {
    pub const START: Self = Self { node: 1, steps: 0 };
}
