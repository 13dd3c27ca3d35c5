//! Keeps the settings, every tab's board or program, what was played by hand, the replaced versions and the
//! user's lessons on disk, so that they are back after a quit or a crash.

mod closed_windows;
pub mod draft;
mod folder;
mod replaced;
mod restoring;
mod writer;

use std::path::PathBuf;

use self::folder::{Folder, LAB, LAB_MEMORY, attempts_path, draft_path, lessons_path};
pub use self::replaced::{ReplacedVersion, ReplacedVersions};
use self::restoring::Restored;
use self::writer::Writer;
use super::kept::AnyCopy;
use super::lessons::{Lessons, Stage};
use super::program::LabDesk;
use super::settings::Settings;
use super::tab::Revision;
use super::tabs::Tabs;
use crate::i18n::Message;
use crate::lesson::PROGRAM;
use crate::message;
use crate::worker::{Wake, Worker};

pub struct Autosave {
    /// Ariane's own folder, or `None` if nothing is to be kept.
    own: Option<PathBuf>,
    /// This window's folder within `own`, once the boards are back.
    folder: Option<Folder>,
    restoring: Option<Worker<(), Restored>>,
    /// This is `None` only while the autosave is dropped.
    writer: Option<Writer>,
    /// Each tab's revision, and the settings, as they were last given to the writer.
    revisions: Vec<Revision>,
    lessons_revision: u64,
    program_revision: u64,
    lab_revision: u64,
    lab_memory_revision: u64,
    settings: Settings,
    /// The drafts whose lessons are now in this window's list, until the writer is told of them.
    absorbed: Vec<PathBuf>,
    /// Why the latest work is not on the disk, for as long as that is so.
    failure: Option<Message>,
    pub replaced: ReplacedVersions,
    pub of_other_windows: Vec<ReplacedVersion>,
}

impl Autosave {
    /// `losses` are the settings that could not be read. They are reported with the other losses,
    /// once everything is read.
    pub fn start(
        own: Option<PathBuf>,
        tabs: &Tabs,
        settings: &Settings,
        losses: Vec<Message>,
        wake: &Wake,
    ) -> Self {
        Self {
            restoring: own.clone().map(|own| restoring::start(own, losses, wake.clone())),
            own,
            folder: None,
            writer: Some(Writer::start(wake.clone())),
            revisions: tabs.own_boards().map(|tab| tab.revision()).collect(),
            lessons_revision: 0,
            program_revision: 0,
            lab_revision: 0,
            lab_memory_revision: 0,
            settings: settings.clone(),
            absorbed: Vec::new(),
            failure: None,
            replaced: ReplacedVersions::default(),
            of_other_windows: Vec::new(),
        }
    }

    pub fn is_restoring(&self) -> bool {
        self.restoring.is_some()
    }

    /// Until the boards are back, an edit would be made on one that is about to be replaced.
    pub fn has_given_boards_back(&self) -> bool {
        self.folder.is_some() || !self.is_restoring()
    }

    /// What the user must know for as long as their work cannot be kept.
    pub fn warning(&self) -> Option<Message> {
        Some(message!("error-autosave", cause = self.failure.clone()?))
    }

    /// Writes at once what has been given to [`Self::keep`], so that the warning is up to date.
    pub fn flush(&mut self) {
        self.writer.iter().for_each(Writer::flush);
        self.follow_writer();
    }

    fn follow_writer(&mut self) {
        if let Some(result) = self.writer.as_ref().and_then(Writer::news) {
            self.failure = result.err();
        }
    }

    /// Takes in what has been read, and how the writing goes.
    pub fn poll(&mut self, lessons: &mut Lessons, stage: &mut Stage) {
        let reports = Vec::from_iter(self.restoring.iter().flat_map(Worker::reports));
        for report in reports {
            match report {
                Ok(Restored::Board(copy)) => stage.tabs.named(copy.problem()).restore(copy),
                Ok(Restored::Program(copy)) => stage.tabs.own_program().restore(copy),
                Ok(Restored::Lab(copy)) => stage.tabs.own_program().labs.restore(copy),
                Ok(Restored::LabMemory(memory)) => stage.tabs.own_program().labs.memory = memory,
                Ok(Restored::Attempts { problem, attempts }) => {
                    stage.tabs.named(problem).restore_attempts(attempts);
                }
                Ok(Restored::Lessons { draft, absorbed }) => {
                    lessons.restore(draft, stage);
                    if !absorbed.is_empty() {
                        lessons.revision += 1;
                    }
                    self.absorbed = absorbed;
                }
                Ok(Restored::Ready { folder, last_replaced }) => {
                    self.folder = Some(folder);
                    self.replaced = ReplacedVersions::numbered_after(last_replaced);
                }
                Ok(Restored::Replaced(version)) => self.replaced.insert(version),
                Ok(Restored::Finished { of_other_windows, news }) => {
                    self.restoring = None;
                    self.of_other_windows = of_other_windows;
                    if let Some(notice) = news.into_notice() {
                        stage.app.notice = Some(notice);
                    }
                }
                Err(fault) => {
                    self.restoring = None;
                    self.failure = Some(fault);
                }
            }
        }
        self.follow_writer();
        stage.app.is_autosave_failing = self.failure.is_some();
    }

    /// Gives the writer all that has changed. A board is written to its new place before it
    /// leaves its old one, so that a crash in between loses nothing.
    pub fn keep(&mut self, tabs: &mut Tabs, lessons: &mut Lessons, settings: &Settings) {
        let Some(writer) = &self.writer else { return };
        let folder = self.folder.as_ref().map(|folder| &folder.path);
        let of_tabs = tabs.every_mut().flat_map(|(_, tab)| tab.take_displaced());
        for copy in of_tabs.chain(lessons.shelf.take_displaced().into_iter().map(AnyCopy::Lesson)) {
            let number = self.replaced.add(copy.clone());
            if let Some(folder) = folder {
                writer.write(replaced::path(folder, number), move || draft::any_to_text(&copy));
            }
        }
        let (Some(own), Some(folder)) = (&self.own, folder) else { return };
        for (tab, revision) in tabs.own_boards().zip(&mut self.revisions) {
            let written = std::mem::replace(revision, tab.revision());
            if written.document != revision.document {
                let copy = tab.working_copy();
                writer.write(draft_path(folder, tab.problem().name), move || draft::to_text(&copy));
            }
            if written.attempts != revision.attempts {
                let text = tab.attempts().writing();
                writer.write(attempts_path(folder, tab.problem().name), move || Ok(text()));
            }
        }
        let program = tabs.own_program().document();
        if std::mem::replace(&mut self.program_revision, program.revision) != program.revision {
            let copy = program.working_copy();
            writer.write(draft_path(folder, PROGRAM), move || draft::to_text(&copy));
        }
        let LabDesk { document: lab, memory, .. } = &tabs.own_program().labs;
        if std::mem::replace(&mut self.lab_revision, lab.revision) != lab.revision {
            let copy = lab.working_copy();
            writer.write(draft_path(folder, LAB), move || draft::to_text(&copy));
        }
        if std::mem::replace(&mut self.lab_memory_revision, memory.revision) != memory.revision {
            let memory = memory.clone();
            writer.write(draft_path(folder, LAB_MEMORY), move || Ok(memory.to_text()));
        }
        if std::mem::replace(&mut self.lessons_revision, lessons.revision) != lessons.revision {
            let draft = lessons.draft();
            writer.write(lessons_path(folder), move || Ok(draft.to_text()));
            for path in self.absorbed.drain(..) {
                writer.remove(path);
            }
        }
        for number in self.replaced.take_dropped() {
            writer.remove(replaced::path(folder, number));
        }
        if *settings != self.settings {
            self.settings = settings.clone();
            let settings = settings.clone();
            writer.write(Settings::path(own), move || Ok(settings.to_ron()));
        }
    }
}

impl Drop for Autosave {
    /// This also runs after a panic, and before the folder is unlocked.
    fn drop(&mut self) {
        if let Some(writer) = self.writer.take() {
            writer.finish();
        }
    }
}
