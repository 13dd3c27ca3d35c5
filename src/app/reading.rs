//! Reads a file or a pasted text off the window's thread, for whichever problem it is meant.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::kept::{Content, WorkingCopy, file_name};
use super::lessons::draft::LessonsDraft;
use super::puzzles::PuzzleList;
use crate::document::{Contents, Document, Fingerprint, Inspection, SavedFile};
use crate::error::Error;
use crate::i18n::Message;
use crate::io::own_files::Salvage;
use crate::io::{Lines, cannot_open, disk};
use crate::lab::Lab;
use crate::lesson::{Lesson, PROGRAM};
use crate::message;
use crate::model::{TextLines, lines_of};
use crate::problems::PLAIN_TEXT;
use crate::program::handed_in::is_zip;
use crate::program::{ProgramText, language};
use crate::ron_text::syntax;
use crate::widgets::TextImport;
use crate::worker::Wake;
use crate::worker::task::{Task, TaskProgress};

pub enum Opened {
    Boards {
        problem: &'static str,
        /// The file, if it belongs among the recent ones.
        path: Option<PathBuf>,
        boards: OpenedBoards,
    },
    Lesson(WorkingCopy<Lesson>),
    /// The lessons of an autosaved draft.
    Draft(Salvage<LessonsDraft>),
    Program(OpenedProgram),
    Lab(WorkingCopy<Lab>),
    /// A folder or a zip, which can only be meant as a class's programs.
    Folder(PathBuf),
}

pub struct OpenedProgram {
    pub copy: WorkingCopy<ProgramText>,
    /// Whether a Sudoku grid is written out in it.
    pub has_grid: bool,
}

impl OpenedProgram {
    fn read(path: &Path) -> Result<Self, Message> {
        let Inspection { fingerprint, contents } = ProgramText::inspect(path);
        let text = contents.map_err(cannot_open(path))?;
        let has_grid =
            (PLAIN_TEXT.read)(Box::new(lines_of(&text.code))).any(|found| found.board.is_ok());
        let file = SavedFile { path: disk::absolute(path), fingerprint };
        Ok(Self { copy: WorkingCopy::opened(text, Some(file)), has_grid })
    }

    /// A pasted text is a program if it defines a function.
    fn pasted(text: &str) -> Option<Self> {
        let language = language::of_code(text).filter(|_| text.len() <= ProgramText::LARGEST)?;
        let mut program = ProgramText::new("", text);
        program.set_language(language);
        let copy = WorkingCopy::unsaved(program);
        Some(Self { copy, has_grid: false })
    }
}

impl Opened {
    /// The name of the tab that receives this. The page of lessons counts as a tab.
    pub fn tab(&self) -> &'static str {
        match self {
            Self::Boards { problem, .. } => problem,
            Self::Lesson(_) | Self::Draft(_) => "lessons",
            Self::Program(_) | Self::Lab(_) | Self::Folder(_) => PROGRAM,
        }
    }
}

pub enum OpenedBoards {
    Document(WorkingCopy<Document>),
    Puzzles(PuzzleList),
    /// A plain text with no board in it, for the problem's editor to read.
    Attachment(PlainText),
}

pub enum PlainText {
    File(PathBuf),
    Pasted(String),
}

/// The problem in front, or one of its family, that can use a plain text with no board in it.
#[derive(Clone, Copy)]
pub struct TextImporter {
    pub problem: &'static str,
    pub import: TextImport,
    /// A problem that is not in front gets only a text that it claims and that holds no board.
    pub is_in_front: bool,
}

impl TextImporter {
    fn given(self, text: PlainText) -> Opened {
        Opened::Boards { problem: self.problem, path: None, boards: OpenedBoards::Attachment(text) }
    }
}

pub fn open(path: PathBuf, importer: Option<TextImporter>, wake: Wake) -> Task<Opened> {
    Task::start(message!("task-opening", file = file_name(&path)), wake, move |progress| {
        if path.is_dir() || is_zip(&path) {
            return Ok(Opened::Folder(path));
        } else if language::of_file(&path).is_some() {
            return Ok(Opened::Program(OpenedProgram::read(&path)?));
        }
        let contents = Contents::of_file(&path);
        let importer = importer.filter(|importer| {
            importer.is_in_front && matches!(contents, Ok(Contents::Text { .. }))
        });
        // The working folder is not the same at the next start.
        let whole_path = disk::absolute(&path);
        match (read(contents, Some(whole_path), progress), importer) {
            (Err(Error::Failed(_)), Some(importer)) => Ok(importer.given(PlainText::File(path))),
            (opened, _) => opened.map_err(|error| error.within(cannot_open(&path))),
        }
    })
}

pub fn paste(text: String, importer: Option<TextImporter>, wake: Wake) -> Task<Opened> {
    Task::start(message!("task-pasting"), wake, move |progress| {
        let is_claimed = importer.is_some_and(|importer| (importer.import.claims)(&text));
        if let Some(importer) = importer.filter(|importer| is_claimed && importer.is_in_front) {
            return Ok(importer.given(PlainText::Pasted(text)));
        }
        let importer = importer.filter(|importer| is_claimed || importer.is_in_front);
        let spare = importer.map(|importer| importer.given(PlainText::Pasted(text.clone())));
        let program = OpenedProgram::pasted(&text).map(Opened::Program);
        let contents = Lines::new(Cursor::new(text)).and_then(|lines| Contents::of(lines, None));
        let spare = spare.filter(|_| matches!(contents, Ok(Contents::Text { .. })));
        match (read(contents, None, progress), program.or(spare)) {
            (Err(Error::Failed(_)), Some(other)) => Ok(other),
            (opened, _) => opened.map_err(|error| error.within(cannot_paste)),
        }
    })
}

pub fn cannot_paste(cause: Message) -> Message {
    message!("error-paste", cause = cause)
}

fn read(
    contents: Result<Contents, Message>,
    path: Option<PathBuf>,
    progress: &Arc<TaskProgress>,
) -> Result<Opened, Error> {
    match contents? {
        Contents::Document(text) => {
            progress.check_cancelled()?;
            let fingerprint = Fingerprint::of(&text);
            let file = path.clone().map(|path| SavedFile { path, fingerprint });
            if syntax::is_lab(&text) {
                return Ok(Opened::Lab(WorkingCopy::opened(Lab::parse(&text)?, file)));
            }
            if syntax::is_lesson(&text) {
                return Ok(Opened::Lesson(WorkingCopy::opened(Lesson::parse(&text)?, file)));
            }
            if let Some(draft) = LessonsDraft::parse(&text) {
                return Ok(Opened::Draft(draft));
            }
            let copy = WorkingCopy::opened(Document::parse(&text)?, file);
            Ok(Opened::Boards {
                problem: copy.problem().name,
                path,
                boards: OpenedBoards::Document(copy),
            })
        }
        plain => {
            let lines = with_progress(&plain.into_text()?, progress.clone());
            let list = PuzzleList::of((PLAIN_TEXT.read)(lines).collect(), path.is_none());
            // The lines of a cancelled reading end early, and must not pass for the whole text.
            progress.check_cancelled()?;
            Ok(Opened::Boards {
                problem: PLAIN_TEXT.problem.name,
                path,
                boards: OpenedBoards::Puzzles(list?),
            })
        }
    }
}

fn with_progress(text: &str, progress: Arc<TaskProgress>) -> TextLines {
    let length = text.len();
    let mut done = 0;
    Box::new(lines_of(text).take_while(move |line| {
        done += line.as_ref().map_or(0, |line| line.len() + 1);
        progress.set_share(done as f32 / length as f32);
        progress.check_cancelled().is_ok()
    }))
}
