//! A *cover* links each square to two others by jumps, bar the ends of an open tour, which have
//! one. It is a tour but for being in several loops. Since jumps join opposite colours, finding
//! one is a bipartite matching, and failing to proves that there is no tour.

use std::collections::VecDeque;

use crate::grid::Square;
use crate::problems::knight::padded_board::{Jumps, PaddedBoard, reverse};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Interrupt, Progress, Run};

/// A jump from a spot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub spot: usize,
    pub jump: usize,
}

pub struct Cover<'a> {
    pub padded: &'a PaddedBoard,
    pub closed: bool,
    pub links: Vec<Jumps>,
    /// During a search for a path: 1 + the jump that reached each spot.
    reached_by: Vec<u8>,
}

impl<'a> Cover<'a> {
    pub fn find(
        board: &Knight,
        padded: &'a PaddedBoard,
        run: &mut Run<Tour>,
    ) -> Result<Option<Self>, Interrupt> {
        let spots = padded.free.len();
        let links = vec![Jumps::default(); spots];
        let mut cover = Self { padded, closed: board.closed, links, reached_by: vec![0; spots] };
        cover.tile(board);
        // An open tour's far end is the one square left short of a link. Its colour is known.
        let end_is_light = board.start.is_light() == (board.free_squares() % 2 == 1);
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

    /// Most of the work is spared by the four loops of four jumps that fill a 4×4 block.
    fn tile(&mut self, board: &Knight) {
        /// The first square of each loop, and two jumps which are then undone in the same order.
        const LOOPS: [(Square, [usize; 2]); 4] = [
            (Square::new(0, 0), [4, 5]),
            (Square::new(0, 3), [7, 6]),
            (Square::new(0, 1), [4, 6]),
            (Square::new(0, 2), [7, 5]),
        ];
        let padded = self.padded;
        for top in (0..board.dimensions.rows / 4).map(|block| block * 4) {
            for left in (0..board.dimensions.columns / 4).map(|block| block * 4) {
                for (first, [out, on]) in LOOPS {
                    let mut spot = padded.spot(Square::new(top + first.row, left + first.column));
                    let links = [out, on, reverse(out), reverse(on)].map(|jump| {
                        let link = Edge { spot, jump };
                        spot = padded.after(spot, jump);
                        link
                    });
                    if links.iter().all(|link| padded.free[link.spot] && link.spot != padded.start)
                    {
                        links.into_iter().for_each(|link| self.toggle(link));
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

    /// Gives `from` one more link, by the shortest path that alternately makes and breaks links
    /// and ends on another square that lacks one. `turn` varies the order in which jumps are tried.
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
        let mut spot = goal.unwrap_or(from);
        while spot != from {
            let jump = reverse(usize::from(self.reached_by[spot] - 1));
            self.toggle(Edge { spot, jump });
            spot = padded.after(spot, jump);
        }
        reached.into_iter().for_each(|spot| self.reached_by[spot] = 0);
        goal.is_some()
    }

    /// The spots of a loop from `first`, or of the path if `first` is one of its ends.
    pub fn follow(&self, first: usize) -> impl Iterator<Item = usize> {
        let (mut next, mut came_by) = (Some(first), 0);
        std::iter::from_fn(move || {
            let spot = next?;
            let jump = Jumps(self.links[spot].0 & !came_by).next();
            came_by = jump.map_or(0, |jump| 1 << reverse(jump));
            next = jump.map(|jump| self.padded.after(spot, jump)).filter(|&spot| spot != first);
            Some(spot)
        })
    }
}
