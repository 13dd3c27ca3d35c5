//! A bounded memory of what is known of each position's score.

use std::cell::RefCell;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: i8,
    pub most: i8,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { least: -64, most: 64 };
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Record {
    /// The part of the scrambled key that the bucket's rank does not give, plus one.
    check: u32,
    least: i8,
    most: i8,
    stones: u8,
    era: u8,
}

/// A position keeps its place against those with more stones, which are cheaper to solve again.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Bucket {
    dearest: Record,
    latest: Record,
}

pub struct Memory {
    buckets: Box<[Bucket; 1 << Self::RANK_BITS]>,
    /// Records of earlier questions are still true, but give way to any other.
    era: u8,
}

impl Memory {
    const RANK_BITS: u32 = 20;
    const KEY_BITS: u32 = 49;

    /// The thread's table, made on its first use.
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static MEMORY: RefCell<Memory> = {
            let buckets = vec![Bucket::default(); 1 << Memory::RANK_BITS].into_boxed_slice().try_into();
            RefCell::new(Memory { buckets: buckets.ok().expect("as many as asked for"), era: 0 })
        });
        MEMORY.with_borrow_mut(|table| {
            table.era = table.era.wrapping_add(1);
            work(table)
        })
    }

    /// An odd factor shuffles the keys without merging any.
    #[inline(always)]
    fn split(key: u64) -> (usize, u32) {
        let scrambled = key.wrapping_mul(0x9E37_79B9_7F4A_7C15 << (64 - Self::KEY_BITS));
        let check = scrambled << Self::RANK_BITS >> (64 - Self::KEY_BITS + Self::RANK_BITS);
        ((scrambled >> (64 - Self::RANK_BITS)) as usize, check as u32 + 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let (rank, check) = Self::split(key);
        let Bucket { dearest, latest } = self.buckets[rank];
        let record = if dearest.check == check { dearest } else { latest };
        if record.check == check {
            Bounds { least: record.least, most: record.most }
        } else {
            Bounds::UNKNOWN
        }
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, stones: u8, Bounds { least, most }: Bounds) {
        let (rank, check) = Self::split(key);
        let bucket = &mut self.buckets[rank];
        let record = Record { check, least, most, stones, era: self.era };
        if stones <= bucket.dearest.stones || bucket.dearest.era != self.era {
            bucket.dearest = record;
        } else {
            bucket.latest = record;
        }
    }
}
