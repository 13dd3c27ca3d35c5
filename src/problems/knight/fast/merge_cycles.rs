//! Joins the loops of a cover into one tour.
//!
//! Where two loops run side by side, their two parallel links are swapped for the two that cross
//! over. Loops that touch no other in that way are shaken into another shape, and tried again.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::cycle_cover::{Cover, Edge};
use crate::problems::knight::Tour;
use crate::problems::knight::padded_board::{Jumps, reverse};
use crate::search::{Interrupt, Progress, Run};

/// Rounds without progress before giving up, which proves nothing.
const PATIENCE: usize = 4000;

pub fn tour(mut cover: Cover, run: &mut Run<Tour>) -> Result<Option<Tour>, Interrupt> {
    let mut rng = Pcg32::seed_from_u64(0);
    let mut strays = join(&mut cover, run)?;
    let (mut fewest, mut idle_rounds) = (strays.len(), 0);
    while !strays.is_empty() {
        let before = cover.links.clone();
        for _ in 0..strays.len().div_ceil(16) {
            shake(&mut cover, &strays, &mut rng);
        }
        let after = join(&mut cover, run)?;
        // A step back now and then gets out of a dead end.
        if after.len() <= strays.len() || (after.len() <= fewest + 1 && rng.random_ratio(1, 8)) {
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
    Ok(Some(cover.follow(cover.padded.start).map(|spot| cover.padded.square(spot)).collect()))
}

/// Breaks a link on or near a stray loop, and mends the cover in another way.
fn shake(cover: &mut Cover, strays: &[usize], rng: &mut Pcg32) {
    let padded = cover.padded;
    let Some(&stray) = strays.choose(rng) else { return };
    let pick = |mut jumps: Jumps, rng: &mut Pcg32| {
        jumps.nth(rng.random_range(0..jumps.size().max(1)).into())
    };
    let around: Vec<usize> = cover.follow(stray).take(padded.free.len()).collect();
    let mut spot = around.choose(rng).copied().unwrap_or(stray);
    for _ in 0..rng.random_range(0..4_u8) {
        spot = pick(padded.exits(spot), rng).map_or(spot, |jump| padded.after(spot, jump));
    }
    let Some(jump) = pick(cover.links[spot], rng) else { return };
    let (link, other) = (Edge { spot, jump }, padded.after(spot, jump));
    if !cover.closed && other == padded.start {
        return;
    }
    cover.toggle(link);
    if !cover.augment(spot, Some(link), rng.random_range(0..8_u8).into()) {
        cover.toggle(link);
    }
}

/// Joins all the loops that can be. Returns a spot of each that is still apart from the start.
fn join(cover: &mut Cover, run: &mut Run<Tour>) -> Result<Vec<usize>, Interrupt> {
    let padded = cover.padded;
    let mut loops = Loops::of(cover);
    let mut end = (!cover.closed).then(|| cover.follow(padded.start).last()).flatten();
    loop {
        run.node(Progress::default)?;
        run.poll(&Progress::default)?;
        let before = loops.apart;
        for spot in padded.free_spots() {
            for jump in Jumps(cover.links[spot].0 & 0x0F) {
                cross_over(cover, &mut loops, Edge { spot, jump });
            }
        }
        while let Some(further) = end.and_then(|end| extend(cover, &mut loops, end)) {
            end = Some(further);
        }
        if loops.apart == before || loops.apart == 1 {
            return Ok(loops.strays());
        }
    }
}

#[inline]
fn cross_over(cover: &mut Cover, loops: &mut Loops, link: Edge) {
    let Edge { spot, jump } = link;
    for across in 0..8 {
        let beside = cover.padded.after(spot, across);
        if cover.links[beside].has(jump) && loops.unite(spot, beside) {
            cover.toggle(link);
            cover.toggle(Edge { spot: beside, jump });
            cover.toggle(Edge { spot, jump: across });
            cover.toggle(Edge { spot: cover.padded.after(spot, jump), jump: across });
            return;
        }
    }
}

/// Carries the path on from its end round a loop next to it, and returns its new end.
fn extend(cover: &mut Cover, loops: &mut Loops, end: usize) -> Option<usize> {
    let padded = cover.padded;
    let jump = padded.exits(end).find(|&jump| loops.unite(end, padded.after(end, jump)))?;
    let entry = padded.after(end, jump);
    let cut = cover.links[entry].clone().next()?;
    cover.toggle(Edge { spot: entry, jump: cut });
    cover.toggle(Edge { spot: entry, jump: reverse(jump) });
    Some(padded.after(entry, cut))
}

/// Which loop each spot is on, as a union-find. Loop 0 is the start's.
struct Loops {
    of_spot: Vec<u32>,
    parents: Vec<u32>,
    first_spots: Vec<usize>,
    apart: usize,
}

impl Loops {
    fn of(cover: &Cover) -> Self {
        let (mut of_spot, mut first_spots) = (vec![u32::MAX; cover.links.len()], Vec::new());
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

    /// False if the two spots were on one loop already.
    #[inline]
    fn unite(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        self.parents[first.max(second) as usize] = first.min(second);
        self.apart -= usize::from(first != second);
        first != second
    }

    fn strays(&self) -> Vec<usize> {
        let roots = (1..self.parents.len()).filter(|&at| self.parents[at] as usize == at);
        roots.map(|at| self.first_spots[at]).collect()
    }
}
