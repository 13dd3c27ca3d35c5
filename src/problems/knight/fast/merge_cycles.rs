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
//! A cycle that is left over is a *stray*. A link on or near it is broken, the cover is mended by
//! another augmenting path, and merging is tried again. The result is kept unless it has more
//! strays.
//!
//! # Further tours
//!
//! The same shake, given to a finished tour, breaks it into cycles that mostly merge in another
//! way.
//!
//! The invariant is that the links are a whole cover between any two moves. The seed is fixed, so a
//! board always gets the same tours. The constants below are not critical: they trade the time
//! spent on a hopeless board against the chance of finishing a hard one.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::cycle_cover::{Cover, Edge};
use crate::problems::knight::Tour;
use crate::problems::knight::padded_board::{Jumps, reverse};
use crate::search::{Interrupt, Progress, Run};

/// Merging gives up after this many rounds without progress, which proves nothing.
const PATIENCE: usize = 4000;
/// Merging goes over the whole board, so a round shakes one stray in this many, not just one.
const STRAYS_PER_SHAKE: usize = 16;
/// A shake breaks a link up to this many jumps from a stray, since its own may all be forced.
const FARTHEST_SHAKE: u8 = 3;
/// A shake changes only a few jumps, and merging often undoes it. With this many, the eye can tell
/// two tours of a small board apart.
const SHAKES_BETWEEN_TOURS: usize = 20;
/// One time in this many, a slightly worse cover is kept, to get out of a dead end.
const SETBACK_ODDS: u32 = 8;
/// A link is recorded at both its ends, by opposite jumps. The first four jumps meet each link
/// once.
const ONE_OF_EACH_PAIR: u8 = 0b1111;

pub struct Merger<'a> {
    pub cover: Cover<'a>,
    rng: Pcg32,
    has_given_a_tour: bool,
}

impl<'a> Merger<'a> {
    pub fn new(cover: Cover<'a>) -> Self {
        Self { cover, rng: Pcg32::seed_from_u64(0), has_given_a_tour: false }
    }

    /// Returns a tour, which may repeat an earlier one, or `None` if merging gives up.
    pub fn next_tour(&mut self, run: &mut Run<Tour>) -> Result<Option<Tour>, Interrupt> {
        if self.has_given_a_tour {
            let start = self.cover.padded.start;
            for _ in 0..SHAKES_BETWEEN_TOURS {
                // On the largest board, each shake takes several milliseconds.
                run.poll(&Progress::default)?;
                shake(&mut self.cover, &[start], &mut self.rng);
            }
        }
        self.has_given_a_tour = true;
        merge(&mut self.cover, &mut self.rng, run)
    }
}

fn merge(
    cover: &mut Cover,
    rng: &mut Pcg32,
    run: &mut Run<Tour>,
) -> Result<Option<Tour>, Interrupt> {
    if let Some(tour) = cover.tour() {
        return Ok(Some(tour));
    }
    let mut strays = join(cover, run)?;
    let mut fewest = strays.len();
    let mut idle_rounds = 0;
    while !strays.is_empty() {
        let before = cover.links.clone();
        for _ in 0..strays.len().div_ceil(STRAYS_PER_SHAKE) {
            shake(cover, &strays, rng);
        }
        let after = join(cover, run)?;
        if after.len() <= strays.len()
            || (after.len() <= fewest + 1 && rng.random_ratio(1, SETBACK_ODDS))
        {
            strays = after;
        } else {
            cover.links = before;
        }
        idle_rounds = if strays.len() < fewest { 0 } else { idle_rounds + 1 };
        fewest = fewest.min(strays.len());
        if idle_rounds > PATIENCE {
            return Ok(None);
        }
    }
    Ok(cover.tour())
}

/// Breaks a link on or near a stray cycle, and mends the cover in another way.
fn shake(cover: &mut Cover, strays: &[usize], rng: &mut Pcg32) {
    let padded = cover.padded;
    let Some(&stray) = strays.choose(rng) else { return };
    let pick = |mut jumps: Jumps, rng: &mut Pcg32| {
        jumps.nth(rng.random_range(0..jumps.size().max(1)).into())
    };
    let around: Vec<usize> = cover.follow(stray).take(padded.free.len()).collect();
    let mut spot = around.choose(rng).copied().unwrap_or(stray);
    for _ in 0..rng.random_range(0..=FARTHEST_SHAKE) {
        spot = pick(padded.exits(spot), rng).map_or(spot, |jump| padded.after(spot, jump));
    }
    let Some(jump) = pick(cover.links[spot], rng) else { return };
    let link = Edge { spot, jump };
    let other = padded.after(spot, jump);
    // The search could end at the far end instead, and leave the start with no link at all.
    if !cover.closed && other == padded.start {
        return;
    }
    cover.toggle(link);
    if !cover.augment(spot, Some(link), rng.random_range(0..8_u8).into()) {
        cover.toggle(link);
    }
}

/// Joins all the cycles that can be. Returns a spot of each that is still apart from the start.
fn join(cover: &mut Cover, run: &mut Run<Tour>) -> Result<Vec<usize>, Interrupt> {
    let padded = cover.padded;
    let mut cycles = Cycles::of(cover);
    let mut end = (!cover.closed).then(|| cover.follow(padded.start).last()).flatten();
    loop {
        run.node(Progress::default)?;
        run.poll(&Progress::default)?;
        let before = cycles.apart;
        for spot in padded.free_spots() {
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
    let jump = padded.exits(end).find(|&jump| cycles.unite(end, padded.after(end, jump)))?;
    let entry = padded.after(end, jump);
    let cut = cover.links[entry].clone().next()?;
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
