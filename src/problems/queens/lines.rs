//! The four lines through a square, along which a queen attacks.

use crate::grid::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    /// A diagonal on which row + column is constant.
    Rising,
    /// A diagonal on which row − column is constant.
    Falling,
}

impl Line {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// The number that all the squares of a line of this kind have in common.
    #[inline(always)]
    fn constant(self, [row, column]: [i32; 2]) -> i32 {
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Rising => row + column,
            Self::Falling => row - column,
        }
    }

    /// Which line of this kind goes through the square, from 0.
    #[inline(always)]
    pub fn number(self, Square { row, column }: Square, size: u16) -> usize {
        let lowest = if self == Self::Falling { 1 - i32::from(size) } else { 0 };
        (self.constant([row, column].map(i32::from)) - lowest) as usize
    }

    /// The line along which two queens attack each other, even if they are off the board.
    pub fn between(one: [i32; 2], other: [i32; 2]) -> Option<Self> {
        Self::ALL.into_iter().find(|line| line.constant(one) == line.constant(other))
    }

    /// Pairs of queens that attack each other. Every queen under attack is in one at least.
    pub fn clashes(
        size: u16,
        queens: impl Iterator<Item = Square> + Clone,
    ) -> impl Iterator<Item = [Square; 2]> {
        Self::ALL.into_iter().flat_map(move |line| {
            let mut holders = vec![None; usize::from(size) * 2];
            queens.clone().filter_map(move |queen| {
                Some([holders[line.number(queen, size)].replace(queen)?, queen])
            })
        })
    }
}

/// How many queens stand on each line.
pub struct Loads {
    size: u16,
    counts: [Vec<i32>; 4],
}

impl Loads {
    pub fn new<'a>(size: u16, queens: impl IntoIterator<Item = &'a Square>) -> Self {
        let mut loads = Self { size, counts: Line::ALL.map(|_| vec![0; usize::from(size) * 2]) };
        for &queen in queens {
            loads.change(queen, 1);
        }
        loads
    }

    pub fn change(&mut self, queen: Square, by: i32) {
        for line in Line::ALL {
            self.counts[line as usize][line.number(queen, self.size)] += by;
        }
    }

    /// Counts the queens on the square's lines. A queen on the square itself counts four times.
    #[inline]
    pub fn attacks(&self, square: Square) -> i32 {
        let load = |line: &Line| self.counts[*line as usize][line.number(square, self.size)];
        Line::ALL.iter().map(load).sum()
    }

    /// The rows, or the columns, that have no queen.
    pub fn vacant(&self, line: Line) -> Vec<u16> {
        (0..self.size).filter(|&at| self.counts[line as usize][usize::from(at)] == 0).collect()
    }
}
