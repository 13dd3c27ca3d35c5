//! The course's algorithms: put each value in the next cell.

use crate::search::backtracking::{Rules, Survey};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Plain,
    Filter,
    /// `Scan` and `Free` make the same tests with the same results; only their telling differs.
    Scan,
    Free,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub cell: u8,
    pub value: u8,
}

#[derive(Clone)]
pub struct Building {
    pub method: Method,
    pub size: u8,
    pub values: Vec<u8>,
    /// Bit `v - 1` is set if `v` is there an odd number of times.
    odd: u32,
}

impl Building {
    pub fn new(size: u8, method: Method) -> Self {
        Self { method, size, values: Vec::new(), odd: 0 }
    }
}

impl Rules for Building {
    type Slot = u8;
    type Choice = Entry;
    type Solution = Vec<u8>;

    #[inline(always)]
    fn survey(&self) -> Survey<u8> {
        let (slot, candidates) = (self.values.len() as u8, self.size.into());
        match self.method {
            Method::Filter if slot == self.size && self.odd != (1 << slot) - 1 => Survey::DeadEnd,
            _ if slot == self.size => Survey::Solution,
            Method::Plain | Method::Filter => Survey::all_of(slot, candidates),
            Method::Scan | Method::Free => Survey::Choose { slot, candidates, accepted: !self.odd },
        }
    }

    #[inline(always)]
    fn candidate(&self, &cell: &u8, index: u16) -> Entry {
        Entry { cell, value: index as u8 + 1 }
    }

    #[inline(always)]
    fn apply(&mut self, entry: Entry) {
        self.values.push(entry.value);
        self.odd ^= 1 << (entry.value - 1);
    }

    #[inline(always)]
    fn undo(&mut self, entry: Entry) {
        self.values.pop();
        self.odd ^= 1 << (entry.value - 1);
    }

    fn heap_bytes(&self) -> usize {
        self.values.len()
    }

    fn solution(&self) -> Vec<u8> {
        self.values.clone()
    }
}
