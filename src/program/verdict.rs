//! What is said of a run. The names of standings and faults are a released format: see
//! `docs/cli.md`.

use super::boards::Choice;
use super::{Call, Spot};
use crate::i18n::Message;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The program ran to its end, and its answer is right on this input.
    Ok,
    /// No fault was seen before a limit.
    Unfinished,
    Fault(Fault),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotUndone,
    IllegalChoice,
    MissedChoice,
    FalseSolution,
    MissedSolution,
    Endless,
    Crash,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub standing: Standing,
    pub headline: Message,
    /// The harm that a fault does, or what to do next.
    pub detail: Option<Message>,
    pub spot: Option<Spot>,
    pub line: Option<u32>,
    /// Whether there is evidence against that line itself.
    pub is_line_wrong: bool,
    pub misstep: Option<Misstep>,
}

/// A wrong decision of the bad call, which a helper may have taken for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    /// Its position breaks the rules.
    IllegalChoice,
    /// It should have tried this choice.
    MissedChoice(Choice),
    /// It is the first call, and has tried nothing.
    NoChoice,
    /// It takes its position for a solution, though that is not complete.
    EarlySuccess,
}

impl Standing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Unfinished => "unfinished",
            Self::Fault(_) => "fault",
            Self::Unknown => "unknown",
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Ok => message!("standing-ok"),
            Self::Unfinished => message!("standing-unfinished"),
            Self::Fault(_) => message!("standing-fault"),
            Self::Unknown => message!("standing-unknown"),
        }
    }

    pub fn fault(self) -> Option<Fault> {
        match self {
            Self::Fault(fault) => Some(fault),
            _ => None,
        }
    }
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Self::NotUndone => "not_undone",
            Self::IllegalChoice => "illegal_choice",
            Self::MissedChoice => "missed_choice",
            Self::FalseSolution => "false_solution",
            Self::MissedSolution => "missed_solution",
            Self::Endless => "endless",
            Self::Crash => "crash",
        }
    }
}

/// What a verdict knows of the line that it points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    /// There is evidence against the line itself: it does not compile, for one, or it crashes.
    Wrong,
    /// One small edit of the line, or one line added after it, mends a lab's question.
    ToMend,
    /// The line has made the bad call, and may well be right.
    Call,
    /// The line defines a helper whose answer has decided the bad call.
    Helper,
    /// The line has several tests, which have decided the bad call together.
    Tests,
    /// The program was there when the harm showed.
    Place,
}

impl Verdict {
    pub fn new(standing: Standing, headline: Message) -> Self {
        Self {
            standing,
            headline,
            detail: None,
            spot: None,
            line: None,
            is_line_wrong: false,
            misstep: None,
        }
    }

    pub fn ok(headline: Message) -> Self {
        Self::new(Standing::Ok, headline)
    }

    pub fn unknown(headline: Message) -> Self {
        Self::new(Standing::Unknown, headline)
    }

    pub fn fault(fault: Fault, headline: Message) -> Self {
        Self::new(Standing::Fault(fault), headline)
    }

    #[must_use]
    pub fn because(self, detail: Message) -> Self {
        Self { detail: Some(detail), ..self }
    }

    #[must_use]
    pub fn at_entry(self, call: Call) -> Self {
        Self { spot: Some(Spot::Entry(call.index)), line: call.recorded().entry.line, ..self }
    }

    #[must_use]
    pub fn at_act(self, call: Call, rank: u32) -> Self {
        let line = call.act(rank).recorded.instant.line;
        Self { spot: Some(Spot::Act { call: call.index, rank }), line, ..self }
    }

    #[must_use]
    pub fn at_exit(self, call: Call) -> Self {
        Self { spot: Some(Spot::Exit(call.index)), line: Some(call.last_line()), ..self }
    }

    #[must_use]
    pub fn at_line(self, line: Option<u32>) -> Self {
        Self { line, ..self }
    }

    /// Points to a line against which there is evidence.
    #[must_use]
    pub fn against_line(self, line: Option<u32>) -> Self {
        Self { line, is_line_wrong: true, ..self }
    }

    #[must_use]
    pub fn after(self, misstep: Misstep) -> Self {
        Self { misstep: Some(misstep), ..self }
    }

    pub fn missed_choice(&self) -> Option<Choice> {
        match self.misstep? {
            Misstep::MissedChoice(choice) => Some(choice),
            _ => None,
        }
    }

    pub fn line_role(&self) -> LineRole {
        match (self.standing, self.spot) {
            _ if self.is_line_wrong => LineRole::Wrong,
            (Standing::Fault(Fault::Endless), _) | (_, Some(Spot::Entry(_))) => LineRole::Call,
            _ => LineRole::Place,
        }
    }

    /// The number of the first bad call.
    pub fn bad_call(&self) -> Option<u32> {
        self.standing.fault().and(self.spot).map(|spot| spot.call() + 1)
    }
}
