//! A cycle cover of the knight's graph, or *2-factor*.
//!
//! A cover links each square to two others by jumps, but for the two ends of an open tour, which
//! have one link. It falls into cycles, and one path if the tour is open. A tour is a cover in one
//! piece, so a board with no cover has no tour.
//!
//! The far end of an open tour is not chosen. Its colour is known by counting, so every square of
//! the other colour is given its links, and one square of that colour is left short.
//!
//! # Layout and invariants
//!
//! `links[spot]` has bit `j` set if jump `j` from that spot is in the cover.
//!
//! - A link is recorded at both its ends, and so is a pin. [`Cover::toggle`] changes both at once.
//! - No spot has more than two links, and the start of an open tour has one at most.
//! - No move toggles a pinned edge.

use crate::problems::knight::padded_board::{Jumps, PaddedBoard, reverse};
use crate::problems::knight::{Knight, Tour};

/// An edge of the knight's graph: a jump from a spot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub spot: usize,
    pub jump: usize,
}

pub struct Cover<'a> {
    pub padded: &'a PaddedBoard,
    pub closed: bool,
    pub links: Vec<Jumps>,
    /// The edges that `branching.rs` holds as they are, in the cover or out of it.
    pinned: Vec<Jumps>,
    end_is_light: bool,
    /// During a search for a path: 1 + the jump that reached each spot. It is all zeros between
    /// two searches, so that a search costs only what it visits.
    pub reached_by: Vec<u8>,
}

impl<'a> Cover<'a> {
    pub fn empty(board: &Knight, padded: &'a PaddedBoard) -> Self {
        let spots = padded.free.len();
        Self {
            padded,
            closed: board.closed,
            links: vec![Jumps::default(); spots],
            pinned: vec![Jumps::default(); spots],
            end_is_light: board.last_square_is_light(),
            reached_by: vec![0; spots],
        }
    }

    pub fn has_colour_of_end(&self, spot: usize) -> bool {
        self.padded.square(spot).is_light() == self.end_is_light
    }

    pub fn lacks_a_link(&self, spot: usize) -> bool {
        let wanted = if spot == self.padded.start && !self.closed { 1 } else { 2 };
        self.padded.free[spot] && self.links[spot].size() < wanted
    }

    /// The links of a spot that may be broken.
    #[inline]
    pub fn breakable(&self, spot: usize) -> Jumps {
        Jumps(self.links[spot].0 & !self.pinned[spot].0)
    }

    /// The jumps from a spot that may become links.
    #[inline]
    pub fn makeable(&self, spot: usize) -> Jumps {
        Jumps(self.padded.exits(spot).0 & !self.links[spot].0 & !self.pinned[spot].0)
    }

    #[inline]
    pub fn toggle(&mut self, Edge { spot, jump }: Edge) {
        self.links[spot].0 ^= 1 << jump;
        self.links[self.padded.after(spot, jump)].0 ^= 1 << reverse(jump);
    }

    pub fn toggle_pin(&mut self, Edge { spot, jump }: Edge) {
        self.pinned[spot].0 ^= 1 << jump;
        self.pinned[self.padded.after(spot, jump)].0 ^= 1 << reverse(jump);
    }

    /// Makes the 2-opt move of `merge_cycles.rs`, with the first parallel link whose spot
    /// `may_join`. That link must be on another cycle. Returns false if there is none.
    #[inline]
    pub fn cross_over(&mut self, link: Edge, mut may_join: impl FnMut(usize) -> bool) -> bool {
        let Edge { spot, jump } = link;
        for across in 0..8 {
            let beside = self.padded.after(spot, across);
            if !self.links[beside].has(jump) {
                continue;
            }
            let sides = [
                link,
                Edge { spot: beside, jump },
                Edge { spot, jump: across },
                Edge { spot: self.padded.after(spot, jump), jump: across },
            ];
            if sides.iter().all(|side| !self.pinned[side.spot].has(side.jump)) && may_join(beside) {
                sides.into_iter().for_each(|side| self.toggle(side));
                return true;
            }
        }
        false
    }

    /// The squares from the start, if the cover is in one piece.
    pub fn tour(&self) -> Option<Tour> {
        let length = self.padded.free_spots().count();
        let mut tour = Tour::with_capacity(length);
        tour.extend(self.follow(self.padded.start).map(|spot| self.padded.square(spot)));
        (tour.len() == length).then_some(tour)
    }

    /// The spots of a cycle from `first`, or of the path if `first` is one of its ends.
    pub fn follow(&self, first: usize) -> impl Iterator<Item = usize> {
        let mut next = Some(first);
        let mut came_by = 0;
        std::iter::from_fn(move || {
            let spot = next?;
            let jump = Jumps(self.links[spot].0 & !came_by).next();
            came_by = jump.map_or(0, |jump| 1 << reverse(jump));
            next = jump.map(|jump| self.padded.after(spot, jump)).filter(|&spot| spot != first);
            Some(spot)
        })
    }
}
