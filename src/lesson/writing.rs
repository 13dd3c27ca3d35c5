//! Writes a lesson's file, for people to read and edit too.

use super::reading::view_options;
use super::{Lesson, LessonScene, SceneAnswer, Screen};
use crate::i18n::Message;
use crate::io::disk::{self, LARGEST_DOCUMENT};
use crate::message;
use crate::ron_text::syntax::{self, LESSON_VERSION, on_one_line};

impl Lesson {
    pub fn to_ron(&self) -> String {
        let mut fields = vec![
            format!("version: {LESSON_VERSION}"),
            format!("title: {}", text(&self.title)),
            format!("aim: {}", text(&self.aim)),
        ];
        if self.minutes > 0 {
            fields.push(format!("minutes: {}", self.minutes));
        }
        let scenes = Vec::from_iter(self.scenes.iter().map(LessonScene::to_ron));
        fields.push(format!("scenes: [{}]", items(&scenes)));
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
    fn to_ron(&self) -> String {
        let mut fields = vec![format!("text: {}", text(&self.text))];
        fields.extend(screen_fields(&self.screen, None));
        if self.answer != SceneAnswer::default() {
            fields.push(format!("answer: ({})", items(&self.answer_fields())));
        }
        format!("{}({})", lines(&self.comments), items(&fields))
    }

    fn answer_fields(&self) -> Vec<String> {
        let mut fields = vec![format!("text: {}", text(&self.answer.text))];
        if let Some(screen) = &self.answer.screen {
            fields.extend(screen_fields(screen, Some(&self.screen)));
        }
        if self.answer.is_stepwise {
            fields.push("stepwise: true".into());
        }
        fields
    }
}

/// An answer does not repeat the board and the options of its `question`.
fn screen_fields(screen: &Screen, question: Option<&Screen>) -> Vec<String> {
    let mut fields = Vec::new();
    if question.is_none_or(|question| question.board != screen.board) {
        fields.push(format!("board: {}", screen.board.to_ron()));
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
fn text(text: &str) -> String {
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
fn items(items: &[String]) -> String {
    let lines = items.iter().map(|item| format!("\n{item},").replace('\n', "\n    "));
    lines.chain(["\n".to_owned()]).collect()
}

fn lines(comments: &[String]) -> String {
    // Without this, a comment of several lines would be indented further at every save.
    let lines = comments.iter().flat_map(|comment| comment.lines().map(str::trim));
    lines.flat_map(|line| [line, "\n"]).collect()
}
