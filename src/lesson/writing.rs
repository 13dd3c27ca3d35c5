//! Writes a lesson's file, for people to read and edit too.

use super::reading::view_options;
use super::{Lesson, LessonScene, SceneAnswer, Screen, programs};
use crate::i18n::Message;
use crate::io::disk::{self, LARGEST_DOCUMENT};
use crate::message;
use crate::program::stored::{OwnProgram, StoredProgram};
use crate::ron_text::syntax::{self, LESSON_VERSION, PROGRAM_LESSON_VERSION, on_one_line};

impl Lesson {
    /// Each is written once, however many scenes show it.
    fn own_programs(&self) -> Vec<&OwnProgram> {
        let screens = self.scenes.iter().flat_map(LessonScene::screens);
        let mut own = Vec::new();
        for program in screens.flat_map(|screen| screen.board.programs()) {
            if let StoredProgram::Own(program) = program
                && !own.contains(&&**program)
            {
                own.push(&**program);
            }
        }
        own
    }

    pub fn to_ron(&self) -> String {
        // A lesson that uses nothing new can still be opened by older copies of Ariane.
        let is_old = self.scenes.iter().flat_map(LessonScene::screens).all(Screen::is_in_version_2);
        let version = if is_old { LESSON_VERSION } else { PROGRAM_LESSON_VERSION };
        let own = self.own_programs();
        let mut fields = vec![
            format!("version: {version}"),
            format!("title: {}", text(&self.title)),
            format!("aim: {}", text(&self.aim)),
        ];
        if self.minutes > 0 {
            fields.push(format!("minutes: {}", self.minutes));
        }
        let scenes = Vec::from_iter(self.scenes.iter().map(|scene| scene.to_ron(&own)));
        fields.push(format!("scenes: [{}]", items(&scenes)));
        if !own.is_empty() {
            let programs = Vec::from_iter(own.into_iter().map(programs::to_ron));
            fields.push(format!("programs: [{}]", items(&programs)));
        }
        format!("{}({})\n", lines(&self.comments), items(&fields))
    }

    /// The text to write to a file. It has been read back, so that no file is written that
    /// Ariane would then refuse to open.
    pub fn to_checked_ron(&self) -> Result<String, Message> {
        let text = self.to_ron();
        let read_back =
            disk::check_size(text.len(), LARGEST_DOCUMENT).and_then(|()| Self::from_ron(&text));
        read_back.map_err(|cause| message!("error-would-not-open", cause = cause))?;
        Ok(text)
    }
}

impl LessonScene {
    fn to_ron(&self, own: &[&OwnProgram]) -> String {
        let mut fields = vec![format!("text: {}", text(&self.text))];
        fields.extend(screen_fields(&self.screen, None, own));
        if self.answer != SceneAnswer::default() {
            fields.push(format!("answer: ({})", items(&self.answer_fields(own))));
        }
        format!("{}({})", lines(&self.comments), items(&fields))
    }

    fn answer_fields(&self, own: &[&OwnProgram]) -> Vec<String> {
        let mut fields = vec![format!("text: {}", text(&self.answer.text))];
        if let Some(screen) = &self.answer.screen {
            fields.extend(screen_fields(screen, Some(&self.screen), own));
        }
        if self.answer.is_stepwise {
            fields.push("stepwise: true".into());
        }
        fields
    }
}

/// An answer does not repeat the board and the options of its `question`.
fn screen_fields(screen: &Screen, question: Option<&Screen>, own: &[&OwnProgram]) -> Vec<String> {
    let mut fields = Vec::new();
    if question.is_none_or(|question| question.board != screen.board) || screen.board.is_text() {
        fields.push(format!("board: {}", screen.board.to_ron(own)));
    }
    if screen.board.is_text() {
        return fields;
    }
    fields.push(format!("view: {}", on_one_line(&screen.view, &view_options())));
    if let Some(played) = &screen.played {
        fields.push(format!("played: {}", played.to_ron()));
    }
    let is_implied = match question.filter(|it| it.board.tab() == screen.board.tab()) {
        Some(question) => question.options == screen.options,
        None => screen.options.is_empty(),
    };
    if !is_implied {
        fields.push(format!("options: {}", on_one_line(&screen.options, &syntax::options())));
    }
    fields
}

/// RON's own writer would escape every apostrophe and no-break space, of which French has many.
pub(super) fn text(text: &str) -> String {
    let mut quoted = String::from('"');
    for symbol in text.chars() {
        if symbol.is_control() || matches!(symbol, '"' | '\\') {
            quoted.extend(symbol.escape_debug());
        } else {
            quoted.push(symbol);
        }
    }
    quoted + "\""
}

/// What goes between two brackets: each item on its own lines, indented.
pub(super) fn items(items: &[String]) -> String {
    let lines = items.iter().map(|item| format!("\n{item},").replace('\n', "\n    "));
    lines.chain(["\n".to_owned()]).collect()
}

fn lines(comments: &[String]) -> String {
    // Without this, a comment of several lines would be indented further at every save.
    let lines = comments.iter().flat_map(|comment| comment.lines().map(str::trim));
    lines.flat_map(|line| [line, "\n"]).collect()
}
