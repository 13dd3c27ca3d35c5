//! Lessons in the window: the page that lists them, the one that is open, and the user's own.

mod banner;
mod command;
pub mod draft;
mod editor;
mod files;
mod giving;
mod on_stage;
mod page;
mod shelf;
mod slide;
mod writing;

use std::collections::BTreeMap;

use egui::{Rect, Ui};

pub use self::command::LessonCommand;
use self::giving::Remote;
pub use self::page::TEXTS;
use self::shelf::{LessonId, Shelf};
use super::AppContext;
use super::kept::KeptDocument;
use super::tab::{BoardTab, Revision};
use super::tabs::{TabId, Tabs};
use super::views::watch::Whereabouts;
use crate::i18n::{Language, Localizer, Message};
use crate::lesson::{Lesson, LessonScene, Screen, built_in};
use crate::message;
use crate::watch::Moment;
use crate::widgets::Notice;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum LessonSource {
    BuiltIn(&'static str),
    Own(LessonId),
}

struct OpenLesson {
    source: LessonSource,
    /// The index of the current scene. It means nothing while the lesson has no scene.
    index: usize,
    is_revealed: bool,
    is_writing: bool,
    remote: Remote,
    /// Whether the text of a new scene is to take the keyboard.
    wants_text: bool,
    /// How far the class has got in each scene that it has played or practised, which one press
    /// too many on the remote must not erase.
    progress: BTreeMap<usize, Screen>,
    /// The questions of Practise that the class has met, by scene. Page Up goes back through them.
    met_questions: BTreeMap<usize, BTreeMap<Moment, Screen>>,
}

impl OpenLesson {
    fn new(source: LessonSource) -> Self {
        Self {
            source,
            index: 0,
            is_revealed: false,
            is_writing: false,
            remote: Remote::default(),
            wants_text: false,
            progress: BTreeMap::new(),
            met_questions: BTreeMap::new(),
        }
    }
}

/// The tab in front, and how far it had been edited.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BoardState {
    tab: TabId,
    revision: Option<Revision>,
}

impl BoardState {
    fn of(tabs: &Tabs) -> Self {
        Self { tab: tabs.current_id(), revision: tabs.current().board().map(BoardTab::revision) }
    }
}

#[derive(Default)]
pub struct Lessons {
    pub shelf: Shelf,
    open: Option<OpenLesson>,
    pub is_page_in_front: bool,
    /// Whether the lesson that was open at the last quit opens again.
    reopens: bool,
    /// The language of the built-in lessons.
    language: Language,
    /// The lesson with unsaved work that the user has asked to remove, until they confirm it.
    pending_removal: Option<LessonId>,
    /// The board's state at the lesson's last change. Undo is the lesson's until that differs.
    board_at_last_change: Option<BoardState>,
    /// This count grows with each change that the autosave must write.
    pub revision: u64,
}

/// What a lesson acts on.
pub struct Stage<'a> {
    pub tabs: &'a mut Tabs,
    pub app: &'a mut AppContext,
}

impl Stage<'_> {
    fn tell_of_displaced_board(&mut self) {
        // A class has no need to read this.
        if self.tabs.has_displaced_from_stage() && !self.app.is_presenting {
            self.app.notice = Some(Notice::news(message!("lesson-board-replaced")));
        }
    }
}

impl Lessons {
    pub fn new(reopens: bool) -> Self {
        Self { reopens, ..Self::default() }
    }

    fn lesson_from(&self, source: LessonSource) -> Option<&Lesson> {
        match source {
            LessonSource::BuiltIn(name) => Some(&built_in::named(name, self.language)?.lesson),
            LessonSource::Own(id) => Some(&self.shelf.get(id)?.draft),
        }
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.lesson_from(self.open.as_ref()?.source)
    }

    fn scene(&self) -> Option<&LessonScene> {
        self.lesson()?.scenes.get(self.open.as_ref()?.index)
    }

    /// The open lesson, if it is one of the user's.
    fn open_own(&self) -> Option<&KeptDocument<Lesson>> {
        let LessonSource::Own(id) = self.open.as_ref()?.source else { return None };
        self.shelf.get(id)
    }

    fn open_own_mut(&mut self) -> Option<&mut KeptDocument<Lesson>> {
        let LessonSource::Own(id) = self.open.as_ref()?.source else { return None };
        self.shelf.get_mut(id)
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether a lesson's banner is in sight.
    pub fn is_under_way(&self) -> bool {
        self.open.is_some() && !self.is_page_in_front
    }

    /// Whether a scene is in sight, and not being written.
    pub fn is_being_given(&self) -> bool {
        self.is_under_way() && !self.is_writing() && self.scene().is_some()
    }

    fn is_writing(&self) -> bool {
        self.is_under_way() && self.open.as_ref().is_some_and(|open| open.is_writing)
    }

    /// What to do with the lesson that is under way, in a sentence.
    pub fn purpose(&self, app: &AppContext) -> Option<Message> {
        if !self.is_writing() {
            return self.is_under_way().then_some(message!("purpose-giving"));
        }
        let own = self.open_own()?;
        let state = match own.file_name() {
            None if app.is_autosave_failing => message!("lesson-state-nowhere"),
            None => message!("lesson-state-no-file"),
            Some(file) if own.is_unsaved() => message!("lesson-state-unsaved", file = file),
            Some(file) => message!("lesson-state-saved", file = file),
        };
        Some(message!("purpose-writing", state = state))
    }

    /// The window's title, if it is not that of the tab in front.
    pub fn window_title(&self, localizer: Localizer) -> Option<String> {
        if self.is_page_in_front {
            return Some(localizer.tr(message!("lessons")));
        }
        let is_unsaved = self.open_own().is_some_and(KeptDocument::is_unsaved);
        let mark = if is_unsaved { "* " } else { "" };
        Some(format!("{mark}{}", title_of(self.lesson()?, localizer)))
    }

    /// Whether what is on screen is neither the current scene nor its answer.
    fn has_left_scene(&self, stage: &Stage) -> bool {
        let Some(scene) = self.scene() else { return false };
        let tab = stage.tabs.current();
        let now = stage.tabs.screen(stage.app);
        let is_shown = |screen: &Screen| {
            now.looks_like(screen) || tab.whereabouts(screen) == Whereabouts::Moving
        };
        !scene.screens().any(is_shown)
    }

    /// A built-in lesson goes on in the new language, whose words may need another board.
    pub fn set_language(&mut self, language: Language, stage: &mut Stage) {
        if language == self.language {
            return;
        }
        let screen_before = self.scene().map(|scene| scene.screen.clone());
        self.language = language;
        let has_changed = self.scene().map(|scene| &scene.screen) != screen_before.as_ref();
        if has_changed && self.is_under_way() {
            self.restart_scene(stage);
        }
    }

    /// Shows the banner of the open lesson at the top of the room, and returns what is left.
    pub fn show_banner(&mut self, ui: &mut Ui, stage: &mut Stage) -> Rect {
        self.show_conflict(ui, stage);
        let room = ui.available_rect_before_wrap();
        if self.is_writing() {
            self.show_editor(ui, room, stage)
        } else {
            self.follow_remote(ui, stage);
            self.show_scene_text(ui, room, stage)
        }
    }
}

fn title_of(lesson: &Lesson, localizer: Localizer) -> String {
    match lesson.title.trim() {
        "" => localizer.tr(message!("lesson-untitled")),
        title => title.to_owned(),
    }
}
