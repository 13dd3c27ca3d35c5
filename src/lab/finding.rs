//! What a check has found of each question. The autosave keeps these: they are a released format.

use serde::{Deserialize, Serialize};

use crate::i18n::Message;
use crate::message;
use crate::program::recording::Exception;
use crate::program::running::CaseSetting;

/// One student's findings, in the order of the questions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub function: String,
    pub cases: usize,
    pub verdict: QuestionVerdict,
    pub note: Option<Note>,
}

/// What a verdict of `Ok` or `Missing` would hide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    /// The lines of the definition that passes, and of the one that the program would use.
    Redefined { checked: u32, last: u32 },
    /// This case passes on its own, and fails after others.
    KeepsState(Box<Failure>),
    /// It passes with the solution's value of this global, and not with the student's.
    WrongTable(String),
    /// This case prints the right digits, but not the solution's words.
    OtherWords(Box<Failure>),
    /// Its result has one array in several places, and the solution's has not.
    SharedRows,
    /// It changes its arguments, and the solution does not. That may well be allowed.
    ChangesArguments,
    /// The solution is recursive, and this function is not. That may well be allowed.
    NoRecursion,
    /// The file has a function of this name, which is close to the question's.
    OtherName(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionVerdict {
    Ok,
    Missing,
    Blocked { waits_for: Vec<String>, cause: Blocking },
    Fault(Box<LabFault>),
    Unknown(Obstacle),
}

/// A verdict without its details, from the best to the one that most needs a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QuestionStanding {
    Ok,
    Missing,
    Blocked,
    Unknown,
    Fault,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blocking {
    /// It passes with the solutions of some questions that are not right yet.
    Unready,
    /// It passes with the solutions of other questions, though these are right on their own cases.
    OtherInput(Option<Box<Failure>>),
    /// It uses questions that are not right yet, and no solution can be tried in their place.
    Perhaps,
}

/// Why a question cannot be checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// The function, or one of its helpers, does not compile.
    Unreadable(Exception),
    /// An exception that another PC might not raise.
    Stopped(Exception),
    /// The function cannot take these arguments.
    OtherParameters(String),
    /// The function's type does not fit the cases.
    OtherType {
        expected: String,
        got: String,
    },
    /// The arguments are objects of a class that the file lacks.
    NoClass(String),
    /// The cases set this global, which the file lacks.
    NoGlobal(String),
    NoCase,
    /// Several results are right, and only the solution can tell which.
    NeedsSolution(Box<Failure>),
    /// Each case ends in time, but together they take too long.
    TooLong,
    /// Only a search that is not of this lab uses the function.
    OtherExercise,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabFault {
    /// The smallest case that fails.
    pub failure: Failure,
    /// How many cases fail, if all were tried.
    pub failing: Option<usize>,
    pub setting: CaseSetting,
    /// The other questions that it uses and that are not right either.
    pub also_unready: Vec<String>,
    #[serde(default)]
    pub first_wrong: Option<WrongCall>,
    /// A line on which one small edit makes every case pass.
    #[serde(default)]
    pub mend: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongCall {
    /// Its rank among the calls of the function in the case that fails, from 0.
    pub rank: u32,
    pub failure: Failure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub arguments: String,
    pub globals: String,
    /// Those of the globals that the function or its solution uses.
    pub telling_globals: String,
    pub aspect: Aspect,
    pub expected: String,
    pub got: Got,
    pub difference: Option<Difference>,
}

/// The field of the [`super::Case`] that the call does not agree with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    Returns,
    Raises,
    Leaves,
    Prints,
    /// Several results are right, and the one that is expected is only an example.
    Judge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Got {
    Value(String),
    Raised(Exception),
    TooSlow,
    ReturnedInPlaceOfPrinting(String),
    ReturnedInPlaceOfChanging(String),
    PrintedInPlaceOfReturning(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    /// The path is such as `[2].left`. A value is `None` if it has nothing there.
    At {
        path: String,
        expected: Option<String>,
        got: Option<String>,
    },
    /// Where order does not count.
    Lacks(String),
    HasExtra(String),
    /// The line of what is printed, from 1.
    InLine(u32),
    /// Nothing is returned, by a function whose last line is no `return`.
    NoReturn,
    /// The result is the argument, or shares a part with it.
    NotACopy,
}

impl QuestionStanding {
    pub const ALL: [Self; 5] = [Self::Ok, Self::Fault, Self::Blocked, Self::Missing, Self::Unknown];

    /// The command line prints these names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Missing => "missing",
            Self::Blocked => "blocked",
            Self::Unknown => "unknown",
            Self::Fault => "fault",
        }
    }
}

impl Finding {
    pub fn standing(&self) -> QuestionStanding {
        match self.verdict {
            QuestionVerdict::Ok => QuestionStanding::Ok,
            QuestionVerdict::Missing => QuestionStanding::Missing,
            QuestionVerdict::Blocked { .. } => QuestionStanding::Blocked,
            QuestionVerdict::Fault(_) => QuestionStanding::Fault,
            QuestionVerdict::Unknown(_) => QuestionStanding::Unknown,
        }
    }

    pub fn fault(&self) -> Option<&LabFault> {
        match &self.verdict {
            QuestionVerdict::Fault(fault) => Some(fault),
            _ => None,
        }
    }

    /// The call that shows what is wrong, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        match (&self.verdict, &self.note) {
            (QuestionVerdict::Fault(fault), _) => Some(&fault.failure),
            (QuestionVerdict::Blocked { cause: Blocking::OtherInput(failure), .. }, _) => {
                failure.as_deref()
            }
            (QuestionVerdict::Unknown(Obstacle::NeedsSolution(failure)), _)
            | (_, Some(Note::KeepsState(failure) | Note::OtherWords(failure))) => Some(failure),
            _ => None,
        }
    }

    /// Whether it passes its cases, but would go wrong in a true program.
    pub fn has_catch(&self) -> bool {
        matches!(
            self.note,
            Some(
                Note::Redefined { .. }
                    | Note::KeepsState(_)
                    | Note::WrongTable(_)
                    | Note::OtherWords(_)
                    | Note::SharedRows
            )
        )
    }

    /// Whether it is right, in a way that its statement may forbid.
    pub fn has_remark(&self) -> bool {
        matches!(self.note, Some(Note::NoRecursion | Note::ChangesArguments))
    }

    /// Whether there is more to say of it than its headline.
    pub fn has_details(&self) -> bool {
        self.standing() > QuestionStanding::Missing || self.note.is_some()
    }

    /// The line to mend, or else the one that is wrong.
    pub fn line_to_quote(&self) -> Option<u32> {
        self.fault().and_then(|fault| fault.mend).or(self.wrong_line())
    }

    /// The line that does not compile, or that crashes.
    pub fn wrong_line(&self) -> Option<u32> {
        match &self.verdict {
            QuestionVerdict::Unknown(Obstacle::Unreadable(error)) => error.line,
            QuestionVerdict::Fault(fault) if let Got::Raised(error) = &fault.failure.got => {
                error.line
            }
            _ => None,
        }
    }
}

impl Report {
    pub fn of(&self, function: &str) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.function == function)
    }

    pub fn standing(&self) -> QuestionStanding {
        self.findings.iter().map(Finding::standing).max().unwrap_or(QuestionStanding::Unknown)
    }

    pub fn count_right(&self) -> usize {
        self.findings.iter().filter(|it| it.standing() == QuestionStanding::Ok).count()
    }

    pub fn tally(&self) -> Message {
        let catches = self.findings.iter().filter(|it| it.has_catch()).count();
        message!(
            "lab-tally",
            right = self.count_right(),
            count = self.findings.len(),
            catches = catches
        )
    }

    pub(super) fn fault_mut(&mut self, function: &str) -> Option<&mut LabFault> {
        match &mut self.findings.iter_mut().find(|it| it.function == function)?.verdict {
            QuestionVerdict::Fault(fault) => Some(fault),
            _ => None,
        }
    }
}
