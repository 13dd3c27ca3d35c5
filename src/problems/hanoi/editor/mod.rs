//! Choosing the tower, and replaying its solution.

mod play;

use egui::Ui;

use super::tower::{Route, Transfer};
use super::{Hanoi, SIZES};
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Scene, Switches};
use crate::widgets::{
    Canvas, Editable, Editor, EditorContext, Icon, MoveReplay, Notice, Shown, TextField, UiExt,
    panel,
};

#[derive(Default)]
pub struct HanoiEditor {
    replay: MoveReplay,
    field: TextField,
}

impl Editable for Hanoi {
    const ICON: Icon = Icon::Layers;

    type Editor = HanoiEditor;
    type Player = play::HanoiPlayer;
}

impl Editor<Hanoi> for HanoiEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Hanoi, _: &mut EditorContext) {
        ui.stepper(message!("hanoi-size"), &mut board.discs, SIZES);
        let localizer = ui.localizer();
        let label = |route: &Route| {
            localizer.tr(&message!("hanoi-route", from = route.from, to = route.to))
        };
        ui.choose(&mut board.route, Route::all(), label);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Hanoi,
        _: &mut EditorContext,
        found: Option<Found<Transfer>>,
    ) {
        let total = found.filter(|found| found.whole).map(|_| board.total());
        self.replay
            .show(ui, total, |made, total| message!("replay-counter", made = made, total = total));
        panel::instruction(ui, message!("hanoi-section-moves"), &Hanoi::TEXTS.instructions.hint);
        let made = total.map(|total| self.replay.made().unwrap_or(total)).unwrap_or(0);
        ui.add_enabled_ui(total.is_some(), |ui| {
            let read = |text: &str| board.parse_move(text);
            if let Some(typed) =
                self.field.show(ui, message!("hanoi-move-number"), made.to_string(), read)
            {
                self.replay.go_to(typed, board.total());
            }
        });
        let told = board.shift(made).map(|shift| ui.tr(shift.told(made)));
        ui.label(told.unwrap_or_default());
    }

    fn input(&mut self, canvas: &mut Canvas, _: &mut Hanoi, context: &mut EditorContext) {
        if canvas.response.clicked() || canvas.response.drag_started() {
            context.notify(Notice::aside(message!("hanoi-play-elsewhere")));
        }
    }

    fn enter_solves(&self, _: &Switches) -> bool {
        false
    }

    fn follow(&mut self, _: &Hanoi) {
        self.replay.go_to_end();
    }

    fn is_busy(&self) -> bool {
        self.replay.is_playing()
    }

    fn stop(&mut self) {
        self.replay.pause();
    }

    fn print(&self, scene: &mut Scene, board: &Hanoi, Shown { found, .. }: Shown<Transfer>) {
        match found.zip(self.replay.made()) {
            Some((_, made)) => {
                let solution = &Transfer { board: *board, made };
                board.draw(scene, Some(Found { solution, whole: false }));
            }
            None => board.draw(scene, found),
        }
    }
}
