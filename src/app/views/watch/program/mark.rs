//! The line of the code that a verdict points to.

use crate::i18n::Message;
use crate::message;
use crate::program::{LineRole, Verdict};
use crate::scene::Ink;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineMark {
    pub line: u32,
    pub role: LineRole,
}

impl LineMark {
    pub fn of(verdict: &Verdict) -> Option<Self> {
        Some(Self { line: verdict.line?, role: verdict.line_role() })
    }

    /// Only a line against which there is evidence is red.
    pub fn ink(self) -> Ink {
        if self.role == LineRole::Wrong { Ink::RefusedTint } else { Ink::Trying }
    }

    pub fn title(self) -> Message {
        let line = self.line;
        match self.role {
            LineRole::Wrong => message!("run-code-wrong", line = line),
            LineRole::Call => message!("run-code-call", line = line),
            LineRole::Place => message!("run-code-place", line = line),
        }
    }
}
