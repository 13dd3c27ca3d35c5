//! Makes the nodes of a diagram, in as much detail as it is told to.

use std::ops::Range;

use emath::{Pos2, Vec2};

use super::labels::Labels;
use super::{Branching, GivenNode, Kind, Memory, Node, NodeStyle, TreeOptions};
use crate::engine::{Checkpoint, Closed};
use crate::i18n::{Argument, joined};
use crate::message;
use crate::watch::trace::values_alone;

/// How much of the tree is drawn, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Each node has its last place from the start, so that nothing moves as the tree grows.
    Whole,
    /// Every call so far.
    Explored,
    /// The path, and the children of its calls as triangles.
    Path,
    /// Like `Path`, with one triangle for all the finished children of a caller.
    MergedCallers,
    /// Like `MergedCallers`, for the current call too.
    Merged,
}

/// Which calls show their refusals, and their branches to come, one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    OfAllCalls,
    OfCurrentCall,
    None,
}

#[derive(Clone, Copy, Debug)]
pub struct Detail {
    pub reach: Reach,
    pub marks: Marks,
    pub labels: Labels,
    /// How many calls of the path are drawn, up from the one of interest. The root always is.
    pub levels: usize,
    /// Whether the calls that the user has unfolded are drawn so.
    pub unfolds: bool,
}

impl Detail {
    /// Whether a hand-made tree is drawn whole, searched or not.
    pub fn shows_given(self, options: TreeOptions) -> bool {
        self.reach <= Reach::Explored && !options.has_calls_only()
    }
}

/// Where a node hangs.
#[derive(Clone, Copy)]
struct ParentSlot<'a> {
    depth: usize,
    /// The matching node of the hand-made tree, if there is one.
    given: Option<&'a GivenNode>,
}

impl ParentSlot<'_> {
    fn below(self, branch: u16) -> Self {
        let given = self.given.and_then(|given| given.children.get(usize::from(branch)));
        Self { depth: self.depth + 1, given }
    }
}

pub struct Builder<'a, B: Branching> {
    now: &'a Checkpoint<B>,
    recursion: &'a B,
    memory: &'a Memory<B::Frame>,
    options: TreeOptions,
    detail: Detail,
    nodes: Vec<Node>,
}

impl<'a, B: Branching> Builder<'a, B> {
    /// The most branches to come that a call shows one by one.
    const MOST_AHEAD: u16 = 10;

    pub fn nodes(
        now: &'a Checkpoint<B>,
        memory: &'a Memory<B::Frame>,
        options: TreeOptions,
        detail: Detail,
    ) -> Vec<Node> {
        let recursion = now.machine.recursion();
        let mut builder = Self { now, recursion, memory, options, detail, nodes: Vec::new() };
        let is_whole = detail.reach == Reach::Whole;
        let shows_given = detail.shows_given(options);
        let place = ParentSlot { depth: 0, given: memory.given.as_ref().filter(|_| shows_given) };
        let label = recursion.root_label();
        match now.outline.root() {
            Some(root) => builder.finished(root, label, place),
            None => builder.open(label, place, memory.whole.as_ref().filter(|_| is_whole)),
        };
        for node in &mut builder.nodes[1..] {
            node.label = detail.labels.apply(&node.label);
            node.result = node.result.as_deref().map(|result| detail.labels.apply(result));
        }
        builder.nodes
    }

    fn label(&self, frame: &B::Frame, branch: u16) -> Argument {
        if self.options.has_calls_only() {
            self.recursion.label_on_paper(frame, branch)
        } else {
            self.recursion.label(frame, branch)
        }
    }

    /// Tells the children of a call what they decide.
    fn note_decision(&mut self, parent: usize, frame: &B::Frame) {
        let decision = self.recursion.decision(frame);
        for child in self.nodes[parent].children.clone() {
            self.nodes[child].decision.clone_from(&decision);
        }
    }

    fn text(&self, argument: &Argument) -> String {
        self.options.localizer.format_arg(argument)
    }

    /// A square does without its space in a node. Without its brackets it would read as a decimal.
    fn short_text(&self, label: &Argument) -> String {
        match label {
            Argument::Square(..) => self.text(label).replace('\u{a0}', ""),
            _ => self.text(label),
        }
    }

    fn add(&mut self, kind: Kind, label: Option<Argument>, depth: usize) -> usize {
        self.nodes.push(Node {
            kind,
            depth,
            label: label.map(|label| self.short_text(&label)).unwrap_or_default(),
            value: None,
            result: None,
            flag: None,
            shape: self.recursion.level_shape(depth),
            number: None,
            is_mark: false,
            is_call: matches!(kind, Kind::Open { .. } | Kind::Finished { .. }),
            is_best: false,
            route: Vec::new(),
            children: Vec::new(),
            at: Pos2::ZERO,
            size: Vec2::ZERO,
            fork: Pos2::ZERO,
            detour: Vec::new(),
            band_left: 0.0,
            decision: None,
            board: Vec::new(),
        });
        self.nodes.len() - 1
    }

    fn describe(&mut self, node: usize, number: u64, value: Option<&Argument>, style: &NodeStyle) {
        let number = self.recursion.call_number(number);
        self.nodes[node].number = self.options.shows_numbers.then_some(number);
        self.nodes[node].result.clone_from(&style.result);
        self.nodes[node].flag = style.flag;
        self.nodes[node].value = value.map(|value| self.text(value));
    }

    fn adopt(&mut self, parent: usize, branch: u16, child: Option<usize>, style: &NodeStyle) {
        let Some(child) = child else { return };
        let is_secret =
            self.options.is_asking && matches!(self.nodes[parent].kind, Kind::Open { .. });
        self.nodes[child].is_best = style.best == Some(branch) && !is_secret;
        self.nodes[child].route.insert(0, branch);
        self.nodes[parent].children.push(child);
    }

    fn on_branch<'c>(
        &self,
        calls: &'c [Closed<B::Frame>],
        branch: u16,
    ) -> Option<&'c Closed<B::Frame>> {
        let examined = |call: &Closed<B::Frame>| {
            call.caller.map(|frame| self.recursion.branches(&frame).examined)
        };
        calls.binary_search_by_key(&Some(branch + 1), examined).ok().map(|index| &calls[index])
    }

    fn depth_of_interest(&self) -> usize {
        self.options.focus.unwrap_or(self.now.machine.depth())
    }

    /// `ending` is what the call will be once finished, if the whole tree is laid out.
    fn open(
        &mut self,
        label: Option<Argument>,
        place: ParentSlot,
        ending: Option<&Closed<B::Frame>>,
    ) -> usize {
        let depth = place.depth;
        let stack = self.now.machine.stack();
        let frame = &stack[depth];
        let call = self.now.outline.open()[depth];
        let is_current = depth + 1 == stack.len();
        let style = self.recursion.style(frame);
        let node = self.add(Kind::Open { entered: call.entered, depth, is_current }, label, depth);
        let given_value = place.given.and_then(|given| given.value.as_ref());
        let value = style.value.as_ref().filter(|_| !self.options.is_asking).or(given_value);
        self.describe(node, call.number, value, &style);
        if self.options.is_asking && is_current && self.recursion.value_width().is_some() {
            self.nodes[node].value = Some("?".into());
        }

        let done = self.now.outline.children(depth);
        let is_merged = self.merges(node, done, is_current);
        let examined = self.recursion.branches(frame).examined;
        let last_frame = ending.map_or(frame, |ending| &ending.frame);
        let branches = self.recursion.branches(last_frame).branches;
        let to_come = self.memory.first_calls.get(&call.entered).filter(|_| ending.is_some());
        let has_marks = self.has_marks(is_current);
        for branch in 0..branches {
            let label = Some(self.label(last_frame, branch));
            let below = place.below(branch);
            let later = to_come.and_then(|calls| self.on_branch(calls, branch));
            let child = if let Some(call) = self.on_branch(done, branch) {
                (!is_merged).then(|| self.finished(call, label, below))
            } else if branch + 1 == examined && !is_current {
                Some(self.path_below(label, below, later))
            } else if branch < examined {
                self.passed_over(Kind::Refused, label, below, has_marks)
            } else if style.cut && !is_merged {
                self.passed_over(Kind::Cut, label, below, true)
            } else if ending.is_some() || below.given.is_some() {
                self.still_to_come(later, label, below)
            } else if self.hides_ahead() {
                break;
            } else if has_marks && branch < examined + Self::MOST_AHEAD {
                self.passed_over(Kind::Ahead, label, below, true)
            } else {
                let more = self.add(Kind::MoreAhead(branches - branch), None, depth + 1);
                self.nodes[node].children.push(more);
                break;
            };
            self.adopt(node, branch, child, &style);
        }
        self.note_decision(node, last_frame);
        node
    }

    fn has_marks(&self, is_current: bool) -> bool {
        match self.detail.marks {
            Marks::OfAllCalls => true,
            Marks::OfCurrentCall => is_current,
            Marks::None => false,
        }
    }

    /// In a game, the moves that are left are no secret, and decide whether there is a cut.
    fn hides_ahead(&self) -> bool {
        let has_values = self.recursion.value_width().is_some();
        self.options.has_calls_only() || (self.options.is_asking && !has_values)
    }

    /// Merges a call's finished children into one node if the detail asks, and then returns true.
    fn merges(&mut self, parent: usize, done: &[Closed<B::Frame>], is_current: bool) -> bool {
        let least = if is_current { Reach::Merged } else { Reach::MergedCallers };
        if self.detail.reach < least || done.len() < 2 {
            return false;
        }
        let nodes = done.iter().map(|call| call.nodes).sum();
        let solutions = done.iter().map(|call| call.solutions).sum();
        let child =
            self.add(Kind::Siblings { nodes, solutions }, None, self.nodes[parent].depth + 1);
        self.nodes[parent].children.push(child);
        true
    }

    /// The next call of the path, or a node that stands for several.
    fn path_below(
        &mut self,
        label: Option<Argument>,
        place: ParentSlot,
        ending: Option<&Closed<B::Frame>>,
    ) -> usize {
        let stack = self.now.machine.stack();
        let first_kept = (self.depth_of_interest() + 1).saturating_sub(self.detail.levels);
        let is_past_interest = place.depth > self.depth_of_interest() + 1;
        let end = match self.detail.reach {
            Reach::Whole | Reach::Explored => place.depth,
            _ if is_past_interest => stack.len(),
            _ => first_kept,
        };
        // To leave out one level would save nothing.
        if end <= place.depth + 1 {
            return self.open(label, place, ending);
        }
        let callers = &stack[place.depth - 1..end - 1];
        let node = self.add(Kind::Levels, None, place.depth);
        self.nodes[node].label = self.choices_of(callers);
        self.nodes[node].value = Some(self.summary_of(place.depth..end));
        if end < stack.len() {
            let label = Some(self.recursion.last_label(&stack[end - 1]));
            let child = self.open(label, ParentSlot { depth: end, given: None }, None);
            let taken = |frame| self.recursion.branches(frame).examined - 1;
            self.nodes[child].route = stack[place.depth..end].iter().map(taken).collect();
            self.nodes[child].decision = self.recursion.decision(&stack[end - 1]);
            self.nodes[node].children.push(child);
        }
        node
    }

    /// Counts the levels that are left out, and the nodes that their calls have finished.
    fn summary_of(&self, depths: Range<usize>) -> String {
        let open = self.now.outline.open();
        let levels = depths.len();
        let finished = open
            .get(depths.end)
            .map(|next| next.number - open[depths.start].number - levels as u64);
        self.options.localizer.tr(match finished {
            Some(nodes @ 1..) => message!("tree-levels-and-nodes", count = levels, nodes = nodes),
            _ => message!("tree-levels", count = levels),
        })
    }

    /// The choices of some calls on one line: all of them, or the first and the last.
    fn choices_of(&self, callers: &[B::Frame]) -> String {
        const LONGEST: usize = 26;
        let choice =
            |frame: &B::Frame| values_alone(&self.short_text(&self.recursion.last_label(frame)));
        let line = |frames: &[B::Frame]| joined(frames.iter().map(choice), " › ");
        let fitting = (LONGEST / (choice(&callers[0]).chars().count() + 2)).max(2);
        if callers.len() <= fitting {
            return line(callers);
        }
        let half = fitting / 2;
        format!("{} ⋯ {}", line(&callers[..half]), line(&callers[callers.len() - half..]))
    }

    /// A branch of a tree that is known beforehand. It takes the room that it will need.
    fn still_to_come(
        &mut self,
        call: Option<&Closed<B::Frame>>,
        label: Option<Argument>,
        place: ParentSlot,
    ) -> Option<usize> {
        if place.given.is_some() {
            return self.passed_over(Kind::Ahead, label, place, true);
        }
        let first = self.nodes.len();
        let has_marks = self.detail.marks == Marks::OfAllCalls;
        let child = match call {
            Some(call) => self.finished(call, label, place),
            None if self.recursion.seeks_solutions() => {
                self.passed_over(Kind::Refused, label, place, has_marks)?
            }
            None => self.passed_over(Kind::Cut, label, place, true)?,
        };
        for node in &mut self.nodes[first..] {
            node.kind = Kind::Unseen;
        }
        // Without the refusals, to show a branch to come would tell that it is accepted.
        let shows_refusals = has_marks && !self.options.hides_refusals;
        if !self.hides_ahead() && (shows_refusals || !self.recursion.seeks_solutions()) {
            self.nodes[child].kind = Kind::Ahead;
            self.nodes[child].is_mark = true;
            self.nodes[child].value = None;
        }
        Some(child)
    }

    fn finished(
        &mut self,
        call: &Closed<B::Frame>,
        label: Option<Argument>,
        place: ParentSlot,
    ) -> usize {
        let &Closed { frame, entered, number, left, nodes, solutions, .. } = call;
        let children = match self.detail.reach {
            _ if nodes == 1 => Some(&[][..]),
            Reach::Whole | Reach::Explored => self.memory.first_calls.get(&entered).map(|it| &**it),
            _ if place.depth == 0 => Some(self.now.outline.last_children()),
            _ if self.detail.unfolds => self.memory.unfolded.get(&entered).map(|it| &**it),
            _ => None,
        };
        let is_folded = children.is_none();
        let kind = Kind::Finished { entered, left, nodes, solutions, is_folded };
        let node = self.add(kind, label, place.depth);
        let style = self.recursion.style(&frame);
        self.describe(node, number, style.value.as_ref(), &style);
        let Some(children) = children else { return node };
        if place.depth == 0 && self.merges(node, children, true) {
            return node;
        }
        let branches = self.recursion.branches(&frame);
        for branch in 0..branches.branches {
            let label = Some(self.label(&frame, branch));
            let below = place.below(branch);
            let child = match self.on_branch(children, branch) {
                Some(call) => Some(self.finished(call, label, below)),
                None if branch < branches.examined || self.recursion.seeks_solutions() => {
                    self.passed_over(Kind::Refused, label, below, self.has_marks(false))
                }
                None => self.passed_over(Kind::Cut, label, below, true),
            };
            self.adopt(node, branch, child, &style);
        }
        self.note_decision(node, &frame);
        node
    }

    /// A branch that has made no call. In a hand-made tree, all that is below it is drawn too.
    fn passed_over(
        &mut self,
        kind: Kind,
        label: Option<Argument>,
        place: ParentSlot,
        has_marks: bool,
    ) -> Option<usize> {
        let Some(given) = place.given else {
            let is_hidden = !has_marks || (kind == Kind::Refused && self.options.hides_refusals);
            if is_hidden {
                return None;
            }
            let node = self.add(kind, label, place.depth);
            self.nodes[node].is_mark = true;
            return Some(node);
        };
        let node = self.add(kind, label, place.depth);
        self.nodes[node].value = given.value.as_ref().map(|value| self.text(value));
        let kind_below = if kind == Kind::Ahead { Kind::Ahead } else { Kind::Cut };
        for (branch, child) in (0..).zip(&given.children) {
            let label = Some(child.label.clone());
            let child = self.passed_over(kind_below, label, place.below(branch), true);
            self.adopt(node, branch, child, &NodeStyle::default());
        }
        Some(node)
    }
}
