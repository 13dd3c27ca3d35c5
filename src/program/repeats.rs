//! The calls that do again what an earlier one has done.

use std::collections::HashMap;

use super::recording::{Content, Group, Value, ValueId};
use super::variable::Variable;
use super::{Call, CallTree};

#[derive(Default)]
pub struct Repeats {
    /// For each call, the index of the first that had the same arguments, if that is another.
    originals: Vec<Option<u32>>,
    pub count: usize,
    has_memo: bool,
}

/// Whether the calls work out a number or a collection. A dict is then most often their memo,
/// which grows from call to call and changes no answer.
fn may_have_memo(tree: &CallTree) -> bool {
    let is_computed = |value: Value| !matches!(value.content(), Content::None | Content::Bool(_));
    tree.calls().any(|call| call.returned().is_some_and(is_computed))
}

/// All that a call's work depends on.
struct CallKey {
    /// The collections outside the function. Equal arguments on another board are no repeat.
    surroundings: Vec<Variable>,
    has_memo: bool,
}

impl CallKey {
    fn of(tree: &CallTree) -> Self {
        let mut key = Self { surroundings: Vec::new(), has_memo: may_have_memo(tree) };
        let entry = tree.call(0).entry();
        let is_collection = |value: Value| value.group().is_some() && key.counts(value);
        let mut variables = Variable::all_in(entry);
        variables.retain(|it| it.is_shared && it.value_in(entry).is_some_and(is_collection));
        variables.retain(|it| Some(it) != tree.memo.as_ref());
        key.surroundings = variables;
        key
    }

    fn counts(&self, value: Value) -> bool {
        !self.has_memo || value.group() != Some(Group::Dict)
    }

    /// The call's function and inputs, or `None` if it cannot be compared with another.
    fn of_call(&self, call: Call) -> Option<(u32, Vec<ValueId>)> {
        let arguments = call.arguments().filter(|it| Some(it.0) != call.tree().memo_parameter());
        let arguments = arguments.map(|(_, value)| value);
        let mut values = Vec::from_iter(arguments.filter(|&value| self.counts(value)));
        if values.is_empty() || !values.iter().all(|value| value.is_whole()) {
            return None;
        }
        values.extend(self.surroundings.iter().filter_map(|it| it.value_in(call.entry())));
        Some((call.recorded().function, values.iter().map(|value| value.id).collect()))
    }
}

impl Repeats {
    pub fn of(tree: &CallTree) -> Self {
        // A turtle draws the same figure in another place.
        if !tree.recording.drawing.strokes.is_empty() {
            return Self::default();
        }
        let key = CallKey::of(tree);
        let mut firsts = HashMap::new();
        let mut original_of = |call: Call| {
            let first = *firsts.entry(key.of_call(call)?).or_insert(call.index);
            (first != call.index).then_some(first)
        };
        let mut originals = Vec::from_iter(tree.calls().map(&mut original_of));
        let has_memo = tree.memo.is_some();
        // Even with a memo, or in a walk of a tree, a base case is reached again. That costs nothing.
        let redoes_work = originals.iter().flatten().any(|&first| !tree.call(first).is_leaf());
        for original in originals.iter_mut().filter(|_| has_memo || !redoes_work) {
            original.take_if(|first| tree.call(*first).is_leaf());
        }
        Self { count: originals.iter().flatten().count(), originals, has_memo }
    }

    /// Whether the call finds its answer in a memo, and so does no work again.
    pub fn is_saved(&self, call: Call) -> bool {
        self.has_memo && call.is_leaf() && self.original_of(call).is_some()
    }

    pub fn original_of<'a>(&self, call: Call<'a>) -> Option<Call<'a>> {
        Some(call.tree().call((*self.originals.get(call.index as usize)?)?))
    }
}
