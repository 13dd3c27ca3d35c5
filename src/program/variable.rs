//! A place where a program keeps something: an argument, a global, or an attribute of one.

use super::Call;
use super::recording::{Group, Value, ValueId, Values};
use crate::i18n::joined;

/// The variables that a call can see at one instant.
#[derive(Clone, Copy)]
pub struct VisibleVariables<'a> {
    pub own: Value<'a>,
    pub shared: Value<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    pub is_shared: bool,
    /// The variable's name, then those of its attributes.
    path: Vec<ValueId>,
}

impl Variable {
    /// Every visible variable, with an object's attributes in its place. The call's own come first.
    pub fn all_in(state: VisibleVariables) -> Vec<Self> {
        Self::all_within(state, |value| value.group() == Some(Group::Object))
    }

    /// Like [`Self::all_in`], with objects left whole.
    pub fn whole_in(state: VisibleVariables) -> Vec<Self> {
        Self::all_within(state, |_| false)
    }

    /// Like [`Self::all_in`], but a small dict with names for keys is replaced by its entries too.
    pub fn all_with_fields_in(state: VisibleVariables) -> Vec<Self> {
        const MOST_FIELDS: usize = 6;
        Self::all_within(state, |value| {
            let is_record = value.group() == Some(Group::Dict)
                && value.length() <= Some(MOST_FIELDS)
                && value.entries().all(|[key, _]| key.as_text().is_some());
            is_record || value.group() == Some(Group::Object)
        })
    }

    fn all_within(state: VisibleVariables, has_fields: fn(Value) -> bool) -> Vec<Self> {
        let mut variables = Vec::new();
        for (is_shared, scope) in [(false, state.own), (true, state.shared)] {
            Self { is_shared, path: Vec::new() }.add_those_in(scope, has_fields, &mut variables);
        }
        variables
    }

    fn add_those_in(&self, holder: Value, has_fields: fn(Value) -> bool, all: &mut Vec<Self>) {
        const DEEPEST: usize = 3;
        for [name, value] in holder.entries() {
            let path = [&self.path[..], &[name.id]].concat();
            let variable = Self { is_shared: self.is_shared, path };
            if !has_fields(value) {
                all.push(variable);
            } else if variable.path.len() < DEEPEST {
                variable.add_those_in(value, has_fields, all);
            }
        }
    }

    pub fn value_in<'a>(&self, state: VisibleVariables<'a>) -> Option<Value<'a>> {
        let scope = if self.is_shared { state.shared } else { state.own };
        self.path.iter().try_fold(scope, |holder, &name| holder.entry(name))
    }

    pub fn integer_in(&self, state: VisibleVariables) -> Option<i64> {
        self.value_in(state)?.integer()
    }

    pub fn differs(&self, before: VisibleVariables, after: VisibleVariables) -> bool {
        let [before, after] = [before, after].map(|state| self.value_in(state).map(|it| it.id));
        before != after
    }

    /// A function that only checks a board, or shows it, never writes on it.
    pub fn changes_under(&self, root: Call) -> bool {
        root.subtree().any(|call| self.differs(root.entry(), call.entry()))
    }

    /// The last name of the path: that of an attribute, without its object's.
    pub fn own_name<'a>(&self, values: &'a Values) -> &'a str {
        self.path.last().and_then(|&name| values.get(name).as_text()).unwrap_or_default()
    }

    pub fn name(&self, values: &Values) -> String {
        joined(self.path.iter().filter_map(|&name| values.get(name).as_text()), ".")
    }
}
