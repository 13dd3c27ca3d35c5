//! Moving the discs by hand, against the fewest moves.

use egui::{Key, Pos2, Ui};
use serde::{Deserialize, Serialize};

use crate::i18n::Message;
use crate::message;
use crate::problems::hanoi::Hanoi;
use crate::problems::hanoi::picture::{self, Top};
use crate::problems::hanoi::tower::{Pegs, Route};
use crate::scene::{Scene, Switches};
use crate::widgets::{Action, Canvas, Card, Icon, Player, Table, Tone, panel};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    from: u8,
    to: u8,
}

#[derive(Default)]
pub struct HanoiPlayer {
    /// The peg whose top disc is lifted.
    lifted: Option<u8>,
    /// Where the lifted disc is, if it is being dragged.
    carried_at: Option<Pos2>,
    remark: Option<Remark>,
}

enum Remark {
    Objection(Message),
    Hint(Move),
}

/// The pegs after these moves, or `None` if one of them breaks the rules.
fn pegs_after(board: Hanoi, moves: &[Move]) -> Option<Pegs> {
    let mut pegs = board.pegs_after(0);
    for &Move { from, to } in moves {
        let disc = pegs.get_mut(usize::from(from))?.pop()?;
        let target = pegs.get_mut(usize::from(to))?;
        if target.last().is_some_and(|&under| under < disc) {
            return None;
        }
        target.push(disc);
    }
    Some(pegs)
}

/// The shortest way from any position to the goal.
struct ShortestPath {
    length: u64,
    first: Option<Move>,
}

impl ShortestPath {
    /// From the largest disc down: one that is not where it is wanted moves there once, and wants
    /// all the smaller ones on the third peg first. They then follow it, as a whole tower.
    fn of(board: Hanoi, pegs: &Pegs) -> Self {
        let mut way = Self { length: 0, first: None };
        let mut wanted = board.route.to;
        for disc in (1..=board.discs as u8).rev() {
            let from = (0..3).find(|&peg| pegs[usize::from(peg)].contains(&disc)).unwrap_or(wanted);
            if from != wanted {
                way.length += 1 << (disc - 1);
                way.first = Some(Move { from, to: wanted });
                wanted = 3 - from - wanted;
            }
        }
        way
    }
}

impl HanoiPlayer {
    /// Lifts a peg's top disc, or puts the lifted one on it.
    fn touch(&mut self, peg: u8, table: &mut Table<Hanoi, Vec<Move>>) {
        let pegs = pegs_after(*table.board, table.attempt).unwrap_or_default();
        let top = |peg: u8| pegs[usize::from(peg)].last().copied();
        self.remark = None;
        match (self.lifted.take().and_then(|from| Some((from, top(from)?))), top(peg)) {
            (None, None) => {
                self.remark = Some(Remark::Objection(message!("hanoi-empty-peg", peg = peg)))
            }
            (None, Some(_)) => self.lifted = Some(peg),
            (Some((_, disc)), Some(under)) if under < disc => {
                let objection = message!("hanoi-too-large", disc = disc, under = under);
                self.remark = Some(Remark::Objection(objection));
            }
            (Some((from, _)), _) if from == peg => {}
            (Some((from, _)), _) => table.attempt.push(Move { from, to: peg }),
        }
    }

    fn drag(&mut self, canvas: &Canvas, table: &mut Table<Hanoi, Vec<Move>>) {
        let pegs = pegs_after(*table.board, table.attempt).unwrap_or_default();
        self.carried_at = None;
        for peg in (0..3).filter(|&peg| !pegs[usize::from(peg)].is_empty()) {
            let Some(drag) = canvas.handle(picture::peg_rect(peg), peg) else { continue };
            self.lifted = Some(peg);
            if drag.is_dropped {
                let is_under = |&peg: &u8| picture::peg_rect(peg).x_range().contains(drag.place.x);
                self.touch((0..3).find(is_under).unwrap_or(peg), table);
            } else {
                self.carried_at = Some(drag.place);
            }
        }
    }

    fn card(&self, board: Hanoi, made: usize, left: u64, switches: &Switches) -> Card {
        let count = message!("hanoi-play-count", made = made);
        match &self.remark {
            _ if left == 0 => Card::new(Tone::Good, message!("play-well-done")).saying(message!(
                "hanoi-won",
                made = made,
                total = board.total()
            )),
            Some(Remark::Objection(objection)) => {
                Card::new(Tone::Bad, message!("play-not-allowed")).saying(objection.clone())
            }
            &Some(Remark::Hint(Move { from, to })) => Card::new(Tone::Plain, count)
                .saying(message!("hanoi-play-hint", from = from, to = to, left = left)),
            None if switches.is_on(picture::HIDES_TOTAL) => {
                Card::new(Tone::Plain, count).saying(message!("hanoi-about"))
            }
            None => Card::new(Tone::Plain, count)
                .saying(message!("hanoi-about"))
                .saying(message!("hanoi-play-fewest", total = board.total())),
        }
    }
}

impl Player<Hanoi> for HanoiPlayer {
    type Attempt = Vec<Move>;

    fn is_legal(board: &Hanoi, moves: &Vec<Move>) -> bool {
        pegs_after(*board, moves).is_some()
    }

    fn before_last_move(_: &Hanoi, moves: &Vec<Move>, _: &Switches) -> Option<Vec<Move>> {
        moves.split_last().map(|(_, earlier)| earlier.to_vec())
    }

    fn follow(&mut self, _: &Vec<Move>) {
        *self = Self::default();
    }

    fn input(&mut self, canvas: &mut Canvas, table: &mut Table<Hanoi, Vec<Move>>) {
        self.drag(canvas, table);
        for peg in 0..3 {
            if canvas
                .hotspot(picture::peg_rect(peg), peg, &message!("hanoi-peg", peg = peg))
                .clicked()
            {
                self.touch(peg, table);
            }
        }
        for key in canvas.keys() {
            match key {
                Key::ArrowLeft => self.touch(0, table),
                Key::ArrowDown => self.touch(1, table),
                Key::ArrowRight => self.touch(2, table),
                _ => {}
            }
        }
    }

    fn lead(&mut self, ui: &mut Ui, table: &mut Table<Hanoi, Vec<Move>>) {
        let board = *table.board;
        let way = ShortestPath::of(board, &pegs_after(board, table.attempt).unwrap_or_default());
        let hint = Action::new(Icon::Lightbulb, message!("practise-hint"))
            .blocked_if(way.first.is_none(), message!("hanoi-play-done"));
        if table.main_button(ui, hint) {
            self.remark = way.first.map(Remark::Hint);
        }
        self.card(board, table.attempt.len(), way.length, table.context.switches).show(ui);
    }

    fn controls(&mut self, ui: &mut Ui, _: &mut Table<Hanoi, Vec<Move>>) {
        panel::instruction(ui, message!("section-how-to-play"), &message!("hanoi-play-how"));
    }

    fn draw(&self, scene: &mut Scene, board: &Hanoi, moves: &Vec<Move>) {
        let top = match (self.lifted, self.carried_at) {
            (Some(peg), Some(place)) => Top::Carried { peg, place },
            (Some(peg), None) => Top::Lifted { peg },
            (None, _) => Top::Still,
        };
        let pegs = pegs_after(*board, moves).unwrap_or_default();
        picture::draw(*board, scene, &pegs, top);
        if let Some(Remark::Hint(Move { from, to })) = self.remark {
            picture::task_arrow(scene, 1, Route::between(from, to));
        }
        if scene.is_on(picture::LISTS) {
            picture::lists(scene, &pegs);
        }
    }

    fn is_mid_move(&self) -> bool {
        self.lifted.is_some()
    }

    /// Escape puts a lifted disc down.
    fn is_busy(&self) -> bool {
        self.lifted.is_some()
    }

    fn stop(&mut self) {
        self.lifted = None;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;

    #[test]
    fn the_way_from_every_position_is_the_one_that_breadth_first_search_finds() {
        let board = Hanoi { discs: 4, ..Hanoi::default() };
        let shifts = (1..=board.total()).filter_map(|number| board.shift(number));
        let solution = Vec::from_iter(shifts.map(|shift| Move { from: shift.from, to: shift.to }));
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([solution.clone()]);
        while let Some(moves) = queue.pop_front() {
            let Some(pegs) = pegs_after(board, &moves).filter(|pegs| !distances.contains_key(pegs))
            else {
                continue;
            };
            let distance = (moves.len() - solution.len()) as u64;
            let way = ShortestPath::of(board, &pegs);
            assert_eq!(way.length, distance);
            if let Some(first) = way.first {
                let next = pegs_after(board, &[&moves[..], &[first]].concat()).unwrap();
                assert_eq!(distances[&next], distance - 1);
            }
            distances.insert(pegs, distance);
            let all = (0..9).map(|pair| Move { from: pair / 3, to: pair % 3 });
            queue.extend(all.map(|next| [&moves[..], &[next]].concat()));
        }
        assert_eq!(distances.len(), 81);
    }
}
