//! The course's algorithms in words and pictures.

use emath::Rect;

use super::picture::{self, DIGIT};
use super::rules::{Entry, Filling, Method};
use super::shape::Unit;
use super::values::symbol;
use crate::engine::Event;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::model::Found;
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::watch::{Explain, Script, Stage, Strip};

impl Filling {
    /// The cell that already holds the value, and the unit that it shares with the entry.
    fn holder(&self, entry: Entry) -> Option<(usize, Unit)> {
        let shape = self.grid.shape;
        shape.units_of(entry.cell.into()).into_iter().find_map(|unit| {
            Some((shape.cells(unit).find(|&cell| self.grid.cells[cell] == entry.value)?, unit))
        })
    }

    fn square_of(&self, entry: Entry) -> Argument {
        self.grid.shape.name(entry.cell.into())
    }

    /// The cell that the last step was about.
    fn subject(&self, stage: &Stage<Self>) -> Option<usize> {
        let cell = match stage.event {
            Event::Deduce => self.deductions.last()?.entry.cell,
            Event::DeadEnd => self.tightest()?.cell,
            _ => stage.choice?.cell,
        };
        Some(cell.into())
    }
}

impl Explain for Filling {
    fn script(&self) -> Script {
        let givens = &self.plan.givens;
        Script::new("sudoku")
            .value("height", givens.shape.box_height)
            .value("width", givens.shape.box_width)
            .value("grid", givens.literal())
    }

    fn label(&self, entry: Entry) -> Argument {
        symbol(entry.value).into()
    }

    fn place(&self, entry: Entry) -> Option<Rect> {
        Some(picture::rect(self.grid.shape, entry.cell.into()))
    }

    fn prompt(&self, entry: Entry) -> Message {
        message!("sudoku-ask", square = self.square_of(entry))
    }

    fn heading(&self, depth: usize) -> Message {
        let rank = if self.tries_every_value() { depth.to_string() } else { String::new() };
        message!("sudoku-call", rank = rank)
    }

    fn variables(&self, entry: Entry) -> Message {
        let square = self.grid.shape.name(entry.cell.into());
        message!("sudoku-loop", square = square, value = entry.value)
    }

    fn accepted(&self, entry: Entry) -> Message {
        if self.tries_every_value() {
            return message!(
                "sudoku-step-fits",
                value = symbol(entry.value),
                square = self.square_of(entry)
            );
        }
        let count = self.grid.candidates(entry.cell.into()).size() + 1;
        message!(
            "sudoku-step-fewest",
            value = symbol(entry.value),
            square = self.square_of(entry),
            count = count
        )
    }

    fn refused(&self, entry: Entry) -> Message {
        let Some((cell, unit)) = self.holder(entry) else { return message!("step-dead-end") };
        let shape = self.grid.shape;
        message!(
            "sudoku-step-refused",
            value = symbol(entry.value),
            square = self.square_of(entry),
            unit = shape.unit_name(unit),
            holder = shape.name(cell)
        )
    }

    fn undone(&self, entry: Entry) -> Message {
        message!("sudoku-step-back", value = symbol(entry.value), square = self.square_of(entry))
    }

    fn noticed(&self, event: Event) -> Message {
        let shape = self.grid.shape;
        let Some(deduction) = self.deductions.last().filter(|_| event == Event::Deduce) else {
            let cell = self.tightest().unwrap_or_default().cell;
            return message!("sudoku-step-no-candidate", square = shape.name(cell.into()));
        };
        match deduction.unit {
            Some(unit) => message!(
                "sudoku-step-hidden",
                value = symbol(deduction.entry.value),
                square = self.square_of(deduction.entry),
                unit = shape.unit_name(unit)
            ),
            None => message!(
                "sudoku-step-naked",
                value = symbol(deduction.entry.value),
                square = self.square_of(deduction.entry)
            ),
        }
    }

    fn draw(&self, scene: &mut Scene, stage: &Stage<Self>) {
        let shape = self.grid.shape;
        let refused = stage.refused();
        let holder = refused.and_then(|entry| self.holder(entry));
        let deduction = self.deductions.last().filter(|_| stage.event == Event::Deduce);
        if let Some((_, unit)) = holder {
            scene.fill(picture::unit_rect(shape, unit), Ink::RefusedTint);
        } else if let Some(unit) = deduction.and_then(|deduction| deduction.unit) {
            scene.fill(picture::unit_rect(shape, unit), Ink::PathTint);
        }
        let subject = self.subject(stage).map(|cell| picture::rect(shape, cell));
        if let Some(rect) = subject.filter(|_| stage.choice.is_none()) {
            scene.fill(rect, Ink::Trying);
            if stage.event == Event::DeadEnd {
                scene.cross(rect.center(), 0.25, Pen::new(Ink::Refused, 0.07));
            }
        }
        stage.light(self, scene);
        let whole = stage.event == Event::Solution;
        picture::draw(&self.plan.givens, scene, Some(Found { solution: &self.grid, whole }));
        if let (Some(entry), Some((cell, _)), Some(rect)) = (refused, holder, subject) {
            scene.fill(rect.shrink(0.06), Ink::Trying);
            scene.text(rect.center(), symbol(entry.value), Lettering::new(Ink::Refused, DIGIT));
            scene.line(
                rect.shrink(0.2).left_bottom(),
                rect.shrink(0.2).right_top(),
                Pen::new(Ink::Refused, 0.04),
            );
            scene.blame(shape.square(cell), shape.square(entry.cell.into()));
        }
    }

    fn strips(&self, stage: &Stage<Self>) -> Vec<Strip> {
        if self.method != Method::Columns {
            return Vec::new();
        }
        let shape = self.grid.shape;
        let first = self.plan.empty.first().map_or(0, |&cell| cell.into());
        let lit = stage.choice.map(|entry| usize::from(entry.value) - 1);
        let [row, column, block] = shape.units_of(self.subject(stage).unwrap_or(first));
        let strip = |unit: Unit, name| {
            let values = self.grid.values_in(unit);
            Strip::of_booleans(name, (1..=shape.side()).map(|value| values.has(value)), lit)
        };
        vec![
            strip(row, message!("sudoku-array-row", number = row.number)),
            strip(column, message!("sudoku-array-column", number = column.number)),
            strip(block, message!("sudoku-array-box", number = block.number)),
        ]
    }
}
