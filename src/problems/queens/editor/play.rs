//! Placing the queens by hand.

use egui::Ui;

use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::Square;
use crate::message;
use crate::model::Problem;
use crate::problems::queens::{Queens, picture};
use crate::scene::{Ink, Scene, Switches};
use crate::widgets::prospect::{CanFinish, Prospect};
use crate::widgets::{Canvas, Card, Carry, Cursor, Notice, Player, Table, Tone, panel};

/// The player's queens, in the order in which they were placed.
type Placed = Vec<Square>;

#[derive(Default)]
pub struct QueensPlayer {
    cursor: Cursor,
    carry: Carry,
    prospect: Prospect,
}

/// The board with these queens fixed too.
fn with(board: &Queens, placed: &[Square]) -> Queens {
    Queens { fixed: board.fixed.iter().chain(placed).copied().collect(), ..board.clone() }
}

fn is_solved(position: &Queens) -> bool {
    position.fixed.len() == usize::from(position.size) && position.check().is_ok()
}

fn can_be_finished(position: &Queens, cancel_check: CancelCheck) -> Result<CanFinish, Cancelled> {
    if position.check().is_err() {
        return Ok(CanFinish::No);
    }
    CanFinish::about(position, cancel_check)
}

fn is_free(board: &Queens, square: Square) -> bool {
    board.dimensions().contains(square)
        && !board.fixed.contains(&square)
        && !board.blocked.contains(&square)
}

fn card(position: &Queens) -> Card {
    let count = message!("queens-play-count", placed = position.fixed.len(), size = position.size);
    match position.check() {
        Err(clash) => Card::new(Tone::Bad, message!("queens-play-clash")).saying(clash),
        Ok(()) if is_solved(position) => {
            Card::new(Tone::Good, message!("play-well-done")).saying(message!("queens-play-done"))
        }
        Ok(()) => Card::new(Tone::Plain, count).saying(message!("queens-about")),
    }
}

impl Player<Queens> for QueensPlayer {
    type Attempt = Placed;

    fn is_legal(board: &Queens, placed: &Placed) -> bool {
        placed.iter().all(|&square| is_free(board, square))
    }

    fn before_last_move(_: &Queens, moves: &Placed, _: &Switches) -> Option<Placed> {
        moves.split_last().map(|(_, earlier)| earlier.to_vec())
    }

    fn follow(&mut self, _: &Placed) {
        self.prospect.forget();
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut Table<Queens, Placed>) {
        let Table { board, attempt: placed, context, .. } = table;
        if let Some(carried) = self.carry.follow(canvas, board.dimensions(), placed.iter().copied())
            && is_free(board, carried.to)
            && !placed.contains(&carried.to)
        {
            placed.retain(|&queen| queen != carried.from);
            placed.push(carried.to);
        }
        for (square, _) in self.cursor.clicks(canvas, board.dimensions()) {
            if placed.contains(&square) {
                placed.retain(|&queen| queen != square);
            } else if is_free(board, square) {
                placed.push(square);
            } else {
                context.notify(Notice::aside(message!("queens-play-locked")));
            }
        }
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut Table<Queens, Placed>) {
        let position = with(table.board, table.attempt);
        let done = is_solved(&position).then_some(message!("queens-play-done"));
        if table.main_button(ui, Prospect::action(done)) {
            let board = table.board.clone();
            let placed = table.attempt.clone();
            self.prospect.ask(ui, placed.len(), move |kept, cancel_check| {
                can_be_finished(&with(&board, &placed[..kept]), cancel_check)
            });
        }
        self.prospect.show(ui, table.attempt, card(&position));
    }

    fn controls(&mut self, ui: &mut Ui, _: &mut Table<Queens, Placed>) {
        panel::instruction(ui, message!("section-how-to-play"), &message!("queens-play-how"));
    }

    fn draw(&self, scene: &mut Scene, board: &Queens, placed: &Placed) {
        picture::ground(board, scene);
        if is_solved(&with(board, placed)) {
            picture::queens(board, scene, placed.iter().copied(), Ink::Solution);
        } else {
            picture::attacks(board, scene, placed);
        }
        scene.rulers(board.dimensions());
        self.cursor.draw(scene, board.dimensions());
        self.carry.draw(scene, board.dimensions(), picture::GLYPH);
    }

    fn print(&self, scene: &mut Scene, board: &Queens, placed: &Placed) {
        Self::default().draw(scene, board, placed);
    }

    fn is_busy(&self) -> bool {
        self.prospect.is_busy()
    }

    fn stop(&mut self) {
        self.prospect.forget();
    }
}
