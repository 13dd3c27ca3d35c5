//! A tree or a linked list that is an argument. The open calls are a path in it, and their results
//! come up it.

use std::collections::{BTreeSet, HashMap};

use emath::{Align, Pos2, Rect, pos2, vec2};

use super::{Moment, Picture, result_of};
use crate::i18n::{elided, joined};
use crate::program::Call;
use crate::program::call_tree::is_word;
use crate::program::recording::{Content, Group, Value, ValueId};
use crate::program::variable::Variable;
use crate::scene::{Ink, Lettering, Pen, Scene};

const MOST_NODES: usize = 63;
const RADIUS: f32 = 0.42;
const LEVEL_HEIGHT: f32 = 1.5;
const LONGEST_LABEL: usize = 10;

struct Node {
    value: ValueId,
    label: String,
    parent: Option<usize>,
    /// The children, in the order of their fields. An empty one keeps its side.
    children: Vec<Option<usize>>,
    centre: Pos2,
}

pub struct Tree {
    /// The root comes first.
    nodes: Vec<Node>,
    /// The names of the root's fields that hold its children, if they have names.
    sides: Vec<String>,
    /// The node of each call, by the call's index. A call on an empty tree has none.
    places: HashMap<u32, usize>,
}

/// What tells the nodes of one tree from their labels.
struct Anatomy<'a> {
    root: Value<'a>,
    /// The ranks of the fields in which some node has another.
    branches: BTreeSet<usize>,
    /// What those fields hold where the tree ends, such as `None`.
    empties: BTreeSet<ValueId>,
}

fn fields_of(value: Value<'_>) -> Vec<Value<'_>> {
    match value.items() {
        Some(items) => items.collect(),
        None => value.entries().map(|[_, field]| field).collect(),
    }
}

/// `None`, `()`, `[]`, or a constructor that carries nothing.
fn is_empty(value: Value) -> bool {
    let is_constant =
        matches!(value.content(), Content::Literal(it) if it.starts_with(char::is_uppercase));
    value.content() == Content::None || value.length() == Some(0) || is_constant
}

impl<'a> Anatomy<'a> {
    fn of(root: Value<'a>) -> Option<Self> {
        let mut anatomy = Self { root, branches: BTreeSet::new(), empties: BTreeSet::new() };
        let (mut waiting, mut all) = (vec![root], Vec::new());
        while let Some(node) = waiting.pop() {
            all.push(node);
            for (rank, field) in fields_of(node).into_iter().enumerate() {
                let children = Vec::from_iter(
                    anatomy.spread(field).into_iter().filter(|&it| anatomy.is_node(it)),
                );
                anatomy.branches.extend((!children.is_empty()).then_some(rank));
                waiting.extend(children);
            }
            if all.len() > MOST_NODES {
                return None;
            }
        }
        let in_branches = all.into_iter().flat_map(|node| fields_of(node).into_iter().enumerate());
        let ends =
            in_branches.filter(|(rank, it)| anatomy.branches.contains(rank) && is_empty(*it));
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
    fn add(&self, value: Value<'a>, parent: Option<usize>, nodes: &mut Vec<Node>) -> Option<usize> {
        if is_empty(value) {
            return None;
        }
        let index = nodes.len();
        let label = self.label_of(value);
        nodes.push(Node {
            value: value.id,
            label,
            parent,
            children: Vec::new(),
            centre: Pos2::ZERO,
        });
        if self.is_node(value) {
            for (rank, field) in fields_of(value).into_iter().enumerate() {
                for child in self.spread(field).into_iter().filter(|_| self.is_branch(rank, field))
                {
                    let child = self.add(child, Some(index), nodes);
                    nodes[index].children.push(child);
                }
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
            return value.atom().text(value.values());
        }
        let fields = fields_of(value).into_iter().enumerate();
        let own = fields.filter(|&(rank, field)| !self.is_branch(rank, field));
        let label = joined(own.map(|(_, it)| it.atom().text(it.values())), ", ");
        match value.content() {
            Content::Group(Group::Object, [class, ..]) if label.is_empty() => {
                value.other(*class).as_text().unwrap_or_default().to_owned()
            }
            _ => label,
        }
    }
}

/// Places a subtree from the column `left` on, and returns the first column that is still free.
fn lay_out(nodes: &mut [Node], index: usize, left: f32, depth: f32) -> f32 {
    let children = nodes[index].children.clone();
    let under = |nodes: &mut [Node], child: Option<usize>, left| {
        child.map_or(left, |child| lay_out(nodes, child, left, depth + 1.0))
    };
    // In a binary tree, each node has a column of its own, so that a lone child shows its side.
    let (middle, right) = if let [first, second] = children[..] {
        let middle = under(nodes, first, left);
        (middle, under(nodes, second, middle + 0.75))
    } else {
        let right = children.iter().fold(left, |left, &child| under(nodes, child, left));
        let right = right.max(left + 1.1);
        ((left + right - 1.1) / 2.0, right)
    };
    nodes[index].centre = pos2(middle, depth * LEVEL_HEIGHT);
    right
}

impl Tree {
    pub fn of(variable: &Variable, root: Call) -> Option<Self> {
        let value = variable.value_in(root.entry()).filter(|it| it.is_whole())?;
        // The picture is that of the start, and would be false of a tree that the calls change.
        if root.exit().is_some_and(|exit| variable.differs(root.entry(), exit)) {
            return None;
        }
        let mut nodes = Vec::new();
        let anatomy = Anatomy::of(value)?;
        anatomy.add(value, None, &mut nodes)?;
        let fields = value.entries().enumerate();
        let branches = fields.filter(|&(rank, [_, field])| anatomy.is_branch(rank, field));
        let names = branches.filter_map(|(_, [name, _])| name.as_text().filter(|it| is_word(it)));
        let sides = Vec::from_iter(names.map(str::to_owned));
        let mut places = HashMap::from([(root.index, 0)]);
        for call in root.subtree().skip(1) {
            let argument = variable.value_in(call.entry())?;
            let above = *places.get(&call.parent()?.index)?;
            let children = nodes[above].children.iter().flatten().copied();
            match Vec::from_iter(children.filter(|&it| nodes[it].value == argument.id))[..] {
                [] if is_empty(argument) => {}
                [only] => places.extend([(call.index, only)]),
                // Two children that are equal cannot be told apart.
                _ => return None,
            }
        }
        lay_out(&mut nodes, 0, 0.0, 0.0);
        if nodes.iter().all(|node| node.children.len() == 1) {
            nodes.iter_mut().for_each(|node| node.centre = pos2(node.centre.y, 0.0));
        }
        // A class may well set its right child before its left.
        let is_right = |side: &String| ["droit", "right"].iter().any(|it| side.contains(it));
        if sides.first().is_some_and(is_right) {
            nodes.iter_mut().for_each(|node| node.centre.x *= -1.0);
        }
        Some(Self { nodes, sides, places })
    }

    /// The fields may come in any order, so the root's edges say which side is which.
    fn draw_sides(&self, scene: &mut Scene) {
        let root = &self.nodes[0];
        let is_named = root.children.len() > 1 && self.sides.len() == root.children.len();
        for (child, side) in root.children.iter().zip(&self.sides).filter(|_| is_named) {
            let Some(child) = child.map(|it| self.nodes[it].centre) else { continue };
            let align = if child.x < root.centre.x { Align::Max } else { Align::Min };
            let at = root.centre.lerp(child, 0.4) + vec2(-0.25 * align.to_sign(), 0.0);
            scene.text_within(at, side, 1.1, Lettering::new(Ink::Muted, 0.28).aligned(align));
        }
    }

    /// For each node, the last call on it that has ended.
    fn ended<'a>(&self, moment: Moment<'a>) -> HashMap<usize, Call<'a>> {
        let (now, tree) = (moment.call, moment.call.tree());
        let end_of = |call: Call| call.index + call.subtree().len() as u32;
        let has_ended = |call: Call| {
            end_of(call) <= now.index
                || (moment.is_leaving && (now.index..end_of(now)).contains(&call.index))
        };
        let mut calls =
            Vec::from_iter(self.places.keys().map(|&it| tree.call(it)).filter(|&it| has_ended(it)));
        calls.sort_by_key(|call| call.index);
        calls.into_iter().map(|call| (self.places[&call.index], call)).collect()
    }
}

fn write_over_edges(scene: &mut Scene, at: Pos2, text: &str, lettering: Lettering) {
    let lettering = lettering.fitting(text, 1.4);
    let size = vec2(lettering.width(text), 1.1 * lettering.size);
    scene.pad(Rect::from_center_size(at, size), 0.05, Ink::Paper);
    scene.text(at, text, lettering);
}

impl Picture for Tree {
    fn extent(&self) -> Rect {
        let centres = Vec::from_iter(self.nodes.iter().map(|node| node.centre));
        Rect::from_points(&centres).expand2(vec2(0.9, 1.0))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let place_of = |call: Call| self.places.get(&call.index).copied();
        let open = BTreeSet::from_iter(moment.open_calls().filter_map(place_of));
        let pen_for = |index, scene: &Scene| {
            if open.contains(&index) {
                Pen::new(Ink::Path, scene.points(3.0))
            } else {
                Pen::new(Ink::Muted, scene.points(1.2))
            }
        };
        for (index, node) in self.nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                scene.line(self.nodes[parent].centre, node.centre, pen_for(index, scene));
            }
        }
        self.draw_sides(scene);
        let ended = self.ended(moment);
        let running = moment.open_calls().next().and_then(place_of);
        for (index, node) in self.nodes.iter().enumerate() {
            let fill = if running == Some(index) { Ink::Trying } else { Ink::Paper };
            scene.disc(node.centre, RADIUS, fill, Some(pen_for(index, scene)));
            let label = elided(&node.label, LONGEST_LABEL);
            scene.text_within(
                node.centre,
                &label,
                1.8 * RADIUS,
                Lettering::new(Ink::Given, 0.4).bold(),
            );
            if let Some(result) = ended.get(&index).and_then(|&call| result_of(call, LONGEST_LABEL))
            {
                let lettering = Lettering::new(Ink::Solution, 0.32).bold();
                write_over_edges(scene, node.centre + vec2(0.0, RADIUS + 0.24), &result, lettering);
            }
        }
    }
}
