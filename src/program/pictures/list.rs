//! A list or a string, with one row for each open call: the indices or the slice that it holds.

use std::collections::BTreeSet;
use std::ops::Range;

use emath::{Align, Rect, pos2};

use super::hold::{Hold, items_in, place_in_caller};
use super::{
    Moment, Picture, draw_cell, draw_heading, number_at, result_of, ring_running, sample, square,
};
use crate::i18n::Message;
use crate::message;
use crate::program::Call;
use crate::program::variable::Variable;
use crate::scene::{Ink, Lettering, Scene};

/// Of a longer list, only the items around the ends of the open calls are drawn.
const MOST_COLUMNS: usize = 24;
/// Of a deeper stack, the first call and the latest are drawn.
const MOST_ROWS: usize = 6;
/// A row has its indices under it.
const ROW_HEIGHT: f32 = 1.9;

pub struct List {
    variable: Variable,
    hold: Hold,
    length: usize,
    rows: usize,
}

/// The indices that are drawn, from left to right. `None` stands for some that are left out.
struct Columns(Vec<Option<i64>>);

impl Columns {
    /// `ends` are the indices that matter, the most important first.
    fn of(length: usize, ends: impl Iterator<Item = i64>) -> Self {
        let all = 0..length as i64;
        let with_gaps = |kept: &BTreeSet<i64>| {
            let gap_after = |index: i64| all.contains(&(index + 1)) && !kept.contains(&(index + 1));
            let column = |&index: &i64| [Some(Some(index)), gap_after(index).then_some(None)];
            Vec::from_iter(kept.iter().flat_map(column).flatten())
        };
        let mut kept = BTreeSet::from_iter(all.clone().take(1).chain(all.clone().last()));
        let ends = Vec::from_iter(ends);
        let around = (0..MOST_COLUMNS as i64).flat_map(|away| {
            ends.iter().flat_map(move |end| [end.saturating_sub(away), end.saturating_add(away)])
        });
        let wanted =
            if length <= MOST_COLUMNS { Vec::from_iter(all.clone()) } else { around.collect() };
        for index in wanted.into_iter().filter(|it| all.contains(it)) {
            if kept.insert(index) && length > MOST_COLUMNS && with_gaps(&kept).len() > MOST_COLUMNS
            {
                kept.remove(&index);
            }
        }
        Self(with_gaps(&kept))
    }

    /// An index that is left out is in the column of its gap. One may be just outside the list.
    fn of_index(&self, index: i64) -> f32 {
        match self.0.iter().rposition(|it| it.is_some_and(|it| it <= index)) {
            None => -1.0,
            Some(column) => (column + usize::from(self.0[column] != Some(index))) as f32,
        }
    }
}

impl List {
    pub fn of(variable: &Variable, root: Call, code: &str) -> Option<Self> {
        let length = Some(items_in(variable, root.entry())?.len()).filter(|it| *it > 1)?;
        let hold = Hold::of(variable, root, length, code)?;
        let rows = sample(root).map(|call| call.depth() + 1).max()?.min(MOST_ROWS);
        Some(Self { variable: variable.clone(), hold, length, rows })
    }

    /// The indices of the items that the call holds, and the ranks of the arguments that say so.
    fn held_by(&self, call: Call) -> Option<(Range<i64>, Vec<usize>)> {
        let items_of = |call: Call| items_in(&self.variable, call.entry());
        let number = |rank| number_at(call, rank);
        Some(match self.hold {
            Hold::Between { low, high, past_end } => {
                (number(low)?..number(high)?.saturating_add(past_end), vec![low, high])
            }
            Hold::From(low) => (number(low)?..self.length as i64, vec![low]),
            Hold::UpTo { high, past_end } => {
                (0..number(high)?.saturating_add(past_end), vec![high])
            }
            Hold::Slice => {
                let inner = call.ancestry().filter(|it| it.parent().is_some());
                let start = inner
                    .map(|it| place_in_caller(&self.variable, it))
                    .sum::<Option<usize>>()? as i64;
                (start..start + items_of(call)?.len() as i64, Vec::new())
            }
            Hold::Selection => (0..items_of(call)?.len() as i64, Vec::new()),
        })
    }

    fn width(&self) -> f32 {
        self.length.min(MOST_COLUMNS) as f32
    }

    fn draw_row(
        &self,
        call: Call,
        top: f32,
        columns: &Columns,
        moment: Moment,
        scene: &mut Scene,
    ) -> Option<()> {
        let (held, ranks) = self.held_by(call)?;
        let is_running = call.index == moment.call.index;
        // A list that is sorted in place is drawn as it now is.
        let (items, first) = match self.hold {
            Hold::Slice | Hold::Selection => (items_in(&self.variable, call.entry())?, held.start),
            _ => (items_in(&self.variable, moment.state)?, 0),
        };
        // A selection's items have no place in the row above, and so keep out of its columns.
        let is_loose = matches!(self.hold, Hold::Selection);
        let own_columns = Columns::of(items.len(), [0, held.end].into_iter());
        let columns = if is_loose { &own_columns } else { columns };
        let shift = if is_loose { (self.width() - columns.0.len() as f32) / 2.0 } else { 0.0 };
        let square_of = |index: i64| square(columns.of_index(index) + shift, top);
        let mut last_square = Rect::NOTHING;
        for (index, item) in (first..).zip(items) {
            if std::mem::replace(&mut last_square, square_of(index)) == square_of(index) {
                continue;
            }
            let (fill, ink) = match (held.contains(&index), is_running) {
                (true, true) => (Ink::Trying, Ink::Given),
                (true, false) => (Ink::PathShade, Ink::Given),
                (false, _) => (Ink::Paper, Ink::Muted),
            };
            let is_drawn = columns.0.contains(&Some(index));
            let text = if is_drawn { item.text(call.values()) } else { "…".to_owned() };
            draw_cell(
                scene,
                last_square.shrink(if is_loose { 0.08 } else { 0.0 }),
                fill,
                &text,
                ink,
            );
        }
        if is_running && !held.is_empty() {
            ring_running(scene, square_of(held.start).union(square_of(held.end - 1)));
        }
        let label = Lettering::new(Ink::Path, 0.36);
        if held.is_empty() && ranks.is_empty() {
            let empty = self.variable.value_in(call.entry())?.text(4);
            scene.text(
                square((shift - 0.5).max(0.0), top).center(),
                empty,
                Lettering { size: 0.45, ..label },
            );
        }
        let pointers = ranks.iter().filter_map(|&rank| call.arguments().nth(rank));
        let pointers =
            Vec::from_iter(pointers.filter_map(|(name, it)| Some((it.integer()?, name))));
        for together in pointers.chunk_by(|one, other| one.0 == other.0) {
            let names = Vec::from_iter(together.iter().map(|it| it.1)).join(", ");
            let is_crowded = pointers.iter().any(|it| it.0.abs_diff(together[0].0) == 1);
            let middle = square_of(together[0].0).center().x;
            scene.text(pos2(middle, top + 1.2), "↑", label);
            let room = if is_crowded { 0.96 } else { 1.9 };
            scene.text_within(pos2(middle, top + 1.54), &names, room, label);
        }
        Some(())
    }
}

impl Picture for List {
    /// An index may stand just outside the list, and the result has a row of its own.
    fn extent(&self) -> Rect {
        let bottom = self.rows as f32 * ROW_HEIGHT + 0.6;
        let margin = if matches!(self.hold, Hold::Slice | Hold::Selection) { 0.2 } else { 1.0 };
        Rect::from_min_max(pos2(-margin, -0.7), pos2(self.width() + margin, bottom))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let mut open = Vec::from_iter(moment.call.ancestry());
        open.reverse();
        let left_out = open.len().saturating_sub(self.rows);
        if left_out > 0 {
            // One more gives its row to the words that say so.
            open.drain(1..left_out + 1);
            let middle = pos2(self.width() / 2.0, ROW_HEIGHT + 0.5);
            let words = message!("picture-more-calls", count = left_out + 1);
            let words = scene.localizer.tr(words);
            scene.text_within(middle, &words, self.width(), Lettering::new(Ink::Muted, 0.4));
        }
        let held = open.iter().rev().filter_map(|&call| self.held_by(call));
        let columns = Columns::of(
            self.length,
            held.flat_map(|(held, _)| [held.start, held.end.saturating_sub(1)]),
        );
        if !matches!(self.hold, Hold::Selection) {
            for index in columns.0.iter().flatten() {
                draw_heading(scene, square(columns.of_index(*index), -0.85), &index.to_string());
            }
        }
        for (row, &call) in open.iter().enumerate().filter(|&(row, _)| row != 1 || left_out == 0) {
            self.draw_row(call, row as f32 * ROW_HEIGHT, &columns, moment, scene);
        }
        if let Some(result) = result_of(moment.call, 4 * MOST_COLUMNS).filter(|_| moment.is_leaving)
        {
            let lettering = Lettering::new(Ink::Solution, 0.45).bold().aligned(Align::Min);
            let lettering = lettering.fitting(&result, self.width());
            let start = self.held_by(moment.call).map_or(0.0, |it| columns.of_index(it.0.start));
            let left = start.min(self.width() - lettering.width(&result)).max(0.0);
            let at = pos2(left, open.len() as f32 * ROW_HEIGHT + 0.15);
            scene.text(at, result, lettering);
        }
    }

    fn caveat(&self) -> Option<Message> {
        (self.length > MOST_COLUMNS).then(|| message!("picture-some-items", count = self.length))
    }
}
