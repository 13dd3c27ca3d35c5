//! The course algorithms in words and pictures.

use emath::Rect;

use super::picture::{self, DIGIT};
use super::rules::{Assignment, Filling, Method};
use super::shape::Unit;
use super::values::symbol;
use crate::engine::Event;
use crate::grid::Square;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::model::Found;
use crate::scene::{Ink, Lettering, Pen, Scene};
use crate::watch::{ArrayView, ListingParams, Narrate, StepHighlight};

impl Filling {
    /// The cell that already holds the value, and the unit that it shares with the assigned cell.
    fn holder(&self, assignment: Assignment) -> Option<(usize, Unit)> {
        let shape = self.grid.shape;
        shape.units_of(assignment.cell.into()).into_iter().find_map(|unit| {
            Some((shape.cells(unit).find(|&cell| self.grid.cells[cell] == assignment.value)?, unit))
        })
    }

    fn square_of(&self, assignment: Assignment) -> Argument {
        self.grid.shape.name(assignment.cell.into())
    }

    /// The cell that the last step, or the question being asked, is about.
    fn subject(&self, step: &StepHighlight<Self>) -> Option<usize> {
        let cell = match step.event {
            Event::Deduce => self.deductions.last()?.assignment.cell,
            Event::DeadEnd => self.tightest()?.cell,
            _ => step.choice.or(step.offers.first().copied())?.cell,
        };
        Some(cell.into())
    }
}

impl Narrate for Filling {
    fn listing_params(&self) -> ListingParams {
        let givens = &self.plan.givens;
        ListingParams::new("sudoku")
            .value("height", givens.shape.box_height)
            .value("width", givens.shape.box_width)
            .value("grid", givens.literal())
    }

    fn label(&self, assignment: Assignment) -> Argument {
        symbol(assignment.value).into()
    }

    fn place(&self, assignment: Assignment) -> Option<Rect> {
        Some(picture::rect(self.grid.shape, assignment.cell.into()))
    }

    fn prompt(&self, assignment: Assignment) -> Message {
        message!("sudoku-ask", square = self.square_of(assignment))
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        (depth > 0).then(|| message!("sudoku-level", number = depth))
    }

    fn decision(&self, assignment: Assignment) -> Option<Message> {
        Some(message!("bare", text = self.square_of(assignment)))
    }

    fn checks_at(&self, _depth: usize) -> bool {
        false
    }

    fn rule(&self) -> Message {
        match self.method {
            Method::Rows => message!("sudoku-rule-rows"),
            Method::Columns => message!("sudoku-rule-columns"),
            Method::Fewest => message!("sudoku-rule-fewest"),
            Method::Propagate => message!("sudoku-rule-propagate"),
        }
    }

    fn briefing(&self) -> Vec<Message> {
        let size = self.grid.shape.side();
        let rule = match self.method {
            Method::Rows | Method::Fewest => vec![self.rule()],
            Method::Columns => vec![message!("sudoku-briefing-columns")],
            Method::Propagate => {
                vec![message!("sudoku-briefing-forced"), message!("sudoku-rule-fewest")]
            }
        };
        [vec![message!("sudoku-briefing", size = size)], rule].concat()
    }

    fn label_in_full(&self, assignment: Assignment) -> Argument {
        let square = self.square_of(assignment);
        message!("sudoku-choice", square = square, value = symbol(assignment.value)).into()
    }

    fn hint(&self) -> Message {
        message!("sudoku-hint-fits")
    }

    /// Offers every value, since a list of the candidates would be most of the answer.
    fn offers(&self, candidates: Vec<Assignment>) -> Vec<Assignment> {
        let cell = candidates[0].cell;
        (1..=self.grid.shape.side()).map(|value| Assignment { cell, value }).collect()
    }

    fn heading(&self, depth: usize, _: Option<Assignment>) -> Message {
        message!("sudoku-call", index = depth)
    }

    fn variables(&self, assignment: Assignment) -> Message {
        let Square { row, column } = self.grid.shape.square(assignment.cell.into());
        message!("sudoku-loop", row = row, column = column, value = assignment.value)
    }

    fn accepted(&self, assignment: Assignment) -> Message {
        let value = symbol(assignment.value);
        let square = self.square_of(assignment);
        if self.tries_every_value() {
            return message!("sudoku-step-fits", value = value, square = square);
        }
        let count = self.grid.candidates(assignment.cell.into()).size() + 1;
        message!("sudoku-step-fewest", value = value, square = square, count = count)
    }

    fn refused(&self, assignment: Assignment) -> Message {
        let Some((cell, unit)) = self.holder(assignment) else { return message!("step-dead-end") };
        let shape = self.grid.shape;
        message!(
            "sudoku-step-refused",
            value = symbol(assignment.value),
            square = self.square_of(assignment),
            unit = shape.unit_number(unit),
            holder = shape.name(cell)
        )
    }

    fn undone(&self, assignment: Assignment) -> Message {
        let square = self.square_of(assignment);
        message!("sudoku-step-back", value = symbol(assignment.value), square = square)
    }

    fn noticed(&self, event: Event) -> Message {
        let shape = self.grid.shape;
        let Some(deduction) = self.deductions.last().filter(|_| event == Event::Deduce) else {
            let cell = self.tightest().unwrap_or_default().cell;
            return message!("sudoku-step-no-candidate", square = shape.name(cell.into()));
        };
        let value = symbol(deduction.assignment.value);
        let square = self.square_of(deduction.assignment);
        match deduction.unit {
            Some(unit) => {
                let unit = shape.unit_number(unit);
                message!("sudoku-step-hidden", value = value, square = square, unit = unit)
            }
            None => message!("sudoku-step-naked", value = value, square = square),
        }
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        let shape = self.grid.shape;
        let refused = step.refused();
        let holder = refused.and_then(|assignment| self.holder(assignment));
        let deduction = self.deductions.last().filter(|_| step.event == Event::Deduce);
        if let Some((_, unit)) = holder {
            scene.fill(picture::unit_rect(shape, unit), Ink::RefusedTint);
        } else if let Some(unit) = deduction.and_then(|deduction| deduction.unit) {
            scene.fill(picture::unit_rect(shape, unit), Ink::PathTint);
        }
        let subject = self.subject(step).map(|cell| picture::rect(shape, cell));
        if let Some(offer) = step.offers.first() {
            picture::light_units(shape, offer.cell.into(), scene);
        }
        if let Some(rect) = subject.filter(|_| step.choice.is_none()) {
            scene.fill(rect, Ink::Trying);
            if step.event == Event::DeadEnd {
                scene.cross(rect.center(), 0.25, Pen::new(Ink::Refused, 0.07));
            }
        }
        step.tint(self, scene);
        let whole = step.event == Event::Solution;
        picture::draw(&self.plan.givens, scene, Some(Found { solution: &self.grid, whole }));
        step.frame(self, scene);
        // The candidates show why a cell is chosen, but in Practise they would be the answer.
        let needs_candidates = !self.tries_every_value() && step.offers.is_empty();
        if needs_candidates && shape.side() <= 9 && !scene.is_on(picture::CANDIDATES) {
            picture::candidates(&self.grid, scene);
        }
        if let (Some(assignment), Some((cell, _)), Some(rect)) = (refused, holder, subject) {
            scene.fill(rect.shrink(0.06), Ink::Trying);
            let lettering = Lettering::new(Ink::Refused, DIGIT);
            scene.text(rect.center(), symbol(assignment.value), lettering);
            let inner = rect.shrink(0.2);
            scene.line(inner.left_bottom(), inner.right_top(), Pen::new(Ink::Refused, 0.04));
            scene.blame(shape.square(cell), shape.square(assignment.cell.into()));
        }
    }

    fn arrays(&self, step: &StepHighlight<Self>) -> Vec<ArrayView> {
        if self.method != Method::Columns {
            return Vec::new();
        }
        let shape = self.grid.shape;
        let first = self.plan.empty.first().map_or(0, |&cell| cell.into());
        let lit = step.choice.map(|assignment| usize::from(assignment.value) - 1);
        let [row, column, block] = shape.units_of(self.subject(step).unwrap_or(first));
        let array = |unit: Unit, name| {
            let values = self.grid.values_in(unit);
            let present = (1..=shape.side()).map(|value| values.has(value));
            ArrayView { first_index: Some(1), ..ArrayView::of_booleans(name, present, lit) }
        };
        vec![
            array(row, message!("sudoku-array-row", number = row.number)),
            array(column, message!("sudoku-array-column", number = column.number)),
            array(block, message!("sudoku-array-box", number = block.number)),
        ]
    }
}
