//! Going through a lesson: from scene to scene, and by the two buttons of a presenter's remote.

use std::collections::VecDeque;

use egui::{Key, Ui};

use super::{LessonSource, Lessons, OpenLesson, Stage};
use crate::app::tab::Staging;
use crate::app::views::watch::Whereabouts;
use crate::lesson::{Screen, Walk};
use crate::message;
use crate::watch::{Moment, Seek};
use crate::widgets::{Notice, keys};

/// What a presenter's remote has asked for, and is yet to be done.
#[derive(Default)]
pub struct Remote {
    /// The presses of Page Down and Page Up that wait for a step of the search to be over.
    presses: VecDeque<Key>,
    /// Whether the remote has just taken a step, which may have led to the answer.
    is_walking: bool,
}

/// Where the search stands on the way from a question to its answer.
struct Walking {
    walk: Walk,
    moment: Moment,
    is_finished: bool,
    played_from: Option<Moment>,
    /// Whether the way goes by the questions of Practise, and not by single steps.
    is_asking: bool,
}

impl Walking {
    fn has_arrived(&self) -> bool {
        self.is_finished || self.moment >= self.walk.to
    }

    fn has_played_to_answer(&self) -> bool {
        self.has_arrived() && self.played_from.is_some_and(|start| start < self.walk.to)
    }

    fn can_step_back(&self) -> bool {
        !self.is_asking && self.walk.from < self.moment && self.moment <= self.walk.to
    }
}

impl Lessons {
    pub(super) fn give(&mut self, source: LessonSource, stage: &mut Stage) {
        let is_open = self.place_to_resume(source).is_some();
        if self.open.as_ref().is_some_and(|open| open.source != source) {
            self.close(stage);
        } else if !is_open {
            self.open = None;
        }
        let is_empty = self.lesson_from(source).is_none_or(|lesson| lesson.scenes.is_empty());
        let open = self.open.get_or_insert(OpenLesson::new(source));
        let was_writing = std::mem::replace(&mut open.is_writing, is_empty);
        self.is_page_in_front = false;
        stage.tabs.set_stage(stage.app);
        if !is_open || was_writing {
            self.restart_scene(stage);
        }
    }

    /// The index of the scene, if that lesson is open and has not been given to its end.
    pub(super) fn place_to_resume(&self, source: LessonSource) -> Option<usize> {
        let open = self.open.as_ref().filter(|open| open.source == source)?;
        let is_last = open.index + 1 == self.lesson()?.scenes.len();
        (open.is_writing || !is_last).then_some(open.index)
    }

    pub(super) fn close(&mut self, stage: &mut Stage) {
        if let Some(open) = self.open.take() {
            stage.tabs.clear_stage();
            if let LessonSource::Own(id) = open.source {
                self.shelf.remove_if_untouched(id);
            }
        }
    }

    /// Goes to another scene, as the class has left it.
    pub(super) fn turn_to(&mut self, index: usize, stage: &mut Stage) {
        self.note_progress(stage);
        self.go_to(index, stage);
    }

    fn note_progress(&mut self, stage: &Stage) {
        let now = stage.tabs.screen(stage.app);
        let is_exercise = self.scene().is_some_and(|scene| now.goes_on_from(&scene.screen));
        if let Some(open) = self.open.as_mut().filter(|open| is_exercise && !open.is_writing) {
            open.progress.insert(open.index, now);
        }
    }

    fn screen_as_left(&self) -> Option<&Screen> {
        let open = self.open.as_ref()?;
        open.progress.get(&open.index).or(self.scene().map(|scene| &scene.screen))
    }

    pub(super) fn go_to(&mut self, index: usize, stage: &mut Stage) {
        let count = self.lesson().map_or(0, |lesson| lesson.scenes.len());
        let Some(open) = &mut self.open else { return };
        open.index = index.min(count.saturating_sub(1));
        open.is_revealed = false;
        open.remote.is_walking = false;
        if let Some(screen) = self.screen_as_left() {
            stage.tabs.stage(screen, Staging::Afresh, stage.app);
        }
    }

    pub(super) fn restart_scene(&mut self, stage: &mut Stage) {
        let Some(open) = &mut self.open else { return };
        let index = open.index;
        open.progress.remove(&index);
        open.met_questions.remove(&index);
        self.go_to(index, stage);
    }

    fn set_revealed(&mut self, is_revealed: bool) {
        if let Some(open) = &mut self.open {
            open.is_revealed = is_revealed;
            open.remote.is_walking = false;
        }
    }

    pub(super) fn reveal(&mut self, stage: &mut Stage) {
        self.note_progress(stage);
        self.show_answer(stage);
    }

    /// Shows the answer that the search has come to. Going back from it leads to the last question.
    fn arrive(&mut self, walking: &Walking, stage: &mut Stage) {
        if walking.has_played_to_answer() {
            stage.tabs.current_mut().go(Seek::ToMoment(walking.walk.to));
        }
        if self.scene().is_some_and(|scene| scene.answer.screen.is_some()) {
            self.take_back_question(walking);
        }
        self.show_answer(stage);
    }

    /// Keeps each question of Practise, whether a student or the remote will answer it.
    fn note_question(&mut self, walking: &Walking, stage: &Stage) {
        let Some(open) = &mut self.open else { return };
        if walking.is_asking && !open.is_revealed {
            let questions = open.met_questions.entry(open.index).or_default();
            questions.entry(walking.moment).or_insert_with(|| stage.tabs.screen(stage.app));
        }
    }

    /// Makes the question before this one the place where the class has got to. Returns false if
    /// there is none.
    fn take_back_question(&mut self, walking: &Walking) -> bool {
        let Some(open) = &mut self.open else { return false };
        let questions = open.met_questions.get(&open.index);
        let before = questions.and_then(|it| it.range(..walking.moment).next_back());
        let Some((_, question)) = before else { return false };
        open.progress.insert(open.index, question.clone());
        true
    }

    fn show_answer(&mut self, stage: &mut Stage) {
        self.set_revealed(true);
        if let Some(screen) = self.scene().and_then(|scene| scene.answer.screen.as_ref()) {
            stage.tabs.stage(screen, Staging::Continuing, stage.app);
        }
    }

    pub(super) fn conceal(&mut self, stage: &mut Stage) {
        self.set_revealed(false);
        let has_screen = self.scene().is_some_and(|scene| scene.answer.screen.is_some());
        if let Some(screen) = self.screen_as_left().filter(|_| has_screen) {
            stage.tabs.stage(screen, Staging::Continuing, stage.app);
        }
    }

    /// Remotes send Page Down and Page Up, which the lesson takes before the view sees them.
    pub(super) fn follow_remote(&mut self, ui: &Ui, stage: &mut Stage) {
        let Some(open) = &mut self.open else { return };
        open.remote.presses.extend(keys::take_remote(ui));
        // What was being typed goes to this scene's board before the remote leaves it.
        let is_typing = matches!(keys::Owner::of(ui.ctx()), keys::Owner::TextField(_));
        // Each press waits for the one before, so that quick ones never run past the answer.
        while !is_typing && self.whereabouts(stage) != Whereabouts::Moving {
            let walking = self.walking(stage);
            let Some(open) = &mut self.open else { return };
            let was_walking = std::mem::take(&mut open.remote.is_walking);
            if let Some(walking) = &walking {
                let has_played_there = !open.is_revealed && walking.has_played_to_answer();
                if has_played_there || (was_walking && walking.has_arrived()) {
                    self.arrive(walking, stage);
                    continue;
                }

                self.note_question(walking, stage);
            }
            let Some(open) = &mut self.open else { return };
            let Some(press) = open.remote.presses.pop_front() else { return };
            self.revision += 1;
            stage.app.forget_outdated_notice();
            match press {
                // The class must see the question's own screen again before it is given the answer.
                _ if self.has_departed_from_question(stage) => self.restart_scene(stage),
                Key::PageDown => self.go_forward(walking, stage),
                _ => self.go_backward(walking, stage),
            }
            stage.tell_of_displaced_board();
        }
        // The view takes in the step after the banner is drawn.
        let remote = self.open.as_ref().map(|open| &open.remote);
        if remote.is_some_and(|remote| remote.is_walking || !remote.presses.is_empty()) {
            ui.ctx().request_repaint();
        }
    }

    /// Whether the board or the search on screen is not the one that the banner speaks of.
    pub(super) fn has_departed(&self, stage: &Stage) -> bool {
        let (Some(open), Some(scene)) = (&self.open, self.scene()) else { return false };
        let answer = scene.answer.screen.as_ref().filter(|_| open.is_revealed);
        let meant = answer.unwrap_or(&scene.screen);
        stage.tabs.screen(stage.app).departs_from(meant)
    }

    pub(super) fn has_departed_from_question(&self, stage: &Stage) -> bool {
        let is_hidden = self.open.as_ref().is_some_and(|open| !open.is_revealed);
        let has_answer = self.scene().is_some_and(|scene| scene.has_answer());
        is_hidden && has_answer && self.has_departed(stage)
    }

    fn whereabouts(&self, stage: &Stage) -> Whereabouts {
        match self.scene().filter(|scene| scene.walk().or(scene.questions()).is_some()) {
            Some(scene) => stage.tabs.current().whereabouts(&scene.screen),
            None => Whereabouts::Elsewhere,
        }
    }

    fn walking(&self, stage: &Stage) -> Option<Walking> {
        let Whereabouts::At { moment, is_finished, played_from } = self.whereabouts(stage) else {
            return None;
        };
        let scene = self.scene()?;
        let is_asking = scene.questions().is_some();
        Some(Walking {
            walk: scene.walk().or(scene.questions())?,
            moment,
            is_finished,
            played_from,
            is_asking,
        })
    }

    /// Goes one step towards the answer, or else to the answer, or else to the next scene.
    fn go_forward(&mut self, walking: Option<Walking>, stage: &mut Stage) {
        let count = self.lesson().map_or(0, |lesson| lesson.scenes.len());
        let has_answer = self.scene().is_some_and(|scene| scene.has_answer());
        let Some(open) = &mut self.open else { return };
        let next = open.index + 1;
        if walking.is_some_and(|walking| !open.is_revealed && !walking.has_arrived()) {
            open.remote.is_walking = true;
            stage.tabs.current_mut().go(Seek::Forward(1));
        } else if has_answer && !open.is_revealed {
            self.reveal(stage);
        } else if next < count {
            self.turn_to(next, stage);
        } else {
            stage.app.notice = Some(Notice::aside(message!("lesson-is-over")));
        }
    }

    /// Takes back one press of the forward button.
    fn go_backward(&mut self, walking: Option<Walking>, stage: &mut Stage) {
        let Some(&OpenLesson { index, is_revealed, .. }) = self.open.as_ref() else { return };
        if walking.as_ref().is_some_and(Walking::can_step_back) {
            // The question's panes come back. The move that follows takes the place of its own.
            if is_revealed {
                self.conceal(stage);
            }
            stage.tabs.current_mut().go(Seek::Back);
        } else if is_revealed {
            self.conceal(stage);
        } else if walking.is_some_and(|walking| self.take_back_question(&walking)) {
            self.go_to(index, stage);
        } else if index > 0 {
            self.turn_to(index - 1, stage);
            if self.scene().is_some_and(|scene| scene.has_answer()) {
                self.reveal(stage);
            }
        }
    }
}
