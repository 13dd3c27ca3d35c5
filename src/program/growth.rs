//! How many calls a program makes as one of its arguments grows.
//!
//! Each call is made as a lab's case is, on a fresh load of what it needs. After the whole file, a
//! memo would already be full.

use std::sync::Arc;

use super::call_tree::{is_in_name, split_name};
use super::pictures::number_at;
use super::recording::{Ending, Limit};
use super::running::{CaseSetting, CaseToWatch, Interpreter, Limits, RunOptions};
use super::{Call, CallTree, Source};
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::i18n::Message;
use crate::message;

pub const LARGEST_N: u16 = 25;
const MOST_CALLS: u32 = 30_000;

/// A call in which `n` stands for the number that grows.
pub struct GrowingCall {
    function: String,
    arguments: String,
}

/// What comes of one size.
pub enum Count {
    Calls(usize),
    /// Why the curve ends here.
    Stopped(Message),
}

/// The text with this number in the place of each `n` that is a word of its own.
fn with_number(text: &str, n: u16) -> String {
    let piece = |piece: &str| match piece.strip_prefix('n') {
        Some(rest) if !rest.starts_with(is_in_name) => format!("{n}{rest}"),
        _ => piece.to_owned(),
    };
    text.split_inclusive(|sign| !is_in_name(sign)).map(piece).collect()
}

/// The program's own first call, with `n` for a whole number that its calls bring down.
pub fn suggested_call(root: Call) -> String {
    const LONGEST: usize = 200;
    let names = &root.function().own_names;
    if let [outer, _, ..] = &names[..] {
        return root.language().write_call(outer, &["n".to_owned()]);
    }
    let falls = |&rank: &usize| {
        let first = number_at(root, rank);
        root.subtree().any(|call| number_at(call, rank).is_some_and(|it| Some(it) < first))
    };
    let mut texts = Vec::from_iter(root.arguments().map(|(_, value)| value.text(LONGEST)));
    let own_n = root.arguments().position(|(name, _)| name == "n").filter(falls);
    if let Some(rank) = own_n.or((0..texts.len()).rfind(falls)) {
        "n".clone_into(&mut texts[rank]);
    }
    root.language().write_call(&root.function().name, &texts)
}

impl GrowingCall {
    pub fn parse(call: &str) -> Result<Self, Message> {
        let (function, rest) = split_name(call.trim());
        if function.is_empty() || with_number(rest, 1) == rest {
            return Err(message!("growth-needs-n"));
        }
        Ok(Self { function: function.to_owned(), arguments: rest.trim().to_owned() })
    }

    fn options(&self, n: u16) -> RunOptions {
        let arguments = with_number(&self.arguments, n);
        let call = format!("{} {arguments}", self.function);
        let between_brackets = arguments.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let case = CaseToWatch {
            function: self.function.clone(),
            arguments: between_brackets.unwrap_or(&arguments).to_owned(),
            globals: String::new(),
            setting: CaseSetting { keeps_globals: true, ..CaseSetting::default() },
            questions: Vec::new(),
            solution: None,
        };
        let limits = Limits { calls: MOST_CALLS, ..Limits::default() };
        RunOptions { call: Some(call), case: Some(case), limits, ..RunOptions::default() }
    }

    /// Counts the calls of the recursive function that has this name.
    pub fn count(
        &self,
        n: u16,
        counted: &str,
        source: &Source,
        interpreter: &Interpreter,
        cancel_check: CancelCheck,
    ) -> Result<Count, Error> {
        if !source
            .lines()
            .iter()
            .any(|line| source.language.defined_by(line) == Some(&self.function))
        {
            return Err(message!("growth-no-function", function = self.function.as_str()).into());
        }
        let file = interpreter.run(source, &self.options(n), cancel_check)?;
        let recording = file.read(cancel_check)?;
        Ok(match &recording.ending {
            Ending::Finished => {
                let function = recording.functions.iter().rposition(|it| it.name == counted);
                let function =
                    function.ok_or(message!("growth-other-function", function = counted))?;
                Count::Calls(CallTree::of(Arc::new(recording), function as u32).count())
            }
            Ending::Limit(Limit::Calls) => {
                Count::Stopped(message!("growth-too-many", n = n, count = MOST_CALLS))
            }
            Ending::Raised(error) | Ending::Unreadable(error) => {
                let error = format!("{} {}", error.kind, error.message);
                Count::Stopped(message!("growth-raised", n = n, error = error.trim()))
            }
            _ => Count::Stopped(message!("growth-unfinished", n = n)),
        })
    }
}
