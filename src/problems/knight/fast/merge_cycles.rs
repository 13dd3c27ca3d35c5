//! Merges the cycles of a cover into one tour: *cycle patching*, as Karp did for the travelling
//! salesman, with a random local search for the cycles that resist.
//!
//! # Merging
//!
//! Where two cycles have parallel links that are a jump apart, a *2-opt* move exchanges these for
//! the two other sides of the parallelogram, which makes one cycle of the two:
//!
//! ```text
//! a ───── b          a       b
//!              →     │       │
//! c ───── d          c       d
//! ```
//!
//! The path of an open tour can also go on from its end into a cycle, which is cut open there. A
//! union-find says which cycle a spot is on, so one pass over the board merges nearly all of them.
//!
//! # Strays
//!
//! A cycle that is left over is a *stray*. A tour must leave it by some edge, so one such *exit* is
//! taken into the cover by force, and merging is tried again. All the strays are treated in each
//! round, since a round goes over the whole board. Those that keep coming back are left to
//! `branching.rs`.
//!
//! # Further tours
//!
//! Taking a few edges by force into a finished tour breaks it into cycles that mostly merge in
//! another way.
//!
//! The invariant is that the links are a whole cover between any two moves. The seed is fixed, so a
//! board always gets the same tours. The constants below only decide how soon.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::cycle_cover::{Cover, Edge};
use super::matching::Reach;
use crate::problems::knight::Tour;
use crate::problems::knight::padded_board::{Jumps, reverse};
use crate::search::{Interrupt, Progress, Run};

/// Merging gives up after this many rounds without progress, which proves nothing.
const PATIENCE: usize = 30;
/// A new link changes only a few jumps, and merging often undoes it. With this many, the eye can
/// tell two tours of a small board apart.
const CHANGES_BETWEEN_TOURS: usize = 20;
/// A link is recorded at both its ends, by opposite jumps. The first four jumps meet each link
/// once.
const ONE_OF_EACH_PAIR: u8 = 0b1111;

pub struct Merger<'a> {
    pub cover: Cover<'a>,
    rng: Pcg32,
}

impl<'a> Merger<'a> {
    pub fn new(cover: Cover<'a>) -> Self {
        Self { cover, rng: Pcg32::seed_from_u64(0) }
    }

    /// Returns `None` if merging gives up.
    pub fn merge(&mut self, run: &mut Run<Tour>) -> Result<Option<Tour>, Interrupt> {
        let Self { cover, rng } = self;
        if let Some(tour) = cover.tour() {
            return Ok(Some(tour));
        }
        let mut fewest = usize::MAX;
        let mut idle_rounds = 0;
        while idle_rounds < PATIENCE {
            let strays = join(cover, run)?;
            if strays.is_empty() {
                return Ok(cover.tour());
            }
            idle_rounds = if strays.len() < fewest { 0 } else { idle_rounds + 1 };
            fewest = fewest.min(strays.len());
            for mut exits in Vec::from_iter(strays.iter().map(|&stray| exits_of(cover, stray))) {
                exits.shuffle(rng);
                // An exit may have become a link along with that of another stray.
                exits.into_iter().any(|exit| {
                    cover.links[exit.spot].has(exit.jump) || cover.take_in(exit, Reach::Nearby)
                });
            }
        }
        Ok(None)
    }

    /// Changes a few links, so that merging will probably give another tour.
    pub fn shake(&mut self) {
        let Self { cover, rng } = self;
        for spot in cover.padded.free_spots().sample(rng, CHANGES_BETWEEN_TOURS) {
            if let Some(jump) = cover.makeable(spot).choose(rng) {
                cover.take_in(Edge { spot, jump }, Reach::Nearby);
            }
        }
    }
}

/// Unused edges that leave a stray, of which every tour has at least one.
///
/// Only those from one colour are needed. The stray has as many squares of each. If those that
/// cannot be the end had all their links within it, they would use up all the links of the others.
pub fn exits_of(cover: &Cover, stray: usize) -> Vec<Edge> {
    let inside = BTreeSet::from_iter(cover.follow(stray));
    (inside.iter().filter(|&&spot| !cover.has_colour_of_end(spot)))
        .flat_map(|&spot| cover.makeable(spot).map(move |jump| Edge { spot, jump }))
        .filter(|edge| !inside.contains(&cover.padded.after(edge.spot, edge.jump)))
        .collect()
}

/// Joins all the cycles that can be. Returns a spot of each that is still apart from the start.
pub fn join(cover: &mut Cover, run: &mut Run<Tour>) -> Result<Vec<usize>, Interrupt> {
    let padded = cover.padded;
    let mut cycles = Cycles::of(cover);
    let mut end = (!cover.closed).then(|| cover.follow(padded.start).last()).flatten();
    loop {
        run.node(Progress::default)?;
        run.poll(&Progress::default)?;
        let before = cycles.apart;
        for spot in padded.free_spots() {
            // A move is found from either of its cycles, so the start's can be passed over.
            if cycles.root(spot) == 0 {
                continue;
            }
            for jump in Jumps(cover.links[spot].0 & ONE_OF_EACH_PAIR) {
                cover.cross_over(Edge { spot, jump }, |beside| cycles.unite(spot, beside));
            }
        }
        while let Some(further) = end.and_then(|end| extend(cover, &mut cycles, end)) {
            end = Some(further);
        }
        if cycles.apart == before || cycles.apart == 1 {
            return Ok(cycles.strays());
        }
    }
}

/// Carries the path on from its end round a cycle next to it, and returns its new end.
fn extend(cover: &mut Cover, cycles: &mut Cycles, end: usize) -> Option<usize> {
    let padded = cover.padded;
    let (jump, entry, cut) = cover.makeable(end).find_map(|jump| {
        let entry = padded.after(end, jump);
        let cut = cover.breakable(entry).next()?;
        cycles.unite(end, entry).then_some((jump, entry, cut))
    })?;
    cover.toggle(Edge { spot: entry, jump: cut });
    cover.toggle(Edge { spot: entry, jump: reverse(jump) });
    Some(padded.after(entry, cut))
}

/// Which cycle each spot is on, as a union-find. Cycle 0 is the start's.
struct Cycles {
    of_spot: Vec<u32>,
    parents: Vec<u32>,
    first_spots: Vec<usize>,
    /// How many cycles there still are.
    apart: usize,
}

impl Cycles {
    fn of(cover: &Cover) -> Self {
        let mut of_spot = vec![u32::MAX; cover.links.len()];
        let mut first_spots = Vec::new();
        for first in std::iter::once(cover.padded.start).chain(cover.padded.free_spots()) {
            if of_spot[first] == u32::MAX {
                cover.follow(first).for_each(|spot| of_spot[spot] = first_spots.len() as u32);
                first_spots.push(first);
            }
        }
        let apart = first_spots.len();
        Self { of_spot, parents: (0..apart as u32).collect(), first_spots, apart }
    }

    #[inline]
    fn root(&mut self, spot: usize) -> u32 {
        let mut at = self.of_spot[spot];
        while self.parents[at as usize] != at {
            self.parents[at as usize] = self.parents[self.parents[at as usize] as usize];
            at = self.parents[at as usize];
        }
        at
    }

    /// Returns false if the two spots were on one cycle already.
    #[inline]
    fn unite(&mut self, first: usize, second: usize) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        self.parents[first.max(second) as usize] = first.min(second);
        self.apart -= usize::from(first != second);
        first != second
    }

    fn strays(&self) -> Vec<usize> {
        let roots = (1..self.parents.len()).filter(|&at| self.parents[at] as usize == at);
        roots.map(|at| self.first_spots[at]).collect()
    }
}
