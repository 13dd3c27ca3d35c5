//! The Python that is on the PC: finding it, and running a program in it under the recorder.

mod finding;
mod meter;
mod places;
mod process;
mod recording_file;
mod running;
mod scratch;

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;

pub use self::recording_file::{Archive, RecordingFile};
pub use self::scratch::files_named_by;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Python {
    pub path: PathBuf,
    pub version: Version,
    /// Another Python, which has numpy where this one lacks it.
    for_numpy: Option<Box<Python>>,
}

impl Python {
    /// The one that runs a program that imports numpy.
    pub fn with_numpy(&self) -> &Self {
        self.for_numpy.as_deref().unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.major, self.minor)
    }
}

/// How to run a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunOptions {
    /// An expression to evaluate once the file has run.
    pub call: Option<String>,
    /// For `input()`, in order.
    pub answers: Vec<String>,
    /// One to record even if it does not seem to be recursive.
    pub function: Option<String>,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub calls: u32,
    /// That of the processor.
    pub time: Duration,
}

impl Limits {
    pub const OUTPUT_BYTES: u64 = 4_000_000;
    /// For Python and all that it starts.
    pub const MEMORY_BYTES: u64 = 1_000_000_000;
    /// With more calls, the recording's identifiers could overflow.
    pub const MOST_CALLS: u32 = 2_000_000;

    /// How long a program may sleep, or wait for something, in all.
    fn waiting(self) -> Duration {
        self.time.saturating_mul(3)
    }

    /// A usual call takes about 300 bytes. One with large arguments takes far more.
    fn recording_bytes(self) -> u64 {
        const BYTES_FOR_A_CALL: u64 = 750;
        BYTES_FOR_A_CALL * u64::from(self.calls.max(Self::default().calls))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { calls: 200_000, time: Duration::from_secs(20) }
    }
}
