//! How long work learns that it is no longer wanted.

/// The work is no longer wanted. It is passed up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// A check that long work calls every few milliseconds.
pub type CancelCheck<'a> = &'a dyn Fn() -> Result<(), Cancelled>;

/// The check for work that nobody can cancel, as on the command line.
pub fn never() -> Result<(), Cancelled> {
    Ok(())
}
