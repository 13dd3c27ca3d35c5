//! The calls that can be to blame for a harm. None of these is looked for until a harm is found.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::answer::Hearing;
use crate::message;
use crate::program::recording::{Content, Group, Value};
use crate::program::variable::Variable;
use crate::program::{Call, CallTree, Fault, Spot, Verdict};

/// Sorts the starts and the ends of calls by time.
fn time_of(spot: Spot, tree: &CallTree) -> impl Ord + use<> {
    let call = tree.call(spot.call());
    let is_entry = matches!(spot, Spot::Entry(_));
    let calls_before = if is_entry { call.index } else { call.index + call.subtree().len() as u32 };
    (calls_before, is_entry, Reverse(call.depth()))
}

/// The first of equals is taken.
pub fn earliest(
    causes: impl IntoIterator<Item = Option<Verdict>>,
    tree: &CallTree,
) -> Option<Verdict> {
    causes.into_iter().flatten().min_by_key(|cause| cause.spot.map(|spot| time_of(spot, tree)))
}

/// Whether it only says what is taken and what is free.
fn is_table_of_flags(value: Value) -> bool {
    match value.content() {
        Content::Group(Group::Set, _) => true,
        Content::Group(Group::Dict, _) => value.entries().all(|[_, flag]| is_flag(flag)),
        _ => value.items().is_some_and(|mut it| {
            it.len() > 0 && it.all(|row| is_flag(row) || is_table_of_flags(row))
        }),
    }
}

fn is_flag(value: Value) -> bool {
    matches!(value.content(), Content::Bool(_) | Content::Integer(0 | 1))
}

/// One variable around a call.
#[derive(Clone, Copy)]
struct Change<'a> {
    before: Value<'a>,
    after: Value<'a>,
    /// As the caller next has it.
    later: Value<'a>,
    /// What has the length that `later` should have.
    clean: Value<'a>,
}

impl Change<'_> {
    /// A caller that passes copies, or that clears up after its child, sees nothing of the change.
    fn is_seen(self) -> bool {
        let Self { before, after, later, clean } = self;
        if before.id == after.id {
            return false;
        }
        if before.length() != after.length() {
            return later.length() != clean.length();
        }
        let parts = |value: Self| {
            [value.before, value.after, value.later].map(|whole| match whole.items() {
                Some(items) => Vec::from_iter(items),
                None => whole.entries().map(|[_, part]| part).collect(),
            })
        };
        let [befores, afters, laters] = parts(self);
        if befores.is_empty() {
            return later.id == after.id;
        }
        let mut cells = befores.into_iter().zip(afters).zip(laters);
        cells.any(|((before, after), later)| Self { before, after, later, clean: before }.is_seen())
    }
}

fn leaves_changed(call: Call, variable: &Variable) -> Option<bool> {
    let caller = call.parent()?;
    let sibling = call.following().filter(|next| next.depth() == call.depth());
    let (later, clean) = match sibling {
        Some(sibling) => (sibling.entry(), call.entry()),
        None => (caller.exit()?, caller.entry()),
    };
    let [before, after, later, clean] =
        [call.entry(), call.exit()?, later, clean].map(|it| variable.value_in(it));
    Some(Change { before: before?, after: after?, later: later?, clean: clean? }.is_seen())
}

impl<'a> Hearing<'a> {
    /// In the order in which they end.
    fn failures(&self) -> impl Iterator<Item = Call<'a>> {
        let tree = self.root.tree();
        let ended = self.root.spots().filter(|spot| matches!(spot, Spot::Exit(_)));
        ended.map(|spot| tree.call(spot.call())).filter(|call| call.is_failure())
    }

    pub(super) fn not_undone(&self) -> Option<Verdict> {
        let entry = self.root.entry();
        let holds_flags = |variable: &Variable| {
            let mut states = self.root.subtree().take(50).map(Call::entry);
            states.all(|state| variable.value_in(state).is_some_and(is_table_of_flags))
        };
        let is_table = |it: &Variable| self.search.may_be_helper_table(it) && holds_flags(it);
        let tables = Variable::all_in(entry).into_iter().filter(is_table);
        let variables =
            Vec::from_iter(self.search.variable_to_restore().cloned().into_iter().chain(tables));
        self.failures().find_map(|call| {
            let variable = variables.iter().find(|it| leaves_changed(call, it) == Some(true))?;
            let name = variable.name(call.values());
            let headline = message!("fault-not-undone", call = call.number(), variable = name);
            Some(Verdict::fault(Fault::NotUndone, headline).at_exit(call))
        })
    }

    /// A call that finds no candidate has still searched, if it ends on one of these as its callers
    /// do. One that refuses its position ends on a line of its own.
    fn lines_after_searching(&self) -> BTreeSet<u32> {
        let callers = self.root.subtree().filter(|call| !call.is_leaf() && call.is_failure());
        callers.map(Call::last_line).collect()
    }

    pub(super) fn illegal_choice(
        &self,
        mut calls: impl Iterator<Item = Call<'a>>,
    ) -> Option<Verdict> {
        let last_lines = self.lines_after_searching();
        let has_searched = |call: Call| {
            self.survey.missing(call) > Some(0)
                && call.is_failure()
                && last_lines.contains(&call.last_line())
        };
        let goes_on = |call: Call| !call.is_leaf() || has_searched(call);
        let call = calls.find(|&call| self.survey.note(call).is_illegal && goes_on(call))?;
        let breach = self.search.breach(&self.search.position(call)?)?;
        let headline = message!("fault-illegal-choice", call = call.number(), breach = breach);
        Some(Verdict::fault(Fault::IllegalChoice, headline).at_entry(call))
    }

    pub(super) fn missed_choice(&self) -> Option<Verdict> {
        let mut calls = self.failures().filter(|&call| !self.survey.note(call).is_illegal);
        let missed = |call| Some((call, self.survey.missed_choice(self.search, call)?));
        let (call, choice) = calls.find_map(missed)?;
        if self.draws_at_random() || self.stops_on_purpose(call) {
            return None;
        }
        let named = self.search.describe(choice);
        let headline = message!("fault-missed-choice", call = call.number(), choice = named);
        let verdict = Verdict::fault(Fault::MissedChoice, headline).at_exit(call);
        Some(Verdict { missed_choice: Some(choice), ..verdict })
    }

    /// Whether the first call to fail on a legal position has a choice, and will not make it.
    pub(super) fn first_failure_is_meant(&self) -> bool {
        let first = self.failures().find(|&call| !self.survey.note(call).is_illegal);
        let has_choice = |call| self.survey.missed_choice(self.search, call).is_some();
        first.is_some_and(|call| has_choice(call) && self.stops_on_purpose(call))
    }

    /// A budget that is spent, or a solver that will not guess, tries nothing at all.
    fn stops_on_purpose(&self, call: Call) -> bool {
        let Some(position) = self.search.position(call).filter(|_| call.is_leaf()) else {
            return false;
        };
        let untried = self.survey.untried(self.search, call, &position).unwrap_or_default();
        let legal = untried.into_iter().filter(|&choice| self.search.allows(&position, choice));
        legal.count() > 1 || !self.lines_after_searching().contains(&call.last_line())
    }

    /// The first call that fails though a child of its own has succeeded.
    pub(super) fn dropped_success(&self) -> Option<Verdict> {
        self.failures().find_map(|call| {
            let child = call.children().find(|child| child.is_success())?;
            let headline = message!("fault-dropped", call = call.number(), child = child.number());
            let verdict = Verdict::fault(Fault::MissedSolution, headline).at_exit(call);
            // The result is lost on the line that makes the call.
            Some(Verdict { line: child.recorded().entry.line, ..verdict })
        })
    }

    /// A crash on an illegal position, or on a board that was left untidy, is only a consequence.
    pub(super) fn cause_of_crash(&self, crashed: Call<'a>) -> Option<Verdict> {
        let path = Vec::from_iter(crashed.ancestry());
        let is_overfull = self.survey.note(crashed).size > Some(crashed.depth() as u16 + 1);
        let untidy = is_overfull.then(|| self.not_undone()).flatten();
        earliest([untidy, self.illegal_choice(path.into_iter().rev())], self.root.tree())
    }
}
