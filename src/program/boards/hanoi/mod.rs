//! A program's moves, read as the towers of Hanoi. They come from its three stacks if it keeps
//! some, and else from what it prints or returns.

mod stacks;
pub mod told;

use emath::Rect;

use super::problem_kind::{Judge, Judged};
use super::{BoardReading, DecodedBoard, Evidence, ProblemKind, course, fit};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::problems::hanoi::{Hanoi, Pegs, picture};
use crate::program::answer::{Statement, kept_by};
use crate::program::recording::Value;
use crate::program::variable::VisibleVariables;
use crate::program::{Call, CallTree, Spot};
use crate::scene::Scene;

const MOST_DISCS: i64 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The move is made just before this spot, or by it if the spot is an act.
    pub spot: Spot,
    pub from: usize,
    pub to: usize,
    /// The disc that the program says it moves, from 1 for the smallest.
    pub disc: Option<u8>,
}

impl Move {
    pub fn maker(self, tree: &CallTree) -> Call<'_> {
        let call = tree.call(self.spot.call());
        if matches!(self.spot, Spot::Entry(_)) { call.parent().unwrap_or(call) } else { call }
    }
}

pub struct Tower {
    pub discs: u8,
    pub names: [String; 3],
    /// The peg that all the discs start on.
    pub start: usize,
    pub moves: Vec<Move>,
    /// Whether these are surely the program's moves, and not a trace of its calls.
    pub is_sure: bool,
    /// Whether each move names its source before its target, with no number but its own or its
    /// disc's.
    is_plainly_told: bool,
    /// Whether the moves are surely meant to move the whole tower. A program may show only some of
    /// its moves, or call its function for a part of the tower.
    pub is_complete: bool,
}

/// What the moves come to.
pub enum Play {
    /// The index of the first illegal move, and how it breaks the rules.
    Illegal(usize, Message),
    /// Every disc ends on this peg, which is not the one that it started on.
    Moved(usize),
    Unmoved,
}

impl Judged for Hanoi {
    const JUDGE: Option<Judge> = Some(Judge {
        rank: 3,
        name_parts: &["hanoi", "hanoï", "tower", "disque"],
        name_words: &["disc", "discs", "disk", "disks"],
        readings: |root, _| readings(root),
        stated_puzzles: |_| Vec::new(),
        has_given_start: false,
    });
}

fn readings(root: Call) -> Vec<BoardReading> {
    let reading = |variable: String, fit: f32, tower_of: Box<dyn Fn(Call) -> Option<Tower>>| {
        let board_of = Box::new(move |root: Call| tower_of(root).map(DecodedBoard::Tower));
        BoardReading { problem: ProblemKind::of::<Hanoi>(), variable, fit, board_of }
    };
    let mut readings = Vec::new();
    for pegs in stacks::Stacks::all(root) {
        readings.push(reading(pegs.name(root), 1.0, Box::new(move |root| pegs.tower(root))));
    }
    if disc_count(root).is_none() {
        return readings;
    }
    let of_prints = |root: Call| told::tower_of(root, &told::printed(root));
    readings.push(reading("print".into(), 0.99, Box::new(of_prints)));
    for Statement { outlet, .. } in kept_by(&[root]) {
        let Some(name) = told::name_of(&outlet, root) else { continue };
        let of_list = move |root: Call| {
            let statement = kept_by(&[root]).into_iter().find(|it| it.outlet == outlet)?;
            let forwards = told::tower_of(root, &told::listed(&statement, root));
            let is_right = forwards.as_ref().is_some_and(Tower::is_perfect);
            told::tower_backwards(&statement, root).filter(|_| !is_right).or(forwards)
        };
        readings.push(reading(name, 0.99, Box::new(of_list)));
    }
    readings
}

/// The number of discs is the argument that goes down by one from each call to its first child: a
/// number, or the length of a list of discs.
fn disc_count(root: Call) -> Option<u8> {
    let count_in = |call: Call, rank: usize| {
        let (_, value) = call.arguments().nth(rank)?;
        value.amount()
    };
    // The first call for a single disc may have no child to tell by.
    let model = if root.is_leaf() { root.tree().largest_root()? } else { root };
    let counts_down = |&rank: &usize| {
        let mut callers = fit::sample(model).filter(|call| !call.is_leaf());
        callers.all(|call| {
            let of_child = call.child(0).and_then(|child| count_in(child, rank));
            of_child.is_some_and(|count| Some(count + 1) == count_in(call, rank))
        })
    };
    let rank = (0..root.arguments().count()).find(counts_down).filter(|_| !model.is_leaf())?;
    count_in(root, rank).filter(|count| (1..=MOST_DISCS).contains(count)).map(|count| count as u8)
}

/// The first parameter whose name has one of these beginnings, with its value.
fn parameter_named<'a>(
    beginnings: &[&str],
    state: VisibleVariables<'a>,
) -> Option<(&'a str, Value<'a>)> {
    let mut parameters =
        state.own.entries().filter_map(|[name, value]| Some((name.as_text()?, value)));
    parameters.find(|(name, _)| beginnings.iter().any(|it| name.to_lowercase().starts_with(it)))
}

impl Tower {
    pub fn title(&self) -> Message {
        message!("reading-hanoi", discs = self.discs)
    }

    fn first_pegs(&self) -> Pegs {
        let mut pegs = Pegs::default();
        pegs[self.start] = (1..=self.discs).rev().collect();
        pegs
    }

    /// A disc goes wherever the program puts it, be it on a smaller one. One that is not where the
    /// program takes it from does not move.
    pub fn pegs_after(&self, made: usize) -> Pegs {
        let mut pegs = self.first_pegs();
        for step in &self.moves[..made] {
            let disc = pegs[step.from].pop_if(|top| step.disc.is_none_or(|named| named == *top));
            pegs[step.to].extend(disc);
        }
        pegs
    }

    pub fn play(&self) -> Play {
        let mut pegs = self.first_pegs();
        for (index, &Move { from, to, disc, .. }) in self.moves.iter().enumerate() {
            if let Some(breach) = disc.and_then(|disc| self.out_of_reach(&pegs, disc, from)) {
                return Play::Illegal(index, breach);
            }
            let [source, target] = [from, to].map(|peg| self.names[peg].as_str());
            let breach = match (pegs[from].pop(), pegs[to].last()) {
                _ if from == to => message!("breach-same-peg", peg = source),
                (None, _) => message!("breach-empty-peg", peg = source),
                (Some(disc), Some(&below)) if below < disc => {
                    message!("breach-larger-disc", disc = disc, below = below, peg = target)
                }
                (Some(disc), _) => {
                    pegs[to].push(disc);
                    continue;
                }
            };
            return Play::Illegal(index, breach);
        }
        let is_goal =
            |&peg: &usize| peg != self.start && pegs[peg].len() == usize::from(self.discs);
        (0..3).find(is_goal).map_or(Play::Unmoved, Play::Moved)
    }

    /// Whether the program moves the whole tower in the fewest moves, and says so plainly.
    pub fn is_perfect(&self) -> bool {
        let is_shortest = self.moves.len() as u128 + 1 == 1 << self.discs;
        self.is_plainly_told && is_shortest && matches!(self.play(), Play::Moved(_))
    }

    /// The parameter that is named as the destination, if the tower has ended on another peg.
    pub fn missed_destination<'a>(&self, root: Call<'a>, goal: usize) -> Option<&'a str> {
        const DESTINATION: [&str; 7] = ["dest", "dst", "target", "goal", "arriv", "cible", "to_"];
        let (name, peg) = parameter_named(&DESTINATION, root.exit()?)?;
        let is_missed = match stacks::discs_in(peg) {
            Some(discs) => discs.is_empty(),
            None => {
                let named = peg.atom().text(root.values());
                self.names.contains(&named) && named != self.names[goal]
            }
        };
        is_missed.then_some(name)
    }

    /// Why that disc cannot be taken from that peg, if it cannot.
    fn out_of_reach(&self, pegs: &Pegs, disc: u8, from: usize) -> Option<Message> {
        let holder = pegs.iter().position(|peg| peg.contains(&disc))?;
        let [peg, other] = [from, holder].map(|peg| self.names[peg].as_str());
        if holder != from {
            return Some(message!("breach-disc-elsewhere", disc = disc, peg = peg, other = other));
        }
        let above = *pegs[from].last().filter(|&&top| top != disc)?;
        Some(message!("breach-disc-covered", disc = disc, peg = peg, above = above))
    }

    pub fn evidence(&self, root: Call) -> Evidence {
        let has_shape = fit::sample(root)
            .all(|call| call.is_leaf() || (2..=3).contains(&call.children().len()));
        match self.play() {
            Play::Moved(_) => Evidence::Plain,
            _ if has_shape && self.is_sure => Evidence::Plain,
            _ => Evidence::None,
        }
    }

    pub fn course_algorithm(
        &self,
        root: Call,
        cancel_check: CancelCheck,
    ) -> Result<Option<Message>, Cancelled> {
        if !matches!(self.play(), Play::Moved(_)) {
            return Ok(None);
        }
        course::matching_algorithm(&Hanoi::of(self.discs.into()), root, &|_, _| true, cancel_check)
    }

    pub fn extent(&self) -> Rect {
        picture::EXTENT
    }

    /// `is_moving` picks out the disc of the last move.
    pub fn draw(&self, scene: &mut Scene, made: usize, is_moving: bool) {
        let pegs = self.pegs_after(made);
        let last = self.moves[..made].last().filter(|_| is_moving);
        let moved = last.and_then(|last| last.disc.or(pegs[last.to].last().copied()));
        picture::draw_named(self.discs, &self.names, scene, &pegs, moved);
    }
}
