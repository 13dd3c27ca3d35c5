//! Finds the arrangement and the cuts that serve a set of panes best.

use egui::Vec2;

use super::arrangement::{Arrangement, Slot};
use super::need::Need;
use crate::widgets::tokens::space::GAP;

/// An unusual arrangement must be better by this much, for each of its ranks.
const COST_OF_NOVELTY: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub room: Vec2,
    pub needs: Vec<(Slot, Need)>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub arrangement: Arrangement,
    /// The share that goes to the first part at each cut, a cut coming before those of its parts.
    pub shares: Vec<f32>,
    /// Whether every pane has its least size.
    pub is_roomy: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    score: f32,
    /// The length of the first part, if the room is cut.
    length: f32,
}

/// The rooms of the two parts, if the first has that length.
pub fn cut(room: Vec2, axis: usize, length: f32) -> [Vec2; 2] {
    [length, room[axis] - GAP - length].map(|length| {
        let mut part = room;
        part[axis] = length.max(0.0);
        part
    })
}

impl Request {
    pub fn slots(&self) -> Vec<Slot> {
        self.needs.iter().map(|(slot, _)| *slot).collect()
    }

    fn need(&self, slot: Slot) -> &Need {
        let (_, need) =
            self.needs.iter().find(|(it, _)| *it == slot).expect("each slot has a need");
        need
    }

    /// The best plan among these arrangements, or `None` if there is none.
    pub fn plan(&self, arrangements: Vec<Arrangement>) -> Option<Plan> {
        let scored = arrangements.into_iter().enumerate().map(|(rank, arrangement)| {
            let score = self.best(&arrangement, self.room).score;
            (score - COST_OF_NOVELTY * rank as f32, arrangement)
        });
        let (_, arrangement) = scored.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        let mut plan =
            Plan { arrangement: arrangement.clone(), shares: Vec::new(), is_roomy: true };
        self.note_cuts(&arrangement, self.room, &mut plan);
        Some(plan)
    }

    fn note_cuts(&self, arrangement: &Arrangement, room: Vec2, plan: &mut Plan) {
        match arrangement {
            Arrangement::One(slot) => plan.is_roomy &= self.need(*slot).is_met_by(room),
            Arrangement::Cut { axis, parts } => {
                let length = self.best(arrangement, room).length;
                plan.shares.push(length / room[*axis].max(1.0));
                for (part, room) in parts.iter().zip(cut(room, *axis, length)) {
                    self.note_cuts(part, room, plan);
                }
            }
        }
    }

    /// Tries each cut that is worth it, and under it those of its parts.
    fn best(&self, arrangement: &Arrangement, room: Vec2) -> Choice {
        let (axis, parts) = match arrangement {
            Arrangement::One(slot) => {
                return Choice { score: self.need(*slot).score(room), length: 0.0 };
            }
            Arrangement::Cut { axis, parts } => (*axis, parts),
        };
        let choice = |length| {
            let [first, second] = cut(room, axis, length);
            let score = self.best(&parts[0], first).score + self.best(&parts[1], second).score;
            Choice { score, length }
        };
        let choices = self.lengths_to_try(parts, axis, room).into_iter().map(choice);
        let better =
            |best: Choice, other: Choice| if other.score > best.score { other } else { best };
        choices.reduce(better).unwrap_or_else(|| choice((room[axis] / 2.0).round()))
    }

    /// The lengths that suit a pane of either part exactly, and a few more if the parts compete.
    fn lengths_to_try(&self, parts: &[Arrangement; 2], axis: usize, room: Vec2) -> Vec<f32> {
        const STEPS: u8 = 12;
        let whole = room[axis] - GAP;
        let exact = |part: &Arrangement| {
            let lengths = |slot| self.need(slot).lengths(axis, room[1 - axis]);
            part.slots().into_iter().flat_map(lengths).map(f32::ceil).collect::<Vec<_>>()
        };
        let mut lengths = Vec::from_iter(exact(&parts[1]).into_iter().map(|it| whole - it));
        // A caption takes what its words need, and gains nothing from more.
        if parts[1] != Arrangement::One(Slot::Caption) || axis == super::ACROSS {
            lengths.extend(exact(&parts[0]));
            let has_figure = parts[0].slots().into_iter().any(|slot| self.need(slot).is_figure());
            let steps = if has_figure { STEPS } else { 3 };
            lengths.extend(
                (1..steps).map(|step| (whole * f32::from(step) / f32::from(steps)).round()),
            );
        }
        lengths.retain(|length| (0.1 * whole..0.95 * whole).contains(length));
        lengths.sort_by(f32::total_cmp);
        lengths.dedup();
        lengths
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::super::need::{Contents, Drawing};
    use super::*;

    fn figure(size: Vec2, most_zoom: f32) -> Need {
        let drawings = vec![Drawing { size, surround: Vec2::ZERO, worth: 2.0 }];
        Need {
            least: vec![vec2(100.0, 100.0)],
            contents: Contents::Figure { drawings, most_zoom },
            weight: 1.0,
        }
    }

    fn lines(whole: Vec2) -> Need {
        let contents = Contents::Lines { whole, surround: Vec2::ZERO, most_zoom: 1.0 };
        Need { least: vec![vec2(100.0, 50.0)], contents, weight: 1.0 }
    }

    fn plan(needs: Vec<(Slot, Need)>) -> Plan {
        let request = Request { room: vec2(1000.0, 500.0), needs };
        request.plan(Arrangement::all(&request.slots())).unwrap()
    }

    #[test]
    fn a_board_takes_the_whole_height_beside_a_small_tree() {
        let board = figure(vec2(200.0, 200.0), 5.0);
        let plan = plan(vec![(Slot::Board, board), (Slot::Tree, figure(vec2(150.0, 150.0), 1.5))]);
        assert!(plan.shares[0] >= 0.5, "{plan:?}");
    }

    #[test]
    fn a_wide_tree_goes_above_the_code_and_a_narrow_one_beside_it() {
        let axis_for = |tree| {
            let code = lines(vec2(400.0, 150.0));
            let plan = plan(vec![(Slot::Tree, figure(tree, 1.5)), (Slot::Code, code)]);
            assert!(plan.is_roomy);
            match plan.arrangement {
                Arrangement::Cut { axis, .. } => axis,
                Arrangement::One(_) => panic!("a pane is missing"),
            }
        };
        assert_eq!([vec2(900.0, 250.0), vec2(200.0, 400.0)].map(axis_for), [1, 0]);
    }

    #[test]
    fn panes_that_cannot_all_be_read_are_said_to_lack_room() {
        let large = || Need::fixed(vec2(600.0, 400.0));
        assert!(!plan(vec![(Slot::Tree, large()), (Slot::Code, large())]).is_roomy);
    }
}
