//! A transposition table: bounds on the score of positions already searched, in 16 MB.
//!
//! A position's 49-bit key is scrambled one to one. The top 20 bits choose a bucket, and the other
//! 29 are kept in the record, so a record that matches is never another position's.
//!
//! A bucket has two records, in the *two-level* scheme of Breuker, Uiterwijk and van den Herik. One
//! is *depth-preferred*: it keeps the position with the fewest stones, the dearest to search again.
//! The other is always replaced. A bucket is 16 bytes and aligned, so it is one cache miss.
//!
//! Bounds are facts about a position, not about a search. So each thread keeps its table from one
//! run to the next, and never clears it. That serves a file of positions. In the window each run
//! has its own thread, and so a new table.

use std::cell::RefCell;

#[derive(Clone, Copy)]
pub struct ScoreBounds {
    pub min: i8,
    pub max: i8,
}

impl ScoreBounds {
    pub const UNKNOWN: Self = Self { min: -64, max: 64 };
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Record {
    /// The part of the scrambled key that the bucket's index does not give, plus one: 0 is an
    /// empty record.
    check: u32,
    min: i8,
    max: i8,
    stones: u8,
    generation: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket {
    depth_preferred: Record,
    always_replaced: Record,
}

pub struct TranspositionTable {
    buckets: Box<[Bucket; 1 << Self::INDEX_BITS]>,
    /// Records of earlier runs are still true, but give way to any other.
    generation: u8,
}

impl TranspositionTable {
    const INDEX_BITS: u32 = 20;
    const KEY_BITS: u32 = 49;

    fn new() -> Self {
        // The array is built as a vector, since it would overflow the stack.
        let buckets = vec![Bucket::default(); 1 << Self::INDEX_BITS].try_into();
        Self { buckets: buckets.ok().expect("as many as asked for"), generation: 0 }
    }

    /// Runs `work` on the thread's table, which is made on its first use.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static TABLE: RefCell<TranspositionTable> = TranspositionTable::new().into());
        TABLE.with_borrow_mut(|table| {
            table.generation = table.generation.wrapping_add(1);
            work(table)
        })
    }

    /// A key's bucket, and its check within the bucket.
    #[inline(always)]
    fn split(key: u64) -> (usize, u32) {
        /// An odd factor shuffles the keys without merging any.
        const FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
        let unused_bits = u64::BITS - Self::KEY_BITS;
        // The scrambled key is in the top bits.
        let scrambled = key.wrapping_mul(FACTOR << unused_bits);
        let index = scrambled >> (u64::BITS - Self::INDEX_BITS);
        let check = (scrambled << Self::INDEX_BITS) >> (Self::INDEX_BITS + unused_bits);
        (index as usize, check as u32 + 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> ScoreBounds {
        let (index, check) = Self::split(key);
        let Bucket { depth_preferred, always_replaced } = self.buckets[index];
        let record = if depth_preferred.check == check { depth_preferred } else { always_replaced };
        if record.check == check {
            ScoreBounds { min: record.min, max: record.max }
        } else {
            ScoreBounds::UNKNOWN
        }
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, stones: u8, ScoreBounds { min, max }: ScoreBounds) {
        let (index, check) = Self::split(key);
        let bucket = &mut self.buckets[index];
        let record = Record { check, min, max, stones, generation: self.generation };
        if stones <= bucket.depth_preferred.stones
            || bucket.depth_preferred.generation != self.generation
        {
            bucket.depth_preferred = record;
        } else {
            bucket.always_replaced = record;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_keeps_its_dearest_position_and_its_latest() {
        let (bucket, _) = TranspositionTable::split(0);
        let keys =
            Vec::from_iter((0..).filter(|&key| TranspositionTable::split(key).0 == bucket).take(3));
        TranspositionTable::with(|table| {
            for (key, stones) in [(keys[0], 5), (keys[1], 20), (keys[2], 30)] {
                table.put(key, stones, ScoreBounds { min: stones as i8, max: 40 });
            }
            let known = Vec::from_iter(keys.iter().map(|&key| table.get(key).min));
            assert_eq!(known, [5, ScoreBounds::UNKNOWN.min, 30]);
        });
    }
}
