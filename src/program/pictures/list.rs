//! A list or a string, with one row for each open call: the indices or the slice that it holds.

use std::ops::Range;

use emath::{Align, Rect, pos2, vec2};

use super::hold::{Hold, items_in, place_in_caller};
use super::{Moment, Picture, draw_cell, number_at, result_of, ring_running, sample, square};
use crate::message;
use crate::program::Call;
use crate::program::variable::Variable;
use crate::scene::{Ink, Lettering, Scene};

const LONGEST: usize = 40;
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

impl List {
    pub fn of(variable: &Variable, root: Call, code: &str) -> Option<Self> {
        let length = Some(items_in(variable, root.entry())?.len())
            .filter(|it| (2..=LONGEST).contains(it))?;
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

    fn draw_row(&self, call: Call, top: f32, moment: Moment, scene: &mut Scene) -> Option<()> {
        let (held, ranks) = self.held_by(call)?;
        let is_running = call.index == moment.call.index;
        // A list that is sorted in place is drawn as it now is.
        let (items, first) = match self.hold {
            Hold::Slice | Hold::Selection => (items_in(&self.variable, call.entry())?, held.start),
            _ => (items_in(&self.variable, moment.state)?, 0),
        };
        // A selection's items have no place in the row above, and so keep out of its columns.
        let is_loose = matches!(self.hold, Hold::Selection);
        let shift = if is_loose { (self.length as f32 - items.len() as f32) / 2.0 } else { 0.0 };
        let cell_of = |index: i64| {
            square(index as f32 + shift, top).shrink(if is_loose { 0.08 } else { 0.0 })
        };
        for (index, item) in (first..).zip(items) {
            let (fill, ink) = match (held.contains(&index), is_running) {
                (true, true) => (Ink::Trying, Ink::Given),
                (true, false) => (Ink::PathTint, Ink::Given),
                (false, _) => (Ink::Paper, Ink::Muted),
            };
            draw_cell(scene, cell_of(index), fill, &item.text(call.values()), ink);
        }
        if is_running && !held.is_empty() {
            let width = held.end as f32 - held.start as f32;
            ring_running(
                scene,
                Rect::from_min_size(pos2(held.start as f32 + shift, top), vec2(width, 1.0)),
            );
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
            let middle = together[0].0 as f32 + 0.5;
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
        Rect::from_min_max(pos2(-margin, -0.2), pos2(self.length as f32 + margin, bottom))
    }

    fn draw(&self, moment: Moment, scene: &mut Scene) {
        let mut open = Vec::from_iter(moment.call.ancestry());
        open.reverse();
        let left_out = open.len().saturating_sub(self.rows);
        if left_out > 0 {
            // One more gives its row to the words that say so.
            open.drain(1..left_out + 1);
            let middle = pos2(self.length as f32 / 2.0, ROW_HEIGHT + 0.5);
            let words = message!("picture-more-calls", count = left_out + 1);
            let words = scene.localizer.tr(words);
            scene.text_within(middle, &words, self.length as f32, Lettering::new(Ink::Muted, 0.4));
        }
        for (row, &call) in open.iter().enumerate().filter(|&(row, _)| row != 1 || left_out == 0) {
            self.draw_row(call, row as f32 * ROW_HEIGHT, moment, scene);
        }
        if let Some(result) = result_of(moment.call, 4 * self.length).filter(|_| moment.is_leaving)
        {
            let lettering = Lettering::new(Ink::Solution, 0.45).bold().aligned(Align::Min);
            let at = pos2(0.0, open.len() as f32 * ROW_HEIGHT + 0.15);
            scene.text_within(at, &result, self.length as f32, lettering);
        }
    }
}
