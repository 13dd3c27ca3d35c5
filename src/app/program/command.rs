//! The views and the commands of "My program".

use std::path::PathBuf;

use crate::i18n::Message;
use crate::message;
use crate::program::language::USUAL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProgramView {
    /// One program and its run.
    #[default]
    Watch,
    /// The table of a class's programs.
    Folder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramCommand {
    Show(ProgramView),
    /// Runs the program in sight, or every program of the folder in sight.
    Run,
    /// The shell asks for these three paths, and each comes back in one of the commands below.
    AskForFolder,
    AskForInterpreter,
    AskWhereToSave,
    Open(PathBuf),
    OpenFolder(PathBuf),
    UseInterpreter(PathBuf),
    /// Writes the example to this path, and opens that file.
    SaveExample(PathBuf),
}

impl ProgramCommand {
    pub fn label(&self) -> Message {
        match self {
            Self::Show(ProgramView::Watch) => message!("view-watch"),
            Self::Show(ProgramView::Folder) => message!("view-folder"),
            Self::Run => message!("program-run"),
            Self::Open(_) => message!("program-open"),
            Self::AskForFolder | Self::OpenFolder(_) => message!("class-open"),
            Self::AskWhereToSave | Self::SaveExample(_) => message!("save"),
            Self::AskForInterpreter | Self::UseInterpreter(_) => {
                message!("interpreter-choose", language = USUAL.name())
            }
        }
    }
}
