//! Exhaustive search in Warnsdorff's order, cut short where a square is left stranded.

use std::cmp::Reverse;

use crate::problems::knight::padded_board::{Field, Jumps};
use crate::problems::knight::{Knight, Tour};
use crate::search::{Ending, Glimpse, Run, Searched};

struct Stop {
    spot: usize,
    untried: Jumps,
    choices: u8,
}

struct Walk {
    field: Field,
    closed: bool,
    /// For each free spot, the free spots one jump away; on a closed tour the start is one.
    ways: Vec<u8>,
    /// The free spots that have one way or none.
    cramped: usize,
    stops: Vec<Stop>,
}

pub fn search(board: &Knight, field: Field, run: &mut Run<Tour>) -> Searched {
    let (start, length) = (field.start, board.free_squares());
    let mut walk = Walk::new(field, board.closed);
    let mut next = Some(start);
    loop {
        match next {
            Some(spot) => {
                walk.enter(spot, length);
                run.node(|| walk.glimpse())?;
                let ends_well = || !board.closed || walk.field.one_jump_apart(spot, start);
                if walk.stops.len() == length && ends_well() {
                    run.found(|| walk.tour())?;
                }
            }
            None if walk.stops.len() == 1 => return Ok(Ending::Exhausted),
            None => walk.leave(),
        }
        next = walk.choose();
    }
}

impl Walk {
    fn new(field: Field, closed: bool) -> Self {
        let mut ways = vec![0; field.free.len()];
        for spot in field.free_spots() {
            let way_home = closed && field.one_jump_apart(spot, field.start);
            ways[spot] = field.exits(spot).size() + u8::from(way_home);
        }
        let cramped = field.free_spots().filter(|&spot| ways[spot] <= 1).count();
        Self { field, closed, ways, cramped, stops: Vec::new() }
    }

    fn enter(&mut self, spot: usize, length: usize) {
        self.field.free[spot] = false;
        self.cramped -= usize::from(self.ways[spot] <= 1);
        let exits = self.field.exits(spot);
        let (mut tight, mut stranded) = (Jumps::default(), false);
        for jump in exits {
            let ways = &mut self.ways[self.field.after(spot, jump)];
            *ways -= 1;
            self.cramped += usize::from(*ways == 1);
            tight.0 |= u8::from(*ways <= 1) << jump;
            stranded |= *ways == 0;
        }
        // A cramped square must come next, or be the end of an open tour.
        let ends = usize::from(!self.closed);
        let untried = match self.cramped {
            _ if stranded && self.stops.len() + 2 < length => Jumps::default(),
            cramped if cramped <= ends => exits,
            cramped if cramped == ends + 1 => tight,
            _ => Jumps::default(),
        };
        self.stops.push(Stop { spot, untried, choices: untried.size() });
    }

    fn leave(&mut self) {
        let Some(Stop { spot, .. }) = self.stops.pop() else { return };
        for jump in self.field.exits(spot) {
            let ways = &mut self.ways[self.field.after(spot, jump)];
            self.cramped -= usize::from(*ways == 1);
            *ways += 1;
        }
        self.cramped += usize::from(self.ways[spot] <= 1);
        self.field.free[spot] = true;
    }

    /// Takes the untried jump with the fewest ways on; on a tie, the farthest from the centre.
    fn choose(&mut self) -> Option<usize> {
        let (stop, field) = (self.stops.last_mut()?, &self.field);
        let from_centre = |at: u16, side: u16| u32::from((2 * at + 1).abs_diff(side)).pow(2);
        let jump = stop.untried.min_by_key(|&jump| {
            let spot = field.after(stop.spot, jump);
            let (square, framed) = (field.framed.at(spot), field.framed);
            let far =
                from_centre(square.row, framed.rows) + from_centre(square.column, framed.columns);
            (self.ways[spot], Reverse(far))
        })?;
        stop.untried.0 ^= 1 << jump;
        Some(field.after(stop.spot, jump))
    }

    fn tour(&self) -> Tour {
        self.stops.iter().map(|stop| self.field.square(stop.spot)).collect()
    }

    fn glimpse(&self) -> Glimpse<Tour> {
        let above = &self.stops[..self.stops.len() - 1];
        let share = above.iter().rfold(0.0, |below, stop| {
            (f64::from(stop.choices - stop.untried.size() - 1) + below) / f64::from(stop.choices)
        });
        Glimpse { depth: above.len(), share: Some(share), partial: Some(self.tour()) }
    }
}
