//! The changes by which a teacher writes a lesson.

use super::shelf::LessonId;
use super::{BoardState, LessonSource, Lessons, OpenLesson, Stage};
use crate::app::kept::{KeptDocument, WorkingCopy};
use crate::i18n::{Localizer, Message, joined};
use crate::lesson::{Lesson, LessonScene, SceneBoard, Screen};
use crate::message;
use crate::widgets::Notice;

/// An answer that is no more nodes away than this is reached step by step, unless its author says
/// otherwise.
const NODES_WORTH_WALKING: u64 = 5;

impl Stage<'_> {
    fn take_screen(&mut self) -> Screen {
        let screen = self.tabs.screen(self.app);
        self.tabs.set_stage(self.app);
        if let Some(tab) = self.tabs.current_mut().board_mut() {
            tab.mark_taken();
        }
        screen
    }
}

/// Returns a warning if other screens show a program that the scene no longer has.
fn replace_screen(lesson: &mut Lesson, index: usize, screen: Screen) -> Option<Message> {
    let new = screen.board.clone();
    let old = std::mem::replace(&mut lesson.scenes[index].screen, screen).board;
    let is_outdated = |it: &Screen| it.board.shows_replaced(&old, &new);
    let mut warnings = Vec::new();
    // The answer's step would mean nothing in the new run.
    let answer = &mut lesson.scenes[index].answer;
    if answer.screen.take_if(|it| is_outdated(it)).is_some() {
        answer.is_stepwise = false;
        warnings.push(message!("lesson-answer-outdated"));
    }
    let older = (1..).zip(&lesson.scenes).filter(|(_, scene)| is_outdated(&scene.screen));
    let numbers = Vec::<usize>::from_iter(older.map(|(number, _)| number));
    if !numbers.is_empty() {
        let (count, numbers) = (numbers.len(), joined(numbers, ", "));
        warnings.push(message!("lesson-scenes-outdated", count = count, numbers = numbers));
    }
    warnings
        .into_iter()
        .reduce(|first, second| message!("two-sentences", first = first, second = second))
}

impl Lessons {
    pub(super) fn remove(&mut self, id: LessonId, stage: &mut Stage) {
        let is_unsaved = self.shelf.get(id).is_some_and(KeptDocument::is_unsaved);
        if is_unsaved && self.pending_removal != Some(id) {
            self.pending_removal = Some(id);
            return;
        }
        if self.open.as_ref().is_some_and(|open| open.source == LessonSource::Own(id)) {
            self.close(stage);
        }
        self.shelf.remove(id);
    }

    pub(super) fn write_new(&mut self, stage: &mut Stage) {
        self.close(stage);
        let id = self.shelf.add_first(WorkingCopy::untitled(Lesson::default()));
        let has_own_program = matches!(stage.tabs.screen(stage.app).board, SceneBoard::Unfit(_));
        self.give(LessonSource::Own(id), stage);
        if has_own_program {
            stage.app.notice = Some(Notice::news(message!("lesson-program-set-aside")));
        }
    }

    /// The lesson that is being given stays as it stands, since the next scene may be on screen.
    pub(super) fn edit(&mut self, source: LessonSource, localizer: Localizer, stage: &mut Stage) {
        if !self.is_under_way() || self.open.as_ref().is_some_and(|open| open.source != source) {
            self.give(source, stage);
        }
        let mut source = source;
        if let (LessonSource::BuiltIn(_), Some(lesson)) = (source, self.lesson()) {
            let mut copy = lesson.clone();
            copy.title = localizer.tr(message!("lesson-copy", title = copy.title.as_str())).into();
            source = LessonSource::Own(self.shelf.add_first(WorkingCopy::untitled(copy)));
            stage.app.notice = Some(Notice::aside(message!("lesson-editing-copy")));
        }
        if let Some(open) = &mut self.open {
            *open = OpenLesson { index: open.index, is_writing: true, ..OpenLesson::new(source) };
        }
    }

    pub(super) fn stop_writing(&mut self, stage: &mut Stage) {
        if let Some(open) = &mut self.open {
            open.is_writing = false;
        }
        self.restart_scene(stage);
        if self.open_own().is_some_and(KeptDocument::is_unsaved) && !stage.app.is_autosave_failing {
            stage.app.notice = Some(Notice::aside(message!("lesson-done-unsaved")));
        }
    }

    /// Makes a step of Undo. `change` is given the index of the current scene, and may move it.
    pub(super) fn change(&mut self, stage: &Stage, change: impl FnOnce(&mut Lesson, &mut usize)) {
        let Some(mut index) = self.open.as_ref().map(|open| open.index) else { return };
        if let Some(own) = self.open_own_mut() {
            change(&mut own.draft, &mut index);
            own.commit(index, None);
        }
        if let Some(open) = &mut self.open {
            open.index = index;
        }
        self.note_change(stage);
    }

    pub(super) fn note_change(&mut self, stage: &Stage) {
        self.board_at_last_change = Some(BoardState::of(stage.tabs));
        self.revision += 1;
    }

    /// Adds the screen as a scene after the current one, or as the first of a new lesson.
    pub(super) fn add_scene(&mut self, localizer: Localizer, stage: &mut Stage) {
        let screen = stage.take_screen();
        let summary = screen.summary();
        match self.open.as_ref().map(|open| open.source) {
            Some(source) => self.edit(source, localizer, stage),
            None => self.write_new(stage),
        }
        self.change(stage, |lesson, index| {
            *index = lesson.scenes.len().min(*index + 1);
            lesson.scenes.insert(*index, LessonScene::of(screen));
        });
        if let Some(open) = &mut self.open {
            open.wants_text = true;
            let news = message!("lesson-scene-added", number = open.index + 1, screen = summary);
            stage.app.notice = Some(Notice::done(news));
        }
    }

    pub(super) fn take_screen(&mut self, stage: &mut Stage) {
        let screen = stage.take_screen();
        let mut notice = Notice::done(message!("lesson-screen-taken", screen = screen.summary()));
        self.change(stage, |lesson, index| {
            if let Some(warning) = replace_screen(lesson, *index, screen) {
                notice = Notice::news(warning);
            }
        });
        stage.app.notice = Some(notice);
    }

    pub(super) fn take_answer_screen(&mut self, stage: &mut Stage) {
        let screen = stage.take_screen();
        let news = message!("lesson-answer-taken", screen = screen.summary());
        stage.app.notice = Some(Notice::done(news));
        self.change(stage, |lesson, index| {
            let scene = &mut lesson.scenes[*index];
            scene.answer.screen = Some(screen);
            let nodes = scene.possible_walk().map(|walk| walk.to.node - walk.from.node);
            scene.answer.is_stepwise = nodes.is_some_and(|nodes| nodes <= NODES_WORTH_WALKING);
        });
    }

    pub(super) fn drop_answer_screen(&mut self, stage: &mut Stage) {
        self.change(stage, |lesson, index| {
            let answer = &mut lesson.scenes[*index].answer;
            answer.screen = None;
            answer.is_stepwise = false;
        });
    }

    pub(super) fn move_scene(&mut self, by: isize, stage: &mut Stage) {
        self.change(stage, |lesson, index| {
            let neighbour = index.saturating_add_signed(by);
            lesson.scenes.swap(*index, neighbour);
            *index = neighbour;
        });
        let number = self.open.as_ref().map_or(0, |open| open.index) + 1;
        stage.app.notice = Some(Notice::done(message!("lesson-scene-moved", number = number)));
    }

    pub(super) fn delete_scene(&mut self, stage: &mut Stage) {
        let number = self.open.as_ref().map_or(0, |open| open.index) + 1;
        self.change(stage, |lesson, index| drop(lesson.scenes.remove(*index)));
        self.restart_scene(stage);
        self.note_change(stage);
        stage.app.notice = Some(Notice::aside(message!("lesson-scene-deleted", number = number)));
    }

    pub(super) fn undo(&mut self, stage: &mut Stage) {
        let Some(own) = self.open_own_mut() else { return };
        let changed_scene = *own.label();
        own.undo();
        self.go_to(changed_scene, stage);
        self.note_change(stage);
    }

    pub(super) fn redo(&mut self, stage: &mut Stage) {
        let Some(own) = self.open_own_mut() else { return };
        own.redo();
        let changed_scene = *own.label();
        self.go_to(changed_scene, stage);
        self.note_change(stage);
    }
}
