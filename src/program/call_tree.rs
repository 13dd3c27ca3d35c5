//! The calls of one recursive function, with those of any that it is mutually recursive with.

use std::ops::Range;
use std::sync::Arc;

use super::Recording;
use super::call_graph::CallGraph;
use super::language::AnyLanguage;
use super::recording::{
    ActKind, Exit, Function, FunctionSet, Instant, RecordedAct, RecordedCall, Value, Values,
};
use super::variable::{Variable, VisibleVariables};

pub struct CallTree {
    pub recording: Arc<Recording>,
    /// The index of the function that the tree is named after.
    pub function: u32,
    /// That function, and those that it is mutually recursive with.
    pub family: FunctionSet,
    /// The table in which the calls keep their results, once an analysis has found it.
    pub memo: Option<Variable>,
    /// Each node comes before its descendants. That is the order in which they begin, unless
    /// generators take turns.
    nodes: Vec<Node>,
    /// The calls that the rest of the program makes.
    roots: Vec<u32>,
    /// The children of all the nodes. Those of one node are side by side.
    children: Vec<u32>,
    /// Indices into the recording's acts, node by node.
    acts: Vec<u32>,
    /// For each recorded call, the node that it is or that it helps.
    node_around: Vec<Option<u32>>,
}

struct Node {
    recorded: u32,
    parent: Option<u32>,
    depth: u32,
    /// The index just past the node's last descendant.
    end: u32,
    children: Range<u32>,
    acts: Range<u32>,
}

impl CallTree {
    pub fn of(recording: Arc<Recording>, function: u32) -> Self {
        let family = CallGraph::of(&recording).family(function);
        let calls = &recording.calls;
        // For each recorded call, itself or its nearest ancestor that is in the family.
        let mut owners: Vec<Option<u32>> = Vec::with_capacity(calls.len());
        let mut below = vec![Vec::new(); calls.len()];
        let mut first_calls = Vec::new();
        for (index, call) in (0..).zip(calls) {
            let above = call.parent.and_then(|parent| owners[parent as usize]);
            let is_member = family.contains(&call.function);
            owners.push(if is_member { Some(index) } else { above });
            if is_member {
                above.map_or(&mut first_calls, |above| &mut below[above as usize]).push(index);
            }
        }
        let mut tree = Self {
            recording: recording.clone(),
            function,
            family: FunctionSet::of(family.iter().copied()),
            memo: None,
            node_around: Vec::new(),
            nodes: Vec::new(),
            roots: Vec::new(),
            children: Vec::new(),
            acts: Vec::new(),
        };
        tree.add_nodes(&first_calls, &below);
        tree.link_children();
        tree.attach_acts(&owners);
        tree
    }

    /// The name under which the calls hand their memo on, if they do.
    pub fn memo_parameter(&self) -> Option<&str> {
        Some(self.memo.as_ref().filter(|it| !it.is_shared)?.own_name(&self.recording.values))
    }

    fn add_nodes(&mut self, first_calls: &[u32], below: &[Vec<u32>]) {
        let mut waiting = Vec::from_iter(first_calls.iter().rev().map(|&call| (call, None)));
        while let Some((recorded, parent)) = waiting.pop() {
            let index = self.nodes.len() as u32;
            let depth = parent.map_or(0, |parent: u32| self.nodes[parent as usize].depth + 1);
            let end = index + 1;
            self.nodes.push(Node { recorded, parent, depth, end, children: 0..0, acts: 0..0 });
            self.roots.extend(parent.is_none().then_some(index));
            waiting.extend(below[recorded as usize].iter().rev().map(|&it| (it, Some(index))));
        }
        for index in (0..self.nodes.len()).rev() {
            let Node { parent, end, .. } = self.nodes[index];
            if let Some(parent) = parent.map(|parent| &mut self.nodes[parent as usize]) {
                parent.end = parent.end.max(end);
            }
        }
    }

    fn link_children(&mut self) {
        for index in 0..self.nodes.len() {
            let first = self.children.len() as u32;
            let mut child = index as u32 + 1;
            while child < self.nodes[index].end {
                self.children.push(child);
                child = self.nodes[child as usize].end;
            }
            self.nodes[index].children = first..self.children.len() as u32;
        }
    }

    /// What a helper prints is printed by the call that it helps. What it yields is its own affair.
    fn attach_acts(&mut self, owners: &[Option<u32>]) {
        let mut node_of = vec![0; owners.len()];
        for (index, node) in (0_u32..).zip(&self.nodes) {
            node_of[node.recorded as usize] = index;
        }
        self.node_around = owners.iter().map(|&owner| Some(node_of[owner? as usize])).collect();
        let node_doing = |act: &RecordedAct| {
            let owner = owners[act.call as usize]?;
            let is_visible = owner == act.call || matches!(act.kind, ActKind::Print { .. });
            is_visible.then(|| node_of[owner as usize])
        };
        let acts = (0..).zip(&self.recording.acts);
        let mut owned =
            Vec::from_iter(acts.filter_map(|(index, act)| Some([node_doing(act)?, index])));
        owned.sort();
        for of_node in owned.chunk_by(|one, next| one[0] == next[0]) {
            let first = self.acts.len() as u32;
            self.acts.extend(of_node.iter().map(|&[_, act]| act));
            self.nodes[of_node[0][0] as usize].acts = first..self.acts.len() as u32;
        }
    }

    pub fn name(&self) -> &str {
        &self.recording.functions[self.function as usize].name
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn call(&self, index: u32) -> Call<'_> {
        Call { tree: self, index }
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        (0..self.count() as u32).map(|index| self.call(index))
    }

    pub fn roots(&self) -> impl ExactSizeIterator<Item = Call<'_>> {
        self.roots.iter().map(|&index| self.call(index))
    }

    pub fn root(&self, rank: usize) -> Option<Call<'_>> {
        self.roots.get(rank).map(|&index| self.call(index))
    }

    /// The root that has the most calls under it. The first wins a tie.
    pub fn largest_root(&self) -> Option<Call<'_>> {
        self.roots().min_by_key(|root| std::cmp::Reverse(root.subtree().len()))
    }

    /// The call that a recorded one is, or is a helper of.
    pub fn call_around(&self, recorded: u32) -> Option<Call<'_>> {
        Some(self.call((*self.node_around.get(recorded as usize)?)?))
    }

    /// The first call that is meant by what the program says once `calls_before` calls have begun.
    /// It is the latest, unless what is said also depends on another function that has been called
    /// since.
    pub fn root_spoken_of(&self, calls_before: u32, depends_on: FunctionSet) -> Option<Call<'_>> {
        let has_begun = |&root: &u32| self.nodes[root as usize].recorded < calls_before;
        let root = self.root(self.roots.partition_point(has_begun).checked_sub(1)?)?;
        let latest = self.recording.calls[calls_before as usize - 1].function;
        let only_helps = self.call_around(calls_before - 1).is_some()
            || self.recording.functions[latest as usize].fed_by.meets(self.family);
        (only_helps || !depends_on.contains(latest)).then_some(root)
    }
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    tree: &'a CallTree,
    pub index: u32,
}

/// What a call prints or yields.
#[derive(Clone, Copy)]
pub struct Act<'a> {
    pub recorded: &'a RecordedAct,
    pub state: VisibleVariables<'a>,
    /// The printed text, which is empty for a yield.
    pub text: &'a str,
    pub yielded: Option<Value<'a>>,
}

/// A call as a program would write it. A long text or flat list is abridged. Anything else that is
/// too long to read at a glance, such as a grid, goes by its name, and so does the `memo`.
pub fn heading_of<'a>(
    language: AnyLanguage,
    function: &str,
    arguments: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    memo: Option<&str>,
) -> String {
    const LONGEST_ARGUMENT: usize = 24;
    const LONGEST: usize = 36;
    let is_receiver = |(name, _): &(&str, Value)| Some(*name) == language.spelling().receiver;
    let (receivers, arguments): (Vec<_>, Vec<_>) = arguments.into_iter().partition(is_receiver);
    let written = |(name, value): (&str, Value)| {
        let is_flat = value.items().is_some_and(|mut items| items.all(|it| it.group().is_none()));
        if Some(name) == memo {
            name.to_owned()
        } else if is_flat || value.group().is_none() || value.is_node() || !is_word(name) {
            value.brief_text(LONGEST_ARGUMENT)
        } else {
            value.whole_text(LONGEST_ARGUMENT).unwrap_or(name.to_owned())
        }
    };
    let mut texts = Vec::new();
    for text in arguments.into_iter().map(written) {
        texts.push(text);
        if texts.join(", ").chars().count() > LONGEST {
            texts.pop();
            texts.push("…".to_owned());
            break;
        }
    }
    let call = language.write_call(function, &texts);
    // The methods of a tree only differ by the node that they are called on.
    match receivers.first().filter(|(_, value)| value.is_node()) {
        Some((_, node)) => format!("{}.{call}", node.brief_text(LONGEST_ARGUMENT)),
        None => call,
    }
}

impl<'a> Call<'a> {
    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index as usize]
    }

    pub fn tree(self) -> &'a CallTree {
        self.tree
    }

    pub fn recording(self) -> &'a Recording {
        &self.tree.recording
    }

    pub fn language(self) -> AnyLanguage {
        self.recording().language()
    }

    pub fn values(self) -> &'a Values {
        &self.recording().values
    }

    pub fn recorded(self) -> &'a RecordedCall {
        &self.recording().calls[self.node().recorded as usize]
    }

    /// The call's index among those of the whole recording.
    pub fn recorded_index(self) -> u32 {
        self.node().recorded
    }

    /// The indices in the recording of the call itself, and of its helpers that are recursive.
    pub fn recorded_within(self) -> impl Iterator<Item = u32> {
        let around = (0..).zip(&self.tree.node_around);
        around.filter_map(move |(index, &node)| (node == Some(self.index)).then_some(index))
    }

    /// Calls are numbered from 1.
    pub fn number(self) -> u32 {
        self.index + 1
    }

    pub fn function(self) -> &'a Function {
        &self.recording().functions[self.recorded().function as usize]
    }

    pub fn depth(self) -> usize {
        self.node().depth as usize
    }

    pub fn parent(self) -> Option<Self> {
        self.node().parent.map(|index| self.tree.call(index))
    }

    /// The call itself, its caller, and so on up to its root.
    pub fn ancestry(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |call| call.parent())
    }

    /// The rank of the call's root among the roots.
    pub fn root_rank(self) -> usize {
        self.tree.roots.partition_point(|&root| root <= self.index) - 1
    }

    fn child_indices(self) -> &'a [u32] {
        let Range { start, end } = self.node().children;
        &self.tree.children[start as usize..end as usize]
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        self.child_indices().iter().map(|&it| self.tree.call(it))
    }

    pub fn child(self, rank: usize) -> Option<Self> {
        self.child_indices().get(rank).map(|&index| self.tree.call(index))
    }

    pub fn is_leaf(self) -> bool {
        self.node().children.is_empty()
    }

    /// The first call that comes after this one and all its descendants.
    pub fn following(self) -> Option<Self> {
        let end = self.node().end;
        ((end as usize) < self.tree.count()).then(|| self.tree.call(end))
    }

    /// The call itself, then its descendants.
    pub fn subtree(self) -> impl ExactSizeIterator<Item = Self> {
        (self.index..self.node().end).map(|index| self.tree.call(index))
    }

    /// How many of the call's children are among the first `calls_before` calls of the recording.
    pub fn children_before(self, calls_before: u32) -> usize {
        let has_begun = |&child: &u32| self.tree.nodes[child as usize].recorded < calls_before;
        self.child_indices().partition_point(has_begun)
    }

    fn state_at(self, instant: Instant) -> VisibleVariables<'a> {
        let values = self.values();
        VisibleVariables {
            own: values.get(instant.state.own),
            shared: values.get(instant.state.shared),
        }
    }

    pub fn entry(self) -> VisibleVariables<'a> {
        self.state_at(self.recorded().entry)
    }

    pub fn exit(self) -> Option<VisibleVariables<'a>> {
        self.recorded().exit.map(|(_, instant)| self.state_at(instant))
    }

    /// The local variables that the caller had as it made this call.
    pub fn caller_variables(self) -> Value<'a> {
        self.values().get(self.recorded().caller_variables)
    }

    /// The name and the value of each argument, in the order of the parameters.
    pub fn arguments(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        self.recording().arguments_of(self.recorded_index())
    }

    pub fn heading(self) -> String {
        heading_of(
            self.language(),
            &self.function().name,
            self.arguments(),
            self.tree.memo_parameter(),
        )
    }

    pub fn returned(self) -> Option<Value<'a>> {
        match self.recorded().exit? {
            (Exit::Returned(value), _) => Some(self.values().get(value)),
            (Exit::Raised(_), _) => None,
        }
    }

    /// The name of the exception that ended the call.
    pub fn raised(self) -> Option<&'a str> {
        match self.recorded().exit? {
            (Exit::Raised(name), _) => self.values().get(name).as_text(),
            (Exit::Returned(_), _) => None,
        }
    }

    pub fn is_success(self) -> bool {
        self.returned().is_some_and(Value::is_true)
    }

    pub fn is_failure(self) -> bool {
        self.returned().is_some_and(|value| !value.is_true())
    }

    /// The line at which the call ends, which is its function's last if it has no `return`.
    pub fn last_line(self) -> u32 {
        let line = self.recorded().exit.and_then(|(_, instant)| instant.line);
        line.unwrap_or(self.function().last_line)
    }

    /// The indices of the strokes that a turtle draws while the call is open.
    pub fn strokes(self) -> Range<u32> {
        let all = self.recording().drawing.strokes.len() as u32;
        self.recorded().entry.strokes..self.recorded().exit.map_or(all, |(_, it)| it.strokes)
    }

    pub fn acts(self) -> impl ExactSizeIterator<Item = Act<'a>> {
        let Range { start, end } = self.node().acts;
        (0..end - start).map(move |rank| self.act(rank))
    }

    pub fn act(self, rank: u32) -> Act<'a> {
        let index = self.tree.acts[(self.node().acts.start + rank) as usize];
        let recorded = &self.recording().acts[index as usize];
        let start = recorded.instant.printed as usize;
        let (text, yielded) = match recorded.kind {
            ActKind::Print { end } => (&self.recording().output[start..end as usize], None),
            ActKind::Yield(value) => ("", Some(self.values().get(value))),
        };
        Act { recorded, state: self.state_at(recorded.instant), text, yielded }
    }
}

/// A parameter that is matched at once, as by OCaml's `function`, only has a name such as `_`.
pub fn is_word(name: &str) -> bool {
    name.contains(char::is_alphabetic)
}

/// In OCaml, a name may have a prime.
pub fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || sign == '\''
}

/// The name that the code starts with, and the rest.
pub fn split_name(code: &str) -> (&str, &str) {
    code.split_at(code.find(|sign| !is_in_name(sign)).unwrap_or(code.len()))
}
