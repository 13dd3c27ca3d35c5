//! How the program in the editor is tried, and what came of it. All this goes when another program
//! takes its place.

use std::path::PathBuf;

use super::inputs::Inputs;
use super::lab::LabTrial;
use super::work::JudgedRun;
use crate::i18n::Message;
use crate::program::Hints;
use crate::program::running::RunOptions;
use crate::program::stored::StoredProgram;

#[derive(Default)]
pub struct Trial {
    pub inputs: Inputs,
    pub hints: Hints,
    pub run: Option<JudgedRun>,
    /// The stored program whose run is being read, or has been.
    pub awaited: Option<StoredProgram>,
    /// The inputs of the last run.
    pub run_with: RunOptions,
    /// The recorded calls of that run whose helpers the user has asked for.
    pub looked_inside: Vec<u32>,
    /// Why the last run could not take place.
    pub failure: Option<Message>,
    pub hides_verdict: bool,
    /// Whether a scene lights the line to mend in an example.
    pub shows_bug: bool,
    /// The folder of the class that has handed the program in, if any.
    pub class_folder: Option<PathBuf>,
    /// The title of its row in that class's table.
    pub student: Option<String>,
    pub lab: LabTrial,
    /// Whether the program held a Sudoku grid when it was opened.
    pub has_grid: bool,
}

impl Trial {
    pub fn suggested_call(&self) -> Option<String> {
        Some(self.run.as_ref()?.analysis.recording.ending.suggested_call()?.to_owned())
    }
}
