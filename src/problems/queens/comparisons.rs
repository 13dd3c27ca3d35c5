//! Counts the comparisons that the course algorithms make, as their listings are written.

use super::lines::Line;
use super::rules::{LinePlace, Method, Placing};
use crate::engine::Event;

struct Scan {
    compared: u64,
    is_attacked: bool,
}

impl Placing {
    pub(super) fn cost_of_step(&self, event: Event, spot: Option<LinePlace>) -> u64 {
        let tested = spot
            .filter(|&spot| event != Event::Return && !self.board.blocked.contains(&self.at(spot)));
        match (self.method, tested) {
            (Method::Rows, Some(spot)) => self.scan(spot).compared,
            (Method::Columns, Some(spot)) => self.look_ups(spot),
            (Method::Filter, _) if matches!(event, Event::Solution | Event::DeadEnd) => {
                self.cost_of_check()
            }
            _ => 0,
        }
    }

    /// Compares a spot with the queens above it, up to the first that attacks it.
    fn scan(&self, spot: LinePlace) -> Scan {
        let attacks = |line: &u8| {
            let gap = self.places()[usize::from(*line)].abs_diff(spot.place);
            gap == 0 || gap == spot.line - line
        };
        match (0..spot.line).find(attacks) {
            Some(line) => Scan { compared: u64::from(line) + 1, is_attacked: true },
            None => Scan { compared: spot.line.into(), is_attacked: false },
        }
    }

    /// The check of `filter` scans for each queen in turn, and ends at the first clash.
    fn cost_of_check(&self) -> u64 {
        let mut cost = 0;
        for (line, &place) in (0..).zip(self.places()) {
            let Scan { compared, is_attacked } = self.scan(LinePlace { line, place });
            cost += compared;
            if is_attacked {
                break;
            }
        }
        cost
    }

    /// `columns` looks up its three arrays in turn, and ends at the first that is not free.
    fn look_ups(&self, spot: LinePlace) -> u64 {
        let size = self.board.size;
        let is_held = |line: Line| {
            let mut earlier = self.queens().take(spot.line.into());
            earlier.any(|queen| line.number(queen, size) == line.number(self.at(spot), size))
        };
        [Line::Row, Line::Rising].into_iter().position(is_held).map_or(3, |index| index as u64 + 1)
    }
}
