//! Sets each claim that a program makes of one search against what Ariane's solver finds.

use std::collections::HashSet;

use super::causes::SearchCalls;
use super::claims::{Claim, Reader, completes};
use crate::cancel::{CancelCheck, Cancelled};
use crate::program::Call;
use crate::program::answer::{Outlet, Statement, changes_during, raises_flag};
use crate::program::boards::{Inputs, Position, Puzzle};
use crate::program::recording::{Content, Value};

/// How a claim compares with the truth.
#[derive(Clone, Debug, PartialEq)]
pub enum ClaimResult {
    /// Every solution, and each of them once.
    All(Vec<Position>),
    /// Right solutions, but there are more.
    Some(Vec<Position>),
    RightCount(u64),
    /// The program rightly says that there is a solution, or rightly that there is none.
    RightYesOrNo,
    /// Fixed words, or no value.
    NoClaim,
    /// A number that may be about something else, such as the size or the calls.
    OtherNumber(i64),
    Untouched,
    Unread,
    FalseBoard(Position),
    /// The solution with this number, from 1, has been given before.
    Repeated(usize),
    WrongNumber(i64),
    WrongYes,
    WrongNo,
}

pub struct CheckedClaim<'a> {
    pub statement: &'a Statement<'a>,
    pub result: ClaimResult,
    /// See [`Submission::is_aside`].
    pub is_aside: bool,
}

/// One search, with the puzzle that it is taken to solve.
#[derive(Clone)]
pub struct Submission<'a> {
    /// The first calls. There are several if the program makes the first choice itself, in a loop.
    pub roots: &'a [Call<'a>],
    pub statements: &'a [Statement<'a>],
    pub puzzle: &'a dyn Puzzle,
    pub start: Position,
    /// The calls under each first call, or none if the calls show no board.
    pub searches: Vec<SearchCalls<'a>>,
}

pub struct AnswerCheck<'a> {
    pub submission: Submission<'a>,
    /// The number of solutions, counted only as far as is needed to check the claims. It is `None`
    /// if the start breaks the rules, or if counting takes too long.
    pub total: Option<u64>,
    /// The limit at which the count stops.
    most: u64,
    pub claims: Vec<CheckedClaim<'a>>,
    /// Whether the search is made to end at its first solution, and has not merely lost the others.
    pub stops_at_first: bool,
}

impl ClaimResult {
    pub fn solutions(&self) -> Option<&[Position]> {
        match self {
            Self::All(solutions) | Self::Some(solutions) => Some(solutions),
            _ => None,
        }
    }

    pub fn is_complete(&self) -> bool {
        matches!(self, Self::All(_) | Self::RightCount(_))
    }

    /// Whether the claim neither gives the answer nor gainsays it.
    pub fn is_neutral(&self) -> bool {
        matches!(self, Self::NoClaim | Self::OtherNumber(_))
    }

    pub fn is_true(&self) -> bool {
        self.is_complete() || matches!(self, Self::Some(_) | Self::RightYesOrNo)
    }
}

impl<'a> Submission<'a> {
    pub fn last_root(&self) -> Call<'a> {
        self.roots[self.roots.len() - 1]
    }

    pub fn search_of(&self, call: Call) -> Option<&SearchCalls<'a>> {
        self.searches.get(call.root_rank().checked_sub(self.roots[0].root_rank())?)
    }

    /// Whether the statement tells how the search goes, or may be a mere leftover of it. Right
    /// solutions are then all that is looked for in it.
    pub fn is_aside(&self, statement: &Statement) -> bool {
        let searches = || self.searches.iter();
        let is_unsorted = !statement.is_printed()
            && searches().len() > 0
            && self.puzzle.one_is_enough()
            && searches().all(SearchCalls::only_generates)
            && statement.line.is_none_or(|line| line == self.last_root().last_line());
        statement.outlet == Outlet::Left || self.is_trace(&statement.calls) || is_unsorted
    }

    /// An outlet for solutions is used at the bottom of the search, and by the calls that hold one.
    fn is_trace(&self, users: &[Call]) -> bool {
        let calls = || self.roots.iter().flat_map(|root| root.subtree());
        let deepest = calls().map(Call::depth).max().unwrap_or(0);
        let is_at_bottom = |&call: &Call| match self.search_of(call) {
            Some(search_calls) => search_calls.is_at_bottom(call),
            None => call.depth() + 1 >= deepest,
        };
        let holds_solution = |&call: &Call| {
            let is_solution = |it| self.search_of(call).is_some_and(|of| of.survey.is_solution(it));
            is_solution(call) || call.children().any(is_solution)
        };
        let has_solution = self.searches.iter().any(|it| it.survey.has_solution());
        let is_for_dead_ends =
            has_solution && !users.is_empty() && !users.iter().any(holds_solution);
        !users.iter().all(is_at_bottom) || is_for_dead_ends
    }

    /// The numbers that a program may well give beside its answer: its size, or its calls.
    pub fn statistics(&self) -> HashSet<i64> {
        let calls: usize = self.roots.iter().map(|root| root.subtree().len()).sum();
        let sizes = Vec::from_iter(Inputs::of(self.roots[0]).sizes().map(|(_, size)| size));
        let changes = changes_during(self.roots);
        let has_changed = |size: usize| {
            changes.iter().any(|it| it.before.and_then(|old| old.integer()) == Some(size as i64))
        };
        let sizes = sizes.into_iter().filter(|&size| !has_changed(size));
        let known = [calls - 1, calls, self.puzzle.full_size()].into_iter().chain(sizes);
        let tallies =
            self.statements.iter().filter(|it| !it.is_printed() && self.is_trace(&it.calls));
        let tallies = tallies.filter_map(|statement| statement.values.parse().ok());
        known.map(|number| number as i64).chain(tallies).filter(|&number| number > 0).collect()
    }

    pub fn claims_of(&self, statement: &Statement) -> Vec<Claim> {
        let wants_only_solutions = self.is_aside(statement);
        let spelling = statement.spelling;
        let reader =
            Reader { puzzle: self.puzzle, start: &self.start, spelling, wants_only_solutions };
        let mut claims = reader.claims_of(statement);
        claims.retain(|claim| !wants_only_solutions || matches!(claim, Claim::Boards(_)));
        if statement.outlet != Outlet::PrintedAside {
            return claims;
        }
        // An empty variable may be the one that the answer was meant to reach.
        let emptiness = |claim| match claim {
            Claim::No if !statement.values.contains(statement.spelling.no) => {
                Some(Claim::Untouched)
            }
            Claim::Untouched | Claim::Number(0) => Some(claim),
            _ => None,
        };
        claims.into_iter().filter_map(emptiness).collect()
    }

    pub fn check_answer(self, cancel_check: CancelCheck) -> Result<AnswerCheck<'a>, Cancelled> {
        /// So few solutions are soon counted, and the verdict can then say how many there are.
        const FEW: u64 = 100;
        let statistics = self.statistics();
        let claims = Vec::from_iter(self.statements.iter().map(|it| self.claims_of(it)));
        let amount = |claim: &Claim| match *claim {
            Claim::Boards(ref boards) if boards.len() == 1 => 1,
            Claim::Boards(ref boards) => FEW.max(boards.len() as u64),
            Claim::Number(number) if statistics.contains(&number) => FEW,
            Claim::Number(number) => number.unsigned_abs().max(FEW),
            _ => 0,
        };
        let most = claims.iter().flatten().map(amount).max().unwrap_or(0).saturating_add(1);
        let total = match self.puzzle.breach(&self.start) {
            None => self.puzzle.count(&self.start, most, cancel_check)?,
            // The givens of a Sudoku may clash.
            Some(_) if self.start.is_empty() => Some(0),
            Some(_) => None,
        };
        let mut answer_check = AnswerCheck {
            total,
            most,
            claims: Vec::new(),
            stops_at_first: false,
            submission: self,
        };
        for (statement, claims) in answer_check.submission.statements.iter().zip(claims) {
            let claims = answer_check.check_claims(statement, claims, &statistics);
            answer_check.claims.extend(claims);
        }
        answer_check.stops_at_first =
            answer_check.submission.puzzle.one_is_enough() && answer_check.has_way_to_stop();
        // An array that is overwritten all along may end on a solution by chance.
        if !answer_check.stops_at_first {
            let is_leftover = |it: &CheckedClaim| {
                it.statement.outlet == Outlet::Left && matches!(it.result, ClaimResult::Some(_))
            };
            answer_check.claims.retain(|claim| !is_leftover(claim));
        }
        Ok(answer_check)
    }
}

impl<'a> AnswerCheck<'a> {
    fn check_claims(
        &self,
        statement: &'a Statement<'a>,
        claims: Vec<Claim>,
        statistics: &HashSet<i64>,
    ) -> Vec<CheckedClaim<'a>> {
        let is_stray = statement.outlet == Outlet::PrintedAside;
        let follows_failure = self.returns(Content::Bool(false)) && statement.calls.is_empty();
        let result_of = |claim| match self.result_of(claim) {
            ClaimResult::WrongNumber(it) if is_stray || statistics.contains(&it) => {
                ClaimResult::OtherNumber(it)
            }
            ClaimResult::All(_) | ClaimResult::Some(_) if self.is_echo(statement) => {
                ClaimResult::Repeated(2)
            }
            // The program has said that what is left on its board is no solution.
            ClaimResult::FalseBoard(_) if follows_failure && self.total == Some(0) => {
                ClaimResult::Untouched
            }
            result => result,
        };
        let mut results = Vec::from_iter(claims.into_iter().map(result_of));
        let is_aside = self.submission.is_aside(statement);
        if is_aside {
            results.retain(ClaimResult::is_true);
        } else if results.is_empty() && statement.outlet == Outlet::PrintedAfter {
            results.push(ClaimResult::NoClaim);
        }
        results.into_iter().map(|result| CheckedClaim { statement, result, is_aside }).collect()
    }

    /// The number of solutions, or `None` if the count did not reach the end.
    pub fn exact_total(&self) -> Option<u64> {
        self.total.filter(|&total| total < self.most)
    }

    /// Whether another `print` of the search has already given the very same text. The same
    /// solutions in another form, such as a picture, are no repeat.
    fn is_echo(&self, statement: &Statement) -> bool {
        let is_during = |it: &Statement| it.outlet == Outlet::PrintedDuring;
        let mut earlier = self.claims.iter().map(|claim| claim.statement);
        is_during(statement)
            && earlier.any(|it| is_during(it) && it.whole_text == statement.whole_text)
    }

    pub fn returns(&self, content: Content) -> bool {
        self.submission.last_root().returned().map(Value::content) == Some(content)
    }

    /// Whether the search tells its callers that it has had enough, or leaves its solution on the
    /// board.
    fn has_way_to_stop(&self) -> bool {
        // An exception has ended the search, or it is a generator that was asked for no more.
        let Some(returned) = self.submission.last_root().returned() else { return true };
        let has = |is_of_kind: fn(&CheckedClaim) -> bool| self.claims.iter().any(is_of_kind);
        let prints_number =
            has(|it| it.statement.is_printed() && matches!(it.result, ClaimResult::WrongNumber(_)));
        let says_yes = self.returns(Content::Bool(true))
            || (self.returns(Content::Integer(1)) && !prints_number);
        let is_list_of_one = returned.length() == Some(1);
        let returns_solution = returned.is_true()
            && !is_list_of_one
            && has(|it| it.statement.outlet == Outlet::Returned && it.result.solutions().is_some());
        let reports_during = |it: &Statement| !it.calls.is_empty() && !self.submission.is_aside(it);
        let leaves_solution = has(|it| it.is_aside && !it.statement.is_printed())
            && !self.submission.statements.iter().any(reports_during);
        says_yes || returns_solution || raises_flag(self.submission.roots) || leaves_solution
    }

    pub fn result_of(&self, claim: Claim) -> ClaimResult {
        match (claim, self.total) {
            (Claim::Boards(boards), _) => self.of_boards(boards),
            (Claim::Words, Some(1..)) => ClaimResult::NoClaim,
            (Claim::Untouched, _) => ClaimResult::Untouched,
            (Claim::Unread | Claim::Words, _) | (_, None) => ClaimResult::Unread,
            (Claim::Number(number), Some(total))
                if number == total as i64 && self.exact_total().is_some() =>
            {
                ClaimResult::RightCount(total)
            }
            (Claim::Number(number), _) => ClaimResult::WrongNumber(number),
            (Claim::Yes, Some(1..)) | (Claim::No, Some(0)) => ClaimResult::RightYesOrNo,
            (Claim::Yes, _) => ClaimResult::WrongYes,
            (Claim::No, _) => ClaimResult::WrongNo,
        }
    }

    fn of_boards(&self, mut boards: Vec<Position>) -> ClaimResult {
        let Submission { puzzle, ref start, .. } = self.submission;
        if let Some(rank) = boards.iter().position(|board| !completes(puzzle, start, board)) {
            return ClaimResult::FalseBoard(boards.swap_remove(rank));
        }
        let mut seen = HashSet::new();
        let first_repeat = boards.iter().position(|board| !seen.insert(board));
        let distinct = HashSet::<&Position>::from_iter(&boards).len() as u64;
        // The two O of "ZOO" may be told apart, and each anagram is then given twice.
        let has_all_copies = || {
            let mut sorted = Vec::from_iter(&boards);
            sorted.sort();
            sorted.chunk_by(PartialEq::eq).all(|copies| copies.len() as u64 == puzzle.copies())
        };
        match first_repeat {
            Some(rank) if !has_all_copies() => ClaimResult::Repeated(rank + 1),
            _ if self.exact_total() == Some(distinct) => ClaimResult::All(boards),
            _ => ClaimResult::Some(boards),
        }
    }
}
