//! The learnt clauses, and their consequences. A clause says that one of its literals is true.
//!
//! A clause says nothing new while two of its literals are not false. So it *watches* two, its
//! first two, and is only looked at when one of those becomes false. It then watches another if it
//! can. If not, its other watched literal must be true. This is the scheme of the solver Chaff.
//!
//! Each clause slows every step, so from time to time half are forgotten. Those that stay were used
//! lately, or have a low *glue*: their literals were of few levels, which Audemard and Simon found
//! to be the mark of a useful clause.

use super::literal::{Literal, Span};
use super::trail::{Reason, Trail, Truth};

/// How many clauses stay, the first time that some are forgotten.
const KEPT_AT_FIRST: usize = 1500;
/// How many more clauses stay each time, so that any search ends.
const MORE_KEPT: usize = 250;
/// A clause with this glue or less is forgotten last.
const PRECIOUS_GLUE: u16 = 4;
/// The conflicts added to every clause's age, so that one just used does not outrank all others.
const LEAST_AGE: u64 = 500;

struct Clause {
    span: Span,
    glue: u16,
    /// The time of the last use, in conflicts since the search began.
    last_used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Span,
    /// Another literal of the clause. While it is true, the clause need not even be read.
    blocker: Literal,
}

pub struct Clauses {
    /// The clauses, in the order of their spans.
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// How many clauses will stay, the next time that some are forgotten.
    pub kept: usize,
}

impl Clauses {
    pub fn new(candidates: usize) -> Self {
        let watches = vec![Vec::new(); 2 * candidates];
        Self { clauses: Vec::new(), literals: Vec::new(), watches, kept: KEPT_AT_FIRST }
    }

    #[inline(always)]
    pub fn literals(&self, clause: Span) -> &[Literal] {
        &self.literals[clause.range()]
    }

    /// Adds a clause of two literals or more. Returns its span, valid until some are forgotten.
    pub fn learn(&mut self, literals: &[Literal], glue: u16, now: u64) -> Span {
        let clause = Span::new(self.literals.len(), literals.len());
        self.literals.extend(literals);
        self.clauses.push(Clause { span: clause, glue, last_used: now });
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    pub fn mark_used(&mut self, clauses: &[Span], now: u64) {
        for &used in clauses {
            let index = self.clauses.partition_point(|clause| clause.span < used);
            self.clauses[index].last_used = now;
        }
    }

    /// Forgets the least useful clauses, if there are twice as many as will stay. The search must
    /// be at level 0, where no literal needs its reason.
    pub fn forget_some(&mut self, now: u64) {
        if self.clauses.len() < 2 * self.kept {
            return;
        }
        let mut clauses = std::mem::take(&mut self.clauses);
        let literals = std::mem::take(&mut self.literals);
        self.watches.iter_mut().for_each(Vec::clear);
        clauses.sort_by_key(|clause| {
            let uselessness = (now - clause.last_used + LEAST_AGE) * u64::from(clause.glue).pow(2);
            (clause.glue > PRECIOUS_GLUE, uselessness)
        });
        for Clause { span, glue, last_used } in clauses.into_iter().take(self.kept) {
            self.learn(&literals[span.range()], glue, last_used);
        }
        self.kept += MORE_KEPT;
    }

    /// Draws every consequence of the trail, and returns the first conflict. The groups go first,
    /// since they cost less.
    pub fn propagate(&mut self, trail: &mut Trail) -> Option<Reason> {
        loop {
            if let Some(conflict) = trail.place_singles() {
                return Some(conflict);
            }
            let falsified = !trail.next_news()?;
            let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
            let conflict = self.visit(&mut watches, falsified, trail);
            self.watches[falsified.index()] = watches;
            if conflict.is_some() {
                return conflict;
            }
        }
    }

    /// Looks at the clauses that watch a literal which has become false.
    #[inline(always)]
    fn visit(
        &mut self,
        watches: &mut Vec<Watch>,
        falsified: Literal,
        trail: &mut Trail,
    ) -> Option<Reason> {
        let mut next = 0;
        while let Some(&Watch { clause, blocker }) = watches.get(next) {
            next += 1;
            if trail.truth(blocker) == Truth::True {
                continue;
            }
            let literals = &mut self.literals[clause.range()];
            let [first, second, rest @ ..] = literals else {
                unreachable!("a clause has two literals")
            };
            let other = if *first == falsified { *second } else { *first };
            watches[next - 1].blocker = other;
            if trail.truth(other) == Truth::True {
                continue;
            }
            match rest.iter_mut().find(|literal| trail.truth(**literal) != Truth::False) {
                Some(spare) if trail.truth(*spare) == Truth::True => {
                    watches[next - 1].blocker = *spare
                }
                Some(spare) => {
                    *first = other;
                    *second = std::mem::replace(spare, falsified);
                    next -= 1;
                    self.watches[second.index()].push(watches.swap_remove(next));
                }
                None if trail.truth(other) == Truth::False => return Some(Reason::Clause(clause)),
                None => trail.assign(other, Reason::Clause(clause)),
            }
        }
        None
    }
}
