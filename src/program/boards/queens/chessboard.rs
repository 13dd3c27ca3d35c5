//! The queens' puzzle, and the ways in which programs write its solutions.

use std::collections::BTreeSet;

use super::super::grid::{Coordinates, square_at, transposed};
use super::super::inputs::Inputs;
use super::super::search::narrowed;
use super::super::sequence::LONGEST;
use super::super::{Choice, Position, ProblemKind, Puzzle, course};
use super::layout::is_name_of_size;
use crate::cancel::{CancelCheck, Cancelled};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::problems::queens::Queens;
use crate::problems::queens::lines::Line;
use crate::program::Call;
use crate::program::answer::Block;
use crate::program::boards::{Convention, WrittenPosition};

pub struct Chessboard {
    pub size: u16,
    /// `by_columns` and `is_from_end` tell which line of the board a slot is.
    pub by_columns: bool,
    pub is_from_end: bool,
    pub is_stated: bool,
}

pub fn attacks(one: Choice, other: Choice) -> bool {
    Line::between([one.slot, one.value], [other.slot, other.value]).is_some()
}

pub fn first_clash(position: &[Choice]) -> Option<[Choice; 2]> {
    position.iter().enumerate().find_map(|(index, &later)| {
        let earlier = position[..index].iter().find(|&&earlier| attacks(earlier, later))?;
        Some([*earlier, later])
    })
}

/// The queens that some words stand for, if the program's lines count from `first_line`.
struct WrittenQueens {
    first_line: usize,
    places: Vec<Coordinates>,
}

impl WrittenQueens {
    fn from_zero(places: Vec<Coordinates>) -> Self {
        Self { first_line: 0, places }
    }
}

impl Chessboard {
    /// The board of a program whose calls show none, such as one that works on bit masks.
    pub fn stated(root: Call) -> Option<Self> {
        let inputs = Inputs::of(root);
        let named =
            BTreeSet::from_iter(inputs.sizes().filter(|it| is_name_of_size(it.0)).map(|it| it.1));
        let sizes = if named.is_empty() { inputs.sizes().map(|it| it.1).collect() } else { named };
        let size = *sizes.first().filter(|&&size| sizes.len() == 1 && size <= LONGEST)?;
        Some(Self { size: size as u16, by_columns: false, is_from_end: false, is_stated: true })
    }

    pub fn dimensions(&self) -> Dimensions {
        Dimensions::square(self.size)
    }

    pub fn square(&self, Choice { slot, value }: Choice) -> Option<Square> {
        let line = if self.is_from_end { i32::from(self.size) - 1 - slot } else { slot };
        square_at(self.dimensions(), if self.by_columns { [value, line] } else { [line, value] })
    }

    pub fn squares(&self, position: &[Choice]) -> BTreeSet<Square> {
        position.iter().filter_map(|&choice| self.square(choice)).collect()
    }

    pub fn name(&self, choice: Choice) -> Argument {
        self.square(choice).map_or_else(|| "?".into(), |square| square.on(self.dimensions()))
    }

    /// Reads a picture or a matrix, in which one symbol stands for a queen.
    fn in_picture(&self, block: &Block) -> Option<Vec<WrittenQueens>> {
        let size = usize::from(self.size);
        let cells = block.cells(size * size)?;
        let marked = |is_queen: &dyn Fn(&str) -> bool| {
            let ranks = (0..cells.len()).filter(|&rank| is_queen(&cells[rank]));
            Vec::from_iter(ranks.map(|rank| [rank / size, rank % size].map(|line| line as i32)))
        };
        let symbols = BTreeSet::from_iter(cells.iter().map(String::as_str));
        if symbols.len() == 1 && size > 1 && block.is_blank(&cells[0]) {
            return Some(vec![WrittenQueens::from_zero(Vec::new())]);
        }
        // Only a right picture shows which of its symbols is the queen. They may be numbered, too.
        let may_be_queen =
            symbols.iter().filter(|&&symbol| symbol == "0" || !block.is_blank(symbol));
        let mut placements = Vec::from_iter(may_be_queen.map(|&it| marked(&|cell| cell == it)));
        let not_blank = marked(&|cell| !block.is_blank(cell));
        placements.push(not_blank.clone());
        placements.retain(|places| self.is_solution(&position_of(places)));
        let marks = symbols.iter().filter(|symbol| !block.is_blank(symbol)).count();
        if marks == 1 && (symbols.len() == 2 || block.rows == size) {
            placements.push(not_blank);
        }
        Some(placements.into_iter().map(WrittenQueens::from_zero).collect())
    }

    /// Reads the column of each row. A row that has no queen yet holds -1, or nothing.
    fn in_vector(&self, block: &Block) -> Option<Vec<WrittenQueens>> {
        let size = usize::from(self.size);
        let cells = block.cells(size).or(block.is_list.then(|| block.words.to_vec()));
        let cells = cells.filter(|cells| block.rows == 1 || block.rows == cells.len())?;
        let mut places = Vec::new();
        for (row, cell) in (0..)
            .zip(&cells)
            .filter(|(_, cell)| !["-1", block.spelling.nothing].contains(&cell.as_str()))
        {
            places.push([row, cell.parse().ok().filter(|&it| (0..=size as i32).contains(&it))?]);
        }
        let shifted = |[down, right]: Coordinates| {
            let places = places.iter().map(|[row, column]| [row - down, column - right]);
            let places = places.filter(|place| place[0] >= 0).collect();
            WrittenQueens { first_line: right as usize, places }
        };
        let mut placements = vec![shifted([0, 0]), shifted([0, 1])];
        if places.iter().all(|place| place[1] > 0) && places.iter().any(|it| it[1] == size as i32) {
            placements.reverse();
        }
        // An array that counts from 1 has a cell 0 that is never used.
        if cells.len() == size + 1 {
            placements.insert(0, shifted([1, 1]));
        }
        if cells.len() > 1 && cells.iter().all(|cell| *cell == cells[0]) {
            placements.push(WrittenQueens::from_zero(Vec::new()));
        }
        Some(placements)
    }

    fn in_pairs(&self, block: &Block) -> Option<Vec<WrittenQueens>> {
        let is_whole = |pairs: &Vec<Coordinates>| {
            pairs.len() == usize::from(self.size) || (block.is_list && block.rows > 1)
        };
        let pairs = block.pairs().filter(is_whole)?;
        let from = |first: i64| {
            let places = pairs.iter().map(|it| it.map(|it| narrowed(i64::from(it) - first)));
            WrittenQueens { first_line: first as usize, places: places.collect() }
        };
        Some(vec![from(0), from(1)])
    }
}

fn position_of(places: &[Coordinates]) -> Position {
    let mut position = Vec::from_iter(places.iter().map(|&[slot, value]| Choice { slot, value }));
    position.sort();
    position
}

impl Puzzle for Chessboard {
    fn title(&self) -> Message {
        ProblemKind::of::<Queens>().title_on(self.dimensions())
    }

    fn full_size(&self) -> usize {
        self.size.into()
    }

    fn shortfall(&self, missing: usize) -> Message {
        message!("short-of-queens", count = missing)
    }

    fn breach(&self, position: &[Choice]) -> Option<Message> {
        if position.iter().any(|&choice| self.square(choice).is_none()) {
            return Some(message!("breach-queen-off-board"));
        }
        let [one, other] = first_clash(position)?;
        let [first, second] = [one, other].map(|choice| self.name(choice));
        let place = |choice| self.square(choice).map(|it| [it.row, it.column].map(i32::from));
        Some(match Line::between(place(one)?, place(other)?)? {
            Line::Row => message!("breach-queens-row", first = first, second = second),
            Line::Column => message!("breach-queens-column", first = first, second = second),
            _ => message!("breach-queens-diagonal", first = first, second = second),
        })
    }

    fn count(
        &self,
        position: &[Choice],
        most: u64,
        cancel_check: CancelCheck,
    ) -> Result<Option<u64>, Cancelled> {
        let board = Queens { fixed: self.squares(position), ..Queens::empty(self.size) };
        course::count_solutions(&board, most, cancel_check)
    }

    fn positions_in(&self, block: &Block) -> Vec<WrittenPosition> {
        let forms = [self.in_picture(block), self.in_pairs(block), self.in_vector(block)];
        let placements = Vec::from_iter(forms.into_iter().flatten().flatten());
        let mut positions = Vec::new();
        for is_transposed in [false, true] {
            for WrittenQueens { first_line, places } in &placements {
                let convention =
                    Convention { numbering: *first_line, is_transposed, is_backwards: false };
                let position = if is_transposed {
                    position_of(&transposed(places))
                } else {
                    position_of(places)
                };
                positions.push(WrittenPosition { convention, position });
            }
        }
        positions
    }

    fn is_stated(&self) -> bool {
        self.is_stated
    }
}
