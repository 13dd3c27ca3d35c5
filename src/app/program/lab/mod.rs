//! Labs in "My program": the one that is open, as a student, its teacher and a class's table use it.

mod class_grid;
mod class_results;
mod commands;
mod failure_table;
mod finding_card;
mod memory;
mod outputs;
mod questions;
mod student;
mod teacher;

use std::sync::{Arc, Mutex, PoisonError};

pub use self::class_grid::ClassGrid;
pub use self::class_results::{ClassResults, CopyResult};
pub use self::commands::{LabCommand, list_built_in};
pub use self::memory::LabMemory;
pub use self::outputs::{LabOutput, Printing};
pub use self::student::LabTrial;
use self::teacher::Authoring;
use super::finder::Finder;
use crate::app::AppContext;
use crate::app::kept::{Destination, FileEvent, KeptDocument, WorkingCopy};
use crate::cancel::CancelCheck;
use crate::document::Fingerprint;
use crate::error::Error;
use crate::lab::{Lab, LabChecker, QuestionCases};

/// The open lab, as workers share it.
#[derive(Clone)]
pub struct OpenLab {
    pub lab: Arc<Lab>,
    /// See [`Lab::checking_fingerprint`].
    pub fingerprint: Fingerprint,
    /// The solution is run for its cases only once.
    cases: Arc<Mutex<Option<Arc<Vec<QuestionCases>>>>>,
}

impl OpenLab {
    pub fn checker(&self, finder: &Finder, cancel_check: CancelCheck) -> Result<LabChecker, Error> {
        let interpreter = finder.find(self.lab.language, cancel_check)?;
        let known = || self.cases.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cases) = known().clone() {
            return Ok(LabChecker { lab: self.lab.clone(), cases, interpreter });
        }
        let checker = LabChecker::new(self.lab.clone(), interpreter, cancel_check);
        // The solution may lack a module that the user is about to install.
        let checker = checker.inspect_err(|_| finder.forget())?;
        *known() = Some(checker.cases.clone());
        Ok(checker)
    }
}

pub struct LabDesk {
    pub document: KeptDocument<Lab>,
    pub memory: LabMemory,
    open: Option<OpenLab>,
    /// The revision of the document that `open` is made of.
    revision: Option<u64>,
    pub(super) authoring: Authoring,
}

impl Default for LabDesk {
    fn default() -> Self {
        Self {
            document: KeptDocument::new(WorkingCopy::untitled(Lab::default())),
            memory: LabMemory::default(),
            open: None,
            revision: None,
            authoring: Authoring::default(),
        }
    }
}

impl LabDesk {
    pub fn open(&self) -> Option<&OpenLab> {
        self.open.as_ref()
    }

    pub fn lab(&self) -> Option<&Lab> {
        self.open.as_ref().map(|open| &*open.lab)
    }

    /// Starts from the lab of the last start, with nothing to undo.
    pub fn restore(&mut self, copy: WorkingCopy<Lab>) {
        self.document = KeptDocument::new(copy);
        self.revision = None;
        self.follow_document();
    }

    fn follow_document(&mut self) {
        if self.revision.replace(self.document.revision) == Some(self.document.revision) {
            return;
        }
        self.authoring.forget_failure();
        let lab = self.document.committed();
        let fingerprint = lab.checking_fingerprint();
        let same = self.open.take().filter(|open| open.fingerprint == fingerprint);
        let cases = same.map(|open| open.cases).unwrap_or_default();
        self.open = (!lab.questions.is_empty()).then(|| OpenLab {
            lab: Arc::new(lab.clone()),
            fingerprint,
            cases,
        });
    }

    pub fn save(&mut self, destination: Destination, app: &mut AppContext) {
        self.document.save(self.document.draft.clone(), destination, app);
    }

    pub fn poll(&mut self, is_shown: bool, app: &mut AppContext) {
        self.document.poll(is_shown, app);
        for event in self.document.take_events() {
            match event {
                FileEvent::OverwriteChosen => self.save(Destination::OwnFile, app),
                // A lab's file is often on a stick that a student takes away, and is then not missed.
                FileEvent::Saved
                | FileEvent::LeftBehind(_)
                | FileEvent::Reloaded(_)
                | FileEvent::Gone => {}
            }
        }
        self.follow_review(app);
        self.follow_document();
    }
}
