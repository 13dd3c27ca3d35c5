//! What the tabs share with the shell.

use std::path::{Path, PathBuf};

use egui::Context;

use super::Command;
use super::program::{FoundInterpreter, ProgramSettings};
use super::tabs::TabEntry;
use super::views::watch::WatchSettings;
use crate::i18n::Message;
use crate::message;
use crate::scene::Switches;
use crate::widgets::{EditorContext, EditorRequest, Notice};
use crate::worker::Wake;

pub struct AppContext {
    pub switches: Switches,
    pub watch: WatchSettings,
    pub(super) program: ProgramSettings,
    pub(super) found_interpreter: FoundInterpreter,
    /// The problems that share the current tab.
    pub family: Vec<TabEntry>,
    pub is_presenting: bool,
    pub notice: Option<Notice>,
    /// The commands to carry out once the frame is drawn.
    pub commands: Vec<Command>,
    pub(super) wake: Wake,
    /// The files that have just been saved, for the list of recent files.
    pub(super) saved_paths: Vec<PathBuf>,
    /// Whether a save or an export has just failed, which calls off a quit.
    pub(super) has_write_failed: bool,
    /// While the autosave fails, no message may say that Ariane keeps anything for the next start.
    pub(super) is_autosave_failing: bool,
    editor_requests: Vec<EditorRequest>,
}

impl AppContext {
    pub(super) fn new(wake: Wake) -> Self {
        Self {
            switches: Switches::default(),
            watch: WatchSettings::default(),
            program: ProgramSettings::default(),
            found_interpreter: FoundInterpreter::default(),
            family: Vec::new(),
            is_presenting: false,
            notice: None,
            commands: Vec::new(),
            wake,
            saved_paths: Vec::new(),
            has_write_failed: false,
            is_autosave_failing: false,
            editor_requests: Vec::new(),
        }
    }

    pub fn for_editor(&mut self) -> EditorContext<'_> {
        EditorContext {
            switches: &mut self.switches,
            notice: &mut self.notice,
            requests: &mut self.editor_requests,
        }
    }

    /// Turns an editor's requests into commands. Returns the one for another board, if there is
    /// one, which the tab must see to at once.
    pub(super) fn take_editor_requests(&mut self) -> Option<EditorRequest> {
        let mut for_tab = None;
        for request in std::mem::take(&mut self.editor_requests) {
            match request {
                EditorRequest::NewBoard | EditorRequest::Generate(_) => for_tab = Some(request),
                EditorRequest::Solve => self.commands.push(Command::Solve),
                EditorRequest::LoadFile => self.commands.push(Command::Attach),
            }
        }
        for_tab
    }

    pub fn copy(&mut self, context: &Context, text: String) {
        context.copy_text(text);
        self.notice = Some(Notice::done(message!("copied")));
    }

    /// Gives news that the user has not asked for, unless a warning of work at risk is in sight.
    pub(super) fn mention(&mut self, news: Message) {
        if !self.notice.as_ref().is_some_and(Notice::tells_of_work_at_risk) {
            self.notice = Some(Notice::news(news));
        }
    }

    pub(super) fn report_saved(&mut self, path: &Path) {
        self.notice = Some(Notice::done(message!("saved", file = path.display().to_string())));
    }

    pub(super) fn report_failed_write(&mut self, cause: Message) {
        self.notice = Some(Notice::failed_write(cause));
        self.has_write_failed = true;
    }

    /// Clears a notice that the user's latest action has made stale.
    pub(super) fn forget_outdated_notice(&mut self) {
        if self.notice.as_ref().is_some_and(Notice::is_outdated_by_action) {
            self.notice = None;
        }
    }
}
