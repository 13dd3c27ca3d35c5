//! The course's algorithms in words and pictures.

use emath::Rect;

use super::picture::{self, square};
use super::rules::{Building, Entry, Method};
use crate::engine::Event;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Lettering, Scene, board};
use crate::watch::{Explain, Script, Stage};

impl Building {
    fn cell_of(&self, value: u8) -> usize {
        self.values.iter().position(|&known| known == value).unwrap_or(0)
    }

    /// The first cell whose value is also in an earlier one.
    fn repeat(&self) -> usize {
        (0..self.values.len()).find(|&cell| self.cell_of(self.values[cell]) < cell).unwrap_or(0)
    }
}

impl Explain for Building {
    fn script(&self) -> Script {
        Script::new("sequences").value("n", self.size)
    }

    fn label(&self, entry: Entry) -> Argument {
        entry.value.into()
    }

    fn place(&self, entry: Entry) -> Option<Rect> {
        Some(board::cell(square(entry.cell.into())))
    }

    fn heading(&self, depth: usize) -> Message {
        message!("sequence-call", cell = depth)
    }

    fn variables(&self, entry: Entry) -> Message {
        message!("sequence-loop", value = entry.value)
    }

    fn accepted(&self, entry: Entry) -> Message {
        message!("sequence-step-put", value = entry.value, cell = Argument::Rank(entry.cell.into()))
    }

    fn refused(&self, entry: Entry) -> Message {
        if self.method == Method::Free {
            message!("sequence-step-not-free", value = entry.value)
        } else {
            message!(
                "sequence-step-seen",
                value = entry.value,
                cell = Argument::Rank(self.cell_of(entry.value))
            )
        }
    }

    fn undone(&self, entry: Entry) -> Message {
        message!(
            "sequence-step-back",
            value = entry.value,
            cell = Argument::Rank(entry.cell.into())
        )
    }

    fn noticed(&self, _: Event) -> Message {
        message!("sequence-step-repeat", value = self.values[self.repeat()])
    }

    fn draw(&self, scene: &mut Scene, stage: &Stage<Self>) {
        stage.light(self, scene);
        picture::array(scene, self.size, &self.values, stage.ink());
        if let Some(Entry { cell, value }) = stage.refused() {
            let cell = square(cell.into());
            scene.text(board::centre(cell), value, Lettering::new(Ink::Refused, 0.56));
            scene.blame(square(self.cell_of(value)), cell);
        } else if stage.event == Event::DeadEnd {
            scene.blame(square(self.cell_of(self.values[self.repeat()])), square(self.repeat()));
        }
        if self.method == Method::Free {
            picture::free(scene, self.size, &self.values, stage.choice.map(|entry| entry.value));
        }
    }
}
