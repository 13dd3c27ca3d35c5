//! Choosing the start and the blocked squares, and replaying a tour.

use egui::{Slider, Ui};

use super::{Knight, SIDES, Tour};
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::Scene;
use crate::widgets::{
    Canvas, Click, Cursor, Editable, Editor, EditorContext, EditorRequest, Notice, UiExt,
};

#[derive(Default)]
pub struct KnightEditor {
    cursor: Cursor,
    /// Whether the main button blocks a square, for those who have no other.
    blocking: bool,
    replay: Option<Replay>,
}

#[derive(Clone, Copy)]
struct Replay {
    squares: f32,
    playing: bool,
}

impl KnightEditor {
    fn replay(&mut self, ui: &mut Ui, length: usize) {
        const LONGEST_SECONDS: f32 = 30.0;
        let end = length as f32;
        let mut replay = self.replay.unwrap_or(Replay { squares: end, playing: false });
        if replay.playing {
            let jumps_a_second = (end / LONGEST_SECONDS).max(3.0);
            replay.squares += jumps_a_second * ui.input(|input| input.stable_dt).min(0.1);
            replay.playing = replay.squares < end;
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| {
            if ui.tr_button(if replay.playing {
                message!("pause")
            } else {
                message!("knight-replay")
            }) {
                let squares = if replay.squares >= end { 1.0 } else { replay.squares };
                replay = Replay { squares, playing: !replay.playing };
            }
            ui.spacing_mut().slider_width = ui.available_width();
            ui.slider(Slider::new(&mut replay.squares, 1.0..=end), message!("knight-moves-shown"));
        });
        self.replay = (replay.squares < end).then_some(replay);
    }
}

impl Editable for Knight {
    type Editor = KnightEditor;
}

impl Editor<Knight> for KnightEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Knight, context: &mut EditorContext) {
        let start_before = board.start;
        let blocks_before = board.blocked.len();
        let dimensions = &mut board.dimensions;
        if ui.stepper(message!("rows"), &mut dimensions.rows, SIDES)
            | ui.stepper(message!("columns"), &mut dimensions.columns, SIDES)
        {
            board.start = dimensions.clamp(board.start);
            board.blocked.retain(|&square| dimensions.contains(square) && square != board.start);
            let has_lost_blocks = board.blocked.len() < blocks_before;
            if has_lost_blocks && board.blocked.is_empty() {
                context.request(EditorRequest::NewBoard);
            } else if has_lost_blocks || board.start != start_before {
                context.report_cropped();
            }
        }
    }

    fn follow(&mut self, _: &Knight) {
        self.replay = None;
    }

    fn is_busy(&self) -> bool {
        self.replay.is_some_and(|replay| replay.playing)
    }

    fn stop(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.playing = false;
        }
    }

    fn hide(&mut self) {
        self.stop();
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Knight,
        _: &mut EditorContext,
        found: Option<Found<Tour>>,
    ) {
        match found.filter(|found| found.whole) {
            Some(found) => self.replay(ui, found.solution.len()),
            None => self.replay = None,
        }
        ui.weak(ui.tr(message!("a-click")));
        ui.segments(
            &mut self.blocking,
            &[(false, message!("knight-tool-start")), (true, message!("tool-block"))],
        );
        ui.tr_checkbox(&mut board.closed, message!("knight-closed"));
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Knight, context: &mut EditorContext) {
        for (square, click) in self.cursor.clicks(canvas, board.dimensions) {
            let was_blocked = board.blocked.remove(&square);
            if !self.blocking && click == Click::Main {
                board.start = square;
            } else if square == board.start && !was_blocked {
                context.notify(Notice::failure(message!("knight-cannot-block-start")));
            } else if !was_blocked {
                board.blocked.insert(square);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, board: &Knight, found: Option<Found<Tour>>) {
        self.print(scene, board, found);
        self.cursor.draw(scene, board.dimensions);
    }

    fn print(&self, scene: &mut Scene, board: &Knight, found: Option<Found<Tour>>) {
        match found.zip(self.replay) {
            Some((found, replay)) => {
                let path = found.solution.iter().take(replay.squares as usize).copied().collect();
                board.draw(scene, Some(Found { solution: &path, whole: false }));
            }
            None => board.draw(scene, found),
        }
    }
}
