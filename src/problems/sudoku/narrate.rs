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

    fn about(&self, key: &'static str, entry: Entry) -> Message {
        message!(key, value = symbol(entry.value), square = self.grid.shape.name(entry.cell.into()))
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
        self.about("sudoku-ask", entry)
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
            return self.about("sudoku-step-fits", entry);
        }
        let count = self.grid.candidates(entry.cell.into()).size() + 1;
        self.about("sudoku-step-fewest", entry).with("count", count)
    }

    fn refused(&self, entry: Entry) -> Message {
        let (shape, refusal) = (self.grid.shape, self.about("sudoku-step-refused", entry));
        self.holder(entry).map_or(message!("step-dead-end"), |(cell, unit)| {
            refusal.with("unit", shape.unit_name(unit)).with("holder", shape.name(cell))
        })
    }

    fn undone(&self, entry: Entry) -> Message {
        self.about("sudoku-step-back", entry)
    }

    fn noticed(&self, event: Event) -> Message {
        let shape = self.grid.shape;
        let Some(deduction) = self.deductions.last().filter(|_| event == Event::Deduce) else {
            let cell = self.tightest().unwrap_or_default().cell;
            return message!("sudoku-step-no-candidate", square = shape.name(cell.into()));
        };
        match deduction.unit {
            Some(unit) => self
                .about("sudoku-step-hidden", deduction.entry)
                .with("unit", shape.unit_name(unit)),
            None => self.about("sudoku-step-naked", deduction.entry),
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
        let strip = |(unit, key): (Unit, &'static str)| {
            let values = self.grid.values_in(unit);
            Strip::of_booleans(
                message!(key, number = unit.number),
                (1..=shape.side()).map(|it| values.has(it)),
                lit,
            )
        };
        let keys = ["sudoku-array-row", "sudoku-array-column", "sudoku-array-box"];
        shape
            .units_of(self.subject(stage).unwrap_or(first))
            .into_iter()
            .zip(keys)
            .map(strip)
            .collect()
    }
}
