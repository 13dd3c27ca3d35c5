//! Reads a value as the nodes of a tree.

use std::collections::BTreeSet;

use emath::Pos2;

use crate::i18n::joined;
use crate::program::call_tree::is_word;
use crate::program::recording::{Group, Value, ValueId};

const MOST_NODES: usize = 2000;

pub struct Node {
    /// What a call on this node is given.
    pub value: ValueId,
    pub label: String,
    pub parent: Option<usize>,
    pub depth: usize,
    /// The children, in the order of their fields. An empty one keeps its side.
    pub children: Vec<Option<usize>>,
    pub centre: Pos2,
}

#[derive(Default)]
pub struct Nodes {
    /// The root comes first, and each node before its children.
    pub all: Vec<Node>,
    /// The names of the root's fields that hold its children, if they have names.
    pub sides: Vec<String>,
}

/// What tells the nodes of one tree from their labels.
struct Anatomy<'a> {
    root: Value<'a>,
    /// The ranks of the fields in which some node has another.
    branches: BTreeSet<usize>,
    /// What those fields hold where the tree ends, such as `None`.
    empties: BTreeSet<ValueId>,
}

/// Where nodes go by their keys, a blank one stands for no child.
pub fn is_no_node(value: Value) -> bool {
    value.is_empty() || value.as_text().is_some_and(|it| it.trim().is_empty())
}

fn text_of(value: Value) -> String {
    value.atom().text(value.values())
}

impl Nodes {
    /// A tree whose nodes hold their children.
    pub fn nested_in(root: Value) -> Option<Self> {
        let anatomy = Anatomy::of(root)?;
        let mut nodes = Self::default();
        anatomy.add(root, None, &mut nodes)?;
        let fields = root.entries().enumerate();
        let branches = fields.filter(|&(rank, [_, field])| anatomy.is_branch(rank, field));
        let names = branches.filter_map(|(_, [name, _])| name.as_text().filter(|it| is_word(it)));
        nodes.sides = names.map(str::to_owned).collect();
        Some(nodes)
    }

    /// A tree as a dictionary that gives the keys of each node's children.
    pub fn keyed_in(dictionary: Value, root: Value) -> Option<Self> {
        let mut nodes = Self::default();
        dictionary.entry(root.id)?;
        nodes.add_keyed(dictionary, root, None).map(|_| nodes)
    }

    /// Returns `None` if a key comes twice, as it does in a graph.
    fn add_keyed(&mut self, dictionary: Value, key: Value, parent: Option<usize>) -> Option<usize> {
        if self.all.iter().any(|it| it.value == key.id) || !super::is_plain(key) {
            return None;
        }
        let index = self.push(key, text_of(key), parent);
        if let Some(children) = dictionary.entry(key.id) {
            for child in children.items()? {
                let child = match is_no_node(child) {
                    true => None,
                    false => Some(self.add_keyed(dictionary, child, Some(index))?),
                };
                self.all[index].children.push(child);
            }
        }
        Some(index)
    }

    fn push(&mut self, value: Value, label: String, parent: Option<usize>) -> usize {
        let depth = parent.map_or(0, |it| self.all[it].depth + 1);
        let (value, centre) = (value.id, Pos2::ZERO);
        self.all.push(Node { value, label, parent, depth, children: Vec::new(), centre });
        self.all.len() - 1
    }
}

impl<'a> Anatomy<'a> {
    fn of(root: Value<'a>) -> Option<Self> {
        let mut anatomy = Self { root, branches: BTreeSet::new(), empties: BTreeSet::new() };
        let (mut waiting, mut all) = (vec![root], Vec::new());
        while let Some(node) = waiting.pop() {
            all.push(node);
            for (rank, field) in node.fields().enumerate() {
                let mut children = anatomy.spread(field);
                children.retain(|&it| anatomy.is_node(it));
                anatomy.branches.extend((!children.is_empty()).then_some(rank));
                waiting.extend(children);
            }
            if all.len() > MOST_NODES {
                return None;
            }
        }
        let fields = all.into_iter().flat_map(|node| node.fields().enumerate());
        let ends = fields.filter(|(rank, it)| anatomy.branches.contains(rank) && it.is_empty());
        anatomy.empties = ends.map(|(_, it)| it.id).collect();
        (anatomy.is_node(root) && !anatomy.branches.is_empty()).then_some(anatomy)
    }

    /// Objects may be of several classes. A tuple or a dictionary must be as long as the root.
    fn is_node(&self, value: Value) -> bool {
        match value.group() {
            None | Some(Group::Set) => false,
            Some(Group::Object) => self.root.group() == value.group(),
            group => self.root.group() == group && self.root.length() == value.length(),
        }
    }

    /// A field may be a list of children.
    fn spread(&self, field: Value<'a>) -> Vec<Value<'a>> {
        let items = Vec::from_iter(field.items().into_iter().flatten());
        let is_forest = !items.is_empty() && items.iter().all(|&it| self.is_node(it));
        if is_forest { items } else { vec![field] }
    }

    /// Adds the value and all that is under it. Returns its index, unless it is empty.
    fn add(&self, value: Value<'a>, parent: Option<usize>, nodes: &mut Nodes) -> Option<usize> {
        if value.is_empty() {
            return None;
        }
        let index = nodes.push(value, self.label_of(value), parent);
        let fields = value.fields().enumerate().filter(|_| self.is_node(value));
        for (_, field) in fields.filter(|&(rank, field)| self.is_branch(rank, field)) {
            for child in self.spread(field) {
                let child = self.add(child, Some(index), nodes);
                nodes.all[index].children.push(child);
            }
        }
        Some(index)
    }

    /// A tree that leans to one side still has its other side.
    fn is_branch(&self, rank: usize, field: Value) -> bool {
        self.branches.contains(&rank) || self.empties.contains(&field.id)
    }

    fn label_of(&self, value: Value) -> String {
        if !self.is_node(value) {
            return text_of(value);
        }
        let own = value.fields().enumerate().filter(|&(rank, field)| !self.is_branch(rank, field));
        match joined(own.map(|(_, it)| text_of(it)), ", ") {
            label if label.is_empty() => value.class().unwrap_or_default().to_owned(),
            label => label,
        }
    }
}
