//! Finds a call that gives up, and leaves its board or a table changed.

use super::causes::SearchCalls;
use crate::message;
use crate::program::recording::{Content, Group, Value};
use crate::program::variable::Variable;
use crate::program::{Call, Fault, Verdict};

/// Whether the value only says what is taken and what is free.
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
    /// The value as the caller next has it.
    later: Value<'a>,
    /// A value of the length that `later` should have.
    clean: Value<'a>,
}

impl<'a> Change<'a> {
    /// A caller that passes copies, or that clears up after its child, sees nothing of the change.
    fn is_seen(self) -> bool {
        let Self { before, after, later, clean } = self;
        if before.id == after.id {
            return false;
        }
        if before.length() != after.length() {
            return later.length() != clean.length();
        }
        let parts = |whole: Value<'a>| match whole.items() {
            Some(items) => Vec::from_iter(items),
            None => whole.entries().map(|[_, part]| part).collect(),
        };
        let [befores, afters, laters] = [before, after, later].map(parts);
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

impl SearchCalls<'_> {
    pub fn not_undone(&self) -> Option<Verdict> {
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
}
