//! Sets that are kept as the bits of a word.

/// The `index`-th set bit of `set`, counted from the lowest, or 0 if there are too few.
#[inline(always)]
pub fn nth_bit(set: u64, index: u16) -> u64 {
    let mut left = set;
    let mut to_skip = index;
    // Without the test of `left`, the compiler unrolls this short loop, which makes it slower.
    while to_skip > 0 && left != 0 {
        left &= left - 1;
        to_skip -= 1;
    }
    left & left.wrapping_neg()
}

/// Each bit of a set by itself, from the lowest.
#[inline(always)]
pub fn each_bit(mut left: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let lowest = left & left.wrapping_neg();
        left ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
