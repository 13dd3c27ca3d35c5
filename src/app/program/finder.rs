//! Remembers which interpreter was found. Looking for it takes longer than a small run.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::AppContext;
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::program::language::AnyLanguage;
use crate::program::running::Interpreter;

struct Found {
    /// What the user had chosen then, if anything.
    chosen: Option<PathBuf>,
    interpreter: Interpreter,
}

/// Its clones share what has been found.
#[derive(Clone, Default)]
pub struct FoundInterpreter(Arc<Mutex<Option<Found>>>);

/// What a worker needs in order to find the interpreter.
pub struct Finder {
    chosen: Option<PathBuf>,
    found: FoundInterpreter,
}

impl Finder {
    pub fn of(app: &AppContext) -> Self {
        Self { chosen: app.program.interpreter.clone(), found: app.found_interpreter.clone() }
    }

    fn found(&self) -> MutexGuard<'_, Option<Found>> {
        self.found.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(
        &self,
        language: AnyLanguage,
        cancel_check: CancelCheck,
    ) -> Result<Interpreter, Error> {
        if let Some(Found { chosen, interpreter }) = &*self.found()
            && *chosen == self.chosen
            && interpreter.release.language.name() == language.name()
            && interpreter.path.exists()
        {
            return Ok(interpreter.clone());
        }
        let interpreter = language.find(self.chosen.as_deref(), cancel_check)?;
        *self.found() =
            Some(Found { chosen: self.chosen.clone(), interpreter: interpreter.clone() });
        Ok(interpreter)
    }

    /// The user may have installed what a run has lacked, or be about to.
    pub fn forget(&self) {
        *self.found() = None;
    }
}
