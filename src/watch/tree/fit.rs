//! Chooses how much of the tree to show: the most that can still be read in the room that it has.

use emath::{Vec2, vec2};

use super::build::{Builder, Detail, Marks, Reach};
use super::labels::Labels;
use super::layout::{self, SMALL_TEXT, Spacing};
use super::whole::{Form, TreeSize};
use super::{
    Branching, Diagram, Kind, Level, Memory, Node, NodeLook, TreeKind, TreeOptions, bands,
    small_boards,
};
use crate::engine::{Checkpoint, Event};

/// The least size of a tree's letters in points, at a desk and on a projector.
const LEAST_TEXT: f32 = 11.0;
const LEAST_PROJECTED_TEXT: f32 = 13.0;
/// Scales in points for one unit, in a pane of the usual height: that of a folded tree, and the
/// largest.
const USUAL: f32 = 24.0;
const LARGEST: f32 = 38.0;
const USUAL_HEIGHT: f32 = 400.0;
/// A tree of no more calls is never folded. If its pane is too small, it scrolls.
const NEVER_FOLDED: u64 = 30;
/// The heights of bands for which a tree says how wide it would be, in points.
const BAND_HEIGHTS: [f32; 4] = [170.0, 230.0, 300.0, 380.0];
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
        let fitter = Fitter { now, start, memory, options };
        let mut diagram = match options.room {
            None => fitter.on_paper(),
            Some(room) => {
                let mut diagram = fitter
                    .whole(room, Marks::OfAllCalls)
                    .or_else(|| fitter.explored(room))
                    .or_else(|| fitter.whole_without_marks(room))
                    .or_else(|| fitter.scrolling(room))
                    .unwrap_or_else(|| fitter.folded(room));
                diagram.spread_in(room);
                diagram
            }
        };
        if diagram.look == NodeLook::Boards {
            small_boards::draw_all(&mut diagram, start);
        }
        diagram
    }

    /// The room that the tree needs in each of its forms, whatever the step.
    pub(in crate::watch) fn sizes<B: Branching>(
        start: &Checkpoint<B>,
        memory: &Memory<B::Frame>,
        options: TreeOptions,
    ) -> Vec<TreeSize> {
        let options = options.as_measured();
        Fitter { now: start, start: start.machine.recursion(), memory, options }.sizes()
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
}

impl<B: Branching> Fitter<'_, B> {
    /// The least scale at which the tree can be read, in points for one unit.
    fn least_scale(&self) -> f32 {
        let text = if self.options.is_projected { LEAST_PROJECTED_TEXT } else { LEAST_TEXT };
        text / SMALL_TEXT.size
    }

    fn on_paper(&self) -> Diagram {
        let most_nodes = MOST_NODES_ON_PAPER.min(self.memory.first_nodes);
        let is_small = self.now.machine.counters().nodes <= most_nodes;
        let detail = Detail {
            reach: if is_small { Reach::Explored } else { Reach::Path },
            marks: Marks::OfAllCalls,
            labels: Labels::Named,
            levels: MOST_LEVELS_ON_PAPER,
            unfolds: true,
        };
        let look = self.options.look.filter(|_| self.start.small_board().is_some());
        self.diagram(detail, look.unwrap_or(NodeLook::Choices))
    }

    fn is_never_folded(&self) -> bool {
        self.memory.whole.is_some_and(|root| self.start.call_number(root.nodes) <= NEVER_FOLDED)
    }

    fn forms(&self) -> Vec<Form> {
        let mut forms = Form::all(self.start, self.options);
        let may_have_bands = self.is_never_folded() && self.memory.given.is_none();
        forms.retain(|form| self.memory.whole.is_some() && (may_have_bands || !form.has_bands));
        forms
    }

    /// The whole tree in one form. Its bands, if it has any, are `height` points high at most.
    fn in_form(&self, form: Form, height: f32) -> Option<Diagram> {
        let Form { look, marks, labels, has_bands } = form;
        let detail =
            Detail { reach: Reach::Whole, marks, labels, levels: usize::MAX, unfolds: false };
        let mut diagram = self.diagram(detail, look);
        if has_bands {
            let height = height / self.least_scale();
            diagram.extent = bands::arrange(&mut diagram.nodes, height, diagram.margin)?;
            diagram.has_bands = true;
        }
        Some(diagram)
    }

    fn sizes(&self) -> Vec<TreeSize> {
        let mut sizes = Vec::new();
        for form in self.forms() {
            let heights = if form.has_bands { &BAND_HEIGHTS[..] } else { &[f32::INFINITY] };
            for diagram in heights.iter().filter_map(|&height| self.in_form(form, height)) {
                let size = diagram.extent.size() * self.least_scale();
                sizes.push(TreeSize { size, merit: form.merit() });
            }
        }
        if !self.is_never_folded() {
            sizes.push(TreeSize { size: self.folded_size() * self.least_scale(), merit: 0.0 });
        }
        sizes
    }

    /// About what a folded tree needs: a few levels, and the branches of a call with some to spare.
    fn folded_size(&self) -> Vec2 {
        const NARROWEST: f32 = 12.0;
        const WIDEST: f32 = 24.0;
        const SPARE: f32 = 3.5;
        const LEVELS: usize = 5;
        // A call only knows its branches once it has taken a step.
        let mut begun = self.now.clone();
        if !begun.machine.is_finished() {
            begun.step_on();
        }
        let first_call =
            Fitter { now: &begun, ..*self }.diagram(self.path_detail(), NodeLook::Choices);
        let width = (first_call.extent.width() + SPARE).clamp(NARROWEST, WIDEST);
        let levels = (self.memory.deepest + 1).min(LEVELS);
        vec2(width, levels as f32 * (layout::LEAST_PITCH + 0.4))
    }

    fn whole(&self, room: Vec2, marks: Marks) -> Option<Diagram> {
        let forms = self.forms().into_iter().filter(|form| form.marks == marks);
        let mut diagrams = forms.filter_map(|form| self.in_form(form, room.y));
        let diagram = diagrams.find(|diagram| diagram.scale_in(room) >= self.least_scale())?;
        Some(Diagram { scale: diagram.scale_in(room).min(LARGEST * zoom(room)), ..diagram })
    }

    /// A tree that has been growing as small boards goes on so, unless it is never to be folded.
    fn whole_without_marks(&self, room: Vec2) -> Option<Diagram> {
        let diagram = self.whole(room, Marks::None)?;
        (self.is_never_folded() || diagram.look == self.partial_look(room)).then_some(diagram)
    }

    /// A small tree that cannot be read in its pane, in the form of which the most is in sight.
    fn scrolling(&self, room: Vec2) -> Option<Diagram> {
        if !self.is_never_folded() && self.memory.given.is_none() {
            return None;
        }
        let diagrams = self.forms().into_iter().filter_map(|form| self.in_form(form, room.y));
        let diagram =
            diagrams.min_by(|one, other| other.scale_in(room).total_cmp(&one.scale_in(room)))?;
        // A larger tree that is made by hand is the board too, and is worth it if half is in sight.
        let is_worth_it =
            self.is_never_folded() || diagram.scale_in(room) >= 0.5 * self.least_scale();
        is_worth_it.then_some(Diagram { scale: self.least_scale(), ..diagram })
    }

    /// The look of a tree that cannot be drawn whole.
    fn partial_look(&self, room: Vec2) -> NodeLook {
        match (self.start.small_board(), self.options.look) {
            (Some(_), Some(look)) => look,
            // Small boards would have to give way to bare choices before the end.
            _ if self.is_never_folded() => NodeLook::Choices,
            (Some(board), None) if board.is_readable && room.y >= LOWEST_FOR_BOARDS => {
                NodeLook::Boards
            }
            _ => NodeLook::Choices,
        }
    }

    fn path_detail(&self) -> Detail {
        let labels = if self.start.knows_candidates() { Labels::Named } else { Labels::Bare };
        Detail {
            reach: Reach::Path,
            marks: Marks::OfCurrentCall,
            labels,
            levels: 1,
            unfolds: false,
        }
    }

    fn explored(&self, room: Vec2) -> Option<Diagram> {
        // A program's small tree has no marks to gain, and would only lose its stillness.
        let is_better_still = self.is_never_folded() && !self.start.knows_candidates();
        if is_better_still || self.now.machine.counters().nodes > self.memory.first_nodes {
            return None;
        }
        [Marks::OfAllCalls, Marks::OfCurrentCall].into_iter().find_map(|marks| {
            let detail =
                Detail { reach: Reach::Explored, marks, levels: usize::MAX, ..self.path_detail() };
            let diagram = self.diagram(detail, self.partial_look(room));
            let scale = diagram.scale_in(room);
            // The tree grows at every step, and would keep shrinking if it started large.
            let largest = (1.15 * USUAL * zoom(room)).max(self.least_scale());
            (scale >= self.least_scale())
                .then_some(Diagram { scale: scale.min(largest), ..diagram })
        })
    }

    /// What the user has unfolded plays no part in the choice, or it might be merged out of sight.
    fn folded(&self, room: Vec2) -> Diagram {
        let least = self.least_scale();
        let look = self.partial_look(room);
        let most_levels = (room.y / least / layout::LEAST_PITCH) as usize;
        let mut detail = self.path_detail();
        for (reach, marks) in [
            (Reach::Path, Marks::OfCurrentCall),
            (Reach::MergedCallers, Marks::OfCurrentCall),
            (Reach::Merged, Marks::OfCurrentCall),
            (Reach::Merged, Marks::None),
        ] {
            detail.reach = reach;
            detail.marks = marks;
            detail.levels = most_levels.min(self.now.machine.stack().len()).max(1);
            let mut size = self.diagram(detail, look).extent.size();
            while size.y * least > room.y && detail.levels > 1 {
                detail.levels -= 1;
                size = self.diagram(detail, look).extent.size();
            }
            if size.x * least <= room.x {
                break;
            }
        }
        let diagram = self.diagram(Detail { unfolds: true, ..detail }, look);
        let scale = diagram.scale_in(room).min(USUAL * zoom(room)).max(least);
        Diagram { scale, ..diagram }
    }

    fn diagram(&self, detail: Detail, look: NodeLook) -> Diagram {
        let mut nodes = Builder::nodes(self.now, self.memory, self.options, detail);
        let small_board = self.start.small_board();
        let board = small_board.filter(|_| look == NodeLook::Boards);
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
            look,
            has_small_boards: small_board.is_some(),
            focus: self.options.focus,
            is_solved: self.start.seeks_solutions() && self.now.machine.event() == Event::Solution,
            is_given: spacing.is_given,
            has_bands: false,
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
            !matches!(node.kind, Kind::Levels | Kind::MoreAhead(_) | Kind::Siblings { .. })
        }));
        // A level's name is beside its calls, or beside its marks if it has nothing else.
        named.sort_by_key(|(_, node)| (node.depth, !node.is_call));
        let level = |members: &[(usize, &Node)]| {
            let (index, node) = members[0];
            let frame = self.now.machine.stack().get(node.depth);
            let notes = frame.map(|frame| self.start.style(frame).notes).unwrap_or_default();
            // The notes of the current call would answer the question.
            let is_secret = self.options.is_asking && node.depth == self.now.machine.depth();
            let notes = notes.into_iter().filter(|_| !is_secret);
            let is_shared = members.iter().all(|(_, other)| other.decision == node.decision);
            let decision = node.decision.clone().filter(|_| is_shared);
            let name = decision.or_else(|| self.start.level_name(node.depth))?;
            let lines = std::iter::once(name).chain(notes);
            Some(Level { node: index, lines: lines.map(|line| localizer.tr(line)).collect() })
        };
        named.chunk_by(|(_, one), (_, next)| one.depth == next.depth).filter_map(level).collect()
    }

    fn has_notes(&self) -> bool {
        !self.start.style(&self.start.root()).notes.is_empty()
    }

    /// Notes come and go, so they have their room in advance.
    fn margin(&self, levels: &[Level]) -> f32 {
        /// The room for a note's name, beside its value.
        const NOTE_NAME: f32 = 1.5;
        let value = self.start.value_width().filter(|_| self.has_notes());
        let note = value.map_or(0.0, |width| NOTE_NAME + 0.8 * width);
        let names = levels.iter().map(|level| SMALL_TEXT.width(&level.lines[0]));
        names.map(|width| width + 0.4).fold(note, f32::max)
    }
}
