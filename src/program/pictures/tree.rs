//! A tree or a linked list. The open calls are a path in it, and their results come up it.

use std::collections::{BTreeSet, HashMap};

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::anatomy::{Node, Nodes, is_no_node};
use super::{Moment, Picture, result_of};
use crate::i18n::{Message, elided};
use crate::message;
use crate::program::Call;
use crate::program::recording::{Group, Value};
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Lettering, Pen, Scene};

/// Of a larger tree, only the first levels are drawn.
const MOST_DRAWN: usize = 63;
const RADIUS: f32 = 0.42;
const LEVEL_HEIGHT: f32 = 1.5;
const LONGEST_LABEL: usize = 10;

pub struct Tree {
    variable: Variable,
    before: Figure,
    /// The tree as the calls leave it, if they change it.
    after: Option<Figure>,
}

struct Figure {
    nodes: Nodes,
    places: Places,
    /// The depth of the last level that is drawn.
    deepest: usize,
}

/// Where each call stands, by the call's index.
#[derive(Default)]
struct Places {
    nodes: HashMap<u32, usize>,
    /// The calls on an empty tree, with its side under their caller's node, if that is known.
    gaps: HashMap<u32, Option<usize>>,
}

/// Where a call is made: its line, and its place in an expression.
type Origin = (Option<u32>, Option<u32>);

impl Tree {
    pub fn of(variable: &Variable, root: Call) -> Option<Self> {
        let is_changed = root.exit().is_some_and(|exit| variable.differs(root.entry(), exit));
        // Only if the calls go straight down, as for an insertion, are there just two trees to see.
        if is_changed && root.subtree().any(|call| call.children().len() > 1) {
            return None;
        }
        let before = Figure::of(variable, root, |call| Some(call.entry()))?;
        let after = if is_changed { Some(Figure::of(variable, root, Call::exit)?) } else { None };
        Some(Self { variable: variable.clone(), before, after })
    }

    pub fn is_linked_list(&self) -> bool {
        self.before.is_linked_list()
    }
}

/// Equal children are told apart by what the same line does elsewhere.
fn places_in<'a>(
    nodes: &[Node],
    root: Call<'a>,
    argument_of: impl Fn(Call<'a>) -> Option<Value<'a>>,
) -> Option<Places> {
    let origin_of = |call: Call| (call.recorded().entry.line, call.recorded().site);
    let mut sides: HashMap<Origin, BTreeSet<usize>> = HashMap::new();
    // Any node of that value will do, since equal nodes have equal children.
    let node_of = HashMap::<_, _>::from_iter(nodes.iter().map(|node| (node.value, node)));
    let sides_for = |node: &Node, argument: Value| {
        let holds = |child: Option<usize>| child.is_some_and(|it| nodes[it].value == argument.id);
        Vec::from_iter((0..node.children.len()).filter(|&side| holds(node.children[side])))
    };
    for call in root.subtree().skip(1) {
        let above = node_of.get(&argument_of(call.parent()?)?.id)?;
        if let [side] = sides_for(above, argument_of(call)?)[..] {
            sides.entry(origin_of(call)).or_default().insert(side);
        }
    }
    let mut places = Places::default();
    places.nodes.insert(root.index, 0);
    for call in root.subtree().skip(1) {
        let (above, argument) =
            (&nodes[*places.nodes.get(&call.parent()?.index)?], argument_of(call)?);
        let usual =
            sides.get(&origin_of(call)).filter(|it| it.len() == 1).and_then(BTreeSet::first);
        let side = match sides_for(above, argument)[..] {
            [] if is_no_node(argument) => {
                let mut empty =
                    (0..above.children.len()).filter(|&it| above.children[it].is_none());
                let only = empty.next().filter(|_| empty.next().is_none());
                places.gaps.insert(call.index, only.or(usual.copied()));
                continue;
            }
            [only] => only,
            ref several => *usual.filter(|side| several.contains(side))?,
        };
        places.nodes.insert(call.index, above.children[side]?);
    }
    Some(places)
}

impl Figure {
    fn of<'a>(
        variable: &Variable,
        root: Call<'a>,
        state_of: fn(Call<'a>) -> Option<VisibleVariables<'a>>,
    ) -> Option<Self> {
        let value = variable.value_in(state_of(root)?).filter(|it| it.is_whole())?;
        let nested = || {
            let nodes = Nodes::nested_in(value).filter(|_| !variable.is_shared)?;
            let places = places_in(&nodes.all, root, |call| variable.value_in(state_of(call)?))?;
            Some((nodes, places))
        };
        let keyed = |(rank, (_, key)): (usize, (&str, Value))| {
            let nodes =
                Nodes::keyed_in(value, key).filter(|_| value.group() == Some(Group::Dict))?;
            let places = places_in(&nodes.all, root, |call| Some(call.arguments().nth(rank)?.1))?;
            Some((nodes, places))
        };
        let (nodes, places) = nested().or_else(|| root.arguments().enumerate().find_map(keyed))?;
        let mut depths = Vec::from_iter(nodes.all.iter().map(|node| node.depth));
        depths.sort_unstable();
        let deepest = depths.get(MOST_DRAWN).map_or(usize::MAX, |depth| (depth - 1).max(1));
        let mut figure = Self { nodes, places, deepest };
        figure.lay_out(0, 0.0);
        let turned = figure.turning();
        for Node { centre, .. } in &mut figure.nodes.all {
            *centre = turned(centre.to_vec2()).to_pos2();
        }
        Some(figure)
    }

    fn is_linked_list(&self) -> bool {
        self.nodes.all.iter().all(|node| node.children.len() == 1)
    }

    fn drawn_nodes(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.nodes.all.iter().enumerate().filter(|(_, node)| node.depth <= self.deepest)
    }

    /// Places a subtree from the column `left` on, and returns the first column that is still free.
    fn lay_out(&mut self, index: usize, left: f32) -> f32 {
        let Node { depth, ref children, .. } = self.nodes.all[index];
        let children = if depth < self.deepest { children.clone() } else { Vec::new() };
        let mut under =
            |left, child: Option<usize>| child.map_or(left, |child| self.lay_out(child, left));
        // In a binary tree, each node has a column of its own, so that a lone child shows its side.
        let (middle, right) = if let [first, second] = children[..] {
            let middle = under(left, first);
            (middle, under(middle + 0.75, second))
        } else {
            let right = children.into_iter().fold(left, under).max(left + 1.1);
            ((left + right - 1.1) / 2.0, right)
        };
        self.nodes.all[index].centre = pos2(middle, depth as f32 * LEVEL_HEIGHT);
        right
    }

    /// A linked list lies on its side. A class may well set its right child before its left.
    fn turning(&self) -> fn(Vec2) -> Vec2 {
        let is_right = |side: &String| ["droit", "right"].iter().any(|it| side.contains(it));
        if self.is_linked_list() {
            |it| vec2(it.y, 0.0)
        } else if self.nodes.sides.first().is_some_and(is_right) {
            |it| vec2(-it.x, it.y)
        } else {
            |it| it
        }
    }

    fn extent(&self) -> Rect {
        let centres = Vec::from_iter(self.drawn_nodes().map(|(_, node)| node.centre));
        Rect::from_points(&centres).expand2(vec2(0.9, 1.1))
    }

    /// The fields may come in any order, so the root's edges say which side is which.
    fn draw_sides(&self, scene: &mut Scene) {
        let Nodes { all, sides } = &self.nodes;
        let root = &all[0];
        let is_named = root.children.len() > 1 && sides.len() == root.children.len();
        for (child, side) in root.children.iter().zip(sides).filter(|_| is_named) {
            let Some(child) = child.map(|it| all[it].centre) else { continue };
            let align = if child.x < root.centre.x { Align::Max } else { Align::Min };
            let at = root.centre.lerp(child, 0.5) + vec2(-0.2 * align.to_sign(), -0.2);
            scene.text_within(at, side, 1.1, Lettering::new(Ink::Muted, 0.28).aligned(align));
        }
    }

    fn draw_link(&self, [from, to]: [Pos2; 2], pen: Pen, scene: &mut Scene) {
        scene.line(from, to, pen);
        if self.is_linked_list() {
            let tip = to - vec2(RADIUS, 0.0);
            for side in [-0.12, 0.12] {
                scene.line(tip, tip + vec2(-0.2, side), pen);
            }
        }
    }

    /// For each node, the last call on it that has ended.
    fn ended<'a>(&self, moment: Moment<'a>) -> HashMap<usize, Call<'a>> {
        let mut calls =
            Vec::from_iter(self.places.nodes.keys().map(|&it| moment.call.tree().call(it)));
        calls.retain(|&call| moment.has_ended(call));
        calls.sort_by_key(|call| call.index);
        calls.into_iter().map(|call| (self.places.nodes[&call.index], call)).collect()
    }

    /// An empty tree is only drawn while a call is on it.
    fn link_to_gap(&self, call: Call) -> Option<[Pos2; 2]> {
        let side = self.places.gaps.get(&call.index)?;
        let above = &self.nodes.all[*self.places.nodes.get(&call.parent()?.index)?];
        let across = side.filter(|_| above.children.len() == 2).map_or(0.0, |it| it as f32 - 0.5);
        let centre = above.centre + self.turning()(vec2(across, 0.72));
        (above.depth <= self.deepest).then_some([above.centre, centre])
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let place_of = |call: Call| self.places.nodes.get(&call.index).copied();
        let open = BTreeSet::from_iter(moment.open_calls().filter_map(place_of));
        let [bold, thin] = [(Ink::Path, 3.0), (Ink::Muted, 1.2)]
            .map(|(ink, width)| Pen::new(ink, scene.points(width)));
        let pen_for = |index| if open.contains(&index) { bold } else { thin };
        for (index, node) in self.drawn_nodes() {
            if let Some(parent) = node.parent {
                self.draw_link([self.nodes.all[parent].centre, node.centre], pen_for(index), scene);
            }
        }
        self.draw_sides(scene);
        if let Some([from, to]) = moment.open_calls().next().and_then(|it| self.link_to_gap(it)) {
            scene.line(from, to, bold);
            scene.disc(to, RADIUS / 3.0, Ink::Trying, Some(bold));
        }
        let ended = self.ended(moment);
        let running = moment.open_calls().next().and_then(place_of);
        for (index, node) in self.drawn_nodes() {
            let fill = if running == Some(index) { Ink::Trying } else { Ink::Paper };
            scene.disc(node.centre, RADIUS, fill, Some(pen_for(index)));
            let label = elided(&node.label, LONGEST_LABEL);
            let lettering = Lettering::new(Ink::Given, 0.4).bold();
            scene.text_within(node.centre, &label, 1.8 * RADIUS, lettering);
            let under = node.centre + vec2(0.0, RADIUS + 0.24);
            if let Some(result) = ended.get(&index).and_then(|&call| result_of(call, LONGEST_LABEL))
            {
                write_over_edges(scene, under, &result, Lettering::new(Ink::Solution, 0.32).bold());
            }
            if node.depth == self.deepest && node.children.iter().any(Option::is_some) {
                scene.text(under + vec2(0.0, 0.22), '…', Lettering::new(Ink::Muted, 0.4));
            }
        }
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
        self.after.iter().fold(self.before.extent(), |whole, it| whole.union(it.extent()))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let is_changed = self.variable.differs(moment.call.entry(), moment.state);
        let after = self.after.as_ref().filter(|_| is_changed && moment.is_leaving);
        after.unwrap_or(&self.before).draw(moment, scene);
    }

    fn caveat(&self) -> Option<Message> {
        let Figure { nodes, deepest, .. } = &self.before;
        let count = nodes.all.len();
        (count > MOST_DRAWN)
            .then(|| message!("picture-first-levels", levels = deepest + 1, count = count))
    }
}
