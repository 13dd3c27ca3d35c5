//! What the page, the banner and the menus ask of the lessons.

use super::shelf::LessonId;
use super::{BoardState, LessonSource, Lessons, Stage};
use crate::app::Command;
use crate::app::kept::KeptDocument;
use crate::app::tab::Staging;
use crate::app::tabs::Tabs;
use crate::i18n::{Localizer, Message};
use crate::lesson::{MOST_SCENES, SceneBoard, Screen};
use crate::message;
use crate::widgets::Notice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonCommand {
    ShowPage,
    /// Gives a lesson from its first scene, or resumes it if it is open.
    Give(LessonSource),
    /// Edits a lesson, or a copy of it if it is built in.
    Edit(LessonSource),
    WriteNew,
    StopWriting,
    Remove(LessonId),
    Close,

    GoTo(usize),
    RestartScene,
    Reveal,
    Conceal,

    AddScene,
    AddText,
    /// Says which built-in lab the scene, which is text alone, leads to.
    LeadTo(Option<&'static str>),
    TakeScreen,
    TakeAnswerScreen,
    SeeAnswerScreen,
    DropAnswerScreen,
    MoveEarlier,
    MoveLater,
    DeleteScene,
    Undo,
    Redo,
}

impl LessonCommand {
    pub fn label(self) -> Message {
        match self {
            Self::ShowPage | Self::Give(_) | Self::GoTo(_) => message!("lessons"),
            Self::Edit(LessonSource::BuiltIn(_)) => message!("lesson-edit-copy"),
            Self::Edit(LessonSource::Own(_)) => message!("lesson-edit"),
            Self::WriteNew => message!("lesson-write"),
            Self::StopWriting => message!("lesson-done"),
            Self::Remove(_) => message!("lesson-remove"),
            Self::Close => message!("lesson-close"),
            Self::RestartScene => message!("lesson-restart"),
            Self::Reveal => message!("lesson-answer"),
            Self::Conceal => message!("lesson-question"),
            Self::AddScene => message!("lesson-add-scene"),
            Self::AddText => message!("lesson-add-text"),
            Self::LeadTo(_) => message!("lab"),
            Self::TakeScreen => message!("lesson-take-screen"),
            Self::TakeAnswerScreen => message!("lesson-take-answer"),
            Self::SeeAnswerScreen => message!("lesson-see-answer"),
            Self::DropAnswerScreen => message!("lesson-drop-answer"),
            Self::MoveEarlier => message!("lesson-move-earlier"),
            Self::MoveLater => message!("lesson-move-later"),
            Self::DeleteScene => message!("lesson-delete-scene"),
            Self::Undo => message!("lesson-undo"),
            Self::Redo => message!("lesson-redo"),
        }
    }
}

impl Lessons {
    /// Undo and Redo are the lesson's while its last change is later than the board's.
    pub fn reroute(&self, command: Command, tabs: &Tabs) -> Command {
        let is_latest =
            self.is_writing() && self.board_at_last_change == Some(BoardState::of(tabs));
        match command {
            Command::Undo if is_latest => Command::Lesson(LessonCommand::Undo),
            Command::Redo if is_latest => Command::Lesson(LessonCommand::Redo),
            other => other,
        }
    }

    /// Why the command can do nothing now.
    pub fn obstacle(&self, command: LessonCommand) -> Option<Message> {
        use LessonCommand::*;
        let count = self.lesson().map_or(0, |lesson| lesson.scenes.len());
        let index = self.open.as_ref().map_or(0, |open| open.index);
        let has_answer_screen = self.scene().is_some_and(|scene| scene.answer.screen.is_some());
        let own = self.open_own();
        let (is_possible, obstacle) = match command {
            AddScene if self.is_page_in_front => (false, message!("lesson-needs-tab")),
            AddScene | AddText => (count < MOST_SCENES, message!("lesson-full", max = MOST_SCENES)),
            Reveal => {
                (self.scene().is_some_and(|it| it.has_answer()), message!("lesson-no-answer"))
            }
            SeeAnswerScreen | DropAnswerScreen => {
                (has_answer_screen, message!("lesson-no-answer-screen"))
            }
            MoveEarlier => (index > 0, message!("lesson-is-first")),
            MoveLater => (index + 1 < count, message!("lesson-is-last")),
            StopWriting | RestartScene | TakeScreen | TakeAnswerScreen | DeleteScene => {
                (count > 0, message!("lesson-has-no-scene"))
            }
            Undo => (own.is_some_and(KeptDocument::can_undo), message!("nothing-to-undo")),
            Redo => (own.is_some_and(KeptDocument::can_redo), message!("nothing-to-redo")),
            _ => return None,
        };
        (!is_possible).then_some(obstacle)
    }

    pub fn execute(&mut self, command: LessonCommand, localizer: Localizer, stage: &mut Stage) {
        use LessonCommand::*;
        if self.obstacle(command).is_some() {
            return;
        }
        let takes_screen = matches!(command, AddScene | TakeScreen | TakeAnswerScreen);
        if takes_screen && let Some(refusal) = refusal_of(&stage.tabs.screen(stage.app)) {
            stage.app.notice = Some(refusal);
            return;
        }
        self.revision += 1;
        stage.app.forget_outdated_notice();
        match command {
            ShowPage => self.show_page_in_front(stage),
            Give(source) => self.give(source, stage),
            Edit(source) => self.edit(source, localizer, stage),
            WriteNew => self.write_new(stage),
            StopWriting => self.stop_writing(stage),
            Remove(id) => self.remove(id, stage),
            Close => {
                self.close(stage);
                self.show_page_in_front(stage);
            }
            GoTo(index) => self.turn_to(index, stage),
            RestartScene => self.restart_scene(stage),
            Reveal | SeeAnswerScreen => self.reveal(stage),
            Conceal => self.conceal(stage),
            AddScene => self.add_scene(localizer, stage),
            AddText => {
                stage.tabs.stage(&Screen::of_text(None), Staging::Afresh, stage.app);
                self.add_scene(localizer, stage);
            }
            LeadTo(lab) => {
                self.change(stage, |lesson, index| {
                    lesson.scenes[*index].screen = Screen::of_text(lab)
                });
                self.restart_scene(stage);
            }
            TakeScreen => self.take_screen(stage),
            TakeAnswerScreen => self.take_answer_screen(stage),
            DropAnswerScreen => self.drop_answer_screen(stage),
            MoveEarlier => self.move_scene(-1, stage),
            MoveLater => self.move_scene(1, stage),
            DeleteScene => self.delete_scene(stage),
            Undo => self.undo(stage),
            Redo => self.redo(stage),
        }
        stage.tell_of_displaced_board();
    }

    pub(super) fn show_page_in_front(&mut self, stage: &mut Stage) {
        stage.tabs.current_mut().hide();
        self.is_page_in_front = true;
        self.pending_removal = None;
    }
}

/// Why no scene can hold this screen.
fn refusal_of(screen: &Screen) -> Option<Notice> {
    if let SceneBoard::Unfit(reason) = &screen.board {
        return Some(Notice::news(reason.clone()));
    }
    let cause = screen.check().err()?;
    Some(Notice::failure(message!("lesson-screen-refused", cause = cause)))
}
