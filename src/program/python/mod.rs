//! The Python that is on the PC: finding it, and running a program in it under the recorder.

pub(super) mod decoding;
mod finding;
pub(super) mod notebook;
mod places;
mod running;
mod values;

use std::fmt;
use std::path::PathBuf;

use serde::Deserialize;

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
