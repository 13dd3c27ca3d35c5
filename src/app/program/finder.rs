//! Remembers which interpreter was found. Looking for it takes longer than a small run.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::ProgramSettings;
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
pub struct FoundInterpreter(Arc<Mutex<Vec<Found>>>);

/// What a worker needs in order to find the interpreter.
pub struct Finder {
    settings: ProgramSettings,
    found: FoundInterpreter,
}

impl Finder {
    pub fn of(app: &AppContext) -> Self {
        Self { settings: app.program.clone(), found: app.found_interpreter.clone() }
    }

    fn found(&self) -> MutexGuard<'_, Vec<Found>> {
        self.found.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn find(
        &self,
        language: AnyLanguage,
        cancel_check: CancelCheck,
    ) -> Result<Interpreter, Error> {
        let chosen = self.settings.interpreter_of(language);
        let is_fit = |it: &&Found| {
            it.interpreter.release.language == language
                && it.chosen.as_deref() == chosen
                && it.interpreter.path.exists()
        };
        if let Some(found) = self.found().iter().find(is_fit) {
            return Ok(found.interpreter.clone());
        }
        let interpreter = language.find(chosen, cancel_check)?;
        self.found()
            .push(Found { chosen: chosen.map(PathBuf::from), interpreter: interpreter.clone() });
        Ok(interpreter)
    }

    /// The user may have installed what a run has lacked, or be about to.
    pub fn forget(&self) {
        self.found().clear();
    }
}
