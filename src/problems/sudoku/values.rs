//! The values 1 to 25, their symbols, and sets of them. 0 stands for an empty cell.

const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";

pub fn symbol(value: u8) -> char {
    SYMBOLS[usize::from(value)].into()
}

pub fn value_of(symbol: char) -> Option<u8> {
    match symbol.to_digit(SYMBOLS.len() as u32) {
        None if symbol == '.' => Some(0),
        digit => digit.map(|value| value as u8),
    }
}

/// A set of values, which iterates in rising order. Bit `v - 1` stands for value `v`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(pub u32);

impl Values {
    pub fn up_to(side: u8) -> Self {
        Self((1 << side) - 1)
    }

    /// The set of one value, or the empty set for 0.
    pub fn only(value: u8) -> Self {
        Self((1 << value) >> 1)
    }

    pub fn has(self, value: u8) -> bool {
        self.0 & Self::only(value).0 != 0
    }

    pub fn size(self) -> u16 {
        self.0.count_ones() as u16
    }
}

impl Iterator for Values {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as u8 + 1)
    }
}
