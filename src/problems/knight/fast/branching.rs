//! Decides any board exactly, by *subtour elimination*, as Bellmore and Malone did for the
//! travelling salesman.
//!
//! A tour must leave each stray cycle of a cover by one of its exits. So each exit in turn is
//! *pinned* into the cover, and the search goes on from there. Once it has failed, that exit is
//! pinned out of the cover. Matching tells at once whether any cover has all the pins. It thus
//! does the counting of colours that backtracking, or a SAT solver, can only do case by case.
//!
//! The stray with the fewest possible exits goes first. What forbids a tour is nearly always one
//! cramped place, and the search stays there, however large the board is.

use super::cycle_cover::{Cover, Edge};
use super::matching::Reach;
use super::merge_cycles::{exits_of, join};
use crate::problems::knight::Tour;
use crate::problems::knight::padded_board::Jumps;
use crate::search::{Interrupt, Progress, Run};

/// One level of the search. The exits that have been tried are all pinned.
struct Fork {
    /// The cover before any exit was tried.
    links: Vec<Jumps>,
    exits: Vec<Edge>,
    tried: usize,
}

/// Leaves the tour in the cover, with nothing pinned. Returns `None` if there is no tour.
pub fn find_tour(cover: &mut Cover, run: &mut Run<Tour>) -> Result<Option<Tour>, Interrupt> {
    let mut forks: Vec<Fork> = Vec::new();
    loop {
        let strays = join(cover, run)?;
        if strays.is_empty() {
            let pins = forks.iter().flat_map(|fork| &fork.exits[..fork.tried]);
            pins.for_each(|&exit| cover.toggle_pin(exit));
            return Ok(cover.tour());
        }
        forks.push(Fork::at_tightest(cover, &strays, run)?);
        while let Some(fork) = forks.last_mut()
            && !fork.pin_next_exit(cover)
        {
            fork.exits.iter().for_each(|&exit| cover.toggle_pin(exit));
            forks.pop();
        }
        if forks.is_empty() {
            return Ok(None);
        }
    }
}

impl Fork {
    fn at_tightest(
        cover: &mut Cover,
        strays: &[usize],
        run: &mut Run<Tour>,
    ) -> Result<Self, Interrupt> {
        let links = cover.links.clone();
        let mut exits_by_stray = Vec::from_iter(strays.iter().map(|&stray| exits_of(cover, stray)));
        exits_by_stray.sort_by_key(Vec::len);
        let mut fewest: Option<Vec<Edge>> = None;
        for exits in exits_by_stray {
            let to_beat = fewest.as_ref().map_or(usize::MAX, Vec::len);
            let mut possible = Vec::new();
            for exit in exits {
                if possible.len() == to_beat {
                    break;
                }
                // On the largest board, a search that fails can take many milliseconds.
                run.poll(&Progress::default)?;
                if cover.take_in(exit, Reach::Everywhere) {
                    cover.links.copy_from_slice(&links);
                    possible.push(exit);
                }
            }
            if possible.len() < to_beat {
                fewest = Some(possible);
            }
        }
        Ok(Self { links, exits: fewest.unwrap_or_default(), tried: 0 })
    }

    /// Pins the next possible exit into the cover, and those before it out. Returns false if there
    /// is none.
    fn pin_next_exit(&mut self, cover: &mut Cover) -> bool {
        cover.links.copy_from_slice(&self.links);
        self.exits[self.tried..].iter().any(|&exit| {
            let is_possible = cover.take_in(exit, Reach::Everywhere);
            cover.toggle_pin(exit);
            self.tried += 1;
            is_possible
        })
    }
}
