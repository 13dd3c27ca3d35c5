//! The size, and a warning when the total is out of reach.

use egui::{Rect, Ui};

use super::{Sequences, picture};
use crate::grid::Dimensions;
use crate::message;
use crate::model::Found;
use crate::scene::{Ink, Scene, board};
use crate::widgets::{Editable, Editor, EditorContext, Icon, NoPlayer, UiExt, panel};

#[derive(Default)]
pub struct SequenceEditor;

impl<const DISTINCT: bool> Editable for Sequences<DISTINCT> {
    const ICON: Icon = if DISTINCT { Icon::Shuffle } else { Icon::Binary };

    type Editor = SequenceEditor;
    type Player = NoPlayer;
}

impl<const DISTINCT: bool> Editor<Sequences<DISTINCT>> for SequenceEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Sequences<DISTINCT>, _: &mut EditorContext) {
        ui.stepper(message!("size"), &mut board.size, Sequences::<DISTINCT>::SIZES);
    }

    fn miniature_extent(sequences: &Sequences<DISTINCT>) -> Rect {
        board::extent(Dimensions { rows: 1, columns: sequences.size })
    }

    fn draw_miniature(scene: &mut Scene, board: &Sequences<DISTINCT>, values: &Vec<u8>) {
        picture::array(scene, board.size as u8, values, Ink::Solution);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Sequences<DISTINCT>,
        _: &mut EditorContext,
        _: Option<Found<Vec<u8>>>,
    ) {
        const RATE: f64 = 1e7;
        panel::instruction(ui, message!("sequence-section"), &message!("sequence-how"));
        ui.heading(ui.tr(board.formula()));
        let seconds = board.total() as f64 / RATE;
        if seconds > 10.0 {
            ui.label(
                ui.tr(&message!("sequence-warning", time = ui.localizer().long_time(seconds))),
            );
        }
    }
}
