//! Reads what a recorder writes, as `docs/recording.md` specifies it.

use std::io::BufRead;

use anstream::adapter::StripStr;
use serde::Deserialize;

use super::drawing::TurtleLine;
use super::value::Interner;
use super::{
    ActKind, Answers, CallerResult, Content, Coverage, Crash, Drawing, Ending, Exit, Expression,
    Function, FunctionSet, Group, HelperCall, HelperUse, Helpers, Instant, Outcome, Piece,
    Printing, RecordedAct, RecordedCall, Recording, StateIds, ValueId,
};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::io::io_cause;
use crate::message;
use crate::program::language::AnyLanguage;

/// The rank of a value among those that the recorder has written.
type Number = u32;
/// The call's own variables, then the shared ones.
type StateNumbers = [Number; 2];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Start,
    /// The file has run, and the call that the user has given comes next.
    GivenCall,
    Function(Function),
    OtherFunctions(Vec<String>),
    Expression(Expression),
    Turtle(TurtleLine),
    Value(Definition),
    Call(CallLine),
    Leave(LeaveLine),
    Yield(YieldLine),
    HelpersFollow(u32),
    TooManyHelpers(u32),
    Helper(HelperLine),
    HelperEnd(u32, Outcome<Number>),
    /// The output that follows is that call's.
    Print(PrintLine),
    Output(String),
    Printed(PrintedLine),
    Result(ResultLine),
    /// A function's name, and its variables.
    Crash(String, Number),
    End(Ending),
}

// The recorder writes these as arrays, in the order of their fields.

#[derive(Deserialize)]
struct CallLine {
    function: u32,
    parent: Option<u32>,
    line: Option<u32>,
    caller_variables: Number,
    state: StateNumbers,
    #[serde(default)]
    site: Option<u32>,
}

#[derive(Deserialize)]
struct LeaveLine {
    call: u32,
    line: Option<u32>,
    outcome: Exit<Number>,
    state: StateNumbers,
}

#[derive(Deserialize)]
struct YieldLine {
    call: u32,
    line: u32,
    value: Number,
    state: StateNumbers,
}

#[derive(Deserialize)]
struct HelperLine {
    call: u32,
    parent: Option<u32>,
    name: Number,
    first_line: u32,
    line: u32,
    usage: Option<HelperUse>,
    arguments: Number,
}

#[derive(Deserialize)]
struct PrintLine {
    call: u32,
    line: u32,
    state: StateNumbers,
}

#[derive(Deserialize)]
struct PrintedLine {
    site: u32,
    /// The line is 0 for the call that the user has given.
    line: u32,
    call: Option<u32>,
    conditions: FunctionSet,
    pieces: Vec<PrintedPiece>,
}

#[derive(Deserialize)]
struct PrintedPiece {
    text: String,
    depends_on: Option<FunctionSet>,
}

#[derive(Deserialize)]
struct ResultLine {
    line: u32,
    depends_on: FunctionSet,
    value: Number,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Definition {
    /// What is no data, such as a function. A scope leaves such variables out.
    Code,
    None,
    Bool(bool),
    Integer(i64),
    Text(String),
    Literal(String),
    Opaque(String),
    Group(Group, Vec<Number>),
    Long(u32, Number),
    Form(String, Number),
}

struct Reader {
    functions: Vec<Function>,
    other_functions: Vec<String>,
    expressions: Vec<Expression>,
    drawing: Drawing,
    interner: Interner,
    /// The identifier of each value, by the recorder's number for it.
    ids: Vec<ValueId>,
    /// The recorder's number for [`Definition::Code`].
    code: Option<Number>,
    calls: Vec<RecordedCall>,
    helpers: Helpers,
    acts: Vec<RecordedAct>,
    output: String,
    colour_codes: StripStr,
    /// Whether the last act is a printing that may go on.
    is_printing: bool,
    has_given_call: bool,
    answers: Answers,
    crash: Option<Crash>,
}

impl Recording {
    /// Reads up to the first line that makes no sense, since the recorder may be killed in the
    /// middle of one. The ending is then in a later line.
    pub fn read(
        language: AnyLanguage,
        lines: impl BufRead,
        cancel_check: CancelCheck,
    ) -> Result<Self, Error> {
        const LINES_BETWEEN_CHECKS: usize = 4096;
        let mut reader = Reader::new(language);
        let mut has_started = false;
        let mut is_broken = false;
        let mut ending = None;
        let mut kept = Some(String::new());
        for (index, line) in lines.split(b'\n').enumerate() {
            if index.is_multiple_of(LINES_BETWEEN_CHECKS) {
                cancel_check()?;
            }
            let line = line.map_err(|error| io_cause(&error))?;
            // A string of OCaml may hold any bytes.
            let line = String::from_utf8_lossy(&line);
            let parsed = serde_json::from_str(&line);
            // What an interpreter says as it starts may name the user's folders.
            if let Some(kept) = kept.as_mut().filter(|_| parsed.is_ok() && !is_broken) {
                kept.extend([&line, "\n"]);
            }
            kept.take_if(|kept| kept.len() > Self::MOST_BYTES_KEPT);
            match parsed {
                Ok(Line::Start) => has_started = true,
                Ok(Line::End(end)) => {
                    ending = Some(end);
                    break;
                }
                Ok(line) if has_started && !is_broken => is_broken = reader.take(line).is_none(),
                _ => is_broken |= has_started && !line.is_empty(),
            }
        }
        let ending = ending.ok_or(message!("program-error-recording"))?;
        if is_broken && matches!(ending, Ending::Finished | Ending::Raised(_)) {
            return Err(message!("program-error-recording").into());
        }
        reader.calls.shrink_to_fit();
        Ok(Self {
            functions: reader.functions,
            other_functions: reader.other_functions,
            expressions: reader.expressions,
            drawing: reader.drawing,
            values: reader.interner.finish(),
            calls: reader.calls,
            helpers: reader.helpers,
            has_given_call: reader.has_given_call,
            acts: reader.acts,
            output: reader.output,
            answers: reader.answers,
            ending,
            crash: reader.crash,
            lines: kept.filter(|_| !is_broken).map(Into::into),
        })
    }
}

impl Reader {
    fn new(language: AnyLanguage) -> Self {
        Self {
            functions: Vec::new(),
            other_functions: Vec::new(),
            expressions: Vec::new(),
            drawing: Drawing::default(),
            interner: Interner::new(language),
            ids: Vec::new(),
            code: None,
            calls: Vec::new(),
            helpers: Helpers::default(),
            acts: Vec::new(),
            output: String::new(),
            colour_codes: StripStr::new(),
            is_printing: false,
            has_given_call: false,
            answers: Answers::default(),
            crash: None,
        }
    }

    /// Returns `None` if the line names something that does not exist.
    fn take(&mut self, line: Line) -> Option<()> {
        match line {
            Line::Start | Line::End(_) => {}
            Line::GivenCall => {
                self.has_given_call = true;
                self.answers = Answers::default();
            }
            Line::Printed(printed) => self.add_printing(&printed)?,
            Line::Result(ResultLine { line, depends_on, value }) => {
                let calls_before = self.calls.len() as u32;
                let value = self.id(value)?;
                self.answers.results.push(CallerResult { line, calls_before, depends_on, value });
            }
            Line::Function(function) => self.functions.push(function),
            Line::OtherFunctions(names) => self.other_functions = names,
            Line::Expression(expression) => self.expressions.push(expression),
            Line::Turtle(line) => self.drawing.take(line),
            Line::Value(definition) => self.define(definition)?,
            Line::Call(call) => self.enter(&call)?,
            Line::Leave(leaving) => self.leave(&leaving)?,
            Line::HelpersFollow(call) => {
                self.helpers.coverage.insert(call, Coverage::All);
            }
            Line::TooManyHelpers(call) => {
                self.helpers.coverage.insert(call, Coverage::First);
            }
            Line::Helper(helper) => self.enter_helper(&helper)?,
            Line::HelperEnd(helper, outcome) => self.leave_helper(helper, outcome)?,
            Line::Yield(YieldLine { call, line, value, state }) => {
                self.act(call, line, state, ActKind::Yield(self.id(value)?))?;
            }
            Line::Print(PrintLine { call, line, state }) => {
                self.act(call, line, state, ActKind::Print { end: self.printed() })?;
                self.is_printing = true;
            }
            Line::Crash(function, variables) => {
                self.crash = Some(Crash { function, variables: self.id(variables)? });
            }
            Line::Output(text) => {
                // A terminal would turn its codes for colours into colours, not show them.
                self.output.extend(self.colour_codes.strip_next(&text));
                let end = self.printed();
                if let Some(act) = self.acts.last_mut().filter(|_| self.is_printing) {
                    act.kind = ActKind::Print { end };
                }
            }
        }
        Some(())
    }

    fn id(&self, number: Number) -> Option<ValueId> {
        self.ids.get(number as usize).copied()
    }

    fn printed(&self) -> u32 {
        self.output.len() as u32
    }

    fn instant(&mut self, line: Option<u32>, [own, shared]: StateNumbers) -> Option<Instant> {
        self.is_printing = false;
        let state = StateIds { own: self.id(own)?, shared: self.id(shared)? };
        let strokes = self.drawing.strokes.len() as u32;
        Some(Instant { line, state, printed: self.printed(), strokes })
    }

    fn define(&mut self, definition: Definition) -> Option<()> {
        let mut parts;
        let content = match &definition {
            Definition::Code => {
                self.code = Some(self.ids.len() as Number);
                Content::None
            }
            Definition::Form(name, inner) => {
                self.ids.push(self.interner.intern_form(name.clone(), self.id(*inner)?));
                return Some(());
            }
            Definition::None => Content::None,
            Definition::Bool(truth) => Content::Bool(*truth),
            Definition::Integer(number) => Content::Integer(*number),
            Definition::Text(text) => Content::Text(text),
            Definition::Literal(text) => Content::Literal(text),
            Definition::Opaque(text) => Content::Opaque(text),
            Definition::Long(length, last) => {
                Content::Long { length: *length, last: self.id(*last)? }
            }
            Definition::Group(Group::Scope, numbers) => {
                let variables = numbers.as_chunks().0.iter();
                let data = variables.filter(|[_, value]| Some(*value) != self.code).flatten();
                parts = data.map(|&it| self.id(it)).collect::<Option<Vec<_>>>()?;
                Content::Group(Group::Scope, &parts)
            }
            Definition::Group(group, numbers) => {
                parts = numbers.iter().map(|&it| self.id(it)).collect::<Option<Vec<_>>>()?;
                // Equal sets must be one value, whatever order they were written in.
                if *group == Group::Set {
                    parts.sort();
                }
                Content::Group(*group, &parts)
            }
        };
        self.ids.push(self.interner.intern(content));
        Some(())
    }

    fn enter(&mut self, call: &CallLine) -> Option<()> {
        self.functions.get(call.function as usize)?;
        if let Some(parent) = call.parent {
            self.calls.get(parent as usize)?;
        }
        let entry = self.instant(call.line, call.state)?;
        self.calls.push(RecordedCall {
            function: call.function,
            parent: call.parent,
            entry,
            caller_variables: self.id(call.caller_variables)?,
            site: call.site,
            exit: None,
        });
        Some(())
    }

    fn leave(&mut self, leaving: &LeaveLine) -> Option<()> {
        let outcome = match leaving.outcome {
            Exit::Returned(value) => Exit::Returned(self.id(value)?),
            Exit::Raised(name) => Exit::Raised(self.id(name)?),
        };
        let instant = self.instant(leaving.line, leaving.state)?;
        self.calls.get_mut(leaving.call as usize)?.exit = Some((outcome, instant));
        Some(())
    }

    fn enter_helper(&mut self, helper: &HelperLine) -> Option<()> {
        self.calls.get(helper.call as usize)?;
        if let Some(parent) = helper.parent {
            self.helpers.calls.get(parent as usize)?;
        }
        self.helpers.calls.push(HelperCall {
            call: helper.call,
            parent: helper.parent,
            name: self.id(helper.name)?,
            first_line: helper.first_line,
            line: helper.line,
            usage: helper.usage,
            arguments: self.id(helper.arguments)?,
            outcome: None,
            calls_within: self.calls.len() as u32..u32::MAX,
        });
        Some(())
    }

    fn leave_helper(&mut self, helper: u32, outcome: Outcome<Number>) -> Option<()> {
        let outcome = match outcome {
            Outcome::Returned(value) => Outcome::Returned(self.id(value)?),
            Outcome::Yielded(value) => Outcome::Yielded(self.id(value)?),
            Outcome::Exhausted(value) => Outcome::Exhausted(self.id(value)?),
            Outcome::Raised(name) => Outcome::Raised(self.id(name)?),
        };
        let helper = self.helpers.calls.get_mut(helper as usize)?;
        helper.outcome = Some(outcome);
        helper.calls_within.end = self.calls.len() as u32;
        Some(())
    }

    fn add_printing(&mut self, printed: &PrintedLine) -> Option<()> {
        if let Some(call) = printed.call {
            self.calls.get(call as usize)?;
        }
        let pieces = printed.pieces.iter();
        let pieces = pieces.map(|piece| Piece { text: &piece.text, depends_on: piece.depends_on });
        let printing = Printing {
            site: printed.site,
            line: Some(printed.line).filter(|&line| line > 0),
            call: printed.call,
            calls_before: self.calls.len() as u32,
            conditions: printed.conditions,
            pieces: self.answers.store(pieces),
        };
        self.answers.printings.push(printing);
        Some(())
    }

    fn act(&mut self, call: u32, line: u32, state: StateNumbers, kind: ActKind) -> Option<()> {
        self.calls.get(call as usize)?;
        let instant = self.instant(Some(line), state)?;
        self.acts.push(RecordedAct { call, calls_before: self.calls.len() as u32, instant, kind });
        Some(())
    }
}
