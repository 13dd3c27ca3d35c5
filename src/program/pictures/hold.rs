//! Tells from their arguments which part of a list the calls hold.

use std::ops::Range;

use super::{changing, descents, number_at, sample};
use crate::program::Call;
use crate::program::recording::{Atom, Group};
use crate::program::variable::{Variable, VisibleVariables};

/// What each call holds of the list. The numbers are ranks among its arguments.
#[derive(Clone, Copy)]
pub enum Hold {
    /// From one index to another. `past_end` is 1 if the second is included.
    Between {
        low: usize,
        high: usize,
        past_end: i64,
    },
    From(usize),
    UpTo {
        high: usize,
        past_end: i64,
    },
    /// A shorter list, which stands in just one place of its caller's.
    Slice,
    /// A shorter list of its caller's items, as the halves of a partition are.
    Selection,
}

impl Hold {
    /// `length` is that of the first call's list.
    pub fn of(variable: &Variable, root: Call, length: usize, code: &str) -> Option<Self> {
        let length_in = |call: Call| items_in(variable, call.entry()).map(|items| items.len());
        let hold = if sample(root).all(|call| length_in(call) == Some(length)) {
            hold_of_indices(root, length as i64)?
        } else {
            hold_of_shorter(variable, root)?
        };
        // A counter moves by one too, and may start at the list's length by chance.
        if let Hold::From(rank) | Hold::UpTo { high: rank, .. } = hold
            && !is_subscript(root.arguments().nth(rank)?.0, code)
        {
            return None;
        }
        Some(hold)
    }
}

pub fn items_in(variable: &Variable, state: VisibleVariables) -> Option<Vec<Atom>> {
    let value = variable.value_in(state).filter(|it| it.group() != Some(Group::Set))?;
    let is_flat = value
        .items()
        .is_none_or(|mut items| items.all(|it| it.pair().is_some() || super::is_plain(it)));
    value.atoms().filter(|_| is_flat)
}

/// Where the call's list starts in its caller's, if that can be told. An empty one is put first.
pub fn place_in_caller(variable: &Variable, call: Call) -> Option<usize> {
    let items_of = |call: Call| items_in(variable, call.entry());
    let caller = call.parent()?;
    let (part, whole) = (items_of(call)?, items_of(caller)?);
    if part.is_empty() {
        return Some(0);
    }
    // Two halves follow one another, even if they are equal.
    if let [first, second] = Vec::from_iter(caller.children().take(3))[..]
        && let (Some(start), Some(end)) = (items_of(first), items_of(second))
        && [&start[..], &end].concat() == whole
    {
        return Some(if call.index == first.index { 0 } else { start.len() });
    }
    let mut places = (0..).zip(whole.windows(part.len())).filter(|(_, it)| *it == part);
    places.next().filter(|_| places.next().is_none()).map(|(place, _)| place)
}

/// Whether the name stands in some subscript, as in `t[i - 1]` or `t.(i)`.
fn is_subscript(name: &str, code: &str) -> bool {
    let subscripts = code.split(".(").skip(1).chain(code.split('[').skip(1));
    let mut insides = subscripts.filter_map(|rest| rest.split([']', ')', '\n']).next());
    insides.any(|it| {
        it.split(|sign: char| !sign.is_alphanumeric() && sign != '_').any(|it| it == name)
    })
}

/// A search that goes on up to the cell before its middle includes its upper bound.
fn stops_before_middle(root: Call, [low, high]: [usize; 2]) -> bool {
    let middle_of = |call| Some((number_at(call, low)? + number_at(call, high)?) / 2);
    let mut lowered = descents(root)
        .filter(|&[caller, call]| number_at(call, high) != number_at(caller, high))
        .peekable();
    lowered.peek().is_some()
        && lowered.all(|[caller, call]| number_at(call, high).map(|it| it + 1) == middle_of(caller))
}

fn hold_of_shorter(variable: &Variable, root: Call) -> Option<Hold> {
    // One list that the calls empty would pass for several.
    let length_in = |state| Some(items_in(variable, state)?.len());
    if root.exit().is_some_and(|exit| length_in(exit) != length_in(root.entry())) {
        return None;
    }
    let mut hold = Hold::Slice;
    for calls in descents(root) {
        let [whole, part] = calls.map(|call| items_in(variable, call.entry()));
        let (whole, part) = (whole?, part?);
        if part.len() >= whole.len() || !part.iter().all(|item| whole.contains(item)) {
            return None;
        }
        if place_in_caller(variable, calls[1]).is_none() {
            hold = Hold::Selection;
        }
    }
    Some(hold)
}

/// Indices start at the ends of the list, and only ever move inwards.
fn hold_of_indices(root: Call, length: i64) -> Option<Hold> {
    let ranks = 0..root.arguments().count();
    let changing = changing(root, number_at);
    let moves = |rank, allowed: Range<i64>| {
        descents(root).all(|calls| match calls.map(|call| number_at(call, rank)) {
            [Some(from), Some(to)] => {
                (-1..=length + 1).contains(&to) && allowed.contains(&to.saturating_sub(from))
            }
            _ => false,
        })
    };
    let past_end = |rank| {
        Some(length - number_at(root, rank).filter(|it| (length - 1..=length).contains(it))?)
    };
    let mut lows = ranks.filter(|&rank| number_at(root, rank) == Some(0));
    let between = lows.clone().find_map(|low| {
        let (high, past_end) = (low + 1, past_end(low + 1)?);
        let narrows = moves(low, 0..length + 1) && moves(high, -length..1);
        let is_used = changing.contains(&low) || changing.contains(&high);
        (narrows && is_used).then(|| {
            let past_end = if stops_before_middle(root, [low, high]) { 1 } else { past_end };
            Hold::Between { low, high, past_end }
        })
    });
    let from = || lows.find(|&low| moves(low, 1..2)).map(Hold::From);
    let up_to = || {
        let high =
            changing.iter().copied().find(|&it| past_end(it).is_some() && moves(it, -1..0))?;
        Some(Hold::UpTo { high, past_end: past_end(high)? })
    };
    between.or_else(from).or_else(up_to)
}
