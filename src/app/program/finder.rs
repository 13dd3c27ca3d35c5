//! Remembers which interpreter was found. Looking for it takes longer than a small run.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::program::language::AnyLanguage;
use crate::program::running::Interpreter;

struct Found {
    /// What the user had chosen then, if anything.
    chosen: Option<PathBuf>,
    interpreter: Interpreter,
}

/// Its clones share what it has found, so that a worker can have one.
#[derive(Clone, Default)]
pub struct Finder(Arc<Mutex<Option<Found>>>);

impl Finder {
    fn found(&self) -> MutexGuard<'_, Option<Found>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(
        &self,
        language: AnyLanguage,
        chosen: Option<PathBuf>,
        cancel_check: CancelCheck,
    ) -> Result<Interpreter, Error> {
        if let Some(Found { chosen: chosen_then, interpreter }) = &*self.found()
            && *chosen_then == chosen
            && interpreter.release.language.name() == language.name()
            && interpreter.path.exists()
        {
            return Ok(interpreter.clone());
        }
        let interpreter = language.find(chosen.as_deref(), cancel_check)?;
        *self.found() = Some(Found { chosen, interpreter: interpreter.clone() });
        Ok(interpreter)
    }

    /// The user may be about to install what a run has lacked.
    pub fn forget(&self) {
        *self.found() = None;
    }
}
