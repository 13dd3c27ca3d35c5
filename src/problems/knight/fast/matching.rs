//! Finds a [`Cover`], and alters one, by bipartite matching.
//!
//! Jumps join opposite colours, so the graph is bipartite, and a cover is a matching in which a
//! square takes two partners. It is grown by Berge's *augmenting paths*. From a square that lacks a
//! link, a search follows an unused jump, then a used one, and so on, until it meets another square
//! that lacks one. Flipping the jumps of that path gives each end one more link, and changes nothing
//! for the squares between. If there is no such path, no cover exists.
//!
//! To spare most of those searches, the cover starts from the small cycles that tile a 4×4 block.
//!
//! Blocked squares leave one colour in excess here and the other there, so some paths must cross
//! the board. A breadth-first search would visit all of it for each of them. This one is *aimed* at
//! a square that lacks a link, and always goes on from the nearest spot to it. The aim only decides
//! how soon a path is found.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::cycle_cover::{Cover, Edge};
use crate::grid::Square;
use crate::problems::knight::padded_board::{PaddedBoard, reverse};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Interrupt, Progress, Run};

/// How far the search for a path may go.
#[derive(Clone, Copy)]
pub enum Reach {
    /// It gives up after a few hundred squares, which proves nothing.
    Nearby,
    Everywhere,
}

impl Reach {
    fn spots(self) -> usize {
        match self {
            Self::Nearby => 500,
            Self::Everywhere => usize::MAX,
        }
    }
}

/// A spot that the search has yet to go on from. The greatest is the nearest to the aim.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    distance: Reverse<u32>,
    spot: usize,
    /// Whether the path goes on by making a link, rather than by breaking one.
    is_making: bool,
}

impl<'a> Cover<'a> {
    pub fn find(
        board: &Knight,
        padded: &'a PaddedBoard,
        run: &mut Run<Tour>,
    ) -> Result<Option<Self>, Interrupt> {
        let mut cover = Self::empty(board, padded);
        cover.tile(board);
        if !cover.link_start(&mut Vec::new()) {
            return Ok(None);
        }
        let (goals, mut origins): (Vec<_>, Vec<_>) = (padded.free_spots())
            .filter(|&spot| cover.lacks_a_link(spot))
            .partition(|&spot| cover.has_colour_of_end(spot));
        let mut goals = Goals::new(padded, goals);
        // Near pairs go first. Otherwise each would take the goal of the next, and all go far.
        let mut radius: u32 = 4;
        while !origins.is_empty() {
            for &origin in &origins {
                run.node(Progress::default)?;
                if !cover.serve(origin, &mut goals, radius) {
                    return Ok(None);
                }
            }
            origins.retain(|&origin| cover.lacks_a_link(origin));
            radius *= 2;
        }
        Ok(Some(cover))
    }

    /// Gives a spot the links that it lacks, as long as a goal is within the radius. Returns false
    /// if no cover exists.
    fn serve(&mut self, origin: usize, goals: &mut Goals, radius: u32) -> bool {
        let padded = self.padded;
        let is_far = |from, to| distance(padded, from, to) > radius.pow(2);
        while self.lacks_a_link(origin) {
            let Some(aim) = goals.near(origin) else { return false };
            if is_far(origin, aim) {
                break;
            }
            let Some(goal) = self.augment(origin, aim, Reach::Everywhere) else { return false };
            // A goal that no path reaches would draw every search near it into a detour. A search
            // from its own side tells at once.
            let is_cut_off =
                is_far(goal, aim) && self.augment(aim, origin, Reach::Everywhere).is_none();
            if is_cut_off || !self.lacks_a_link(aim) {
                goals.remove(aim);
            }
            if !self.lacks_a_link(goal) {
                goals.remove(goal);
            }
        }
        true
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

    /// Makes an unused edge a link, and mends the cover around it. Returns false, and changes
    /// nothing, if no cover within reach has that link.
    pub fn take_in(&mut self, edge: Edge, reach: Reach) -> bool {
        let padded = self.padded;
        let mut toggled = Vec::new();
        if !self.link_by_force(edge, &mut toggled) {
            return false;
        }
        self.toggle_pin(edge);
        let is_whole = self.link_start(&mut toggled) && {
            // All but one of the squares that have lost a link have the colour of the end.
            let touched = toggled.iter().flat_map(|it| [it.spot, padded.after(it.spot, it.jump)]);
            let (goals, origins): (Vec<_>, Vec<_>) = touched
                .filter(|&spot| self.lacks_a_link(spot))
                .partition(|&spot| self.has_colour_of_end(spot));
            origins.first().is_none_or(|&origin| self.augment(origin, goals[0], reach).is_some())
        };
        self.toggle_pin(edge);
        if !is_whole {
            toggled.into_iter().for_each(|edge| self.toggle(edge));
        }
        is_whole
    }

    /// Breaks a link at each end of the edge that has no room for one more, and links the edge.
    fn link_by_force(&mut self, edge: Edge, toggled: &mut Vec<Edge>) -> bool {
        let ends = [edge.spot, self.padded.after(edge.spot, edge.jump)];
        let in_the_way = (ends.into_iter().filter(|&spot| !self.lacks_a_link(spot)))
            .map(|spot| Some(Edge { spot, jump: self.breakable(spot).next()? }));
        let Some(in_the_way) = in_the_way.collect::<Option<Vec<_>>>() else { return false };
        for edge in in_the_way.into_iter().chain([edge]) {
            self.toggle(edge);
            toggled.push(edge);
        }
        true
    }

    /// One square of the end's colour is left short, and it must not be the start. An augmenting
    /// path never costs a square a link, so it is enough that the start has its own beforehand.
    fn link_start(&mut self, toggled: &mut Vec<Edge>) -> bool {
        let spot = self.padded.start;
        let could_be_left = !self.closed && self.has_colour_of_end(spot) && self.lacks_a_link(spot);
        !could_be_left
            || self.makeable(spot).any(|jump| self.link_by_force(Edge { spot, jump }, toggled))
    }

    /// Gives `origin` one more link, by an augmenting path. Returns the spot at its other end.
    fn augment(&mut self, origin: usize, aim: usize, reach: Reach) -> Option<usize> {
        let padded = self.padded;
        let lead = |spot, is_making| Lead {
            distance: Reverse(distance(padded, spot, aim)),
            spot,
            is_making,
        };
        let mut reached = vec![origin];
        self.reached_by[origin] = u8::MAX;
        let mut leads = BinaryHeap::from([lead(origin, true)]);
        let mut goal = None;
        'search: while reached.len() < reach.spots()
            && let Some(Lead { spot, is_making, .. }) = leads.pop()
        {
            for jump in if is_making { self.makeable(spot) } else { self.breakable(spot) } {
                let next = padded.after(spot, jump);
                if self.reached_by[next] != 0 {
                    continue;
                }
                self.reached_by[next] = jump as u8 + 1;
                reached.push(next);
                if is_making && self.lacks_a_link(next) {
                    goal = Some(next);
                    break 'search;
                }
                leads.push(lead(next, !is_making));
            }
        }
        // The path is walked back from its goal, and each jump is flipped.
        let mut spot = goal.unwrap_or(origin);
        while spot != origin {
            let jump = reverse(usize::from(self.reached_by[spot] - 1));
            self.toggle(Edge { spot, jump });
            spot = padded.after(spot, jump);
        }
        for spot in reached {
            self.reached_by[spot] = 0;
        }
        goal
    }
}

/// The square of the distance between two spots.
fn distance(padded: &PaddedBoard, from: usize, to: usize) -> u32 {
    let [from, to] = [from, to].map(|spot| padded.square(spot));
    u32::from(from.row.abs_diff(to.row)).pow(2) + u32::from(from.column.abs_diff(to.column)).pow(2)
}

/// The squares of the end's colour that lack a link, by their places on Morton's curve.
struct Goals<'a> {
    padded: &'a PaddedBoard,
    spots: BTreeMap<u32, usize>,
}

impl<'a> Goals<'a> {
    fn new(padded: &'a PaddedBoard, spots: Vec<usize>) -> Self {
        let spots = spots.into_iter().map(|spot| (z_order(padded.square(spot)), spot)).collect();
        Self { padded, spots }
    }

    /// The nearer of the two goals that are beside a spot on the curve.
    fn near(&self, spot: usize) -> Option<usize> {
        let place = z_order(self.padded.square(spot));
        let beside = [self.spots.range(..place).next_back(), self.spots.range(place..).next()];
        let beside = beside.into_iter().flatten().map(|(_, &goal)| goal);
        beside.min_by_key(|&goal| distance(self.padded, spot, goal))
    }

    fn remove(&mut self, spot: usize) {
        self.spots.remove(&z_order(self.padded.square(spot)));
    }
}

/// A square's place on Morton's curve, along which neighbours are mostly near on the board too.
fn z_order(Square { row, column }: Square) -> u32 {
    let spread =
        |number: u16| (0..16).map(|bit| u32::from(number >> bit & 1) << (2 * bit)).sum::<u32>();
    spread(row) << 1 | spread(column)
}
