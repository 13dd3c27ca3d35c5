//! A cycle cover of the knight's graph, or *2-factor*, found by bipartite matching.
//!
//! A cover links each square to two others by jumps, but for the two ends of an open tour, which
//! have one link. It falls into cycles, and one path if the tour is open. A tour is a cover in one
//! piece, so a board with no cover has no tour.
//!
//! Jumps join opposite colours, so the graph is bipartite, and a cover is a matching in which a
//! square takes two partners. It is grown by Berge's *augmenting paths*. From a square that lacks a
//! link, a breadth-first search follows an unused jump, then a used one, and so on, until it meets
//! another square that lacks one. Flipping the jumps of that path gives each end one more link, and
//! changes nothing for the squares between. If there is no such path, no cover exists.
//!
//! To spare most of those searches, the cover starts from the small cycles that tile a 4×4 block.
//!
//! The far end of an open tour is not chosen. Its colour is known by counting, so every square of
//! the other colour is given its links, and one square of that colour is left short.
//!
//! # Layout and invariants
//!
//! `links[spot]` has bit `j` set if jump `j` from that spot is in the cover.
//!
//! - A link is recorded at both its ends. [`Cover::toggle`] changes both at once.
//! - No spot has more than two links, and the start of an open tour has one at most.
//! - `reached_by` is all zeros between two searches, so that a search costs only what it visits.

use std::collections::VecDeque;

use crate::grid::Square;
use crate::problems::knight::padded_board::{Jumps, PaddedBoard, reverse};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Interrupt, Progress, Run};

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
    /// During a search for a path: 1 + the jump that reached each spot, or 0 if none has.
    reached_by: Vec<u8>,
}

impl<'a> Cover<'a> {
    pub fn empty(board: &Knight, padded: &'a PaddedBoard) -> Self {
        let spots = padded.free.len();
        let links = vec![Jumps::default(); spots];
        Self { padded, closed: board.closed, links, reached_by: vec![0; spots] }
    }

    pub fn find(
        board: &Knight,
        padded: &'a PaddedBoard,
        run: &mut Run<Tour>,
    ) -> Result<Option<Self>, Interrupt> {
        let mut cover = Self::empty(board, padded);
        cover.tile(board);
        // An open tour's far end is the one square left short of a link. Its colour is known.
        let end_is_light = board.last_square_is_light();
        let others = board.dimensions.squares().filter(|square| square.is_light() != end_is_light);
        for spot in std::iter::once(padded.start).chain(others.map(|square| padded.spot(square))) {
            while cover.lacks_a_link(spot) {
                run.node(Progress::default)?;
                if !cover.augment(spot, None, 0) {
                    return Ok(None);
                }
            }
        }
        Ok(Some(cover))
    }

    /// Most of the work is spared by the four cycles of four jumps that fill a 4×4 block.
    fn tile(&mut self, board: &Knight) {
        /// The first square of each cycle, and two jumps which are then undone in the same order.
        const CYCLES: [(Square, [usize; 2]); 4] = [
            (Square::new(0, 0), [4, 5]),
            (Square::new(0, 3), [7, 6]),
            (Square::new(0, 1), [4, 6]),
            (Square::new(0, 2), [7, 5]),
        ];
        let padded = self.padded;
        for top in (0..board.dimensions.rows / 4).map(|block| block * 4) {
            for left in (0..board.dimensions.columns / 4).map(|block| block * 4) {
                for (first, [out, on]) in CYCLES {
                    let mut spot = padded.spot(Square::new(top + first.row, left + first.column));
                    let links = [out, on, reverse(out), reverse(on)].map(|jump| {
                        let link = Edge { spot, jump };
                        spot = padded.after(spot, jump);
                        link
                    });
                    if links.iter().all(|link| padded.free[link.spot] && link.spot != padded.start)
                    {
                        for link in links {
                            self.toggle(link);
                        }
                    }
                }
            }
        }
    }

    pub fn lacks_a_link(&self, spot: usize) -> bool {
        let wanted = if spot == self.padded.start && !self.closed { 1 } else { 2 };
        self.padded.free[spot] && self.links[spot].size() < wanted
    }

    #[inline]
    pub fn toggle(&mut self, Edge { spot, jump }: Edge) {
        self.links[spot].0 ^= 1 << jump;
        self.links[self.padded.after(spot, jump)].0 ^= 1 << reverse(jump);
    }

    /// Makes the 2-opt move of `merge_cycles.rs`, with the first parallel link whose spot
    /// `may_join`. That link must be on another cycle. Returns false if there is none.
    #[inline]
    pub fn cross_over(&mut self, link: Edge, mut may_join: impl FnMut(usize) -> bool) -> bool {
        let Edge { spot, jump } = link;
        for across in 0..8 {
            let beside = self.padded.after(spot, across);
            if self.links[beside].has(jump) && may_join(beside) {
                self.toggle(link);
                self.toggle(Edge { spot: beside, jump });
                self.toggle(Edge { spot, jump: across });
                self.toggle(Edge { spot: self.padded.after(spot, jump), jump: across });
                return true;
            }
        }
        false
    }

    /// Gives `from` one more link, by the shortest path that alternately makes and breaks links
    /// and ends on another square that lacks one. The path never takes `barred`, a link that has
    /// just been broken on purpose. `turn` varies the order in which jumps are tried.
    pub fn augment(&mut self, from: usize, barred: Option<Edge>, turn: usize) -> bool {
        let padded = self.padded;
        let mut reached = vec![from];
        self.reached_by[from] = u8::MAX;
        let mut queue = VecDeque::from([(from, true)]);
        let mut goal = None;
        'search: while let Some((spot, making)) = queue.pop_front() {
            let linked = self.links[spot];
            let jumps = if making { Jumps(padded.exits(spot).0 & !linked.0) } else { linked };
            for jump in (0..8).map(|jump| (jump + turn) % 8).filter(|&jump| jumps.has(jump)) {
                let next = padded.after(spot, jump);
                if self.reached_by[next] != 0 || barred == Some(Edge { spot, jump }) {
                    continue;
                }
                self.reached_by[next] = jump as u8 + 1;
                reached.push(next);
                if making && self.lacks_a_link(next) {
                    goal = Some(next);
                    break 'search;
                }
                queue.push_back((next, !making));
            }
        }
        // The path is walked back from its goal, and each jump is flipped.
        let mut spot = goal.unwrap_or(from);
        while spot != from {
            let jump = reverse(usize::from(self.reached_by[spot] - 1));
            self.toggle(Edge { spot, jump });
            spot = padded.after(spot, jump);
        }
        for spot in reached {
            self.reached_by[spot] = 0;
        }
        goal.is_some()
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
