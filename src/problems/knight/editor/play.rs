//! Walking a tour by hand.

use std::collections::BTreeSet;

use egui::Ui;

use super::display;
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::Square;
use crate::i18n::Message;
use crate::message;
use crate::model::Algorithm;
use crate::problems::knight::Knight;
use crate::problems::knight::padded_board::JUMPS;
use crate::problems::knight::path_picture::{Colouring, GLYPH};
use crate::scene::board::{cell, centre};
use crate::scene::{Ink, Lettering, Pen, Scene, Switch, Switches};
use crate::search::{Goal, Outcome, Request};
use crate::widgets::prospect::{CanFinish, Prospect};
use crate::widgets::{
    Canvas, Card, Carry, Click, Cursor, Notice, Player, Table, Tone, UiExt, panel,
};

const HIDES_EXITS: &Switch = &Switch::new(message!("knight-play-hide-exits"));

/// The squares after the start.
type Landings = Vec<Square>;

#[derive(Default)]
pub struct KnightPlayer {
    pointer: Cursor,
    /// Which of the legal jumps the arrows have chosen.
    chosen: Option<usize>,
    carry: Carry,
    prospect: Prospect,
}

struct Walk<'a> {
    board: &'a Knight,
    path: Vec<Square>,
    visited: BTreeSet<Square>,
}

impl<'a> Walk<'a> {
    fn new(board: &'a Knight, landings: &[Square]) -> Self {
        let path = [&[board.start], landings].concat();
        Self { board, visited: path.iter().copied().collect(), path }
    }

    fn here(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn around(&self, from: Square) -> impl Iterator<Item = Square> {
        JUMPS.into_iter().filter_map(move |jump| self.board.dimensions.shift(from, jump))
    }

    fn exits(&self, from: Square) -> Vec<Square> {
        let is_free = |to: &Square| !self.visited.contains(to) && !self.board.blocked.contains(to);
        self.around(from).filter(is_free).collect()
    }

    fn is_beside_start(&self, square: Square) -> bool {
        self.around(self.board.start).any(|neighbour| neighbour == square)
    }

    fn is_complete(&self) -> bool {
        self.path.len() == self.board.free_squares()
    }

    fn is_tour(&self) -> bool {
        self.is_complete() && (!self.board.closed || self.is_beside_start(self.here()))
    }

    fn objection(&self, to: Square) -> Option<Message> {
        let square = to.on(self.board.dimensions);
        if self.exits(self.here()).contains(&to) {
            None
        } else if self.visited.contains(&to) {
            Some(message!("knight-play-visited", square = square))
        } else if self.board.blocked.contains(&to) {
            Some(message!("knight-play-blocked", square = square))
        } else {
            Some(message!("knight-play-no-jump", square = square))
        }
    }

    fn card(&self) -> Card {
        let count = message!(
            "knight-play-count",
            visited = self.path.len(),
            total = self.board.free_squares()
        );
        let here = self.here().on(self.board.dimensions);
        if self.is_tour() {
            Card::new(Tone::Good, message!("play-well-done")).saying(message!("knight-play-done"))
        } else if self.is_complete() {
            let objection =
                message!("knight-step-not-closed", square = here, count = self.path.len());
            Card::new(Tone::Bad, message!("knight-play-dead-end")).saying(objection)
        } else if self.exits(self.here()).is_empty() {
            Card::new(Tone::Bad, message!("knight-play-dead-end")).saying(message!(
                "knight-play-stuck",
                square = here,
                count = count
            ))
        } else {
            let closing = self.board.closed.then_some(message!("knight-play-closed"));
            Card::new(Tone::Plain, count).saying(message!("knight-about")).saying(closing)
        }
    }

    /// What is left is a tour of its own, from here, with the visited squares blocked.
    fn can_be_finished(&self, cancel_check: CancelCheck) -> Result<CanFinish, Cancelled> {
        if self.path.len() == 1 {
            return CanFinish::about(self.board, cancel_check);
        }
        let mut blocked = &self.board.blocked | &self.visited;
        blocked.remove(&self.here());
        let rest = Knight { start: self.here(), closed: false, blocked, ..*self.board };
        if !self.board.closed {
            return CanFinish::about(&rest, cancel_check);
        }
        if !self.is_complete() && self.exits(self.board.start).is_empty() {
            return Ok(CanFinish::No);
        }
        // The solver cannot be told where to end, so its tours are gone through, a few at first.
        const MOST_SQUARES_KEPT: usize = 4_000_000;
        for limit in [200, MOST_SQUARES_KEPT / rest.free_squares()] {
            let request =
                Request { goal: Goal::All, limit: Some(limit as u64), ..CanFinish::request() };
            let found = Algorithm::usual().collect(&rest, request, cancel_check)?;
            if found.solutions.iter().any(|tour| self.is_beside_start(tour[tour.len() - 1])) {
                return Ok(CanFinish::Yes);
            }
            if let Outcome::Impossible(_) | Outcome::Solved { exhaustive: true } =
                found.report.outcome
            {
                return Ok(CanFinish::No);
            }
        }
        Ok(CanFinish::Unknown)
    }
}

impl Player<Knight> for KnightPlayer {
    const SWITCHES: &'static [&'static Switch] = &[HIDES_EXITS];

    type Attempt = Landings;

    fn is_legal(board: &Knight, landings: &Landings) -> bool {
        let walk = Walk::new(board, landings);
        let is_jump = |pair: &[Square]| walk.around(pair[0]).any(|to| to == pair[1]);
        walk.visited.len() == walk.path.len()
            && walk.path.windows(2).all(is_jump)
            && landings.iter().all(|square| !board.blocked.contains(square))
    }

    fn before_last_move(_: &Knight, moves: &Landings, _: &Switches) -> Option<Landings> {
        moves.split_last().map(|(_, earlier)| earlier.to_vec())
    }

    fn follow(&mut self, _: &Landings) {
        self.prospect.forget();
        self.chosen = None;
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut Table<Knight, Landings>) {
        let dimensions = table.board.dimensions;
        let walk = Walk::new(table.board, table.attempt);
        let exits = walk.exits(walk.here());
        let mut wanted =
            self.carry.follow(canvas, dimensions, [walk.here()]).map(|carried| carried.to);
        if self.pointer.point(canvas, dimensions) == Some(Click::Main) {
            wanted = Some(self.pointer.square);
        }
        let places = Vec::from_iter(exits.iter().copied().map(centre));
        if canvas.browse(&places, &mut self.chosen) == Some(Click::Main) {
            wanted = self.chosen.map(|index| exits[index]);
        }
        let Some(to) = wanted.filter(|&to| to != walk.here()) else { return };
        match walk.objection(to) {
            Some(objection) => table.context.notify(Notice::aside(objection)),
            None => table.attempt.push(to),
        }
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut Table<Knight, Landings>) {
        let walk = Walk::new(table.board, table.attempt);
        if table.main_button(
            ui,
            Prospect::action(walk.is_tour().then_some(message!("knight-play-done"))),
        ) {
            let board = table.board.clone();
            let landings = table.attempt.clone();
            self.prospect.ask(ui, landings.len(), move |kept, cancel_check| {
                Walk::new(&board, &landings[..kept]).can_be_finished(cancel_check)
            });
        }
        self.prospect.show(ui, table.attempt, walk.card());
    }

    fn controls(&mut self, ui: &mut Ui, table: &mut Table<Knight, Landings>) {
        panel::instruction(ui, message!("section-how-to-play"), &message!("knight-play-how"));
        ui.switch(table.context.switches, HIDES_EXITS);
        display::section(ui, table.context.switches);
    }

    fn draw(&self, scene: &mut Scene, board: &Knight, landings: &Landings) {
        let walk = Walk::new(board, landings);
        board.draw_path(scene, &walk.path, Colouring::Ramp);
        for (index, exit) in walk.exits(walk.here()).into_iter().enumerate() {
            let pen = Pen::new(Ink::Black, scene.points(1.0));
            scene.tile(cell(exit).shrink(0.16), 0.12, Ink::Yellow, pen);
            if !scene.is_on(HIDES_EXITS) {
                // The arrow tells a count of exits from the number of a square.
                let exits = format!("{}↗", walk.exits(exit).len());
                scene.text(centre(exit), exits, Lettering::new(Ink::Black, 0.34).bold());
            }
            if self.chosen == Some(index) {
                scene.cursor(exit);
            }
        }
        self.carry.draw(scene, board.dimensions, GLYPH);
    }

    fn is_busy(&self) -> bool {
        self.prospect.is_busy()
    }

    fn stop(&mut self) {
        self.prospect.forget();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dimensions;

    #[test]
    fn a_closed_tour_can_be_finished_exactly_when_one_begins_that_way() {
        let dimensions = Dimensions { rows: 5, columns: 6 };
        let board = Knight { closed: true, ..Knight::plain(dimensions, Square::new(2, 2)) };
        let all = Algorithm::usual().collect(&board, Request::of(Goal::All), &|| Ok(()));
        let tours = all.unwrap().solutions;
        let mut answers = Vec::new();
        for length in 0..tours[0].len() - 1 {
            let walk = Walk::new(&board, &tours[0][1..=length]);
            for exit in walk.exits(walk.here()) {
                let longer = Walk::new(&board, &[&walk.path[1..], &[exit]].concat());
                let is_begun = tours.iter().any(|tour| tour.starts_with(&longer.path));
                let answer = longer.can_be_finished(&|| Ok(())).unwrap();
                assert_eq!(answer, if is_begun { CanFinish::Yes } else { CanFinish::No });
                answers.push(answer);
            }
        }
        assert!(answers.contains(&CanFinish::Yes) && answers.contains(&CanFinish::No));
    }
}
