//! Calls and variables, short enough for a node or a row of the stack.

use super::Script;
use crate::i18n::{Message, joined, shortened};
use crate::message;
use crate::program::call_tree::is_word;
use crate::program::recording::{Group, Value};
use crate::program::{Call, CallTree};

/// A variable, for the list of them all.
pub struct Binding {
    pub name: String,
    pub value: String,
    pub owner: Owner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Call,
    /// The function of that name, as the program crashes in it.
    Crashed(String),
    Program,
}

/// The parameters that change from call to call. If others will do, an object is left out, and so
/// is a list that the calls write into, or one of Hanoi's: a picture or a board shows those.
pub fn telling_parameters(tree: &CallTree, is_tower: bool) -> Vec<String> {
    const SAMPLE: usize = 200;
    let first = tree.call(0);
    let changes = |(name, value): &(&str, Value)| {
        let differs =
            |call: Call| call.arguments().any(|(other, it)| other == *name && it.id != value.id);
        tree.calls().take(SAMPLE).any(differs)
    };
    let is_written_into = |name: &str, start: Value| {
        let end = first.exit().and_then(|exit| exit.own.named(name));
        end.is_some_and(|end| end.id != start.id && end.length() >= start.length())
    };
    let is_plain = |&(name, value): &(&str, Value)| match value.group() {
        _ if Some(name) == tree.memo_parameter() => false,
        Some(_) if value.is_node() => true,
        Some(Group::Dict | Group::Object) => false,
        Some(_) => !is_tower && !is_written_into(name, value),
        None => true,
    };
    let changing = Vec::from_iter(first.arguments().filter(changes));
    let plain = Vec::from_iter(changing.iter().copied().filter(is_plain));
    let choices = [plain, changing, first.arguments().collect()];
    let best = choices.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    best.into_iter().map(|(name, _)| name.to_owned()).collect()
}

/// The caller's short local variables, as they were when it made this call.
pub fn caller_variables(call: Call) -> Option<String> {
    const LONGEST_VALUE: usize = 10;
    const LONGEST: usize = 26;
    let caller = call.parent()?;
    let is_local = |[name, _]: &[Value; 2]| caller.entry().own.entry(name.id).is_none();
    let written = |[name, value]: [Value; 2]| {
        Some(format!("{} = {}", name.as_text()?, value.whole_text(LONGEST_VALUE)?))
    };
    let mut locals =
        Vec::from_iter(call.caller_variables().entries().filter(is_local).filter_map(written));
    // The loop's variable is usually the last to be set.
    while locals.len() > 1 && locals.join(", ").chars().count() > LONGEST {
        locals.remove(0);
    }
    (!locals.is_empty()).then(|| locals.join(", "))
}

/// A list of rows of equal length, a row a line, with its columns lined up.
fn as_grid(value: Value) -> Option<String> {
    const WIDEST_CELL: usize = 5;
    let cells_of = |row: Value| -> Option<Vec<String>> {
        let cell = |item: Value| {
            let text = item.as_text().map(str::to_owned).or(item.whole_text(WIDEST_CELL))?;
            (item.group().is_none() && text.chars().count() <= WIDEST_CELL).then_some(text)
        };
        row.items().filter(|_| row.group() == Some(Group::List))?.map(cell).collect()
    };
    let rows: Vec<Vec<String>> = value.items()?.map(cells_of).collect::<Option<_>>()?;
    let columns = rows.first()?.len();
    let is_grid = rows.len() > 2 && columns > 2 && rows.iter().all(|row| row.len() == columns);
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().filter(|_| is_grid)?;
    let line = |row: &Vec<String>| joined(row.iter().map(|cell| format!("{cell:>width$}")), " ");
    Some(rows.iter().flat_map(|row| ["\n".to_owned(), line(row)]).collect())
}

impl Script {
    /// Tells a student how the tree of calls is labelled.
    pub fn labelling(&self) -> Message {
        let names = &self.telling_parameters;
        if self.has_search() {
            message!("task-tree-choices")
        } else if names.iter().all(|name| is_word(name)) {
            message!("task-tree-labels", count = names.len(), names = joined(names, ", "))
        } else {
            message!("task-tree-arguments")
        }
    }

    pub(super) fn arguments_in_short(&self, call: Call) -> String {
        const LONGEST: usize = 24;
        let is_kin = call.recorded().function == self.tree().call(0).recorded().function;
        let is_telling = |(name, _): &(&str, Value)| {
            !is_kin || self.telling_parameters.iter().any(|it| it == name)
        };
        // A list or a text speaks for itself, and a bare number does not.
        let written = |(name, value): (&str, Value)| match value.brief_text(LONGEST) {
            text if is_kin
                && is_word(name)
                && value.group().is_none()
                && !value.is_empty()
                && value.as_text().is_none() =>
            {
                format!("{name} = {text}")
            }
            // All the nodes of a tree have one class, and the room is short.
            text if value.is_node() && !text.ends_with("(…)") => {
                text.trim_start_matches(value.class().unwrap_or_default()).to_owned()
            }
            text => text,
        };
        let arguments = Vec::from_iter(call.arguments().filter(is_telling).map(written));
        if is_kin {
            return shortened(&arguments.join(", "), 2 * LONGEST);
        }
        let name = &call.function().name;
        shortened(&call.language().write_call(name, &arguments), name.len() + 2 * LONGEST + 2)
    }

    /// The variables of the call at `depth` in the stack, or else of the call that takes the step.
    pub fn variables(&self, index: usize, depth: Option<usize>) -> Vec<Binding> {
        const LONGEST: usize = 400;
        let Some(call) = self.call_at(index) else { return Vec::new() };
        let state = self.state_at(index);
        // A call that waits has its variables as they were when it made its child.
        let child = depth.and_then(|depth| self.open_call(index, depth + 1));
        let crash = self.crash_at(index).filter(|_| child.is_none());
        let own = child.map_or(state.own, Call::caller_variables);
        let mut scopes = Vec::from_iter(crash.map(|crash| {
            (call.values().get(crash.variables), Owner::Crashed(crash.function.clone()))
        }));
        if crash.is_none_or(|crash| crash.function != call.function().name) {
            scopes.push((own, Owner::Call));
        }
        let shared = state.shared.entries().filter(|[name, _]| own.entry(name.id).is_none());
        let local =
            scopes.iter().flat_map(|(scope, owner)| scope.entries().map(|it| (it, owner.clone())));
        let all = local.chain(shared.map(|it| (it, Owner::Program)));
        let binding = |([name, value], owner): ([Value; 2], Owner)| Binding {
            name: name.as_text().unwrap_or_default().to_owned(),
            value: as_grid(value).unwrap_or_else(|| value.text(LONGEST)),
            owner,
        };
        let mut bindings = Vec::from_iter(all.map(binding));
        // A grid would push the others out of sight.
        for of_owner in bindings.chunk_by_mut(|one, next| one.owner == next.owner) {
            of_owner.sort_by_key(|it| it.value.contains('\n'));
        }
        bindings
    }

    /// The call's depth in the stack that Watch shows.
    pub(super) fn depth_of(&self, call: Call) -> usize {
        call.depth() + usize::from(self.root().is_none())
    }
}
