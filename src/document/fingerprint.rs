//! Tells whether a file still holds what Ariane last read or wrote there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Contents;
use crate::i18n::Message;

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
    pub fn of(text: &str) -> Self {
        Self::Text { bytes: text.len() as u64, crc32: crc32fast::hash(text.as_bytes()) }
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
        Self { fingerprint: Inspection::of(&path).fingerprint, path }
    }
}

/// One look at a file.
pub struct Inspection {
    pub fingerprint: Fingerprint,
    pub text: Result<String, Message>,
}

impl Inspection {
    pub fn of(path: &Path) -> Self {
        let text = Contents::of_file(path).and_then(Contents::into_text);
        let fingerprint = match &text {
            Ok(text) => Fingerprint::of(text),
            Err(_) if path.exists() => Fingerprint::Unreadable,
            Err(_) => Fingerprint::Missing,
        };
        Self { fingerprint, text }
    }

    /// Whether writing the file would destroy something other than what Ariane last saw there.
    pub fn conflicts_with(&self, last_seen: Fingerprint) -> bool {
        self.fingerprint != last_seen && self.fingerprint != Fingerprint::Missing
    }
}
