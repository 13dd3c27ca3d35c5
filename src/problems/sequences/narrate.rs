//! The course algorithms in words and pictures.

use emath::{Rect, pos2};

use super::picture::{self, square};
use super::rules::{Assignment, Building, Method};
use crate::engine::Event;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Lettering, Scene, board};
use crate::watch::{ArrayView, ListingParams, Narrate, StepHighlight};

impl Building {
    fn cell_of(&self, value: u8) -> usize {
        self.values.iter().position(|&known| known == value).unwrap_or(0)
    }

    /// How many cells a scan reads to learn whether a value occurs before this cell.
    fn scan(&self, cell: usize, value: u8) -> usize {
        self.values[..cell].iter().position(|&known| known == value).map_or(cell, |found| found + 1)
    }

    /// The first cell whose value is also in an earlier one.
    fn repeat(&self) -> usize {
        (0..self.values.len()).find(|&cell| self.cell_of(self.values[cell]) < cell).unwrap_or(0)
    }
}

impl Narrate for Building {
    fn listing_params(&self) -> ListingParams {
        ListingParams::new("sequences").value("n", self.size)
    }

    fn label(&self, assignment: Assignment) -> Argument {
        assignment.value.into()
    }

    fn place(&self, assignment: Assignment) -> Option<Rect> {
        Some(board::cell(square(assignment.cell.into())))
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        Some(message!("bare", text = format!("T[{}]", depth.checked_sub(1)?)))
    }

    fn rule(&self) -> Message {
        match self.method {
            Method::Plain => message!("tuples-rule", size = self.size),
            Method::Filter => message!("permutations-rule-filter", size = self.size),
            Method::Scan => message!("permutations-rule", size = self.size),
            Method::Free => message!("permutations-rule-free", size = self.size),
        }
    }

    fn briefing(&self) -> Vec<Message> {
        vec![message!("sequence-briefing", size = self.size), self.rule()]
    }

    fn label_in_full(&self, Assignment { cell, value }: Assignment) -> Argument {
        format!("T[{cell}] ← {value}").into()
    }

    fn prompt(&self, assignment: Assignment) -> Message {
        message!("sequence-ask", cell = Argument::Position(assignment.cell.into()))
    }

    fn hint(&self) -> Message {
        match self.method {
            Method::Plain | Method::Filter => message!("sequence-hint-any"),
            Method::Scan | Method::Free => message!("sequence-hint-unused"),
        }
    }

    fn heading(&self, depth: usize, _: Option<Assignment>) -> Message {
        message!("explore-call", name = "j", value = depth)
    }

    fn variables(&self, assignment: Assignment) -> Message {
        message!("variable", name = "i", value = assignment.value)
    }

    fn accepted(&self, Assignment { cell, value }: Assignment) -> Message {
        message!("sequence-step-put", value = value, cell = Argument::Position(cell.into()))
    }

    fn refused(&self, Assignment { value, .. }: Assignment) -> Message {
        if self.method == Method::Free {
            message!("sequence-step-not-free", value = value)
        } else {
            let cell = Argument::Position(self.cell_of(value));
            message!("sequence-step-seen", value = value, cell = cell)
        }
    }

    fn undone(&self, Assignment { cell, value }: Assignment) -> Message {
        message!("sequence-step-back", value = value, cell = Argument::Position(cell.into()))
    }

    fn noticed(&self, _: Event) -> Message {
        let value = self.values[self.repeat()];
        let count = self.values.iter().filter(|&&other| other == value).count();
        message!("sequence-step-repeat", value = value, count = count)
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        step.light(self, scene);
        picture::array(scene, self.size, &self.values, step.ink());
        if let Some(Assignment { cell, value }) = step.refused() {
            let cell = square(cell.into());
            scene.text(board::centre(cell), value, Lettering::new(Ink::Refused, 0.56));
            // With an array of free values, the algorithm never looks for the earlier one.
            if self.method != Method::Free {
                scene.blame(square(self.cell_of(value)), cell);
            }
        } else if step.event == Event::DeadEnd {
            let repeated = self.values[self.repeat()];
            for cell in (0..self.values.len()).filter(|&cell| self.values[cell] == repeated) {
                scene.blame(square(cell), square(cell));
            }
        }
        scene.text(pos2(-0.35, 0.5), 'T', Lettering::new(Ink::Muted, 0.44));
    }

    fn arrays(&self, step: &StepHighlight<Self>) -> Vec<ArrayView> {
        if self.method != Method::Free {
            return Vec::new();
        }
        let free = (1..=self.size).map(|value| !self.values.contains(&value));
        let lit = step.choice.map(|assignment| usize::from(assignment.value) - 1);
        let array = ArrayView::of_booleans(message!("permutations-array-free"), free, lit);
        vec![ArrayView { first_index: Some(1), ..array }]
    }

    fn comparisons(&self, event: Event, choice: Option<Assignment>) -> Option<u64> {
        let tested = choice.filter(|_| event != Event::Return);
        let cost = match (self.method, tested) {
            (Method::Plain, _) => return None,
            (Method::Free, Some(_)) => 1,
            (Method::Scan, Some(Assignment { cell, value })) => self.scan(cell.into(), value),
            (Method::Filter, _) if matches!(event, Event::Solution | Event::DeadEnd) => {
                let last =
                    if event == Event::DeadEnd { self.repeat() } else { self.values.len() - 1 };
                (0..=last).map(|cell| self.scan(cell, self.values[cell])).sum()
            }
            _ => 0,
        };
        Some(cost as u64)
    }
}
