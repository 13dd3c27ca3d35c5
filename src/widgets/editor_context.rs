//! All that an editor can reach beyond its board.

use super::Notice;
use crate::message;
use crate::model::Difficulty;
use crate::scene::Switches;

/// What an editor can ask of its tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorRequest {
    /// The board has just been swept away. What is there now is a new, untitled document, and must
    /// not be saved over the file of the old one.
    NewBoard,
    Solve,
    /// Asks for a new puzzle of the board's size.
    Generate(Difficulty),
    /// Asks the user for a file, which goes to [`super::Editor::IMPORT`].
    LoadFile,
}

pub struct EditorContext<'a> {
    pub switches: &'a mut Switches,
    pub notice: &'a mut Option<Notice>,
    pub requests: &'a mut Vec<EditorRequest>,
}

impl EditorContext<'_> {
    pub(super) fn reborrow(&mut self) -> EditorContext<'_> {
        EditorContext { switches: self.switches, notice: self.notice, requests: self.requests }
    }

    pub fn request(&mut self, request: EditorRequest) {
        self.requests.push(request);
    }

    pub fn notify(&mut self, notice: Notice) {
        *self.notice = Some(notice);
    }

    /// Tells the user that a smaller board has lost some of what was on it.
    pub fn report_cropped(&mut self) {
        self.notify(Notice::aside(message!("board-cropped")));
    }
}
