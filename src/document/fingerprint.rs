//! Tells whether a file still holds what Ariane last read or wrote there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Contents;
use crate::i18n::Message;
use crate::io::disk;

/// What a file held when it was looked at. It goes by the text, not by the date, which a copy or
/// a synchronised folder changes for nothing. Autosaved drafts keep it: it is a released format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fingerprint {
    Text {
        bytes: u64,
        crc32: u32,
    },
    Missing,
    Unreadable,
    /// The file was never looked at.
    #[default]
    Unknown,
}

impl Fingerprint {
    pub fn of(text: impl AsRef<[u8]>) -> Self {
        let bytes = text.as_ref();
        Self::Text { bytes: bytes.len() as u64, crc32: crc32fast::hash(bytes) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedFile {
    pub path: PathBuf,
    /// What the file held when Ariane last read or wrote it.
    pub fingerprint: Fingerprint,
}

impl SavedFile {
    pub fn as_it_is(path: PathBuf) -> Self {
        Self { fingerprint: Inspection::of_bytes(&path).fingerprint, path }
    }
}

/// One look at a file.
pub struct Inspection<T> {
    pub fingerprint: Fingerprint,
    pub contents: Result<T, Message>,
}

impl Inspection<String> {
    /// Goes by the file's text, whatever its encoding and its line ends.
    pub fn of(path: &Path) -> Self {
        Self::of_reading(path, Contents::of_file(path).and_then(Contents::into_text))
    }
}

impl Inspection<Vec<u8>> {
    pub fn of_bytes(path: &Path) -> Self {
        Self::of_reading(path, disk::read_bytes(path))
    }
}

impl<T> Inspection<T> {
    fn of_reading(path: &Path, contents: Result<T, Message>) -> Self
    where
        T: AsRef<[u8]>,
    {
        let fingerprint = match &contents {
            Ok(contents) => Fingerprint::of(contents),
            Err(_) if path.exists() => Fingerprint::Unreadable,
            Err(_) => Fingerprint::Missing,
        };
        Self { fingerprint, contents }
    }

    pub fn read_as<U>(self, read: impl FnOnce(T) -> Result<U, Message>) -> Inspection<U> {
        Inspection { fingerprint: self.fingerprint, contents: self.contents.and_then(read) }
    }

    /// Whether writing the file would destroy something other than what Ariane last saw there.
    pub fn conflicts_with(&self, last_seen: Fingerprint) -> bool {
        self.fingerprint != last_seen && self.fingerprint != Fingerprint::Missing
    }
}
