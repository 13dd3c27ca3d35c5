//! How well a way of reading positions explains a tree of calls.

use std::collections::BTreeSet;

use crate::program::Call;

/// The calls that a reading is tried on.
pub fn sample(root: Call<'_>) -> impl Iterator<Item = Call<'_>> {
    const CALLS: usize = 300;
    root.subtree().take(CALLS)
}

/// Enough calls to tell what the program chooses from: the first ones, and all those near the root.
pub fn wide_sample(root: Call<'_>) -> impl Iterator<Item = Call<'_>> {
    const CALLS: u32 = 5000;
    root.subtree().filter(move |call| call.index < root.index + CALLS || call.depth() <= 3)
}

/// What a child's position may be, besides its parent's and one choice more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    None,
    /// The same as its parent's, or with deductions too, as in Sudoku.
    SkipsAndDeductions,
}

#[derive(Default)]
struct Tally {
    first_children: f32,
    /// The first children that keep all their parent's choices.
    faithful_first_children: f32,
    children: f32,
    /// The children that add a choice which no elder sibling has made.
    deciding: f32,
    skipping: f32,
}

/// The fit, from 0 to 1, or `None` if the reading makes no sense.
///
/// Only first children can rule a reading out: a program that forgets to undo spoils the later
/// ones.
pub fn of<T: Ord + Clone>(
    root: Call,
    leeway: Leeway,
    read: impl Fn(Call) -> Option<Vec<T>>,
) -> Option<f32> {
    const MOST_SIBLINGS: usize = 12;
    let choices_of = |call| read(call).map(BTreeSet::from_iter);
    read(root)?;
    let mut tally = Tally::default();
    for parent in sample(root).filter(|call| !call.is_leaf()) {
        let before = choices_of(parent);
        let mut tried = BTreeSet::new();
        for (rank, child) in parent.children().take(MOST_SIBLINGS).enumerate() {
            let added = before.as_ref().zip(choices_of(child)).and_then(|(before, after)| {
                let added = Vec::from_iter(after.difference(before).cloned());
                let is_small = added.len() <= 1 || leeway == Leeway::SkipsAndDeductions;
                (before.is_subset(&after) && is_small).then_some(added)
            });
            tally.children += 1.0;
            if rank == 0 {
                tally.first_children += 1.0;
                tally.faithful_first_children += f32::from(added.is_some());
            }
            match added {
                Some(added) if added.is_empty() => tally.skipping += 1.0,
                Some(added) => tally.deciding += f32::from(tried.insert(added)),
                None => {}
            }
        }
    }
    let is_faithful = tally.faithful_first_children >= 0.7 * tally.first_children;
    let worth_of_skip = if leeway == Leeway::SkipsAndDeductions { 0.99 } else { 0.3 };
    let worth = tally.deciding + worth_of_skip * tally.skipping;
    (is_faithful && tally.deciding > 0.0).then(|| worth / tally.children)
}
