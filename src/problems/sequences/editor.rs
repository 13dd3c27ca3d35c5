//! The size, and a warning when the total is out of reach.

use egui::Ui;

use super::Sequences;
use crate::message;
use crate::model::Found;
use crate::widgets::{Editable, Editor, EditorContext, UiExt};

#[derive(Default)]
pub struct SequenceEditor;

impl<const DISTINCT: bool> Editable for Sequences<DISTINCT> {
    type Editor = SequenceEditor;
}

impl<const DISTINCT: bool> Editor<Sequences<DISTINCT>> for SequenceEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Sequences<DISTINCT>, _: &mut EditorContext) {
        ui.stepper(message!("size"), &mut board.size, Sequences::<DISTINCT>::SIZES);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Sequences<DISTINCT>,
        _: &mut EditorContext,
        _: Option<Found<Vec<u8>>>,
    ) {
        const RATE: f64 = 1e7;
        ui.heading(ui.tr(board.formula()));
        let seconds = board.total() as f64 / RATE;
        if seconds > 10.0 {
            ui.label(
                ui.tr(&message!("sequence-warning", time = ui.localizer().long_time(seconds))),
            );
        }
    }
}
