//! What has been played by hand, in the form of the file, since each problem has its own type.

use serde::Serialize;

use crate::ron_text::tokens::{TokenKind, tokens};
use crate::ron_text::{Fragment, syntax};

/// The moves as RON text, on one line and with no comment.
#[derive(Clone, Debug, PartialEq)]
pub struct Played(String);

impl Played {
    pub fn of(attempt: &impl Serialize) -> Self {
        Self(syntax::on_one_line(attempt, &syntax::options()))
    }

    /// Takes the moves of a file as they are. Only the window knows whether they can be played.
    pub(super) fn as_written(text: &str) -> Self {
        let mut line = String::new();
        for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
            line.push_str(token.text);
            if matches!(token.kind, TokenKind::Sign(',' | ':')) {
                line.push(' ');
            }
        }
        Self(line)
    }

    pub fn fragment(&self) -> Fragment<'_> {
        Fragment::new(&self.0, &self.0)
    }

    pub fn to_ron(&self) -> &str {
        &self.0
    }
}
