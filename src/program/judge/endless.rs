//! A recursion that never ends.

use std::collections::HashMap;

use crate::message;
use crate::program::language::AnyLanguage;
use crate::program::recording::{Exception, Value, ValueId};
use crate::program::{Call, CallTree, Fault, Verdict};

/// What makes two calls the same.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    AllVariables,
    /// A global counter of calls makes each differ from the last.
    Arguments,
}

fn situation(call: Call, likeness: Likeness) -> Option<(u32, Vec<ValueId>)> {
    let entry = call.entry();
    let values: Vec<Value> = match likeness {
        Likeness::AllVariables => {
            entry.own.entries().chain(entry.shared.entries()).map(|[_, it]| it).collect()
        }
        Likeness::Arguments => call.arguments().map(|(_, value)| value).collect(),
    };
    let is_known = values.iter().all(|value| value.is_whole());
    let is_telling = likeness == Likeness::AllVariables || !values.is_empty();
    (is_known && is_telling)
        .then(|| (call.recorded().function, values.iter().map(|it| it.id).collect()))
}

/// Blames the first call, on the way down to `deepest`, that repeats one which is still open.
fn first_repetition(deepest: Call, likeness: Likeness) -> Option<Verdict> {
    let mut open = HashMap::new();
    Vec::from_iter(deepest.ancestry()).into_iter().rev().find_map(|call| {
        let earlier = open.insert(situation(call, likeness)?, call.number())?;
        let headline = message!("fault-repeats", call = call.number(), earlier = earlier);
        let verdict = Verdict::fault(Fault::Endless, headline).at_entry(call);
        Some(verdict.because(message!("harm-endless")))
    })
}

/// The verdict on an exception which says that the calls have gone too deep.
pub fn too_deep(deepest: Option<Call>, exception: &Exception, language: AnyLanguage) -> Verdict {
    let language = language.name();
    let repetition = deepest.and_then(|call| {
        first_repetition(call, Likeness::AllVariables)
            .or_else(|| first_repetition(call, Likeness::Arguments))
    });
    repetition.unwrap_or_else(|| {
        let headline =
            message!("fault-too-deep", language = language, exception = exception.kind.as_str());
        let cause = match deepest.map(Call::function).filter(|it| it.always_recurs) {
            Some(function) => message!("harm-no-base-case", function = function.name.as_str()),
            None => message!("harm-too-deep", language = language),
        };
        let detail = match deepest.and_then(descent) {
            Some(calls) => message!("harm-too-deep-calls", calls = calls, cause = cause),
            None => cause,
        };
        // The exception's own line is wherever the stack happened to be full.
        let line = deepest.and_then(|call| call.recorded().entry.line).or(exception.line);
        Verdict::fault(Fault::Endless, headline).because(detail).at_line(line)
    })
}

/// The first calls and the last, which show the way that the arguments are going.
fn descent(deepest: Call) -> Option<String> {
    let path = Vec::from_iter(deepest.ancestry());
    let [.., second, first] = path[..] else { return None };
    let [first, second, last] = [first, second, deepest].map(Call::heading);
    (first != last).then(|| format!("{first}, {second}, …, {last}"))
}

/// Finds an endless recursion in a program that has raised its language's limit on depth. One that
/// draws at random may repeat a call and still end, but hardly at such a depth.
pub fn at_interruption(tree: &CallTree) -> Option<Verdict> {
    const DEPTH_OF_NO_RETURN: usize = 1000;
    let last = tree.calls().last().filter(|call| call.depth() >= DEPTH_OF_NO_RETURN)?;
    first_repetition(last, Likeness::AllVariables)
}

/// A call that makes the same call again and again.
pub struct Loop<'a> {
    pub call: Call<'a>,
    /// The first child that is the same as the one before.
    pub repeated: Call<'a>,
    pub line: u32,
}

/// Such a loop is no sure fault: it may be timing the function, or counting in a way of its own.
pub fn stuck_in_loop(tree: &CallTree) -> Option<Loop<'_>> {
    const TURNS: usize = 100;
    let inputs = |child: Call| [child.entry().own.id, child.caller_variables().id];
    let last = tree.call(tree.count() as u32 - 1);
    last.ancestry().filter(|call| call.children().len() > TURNS).find_map(|call| {
        let latest = call.children().next_back()?;
        let alike = call.children().rev().take_while(|&it| inputs(it) == inputs(latest)).count();
        let line = latest.recorded().entry.line.filter(|_| alike >= TURNS)?;
        let repeated = call.child(call.children().len() - alike + 1)?;
        Some(Loop { call, repeated, line })
    })
}
