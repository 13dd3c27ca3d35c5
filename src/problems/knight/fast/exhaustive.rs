//! Exhaustive backtracking, in Warnsdorff's order and with pruning by degree.
//!
//! `ways` counts, for each free square, the free squares one jump away. The square with the fewest
//! is tried first, which is Warnsdorff's rule; a tie goes to the farthest from the centre, as Arnd
//! Roth proposed. The order only decides how soon a tour comes: none is missed.
//!
//! The pruning is exact. A tour must enter and leave every square but its last, so a *cramped*
//! square, which has one way or none, must be either the very next or the end of an open tour. With
//! more cramped squares than that, the branch is dead. So it is if a square has no way left, unless
//! that square is the last.
//!
//! The stack is explicit, since a tour can be a million squares deep. [`Walk::leave`] undoes
//! exactly what [`Walk::enter`] did to `ways` and `cramped`.

use std::cmp::Reverse;

use super::given::GivenTours;
use crate::grid::Square;
use crate::problems::knight::padded_board::{Jumps, PaddedBoard};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Progress, Run, SearchEnd, SearchResult};

const LONG_TOUR: usize = 500;

struct Visit {
    spot: usize,
    untried: Jumps,
    choices: u8,
}

struct Walk {
    padded: PaddedBoard,
    closed: bool,
    /// For each free spot, the free spots one jump away; on a closed tour the start is one.
    ways: Vec<u8>,
    /// How many free spots have one way or none.
    cramped: usize,
    visits: Vec<Visit>,
}

pub fn search(
    board: &Knight,
    padded: PaddedBoard,
    given: &GivenTours,
    run: &mut Run<Tour>,
) -> SearchResult {
    let start = padded.start;
    let length = board.free_squares();
    let mut walk = Walk::new(padded, board.closed);
    let mut next = Some(start);
    loop {
        match next {
            Some(spot) => {
                walk.enter(spot, length);
                run.node(|| walk.progress())?;
                let ends_well = || !board.closed || walk.padded.one_jump_apart(spot, start);
                if walk.visits.len() == length && ends_well() && !given.has(walk.squares()) {
                    run.found(|| walk.tour())?;
                    // Polls are spaced by nodes, and one long tour takes the time of very many.
                    if length > LONG_TOUR {
                        run.poll(&|| walk.progress())?;
                    }
                }
            }
            None if walk.visits.len() == 1 => return Ok(SearchEnd::Exhausted),
            None => walk.leave(),
        }
        next = walk.choose();
    }
}

impl Walk {
    fn new(padded: PaddedBoard, closed: bool) -> Self {
        let mut ways = vec![0; padded.free.len()];
        for spot in padded.free_spots() {
            let way_home = closed && padded.one_jump_apart(spot, padded.start);
            ways[spot] = padded.exits(spot).size() + u8::from(way_home);
        }
        let cramped = padded.free_spots().filter(|&spot| ways[spot] <= 1).count();
        Self { padded, closed, ways, cramped, visits: Vec::new() }
    }

    fn enter(&mut self, spot: usize, length: usize) {
        self.padded.free[spot] = false;
        self.cramped -= usize::from(self.ways[spot] <= 1);
        let exits = self.padded.exits(spot);
        let mut tight = Jumps::default();
        let mut stranded = false;
        for jump in exits {
            let ways = &mut self.ways[self.padded.after(spot, jump)];
            *ways -= 1;
            self.cramped += usize::from(*ways == 1);
            tight.0 |= u8::from(*ways <= 1) << jump;
            stranded |= *ways == 0;
        }
        // A cramped square must come next, or be the end of an open tour.
        let ends = usize::from(!self.closed);
        let untried = match self.cramped {
            _ if stranded && self.visits.len() + 2 < length => Jumps::default(),
            cramped if cramped <= ends => exits,
            cramped if cramped == ends + 1 => tight,
            _ => Jumps::default(),
        };
        self.visits.push(Visit { spot, untried, choices: untried.size() });
    }

    fn leave(&mut self) {
        let Some(Visit { spot, .. }) = self.visits.pop() else { return };
        for jump in self.padded.exits(spot) {
            let ways = &mut self.ways[self.padded.after(spot, jump)];
            self.cramped -= usize::from(*ways == 1);
            *ways += 1;
        }
        self.cramped += usize::from(self.ways[spot] <= 1);
        self.padded.free[spot] = true;
    }

    /// Takes the untried jump with the fewest ways on; on a tie, the farthest from the centre.
    fn choose(&mut self) -> Option<usize> {
        let visit = self.visits.last_mut()?;
        let padded = &self.padded;
        let from_centre = |at: u16, side: u16| u32::from((2 * at + 1).abs_diff(side)).pow(2);
        let jump = visit.untried.min_by_key(|&jump| {
            let spot = padded.after(visit.spot, jump);
            let square = padded.dimensions.at(spot);
            let dimensions = padded.dimensions;
            let far = from_centre(square.row, dimensions.rows)
                + from_centre(square.column, dimensions.columns);
            (self.ways[spot], Reverse(far))
        })?;
        visit.untried.0 ^= 1 << jump;
        Some(padded.after(visit.spot, jump))
    }

    fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        self.visits.iter().map(|visit| self.padded.square(visit.spot))
    }

    fn tour(&self) -> Tour {
        self.squares().collect()
    }

    fn progress(&self) -> Progress<Tour> {
        let above = &self.visits[..self.visits.len() - 1];
        let share = above.iter().rfold(0.0, |below, visit| {
            (f64::from(visit.choices - visit.untried.size() - 1) + below) / f64::from(visit.choices)
        });
        Progress { depth: above.len(), share: Some(share), partial: Some(self.tour()) }
    }
}
