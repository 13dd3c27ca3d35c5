//! The expression that waits for a call, with the values that are known put into it.

use std::collections::HashMap;
use std::ops::Range;

use crate::program::Call;
use crate::program::call_tree::split_name;
use crate::program::recording::{Expression, Group, Recording, Value};
use crate::program::variable::VisibleVariables;

const LONGEST_VARIABLE: usize = 12;
pub const LONGEST_RESULT: usize = 26;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Code(String),
    /// The place of the call that is open, or that has just returned.
    Hole,
}

impl Piece {
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Code(code) => Some(code),
            Self::Hole => None,
        }
    }
}

pub struct Waiting {
    /// Whether the expression's value is what its function returns.
    pub is_result: bool,
    pub pieces: Vec<Piece>,
}

/// An expression's text, with the bytes of its parts.
struct Template {
    text: String,
    is_result: bool,
    calls: HashMap<u32, Range<usize>>,
    variables: Vec<Range<usize>>,
}

pub struct Templates(Vec<Template>);

impl Template {
    fn of(expression: &Expression, code: &str) -> Option<Self> {
        let whole = expression.span.within(code)?;
        let inside = |part: Option<Range<usize>>| {
            let part = part.filter(|it| whole.start <= it.start && it.end <= whole.end)?;
            Some(part.start - whole.start..part.end - whole.start)
        };
        let calls = expression.calls.iter();
        Some(Self {
            text: code[whole.clone()].to_owned(),
            is_result: expression.is_result,
            calls: calls.filter_map(|it| Some((it.site, inside(it.span.within(code))?))).collect(),
            variables: expression
                .variables
                .iter()
                .filter_map(|it| inside(it.within(code)))
                .collect(),
        })
    }

    fn place_of(&self, call: Call) -> Option<Range<usize>> {
        self.calls.get(&call.recorded().site?).cloned()
    }

    /// The calls that this very evaluation has made before that one. A loop comes back to a site.
    fn results_before(&self, call: Call) -> Vec<(Range<usize>, Piece)> {
        let mut results: Vec<(Range<usize>, Piece)> = Vec::new();
        let siblings = call.parent().into_iter().flat_map(Call::children);
        for earlier in siblings.rev().skip_while(|it| it.index >= call.index) {
            let is_new = |place: &Range<usize>| {
                Some(place) != self.place_of(call).as_ref()
                    && results.iter().all(|it| it.0 != *place)
            };
            let Some((place, value)) =
                self.place_of(earlier).filter(is_new).zip(earlier.returned())
            else {
                break;
            };
            results.push((place, Piece::Code(operand(value.brief_text(LONGEST_RESULT)))));
        }
        results
    }

    /// The variable that starts there, with the indices and attributes that follow it.
    fn value_at(&self, name: &Range<usize>, call: Call) -> Option<(Range<usize>, Piece)> {
        let caller = call.parent()?;
        let locals = Some(call.caller_variables());
        let (value, rest) = read(&self.text[name.start..], locals, call.entry(), caller.entry())?;
        // What the calls change may have been read before, or may be read after.
        let [first, last] = [Some(caller.entry()), caller.exit()]
            .map(|state| Some(read(&self.text[name.start..], None, state?, state?)?.0.id));
        let is_steady = first == last || caller.exit().is_none();
        // A number that stands before the call, with no other call between, has just been read.
        let up_to_call = self.text.get(name.end..self.place_of(call)?.start);
        let is_just_read = value.group().is_none()
            && name.end + rest.len() == self.text.len()
            && up_to_call.is_some_and(|code| !code.contains('('));
        let is_used_whole =
            !rest.starts_with(['.', '[', '(']) && !rest.trim_start().starts_with("<-");
        let is_plain = matches!(value.group(), None | Some(Group::List | Group::Tuple))
            && value.is_whole()
            && value.form().is_none_or(|form| form.name != "ref");
        let text = match value.group() {
            None if value.as_text().is_none() => value.brief_text(LONGEST_RESULT),
            _ => value.whole_text(LONGEST_VARIABLE)?,
        };
        let place = name.start..self.text.len() - rest.len();
        ((is_steady || is_just_read) && is_used_whole && is_plain)
            .then(|| (place, Piece::Code(operand(text))))
    }
}

/// `2 * -3` and `-3 ** 2` would not say what was meant.
pub fn operand(text: String) -> String {
    if text.starts_with('-') { format!("({text})") } else { text }
}

/// Reads `t`, `t[i]`, `t.(0)` or `node.value` at the start of the code, and returns the rest too.
/// The globals are those of `now`, and the arguments that `locals` lacks are those of `caller`.
fn read<'a, 'c>(
    code: &'c str,
    locals: Option<Value<'a>>,
    now: VisibleVariables<'a>,
    caller: VisibleVariables<'a>,
) -> Option<(Value<'a>, &'c str)> {
    let variable =
        |name| locals.into_iter().chain([caller.own, now.shared]).find_map(|it| it.named(name));
    let item = |holder: Value<'a>, rest: &'c str| {
        let inside = ["[", ".(", ".["].into_iter().find_map(|it| rest.strip_prefix(it))?;
        let (index, rest) = split_name(inside);
        let index = index.parse().ok().or_else(|| variable(index)?.integer()?.try_into().ok())?;
        Some((holder.items()?.nth(index)?, rest.strip_prefix([']', ')'])?))
    };
    let attribute = |holder: Value<'a>, rest: &'c str| {
        let (name, rest) = split_name(rest.strip_prefix('.')?);
        Some((holder.named(name)?, rest))
    };
    let (name, rest) = split_name(code);
    let mut found = (variable(name)?, rest);
    while let Some(inner) = item(found.0, found.1).or_else(|| attribute(found.0, found.1)) {
        found = inner;
    }
    Some(found)
}

/// An expression may go over several lines.
fn on_one_line(code: &str) -> String {
    let mut lines = code.split('\n').map(|line| line.trim_end_matches('\\'));
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |text, line| format!("{} {}", text.trim_end(), line.trim_start()))
}

impl Templates {
    pub fn of(recording: &Recording, code: &str) -> Self {
        Self(recording.expressions.iter().filter_map(|it| Template::of(it, code)).collect())
    }

    /// What the call's caller has left to do with its result, if the recorder could tell.
    pub fn waiting_for(&self, call: Call) -> Option<Waiting> {
        let (template, hole) = self.0.iter().find_map(|it| Some((it, it.place_of(call)?)))?;
        let mut known = template.results_before(call);
        known.extend(template.variables.iter().filter_map(|name| template.value_at(name, call)));
        known.push((hole, Piece::Hole));
        // Of two parts that start together, the longer holds the other.
        known.sort_by_key(|(place, _)| (place.start, std::cmp::Reverse(place.end)));
        let (mut pieces, mut written) = (Vec::new(), 0);
        for (place, piece) in known {
            if let Some(between) = template.text.get(written..place.start) {
                pieces.extend([Piece::Code(on_one_line(between)), piece]);
                written = place.end;
            }
        }
        pieces.push(Piece::Code(on_one_line(&template.text[written..])));
        Some(Waiting { is_result: template.is_result, pieces })
    }
}
