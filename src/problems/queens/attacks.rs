//! The bit-pattern method described by Martin Richards. A row is a `u32` with bit `c` for column
//! `c`, so `Queens::within_reach` allows 32 columns at most.
//!
//! [`Attacks`] holds the squares of the next row that are attacked along a column and along each
//! kind of diagonal. Going down a row shifts the diagonals by one bit, and nothing is to undo on
//! the way back.

/// The squares of the next row that the queens above attack.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    pub straight: u32,
    leftward: u32,
    rightward: u32,
}

impl Attacks {
    #[inline(always)]
    pub fn with(self, queen: u32) -> Self {
        Self {
            straight: self.straight | queen,
            leftward: (self.leftward | queen) >> 1,
            rightward: (self.rightward | queen) << 1,
        }
    }

    #[inline(always)]
    pub fn squares(self) -> u32 {
        self.straight | self.leftward | self.rightward
    }
}
