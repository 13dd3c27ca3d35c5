//! Reads a file or a pasted text off the window's thread, for whichever problem it is meant.

use std::any::Any;
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use super::puzzles::PuzzleList;
use super::working_copy::{self, AnyCopy, SavedFile, file_name};
use crate::document::{Contents, Fingerprint};
use crate::i18n::Message;
use crate::io::Lines;
use crate::io::disk::cannot_open;
use crate::message;
use crate::model::{Problem, TextLines, Visitor, lines_of};
use crate::worker::Wake;
use crate::worker::task::{Progress, Task, TaskError};

pub struct Opened {
    pub problem: &'static str,
    /// The file, if it belongs among the recent ones.
    pub path: Option<PathBuf>,
    pub boards: Boards,
}

pub enum Boards {
    Document(Arc<dyn AnyCopy>),
    /// A [`PuzzleList`] of the problem.
    Puzzles(Box<dyn Any + Send>),
    /// A plain text with no board in it, for the problem's editor to read.
    Attachment(PathBuf),
}

/// `taker` is the problem in front, if it has a use for a plain text that holds no board.
pub fn open(path: PathBuf, taker: Option<&'static str>, wake: Wake) -> Task<Opened> {
    Task::start(message!("task-opening", file = file_name(&path)), wake, move |progress| {
        let contents = Contents::of_file(&path);
        let taker = taker.filter(|_| matches!(contents, Ok(Contents::Text { .. })));
        // The working folder is not the same at the next start.
        let whole_path = std::path::absolute(&path).unwrap_or_else(|_| path.clone());
        match (read(contents, Some(whole_path), progress), taker) {
            (Err(TaskError::Failed(_)), Some(problem)) => {
                Ok(Opened { problem, path: None, boards: Boards::Attachment(path) })
            }
            (opened, _) => opened.map_err(|error| error.within(cannot_open(&path))),
        }
    })
}

pub fn paste(text: String, wake: Wake) -> Task<Opened> {
    Task::start(message!("task-pasting"), wake, move |progress| {
        let contents = Lines::new(Cursor::new(text)).and_then(|lines| Contents::of(lines, None));
        let cannot_paste = |cause| message!("error-paste", cause = cause);
        read(contents, None, progress).map_err(|error| error.within(cannot_paste))
    })
}

fn read(
    contents: Result<Contents, Message>,
    path: Option<PathBuf>,
    progress: &Arc<Progress>,
) -> Result<Opened, TaskError> {
    match contents? {
        Contents::Document(text) => {
            progress.pulse()?;
            let fingerprint = Fingerprint::of(&text);
            let file = path.clone().map(|path| SavedFile { path, fingerprint });
            let is_unsaved = file.is_none();
            let copy = working_copy::parse(&text, file, is_unsaved)?;
            Ok(Opened { problem: copy.problem(), path, boards: Boards::Document(copy) })
        }
        plain => {
            let lines = Some(with_progress(&plain.into_text()?, progress.clone()));
            let mut offer = Offer { lines, path, opened: Err(message!("error-no-board")) };
            crate::problems::each(&mut offer);
            // The lines of a cancelled reading end early, and must not pass for the whole text.
            progress.pulse()?;
            Ok(offer.opened?)
        }
    }
}

fn with_progress(text: &str, progress: Arc<Progress>) -> TextLines {
    let length = text.len();
    let mut done = 0;
    Box::new(lines_of(text).take_while(move |line| {
        done += line.as_ref().map_or(0, |line| line.len() + 1);
        progress.set_share(done as f32 / length as f32);
        progress.pulse().is_ok()
    }))
}

/// Gives a plain text to the first problem that reads such texts.
struct Offer {
    lines: Option<TextLines>,
    path: Option<PathBuf>,
    opened: Result<Opened, Message>,
}

impl Visitor for Offer {
    fn visit<P: Problem>(&mut self) {
        let Some(form) = P::TEXT else { return };
        let Some(lines) = self.lines.take() else { return };
        let path = self.path.take();
        self.opened = PuzzleList::<P>::of((form.read)(lines).collect(), path.is_none())
            .map(|list| Opened { problem: P::NAME, path, boards: Boards::Puzzles(Box::new(list)) });
    }
}
