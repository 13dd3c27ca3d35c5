//! What the tabs share with the shell.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use super::Command;
use crate::i18n::Message;
use crate::message;
use crate::scene::Switches;
use crate::widgets::{Notice, Widgets};
use crate::worker::Wake;

pub struct Desk {
    pub switches: Switches,
    /// The problems that share the current tab.
    pub family: Vec<&'static str>,
    pub is_presenting: bool,
    pub notice: Option<Notice>,
    /// To be carried out once the frame is drawn.
    pub commands: Vec<Command>,
    pub(super) wake: Wake,
    /// The boards' files that have just been written, for the list of recent files.
    pub(super) saved_paths: Vec<PathBuf>,
    /// Whether a save or an export has just failed, which calls off a quit.
    pub(super) has_write_failed: bool,
    wants_new_board: bool,
}

impl Desk {
    pub(super) fn new(wake: Wake) -> Self {
        Self {
            switches: Switches::new(),
            family: Vec::new(),
            is_presenting: false,
            notice: None,
            commands: Vec::new(),
            wake,
            saved_paths: Vec::new(),
            has_write_failed: false,
            wants_new_board: false,
        }
    }

    /// For an editor that has just swept the board away: what it has put there is a new, untitled
    /// document, and must not be saved over the file of the old one.
    pub fn start_new_board(&mut self) {
        self.wants_new_board = true;
    }

    /// For an editor that has made the board too small for some of what was on it.
    pub fn report_cropped(&mut self) {
        self.notice = Some(Notice::aside(message!("board-cropped")));
    }

    pub(super) fn take_new_board_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_new_board)
    }

    pub fn copy(&mut self, context: &Context, text: String) {
        context.copy_text(text);
        self.notice = Some(Notice::done(message!("copied")));
    }

    pub(super) fn report_saved(&mut self, path: &Path) {
        self.notice = Some(Notice::done(message!("saved", file = path.display().to_string())));
    }

    pub(super) fn report_failed_write(&mut self, cause: Message) {
        self.notice = Some(Notice::failed_write(cause));
        self.has_write_failed = true;
    }

    /// The user has gone on with a board.
    pub(super) fn forget_outdated_notice(&mut self) {
        if self.notice.as_ref().is_some_and(Notice::is_outdated_by_action) {
            self.notice = None;
        }
    }

    /// A check box for an option that is remembered.
    pub fn switch(&mut self, ui: &mut Ui, key: &str) {
        if ui.tick(&mut self.switches.contains(key), key) {
            self.toggle(key);
        }
    }

    /// A check box that is ticked while the option is off.
    pub fn reversed_switch(&mut self, ui: &mut Ui, switch: &str, key: &str) {
        if ui.tick(&mut !self.switches.contains(switch), key) {
            self.toggle(switch);
        }
    }

    fn toggle(&mut self, switch: &str) {
        if !self.switches.remove(switch) {
            self.switches.insert(switch.to_owned());
        }
    }
}
