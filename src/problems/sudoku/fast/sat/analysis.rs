//! Works out the clause to learn from a conflict.
//!
//! A conflict is a clause whose literals are all false. Any of them can be replaced by the literals
//! that made it false, and the clause still holds. Three passes use that:
//!
//! 1. The latest literal is replaced, again and again, until only one is of the current level. That
//!    one is the *first unique implication point*.
//! 2. A literal that the others imply is dropped.
//! 3. Candidates that one placed rival struck out together are replaced by that rival. This is
//!    particular to Sudoku, where one placement strikes out many, and it makes the clauses much
//!    shorter.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::literal::{Literal, Span};
use super::trail::{Reason, Trail};

/// How far back the second pass follows a literal's causes. It keeps the stack small.
const FARTHEST_CAUSE: u32 = 100;

pub struct Learnt {
    /// The clause's literals, all false, from the highest level to the lowest.
    pub clause: Vec<Literal>,
    /// The level to go back to, where only the first literal is undecided, and so must be true.
    pub level: u16,
    /// The number of different levels among the literals.
    pub glue: u16,
    /// The literals and the clauses that had a part in the conflict.
    pub involved: Vec<Literal>,
    pub clauses_used: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// The literal is in the clause, or follows from literals that are.
    Covered,
    /// The literal is known not to follow from those of the clause.
    Uncovered,
}

pub struct Analyser {
    /// The mark of each candidate. They are all `None` between two conflicts.
    marks: Vec<Mark>,
    marked: Vec<Literal>,
}

#[derive(Clone, Copy)]
struct Facts<'a> {
    trail: &'a Trail,
    clauses: &'a Clauses,
}

impl<'a> Facts<'a> {
    /// The literals of a reason. The one that it explains may be among them.
    #[inline(always)]
    fn literals_of(self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::None => &[],
            Reason::Rival(rival) => std::slice::from_ref(rival),
            Reason::Group(group) => self.trail.members(*group),
            Reason::Clause(clause) => self.clauses.literals(*clause),
        }
    }
}

impl Analyser {
    pub fn new(candidates: usize) -> Self {
        Self { marks: vec![Mark::None; candidates], marked: Vec::new() }
    }

    /// The conflict must be above level 0.
    pub fn analyse(&mut self, conflict: Reason, trail: &Trail, clauses: &Clauses) -> Learnt {
        let facts = Facts { trail, clauses };
        let mut clauses_used = Vec::new();
        let mut clause = self.up_to_implication_point(conflict, facts, &mut clauses_used);
        let involved = self.marked.clone();

        let levels = clause.iter().fold(0, |set, &literal| set | level_bit(trail, literal));
        clause.retain(|&literal| {
            trail.level_of(literal) == trail.level() || !self.is_implied(literal, levels, 0, facts)
        });
        for literal in self.marked.drain(..) {
            self.marks[literal.candidate()] = Mark::None;
        }

        let mut clause = with_common_rivals(clause, trail);
        clause.sort_unstable_by_key(|&literal| Reverse(trail.level_of(literal)));
        let by_level = clause.chunk_by(|&one, &next| trail.level_of(one) == trail.level_of(next));
        let glue = by_level.count() as u16;
        let level = clause.get(1).map_or(0, |&second| trail.level_of(second));
        Learnt { clause, level, glue, involved, clauses_used }
    }

    #[inline(always)]
    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.candidate()] = mark;
        self.marked.push(literal);
    }

    fn up_to_implication_point(
        &mut self,
        conflict: Reason,
        facts: Facts,
        used: &mut Vec<Span>,
    ) -> Vec<Literal> {
        let trail = facts.trail;
        let mut clause = Vec::new();
        // The literals of the current level are only marked and counted, until one is left.
        let mut of_this_level = 0;
        let mut latest_first = trail.literals().iter().rev();
        let mut reason = conflict;
        loop {
            if let Reason::Clause(clause) = reason {
                used.push(clause);
            }
            for &literal in facts.literals_of(&reason) {
                if self.marks[literal.candidate()] == Mark::None && trail.level_of(literal) > 0 {
                    self.mark(literal, Mark::Covered);
                    if trail.level_of(literal) == trail.level() {
                        of_this_level += 1;
                    } else {
                        clause.push(literal);
                    }
                }
            }
            let is_marked = |literal: &&Literal| self.marks[literal.candidate()] != Mark::None;
            let latest =
                *latest_first.find(is_marked).expect("a conflict has a literal of its level");
            if of_this_level == 1 {
                clause.push(!latest);
                return clause;
            }
            of_this_level -= 1;
            reason = *trail.reason(latest);
        }
    }

    /// Whether all the causes of a literal are in the clause, or are implied in their turn.
    /// `levels` has the [`level_bit`] of each literal of the clause.
    fn is_implied(&mut self, literal: Literal, levels: u64, depth: u32, facts: Facts) -> bool {
        let trail = facts.trail;
        let reason = trail.reason(literal);
        if matches!(reason, Reason::None) || depth == FARTHEST_CAUSE {
            return false;
        }
        facts.literals_of(reason).iter().all(|&cause| match self.marks[cause.candidate()] {
            Mark::Covered => true,
            Mark::Uncovered => false,
            Mark::None if cause == !literal || trail.level_of(cause) == 0 => true,
            // The cause leads back to the choice of a level that has no literal in the clause.
            Mark::None if levels & level_bit(trail, cause) == 0 => false,
            Mark::None => {
                let is_implied = self.is_implied(cause, levels, depth + 1, facts);
                self.mark(cause, if is_implied { Mark::Covered } else { Mark::Uncovered });
                is_implied
            }
        })
    }
}

/// The literal's level as one bit. Levels 64 apart share a bit, which only costs a longer look.
#[inline(always)]
fn level_bit(trail: &Trail, literal: Literal) -> u64 {
    1 << (trail.level_of(literal) % 64)
}

/// The third pass. A rival is of the same level as those that it struck out.
fn with_common_rivals(mut clause: Vec<Literal>, trail: &Trail) -> Vec<Literal> {
    let cause = |&literal: &Literal| match *trail.reason(literal) {
        Reason::Rival(rival) => rival,
        _ => literal,
    };
    clause.sort_unstable_by_key(cause);
    let merge = |literals: &[Literal]| match literals {
        [alone] => *alone,
        _ => cause(&literals[0]),
    };
    clause.chunk_by(|one, next| cause(one) == cause(next)).map(merge).collect()
}
