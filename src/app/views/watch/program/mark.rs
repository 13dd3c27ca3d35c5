//! The line of the code that a verdict points to.

use crate::i18n::Message;
use crate::message;
use crate::program::{Analysis, LineRole, Verdict};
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

    /// Where to start mending: at the helper that has decided the bad call, if one has.
    pub fn to_mend(analysis: &Analysis) -> Option<Self> {
        // Of several helpers, any may be right, and a test may be missing between them.
        let only = analysis.suspects.as_ref().filter(|it| it.helpers.len() == 1);
        let suspect = only.map(|it| it.helpers[0]);
        match suspect.and_then(|it| it.helper(&analysis.recording)) {
            Some(helper) => Some(Self { line: helper.first_line, role: LineRole::Helper }),
            None => Self::of(analysis.verdict()),
        }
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
            LineRole::Helper => message!("run-code-helper", line = line),
            LineRole::Place => message!("run-code-place", line = line),
        }
    }
}
