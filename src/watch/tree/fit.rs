//! Chooses how much of the tree to show: the most that can still be read in the room that it has.

use emath::Vec2;

use super::build::{Builder, Detail, Marks, Reach};
use super::layout::{self, Spacing};
use super::{
    Branching, Diagram, Kind, Level, Memory, Node, NodeLook, TreeKind, TreeOptions, small_boards,
};
use crate::engine::{Checkpoint, Event};

/// Scales in points for one unit, in a pane of the usual height: the least at which a node can be
/// read, that of a folded tree, and the largest.
const SMALLEST: f32 = 19.0;
const USUAL: f32 = 22.0;
const LARGEST: f32 = 38.0;
const USUAL_HEIGHT: f32 = 400.0;
/// In a pane lower than this many points, three levels of small boards cannot be read.
const LOWEST_FOR_BOARDS: f32 = 200.0;
/// How far the notes under the name of the last level go below its nodes.
const NOTES_OVERHANG: f32 = 0.5;
/// On paper, a tree of more nodes is folded, and a longer path is cut.
const MOST_NODES_ON_PAPER: u64 = 100;
const MOST_LEVELS_ON_PAPER: usize = 120;

impl Diagram {
    /// `start` is the recursion as it was at the first step.
    pub(in crate::watch) fn of<B: Branching>(
        now: &Checkpoint<B>,
        start: &B,
        memory: &Memory<B::Frame>,
        mut options: TreeOptions,
    ) -> Self {
        options.focus = options.focus.filter(|&depth| depth < now.machine.stack().len());
        let fitter = |look| Fitter { now, start, memory, options, look };
        let Some(room) = options.room else {
            let look = options.look.filter(|_| start.small_board().is_some());
            return fitter(look.unwrap_or(NodeLook::Choices)).on_paper();
        };
        let look = match (start.small_board(), options.look) {
            (None, _) => NodeLook::Choices,
            (Some(_), Some(look)) => look,
            (Some(board), None) if !board.is_readable || room.y < LOWEST_FOR_BOARDS => {
                NodeLook::Choices
            }
            // The whole tree of bare choices says more than a part of it with boards.
            (Some(_), None) => match fitter(NodeLook::Boards).whole(room) {
                None if fitter(NodeLook::Choices).whole(room).is_some() => NodeLook::Choices,
                _ => NodeLook::Boards,
            },
        };
        let fitter = fitter(look);
        let diagram = fitter.whole(room).or_else(|| fitter.explored(room));
        let mut diagram = diagram.unwrap_or_else(|| fitter.folded(room));
        diagram.spread_in(room);
        if look == NodeLook::Boards {
            small_boards::draw_all(&mut diagram, start);
        }
        diagram
    }

    fn scale_in(&self, room: Vec2) -> f32 {
        (room / self.extent.size()).min_elem()
    }
}

/// A larger pane is on a finer screen, or seen from further away, and so has larger nodes.
fn zoom(room: Vec2) -> f32 {
    (room.y / USUAL_HEIGHT).clamp(0.85, 1.6)
}

struct Fitter<'a, B: Branching> {
    now: &'a Checkpoint<B>,
    start: &'a B,
    memory: &'a Memory<B::Frame>,
    options: TreeOptions,
    look: NodeLook,
}

impl<B: Branching> Fitter<'_, B> {
    fn on_paper(&self) -> Diagram {
        let most_nodes = MOST_NODES_ON_PAPER.min(self.memory.first_nodes);
        let is_small = self.now.machine.counters().nodes <= most_nodes;
        let reach = if is_small { Reach::Explored } else { Reach::Path };
        let levels = MOST_LEVELS_ON_PAPER;
        let mut diagram =
            self.diagram(Detail { reach, marks: Marks::OfAllCalls, levels, unfolds: true });
        if self.look == NodeLook::Boards {
            small_boards::draw_all(&mut diagram, self.start);
        }
        diagram
    }

    fn whole(&self, room: Vec2) -> Option<Diagram> {
        self.memory.whole?;
        self.first_readable(room, Reach::Whole, [Marks::OfAllCalls, Marks::None])
    }

    fn explored(&self, room: Vec2) -> Option<Diagram> {
        if self.now.machine.counters().nodes > self.memory.first_nodes {
            return None;
        }
        let diagram =
            self.first_readable(room, Reach::Explored, [Marks::OfAllCalls, Marks::OfCurrentCall])?;
        // The tree grows at every step, and would keep shrinking if it started large.
        Some(Diagram { scale: diagram.scale.min(1.15 * USUAL * zoom(room)), ..diagram })
    }

    fn first_readable(&self, room: Vec2, reach: Reach, marks: [Marks; 2]) -> Option<Diagram> {
        // A hand-made tree is the board too, and so is worth seeing whole even when small.
        let smallest = if self.memory.given.is_some() { 0.7 * SMALLEST } else { SMALLEST };
        marks.into_iter().find_map(|marks| {
            let diagram = self.diagram(Detail { reach, marks, levels: usize::MAX, unfolds: false });
            let scale = diagram.scale_in(room).min(LARGEST * zoom(room));
            (scale >= smallest * zoom(room).min(1.0)).then_some(Diagram { scale, ..diagram })
        })
    }

    /// What the user has unfolded plays no part in the choice, or it might be merged out of sight.
    fn folded(&self, room: Vec2) -> Diagram {
        let usual = USUAL * zoom(room);
        let smallest = SMALLEST * zoom(room).min(1.0);
        let most_levels = (room.y / smallest / layout::LEAST_PITCH) as usize;
        let mut detail =
            Detail { reach: Reach::Path, marks: Marks::OfCurrentCall, levels: 1, unfolds: false };
        for (reach, marks) in [
            (Reach::Path, Marks::OfCurrentCall),
            (Reach::MergedCallers, Marks::OfCurrentCall),
            (Reach::Merged, Marks::OfCurrentCall),
            (Reach::Merged, Marks::None),
        ] {
            detail.reach = reach;
            detail.marks = marks;
            detail.levels = most_levels.min(self.now.machine.stack().len()).max(1);
            let mut size = self.diagram(detail).extent.size();
            while size.y * smallest > room.y && detail.levels > 1 {
                detail.levels -= 1;
                size = self.diagram(detail).extent.size();
            }
            if size.x * smallest <= room.x {
                break;
            }
        }
        let diagram = self.diagram(Detail { unfolds: true, ..detail });
        let scale = diagram.scale_in(room).clamp(0.6 * smallest, usual);
        Diagram { scale, ..diagram }
    }

    fn diagram(&self, detail: Detail) -> Diagram {
        let mut nodes = Builder::nodes(self.now, self.memory, self.options, detail);
        let small_board = self.start.small_board();
        let board = small_board.filter(|_| self.look == NodeLook::Boards);
        let board_size =
            board.map_or(Vec2::ZERO, |it| it.extent.size() * it.width / it.extent.width());
        let value_width = self.start.value_width();
        let kind = TreeKind::of(self.start);
        let spacing = Spacing {
            board_size,
            value_width,
            kind,
            keeps_path_straight: detail.reach >= Reach::Path && self.options.room.is_some(),
            is_given: self.memory.given.is_some() && detail.shows_given(self.options),
            localizer: self.options.localizer,
        };
        let mut extent = layout::arrange(&mut nodes, spacing);
        if self.has_notes() && self.options.room.is_some() {
            extent.max.y += NOTES_OVERHANG;
        }
        let levels = self.levels(&nodes);
        let margin = self.margin(&levels);
        let is_unfolded = |node: &Node| {
            matches!(node.kind, Kind::Finished { entered, is_folded: false, .. }
                if detail.unfolds && self.memory.unfolded.contains_key(&entered))
        };
        Diagram {
            extent: extent.with_min_x(extent.left() - margin),
            scale: USUAL,
            is_whole: detail.reach <= Reach::Explored,
            has_unfolded: nodes.iter().any(is_unfolded),
            kind,
            look: self.look,
            has_small_boards: small_board.is_some(),
            focus: self.options.focus,
            is_solved: self.start.seeks_solutions() && self.now.machine.event() == Event::Solution,
            is_given: spacing.is_given,
            may_cut: self.start.may_cut(),
            knows_candidates: self.start.knows_candidates(),
            is_at_rest: false,
            ended: self.ended(),
            board_size,
            levels,
            margin,
            nodes,
        }
    }

    /// The first call is not tagged: the finished tree is the one that people look at, and print.
    fn ended(&self) -> Option<u64> {
        let call = self.now.ended().filter(|call| call.caller.is_some())?;
        (!self.options.is_asking).then_some(call.entered)
    }

    fn levels(&self, nodes: &[Node]) -> Vec<Level> {
        let localizer = self.options.localizer;
        let mut named = Vec::from_iter(nodes.iter().enumerate().filter(|(_, node)| {
            !matches!(node.kind, Kind::Levels(_) | Kind::MoreAhead(_) | Kind::Siblings { .. })
        }));
        // A level's name is beside its calls, or beside its marks if it has nothing else.
        named.sort_by_key(|(_, node)| (node.depth, !node.is_call));
        named.dedup_by_key(|(_, node)| node.depth);
        let level = |(index, node): (usize, &Node)| {
            let frame = self.now.machine.stack().get(node.depth);
            let notes = frame.map(|frame| self.start.style(frame).notes).unwrap_or_default();
            // The notes of the current call would answer the question.
            let is_secret = self.options.is_asking && node.depth == self.now.machine.depth();
            let notes = notes.into_iter().filter(|_| !is_secret);
            let lines = std::iter::once(self.start.level_name(node.depth)).chain(notes);
            Level { node: index, lines: lines.map(|line| localizer.tr(line)).collect() }
        };
        named.into_iter().map(level).collect()
    }

    fn has_notes(&self) -> bool {
        !self.start.style(&self.start.root()).notes.is_empty()
    }

    /// Notes come and go, so they have their room in advance.
    fn margin(&self, levels: &[Level]) -> f32 {
        /// The room for a note's name, beside its value.
        const NOTE_NAME: f32 = 1.1;
        let value = self.start.value_width().filter(|_| self.has_notes());
        let note = value.map_or(0.0, |width| NOTE_NAME + 0.8 * width);
        let names = levels.iter().map(|level| layout::LEVEL_NAME.width(&level.lines[0]));
        names.fold(note, f32::max) + 0.4
    }
}
