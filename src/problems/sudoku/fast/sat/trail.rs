//! What holds at this point of the search, in what order it came to, and why.
//!
//! It also draws the consequences of the groups. Placing a candidate strikes out its *rivals*, the
//! other members of its four groups. A group that is down to one member places it, and a group that
//! is down to none is a contradiction.
//!
//! The *level* of a literal is the number of choices that had been made when it came to hold.

use super::literal::{Literal, Span};
use crate::problems::sudoku::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Truth {
    Unknown,
    True,
    False,
}

/// Why a literal holds: a rule that left no other way. Each rule says that one of its literals is
/// true, and all but this one were false. A rule whose literals are all false is a *conflict*.
#[derive(Clone, Copy)]
pub enum Reason {
    /// No rule: the search chose it, or it holds at level 0, where nothing asks why.
    None,
    /// "Either this candidate is struck out, or its rival is." The literal is the second of these,
    /// and it is false because the rival is placed.
    Rival(Literal),
    /// "One member of this group is placed."
    Group(u16),
    Clause(Span),
}

/// A candidate's place in one of its groups.
#[derive(Clone, Copy, Default)]
struct Seat {
    group: u16,
    place: u8,
}

/// A group's members, each as the literal that places it. They are stored inline, since following a
/// pointer to them would cost more than the rest of a placement.
struct Group {
    members: [Literal; Shape::LARGEST_SIDE],
    size: u8,
}

impl Group {
    fn of(literals: &[Literal]) -> Self {
        let mut members = [Literal::placed(0); _];
        members[..literals.len()].copy_from_slice(literals);
        Self { members, size: literals.len() as u8 }
    }
}

/// The flag of a group with a placed member. As it is two bits, the group never seems down to one.
const SETTLED: u32 = 0b11 << 30;
const _: () = assert!(Shape::LARGEST_SIDE <= SETTLED.trailing_zeros() as usize);

/// All that a choice changes. Copying it back is quicker than undoing hundreds of literals.
#[derive(Clone)]
struct Assignment {
    /// The truth of each literal.
    truths: Vec<Truth>,
    /// For each group, a bit for each member that is not struck out.
    left: Vec<u32>,
}

struct BeforeChoice {
    state: Assignment,
    literals: usize,
}

pub struct Trail {
    groups: Vec<Group>,
    /// The seats, the level and the reason of each candidate.
    seats: Vec<[Seat; 4]>,
    levels: Vec<u16>,
    reasons: Vec<Reason>,

    state: Assignment,
    /// The literals that hold, in order.
    literals: Vec<Literal>,
    choices: Vec<BeforeChoice>,
    /// The first `tight_count` are groups that were down to one member or none.
    tight: Vec<u16>,
    tight_count: usize,
    /// How many of the literals the clauses have been told of.
    told: usize,
}

impl Trail {
    /// Each candidate must be in four groups, and each group must have at least two members.
    pub fn new(candidates: usize, groups: Vec<Vec<Literal>>) -> Self {
        let mut seats = vec![[Seat::default(); 4]; candidates];
        let mut seated = vec![0; candidates];
        for (group, members) in (0..).zip(&groups) {
            for (place, member) in (0..).zip(members) {
                seats[member.candidate()][seated[member.candidate()]] = Seat { group, place };
                seated[member.candidate()] += 1;
            }
        }
        let left = groups.iter().map(|members| (1 << members.len()) - 1).collect();
        Self {
            seats,
            levels: vec![0; candidates],
            reasons: vec![Reason::None; candidates],
            state: Assignment { truths: vec![Truth::Unknown; 2 * candidates], left },
            literals: Vec::new(),
            choices: Vec::new(),
            // A group is noted at one member and again at none. One more place is written, unread.
            tight: vec![0; 2 * groups.len() + 1],
            tight_count: 0,
            told: 0,
            groups: groups.iter().map(|members| Group::of(members)).collect(),
        }
    }

    #[inline(always)]
    pub fn truth(&self, literal: Literal) -> Truth {
        self.state.truths[literal.index()]
    }

    #[inline(always)]
    pub fn level(&self) -> u16 {
        self.choices.len() as u16
    }

    /// The literal must be true or false, here and in [`Self::reason`].
    #[inline(always)]
    pub fn level_of(&self, literal: Literal) -> u16 {
        self.levels[literal.candidate()]
    }

    #[inline(always)]
    pub fn reason(&self, literal: Literal) -> &Reason {
        &self.reasons[literal.candidate()]
    }

    #[inline(always)]
    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn before_last_choice(&self) -> &[Literal] {
        &self.literals[..self.choices.last().map_or(0, |before| before.literals)]
    }

    #[inline(always)]
    pub fn members(&self, group: u16) -> &[Literal] {
        let Group { members, size } = &self.groups[usize::from(group)];
        &members[..usize::from(*size)]
    }

    /// How many members are left in each group of a candidate that is still undecided.
    #[inline(always)]
    pub fn group_sizes(&self, candidate: usize) -> [u32; 4] {
        self.seats[candidate].map(|seat| self.state.left[usize::from(seat.group)].count_ones())
    }

    /// Starts a level. Every consequence of the last one must have been drawn.
    pub fn choose(&mut self, literal: Literal) {
        self.choices
            .push(BeforeChoice { state: self.state.clone(), literals: self.literals.len() });
        self.assign(literal, Reason::None);
    }

    pub fn go_back_to(&mut self, level: u16) {
        let Some(before) = self.choices.drain(usize::from(level)..).next() else { return };
        self.state = before.state;
        self.literals.truncate(before.literals);
        self.told = before.literals;
        self.tight_count = 0;
    }

    /// Makes an undecided literal true. Placing a candidate strikes out its rivals.
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        if literal.is_struck() {
            return self.strike(literal, reason);
        }
        self.record(literal, reason);
        for Seat { group, place } in self.seats[literal.candidate()] {
            let group = usize::from(group);
            let mut rivals = self.state.left[group] & !(1 << place);
            self.state.left[group] |= SETTLED;
            while rivals != 0 {
                let rival = self.groups[group].members[rivals.trailing_zeros() as usize];
                self.strike(!rival, Reason::Rival(!literal));
                rivals &= rivals - 1;
            }
        }
    }

    #[inline(always)]
    fn strike(&mut self, literal: Literal, reason: Reason) {
        self.record(literal, reason);
        let mut tight_count = self.tight_count;
        for Seat { group, place } in self.seats[literal.candidate()] {
            let left = &mut self.state.left[usize::from(group)];
            *left &= !(1 << place);
            // The group is always written, and only sometimes counted: a branch would be
            // mispredicted.
            self.tight[tight_count] = group;
            tight_count += usize::from(*left & left.wrapping_sub(1) == 0);
        }
        self.tight_count = tight_count;
    }

    #[inline(always)]
    fn record(&mut self, literal: Literal, reason: Reason) {
        self.state.truths[literal.index()] = Truth::True;
        self.state.truths[(!literal).index()] = Truth::False;
        self.levels[literal.candidate()] = self.level();
        self.reasons[literal.candidate()] = reason;
        self.literals.push(literal);
    }

    /// Places the last member of each group that has one left. Returns a group that has none.
    #[inline(always)]
    pub fn place_singles(&mut self) -> Option<Reason> {
        let mut next = 0;
        while next < self.tight_count {
            let group = self.tight[next];
            next += 1;
            let left = self.state.left[usize::from(group)];
            if left == 0 {
                return Some(Reason::Group(group));
            } else if left & SETTLED == 0 {
                self.assign(
                    self.members(group)[left.trailing_zeros() as usize],
                    Reason::Group(group),
                );
            }
        }
        self.tight_count = 0;
        None
    }

    /// The next literal that the clauses have not been told of.
    #[inline(always)]
    pub fn next_news(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.told)?;
        self.told += 1;
        Some(literal)
    }
}
