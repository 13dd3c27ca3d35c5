//! When a search has a fault: its answer is wrong, and no rule of its own is likely to explain
//! that.

use super::answer_check::{AnswerCheck, CheckedClaim, ClaimResult};
use super::causes::SearchCalls;
use super::ruling::Certainty;
use crate::message;
use crate::program::answer::Outlet;
use crate::program::verdict::Misstep;
use crate::program::{Call, Fault, Verdict};

impl AnswerCheck<'_> {
    pub fn may_accuse(&self, certainty: Certainty) -> bool {
        let (searches, root) = (&self.submission.searches, self.submission.last_root());
        let is_sure = if searches.is_empty() {
            certainty.is_named && certainty.is_alone && !root.function().has_fixed_choices
        } else {
            searches.iter().all(SearchCalls::is_sure)
        };
        // With one choice to make, any value would pass for a board.
        let is_trivial = self.submission.puzzle.full_size() <= 1;
        // A search that gives up early does not show that its whole matrix is the board.
        let is_stated = self.submission.puzzle.is_stated() || certainty.is_known_wrong;
        is_sure && certainty.is_about_problem && is_stated && !is_trivial
    }

    pub fn accusation(&self, certainty: Certainty) -> Option<Verdict> {
        // What is printed is the answer. What is returned or kept is one only if nothing is.
        let prints = self.printed().any(|it| !it.is_neutral());
        let answer = || self.claims.iter().filter(|it| it.statement.is_printed() == prints);
        if answer().any(|it| it.result.solutions().is_some() && self.is_fine(it)) {
            return None;
        }
        let is_mistaken = self.claims.iter().any(|it| {
            !self.is_fine(it) && !it.result.is_neutral() && it.result != ClaimResult::Unread
        });
        let reporters = self.reporters();
        let spoilt = || self.cause(|it| it.spoilt(&reporters, self.submission.statements));
        let false_report = || self.cause(|it| it.false_report(&reporters, is_mistaken));
        let false_board = || answer().find_map(|it| self.false_board(it, certainty));
        // A program that never names permutations or tuples may use them only as a means.
        if !certainty.is_named && !self.submission.puzzle.one_is_enough() {
            return spoilt().filter(|_| is_mistaken);
        }
        if self.results().any(ClaimResult::is_complete) {
            // The boards may then be candidates, which are shown before they are tested.
            return spoilt().or_else(|| false_board().filter(|_| !self.has_illegal_reporter()));
        }
        spoilt()
            .filter(|_| is_mistaken)
            .or_else(false_report)
            .or_else(false_board)
            .or_else(|| self.lost_solutions())
            .or_else(|| self.counts_every_board())
    }

    /// The search tests its choices, but goes on whatever the test says, and counts all its leaves.
    fn counts_every_board(&self) -> Option<Verdict> {
        let is_counted = |root: Call| {
            let leaves = root.subtree().filter(|call| call.is_leaf()).count();
            self.results().any(|it| *it == ClaimResult::WrongNumber(leaves as i64))
        };
        self.cause(|it| {
            let tests_in_vain = it.root.function().tests_choices && it.only_generates();
            if tests_in_vain && is_counted(it.root) {
                it.illegal_choice(it.root.subtree())
            } else {
                None
            }
        })
    }

    /// The calls all look right, but what comes out is no solution.
    fn false_board(&self, claim: &CheckedClaim, certainty: Certainty) -> Option<Verdict> {
        let puzzle = self.submission.puzzle;
        let size = match &claim.result {
            ClaimResult::FalseBoard(board) => board.len(),
            ClaimResult::Repeated(_) => puzzle.full_size(),
            _ => return None,
        };
        // A program may make something else of its solutions, such as a round trip or a new puzzle.
        let is_made_afterwards = claim.statement.outlet == Outlet::PrintedAfter
            && self.claims.iter().any(|it| it.result.solutions().is_some());
        // What is made from a right solution may be in a notation that Ariane does not know, such
        // as a grid that is stored by boxes, or a tour that is written as its moves.
        let holds_solution = |&call: &Call| {
            self.submission.search_of(call).is_some_and(|it| it.survey.is_solution(call))
        };
        let may_show_a_solution = self.reaches_solution() && size >= puzzle.full_size();
        let is_of_right_board = match &claim.statement.calls[..] {
            [] => may_show_a_solution,
            calls => calls.iter().all(holds_solution),
        };
        let is_false_board = matches!(claim.result, ClaimResult::FalseBoard(_));
        let may_be_rearranged = (is_false_board && is_of_right_board)
            || (puzzle.must_be_filled() && may_show_a_solution);
        // A search that tells of no success may leave anything on its board.
        let is_leftover = claim.statement.outlet == Outlet::PrintedAfter
            && !puzzle.must_be_filled()
            && self.reporters().is_empty()
            && self.submission.last_root().is_failure();
        let is_meant_as_solution = if is_leftover || may_be_rearranged {
            false
        } else if is_made_afterwards {
            puzzle.one_is_enough() && certainty.is_alone && size >= puzzle.full_size()
        } else {
            let is_part = size < puzzle.full_size()
                && (puzzle.has_shorter_kin()
                    || self.submission.searches.iter().any(|it| it.may_stop_at(size)));
            (size <= puzzle.full_size() || puzzle.must_be_filled()) && !is_part
        };
        if !is_meant_as_solution {
            return None;
        }
        let objection = self.objection(claim);
        Some(match self.cause(SearchCalls::not_undone) {
            Some(cause) => cause.because(objection),
            None => Verdict::fault(Fault::FalseSolution, objection).at_line(claim.statement.line),
        })
    }

    /// A program may have a rule of its own, so missing some solutions is a fault only if the
    /// calls show a slip.
    fn lost_solutions(&self) -> Option<Verdict> {
        let total = self.total.filter(|&total| total > 0)?;
        self.submission.last_root().returned()?;
        let mut found = 0;
        for result in self.results().filter(|it| !it.is_neutral()) {
            found = found.max(match *result {
                ClaimResult::Some(ref solutions) => solutions.len() as u64,
                ClaimResult::WrongNumber(number) => {
                    u64::try_from(number).ok().filter(|&it| it < total)?
                }
                ClaimResult::Untouched | ClaimResult::WrongNo => 0,
                _ => return None,
            });
        }
        let must_list_all = !self.submission.puzzle.one_is_enough();
        if found > 0 { self.lost_some(found, must_list_all) } else { self.lost_all(must_list_all) }
    }

    fn lost_some(&self, found: u64, must_list_all: bool) -> Option<Verdict> {
        if let Some(slip) = self.cause(SearchCalls::not_undone).filter(|_| !self.stops_at_first) {
            return Some(slip.because(message!("harm-some-lost", count = found)));
        }
        // A rule of its own would need a test, or a helper. So its loop leaves some items out.
        let function = self.submission.last_root().function();
        let has_no_rule = function.only_refuses_repeats && !function.may_have_helpers;
        if let Some(slip) =
            self.cause(SearchCalls::skipped_choice).filter(|_| must_list_all && has_no_rule)
        {
            return Some(slip.because(message!("harm-some-lost", count = found)));
        }
        // The search refuses nothing and gives all that it reaches, so its base case comes too
        // soon.
        let stops_short = |it: &SearchCalls| {
            let leaves = it.root.subtree().filter(|call| call.is_leaf());
            it.is_thorough() && !it.survey.has_solution() && leaves.count() as u64 == found
        };
        let function = self.submission.last_root().tree().name();
        let headline = message!("fault-too-few", function = function, count = found);
        let is_short = must_list_all && self.submission.searches.iter().any(stops_short);
        is_short.then(|| Verdict::fault(Fault::MissedSolution, headline))
    }

    fn lost_all(&self, must_list_all: bool) -> Option<Verdict> {
        let may_show_elsewhere =
            !self.claims.iter().any(|it| it.statement.outlet == Outlet::PrintedAfter);
        let has_trace =
            self.submission.statements.iter().any(|it| it.outlet == Outlet::PrintedDuring);
        let cause = if self.reaches_solution() {
            self.cause(|it| it.lost_solution(may_show_elsewhere)).filter(|_| !has_trace)
        } else {
            self.cause(|it| it.lost_way(may_show_elsewhere))
        };
        if let Some(cause) = cause {
            return Some(cause.because(message!("harm-none-found")));
        }
        let root = self.submission.last_root();
        let denies = self.results().any(|it| *it == ClaimResult::WrongNo);
        let has_no_excuse = denies && must_list_all && !root.function().tests_choices;
        let never_begins = root.is_leaf() && self.submission.searches.is_empty();
        let headline = message!("fault-none-given", function = root.tree().name());
        let verdict = Verdict::fault(Fault::MissedSolution, headline);
        if never_begins {
            return Some(verdict.at_exit(root).after(Misstep::NoChoice));
        }
        has_no_excuse.then_some(verdict)
    }
}
