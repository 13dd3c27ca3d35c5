//! The views and the commands of "My program".

use std::path::PathBuf;

use super::lab::{LabCommand, LabOutput};
use crate::i18n::Message;
use crate::message;
use crate::program::language::AnyLanguage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProgramView {
    /// The editor, beside the outcome of the last run.
    #[default]
    Write,
    /// The last run, step by step.
    Watch,
    /// The last run, whose steps the user foretells.
    Practise,
    /// The last run, beside another.
    Compare,
    /// The table of a class's programs.
    Folder,
    /// The open lab, as its teacher edits it.
    Lab,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramCommand {
    Show(ProgramView),
    /// Runs the program in sight, or every program of the folder in sight.
    Run,
    /// Runs the program again, to record the helpers of a call of its tree, and comes back to
    /// that step.
    LookInside {
        call: u32,
        step: usize,
    },
    Lab(LabCommand),
    /// Opens a file, and suggests one with this extension.
    AskForFile(&'static str),
    AskWhereToWrite(LabOutput),
    /// The shell asks for these two paths, and each comes back in one of the commands below.
    AskForFolder,
    /// Says which language a program with no file is in.
    UseLanguage(AnyLanguage),
    AskForInterpreter(AnyLanguage),
    OpenFolder(PathBuf),
    UseInterpreter(AnyLanguage, PathBuf),
}

impl ProgramView {
    /// Whether it is about the program in the editor.
    pub fn is_of_workbench(self) -> bool {
        !matches!(self, Self::Folder | Self::Lab)
    }
}

impl ProgramCommand {
    pub fn label(&self) -> Message {
        match self {
            Self::Show(ProgramView::Write) => message!("view-write"),
            Self::Show(ProgramView::Watch) => message!("view-watch"),
            Self::Show(ProgramView::Practise) => message!("view-practise"),
            Self::Show(ProgramView::Compare) => message!("view-compare"),
            Self::Show(ProgramView::Folder) => message!("view-folder"),
            Self::Show(ProgramView::Lab) => message!("view-lab"),
            Self::Lab(_) => message!("lab-check"),
            Self::AskForFile(_) => message!("open"),
            Self::AskWhereToWrite(output) => output.label(),
            Self::Run => message!("program-run"),
            Self::LookInside { .. } => message!("inside-run-again"),
            Self::AskForFolder | Self::OpenFolder(_) => message!("class-open"),
            Self::UseLanguage(language)
            | Self::AskForInterpreter(language)
            | Self::UseInterpreter(language, _) => {
                message!("interpreter-choose", language = language.name())
            }
        }
    }
}
