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
        // Without a proven fault, the helper may have been right about a board that Ariane misreads.
        let is_proven = analysis.verdict().standing.fault().is_some();
        let Some(suspects) = analysis.suspects.as_ref().filter(|_| is_proven) else {
            return Self::of(analysis.verdict());
        };
        let last = suspects.helpers.last()?.helper(&analysis.recording)?;
        // Of several tests, any may be right, and one may be missing between them.
        Some(match (suspects.own_test, suspects.helpers.len()) {
            (None, 1) => Self { line: last.first_line, role: LineRole::Helper },
            (line, _) => Self { line: line.unwrap_or(last.line), role: LineRole::Tests },
        })
    }

    /// Only a line against which there is evidence is red.
    pub fn ink(self) -> Ink {
        if matches!(self.role, LineRole::Wrong | LineRole::ToMend) {
            Ink::RefusedTint
        } else {
            Ink::Trying
        }
    }

    pub fn title(self) -> Message {
        let line = self.line;
        match self.role {
            LineRole::Wrong => message!("run-code-wrong", line = line),
            LineRole::ToMend => message!("run-code-mend", line = line),
            LineRole::Call => message!("run-code-call", line = line),
            LineRole::Helper => message!("run-code-helper", line = line),
            LineRole::Tests => message!("run-code-tests", line = line),
            LineRole::Place => message!("run-code-place", line = line),
        }
    }
}
