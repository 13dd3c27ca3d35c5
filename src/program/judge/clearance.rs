//! When a search is right: all that it says is true, and together it makes a whole answer.

use super::answer_check::{AnswerCheck, CheckedClaim, ClaimResult};
use super::causes::SearchCalls;
use super::ruling::Certainty;
use super::{Judgement, Proof};
use crate::i18n::Message;
use crate::message;
use crate::program::answer::{Outlet, Statement};
use crate::program::boards::Position;
use crate::program::recording::Content;
use crate::program::{Call, Verdict};

impl AnswerCheck<'_> {
    pub fn clearance(&self, certainty: Certainty) -> Option<Judgement> {
        if !self.claims.iter().all(|claim| self.is_fine(claim)) {
            return None;
        }
        let right = |headline, proof| {
            Some(Judgement {
                verdict: Verdict { detail: self.reservation(), ..Verdict::ok(headline) },
                proof,
            })
        };
        if self.total == Some(0) {
            let is_believed = |it: &SearchCalls| it.search.is_sure() || it.is_thorough();
            let has_searched = self.submission.searches.iter().all(is_believed);
            let has_ended = self.submission.last_root().returned().is_some();
            // No tuples at all only means that Ariane has mistaken what they are made of.
            let can_be_impossible = self.submission.puzzle.one_is_enough();
            let is_right =
                has_searched && has_ended && can_be_impossible && certainty.is_about_problem;
            return right(message!("ok-none"), Proof::None).filter(|_| is_right);
        }
        // A program that prints something of its search must print its answer.
        if self.printed().next().is_some() && !self.printed().any(ClaimResult::is_true) {
            return None;
        }
        let mut true_claims = self.claims.iter().filter(|it| it.result.is_true()).peekable();
        if true_claims.peek().is_some() && true_claims.all(|it| self.is_dropped(it.statement)) {
            return Some(Judgement::of(Verdict::unknown(message!("unknown-dropped"))));
        }
        let listing = self.results().filter_map(ClaimResult::solutions).max_by_key(|it| it.len());
        let proof = listing.map(|it| Proof::Choices(it.len() * self.submission.puzzle.full_size()));
        let is_all = self.results().any(|it| matches!(it, ClaimResult::All(_)));
        let is_counted = self.results().any(|it| matches!(it, ClaimResult::RightCount(_)));
        match (proof, self.total) {
            (Some(proof), Some(total)) if is_all => right(message!("ok-all", count = total), proof),
            (_, Some(total)) if is_counted && self.is_earned(total) => {
                right(message!("ok-count", count = total), Proof::Count)
            }
            (Some(proof), _) if !is_counted => right(message!("ok-one"), proof),
            _ => {
                let says_yes = self.results().any(|it| *it == ClaimResult::RightYesOrNo);
                let is_enough = self.submission.puzzle.one_is_enough()
                    && !self.submission.puzzle.must_be_filled();
                let is_right =
                    says_yes && is_enough && self.reaches_solution() && self.is_earned(1);
                right(message!("ok-exists"), Proof::Count).filter(|_| is_right)
            }
        }
    }

    /// Whether it is kept in a variable of an enclosing function, which ends with that function.
    fn is_dropped(&self, statement: &Statement) -> bool {
        let Outlet::Collected(variable) = &statement.outlet else { return false };
        let root = self.submission.last_root();
        let name = variable.name(root.values());
        let is_attribute = name.contains('.');
        !variable.is_shared && !is_attribute && !root.function().parameters.contains(&name)
    }

    /// What a teacher should know of an answer that is right.
    fn reservation(&self) -> Option<Message> {
        let has_copies = |it: &ClaimResult| match it {
            ClaimResult::All(all) => Some(all.len() as u64) > self.total,
            _ => false,
        };
        if self.results().any(has_copies) {
            return Some(message!("ok-copies", count = self.submission.puzzle.copies()));
        }
        if let Some(items) = self.submission.puzzle.own_items() {
            return Some(message!("ok-own-items", items = items));
        }
        let is_unprinted = self.total != Some(0) && self.printed().next().is_none();
        is_unprinted.then(|| message!("ok-unprinted"))
    }

    /// A number or a yes can be right by chance, so the calls must bear it out.
    fn is_earned(&self, total: u64) -> bool {
        let has_board = !self.submission.searches.is_empty();
        let is_idle = total == 1 && has_board && !self.reaches_solution();
        !is_idle && !self.has_illegal_reporter()
    }

    pub fn has_illegal_reporter(&self) -> bool {
        let is_illegal = |call: Call| {
            self.submission.search_of(call).is_some_and(|it| it.survey.note(call).is_illegal)
        };
        self.reporters().into_iter().any(is_illegal)
    }

    /// Whether the claim can stand in an answer that is right, given all else that is said.
    pub fn is_fine(&self, CheckedClaim { statement, result, .. }: &CheckedClaim) -> bool {
        let is_printed = statement.is_printed();
        let shows_solution = self.printed().any(|it| it.solutions().is_some());
        match result {
            // Beside a list of solutions, a lone number is taken for their count.
            ClaimResult::OtherNumber(_) => {
                let is_list =
                    |it: &ClaimResult| matches!(it, ClaimResult::All(all) if all.len() > 1);
                self.prints_count() || !is_printed || !self.results().any(is_list)
            }
            ClaimResult::Some(solutions) => {
                (solutions.len() == 1 && self.stops_at_first) || self.is_example(solutions)
            }
            ClaimResult::Untouched => {
                self.total == Some(0) || shows_solution || self.prints_count() || !is_printed
            }
            // "Solution 1", before the first solution.
            ClaimResult::WrongNumber(1) => shows_solution && self.stops_at_first,
            // A search that goes through every solution often returns `False`, to be made to go on.
            ClaimResult::WrongNo => {
                let has_words = self.results().any(|it| *it == ClaimResult::NoClaim);
                let goes_on = self.returns(Content::Bool(false)) && !is_printed && !has_words;
                goes_on && self.results().any(ClaimResult::is_complete)
            }
            _ => result.is_true() || *result == ClaimResult::NoClaim,
        }
    }

    fn prints_count(&self) -> bool {
        self.printed().any(|it| matches!(it, ClaimResult::RightCount(_)))
    }

    /// A program that has its whole answer may show only the start of it.
    fn is_example(&self, shown: &[Position]) -> bool {
        let is_few =
            shown.len() == 1 || (self.prints_count() && Some(2 * shown.len() as u64) <= self.total);
        let is_start =
            |it: &ClaimResult| !matches!(it, ClaimResult::All(all) if !all.starts_with(shown));
        is_few && self.results().any(ClaimResult::is_complete) && self.results().all(is_start)
    }
}
