//! What has been done in labs, from one start to the next. This is a released format.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::autosave::draft::Draft;
use crate::app::kept::{Content, WorkingCopy};
use crate::document::Fingerprint;
use crate::io::own_files::Salvage;
use crate::lab::{Lab, Report};
use crate::program::ProgramText;
use crate::program::language::USUAL;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LabMemory {
    progress: Vec<Progress>,
    table: Option<KeptTable>,
    /// This count grows with each change that the autosave must write.
    #[serde(skip)]
    pub revision: u64,
}

/// Where a student has got to in one lab.
#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    /// A lab is known by these, and so is still the same once its teacher has corrected it.
    functions: Vec<String>,
    #[serde(default)]
    language: Option<String>,
    program: Draft,
    last_check: Option<LastCheck>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LastCheck {
    pub lab: Fingerprint,
    pub code: String,
    pub report: Report,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptTable {
    /// The folder or the zip.
    pub path: PathBuf,
    pub lab: Fingerprint,
    /// By the name of the row, with what its file held.
    pub reports: BTreeMap<String, (Fingerprint, Report)>,
}

impl Progress {
    fn is_of(&self, lab: &Lab) -> bool {
        self.language.as_deref().unwrap_or(USUAL.name()) == lab.language.name()
            && self.functions.iter().eq(lab.asked().map(|question| &question.function))
    }
}

impl LabMemory {
    pub fn parse(text: &str) -> Option<Salvage<Self>> {
        ron::from_str(text).ok().map(Salvage::whole)
    }

    pub fn to_text(&self) -> String {
        ron::to_string(self).expect("reports are plain data")
    }

    pub fn program_for(&self, lab: &Lab) -> Option<WorkingCopy<ProgramText>> {
        let draft = &self.progress.iter().find(|it| it.is_of(lab))?.program;
        Some(draft.clone().into_copy(ProgramText::parse(&draft.document).ok()?))
    }

    pub fn last_check_of(&self, lab: &Lab) -> Option<&LastCheck> {
        self.progress.iter().find(|it| it.is_of(lab))?.last_check.as_ref()
    }

    /// With no new check, the one before stays.
    pub fn note_progress(
        &mut self,
        lab: &Lab,
        program: &WorkingCopy<ProgramText>,
        check: Option<LastCheck>,
    ) {
        let Ok(text) = program.document.to_checked_text() else { return };
        let last_check = check.or_else(|| self.last_check_of(lab).cloned());
        self.progress.retain(|it| !it.is_of(lab));
        let functions = lab.asked().map(|question| question.function.clone()).collect();
        let language = Some(lab.language.name().to_owned());
        self.progress.push(Progress {
            functions,
            language,
            program: Draft::of(program, text),
            last_check,
        });
        self.revision += 1;
    }

    pub fn table(&self) -> Option<&KeptTable> {
        self.table.as_ref()
    }

    pub fn note_table(&mut self, table: KeptTable) {
        self.table = Some(table);
        self.revision += 1;
    }
}
