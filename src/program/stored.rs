//! A program that can be shown with nothing run, because its recording comes with it.

use std::sync::Arc;

use super::examples::Example;
use super::{Analysis, Hints, Recording, Source};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::{Language, Message};
use crate::message;

#[derive(Clone, PartialEq)]
pub enum StoredProgram {
    Example(&'static Example),
    Own(Arc<OwnProgram>),
}

/// One run of a user's own program.
pub struct OwnProgram {
    pub source: Source,
    /// The lines of its [`Recording`].
    pub recording: Arc<str>,
    pub hints: Hints,
    checksum: u32,
}

impl OwnProgram {
    /// It keeps no path, which would only mean something on this PC.
    pub fn new(name: &str, code: &str, recording: Arc<str>, hints: Hints) -> Self {
        let source = Source::new(name, code);
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(source.text().as_bytes());
        hasher.update(recording.as_bytes());
        let hints = Hints { is_known_wrong: false, ..hints };
        Self { source, recording, hints, checksum: hasher.finalize() }
    }

    /// Returns `None` if the recording is too long to be kept.
    pub fn of(analysis: &Analysis, hints: &Hints) -> Option<Self> {
        let (source, recording) = (&analysis.source, analysis.recording.lines.clone()?);
        Some(Self::new(source.name(), &source.text(), recording, hints.clone()))
    }

    /// It ties the code to its recording.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }
}

/// The window compares programs at every frame, and so does not go through their recordings.
impl PartialEq for OwnProgram {
    fn eq(&self, other: &Self) -> bool {
        (self.checksum, self.source.name(), &self.hints)
            == (other.checksum, other.source.name(), &other.hints)
    }
}

impl StoredProgram {
    pub fn title(&self) -> Message {
        match self {
            Self::Example(example) => example.title.clone(),
            Self::Own(own) => message!("bare", text = own.source.name()),
        }
    }

    /// Returns `None` if that would change nothing, or would change its language.
    pub fn renamed(&self, name: &str) -> Option<Self> {
        let Self::Own(own) = self else { return None };
        let is_new =
            name != own.source.name() && Source::new(name, "").language == own.source.language;
        let renamed =
            || OwnProgram::new(name, &own.source.text(), own.recording.clone(), self.hints());
        is_new.then(|| Self::Own(Arc::new(renamed())))
    }

    pub fn hints(&self) -> Hints {
        match self {
            Self::Example(_) => Hints::default(),
            Self::Own(own) => own.hints.clone(),
        }
    }

    /// `language` is that of an example.
    pub fn analyse(
        &self,
        language: Language,
        cancel_check: CancelCheck,
    ) -> Result<Analysis, Error> {
        let (source, recording) = match self {
            Self::Example(it) => (it.source(language), it.recording(language, cancel_check)?),
            Self::Own(own) => {
                let lines = own.recording.as_bytes();
                (own.source.clone(), Recording::read(own.source.language, lines, cancel_check)?)
            }
        };
        Ok(Analysis::of(Arc::new(source), Arc::new(recording), &self.hints(), cancel_check)?)
    }
}
