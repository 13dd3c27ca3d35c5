//! Exact search on a board of any size: backtracking on the most constrained line.
//!
//! Each call fills the row or the column that has the fewest safe squares, which is the
//! *fail-first* rule of Haralick and Elliott. A line with none ends the call at once. Every
//! solution has exactly one queen on the chosen line, so none is missed and none is met twice.
//!
//! It keeps counts of queens by line ([`Loads`]) and no bit masks, so it has no limit of 32
//! columns. A node costs a look at every free square, which suits a board that is nearly full or
//! very tight.

use crate::grid::Square;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::queens::lines::{Line, Loads};
use crate::problems::queens::{Placement, Queens};
use crate::search::{Interrupt, Progress, Run, SearchEnd, SearchResult};

pub fn solve(board: &Queens, run: &mut Run<Placement>) -> SearchResult {
    if let Some(line) = starved_line(board) {
        return Ok(SearchEnd::RuledOut(message!("queens-starved", line = line)));
    }
    Completion::new(board).extend(run)?;
    Ok(SearchEnd::Exhausted)
}

/// Names a row or a column that has no queen and no square for one.
pub fn starved_line(board: &Queens) -> Option<Message> {
    let completion = Completion::new(board);
    let starved = |line| {
        let mut vacant = completion.loads.vacant(line).into_iter();
        vacant.find(|&number| completion.safe_squares(line, number).next().is_none())
    };
    let row = starved(Line::Row)
        .map(|row| message!("unit-row", row = Argument::Row(row, board.dimensions())));
    row.or_else(|| Some(message!("unit-column", column = Argument::Column(starved(Line::Column)?))))
}

struct Completion<'a> {
    board: &'a Queens,
    queens: Vec<Square>,
    loads: Loads,
}

impl<'a> Completion<'a> {
    fn new(board: &'a Queens) -> Self {
        let loads = Loads::new(board.size, &board.fixed);
        Self { board, queens: board.fixed.iter().copied().collect(), loads }
    }

    fn safe_squares(&self, line: Line, number: u16) -> impl Iterator<Item = Square> {
        let at = move |along| match line {
            Line::Row => Square::new(number, along),
            _ => Square::new(along, number),
        };
        let safe = |&at: &Square| self.loads.attacks(at) == 0 && !self.board.blocked.contains(&at);
        (0..self.board.size).map(at).filter(safe)
    }

    fn extend(&mut self, run: &mut Run<Placement>) -> Result<(), Interrupt> {
        let placement = || Placement::new(self.board.size, self.queens.iter().copied());
        let depth = self.queens.len() - self.board.fixed.len();
        run.node(|| Progress { depth, share: None, partial: Some(placement()) })?;
        let vacant = |line| self.loads.vacant(line).into_iter().map(move |number| (line, number));
        let lines = vacant(Line::Row).chain(vacant(Line::Column));
        let tightest = lines.min_by_key(|&(line, number)| self.safe_squares(line, number).count());
        let Some((line, number)) = tightest else { return run.found(placement) };
        for queen in self.safe_squares(line, number).collect::<Vec<_>>() {
            self.loads.change(queen, 1);
            self.queens.push(queen);
            self.extend(run)?;
            self.queens.pop();
            self.loads.change(queen, -1);
        }
        Ok(())
    }
}
