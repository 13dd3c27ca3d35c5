//! A memo: a dictionary, a list or a matrix in which calls write their results as they return.

use std::collections::BTreeSet;

use emath::{Rect, pos2, vec2};

use super::{Moment, Picture, draw_cell, draw_heading, ring_running, sample};
use crate::message;
use crate::program::Call;
use crate::program::recording::{Group, Value, ValueId};
use crate::program::variable::{Variable, VisibleVariables};
use crate::scene::{Ink, Lettering, Scene};

const MOST_CELLS: usize = 3000;
/// A table with one key goes on to another line after so many cells.
const CELLS_IN_A_LINE: usize = 8;
const CELL_WIDTH: f32 = 1.4;
const HEADING_HEIGHT: f32 = 0.7;

/// One of the arguments that the key is made of.
struct Axis {
    rank: usize,
    name: String,
    /// In order.
    values: Vec<i64>,
}

struct Cell {
    key: Vec<i64>,
    place: Rect,
}

pub struct Table {
    variable: Variable,
    /// One, or else the rows and the columns.
    axes: Vec<Axis>,
    cells: Vec<Cell>,
    /// What a list holds where nothing is known yet.
    blank: Option<ValueId>,
}

fn look_up<'a>(table: Value<'a>, key: &[i64]) -> Option<Value<'a>> {
    let [first, rest @ ..] = key else { return Some(table) };
    if table.group() != Some(Group::Dict) {
        return look_up(table.items()?.nth(usize::try_from(*first).ok()?)?, rest);
    }
    table.entries().find_map(|[known, value]| match known.pair() {
        Some(pair) => (pair == key).then_some(value),
        None if known.integer() == Some(*first) => look_up(value, rest),
        None => None,
    })
}

/// An argument is in a key as a whole number, or else by its length.
fn number_at(call: Call, rank: usize) -> Option<i64> {
    let (_, value) = call.arguments().nth(rank)?;
    let length = || Some(value.as_text()?.chars().count() as i64);
    value.amount().or_else(length).filter(|_| value.group() != Some(Group::Dict))
}

fn key_of(call: Call, ranks: impl IntoIterator<Item = usize>) -> Option<Vec<i64>> {
    ranks.into_iter().map(|rank| number_at(call, rank)).collect()
}

fn lay_out(axes: &[Axis]) -> Vec<Cell> {
    let cell = |key: Vec<i64>, column: usize, top: f32| {
        let corner = pos2(column as f32 * CELL_WIDTH, top);
        Cell { key, place: Rect::from_min_size(corner, vec2(CELL_WIDTH, 1.0)) }
    };
    let mut cells = Vec::new();
    for (rank, &first) in axes[0].values.iter().enumerate() {
        if let Some(columns) = axes.get(1) {
            for (column, &second) in columns.values.iter().enumerate() {
                cells.push(cell(vec![first, second], column, rank as f32));
            }
        } else {
            let top = (rank / CELLS_IN_A_LINE) as f32 * (1.0 + HEADING_HEIGHT);
            cells.push(cell(vec![first], rank % CELLS_IN_A_LINE, top));
        }
    }
    cells
}

/// A column that is missing among many looks like a mistake. Numbers that are far apart stay so.
fn without_few_gaps(numbers: BTreeSet<i64>) -> Vec<i64> {
    match numbers.first().zip(numbers.last()) {
        Some((&first, &last)) if last.abs_diff(first) < 3 * numbers.len() as u64 / 2 => {
            (first..=last).collect()
        }
        _ => numbers.into_iter().collect(),
    }
}

impl Table {
    pub fn of(variable: &Variable, root: Call) -> Option<Self> {
        let ranks = super::changing(root, number_at);
        let pairs = ranks.iter().flat_map(|&one| ranks.iter().map(move |&other| vec![one, other]));
        let mut keys = pairs.filter(|it| it[0] != it[1]).chain(ranks.iter().map(|&it| vec![it]));
        keys.find_map(|ranks| Self::keyed_by(&ranks, variable, root))
    }

    /// A call that has had to make others must leave its result there, or else nothing new.
    fn keyed_by(ranks: &[usize], variable: &Variable, root: Call) -> Option<Self> {
        let mut blanks = BTreeSet::new();
        for call in sample(root).filter(|call| !call.is_leaf()) {
            let Some((result, exit)) = call.returned().zip(call.exit()) else { continue };
            let key = key_of(call, ranks.iter().copied())?;
            let held = |state| look_up(variable.value_in(state)?, &key);
            if held(exit).map(|it| it.id) == held(call.entry()).map(|it| it.id) {
                continue;
            }
            // OCaml keeps `Some result`, which only differs in how it is written.
            held(exit).filter(|it| it.content() == result.content())?;
            // The first call may be the one that makes the table.
            if call.index != root.index || held(call.entry()).is_some() {
                blanks.insert(held(call.entry()).map(|it| it.id));
            }
        }
        let blank = blanks.pop_first().filter(|_| blanks.is_empty())?;
        let axis = |&rank: &usize| Axis {
            rank,
            name: match root.arguments().nth(rank) {
                Some((name, value)) if value.integer().is_none() => format!("|{name}|"),
                argument => argument.map_or("", |it| it.0).to_owned(),
            },
            values: without_few_gaps(root.subtree().filter_map(|it| number_at(it, rank)).collect()),
        };
        let axes = Vec::from_iter(ranks.iter().map(axis));
        let count: usize = axes.iter().map(|it| it.values.len()).product();
        (count <= MOST_CELLS).then(|| Self {
            variable: variable.clone(),
            cells: lay_out(&axes),
            axes,
            blank,
        })
    }

    fn known<'a>(&self, key: &[i64], state: VisibleVariables<'a>) -> Option<Value<'a>> {
        look_up(self.variable.value_in(state)?, key).filter(|it| Some(it.id) != self.blank)
    }

    fn key_of(&self, call: Call) -> Option<Vec<i64>> {
        key_of(call, self.axes.iter().map(|axis| axis.rank))
    }

    fn draw_headings(&self, key: &[i64], cell: Rect, scene: &mut Scene) {
        let heading = |axis: usize| format!("{} = {}", self.axes[axis].name, key[axis]);
        if key.len() == 1 || cell.top() == 0.0 {
            let above = cell.with_min_y(cell.top() - HEADING_HEIGHT).with_max_y(cell.top());
            // Side by side, the names would run into one another.
            let axis = key.len() - 1;
            let text = if cell.left() == 0.0 { heading(axis) } else { key[axis].to_string() };
            draw_heading(scene, above, &text);
        }
        if key.len() == 2 && cell.left() == 0.0 {
            draw_heading(scene, cell.translate(vec2(-CELL_WIDTH, 0.0)), &heading(0));
        }
    }
}

impl Picture for Table {
    /// The last line is for the words that tell of a call which is saved.
    fn extent(&self) -> Rect {
        let left = if self.axes.len() == 2 { -CELL_WIDTH } else { -0.1 };
        let corner = Rect::from_min_max(pos2(left, -HEADING_HEIGHT), pos2(0.0, 0.0));
        let whole = self.cells.iter().fold(corner, |whole, cell| whole.union(cell.place));
        Rect::from_min_max(whole.min, whole.max + vec2(0.1, 1.0))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        const LONGEST: usize = 10;
        let open = BTreeSet::from_iter(moment.open_calls().filter_map(|it| self.key_of(it)));
        let running = moment.open_calls().next().and_then(|call| self.key_of(call));
        let in_sight = scene.window.expand(CELL_WIDTH);
        for Cell { key, place } in self.cells.iter().filter(|it| in_sight.intersects(it.place)) {
            let known = self.known(key, moment.state);
            let fill = match known {
                _ if running.as_ref() == Some(key) => Ink::Trying,
                _ if open.contains(key) => Ink::PathShade,
                Some(_) => Ink::SolutionTint,
                None => Ink::Paper,
            };
            let text = known.map(|it| it.elided_text(LONGEST)).unwrap_or_default();
            draw_cell(scene, *place, fill, &text, Ink::Given);
            self.draw_headings(key, *place, scene);
        }
        let Some(Cell { key, place }) =
            self.cells.iter().find(|it| running.as_ref() == Some(&it.key))
        else {
            return;
        };
        ring_running(scene, *place);
        if moment.call.is_leaf() && self.known(key, moment.call.entry()).is_some() {
            let (extent, words) = (self.extent(), scene.localizer.tr(message!("picture-known")));
            let at = extent.center_bottom() - vec2(0.0, 0.45);
            scene.text_within(at, &words, extent.width(), Lettering::new(Ink::Solution, 0.42));
        }
    }
}
