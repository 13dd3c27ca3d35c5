//! The textbook algorithms in words and pictures.

use emath::Rect;

use super::picture::{self, square};
use super::rules::{Assignment, Building, Method};
use crate::engine::Event;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Lettering, Scene, board};
use crate::watch::{ListingParams, Narrate, StepHighlight};

impl Building {
    fn cell_of(&self, value: u8) -> usize {
        self.values.iter().position(|&known| known == value).unwrap_or(0)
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

    fn heading(&self, depth: usize) -> Message {
        message!("sequence-call", cell = depth)
    }

    fn variables(&self, assignment: Assignment) -> Message {
        message!("sequence-loop", value = assignment.value)
    }

    fn accepted(&self, assignment: Assignment) -> Message {
        message!(
            "sequence-step-put",
            value = assignment.value,
            cell = Argument::Position(assignment.cell.into())
        )
    }

    fn refused(&self, assignment: Assignment) -> Message {
        if self.method == Method::Free {
            message!("sequence-step-not-free", value = assignment.value)
        } else {
            message!(
                "sequence-step-seen",
                value = assignment.value,
                cell = Argument::Position(self.cell_of(assignment.value))
            )
        }
    }

    fn undone(&self, assignment: Assignment) -> Message {
        message!(
            "sequence-step-back",
            value = assignment.value,
            cell = Argument::Position(assignment.cell.into())
        )
    }

    fn noticed(&self, _: Event) -> Message {
        message!("sequence-step-repeat", value = self.values[self.repeat()])
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        step.light(self, scene);
        picture::array(scene, self.size, &self.values, step.ink());
        if let Some(Assignment { cell, value }) = step.refused() {
            let cell = square(cell.into());
            scene.text(board::centre(cell), value, Lettering::new(Ink::Refused, 0.56));
            scene.blame(square(self.cell_of(value)), cell);
        } else if step.event == Event::DeadEnd {
            scene.blame(square(self.cell_of(self.values[self.repeat()])), square(self.repeat()));
        }
        if self.method == Method::Free {
            picture::free(
                scene,
                self.size,
                &self.values,
                step.choice.map(|assignment| assignment.value),
            );
        }
    }
}
