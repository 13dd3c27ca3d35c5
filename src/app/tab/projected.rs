//! Set up and Play on the stage of a presented lesson.

use egui::{Rect, Ui};

use super::{BoardTab, View};
use crate::app::AppContext;
use crate::widgets::panel::Columns;
use crate::widgets::projection::{Commentary, Controls, Projection};
use crate::widgets::{Card, panel};

impl BoardTab {
    /// The side panel only comes with the controls. Until then its card is told in the caption.
    pub(super) fn show_projected(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        projection: &Projection,
        app: &mut AppContext,
    ) {
        let extent = self.document.draft.board.extent(&app.switches);
        let Columns { main, side } = Columns::beside_figure(room, extent.aspect_ratio());
        // A student who is playing needs the panel again after a long think.
        let is_playing = self.view == View::Play && projection.controls == Controls::Lapsed;
        let shows_panel =
            (projection.controls.are_shown() || is_playing) && !projection.is_revealed;
        if self.view == View::Play {
            self.show_played_board(ui, main, app);
        } else {
            self.show_board(&mut panel::region(ui, "board", main), app);
        }
        let for_panel = &mut panel::region(ui, "panel", side);
        if !shows_panel {
            for_panel.set_invisible();
        }
        if self.view == View::Play {
            self.show_play_panel(for_panel, side, app);
        } else {
            panel::side(for_panel, side, |ui| self.show_side(ui, app));
        }
        let mut commentary = Card::take_commentary(ui);
        if self.view == View::SetUp {
            commentary = self.solve_panel.commentary(commentary, projection);
        } else if projection.is_revealed {
            commentary = Commentary::default();
        }
        if !shows_panel {
            projection.show_caption(ui, side, &commentary);
        }
    }
}
