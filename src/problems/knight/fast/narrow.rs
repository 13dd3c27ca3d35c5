//! Lists the tours of a board three or four squares wide: *frontier-based search*, as in Donald
//! Knuth's SIMPATH, depth first and with a memo of dead ends.
//!
//! Backtracking along a tour can take for ever on such a board, since it tries every way to cover
//! one end before it learns that the other cannot be covered. So the board is swept along its
//! length instead, and each square in turn picks the links that it still lacks among the squares
//! ahead.
//!
//! The links made so far are loose fragments of a tour. A jump goes two lines ahead at most, so
//! those fragments all end within the next few squares, the *frontier*. Whether the tour can be
//! finished depends only on which ends belong together, and not on how the squares behind were
//! covered. A frontier that led nowhere is remembered and never tried again, so the time grows with
//! the length of the board, and not exponentially.
//!
//! # Layout and invariants
//!
//! The free squares are numbered along the sweep. Square `i` has the slot `i % SLOTS` of
//! [`Frontier::mates`], which it leaves to square `i + SLOTS` once the sweep has passed it.
//!
//! - A square behind the sweep has two links. An end of an open tour counts a link to [`OUTSIDE`].
//! - The two ends of a fragment are each other's *mate*.
//! - A link closes a cycle, or joins the two ends that are outside, only if it is the last one.

use std::collections::HashSet;

use super::given::GivenTours;
use crate::grid::Square;
use crate::problems::knight::{Knight, Tour};
use crate::search::{Progress, Run, SearchEnd, SearchResult};

/// The frontiers of a square number thousands at this width, and hundreds of thousands at five.
const WIDEST: u16 = 4;
/// The frontier holds a square, and those that the longest jump ahead passes over or lands on.
const SLOTS: usize = 2 * WIDEST as usize + 2;
/// This many dead ends take some 100 MB. Past that, the search stays exact, and slows down.
const MOST_REMEMBERED: usize = 3_500_000;

/// What a slot holds when it is not the slot of a mate: a square with no link yet.
const UNLINKED: u8 = SLOTS as u8;
/// What a slot holds for a square that has both its links.
const PASSED_THROUGH: u8 = UNLINKED + 1;
/// The mate of a fragment that leads back to one end of an open tour.
const OUTSIDE: u8 = UNLINKED + 2;

pub fn fits(board: &Knight) -> bool {
    board.dimensions.rows.min(board.dimensions.columns) <= WIDEST
}

pub fn search(board: &Knight, given: &GivenTours, run: &mut Run<Tour>) -> SearchResult {
    let sweep = Sweep::new(board);
    let mut dead_ends = vec![HashSet::new(); sweep.places.len()];
    let mut remembered = 0;
    let mut tours_met = 0;
    let mut levels = vec![Level::new(sweep.first_frontier(), tours_met)];
    while let Some(index) = levels.len().checked_sub(1) {
        let level = &mut levels[index];
        let Some(next) = level.try_next_choice(&sweep, index) else {
            if level.tours_before == tours_met && remembered < MOST_REMEMBERED {
                dead_ends[index].insert(level.frontier);
                remembered += 1;
            }
            levels.pop();
            continue;
        };
        run.node(|| Progress { depth: index, ..Progress::default() })?;
        if let Some(known) = dead_ends.get(index + 1) {
            if !known.contains(&next) {
                levels.push(Level::new(next, tours_met));
            }
            continue;
        }
        for direction in 0..sweep.directions() {
            tours_met += 1;
            let tour = || sweep.tour(&levels, direction);
            if run.lists() {
                let tour = tour();
                if !given.has(tour.iter().copied()) {
                    run.found(|| tour)?;
                }
            } else if tours_met > run.tally.solutions {
                // For a count, it does not matter which tours were given, only how many.
                run.found(tour)?;
            }
        }
    }
    Ok(SearchEnd::Exhausted)
}

/// A free square as the sweep meets it, called a *place* in this file.
struct FreeSquare {
    square: Square,
    /// The numbers of the places one jump away, in rising order.
    neighbours: Vec<usize>,
    /// Whether an open tour could stop here, going by its colour.
    may_be_last: bool,
    /// Whether the square is on the two middle lines of a board four wide.
    is_inner: bool,
}

struct Sweep {
    places: Vec<FreeSquare>,
    start: usize,
    closed: bool,
    /// How many links between two inner squares a tour can have. An outer square jumps only to
    /// inner ones, which uses up nearly all their links.
    most_inner_links: isize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Frontier {
    mates: [u8; SLOTS],
    /// Whether the last square of an open tour has been chosen.
    has_last: bool,
    /// How many links join two inner squares. This decides what is pruned, so it is part of what a
    /// dead end is remembered by.
    inner_links: u8,
    links: u16,
}

/// The links that one place adds. Bit 0 makes it the last square of an open tour, and bit `1 + n`
/// links it to the `n`th of its neighbours ahead, of which it has four at most.
#[derive(Clone, Copy)]
struct Choice(u8);

impl Choice {
    const COUNT: u8 = 1 << 5;

    fn is_last(self) -> bool {
        self.0 & 1 == 1
    }

    fn among(self, ahead: &[usize]) -> impl Iterator<Item = usize> {
        let is_chosen = move |bit: &usize| self.0 >> (1 + bit) & 1 == 1;
        (0..ahead.len()).filter(is_chosen).map(|bit| ahead[bit])
    }
}

/// One level of the search: what is being tried at one place.
struct Level {
    /// The frontier before this place chose.
    frontier: Frontier,
    choice: Choice,
    untried: std::ops::Range<u8>,
    /// How many tours had been met before this level. If that is still all, it is a dead end.
    tours_before: u64,
}

impl Level {
    fn new(frontier: Frontier, tours_before: u64) -> Self {
        Self { frontier, choice: Choice(0), untried: 0..Choice::COUNT, tours_before }
    }

    /// Moves on to the next choice that is allowed, and returns the frontier after it.
    fn try_next_choice(&mut self, sweep: &Sweep, index: usize) -> Option<Frontier> {
        let missing = self.frontier.missing_links(index);
        let bits = 1 + sweep.ahead_of(index).len();
        loop {
            self.choice = Choice(self.untried.next()?);
            let fits = self.choice.0.count_ones() as usize == missing && self.choice.0 >> bits == 0;
            if fits && let Some(next) = sweep.after(self.frontier, index, self.choice) {
                return Some(next);
            }
        }
    }
}

fn slot_of(index: usize) -> u8 {
    (index % SLOTS) as u8
}

impl Frontier {
    fn missing_links(&self, index: usize) -> usize {
        match self.mates[index % SLOTS] {
            UNLINKED => 2,
            PASSED_THROUGH => 0,
            _ => 1,
        }
    }

    /// The other end of the fragment that ends at a slot, or `None` if the slot is fully linked.
    fn other_end(&self, slot: u8) -> Option<u8> {
        if slot == OUTSIDE {
            return Some(OUTSIDE);
        }
        match self.mates[usize::from(slot)] {
            PASSED_THROUGH => None,
            UNLINKED => Some(slot),
            mate => Some(mate),
        }
    }

    fn set_mate(&mut self, slot: u8, mate: u8) {
        if slot != OUTSIDE {
            self.mates[usize::from(slot)] = mate;
        }
    }

    /// Links two slots, of which the second may be [`OUTSIDE`]. Returns `None` if that is
    /// forbidden.
    fn link(&mut self, from: u8, to: u8, links_of_a_tour: usize) -> Option<()> {
        let behind_from = self.other_end(from)?;
        let behind_to = self.other_end(to)?;
        self.links += 1;
        self.set_mate(from, PASSED_THROUGH);
        self.set_mate(to, PASSED_THROUGH);
        let closes = behind_from == to || (behind_from == OUTSIDE && behind_to == OUTSIDE);
        if closes {
            return (usize::from(self.links) == links_of_a_tour).then_some(());
        }
        self.set_mate(behind_from, behind_to);
        self.set_mate(behind_to, behind_from);
        Some(())
    }
}

impl Sweep {
    fn new(board: &Knight) -> Self {
        let dimensions = board.dimensions;
        let is_upright = dimensions.columns <= dimensions.rows;
        let along = |square: Square| if is_upright { square.row } else { square.column };
        let across = |square: Square| if is_upright { square.column } else { square.row };
        let is_four_wide = dimensions.rows.min(dimensions.columns) == 4;
        let mut squares = Vec::from_iter(dimensions.squares());
        squares.retain(|square| !board.blocked.contains(square));
        squares.sort_by_key(|&square| (along(square), across(square)));

        let place = |(index, &square): (usize, &Square)| {
            let nearby = index.saturating_sub(SLOTS)..squares.len().min(index + SLOTS);
            let has_colour_of_last = square.is_light() == board.last_square_is_light();
            FreeSquare {
                square,
                neighbours: nearby.filter(|&other| is_jump(square, squares[other])).collect(),
                may_be_last: !board.closed && has_colour_of_last && square != board.start,
                is_inner: is_four_wide && matches!(across(square), 1 | 2),
            }
        };
        let places = Vec::from_iter(squares.iter().enumerate().map(place));
        let start = squares.iter().position(|&square| square == board.start).unwrap_or_default();

        let inner = places.iter().filter(|place| place.is_inner).count() as isize;
        let outer = places.len() as isize - inner;
        // An open tour that has both its ends on outer squares spares two links of inner ones.
        let spared = isize::from(!board.closed && !places[start].is_inner);
        Self { places, start, closed: board.closed, most_inner_links: inner - outer + spared }
    }

    /// What a place's slot holds until a link reaches it.
    fn first_mate(&self, index: usize) -> u8 {
        if index == self.start && !self.closed { OUTSIDE } else { UNLINKED }
    }

    fn first_frontier(&self) -> Frontier {
        let mates = std::array::from_fn(|index| self.first_mate(index));
        Frontier { mates, has_last: false, inner_links: 0, links: 0 }
    }

    fn ahead_of(&self, index: usize) -> &[usize] {
        let neighbours = &self.places[index].neighbours;
        &neighbours[neighbours.partition_point(|&other| other < index)..]
    }

    /// The frontier once a place has made its choice, or `None` if no tour can follow from it.
    fn after(&self, mut frontier: Frontier, index: usize, choice: Choice) -> Option<Frontier> {
        let place = &self.places[index];
        // A closed tour has a link for each square. So has an open one, with that of its last.
        let links_of_a_tour = self.places.len();
        if choice.is_last() {
            if frontier.has_last || !place.may_be_last {
                return None;
            }
            frontier.has_last = true;
            frontier.link(slot_of(index), OUTSIDE, links_of_a_tour)?;
        }
        for other in choice.among(self.ahead_of(index)) {
            frontier.link(slot_of(index), slot_of(other), links_of_a_tour)?;
            if place.is_inner && self.places[other].is_inner {
                frontier.inner_links = frontier.inner_links.saturating_add(1);
                if isize::from(frontier.inner_links) > self.most_inner_links {
                    return None;
                }
            }
        }
        frontier.mates[index % SLOTS] = self.first_mate(index + SLOTS);
        self.can_all_be_linked(&frontier, index + 1).then_some(frontier)
    }

    /// Whether each square of the frontier still has neighbours enough for the links that it lacks.
    fn can_all_be_linked(&self, frontier: &Frontier, first: usize) -> bool {
        let in_frontier = first..self.places.len().min(first + SLOTS);
        let takes_a_link = |&&other: &&usize| {
            other >= in_frontier.end || (other >= first && frontier.missing_links(other) > 0)
        };
        let mut has_last = frontier.has_last;
        for index in in_frontier.clone() {
            let place = &self.places[index];
            let available = place.neighbours.iter().filter(takes_a_link).count();
            match frontier.missing_links(index).saturating_sub(available) {
                0 => {}
                1 if place.may_be_last && !has_last => has_last = true,
                _ => return false,
            }
        }
        true
    }

    /// A closed tour can be followed either way from the start.
    fn directions(&self) -> usize {
        if self.closed { 2 } else { 1 }
    }

    /// The tour that these levels have chosen.
    fn tour(&self, levels: &[Level], direction: usize) -> Tour {
        // The xor of a place's two neighbours on the tour gives either one from the other.
        let mut neighbours = vec![0; self.places.len()];
        let mut beside_start = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            for other in level.choice.among(self.ahead_of(index)) {
                neighbours[index] ^= other;
                neighbours[other] ^= index;
                if index == self.start {
                    beside_start.push(other);
                } else if other == self.start {
                    beside_start.push(index);
                }
            }
        }
        let mut tour = Vec::with_capacity(self.places.len());
        tour.push(self.places[self.start].square);
        let mut previous = self.start;
        let mut current = beside_start[direction];
        while tour.len() < self.places.len() {
            tour.push(self.places[current].square);
            let next = neighbours[current] ^ previous;
            previous = current;
            current = next;
        }
        tour
    }
}

fn is_jump(from: Square, to: Square) -> bool {
    let rows = from.row.abs_diff(to.row);
    let columns = from.column.abs_diff(to.column);
    matches!((rows, columns), (1, 2) | (2, 1))
}
