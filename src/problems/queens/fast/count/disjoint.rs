//! Given two lists of sets, counts the pairs that have no member in common.
//!
//! A set is the bits of a word, and the higher bits are the commoner ones. Two steps spare trying
//! the pairs one by one.
//!
//! # Dividing
//!
//! Both lists are divided by their highest bit. The sets of the first list that have it need only
//! meet those of the second that lack it, which drops about a quarter of the pairs. This goes on
//! until no more than a [`GROUP`] of the first list is left, and no more than [`TABLE_BITS`] bits.
//!
//! # Looking up
//!
//! A [`Table`] then tells which sets of the group fit one set of the second list, as a vector with
//! a bit for each. That set is cut into a few *chunks* of bits, and the table has the answer for
//! every value of each chunk, so the whole answer is the `&` of a few entries. This is the *method
//! of the Four Russians*.
//!
//! Most sets fit none of the group, and their highest chunks are enough to show it. So a first pass
//! looks at those alone, and only the sets that pass it are looked up in full.

use std::array;

use multiversion::multiversion;

use crate::search::Interrupt;

const LANES: usize = 4;
/// The number of sets in a group, which is the number of bits in a vector.
const GROUP: usize = LANES * u64::BITS as usize;

const CHUNK_BITS: usize = 6;
const CHUNKS: usize = 5;
const CHUNKS_OF_FIRST_PASS: usize = 3;
/// A table takes sets of this many bits.
const TABLE_BITS: u32 = (CHUNKS * CHUNK_BITS) as u32;

/// The work done on one group, and the disjoint pairs that it found.
pub struct Counted {
    pub lookups: u64,
    pub pairs: u64,
}

/// Counts the disjoint pairs, and calls `tell` for each group. Only the lowest `bits` of each set
/// matter. The lists are left in another order.
pub fn count_pairs(
    firsts: &mut [u64],
    seconds: &mut [u64],
    bits: u32,
    tell: &mut impl FnMut(Counted) -> Result<(), Interrupt>,
) -> Result<(), Interrupt> {
    if firsts.is_empty() || seconds.is_empty() {
        return Ok(());
    }
    // With no bit left to divide by, there may be several groups.
    if bits == 0 || (bits <= TABLE_BITS && firsts.len() <= GROUP) {
        return firsts.chunks(GROUP).try_for_each(|group| {
            tell(Counted { lookups: seconds.len() as u64, pairs: look_up(group, seconds, bits) })
        });
    }
    let highest = 1 << (bits - 1);
    let firsts_lacking = move_forward_those_lacking(highest, firsts);
    let seconds_lacking = move_forward_those_lacking(highest, seconds);
    count_pairs(&mut firsts[firsts_lacking..], &mut seconds[..seconds_lacking], bits - 1, tell)?;
    count_pairs(&mut firsts[..firsts_lacking], seconds, bits - 1, tell)
}

/// Returns how many sets lack the bit. It has no branch, since the bit is there at random.
#[inline(never)]
fn move_forward_those_lacking(bit: u64, sets: &mut [u64]) -> usize {
    let mut lacking = 0;
    for index in 0..sets.len() {
        let lacks = sets[index] & bit == 0;
        sets.swap(index, lacking);
        lacking += usize::from(lacks);
    }
    lacking
}

/// Counts the disjoint pairs of a group, with the widest instructions found at run time.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn look_up(group: &[u64], seconds: &[u64], bits: u32) -> u64 {
    // The first pass looks at the highest chunks, so the bits that matter are shifted up into them.
    // Those that have been divided by then lie above the chunks, where the table does not look.
    let aligned = |set: u64| (set as u32) << (TABLE_BITS - bits);
    let table = Table::new(group.iter().map(|&set| aligned(set)));
    let mut pairs = 0;
    for batch in seconds.chunks(u64::BITS as usize) {
        let mut hopeful = 0_u64;
        for &set in batch.iter().rev() {
            let fitting = table.fitting::<CHUNKS_OF_FIRST_PASS>(aligned(set));
            hopeful = hopeful << 1 | u64::from(!fitting.is_empty());
        }
        while hopeful != 0 {
            let set = batch[hopeful.trailing_zeros() as usize];
            pairs += table.fitting::<CHUNKS>(aligned(set)).count();
            hopeful &= hopeful - 1;
        }
    }
    pairs
}

/// Some of the sets of a group, with a bit for each.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Selection([u64; LANES]);

impl Selection {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    #[inline(always)]
    fn count(self) -> u64 {
        self.0.iter().map(|lane| u64::from(lane.count_ones())).sum()
    }
}

/// For each chunk, and each value of it: the sets of the group that have none of its bits.
struct Table([[Selection; 1 << CHUNK_BITS]; CHUNKS]);

impl Table {
    #[inline(always)]
    fn new(group: impl Iterator<Item = u32>) -> Self {
        /// A bit beyond the table's, which tells a set of the group from an unused place.
        const PRESENT: usize = 31;
        let mut complements = [0; GROUP];
        for (complement, set) in complements.iter_mut().zip(group) {
            *complement = !set | 1 << PRESENT;
        }
        let lacking = those_having_each_bit(&complements);
        let mut table = Self([[lacking[PRESENT]; _]; _]);
        for (entries, lacking) in table.0.iter_mut().zip(lacking.chunks_exact(CHUNK_BITS)) {
            for (bit, &lacking) in lacking.iter().enumerate() {
                for lower_bits in 0..1 << bit {
                    entries[1 << bit | lower_bits] = entries[lower_bits].and(lacking);
                }
            }
        }
        table
    }

    /// The sets of the group that share no bit with this one, in its `HIGHEST` chunks.
    #[inline(always)]
    fn fitting<const HIGHEST: usize>(&self, set: u32) -> Selection {
        (CHUNKS - HIGHEST..CHUNKS).fold(Selection([u64::MAX; LANES]), |fitting, chunk| {
            let value = (set >> (chunk * CHUNK_BITS)) as usize % (1 << CHUNK_BITS);
            fitting.and(self.0[chunk][value])
        })
    }
}

/// Transposes eight matrices of 32×32 bits, side by side in the vectors. A set is a row before, and
/// a column after. The columns are in no useful order, but it is the same for every bit.
#[inline(always)]
fn those_having_each_bit(sets: &[u32; GROUP]) -> [Selection; 32] {
    let (pairs, _) = sets.as_chunks::<2>();
    let mut rows = array::from_fn(|row| {
        Selection(array::from_fn(|lane| {
            let [low, high] = pairs[row * LANES + lane];
            u64::from(low) | u64::from(high) << 32
        }))
    });
    swap_corners::<16>(&mut rows, 0x0000_FFFF_0000_FFFF);
    swap_corners::<8>(&mut rows, 0x00FF_00FF_00FF_00FF);
    swap_corners::<4>(&mut rows, 0x0F0F_0F0F_0F0F_0F0F);
    swap_corners::<2>(&mut rows, 0x3333_3333_3333_3333);
    swap_corners::<1>(&mut rows, 0x5555_5555_5555_5555);
    rows
}

/// In each square of twice `SIDE` bits, swaps the two corners that are off its diagonal.
#[inline(always)]
fn swap_corners<const SIDE: usize>(rows: &mut [Selection; 32], low_columns: u64) {
    for square in rows.chunks_exact_mut(2 * SIDE) {
        let (uppers, lowers) = square.split_at_mut(SIDE);
        for (upper, lower) in uppers.iter_mut().zip(lowers) {
            for lane in 0..LANES {
                let differing = (upper.0[lane] >> SIDE ^ lower.0[lane]) & low_columns;
                upper.0[lane] ^= differing << SIDE;
                lower.0[lane] ^= differing;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn it_counts_as_many_pairs_as_trying_each_one() {
        let mut rng = Pcg32::seed_from_u64(1);
        // From a few bits, with many equal sets, to as many as the largest board has.
        for bits in [0, 1, 7, 29, 30, 31, 38] {
            for length in [0, 1, GROUP, GROUP + 1, 900] {
                let mut list = |length| -> Vec<u64> {
                    (0..length).map(|_| rng.random::<u64>() & rng.random::<u64>()).collect()
                };
                let mut firsts = list(length);
                let mut seconds = list(300);
                let fitting = |first: &u64| {
                    seconds.iter().filter(|&second| first & second & ((1 << bits) - 1) == 0).count()
                };
                let expected: usize = firsts.iter().map(fitting).sum();
                let mut pairs = 0;
                let mut add = |counted: Counted| {
                    pairs += counted.pairs;
                    Ok(())
                };
                count_pairs(&mut firsts, &mut seconds, bits, &mut add).unwrap();
                assert_eq!(pairs, expected as u64, "{length} sets of {bits} bits");
            }
        }
    }
}
