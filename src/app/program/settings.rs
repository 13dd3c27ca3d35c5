//! What My program remembers from one start to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::program::language::{AnyLanguage, USUAL};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgramSettings {
    /// The interpreters that the user has chosen, in place of those that Ariane finds.
    python: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ocaml: Option<PathBuf>,
    /// The last file of a release that kept no draft of it. It is opened once more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<PathBuf>,
    /// The last folder is opened again, and nothing is run.
    pub(super) folder: Option<PathBuf>,
}

impl ProgramSettings {
    pub(super) fn interpreter_of(&self, language: AnyLanguage) -> Option<&Path> {
        if language == USUAL { &self.python } else { &self.ocaml }.as_deref()
    }

    pub(super) fn choose_interpreter(&mut self, language: AnyLanguage, path: Option<PathBuf>) {
        *if language == USUAL { &mut self.python } else { &mut self.ocaml } = path;
    }
}
